//! What the screens of all real-time games share: input, title, pause, ending, Start and End.

use egui::{Align2, Button, Key, Label, Rect, Response, RichText, Sense, Ui, Vec2, pos2, vec2};

use super::screen::FrameInfo;
use crate::field::FrameInput;
use crate::helpers::Percent;
use crate::helpers::action::Action;
use crate::language::tr;
use crate::platform::pads::PadButton;
use crate::play::replay::Replayable;
use crate::play::{COUNTDOWN, Control, Session, Stage, Summary};
use crate::ui::input::{Fingers, Input};
use crate::ui::paint::finale::{Card, Finale};
use crate::ui::paint::{Canvas, canvas, theme, title};
use crate::ui::widgets::layout;
use crate::ui::widgets::panel::{self, Contest, StartOrEnd};

/// What a player can ask of any real-time game. Each screen makes its own commands of these.
pub enum Request {
    Control(Control),
    Start,
    PlayNow,
    /// By its key, which is no accident.
    End,
    EndByButton,
    ListReplays,
}

#[derive(Default)]
pub struct SessionView {
    fingers: Fingers,
    finale: Finale,
}

/// Whether the game runs or is about to, and so has the whole screen and the pointer.
pub fn is_in_play<G: Replayable>(session: &Session<G>) -> bool {
    matches!(session.stage(), Stage::Playing | Stage::Resuming(_))
}

pub fn request<G: Replayable>(
    input: &Input,
    session: &Session<G>,
    frame_input: FrameInput,
) -> Request {
    if session.is_under_way() && input.shortcut(Key::E) {
        Request::End
    } else if !input.canvas_has_keyboard() {
        Request::Control(Control::NoKeyboard)
    } else if !session.is_under_way() && input.keyboard.pressed(Key::Enter) {
        Request::PlayNow
    } else if input.keyboard.pressed(Key::Escape) {
        Request::Control(Control::TogglePause)
    } else {
        Request::Control(Control::Input(frame_input))
    }
}

/// The pause or the countdown, as words at height `y`. What moves is to be painted over them.
pub fn paint_pause<G: Replayable>(canvas: &Canvas, input: &Input, session: &Session<G>, y: f32) {
    let centre = pos2(canvas.view.center().x, y);
    match session.stage() {
        Stage::Paused => {
            title::headline(
                canvas,
                centre - vec2(0.0, 12.0),
                4.0,
                canvas.palette.accent,
                tr!("Paused"),
            );
            let how = if input.has_keys() && input.canvas_has_keyboard() {
                tr!("{key}, Esc or a click", key = input.keyboard.label(Action::Fire))
            } else if input.canvas_has_keyboard() || input.is_touch() {
                input.fire()
            } else {
                tr!("Esc or a click").into()
            };
            canvas.text(
                centre + vec2(0.0, 12.0),
                Align2::CENTER_TOP,
                16.0,
                canvas.palette.text,
                &tr!("{key} to go on", key = how),
            );
        }
        Stage::Resuming(end) => {
            let count =
                (3.0 * (end - canvas.clock.now).div_duration_f32(COUNTDOWN)).ceil().max(1.0);
            title::headline(canvas, centre, 8.0, canvas.palette.gold, &count.to_string());
            canvas.clock.animate();
        }
        Stage::Waiting | Stage::Playing | Stage::Over => {}
    }
}

impl SessionView {
    /// What the keys, the fingers and the pads do in this frame. A press on the canvas counts as firing.
    pub fn frame_input(&mut self, canvas: &Canvas, input: &Input) -> FrameInput {
        let mut pressed = input.keyboard.pressed_actions();
        if canvas.was_pressed() {
            pressed.push(Action::Fire);
        }
        let mut held = input.keyboard.held_actions();
        if input.pads.is_held(PadButton::South) {
            held.push(Action::Fire);
        }
        let touches = self.fingers.read(canvas);
        FrameInput { held, pressed, touches, tilts: input.pads.tilts(), ..FrameInput::default() }
    }

