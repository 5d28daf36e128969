//! The bricks and the bonuses to paint with, and a line that explains the one that is pointed at.

use egui::{Button, Label, Pos2, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};

use crate::games::breakout::bonus::Bonus;
use crate::games::breakout::brick::Brick;
use crate::games::breakout::drawing::Paint;
use crate::language::tr;
use crate::ui::paint::{block_letters, theme};
use crate::ui::screens::breakout::{bricks, capsules};

/// The first paint of the layer that `paint` is not in.
pub fn other_layer(paint: Paint) -> Paint {
    match paint {
        Paint::Brick(_) => Paint::Bonus(Bonus::all().next()),
        Paint::Bonus(_) => Paint::Brick(Brick::all().next()),
    }
}

fn meaning(paint: Paint) -> String {
    match paint {
        Paint::Brick(Some(brick)) => bricks::meaning(brick),
        Paint::Bonus(Some(bonus)) if bonus.rule().symbol == 'O' => {
            tr!("{meaning}. LBreakout ignores it.", meaning = capsules::meaning(bonus))
        }
        Paint::Bonus(Some(bonus)) => capsules::meaning(bonus),
        Paint::Brick(None) => tr!("Erases bricks").into(),
        Paint::Bonus(None) => tr!("Erases bonuses").into(),
    }
}

/// Gives the paint that the player has changed to.
pub fn show(ui: &mut Ui, current: Paint) -> Option<Paint> {
    let mut chosen = None;
    let mut explained = current;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::ZERO;
        for paint in current.palette() {
            let swatch = swatch(ui, paint, paint == current);
            if swatch.hovered() {
                explained = paint;
            }
            if swatch.clicked() {
                chosen = Some(paint);
            }
        }
    });
    ui.horizontal(|ui| {
        let is_brick = matches!(current, Paint::Brick(_));
        for (label, is_shown) in [(tr!("Bricks"), is_brick), (tr!("Bonuses"), !is_brick)] {
            if ui.selectable_label(is_shown, label).on_hover_text("B").clicked() && !is_shown {
                chosen = Some(other_layer(current));
            }
        }
        ui.add(Label::new(meaning(explained)).wrap());
    });
    chosen
}

/// The keys step through the palette, so Tab need not single level every paint.
fn swatch(ui: &mut Ui, paint: Paint, is_chosen: bool) -> egui::Response {
    let size = vec2(48.0, ui.spacing().interact_size.y);
    let button = ui.add(Button::selectable(is_chosen, "").min_size(size).sense(Sense::CLICK));
    picture(ui, button.rect.center(), paint);
    if is_chosen {
        let edge = Stroke::new(2.0, theme::palette(ui).text);
        ui.painter().rect_stroke(button.rect, theme::CORNER, edge, StrokeKind::Inside);
    }
    button.accessible_name(meaning(paint))
}

fn picture(ui: &Ui, centre: Pos2, paint: Paint) {
    let painter = ui.painter();
    match paint {
        Paint::Brick(Some(brick)) => painter.add(bricks::shape(
            ui.ctx(),
            ui.pixels_per_point(),
            [(centre, bricks::revealed(brick))].into_iter(),
        )),
        Paint::Bonus(Some(bonus)) => {
            painter.add(capsules::mesh(ui.ctx(), ui.pixels_per_point(), 0.9, [(centre, bonus)]))
        }
        Paint::Brick(None) | Paint::Bonus(None) => {
            let corner = centre - Vec2::splat(block_letters::ICON);
            painter.add(block_letters::icon("eraser", corner, 2.0, theme::palette(ui).text))
        }
    };
}
