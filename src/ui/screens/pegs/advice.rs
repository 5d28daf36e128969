//! What the panel says about a game of Pegs, and about a board that is being drawn.

use crate::games::pegs::{Advice, Goal, Jump, NextPick};
use crate::helpers::text::{capitalised, counted};
use crate::play::pegs::{AdviceReason, Editor, PegsPlay};

pub const COPIED: &str =
    "The board is on the clipboard, as a line of text. A friend can paste it into Pegs.";
const UNDECIDED: &str = "Not known: the search found no win, and no proof that there is none.";

/// Why the last pick was refused, or else what the solver says, or else what to do next.
pub fn advice(play: &PegsPlay) -> String {
    if let Some(refusal) = play.refusal {
        return capitalised(&format!("{refusal}."));
    }
    if play.is_copied {
        return COPIED.into();
    }
    if play.is_making_board() {
        return "Making a board…".into();
    }
    if play.is_choosing_finish {
        let is_ringed = play.game().next_pick() != NextPick::Remove;
        let rings = if is_ringed { " From this start, only a ringed one is possible." } else { "" };
        return format!("Pick the hole for the last peg.{rings}");
    }
    solver_says(play).unwrap_or_else(|| next_step(play))
}

/// How a finished game stands.
pub fn ending(play: &PegsPlay) -> String {
    let game = play.game();
    match play.goal().finish(game) {
        Some(finish) if game.pegs_left() == 1 && !play.goal().is_met(game) => {
            format!("{}, but not in hole {finish}.", game.tally())
        }
        _ => format!("{}.", game.tally()),
    }
}

/// The praise for a finished game.
pub fn rating(play: &PegsPlay) -> &'static str {
    match play.game().pegs_left() {
        1 if !play.goal().is_met(play.game()) => "So close!",
        1 if play.was_watched() => "Now try it yourself.",
        1 if play.state().puzzle.was_helped => "It counts as solved once you do it without help.",
        _ => play.game().rating(),
    }
}

/// Such as `21 moves; the best is 18.`
pub fn moves_beside_best(play: &PegsPlay) -> String {
    let made = play.game().moves_made();
    let moves = counted(made, "move");
    match play.best.moves {
        Some(best) if made <= best => format!("{moves}: it cannot be done in fewer."),
        Some(best) => format!("{moves}; the best is {best}."),
        None => format!("{moves}."),
    }
}

fn next_step(play: &PegsPlay) -> String {
    let game = play.game();
    match (game.next_pick(), play.goal()) {
        _ if game.is_over() => format!("{} {}", ending(play), rating(play)),
        (NextPick::Remove, _) => match game.board().suggested_start() {
            Some(_) => "Pick a peg to take off the board. The ringed start can be won.".into(),
            None => "Pick any peg to take it off the board.".into(),
        },
        (NextPick::From, Goal::In(_)) => {
            "Pick a peg to jump over a neighbour. The last must end in the golden ring.".into()
        }
        (NextPick::From, _) => "Pick a peg to jump over a neighbour.".into(),
        (NextPick::To(peg), _) if play.landings().is_empty() => {
            format!("Peg {peg} cannot jump. Pick another.")
        }
        (NextPick::To(peg), _) => format!("Pick a ringed hole for peg {peg} to land in."),
    }
}

fn solver_says(play: &PegsPlay) -> Option<String> {
    let words = match (play.solver.reason?, &play.solver.advice) {
        (_, Some(Advice::Hopeless)) => return Some(why_hopeless(play)),
        (AdviceReason::CheckStart, _) => return None,
        (_, None) => "Still thinking…",
        (_, Some(Advice::Undecided)) => UNDECIDED,
        (_, Some(Advice::Lost(_))) => "This can no longer be won.",
        (AdviceReason::Indicator, _) => "This can still be won.",
        (reason, _) => {
            let Jump { from, to, .. } = play.solver.next_jump(reason)?;
            let lead = if reason == AdviceReason::Hint {
                "This jump still wins"
            } else {
                "Playing a solution"
            };
            return Some(format!("{lead}: {from} to {to}."));
        }
    };
    Some(words.into())
}

fn why_hopeless(play: &PegsPlay) -> String {
    let goal = play.goal();
    if let Some(reason) = goal.obstacle(play.game()) {
        return format!("This start cannot be won: {reason}.");
    }
    let end = match goal {
        Goal::OnePeg => return "No game from this start ends with one peg.".into(),
        Goal::Home => "the same hole".into(),
        Goal::In(hole) => format!("hole {hole}"),
    };
    format!("From this start, no game can finish in {end}. Try another start, or another goal.")
}

/// Whether the board in the editor can be solved.
pub fn on_drawing(editor: &Editor) -> String {
    let game = match (editor.refusal, editor.drawing().game()) {
        (Some(error), _) | (_, Err(error)) => return capitalised(&format!("{error}.")),
        (None, Ok(game)) => game,
    };
    if game.next_pick() == NextPick::Remove {
        return "Every hole has a peg. Empty one, and you are told if it can be solved.".into();
    }
    match (&editor.solver.advice, Goal::OnePeg.obstacle(&game)) {
        (_, Some(reason)) => format!("It cannot be solved: {reason}."),
        (None, _) => "Still thinking…".into(),
        (Some(Advice::Winnable(_)), _) => "It can be solved.".into(),
        (Some(Advice::Undecided), _) => UNDECIDED.into(),
        (Some(Advice::Lost(_) | Advice::Hopeless), _) => {
            "It cannot be solved: every way has been tried.".into()
        }
    }
}
