//! A board on which pieces are placed freely, and the check that makes it a position.

use super::grid::cells;
use super::{Colour, Piece, Position, Rank, Rules, Square};

/// Why no game can be played from a board.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum SetupError {
    NoPieces(Colour),
    TooMany(Colour, u32, u32),
    Uncrowned(Colour, Square),
    NoMove(Colour),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Setup(Position);

impl Setup {
    pub fn empty(rules: Rules) -> Self {
        Self(Position::empty_board(rules))
    }

    pub fn new(position: Position) -> Self {
        Self(position.diagram())
    }

    /// These pieces under other rules, or the usual start if their board has another size.
    pub fn with_rules(self, rules: Rules) -> Self {
        if rules.size() == self.0.rules.size() {
            Self(Position { rules, ..self.0 })
        } else {
            Self(Position::start(rules))
        }
    }

    /// The pieces as they stand, to be shown but not played.
    pub fn board(&self) -> &Position {
        &self.0
    }

    pub fn set_turn(&mut self, turn: Colour) {
        if turn != self.0.turn {
            self.0 = self.0.passed();
        }
    }

    /// Puts `piece` on `square`, or empties it.
    pub fn place(&mut self, square: Square, piece: Option<Piece>) {
        let Position { own, rival, kings, turn, .. } = &mut self.0;
        let set = |bits: &mut u64, is_on: bool| {
            *bits = if is_on { *bits | square.bit() } else { *bits & !square.bit() };
        };
        set(own, piece.is_some_and(|piece| piece.colour == *turn));
        set(rival, piece.is_some_and(|piece| piece.colour != *turn));
        set(kings, piece.is_some_and(|piece| piece.rank == Rank::King));
    }

    /// Whether each side has as many pieces as a game can leave it.
    pub fn army(&self) -> Result<(), SetupError> {
        let most = self.0.rules.army();
        for colour in Colour::BOTH {
            match self.0.count(colour) {
                0 => return Err(SetupError::NoPieces(colour)),
                count if count > most => return Err(SetupError::TooMany(colour, count, most)),
                _ => {}
            }
        }
        Ok(())
    }

    pub fn position(&self) -> Result<Position, SetupError> {
        let position = self.0;
        for colour in Colour::BOTH {
            let uncrowned = position.pieces(colour) & !position.kings & position.far_row(colour);
            if let Some(cell) = cells(uncrowned).next() {
                return Err(SetupError::Uncrowned(colour, position.square(cell)));
            }
        }
        self.army()?;
        if position.count_moves() == 0 {
            Err(SetupError::NoMove(position.turn))
        } else {
            Ok(position)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_impossible_board_is_explained() {
        let with = |fen: &str, number, colour| {
            let mut setup = Setup::new(fen.parse().unwrap());
            setup.place(
                Square::new(Rules::English, number).unwrap(),
                Some(Piece { colour, rank: Rank::Man }),
            );
            setup.position().map_or_else(|error| error.to_string(), |it| it.to_string())
        };
        assert_eq!(with("W:WK30:BK1", 1, Colour::Black), "W:WK30:B1");
        assert_eq!(with("B:W30:B1", 30, Colour::White), "B:W30:B1");
        assert_eq!(with("B:W20:B1", 20, Colour::Black), "White has no piece.");
        assert!(with("B:W21-32:B1-12", 13, Colour::Black).starts_with("Black has 13 pieces"));
        assert!(with("B:W20:B1", 2, Colour::White).starts_with("The White man on square 2"));
        assert!(with("B:W20:B28", 32, Colour::White).starts_with("Black is to move but has no"));
    }
}
