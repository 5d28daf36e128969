//! A level as one short word, to be pasted into a message or a link.
//!
//! The word is `arcade-level1-`, and then the level's text in zlib and in URL-safe Base64.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use miniz_oxide::deflate;
use miniz_oxide::inflate::{self, TINFLStatus};

use super::{Level, LevelSet};

const MARKER: &str = "arcade-level";
const VERSION: &str = "1-";
const LONGEST_CAPTION: usize = 100;
/// No level's text or word is longer, whatever a sender has put into it.
pub(crate) const LONGEST: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum ShareError {
    Damaged,
    Unknown,
    TooLarge,
    Empty,
}

pub(crate) fn write(level: &Level) -> String {
    let [author, title] =
        [level.author(), level.title()].map(|it| format!("{it:.LONGEST_CAPTION$}"));
    let mut bytes =
        deflate::compress_to_vec_zlib(level.renamed(&author, &title).to_string().as_bytes(), 9);
    // In whole groups of Base64, the word can be read whatever follows it.
    bytes.resize(bytes.len().next_multiple_of(3), 0);
    format!("{MARKER}{VERSION}{}", BASE64_URL_SAFE_NO_PAD.encode(bytes))
}

pub(crate) fn is_in(text: &str) -> bool {
    text.contains(MARKER)
}

/// The level that is shared somewhere in `text`, if one is. The word may be broken into lines.
pub(crate) fn read(text: &str) -> Option<Result<Level, ShareError>> {
    let (_, word) = text.split_once(MARKER)?;
    Some(match word.strip_prefix(VERSION) {
        Some(code) => decode(code),
        None => Err(ShareError::Unknown),
    })
}

fn decode(code: &str) -> Result<Level, ShareError> {
    let letters = code.bytes().filter(|letter| !letter.is_ascii_whitespace());
    let is_base64 = |letter: &u8| letter.is_ascii_alphanumeric() || b"-_".contains(letter);
    let letters: Vec<u8> = letters.take_while(is_base64).take(LONGEST).collect();
    let bytes =
        BASE64_URL_SAFE_NO_PAD.decode(&letters[..letters.len() / 4 * 4]).unwrap_or_default();
    let text = inflate::decompress_to_vec_zlib_with_limit(&bytes, LONGEST).map_err(|error| {
        let is_too_large = error.status == TINFLStatus::HasMoreOutput || letters.len() == LONGEST;
        if is_too_large { ShareError::TooLarge } else { ShareError::Damaged }
    })?;
    let set = str::from_utf8(&text).ok().and_then(|text| text.parse::<LevelSet>().ok());
    let level = set.as_ref().and_then(|set| set.level(0)).ok_or(ShareError::Damaged)?;
    if level.has_targets() { Ok(level.clone()) } else { Err(ShareError::Empty) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_level_that_is_too_large_or_empty_is_called_so() {
        let bytes = deflate::compress_to_vec_zlib(&[b'.'; 2 * LONGEST], 9);
        let large = format!("{MARKER}{VERSION}{}AAAA", BASE64_URL_SAFE_NO_PAD.encode(bytes));
        assert_eq!(read(&large), Some(Err(ShareError::TooLarge)));
        assert_eq!(read(&write(&Level::new("", ""))), Some(Err(ShareError::Empty)));
    }
}
