//! F1: the open game's rules and keys, the keys that work everywhere, and the licences.

use egui::{CollapsingHeader, Context, Key, RichText, TextStyle, TextWrapMode, Ui, vec2};
use strum::IntoEnumIterator;

use crate::helpers::Tab;
use crate::platform::pads::HAS_PADS;
use crate::ui::input::COMMAND;
use crate::ui::widgets::dialog::{Answer, Dialog};
use crate::ui::widgets::help;

const SCROLL_KEYS: [(Key, f32); 4] =
    [(Key::ArrowUp, 40.0), (Key::ArrowDown, -40.0), (Key::PageUp, 300.0), (Key::PageDown, -300.0)];

/// Which page of help is open.
#[derive(Clone, Copy)]
pub enum Help {
    Closed,
    Game,
    Licences,
}

impl Help {
    /// `game` fills in the rules and keys of the game called `name`.
    pub fn show(&mut self, ctx: &Context, name: &str, game: impl FnOnce(&mut Ui)) {
        let answer = match self {
            Self::Closed => return,
            Self::Game => page(ctx, &format!("How to play {name}"), &["Licences"], |ui| {
                game(ui);
                common_keys(ui);
                gamepad(ui);
            }),
            Self::Licences => page(ctx, "Licences", &[], licences),
        };
        match answer {
            Some(Answer::Choice(_)) => *self = Self::Licences,
            Some(Answer::Cancel) => *self = Self::Closed,
            None => {}
        }
    }
}

fn page(
    ctx: &Context,
    title: &str,
    choices: &[&str],
    fill: impl FnOnce(&mut Ui),
) -> Option<Answer> {
    Dialog { title, width: 560.0, choices, cancel: "Close" }.show(ctx, |ui| {
        for (key, distance) in SCROLL_KEYS {
            if ui.input(|input| input.key_pressed(key)) {
                ui.scroll_with_delta(vec2(0.0, distance));
            }
        }
        fill(ui);
    })
}

fn licences(ui: &mut Ui) {
    ui.style_mut().wrap_mode = Some(TextWrapMode::Wrap);
    for (index, notice) in crate::helpers::licences::notices().enumerate() {
        // A header does not wrap its own text.
        let font = TextStyle::Body.resolve(ui.style());
        let width = ui.available_width() - 2.0 * ui.spacing().indent;
        let title = ui.painter().layout(notice.title(), font, ui.visuals().text_color(), width);
        let header = CollapsingHeader::new(title).id_salt(index).default_open(index == 0);
        header.show(ui, |ui| ui.label(RichText::new(notice.unwrapped()).small()));
    }
}

fn gamepad(ui: &mut Ui) {
    let buttons = [
        ("Stick, D-pad", "Steer, move the cursor, or go from button to button"),
        ("A, at the bottom", "Play, serve, fire, pick or press"),
        ("B, at the right", "Pause, put back, or close"),
        ("X, at the left", "Hint"),
        ("Y, at the top", "Go to the next button; B goes back to the game"),
        ("Shoulders", "Go to another game"),
        ("Start, Select", "Pause; this help"),
    ];
    if HAS_PADS {
        help::keys(ui, "With a gamepad", &buttons);
    }
}

fn common_keys(ui: &mut Ui) {
    let games = format!("{COMMAND}+1 to {COMMAND}+{}", Tab::iter().count());
    let keys = [
        ("Tab, Enter", "Go to the next button, and press it. Enter in a name starts."),
        (&format!("{COMMAND}+E"), "End the game, or restart Pegs"),
        ("Enter", "Play again, after a game"),
        (&games, "Go to another game; Alt does as well"),
        (&format!("F2, {COMMAND}+M"), "Settings; mute"),
        ("F3, F4, F6", "Your games with friends; Today; who is playing"),
        ("F11", "Full screen, and back"),
        ("Esc", "Close a dialog; otherwise pause or resume"),
    ];
    help::keys(ui, "In every game", &keys);
}
