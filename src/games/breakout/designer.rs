//! The wall of a day: one motif in a few colours, with more that resists the ball as the week goes on.

use std::sync::Arc;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::wall::COLUMNS;
use super::{Level, LevelSet, reach, try_level};
use crate::games::GameRng;
use crate::helpers::Day;

/// About how many hits a wall takes, from Monday to Saturday.
const HITS: [u32; Day::HARDEST + 1] = [36, 52, 70, 92, 118, 150];
/// So many are drawn for each that the computer tries.
const SKETCHES: usize = 24;
/// The computer clears every wall in this many seconds.
const LONGEST: u32 = 240;
const COLOURS: &[u8] = b"defghijkFGHIJK";
const GOOD_BONUSES: &[u8] = b"++<<bbsmwp*O01g";
const BAD_BONUSES: &[u8] = b"->fd";

/// A cell, as a motif sees it.
#[derive(Clone, Copy)]
struct Spot {
    column: i32,
    /// Columns from the middle, from 0 to 6 either way.
    across: i32,
    row: i32,
    /// Rows from the motif's middle.
    down: i32,
    /// How many rows the motif has, and how far across it may go.
    height: i32,
    width: i32,
    /// Chance that is the same for a cell and its mirror image.
    luck: u32,
}

/// Gives the stripe that a cell lies in, if it has a brick. Each stripe has one kind of brick.
type Motif = fn(Spot) -> Option<i32>;

const MOTIFS: [(&str, Motif); 15] = [
    ("Diamond", |at| Some(at.across + at.down).filter(|&it| it <= at.height / 2)),
    ("Waves", |at| {
        let crest = (at.column % 6 - 3).abs();
        Some((at.row + crest) / 3).filter(|_| (at.row + crest) % 3 != 0)
    }),
    ("Pyramid", |at| (at.across * at.height <= at.row * (at.width + 1)).then_some(at.row / 2)),
    ("Chequers", |at| ((at.column / 2 + at.row / 2) % 2 == 0).then_some(at.row / 2)),
    ("Target", |at| {
        let ring = (2 * at.across * at.across + at.down * at.down).isqrt();
        (ring % 3 != 2 && ring <= at.height * 2 / 3).then_some(ring / 3 + ring % 3)
    }),
    ("Organ Pipes", |at| (at.across % 2 == 0 && at.row >= at.across).then_some(at.across / 2)),
    ("Visitor", |at| {
        let is_eye = at.across == 1 && at.row == at.height / 3;
        (!is_eye && at.luck % 8 > at.across as u32 + u32::from(at.down > 2)).then_some(at.row / 3)
    }),
    ("Castle", |at| {
        let is_tower = at.across == 0 || at.across >= at.width - 1;
        let is_gate = at.across == 0 && at.row >= at.height - 2;
        let top = if is_tower { 0 } else { at.height / 2 + at.across % 2 };
        (at.row >= top && !is_gate).then_some(i32::from(is_tower) + i32::from(at.row == top))
    }),
    ("Hourglass", |at| (at.across <= at.down + 1).then_some(at.down)),
    ("Stairs", |at| Some((at.column + at.row) / 4).filter(|_| (at.column + at.row) % 4 < 2)),
    ("Frames", |at| {
        let depth = (at.width - at.across).min(at.height / 2 - at.down);
        (depth % 2 == 0).then_some(depth / 2)
    }),
    ("Heart", |at| {
        let is_notch = at.row == 0 && (at.across == 0 || at.across >= at.width - 1);
        (!is_notch && at.across < at.height - at.row).then_some((at.across + at.row) / 3)
    }),
    ("Windows", |at| {
        let [x, y] = [(at.across + 3) % 4, at.row % 4];
        (x < 3 && y < 3).then_some(if x == 1 && y == 1 { 0 } else { 1 + at.row / 4 })
    }),
    ("Wings", |at| {
        Some(at.row + at.across).filter(|it| (at.height / 2..at.height + 2).contains(it))
    }),
    ("Arches", |at| {
        let is_pillar = at.across % 3 == 0;
        (at.row % 5 == 0 || (at.row % 5 < 4 && is_pillar) || at.row % 5 == 1)
            .then_some(at.row / 5 + i32::from(is_pillar))
    }),
];

