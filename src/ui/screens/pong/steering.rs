//! The further ways in which one person alone can steer, and the hints for all of them.

use egui::{Align2, Key, pos2};

use super::PongScreen;
use super::court;
use crate::action::Action;
use crate::field::FrameInput;
use crate::games::pong::{Pong, Side};
use crate::physics::{HEIGHT, Steer};
use crate::play::pong::paddle_actions;
use crate::play::{Session, Stage};
use crate::ui::input::Input;
use crate::ui::input::follower::{self, Follower};
use crate::ui::paint::Canvas;
use crate::ui::screens::Screen;

/// Adds W, S and the plain mouse, which steer only when one person plays.
pub fn add_lone_input(
    frame_input: &mut FrameInput,
    mouse: &mut Follower,
    canvas: &Canvas,
    input: &Input,
    session: &Session<Pong>,
) {
    let Some(side) = session.game().lone_person() else { return };
    for (key, action) in [(Key::W, Action::Up), (Key::S, Action::Down)] {
        if input.keyboard.is_down_unbound(key, PongScreen::ACTIONS) {
            frame_input.held.push(action);
        }
    }
    let uses_keys = frame_input.held.iter().any(|&action| action != Action::Fire);
    if uses_keys || input.is_touch || session.stage() != Stage::Playing {
        return mouse.let_go();
    }
    let pointer = follower::moved_to(canvas).map(|at| at.y);
    let paddle = session.game().paddles()[side].place();
    frame_input.mouse =
        mouse.target(pointer, paddle, 0.0..=HEIGHT).map_or(Steer::Still, Steer::Toward);
}

/// Says under each person's half how its paddle is moved.
pub fn hints(canvas: &Canvas, input: &Input, pong: &Pong, is_person: impl Fn(Side) -> bool) {
    for side in Side::BOTH.into_iter().filter(|&side| is_person(side)) {
        let [up, down] = paddle_actions(side).map(|action| input.keyboard.label(action));
        let hint = match (input.is_touch, pong.lone_person().is_some()) {
            (true, true) => "Slide a finger up and down".into(),
            (true, false) => "Slide a finger here".into(),
            (false, true) => format!("{up} and {down}, arrows or mouse"),
            (false, false) => format!("{up} up, {down} down"),
        };
        let colour = court::colour(&canvas.palette, side);
        canvas.text(pos2(court::middle(side), 378.0), Align2::CENTER_CENTER, 15.0, colour, &hint);
    }
}
