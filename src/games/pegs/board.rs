//! Boards are data: a picture, and the directions in which pegs jump on it.

use std::fmt;
use std::sync::LazyLock;

use super::Refusal;

/// A set of holes; hole 1 is bit 0.
pub(crate) type Pegs = u64;
/// A character's column and line in a picture.
type Place = (i8, i8);

struct Layout {
    name: &'static str,
    picture: &'static [&'static str],
    /// From a hole to its neighbours; the opposite steps are implied.
    steps: &'static [Place],
    /// The height of a line, where neighbours in a row are 1 apart.
    line_height: f32,
}

#[rustfmt::skip]
const LAYOUTS: [Layout; 2] = [
    Layout {
        name: "triangle",
        picture: &[
            "    o",
            "   o o",
            "  o o o",
            " o o o o",
            "o o o o o",
        ],
        steps: &[(2, 0), (1, 1), (-1, 1)],
        line_height: 0.866,
    },
    Layout {
        name: "english",
        picture: &[
            "    o o o",
            "    o o o",
            "o o o o o o o",
            "o o o o o o o",
            "o o o o o o o",
            "    o o o",
            "    o o o",
        ],
        steps: &[(2, 0), (0, 1)],
        line_height: 1.0,
    },
];

static BOARDS: LazyLock<[Board; LAYOUTS.len()]> = LazyLock::new(|| LAYOUTS.map(Board::build));

/// A hole. They are numbered from 1, row by row from the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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
#[derive(Debug, PartialEq)]
pub struct Board {
    name: &'static str,
    places: Vec<Place>,
    line_height: f32,
    pub(super) jumps: Vec<Jump>,
}

impl Board {
    /// The triangle of 15 holes.
    pub fn triangle() -> &'static Self {
        &BOARDS[0]
    }

    /// The board called `triangle` or `english`.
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
        let hole_at = |place| {
            let index = places.iter().position(|&other| other == place)?;
            Some(Hole(index as u8))
        };
        let mut jumps = Vec::new();
        for &(x, y) in &places {
            for &(right, down) in layout.steps {
                for sign in [1, -1] {
                    let line = [0, sign, 2 * sign].map(|n| hole_at((x + n * right, y + n * down)));
                    if let [Some(from), Some(over), Some(to)] = line {
                        jumps.push(Jump { from, over, to });
                    }
                }
            }
        }
        Self { name: layout.name, places, line_height: layout.line_height, jumps }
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
        ((f32::from(x) - mean_x) / 2.0, (f32::from(y) - mean_y) * self.line_height)
    }

    pub(super) fn full(&self) -> Pegs {
        (1 << self.places.len()) - 1
    }
}
