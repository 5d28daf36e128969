//! The file of an unfinished quest.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use super::{Places, Stored};
use crate::games::adventure::{Checkpoint, GARDENS, LIVES};
use crate::scores::Name;

pub struct SavedQuest {
    pub player: Name,
    pub start: Checkpoint,
    /// Whether any of it was played below full speed.
    pub was_slowed: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Format {
    player: String,
    #[serde(default)]
    slowed: bool,
    seed: u64,
    garden: u8,
    score: u32,
    lives: u8,
}

impl Stored for SavedQuest {
    type Format = Format;
    const VERSION: u64 = 1;

    fn path(places: &Places) -> PathBuf {
        places.data.join("adventure.json")
    }

    fn to_format(&self) -> Format {
        let Checkpoint { seed, garden, score, lives } = self.start;
        Format {
            player: self.player.to_string(),
            slowed: self.was_slowed,
            seed,
            garden,
            score,
            lives,
        }
    }

    fn from_format(Format { player, slowed, seed, garden, score, lives }: Format) -> Result<Self> {
        ensure!((1..=GARDENS).contains(&garden), "there is no garden {garden}");
        ensure!((1..=LIVES).contains(&lives), "a quest cannot have {lives} lives");
        Ok(Self {
            was_slowed: slowed,
            player: player.parse()?,
            start: Checkpoint { seed, garden, score, lives },
        })
    }
}
