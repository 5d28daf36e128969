//! The strip of tabs, and the keys that do what its buttons do.

use std::collections::BTreeSet;

use egui::{Button, ComboBox, Key, Pos2, Rect, RichText, Sense, TextStyle, Ui, vec2};
use strum::IntoEnumIterator;

use super::players::badge;
use crate::helpers::Tab;
use crate::language::{Words, tr};
use crate::platform;
use crate::platform::pads::PadButton;
use crate::scores::Player;
use crate::ui::input::{COMMAND, Input};
use crate::ui::paint::{block_letters, theme};
use crate::ui::widgets::{fit, layout, panel};

const TAB_TEXT: f32 = 16.0;
const LOGO_WIDTH: f32 = 108.0;
/// The most that a player's name takes.
const NAME_WIDTH: f32 = 96.0;
/// From right to left: what each button does, its icon and its key.
const BUTTONS: [(Click, &str, Key); 7] = [
    (Click::Help, "any", Key::F1),
    (Click::Settings, "sliders", Key::F2),
    (Click::Language, "globe", Key::F7),
    (Click::FullScreen, "screen", Key::F11),
    (Click::YourGames, "rooms", Key::F3),
    (Click::Today, "calendar", Key::F4),
    (Click::Player, "person", Key::F6),
];
/// In this order they give way in a narrow strip. Settings has the globe too, and the player's page leads to Today.
const DISPENSABLE: [Click; 5] =
    [Click::Language, Click::Today, Click::FullScreen, Click::YourGames, Click::Player];
/// So many of the first buttons have words, where there is room.
const WORDED: usize = 2;
const GAP: f32 = 5.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Click {
    Tab(Tab),
    Help,
    Settings,
    FullScreen,
    NotSaved,
    YourGames,
    Today,
    Player,
    Language,
}

impl Click {
    fn name(self) -> String {
        let name = match self {
            Self::Tab(tab) => return tab.words(),
            Self::Help => tr!("Help"),
            Self::Settings => tr!("Settings"),
            Self::FullScreen => tr!("Full screen"),
            Self::NotSaved => tr!("Not saved"),
            Self::YourGames => tr!("Your games"),
            Self::Today => tr!("Today"),
            Self::Player => tr!("Who is playing"),
            Self::Language => tr!("Language"),
        };
        name.into()
    }
}

/// The game beside the one that is `shown`, if a pad's shoulder button asks for it.
pub fn shoulders(input: &Input, shown: Tab) -> Option<Click> {
    let step = input.pads.struck.iter().find_map(|button| match button {
        PadButton::LeftShoulder => Some(Tab::iter().count() - 1),
        PadButton::RightShoulder => Some(1),
        _ => None,
    })?;
    Tab::iter().cycle().nth(shown as usize + step).filter(|_| !input.is_covered).map(Click::Tab)
}

pub fn keys(input: &Input) -> Option<Click> {
    for (number, tab) in (1..).zip(Tab::iter()) {
        if Key::from_name(&format!("{number}")).is_some_and(|key| input.shortcut(key)) {
            return Some(Click::Tab(tab));
        }
    }

    // The player may have given one of them to a game.
    let is_pressed = |key| input.keyboard.pressed(key) && !input.keyboard.bindings.has(key);
    let (click, ..) = BUTTONS.into_iter().find(|&(.., key)| is_pressed(key))?;
    (!input.is_covered || click == Click::FullScreen).then_some(click)
}

pub struct Strip<'a> {
    pub shown: Tab,
    /// None while there are no players.
    pub player: Option<&'a Player>,
    /// The games that wait for their players.
    pub unfinished: &'a BTreeSet<Tab>,
    /// Those in which a friend elsewhere does.
    pub calling: &'a [Tab],
    /// Whether Your games has anything to list.
    pub has_rooms: bool,
    pub is_muted: bool,
    /// Whether something would be lost if the window closed.
    pub is_unsaved: bool,
}

