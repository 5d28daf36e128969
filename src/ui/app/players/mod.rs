//! Who is playing: the household's players, and the page of the one who is.

pub mod badge;
mod change;
mod form;

pub use change::HouseholdChange;
use egui::{Context, Frame, RichText, Ui};
use form::{Form, Purpose};
use strum::IntoEnumIterator;

use super::games;
use super::services::Services;
use crate::helpers::Tab;
use crate::language::{Words, tr};
use crate::play::{Progress, Question};
use crate::scores::{Name, Player, PlayerId, Roster};
use crate::ui::paint::theme;
use crate::ui::widgets::dialog::{self, Answer, Dialog};
use crate::ui::widgets::layout;

/// The least width of a game's card.
const CARD: f32 = 240.0;

pub enum Request {
    /// Shows this game, and in it the course if that is asked for.
    Play {
        game: Tab,
        is_for_course: bool,
    },
    Today,
    /// It needs all the games put away first.
    Household(HouseholdChange),
}

/// What the buttons at the foot of the page lead to.
enum Foot<'a> {
    Today,
    Change(&'a Player),
    Remove(&'a Player),
}

#[derive(Default)]
pub struct PlayersView {
    /// Each game's, while the page is open.
    cards: Option<Vec<(Tab, Progress)>>,
    form: Option<Form>,
    question: Option<Question<HouseholdChange>>,
}

impl PlayersView {
    pub fn open(&mut self, services: &Services) {
        let name = services.household.player().map(|player| &player.name).or(services.last_name());
        self.cards = Some(
            Tab::iter().map(|tab| (tab, games::progress(tab, &services.saves, name))).collect(),
        );
    }

    /// After the player or the language has changed.
    pub fn refresh(&mut self, services: &Services) {
        if self.cards.is_some() {
            self.open(services);
        }
    }

    /// `would_end_game` says that putting the games away would end one.
    pub fn show(
        &mut self,
        ctx: &Context,
        services: &Services,
        shown: Tab,
        would_end_game: bool,
    ) -> Option<Request> {
        let on_page = self.page(ctx, services, shown);
        match self.show_form(ctx, &services.household.roster).map(Request::Household).or(on_page) {
            Some(Request::Household(change)) if would_end_game => {
                self.question = Some(Question::to_end_unsaved_game(change));
                None
            }
            Some(request) => Some(request),
            None => dialog::ask(ctx, &mut self.question).map(Request::Household),
        }
    }

    fn show_form(&mut self, ctx: &Context, roster: &Roster) -> Option<HouseholdChange> {
        let is_taken = self.form.as_mut()?.show(ctx, roster)?;
        let Form { purpose, player, .. } = self.form.take()?;
        is_taken.then_some(match purpose {
            Purpose::First => HouseholdChange::AddFirst(player),
            Purpose::Another => HouseholdChange::Add(player),
            Purpose::Change => HouseholdChange::Edit(player),
        })
    }

    fn page(&mut self, ctx: &Context, services: &Services, shown: Tab) -> Option<Request> {
        let cards = self.cards.take()?;
        let household = &services.household;
        let mut foot = vec![(tr!("Today’s challenges"), Foot::Today)];
        foot.extend(household.player().map(|player| (tr!("Change…"), Foot::Change(player))));
        let removable = household.player().filter(|_| household.roster.players.len() > 1);
        foot.extend(removable.map(|player| (tr!("Remove…"), Foot::Remove(player))));
        let choices: Vec<_> = foot.iter().map(|(label, _)| *label).collect();
        let mut request = None;
        let dialog = Dialog {
            title: tr!("Who is playing"),
            width: 800.0,
            choices: &choices,
            cancel: tr!("Close"),
        };
        let answer = dialog.show(ctx, |ui| {
            request =
                self.players(ui, services).map(HouseholdChange::TurnTo).map(Request::Household);
            ui.separator();
            request = request.take().or(show_cards(ui, &cards, shown));
        });
        match answer {
            Some(Answer::Choice(index)) => match foot[index].1 {
                Foot::Today => return Some(Request::Today),
                Foot::Change(player) => {
                    self.form = Some(Form::new(Purpose::Change, player.clone()))
                }
                Foot::Remove(player) => self.question = Some(ask_to_remove(player, services)),
            },
            Some(Answer::Cancel) => return None,
            None if matches!(request, Some(Request::Play { .. })) => return request,
            None => {}
        }
        self.cards = Some(cards);
        request
    }

    /// Gives the player who is to take over.
    fn players(&mut self, ui: &mut Ui, services: &Services) -> Option<PlayerId> {
        let roster = &services.household.roster;
        let mut chosen = None;
        ui.horizontal_wrapped(|ui| {
            for player in &roster.players {
                let is_current = player.id == services.household.current;
                let button = badge::button(ui, player, is_current, 180.0)
                    .accessible_name(player.name.as_str());
                chosen = chosen.or((button.clicked() && !is_current).then_some(player.id));
            }
            if roster.players.is_empty() {
                if ui.button(tr!("Make players…")).clicked() {
                    let name = services.last_name().cloned().unwrap_or_else(Name::guest);
                    self.form = Some(Form::new(Purpose::First, roster.newcomer(name)));
                }
                ui.weak(tr!("Each then has their own stars, games, speed and keys."));
            } else if roster.players.len() < Roster::MOST
                && ui.button(tr!("Add a player…")).clicked()
            {
                self.form = Some(Form::new(Purpose::Another, roster.newcomer(Name::guest())));
            }
        });
        chosen
    }
}

fn ask_to_remove(player: &Player, services: &Services) -> Question<HouseholdChange> {
    let mut text = String::from(tr!(
        "This deletes that player’s stars, progress, unfinished games and settings, and cannot be undone. \
                The tables and My games stay."
    ));
    if services.your_games.seats().next().is_some() {
        text += "\n\n";
        text += tr!("Their games with friends go to the next player.");
    }
    let question = Question::new(tr!("Remove {name}?", name = player.name), text, tr!("Cancel"));
    question.choice(tr!("Remove"), HouseholdChange::Remove(player.id))
}

fn show_cards(ui: &mut Ui, cards: &[(Tab, Progress)], shown: Tab) -> Option<Request> {
    let across = ((ui.available_width() / CARD) as usize).max(1);
    let mut request = None;
    for row in cards.chunks(across) {
        ui.columns(across, |columns| {
            for (ui, (game, progress)) in columns.iter_mut().zip(row) {
                let frame = Frame::new().fill(theme::palette(ui).window).inner_margin(8.0);
                request = frame
                    .show(ui, |ui| card(ui, *game, progress, *game == shown))
                    .inner
                    .or(request.take());
            }
        });
    }
    request
}

fn card(ui: &mut Ui, game: Tab, progress: &Progress, is_shown: bool) -> Option<Request> {
    ui.set_min_width(ui.available_width());
    ui.with_layout(egui::Layout::top_down(egui::Align::Min), |ui| {
        ui.label(RichText::new(game.words()).size(17.0).color(games::accent(game)));
        ui.allocate_ui(egui::vec2(ui.available_width(), 36.0), |ui| {
            ui.set_min_height(36.0);
            ui.label(RichText::new(&progress.summary).size(14.0));
        });
        ui.spacing_mut().interact_size.y = layout::row_height(ui);
        let row = ui.horizontal_wrapped(|ui| {
            let goes_on = ui
                .add(egui::Button::new(tr!("Continue")).selected(is_shown))
                .accessible_name(tr!("Continue {game}", game))
                .clicked();
            let is_for_course = progress.course.is_some_and(|course| ui.button(course).clicked());
            (goes_on || is_for_course).then_some(Request::Play { game, is_for_course })
        });
        row.inner
    })
    .inner
}
