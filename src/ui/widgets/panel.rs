//! The widgets that every game's panel is made of: Start and End, tools, and a line of news.

use egui::accesskit::Live;
use egui::{Button, Key, Label, Rect, Response, RichText, Ui, UiBuilder, vec2};

use super::layout;
use crate::ui::input::keyboard::Shift;
use crate::ui::input::{COMMAND, Input};
use crate::ui::paint::theme::{self, CORNER};

const PADDING: f32 = 12.0;
pub const ROW: f32 = 28.0;
const ROW_TITLE: f32 = 40.0;

#[derive(Clone, Copy, PartialEq)]
pub enum StartOrEnd {
    Start,
    End,
}

#[derive(Clone, Copy, PartialEq)]
pub enum UndoOrRedo {
    Undo,
    Redo,
}

/// The card beside the canvas.
pub fn show(ui: &mut Ui, rect: Rect, contents: impl FnOnce(&mut Ui)) {
    ui.painter().rect_filled(rect, CORNER, theme::palette(ui).card);
    ui.scope_builder(UiBuilder::new().max_rect(rect.shrink(PADDING)), contents);
}

/// Has screen readers speak a label whenever it changes.
pub fn announce(label: &Response, text: &str) {
    label.ctx.accesskit_node_builder(label.id, |node| node.set_live(Live::Polite));
    if label.ctx.memory(|memory| memory.top_modal_layer().is_none()) {
        crate::platform::announce(text);
    }
}

/// One line of news, in the rest of a row.
pub fn news(ui: &mut Ui, text: &str) {
    let label = layout::at_left(ui, |ui| ui.add(Label::new(RichText::new(text).weak()).truncate()));
    announce(&label, text);
}

/// An entry in a menu, which closes the menu also when it is chosen by keyboard.
pub fn choice<T: PartialEq>(ui: &mut Ui, current: &mut T, value: T, label: &str) {
    if ui.selectable_value(current, value, label).clicked() {
        ui.close();
    }
}

/// The Start and End buttons, of which one is enabled. `noun` is what they start and end.
pub fn start_and_end(
    ui: &mut Ui,
    input: &Input,
    is_under_way: bool,
    noun: &str,
) -> Option<StartOrEnd> {
    let start_label = format!("Start {noun}");
    let start = if is_under_way { Button::new(start_label) } else { primary(ui, &start_label) };
    let end = Button::new(format!("End {noun}"));
    let [start, end] = pair(ui, [(start, !is_under_way), (end, is_under_way)]);
    if end.on_hover_text(format!("{COMMAND}+E")).clicked()
        || (is_under_way && input.shortcut(Key::E))
    {
        return Some(StartOrEnd::End);
    }
    start.clicked().then_some(StartOrEnd::Start)
}

/// The button that the player most likely wants.
pub fn primary(ui: &Ui, label: &str) -> Button<'static> {
    let palette = theme::palette(ui);
    Button::new(RichText::new(label).color(palette.deep)).fill(palette.accent)
}

/// Two buttons that share the panel's width, each with whether it is enabled.
pub fn pair(ui: &mut Ui, buttons: [(Button, bool); 2]) -> [Response; 2] {
    let size = vec2((ui.available_width() - ui.spacing().item_spacing.x) / 2.0, 32.0);
    let row = ui.horizontal(|ui| {
        buttons.map(|(button, is_enabled)| {
            ui.add_enabled_ui(is_enabled, |ui| ui.add_sized(size, button)).inner
        })
    });
    row.inner
}

/// A button as wide as the panel. Tells whether it was pressed.
pub fn wide_button(ui: &mut Ui, label: &str) -> bool {
    ui.add_sized([ui.available_width(), ROW], Button::new(label)).clicked()
}

/// Offers the game that another window has left, if there is one.
pub fn other_game(ui: &mut Ui, has_other: bool) -> bool {
    has_other && wide_button(ui, "Another unfinished game…")
}

/// A row that begins with a title, in line with the names.
pub fn titled(ui: &mut Ui, title: &str, contents: impl FnOnce(&mut Ui)) {
    ui.horizontal(|ui| {
        row_title(ui, RichText::new(title));
        contents(ui);
    });
}

pub fn row_title(ui: &mut Ui, title: RichText) {
    ui.allocate_ui(vec2(ROW_TITLE, ROW), |ui| {
        ui.set_min_width(ROW_TITLE);
        ui.label(title);
    });
}

/// Undo and Redo with their keys, at `step` of a game that goes on to step `last`.
pub fn undo_and_redo(ui: &mut Ui, input: &Input, step: usize, last: usize) -> Option<UndoOrRedo> {
    let by_key = match input.shortcut_shift(Key::Z) {
        _ if !input.is_free() => None,
        Some(Shift::Up) => Some(UndoOrRedo::Undo),
        Some(Shift::Down) => Some(UndoOrRedo::Redo),
        None => input.shortcut(Key::Y).then_some(UndoOrRedo::Redo),
    };
    let undo = tool(ui, step > 0, "Undo", Key::Z) || by_key == Some(UndoOrRedo::Undo);
    let redo = tool(ui, step < last, "Redo", Key::Y) || by_key == Some(UndoOrRedo::Redo);
    if undo && step > 0 {
        Some(UndoOrRedo::Undo)
    } else if redo && step < last {
        Some(UndoOrRedo::Redo)
    } else {
        None
    }
}

/// A button in the strip under the canvas. Its tooltip names its key.
pub fn tool(ui: &mut Ui, is_enabled: bool, label: &str, key: Key) -> bool {
    let button = ui.add_enabled(is_enabled, Button::new(label));
    button.on_hover_text(format!("{COMMAND}+{}", key.name())).clicked()
}

/// The same, pressed also by Ctrl and `key`.
pub fn tool_with_key(ui: &mut Ui, input: &Input, is_enabled: bool, label: &str, key: Key) -> bool {
    tool(ui, is_enabled, label, key) || (is_enabled && input.shortcut(key))
}

/// A few lines that say what is going on, in a box of fixed height. A screen reader speaks them.
pub fn advice(ui: &mut Ui, text: &str) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 54.0), egui::Sense::hover());
    ui.painter().rect_filled(rect, CORNER, theme::palette(ui).window);
    let inside = UiBuilder::new()
        .max_rect(rect.shrink2(vec2(8.0, 2.0)))
        .layout(egui::Layout::left_to_right(egui::Align::Center));
    let label = ui.new_child(inside).add(Label::new(RichText::new(text).size(13.5)).wrap());
    announce(&label, text);
}
