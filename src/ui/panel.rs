//! The widgets that every game's panel is made of: names, Start and End, and a line of news.

use std::convert::Infallible;

use egui::accesskit::Live;
use egui::{
    Button, Color32, ComboBox, Id, Key, Label, Margin, Rect, RichText, TextEdit, Ui, UiBuilder,
    vec2,
};

use super::theme::CORNER;
use super::{Shell, help, layout};
use crate::scores::{Name, ScoreError};
use crate::store::LastPlayer;
use crate::text::capitalised;

const PADDING: f32 = 12.0;
const SEAT: f32 = 28.0;
const SEAT_TITLE: f32 = 40.0;
const SEAT_MENU: f32 = 98.0;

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
pub fn show<R>(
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

/// A place at the game: a name field and, where the computer can play, who sits there.
pub struct Seat<Level = Infallible> {
    /// Such as "Left", as in "Left player" and "The left name".
    title: &'static str,
    pub typed: String,
    pub computer: Option<Level>,
}

impl<Level: Copy + PartialEq + std::fmt::Display> Seat<Level> {
    /// Offers whoever last sat here in the open game.
    pub fn new(shell: &Shell, title: &'static str, levels: &[Level]) -> Self {
        let last =
            shell.settings().players.get(&seat_key(shell, title)).cloned().unwrap_or_default();
        Self {
            title,
            typed: last.name,
            computer: levels.iter().copied().find(|level| Some(level.to_string()) == last.computer),
        }
    }

    pub fn id(&self) -> Id {
        Id::unique(("name", self.title))
    }

    /// What the name field is called.
    fn label(&self) -> String {
        if self.title == "Name" { self.title.into() } else { format!("{} name", self.title) }
    }

    /// Gives `Start` on Enter.
    fn name_field(&mut self, ui: &mut Ui, colour: Color32) -> Option<Order> {
        row_title(ui, RichText::new(self.title).color(colour));
        let (id, mut nobody) = (self.id(), String::new());
        let (text, hint) = match self.computer {
            Some(_) => (&mut nobody, "Computer"),
            None => (&mut self.typed, "Type a name"),
        };
        let field = TextEdit::singleline(text).id(id).hint_text(hint).char_limit(400);
        let field = field.margin(Margin::symmetric(6, 5)).desired_width(ui.available_width());
        let field = ui.add_enabled(self.computer.is_none(), field).accessible_name(self.label());
        (field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)))
            .then_some(Order::Start)
    }

    fn menu(&mut self, ui: &mut Ui, levels: &[Level]) {
        let current =
            self.computer.map_or("Person".into(), |level| capitalised(&level.to_string()));
        let menu =
            ComboBox::from_id_salt(self.title).width(SEAT_MENU).truncate().selected_text(current);
        let menu = menu.show_ui(ui, |ui| {
            choice(ui, &mut self.computer, None, "Person");
            for &level in levels {
                choice(ui, &mut self.computer, Some(level), &format!("Computer, {level}"));
            }
        });
        menu.response.accessible_name(format!("{} player", self.title));
    }

    /// Who plays here.
    pub fn player(&self) -> Result<Player<Level>, ScoreError> {
        match self.computer {
            Some(level) => Ok(Player::Computer(level)),
            None => Name::new(&self.typed).map(Player::Person),
        }
    }
}

fn seat_key(shell: &Shell, title: &str) -> String {
    format!("{}-{title}", shell.tab.title()).to_lowercase()
}

/// A row for each seat, with a menu of `levels` if there are any. Gives `Start` on Enter.
pub fn seats<Level: Copy + PartialEq + std::fmt::Display>(
    ui: &mut Ui,
    stage: Stage,
    levels: &[Level],
    seats: &mut [(&mut Seat<Level>, Color32)],
) -> Option<Order> {
    let gap = ui.spacing().item_spacing;
    let rows = ui.add_enabled_ui(stage == Stage::Idle, |ui| {
        let area = ui.available_rect_before_wrap();
        let row = |index: usize| {
            Rect::from_min_size(
                area.min + vec2(0.0, SEAT + gap.y) * index as f32,
                vec2(area.width(), SEAT),
            )
        };
        let names_end = area.right() - if levels.is_empty() { 0.0 } else { SEAT_MENU + gap.x };
        // All the names come before the menus, so that Tab goes from name to name.
        let mut order = None;
        for (index, (seat, colour)) in seats.iter_mut().enumerate() {
            order = layout::row(ui, row(index).with_max_x(names_end), |ui| {
                seat.name_field(ui, *colour)
            })
            .or(order);
        }
        for (index, (seat, _)) in seats.iter_mut().enumerate().filter(|_| !levels.is_empty()) {
            layout::row(ui, row(index).with_min_x(names_end + gap.x), |ui| seat.menu(ui, levels));
        }
        order
    });
    rows.inner
}

/// An entry in a menu, which closes the menu also when it is chosen by keyboard.
pub fn choice<T: PartialEq>(ui: &mut Ui, current: &mut T, value: T, label: &str) {
    if ui.selectable_value(current, value, label).clicked() {
        ui.close();
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Player<Level = Infallible> {
    Person(Name),
    Computer(Level),
}

impl<Level: Copy> Player<Level> {
    pub fn level(&self) -> Option<Level> {
        match self {
            Self::Person(_) => None,
            Self::Computer(level) => Some(*level),
        }
    }
}

impl<Level: std::fmt::Display> std::fmt::Display for Player<Level> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Person(name) => name.fmt(f),
            Self::Computer(level) => write!(f, "Computer ({level})"),
        }
    }
}

/// The players in `seats`, who are remembered. If a name is bad,
/// says which and why, and puts the cursor there.
pub fn players<Level: Copy + PartialEq + std::fmt::Display, const N: usize>(
    shell: &mut Shell,
    seats: [&Seat<Level>; N],
) -> Option<[Player<Level>; N]> {
    let faults: Vec<_> =
        seats.iter().filter_map(|seat| Some((seat, seat.player().err()?))).collect();
    if let Some((first, _)) = faults.first() {
        let whose = |seat: &Seat<Level>| seat.label().to_lowercase();
        let title = if faults.len() > 1 {
            "Check both names".into()
        } else {
            format!("Check the {}", whose(first))
        };
        // Each fault begins with the word "name".
        let lines = faults
            .iter()
            .map(|(seat, fault)| format!("The {}{fault}.\n", whose(seat).trim_end_matches("name")));
        let rule = "A name is 1 to 20 letters, with single spaces between words.";
        shell.tell(title, format!("{}\n{rule}", lines.collect::<String>()));
        shell.focus(first.id());
    } else {
        let last = |seat: &Seat<Level>| LastPlayer {
            name: seat.typed.trim().into(),
            computer: seat.computer.map(|level| level.to_string()),
        };
        let players = seats.map(|seat| (seat_key(shell, seat.title), last(seat)));
        shell.change_settings(|settings| settings.players.extend(players));
    }
    seats.iter().filter_map(|seat| seat.player().ok()).collect::<Vec<_>>().try_into().ok()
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

fn row_title(ui: &mut Ui, title: RichText) {
    ui.allocate_ui(vec2(SEAT_TITLE, SEAT), |ui| {
        ui.set_min_width(SEAT_TITLE);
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