/// ```text
/// draw the day's motif in many sizes, and take the one that is nearest to the day's number of hits
/// keep it if a ball can reach every brick, and the computer clears it; otherwise draw again
/// ```
pub fn wall_of(day: Day) -> Level {
    let mut rng = GameRng::seed_from_u64(day.number());
    loop {
        let sketches = (0..SKETCHES).map(|_| sketch(day, &mut rng));
        let open = sketches.filter(|level| level.has_targets() && reach::shut_in(level).is_empty());
        let best =
            open.min_by_key(|level| level.wall().hits_needed().abs_diff(HITS[day.hardness()]));
        let Some(level) = best else { continue };
        let trial = try_level(day.number(), &Arc::new(LevelSet::from(level.clone())), 0);
        if trial.cleared_in.is_some_and(|seconds| seconds <= LONGEST) {
            return level;
        }
    }
}

fn sketch(day: Day, rng: &mut GameRng) -> Level {
    let hardness = day.hardness();
    let &(title, motif) = day.turn_among(&MOTIFS);
    let height: i32 = rng.random_range(4..=11);
    let width = rng.random_range(3..=6);
    let top = rng.random_range(1..=(12 - height).min(3));
    let stripes = stripes(hardness, rng);
    let lucks: [[u32; 7]; 11] = rng.random();
    let mut level = Level::new("Arcade", title);
    for (row, column) in (0..height).flat_map(|row| (0..COLUMNS as i32).map(move |it| (row, it))) {
        let across = (2 * column - 13).abs() / 2;
        let down = (2 * row - height + 1).abs() / 2;
        let luck = lucks[row as usize][across as usize];
        let spot = Spot { column, across, row, down, height, width, luck };
        let Some(stripe) = motif(spot).filter(|_| across <= width) else { continue };
        let is_bomb = hardness >= 2 && (luck / 8).is_multiple_of(28);
        let brick =
            if is_bomb { '*' } else { stripes[stripe.unsigned_abs() as usize % stripes.len()] };
        put(&mut level, column, top + row, brick, bonus(hardness, rng));
    }
    add_guards(&mut level, hardness, top + height + 1, rng);
    level
}

/// Neighbouring colours, some of which give way to tougher bricks.
fn stripes(hardness: usize, rng: &mut GameRng) -> Vec<char> {
    let first = rng.random_range(0..COLOURS.len());
    let mut stripes: Vec<char> =
        (0..4).map(|step| COLOURS[(first + step) % COLOURS.len()].into()).collect();
    let tough: &[char] = [&[][..], &['b'], &['b'], &['c'], &['b', 'x'], &['c', 'y']][hardness];
    let start = rng.random_range(0..stripes.len());
    for (step, &brick) in tough.iter().enumerate() {
        stripes[(start + 2 * step) % 4] = brick;
    }
    stripes
}

fn bonus(hardness: usize, rng: &mut GameRng) -> Option<char> {
    let is_bad = rng.random_range(0..12) < hardness;
    let bonus = if is_bad { BAD_BONUSES } else { GOOD_BONUSES }.choose(rng);
    bonus.filter(|_| rng.random_ratio(1, 7)).map(|&symbol| symbol.into())
}

/// Late in the week, steel stands between the paddle and the wall.
fn add_guards(level: &mut Level, hardness: usize, row: i32, rng: &mut GameRng) {
    let first = rng.random_range(1..=4);
    let brick = if hardness == Day::HARDEST && rng.random() { '@' } else { '#' };
    for step in 0..hardness.saturating_sub(2) as i32 {
        put(level, first + step, row, brick, None);
        put(level, 13 - first - step, row, brick, None);
    }
}

fn put(level: &mut Level, column: i32, row: i32, brick: char, bonus: Option<char>) {
    let placed = level.set(column as usize, row as usize, Some(brick), bonus);
    debug_assert_eq!(placed, Ok(()));
}

pub fn wall_titles() -> [&'static str; MOTIFS.len()] {
    MOTIFS.map(|(title, _)| title)
}
