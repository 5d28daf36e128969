//! The garden of a day: rooms, and between them the day's kind of obstacle.

use std::ops::RangeInclusive;
use std::sync::Arc;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::bot::{self, Aim};
use super::ground::{COLUMNS, ROWS};
use super::{Plan, Region};
use crate::games::GameRng;
use crate::helpers::Day;
use crate::physics::STEPS_PER_SECOND;

/// From Monday to Saturday: about how many seconds the bot needs, and how many rooms and flowers
/// there are.
const SECONDS: [usize; Day::HARDEST + 1] = [11, 15, 20, 25, 30, 37];
const ROOMS: [usize; Day::HARDEST + 1] = [3, 4, 4, 5, 6, 7];
const FLOWERS: [usize; Day::HARDEST + 1] = [2, 2, 3, 3, 4, 4];
/// Of this many gardens that the bot finishes, the one nearest to those seconds is taken.
const CANDIDATES: usize = 4;

/// What leads from one room to the next.
#[derive(Clone, Copy, PartialEq)]
enum Way {
    Open,
    Door,
    Bars,
    Planks,
    Streams,
    Rings,
    Gap,
}

struct Theme {
    title: &'static str,
    lesson: &'static str,
    region: Region,
    wall: char,
    ways: &'static [Way],
    /// What stands about in the rooms.
    litter: char,
}

const fn theme(
    title: &'static str,
    lesson: &'static str,
    region: Region,
    wall: char,
    ways: &'static [Way],
    litter: char,
) -> Theme {
    Theme { title, lesson, region, wall, ways, litter }
}

const THEMES: [Theme; 11] = [
    theme(
        "Hedge Walk",
        "Find the shortest way round all the flowers.",
        Region::Cottage,
        '#',
        &[Way::Open],
        'T',
    ),
    theme(
        "Locked Rooms",
        "A key opens one door, and stays in the lock.",
        Region::Castle,
        '#',
        &[Way::Door, Way::Open],
        'T',
    ),
    theme(
        "Loose Planks",
        "A plank bears her only once.",
        Region::Meadows,
        '~',
        &[Way::Planks, Way::Open],
        'T',
    ),
    theme(
        "Ring Dance",
        "A fairy ring leads to its twin.",
        Region::Wood,
        'T',
        &[Way::Rings, Way::Open],
        'T',
    ),
    theme(
        "Portcullis",
        "A switch swaps the raised and the lowered bars.",
        Region::Castle,
        '#',
        &[Way::Bars, Way::Open],
        '#',
    ),
    theme(
        "Fox Holes",
        "The second mushroom makes her a fox, which fits a gap.",
        Region::Cottage,
        '#',
        &[Way::Gap, Way::Open, Way::Open, Way::Open],
        'T',
    ),
    theme("Mill Races", "A stream runs only one way.", Region::Meadows, '~', &[Way::Streams], '~'),
    theme(
        "Bone Yard",
        "These skulls stand still. Steer well clear of them.",
        Region::Wood,
        '#',
        &[Way::Open],
        'X',
    ),
    theme(
        "Frozen Keep",
        "Keys for the doors, and rings for the rest.",
        Region::Hill,
        '#',
        &[Way::Door, Way::Rings, Way::Open],
        'T',
    ),
    theme(
        "Islands",
        "Rings and planks join the islands.",
        Region::Hill,
        '~',
        &[Way::Rings, Way::Planks, Way::Open],
        'T',
    ),
    theme(
        "Guard Room",
        "Keys, bars, and skulls on watch.",
        Region::Castle,
        '#',
        &[Way::Door, Way::Bars, Way::Open],
        'X',
    ),
];

/// A column and a row.
type Place = (usize, usize);

#[derive(Clone)]
struct Room {
    columns: RangeInclusive<usize>,
    rows: RangeInclusive<usize>,
}

impl Room {
    fn places(&self) -> impl Iterator<Item = Place> {
        self.rows.clone().flat_map(|row| self.columns.clone().map(move |column| (column, row)))
    }

    fn has(&self, (column, row): Place) -> bool {
        self.columns.contains(&column) && self.rows.contains(&row)
    }

