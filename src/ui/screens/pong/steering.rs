//! The further ways in which one person alone can steer, and the hints for all of them.

use egui::{Align2, Key, pos2};

use super::{PongScreen, court};
use crate::field::FrameInput;
use crate::games::pong::Side;
use crate::helpers::action::Action;
use crate::language::tr;
use crate::physics::{HEIGHT, Paddle, Steer};
use crate::play::pong::paddle_actions;
use crate::ui::input::Input;
use crate::ui::input::follower::{self, Follower};
use crate::ui::paint::Canvas;
use crate::ui::screens::Screen;

/// Adds W, S and the plain mouse, which steer only the `paddle` of one who plays here alone.
pub fn add_lone_input(
    frame_input: &mut FrameInput,
    mouse: &mut Follower,
    canvas: &Canvas,
    input: &Input,
    paddle: Option<&Paddle>,
) {
    let Some(paddle) = paddle else { return mouse.let_go() };
    for (key, action) in [(Key::W, Action::Up), (Key::S, Action::Down)] {
        if input.keyboard.is_down_unbound(key, PongScreen::ACTIONS) {
            frame_input.held.push(action);
        }
    }
    let uses_keys = frame_input.held.iter().any(|&action| action != Action::Fire);
    if uses_keys || input.is_touch() || input.pads.is_tilted() {
        return mouse.let_go();
    }
    let pointer = follower::moved_to(canvas).map(|at| at.y);
    frame_input.mouse =
        mouse.target(pointer, paddle.place(), 0.0..=HEIGHT).map_or(Steer::Still, Steer::Toward);
}

/// Says under each person's half how its paddle is moved.
pub fn hints(canvas: &Canvas, input: &Input, people: &[Side]) {
    for &side in people {
        let [up, down] = paddle_actions(side).map(|action| input.keyboard.label(action));
        let hint = match (input.is_touch(), people.len() == 1) {
            _ if input.is_pad() && people.len() == 1 => tr!("Stick or D-pad").into(),
            _ if input.is_pad() && input.pads.count() > side as usize => {
                tr!("Pad {number}", number = side as usize + 1)
            }
            (true, true) => tr!("Slide a finger up and down").into(),
            (true, false) => tr!("Slide a finger here").into(),
            (false, true) => tr!("{up} and {down}, arrows or mouse", up, down),
            (false, false) => tr!("{up} up, {down} down", up, down),
        };
        let colour = court::colour(&canvas.palette, side);
        canvas.text(pos2(court::middle(side), 378.0), Align2::CENTER_CENTER, 15.0, colour, &hint);
    }
}
