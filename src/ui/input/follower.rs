//! How a paddle follows the mouse along its rail.

use std::ops::RangeInclusive;

use egui::Event;

use crate::physics::Vector;
use crate::ui::paint::Canvas;

/// How much of each move of the mouse is spent on closing the gap between paddle and pointer.
const CATCH_UP: f32 = 0.6;

/// Where the pointer has moved to in this frame, if it has moved.
pub fn moved_to(canvas: &Canvas) -> Option<Vector> {
    let place = |event: &Event| match event {
        Event::PointerMoved(at) => Some(canvas.to_field(*at)),
        _ => None,
    };
    canvas.ctx().input(|input| input.events.iter().rev().find_map(place))
}

/// The paddle is where the pointer is. After a pause or the keys the two are apart; the paddle then
/// moves only when the mouse does and only its way, a little faster or slower until they meet.
#[derive(Default)]
pub struct Follower {
    is_apart: bool,
    last_pointer: Option<f32>,
    target: Option<f32>,
}

impl Follower {
    pub fn let_go(&mut self) {
        *self = Self { is_apart: true, last_pointer: None, target: None };
    }

    /// A finger always says where the paddle belongs.
    pub fn take_hold(&mut self) {
        self.is_apart = false;
    }

    /// Where the paddle should be. `pointer` is given if it has moved; `reach` is where the paddle can be.
    pub fn target(
        &mut self,
        pointer: Option<f32>,
        paddle: f32,
        reach: RangeInclusive<f32>,
    ) -> Option<f32> {
        let Some(pointer) = pointer else { return self.target };
        let within_reach = |place: f32| place.clamp(*reach.start(), *reach.end());
        if !self.is_apart {
            self.target = Some(pointer);
        } else if let Some(last) = self.last_pointer {
            let step = pointer - last;
            let moved = self.target.unwrap_or(paddle) + step;
            let most = CATCH_UP * step.abs();
            let target = within_reach(moved + (within_reach(pointer) - moved).clamp(-most, most));
            self.is_apart = (target - within_reach(pointer)).abs() > 0.5;
            self.target = Some(target);
        }
        self.last_pointer = Some(pointer);
        self.target
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn after_a_pause_the_paddle_moves_only_with_the_mouse_until_they_meet() {
        let mut follower = Follower::default();
        follower.let_go();
        let pointers = [None, Some(300.0), None, Some(310.0), Some(300.0), Some(600.0), Some(50.0)];
        let targets = pointers.map(|pointer| follower.target(pointer, 150.0, 0.0..=600.0));
        assert_eq!(targets, [None, None, None, Some(166.0), Some(162.0), Some(600.0), Some(50.0)]);
    }
}
