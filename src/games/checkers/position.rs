use super::square::Bits;
use super::{Move, Square};

/// The far row of Black, and of White.
const CROWNING: [Bits; 2] = [0xF << 31, 0xF];

/// A side. Black moves first, from squares 1 to 12.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
pub enum Colour {
    /// Moves toward higher numbers.
    Black,
    /// Moves toward lower numbers.
    White,
}

impl Colour {
    /// Black, then White.
    pub const BOTH: [Self; 2] = [Self::Black, Self::White];

    /// The opponent.
    pub fn other(self) -> Self {
        if self == Self::Black { Self::White } else { Self::Black }
    }

    pub(super) fn crowning_row(self) -> Bits {
        CROWNING[self as usize]
    }
}

/// Whether a piece has been crowned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rank {
    /// Goes forward only.
    Man,
    /// Goes both ways.
    King,
}

/// What stands on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    /// Whose it is.
    pub colour: Colour,
    /// Man or king.
    pub rank: Rank,
}

/// Where the pieces stand, and whose turn it is. It is read from and written as FEN.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// The pieces of the side to move.
    pub(super) own: Bits,
    pub(super) rival: Bits,
    pub(super) kings: Bits,
    pub(super) turn: Colour,
}

impl Position {
    /// Twelve men a side, and Black to move.
    pub const START: Self =
        Self { own: 0x1EFF, rival: 0xFF << 27 | 0xF << 22, kings: 0, turn: Colour::Black };

    /// The side to move.
    pub fn turn(&self) -> Colour {
        self.turn
    }

    /// What stands on `square`.
    pub fn piece(&self, square: Square) -> Option<Piece> {
        let colour =
            Colour::BOTH.into_iter().find(|&colour| self.pieces(colour) & square.bit() != 0)?;
        let rank = if self.kings & square.bit() == 0 { Rank::Man } else { Rank::King };
        Some(Piece { colour, rank })
    }

    /// How many pieces a side has.
    pub fn count(&self, colour: Colour) -> u32 {
        self.pieces(colour).count_ones()
    }

    /// How many pieces both sides have together.
    pub(crate) fn piece_count(&self) -> u32 {
        (self.own | self.rival).count_ones()
    }

    pub(super) fn pieces(&self, colour: Colour) -> Bits {
        if colour == self.turn { self.own } else { self.rival }
    }

    /// The position after one of its own legal moves.
    #[inline(always)]
    pub(crate) fn after(&self, mv: Move) -> Self {
        let from = mv.from().bit();
        let to = mv.to().bit();
        // The squares on which the piece ends as a king: the far row for a man, any for a king.
        let king_squares = if self.kings & from == 0 { self.turn.crowning_row() } else { !0 };
        Self {
            own: self.rival & !mv.captured,
            rival: (self.own & !from) | to,
            kings: (self.kings & !(from | mv.captured)) | (to & king_squares),
            turn: self.turn.other(),
        }
    }

    /// These pieces with the other side to move.
    pub(super) fn passed(&self) -> Self {
        Self { own: self.rival, rival: self.own, turn: self.turn.other(), ..*self }
    }

    /// This position from the other side of the board, with the colours swapped.
    #[inline(always)]
    pub(super) fn turned_round(&self) -> Self {
        let turn_round = |bits: Bits| bits.reverse_bits() >> 29;
        Self {
            own: turn_round(self.own),
            rival: turn_round(self.rival),
            kings: turn_round(self.kings),
            turn: self.turn.other(),
        }
    }

    /// A hash that is the same on every machine.
    pub(super) fn key(&self, salt: u64) -> u64 {
        let mix = |value: u64| {
            let product = u128::from(value) * 0x9E37_79B9_7F4A_7C15;
            (product >> 64) as u64 ^ product as u64
        };
        let hash = mix(self.own ^ salt ^ ((self.turn as u64) << 40));
        let hash = mix(hash ^ self.rival);
        mix(hash ^ self.kings)
    }

    /// Whether `mv` can never be undone by later moves: a capture, or a move of a man.
    pub(super) fn is_progress(&self, mv: Move) -> bool {
        mv.is_capture() || self.kings & mv.from().bit() == 0
    }
}
