//! The opening book: the sound moves of the positions that the ballots and their best play reach.
//!
//! `examples/book.rs` computes it. Each line is a position's moves from the start, a colon, and
//! its sound moves with their scores, the best first: `11-15 23-19: 8-11 4, 9-14 1`.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::{Captures, Game, Move, Position, pdn};

static BOOK: LazyLock<HashMap<Position, Vec<BookMove>>> = LazyLock::new(|| {
    include_str!("../../../resources/checkers-book.txt").lines().filter_map(parse).collect()
});

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BookMove {
    pub mv: Move,
    /// For the side that makes it.
    pub score: i32,
}

/// The book's moves at the current position of `game`, the best first.
pub fn book_moves(game: &Game) -> &'static [BookMove] {
    match BOOK.get(game.position()) {
        Some(moves) if game.captures() == Captures::Forced => moves,
        _ => &[],
    }
}

fn parse(line: &str) -> Option<(Position, Vec<BookMove>)> {
    let (played, choices) = line.split_once(": ")?;
    let mut game = Game::new(Position::START, Captures::Forced);
    pdn::push_moves(played, &mut game).ok()?;
    let book_move = |choice: &str| {
        let (word, score) = choice.split_once(' ')?;
        Some(BookMove { mv: pdn::one_move(word, &game).ok()?, score: score.parse().ok()? })
    };
    Some((*game.position(), choices.split(", ").map(book_move).collect::<Option<_>>()?))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::checkers::ballot::Ballot;

    #[test]
    fn every_line_is_legal_and_every_ballot_with_a_choice_has_an_answer() {
        let text = include_str!("../../../resources/checkers-book.txt");
        assert!(text.len() < 300_000);
        assert_eq!(BOOK.len(), text.lines().count());
        for ballot in Ballot::deck().iter().filter(|ballot| ballot.game.moves().len() > 1) {
            assert!(!book_moves(&ballot.game).is_empty(), "{ballot}");
        }
    }

    #[test]
    fn the_main_line_of_every_ballot_reaches_sixteen_plies() {
        for ballot in Ballot::deck() {
            let mut game = ballot.game.clone();
            while game.ply() < 16 {
                let only_move = game.moves().first().copied().filter(|_| game.moves().len() == 1);
                let best = book_moves(&game).first().map(|best| best.mv).or(only_move);
                game.play(best.unwrap_or_else(|| panic!("{ballot}, ply {}", game.ply()))).unwrap();
            }
        }
    }

    #[test]
    fn the_book_is_closed_under_the_house_rule() {
        assert!(book_moves(&Game::new(Position::START, Captures::Forced)).len() >= 3);
        assert_eq!(book_moves(&Game::new(Position::START, Captures::Optional)), []);
    }
}
