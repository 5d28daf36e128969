//! A level set, and what tells it from others.

use std::sync::Arc;

use crate::games::breakout::LevelSet;

/// A level set, and where it came from.
#[derive(Clone)]
pub struct Set {
    /// None for Arcade's own levels.
    pub id: Option<SetId>,
    pub levels: Arc<LevelSet>,
}

impl Set {
    pub fn built_in() -> Self {
        Self { id: None, levels: Arc::new(LevelSet::built_in()) }
    }

    pub fn from_file(name: String, levels: LevelSet) -> Self {
        Self { id: Some(SetId::new(name, &levels)), levels: Arc::new(levels) }
    }
}

/// A Breakout level set from a file.
#[derive(Clone, Debug, PartialEq)]
pub struct SetId {
    /// The file's name, which another set may have too.
    pub name: String,
    pub(crate) checksum: String,
}

impl SetId {
    pub fn new(name: String, levels: &LevelSet) -> Self {
        Self { name, checksum: format!("{:08x}", levels.checksum()) }
    }
}
