//! The games that have been opened, and which one is shown.

use std::collections::{BTreeMap, BTreeSet};

use egui::Context;
use web_time::Instant;

use super::games;
use super::open_tab::{AnyTab, Open};
use super::services::Services;
use crate::field::SharedField;
use crate::helpers::Tab;
use crate::language::Words;
use crate::net::{RoomGame, StartServer};
use crate::platform::{self, Job, Waker};
use crate::play::{Focus, Launch, Setup, WindowEvent};
use crate::store::Places;
use crate::store::replay::ReplayGame;
use crate::ui::screens;

pub struct Tabs {
    pub shown: Tab,
    opened: BTreeMap<Tab, Box<dyn AnyTab>>,
    /// A room with a friend elsewhere stands in for its game until the player leaves it.
    rooms: BTreeMap<Tab, Box<dyn AnyTab>>,
    /// The viewer of replays. While it is open, it stands in front of the game that is shown.
    viewer: Option<Box<dyn AnyTab>>,
    /// The game that was shown when the viewer was opened.
    pub before_viewer: Tab,
    pub field: SharedField,
    wake: Waker,
    seed: Option<u64>,
    start_server: Option<StartServer>,
    /// The games that wait for their players, and the look into the files that finds them at launch.
    unfinished: BTreeSet<Tab>,
    looking: Option<Job<BTreeSet<Tab>>>,
}

impl Tabs {
    pub fn new(launch: &Launch, places: Places, field: SharedField, wake: Waker) -> Self {
        let mut tabs = Self {
            shown: launch.tab,
            opened: BTreeMap::new(),
            rooms: BTreeMap::new(),
            viewer: None,
            before_viewer: launch.tab,
            field,
            seed: launch.seed,
            start_server: launch.start_server,
            unfinished: BTreeSet::new(),
            looking: None,
            wake,
        };
        tabs.look_for_unfinished(places);
        tabs
    }

    pub fn unfinished(&mut self) -> &BTreeSet<Tab> {
        if let Some(Ok(found)) = Job::finish(&mut self.looking) {
            self.unfinished.extend(found.into_iter().filter(|tab| !self.opened.contains_key(tab)));
        }
        &self.unfinished
    }

    pub fn current(&mut self) -> Option<&mut Box<dyn AnyTab>> {
        self.viewer
            .as_mut()
            .or(self.rooms.get_mut(&self.shown))
            .or(self.opened.get_mut(&self.shown))
    }

    pub fn is_busy(&self) -> bool {
        let current = self.viewer.as_deref().or(self.game_or_room());
        self.looking.is_some() || current.is_some_and(|tab| tab.is_busy())
    }

    fn game_or_room(&self) -> Option<&dyn AnyTab> {
        self.rooms.get(&self.shown).or(self.opened.get(&self.shown)).map(Box::as_ref)
    }

    pub fn has_viewer(&self) -> bool {
        self.viewer.is_some()
    }

    pub fn open_viewer(&mut self, ctx: &Context, services: &mut Services) {
        if !self.has_viewer() {
            self.before_viewer = self.shown;
            self.notify_current(WindowEvent::Leave, services);
            // Until it has a replay, any game's viewer will do.
            self.change_viewer(ctx, ReplayGame::Pong, services);
            services.wanted_focus = Some(Focus::Canvas);
        }
        ctx.request_repaint();
    }

    pub fn change_viewer(&mut self, ctx: &Context, game: ReplayGame, services: &Services) {
        self.viewer = Some(screens::viewer(game, Open { ctx, setup: &mut self.setup(services) }));
    }

    pub fn close_viewer(&mut self) {
        self.viewer = None;
    }

    /// Puts a room in front of its game, which is the one that is shown, unless one is there.
    pub fn open_room(&mut self, ctx: &Context, game: RoomGame, services: &mut Services) {
        if self.rooms.contains_key(&game.tab()) {
            return;
        }
        self.notify_current(WindowEvent::Leave, services);
        let mut setup = self.setup(services);
        let room = screens::room(game, Open { ctx, setup: &mut setup });
        for error in setup.errors {
            services.report(&error);
        }
        self.rooms.insert(game.tab(), room);
    }

    /// As the closing of the window would.
    pub fn leave_room(&mut self, services: &mut Services) {
        if let Some(mut room) = self.rooms.remove(&self.shown) {
            room.notify(WindowEvent::Close, services);
        }
    }

