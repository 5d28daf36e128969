//! Sets words smaller where a language needs more room for them than there is.

use egui::{Color32, FontId, Label, Response, RichText, TextStyle, Ui};

use crate::language::tr;

const SMALLEST: f32 = 10.5;
/// A row is tightened so many times at most.
const MOST_STEPS: u8 = 8;

pub fn width_of(ui: &Ui, text: &str, size: f32) -> f32 {
    let font = FontId::proportional(size);
    ui.painter().layout_no_wrap(text.into(), font, Color32::PLACEHOLDER).size().x
}

pub fn size_of(ui: &Ui, style: TextStyle) -> f32 {
    style.resolve(ui.style()).size
}

/// The largest size, up to the `usual`, at which `text` is no wider than `width`.
pub fn size(ui: &Ui, text: &str, usual: f32, width: f32) -> f32 {
    let mut size = usual;
    while size > SMALLEST && width_of(ui, text, size) > width {
        size -= 0.5;
    }
    size
}

/// One line in the rest of the row. What does not fit even at the smallest is cut short.
pub fn label(ui: &mut Ui, text: RichText, usual: f32) -> Response {
    let size = size(ui, text.text(), usual, ui.available_width());
    ui.add(Label::new(text.size(size)).truncate())
}

/// What a closed menu of this width shows.
pub fn in_menu(ui: &Ui, text: &str, width: f32) -> RichText {
    let spacing = ui.spacing();
    let room = width - spacing.icon_width - spacing.icon_spacing - 2.0 * spacing.button_padding.x;
    RichText::new(text).size(size(ui, text, size_of(ui, TextStyle::Button), room))
}

/// Fills a row. While its widgets run past its end, each frame sets them a little tighter.
pub fn row(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let room = ui.available_width();
    // Another language begins afresh.
    let id = ui.scope_id().with((tr!("Undo"), room as u32));
    let steps: u8 = ui.data(|data| data.get_temp(id)).unwrap_or(0);
    let tightness = f32::from(steps);
    let size = size_of(ui, TextStyle::Button) - tightness / 2.0;
    ui.style_mut().text_styles.insert(TextStyle::Button, FontId::proportional(size));
    let spacing = ui.spacing_mut();
    spacing.button_padding.x = (spacing.button_padding.x - 1.5 * tightness).max(3.0);
    spacing.item_spacing.x = (spacing.item_spacing.x - tightness).max(3.0);
    contents(ui);
    if ui.min_rect().width() > room + 1.0 && steps < MOST_STEPS {
        ui.data_mut(|data| data.insert_temp(id, steps + 1));
        ui.ctx().request_repaint();
    }
}
