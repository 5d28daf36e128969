//! A designed garden, and the text that it is written in.
//!
//! Gardens are text in `resources/gardens/`, a file for each place, with an empty line between two
//! gardens.
//!
//! ```text
//! title: Over the Stream
//! place: Water Meadows
//! lesson: A plank bears her once.
//! seconds: 12
//! facing: right
//! ###############
//! #A..F..~...o..#
//! #......-....G.#
//! ```
//!
//! A whole picture has 10 rows of 15. `seconds` is the time for the star. `facing` may be left out,
//! and `skulls: hunt` makes skulls follow her. Progress is kept under the title, so a garden can go
//! anywhere in the journey.
//!
//! - `.` `#` `T`: grass; a hedge or wall; a tree.
//! - `:`: a gap that only the fox fits.
//! - `~` `=` `-`: water; a bridge; a plank, which sinks behind her.
//! - `>` `v` `<` `^`: a stream, which is faster than she is.
//! - `K` `D`: a key; a door, which takes one. Only the girl can turn it.
//! - `[` `]` `/`: raised bars; lowered bars; a switch that swaps them.
//! - `1` to `9`: a fairy ring, which takes her to its twin.
//! - `A` `G` `*`: her start, the gate, the butterfly.
//! - `F` `M` `O` `B` `X`: a flower, a mushroom, the gold ball, the bear, a skull.
//! - `o` `b` `x`: where the four rules put a new ball, a new bear and the skulls. Scattered flowers
//!   go back to their beds.
//!
//! `make test` has a bot find a route through each garden and walk it by turning left and right,
//! with and without the butterfly. It fails if the bot cannot, or needs more than `seconds`.
//! Arcade's own times are the bot's and a fifth more.

use std::str::FromStr;
use std::sync::Arc;

use super::ground::{COLUMNS, Cell, Direction, Ground, ROWS, Tile};
use crate::games::adventure::{Kind, Thing};

/// The part of the journey that a garden lies in. It decides the look, and nothing else.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::EnumString, strum::VariantArray,
)]
#[strum(ascii_case_insensitive)]
pub enum Region {
    #[strum(to_string = "Cottage Garden")]
    Cottage,
    #[strum(to_string = "Water Meadows")]
    Meadows,
    #[strum(to_string = "Old Castle")]
    Castle,
    #[strum(to_string = "Dark Wood")]
    Wood,
    #[strum(to_string = "Snowy Hill")]
    Hill,
}

