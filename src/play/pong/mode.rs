//! The formats and the tables of the kinds of Pong.

use crate::games::pong::{Format, Level, Mode};
use crate::play::Table;
use crate::scores::TableName;

impl Mode {
    pub fn is_solo(self) -> bool {
        matches!(self, Self::Ladder | Self::Rally)
    }

    /// The format of a match for two.
    pub(super) fn format(self) -> Format {
        match self {
            Self::To5 => Format::FirstTo(5),
            Self::To11 => Format::FirstTo(11),
            Self::To21 => Format::FirstTo(21),
            Self::Open | Self::Party | Self::Ladder | Self::Rally => Format::Open,
        }
    }

    pub fn table(self, opponent: Option<Level>) -> Table {
        let (suffix, against) = match opponent {
            Some(level) => (format!("-{level}"), format!("against the {level} computer")),
            None => (String::new(), "between two people".into()),
        };
        let (name, title, unit) = match (self, self.format()) {
            (Self::Ladder, _) => ("pong-ladder".into(), "the ladder".into(), "Beaten"),
            (Self::Party, _) => ("pong-party".into(), "parties".into(), "Wins"),
            (Self::Rally, _) => ("pong-rally".into(), "the rally".into(), "Returns"),
            (_, Format::FirstTo(points)) => (
                format!("pong-to-{points}{suffix}"),
                format!("matches to {points} {against}"),
                "Wins",
            ),
            _ => (format!("pong{suffix}"), format!("open matches {against}"), "Points"),
        };
        Table { name: TableName::new(name), title, unit }
    }
}
