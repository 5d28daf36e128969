//! What the panel says about a game of Pegs.

use crate::games::pegs::{Jump, Stage, Verdict};
use crate::play::pegs::{PegsPlay, Purpose};
use crate::text::capitalised;

/// Why the last pick was refused, or else what the solver says, or else what to do next.
pub fn advice(play: &PegsPlay) -> String {
    if let Some(refusal) = play.refusal {
        return capitalised(&format!("{refusal}."));
    }
    solver_says(play).unwrap_or_else(|| next_step(play))
}

/// How a finished game stands.
pub fn ending(play: &PegsPlay) -> String {
    let game = play.game();
    match game.start() {
        Some(start) if game.pegs_left() == 1 && !play.goal.is_met(game) => {
            format!("{}, but not in hole {start}.", game.tally())
        }
        _ => format!("{}.", game.tally()),
    }
}

fn next_step(play: &PegsPlay) -> String {
    match play.game().stage() {
        _ if play.game().is_over() => format!("{} {}", ending(play), play.game().rating()),
        Stage::Remove => "Pick any peg to take it off the board.".into(),
        Stage::From => "Pick a peg to jump over a neighbour.".into(),
        Stage::To(peg) if play.landings().is_empty() => {
            format!("Peg {peg} cannot jump. Pick another.")
        }
        Stage::To(peg) => format!("Pick a ringed hole for peg {peg} to land in."),
    }
}

fn solver_says(play: &PegsPlay) -> Option<String> {
    let words = match (play.solver.purpose?, &play.solver.verdict) {
        (_, Some(Verdict::Lost(0))) => {
            "From this start, no game can finish in the same hole. Try another start, or the other goal."
        }
        (Purpose::CheckStart, _) => return None,
        (_, None) => "Still thinking…",
        (_, Some(Verdict::Lost(_))) => "This can no longer be won.",
        (Purpose::Indicator, _) => "This can still be won.",
        (purpose, _) => {
            let Jump { from, to, .. } = play.solver.next_jump(purpose)?;
            let lead = if purpose == Purpose::Hint {
                "This jump still wins"
            } else {
                "Playing a solution"
            };
            return Some(format!("{lead}: {from} to {to}."));
        }
    };
    Some(words.into())
}
