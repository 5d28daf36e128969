//! Where the parts of the window are.

use egui::{Align, Rect, Ui, UiBuilder, Vec2, vec2};

use crate::physics::{HEIGHT, WIDTH};

const MARGIN: f32 = 14.0;
const GAP: f32 = 10.0;
const TABS: f32 = 52.0;
const FOOTER: f32 = 30.0;
const PANEL: f32 = 308.0;

/// The size of the window in points.
pub const WINDOW: Vec2 = vec2(WIDTH + PANEL + 3.0 * MARGIN, TABS + HEIGHT + GAP + FOOTER + MARGIN);
/// The size on an upright phone, with the panel under the canvas.
const UPRIGHT: Vec2 = vec2(WIDTH + 2.0 * MARGIN, WINDOW.y + GAP + HEIGHT + FOOTER);

#[derive(Clone, Copy)]
pub struct Layout {
    pub tabs: Rect,
    pub canvas: Rect,
    /// A strip under the canvas, for a line of news or a row of buttons.
    pub footer: Rect,
    pub panel: Rect,
}

impl Layout {
    /// How many times its own size the arcade can be on a page of this size.
    pub fn zoom_for(page: Vec2) -> f32 {
        (page / Self::size_for(page)).min_elem()
    }

    fn size_for(room: Vec2) -> Vec2 {
        if (room / UPRIGHT).min_elem() > (room / WINDOW).min_elem() { UPRIGHT } else { WINDOW }
    }

    /// The arrangement that suits the shape of `window`, in its middle.
    pub fn within(window: Rect) -> Self {
        let size = Self::size_for(window.size());
        let all = Rect::from_min_size((window.center() - size / 2.0).max(window.min).floor(), size);
        let inside = all.shrink(MARGIN).with_min_y(all.top() + TABS);
        let canvas = Rect::from_min_size(inside.min, vec2(WIDTH, HEIGHT));
        let footer =
            Rect::from_min_size(canvas.left_bottom() + vec2(0.0, GAP), vec2(WIDTH, FOOTER));
        let panel = if size == WINDOW {
            inside.with_min_x(inside.right() - PANEL)
        } else {
            inside.with_min_y(footer.bottom() + GAP)
        };
        Self { tabs: inside.with_min_y(all.top()).with_max_y(inside.top()), canvas, footer, panel }
    }
}

/// Lays widgets out from left to right in `rect`.
pub fn row<R>(ui: &mut Ui, rect: Rect, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let layout = egui::Layout::left_to_right(Align::Center);
    ui.scope_builder(UiBuilder::new().max_rect(rect).layout(layout), contents).inner
}

/// Lays widgets out from right to left in the rest of a row.
pub fn at_right<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    ui.with_layout(egui::Layout::right_to_left(Align::Center), contents).inner
}

/// Lays widgets out from left to right in what [`at_right`] has left of a row.
pub fn at_left<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    ui.with_layout(egui::Layout::left_to_right(Align::Center), contents).inner
}
