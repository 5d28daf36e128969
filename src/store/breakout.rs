//! The file of an unfinished Breakout game.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::{Places, Stored};
use crate::games::breakout::bonus::Bonus;
use crate::games::breakout::brick::{Brick, HEALING};
use crate::games::breakout::wall::{Block, Cell, Wall};
use crate::games::breakout::{LevelSet, MOST_LIVES, Progress};
use crate::scores::Name;

pub struct SavedBreakout {
    pub player: Name,
    /// The name of an opened set; none for Arcade's own levels.
    pub set: Option<String>,
    pub progress: Progress,
    /// Whether any of it was played below full speed.
    pub was_slowed: bool,
}

/// Times are in steps of 1/240 s. Levels count from 1, rows and columns from 0.
#[derive(Serialize, Deserialize)]
pub struct Format {
    player: String,
    #[serde(default)]
    slowed: bool,
    set: Option<String>,
    level: usize,
    score: u32,
    lives: u8,
    clock: u32,
    /// Column, row, character, hits left, time since the last hit, bonus character.
    bricks: Vec<(usize, usize, char, u8, u16, Option<char>)>,
    /// Column, row, time until the blast.
    fuses: Vec<(usize, usize, u32)>,
    /// The whole set, as the text of a level file.
    levels: String,
}

impl Stored for SavedBreakout {
    type Format = Format;
    const VERSION: u64 = 1;

    fn path(places: &Places) -> PathBuf {
        places.data.join("breakout.json")
    }

    fn to_format(&self) -> Format {
        let Progress { levels, level, score, lives, wall, fuses, clock } = &self.progress;
        let brick = |(cell, Block { brick, bonus }): (Cell, Block)| {
            let bonus = bonus.map(|bonus| bonus.rule().symbol);
            (cell.column(), cell.row(), brick.symbol(), brick.hits_left, brick.rest, bonus)
        };
        Format {
            player: self.player.to_string(),
            slowed: self.was_slowed,
            set: self.set.clone(),
            level: level + 1,
            score: *score,
            lives: *lives,
            clock: *clock,
            bricks: wall.blocks().map(brick).collect(),
            fuses: fuses.iter().map(|(cell, left)| (cell.column(), cell.row(), *left)).collect(),
            levels: levels.to_string(),
        }
    }

    fn from_format(file: Format) -> Result<Self> {
        let Format { level, score, lives, clock, .. } = file;
        let levels: LevelSet = file.levels.parse().context("in its levels")?;
        ensure!((1..=levels.count()).contains(&level), "there is no level {level}");
        ensure!((1..=MOST_LIVES).contains(&lives), "a game cannot have {lives} lives");
        let cell = |column, row| {
            Cell::new(column, row).with_context(|| format!("there is no cell {column}, {row}"))
        };
        let mut wall = Wall::EMPTY;
        for (column, row, symbol, hits_left, rest, bonus) in file.bricks {
            let mut brick =
                Brick::from_symbol(symbol).with_context(|| format!("{symbol:?} is no brick"))?;
            let is_possible =
                (1..=brick.most_hits()).contains(&hits_left) && u32::from(rest) < HEALING;
            ensure!(is_possible, "the brick in cell {column}, {row} is in an impossible state");
            (brick.hits_left, brick.rest) = (hits_left, rest);
            let bonus = bonus.map(|symbol| {
                Bonus::from_symbol(symbol).with_context(|| format!("{symbol:?} is no bonus"))
            });
            wall[cell(column, row)?] = Some(Block { brick, bonus: bonus.transpose()? });
        }
        let fuses =
            file.fuses.into_iter().map(|(column, row, left)| Ok((cell(column, row)?, left)));
        let fuses = fuses.collect::<Result<_>>()?;
        let progress = Progress {
            levels: Arc::new(levels),
            level: level - 1,
            score,
            lives,
            wall,
            fuses,
            clock,
        };
        Ok(Self { player: file.player.parse()?, set: file.set, progress, was_slowed: file.slowed })
    }
}
