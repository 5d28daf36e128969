//! Which of a level's bricks no ball can reach.

use std::collections::BTreeSet;

use super::Level;
use super::bonus::{Effect, Gift};
use super::brick::{Brick, Kind};
use super::wall::{Cell, Wall};

/// What shuts a brick in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Barrier {
    /// An energy ball gets through.
    Steel,
    Stone,
}

/// The bricks that must be broken, and that neither a plain ball nor a blast can get to.
pub(crate) fn shut_in(level: &Level) -> Vec<(Cell, Barrier)> {
    let wall = level.wall();
    let plainly = breakable(&wall, |_| true);
    let by_energy = breakable(&wall, |brick| brick.kind() == Kind::Stone);
    let targets = wall.targets().map(|(cell, _)| cell).filter(|cell| !plainly.contains(cell));
    targets
        .map(|cell| (cell, if by_energy.contains(&cell) { Barrier::Steel } else { Barrier::Stone }))
        .collect()
}

/// ```text
/// flood the grid from below, as a ball can go
/// a bomb that is reached reaches the cells around it, corners too
/// so does any brick that the ball reaches, if one of those drops explosive balls
/// ```
fn breakable(wall: &Wall, is_barrier: fn(Brick) -> bool) -> BTreeSet<Cell> {
    let reached = wall.reached(is_barrier);
    let gifts = reached.iter().filter_map(|&cell| Some(wall[cell]?.bonus?.rule().gift));
    let has_explosives =
        gifts.into_iter().any(|gift| matches!(gift, Gift::Timed(Effect::Explosive, _)));
    let blast = |cell: Cell| {
        let is_bomb = wall[cell].is_some_and(|block| block.brick.kind() == Kind::Bomb);
        let goes_off = is_bomb || (has_explosives && reached.contains(&cell));
        cell.neighbours().filter(move |_| goes_off)
    };
    Cell::flood(reached.iter().copied(), blast, |cell| {
        wall[cell].is_some_and(|block| block.brick.is_target())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_corner_is_shut_in_by_what_walls_it_unless_a_blast_gets_there() {
        for (side, diagonal, bonus, barrier) in [
            ('d', 'd', None, None),
            ('#', 'd', None, Some(Barrier::Steel)),
            ('E', 'd', None, Some(Barrier::Stone)),
            ('E', '*', None, None),
            ('E', 'd', Some('*'), None),
        ] {
            let mut level = Level::new("", "");
            for (column, row, brick) in [(0, 0, 'd'), (1, 0, side), (0, 1, 'E')] {
                level.set(column, row, Some(brick), None).unwrap();
            }
            level.set(1, 1, Some(diagonal), bonus).unwrap();
            let expected = Vec::from_iter(Cell::new(0, 0).zip(barrier));
            assert_eq!(shut_in(&level), expected, "{side} {diagonal} {bonus:?}");
        }
    }
}
