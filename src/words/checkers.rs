//! The names of things in Checkers, and its rules in words.

use super::display_by;
use crate::games::checkers::engine::{Ballot, Level};
use crate::games::checkers::{
    Colour, Computer, Criterion, Endgame, EndgameLimit, Game, Mark, Move, Outcome, Piece, Rank,
    Rules, Square, TimeControl, WrittenMove, opening,
};
use crate::language::{Words, as_displayed, tr};

as_displayed!(Square, Move, WrittenMove);
display_by!(
    Outcome => outcome,
    Endgame => endgame,
    EndgameLimit => endgame_limit,
    Criterion => criterion,
    TimeControl => time_control,
);

/// Picks a sentence about one side. In most languages a colour cannot just be put into one.
pub fn by_colour<T>(colour: Colour, of_black: T, of_white: T) -> T {
    match colour {
        Colour::Black => of_black,
        Colour::White => of_white,
    }
}

impl Words for Colour {
    fn words(&self) -> String {
        by_colour(*self, tr!("Black"), tr!("White")).into()
    }
}

impl Words for Piece {
    fn words(&self) -> String {
        let name = match self.rank {
            Rank::Man => by_colour(self.colour, tr!("Black man"), tr!("White man")),
            Rank::King => by_colour(self.colour, tr!("Black king"), tr!("White king")),
        };
        name.into()
    }
}

/// Such as "Russian draughts".
impl Words for Rules {
    fn words(&self) -> String {
        let title = match self {
            Self::English => tr!("English checkers"),
            Self::International => tr!("International draughts"),
            Self::Brazilian => tr!("Brazilian draughts"),
            Self::Russian => tr!("Russian draughts"),
            Self::Pool => tr!("Pool checkers"),
            Self::Czech => tr!("Czech draughts"),
            Self::Spanish => tr!("Spanish draughts"),
            Self::Italian => tr!("Italian draughts"),
            Self::Frisian => tr!("Frisian draughts"),
        };
        title.into()
    }
}

/// Such as "Russian".
pub fn rules_name(rules: Rules) -> &'static str {
    match rules {
        Rules::English => tr!("rules" => "English"),
        Rules::International => tr!("rules" => "International"),
        Rules::Brazilian => tr!("rules" => "Brazilian"),
        Rules::Russian => tr!("rules" => "Russian"),
        Rules::Pool => tr!("rules" => "Pool"),
        Rules::Czech => tr!("rules" => "Czech"),
        Rules::Spanish => tr!("rules" => "Spanish"),
        Rules::Italian => tr!("rules" => "Italian"),
        Rules::Frisian => tr!("rules" => "Frisian"),
    }
}

impl Words for Level {
    fn words(&self) -> String {
        match self {
            Self::Beginner => tr!("level" => "beginner").into(),
            Self::Easy => tr!("level" => "easy").into(),
            Self::Medium => tr!("level" => "medium").into(),
            Self::Hard => tr!("level" => "hard").into(),
            Self::Master => tr!("level" => "master").into(),
            rung => tr!("level" => "rung {number}", number = *rung as u8 + 1),
        }
    }
}

impl Words for Computer {
    fn words(&self) -> String {
        match self {
            Self::Guest => tr!("level" => "external").into(),
            Self::Own(level) => level.words(),
        }
    }
}

impl Words for Mark {
    fn words(&self) -> String {
        let name = match self {
            Self::Good => tr!("Good move"),
            Self::Mistake => tr!("Mistaken move"),
            Self::Brilliant => tr!("Brilliant move"),
            Self::Blunder => tr!("Blunder"),
            Self::Interesting => tr!("Interesting move"),
            Self::Dubious => tr!("Dubious move"),
        };
        name.into()
    }
}

/// Its number, and its name if it has one. The openings have only their English names.
impl Words for Ballot {
    fn words(&self) -> String {
        let title = tr!("Ballot {number}", number = self.number);
        self.name.map_or(title.clone(), |name| format!("{title}, {name}"))
    }
}

/// The opening of `game` as far as its current position, and its ballot.
pub fn opening(game: &Game) -> Option<String> {
    Some(match opening::of(game)? {
        (name, Some(ballot)) => format!("{name} · {}", ballot.words()),
        (name, None) => name.into(),
    })
}

/// Such as "White's move 14". The first mover's move 1 is ply 0.
pub fn place_of_ply(rules: Rules, ply: usize) -> String {
    let number = ply / 2 + 1;
    by_colour(
        rules.sides()[ply % 2],
        tr!("Black’s move {number}", number),
        tr!("White’s move {number}", number),
    )
}

fn time_control(control: &TimeControl) -> String {
    tr!(
        "{minutes} min, and {seconds} s a move",
        minutes = control.minutes,
        seconds = control.seconds_a_move
    )
}

fn outcome(outcome: &Outcome) -> String {
    match *outcome {
        Outcome::NoPieces(loser) => {
            by_colour(loser, tr!("Black has no piece left."), tr!("White has no piece left."))
                .into()
        }
        Outcome::NoMove(loser) => {
            by_colour(loser, tr!("Black cannot move."), tr!("White cannot move.")).into()
        }
        Outcome::Resigned(loser) => {
            by_colour(loser, tr!("Black resigned."), tr!("White resigned.")).into()
        }
        Outcome::OutOfTime(loser) => {
            by_colour(loser, tr!("Black ran out of time."), tr!("White ran out of time.")).into()
        }
        Outcome::Repetition(times) => {
            tr!("One position arose {n} time." | "One position arose {n} times." % times)
        }
        Outcome::QuietMoves(moves) => tr!("{n} move each, with no capture and no man moved."
            | "{n} moves each, with no capture and no man moved." % moves),
        Outcome::Endgame(limit) => format!("{limit}."),
        Outcome::Agreed => tr!("The players agreed a draw.").into(),
    }
}

fn endgame_limit(limit: &EndgameLimit) -> String {
    tr!(
        "{n} move each with {pieces}" | "{n} moves each with {pieces}" % limit.moves,
        pieces = limit.endgame
    )
}

fn endgame(endgame: &Endgame) -> &'static str {
    match endgame {
        Endgame::KingAgainstKing => tr!("one king against one"),
        Endgame::TwoKingsAgainstOne => tr!("two kings against one"),
        Endgame::TwoPiecesAgainstKing => {
            tr!("a king and at most one more piece against a lone king")
        }
        Endgame::ThreePiecesAgainstKing => {
            tr!("a king and at most two more pieces against a lone king")
        }
        Endgame::KingOnLongDiagonal => {
            tr!("a king and two more pieces against a lone king on the long diagonal")
        }
        Endgame::ThreeKingsAgainstOne => tr!("three kings against one"),
        Endgame::ThreeKingsOrMoreAgainstOne => tr!("three kings or more against one"),
        Endgame::ThreeKingsOnLongDiagonal => {
            tr!("three kings against one, once they have held the long diagonal")
        }
        Endgame::FourOrFivePieces => tr!("the same four or five pieces, with kings on both sides"),
        Endgame::SixOrSevenPieces => tr!("the same six or seven pieces, with kings on both sides"),
    }
}

fn criterion(criterion: &Criterion) -> &'static str {
    match criterion {
        Criterion::MostPieces => tr!("the most pieces must be taken"),
        Criterion::HighestValue => {
            tr!("the highest value must be taken, and a king is worth just under two men")
        }
        Criterion::ByKing => tr!("a king must capture before a man"),
        Criterion::MostKings => tr!("the most kings must be taken"),
        Criterion::EarliestKing => tr!("the capture that meets a king first must be taken"),
    }
}
