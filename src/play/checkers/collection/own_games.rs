//! The player's own collection: every finished game goes into it, and the records come from it.

use std::collections::HashSet;

use strum::VariantArray;

use crate::games::checkers::engine::{Level, Value};
use crate::games::checkers::{Colour, GameTree, Tags};
use crate::platform::{Job, Waker};
use crate::play::checkers::{CheckersPlay, CurrentGame};
use crate::play::{Effect, Seat};
use crate::scores::Name;
use crate::store::{ID_TAG, MyGames, SaveStore};
use crate::text::capitalised;

/// A finished game of a person against the computer.
struct Encounter {
    person: Name,
    level: Level,
    result: Value,
}

/// What the file had when it was last read.
#[derive(Default)]
struct Contents {
    ids: HashSet<String>,
    encounters: Vec<Encounter>,
}

#[derive(Default)]
pub struct OwnGames {
    contents: Contents,
    /// Whether the file has changed since.
    pub(super) is_stale: bool,
    /// Whether the player waits for the list of the games.
    pub(super) is_asked_for: bool,
    /// It gives the text of the games too.
    reading: Option<Job<Result<(Contents, String), String>>>,
}

/// The level that played a side, by its name.
fn level_of(tags: &Tags, colour: Colour) -> Option<Level> {
    let name = tags.get(&colour.to_string())?;
    Level::VARIANTS.iter().copied().find(|&level| Seat::Computer(level).to_string() == name)
}

/// A game that another program has added has no id, and counts for nobody.
fn encounter_in(tags: &Tags) -> Option<Encounter> {
    let encounter = |colour: Colour| {
        let level = level_of(tags, colour.other()).filter(|_| level_of(tags, colour).is_none())?;
        let person = tags.get(&colour.to_string())?.parse().ok()?;
        // A game from a position of the player's choice is no test of anything.
        let result = tags.result_for(colour).filter(|_| tags.get("Event") != Some(PLAYED_ON))?;
        Some(Encounter { person, level, result })
    };
    tags.get(ID_TAG).and(Colour::BOTH.into_iter().find_map(encounter))
}

/// The event of a game that was played on from the study board.
pub const PLAYED_ON: &str = "Arcade game from a position";
/// The comment at the place where its players took over.
pub const PLAYED_ON_FROM_HERE: &str = "Played on from here";
const BALLOT_PLIES: usize = 3;

impl OwnGames {
    pub(super) fn unread() -> Self {
        Self { is_stale: true, ..Self::default() }
    }

    pub(super) fn is_busy(&self) -> bool {
        self.is_stale || self.reading.is_some()
    }

    /// Reads the file again once its changes have been saved, or have failed to be. Gives its text, or
    /// why it cannot be read.
    pub(super) fn poll(
        &mut self,
        wake: &Waker,
        saves: &SaveStore,
    ) -> Option<Result<String, String>> {
        if self.is_stale && !saves.is_busy() {
            self.is_stale = false;
            let read = saves.reader::<MyGames>();
            self.reading = Some(Job::once(wake, move || {
                let games = read()?;
                let ids =
                    games.tags().filter_map(|tags| tags.get(ID_TAG)).map(str::to_owned).collect();
                let encounters = games.tags().filter_map(encounter_in).collect();
                Ok((Contents { ids, encounters }, games.to_pdn()))
            }));
        }
        let read = Job::finish(&mut self.reading).filter(|_| !self.is_stale)?;
        Some(read.unwrap_or_else(|failure| Err(failure.to_string())).map(|(contents, text)| {
            self.contents = contents;
            text
        }))
    }

    pub fn has(&self, tree: &GameTree) -> bool {
        tree.tags.get(ID_TAG).is_some_and(|id| self.contents.ids.contains(id))
    }

    /// How many games `person` has lost, drawn and won against `level`.
    pub fn record(&self, person: &Name, level: Level) -> [usize; 3] {
        let mut record = [0; 3];
        for game in &self.contents.encounters {
            if game.person == *person && game.level == level {
                record[game.result as usize] += 1;
            }
        }
        record
    }
}

impl CheckersPlay {
    /// Keeps the game on the board if a person has finished it here, or if it is kept already.
    pub(in crate::play::checkers) fn keep_own_game(&mut self) {
        let Some(game) = &self.game else { return };
        let is_finished_here = self.is_playing()
            && game.tree().tags.get(ID_TAG).is_some()
            && game.tree().tags.result().is_some()
            && game.saved().computers.contains(&None);
        if is_finished_here || self.collections.own.has(game.tree()) {
            self.keep();
        }
    }

    /// Tells whether it could be added.
    pub(in crate::play::checkers) fn add_to_own_games(&mut self) -> bool {
        let is_kept = self.keep();
        if is_kept {
            self.save_board();
            self.news = Some("It is in My games, and so will any change to it be.".into());
        }
        is_kept
    }

    /// It comes before the board is saved, so the saved board is the game before its last change.
    fn keep(&mut self) -> bool {
        let base = self.board().and_then(|board| Some(self.slot(board).saved()?.tree.clone()));
        let Some(game) = &mut self.game else { return false };
        game.stamp();
        match MyGames::keeping(base.as_ref(), game.tree()) {
            Ok(request) => self.effects.push(Effect::Save(request)),
            Err(excess) => {
                let text = format!("{}.", capitalised(&excess.to_string()));
                self.effects.push(Effect::report("This game cannot go into My games", text));
                return false;
            }
        }
        game.mark_as_filed();
        let own = &mut self.collections.own;
        own.contents.ids.extend(game.tree().tags.get(ID_TAG).map(str::to_owned));
        own.is_stale = true;
        true
    }

    /// Whether the player chose the move that makes up `ply`: under their own name in any game,
    /// or as a person in one that was played here.
    pub(in crate::play::checkers) fn is_own_move(&self, game: &CurrentGame, ply: usize) -> bool {
        let tree = game.tree();
        let mover = game.line().plies()[ply - 1].position.turn();
        let is_named = self.person().is_some_and(|person| game.name(mover).parse() == Ok(person));
        let is_played_here = self.collections.own.has(tree)
            && tree.tags.get("Event").is_some_and(|event| event.starts_with("Arcade"))
            && level_of(&tree.tags, mover).is_none();
        let path = tree.path(game.saved().line_end);
        let taken_over =
            path.iter().position(|&node| tree.comment(node).starts_with(PLAYED_ON_FROM_HERE));
        let is_ballot = is_played_here && tree.tags.get("Opening").is_some() && ply <= BALLOT_PLIES;
        (is_named || is_played_here) && !is_ballot && ply > taken_over.unwrap_or(0)
    }

    /// The first person in the form, whose record is shown.
    pub fn person(&self) -> Option<Name> {
        self.form.entries().iter().find_map(|entry| entry.seat().ok()?.person().cloned())
    }
}
