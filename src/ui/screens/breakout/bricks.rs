//! How bricks look. Each kind has its own mark, and damage shows as cracks and lost studs.

use egui::{Color32, Context, Mesh, Pos2, Rect, Shape, Ui, Vec2, vec2};

use crate::games::breakout::Level;
use crate::games::breakout::brick::{Brick, Kind};
use crate::games::breakout::wall::{COLUMNS, ROWS, Wall};
use crate::language::tr;
use crate::ui::paint::point;
use crate::ui::paint::solid::Solid;
use crate::ui::paint::theme::rgb;
use crate::ui::widgets::help;

const BRICK: Solid = Solid { size: vec2(41.8, 14.0), corner: 2.5, bevel: 3.2 };
/// `d` to `k` have the colours that the format gives them. `F` to `K` are Arcade's choice.
const PLAIN: [u32; 14] = [
    0xff4658, 0xff9440, 0x5fe06c, 0x4a9bff, 0xffdb45, 0xff6fe0, 0xf8f6f0, 0x9a9ca2, 0xb97a4f,
    0x319c5d, 0x268fa0, 0x3c63dc, 0xa583ff, 0x35e0d4,
];
const INK: Color32 = Color32::from_black_alpha(180);

/// A mark is a list of boxes: x and y of the centre from the brick's middle, width, height.
type Mark = &'static [[f32; 4]];
const CRACKS: [Mark; 3] = [
    &[[-15.0, -4.0, 2.0, 6.0], [-13.0, 0.0, 4.0, 2.0], [-12.0, 4.0, 2.0, 6.0]],
    &[[16.0, -4.0, 2.0, 6.0], [14.0, 0.0, 6.0, 2.0], [12.0, 4.0, 2.0, 6.0]],
    &[[-6.0, -5.0, 2.0, 4.0], [-3.0, -4.0, 8.0, 2.0], [6.0, 5.0, 2.0, 4.0]],
];
const STAR: Mark = &[[0.0, 0.0, 16.0, 2.0], [0.0, 0.0, 2.0, 12.0], [0.0, 0.0, 8.0, 6.0]];
const SPROUT: Mark = &[[0.0, 2.0, 2.0, 8.0], [-4.0, -2.0, 6.0, 4.0], [4.0, -3.0, 6.0, 4.0]];
const BARS: Mark = &[[-10.0, 0.0, 2.0, 10.0], [0.0, 0.0, 2.0, 10.0], [10.0, 0.0, 2.0, 10.0]];
const ZIGZAG: Mark =
    &[[-9.0, 2.0, 6.0, 4.0], [-3.0, -2.0, 6.0, 4.0], [3.0, 2.0, 6.0, 4.0], [9.0, -2.0, 6.0, 4.0]];
const MORTAR: Mark = &[[0.0, 0.0, 40.0, 1.5], [-8.0, -3.5, 1.5, 6.0], [8.0, 3.5, 1.5, 6.0]];

pub fn colour(brick: Brick) -> Color32 {
    rgb(match brick.kind() {
        Kind::Plain(shade) => PLAIN[usize::from(shade)],
        Kind::Strong => 0xc6d4ee,
        Kind::Hidden => 0x9fe6ff,
        Kind::Regrowing => 0xa6e03e,
        Kind::Bomb => 0xe62b2b,
        Kind::Seed => 0xf0d398,
        Kind::Steel => 0x8592b6,
        Kind::Chaos => 0x9f82c4,
        Kind::Stone => 0x5c627c,
    })
}

/// The whole wall, in the field's units.
pub fn wall(ctx: &Context, pixels_per_unit: f32, wall: &Wall) -> Shape {
    shape(
        ctx,
        pixels_per_unit,
        wall.blocks().map(|(cell, block)| (point(cell.rect().centre), block.brick)),
    )
}

