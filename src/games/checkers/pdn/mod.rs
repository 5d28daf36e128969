//! Portable Draughts Notation: read as files really are, and written as PDN 3.0.

mod read;
mod replay;
#[cfg(test)]
mod tests;
mod tokens;
mod write;

use std::fmt;

pub use read::{PdnError, games};
pub use replay::one_move;

use super::{Captures, Colour, Game, Move, Position};

/// The tag of a game played with optional captures, and its value.
const HOUSE_RULE: (&str, &str) = ("Captures", "optional");
/// No capture on this board lands more than nine times.
const LONGEST_ROUTE: usize = 10;

/// A move as it was written. It may be short, wrongly punctuated, or illegal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Written {
    numbers: [u8; LONGEST_ROUTE],
    length: usize,
    is_capture: bool,
}

impl Written {
    fn numbers(&self) -> &[u8] {
        &self.numbers[..self.length]
    }

    fn from_numbers(route: impl Iterator<Item = u8>, is_capture: bool) -> Self {
        let mut written = Self { numbers: [0; LONGEST_ROUTE], length: 0, is_capture };
        for (slot, number) in written.numbers.iter_mut().zip(route) {
            (*slot, written.length) = (number, written.length + 1);
        }
        written
    }

    /// The standard form: the two ends, unless another legal move has the same.
    pub fn standard(mv: Move, position: &Position) -> Self {
        let has_twin =
            |other: &Move| *other != mv && (other.from(), other.to()) == (mv.from(), mv.to());
        if mv.is_capture() && position.moves(Captures::Forced).iter().any(has_twin) {
            Self::from_numbers(mv.route().map(|square| square.number()), true)
        } else {
            Self::from_numbers([mv.from().number(), mv.to().number()].into_iter(), mv.is_capture())
        }
    }
}

impl fmt::Display for Written {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let joint = if self.is_capture || self.length > 2 { 'x' } else { '-' };
        write!(f, "{}", self.numbers[0])?;
        self.numbers()[1..].iter().try_for_each(|number| write!(f, "{joint}{number}"))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    Move(Written),
    /// Such as `!?`, right after a move.
    Strength(String),
    /// A numeric annotation, such as `$7`.
    Glyph(u16),
    Comment(String),
    /// Another line in place of the move before it.
    Variation(Vec<Item>),
}

/// One game in a file, with nothing left out.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Record {
    tags: Vec<(String, String)>,
    items: Vec<Item>,
    /// What made the text unreadable after this many moves.
    flaw: Option<(usize, &'static str)>,
}

impl Record {
    /// A record without moves.
    pub fn new(start: Position, rule: Captures) -> Self {
        let mut record = Self::default();
        if start != Position::START {
            record.set_tag("FEN", &start.to_string());
        }
        if rule == Captures::Optional {
            record.set_tag(HOUSE_RULE.0, HOUSE_RULE.1);
        }
        record
    }

    /// The first value of a tag that is not blank.
    pub fn tag(&self, name: &str) -> Option<&str> {
        let values = self.tags.iter().filter(|(tag, _)| tag.eq_ignore_ascii_case(name));
        values.map(|(_, value)| value.trim()).find(|value| !matches!(*value, "" | "?"))
    }

    pub fn set_tag(&mut self, name: &str, value: &str) {
        match self.tags.iter_mut().find(|(tag, _)| tag.eq_ignore_ascii_case(name)) {
            Some((_, old)) => *old = value.into(),
            None => self.tags.push((name.into(), value.into())),
        }
    }

    /// Keeps only the tags, so that moves which are later undone do not linger as a variation.
    pub fn forget_moves(&mut self) {
        self.items.clear();
    }

    /// All that stands between move `ply` and the next, as text; with 0, before the first.
    pub fn notes(&self, ply: usize) -> String {
        let notes =
            self.items.split(|item| matches!(item, Item::Move(_))).nth(ply).unwrap_or_default();
        notes.iter().map(write::plain).collect::<Vec<_>>().join("\n")
    }

    /// This record with the moves of `game`. Where they differ, the old moves become a variation.
    pub fn continued(&self, game: &Game) -> Self {
        let old = self.replay().moves;
        let shared = old.iter().zip(game.line()).take_while(|(old, new)| *old == new).count();
        let new = game
            .plies()
            .windows(2)
            .skip(shared)
            .filter_map(|pair| Some(Written::standard(pair[1].mv?, &pair[0].position)));
        let mut new = new.map(Item::Move).peekable();
        let (mut record, differs) = (self.clone(), new.peek().is_some());
        if differs {
            let moves =
                self.items.iter().enumerate().filter(|(_, item)| matches!(item, Item::Move(_)));
            let fork = moves.map(|(index, _)| index).nth(shared);
            let old_line = fork.map(|fork| Item::Variation(record.items.split_off(fork)));
            record.items.extend(new.next().into_iter().chain(old_line).chain(new));
            record.flaw = None;
        }
        if differs || self.tag("Result").is_none_or(|result| result == "*") {
            // In English checkers the first number belongs to Black, who moves first.
            record.set_tag(
                "Result",
                match game.result().map(|outcome| outcome.winner()) {
                    None => "*",
                    Some(None) => "1/2-1/2",
                    Some(Some(Colour::Black)) => "1-0",
                    Some(Some(Colour::White)) => "0-1",
                },
            );
        }
        record
    }
}
