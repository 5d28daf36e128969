//! A review in the panel: who stood better, move by move, with the mistakes marked.

use egui::{
    Align2, FontId, ProgressBar, Rect, Role, Sense, Shape, Stroke, Ui, WidgetInfo, pos2, vec2,
};

use super::scene::tints;
use crate::games::checkers::review::{DECISIVE, Review};
use crate::games::checkers::{Colour, Game};
use crate::text::counted;
use crate::ui::Shell;

/// Gives the ply that the player wants to see.
pub fn show(ui: &mut Ui, shell: &Shell, review: &Review, game: &Game) -> Option<usize> {
    let mut wanted = None;
    if review.wanted().is_some() {
        ui.add(
            ProgressBar::new(review.progress())
                .desired_height(26.0)
                .corner_radius(2)
                .text(format!("Reviewing: {:.0}%", review.progress() * 100.0)),
        );
    } else {
        ui.horizontal(|ui| {
            // The position before a mistake is where the better move can be shown.
            let next =
                review.mistakes().find(|&ply| ply - 1 > game.ply()).or(review.mistakes().next());
            wanted = next.filter(|_| ui.button("Next mistake").clicked()).map(|ply| ply - 1);
            ui.label(match review.mistakes().count() {
                0 => "No move threw the game away.".into(),
                count => format!("{}, marked with ?", counted(count, "mistake")),
            });
        });
    }
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), 96.0), Sense::CLICK | Sense::DRAG);
    response
        .widget_info(|| WidgetInfo::labeled(Role::Image, true, "Who stood better, move by move"));
    let (painter, palette, count) = (ui.painter(), shell.palette, game.plies().len());
    let (width, half) = (rect.width() / count as f32, rect.height() / 2.0 - 2.0);
    let x = |ply: usize| rect.left() + width * (ply as f32 + 0.5);
    painter.rect_filled(rect, 0, palette.line);
    for (ply, lead) in (0..count).filter_map(|ply| Some((ply, review.lead(ply)?))) {
        // The root gives more room to small leads, where games are decided.
        let share = (lead.abs() as f32 / DECISIVE as f32).sqrt().copysign(lead as f32);
        let top = rect.center().y - half * share;
        let bar = Rect::from_two_pos(
            pos2(x(ply) - width / 2.0, rect.center().y),
            pos2(x(ply) + width / 2.0, top),
        );
        painter.rect_filled(bar, 0, tints(if lead > 0 { Colour::Black } else { Colour::White }).0);
    }
    painter.hline(rect.x_range(), rect.center().y, Stroke::new(1.0, palette.muted));
    painter.vline(x(game.ply()), rect.y_range(), Stroke::new(2.0, palette.accent));
    for (corner, text) in
        [(Align2::LEFT_TOP, "Black is better"), (Align2::LEFT_BOTTOM, "White is better")]
    {
        painter.text(
            corner.pos_in_rect(&rect.shrink(3.0)),
            corner,
            text,
            FontId::proportional(12.5),
            palette.text,
        );
    }
    for at in review.mistakes().map(|ply| pos2(x(ply), rect.center().y)) {
        painter.add(Shape::circle_filled(at, 7.0, palette.gold));
        painter.text(at, Align2::CENTER_CENTER, "?", FontId::proportional(12.5), palette.deep);
    }
    wanted.or(response
        .interact_pointer_pos()
        .map(|at| ((at.x - rect.left()) / width) as usize)
        .filter(|&ply| ply != game.ply()))
}
