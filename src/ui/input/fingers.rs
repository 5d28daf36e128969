//! The fingers that are on the canvas.

use std::collections::BTreeMap;

use egui::{Context, Event, PointerButton, Pos2, TouchId, TouchPhase};

use crate::physics::Vector;
use crate::ui::paint::Canvas;

/// A browser reports a pen twice, as a pointer and then as a touch. Of the two presses, the second
/// is dropped.
pub fn drop_double_press(ctx: &Context, events: &mut Vec<Event>) {
    if !events.iter().any(|event| matches!(event, Event::Touch { phase: TouchPhase::Start, .. })) {
        return;
    }
    let mut is_down = ctx.input(|input| input.pointer.primary_down());
    events.retain(|event| {
        let Event::PointerButton { button: PointerButton::Primary, pressed, .. } = *event else {
            return true;
        };
        let was_down = std::mem::replace(&mut is_down, pressed);
        !(pressed && was_down)
    });
}

#[derive(Default)]
pub struct Fingers(BTreeMap<TouchId, Pos2>);

impl Fingers {
    /// Every finger that went down on the canvas, or else the mouse while its button is held.
    pub fn read(&mut self, canvas: &Canvas) -> Vec<Vector> {
        canvas.response.ctx.input(|input| {
            for event in &input.events {
                let Event::Touch { id, phase, pos, .. } = *event else { continue };
                match phase {
                    TouchPhase::Start if canvas.response.rect.contains(pos) => {
                        self.0.insert(id, pos);
                    }
                    TouchPhase::Start => {}
                    TouchPhase::Move => {
                        self.0.entry(id).and_modify(|finger| *finger = pos);
                    }
                    TouchPhase::End | TouchPhase::Cancel => {
                        self.0.remove(&id);
                    }
                }
            }
            if !input.any_touches() {
                self.0.clear();
            }
        });
        let mut points: Vec<Pos2> = self.0.values().copied().collect();
        // A quick tap may be over within one frame.
        let is_pressed = canvas.response.is_pointer_button_down_on() || canvas.response.clicked();
        if points.is_empty() && is_pressed {
            points.extend(canvas.response.interact_pointer_pos());
        }
        points.into_iter().map(|point| canvas.to_field(point)).collect()
    }
}
