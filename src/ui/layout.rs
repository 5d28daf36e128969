//! Where the parts of the window are.

use egui::{Align, Rect, Ui, UiBuilder, Vec2, pos2, vec2};

use crate::physics::{HEIGHT, WIDTH};

const MARGIN: f32 = 14.0;
const TABS: f32 = 52.0;
const FOOTER: f32 = 30.0;
const PANEL: f32 = 308.0;

/// The size of the window in points.
pub const WINDOW: Vec2 = vec2(WIDTH + PANEL + 3.0 * MARGIN, TABS + HEIGHT + FOOTER + 1.75 * MARGIN);

#[derive(Clone, Copy)]
pub struct Layout {
    pub window: Rect,
    pub tabs: Rect,
    pub canvas: Rect,
    /// A strip under the canvas, for a line of news or a row of buttons.
    pub footer: Rect,
    pub panel: Rect,
}

impl Layout {
    pub fn wide() -> Self {
        let canvas = Rect::from_min_size(pos2(MARGIN, TABS), vec2(WIDTH, HEIGHT));
        let bottom = WINDOW.y - MARGIN;
        let right = WINDOW.x - MARGIN;
        Self {
            window: Rect::from_min_size(egui::Pos2::ZERO, WINDOW),
            tabs: Rect::from_min_max(pos2(MARGIN, 0.0), pos2(right, TABS)),
            canvas,
            footer: Rect::from_min_max(pos2(MARGIN, bottom - FOOTER), pos2(canvas.right(), bottom)),
            panel: Rect::from_min_max(pos2(right - PANEL, TABS), pos2(right, bottom)),
        }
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
