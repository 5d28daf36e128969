//! The starts that have been solved without help.

use egui::{Align2, FontId, RichText, Sense, Stroke, Ui, vec2};

use super::view;
use crate::games::pegs::{Board, Hole};
use crate::store::SolvedStarts;
use crate::ui::paint::theme;
use crate::ui::widgets::layout;

/// A small board in the rest of the panel, with the solved starts filled in.
pub fn show(ui: &mut Ui, board: &Board, solved: &SolvedStarts) {
    let palette = theme::palette(ui);
    ui.horizontal(|ui| {
        ui.label(RichText::new("Starts solved without help").size(16.0));
        layout::at_right(ui, |ui| {
            ui.weak(format!("{} of {}", solved.anywhere.len(), board.holes().len()))
        });
    });
    let (rect, map) = ui.allocate_exact_size(
        vec2(ui.available_width(), layout::rest_height(ui) - 20.0),
        Sense::hover(),
    );
    let numbers = solved.anywhere.iter().map(Hole::to_string).collect::<Vec<_>>().join(", ");
    map.widget_info(|| {
        egui::WidgetInfo::labeled(egui::Role::Image, true, format!("Solved starts: {numbers}"))
    });
    let (places, pitch) = view::arrange(board, rect.center(), rect.height() + 4.0);
    let smallest = if theme::is_for_fingers(ui) { 14.0 } else { 11.5 };
    for (hole, at) in board.holes().zip(places) {
        let (fill, ink) = if solved.anywhere.contains(&hole) {
            (palette.accent, palette.deep)
        } else {
            (palette.window, palette.muted)
        };
        let ring = if solved.at_home.contains(&hole) {
            Stroke::new(2.5, palette.gold)
        } else {
            Stroke::NONE
        };
        ui.painter().circle(at, pitch * 0.42, fill, ring);
        ui.painter().text(
            at,
            Align2::CENTER_CENTER,
            hole,
            FontId::proportional((pitch * 0.45).max(smallest).round()),
            ink,
        );
    }
    ui.vertical_centered(|ui| {
        ui.label(RichText::new("Filled: solved. Ringed: ended at the start.").small().weak())
    });
}
