//! The three-move ballots with which tournament games begin.

use std::fmt;
use std::sync::LazyLock;

use super::{Captures, Game, Position, pdn};

/// One line a ballot: its number, its moves, and its name if it has one.
static DECK: LazyLock<Vec<Ballot>> = LazyLock::new(|| {
    include_str!("../../../resources/ballots.tsv").lines().filter_map(Ballot::parse).collect()
});

/// An opening of three plies. It shows as `9-13 22-18 6-9`.
#[derive(Debug, PartialEq)]
pub struct Ballot {
    /// Its number in the American Checker Federation's deck, which has gaps.
    pub number: u8,
    pub name: Option<&'static str>,
    /// A game that stands after the three plies.
    pub game: Game,
}

impl Ballot {
    pub fn deck() -> &'static [Self] {
        &DECK
    }

    pub fn numbered(number: u8) -> Option<&'static Self> {
        DECK.iter().find(|ballot| ballot.number == number)
    }

    /// For the tag Opening: its number, and its name if it has one.
    pub fn title(&self) -> String {
        match self.name {
            Some(name) => format!("Ballot {}, {name}", self.number),
            None => format!("Ballot {}", self.number),
        }
    }

    fn parse(line: &'static str) -> Option<Self> {
        let mut fields = line.split('\t');
        let number = fields.next()?.parse().ok()?;
        let mut game = Game::new(Position::START, Captures::Forced);
        pdn::push_moves(fields.next()?, &mut game).ok()?;
        Some(Self { number, name: fields.next(), game })
    }

    pub fn moves(&self) -> Vec<String> {
        self.game.line().map(|mv| mv.to_string()).collect()
    }
}

impl fmt::Display for Ballot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.moves().join(" "))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn the_deck_has_156_openings_that_lead_to_different_positions() {
        let positions: HashSet<_> = Ballot::deck().iter().map(|b| *b.game.position()).collect();
        assert_eq!(positions.len(), 156);
        assert!(Ballot::deck().iter().all(|ballot| ballot.game.ply() == 3));
    }
}
