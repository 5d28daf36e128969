use std::fmt;

/// A set of squares. Square 1 is bit 0, and a bit is skipped after every eight squares, so that
/// each diagonal step is a shift by 4 or 5 and a step off the side lands on no square.
pub(super) type Bits = u64;

pub(super) const BOARD: Bits = ((1 << 35) - 1) & !(1 << 8 | 1 << 17 | 1 << 26);

/// `CHOOSE[k][n]` is the number of ways to choose k of n squares: Pascal's triangle.
pub(super) const CHOOSE: [[usize; 33]; 5] = {
    let mut ways = [[1; 33], [0; 33], [0; 33], [0; 33], [0; 33]];
    let mut k = 1;
    while k < ways.len() {
        let mut n = 1;
        while n <= 32 {
            ways[k][n] = ways[k][n - 1] + ways[k - 1][n - 1];
            n += 1;
        }
        k += 1;
    }
    ways
};

/// One of the 32 dark squares, numbered from Black's back row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(pub(super) u8);

impl Square {
    /// The square with this number, from 1 to 32.
    pub fn new(number: u8) -> Option<Self> {
        (1..=32).contains(&number).then(|| Self(number - 1 + (number - 1) / 8))
    }

    /// Its number, from 1 to 32.
    pub fn number(self) -> u8 {
        self.0 - self.0 / 9 + 1
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        squares(BOARD)
    }

    /// Column and row from 0, as in a book: Black at the top, square 1 in column 1.
    pub(crate) fn place(self) -> (u8, u8) {
        let row = (self.number() - 1) / 4;
        let index = (self.number() - 1) % 4;
        (index * 2 + (row + 1) % 2, row)
    }

    /// From 0 in a side's own back row to 31 in its far row.
    pub(super) fn seen_by(self, colour: super::Colour) -> usize {
        usize::from(self.number() - 1) ^ (31 * colour as usize)
    }

    pub(super) fn bit(self) -> Bits {
        1 << self.0
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// A set of squares without the gaps: square 1 is bit 0, and square 32 is bit 31.
#[inline(always)]
pub(super) fn packed(bits: Bits) -> u32 {
    let eight = |group: u32| (bits >> group) as u32 & 0xFF << (8 * group);
    eight(0) | eight(1) | eight(2) | eight(3)
}

/// What lies one diagonal step away. It has bits that are no squares, too.
#[inline(always)]
pub(super) fn neighbours(bits: Bits) -> Bits {
    bits << 4 | bits << 5 | bits >> 4 | bits >> 5
}

/// The squares of a set, lowest first.
#[inline(always)]
pub(super) fn squares(mut bits: Bits) -> impl Iterator<Item = Square> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| Square(bits.trailing_zeros() as u8));
        bits &= bits.wrapping_sub(1);
        lowest
    })
}
