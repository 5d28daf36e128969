//! The widgets that every game's panel is made of: Start and End, tools, and a line of news.

use egui::Popup;
use std::sync::Arc;

use egui::accesskit::Live;
use egui::{
    Button, ComboBox, FontId, Galley, Key, Label, Margin, Rect, Response, RichText, Sense,
    TextEdit, TextStyle, Ui, UiBuilder, Vec2, pos2, vec2,
};

use super::fit;
use super::layout::{self, Layout};
use crate::language::tr;
use crate::ui::input::keyboard::{Shift, key_name};
use crate::ui::input::{COMMAND, Input};
use crate::ui::paint::theme::{self, CORNER};
use crate::ui::paint::{block_letters, canvas, title};

/// The width of a row's title, in the height of its letters.
const ROW_TITLE: f32 = 2.7;
const LEAST_PADDING: f32 = 3.0;
const LEAST_ADVICE: f32 = 55.0;
const ADVICE_MARGIN: Vec2 = vec2(8.0, 2.0);
const CANVAS_BUTTON: Vec2 = vec2(190.0, theme::FINGER);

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

/// Has screen readers speak a label whenever it changes.
pub fn announce(label: &Response, text: &str) {
    // Orca 43 knows no live regions, but speaks the description of the widget that has the keyboard.
    let is_described =
        cfg!(target_os = "linux") && label.ctx.memory(|memory| memory.has_focus(canvas::id()));
    if is_described {
        label.ctx.accesskit_node_builder(canvas::id(), |node| node.set_description(text));
    }
    label.ctx.accesskit_node_builder(label.id, |node| {
        node.set_live(if is_described { Live::Off } else { Live::Polite });
        node.set_value(text);
    });
    if label.ctx.memory(|memory| memory.top_modal_layer().is_none()) {
        crate::platform::announce(text);
    }
}

/// Names a menu for screen readers. Orca passes over its value, so the description repeats that.
pub fn name_menu(menu: &Response, name: &str) {
    menu.ctx.accesskit_node_builder(menu.id, |node| {
        node.set_label(name);
        node.set_description(node.value().unwrap_or_default().to_owned());
    });
}

/// The news, in the rest of a row. What does not fit one line is set smaller, in several.
pub fn news(ui: &mut Ui, text: &str) {
    let lay_out = |style: TextStyle| {
        let (font, colour) = (style.resolve(ui.style()), theme::palette(ui).muted);
        ui.painter().layout(text.into(), font, colour, ui.available_width())
    };
    let large = lay_out(TextStyle::Body);
    let galley = if large.rows.len() == 1 { large } else { lay_out(TextStyle::Small) };
    let label = layout::at_left(ui, |ui| ui.label(galley));
    announce(&label, text);
}

/// An entry in a menu, which closes the menu also when it is chosen by keyboard.
pub fn choice<T: PartialEq>(ui: &mut Ui, current: &mut T, value: T, label: &str) {
    if ui.selectable_value(current, value, label).clicked() {
        ui.close();
    }
}

/// What Start and End begin and end.
#[derive(Clone, Copy)]
pub enum Contest {
    Game,
    Match,
}

/// The Start and End buttons, of which one is enabled.
pub fn start_and_end(ui: &mut Ui, is_under_way: bool, contest: Contest) -> Option<StartOrEnd> {
    let (start, end) = match contest {
        Contest::Game => (tr!("Start game"), tr!("End game")),
        Contest::Match => (tr!("Start match"), tr!("End match")),
    };
    let start = if is_under_way { Button::new(start) } else { primary(ui, start) };
    let end = Button::new(end);
    let [start, end] = buttons(ui, [(start, !is_under_way), (end, is_under_way)]);
    if end.on_hover_text(format!("{COMMAND}+E")).clicked() {
        return Some(StartOrEnd::End);
    }
    start.clicked().then_some(StartOrEnd::Start)
}

/// The button that the player most likely wants.
pub fn primary(ui: &Ui, label: &str) -> Button<'static> {
    let palette = theme::palette(ui);
    Button::new(RichText::new(label).color(palette.deep)).fill(palette.accent)
}

