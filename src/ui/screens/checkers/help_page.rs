//! The keys and the modes, for F1.

use crate::games::checkers::Rules;
use egui::Ui;

use super::move_field::key_label;
use crate::helpers::action::Action;
use crate::ui::input::{COMMAND, Keyboard, board};
use crate::ui::widgets::help;

pub fn show(ui: &mut Ui, keyboard: &Keyboard, rules: Rules) {
    let cursor = help::labels(keyboard, &board::CURSOR_ACTIONS);
    let pair = |first: char, second: char| format!("{COMMAND}+{first}, {COMMAND}+{second}");
    let keys = [
        ("Click, tap or drag", "Pick a piece, then a marker"),
        (&cursor, "Move the cursor"),
        (keyboard.label(Action::Fire), "Pick; Esc lets go"),
        (&format!("{}, Enter", rules.example_move()), "Type a move"),
        (
            &key_label(keyboard.label(Action::Hint), rules),
            "Hint: the piece, then the move, then why",
        ),
        (&pair('Z', 'Y'), "Undo, redo"),
        ("Page Up, Page Down", "Step back, step forward; Home and End go all the way"),
        (&format!("{COMMAND}+F"), "Flip the board"),
        (&pair('O', 'S'), "Open a PDN file, save the game"),
        (&pair('C', 'V'), "Copy the game, paste a FEN or PDN"),
    ];
    help::keys(ui, "Keys", &keys);
    help::heading(ui, "Modes");
    ui.label(
        "A match is two games with the colours swapped, in English checkers from one three-move ballot. It has \
         no hints and no taking back. Study has a board of its own, with variations and the engine’s analysis; files \
         open there. Problems asks you to win or to draw against the computer’s best defence. Lessons teaches the game from the first move.",
    );
    let sideways = help::labels(keyboard, &[Action::Left, Action::Right]);
    let upright = help::labels(keyboard, &[Action::Up, Action::Down]);
    let keys = [
        (sideways.as_str(), "Study: step back, step forward"),
        (&upright, "Study: choose a variation"),
        (&format!("{}, Delete", key_label("C", rules)), "Study: write a comment, delete the move"),
        ("L", "Study: analysis on or off"),
        ("N, P", "The next game or problem, and the one before"),
        ("R", "Try the problem again"),
    ];
    help::keys(ui, "Their keys", &keys);
}
