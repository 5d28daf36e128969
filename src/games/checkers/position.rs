use super::grid::{Bits, Cell, Grid, cells};
use super::moves::CompactMove;
use super::{Rules, Square};

/// A side.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    serde::Serialize,
    serde::Deserialize,
    strum::Display,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
pub enum Colour {
    /// Moves down a diagram.
    Black,
    /// Moves up a diagram.
    White,
}

impl Colour {
    /// Black, then White.
    pub const BOTH: [Self; 2] = [Self::Black, Self::White];

    /// The opponent.
    pub fn other(self) -> Self {
        if self == Self::Black { Self::White } else { Self::Black }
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

/// How many pieces a side has, and how many of them are kings. More pieces are stronger, and then
/// more kings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Army {
    pub pieces: u32,
    pub kings: u32,
}

impl Army {
    pub fn men(self) -> u32 {
        self.pieces - self.kings
    }
}

/// The plain moves that one king has made in a row, under rules that limit them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct KingRun {
    king: Cell,
    moves: u8,
}

impl KingRun {
    const NONE: Self = Self { king: Cell(0), moves: 0 };
}

/// Where the pieces stand, whose turn it is, and by which rules. It is read from and written as FEN.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// The pieces of the side to move.
    pub(super) own: Bits,
    pub(super) rival: Bits,
    pub(super) kings: Bits,
    pub(super) turn: Colour,
    pub(super) rules: Rules,
    /// Black's, and White's.
    pub(super) king_runs: [KingRun; 2],
}

impl Position {
    /// The start of English checkers: twelve men a side, and Black to move.
    pub const START: Self =
        Self { own: 0x1EFF, rival: 0xFF << 27 | 0xF << 22, ..Self::empty_board(Rules::English) };

    /// The usual start by these rules.
    pub fn start(rules: Rules) -> Self {
        let grid = rules.book().grid;
        let black = cells(grid.all).take(rules.army() as usize).map(Cell::bit).sum();
        let men = [black, grid.turned_round(black)];
        let [own, rival] = rules.sides().map(|colour| men[colour as usize]);
        Self { own, rival, ..Self::empty_board(rules) }
    }

    pub(super) const fn empty_board(rules: Rules) -> Self {
        let turn = rules.book().first_mover;
        Self { own: 0, rival: 0, kings: 0, turn, rules, king_runs: [KingRun::NONE; 2] }
    }

    /// Whether it is the usual start by its rules.
    pub fn is_start(&self) -> bool {
        *self == Self::start(self.rules)
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    #[inline(always)]
    pub(super) fn grid(&self) -> &'static Grid {
        self.rules.book().grid
    }

    pub(super) fn square(&self, cell: Cell) -> Square {
        Square { cell, rules: self.rules }
    }

    /// The side to move.
    pub fn turn(&self) -> Colour {
        self.turn
    }

    /// A score of the side to move, as one of the side that begins a game.
    pub(crate) fn for_first_mover(&self, score: i32) -> i32 {
        if self.turn == self.rules.first_mover() { score } else { -score }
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

    #[inline(always)]
    pub(super) fn army(&self, colour: Colour) -> Army {
        let pieces = self.pieces(colour);
        Army { pieces: pieces.count_ones(), kings: (pieces & self.kings).count_ones() }
    }

    #[inline(always)]
    pub(super) fn empty(&self) -> Bits {
        self.grid().all & !(self.own | self.rival)
    }

    /// Where a man of this side is crowned.
    #[inline(always)]
    pub(super) fn far_row(&self, colour: Colour) -> Bits {
        self.grid().far_rows[colour as usize]
    }

    /// The position after one of its own legal moves.
    #[inline(always)]
    pub(crate) fn after(&self, mv: impl Into<CompactMove>) -> Self {
        let mv = mv.into();
        let from = mv.from.bit();
        let to = mv.to.bit();
        let is_man = self.kings & from == 0 && !mv.is_crowned_on_the_way;
        // The squares on which the piece ends as a king: the far row for a man, any for a king.
        let king_squares = if is_man { self.far_row(self.turn) } else { !0 };
        let has_runs = self.rules.book().longest_king_run.is_some();
        Self {
            own: self.rival & !mv.captured,
            rival: (self.own & !from) | to,
            kings: (self.kings & !(from | mv.captured)) | (to & king_squares),
            turn: self.turn.other(),
            rules: self.rules,
            king_runs: if has_runs { self.runs_after(mv) } else { [KingRun::NONE; 2] },
        }
    }

    /// A run ends with any other move of its side, with its king, and with its side's last man.
    fn runs_after(self, mv: CompactMove) -> [KingRun; 2] {
        let mut runs = self.king_runs;
        let own = &mut runs[self.turn as usize];
        if self.is_progress(mv) || self.own & !self.kings == 0 {
            *own = KingRun::NONE;
        } else {
            let earlier = if own.king == mv.from { own.moves } else { 0 };
            *own = KingRun { king: mv.to, moves: earlier + 1 };
        }
        let rivals = &mut runs[self.turn.other() as usize];
        let left = self.rival & !mv.captured;
        if left & rivals.king.bit() == 0 || left & !self.kings == 0 {
            *rivals = KingRun::NONE;
        }
        runs
    }

    /// The king of the side to move that has moved as often in a row as it may, if there is one.
    #[inline(always)]
    pub(super) fn resting_king(&self) -> Bits {
        let run = self.king_runs[self.turn as usize];
        if self.rules.book().longest_king_run == Some(run.moves) { run.king.bit() } else { 0 }
    }

    /// As much of it as a diagram or a FEN shows.
    pub(crate) fn diagram(&self) -> Self {
        Self { king_runs: [KingRun::NONE; 2], ..*self }
    }

    /// These pieces with the other side to move.
    pub(super) fn passed(&self) -> Self {
        Self { own: self.rival, rival: self.own, turn: self.turn.other(), ..*self }
    }

    /// This position from the other side of the board, with the colours swapped.
    #[inline(always)]
    pub(super) fn turned_round(&self) -> Self {
        let grid = self.grid();
        let [black, white] = self.king_runs.map(|run| match run.moves {
            0 => run,
            moves => KingRun { king: Cell(grid.all.ilog2() as u8 - run.king.0), moves },
        });
        Self {
            own: grid.turned_round(self.own),
            rival: grid.turned_round(self.rival),
            kings: grid.turned_round(self.kings),
            turn: self.turn.other(),
            rules: self.rules,
            king_runs: [white, black],
        }
    }

    /// A hash that is the same on every machine.
    pub(super) fn key(&self, salt: u64) -> u64 {
        let mix = |value: u64| {
            let product = u128::from(value) * 0x9E37_79B9_7F4A_7C15;
            (product >> 64) as u64 ^ product as u64
        };
        let [black, white] = self.king_runs;
        let rest = [self.rules as u8, black.king.0, black.moves, white.king.0, white.moves];
        let rest = rest.into_iter().fold(self.turn as u64, |all, byte| all << 8 | u64::from(byte));
        let hash = mix(self.own ^ salt) ^ mix(rest);
        let hash = mix(hash ^ self.rival);
        mix(hash ^ self.kings)
    }

    /// Whether `mv` can never be undone by later moves: a capture, or a move of a man.
    pub(super) fn is_progress(&self, mv: impl Into<CompactMove>) -> bool {
        let mv = mv.into();
        mv.is_capture() || self.kings & mv.from.bit() == 0
    }
}
