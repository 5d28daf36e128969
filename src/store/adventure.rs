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
}

#[derive(Serialize, Deserialize)]
pub struct Format {
    player: String,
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
        Format { player: self.player.to_string(), seed, garden, score, lives }
    }

    fn from_format(Format { player, seed, garden, score, lives }: Format) -> Result<Self> {
        ensure!((1..=GARDENS).contains(&garden), "there is no garden {garden}");
        ensure!((1..=LIVES).contains(&lives), "a quest cannot have {lives} lives");
        Ok(Self { player: player.parse()?, start: Checkpoint { seed, garden, score, lives } })
    }
}
