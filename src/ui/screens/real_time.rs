//! What the screens of all real-time games share: input, the pause, and the strip under the canvas.

use egui::{Button, Key, RichText, Sense, Ui};

use super::screen::FrameInfo;
use crate::action::Action;
use crate::field::{FrameInput, RealTime};
use crate::play::{Control, Session, Stage, Summary};
use crate::store::Percent;
use crate::ui::input::{Fingers, Input};
use crate::ui::paint::{Canvas, canvas, theme};
use crate::ui::widgets::{layout, panel};

/// What the keys and the fingers do in this frame. A press on the canvas counts as firing.
pub fn frame_input(canvas: &Canvas, input: &Input, fingers: &mut Fingers) -> FrameInput {
    let mut pressed = input.keyboard.pressed_actions();
    if canvas.was_pressed() {
        pressed.push(Action::Fire);
    }
    let held = input.keyboard.held_actions();
    FrameInput { held, pressed, touches: fingers.read(canvas), ..FrameInput::default() }
}

pub fn control(input: &Input, frame_input: FrameInput) -> Control {
    if !input.canvas_has_keyboard() {
        Control::NoKeyboard
    } else if input.keyboard.pressed(Key::Escape) {
        Control::TogglePause
    } else {
        Control::Input(frame_input)
    }
}

/// Between games, Enter on the canvas starts the next.
pub fn wants_start<G: RealTime>(input: &Input, session: &Session<G>) -> bool {
    !session.is_under_way() && input.canvas_key(Key::Enter)
}

/// What the canvas says about a game that is not running. While one is, keeps the frames coming.
pub fn paint_stage<G: RealTime>(
    canvas: &Canvas,
    input: &Input,
    session: &Session<G>,
    summary: Option<&Summary>,
    title: &str,
    invitation: &str,
) {
    match (session.stage(), summary) {
        (Stage::Playing, _) if session.is_moving() => canvas.clock.animate(),
        (Stage::Playing, _) => {}
        (Stage::Paused, _) if input.canvas_has_keyboard() || input.is_touch => {
            canvas.banner("Paused", &[&format!("{} to go on", input.fire(", Esc or a click"))]);
        }
        (Stage::Paused, _) => canvas.banner("Paused", &["Esc or a click to go on"]),
        (_, Some(summary)) => {
            canvas.banner(summary.headline, &[&summary.result, "Enter plays again"])
        }
        (_, None) => canvas.banner(title, &[invitation]),
    }
}

/// What to do before a game, when this many names are still needed.
pub fn invitation(noun: &str, missing_names: usize) -> String {
    match missing_names {
        0 => format!("Press Start {noun}"),
        1 => format!("Type your name, then press Start {noun}"),
        _ => format!("Type the names, then press Start {noun}"),
    }
}

/// The strip under the canvas: the result or else `news`, and Pause for mouse and finger.
pub fn footer<G: RealTime>(
    ui: &mut Ui,
    frame: &FrameInfo,
    session: &Session<G>,
    summary: Option<&Summary>,
    news: &str,
) -> Option<Control> {
    let is_paused = session.stage() == Stage::Paused;
    let news = match summary {
        Some(Summary { result, entry, .. }) => format!("{result} {entry}"),
        None if is_paused => format!("Paused. {news}"),
        None => news.into(),
    };
    let mut control = None;
    layout::row(ui, frame.layout.footer, |ui| {
        layout::at_right(ui, |ui| {
            if session.is_under_way() {
                let button = Button::new(if is_paused { "Go on" } else { "Pause" });
                if ui.add(button.sense(Sense::CLICK)).on_hover_text("Esc").clicked() {
                    control = Some(Control::TogglePause);
                    ui.memory_mut(|memory| memory.request_focus(canvas::id()));
                }
                if session.was_slowed() || frame.speed < Percent::FULL {
                    let warning = RichText::new("Slowed: won’t enter the table").small();
                    ui.label(warning.color(theme::palette(ui).gold));
                }
            }
            panel::news(ui, &news);
        });
    });
    control
}
