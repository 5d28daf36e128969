//! The traditional names of English openings. They go by the position, and so by any order of moves.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::ballot::Ballot;
use super::{Captures, Game, Position, pdn};

/// One line an opening: its moves, and its name.
const OPENINGS: &str = include_str!("../../../resources/checkers-openings.tsv");
/// No name belongs to a later position.
pub const NAMED_PLIES: usize = 9;

static NAMES: LazyLock<HashMap<Position, &str>> = LazyLock::new(|| {
    let named = |line: &'static str| {
        let (moves, name) = line.split_once('\t')?;
        let mut game = Game::new(Position::START, Captures::Forced);
        pdn::push_moves(moves, &mut game).ok()?;
        Some((*game.position(), name))
    };
    OPENINGS.lines().filter_map(named).collect()
});

/// The name of the last of these positions that has one.
pub fn name_of(positions: impl Iterator<Item = Position>) -> Option<&'static str> {
    positions.take(NAMED_PLIES + 1).filter_map(|position| NAMES.get(&position).copied()).last()
}

/// The opening of `game` as far as its current position, and its ballot.
pub fn of(game: &Game) -> Option<(&'static str, Option<&'static Ballot>)> {
    let so_far = &game.plies()[..=game.ply()];
    let name = name_of(so_far.iter().map(|ply| ply.position))?;
    let is_played =
        |ballot: &&Ballot| so_far.get(3).is_some_and(|ply| ply.position == *ballot.game.position());
    Some((name, Ballot::deck().iter().find(is_played)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::checkers::tests::game;

    #[test]
    fn an_opening_is_named_as_it_is_played_and_by_any_order_of_moves() {
        assert_eq!(NAMES.len(), OPENINGS.lines().count());
        let title = |moves| crate::words::opening(&game("B:W21-32:B1-12", moves));
        assert_eq!([title(""), title("11-15")], [None, Some("Old Faithful".into())]);
        assert!(
            title("11-15 22-17 8-11 23-19 4-8 17-13")
                .unwrap()
                .starts_with("Old Fourteenth · Ballot ")
        );
        assert_eq!(title("9-13 22-18 6-9").unwrap(), "Edinburgh · Ballot 5, Dreaded Edinburgh");
    }
}
