//! What a replay is about, as facts, so that its title can be given in any language.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Caption {
    pub players: Vec<String>,
    pub subject: Subject,
}

/// A race has its `steps` only if it was finished.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Subject {
    Pong { points: [u32; 2] },
    Rally { returns: u32 },
    Party,
    Breakout { points: u32 },
    Level { number: usize, steps: Option<u32> },
    Quest { points: u32 },
    Wander { flowers: u32 },
    Garden { title: String, steps: Option<u32> },
}
