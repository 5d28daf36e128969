//! The file of an unfinished Breakout game. Times are in steps of 1/240 s. Levels count from 1,
//! rows and columns from 0.
//!
//! - `player`, `level`, `score`, `lives`, `clock`: where the game stands.
//! - `difficulty`: `easy`, `normal` or `hard`. Without it, the game is on normal.
//! - `slowed`: whether any of it was played below full speed.
//! - `set`, `levels`: the set's name, or `null` for Arcade's own; its whole text, in the level
//!   format.
//! - `bricks`: `[column, row, character, hits left, time since the last hit, bonus character]` for
//!   each.
//! - `fuses`: `[column, row, time until the blast]` for each.
//! - `motion`: all that moves: `paddle`, `balls`, `drops`, `shots`, the time left of `effects` by
//!   their characters, the counters for runs, stars and help, and the state of the random numbers.
//!   Without it, the ball starts on the paddle and no effect runs.
//!
//! `breakout-level.json` has the same keys, with `shared` for a level that came by a link and
//! `date` for a day's wall.

use std::sync::Arc;

use serde_json::{Value, json};

use super::daily::read_day;
use crate::games::breakout::bonus::Bonus;
use crate::games::breakout::brick::{Brick, HEALING};
use crate::games::breakout::wall::{Block, Cell, Wall};
use crate::games::breakout::{
    Breakout, Course, Difficulty, LevelSet, MOST_LIVES, Progress, Set, Snapshot,
};
use crate::helpers::Day;
use crate::language::tr;
use crate::store::RunState;
use crate::store::json::{Entry, Object};

#[derive(Clone)]
pub struct SavedBreakout {
    pub set: Set,
    pub progress: Progress,
    /// Without it, the game goes on with the ball on the paddle.
    pub snapshot: Option<Snapshot>,
}

impl SavedBreakout {
    pub fn of(game: &Breakout, set: Set) -> Self {
        Self { set, progress: game.progress.clone(), snapshot: Some(game.snapshot()) }
    }

    /// `seed` is for a game that was saved without its random numbers.
    pub fn game(&self, seed: u64, course: Course) -> Breakout {
        let mut game = Breakout::resume(seed, self.progress.clone());
        game.course = course;
        if let Some(snapshot) = self.snapshot.clone() {
            game.restore(snapshot);
        }
        game
    }
}

impl RunState for SavedBreakout {
    const FILE: &str = "breakout.json";

    fn read(object: &mut Object) -> Self {
        let set = read_set(object);
        let level = object.required("level").and_then(|it| it.number(1..=set.levels.count()));
        let mut wall = Wall::EMPTY;
        for entry in object.list("bricks") {
            if let Some((cell, block)) = read_brick(&entry) {
                wall[cell] = Some(block);
            }
        }
        let progress = Progress {
            levels: set.levels.clone(),
            level: level.unwrap_or(1) - 1,
            difficulty: read_difficulty(object),
            score: object.required("score").and_then(|it| it.number(0..=u32::MAX)).unwrap_or(0),
            lives: object.required("lives").and_then(|it| it.number(1..=MOST_LIVES)).unwrap_or(1),
            wall,
            fuses: object.list("fuses").iter().filter_map(read_fuse).collect(),
            clock: object.optional("clock").and_then(|it| it.number(0..=u32::MAX)).unwrap_or(0),
        };
        let snapshot =
            object.optional("motion").and_then(|entry| entry.parse(tr!("as Arcade wrote it")));
        Self { set, progress, snapshot }
    }

