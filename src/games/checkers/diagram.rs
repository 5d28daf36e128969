//! A position as a picture for print: a list of plain shapes, and that as SVG.

use std::fmt::Write;

use super::{Colour, Move, Notation, Piece, Position, Rank, Rules, Square};

/// The side of a square, and the margin around the board.
const CELL: f32 = 40.0;
const MARGIN: f32 = 16.0;
pub(crate) const MOST_ARROWS: usize = 32;

const PAPER: Rgb = Rgb(0xffffff);
const INK: Rgb = Rgb(0x1c1c24);
const DARK_SQUARE: Rgb = Rgb(0xc9b79c);
const ARROW: Rgb = Rgb(0x1565d8);

#[derive(Clone, Copy, PartialEq)]
pub struct Rgb(pub u32);

pub type Spot = [f32; 2];

pub enum Shape {
    Square {
        corner: Spot,
        side: f32,
    },
    Disc {
        centre: Spot,
        radius: f32,
    },
    Polygon(Vec<Spot>),
    /// `start` is the left end of its baseline.
    Label {
        start: Spot,
        size: f32,
        text: String,
    },
}

/// The squares that an arrow passes through.
#[derive(Clone, Debug, PartialEq)]
pub struct Arrow(Vec<Square>);

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum ArrowError {
    Unreadable(String, Rules),
    TooMany,
}

impl From<Move> for Arrow {
    fn from(mv: Move) -> Self {
        Self(mv.route().collect())
    }
}

impl Arrow {
    /// Such as `11-15 22x15`. They need not be legal moves.
    pub fn read_all(rules: Rules, text: &str) -> Result<Vec<Self>, ArrowError> {
        let square = |name: &str| {
            Square::all(rules).find(|it| it.to_string() == name || it.number().to_string() == name)
        };
        let arrow = |word: &str| {
            let mut squares: Vec<Square> = word
                .to_lowercase()
                .split(['-', '–', 'x', ':'])
                .map(square)
                .collect::<Option<_>>()?;
            squares.dedup();
            (2..=MOST_ARROWS).contains(&squares.len()).then_some(Self(squares))
        };
        let words = text.split([' ', ',', '\n', '\t']).filter(|word| !word.is_empty());
        if words.clone().nth(MOST_ARROWS).is_some() {
            return Err(ArrowError::TooMany);
        }
        words
            .map(|word| arrow(word).ok_or_else(|| ArrowError::Unreadable(word.into(), rules)))
            .collect()
    }

    pub fn squares(&self) -> &[Square] {
        &self.0
    }
}

#[derive(Clone, PartialEq)]
pub struct Diagram {
    pub position: Position,
    /// Whose side is at the bottom.
    pub near: Colour,
    pub arrows: Vec<Arrow>,
}

impl Diagram {
    /// With White at the bottom, as books have it.
    pub fn of(position: Position) -> Self {
        Self { position, near: Colour::White, arrows: Vec::new() }
    }

    /// Its width and its height.
    pub fn side(&self) -> f32 {
        CELL * f32::from(self.position.rules.size()) + 2.0 * MARGIN
    }

    fn centre(&self, square: Square) -> Spot {
        let (column, row) = square.place();
        let from_corner = [column, row].map(|index| MARGIN + CELL * (f32::from(index) + 0.5));
        if self.near == Colour::White {
            from_corner
        } else {
            from_corner.map(|length| self.side() - length)
        }
    }

    /// From the back to the front.
    pub fn shapes(&self) -> Vec<(Shape, Rgb)> {
        let rules = self.position.rules;
        let frame =
            |inset: f32| Shape::Square { corner: [inset; 2], side: self.side() - 2.0 * inset };
        let mut shapes =
            vec![(frame(0.0), PAPER), (frame(MARGIN - 1.5), INK), (frame(MARGIN), PAPER)];
        for square in Square::all(rules) {
            let corner = self.centre(square).map(|length| length - CELL / 2.0);
            shapes.push((Shape::Square { corner, side: CELL }, DARK_SQUARE));
            shapes.extend(self.labels(square).into_iter().map(|label| (label, INK)));
            shapes.extend(
                self.position
                    .piece(square)
                    .into_iter()
                    .flat_map(|it| discs(it, self.centre(square))),
            );
        }
        // A small piece in the margin, on its own side, shows who is to move.
        let turn = self.position.turn;
        let along = if turn == self.near { self.side() - MARGIN - 8.0 } else { MARGIN + 8.0 };
        let centre = [self.side() - MARGIN / 2.0 + 1.0, along];
        shapes.push((Shape::Disc { centre, radius: 5.5 }, INK));
        shapes.extend(
            (turn == Colour::White).then_some((Shape::Disc { centre, radius: 4.3 }, PAPER)),
        );
        for Arrow(squares) in &self.arrows {
            let route: Vec<Spot> = squares.iter().map(|&square| self.centre(square)).collect();
            shapes.extend(arrow(&route).map(|shape| (shape, ARROW)));
        }
        shapes
    }

