//! Files that the player brings: by name, from the system's dialog, or by dropping them.

use std::path::{Path, PathBuf};

use crate::platform::{FileError, Source};

/// Where LBreakoutHD and LBreakout2 keep level sets, below a shared or a home folder.
const SHARED: [&str; 4] =
    ["/usr/share/games", "/usr/share", "/usr/local/share/games", "/usr/local/share"];
const LEVELS: [&str; 2] = ["lbreakouthd/levels", "lbreakout2/levels"];
const OWN_LEVELS: [&str; 2] = [".lbreakouthd/levels", ".lgames/lbreakout2-levels"];

/// Blocks until the system's dialog closes. Gives nothing on Cancel, and where there is no dialog.
pub fn browse(title: &str) -> Option<Source> {
    rfd::FileDialog::new().set_title(title).pick_file().map(Source::Path)
}

/// The system's dialog for a file to save. The dialog itself asks before a file is replaced.
pub fn browse_to_save(name: &str) -> Option<PathBuf> {
    rfd::FileDialog::new().set_file_name(name).save_file()
}

/// Writes a file for the player to keep.
pub fn export(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    super::files::write(path, bytes)
}

/// The level sets that LBreakout has installed, by name.
pub fn installed_level_sets() -> Vec<Source> {
    let shared =
        SHARED.iter().flat_map(|shared| LEVELS.map(|levels| PathBuf::from(shared).join(levels)));
    let own =
        dirs::home_dir().into_iter().flat_map(|home| OWN_LEVELS.map(|levels| home.join(levels)));
    let entries = own.chain(shared).filter_map(|folder| folder.read_dir().ok()).flatten().flatten();
    let mut sets: Vec<Source> =
        entries.map(|entry| entry.path()).filter(|path| path.is_file()).map(Source::Path).collect();
    sets.sort_by_cached_key(|set| set.name().to_lowercase());
    sets.dedup_by_key(|set| set.name());
    sets
}

/// A path as people type or paste it: perhaps in quotes, or starting with `~`.
pub fn typed_path(text: &str) -> PathBuf {
    let text = text.trim().trim_matches(['"', '\'']);
    let in_home = text.strip_prefix("~/").and_then(|rest| Some(dirs::home_dir()?.join(rest)));
    in_home.unwrap_or_else(|| text.into())
}
