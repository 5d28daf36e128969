//! The name fields, and the menus of computer levels.

use egui::Context;
use egui::{Color32, ComboBox, Id, Key, Rect, RichText, TextEdit, Ui, vec2};

use super::{layout, panel};
use crate::helpers::text::{capitalised, in_visual_order};
use crate::language::{Words, tr};
use crate::play::{ComputerLevel, FormCommand, SeatEntry, SeatForm};
use crate::scores::guest_in_words;

const MENU_WIDTH: f32 = 112.0;
/// Far more than a name may have, so that the message can say how long it is.
const LONGEST_TYPED: usize = 400;

/// The name field of the seat with this index.
pub fn field_id(index: usize) -> Id {
    Id::unique(("name", index))
}

/// Has that field scrolled into view.
pub fn reveal(ctx: &Context, index: usize) {
    ctx.data_mut(|data| data.insert_temp(field_id(index), ()));
}

/// A row for each seat, titled in its colour. Enter in a name starts the game.
pub fn show<L: ComputerLevel>(
    ui: &mut Ui,
    form: &SeatForm<L>,
    is_enabled: bool,
    colours: &[Color32],
) -> Vec<FormCommand<L>> {
    let mut entries = form.entries().to_vec();
    let mut is_entered = false;
    ui.add_enabled_ui(is_enabled, |ui| {
        let area = ui.available_rect_before_wrap();
        let gap = ui.spacing().item_spacing;
        let height = layout::row_height(ui);
        let row = |index: usize| {
            let corner = area.min + vec2(0.0, (height + gap.y) * index as f32);
            Rect::from_min_size(corner, vec2(area.width(), height))
        };
        let has_menus = !L::VARIANTS.is_empty();
        let names_end = area.right() - if has_menus { MENU_WIDTH + gap.x } else { 0.0 };
        // All the names come before the menus, so that Tab goes from name to name.
        for (index, (entry, &colour)) in entries.iter_mut().zip(colours).enumerate() {
            layout::row(ui, row(index).with_max_x(names_end), |ui| {
                panel::row_title(ui, RichText::new(entry.title.words()).color(colour));
                is_entered |= name_field(ui, index, entry);
            });
        }
        if has_menus {
            for (index, entry) in entries.iter_mut().enumerate() {
                layout::row(ui, row(index).with_min_x(names_end + gap.x), |ui| menu(ui, entry));
            }
        }
    });
    let mut commands = Vec::new();
    for (index, entry) in entries.into_iter().enumerate() {
        if entry != form.entries()[index] {
            commands.push(FormCommand::Edit(index, entry));
        }
    }
    if is_entered {
        commands.push(FormCommand::Start);
    }
    commands
}

/// Tells whether Enter was pressed in it.
fn name_field<L: ComputerLevel>(ui: &mut Ui, index: usize, entry: &mut SeatEntry<L>) -> bool {
    let label = entry.label();
    let mut nobody = String::new();
    // A guest's name is stored in English. Once it is typed in, it is a name like any other.
    let mut typed = guest_in_words(&entry.name).to_owned();
    let is_edited = ui.memory(|memory| memory.has_focus(field_id(index)));
    if !is_edited {
        typed = in_visual_order(&typed);
    }
    let field = match entry.computer {
        Some(_) => TextEdit::singleline(&mut nobody).hint_text(tr!("Computer")),
        None => TextEdit::singleline(&mut typed).hint_text(tr!("Type here")),
    };
    let field = field.id(field_id(index)).char_limit(LONGEST_TYPED);
    let field = panel::text_field(ui, field, ui.available_width());
    let field = ui.add_enabled(entry.computer.is_none(), field).accessible_name(label);
    if ui.data_mut(|data| data.remove_temp::<()>(field.id)).is_some() {
        field.scroll_to_me(None);
    }
    if field.changed() && is_edited {
        entry.name = typed;
    }
    field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))
}

fn menu<L: ComputerLevel>(ui: &mut Ui, entry: &mut SeatEntry<L>) {
    let current = entry.computer.map_or(tr!("Person").into(), |level| capitalised(&level.words()));
    let menu = ComboBox::from_id_salt(entry.title).width(MENU_WIDTH).height(400.0).truncate();
    let menu =
        menu.selected_text(super::fit::in_menu(ui, &current, MENU_WIDTH)).show_ui(ui, |ui| {
            panel::choice(ui, &mut entry.computer, None, tr!("Person"));
            for &level in L::VARIANTS {
                panel::choice(
                    ui,
                    &mut entry.computer,
                    Some(level),
                    &tr!("Computer, {level}", level),
                );
            }
        });
    panel::name_menu(&menu.response, &tr!("{seat} player", seat = entry.title));
}
