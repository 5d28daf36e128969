use super::{Captures, Position};

/// How many different games of `depth` plies begin at `position`: the test of a move generator.
pub fn perft(position: &Position, depth: u8) -> u64 {
    let mut total = 0;
    match depth {
        0 => total = 1,
        1 => total = position.count_moves().into(),
        2 => position
            .each_move(Captures::Forced, |mv| total += u64::from(position.after(mv).count_moves())),
        _ => position
            .each_move(Captures::Forced, |mv| total += perft(&position.after(mv), depth - 1)),
    }
    total
}
