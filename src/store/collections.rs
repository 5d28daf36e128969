//! Changing one game in a PDN file of the player's. The other games stay as they are, byte for byte.

use std::ops::Range;
use std::path::Path;

use crate::games::checkers::pdn::{self, Oversize, ParsedGame, PdnError, UntaggedRules};
use crate::games::checkers::{GameTree, Rules};
use crate::helpers::text;
use crate::language::tr;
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
    #[error("{}", tr!("its last game is not closed, and would run into the new one"))]
    Unclosed,
    #[error("{}", tr!("its encoding lacks some of the game's letters; save the game as a new file"))]
    Encoding,
    #[error("{}", tr!("the game is no longer there as it was; open the file again"))]
    Changed,
    #[error("{}", tr!("the games around it would run into each other"))]
    RunTogether,
}

/// A game as it stood in its file, with the blank lines before it.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Excerpt {
    /// Its place among the games, from 0.
    pub index: usize,
    pub text: String,
}

#[derive(Clone, PartialEq)]
pub enum Edit {
    Replace(Excerpt, Box<GameTree>),
    Delete(Excerpt),
    Restore(Excerpt),
}

impl Edit {
    /// `collection` after it. `told` are the rules of the games that name none, if somebody has said.
    pub fn apply(&self, collection: &[u8], told: Option<Rules>) -> Result<Vec<u8>, AddError> {
        let old = text::decode(collection);
        let spans = spans(&old, told)?;
        let (part, new, count) = match self {
            Self::Replace(base, game) => match replacement(&old, &spans, base, game) {
                Some((span, game)) => {
                    (trimmed(&old, span), game.to_pdn()?.trim().into(), spans.len())
                }
                None => return with_game(collection, game),
            },
            Self::Delete(game) => {
                (find(&old, &spans, game).ok_or(AddError::Changed)?, String::new(), spans.len() - 1)
            }
            Self::Restore(Excerpt { index, text }) => {
                let at = spans[..spans.len().min(*index)].last().map_or(0, |before| before.end);
                (at..at, text.clone(), spans.len() + 1)
            }
        };
        let changed = text::splice(collection, part, &new).ok_or(AddError::Encoding)?;
        if changed.len() > LARGEST_PDN.bytes() {
            return Err(FileError::TooLarge(LARGEST_PDN).into());
        }
        let is_whole = self::spans(&text::decode(&changed), told)?.len() == count;
        if is_whole { Ok(changed) } else { Err(AddError::RunTogether) }
    }

    /// Changes the file as it is now, under the lock that any other window takes for that too.
    pub fn apply_to_file(&self, path: &Path, told: Option<Rules>) -> Result<(), AddError> {
        let lock = Lock::take(path)?;
        Ok(lock.write(&self.apply(&files::read(path, LARGEST_PDN)?, told)?)?)
    }
}

fn spans(text: &str, told: Option<Rules>) -> Result<Vec<Range<usize>>, PdnError> {
    let games = pdn::games_by(text, told).filter(|_| !text.trim().is_empty());
    games.map(|game| Ok(game?.span)).collect()
}

fn trimmed(text: &str, span: Range<usize>) -> Range<usize> {
    let game = &text[span.clone()];
    span.end - game.trim_start().len()..span.start + game.trim_end().len()
}

/// The spans in which a game is likeliest to be come first.
fn nearest_first(spans: &[Range<usize>], index: usize) -> impl Iterator<Item = Range<usize>> {
    let mut spans: Vec<_> = spans.iter().cloned().enumerate().collect();
    spans.sort_by_key(|(place, _)| place.abs_diff(index));
    spans.into_iter().map(|(_, span)| span)
}

fn find(text: &str, spans: &[Range<usize>], game: &Excerpt) -> Option<Range<usize>> {
    nearest_first(spans, game.index).find(|span| text[span.clone()].trim() == game.text.trim())
}

