//! Paints the pegs on the board, and the marks that help to move them.

use std::f32::consts::{PI, TAU};

use egui::{Align2, Color32, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use super::view::{CanvasView, Flight};
use super::wood;
use crate::games::pegs::{Content, Hole, Jump};
use crate::ui::input::board::{Board, BoardInput};
use crate::ui::paint::solid::Solid;
use crate::ui::paint::theme::rgb;
use crate::ui::paint::{Canvas, point, shapes};

const BLUE: Color32 = rgb(0x2468ff);
const RED: Color32 = rgb(0xe8243a);
const HOLE_NUMBER: Color32 = rgb(0xe8c898);
const MARK: Color32 = rgb(0x14532d);

/// `landings` are where the chosen peg can go.
pub fn draw(
    canvas: &Canvas,
    view: &CanvasView,
    input: &BoardInput<Hole>,
    landings: &[Hole],
    hint: Option<Jump>,
) {
    let radius = view.pitch() * 0.36;
    let at = |hole| point(view.centre(hole));
    let centres: Vec<Pos2> = view.places().into_iter().map(at).collect();
    wood::draw(canvas, &centres, view.pitch());
    let flight = view.flight(canvas.clock);
    for hole in view.places() {
        let is_in_the_air = flight.is_some_and(|(flight, _)| flight.jump.to == hole);
        if view.content(hole) == Content::Peg && !is_in_the_air {
            peg(canvas, at(hole), radius, 1.0, BLUE, hole);
        } else {
            canvas.text(
                at(hole),
                Align2::CENTER_CENTER,
                radius * 0.7,
                HOLE_NUMBER,
                &hole.to_string(),
            );
        }
    }
    for &hole in landings {
        let ring: Vec<Pos2> = (0..=48)
            .map(|part| at(hole) + Vec2::angled(TAU * part as f32 / 48.0) * radius * 1.12)
            .collect();
        canvas.add(Shape::dashed_line(&ring, Stroke::new(3.5, RED), radius * 0.36, radius * 0.226));
    }
    if let Some(jump) = hint {
        arrow(canvas, [at(jump.from), at(jump.to)], radius);
    }
    if let Some(cursor) = input.cursor {
        let square = Rect::from_center_size(at(cursor), Vec2::splat(view.pitch() * 0.92));
        canvas.add(Shape::rect_stroke(
            square,
            5,
            Stroke::new(3.0, canvas.palette.deep),
            StrokeKind::Middle,
        ));
    }
    if let Some(hole) = view.selected() {
        let centre =
            input.dragged_to(canvas, view).map_or(at(hole) - vec2(0.0, radius * 0.2), point);
        shapes::glow(
            canvas,
            Rect::from_center_size(centre, Vec2::splat(radius * 4.6)),
            Color32::WHITE,
        );
        peg(canvas, centre, radius, 1.14, RED, hole);
    }
    if let Some((Flight { jump, from, .. }, left)) = flight {
        peg(canvas, at(jump.over), radius, (left * 2.0).min(1.0), BLUE, jump.over);
        let height = libm::sinf(left * PI);
        let place = at(jump.to).lerp(point(from), left) - vec2(0.0, height * radius);
        peg(canvas, place, radius, 1.0 + 0.3 * height, BLUE, jump.to);
    }
}

/// A marble with the number of its hole, `scale` times its usual size.
fn peg(canvas: &Canvas, at: Pos2, radius: f32, scale: f32, colour: Color32, hole: Hole) {
    let mut marble = Solid::ball(radius).batch(canvas.ctx(), canvas.pixels_per_unit());
    marble.add(at, Vec2::splat(scale), colour);
    canvas.add(marble.finish());
    if scale >= 1.0 {
        canvas.text(
            at + vec2(0.0, radius * 0.12),
            Align2::CENTER_CENTER,
            radius * 0.8,
            Color32::WHITE,
            &hole.to_string(),
        );
    }
}

fn arrow(canvas: &Canvas, [from, to]: [Pos2; 2], radius: f32) {
    let along = (to - from).normalized() * radius;
    let tail = from + along * 0.6;
    let neck = to - along * 1.4;
    let head = vec![to - along * 0.55, neck + along.rot90() * 0.55, neck - along.rot90() * 0.55];
    let inset = along.normalized() * 2.0;
    canvas.add(Shape::line_segment([tail, neck], Stroke::new(10.0, MARK)));
    canvas.add(Shape::convex_polygon(head, canvas.palette.gold, Stroke::new(2.0, MARK)));
    canvas.add(Shape::line_segment(
        [tail + inset, neck + inset],
        Stroke::new(6.0, canvas.palette.gold),
    ));
}
