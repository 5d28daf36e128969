//! Every kind of brick, in one table.

use crate::physics::steps;

/// How long a regrowing brick must be left alone to regain one hit.
pub const HEALING: u32 = steps(4.0);
const MOST_REGROWN: u8 = 3;

/// How a brick behaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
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

struct BrickRule {
    /// The character in a level file.
    symbol: char,
    kind: Kind,
    /// How many hits a new brick takes.
    hits: u8,
    points: u32,
}

const fn rule(symbol: char, kind: Kind, hits: u8, points: u32) -> BrickRule {
    BrickRule { symbol, kind, hits, points }
}

const BRICKS: [BrickRule; 26] = [
    rule('d', Kind::Plain(0), 1, 100),
    rule('e', Kind::Plain(1), 1, 100),
    rule('f', Kind::Plain(2), 1, 100),
    rule('g', Kind::Plain(3), 1, 100),
    rule('h', Kind::Plain(4), 1, 100),
    rule('i', Kind::Plain(5), 1, 100),
    rule('j', Kind::Plain(6), 1, 100),
    rule('k', Kind::Plain(7), 1, 100),
    rule('F', Kind::Plain(8), 1, 100),
    rule('G', Kind::Plain(9), 1, 100),
    rule('H', Kind::Plain(10), 1, 100),
    rule('I', Kind::Plain(11), 1, 100),
    rule('J', Kind::Plain(12), 1, 100),
    rule('K', Kind::Plain(13), 1, 100),
    rule('a', Kind::Strong, 1, 100),
    rule('b', Kind::Strong, 2, 200),
    rule('c', Kind::Strong, 3, 300),
    rule('v', Kind::Hidden, 4, 400),
    rule('x', Kind::Regrowing, 1, 200),
    rule('y', Kind::Regrowing, 2, 400),
    rule('z', Kind::Regrowing, 3, 600),
    rule('*', Kind::Bomb, 1, 200),
    rule('!', Kind::Seed, 1, 200),
    rule('#', Kind::Steel, 1, 1000),
    rule('@', Kind::Chaos, 1, 1000),
    rule('E', Kind::Stone, 1, 0),
];

/// A brick in the wall, and the state that it is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Brick {
    /// An index into `BRICKS`.
    row: u8,
    pub hits_left: u8,
    /// Steps since a regrowing brick was hit or last regrew.
    pub rest: u16,
}

impl Brick {
    pub fn from_symbol(symbol: char) -> Option<Self> {
        let row = BRICKS.iter().position(|rule| rule.symbol == symbol)?;
        Some(Self { row: row as u8, hits_left: BRICKS[row].hits, rest: 0 })
    }

    /// Every kind, new.
    pub fn all() -> impl Iterator<Item = Self> {
        BRICKS.iter().filter_map(|rule| Self::from_symbol(rule.symbol))
    }

    /// What a seed grows: one of `F` to `K`.
    pub(super) fn grown(colour: u8) -> Self {
        Self { row: 8 + colour % 6, hits_left: 1, rest: 0 }
    }

    fn rule(self) -> &'static BrickRule {
        &BRICKS[usize::from(self.row)]
    }

    pub fn symbol(self) -> char {
        self.rule().symbol
    }

    pub fn kind(self) -> Kind {
        self.rule().kind
    }

    pub fn points(self) -> u32 {
        self.rule().points
    }

    /// The most hits that it can have left.
    pub fn most_hits(self) -> u8 {
        if self.kind() == Kind::Regrowing { MOST_REGROWN } else { self.rule().hits }
    }

    /// Whether it must go for the level to be cleared. The others resist all but energy.
    pub fn is_target(self) -> bool {
        !matches!(self.kind(), Kind::Steel | Kind::Chaos | Kind::Stone)
    }

    pub(super) fn is_healing(self) -> bool {
        self.kind() == Kind::Regrowing && self.hits_left < MOST_REGROWN
    }
}
