//! Arrows over the board, for the engine's best moves and for a variation that is about to be followed.

use egui::{Color32, Pos2, Shape, Stroke};

use super::scene;
use crate::games::checkers::{Colour, Move};
use crate::play::checkers::StudyMode;
use crate::ui::paint::theme::rgb;
use crate::ui::paint::{Canvas, point};

pub const ENGINE: Color32 = rgb(0x3fb6ff);
const BRANCH: Color32 = rgb(0xffd75e);
/// The best line's arrow is the widest.
const WIDTHS: [f32; 3] = [9.0, 5.5, 3.5];
/// A move that scores this much less than the best gets no arrow.
const NEGLIGIBLE: i32 = 60;

pub fn draw(canvas: &Canvas, study: &StudyMode, near: Colour) {
    let game = &study.board.game;
    let lines = study.analysis.as_ref().map_or(&[][..], |report| &report.lines);
    for (line, width) in lines.iter().zip(WIDTHS).rev() {
        let is_as_good =
            line.proven() == lines[0].proven() && lines[0].score - line.score < NEGLIGIBLE;
        if let Some(&mv) = line.moves.first().filter(|_| is_as_good) {
            along_move(canvas, mv, near, width, ENGINE.gamma_multiply(0.45 + width / 22.0));
        }
    }
    if game.choices_after(game.node()).len() > 1
        && let Some(mv) = game.next_node().and_then(|node| game.tree().move_to(node))
    {
        along_move(canvas, mv, near, 3.5, BRANCH);
    }
}

fn along_move(canvas: &Canvas, mv: Move, near: Colour, width: f32, colour: Color32) {
    let route = mv.route().map(|square| point(scene::centre(square, near))).collect();
    for shape in arrow(route, width, 6.0 + 1.5 * width, colour) {
        canvas.add(shape);
    }
}

/// The shaft and the head of an arrow through these points.
pub fn arrow(mut route: Vec<Pos2>, width: f32, head_length: f32, colour: Color32) -> Vec<Shape> {
    let [.., before, tip] = route[..] else { return Vec::new() };
    let head = (tip - before).normalized() * head_length;
    let neck = tip - head;
    let wing = head.rot90() * 0.6;
    route.pop();
    route.push(neck);
    vec![
        Shape::line(route, Stroke::new(width, colour)),
        Shape::convex_polygon(vec![tip, neck - wing, neck + wing], colour, Stroke::NONE),
    ]
}