/// The large button of a title or an ending. With a keyboard at hand, it names its `key`.
pub fn canvas_button(
    ui: &mut Ui,
    layout: &Layout,
    input: &Input,
    label: &str,
    key: Option<Key>,
) -> bool {
    let viewport = layout.canvas;
    let board = layout.board.unwrap_or(viewport.view);
    let centre = viewport.transform() * pos2(board.center().x, title::BUTTON_Y);
    let text = match key {
        Some(key) if input.has_keys() => format!("{label} ({})", key_name(key)),
        _ => label.into(),
    };
    let palette = theme::palette(ui);
    let button =
        Button::new(RichText::new(text).size(19.0).color(palette.deep)).fill(palette.accent);
    // The keyboard reaches it by its key, so that Tab still goes from name to name.
    let button = button.sense(if key.is_some() { Sense::CLICK } else { Sense::click() });
    let rect = Rect::from_center_size(centre, CANVAS_BUTTON);
    ui.painter().rect_filled(
        rect.translate(vec2(3.0, 4.0)),
        CORNER,
        egui::Color32::from_black_alpha(170),
    );
    ui.place(rect, button).accessible_name(label).clicked()
}

/// A square button with a picture from `resources/icons.txt`.
pub fn icon_button(ui: &mut Ui, icon: &str, name: &str) -> Response {
    with_icon(ui, Button::new("").sense(Sense::CLICK), icon, name)
}

/// One of several, of which one is chosen.
pub fn chosen_icon_button(ui: &mut Ui, icon: &str, name: &str, is_chosen: bool) -> Response {
    with_icon(ui, Button::selectable(is_chosen, ""), icon, name)
}

fn with_icon(ui: &mut Ui, button: Button, icon: &str, name: &str) -> Response {
    let button = ui.add(button.min_size(Vec2::splat(layout::row_height(ui))));
    let corner = (button.rect.center() - Vec2::splat(block_letters::ICON)).round();
    ui.painter().add(block_letters::icon(icon, corner, 2.0, theme::palette(ui).text));
    button.accessible_name(name)
}

/// Buttons that share the panel's width, each with whether it is enabled.
pub fn buttons<const N: usize>(ui: &mut Ui, buttons: [(Button, bool); N]) -> [Response; N] {
    let gaps = ui.spacing().item_spacing.x * (N - 1) as f32;
    let size = vec2((ui.available_width() - gaps) / N as f32, layout::row_height(ui).max(32.0));
    let row = ui.horizontal(|ui| {
        ui.spacing_mut().button_padding.x = LEAST_PADDING;
        let usual = fit::size_of(ui, TextStyle::Button);
        let fitting = |(button, _): &(Button, bool)| {
            let label = button.atoms().text().unwrap_or_default();
            fit::size(ui, &label, usual, size.x - 2.0 * LEAST_PADDING)
        };
        let font = FontId::proportional(buttons.iter().map(fitting).fold(usual, f32::min));
        ui.style_mut().override_font_id = Some(font);
        buttons.map(|(button, is_enabled)| {
            ui.add_enabled_ui(is_enabled, |ui| ui.add_sized(size, button)).inner
        })
    });
    row.inner
}

/// A button as wide as the panel. Tells whether it was pressed.
pub fn wide_button(ui: &mut Ui, label: &str) -> bool {
    let width = ui.available_width();
    let room = width - 2.0 * ui.spacing().button_padding.x;
    let size = fit::size(ui, label, fit::size_of(ui, TextStyle::Button), room);
    ui.add_sized([width, layout::row_height(ui)], Button::new(RichText::new(label).size(size)))
        .clicked()
}

/// Offers the game that another window has left, if there is one.
pub fn other_game(ui: &mut Ui, has_other: bool) -> bool {
    has_other && wide_button(ui, tr!("Another unfinished game…"))
}

/// A row that begins with a title, in line with the names.
pub fn titled(ui: &mut Ui, title: &str, contents: impl FnOnce(&mut Ui)) {
    ui.horizontal(|ui| {
        row_title(ui, RichText::new(title));
        contents(ui);
    });
}

pub fn row_title(ui: &mut Ui, title: RichText) {
    let size = fit::size_of(ui, TextStyle::Body);
    let usual = ROW_TITLE * ui.text_style_height(&TextStyle::Body);
    // So that the rows of a form line up in every language.
    let longest = [tr!("Black"), tr!("White"), tr!("seat" => "Right"), tr!("Mode"), tr!("Name")]
        .map(|it| fit::width_of(ui, it, size));
    label_of_width(ui, longest.into_iter().fold(usual, f32::max).ceil(), title);
}

