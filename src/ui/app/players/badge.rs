//! A player's picture in its colour.

use egui::{Button, Color32, Pos2, Response, RichText, Ui, Vec2, vec2};

use crate::language::Words;
use crate::language::tr;
use crate::scores::{Picture, Player, Tint};
use crate::ui::paint::block_letters::{self, ICON};
use crate::ui::paint::theme::rgb;
use crate::ui::widgets::layout;

/// The colour, and its name.
pub fn colour(tint: Tint) -> (Color32, &'static str) {
    match tint {
        Tint::Green => (rgb(0x8fe88a), tr!("Green")),
        Tint::Orange => (rgb(0xffa766), tr!("Orange")),
        Tint::Pink => (rgb(0xff9dc6), tr!("Pink")),
        Tint::Blue => (rgb(0x86c2ff), tr!("Blue")),
        Tint::Yellow => (rgb(0xffe066), tr!("Yellow")),
        Tint::Violet => (rgb(0xcfa6ff), tr!("Violet")),
    }
}

/// The icon, and its name.
pub fn icon(picture: Picture) -> (&'static str, &'static str) {
    match picture {
        Picture::Cat => ("cat", tr!("Cat")),
        Picture::Rocket => ("rocket", tr!("Rocket")),
        Picture::Flower => ("flower", tr!("Flower")),
        Picture::Ghost => ("ghost", tr!("Ghost")),
        Picture::Star => ("joker", tr!("Star")),
        Picture::Heart => ("life", tr!("Heart")),
    }
}

pub fn paint(ui: &Ui, centre: Pos2, picture: Picture, tint: Tint) {
    let corner = (centre - Vec2::splat(ICON)).round();
    ui.painter().add(block_letters::icon(icon(picture).0, corner, 2.0, colour(tint).0));
}

/// A button that is painted on afterwards. The chosen one has a frame.
pub fn tile(ui: &Ui, is_chosen: bool) -> Button<'static> {
    let button = Button::new("").selected(is_chosen);
    if is_chosen { button.stroke(ui.visuals().selection.stroke) } else { button }
}

/// With the picture, and as much of the name as fits in `name_width`.
pub fn button(ui: &mut Ui, player: &Player, is_selected: bool, name_width: f32) -> Response {
    let side = layout::row_height(ui);
    let name = RichText::new(player.name.words()).color(colour(player.colour).0);
    let galley = egui::WidgetText::from(name).into_galley(
        ui,
        Some(egui::TextWrapMode::Truncate),
        name_width,
        egui::TextStyle::Button,
    );
    let name_width = if name_width > 0.0 { galley.size().x + 8.0 } else { 0.0 };
    let button = ui.add(tile(ui, is_selected).min_size(vec2(side + name_width, side)));
    paint(ui, button.rect.left_center() + vec2(side / 2.0, 0.0), player.picture, player.colour);
    if name_width > 0.0 {
        let corner = button.rect.left_center() + vec2(side, -galley.size().y / 2.0);
        ui.painter().galley(corner, galley, Color32::WHITE);
    }
    button
}
