use super::{Captures, Colour, Position};

/// How many different games of `depth` plies begin at `position`: the test of a move generator.
pub fn perft(position: &Position, depth: u8) -> u64 {
    match depth {
        0 => 1,
        1 => position.count_moves().into(),
        // Nearly all the time goes here. Spelling out the turn, and that there is no king, lets
        // the compiler make a copy of the generator without the diagonals that cannot be used.
        2 => match (position.turn, position.kings) {
            (Colour::Black, 0) => {
                last_two_plies(Position { turn: Colour::Black, kings: 0, ..*position })
            }
            (Colour::White, 0) => {
                last_two_plies(Position { turn: Colour::White, kings: 0, ..*position })
            }
            (Colour::Black, _) => last_two_plies(Position { turn: Colour::Black, ..*position }),
            (Colour::White, _) => last_two_plies(Position { turn: Colour::White, ..*position }),
        },
        _ => {
            let mut total = 0;
            position
                .each_move(Captures::Forced, |mv| total += perft(&position.after(mv), depth - 1));
            total
        }
    }
}

#[inline(always)]
fn last_two_plies(position: Position) -> u64 {
    let mut total = 0;
    position.each_move(
        Captures::Forced,
        #[inline(always)]
        |mv| total += u64::from(position.after(mv).count_moves()),
    );
    total
}