    pub fn close_room(&mut self) {
        self.rooms.remove(&self.shown);
    }

    fn setup<'a>(&'a self, services: &'a Services) -> Setup<'a> {
        Setup {
            field: &self.field,
            wake: &self.wake,
            seed: self.seed.unwrap_or_else(platform::entropy),
            now: services.now(),
            start_server: self.start_server,
            last_players: &services.settings().players,
            saves: &services.saves,
            replays: services.saves.replays(),
            errors: Vec::new(),
        }
    }

    /// Leaves the game that is shown, and shows `tab`. A game is made when it is first shown.
    pub fn show(&mut self, ctx: &Context, tab: Tab, services: &mut Services) {
        self.notify_current(WindowEvent::Leave, services);
        if self.game_or_room().is_some_and(|left| left.is_unfinished()) {
            self.unfinished.insert(self.shown);
        }
        self.unfinished.remove(&tab);
        self.shown = tab;
        platform::show_place(&tab.key(), &tab.words());
        if !self.opened.contains_key(&tab) {
            let mut setup = self.setup(services);
            let opened = screens::game(tab, Open { ctx, setup: &mut setup });
            let errors = setup.errors;
            self.opened.insert(tab, opened);
            for error in errors {
                services.report(&error);
            }
        }
        self.notify_current(WindowEvent::Enter, services);
        services.wanted_focus = self.current().map(|tab| tab.focus());
        ctx.request_repaint();
    }

    pub fn notify_current(&mut self, event: WindowEvent, services: &mut Services) {
        if let Some(tab) = self.current() {
            tab.notify(event, services);
        }
    }

    /// Puts the games away, so that each is loaded afresh. One that would end by that stays.
    pub fn reopen(&mut self, ctx: &Context, services: &mut Services) {
        let can_go = |_: &Tab, game: &mut Box<dyn AnyTab>| !game.has_unsaved_game();
        for (_, mut game) in self.opened.extract_if(.., can_go) {
            game.notify(WindowEvent::Close, services);
        }
        services.flush();
        services.reload();
        self.look_for_unfinished(services.saves.places().clone());
        self.show(ctx, self.shown, services);
    }

    /// Whether putting the games away would end one.
    pub fn has_unsaved_game(&self) -> bool {
        self.opened.values().any(|game| game.has_unsaved_game())
    }

    /// Puts every game and every room away, has `change` done, and opens the one that was shown afresh.
    pub fn reopen_after(
        &mut self,
        ctx: &Context,
        services: &mut Services,
        change: impl FnOnce(&mut Services),
    ) {
        self.close_viewer();
        let rooms = std::mem::take(&mut self.rooms).into_values();
        for mut game in rooms.chain(std::mem::take(&mut self.opened).into_values()) {
            game.notify(WindowEvent::Close, services);
        }
        services.flush();
        change(services);
        services.flush();
        self.unfinished.clear();
        self.look_for_unfinished(services.saves.places().clone());
        self.show(ctx, self.shown, services);
    }

    fn look_for_unfinished(&mut self, places: Places) {
        let look = move || {
            places.remove_leftovers();
            games::unfinished_saves(&places)
        };
        self.looking = Some(Job::once(&self.wake, look));
    }

    /// Keeps the rooms that are out of sight connected. Tells when they need that again.
    pub fn tick_rooms(
        &mut self,
        is_window_visible: bool,
        services: &mut Services,
    ) -> Option<Instant> {
        let in_sight = (is_window_visible && !self.has_viewer()).then_some(self.shown);
        let unseen = self.rooms.iter_mut().filter(|(tab, _)| Some(**tab) != in_sight);
        let tick = |(_, room): (_, &mut Box<dyn AnyTab>)| {
            room.notify(WindowEvent::Tick, services);
            room.next_frame()
        };
        unseen.filter_map(tick).min()
    }

    pub fn all(&mut self) -> impl Iterator<Item = &mut Box<dyn AnyTab>> {
        self.opened.values_mut().chain(self.rooms.values_mut()).chain(&mut self.viewer)
    }

    pub fn close_all(&mut self, services: &mut Services) {
        for tab in self.all() {
            tab.notify(WindowEvent::Close, services);
        }
    }
}