    /// The title or the ending, over all else. While the game moves, keeps the frames coming.
    pub fn paint_over<G: Replayable>(
        &mut self,
        canvas: &Canvas,
        session: &Session<G>,
        summary: Option<&Summary>,
        [name, tagline]: [&str; 2],
    ) {
        canvas.shake(Vec2::ZERO);
        if session.is_moving() {
            canvas.clock.animate();
        }
        if session.stage() == Stage::Waiting {
            title::draw(canvas, name, tagline);
        }
        let detail = summary.map(|it| format!("{}\n{}", it.entry, it.detail)).unwrap_or_default();
        let card = summary.map(|it| Card {
            ending: it.ending,
            headline: &it.headline,
            result: &it.result,
            detail: detail.trim(),
            stars: it.stars,
        });
        self.finale.draw(canvas, card);
    }

    /// The button of the title or the ending, which `again` names. While the game has the whole
    /// screen, this is also where Pause is, and where `news` is announced.
    pub fn overlay<G: Replayable>(
        &self,
        ui: &mut Ui,
        frame: &FrameInfo,
        session: &Session<G>,
        again: &str,
        news: &str,
    ) -> Option<Request> {
        let label = match session.stage() {
            Stage::Waiting => tr!("Play"),
            Stage::Over if self.finale.is_ready => again,
            _ if frame.layout.strip.is_none() => {
                let button = corner_button(ui, frame, "pause", tr!("Pause"), news);
                return toggles_pause(ui, &button);
            }
            _ => return None,
        };
        let key = (session.stage() == Stage::Over).then_some(Key::Enter);
        panel::canvas_button(ui, frame.layout, frame.input, label, key).then_some(Request::PlayNow)
    }
}

/// The one button of a game that has the whole screen. `news` is announced beside it.
pub fn corner_button(
    ui: &mut Ui,
    frame: &FrameInfo,
    icon: &str,
    name: &str,
    news: &str,
) -> Response {
    let side = layout::row_height(ui);
    let rect = Rect::from_min_size(
        frame.layout.area.right_top() + vec2(-side - 6.0, 6.0),
        Vec2::splat(side),
    );
    let button = layout::row(ui, rect, |ui| panel::icon_button(ui, icon, name));
    panel::announce(&ui.place(Rect::from_min_size(rect.min, Vec2::ZERO), Label::new("")), news);
    button
}

fn toggles_pause(ui: &Ui, button: &Response) -> Option<Request> {
    if !button.clicked() {
        return None;
    }
    ui.memory_mut(|memory| memory.request_focus(canvas::id()));
    Some(Request::Control(Control::TogglePause))
}

/// The strip under the canvas: the result or else `news`, and Pause or else Replays.
pub fn tools<G: Replayable>(
    ui: &mut Ui,
    frame: &FrameInfo,
    session: &Session<G>,
    summary: Option<&Summary>,
    news: &str,
) -> Option<Request> {
    let is_paused = session.stage() == Stage::Paused;
    let is_slowed = session.is_under_way() && (session.was_slowed() || frame.speed < Percent::FULL);
    let news = match summary {
        Some(Summary { result, entry, .. }) => format!("{result} {entry}"),
        None if is_paused => tr!("Paused. {news}", news),
        None => news.into(),
    };
    layout::at_right(ui, |ui| {
        let request = if session.is_under_way() {
            let button = Button::new(if is_paused { tr!("Go on") } else { tr!("Pause") })
                .sense(Sense::CLICK);
            let button = ui.add(button.min_size(vec2(68.0, 0.0))).on_hover_text(tr!("Esc"));
            toggles_pause(ui, &button)
        } else {
            let button = ui
                .button(tr!("Replays"))
                .on_hover_text(tr!("Watch your last games, or a friend’s"));
            button.clicked().then_some(Request::ListReplays)
        };
        if is_slowed && !frame.layout.is_column() {
            ui.label(RichText::new(tr!("Slowed")).small().color(theme::palette(ui).gold));
        }
        panel::news(ui, &news);
        request
    })
}

pub fn start_and_end<G: Replayable>(
    ui: &mut Ui,
    session: &Session<G>,
    contest: Contest,
) -> Option<Request> {
    Some(match panel::start_and_end(ui, session.is_under_way(), contest)? {
        StartOrEnd::Start => Request::Start,
        StartOrEnd::End => Request::EndByButton,
    })
}
