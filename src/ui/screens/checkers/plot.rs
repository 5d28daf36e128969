//! A review in the panel: who stood better, move by move, with the mistakes marked.

use egui::{Align2, ProgressBar, Rect, Role, Sense, Stroke, TextStyle, Ui, WidgetInfo, pos2, vec2};

use super::scene::tints;
use crate::games::checkers::Game;
use crate::games::checkers::review::{DECISIVE, Review};
use crate::helpers::text::counted;
use crate::ui::paint::theme;

/// Gives the ply that the player wants to see.
pub fn show(ui: &mut Ui, height: f32, review: &Review, game: &Game) -> Option<usize> {
    let next_mistake = heading(ui, review, game);
    let size = vec2(ui.available_width(), height);
    // A finger's swipe scrolls the column that the plot lies in.
    let is_touched = ui.input(|input| input.has_touch_screen());
    let sense = if is_touched { Sense::CLICK } else { Sense::CLICK | Sense::DRAG };
    let (rect, response) = ui.allocate_exact_size(size, sense);
    response
        .widget_info(|| WidgetInfo::labeled(Role::Image, true, "Who stood better, move by move"));
    paint(ui, rect, review, game);
    let bar_width = rect.width() / game.plies().len() as f32;
    let pointed_at =
        response.interact_pointer_pos().map(|at| ((at.x - rect.left()) / bar_width) as usize);
    next_mistake.or(pointed_at)
}

/// The progress, and then the count of mistakes with a button that goes to the next.
fn heading(ui: &mut Ui, review: &Review, game: &Game) -> Option<usize> {
    if review.wanted().is_some() {
        let bar = ProgressBar::new(review.progress())
            .desired_height(ui.spacing().interact_size.y)
            .corner_radius(2);
        ui.add(bar.text(format!("Reviewing: {:.0}%", review.progress() * 100.0)));
        return None;
    }
    // The position before a mistake is where the better move can be shown.
    let before: Vec<usize> = review.mistakes().map(|ply| ply - 1).collect();
    let Some(&next) = before.iter().find(|&&ply| ply > game.ply()).or(before.first()) else {
        ui.horizontal(|ui| ui.label("No move threw the game away."));
        return None;
    };
    let row = ui.horizontal(|ui| {
        let is_clicked = ui.button("Next mistake").clicked();
        ui.label(format!("{}, marked with ?", counted(before.len(), "mistake")));
        is_clicked.then_some(next)
    });
    row.inner
}

fn paint(ui: &Ui, rect: Rect, review: &Review, game: &Game) {
    let painter = ui.painter();
    let palette = theme::palette(ui);
    let font = TextStyle::Small.resolve(ui.style());
    let bar_width = rect.width() / game.plies().len() as f32;
    let x = |ply: usize| rect.left() + bar_width * (ply as f32 + 0.5);
    let middle = rect.center().y;
    let [first, second] = game.rules().sides();
    painter.rect_filled(rect, 0, palette.line);
    for ply in 0..game.plies().len() {
        let Some(lead) = review.lead(ply) else { continue };
        // The root gives more room to small leads, where games are decided.
        let share = (lead.abs() as f32 / DECISIVE as f32).sqrt().copysign(lead as f32);
        let top = middle - (rect.height() / 2.0 - 2.0) * share;
        let bar = Rect::from_two_pos(
            pos2(x(ply) - bar_width / 2.0, middle),
            pos2(x(ply) + bar_width / 2.0, top),
        );
        let (body, _) = tints(if lead > 0 { first } else { second });
        painter.rect_filled(bar, 0, body);
    }
    painter.hline(rect.x_range(), middle, Stroke::new(1.0, palette.muted));
    painter.vline(x(game.ply()), rect.y_range(), Stroke::new(2.0, palette.accent));
    for (corner, colour) in [(Align2::LEFT_TOP, first), (Align2::LEFT_BOTTOM, second)] {
        let label =
            painter.layout_no_wrap(format!("{colour} is better"), font.clone(), palette.text);
        let place = corner.align_size_within_rect(label.size(), rect.shrink(3.0));
        painter.rect_filled(place.expand2(vec2(2.0, 0.0)), 0, palette.line);
        painter.galley(place.min, label, palette.text);
    }
    for ply in review.mistakes() {
        let centre = pos2(x(ply), middle);
        painter.circle_filled(centre, 7.0, palette.gold);
        painter.text(centre, Align2::CENTER_CENTER, "?", font.clone(), palette.deep);
    }
}
