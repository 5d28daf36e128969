//! Why a checkers move is good or bad, and what a problem asks.

use super::{by_colour, display_by};
use crate::games::checkers::engine::{Goal, Problem};
use crate::games::checkers::problem::Theme;
use crate::games::checkers::reason::{Point, Proof, Reason};
use crate::helpers::text::{capitalised, with_commas};
use crate::language::{Words, tr};

display_by!(Reason => reason);

fn reason(reason: &Reason) -> String {
    match reason {
        Reason::Allows(proof) => allows(proof),
        Reason::Misses(proof) => misses(proof),
        Reason::Achieves(proof) => achieves(proof),
        Reason::LetsWinGo(mv) => {
            tr!("This lets a won ending go: {mv} would have kept the win.", mv)
        }
        Reason::Deep(mv) => tr!("The engine finds {mv} better, but no short line shows why.", mv),
        Reason::OnlyMove => tr!("It is the only legal move.").into(),
        Reason::ProvenWin => tr!("It is proven to win.").into(),
        Reason::ParriesThreat => {
            tr!("A piece was threatened, and after it none can be taken.").into()
        }
        Reason::Judgement => {
            tr!("Nothing is won by force here. The engine likes the position that it leads to.")
                .into()
        }
    }
}

fn allows(Proof { point, moves }: &Proof) -> String {
    let moves = with_commas(moves);
    match *point {
        Point::Shot { taken, given: 0 } => {
            tr!("This loses a piece: {moves}." | "This loses {n} pieces: {moves}." % taken, moves)
        }
        Point::Shot { taken, given } => tr!(
            "This allows a {taken}-for-{given}: {moves}.",
            taken = small(taken),
            given = small(given),
            moves
        ),
        Point::King => tr!("This lets a king through: {moves}.", moves),
        Point::Block => tr!("This leaves you without a move: {moves}.", moves),
    }
}

fn misses(Proof { point, moves }: &Proof) -> String {
    let moves = with_commas(moves);
    match *point {
        Point::Shot { taken, given: 0 } => tr!(
            "This misses the win of a piece: {moves}."
                | "This misses the win of {n} pieces: {moves}." % taken,
            moves
        ),
        Point::Shot { taken, given } => tr!(
            "This misses a {taken}-for-{given}: {moves}.",
            taken = small(taken),
            given = small(given),
            moves
        ),
        Point::King => tr!("This misses the way to a king: {moves}.", moves),
        Point::Block => tr!("This misses leaving the other side without a move: {moves}.", moves),
    }
}

fn achieves(Proof { point, moves }: &Proof) -> String {
    let moves = with_commas(moves);
    match *point {
        Point::Shot { taken, given: 0 } => {
            tr!("It wins a piece: {moves}." | "It wins {n} pieces: {moves}." % taken, moves)
        }
        Point::Shot { taken, given } => tr!(
            "It makes a {taken}-for-{given}: {moves}.",
            taken = small(taken),
            given = small(given),
            moves
        ),
        Point::King => tr!("It gets a king: {moves}.", moves),
        Point::Block => tr!("It leaves the other side without a move: {moves}.", moves),
    }
}

/// A number of pieces, as in "two-for-one". A language in which it would change its form uses digits.
fn small(number: u32) -> String {
    let word = match number {
        1 => tr!("pieces in a shot" => "one"),
        2 => tr!("pieces in a shot" => "two"),
        3 => tr!("pieces in a shot" => "three"),
        4 => tr!("pieces in a shot" => "four"),
        5 => tr!("pieces in a shot" => "five"),
        6 => tr!("pieces in a shot" => "six"),
        _ => return number.to_string(),
    };
    word.into()
}

impl Words for Theme {
    fn words(&self) -> String {
        match *self {
            Self::Draw => tr!("Hold the draw").into(),
            Self::LongWin => tr!("Long win").into(),
            Self::Short(Point::King) => tr!("Get a king").into(),
            Self::Short(Point::Block) => tr!("Block").into(),
            Self::Short(Point::Shot { taken, given: 0 }) => {
                tr!("Win a piece" | "Win {n} pieces" % taken)
            }
            Self::Short(Point::Shot { taken, given }) => {
                capitalised(&tr!("{taken} for {given}", taken = small(taken), given = small(given)))
            }
        }
    }
}

/// Its task, such as "White to play and win".
impl Words for Problem {
    fn words(&self) -> String {
        let Self { solver, start, goal } = *self;
        match goal {
            Goal::Win if start.turn() != solver => {
                by_colour(solver, tr!("White plays, Black wins"), tr!("Black plays, White wins"))
                    .into()
            }
            Goal::Win => {
                by_colour(solver, tr!("Black to play and win"), tr!("White to play and win")).into()
            }
            Goal::Draw => {
                by_colour(solver, tr!("Black to play and draw"), tr!("White to play and draw"))
                    .into()
            }
            Goal::Improve(mv) => by_colour(
                solver,
                tr!("Black to do better than {mv}", mv),
                tr!("White to do better than {mv}", mv),
            ),
        }
    }
}
