//! What the panel says about a game of Pegs, and about a board that is being drawn.

use crate::games::pegs::{Advice, Goal, Jump, NextPick};
use crate::helpers::text::capitalised;
use crate::language::tr;
use crate::play::pegs::{AdviceReason, Editor, PegsPlay};
use crate::words;

pub fn copied() -> &'static str {
    tr!("The board is on the clipboard, as a line of text. A friend can paste it into Pegs.")
}

fn undecided() -> &'static str {
    tr!("Not known: the search found no win, and no proof that there is none.")
}

/// Why the last pick was refused, or else what the solver says, or else what to do next.
pub fn advice(play: &PegsPlay) -> String {
    if let Some(refusal) = play.refusal {
        return capitalised(&format!("{refusal}."));
    }
    if play.is_copied {
        return copied().into();
    }
    if play.is_making_board() {
        return tr!("Making a board…").into();
    }
    if play.is_choosing_finish {
        let is_ringed = play.game().next_pick() != NextPick::Remove;
        let request = tr!("Pick the hole for the last peg.");
        return if is_ringed {
            format!("{request} {}", tr!("From this start, only a ringed one is possible."))
        } else {
            request.into()
        };
    }
    solver_says(play).unwrap_or_else(|| next_step(play))
}

/// How a finished game stands.
pub fn ending(play: &PegsPlay) -> String {
    let game = play.game();
    match play.goal().finish(game) {
        Some(finish) if game.pegs_left() == 1 && !play.goal().is_met(game) => {
            tr!("1 peg left, but not in hole {finish}.", finish)
        }
        _ => format!("{}.", words::pegs_left(game)),
    }
}

/// The praise for a finished game.
pub fn rating(play: &PegsPlay) -> &'static str {
    match play.game().pegs_left() {
        1 if !play.goal().is_met(play.game()) => tr!("So close!"),
        1 if play.was_watched() => tr!("Now try it yourself."),
        1 if play.state().puzzle.was_helped => {
            tr!("It counts as solved once you do it without help.")
        }
        _ => words::praise(play.game()),
    }
}

/// Such as `21 moves; the best is 18.`
pub fn moves_beside_best(play: &PegsPlay) -> String {
    let made = play.game().moves_made();
    let moves = made;
    match play.best.moves {
        Some(best) if made <= best => tr!("{n} move: it cannot be done in fewer."
            | "{n} moves: it cannot be done in fewer." % moves),
        Some(best) => {
            tr!("{n} move; the best is {best}." | "{n} moves; the best is {best}." % moves, best)
        }
        None => tr!("{n} move." | "{n} moves." % moves),
    }
}

fn next_step(play: &PegsPlay) -> String {
    let game = play.game();
    match (game.next_pick(), play.goal()) {
        _ if game.is_over() => format!("{} {}", ending(play), rating(play)),
        (NextPick::Remove, _) => match game.board().suggested_start() {
            Some(_) => tr!("Pick a peg to take off the board. The ringed start can be won.").into(),
            None => tr!("Pick any peg to take it off the board.").into(),
        },
        (NextPick::From, Goal::In(_)) => {
            tr!("Pick a peg to jump over a neighbour. The last must end in the golden ring.").into()
        }
        (NextPick::From, _) => tr!("Pick a peg to jump over a neighbour.").into(),
        (NextPick::To(peg), _) if play.landings().is_empty() => {
            tr!("Peg {peg} cannot jump. Pick another.", peg)
        }
        (NextPick::To(peg), _) => tr!("Pick a ringed hole for peg {peg} to land in.", peg),
    }
}

fn solver_says(play: &PegsPlay) -> Option<String> {
    let words = match (play.solver.reason?, &play.solver.advice) {
        (_, Some(Advice::Hopeless)) => return Some(why_hopeless(play)),
        (AdviceReason::CheckStart, _) => return None,
        (_, None) => tr!("Still thinking…"),
        (_, Some(Advice::Undecided)) => undecided(),
        (_, Some(Advice::Lost(_))) => tr!("This can no longer be won."),
        (AdviceReason::Indicator, _) => tr!("This can still be won."),
        (reason, _) => {
            let Jump { from, to, .. } = play.solver.next_jump(reason)?;
            return Some(if reason == AdviceReason::Hint {
                tr!("This jump still wins: {from} to {to}.", from, to)
            } else {
                tr!("Playing a solution: {from} to {to}.", from, to)
            });
        }
    };
    Some(words.into())
}

fn why_hopeless(play: &PegsPlay) -> String {
    let goal = play.goal();
    if let Some(reason) = goal.obstacle(play.game()) {
        return tr!("This start cannot be won: {reason}.", reason);
    }
    match goal {
        Goal::OnePeg => tr!("No game from this start ends with one peg.").into(),
        Goal::Home => tr!("From this start, no game can finish in the same hole. Try another start, or another goal.").into(),
        Goal::In(hole) => tr!("From this start, no game can finish in hole {hole}. Try another start, or another goal.", hole),
    }
}

/// Whether the board in the editor can be solved.
pub fn on_drawing(editor: &Editor) -> String {
    let game = match (editor.refusal, editor.drawing().game()) {
        (Some(error), _) | (_, Err(error)) => return capitalised(&format!("{error}.")),
        (None, Ok(game)) => game,
    };
    if game.next_pick() == NextPick::Remove {
        return tr!("Every hole has a peg. Empty one, and you are told if it can be solved.")
            .into();
    }
    match (&editor.solver.advice, Goal::OnePeg.obstacle(&game)) {
        (_, Some(reason)) => tr!("It cannot be solved: {reason}.", reason),
        (None, _) => tr!("Still thinking…").into(),
        (Some(Advice::Winnable(_)), _) => tr!("It can be solved.").into(),
        (Some(Advice::Undecided), _) => undecided().into(),
        (Some(Advice::Lost(_) | Advice::Hopeless), _) => {
            tr!("It cannot be solved: every way has been tried.").into()
        }
    }
}
