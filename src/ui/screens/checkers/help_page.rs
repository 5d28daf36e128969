//! The keys and the modes, for F1.

use egui::Ui;

use super::move_field::key_label;
use crate::games::checkers::Rules;
use crate::helpers::action::Action;
use crate::language::tr;
use crate::ui::input::{COMMAND, Keyboard, board};
use crate::ui::widgets::help;

pub fn show(ui: &mut Ui, keyboard: &Keyboard, rules: Rules) {
    let cursor = help::labels(keyboard, &board::CURSOR_ACTIONS);
    let pair = |first: char, second: char| format!("{COMMAND}+{first}, {COMMAND}+{second}");
    let keys = [
        (tr!("Click, tap or drag"), tr!("Pick a piece, then a marker")),
        (&cursor, tr!("Move the cursor")),
        (keyboard.label(Action::Fire), tr!("Pick; Esc lets go")),
        (&tr!("{example}, Enter", example = rules.example_move()), tr!("Type a move")),
        (
            &key_label(keyboard.label(Action::Hint), rules),
            tr!("Hint: the piece, then the move, then why"),
        ),
        (&pair('Z', 'Y'), tr!("Undo, redo")),
        (tr!("Page Up, Page Down"), tr!("Step back, step forward; Home and End go all the way")),
        (&format!("{COMMAND}+F"), tr!("Flip the board")),
        (&pair('O', 'S'), tr!("Open a PDN file, save the game")),
        (&pair('C', 'V'), tr!("Copy the game, paste a FEN or PDN")),
    ];
    help::keys(ui, tr!("Keys"), &keys);
    help::heading(ui, tr!("Modes"));
    ui.label(
        tr!("A match is two games with the colours swapped, in English checkers from one three-move ballot. It has \
         no hints and no taking back. Study has a board of its own, with variations and the engine’s analysis; files \
         open there. Problems asks you to win or to draw against the computer’s best defence. Lessons teaches the game from the first move."),
    );
    let sideways = help::labels(keyboard, &[Action::Left, Action::Right]);
    let upright = help::labels(keyboard, &[Action::Up, Action::Down]);
    let keys = [
        (sideways.as_str(), tr!("Study: step back, step forward")),
        (&upright, tr!("Study: choose a variation")),
        (
            &tr!("{key}, Delete", key = key_label("C", rules)),
            tr!("Study: write a comment, delete the move"),
        ),
        ("L", tr!("Study: analysis on or off")),
        ("N, P", tr!("The next game or problem, and the one before")),
        ("R", tr!("Try the problem again")),
    ];
    help::keys(ui, tr!("Their keys"), &keys);
}
