//! F1: the open game's rules and keys, the keys that work everywhere, and the licences.

use egui::{CollapsingHeader, Context, Key, RichText, TextStyle, TextWrapMode, Ui, vec2};
use strum::IntoEnumIterator;

use crate::helpers::Tab;
use crate::language::tr;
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
    /// `game` fills in the rules and keys of the game.
    pub fn show(&mut self, ctx: &Context, title: &str, game: impl FnOnce(&mut Ui)) {
        let answer = match self {
            Self::Closed => return,
            Self::Game => page(ctx, title, &[tr!("Licences")], |ui| {
                game(ui);
                common_keys(ui);
                gamepad(ui);
            }),
            Self::Licences => page(ctx, tr!("Licences"), &[], licences),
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
    Dialog { title, width: 560.0, choices, cancel: tr!("Close") }.show(ctx, |ui| {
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
        (tr!("Stick, D-pad"), tr!("Steer, move the cursor, or go from button to button")),
        (tr!("A, at the bottom"), tr!("Play, serve, fire, pick or press")),
        (tr!("B, at the right"), tr!("Pause, put back, or close")),
        (tr!("X, at the left"), tr!("Hint")),
        (tr!("Y, at the top"), tr!("Go to the next button; B goes back to the game")),
        (tr!("Shoulders"), tr!("Go to another game")),
        (tr!("Start, Select"), tr!("Pause; this help")),
    ];
    if HAS_PADS {
        help::keys(ui, tr!("With a gamepad"), &buttons);
    }
}

fn common_keys(ui: &mut Ui) {
    let games = tr!("{ctrl}+1 to {ctrl}+{count}", ctrl = COMMAND, count = Tab::iter().count());
    let keys = [
        (tr!("Tab, Enter"), tr!("Go to the next button, and press it. Enter in a name starts.")),
        (&format!("{COMMAND}+E"), tr!("End the game, or restart Pegs")),
        (tr!("Enter"), tr!("Play again, after a game")),
        (&games, tr!("Go to another game; Alt does as well")),
        (&format!("F2, {COMMAND}+M"), tr!("Settings; mute")),
        ("F3, F4, F6", tr!("Your games with friends; Today; who is playing")),
        ("F11", tr!("Full screen, and back")),
        (tr!("Esc"), tr!("Close a dialog; otherwise pause or resume")),
    ];
    help::keys(ui, tr!("In every game"), &keys);
}
