//! The two things that must not be guessed: a room's code, and a seat's secret.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::platform::{self, NoRandomness};

/// Without i, l, o and u, which are misread. Each letter carries five bits.
const LETTERS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";

fn random_letters<const N: usize>() -> Result<String, NoRandomness> {
    let mut bytes = [0; N];
    platform::fill_randomly(&mut bytes)?;
    Ok(bytes.iter().map(|byte| char::from(LETTERS[usize::from(*byte) % LETTERS.len()])).collect())
}

/// Names a room. Whoever knows it may enter.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Code(String);

impl Code {
    const LENGTHS: RangeInclusive<usize> = 12..=64;

    pub fn fresh() -> Result<Self, NoRandomness> {
        random_letters::<16>().map(Self)
    }
}

/// A text that is not 12 to 64 letters and digits.
#[derive(Debug)]
pub struct NoCode;

impl FromStr for Code {
    type Err = NoCode;

    fn from_str(text: &str) -> Result<Self, NoCode> {
        let is_plain = text.bytes().all(|letter| letter.is_ascii_alphanumeric());
        if !is_plain || !Self::LENGTHS.contains(&text.len()) {
            return Err(NoCode);
        }
        Ok(Self(text.to_ascii_lowercase()))
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Proves that a seat is this player's. Only the player and the server ever see it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Secret(pub String);

impl Secret {
    const LENGTH: usize = 26;

    pub fn fresh() -> Result<Self, NoRandomness> {
        random_letters::<{ Self::LENGTH }>().map(Self)
    }

    /// From a link, which may have been cut short or put in capitals.
    pub fn read(text: &str) -> Option<Self> {
        let text = text.to_ascii_lowercase();
        let is_whole =
            text.len() == Self::LENGTH && text.bytes().all(|letter| LETTERS.contains(&letter));
        is_whole.then_some(Self(text))
    }
}
