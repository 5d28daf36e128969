//! The one place where effects are carried out.

use std::collections::VecDeque;

use super::settings_file::SettingsFile;
use super::synth;
use crate::language::Language;
use crate::language::tr;
use crate::platform::{self, Instant, Waker};
use crate::play::online::YourGames;
use crate::play::{
    self, Effect, Exporter, Focus, Household, Launch, Notice, Question, Route, Sound, TableBuild,
    Transfer,
};
use crate::scores::{Name, PlayerId};
use crate::store::{SaveRequest, SaveStore, Settings, StoreError};

/// The effects that wait with their own tab until it is shown.
pub struct Pending<C, E> {
    pub events: Vec<E>,
    pub questions: VecDeque<Question<C>>,
}

pub struct Services {
    pub wake: Waker,
    pub saves: SaveStore,
    pub household: Household,
    pub exporter: Exporter,
    /// What is to go on the clipboard at the end of the frame.
    pub copied: Option<String>,
    /// None where there is no room for the checkers tables.
    pub tables: Option<TableBuild>,
    pub transfer: Transfer,
    pub your_games: YourGames,
    /// That of the command line. It holds until the player chooses one.
    pub given_language: Option<Language>,
    pub notices: VecDeque<Notice>,
    /// Where the keyboard goes as soon as no dialog is open.
    pub wanted_focus: Option<Focus>,
    /// Where the window goes at the end of the frame.
    pub route: Option<Route>,
    settings: Settings,
    /// This frame's sounds. Each is played once, however often it is asked for.
    sounds: Vec<Sound>,
    /// The names that were last typed in any game.
    names: Vec<Name>,
    speaker: fn(&[f32]),
    clock: fn() -> Instant,
}

impl Services {
    pub fn new(wake: &Waker, launch: &Launch) -> Self {
        let mut saves = SaveStore::open(launch.places.clone(), wake.clone());
        let (household, roster_error) = Household::open(&mut saves);
        let transfer = Transfer::new(saves.places().clone(), wake.clone());
        let name = household.player().map(|player| player.name.clone());
        let (SettingsFile(settings), error) = saves.load();
        let (rooms, rooms_error) = saves.load();
        let your_games = YourGames::new(rooms, launch.start_server, saves.places(), wake.clone());
        let blocked = platform::is_storage_blocked().then(storage_is_blocked);
        Self {
            wake: wake.clone(),
            saves,
            exporter: Exporter::new(wake.clone()),
            copied: None,
            tables: launch
                .places
                .tables
                .clone()
                .map(|folder| TableBuild::new(folder, wake.clone())),
            transfer,
            household,
            your_games,
            given_language: launch.language,
            notices: error
                .iter()
                .chain(&rooms_error)
                .chain(&roster_error)
                .map(notice_of)
                .chain(blocked)
                .collect(),
            wanted_focus: None,
            route: None,
            names: name.or_else(|| settings.last_name()).into_iter().collect(),
            settings,
            sounds: Vec::new(),
            speaker: launch.speaker,
            clock: launch.clock,
        }
    }

    pub fn now(&self) -> Instant {
        (self.clock)()
    }

    pub fn carry_out<C, E>(&mut self, effect: Effect<C, E>, pending: &mut Pending<C, E>) {
        match effect {
            Effect::Score(change) => self.saves.change_scores(change),
            Effect::Save(request) => self.saves.save(request),
            Effect::Remember(seat, player) => {
                let mut settings = self.settings.clone();
                settings.players.insert(seat, player);
                self.change_settings(settings);
            }
            Effect::OfferNames(names) => self.names = names,
            Effect::Sound(sound) => self.play(sound),
            Effect::Animate(event) => pending.events.push(event),
            Effect::Focus(focus) => {
                self.wanted_focus = Some(focus);
                (self.wake)();
            }
            Effect::Ask(question) => pending.questions.push_back(question),
            Effect::Report(notice) => self.notices.push_back(notice),
            Effect::Copy(text) => self.copied = Some(text),
            Effect::KeepReplay(keep) => self.saves.keep_replay(*keep),
            Effect::Export(export) => self.exporter.begin(*export),
            Effect::Go(route) => self.route = Some(route),
            Effect::Room(news) => {
                self.your_games.take(news, self.now());
                self.save_your_games();
                (self.wake)();
            }
        }
    }

    /// Tells when it is next needed.
    pub fn follow_your_games(&mut self) -> Option<Instant> {
        let due = self.your_games.poll(self.now());
        self.save_your_games();
        due
    }

    pub fn save_your_games(&mut self) {
        for effect in std::mem::take(&mut self.your_games.effects) {
            self.carry_out(effect, &mut Pending { events: Vec::new(), questions: VecDeque::new() });
            (self.wake)();
        }
    }