/// Where `game` goes, and what is written there. With none, it goes after the others.
///
/// ```text
/// a game that is still as the base was is replaced
/// else somebody has changed it meanwhile: merge with the nearest that has the base's title and moves,
///     or its title and some of its moves, or its place, its moves and one of its players
/// ```
fn replacement(
    text: &str,
    spans: &[Range<usize>],
    base: &Excerpt,
    game: &GameTree,
) -> Option<(Range<usize>, GameTree)> {
    if let Some(span) = find(text, spans, base) {
        return Some((span, game.clone()));
    }
    let read = |text: &str| {
        pdn::one_game(text, &UntaggedRules::Told(game.rules())).ok().filter(|it| it.is_understood)
    };
    let ParsedGame { tree: base_tree, .. } = read(&base.text)?;
    let title = base_tree.title();
    nearest_first(spans, base.index).find_map(|span| {
        let theirs = read(&text[span.clone()])?.tree;
        let has_title =
            theirs.title() == title && (theirs.went_as(&base_tree) || !title.is_empty());
        let is_same_player = |side| theirs.tags.get(side) == base_tree.tags.get(side);
        let is_retitled = spans.get(base.index) == Some(&span)
            && theirs.has_moves_of(&base_tree)
            && ["Black", "White"].into_iter().any(is_same_player);
        let is_same_game = has_title || is_retitled;
        Some((span, is_same_game.then(|| theirs.merged(Some(&base_tree), game))??))
    })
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

    const CLUB: &str = "Our club’s games\r\n\r\n[Event \"Café à côté\"]\r\n11-15   23-19 1-0\r\n\r\n\r\n[Event \"Été\"] 9-14 {so} 0-1\r\n[Event \"Noël\"]\r\n10-14 *\r\n";

    fn second_game(file: &[u8]) -> Excerpt {
        let text = text::decode(file);
        Excerpt { index: 1, text: text[spans(&text, None).unwrap()[1].clone()].into() }
    }

    #[test]
    fn a_game_is_replaced_deleted_and_restored_and_every_other_byte_stays() {
        let utf_16 = |text: &str| -> Vec<u8> {
            [0xFEFF].into_iter().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect()
        };
        let latin = |text: &str| encoding_rs::WINDOWS_1252.encode(text).0.into_owned();
        let encodings = [|text: &str| text.as_bytes().to_vec(), latin, utf_16];
        for encode in encodings {
            let old = encode(CLUB);
            let base = second_game(&old);
            let mine = game("[Event \"Été\"] 9-14 {très bien} 0-1");
            let written = mine.to_string().trim().replace('\n', "\r\n");
            let saved = Edit::Replace(base.clone(), mine.into()).apply(&old, None).unwrap();
            assert_eq!(saved, encode(&CLUB.replace("[Event \"Été\"] 9-14 {so} 0-1", &written)));
            let deleted = Edit::Delete(base.clone()).apply(&old, None).unwrap();
            assert!(!text::decode(&deleted).contains("Été"));
            assert!(matches!(
                Edit::Delete(base.clone()).apply(&deleted, None),
                Err(AddError::Changed)
            ));
            assert_eq!(Edit::Restore(base).apply(&deleted, None).unwrap(), old);
        }
    }

    #[test]
    fn a_game_whose_tags_somebody_has_corrected_is_still_the_same_game() {
        let mine = game("[Event \"Été\"] 9-14 {so} (9-13) 0-1");
        let edit = Edit::Replace(second_game(CLUB.as_bytes()), mine.into());
        let saved = edit.apply(CLUB.replace("Été", "Automne").as_bytes(), None).unwrap();
        let games = pdn::read(&text::decode(&saved)).unwrap();
        assert_eq!((games.len(), games[1].tag("Event")), (3, Some("Automne")));
        assert!(games[1].to_string().contains("9-13"));
    }

    #[test]
    fn what_somebody_else_has_saved_meanwhile_stays() {
        let mine = game("[Event \"Été\"] 9-14 {so} (9-13) 0-1");
        let save_into = |file: String| {
            let saved = Edit::Replace(second_game(CLUB.as_bytes()), mine.clone().into())
                .apply(file.as_bytes(), None);
            let text = text::decode(&saved.unwrap());
            assert!(text.contains("9-13"), "{text}");
            (pdn::games(&text).count(), text)
        };
        assert_eq!(save_into(format!("[Event \"New\"] 12-16 *\n{CLUB}")).0, 4);
        let (count, text) = save_into(CLUB.replace("{so}", "{so} {theirs}"));
        assert!(count == 3 && text.contains("theirs"), "{text}");
        let (count, text) = save_into(CLUB.replace("9-14 {so}", "11-16 {another game}"));
        assert!(count == 4 && text.contains("another game"), "{text}");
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
