//! Pong in a replay.

use serde::{Deserialize, Serialize};

use super::sounds;
use crate::games::pong::{Event, Format, Handicap, Level, Pong, Rival, Sides};
use crate::play::Sound;
use crate::play::replay::{Mark, Replayable};
use crate::store::replay::{ReplayGame, Subject};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(tag = "mode", rename_all = "lowercase")]
pub enum PongStart {
    /// A side has its computer's level, or none for a person.
    Match {
        seed: u64,
        left: Option<Level>,
        right: Option<Level>,
        format: Format,
        #[serde(default, skip_serializing_if = "Handicap::are_none")]
        paddles: [Handicap; 2],
    },
    Ladder {
        seed: u64,
        rival: Rival,
    },
    Rally {
        seed: u64,
    },
    /// A match with a friend elsewhere, from its start or from its last break.
    Online {
        seed: u64,
        points: [u32; 2],
    },
}

impl Replayable for Pong {
    const GAME: ReplayGame = ReplayGame::Pong;

    type Start = PongStart;

    fn begin(start: &PongStart) -> Self {
        match *start {
            PongStart::Match { seed, left, right, format, paddles } => {
                Self::with_format(seed, Sides { left, right }, format).with_paddles(paddles)
            }
            PongStart::Ladder { seed, rival } => Self::against(seed, rival),
            PongStart::Rally { seed } => Self::solo_rally(seed),
            PongStart::Online { seed, points } => Self::online(seed, points),
        }
    }

    fn final_score(&self) -> u32 {
        if self.format == Format::Rally {
            self.figures.returns.left
        } else {
            self.points().left.max(self.points().right)
        }
    }

    fn subject(&self) -> Subject {
        match self.format {
            Format::Rally => Subject::Rally { returns: self.final_score() },
            _ => Subject::Pong { points: [self.points().left, self.points().right] },
        }
    }

    fn mark(event: Event) -> Option<Mark> {
        if let Event::Point(side, _) = event { Some(Mark::Point(side)) } else { None }
    }

    fn sound(&self, event: Event) -> Option<Sound> {
        Some(sounds::of_event(event, self))
    }
}
