//! Every kind of brick, in one table.

use crate::physics::steps;

/// How long a regrowing brick must be left alone to regain one hit.
pub(crate) const HEALING: u32 = steps(4.0);
const MOST_REGROWN: u8 = 3;

/// How a brick behaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// One hit. The number picks its colour.
    Plain(u8),
    Strong,
    /// Invisible until it is hit.
    Hidden,
    Regrowing,
    /// Destroys its neighbours a moment after it breaks.
    Bomb,
    /// Fills the empty cells around it when it breaks.
    Seed,
    /// Only an energy ball breaks it.
    Steel,
    /// Steel that bounces at random.
    Chaos,
    /// Never breaks.
    Stone,
}

/// The character in a level file, the kind, the hits that it takes, and its points.
const BRICKS: [(char, Kind, u8, u32); 26] = [
    ('d', Kind::Plain(0), 1, 100),
    ('e', Kind::Plain(1), 1, 100),
    ('f', Kind::Plain(2), 1, 100),
    ('g', Kind::Plain(3), 1, 100),
    ('h', Kind::Plain(4), 1, 100),
    ('i', Kind::Plain(5), 1, 100),
    ('j', Kind::Plain(6), 1, 100),
    ('k', Kind::Plain(7), 1, 100),
    ('F', Kind::Plain(8), 1, 100),
    ('G', Kind::Plain(9), 1, 100),
    ('H', Kind::Plain(10), 1, 100),
    ('I', Kind::Plain(11), 1, 100),
    ('J', Kind::Plain(12), 1, 100),
    ('K', Kind::Plain(13), 1, 100),
    ('a', Kind::Strong, 1, 100),
    ('b', Kind::Strong, 2, 200),
    ('c', Kind::Strong, 3, 300),
    ('v', Kind::Hidden, 4, 400),
    ('x', Kind::Regrowing, 1, 200),
    ('y', Kind::Regrowing, 2, 400),
    ('z', Kind::Regrowing, 3, 600),
    ('*', Kind::Bomb, 1, 200),
    ('!', Kind::Seed, 1, 200),
    ('#', Kind::Steel, 1, 1000),
    ('@', Kind::Chaos, 1, 1000),
    ('E', Kind::Stone, 1, 0),
];

/// A brick in the wall, and the state that it is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Brick {
    row: u8,
    pub hits_left: u8,
    /// Steps since a regrowing brick was hit or last regrew.
    pub rest: u16,
}

impl Brick {
    pub fn from_symbol(symbol: char) -> Option<Self> {
        let row = BRICKS.iter().position(|brick| brick.0 == symbol)?;
        Some(Self { row: row as u8, hits_left: BRICKS[row].2, rest: 0 })
    }

    /// A plain brick in one of the first eight colours.
    pub(super) fn plain(colour: u8) -> Self {
        Self { row: colour % 8, hits_left: 1, rest: 0 }
    }

    pub fn symbol(self) -> char {
        BRICKS[usize::from(self.row)].0
    }

    pub fn kind(self) -> Kind {
        BRICKS[usize::from(self.row)].1
    }

    pub fn points(self) -> u32 {
        BRICKS[usize::from(self.row)].3
    }

    /// The most hits that it can have left.
    pub fn most_hits(self) -> u8 {
        if self.kind() == Kind::Regrowing { MOST_REGROWN } else { BRICKS[usize::from(self.row)].2 }
    }

    /// Whether it must go for the level to be cleared. The others resist all but energy.
    pub fn is_target(self) -> bool {
        !matches!(self.kind(), Kind::Steel | Kind::Chaos | Kind::Stone)
    }

    pub(super) fn is_healing(self) -> bool {
        self.kind() == Kind::Regrowing && self.hits_left < MOST_REGROWN
    }
}
