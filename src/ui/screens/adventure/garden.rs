//! Paints the garden, and lets every rule that fires be seen.

use std::f32::consts::PI;
use std::sync::Arc;

use egui::{Color32, Mesh, Painter, Pos2, Rect, Stroke, Vec2, vec2};
use rand::{RngExt, SeedableRng};

use super::sprites::{Atlas, Batch, Sprite};
use crate::games::GameRng;
use crate::games::adventure::{Adventure, Event, Form, Kind, Phase, Thing};
use crate::physics::{Body, HEIGHT, Vector, WIDTH, steps};
use crate::ui::paint::Timer;
use crate::ui::paint::canvas::{Canvas, OnField};
use crate::ui::paint::shapes::Shape;
use crate::ui::paint::sparks::Sparks;
use crate::ui::paint::theme::{Contrast, rgb};

const PIXEL: f32 = 2.0;
const CHANGE_SECONDS: f32 = 0.6;
const GRASS: [u32; 5] = [0x3f8f4a, 0x358a62, 0x5c9040, 0x2f7f70, 0x6f8a3a];
/// The garden darkens over this much of the last daylight.
const EVENING: u32 = steps(12.0);

#[derive(Clone, Copy, PartialEq)]
enum Change {
    Grows,
    FliesFrom(Vector),
    FliesToHero,
    Puffs,
}

struct Walker<'a> {
    body: Body,
    form: Form,
    /// Which leg is forward.
    stride: usize,
    tint: Color32,
    atlas: &'a Atlas,
}

impl Shape for Walker<'_> {
    fn body(&self) -> &Body {
        &self.body
    }

    fn draw(&self, painter: &Painter) {
        let heading = Vector::unit(self.body.direction());
        let (top, legs) = match self.form {
            Form::Animal => (Sprite::Fox, [Sprite::Paws1, Sprite::Paws2]),
            Form::Girl if heading.y > 0.8 => (Sprite::GirlFront, [Sprite::Legs1, Sprite::Legs2]),
            Form::Girl if heading.y < -0.8 => (Sprite::GirlBack, [Sprite::Legs1, Sprite::Legs2]),
            Form::Girl => (Sprite::GirlSide, [Sprite::Legs1, Sprite::Legs2]),
        };
        let (scale, ahead) = (vec2(PIXEL.copysign(heading.x), PIXEL), vec2(heading.x, heading.y));
        let mut batch = self.atlas.batch();
        // At an edge she shows on both sides.
        for shift in [-WIDTH, 0.0, WIDTH]
            .into_iter()
            .flat_map(|x| [-HEIGHT, 0.0, HEIGHT].map(|y| vec2(x, y)))
        {
            let at = self.rect(painter).center() + shift;
            if painter.clip_rect().expand(40.0).contains(at) {
                let pointer = vec![
                    at + ahead * 37.0,
                    at + ahead * 26.0 - ahead.rot90() * 6.5,
                    at + ahead * 26.0 + ahead.rot90() * 6.5,
                ];
                painter.add(egui::Shape::convex_polygon(pointer, Color32::WHITE, Stroke::NONE));
                batch.add(legs[self.stride], at, scale, self.tint);
                batch.add(top, at + vec2(0.0, self.stride as f32), scale, self.tint);
            }
        }
        painter.add(batch.0);
    }
}

pub struct Garden {
    pub atlas: Atlas,
    pub sparks: Sparks,
    changes: Vec<(Thing, Change, Timer)>,
    /// The lawn as last drawn: its garden, its corner, and its mesh.
    lawn: Option<(u8, Pos2, Arc<Mesh>)>,
    /// How far she has walked, and where she was then.
    walked: (f32, Vector),
}

impl Garden {
    pub fn new(ctx: &egui::Context) -> Self {
        Self {
            atlas: Atlas::new(ctx),
            sparks: Sparks::default(),
            changes: Vec::new(),
            lawn: None,
            walked: Default::default(),
        }
    }

    pub fn react(&mut self, canvas: &Canvas, game: &Adventure, event: Event) {
        let hero = game.hero().position();
        let mut change =
            |thing, change| self.changes.push((thing, change, Timer::started(canvas.clock)));
        match event {
            Event::Met(thing @ Thing { kind: Kind::Mushroom, .. }) | Event::Vanished(thing) => {
                change(thing, Change::Puffs);
                self.sparks.burst(canvas.clock, thing.position, Color32::WHITE, 12);
            }
            Event::Met(thing) => change(thing, Change::FliesToHero),
            Event::Appeared(thing) => change(thing, Change::Grows),
            Event::Dropped(thing) => change(thing, Change::FliesFrom(hero)),
            Event::Became(_) => self.sparks.burst(canvas.clock, hero, canvas.palette.gold, 30),
            Event::Hurt => self.sparks.burst(canvas.clock, hero, rgb(0xe8283c), 30),
            Event::Dusk => self.changes.clear(),
            Event::Passed(_) => {
                self.changes.clear();
                self.sparks.fireworks(canvas);
            }
        }
    }

