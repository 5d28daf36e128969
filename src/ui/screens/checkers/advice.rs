//! What the panel says about the game.

use super::problems;
use crate::games::checkers::review::{Remark, Severity};
use crate::games::checkers::{Captures, Game, ModeChoice, Outcome};
use crate::helpers::text::capitalised;
use crate::language::tr;
use crate::play::checkers::{
    Board, BoardMode, CheckersPlay, CurrentGame, Hint, HintStep, Mode, Picker, Purpose,
};
use crate::words::by_colour;

pub fn verdict(game: &CurrentGame, outcome: Outcome) -> String {
    match outcome.winner() {
        Some(winner) if game.name(winner) == winner.to_string() => {
            format!("{} {outcome}", by_colour(winner, tr!("Black wins."), tr!("White wins.")))
        }
        Some(winner) => {
            format!("{} {outcome}", tr!("{name} wins.", name = game.shown_name(winner)))
        }
        None => format!("{} {outcome}", tr!("A draw.")),
    }
}

/// What to do next, and why.
pub fn next_step(play: &CheckersPlay) -> String {
    if let Some(news) = &play.common.news {
        return news.clone();
    }
    let remark = match &play.mode {
        Mode::Lobby if play.common.preferences.mode == ModeChoice::Match => {
            return tr!(
                "Two games from one opening, with the colours swapped. No hints, and no undo."
            )
            .into();
        }
        Mode::Lobby if play.common.preferences.mode == ModeChoice::MatchMe => {
            return tr!("Each game against the computer moves your rating, which picks the level.")
                .into();
        }
        Mode::Lobby => return tr!("Press Play, open a PDN file, or paste a position.").into(),
        Mode::NoProblem(reason) => return problems::lack(reason.as_ref(), &play.common),
        Mode::Problem(attempt) if attempt.board.hint.is_none() => {
            problems::remark(attempt, &play.common)
        }
        Mode::Exercise(exercise) if !needs_help(exercise.board()) => Some(exercise.card().advice),
        Mode::Study(study) if study.correcting.is_some() => {
            Some(tr!("Make the right move, or type it. The moves after it will be kept.").into())
        }
        Mode::Game(_)
        | Mode::Study(_)
        | Mode::Placing(_)
        | Mode::Exercise(_)
        | Mode::Problem(_) => None,
    };
    remark.or_else(|| Some(about_board(play, play.mode.with_board()?))).unwrap_or_default()
}

/// Whether a hint or a rule has more to say than an exercise has.
fn needs_help(board: &Board) -> bool {
    board.hint.is_some() || board.picker.objection().is_some() || board.picker.route().len() > 1
}

fn hint(Hint { mv, reason, step }: &Hint) -> String {
    match (step, reason) {
        (HintStep::Piece, _) => {
            tr!(
                "Move the piece on {square}, in the blue ring. Hint again shows where to.",
                square = mv.from()
            )
        }
        (_, None) => tr!("The move is {mv}, along the dots.", mv),
        (HintStep::Move, _) => {
            tr!("The best move is {mv}, along the dots. Hint again tells why.", mv)
        }
        (HintStep::Reason, Some(reason)) => tr!("The best move is {mv}. {reason}", mv, reason),
    }
}

/// On the move that follows the position on the board, or on the one that led to it.
fn criticism(remark: &Remark, ply: usize) -> String {
    let Remark { played, better, severity, reason, .. } = remark;
    let verdict = match severity {
        Severity::Slip => tr!("{played} was a slip.", played),
        Severity::Mistake => tr!("{played} was a mistake.", played),
        Severity::Blunder => tr!("{played} was a blunder.", played),
    };
    if remark.ply > ply {
        tr!("{verdict} {reason} The dots show {better}.", verdict, reason, better)
    } else {
        format!("{verdict} {reason}")
    }
}

fn about_board(play: &CheckersPlay, mode: &dyn BoardMode) -> String {
    let board = mode.board();
    let line = board.line();
    let last = match line.last_move() {
        Some(mv) => {
            by_colour(
                line.position().turn().other(),
                tr!("Black played {mv}.", mv),
                tr!("White played {mv}.", mv),
            ) + " "
        }
        None => String::new(),
    };
    if let Some(shown) = &board.hint {
        hint(shown)
    } else if let Some(remark) = board.review.as_ref().and_then(|it| it.remark_near(line.ply())) {
        criticism(remark, line.ply())
    } else if let Some(outcome) = line.outcome() {
        let is_uncounted = play.game_mode().is_some_and(|game| game.is_win_uncounted);
        let verdict = verdict(&board.game, outcome);
        if is_uncounted {
            format!("{verdict} {}", tr!("This game has counted once already."))
        } else {
            verdict
        }
    } else if play.common.engine.purpose() == Some(Purpose::Hint) {
        tr!("Looking for the best move…").into()
    } else if play.common.engine.purpose() == Some(Purpose::DrawOffer) {
        tr!("The computer considers your offer…").into()
    } else if board.game.computer_to_move().is_some() && play.common.engine.has_failed {
        tr!("The engine has stopped. Pick any piece to have it try again.").into()
    } else if board.game.computer_to_move().is_some() {
        last + tr!("The computer is thinking…")
    } else if !mode.takes_moves() {
        last + tr!("To try other moves, study this game.")
    } else if board.game.is_persons_turn() {
        choice(line, &board.picker, &last)
    } else {
        tr!("It is the computer’s move here. Undo or redo to go on.").into()
    }
}

/// What a person who is to move can do. `last` tells of the move before.
pub fn choice(game: &Game, picker: &Picker, last: &str) -> String {
    if let Some(objection) = picker.objection() {
        let due = picker
            .due_capture(game)
            .map(|mv| format!(" {}", tr!("{mv} is due, along the dots.", mv)));
        return format!("{}.{}", capitalised(&objection.to_string()), due.unwrap_or_default());
    }
    let turn = game.position().turn();
    let choices = picker.candidates(game);
    let must_take =
        game.captures() == Captures::Forced && game.moves().iter().any(|mv| mv.is_capture());
    let has_twins = choices.iter().any(|a| choices.iter().any(|b| a != b && a.to() == b.to()));
    match picker.route().len() {
        2.. => tr!("A multi-jump must be finished. Pick the next hop.").into(),
        1 if has_twins => tr!("Two routes end alike. Pick a square that only yours passes.").into(),
        _ if must_take => {
            format!(
                "{last}{}",
                by_colour(
                    turn,
                    tr!("Captures are forced: Black must take, with a framed piece."),
                    tr!("Captures are forced: White must take, with a framed piece.")
                )
            )
        }
        1 if !choices.is_empty() => tr!("Pick a marker to move there, or another piece.").into(),
        1 => tr!("That piece cannot move. Pick another.").into(),
        _ => format!(
            "{last}{}{}",
            by_colour(
                turn,
                tr!("Black to move: pick a piece."),
                tr!("White to move: pick a piece.")
            ),
            countdown(game)
        ),
    }
}

/// How long an endgame may still last, if the rules are counting.
fn countdown(game: &Game) -> String {
    let plies = game.running_limits().map(|(_, plies)| plies).min();
    plies.map_or(String::new(), |plies| {
        format!(" {}", tr!("A draw in {n} move." | "A draw in {n} moves." % plies.div_ceil(2)))
    })
}
