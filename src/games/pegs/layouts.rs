//! The classic boards, as pictures.

/// A character's column and line in a picture. Neighbours in a row are two columns apart.
pub(super) type Place = (i16, i16);

/// How the holes lie beside each other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Grid {
    Square,
    Triangular,
}

impl Grid {
    /// From a hole to its neighbours; the opposite steps are implied.
    pub fn steps(self) -> &'static [Place] {
        match self {
            Self::Square => &[(2, 0), (0, 1)],
            Self::Triangular => &[(2, 0), (1, 1), (-1, 1)],
        }
    }

    /// The height of a line, where neighbours in a row are 1 apart.
    pub fn line_height(self) -> f32 {
        match self {
            Self::Square => 1.0,
            Self::Triangular => 0.866,
        }
    }
}

/// Which first removals can be played down to one peg.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Starts {
    All,
    /// The hole with this number can, and perhaps others.
    Suggested(u8),
    Unknown,
}

pub(super) struct Layout {
    pub name: &'static str,
    pub title: &'static str,
    pub grid: Grid,
    pub starts: Starts,
    pub picture: &'static [&'static str],
}

#[rustfmt::skip]
pub(super) const LAYOUTS: [Layout; 7] = [
    Layout {
        name: "triangle",
        title: "Triangle",
        grid: Grid::Triangular,
        starts: Starts::All,
        picture: &[
            "    o",
            "   o o",
            "  o o o",
            " o o o o",
            "o o o o o",
        ],
    },
    Layout {
        name: "english",
        title: "English",
        grid: Grid::Square,
        starts: Starts::All,
        picture: &[
            "    o o o",
            "    o o o",
            "o o o o o o o",
            "o o o o o o o",
            "o o o o o o o",
            "    o o o",
            "    o o o",
        ],
    },
    Layout {
        name: "triangle21",
        title: "Large triangle",
        grid: Grid::Triangular,
        starts: Starts::All,
        picture: &[
            "     o",
            "    o o",
            "   o o o",
            "  o o o o",
            " o o o o o",
            "o o o o o o",
        ],
    },
    Layout {
        name: "french",
        title: "French",
        grid: Grid::Square,
        starts: Starts::Suggested(12),
        picture: &[
            "    o o o",
            "  o o o o o",
            "o o o o o o o",
            "o o o o o o o",
            "o o o o o o o",
            "  o o o o o",
            "    o o o",
        ],
    },
    Layout {
        name: "asymmetric",
        title: "Asymmetric",
        grid: Grid::Square,
        starts: Starts::Suggested(21),
        picture: &[
            "    o o o",
            "    o o o",
            "    o o o",
            "o o o o o o o o",
            "o o o o o o o o",
            "o o o o o o o o",
            "    o o o",
            "    o o o",
        ],
    },
    Layout {
        name: "diamond",
        title: "Diamond",
        grid: Grid::Square,
        starts: Starts::Suggested(7),
        picture: &[
            "        o",
            "      o o o",
            "    o o o o o",
            "  o o o o o o o",
            "o o o o o o o o o",
            "  o o o o o o o",
            "    o o o o o",
            "      o o o",
            "        o",
        ],
    },
    Layout {
        name: "wiegleb",
        title: "Wiegleb",
        grid: Grid::Square,
        starts: Starts::Suggested(23),
        picture: &[
            "      o o o",
            "      o o o",
            "      o o o",
            "o o o o o o o o o",
            "o o o o o o o o o",
            "o o o o o o o o o",
            "      o o o",
            "      o o o",
            "      o o o",
        ],
    },
];
