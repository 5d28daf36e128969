//! The dialog in which a player gets a name, a colour and a picture.

use egui::{Context, Key, TextEdit, Ui, Vec2};
use strum::VariantArray;

use super::badge;
use crate::language::tr;
use crate::play::SeatTitle;
use crate::scores::{Name, Picture, Player, Roster, Tint};
use crate::ui::paint::theme;
use crate::ui::widgets::dialog::{self, Answer, Dialog};
use crate::ui::widgets::{layout, panel};

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// To say whose all that has been played so far is.
    First,
    Another,
    Change,
}

pub struct Form {
    pub purpose: Purpose,
    pub player: Player,
    typed: String,
    /// Why the name was not taken.
    fault: Option<String>,
}

impl Form {
    pub fn new(purpose: Purpose, player: Player) -> Self {
        let typed = if player.name.is_guest() { String::new() } else { player.name.to_string() };
        Self { purpose, player, typed, fault: None }
    }

    /// Once it is closed, tells whether `player` is to be taken.
    pub fn show(&mut self, ctx: &Context, roster: &Roster) -> Option<bool> {
        let title = match self.purpose {
            Purpose::First => tr!("Who has played so far?"),
            Purpose::Another => tr!("A new player"),
            Purpose::Change => tr!("Change this player"),
        };
        let mut is_entered = false;
        let answer = Dialog { title, width: 400.0, choices: &[tr!("Save")], cancel: tr!("Cancel") }
            .show(ctx, |ui| {
                if self.purpose == Purpose::First {
                    ui.label(tr!(
                        "The stars, games and settings that are here stay with this player."
                    ));
                }
                is_entered = self.fields(ui);
            });
        if answer == Some(Answer::Cancel) {
            return Some(false);
        }
        if answer.is_some() || is_entered {
            self.fault = self.take_name(roster).err();
            return self.fault.is_none().then_some(true);
        }
        None
    }

    fn take_name(&mut self, roster: &Roster) -> Result<(), String> {
        let name = Name::new(&self.typed)
            .map_err(|fault| fault.sentence(SeatTitle::Name.in_sentence()))?;
        if roster.named(&name).is_some_and(|other| other.id != self.player.id) {
            return Err(tr!("There is a player called {name} already.", name));
        }
        self.player.name = name;
        Ok(())
    }

    /// Tells whether Enter was pressed in the name.
    fn fields(&mut self, ui: &mut Ui) -> bool {
        let field = TextEdit::singleline(&mut self.typed).hint_text(tr!("Name")).char_limit(100);
        let field = ui
            .add(panel::text_field(ui, field, f32::INFINITY))
            .accessible_name(tr!("Player’s name"));
        dialog::start_in(&field);
        if field.changed() {
            self.fault = None;
        }
        if let Some(fault) = &self.fault {
            ui.colored_label(theme::palette(ui).gold, fault);
        }
        let Player { colour, picture, .. } = &mut self.player;
        ui.horizontal_wrapped(|ui| {
            for &other in Picture::VARIANTS {
                if choice(ui, other, *colour, other == *picture, badge::icon(other).1) {
                    *picture = other;
                }
            }
        });
        ui.horizontal_wrapped(|ui| {
            for &other in Tint::VARIANTS {
                if choice(ui, *picture, other, other == *colour, badge::colour(other).1) {
                    *colour = other;
                }
            }
        });
        field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))
    }
}

/// Tells whether it was pressed.
fn choice(ui: &mut Ui, picture: Picture, tint: Tint, is_chosen: bool, name: &str) -> bool {
    let side = layout::row_height(ui).max(36.0);
    let button = ui.add(badge::tile(ui, is_chosen).min_size(Vec2::splat(side)));
    badge::paint(ui, button.rect.center(), picture, tint);
    button.accessible_name(name).clicked()
}
