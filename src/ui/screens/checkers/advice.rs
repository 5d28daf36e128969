//! What the panel says about the game, and the rules for F1.

use egui::Ui;

use crate::action::Action;
use crate::games::checkers::{Captures, Game, Move, Outcome};
use crate::play::checkers::{CheckersPlay, CurrentGame, Picker, Purpose};
use crate::ui::input::{COMMAND, Keyboard, board};
use crate::ui::widgets::help;

pub fn verdict(game: &CurrentGame, outcome: Outcome) -> String {
    match outcome.winner() {
        Some(winner) => format!("{} wins. {outcome}", game.name(winner)),
        None => format!("A draw. {outcome}"),
    }
}

/// What to do next, and why.
pub fn next_step(play: &CheckersPlay) -> String {
    let Some(game) = &play.game else {
        return "Press Play, open a PDN file, or paste a position.".into();
    };
    let line = game.line();
    let last = match line.last_move() {
        Some(mv) => format!("{} played {mv}. ", line.position().turn().other()),
        None => String::new(),
    };
    if let Some(news) = &play.news {
        news.clone()
    } else if let Some(mv) = play.hint {
        format!("The best move is {mv}, along the dots.")
    } else if let Some((played, better)) = mistake(play, line, line.ply() + 1) {
        format!("Here {played} was played, a mistake. Better is {better}, along the dots.")
    } else if let Some((played, better)) = mistake(play, line, line.ply()) {
        format!("{played} was a mistake; {better} was better. Undo shows it.")
    } else if let Some(outcome) = line.outcome() {
        let note = if play.is_win_uncounted { " This game has counted once already." } else { "" };
        verdict(game, outcome) + note
    } else if play.engine.purpose() == Some(Purpose::Hint) {
        "Looking for the best move…".into()
    } else if game.computer_to_move().is_some() {
        format!("{last}The computer is thinking…")
    } else if game.is_persons_turn() {
        choice(line, &play.picker, &last)
    } else {
        "It is the computer’s move here. Undo or redo to go on.".into()
    }
}

/// If the review marks move `ply`: that move, and the better one.
fn mistake(play: &CheckersPlay, line: &Game, ply: usize) -> Option<(Move, Move)> {
    let better = play.review.as_ref()?.better_than(ply)?;
    Some((line.plies().get(ply)?.mv?, better))
}

/// What a person who is to move can do. `last` tells of the move before.
fn choice(game: &Game, picker: &Picker, last: &str) -> String {
    let turn = game.position().turn();
    let choices = picker.candidates(game);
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

pub fn rules(ui: &mut Ui, keyboard: &Keyboard) {
    ui.label(
        "Black moves first. Men go one square diagonally forward, or jump a rival piece and take it. If you can take, you \
         must, and go on jumping while you can. A man that reaches the far row becomes a king, which ends the move; kings \
         go both ways.\n\nYou win when the other side has no piece or no move. The third repetition of a position is a draw, \
         and so are 40 moves each with no capture and no man moved.",
    );
    let cursor = help::labels(keyboard, &board::CURSOR_ACTIONS);
    let pair = |first: char, second: char| format!("{COMMAND}+{first}, {COMMAND}+{second}");
    let keys = [
        ("Click, tap or drag", "Pick a piece, then a marker"),
        (&cursor, "Move the cursor"),
        (keyboard.label(Action::Fire), "Pick; Esc lets go"),
        (keyboard.label(Action::Hint), "Hint"),
        (&pair('Z', 'Y'), "Undo, redo"),
        ("Page Up, Page Down", "Step back, step forward; Home and End go all the way"),
        (&format!("{COMMAND}+F"), "Flip the board"),
        (&pair('O', 'S'), "Open a PDN file, save the game"),
        (&pair('C', 'V'), "Copy the game, paste a FEN or PDN"),
    ];
    help::keys(ui, "Keys", &keys);
}
