//! What is wrong with a checkers move, position or file.

use super::{by_colour, display_by, rules_name};
use crate::games::checkers::diagram::{ArrowError, MOST_ARROWS};
use crate::games::checkers::engine::{NoProblem, TableError};
use crate::games::checkers::pdn::{self, Fault, Oversize, PdnError, UntaggedRules};
use crate::games::checkers::setup::SetupError;
use crate::games::checkers::{FenError, MOST_HOPS, Move, Objection, Rules, WrittenMove};
use crate::helpers::text::{all_of, one_of, with_commas};
use crate::language::tr;

display_by!(
    Objection => objection,
    SetupError => setup_error,
    FenError => fen_error,
    PdnError => pdn_error,
    Oversize => oversize,
    Fault => fault,
    NoProblem => no_problem,
    ArrowError => arrow_error,
    TableError => table_error,
);

fn objection(objection: &Objection) -> String {
    let rule = match objection {
        Objection::Precedence(criterion) => return criterion.to_string(),
        Objection::MustCapture => tr!("captures are forced"),
        Objection::MustGoOn => tr!("a capture must go on for as long as it can"),
        Objection::KingMustRest => {
            tr!("a king may not move four times running while its side has a man")
        }
        Objection::ManGoesBack => tr!("a man moves forward only"),
        Objection::ManCapturesBack => tr!("a man captures forward only"),
        Objection::ManCapturesKing => tr!("a man cannot take a king"),
        Objection::ManGoesFar => tr!("a man goes one square at a time"),
        Objection::KingGoesFar => tr!("a king goes one square at a time"),
        Objection::NotDiagonal => tr!("a piece moves along a diagonal"),
        Objection::Occupied => tr!("a piece can only end on an empty square"),
        Objection::InTheWay => tr!("only one rival piece at a time can be jumped"),
    };
    rule.into()
}

fn setup_error(error: &SetupError) -> String {
    match *error {
        SetupError::NoPieces(side) => {
            by_colour(side, tr!("Black has no piece."), tr!("White has no piece.")).into()
        }
        SetupError::TooMany(side, count, most) => by_colour(
            side,
            tr!(
                "Black has {n} piece, but a side begins with {most} and gains none."
                    | "Black has {n} pieces, but a side begins with {most} and gains none." % count,
                most
            ),
            tr!(
                "White has {n} piece, but a side begins with {most} and gains none."
                    | "White has {n} pieces, but a side begins with {most} and gains none." % count,
                most
            ),
        ),
        SetupError::Uncrowned(side, square) => by_colour(
            side,
            tr!(
                "The Black man on square {square} stands on its far row, where it would have been crowned.",
                square
            ),
            tr!(
                "The White man on square {square} stands on its far row, where it would have been crowned.",
                square
            ),
        ),
        SetupError::NoMove(side) => by_colour(
            side,
            tr!("Black is to move but has no move, so the game would be over."),
            tr!("White is to move but has no move, so the game would be over."),
        )
        .into(),
    }
}

fn fen_error(error: &FenError) -> String {
    match error {
        FenError::Turn => tr!("a FEN begins with B: or W:, for the side to move").into(),
        FenError::DoubledTurn => {
            tr!("it names the side to move twice; a FEN begins with one B: or W:").into()
        }
        FenError::List => {
            tr!("a FEN has one list of pieces that begins with W, and one that begins with B")
                .into()
        }
        FenError::Entry(text) => {
            tr!("{text} is not a square or a range of squares", text = format!("{text:?}"))
        }
        FenError::LargerBoard(square, rules) => {
            tr!("square {square} is not on the board of {rules}", square, rules)
        }
        FenError::Letters(rules) => {
            tr!("the squares of {rules} have numbers, and not letters", rules)
        }
        FenError::TooMany(side) => by_colour(
            *side,
            tr!("Black has more than {most} pieces", most = MOST_HOPS),
            tr!("White has more than {most} pieces", most = MOST_HOPS),
        ),
        FenError::Occupied(square) => tr!("square {square} has two pieces", square),
        FenError::Missing(side) => by_colour(
            *side,
            tr!("the FEN is cut short: it has no list of pieces for Black"),
            tr!("the FEN is cut short: it has no list of pieces for White"),
        )
        .into(),
        FenError::Unclosed => tr!("the FEN is cut short: its closing quote is missing").into(),
    }
}

fn pdn_error(error: &PdnError) -> String {
    match error {
        PdnError::TooDeep(line) => tr!("line {line}: brackets are nested more than {most} deep", line, most = pdn::DEEPEST),
        PdnError::LongComment(line) => tr!("line {line}: a comment is longer than {most} KiB", line, most = pdn::LONGEST_COMMENT >> 10),
        PdnError::LargeGame(line) => tr!("line {line}: a game is larger than {most} MiB", line, most = pdn::LARGEST_GAME >> 20),
        PdnError::TooManyMoves(line) => tr!("line {line}: a game has more than {most} moves", line, most = pdn::MOST_MOVES),
        PdnError::NoGames => tr!("this is no PDN: no game was found; PDN has tags such as [Event \"…\"] and moves such as 11-15").into(),
    }
}

