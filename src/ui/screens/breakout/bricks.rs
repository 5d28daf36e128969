//! How bricks look. Each kind has its own mark, and damage shows as cracks and lost studs.

use egui::{Color32, Grid, Mesh, Pos2, Rect, RichText, Sense, Ui, Vec2, vec2};

use crate::games::breakout::brick::{Brick, Kind};
use crate::games::breakout::wall::Wall;
use crate::ui::paint::theme::rgb;

const PLAIN: [u32; 14] = [
    0xf0506e, 0xff8c42, 0xffd23f, 0x5fd068, 0x35d0c5, 0x4a9dff, 0x9b7bff, 0xf277d0, 0xa9714b,
    0x2f8f57, 0x23808f, 0x3557c4, 0x6a45b0, 0xe9e4d8,
];
const INK: Color32 = Color32::from_black_alpha(190);

/// A mark is a list of boxes: x and y of the centre from the brick's middle, width, height.
type Mark = &'static [[f32; 4]];
const CRACKS: [Mark; 3] = [
    &[[-15.0, -4.0, 2.0, 6.0], [-13.0, 0.0, 4.0, 2.0], [-12.0, 4.0, 2.0, 6.0]],
    &[[16.0, -4.0, 2.0, 6.0], [14.0, 0.0, 6.0, 2.0], [12.0, 4.0, 2.0, 6.0]],
    &[[-6.0, -5.0, 2.0, 4.0], [-3.0, -4.0, 8.0, 2.0], [6.0, 5.0, 2.0, 4.0]],
];
const STAR: Mark = &[[0.0, 0.0, 16.0, 2.0], [0.0, 0.0, 2.0, 12.0], [0.0, 0.0, 8.0, 6.0]];
const SPROUT: Mark = &[[0.0, 2.0, 2.0, 8.0], [-4.0, -2.0, 6.0, 4.0], [4.0, -3.0, 6.0, 4.0]];
const BARS: Mark = &[
    [-12.0, 0.0, 2.0, 14.0],
    [-4.0, 0.0, 2.0, 14.0],
    [4.0, 0.0, 2.0, 14.0],
    [12.0, 0.0, 2.0, 14.0],
];
const ZIGZAG: Mark = &[
    [-12.0, 2.0, 6.0, 4.0],
    [-6.0, -2.0, 6.0, 4.0],
    [0.0, 2.0, 6.0, 4.0],
    [6.0, -2.0, 6.0, 4.0],
    [12.0, 2.0, 6.0, 4.0],
];
const MORTAR: Mark = &[[0.0, 0.0, 40.0, 2.0], [-8.0, -4.0, 2.0, 6.0], [8.0, 4.0, 2.0, 6.0]];

pub fn colour(brick: Brick) -> Color32 {
    rgb(match brick.kind() {
        Kind::Plain(shade) => PLAIN[usize::from(shade)],
        Kind::Strong => 0xb4c2dc,
        Kind::Hidden => 0x9fe6ff,
        Kind::Regrowing => 0x9bd13a,
        Kind::Bomb => 0xd92b2b,
        Kind::Seed => 0xe3c78f,
        Kind::Steel => 0x7480a0,
        Kind::Chaos => 0x8f74b0,
        Kind::Stone => 0x4a4f66,
    })
}

/// The whole wall as one mesh, with the field's corner at `origin`.
pub fn wall(wall: &Wall, origin: Pos2) -> Mesh {
    let mut mesh = Mesh::default();
    for (cell, block) in wall.blocks() {
        let (centre, half) = (cell.rect().centre, cell.rect().half);
        let rect =
            Rect::from_center_size(origin + vec2(centre.x, centre.y), vec2(half.x, half.y) * 2.0);
        add(
            &mut mesh,
            Rect::from_min_max(rect.min.round(), rect.max.round() - Vec2::splat(1.0)),
            block.brick,
        );
    }
    mesh
}

fn add(mesh: &mut Mesh, rect: Rect, brick: Brick) {
    let lost = usize::from(brick.most_hits() - brick.hits_left);
    if brick.kind() == Kind::Hidden && lost == 0 {
        return;
    }
    // Lit from above.
    let first = mesh.vertices.len();
    mesh.add_colored_rect(rect, colour(brick));
    for vertex in &mut mesh.vertices[first..] {
        let light = if vertex.pos.y == rect.top() { Color32::WHITE } else { Color32::BLACK };
        vertex.color = vertex.color.lerp_to_gamma(light, 0.16);
    }
    let mut stamp = |mark: &[[f32; 4]], ink: Color32| {
        for &[x, y, width, height] in mark {
            mesh.add_colored_rect(
                Rect::from_center_size(rect.center().round() + vec2(x, y), vec2(width, height)),
                ink,
            );
        }
    };
    match brick.kind() {
        Kind::Plain(_) => {}
        Kind::Bomb => stamp(STAR, rgb(0xffe27a)),
        Kind::Seed => stamp(SPROUT, rgb(0x1d6b34)),
        Kind::Steel => stamp(BARS, INK),
        Kind::Chaos => stamp(ZIGZAG, INK),
        Kind::Stone => stamp(MORTAR, INK),
        Kind::Strong | Kind::Hidden | Kind::Regrowing => {
            let is_regrowing = brick.kind() == Kind::Regrowing;
            for stud in 0..brick.hits_left {
                let x = (f32::from(stud) * 2.0 + 1.0 - f32::from(brick.hits_left)) * 3.0;
                stamp(&[if is_regrowing { [x, 0.0, 2.0, 8.0] } else { [x, 0.0, 4.0, 4.0] }], INK);
            }
            CRACKS
                .iter()
                .take(if is_regrowing { 0 } else { lost })
                .for_each(|crack| stamp(crack, INK));
        }
    }
}

pub fn legend(ui: &mut Ui) {
    let kinds = [
        ('i', 0, "Breaks at one hit"),
        ('c', 0, "One hit for each stud"),
        ('v', 1, "Invisible until hit; four hits"),
        ('z', 0, "Regains a hit every 4 s"),
        ('*', 0, "Blows up its neighbours"),
        ('!', 0, "Grows new bricks around it"),
        ('#', 0, "Only energy breaks it"),
        ('@', 0, "The same, with wild bounces"),
        ('E', 0, "Never breaks"),
    ];
    Grid::new("bricks").min_row_height(20.0).spacing([6.0, 2.0]).show(ui, |ui| {
        for (index, (symbol, hits, meaning)) in kinds.into_iter().enumerate() {
            let Some(mut brick) = Brick::from_symbol(symbol) else { continue };
            brick.hits_left -= hits;
            let (rect, _) = ui.allocate_exact_size(vec2(54.0, 20.0), Sense::hover());
            let mut mesh = Mesh::default();
            add(&mut mesh, Rect::from_center_size(rect.center().round(), vec2(42.0, 14.0)), brick);
            ui.painter().add(mesh);
            ui.label(RichText::new(meaning).small());
            if index % 2 == 1 {
                ui.end_row();
            }
        }
    });
}
