//! How a bonus looks: round if it helps, pointed if it hinders, square if that depends.

use egui::{
    Align2, Color32, FontId, Grid, Label, Painter, Pos2, Rect, RichText, Sense, Stroke, Ui, vec2,
};

use crate::games::breakout::bonus::{Bonus, Effects, Gift, Nature};
use crate::ui::paint::theme::{self, rgb};

pub fn colour(bonus: Bonus) -> Color32 {
    match (bonus.rule().nature, bonus.rule().gift) {
        (Nature::Good, Gift::Points(_)) => rgb(0xffd75e),
        (Nature::Good, _) => rgb(0x7ff0a0),
        (Nature::Bad, _) => rgb(0xff8a8a),
        (Nature::Mixed, _) => rgb(0xd3b8ff),
    }
}

pub fn draw(painter: &Painter, centre: Pos2, bonus: Bonus) {
    let rect = Rect::from_center_size(centre, vec2(44.0, 17.0));
    match bonus.rule().nature {
        Nature::Good => painter.rect_filled(rect, 8, colour(bonus)),
        Nature::Mixed => painter.rect_filled(rect.shrink2(vec2(3.0, 0.0)), 0, colour(bonus)),
        Nature::Bad => {
            let corners = [
                (-26.0, 0.0),
                (-13.0, -10.0),
                (13.0, -10.0),
                (26.0, 0.0),
                (13.0, 10.0),
                (-13.0, 10.0),
            ];
            let corners = corners.map(|(x, y)| centre + vec2(x, y)).to_vec();
            painter.add(egui::Shape::convex_polygon(corners, colour(bonus), Stroke::NONE))
        }
    };
    painter.text(
        centre,
        Align2::CENTER_CENTER,
        bonus.rule().label,
        FontId::proportional(12.0),
        Color32::BLACK,
    );
}

pub fn legend(ui: &mut Ui) {
    Grid::new("bonuses").min_row_height(22.0).spacing([6.0, 2.0]).show(ui, |ui| {
        for (index, bonus) in Bonus::all().enumerate() {
            let (rect, _) = ui.allocate_exact_size(vec2(54.0, 20.0), Sense::hover());
            draw(ui.painter(), rect.center(), bonus);
            let lasting = if let Gift::Timed(_, seconds) = bonus.rule().gift {
                format!(", {seconds} s")
            } else {
                String::new()
            };
            ui.label(RichText::new(format!("{}{lasting}", bonus.rule().meaning)).small());
            if index % 2 == 1 {
                ui.end_row();
            }
        }
    });
}

/// The active effects, each with its time left. Room for six is kept, so that the table holds still.
pub fn active(ui: &mut Ui, effects: &Effects) {
    let active: Vec<_> = effects.active().collect();
    let rows = active.len().div_ceil(3).max(2);
    let (area, _) = ui
        .allocate_exact_size(vec2(ui.available_width(), rows as f32 * 22.0 + 4.0), Sense::hover());
    if active.is_empty() {
        ui.place(
            area,
            Label::new(RichText::new("Catch a bonus, and its time shows here.").small().weak()),
        );
    }
    for (index, (bonus, seconds)) in active.into_iter().enumerate() {
        let corner = area.min
            + vec2((index % 3) as f32 * area.width() / 3.0, (index / 3) as f32 * 22.0 + 4.0);
        draw(ui.painter(), corner + vec2(24.0, 10.0), bonus);
        let time = Label::new(
            RichText::new(format!("{} s", seconds.ceil())).small().color(theme::palette(ui).text),
        );
        let time = ui.place(Rect::from_min_size(corner + vec2(50.0, 0.0), vec2(36.0, 20.0)), time);
        time.accessible_name(format!("{}, {} s", bonus.rule().meaning, seconds.ceil()));
    }
}
