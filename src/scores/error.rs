use super::Name;
use crate::language::{as_displayed, tr};

/// Why a name or a score is not valid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ScoreError {
    /// The name has nothing but spaces.
    #[error("{}", tr!("the name is empty"))]
    Empty,
    /// The name has this many characters, which is more than [`Name::LONGEST`].
    #[error("{}", tr!("the name is too long: it has {count} characters, and the most is {most}", count = .0, most = Name::LONGEST))]
    TooLong(usize),
    /// The name has two spaces in a row.
    #[error("{}", tr!("the name has two spaces in a row"))]
    TwoSpaces,
    /// The name holds this character.
    #[error("{}", tr!("the name contains {sign}, which is not a letter", sign = describe(*.0)))]
    NotALetter(char),
    /// A score was written like this.
    #[error("{}", tr!("the score {score} is not a whole number from 0 to {most}", score = .0, most = u32::MAX))]
    Value(String),
}

as_displayed!(ScoreError);

impl ScoreError {
    /// As a sentence about a `field`, such as "left name".
    pub fn sentence(&self, field: &str) -> String {
        match self {
            Self::Empty => tr!("The {field} is empty.", field),
            Self::TooLong(count) => tr!(
                "The {field} is too long: it has {count} characters, and the most is {most}.",
                field,
                count,
                most = Name::LONGEST
            ),
            Self::TwoSpaces => tr!("The {field} has two spaces in a row.", field),
            Self::NotALetter(sign) => tr!(
                "The {field} contains {sign}, which is not a letter.",
                field,
                sign = describe(*sign)
            ),
            Self::Value(_) => format!("{self}."),
        }
    }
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
    #[error("{}", tr!("the table has no row for {name}", name = .0))]
    MissingRow(Name),
    /// The scores could not be read.
    #[error("{}", tr!("cannot load {file}: {cause}", file, cause))]
    Load {
        /// Where they are kept.
        file: String,
        /// What went wrong.
        cause: String,
    },
    /// The scores could not be written.
    #[error("{}", tr!("cannot save {file}: {cause}", file, cause))]
    Save {
        /// Where they are kept.
        file: String,
        /// What went wrong.
        cause: String,
    },
}
