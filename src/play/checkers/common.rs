//! What belongs to the tab, and so outlasts every change of mode.

use rand::SeedableRng;

use super::engine::EngineRunner;
use super::problems::ProblemSets;
use super::{CheckersPlay, Collections, CurrentGame};
use crate::games::GameRng;
use crate::games::checkers::ProblemSet;
use crate::games::checkers::{Captures, CheckersPreferences, Colour, Computer, ID_TAG, Rules};
use crate::helpers::Tab;
use crate::language::{Words, tr};
use crate::play::checkers::{CheckersFile, Instant, SavedCheckers};
use crate::play::save_slot::SaveSlot;
use crate::play::{Effect, Effects, SeatEntry, SeatForm, SeatTitle, Setup, Table};
use crate::scores::{Name, TableName};
use crate::store::{MyGames, SavedGames};

pub struct Common {
    pub preferences: CheckersPreferences,
    /// The first mover has its first seat.
    pub form: SeatForm<Computer>,
    pub match_me: SeatForm,
    /// Whether captures are forced in the game that is being played, or else in the next.
    pub captures: Captures,
    /// The opponent whose table is shown.
    pub shown_table: Option<Computer>,
    /// What was last copied, saved or answered.
    pub news: Option<String>,
    pub engine: EngineRunner,
    pub collections: Collections,
    pub problems: ProblemSets,
    /// An exercise has its student at the bottom, unless the player turns the board.
    pub(super) is_exercise_flipped: bool,
    pub(super) played: SaveSlot<SavedCheckers>,
    pub(super) studied: SaveSlot<SavedCheckers>,
    /// It draws the ballots.
    pub(super) rng: GameRng,
    /// The time of the command or the frame that is being handled.
    pub now: Instant,
    pub(super) effects: Effects<CheckersPlay>,
}

/// Where a board is saved.
#[derive(Clone, Copy, PartialEq)]
pub enum Slot {
    Played,
    Studied,
}

/// The table of wins over this level, or between two people.
pub fn table(rules: Rules, opponent: Option<Computer>) -> Table {
    let (key, game) = table_stem(rules);
    let (name, title) = match opponent {
        Some(computer) => {
            let title = match computer {
                Computer::Own(level) => tr!("{game} against the {level} computer", game, level),
                Computer::Guest => tr!("{game} against another engine", game),
            };
            (format!("{key}-{}", computer.key()), title)
        }
        None => (key, tr!("{game} between two people", game)),
    };
    Table { name: TableName::new(name), title, unit: tr!("Wins") }
}

/// How the names of the tables of these rules begin, and their titles.
pub fn table_stem(rules: Rules) -> (String, String) {
    match rules {
        Rules::English => (Tab::Checkers.key(), Tab::Checkers.words()),
        _ => (format!("{}-{rules}", Tab::Checkers.key()), rules.words()),
    }
}

impl Common {
    pub(super) fn new(
        setup: &mut Setup,
        played: SavedGames<SavedCheckers>,
        studied: SavedGames<SavedCheckers>,
    ) -> Self {
        let tables = setup.saves.places().tables.clone();
        let preferences: CheckersPreferences = setup.load();
        let titles = preferences.rules.sides().map(SeatTitle::from);
        Self {
            preferences,
            form: SeatForm::new(Tab::Checkers, &titles, setup.last_players),
            match_me: SeatForm::new(Tab::Checkers, &[SeatTitle::Name], setup.last_players),
            captures: Captures::Forced,
            shown_table: None,
            news: None,
            engine: EngineRunner::new(setup.wake.clone(), setup.seed, tables),
            collections: Collections::new(setup),
            problems: ProblemSets::new(setup.load()),
            is_exercise_flipped: false,
            played: SaveSlot::new(played),
            studied: SaveSlot::new(studied),
            rng: GameRng::seed_from_u64(setup.seed),
            now: setup.now,
            effects: Vec::new(),
        }
    }