    /// The rooms on both sides of a new wall, if it is large enough for one.
    fn halves(&self, rng: &mut GameRng) -> Option<[Self; 2]> {
        let is_wide = 2 * self.columns.clone().count()
            > 3 * self.rows.clone().count() - rng.random_range(0..3);
        let (&first, &last) = if is_wide {
            (self.columns.start(), self.columns.end())
        } else {
            (self.rows.start(), self.rows.end())
        };
        let wall = (last >= first + 4).then(|| rng.random_range(first + 2..=last - 2))?;
        let half = |part| {
            if is_wide {
                Self { columns: part, ..self.clone() }
            } else {
                Self { rows: part, ..self.clone() }
            }
        };
        Some([half(first..=wall - 1), half(wall + 1..=last)])
    }
}

/// A place in a wall, with the places on both sides of it and the way from the first to the second.
#[derive(Clone, Copy)]
struct Crossing {
    before: Place,
    wall: Place,
    after: Place,
    streams: [char; 2],
}

fn crossings(from: &Room, to: &Room) -> Vec<Crossing> {
    let mut found = Vec::new();
    for before in from.places() {
        for (right, down, streams) in
            [(1, 0, ['>', '<']), (-1, 0, ['<', '>']), (0, 1, ['v', '^']), (0, -1, ['^', 'v'])]
        {
            let step = |(column, row): Place| {
                (column.wrapping_add_signed(right), row.wrapping_add_signed(down))
            };
            let wall = step(before);
            found.extend(to.has(step(wall)).then(|| Crossing {
                before,
                wall,
                after: step(wall),
                streams,
            }));
        }
    }
    found
}

struct Sketch<'a> {
    grid: [[char; COLUMNS]; ROWS],
    /// Nothing is put right before a way through a wall.
    kept_free: Vec<Place>,
    rings: u8,
    rng: &'a mut GameRng,
}

impl Sketch<'_> {
    fn set(&mut self, (column, row): Place, symbol: char) {
        self.grid[row][column] = symbol;
    }

    /// On any free place of `room`.
    fn put(&mut self, room: &Room, symbol: char) -> Option<()> {
        let free: Vec<Place> = room
            .places()
            .filter(|it| self.grid[it.1][it.0] == '.' && !self.kept_free.contains(it))
            .collect();
        let &place = free.choose(self.rng)?;
        self.set(place, symbol);
        Some(())
    }

    fn open(&mut self, crossing: &Crossing, symbol: char) {
        self.set(crossing.wall, symbol);
        self.kept_free.extend([crossing.before, crossing.after]);
    }

    /// Joins `to` to `from`, and puts what it takes to get through into `earlier`.
    fn join(&mut self, way: Way, [earlier, from, to]: [&Room; 3], wall: char) -> Option<()> {
        let crossings = crossings(from, to);
        let one = *crossings.choose(self.rng)?;
        let ends = crossings.first().zip(crossings.last()).filter(|_| crossings.len() > 2);
        match (way, ends) {
            (Way::Planks, Some((there, back))) => {
                [there, back].into_iter().for_each(|it| self.open(it, '-'))
            }
            (Way::Streams, Some((there, back))) => {
                self.open(there, there.streams[0]);
                self.open(back, back.streams[1]);
            }
            (Way::Open | Way::Planks | Way::Streams, _) => {
                self.open(&one, if wall == '~' { '=' } else { '.' })
            }
            (Way::Door, _) => {
                self.open(&one, 'D');
                self.put(earlier, 'K')?;
            }
            (Way::Bars, _) => {
                let bars = if self.grid.as_flattened().contains(&'[') { ']' } else { '[' };
                self.open(&one, bars);
                self.put(from, '/')?;
            }
            (Way::Rings, _) => {
                self.rings += 1;
                let ring = char::from(b'0' + self.rings);
                self.put(earlier, ring)?;
                self.put(to, ring)?;
            }
            (Way::Gap, _) => {
                self.open(&one, ':');
                if !self.grid.as_flattened().contains(&'M') {
                    for (room, symbol) in [(earlier, 'M'), (from, 'M'), (from, 'O'), (earlier, 'o')]
                    {
                        self.put(room, symbol)?;
                    }
                }
            }
        }
        Some(())
    }
}