    /// What a game's type judges its commands by.
    pub fn context(&self, now: Instant, is_covered: bool) -> play::Context<'_> {
        play::Context {
            now,
            saves: &self.saves,
            scores: self.saves.scores(),
            replays: self.saves.replays(),
            speed: self.settings.speed,
            reduced_motion: self.settings.reduced_motion,
            names: &self.names,
            server: &self.settings.server,
            is_covered,
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// None if the window is to follow the system.
    pub fn language(&self) -> Option<Language> {
        self.given_language.or(self.settings.language)
    }

    /// Only what differs is saved, so that another window's changes stay.
    pub fn change_settings(&mut self, after: Settings) {
        if after == self.settings {
            return;
        }
        let before = std::mem::replace(&mut self.settings, after.clone());
        let change = move |file: &mut SettingsFile| file.apply_changes(&before, &after);
        self.saves.save(SaveRequest::new(change));
        (self.wake)();
    }

    /// The name that was last typed in any game.
    pub fn last_name(&self) -> Option<&Name> {
        self.names.first()
    }

    /// Takes up another player's files and settings. No game may be open.
    pub fn turn_to(&mut self, player: PlayerId) {
        self.household.turn_to(&mut self.saves, player);
        self.transfer.places.player = player;
        self.your_games.player = player;
        let (SettingsFile(own), error) = self.saves.load();
        self.notices.extend(error.as_ref().map(notice_of));
        let before = std::mem::replace(&mut self.settings, own.clone());
        self.change_settings(own.on_machine_of(&before));
        self.seat_player(None);
    }

    /// Offers the player's name in each game, also where `former` stood.
    pub fn seat_player(&mut self, former: Option<&Name>) {
        let Some(name) = self.household.player().map(|player| player.name.clone()) else { return };
        let mut settings = self.settings.clone();
        settings.seat(&name, former.unwrap_or(&name));
        self.change_settings(settings);
        self.names = vec![name];
    }

    /// Picks up what other windows have saved.
    pub fn reload(&mut self) {
        self.saves.reload();
        if self.saves.is_saved() {
            self.household.reload(&self.saves);
            if let (rooms, None) = self.saves.load() {
                self.your_games.rooms = rooms;
            }
            match self.saves.load() {
                (SettingsFile(settings), None) => self.settings = settings,
                (_, Some(StoreError::Damaged(damage))) if damage.copy.is_some() => {
                    self.report(&StoreError::Damaged(damage));
                }
                // The player heard of this at the start, and it has not changed.
                (_, Some(_)) => {}
            }
        }
    }

    pub fn report(&mut self, error: &StoreError) {
        self.notices.push_back(notice_of(error));
    }

    /// What went wrong in the saves that have finished.
    pub fn poll(&mut self) -> Option<StoreError> {
        self.notices.extend(self.tables.as_mut().and_then(TableBuild::poll));
        // In a browser it is polling that does the work.
        if self.saves.is_busy() && !platform::has_turn_to_save() {
            (self.wake)();
            return None;
        }
        self.saves.poll()
    }

    /// Blocks until everything is saved. With no window to show them, errors are printed.
    pub fn flush(&mut self) {
        self.saves.flush().into_iter().for_each(platform::complain);
    }

    /// Whether a stored file, an export or an import is being written.
    pub fn is_busy(&self) -> bool {
        self.saves.is_busy() || self.exporter.is_writing() || self.transfer.is_busy()
    }

    pub fn is_all_saved(&self) -> bool {
        !self.is_busy() && self.saves.is_saved()
    }

    pub fn play(&mut self, sound: Sound) {
        if !self.sounds.contains(&sound) {
            self.sounds.push(sound);
        }
    }

    pub fn sound_out(&mut self) {
        let sounds = std::mem::take(&mut self.sounds);
        if self.settings.muted || self.settings.volume.0 == 0 {
            return;
        }
        for sound in sounds {
            (self.speaker)(&synth::samples(sound, self.settings.volume.share()));
        }
    }
}

pub fn storage_is_blocked() -> Notice {
    let text =
        tr!("This browser blocks the page’s storage, so your scores and games last only until \
                you close or reload it. To keep them, allow this site’s data in the browser’s \
                settings. Before that, take them along by Export, under Data in Settings.");
    Notice { title: tr!("Nothing is being saved").into(), text: text.into() }
}

fn notice_of(error: &StoreError) -> Notice {
    let title = match error {
        StoreError::Damaged(_) => tr!("A file is damaged"),
        StoreError::Unloaded(_) | StoreError::Unsaved(_) => tr!("A file could not be loaded"),
    };
    Notice { title: title.into(), text: error.to_string() }
}
