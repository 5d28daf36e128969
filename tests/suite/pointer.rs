//! A mouse and a finger as a person uses them: frames pass between a press and its release, and
//! what is out of view has to be scrolled to.

use egui::{
    Event, Modifiers, PointerButton, Pos2, Rangef, Rect, TouchDeviceId, TouchId, TouchPhase, Vec2,
    WidgetRect, pos2,
};
use egui_kittest::Node;
use egui_kittest::kittest::NodeT;

use crate::window::Window;

const MOST_SWIPES: usize = 120;
const LONGEST_SWIPE: f32 = 90.0;

/// In points.
pub fn bounds(node: &Node) -> Rect {
    let rect = node.accesskit_node().raw_bounds().unwrap_or_default();
    Rect::from_min_max(pos2(rect.x0 as f32, rect.y0 as f32), pos2(rect.x1 as f32, rect.y1 as f32))
}

impl Window {
    /// The topmost widget with these bounds that can be pressed.
    pub fn widget_at(&self, rect: Rect) -> Option<WidgetRect> {
        self.harness.ctx.viewport(|viewport| {
            let all = viewport.prev_pass.widgets.layers().flat_map(|(_, widgets)| widgets);
            let fitting = all.filter(|it| it.rect == rect && it.sense.interactive());
            fitting.max_by_key(|widget| widget.layer_id.order).copied()
        })
    }

    pub fn button(&mut self, pos: Pos2, pressed: bool) {
        let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
        self.harness.event(Event::PointerButton { pos, button, pressed, modifiers });
        self.step();
    }

    pub fn hover(&mut self, pos: Pos2) {
        self.harness.event(Event::PointerMoved(pos));
        self.step();
    }

    pub fn click_at(&mut self, pos: Pos2) {
        self.hover(pos);
        self.button(pos, true);
        self.step();
        self.button(pos, false);
        self.settle();
    }

    /// Swipes until the middle of what `find` gives is in view, and gives that point.
    pub fn reach(&mut self, find: impl Fn(&Self) -> Option<Rect>) -> Option<Pos2> {
        for swipe in 0..MOST_SWIPES {
            let rect = find(self)?;
            let middle = rect.center();
            let screen = self.harness.ctx.content_rect();
            // Out of view, this is inside out, and still has the edges that hide the widget.
            let seen = self.widget_at(rect).map_or(rect, |it| it.interact_rect).intersect(screen);
            let nearest =
                |at: f32, seen: Rangef| if at < seen.min { seen.min } else { at.min(seen.max) };
            let edge = pos2(nearest(middle.x, seen.x_range()), nearest(middle.y, seen.y_range()));
            if edge == middle {
                return Some(middle);
            }
            let way = (edge - middle).normalized();
            // A swipe that begins on a slider moves that, so every other one begins at the side.
            let side = if swipe % 2 == 0 && way.x == 0.0 { rect.left() + 2.0 } else { edge.x };
            let length = (edge.distance(middle) + 25.0).min(LONGEST_SWIPE);
            self.swipe(pos2(side, edge.y) + 8.0 * way, length * way);
        }
        None
    }

    fn swipe(&mut self, from: Pos2, by: Vec2) {
        let touch = |phase, pos| Event::Touch {
            device_id: TouchDeviceId(0),
            id: TouchId(1),
            phase,
            pos,
            force: None,
        };
        // In a field that has the keyboard, a swipe would select text.
        self.harness.ctx.memory_mut(|memory| memory.stop_text_input());
        // A finger is nowhere before it lands.
        self.harness.event(Event::PointerGone);
        self.step();
        self.harness
            .input_mut()
            .events
            .extend([touch(TouchPhase::Start, from), Event::PointerMoved(from)]);
        self.button(from, true);
        for share in [0.4, 0.7, 1.0, 1.0] {
            self.hover(from + share * by);
        }
        self.harness.input_mut().events.push(touch(TouchPhase::End, from + by));
        self.button(from + by, false);
        self.settle();
    }
}
