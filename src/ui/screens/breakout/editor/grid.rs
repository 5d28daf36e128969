//! Paints the level that is being drawn, and marks the bricks that no ball can reach.

use egui::{Color32, Mesh, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use super::GRID;
use crate::games::breakout::Level;
use crate::games::breakout::reach::{self, Barrier};
use crate::games::breakout::wall::{CELL, Cell};
use crate::language::tr;
use crate::play::breakout::editor::Editor;
use crate::ui::paint::theme::rgb;
use crate::ui::paint::{Canvas, FIELD, point, scenery};
use crate::ui::screens::breakout::{bricks, capsules};

const BONUS_SCALE: f32 = 0.56;
/// A bonus lies at the right end of its brick, so that the brick can still be told.
const BONUS_OFFSET: Vec2 = vec2(10.0, 0.0);

fn rect(cell: Cell) -> Rect {
    Rect::from_center_size(centre(cell), vec2(CELL.x, CELL.y))
}

fn centre(cell: Cell) -> Pos2 {
    point(cell.rect().centre)
}

pub fn draw(canvas: &Canvas, editor: &Editor, cursor: Option<Cell>) {
    let level = editor.preview();
    let palette = canvas.palette;
    scenery::draw(canvas, 1);
    canvas.fill(GRID, palette.deep.gamma_multiply(0.6));
    canvas.fill(FIELD.with_min_y(GRID.bottom()), palette.card);
    canvas.add(squares(palette.text.gamma_multiply(0.06)));
    if editor.is_mirrored {
        canvas.add(Shape::dashed_line(
            &[GRID.center_top(), GRID.center_bottom()],
            Stroke::new(1.5, palette.accent),
            5.0,
            5.0,
        ));
    }
    let wall = level.wall();
    let shown = wall.blocks().map(|(cell, block)| (centre(cell), bricks::revealed(block.brick)));
    canvas.add(bricks::shape(canvas.ctx(), canvas.pixels_per_unit(), shown));
    let bonuses = |on_bricks: bool| {
        let cells = Cell::all().filter(|&cell| level[cell].brick.is_some() == on_bricks);
        let bonuses =
            cells.filter_map(|cell| Some((centre(cell) + BONUS_OFFSET, level[cell].bonus?)));
        capsules::mesh(canvas.ctx(), canvas.pixels_per_unit(), BONUS_SCALE, bonuses)
    };
    // A bonus with no brick is faint: it falls only if a brick grows there.
    let mut loose = bonuses(false);
    for vertex in &mut loose.vertices {
        vertex.color = Color32::from_white_alpha(70);
    }
    canvas.add(loose);
    canvas.add(bonuses(true));
    for (cell, barrier) in reach::shut_in(&level) {
        mark(canvas, cell, barrier);
    }
    if let Some(cell) = editor.stroke.as_ref().map(|stroke| stroke.end()).or(cursor) {
        crosshair(canvas, rect(cell));
    }
}

/// Every other cell, as on a chessboard.
fn squares(colour: Color32) -> Mesh {
    let mut mesh = Mesh::default();
    for cell in Cell::all().filter(|cell| (cell.column() + cell.row()).is_multiple_of(2)) {
        mesh.add_colored_rect(rect(cell), colour);
    }
    mesh
}

fn mark(canvas: &Canvas, cell: Cell, barrier: Barrier) {
    let (icon, colour) = match barrier {
        Barrier::Steel => ("energy", canvas.palette.gold),
        Barrier::Stone => ("reset", rgb(0xff6a6a)),
    };
    let badge = rect(cell).with_max_x(rect(cell).left() + CELL.y).shrink(1.0);
    canvas.fill(badge, Color32::BLACK);
    canvas.icon(badge.center(), 1.2, colour, icon);
}

/// Its arms show the cell even under a finger.
fn crosshair(canvas: &Canvas, cell: Rect) {
    let glow = canvas.palette.text.gamma_multiply(0.1);
    canvas.fill(Rect::from_x_y_ranges(GRID.x_range(), cell.y_range()), glow);
    canvas.fill(Rect::from_x_y_ranges(cell.x_range(), GRID.y_range()), glow);
    canvas.add(Shape::rect_stroke(
        cell,
        2,
        Stroke::new(2.0, canvas.palette.text),
        StrokeKind::Middle,
    ));
}

/// A cell and what is in it, for screen readers.
pub fn describe(level: &Level, cell: Cell) -> String {
    let brick = level[cell].brick.map_or(tr!("Empty").into(), bricks::meaning);
    let bonus = level[cell].bonus.map(capsules::meaning).unwrap_or_default();
    tr!(
        "Column {column}, row {row}. {brick}. {bonus}",
        column = cell.column() + 1,
        row = cell.row() + 1,
        brick,
        bonus
    )
}
