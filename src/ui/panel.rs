//! The widgets that every game's panel is made of: Start and End, tools, and a line of news.

use egui::accesskit::Live;
use egui::{Button, Key, Label, RichText, Ui, UiBuilder, vec2};

use super::theme::CORNER;
use super::{Shell, help, layout};

const PADDING: f32 = 12.0;
pub const ROW: f32 = 28.0;
const ROW_TITLE: f32 = 40.0;

/// Whether a game is under way. Names are locked while it is.
#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    Idle,
    Playing,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    Start,
    End,
}

/// The card beside the canvas.
pub fn show<R: Default>(
    ui: &mut Ui,
    shell: &mut Shell,
    contents: impl FnOnce(&mut Ui, &mut Shell) -> R,
) -> R {
    let rect = shell.layout.panel;
    ui.painter().rect_filled(rect, CORNER, shell.palette.card);
    ui.scope_builder(UiBuilder::new().max_rect(rect.shrink(PADDING)), |ui| contents(ui, shell))
        .inner
}

/// Has screen readers speak a label whenever it changes.
pub fn announce(label: &egui::Response, text: &str) {
    label.ctx.accesskit_node_builder(label.id, |node| node.set_live(Live::Polite));
    if !label.ctx.memory(|memory| memory.top_modal_layer().is_some()) {
        crate::platform::announce(text);
    }
}

/// One line of news, in the rest of a row.
pub fn news(ui: &mut Ui, text: &str) {
    announce(
        &layout::at_left(ui, |ui| ui.add(Label::new(RichText::new(text).weak()).truncate())),
        text,
    );
}

/// An entry in a menu, which closes the menu also when it is chosen by keyboard.
pub fn choice<T: PartialEq>(ui: &mut Ui, current: &mut T, value: T, label: &str) {
    if ui.selectable_value(current, value, label).clicked() {
        ui.close();
    }
}

/// The Start and End buttons, of which one is enabled. `noun` is what they start and end.
pub fn start_and_end(ui: &mut Ui, shell: &Shell, stage: Stage, noun: &str) -> Option<Order> {
    let start = match stage {
        Stage::Idle => primary(shell, &format!("Start {noun}")),
        Stage::Playing => Button::new(format!("Start {noun}")),
    };
    let [start, end] = pair(
        ui,
        [
            (start, stage == Stage::Idle),
            (Button::new(format!("End {noun}")), stage == Stage::Playing),
        ],
    );
    let ends = end.on_hover_text(format!("{}+E", help::COMMAND)).clicked()
        || (stage == Stage::Playing && shell.shortcut(Key::E));
    start.clicked().then_some(Order::Start).or(ends.then_some(Order::End))
}

/// The button that the player most likely wants.
pub fn primary(shell: &Shell, label: &str) -> Button<'static> {
    Button::new(RichText::new(label).color(shell.palette.deep)).fill(shell.palette.accent)
}

/// Two buttons that share the panel's width, each with whether it is enabled.
pub fn pair(ui: &mut Ui, buttons: [(Button, bool); 2]) -> [egui::Response; 2] {
    let size = vec2((ui.available_width() - ui.spacing().item_spacing.x) / 2.0, 32.0);
    ui.horizontal(|ui| {
        buttons.map(|(button, is_enabled)| {
            ui.add_enabled_ui(is_enabled, |ui| ui.add_sized(size, button)).inner
        })
    })
    .inner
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

/// Undo and Redo, with their keys. Gives the step that the player wants to go to.
pub fn undo_and_redo(ui: &mut Ui, shell: &Shell, step: usize, last: usize) -> Option<usize> {
    let is_typing = shell.ctx.text_edit_focused();
    let is_shifted = shell.ctx.input(|input| input.modifiers.shift);
    let (z, y) = (shell.shortcut(Key::Z) && !is_typing, shell.shortcut(Key::Y) && !is_typing);
    let undo = tool(ui, step > 0, "Undo", "Z") || (z && !is_shifted);
    let redo = tool(ui, step < last, "Redo", "Y") || y || (z && is_shifted);
    step.checked_sub(1).filter(|_| undo).or((redo && step < last).then_some(step + 1))
}

/// A button in the strip under the canvas. Its tooltip names its key.
pub fn tool(ui: &mut Ui, is_enabled: bool, label: &str, key: &str) -> bool {
    ui.add_enabled(is_enabled, Button::new(label))
        .on_hover_text(format!("{}+{key}", help::COMMAND))
        .clicked()
}

/// The same, pressed also by Ctrl and `key`.
pub fn tool_with_key(ui: &mut Ui, shell: &Shell, is_enabled: bool, label: &str, key: Key) -> bool {
    tool(ui, is_enabled, label, key.name()) || (is_enabled && shell.shortcut(key))
}

/// A few lines that say what is going on, in a box of fixed height. A screen reader speaks them.
pub fn advice(ui: &mut Ui, shell: &Shell, height: f32, text: &str) {
    let (rect, _) =
        ui.allocate_exact_size(vec2(ui.available_width(), height), egui::Sense::hover());
    ui.painter().rect_filled(rect, CORNER, shell.palette.window);
    let inside = UiBuilder::new()
        .max_rect(rect.shrink2(vec2(8.0, 2.0)))
        .layout(egui::Layout::left_to_right(egui::Align::Center));
    let label = ui.new_child(inside).add(Label::new(RichText::new(text).size(13.5)).wrap());
    announce(&label, text);
}
