//! The player's own collection: every finished game goes into it, and the records come from it.

use std::collections::HashSet;

use strum::VariantArray;

use crate::games::checkers::engine::{Level, Value};
use crate::games::checkers::rating::Rating;
use crate::games::checkers::{Colour, GameTree, ID_TAG, Rules, Tags, pdn};
use crate::platform::{Job, Waker};
use crate::play::Seat;
use crate::play::game_titles::PLAYED_ON;
use crate::scores::Name;
use crate::store::{MyGames, SaveStore};

/// A finished game of a person against the computer.
struct Encounter {
    person: Name,
    rules: Rules,
    level: Level,
    result: Value,
    /// As PDN writes it.
    date: String,
}

/// What the file had when it was last read.
#[derive(Default)]
struct Tally {
    ids: HashSet<String>,
    encounters: Vec<Encounter>,
}

#[derive(Default)]
pub struct OwnGames {
    contents: Tally,
    /// Whether the file has changed since.
    pub(in crate::play::checkers) is_stale: bool,
    /// Whether the player waits for the list of the games.
    pub(super) is_asked_for: bool,
    /// It gives the text of the games too.
    reading: Option<Job<Result<(Tally, String), String>>>,
}

/// The level that played a side, by its name.
fn level_of(tags: &Tags, colour: Colour) -> Option<Level> {
    let name = tags.get(&colour.to_string())?;
    Level::VARIANTS.iter().copied().find(|&level| Seat::Computer(level).to_string() == name)
}

/// A game that another program has added has no id, and counts for nobody.
fn encounter_in(tags: &Tags) -> Option<Encounter> {
    let rules = pdn::rules_of(tags);
    let encounter = |colour: Colour| {
        let level = level_of(tags, colour.other()).filter(|_| level_of(tags, colour).is_none())?;
        let person = tags.get(&colour.to_string())?.parse().ok()?;
        // A game from a position of the player's choice is no test of anything.
        let result =
            tags.result_for(colour, rules).filter(|_| tags.get("Event") != Some(PLAYED_ON))?;
        Some(Encounter {
            person,
            rules,
            level,
            result,
            date: tags.get("Date").unwrap_or_default().into(),
        })
    };
    tags.get(ID_TAG).and(Colour::BOTH.into_iter().find_map(encounter))
}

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
                let mut encounters: Vec<_> = games.tags().filter_map(encounter_in).collect();
                // The games of a backup come after those that were here.
                encounters.sort_by(|a, b| a.date.cmp(&b.date));
                Ok((Tally { ids, encounters }, games.to_pdn()))
            }));
        }
        let read = Job::finish(&mut self.reading).filter(|_| !self.is_stale)?;
        Some(read.unwrap_or_else(|failure| Err(failure.to_string())).map(|(contents, text)| {
            self.contents = contents;
            text
        }))
    }

    pub(in crate::play::checkers) fn note_added(&mut self, tree: &GameTree) {
        self.contents.ids.extend(tree.tags.get(ID_TAG).map(str::to_owned));
        self.is_stale = true;
    }

    pub fn has(&self, tree: &GameTree) -> bool {
        tree.tags.get(ID_TAG).is_some_and(|id| self.contents.ids.contains(id))
    }

    /// The rating of `person` after each game against a level by these rules, with the game's date.
    pub fn ratings(&self, person: &Name, rules: Rules) -> Vec<(&str, Rating)> {
        let games = self.contents.encounters.iter();
        let games = games.filter(|game| game.person == *person && game.rules == rules);
        let mut rating = Rating::default();
        let mut ratings = Vec::new();
        for game in games {
            rating = rating.after(game.level.rating(), game.result);
            ratings.push((game.date.as_str(), rating));
        }
        ratings
    }

    /// How many games `person` has lost, drawn and won against `level`, by these rules.
    pub fn record(&self, person: &Name, rules: Rules, level: Level) -> [usize; 3] {
        let mut record = [0; 3];
        for game in &self.contents.encounters {
            if game.person == *person && (game.rules, game.level) == (rules, level) {
                record[game.result as usize] += 1;
            }
        }
        record
    }
}
