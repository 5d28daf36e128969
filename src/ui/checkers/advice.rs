//! What the panel says about the game, and the rules for F1.

use egui::Ui;

use super::mind::Purpose;
use super::picker::Picker;
use super::table::Table;
use crate::field::Action;
use crate::games::checkers::{Captures, Game, Outcome};
use crate::ui::Shell;
use crate::ui::help::{self, COMMAND};

pub fn verdict(outcome: Outcome, names: &[String; 2]) -> String {
    match outcome.winner() {
        Some(winner) => format!("{} wins. {outcome}", names[winner as usize]),
        None => format!("A draw. {outcome}"),
    }
}

/// What to do next, and why.
pub fn next_step(table: &Table, picker: &Picker, thinking: Option<Purpose>) -> String {
    let game = table.game();
    let mistake =
        |ply: usize| Some((game.plies().get(ply)?.mv?, table.review.as_ref()?.better_than(ply)?));
    let last = game
        .last_move()
        .map_or(String::new(), |mv| format!("{} played {mv}. ", game.position().turn().other()));
    match (table.hint, mistake(game.ply() + 1), mistake(game.ply()), game.outcome()) {
        (Some(mv), ..) => format!("The best move is {mv}, along the dots."),
        (_, Some((played, better)), ..) => {
            format!("Here {played} was played, a mistake. Better is {better}, along the dots.")
        }
        (_, _, Some((played, better)), _) => {
            format!("{played} was a mistake; {better} was better. Undo shows it.")
        }
        (.., Some(outcome)) => verdict(outcome, &table.names()),
        _ if thinking == Some(Purpose::Hint) => "Looking for the best move…".into(),
        _ if table.computer_to_move().is_some() => format!("{last}The computer is thinking…"),
        _ if !table.is_persons_turn() => {
            "It is the computer’s move here. Undo or redo to go on.".into()
        }
        _ => choice(game, picker, &last),
    }
}

/// What a person who is to move can do. `last` tells of the move before.
fn choice(game: &Game, picker: &Picker, last: &str) -> String {
    let (turn, choices) = (game.position().turn(), picker.candidates(game));
    let must_take =
        game.rule() == Captures::Forced && game.moves().iter().any(|mv| mv.is_capture());
    let has_twins = choices.iter().any(|a| choices.iter().any(|b| a != b && a.to() == b.to()));
    match picker.route().len() {
        2.. => "A multi-jump must be finished. Pick the next hop.".into(),
        1 if has_twins => "There are two routes. Pick the first hop of the one you want.".into(),

        _ if must_take => {
            format!("{last}Captures are forced: {turn} must take, with a framed piece.")
        }
        1 if !choices.is_empty() => "Pick a marker to move there, or another piece.".into(),
        1 => "That piece cannot move. Pick another.".into(),
        _ => format!("{last}{turn} to move: pick a piece."),
    }
}

pub fn rules(ui: &mut Ui, shell: &Shell) {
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
            (&help::cursor_keys(shell), "Move the cursor"),
            (shell.keyboard.label(Action::Fire), "Pick; Esc lets go"),
            (shell.keyboard.label(Action::Hint), "Hint"),
            (&with("Z Y"), "Undo, redo"),
            ("Page Up, Page Down", "Step back, step forward; Home and End go all the way"),
            (&with("F"), "Flip the board"),
            (&with("O S"), "Open a PDN file, save the game"),
            (&with("C V"), "Copy the game, paste a FEN or PDN"),
        ],
    );
}
