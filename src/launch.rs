//! What the command line tells the window. It stands apart so that neither imports the other.

use std::path::PathBuf;

use crate::Tab;
use crate::store::Places;

#[doc(hidden)]
#[derive(Clone, Debug)]
pub struct Launch {
    pub tab: Tab,
    pub seed: Option<u64>,
    pub places: Places,
    pub open: Option<PathBuf>,
    /// Whether `open` is for the game's editor.
    pub is_editing: bool,
    pub is_full_screen: bool,
    /// Plays samples. Tests listen here, and make no noise.
    pub speaker: fn(&[f32]),
}
