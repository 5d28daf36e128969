//! The words of Pegs.

use super::display_by;
use crate::games::pegs::{Board, DrawingError, Game, Hole, LONGEST_SIDE, Refusal, WrongClass};
use crate::helpers::text::one_of;
use crate::language::{as_displayed, tr};

as_displayed!(Hole);
display_by!(Refusal => refusal, DrawingError => drawing_error, WrongClass => wrong_class);

/// Such as `3 pegs left`.
pub fn pegs_left(game: &Game) -> String {
    tr!("{n} peg left" | "{n} pegs left" % game.pegs_left())
}

/// For a game that is over.
pub fn praise(game: &Game) -> &'static str {
    match game.grades_from_perfect() {
        0 => tr!("Perfect!"),
        1 => tr!("So close!"),
        2 => tr!("Well played!"),
        3 => tr!("Not bad!"),
        _ => tr!("Good try!"),
    }
}

fn refusal(refusal: &Refusal) -> String {
    match refusal {
        Refusal::NoSuchHole(hole, last) => {
            tr!("there is no hole {hole}; the holes are 1 to {last}", hole, last)
        }
        Refusal::Full => tr!("the board is full; first pick one peg to remove").into(),
        Refusal::NoPeg(hole) => tr!("hole {hole} is empty; pick a peg", hole),
        Refusal::OutOfReach(from, to) => tr!(
            "{from} cannot reach {to}; a peg jumps in a straight line over one neighbour",
            from,
            to
        ),
        Refusal::NothingToJump(hole) => tr!("there is no peg in hole {hole} to jump over", hole),
        Refusal::Occupied(hole) => tr!("hole {hole} is not empty", hole),
        Refusal::Over => tr!("no jump is left; undo or restart").into(),
    }
}

fn drawing_error(error: &DrawingError) -> String {
    match error {
        DrawingError::Mark { line, column, mark } => tr!(
            "line {line}, column {column} has {mark}; write o for a peg, . for an empty hole, \
             and a space for no hole",
            line,
            column,
            mark = format!("{mark:?}")
        ),
        DrawingError::TooLarge(line) => tr!(
            "line {line} lies outside the largest grid, {side} by {side}",
            line,
            side = LONGEST_SIDE
        ),
        DrawingError::TooManyHoles => {
            tr!("a board has at most {most} holes", most = Board::MOST_HOLES)
        }
        DrawingError::NoPeg => tr!("the board has no peg").into(),
        DrawingError::Cut => tr!("a row with no holes cuts the board in two").into(),
        DrawingError::Spaced => {
            tr!("no two holes of a row touch; write them with no spaces between").into()
        }
    }
}

fn wrong_class(WrongClass(finishes): &WrongClass) -> String {
    if finishes.is_empty() {
        return tr!("jumps keep the position class, and no lone peg has this one").into();
    }
    tr!(
        "jumps keep the position class, which allows a finish only in hole {holes}",
        holes = one_of(finishes)
    )
}