    pub fn draw(&mut self, canvas: &Canvas, game: &Adventure, blend: f32) {
        let painter = &canvas.painter;
        self.lawn(painter, game.quest.as_ref().map_or(1, |quest| quest.start.garden));
        if canvas.palette.contrast == Contrast::High {
            painter.rect_filled(painter.clip_rect(), 0, Color32::from_black_alpha(170));
        }
        if let Some(quest) = game.quest.as_ref().filter(|quest| quest.daylight < EVENING) {
            painter.rect_filled(
                painter.clip_rect(),
                0,
                rgb(0x1a1040).gamma_multiply(0.75 * (1.0 - quest.daylight as f32 / EVENING as f32)),
            );
        }
        let body = game.hero().body().blended(blend);
        let mut batch = self.atlas.batch();
        self.things(canvas, painter, game, &mut batch);
        painter.add(batch.0);

        self.walked =
            (self.walked.0 + (body.position() - self.walked.1).length().min(9.0), body.position());
        let is_spared = game.quest.as_ref().is_some_and(|quest| quest.grace > 0)
            && game.phase() == Phase::Walking;
        if is_spared {
            painter.circle_stroke(
                painter.at(body.position()),
                23.0,
                Stroke::new(2.0, Color32::WHITE),
            );
        }
        let tint = Color32::WHITE.gamma_multiply(if is_spared { 0.6 } else { 1.0 });
        Walker {
            body,
            form: game.hero().form(),
            stride: (self.walked.0 / 13.0) as usize % 2,
            tint,
            atlas: &self.atlas,
        }
        .draw(painter);
        self.sparks.draw(canvas);
    }

    fn things(&mut self, canvas: &Canvas, painter: &Painter, game: &Adventure, batch: &mut Batch) {
        self.changes.retain(|(.., clock)| clock.left(canvas.clock, CHANGE_SECONDS) > 0.0);
        let mut add = |sprite, at: Vector, size: f32, opacity: f32| {
            batch.add(
                sprite,
                painter.at(at),
                Vec2::splat(PIXEL * size),
                Color32::WHITE.gamma_multiply(opacity),
            );
        };
        for thing in game.world().things() {
            // A new skull has begun to drift, so it is known by being near.
            let is_this = |new: &Thing| {
                new.kind == thing.kind && (new.position - thing.position).length() < 38.0
            };
            let arrival = self.changes.iter().find(|(new, change, _)| {
                matches!(change, Change::Grows | Change::FliesFrom(_)) && is_this(new)
            });
            match arrival
                .map(|&(_, change, clock)| (change, clock.left(canvas.clock, CHANGE_SECONDS)))
            {
                Some((Change::FliesFrom(from), left)) => {
                    let lift = Vector::new(0.0, -40.0 * libm::sinf(left * PI));
                    add(
                        thing.kind.into(),
                        thing.position + (from - thing.position) * left + lift,
                        1.0,
                        1.0,
                    );
                }
                Some((_, left)) => add(thing.kind.into(), thing.position, 1.0 - left * left, 1.0),
                None if thing.kind == Kind::Gate && game.gate_is_open() => {
                    painter.circle_filled(
                        painter.at(thing.position),
                        32.0,
                        canvas.palette.gold.gamma_multiply(0.55),
                    );
                    add(Sprite::GateOpen, thing.position, 1.0, 1.0);
                }
                None => add(thing.kind.into(), thing.position, 1.0, 1.0),
            }
        }
        for &(thing, change, clock) in &self.changes {
            let left = clock.left(canvas.clock, CHANGE_SECONDS);
            match change {
                Change::Puffs => add(thing.kind.into(), thing.position, 2.0 - left, left * left),
                Change::FliesToHero => add(
                    thing.kind.into(),
                    game.hero().position() - Vector::new(0.0, 44.0 - 26.0 * left),
                    0.75,
                    (left * 2.0).min(1.0),
                ),
                Change::Grows | Change::FliesFrom(_) => {}
            }
        }
    }

    fn lawn(&mut self, painter: &Painter, garden: u8) {
        let corner = painter.xy(0.0, 0.0);
        self.lawn.take_if(|(drawn, at, _)| (*drawn, *at) != (garden, corner));
        let mow = || {
            let (mut mesh, mut rng) = (Mesh::default(), GameRng::seed_from_u64(garden.into()));
            let grass = rgb(GRASS[usize::from(garden - 1) % GRASS.len()]);
            for stripe in 0..10_u8 {
                let rect = Rect::from_min_size(
                    corner + vec2(60.0 * f32::from(stripe), 0.0),
                    vec2(60.0, HEIGHT),
                );
                mesh.add_colored_rect(
                    rect,
                    grass.lerp_to_gamma(Color32::BLACK, 0.05 * f32::from(stripe % 2)),
                );
            }
            for _ in 0..45 {
                let root = corner
                    + vec2(
                        rng.random_range(4.0..WIDTH - 10.0),
                        rng.random_range(8.0..HEIGHT - 4.0),
                    )
                    .round();
                for (x, height) in [(0.0, 4.0), (4.0, 6.0)] {
                    let blade = Rect::from_min_size(root + vec2(x, -height), vec2(2.0, height));
                    mesh.add_colored_rect(blade, grass.lerp_to_gamma(Color32::BLACK, 0.2));
                }
            }
            (garden, corner, Arc::new(mesh))
        };
        painter.add(self.lawn.get_or_insert_with(mow).2.clone());
    }
}
