//! What the panel says about the game, and the rules for F1.

use egui::Ui;

use super::picker::Picker;
use crate::games::checkers::{Captures, Game, Outcome};
use crate::ui::help::{self, COMMAND};

pub fn verdict(outcome: Outcome, names: &[String; 2]) -> String {
    match outcome.winner() {
        Some(winner) => format!("{} wins. {outcome}", names[winner as usize]),
        None => format!("A draw. {outcome}"),
    }
}

/// What to do next, and why.
pub fn next_step(game: &Game, picker: &Picker, names: &[String; 2]) -> String {
    if let Some(outcome) = game.outcome() {
        return verdict(outcome, names);
    }
    let (turn, choices) = (game.position().turn(), picker.candidates(game));
    let must_take =
        game.rule() == Captures::Forced && game.moves().iter().any(|mv| mv.is_capture());
    let has_twins = choices.iter().any(|a| choices.iter().any(|b| a != b && a.to() == b.to()));
    match picker.route().len() {
        2.. => "A multi-jump must be finished. Pick the next hop.".into(),
        1 if has_twins => "There are two routes. Pick the first hop of the one you want.".into(),

        _ if must_take => {
            format!("Captures are forced: {turn} must take, with a piece in a red frame.")
        }
        1 if !choices.is_empty() => "Pick a marker to move there, or another piece.".into(),
        1 => "That piece cannot move. Pick another.".into(),
        _ => match game.last_move() {
            Some(mv) => format!("{} played {mv}. {turn} to move: pick a piece.", turn.other()),
            None => format!("{turn} to move: pick a piece."),
        },
    }
}

pub fn rules(ui: &mut Ui) {
    ui.label(
        "Black moves first. Men go one square diagonally forward, or jump a rival piece and take it. If you can take, you \
         must, and go on jumping while you can. A man that reaches the far row becomes a king, which ends the move; kings \
         go both ways.\n\nYou win when the other side has no piece or no move. The third repetition of a position is a draw, \
         and so are 40 moves each with no capture and no man moved.",
    );
    let with = |keys: &str| {
        keys.split(' ').map(|key| format!("{COMMAND}+{key}")).collect::<Vec<_>>().join(", ")
    };
    help::keys(
        ui,
        "Keys",
        &[
            ("Click or drag", "Pick a piece, then a marker"),
            ("Arrows, Space", "Move the cursor, and pick; Esc lets go"),
            (&with("Z Y"), "Undo, redo"),
            ("Page Up, Page Down", "Step back, step forward; Home and End go all the way"),
            (&with("F"), "Flip the board"),
            (&with("O S"), "Open a PDN file, save the game"),
            (&with("C V"), "Copy the game, paste a FEN or PDN"),
        ],
    );
}
