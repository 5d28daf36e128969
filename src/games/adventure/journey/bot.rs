//! A player for the tests, and for a day's garden. It finds a route through a garden, and then
//! walks it by turning left and right as a person must, which proves that it can be finished.

use std::collections::{HashSet, VecDeque};
use std::sync::Arc;

use strum::VariantArray;

use super::ground::{CELL, Cell, Direction, Ground, Tile};
use super::plan::{Plan, Skulls};
use crate::games::adventure::world::shortest_path;
use crate::games::adventure::{Adventure, Form, Input, Kind, Phase};
use crate::physics::{STRIDE, steps};

/// She heads for the next cell of the route once she is this near the middle of one.
const ARRIVED: f32 = 15.0;
/// A route keeps this far from hunting skulls, because she will not walk it exactly.
const SAFE: f32 = 45.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aim {
    Gate,
    ButterflyAndGate,
}

/// The inputs, one for each step, that win the garden; or what went wrong.
pub fn solve(plan: &Arc<Plan>, aim: Aim) -> Result<Vec<Input>, String> {
    let start = Adventure::designed(plan.clone());
    let route = find_route(start.clone(), aim, |_| true).ok_or("there is no route")?;
    walk(start, &route).map_err(|cell| format!("she cannot walk to {cell:?} on {route:?}"))
}

/// The fewest cells that lead to `aim`, by states that `is_allowed`.
///
/// ```text
/// search breadth first, from the start
/// a move puts her in the next cell, and lets the game's own rules take one step there
/// ```
pub fn find_route(
    start: Adventure,
    aim: Aim,
    is_allowed: impl Fn(&Adventure) -> bool,
) -> Option<Vec<Cell>> {
    let mut seen = HashSet::new();
    let mut queue = VecDeque::from([(start, Vec::new())]);
    while let Some((game, route)) = queue.pop_front() {
        for &direction in Direction::VARIANTS {
            let Some(next) = hop(&game, direction).filter(&is_allowed) else { continue };
            if !seen.insert(State::of(&next)) {
                continue;
            }
            let mut route = route.clone();
            route.push(Cell::at(game.hero.position()).moved(direction.offset()));
            match next.phase {
                Phase::Won if aim == Aim::Gate || next.attempt.as_ref()?.has_butterfly => {
                    return Some(route);
                }
                Phase::Won | Phase::Lost => {}
                Phase::Ready | Phase::Walking => queue.push_back((next, route)),
            }
        }
    }
    None
}

/// The game after she has gone to the next cell that way, if she can.
fn hop(game: &Adventure, direction: Direction) -> Option<Adventure> {
    let attempt = game.attempt.as_ref()?;
    let from = Cell::at(game.hero.position());
    let to = from.moved(direction.offset());
    let is_upstream = |cell| match attempt.ground.tile(cell) {
        Tile::Stream(flow) => flow.vector().dot(direction.vector()) < 0.0,
        _ => false,
    };
    let tile = attempt.ground.tile(to);
    let unlocks = tile == Tile::Door && attempt.can_unlock(game.hero.form);
    if (tile.blocks(game.hero.form) && !unlocks) || is_upstream(from) || is_upstream(to) {
        return None;
    }
    let mut next = game.clone();
    next.hero.body.turn_to(direction.vector().direction());
    // The first step is at the edge between the two cells, where a door is touched.
    for place in [from.centre() + direction.vector() * (0.4 * CELL), to.centre()] {
        next.hero.body.jump_to(place);
        next.step(Input { go: true, ..Input::default() });
    }
    if attempt.plan.skulls == Skulls::Hunt {
        for _ in 0..(CELL / STRIDE / next.hero.body.speed()) as u32 {
            next.move_skulls();
        }
        if next.touches(Kind::Skull, SAFE) {
            return None;
        }
    }
    Some(next)
}

/// All that matters for what can happen next, but for where hunting skulls are.
#[derive(PartialEq, Eq, Hash)]
struct State {
    cell: Cell,
    is_fox: bool,
    keys: usize,
    ground: Option<Ground>,
    things: Vec<(u8, Cell)>,
}

impl State {
    fn of(game: &Adventure) -> Self {
        let cell = Cell::at(game.hero.position());
        let mut things: Vec<(u8, Cell)> = Vec::new();
        for thing in &game.world.things {
            let place = if thing.kind == Kind::Skull { cell } else { Cell::at(thing.position) };
            things.push((thing.kind as u8, place));
        }
        things.sort();
        Self {
            cell,
            is_fox: game.hero.form == Form::Animal,
            keys: game.attempt.as_ref().map_or(0, |attempt| attempt.keys),
            ground: game.attempt.as_ref().map(|attempt| attempt.ground.clone()),
            things,
        }
    }
}

/// Steers her from cell to cell. Gives the inputs if that wins the garden, and else the cell
/// that she did not come to.
fn walk(mut game: Adventure, route: &[Cell]) -> Result<Vec<Input>, Cell> {
    let mut inputs = Vec::new();
    for &cell in route {
        for patience in (0..steps(5.0)).rev() {
            let way = shortest_path(game.hero.position(), cell.centre());
            let input = Input { turn: game.hero.turn_along(way), go: true };
            let before = game.hero.position();
            game.step(input);
            inputs.push(input);
            match game.phase {
                Phase::Won => return Ok(inputs),
                Phase::Lost => return Err(cell),
                _ if patience == 0 => return Err(cell),
                Phase::Ready | Phase::Walking => {}
            }
            let has_leapt = !game.hero.is_near(before, CELL);
            // A stream may carry her through a cell wide of its middle.
            let tile = game.attempt.as_ref().map(|attempt| attempt.ground.tile(cell));
            let is_afloat =
                Cell::at(game.hero.position()) == cell && matches!(tile, Some(Tile::Stream(_)));
            if has_leapt || is_afloat || game.hero.is_near(cell.centre(), ARRIVED) {
                break;
            }
        }
    }
    Err(Cell::at(game.hero.position()))
}
