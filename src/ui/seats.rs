//! Who plays: the name fields, the menus of computer levels, and checking the names.

use std::convert::Infallible;
use std::fmt::{self, Display};

use egui::{Color32, ComboBox, Id, Key, Margin, Rect, RichText, TextEdit, Ui, vec2};

use super::dialog::{Notice, Offer};
use super::panel::{Order, ROW, Stage, choice, row_title};
use super::{Shell, layout};
use crate::scores::{Name, ScoreError};
use crate::store::LastPlayer;
use crate::text::capitalised;

const MENU: f32 = 98.0;

/// A place at the game: a name field and, where the computer can play, who sits there.
pub struct Seat<Level = Infallible> {
    /// Such as "Left", as in "Left player" and "The left name".
    title: &'static str,
    pub typed: String,
    pub computer: Option<Level>,
}

impl<Level: Copy + PartialEq + Display> Seat<Level> {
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
        let menu = ComboBox::from_id_salt(self.title).width(MENU).truncate().selected_text(current);
        let menu = menu.show_ui(ui, |ui| {
            choice(ui, &mut self.computer, None, "Person");
            for &level in levels {
                choice(ui, &mut self.computer, Some(level), &format!("Computer, {level}"));
            }
        });
        menu.response.accessible_name(format!("{} player", self.title));
    }

    /// 1 if a name must still be typed or mended here, and else 0.
    pub fn missing_names(&self) -> usize {
        self.player().is_err().into()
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
pub fn show<Level: Copy + PartialEq + Display>(
    ui: &mut Ui,
    shell: &mut Shell,
    stage: Stage,
    levels: &[Level],
    seats: &mut [(&mut Seat<Level>, Color32)],
) -> Option<Order> {
    let wants_guests = shell.accepted.take() == Some(Offer::Guests);
    let guests: &[_] = if seats.len() == 1 { &["Guest"] } else { &["Guest One", "Guest Two"] };
    for ((seat, _), guest) in seats.iter_mut().zip(guests) {
        if wants_guests && seat.player().is_err() {
            seat.typed = (*guest).into();
        }
    }
    let gap = ui.spacing().item_spacing;
    let rows = ui.add_enabled_ui(stage == Stage::Idle, |ui| {
        let area = ui.available_rect_before_wrap();
        let row = |index: usize| {
            Rect::from_min_size(
                area.min + vec2(0.0, ROW + gap.y) * index as f32,
                vec2(area.width(), ROW),
            )
        };
        let names_end = area.right() - if levels.is_empty() { 0.0 } else { MENU + gap.x };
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
    rows.inner.or(wants_guests.then_some(Order::Start))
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

impl<Level: Display> Display for Player<Level> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Person(name) => name.fmt(f),
            Self::Computer(level) => write!(f, "Computer ({level})"),
        }
    }
}

/// The players in `seats`, who are remembered. If a name is bad,
/// says which and why, and puts the cursor there.
pub fn players<Level: Copy + PartialEq + Display, const N: usize>(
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
        // A player who has only a mouse cannot type a name.
        let offer =
            faults.iter().all(|(_, fault)| *fault == ScoreError::Empty).then_some(Offer::Guests);
        let text = format!("{}\n{rule}", lines.collect::<String>());
        shell.notices.push_back(Notice { title, text, offer });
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