pub fn label_of_width(ui: &mut Ui, width: f32, text: RichText) {
    ui.allocate_ui(vec2(width, layout::row_height(ui)), |ui| {
        ui.set_min_width(width);
        let size = fit::size(ui, text.text(), fit::size_of(ui, TextStyle::Body), width);
        ui.add(Label::new(text.size(size)).extend());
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
    let undo = tool(ui, step > 0, tr!("Undo"), Key::Z) || by_key == Some(UndoOrRedo::Undo);
    let redo = tool(ui, step < last, tr!("Redo"), Key::Y) || by_key == Some(UndoOrRedo::Redo);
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

/// A button of the tools' row that opens a menu.
pub fn tool_menu(ui: &mut Ui, is_enabled: bool, label: &str, entries: impl FnOnce(&mut Ui)) {
    let button = ui.add_enabled(is_enabled, Button::new(label));
    Popup::menu(&button).show(entries);
}

/// A button of the tools' row that Ctrl and `key` press too.
pub fn tool_with_key(ui: &mut Ui, input: &Input, is_enabled: bool, label: &str, key: Key) -> bool {
    tool(ui, is_enabled, label, key) || (is_enabled && input.shortcut(key))
}

fn advice_galley(ui: &Ui, text: &str) -> Arc<Galley> {
    let font = FontId::proportional(if theme::is_for_fingers(ui) { 14.0 } else { 13.5 });
    let width = ui.available_width() - 2.0 * ADVICE_MARGIN.x;
    ui.painter().layout(text.into(), font, ui.visuals().text_color(), width)
}

/// Three lines or fewer all take one height, so that what lies below seldom moves.
pub fn advice_height(ui: &Ui, text: &str) -> f32 {
    (advice_galley(ui, text).size().y + 2.0 * ADVICE_MARGIN.y).max(LEAST_ADVICE)
}

/// A few lines that say what is going on, in a box. A screen reader speaks them.
pub fn advice(ui: &mut Ui, text: &str) {
    let galley = advice_galley(ui, text);
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), advice_height(ui, text)));
    ui.painter().rect_filled(rect, CORNER, theme::palette(ui).window);
    let inside = UiBuilder::new()
        .max_rect(rect.shrink2(ADVICE_MARGIN))
        .layout(egui::Layout::left_to_right(egui::Align::Center));
    let label = ui.new_child(inside).label(galley);
    announce(&label, text);
}

/// What is asked of the player, in large letters, and under it a detail.
pub fn task_heading(ui: &mut Ui, task: RichText, detail: &str) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.add(Label::new(task.size(18.0)).wrap());
        fit::label(ui, RichText::new(detail).weak(), fit::size_of(ui, TextStyle::Small));
    });
}

/// Makes `field` as high as a button.
pub fn text_field<'a>(ui: &Ui, field: TextEdit<'a>, width: f32) -> TextEdit<'a> {
    let padding = if theme::is_for_fingers(ui) { 13 } else { 5 };
    field.margin(Margin::symmetric(6, padding)).desired_width(width)
}

/// A row with a menu as wide as the panel. Gives the entry that the player has changed to.
pub fn menu<T: Copy + PartialEq>(
    ui: &mut Ui,
    title: &str,
    accessible_name: &str,
    is_open: bool,
    current: T,
    entries: &[(T, String)],
) -> Option<T> {
    let mut chosen = None;
    ui.add_enabled_ui(is_open, |ui| {
        titled(ui, title, |ui| {
            chosen = bare_menu(ui, accessible_name, ui.available_width(), current, entries);
        });
    });
    chosen
}

/// A menu with no title. Gives the entry that the player has changed to.
pub fn bare_menu<T: Copy + PartialEq>(
    ui: &mut Ui,
    accessible_name: &str,
    width: f32,
    current: T,
    entries: &[(T, String)],
) -> Option<T> {
    let mut chosen = current;
    let label = entries.iter().find(|(entry, _)| *entry == current).map_or("", |(_, label)| label);
    let menu = ComboBox::from_id_salt(accessible_name).width(width).height(400.0).truncate();
    let menu = menu.selected_text(fit::in_menu(ui, label, width)).show_ui(ui, |ui| {
        for (entry, label) in entries {
            choice(ui, &mut chosen, *entry, label);
        }
    });
    name_menu(&menu.response, accessible_name);
    (chosen != current).then_some(chosen)
}
