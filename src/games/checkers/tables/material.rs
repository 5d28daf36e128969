//! Which table a position belongs to, and its place there.

use std::fmt;
use std::sync::Arc;

use super::MOST_TABLE_PIECES;
use crate::games::checkers::grid::{Bits, Cell, Grid, cells};
use crate::games::checkers::position::Army;
use crate::games::checkers::{Colour, Position, Rules};

/// A side with more pieces than this needs no table to win.
const LARGEST_ARMY: u32 = 4;

/// `CHOOSE[k][n]` is the number of ways to choose k of n squares: Pascal's triangle.
pub(super) const CHOOSE: [[usize; 51]; 5] = {
    let mut ways = [[1; 51], [0; 51], [0; 51], [0; 51], [0; 51]];
    let mut k = 1;
    while k < ways.len() {
        let mut n = 1;
        while n < ways[k].len() {
            ways[k][n] = ways[k][n - 1] + ways[k - 1][n - 1];
            n += 1;
        }
        k += 1;
    }
    ways
};

impl Rules {
    /// The most pieces that their tables have. On the large board, six would not fit in memory.
    pub fn most_table_pieces(self) -> u32 {
        if self.size() > 8 { MOST_TABLE_PIECES - 1 } else { MOST_TABLE_PIECES }
    }
}

/// The armies that tables are made for.
fn armies(rules: Rules) -> impl Iterator<Item = Army> {
    let with_pieces = |pieces| (0..=pieces).map(move |kings| Army { pieces, kings });
    // A table has no place for how long a king has been running, which matters beside a man.
    let may_run = move |army: &Army| {
        rules.book().longest_king_run.is_some() && army.pieces > 1 && army.men() > 0
    };
    (1..=LARGEST_ARMY).flat_map(with_pieces).filter(move |army| !may_run(army))
}

/// Some pieces of one kind, and the run of squares on which they can stand.
#[derive(Clone, Copy)]
pub(super) struct PieceGroup {
    grid: &'static Grid,
    count: usize,
    /// How many squares come before the first, and how many there are.
    skipped: usize,
    squares: usize,
}

impl PieceGroup {
    /// In how many ways they can be placed.
    pub fn ways(self) -> usize {
        CHOOSE[self.count][self.squares]
    }

    /// The number of this placement, by the combinatorial number system.
    #[inline(always)]
    pub fn rank(self, placement: Bits) -> usize {
        let place = |cell: Cell| self.grid.order(cell) - self.skipped;
        cells(placement).zip(&CHOOSE[1..]).map(|(cell, ways)| ways[place(cell)]).sum()
    }

    /// Every placement, in the order of `rank`.
    pub fn placements(self) -> Vec<Bits> {
        let allowed: Vec<Bits> =
            cells(self.grid.all).skip(self.skipped).take(self.squares).map(Cell::bit).collect();
        let mut placements = vec![0];
        for _ in 0..self.count {
            // The new piece stands on a higher square than the others.
            let with = |bit: Bits| {
                placements.iter().filter(move |&&low| low < bit).map(move |low| low | bit)
            };
            placements = allowed.iter().copied().flat_map(with).collect();
        }
        placements
    }
}

/// How many men and kings each side has. Black is the stronger side; the other positions are the
/// same ones with the board turned round. It shows as `2k1m-1k0m`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Material {
    pub(super) rules: Rules,
    black: Army,
    white: Army,
}

impl Material {
    /// All that these rules can have tables of.
    pub fn all(rules: Rules) -> Vec<Self> {
        Self::up_to(rules, MOST_TABLE_PIECES)
    }

    /// Those with up to `pieces`, each after all that a capture or a crowning can turn it into.
    pub fn up_to(rules: Rules, pieces: u32) -> Vec<Self> {
        let mut all: Vec<Self> = armies(rules)
            .flat_map(|black| armies(rules).map(move |white| Self { rules, black, white }))
            .filter(|material| material.black >= material.white)
            .filter(|material| material.pieces() <= pieces.min(rules.most_table_pieces()))
            .collect();
        all.sort_by_key(|all| (all.pieces(), all.black.men() + all.white.men()));
        all
    }

    /// The material of `position`, and the position as its table has it.
    #[inline(always)]
    pub(super) fn of(position: &Position) -> (Self, Position) {
        let rules = position.rules;
        let own = position.army(position.turn);
        let rival = position.army(position.turn.other());
        let (material, turn) = if own >= rival {
            (Self { rules, black: own, white: rival }, Colour::Black)
        } else {
            (Self { rules, black: rival, white: own }, Colour::White)
        };
        (material, if position.turn == turn { *position } else { position.turned_round() })
    }

