use super::{Captures, Colour, Position, Rules};

/// How many different games of `depth` plies begin at `position`: the test of a move generator.
pub fn perft(position: &Position, depth: u8) -> u64 {
    match depth {
        0 => 1,
        1 => position.count_moves().into(),
        2 if position.rules == Rules::English => last_two_english_plies(position),
        // With its rules spelled out, the generator is compiled for the one rulebook.
        2 if position.rules == Rules::International => {
            last_two_plies(Position { rules: Rules::International, ..*position })
        }
        _ if position.rules == Rules::English => {
            after_each_move(Position { rules: Rules::English, ..*position }, |next| {
                perft(next, depth - 1)
            })
        }
        _ => after_each_move(*position, |next| perft(next, depth - 1)),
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
    after_each_move(
        position,
        #[inline(always)]
        |next| next.count_moves().into(),
    )
}

/// Adds up `count` of the positions that the legal moves lead to.
#[inline(always)]
fn after_each_move(position: Position, count: impl Fn(&Position) -> u64) -> u64 {
    let mut total = 0;
    position.each_move(
        Captures::Forced,
        #[inline(always)]
        |mv| total += count(&position.after(mv)),
    );
    total
}