pub fn shape(
    ctx: &Context,
    pixels_per_unit: f32,
    bricks: impl Iterator<Item = (Pos2, Brick)>,
) -> Shape {
    let mut bodies = BRICK.batch(ctx, pixels_per_unit);
    let mut marks = Mesh::default();
    for (centre, brick) in bricks {
        let is_unseen = brick.kind() == Kind::Hidden && brick.hits_left == brick.most_hits();
        if !is_unseen {
            bodies.add(centre, Vec2::splat(1.0), colour(brick));
            add_marks(&mut marks, centre, brick);
        }
    }
    Shape::Vec(vec![bodies.finish().into(), marks.into()])
}

fn add_marks(mesh: &mut Mesh, centre: Pos2, brick: Brick) {
    let mut stamp = |mark: &[[f32; 4]], ink: Color32| {
        for &[x, y, width, height] in mark {
            mesh.add_colored_rect(
                Rect::from_center_size(centre + vec2(x, y), vec2(width, height)),
                ink,
            );
        }
    };
    // One for each hit that is left, around the middle.
    let studs = (0..brick.hits_left)
        .map(|stud| (f32::from(stud) * 2.0 + 1.0 - f32::from(brick.hits_left)) * 3.0);
    match brick.kind() {
        Kind::Plain(_) => {}
        Kind::Bomb => stamp(STAR, rgb(0xffe27a)),
        Kind::Seed => stamp(SPROUT, rgb(0x1d6b34)),
        Kind::Steel => stamp(BARS, INK),
        Kind::Chaos => stamp(ZIGZAG, INK),
        Kind::Stone => stamp(MORTAR, INK),
        Kind::Regrowing => {
            for x in studs {
                stamp(&[[x, 0.0, 2.0, 8.0]], INK);
            }
        }
        Kind::Strong | Kind::Hidden => {
            for x in studs {
                stamp(&[[x, 0.0, 4.0, 4.0]], INK);
            }
            for crack in CRACKS.iter().take(usize::from(brick.most_hits() - brick.hits_left)) {
                stamp(crack, INK);
            }
        }
    }
}

/// A brick as a legend or the editor shows it: an invisible one as after its first hit.
pub fn revealed(mut brick: Brick) -> Brick {
    if brick.kind() == Kind::Hidden {
        brick.hits_left = brick.most_hits() - 1;
    }
    brick
}

pub fn meaning(brick: Brick) -> String {
    let hits = brick.hits_left;
    match brick.kind() {
        Kind::Plain(_) => tr!("Breaks at one hit").into(),
        Kind::Strong => {
            tr!("Takes {n} hit: one for each stud" | "Takes {n} hits: one for each stud" % hits)
        }
        Kind::Hidden => {
            tr!("Invisible until hit; {n} hit" | "Invisible until hit; {n} hits" % hits)
        }
        Kind::Regrowing => {
            tr!("{n} hit; regains one every 4 s" | "{n} hits; regains one every 4 s" % hits)
        }
        Kind::Bomb => tr!("Blows up its neighbours").into(),
        Kind::Seed => tr!("Grows new bricks around it").into(),
        Kind::Steel => tr!("Only energy breaks it").into(),
        Kind::Chaos => tr!("Only energy; wild bounces").into(),
        Kind::Stone => tr!("Never breaks").into(),
    }
}

pub fn legend(ui: &mut Ui) {
    let entries =
        "gcvz*!#@E".chars().filter_map(Brick::from_symbol).map(|brick| (brick, meaning(brick)));
    help::legend(ui, entries, |ui, centre, brick| {
        ui.painter().add(shape(
            ui.ctx(),
            ui.pixels_per_point(),
            [(centre, revealed(brick))].into_iter(),
        ));
    });
}

/// A small picture of a level that fills `rect`.
pub fn thumbnail(level: &Level, rect: Rect) -> Mesh {
    let size = rect.size() / vec2(COLUMNS as f32, ROWS as f32);
    let mut mesh = Mesh::default();
    mesh.add_colored_rect(rect, rgb(0x080a1a));
    for (cell, block) in level.wall().blocks() {
        let corner = rect.min + vec2(cell.column() as f32, cell.row() as f32) * size;
        mesh.add_colored_rect(Rect::from_min_size(corner, size), colour(block.brick));
    }
    mesh
}
