//! Checkers sounds like wood, with a marimba for what matters most.

use crate::games::checkers::{Game, Move, Rank};
use crate::play::sound::Instrument::{Marimba, Wood};
use crate::play::{Ending, Sound};

/// `mv` led to the current position of `line`. A capture knocks once for each piece, ever higher.
pub fn of_move(line: &Game, mv: Move) -> Sound {
    const KNOCKS: [u8; 10] = [62, 67, 71, 74, 77, 79, 81, 83, 84, 86];
    let before = line.plies()[line.ply() - 1].position.piece(mv.from());
    let after = line.position().piece(mv.to());
    match (before.map(|piece| piece.rank), after.map(|piece| piece.rank)) {
        (Some(Rank::Man), Some(Rank::King)) => Wood.plays(&[62, 74, 78, 81, 86], 75, 260),
        _ if mv.is_capture() => Wood.plays(&KNOCKS[..=mv.victims().count().min(9)], 190, 110),
        _ => Wood.plays(&[60], 0, 90),
    }
}

pub fn of_ending(ending: Ending) -> Sound {
    match ending {
        Ending::Lost => Marimba.plays(&[57, 53, 50, 45], 230, 600),
        Ending::Stopped => Marimba.plays(&[57, 57], 240, 500),
        Ending::NewBest | Ending::Won => Marimba.plays(&[50, 57, 62, 66, 69, 74], 130, 620),
    }
}

/// A friend elsewhere has moved, or waits.
pub fn of_call() -> Sound {
    Marimba.plays(&[74, 81], 150, 450)
}