    pub fn pieces(self) -> u32 {
        self.black.pieces + self.white.pieces
    }

    pub fn rules(self) -> Rules {
        self.rules
    }

    /// Whether it is kings alone against a lone king.
    pub(super) fn is_hunt(self) -> bool {
        self.black.men() == 0 && self.white == Army { pieces: 1, kings: 1 }
    }

    /// A small number that no other material of up to six pieces has, under its rules.
    pub(super) fn slot(self) -> usize {
        let digits = [self.black.pieces, self.black.kings, self.white.pieces, self.white.kings];
        digits.into_iter().fold(0, |slot, digit| slot * (MOST_TABLE_PIECES + 1) + digit) as usize
    }

    /// Black's men and White's. No man stands on its far row.
    #[inline(always)]
    pub(super) fn men(self) -> [PieceGroup; 2] {
        let grid = self.rules.book().grid;
        let row = usize::from(grid.size / 2);
        let squares = usize::from(grid.count()) - row;
        [
            PieceGroup { grid, count: self.black.men() as usize, skipped: 0, squares },
            PieceGroup { grid, count: self.white.men() as usize, skipped: row, squares },
        ]
    }

    #[inline(always)]
    pub(super) fn kings(self) -> [PieceGroup; 2] {
        let grid = self.rules.book().grid;
        let squares = usize::from(grid.count());
        let group =
            |army: Army| PieceGroup { grid, count: army.kings as usize, skipped: 0, squares };
        [group(self.black), group(self.white)]
    }

    /// How many indexes there are for one side to move. Some would put two pieces on one square.
    pub fn size(self) -> usize {
        self.men().into_iter().chain(self.kings()).map(PieceGroup::ways).product()
    }

    /// With equal armies, Black to move tells all.
    pub(super) fn stored_turns(self) -> &'static [Colour] {
        if self.black == self.white { &[Colour::Black] } else { &Colour::BOTH }
    }

    pub(super) fn stored_size(self) -> usize {
        self.stored_turns().len() * self.size()
    }

    /// The position of each stored index, in their order; none where two pieces would share a square.
    pub(super) fn positions(self) -> impl Iterator<Item = Option<Position>> {
        let [black_men, white_men] = self.men().map(PieceGroup::placements);
        let [black_kings, white_kings] = self.kings().map(PieceGroup::placements);
        let men: Arc<[_]> = pairs(&black_men, &white_men).collect();
        let kings: Arc<[_]> = pairs(&black_kings, &white_kings).collect();
        let turns = self.stored_turns().iter().copied();
        let men = turns.flat_map(move |turn| each(men.clone()).map(move |men| (men, turn)));
        men.flat_map(move |(men, turn)| {
            each(kings.clone()).map(move |kings| self.set_up(men, kings, turn))
        })
    }

    /// Its digits are the side to move, and the placements of the men and then of the kings.
    #[inline(always)]
    pub(super) fn index(self, position: &Position) -> usize {
        let mut index = position.turn as usize;
        for (groups, of_this_rank) in
            [(self.men(), !position.kings), (self.kings(), position.kings)]
        {
            for (group, colour) in groups.into_iter().zip(Colour::BOTH) {
                index = index * group.ways() + group.rank(position.pieces(colour) & of_this_rank);
            }
        }
        index
    }

    /// The position with these men and kings, each Black's and then White's; none if two share a square.
    #[inline(always)]
    pub(super) fn set_up(self, men: [Bits; 2], kings: [Bits; 2], turn: Colour) -> Option<Position> {
        let all_kings = kings[0] | kings[1];
        let shared = (men[0] & men[1]) | (kings[0] & kings[1]) | ((men[0] | men[1]) & all_kings);
        let pieces = |colour: Colour| men[colour as usize] | kings[colour as usize];
        (shared == 0).then(|| Position {
            own: pieces(turn),
            rival: pieces(turn.other()),
            kings: all_kings,
            turn,
            ..Position::empty_board(self.rules)
        })
    }
}

impl fmt::Display for Material {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { black, white, .. } = self;
        write!(f, "{}k{}m-{}k{}m", black.kings, black.men(), white.kings, white.men())
    }
}

fn each(placements: Arc<[[Bits; 2]]>) -> impl Iterator<Item = [Bits; 2]> {
    (0..placements.len()).map(move |index| placements[index])
}

pub(super) fn pairs(black: &[Bits], white: &[Bits]) -> impl Iterator<Item = [Bits; 2]> {
    black.iter().flat_map(move |&black| white.iter().map(move |&white| [black, white]))
}
