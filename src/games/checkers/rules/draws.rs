//! The endgames that must be won within a number of moves.

use crate::games::checkers::game::Ply;
use crate::games::checkers::position::Army;
use crate::games::checkers::{Colour, Position};

const LONE_KING: Army = Army { pieces: 1, kings: 1 };

/// In each of them both sides have a king.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Endgame {
    KingAgainstKing,
    TwoKingsAgainstOne,
    TwoPiecesAgainstKing,
    ThreePiecesAgainstKing,
    KingOnLongDiagonal,
    ThreeKingsAgainstOne,
    ThreeKingsOrMoreAgainstOne,
    ThreeKingsOnLongDiagonal,
    FourOrFivePieces,
    SixOrSevenPieces,
}

/// It shows as "5 moves each with one king against one".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EndgameLimit {
    pub endgame: Endgame,
    /// By each side.
    pub moves: u8,
}

impl Endgame {
    pub(super) const fn within(self, moves: u8) -> EndgameLimit {
        EndgameLimit { endgame: self, moves }
    }

    /// Whether `position` is one of this endgame.
    pub(in crate::games::checkers) fn has(self, position: &Position) -> bool {
        let (weaker_side, weaker, stronger) = sides_by_strength(position);
        let pieces = position.piece_count();
        match self {
            _ if weaker.kings == 0 || stronger.kings == 0 => false,
            Self::FourOrFivePieces => (4..=5).contains(&pieces),
            Self::SixOrSevenPieces => (6..=7).contains(&pieces),
            _ if weaker != LONE_KING => false,
            Self::KingAgainstKing => stronger == LONE_KING,
            Self::TwoKingsAgainstOne => stronger == Army { pieces: 2, kings: 2 },
            Self::TwoPiecesAgainstKing => stronger.pieces <= 2,
            Self::ThreePiecesAgainstKing => stronger.pieces <= 3,
            Self::KingOnLongDiagonal => {
                stronger.pieces == 3 && holds_diagonal(position, weaker_side)
            }
            Self::ThreeKingsOrMoreAgainstOne => stronger.kings >= 3,
            Self::ThreeKingsAgainstOne | Self::ThreeKingsOnLongDiagonal => {
                stronger == Army { pieces: 3, kings: 3 }
            }
        }
    }

    /// Whether the count may begin at `position`, which is one of this endgame.
    fn is_counted_from(self, position: &Position) -> bool {
        let (weaker_side, ..) = sides_by_strength(position);
        self != Self::ThreeKingsOnLongDiagonal || holds_diagonal(position, weaker_side.other())
    }

    /// Whether the winner can end the count without ending the game.
    pub(in crate::games::checkers) fn can_be_left(self) -> bool {
        matches!(self, Self::KingOnLongDiagonal | Self::FourOrFivePieces | Self::SixOrSevenPieces)
    }
}

/// The weaker side, its army, and the other's.
fn sides_by_strength(position: &Position) -> (Colour, Army, Army) {
    let [black, white] = Colour::BOTH.map(|colour| position.army(colour));
    if black < white { (Colour::Black, black, white) } else { (Colour::White, white, black) }
}

fn holds_diagonal(position: &Position, colour: Colour) -> bool {
    position.pieces(colour) & position.grid().long_diagonal != 0
}

impl EndgameLimit {
    fn plies(self) -> usize {
        2 * usize::from(self.moves)
    }

    /// The plies from the last of `past` to the draw, if the count is running.
    ///
    /// ```text
    /// go back for as long as the positions are of this endgame
    ///     where it is about the same pieces, a capture or a crowning ends the way back too
    /// the count began at the earliest of those positions that may begin it
    /// ```
    pub(in crate::games::checkers) fn plies_left(self, past: &[Ply]) -> Option<usize> {
        let armies = |position: &Position| Colour::BOTH.map(|colour| position.army(colour));
        let last = past.last()?.position;
        let counts_pieces =
            matches!(self.endgame, Endgame::FourOrFivePieces | Endgame::SixOrSevenPieces);
        let belongs = |position: &Position| {
            self.endgame.has(position) && (!counts_pieces || armies(position) == armies(&last))
        };
        let stretch = past.iter().rev().map(|ply| ply.position).take_while(belongs);
        let beginnings =
            stretch.enumerate().filter(|(_, position)| self.endgame.is_counted_from(position));
        let (counted, _) = beginnings.last()?;
        Some(self.plies().saturating_sub(counted))
    }
}

impl Position {
    /// Whether a game that arrives here is drawn before `plies` more can be played.
    #[inline]
    pub(in crate::games::checkers) fn is_drawn_before(&self, plies: usize) -> bool {
        self.rules.book().endgame_limits.iter().any(|limit| {
            plies > limit.plies()
                && !limit.endgame.can_be_left()
                && limit.endgame.has(self)
                && limit.endgame.is_counted_from(self)
        })
    }
}