    pub(super) fn begin_command(&mut self, now: Instant) {
        self.now = now;
        self.news = None;
        self.engine.has_failed = false;
    }

    /// Changes a preference. Only what differs is saved, so that another window's changes stay.
    pub(super) fn prefer(&mut self, change: impl FnOnce(&mut CheckersPreferences)) {
        let before = self.preferences.clone();
        change(&mut self.preferences);
        if self.preferences != before {
            let after = self.preferences.clone();
            self.effects.push(Effect::save(move |file: &mut CheckersPreferences| {
                file.apply_changes(&before, &after)
            }));
        }
    }

    /// Makes these the rules of the next game, and of the next problem if Arcade has any for them.
    pub(super) fn choose_rules(&mut self, rules: Rules) {
        self.prefer(|preferences| {
            let has_changed = std::mem::replace(&mut preferences.rules, rules) != rules;
            let own_set =
                ProblemSet::own(rules).filter(|_| has_changed && preferences.problem_set.is_own());
            if let Some(set) = own_set {
                preferences.problem_set = set;
                preferences.problem = 0;
            }
        });
        self.engine.expect(rules);
        self.form.retitle(&rules.sides().map(SeatTitle::from));
    }

    pub(super) fn slot(&mut self, slot: Slot) -> &mut SaveSlot<SavedCheckers> {
        match slot {
            Slot::Played => &mut self.played,
            Slot::Studied => &mut self.studied,
        }
    }

    pub(super) fn save(&mut self, slot: Slot, game: Option<&CurrentGame>) {
        let change = self.slot(slot).replace(game.map(|game| game.saved().clone()));
        self.effects.push(Effect::save(move |file: &mut CheckersFile| match slot {
            Slot::Played => change(&mut file.played),
            Slot::Studied => change(&mut file.studied),
        }));
    }

    /// Keeps `game` in My games if a person has finished it here, or if it is there already.
    pub(super) fn keep_if_own(&mut self, slot: Slot, game: &mut CurrentGame) {
        let is_finished_here = slot == Slot::Played
            && game.tree().tags.get(ID_TAG).is_some()
            && game.tree().tags.result().is_some()
            && game.saved().computers.contains(&None);
        if is_finished_here || self.collections.own.has(game.tree()) {
            self.keep(slot, game);
        }
    }

    /// Puts `game` into My games, and tells whether it could. This comes before `game` is saved, so
    /// `slot` still has it as it was before its last change.
    pub(super) fn keep(&mut self, slot: Slot, game: &mut CurrentGame) -> bool {
        game.stamp();
        let base = self.slot(slot).saved().map(|saved| &saved.tree);
        match MyGames::keeping(base, game.tree()) {
            Ok(request) => self.effects.push(Effect::Save(request)),
            Err(excess) => {
                self.effects
                    .push(Effect::refusal(tr!("This game cannot go into My games"), excess));
                return false;
            }
        }
        game.mark_as_filed();
        self.collections.own.note_added(game.tree());
        true
    }

    /// The people in the form. The first is the one whose record is shown.
    pub fn people(&self) -> impl Iterator<Item = Name> {
        self.form.entries().iter().filter_map(|entry| entry.seat().ok()?.person().cloned())
    }

    /// The row of the form for one side.
    pub fn seat_of(&self, colour: Colour) -> &SeatEntry<Computer> {
        &self.form.entries()[self.preferences.rules.order_of(colour)]
    }

    /// The first mover's, and the other's.
    pub(super) fn computers_in_form(&self) -> [Option<Computer>; 2] {
        self.preferences.rules.sides().map(|colour| self.seat_of(colour).computer)
    }

    /// Against the computer, the person sits at the bottom. Otherwise the board stays as it was left.
    pub(super) fn face_the_person(&mut self) {
        self.shown_table = self.form.opponent();
        match self.computers_in_form() {
            [Some(_), None] => self.prefer(|preferences| preferences.is_flipped = true),
            [None, Some(_)] => self.prefer(|preferences| preferences.is_flipped = false),
            _ => {}
        }
    }
}
