use super::Name;

/// Why a name or a score is not valid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ScoreError {
    /// The name has nothing but spaces.
    #[error("name is empty")]
    Empty,
    /// The name has this many characters, which is more than [`Name::LONGEST`].
    #[error("name is too long: it has {0} characters, and the most is {most}", most = Name::LONGEST)]
    TooLong(usize),
    /// The name has two spaces in a row.
    #[error("name has two spaces in a row")]
    TwoSpaces,
    /// The name holds this character.
    #[error("name contains {}, which is not a letter", describe(*.0))]
    NotALetter(char),
    /// A score was written like this.
    #[error("score {0} is not a whole number from 0 to {most}", most = u32::MAX)]
    Value(String),
}

/// Quotes a character, and gives its code point if the character may be invisible.
fn describe(character: char) -> String {
    let code = u32::from(character);
    if character.is_ascii_graphic() {
        format!("“{character}”")
    } else if character.is_control() {
        format!("U+{code:04X}")
    } else {
        format!("“{character}” (U+{code:04X})")
    }
}

/// Why a table could not be changed, loaded or saved.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum HighScoreError {
    /// The table has no row with this name.
    #[error("the table has no row for {0}")]
    MissingRow(Name),
    /// The scores could not be read.
    #[error("cannot load {file}: {cause}")]
    Load {
        /// Where they are kept.
        file: String,
        /// What went wrong.
        cause: String,
    },
    /// The scores could not be written.
    #[error("cannot save {file}: {cause}")]
    Save {
        /// Where they are kept.
        file: String,
        /// What went wrong.
        cause: String,
    },
}