/// What the skulls of a garden do.
#[derive(Clone, Copy, Debug, PartialEq, strum::EnumString)]
#[strum(ascii_case_insensitive)]
pub enum Skulls {
    /// They stay where they are.
    Guard,
    /// They follow her, through everything.
    Hunt,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum PlanError {
    #[error("the line “{0}:” is missing")]
    MissingField(&'static str),
    #[error("“{0}:” cannot be “{1:.40}”")]
    BadField(&'static str, String),
    #[error("the garden must have {ROWS} rows of {COLUMNS} characters")]
    Size,
    #[error("“{}” stands for nothing in a garden", .0.escape_debug())]
    Character(char),
    #[error("the garden needs {0}")]
    Lacks(&'static str),
}

#[derive(Debug, PartialEq)]
pub struct Plan {
    pub title: String,
    pub region: Region,
    /// What the player is told before setting off.
    pub lesson: String,
    /// The most seconds that earn the star for speed.
    pub par: u32,
    pub skulls: Skulls,
    pub ground: Ground,
    pub start: Cell,
    pub facing: Direction,
    /// What is there at first.
    pub things: Vec<Thing>,
    /// Where the four rules put what they bring, or bring back.
    pub spots: Arc<[Thing]>,
    /// What it was read from.
    pub text: String,
}

/// What one character of the grid stands for.
enum Symbol {
    Tile(Tile),
    Start,
    Thing(Kind),
    /// A thing, whose place is also a spot for its kind.
    ThingOnSpot(Kind),
    Spot(Kind),
}

impl Symbol {
    fn of(character: char) -> Result<Self, PlanError> {
        Ok(match character {
            '.' => Self::Tile(Tile::Grass),
            '#' => Self::Tile(Tile::Hedge),
            'T' => Self::Tile(Tile::Tree),
            ':' => Self::Tile(Tile::Gap),
            '~' => Self::Tile(Tile::Water),
            '=' => Self::Tile(Tile::Bridge),
            '-' => Self::Tile(Tile::Plank),
            '>' => Self::Tile(Tile::Stream(Direction::Right)),
            'v' => Self::Tile(Tile::Stream(Direction::Down)),
            '<' => Self::Tile(Tile::Stream(Direction::Left)),
            '^' => Self::Tile(Tile::Stream(Direction::Up)),
            'D' => Self::Tile(Tile::Door),
            '[' => Self::Tile(Tile::RaisedBars),
            ']' => Self::Tile(Tile::LoweredBars),
            '/' => Self::Tile(Tile::Switch),
            '1'..='9' => Self::Tile(Tile::Ring(character as u8 - b'0')),
            'A' => Self::Start,
            'G' => Self::Thing(Kind::Gate),
            'M' => Self::Thing(Kind::Mushroom),
            'K' => Self::Thing(Kind::Key),
            '*' => Self::Thing(Kind::Butterfly),
            'X' => Self::Thing(Kind::Skull),
            'F' => Self::ThingOnSpot(Kind::Flower),
            'O' => Self::ThingOnSpot(Kind::GoldBall),
            'B' => Self::ThingOnSpot(Kind::TeddyBear),
            'o' => Self::Spot(Kind::GoldBall),
            'b' => Self::Spot(Kind::TeddyBear),
            'x' => Self::Spot(Kind::Skull),
            other => return Err(PlanError::Character(other)),
        })
    }
}

impl FromStr for Plan {
    type Err = PlanError;

    /// The text is lines of `field: value`, and then the rows of the grid.
    fn from_str(text: &str) -> Result<Self, PlanError> {
        let rows: Vec<&str> = text
            .lines()
            .map(str::trim)
            .filter(|row| !row.is_empty() && !row.contains(' '))
            .collect();
        if rows.len() != ROWS || rows.iter().any(|row| row.chars().count() != COLUMNS) {
            return Err(PlanError::Size);
        }
        let mut ground = Ground::default();
        let mut starts = Vec::new();
        let mut things = Vec::new();
        let mut spots = Vec::new();
        for (cell, character) in Cell::all().zip(rows.concat().chars()) {
            let thing = |kind| Thing { kind, position: cell.centre() };
            match Symbol::of(character)? {
                Symbol::Tile(tile) => ground.set(cell, tile),
                Symbol::Start => starts.push(cell),
                Symbol::Thing(kind) => things.push(thing(kind)),
                Symbol::Spot(kind) => spots.push(thing(kind)),
                Symbol::ThingOnSpot(kind) => {
                    things.push(thing(kind));
                    spots.push(thing(kind));
                }
            }
        }
        let [start] = starts[..] else { return Err(PlanError::Lacks("one start, “A”")) };
        let plan = Self {
            title: required(text, "title")?,
            region: required(text, "place")?,
            lesson: required(text, "lesson")?,
            par: required(text, "seconds")?,
            skulls: optional(text, "skulls")?.unwrap_or(Skulls::Guard),
            facing: optional(text, "facing")?.unwrap_or(Direction::Right),
            ground,
            start,
            things,
            spots: spots.into(),
            text: text.trim().into(),
        };
        match plan.lack() {
            Some(lack) => Err(PlanError::Lacks(lack)),
            None => Ok(plan),
        }
    }
}

impl Plan {
    /// What is missing for every rule to work in it.
    fn lack(&self) -> Option<&'static str> {
        let count = |things: &[Thing], kind| things.iter().filter(|it| it.kind == kind).count();
        let things = |kind| count(&self.things, kind);
        let spots = |kind| count(&self.spots, kind);
        let rings =
            |ring| self.ground.tiles().filter(|&(_, tile)| tile == Tile::Ring(ring)).count();
        if things(Kind::Gate) != 1 {
            Some("one gate, “G”")
        } else if things(Kind::Butterfly) != 1 {
            Some("one butterfly, “*”")
        } else if spots(Kind::GoldBall) == 1 {
            Some("a second spot for the gold ball, “o”")
        } else if spots(Kind::TeddyBear) == 1 {
            Some("a second spot for the bear, “b”")
        } else if things(Kind::Mushroom) > 2 && spots(Kind::Skull) == 0 {
            Some("a spot for the skulls of the third mushroom, “x”")
        } else if (1..=9).any(|ring| !matches!(rings(ring), 0 | 2)) {
            Some("two rings of each number that it has")
        } else {
            None
        }
    }
}

fn optional<T: FromStr>(text: &str, name: &'static str) -> Result<Option<T>, PlanError> {
    let mut fields = text.lines().filter_map(|line| line.split_once(": "));
    let Some((_, value)) = fields.find(|(field, _)| field.trim().eq_ignore_ascii_case(name)) else {
        return Ok(None);
    };
    let value = value.trim();
    value.parse().map(Some).map_err(|_| PlanError::BadField(name, value.into()))
}

fn required<T: FromStr>(text: &str, name: &'static str) -> Result<T, PlanError> {
    optional(text, name)?.ok_or(PlanError::MissingField(name))
}
