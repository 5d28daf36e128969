//! The rules and the keys, for F1.

use egui::Ui;

use crate::helpers::action::Action;
use crate::ui::input::{COMMAND, Keyboard, board};
use crate::ui::widgets::help;

pub fn show(ui: &mut Ui, keyboard: &Keyboard) {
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
        ("11-15, Enter", "Type a move"),
        (keyboard.label(Action::Hint), "Hint"),
        (&pair('Z', 'Y'), "Undo, redo"),
        ("Page Up, Page Down", "Step back, step forward; Home and End go all the way"),
        (&format!("{COMMAND}+F"), "Flip the board"),
        (&pair('O', 'S'), "Open a PDN file, save the game"),
        (&pair('C', 'V'), "Copy the game, paste a FEN or PDN"),
    ];
    help::keys(ui, "Keys", &keys);
    help::heading(ui, "Modes");
    ui.label(
        "A match is two games from one three-move ballot, with the colours swapped, and has no hints and \
         no taking back. Study has a board of its own, with variations and the engine’s analysis; files \
         open there. Problems asks you to win or to draw against the computer’s best defence.",
    );
    let sideways = help::labels(keyboard, &[Action::Left, Action::Right]);
    let upright = help::labels(keyboard, &[Action::Up, Action::Down]);
    let keys = [
        (sideways.as_str(), "Study: step back, step forward"),
        (&upright, "Study: choose a variation"),
        ("C, Delete", "Study: write a comment, delete the move"),
        ("L", "Study: analysis on or off"),
        ("N, P", "The next game or problem, and the one before"),
        ("R", "Try the problem again"),
    ];
    help::keys(ui, "Their keys", &keys);
}
