//! Entering a result in a table, and taking rows out.

use std::fmt;

use super::contract::Context;
use super::effect::{Effect, Question, Route};
use crate::helpers::Percent;
use crate::language::tr;
use crate::platform;
use crate::scores::{Change, GameId, Name, Score, TableName};
use crate::store::replay::{KeepReason, ReplayId, Row};

/// The table that a game shows.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub name: TableName,
    /// What a player calls it, such as "Pong between two people".
    pub title: String,
    /// What its numbers count.
    pub unit: &'static str,
}

impl Table {
    /// Below full speed, games have a table of their own.
    pub fn at(self, speed: Percent) -> Self {
        if speed == Percent::FULL {
            return self;
        }
        Self { name: self.name.slowed(), title: tr!("{title}, slowed", title = self.title), ..self }
    }
}

pub enum TableCommand {
    AskToRemove(Table, Score),
    AskToClear(Table),
    Confirmed(Change),
    /// Opens the viewer on this replay, or else on its list.
    Watch(Option<ReplayId>),
}

impl TableCommand {
    /// `wrap` makes the game's command of this one.
    pub fn effect<C, E>(self, context: &Context, wrap: fn(Self) -> C) -> Effect<C, E> {
        let (text, label, change) = match self {
            Self::Confirmed(change) => return Effect::Score(change),
            Self::Watch(id) => {
                return Effect::Go(Route::Viewer(id.map(|id| context.replays.source(id))));
            }
            Self::AskToRemove(Table { name, title, .. }, row) => (
                tr!(
                    "Remove {name} ({points}) from the scores for {title}?",
                    name = row.name(),
                    points = row.points(),
                    title
                ),
                tr!("Remove row"),
                Change::Remove(name, row.name().clone()),
            ),
            Self::AskToClear(Table { name, title, .. }) => {
                let rows = context.scores.rows(&name).len();
                let text = tr!(
                    "Clear the scores for {title}? That removes {n} name."
                        | "Clear the scores for {title}? That removes {n} names." % rows,
                    title
                );
                (text, tr!("Clear table"), Change::Clear(name))
            }
        };
        let question = Question::new(
            tr!("Are you sure?"),
            format!("{text} {}", tr!("This cannot be undone.")),
            tr!("Cancel"),
        );
        Effect::Ask(question.choice(label, wrap(Self::Confirmed(change))))
    }
}

impl GameId {
    /// It stands here because the scores know no clock.
    pub fn fresh() -> Self {
        Self::numbered(platform::entropy())
    }
}

/// What became of a result.
#[derive(Clone, Debug, PartialEq)]
pub enum Entry {
    NewBest(TableName, Score),
    /// This player has had as many points before.
    NoBest(Name, u32),
    /// This player now has this many wins.
    Win(TableName, Name, u32),
    /// Only a win would have counted.
    Unfinished,
    /// A game that has no table.
    Unranked,
    NoPoints,
    /// A match against the computer with paddles of the player's choice.
    OwnPaddles,
    Tie,
    Computer,
}

impl Entry {
    /// Enters `score` in `table` by `change`, and tells what that comes to.
    pub fn enter<C, E>(
        table: &TableName,
        score: Score,
        change: impl FnOnce(Score) -> Change,
        context: &Context,
        effects: &mut Vec<Effect<C, E>>,
    ) -> Self {
        let entry = match context.scores.best(table, score.name()) {
            _ if score.points() == 0 => return Self::NoPoints,
            Some(best) if best >= score.points() => Self::NoBest(score.name().clone(), best),
            _ => Self::NewBest(table.clone(), score.clone()),
        };
        // A score that is no best here is sent too: another window may have removed the better one.
        effects.push(Effect::Score(change(score)));
        entry
    }

    /// The row that it changed in `shown`.
    pub fn row_in(&self, shown: &Table) -> Option<&Name> {
        let (table, name, _) = self.row()?;
        (*table == shown.name).then_some(name)
    }

    /// What the game's replay is worth keeping for.
    pub fn reason(&self) -> KeepReason {
        self.row().map_or(KeepReason::None, |(table, name, points)| {
            KeepReason::Row(Row::new(table, name, points))
        })
    }

    fn row(&self) -> Option<(&TableName, &Name, u32)> {
        match self {
            Self::NewBest(table, score) => Some((table, score.name(), score.points())),
            Self::Win(table, name, wins) => Some((table, name, *wins)),
            _ => None,
        }
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NewBest(table, score) if table.is_slowed() => {
                f.write_str(&tr!("A new slowed best for {name}!", name = score.name()))
            }
            Self::NewBest(_, score) => {
                f.write_str(&tr!("A new best for {name}!", name = score.name()))
            }
            Self::NoBest(name, best) => {
                f.write_str(&tr!("{name}’s best is still {best}.", name, best))
            }
            Self::Win(_, name, wins) => {
                f.write_str(&tr!("{name} has {n} win." | "{name} has {n} wins." % *wins, name))
            }
            Self::Unfinished => f.write_str(tr!("Win to climb the ladder.")),
            Self::Unranked => Ok(()),
            Self::NoPoints => f.write_str(tr!("Score some points to get on the board.")),
            Self::OwnPaddles => {
                f.write_str(tr!("The computer’s tables are for the usual paddles."))
            }
            Self::Tie => f.write_str(tr!("A tie sets no high score.")),
            Self::Computer => f.write_str(tr!("Beat the computer to get on the board.")),
        }
    }
}