fn oversize(excess: &Oversize) -> String {
    match excess {
        Oversize::Depth => {
            tr!("variations cannot lie more than {most} inside each other", most = pdn::DEEPEST)
        }
        Oversize::Moves => tr!(
            "a game cannot have more than {most} moves, with its variations",
            most = pdn::MOST_MOVES
        ),
        Oversize::Text => {
            tr!("a game cannot have more than {most} MiB of text", most = pdn::LARGEST_GAME >> 20)
        }
    }
}

fn fault(fault: &Fault) -> String {
    match fault {
        Fault::Variant(game) => tr!("this is {game}, which Arcade does not play", game),
        Fault::WrongSideFirst(rules) => with_hint_at_rules(by_colour(
            rules.first_mover(),
            tr!("White moves first, but in {rules} Black does", rules),
            tr!("Black moves first, but in {rules} White does", rules),
        )),
        Fault::LargerBoard(square, rules) => {
            with_hint_at_rules(tr!("square {square} is not on the board of {rules}", square, rules))
        }
        Fault::Letters(rules) => with_hint_at_rules(tr!(
            "its squares have letters, and those of {rules} have numbers",
            rules
        )),
        Fault::Fen(cause) => tr!("the FEN tag is wrong: {cause}", cause),
        Fault::Illegal(mv, objection, legal) => illegal(mv, *objection, legal),
        Fault::Ambiguous(mv, routes) => tr!(
            "{mv} is ambiguous, and no later move settles it; it could be {moves}",
            mv,
            moves = with_commas(routes)
        ),
        Fault::NotAMove(text, rules) => tr!(
            "“{text}” cannot be read; expected a move such as {examples}",
            text = format!("{text:.20}"),
            examples = one_of(&rules.example_moves())
        ),
        Fault::OpenComment => tr!("a comment that opens with { is never closed").into(),
        Fault::OpenBracket => tr!("a round bracket is never closed").into(),
        Fault::LateSetup(cause) => {
            tr!("a position that is set up in the game is wrong: {cause}", cause)
        }
    }
}

fn with_hint_at_rules(cause: String) -> String {
    tr!("{cause}; a game of other rules needs a GameType tag here", cause)
}

fn illegal(mv: &WrittenMove, objection: Option<Objection>, legal: &[Move]) -> String {
    let verdict = match objection {
        Some(rule) => tr!("{mv} is not legal, since {rule}", mv, rule),
        None => tr!("{mv} is not legal", mv),
    };
    let mut legal = legal.to_vec();
    legal.sort_by_key(|mv| (mv.from().number(), mv.to().number()));
    match &legal[..] {
        [only] => tr!("{verdict}; the only legal move is {mv}", verdict, mv = only.to_string()),
        [] => tr!("{verdict}; there is no legal move", verdict),
        _ => tr!("{verdict}; the legal moves are {moves}", verdict, moves = with_commas(&legal)),
    }
}

fn no_problem(reason: &NoProblem) -> String {
    match reason {
        NoProblem::Unreadable(fault) => fault.to_string(),
        NoProblem::NoGoal => tr!("it has no Result that tells the goal").into(),
        NoProblem::UsualStart => tr!("it begins at the usual start, so it is a game").into(),
        NoProblem::NoMove => tr!("its position has no move to make").into(),
    }
}

fn arrow_error(error: &ArrowError) -> String {
    match error {
        ArrowError::Unreadable(text, rules) => tr!(
            "“{text}” is no arrow; an arrow joins squares of this board, as in {example}",
            text = format!("{text:.20}"),
            example = rules.example_move()
        ),
        ArrowError::TooMany => tr!("a diagram has at most {most} arrows", most = MOST_ARROWS),
    }
}

fn table_error(error: &TableError) -> &'static str {
    match error {
        TableError::Foreign => tr!("it is of another version, or is not this table"),
        TableError::Damaged => tr!("it is damaged or cut short"),
    }
}

impl UntaggedRules {
    /// What to tell somebody who has named no rules, unless the English were taken.
    pub fn remark(&self) -> Option<String> {
        match self {
            Self::Told(_) | Self::Inferred(Rules::English) => None,
            Self::Inferred(rules) => {
                Some(tr!("Games that name no rules were read as {rules}.", rules))
            }
            Self::Guessed(rules, others) => {
                let others = all_of(&Vec::from_iter(others.iter().copied().map(rules_name)));
                Some(tr!(
                    "Games that name no rules were read as {rules}, but fit {others} as well.",
                    rules,
                    others
                ))
            }
        }
    }
}
