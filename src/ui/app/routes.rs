//! The ways from what the window shows to something else: a replay, a room, a challenge or a player.

use super::{App, HouseholdChange, Request, Today};
use crate::helpers::Tab;
use crate::language::tr;
use crate::net::{Invitation, RoomGame};
use crate::platform;
use crate::play::{Errand, Notice, Route, WindowEvent};

impl App {
    pub(super) fn go(&mut self, route: Route) {
        match route {
            Route::Viewer(source) => {
                self.tabs.open_viewer(&self.ctx, &mut self.services);
                if let Some(source) = source {
                    self.notify(WindowEvent::File(source));
                }
            }
            Route::ViewerOf(game, source) => {
                self.tabs.change_viewer(&self.ctx, game, &self.services);
                self.notify(WindowEvent::File(source));
            }
            Route::Behind(tab) => self.tabs.show(&self.ctx, tab, &mut self.services),
            Route::Race(replay) => {
                self.show_tab(replay.game.tab());
                self.notify(WindowEvent::Errand(Errand::Race(replay)));
            }
            Route::Back => self.show_tab(self.tabs.before_viewer),
            Route::Today(day) => {
                self.services.flush();
                self.today = Some(Today::open(day, &self.services));
            }
            Route::Tables => self.settings_dialog.open_at_tables(&mut self.services),
            Route::Lobby(game) => {
                self.show_tab(game.tab());
                self.tabs.open_room(&self.ctx, game, &mut self.services);
                self.show_tab(game.tab());
            }
            Route::CheckersLobby(rules) => {
                self.go(Route::Lobby(RoomGame::Checkers));
                self.notify(WindowEvent::Errand(Errand::UseRules(rules, None)));
            }
            Route::LeaveRoom(source) => {
                self.tabs.close_room();
                self.show_tab(self.tabs.shown);
                if let Some(source) = source {
                    self.notify(WindowEvent::File(source));
                }
            }
        }
    }

    /// A room that stands in front of the game is left for it, and stays in Your games.
    fn run_errand(&mut self, game: Tab, errand: Errand) {
        self.show_tab(game);
        self.tabs.leave_room(&mut self.services);
        self.show_tab(game);
        self.notify(WindowEvent::Errand(errand));
    }

    fn change_household(&mut self, change: HouseholdChange) {
        self.tabs.reopen_after(&self.ctx, &mut self.services, |it| change.carry_out(it));
        self.players.refresh(&self.services);
    }

    pub(super) fn show_household(&mut self) {
        if self.services.household.is_outdated() && !self.tabs.has_unsaved_game() {
            self.change_household(HouseholdChange::CatchUp);
        }
        match self.players.show(
            &self.ctx,
            &self.services,
            self.tabs.shown,
            self.tabs.has_unsaved_game(),
        ) {
            None => {}
            Some(Request::Play { game, is_for_course: false }) => self.show_tab(game),
            Some(Request::Play { game, is_for_course: true }) => {
                self.run_errand(game, Errand::Course)
            }
            Some(Request::Today) => self.go(Route::Today(platform::this_day())),
            Some(Request::Household(change)) => self.change_household(change),
        }
        if let Some(Errand::Daily(challenge, ghost)) =
            Today::show(&mut self.today, &self.ctx, &mut self.services)
        {
            self.run_errand(challenge.game(), Errand::Daily(challenge, ghost));
        }
    }

    pub(super) fn join(&mut self, invitation: Invitation) {
        let invitation = self.services.your_games.complete(invitation);
        self.go(Route::Lobby(invitation.link.game));
        self.notify(WindowEvent::Errand(Errand::Join(invitation.into())));
    }

    pub(super) fn follow_link(&mut self, text: &str) {
        match text.parse() {
            Ok(invitation) => self.join(invitation),
            Err(fault) => self.services.notices.push_back(Notice {
                title: tr!("That link leads to no room").into(),
                text: tr!("It cannot be used: {fault}.", fault),
            }),
        }
    }
}
