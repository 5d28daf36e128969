//! The formats and the tables of the kinds of Pong.

use crate::games::pong::{Format, Level, Mode};
use crate::language::tr;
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
        let suffix = opponent.map_or(String::new(), |level| format!("-{level}"));
        let (name, title, unit) = match (self, self.format()) {
            (Self::Ladder, _) => (
                "pong-ladder".into(),
                tr!("the ladder").into(),
                tr!("column of rivals" => "Beaten"),
            ),
            (Self::Party, _) => ("pong-party".into(), tr!("parties").into(), tr!("Wins")),
            (Self::Rally, _) => ("pong-rally".into(), tr!("the rally").into(), tr!("Returns")),
            (_, Format::FirstTo(points)) => (
                format!("pong-to-{points}{suffix}"),
                match opponent {
                    Some(level) => {
                        tr!("matches to {points} against the {level} computer", points, level)
                    }
                    None => tr!("matches to {points} between two people", points),
                },
                tr!("Wins"),
            ),
            _ => (
                format!("pong{suffix}"),
                match opponent {
                    Some(level) => tr!("open matches against the {level} computer", level),
                    None => tr!("open matches between two people").into(),
                },
                tr!("Points"),
            ),
        };
        Table { name: TableName::new(name), title, unit }
    }
}