fn rooms(count: usize, rng: &mut GameRng) -> Vec<Room> {
    let mut rooms = vec![Room { columns: 1..=COLUMNS - 2, rows: 1..=ROWS - 2 }];
    for _ in 1..count {
        rooms.sort_by_key(|room| room.places().count());
        if let Some(halves) = rooms.last().and_then(|largest| largest.halves(rng)) {
            rooms.pop();
            rooms.extend(halves);
        }
    }
    rooms.shuffle(rng);
    rooms
}

/// The rows of a garden, which may prove impossible.
///
/// ```text
/// halve the largest room until there are enough
/// from the first on, join a neighbour that has not been reached, by the theme's next kind of way
/// the butterfly goes into the last room, and the flowers into those before it
/// ```
fn sketch(theme: &Theme, hardness: usize, rng: &mut GameRng) -> Option<String> {
    let mut unreached = rooms(ROOMS[hardness], rng);
    let mut sketch =
        Sketch { grid: [[theme.wall; COLUMNS]; ROWS], kept_free: Vec::new(), rings: 0, rng };
    unreached.iter().flat_map(Room::places).for_each(|place| sketch.set(place, '.'));
    let mut reached = vec![unreached.pop()?];
    while !unreached.is_empty() {
        let beside = |from: &Room| unreached.iter().position(|to| !crossings(from, to).is_empty());
        let (from, index) =
            reached.iter().rev().find_map(|from| Some((from.clone(), beside(from)?)))?;
        let to = unreached.remove(index);
        // The last way is of the theme's first kind.
        let way = theme.ways[unreached.len() % theme.ways.len()];
        let earlier = reached.choose(sketch.rng)?.clone();
        sketch.join(way, [&earlier, &from, &to], theme.wall)?;
        reached.push(to);
    }
    let (last, others) = reached.split_last()?;
    sketch.put(last, '*')?;
    sketch.put(others.first()?, 'A')?;
    let gate_room = others.choose(sketch.rng)?;
    sketch.put(gate_room, 'G')?;
    let flower_rooms = if theme.ways.contains(&Way::Gap) { others } else { &reached };
    for room in flower_rooms.iter().rev().cycle().take(FLOWERS[hardness]) {
        sketch.put(room, 'F')?;
    }
    for room in &reached {
        for _ in 0..room.places().count() / 11 {
            sketch.put(room, theme.litter)?;
        }
    }
    Some(sketch.grid.map(String::from_iter).join("\n"))
}

pub struct GardenDesigner {
    day: Day,
    rng: GameRng,
    /// The rows of each garden that the bot has finished, and its seconds.
    finished: Vec<(String, usize)>,
}

impl GardenDesigner {
    pub fn titles_and_lessons<'a>() -> impl Iterator<Item = (&'a str, &'a str)> {
        THEMES.iter().map(|theme| (theme.title, theme.lesson))
    }

    pub fn new(day: Day) -> Self {
        Self { day, rng: GameRng::seed_from_u64(day.number()), finished: Vec::new() }
    }

    /// Tries one more garden, and gives the day's once there is one.
    pub fn think(&mut self) -> Option<Arc<Plan>> {
        let hardness = self.day.hardness();
        let rows = sketch(self.day.turn_among(&THEMES), hardness, &mut self.rng)?;
        let steps = bot::solve(&self.plan(&rows, 0)?, Aim::ButterflyAndGate).ok()?.len();
        self.finished.push((rows, steps.div_ceil(STEPS_PER_SECOND as usize)));
        let (rows, seconds) =
            self.finished.iter().min_by_key(|(_, it)| it.abs_diff(SECONDS[hardness]))?;
        let is_good = self.finished.len() >= CANDIDATES || seconds.abs_diff(SECONDS[hardness]) <= 1;
        self.plan(rows, seconds + seconds / 8 + 1).filter(|_| is_good)
    }

    fn plan(&self, rows: &str, par: usize) -> Option<Arc<Plan>> {
        let Theme { title, lesson, region, .. } = self.day.turn_among(&THEMES);
        let text =
            format!("title: {title}\nplace: {region}\nlesson: {lesson}\nseconds: {par}\n{rows}");
        text.parse().ok().map(Arc::new)
    }
}
