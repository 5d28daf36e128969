//! The file of an unfinished Checkers game.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use serde::{Deserialize, Serialize};

use super::{GameId, Places, Stored};
use crate::games::checkers::Game;
use crate::games::checkers::engine::Level;
use crate::games::checkers::pdn::{self, Record};

/// Where a game came from, which decides whether its win counts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    /// Started here, and not counted yet.
    Started(GameId),
    /// Started here, and counted before its last moves were undone.
    Counted,
    /// Opened from a file, or pasted.
    Opened,
}

#[derive(Clone)]
pub struct SavedCheckers {
    /// The tags and notes. Its moves may lag behind those of `game`.
    pub record: Record,
    pub game: Game,
    pub origin: Origin,
    /// The level that plays Black, and White.
    pub computers: [Option<Level>; 2],
}

#[derive(Serialize, Deserialize)]
pub struct Format {
    origin: Origin,
    #[serde(default)]
    computers: [Option<Level>; 2],
    /// How many plies lead to the position on the board.
    ply: usize,
    /// The whole game, with the players in its tags.
    pdn: String,
}

impl SavedCheckers {
    pub fn to_pdn(&self) -> String {
        self.record.continued(&self.game).to_string()
    }
}

impl Stored for SavedCheckers {
    type Format = Format;
    const VERSION: u64 = 1;

    fn path(places: &Places) -> PathBuf {
        places.data.join("checkers.json")
    }

    fn to_format(&self) -> Format {
        Format {
            computers: self.computers,
            origin: self.origin.clone(),
            ply: self.game.ply(),
            pdn: self.to_pdn(),
        }
    }

    fn from_format(Format { origin, computers, ply, pdn }: Format) -> Result<Self> {
        let mut record = pdn::games(&pdn).next().context("it holds no game")??;
        let replay = record.replay();
        let mut game = match (replay.game(), replay.fault) {
            (Some(game), None) => game,
            // An opened game may have come with a fault.
            (Some(game), Some(_)) if origin == Origin::Opened => game,
            (_, fault) => {
                bail!("ply {}: {}", replay.moves.len() + 1, fault.context("it cannot be set up")?)
            }
        };
        game.go_to(ply);
        if origin != Origin::Opened {
            record.forget_moves();
        }
        Ok(Self { record, game, origin, computers })
    }
}