    /// A number stands in its square. Letters and ranks stand in the margin.
    fn labels(&self, square: Square) -> Vec<Shape> {
        let [x, y] = self.centre(square);
        let name = square.to_string();
        if square.rules().notation() == Notation::Numbers {
            return vec![Shape::Label {
                start: [x - CELL / 2.0 + 1.0, y - CELL / 2.0 + 8.0],
                size: 9.0,
                text: name,
            }];
        }
        let (file, rank) = name.split_at(1);
        let label = |start, text: &str| Shape::Label { start, size: 11.0, text: text.into() };
        let is_low = y > self.side() - MARGIN - 2.0 * CELL;
        let is_left = x < MARGIN + 2.0 * CELL;
        let file = is_low.then(|| label([x - 3.0, self.side() - 4.0], file));
        file.into_iter().chain(is_left.then(|| label([4.0, y + 4.0], rank))).collect()
    }

    pub fn to_svg(&self) -> String {
        let side = self.side();
        let mut svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {side} {side}\" width=\"{side}\" height=\"{side}\" \
             font-family=\"sans-serif\" role=\"img\"><title>{}</title>\n",
            self.position
        );
        for (shape, Rgb(colour)) in self.shapes() {
            let fill = format!("fill=\"#{colour:06x}\"");
            let _ = match shape {
                Shape::Square { corner: [x, y], side } => writeln!(
                    svg,
                    "<rect x=\"{x}\" y=\"{y}\" width=\"{side}\" height=\"{side}\" {fill}/>"
                ),
                Shape::Disc { centre: [x, y], radius } => {
                    writeln!(svg, "<circle cx=\"{x}\" cy=\"{y}\" r=\"{radius}\" {fill}/>")
                }
                Shape::Polygon(corners) => {
                    let points: Vec<String> =
                        corners.iter().map(|[x, y]| format!("{x:.1},{y:.1}")).collect();
                    writeln!(svg, "<polygon points=\"{}\" {fill}/>", points.join(" "))
                }
                Shape::Label { start: [x, y], size, text } => writeln!(
                    svg,
                    "<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\" {fill}>{text}</text>"
                ),
            };
        }
        svg + "</svg>\n"
    }
}

/// A king has a ring, and a dot in that.
fn discs(Piece { colour, rank }: Piece, [x, y]: Spot) -> Vec<(Shape, Rgb)> {
    let (body, trim) = if colour == Colour::White { (PAPER, INK) } else { (INK, PAPER) };
    let layers = [(15.0, INK), (13.5, body), (9.5, trim), (7.5, body), (4.0, trim)];
    let count = if rank == Rank::King { layers.len() } else { 2 };
    // It sits a little low, to leave the corner to the square's number.
    layers[..count]
        .iter()
        .map(|&(radius, colour)| (Shape::Disc { centre: [x + 1.0, y + 1.5], radius }, colour))
        .collect()
}

/// A shaft for each hop, and a head on the last.
fn arrow(route: &[Spot]) -> impl Iterator<Item = Shape> {
    const HALF_WIDTH: f32 = 2.5;
    const HEAD: f32 = 14.0;
    route.array_windows().enumerate().flat_map(move |(index, &[from, to])| {
        let length = libm::hypotf(to[0] - from[0], to[1] - from[1]);
        let [dx, dy] = [0, 1].map(|axis| (to[axis] - from[axis]) / length);
        let spot = |along: f32, aside: f32| {
            [from[0] + dx * along - dy * aside, from[1] + dy * along + dx * aside]
        };
        let is_last = index + 2 == route.len();
        let neck = if is_last { length - HEAD } else { length };
        let mut outline = vec![spot(0.0, HALF_WIDTH), spot(neck, HALF_WIDTH)];
        if is_last {
            outline.extend([spot(neck, 0.6 * HEAD), to, spot(neck, -0.6 * HEAD)]);
        }
        outline.extend([spot(neck, -HALF_WIDTH), spot(0.0, -HALF_WIDTH)]);
        [Shape::Disc { centre: from, radius: HALF_WIDTH }, Shape::Polygon(outline)]
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_diagram_has_each_piece_each_name_and_each_arrow() {
        let count = |rules, fen, arrows, part| {
            let arrows = Arrow::read_all(rules, arrows).unwrap();
            Diagram { arrows, ..Diagram::of(Position::from_fen(rules, fen).unwrap()) }
                .to_svg()
                .matches(part)
                .count()
        };
        assert_eq!(count(Rules::English, "B:WK21,22:B1", "", "r=\"15\""), 3);
        assert_eq!(count(Rules::English, "B:WK21,22:B1", "1-6, 22x15x6", "<polygon"), 3);
        assert_eq!(count(Rules::International, "W:W50:B1", "", "<text"), 50);
        assert_eq!(count(Rules::Russian, "W:Wa1:Bh8", "A1-h8", "<text"), 16);
        for bad in ["1-33", "1-1", "1", "<b>-2"] {
            assert!(Arrow::read_all(Rules::English, bad).is_err(), "{bad}");
        }
    }
}