impl Strip<'_> {
    pub fn show(&self, ui: &mut Ui, rect: Rect) -> Option<Click> {
        let tabs_width: f32 =
            Tab::iter().map(|tab| button_width(ui, tab.words(), TAB_TEXT) + GAP).sum();
        let spare_width = rect.width() - tabs_width;
        let is_full = spare_width >= self.width_of(ui, &self.offered()) + LOGO_WIDTH + 3.0 * GAP
            && !theme::is_for_fingers(ui);
        layout::row(ui, rect, |ui| {
            if is_full {
                logo(ui);
            }
            let tab = if spare_width >= self.width_of(ui, &self.offered()) {
                self.tabs(ui)
            } else {
                self.menu(ui)
            };
            let button = layout::at_right(ui, |ui| self.buttons(ui, is_full));
            tab.map(Click::Tab).or(button)
        })
    }

    /// What waits behind a tab that is not shown.
    fn note(&self, tab: Tab) -> Option<&'static str> {
        match tab {
            _ if tab == self.shown => None,
            _ if self.calling.contains(&tab) => Some(tr!("your move")),
            _ => self.unfinished.contains(&tab).then_some(tr!("unfinished")),
        }
    }

    fn tabs(&self, ui: &mut Ui) -> Option<Tab> {
        let mut clicked = None;
        ui.spacing_mut().item_spacing.x = 4.0;
        for (number, tab) in (1..).zip(Tab::iter()) {
            let button =
                Button::selectable(tab == self.shown, RichText::new(tab.words()).size(TAB_TEXT));
            let mut button = ui
                .add(button.min_size(vec2(0.0, 30.0)))
                .on_hover_text(format!("{COMMAND}+{number}"));
            if let Some(note) = self.note(tab) {
                mark(ui, button.rect, Some(note).filter(|_| !theme::is_for_fingers(ui)));
                button = button.accessible_name(format!("{}, {note}", tab.words()));
            }
            if button.clicked() {
                clicked = Some(tab);
            }
        }
        clicked
    }

    fn menu(&self, ui: &mut Ui) -> Option<Tab> {
        let mut chosen = self.shown;
        let title = RichText::new(self.shown.words()).color(theme::palette(ui).accent);
        let menu =
            ComboBox::from_id_salt("games").width(118.0).height(f32::INFINITY).selected_text(title);
        let menu = menu.show_ui(ui, |ui| {
            for tab in Tab::iter() {
                let label =
                    self.note(tab).map_or(tab.words(), |note| format!("{}, {note}", tab.words()));
                panel::choice(ui, &mut chosen, tab, &label);
            }
        });
        if Tab::iter().any(|tab| self.note(tab).is_some()) {
            mark(ui, menu.response.rect, None);
        }
        panel::name_menu(&menu.response, tr!("Game"));
        (chosen != self.shown).then_some(chosen)
    }

    fn offered(&self) -> Vec<Click> {
        let is_offered = |click: &Click| match click {
            Click::FullScreen => platform::can_fill_screen(),
            Click::YourGames => self.has_rooms,
            _ => true,
        };
        BUTTONS.into_iter().map(|(click, ..)| click).filter(is_offered).collect()
    }

    /// As icons, and with “Not saved” if that is shown.
    fn width_of(&self, ui: &Ui, buttons: &[Click]) -> f32 {
        let not_saved =
            if self.is_unsaved { button_width(ui, Click::NotSaved.name(), 12.0) } else { 0.0 };
        buttons.len() as f32 * (layout::row_height(ui) + GAP) - GAP + not_saved
    }

    fn buttons(&self, ui: &mut Ui, is_full: bool) -> Option<Click> {
        let mut shown = self.offered();
        for dispensable in DISPENSABLE {
            if self.width_of(ui, &shown) > ui.available_width() {
                shown.retain(|&click| click != dispensable);
            }
        }
        let labelled = |click: Click, key: Key| format!("{} ({})", click.name(), key.name());
        let size = TextStyle::Button.resolve(ui.style()).size;
        let for_words: f32 = BUTTONS[..WORDED]
            .iter()
            .map(|&(click, _, key)| {
                button_width(ui, labelled(click, key), size) - layout::row_height(ui)
            })
            .sum();
        let has_words = is_full
            && self.player.is_none()
            && self.width_of(ui, &shown) + for_words <= ui.available_width();
        let mut clicked = None;
        ui.spacing_mut().item_spacing.x = GAP;
        for (click, icon, key) in BUTTONS.into_iter().filter(|(click, ..)| shown.contains(click)) {
            let (name, label) = (click.name(), labelled(click, key));
            let button = match (click, self.player) {
                (Click::Help | Click::Settings, _) if has_words => ui.button(label),
                (Click::Player, Some(player)) => {
                    let room = ui.available_width() - self.width_of(ui, &[click]) - 8.0;
                    let name_width =
                        if room < NAME_WIDTH / 2.0 { 0.0 } else { room.min(NAME_WIDTH) };
                    let button = badge::button(ui, player, false, name_width).on_hover_text(label);
                    button.accessible_name(format!("{name}: {}", player.name))
                }
                (Click::YourGames, _) if !self.calling.is_empty() => {
                    let button = panel::icon_button(ui, icon, tr!("Your games: it is your move"));
                    mark(ui, button.rect, None);
                    button.on_hover_text(label)
                }
                _ => panel::icon_button(ui, icon, &name).on_hover_text(label),
            };
            clicked = clicked.or(button.clicked().then_some(click));
        }
        if self.is_unsaved && not_saved(ui).clicked() {
            clicked = Some(Click::NotSaved);
        }
        if self.is_muted && ui.available_width() > button_width(ui, tr!("Muted").into(), size) {
            ui.weak(tr!("Muted"));
        }
        clicked
    }
}

fn button_width(ui: &Ui, label: String, size: f32) -> f32 {
    fit::width_of(ui, &label, size) + 2.0 * ui.spacing().button_padding.x
}

fn not_saved(ui: &mut Ui) -> egui::Response {
    let palette = theme::palette(ui);
    let text = RichText::new(tr!("Not saved")).size(12.0).color(palette.deep);
    ui.spacing_mut().button_padding.x = 4.0;
    ui.add(Button::new(text).fill(palette.gold).wrap_mode(egui::TextWrapMode::Extend))
}

/// Shows that a game waits behind this button: by a word under it, or else by a dot.
fn mark(ui: &Ui, button: Rect, note: Option<&str>) {
    let gold = theme::palette(ui).gold;
    match note {
        Some(note) => {
            let font = egui::FontId::proportional(11.0);
            ui.painter().text(
                button.center_bottom(),
                egui::Align2::CENTER_CENTER,
                note,
                font,
                gold,
            );
        }
        None => {
            ui.painter().circle_filled(button.right_top() + vec2(-3.0, 3.0), 5.0, gold);
        }
    }
}

fn logo(ui: &mut Ui) {
    let (rect, _) = ui.allocate_exact_size(vec2(LOGO_WIDTH, 21.0), Sense::hover());
    let corner = Pos2::new(rect.left(), rect.top().round());
    ui.painter().add(block_letters::text("ARCADE", corner, 3.0, theme::palette(ui).accent));
}
