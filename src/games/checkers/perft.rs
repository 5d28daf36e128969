use super::{Captures, Colour, Position, Rules};

/// How many different games of `depth` plies begin at `position`: the test of a move generator.
pub fn perft(position: &Position, depth: u8) -> u64 {
    match depth {
        0 => 1,
        1 => position.count_moves().into(),
        2 if position.rules == Rules::English => last_two_english_plies(position),
        _ => {
            let mut total = 0;
            position
                .each_move(Captures::Forced, |mv| total += perft(&position.after(mv), depth - 1));
            total
        }
    }
}

/// Nearly all the time goes here. Spelling out the rules, the turn, and that there is no king, lets
/// the compiler make a copy of the generator without the diagonals that cannot be used.
fn last_two_english_plies(position: &Position) -> u64 {
    let english = Position { rules: Rules::English, ..*position };
    match (position.turn, position.kings) {
        (Colour::Black, 0) => last_two_plies(Position { turn: Colour::Black, kings: 0, ..english }),
        (Colour::White, 0) => last_two_plies(Position { turn: Colour::White, kings: 0, ..english }),
        (Colour::Black, _) => last_two_plies(Position { turn: Colour::Black, ..english }),
        (Colour::White, _) => last_two_plies(Position { turn: Colour::White, ..english }),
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
