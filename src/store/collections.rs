//! Adding a game to a PDN file of the player's. The other games stay as they are.

use std::path::Path;

use crate::games::checkers::GameTree;
use crate::games::checkers::pdn::{self, Oversize, PdnError};
use crate::helpers::text;
use crate::platform::FileError;
use crate::platform::files::{self, Lock};
use crate::store::imports::LARGEST_PDN;

#[derive(Debug, thiserror::Error)]
pub enum AddError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Unreadable(#[from] PdnError),
    #[error(transparent)]
    Oversize(#[from] Oversize),
    #[error("its last game is not closed, and would run into the new one")]
    Unclosed,
    #[error("its encoding lacks some of the game's letters; save the game as a new file")]
    Encoding,
}

/// How many games a file has, as far as it can be read.
pub fn count(path: &Path) -> usize {
    let bytes = files::read(path, LARGEST_PDN).unwrap_or_default();
    pdn::games(&text::decode(&bytes)).flatten().count()
}

/// `collection` with `game` at its end, in its own encoding and with its own line ends.
pub fn with_game(collection: &[u8], game: &GameTree) -> Result<Vec<u8>, AddError> {
    let count = |text: &str| pdn::games(text).try_fold(0, |count, game| game.map(|_| count + 1));
    let old = text::decode(collection);
    let is_blank = old.trim().is_empty();
    let before = if is_blank { 0 } else { count(&old)? };
    let gap = if is_blank {
        ""
    } else if old.ends_with('\n') {
        "\n"
    } else {
        "\n\n"
    };
    let added = format!("{gap}{}", game.to_pdn()?);
    if count(&format!("{old}{added}"))? != before + 1 {
        return Err(AddError::Unclosed);
    }
    let added = text::encode_like(collection, &added).ok_or(AddError::Encoding)?;
    if collection.len() + added.len() > LARGEST_PDN.bytes() {
        return Err(FileError::TooLarge(LARGEST_PDN).into());
    }
    Ok([collection, &added].concat())
}

/// Adds `game` to a file, under the lock that any other window takes for that too.
pub fn add_to_file(path: &Path, game: &GameTree) -> Result<(), AddError> {
    let lock = Lock::take(path)?;
    let bytes = with_game(&files::read(path, LARGEST_PDN)?, game)?;
    Ok(lock.write(&bytes)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn game(pdn: &str) -> GameTree {
        pdn::saved_game(pdn).unwrap().tree
    }

    #[test]
    fn a_game_is_added_in_the_files_own_encoding_and_line_ends() {
        let old = "[Event \"Café à côté, été\"]\r\n11-15 *";
        let utf_16 = [0xFEFF].into_iter().chain(old.encode_utf16()).flat_map(u16::to_le_bytes);
        for old in
            [old.into(), encoding_rs::WINDOWS_1252.encode(old).0.into(), Vec::from_iter(utf_16)]
        {
            let new = with_game(&old, &game("[Black \"Zoë\"] 9-14")).unwrap();
            assert!(new.starts_with(&old) && new.iter().rev().take(4).any(|&byte| byte == b'\r'));
            let titles: Vec<_> =
                pdn::games(&text::decode(&new)).map(|game| game.unwrap().tree.title()).collect();
            assert_eq!(titles, ["Café à côté, été", "Zoë"]);
        }
    }

    #[test]
    fn a_file_that_could_not_hold_the_game_is_refused() {
        let latin = encoding_rs::WINDOWS_1252.encode("[Event \"Café à côté, été\"] 11-15 *").0;
        assert!(matches!(
            with_game(&latin, &game("[Black \"Лена\"] 9-14")),
            Err(AddError::Encoding)
        ));
        assert!(matches!(with_game(b"Dear Ada,", &game("9-14")), Err(AddError::Unreadable(_))));
    }

    #[test]
    fn games_that_are_added_at_once_are_all_there() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("club.pdn");
        std::fs::write(&path, "11-15 *").unwrap();
        std::thread::scope(|scope| {
            for _ in 0..8 {
                scope.spawn(|| add_to_file(&path, &game("9-14")).unwrap());
            }
        });
        assert_eq!(count(&path), 9);
    }
}