    fn to_json(&self) -> Value {
        let Progress { levels, level, difficulty, score, lives, wall, fuses, clock } =
            &self.progress;
        let brick = |(cell, Block { brick, bonus }): (Cell, Block)| {
            let bonus = bonus.map(|bonus| bonus.rule().symbol);
            json!([cell.column(), cell.row(), brick.symbol(), brick.hits_left, brick.rest, bonus])
        };
        let fuse = |(cell, left): &(Cell, u32)| json!([cell.column(), cell.row(), left]);
        json!({
            "set": self.set.id.as_ref().map(|id| &id.name),
            "level": level + 1,
            "difficulty": difficulty.to_string(),
            "score": score,
            "lives": lives,
            "clock": clock,
            "bricks": wall.blocks().map(brick).collect::<Value>(),
            "fuses": fuses.iter().map(fuse).collect::<Value>(),
            "motion": self.snapshot,
            "levels": levels.to_string(),
        })
    }

    fn is_same_moment(&self, other: &Self) -> bool {
        self.progress.is_same_moment(&other.progress)
    }
}

/// A level that is played by itself, beside any game for the table.
#[derive(Clone)]
pub struct SavedLevel {
    pub game: SavedBreakout,
    /// Whether it came by a link or by pasting.
    pub is_shared: bool,
    /// If it is a day's wall.
    pub day: Option<Day>,
}

impl RunState for SavedLevel {
    const FILE: &str = "breakout-level.json";

    fn read(object: &mut Object) -> Self {
        let day = object.optional("date").and_then(|entry| read_day(&entry));
        Self { day, is_shared: object.flag("shared"), game: SavedBreakout::read(object) }
    }

    fn to_json(&self) -> Value {
        let mut object = self.game.to_json();
        object["shared"] = self.is_shared.into();
        if let Some(day) = self.day {
            object["date"] = day.to_string().into();
        }
        object
    }

    fn is_same_moment(&self, other: &Self) -> bool {
        self.game.is_same_moment(&other.game)
    }
}

pub(super) fn read_difficulty(object: &mut Object) -> Difficulty {
    let read = |entry: Entry| {
        entry.accept(entry.text()?.parse().map_err(|_| tr!("it must be easy, normal or hard")))
    };
    object.optional("difficulty").and_then(read).unwrap_or_default()
}

pub(super) fn read_levels(object: &mut Object) -> Option<LevelSet> {
    let entry = object.required("levels")?;
    let levels = entry.text()?.parse::<LevelSet>();
    entry.accept(levels.map_err(|error| tr!("it has a fault in its {error}", error)))
}

/// If the levels cannot be read, the game goes on in Arcade's own.
pub(super) fn read_set(object: &mut Object) -> Set {
    let name = object.optional("set").and_then(|entry| entry.text());
    match (name, read_levels(object)) {
        (Some(name), Some(levels)) => Set::from_file(name, levels),
        (None, Some(levels)) => Set { id: None, levels: Arc::new(levels) },
        (_, None) => Set::built_in(),
    }
}

fn read_brick(entry: &Entry) -> Option<(Cell, Block)> {
    let (column, row, symbol, hits_left, rest, bonus): (_, _, _, u8, u16, Option<char>) =
        entry.parse("[column, row, brick, hits left, time, bonus]")?;
    let cell = read_cell(entry, column, row)?;
    let mut brick =
        entry.accept(Brick::from_symbol(symbol).ok_or(tr!("there is no such brick")))?;
    if (1..=brick.most_hits()).contains(&hits_left) && u32::from(rest) < HEALING {
        brick.hits_left = hits_left;
        brick.rest = rest;
    } else {
        entry.reject(tr!("that brick cannot be in this state"));
    }
    let read_bonus =
        |symbol| entry.accept(Bonus::from_symbol(symbol).ok_or(tr!("there is no such bonus")));
    Some((cell, Block { brick, bonus: bonus.and_then(read_bonus) }))
}

fn read_fuse(entry: &Entry) -> Option<(Cell, u32)> {
    let (column, row, left) = entry.parse("[column, row, time]")?;
    Some((read_cell(entry, column, row)?, left))
}

fn read_cell(entry: &Entry, column: usize, row: usize) -> Option<Cell> {
    entry.accept(Cell::new(column, row).ok_or(tr!("there is no such cell")))
}
