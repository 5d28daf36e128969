//! Holes, and the jumps between them.

use std::fmt;
use std::sync::LazyLock;

use super::Refusal;
use super::layouts::{Grid, LAYOUTS, Layout, Place, Starts};

/// A set of holes; hole 1 is bit 0.
pub type Pegs = u64;

static BOARDS: LazyLock<[Board; LAYOUTS.len()]> = LazyLock::new(|| LAYOUTS.map(Board::build));

/// A hole. They are numbered from 1, row by row from the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hole(u8);

impl Hole {
    /// Its number.
    pub fn number(self) -> u8 {
        self.0 + 1
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    pub(super) fn bit(self) -> Pegs {
        1 << self.0
    }
}

impl fmt::Display for Hole {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// Three holes in a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Jump {
    /// The peg that jumps.
    pub from: Hole,
    /// The peg that is removed.
    pub over: Hole,
    /// Where it lands.
    pub to: Hole,
}

impl Jump {
    /// The holes that it changes.
    pub(super) fn mask(self) -> Pegs {
        self.from.bit() | self.over.bit() | self.to.bit()
    }

    pub(super) fn is_open(self, pegs: Pegs) -> bool {
        pegs & self.mask() == self.from.bit() | self.over.bit()
    }
}

/// The holes, and the jumps between them.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    name: &'static str,
    pub(crate) title: &'static str,
    pub(crate) starts: Starts,
    places: Vec<Place>,
    grid: Grid,
    pub(super) jumps: Vec<Jump>,
}

impl Board {
    /// The title of every board that a player has drawn.
    pub(crate) const DRAWN: &str = "Your own board";

    /// A set of pegs has a bit for each hole.
    pub const MOST_HOLES: usize = Pegs::BITS as usize;

    /// The triangle of 15 holes.
    pub fn triangle() -> &'static Self {
        &BOARDS[0]
    }

    /// The board called `triangle`, `english`, `triangle21`, `french`, `asymmetric`, `diamond` or
    /// `wiegleb`.
    pub fn named(name: &str) -> Option<&'static Self> {
        Self::all().iter().find(|board| board.name == name)
    }

    pub(crate) fn all() -> &'static [Self] {
        &*BOARDS
    }

    fn build(layout: Layout) -> Self {
        let mut places: Vec<Place> = Vec::new();
        for (y, line) in (0..).zip(layout.picture) {
            for (x, mark) in (0..).zip(line.chars()) {
                if mark == 'o' {
                    places.push((x, y));
                }
            }
        }
        let Layout { name, title, starts, grid, .. } = layout;
        Self { name, title, starts, jumps: jumps_between(&places, grid), places, grid }
    }

    /// A board on a square grid. It needs from 1 to [`Board::MOST_HOLES`] places, row by row.
    pub(super) fn drawn(places: Vec<Place>) -> Self {
        let grid = Grid::Square;
        let jumps = jumps_between(&places, grid);
        Self { name: "drawn", title: Self::DRAWN, starts: Starts::Unknown, places, grid, jumps }
    }

    /// A start that can be won, where not every start can.
    pub fn suggested_start(&self) -> Option<Hole> {
        let Starts::Suggested(number) = self.starts else { return None };
        self.hole(number.into()).ok()
    }

    /// What it is called.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The hole with this number.
    ///
    /// # Errors
    /// If the board has none.
    pub fn hole(&self, number: u32) -> Result<Hole, Refusal> {
        self.holes()
            .find(|hole| u32::from(hole.number()) == number)
            .ok_or(Refusal::NoSuchHole(number, self.places.len()))
    }

    /// Every hole, in order.
    pub fn holes(&self) -> impl ExactSizeIterator<Item = Hole> + use<> {
        (0..self.places.len() as u8).map(Hole)
    }

    /// A hole's column and line in the picture. Neighbours in a row are two columns apart.
    pub(crate) fn place(&self, hole: Hole) -> Place {
        self.places[hole.index()]
    }

    /// A hole's x and y from the board's centre of mass, where neighbours are 1 apart.
    pub(crate) fn point(&self, hole: Hole) -> (f32, f32) {
        let count = self.places.len() as f32;
        let mean_x = self.places.iter().map(|&(x, _)| f32::from(x)).sum::<f32>() / count;
        let mean_y = self.places.iter().map(|&(_, y)| f32::from(y)).sum::<f32>() / count;
        let (x, y) = self.place(hole);
        ((f32::from(x) - mean_x) / 2.0, (f32::from(y) - mean_y) * self.grid.line_height())
    }

    pub(super) fn full(&self) -> Pegs {
        self.holes().map(Hole::bit).sum()
    }

    /// The holes that are in the set `pegs`.
    pub(super) fn holes_in(&self, pegs: Pegs) -> impl Iterator<Item = Hole> + use<> {
        self.holes().filter(move |hole| pegs & hole.bit() != 0)
    }
}

fn jumps_between(places: &[Place], grid: Grid) -> Vec<Jump> {
    let hole_at = |place| {
        let index = places.iter().position(|&other| other == place)?;
        Some(Hole(index as u8))
    };
    let mut jumps = Vec::new();
    for &(x, y) in places {
        for &(right, down) in grid.steps() {
            for sign in [1, -1] {
                let line = [0, sign, 2 * sign].map(|n| hole_at((x + n * right, y + n * down)));
                if let [Some(from), Some(over), Some(to)] = line {
                    jumps.push(Jump { from, over, to });
                }
            }
        }
    }
    jumps
}
