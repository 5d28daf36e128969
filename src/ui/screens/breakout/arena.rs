//! Paints a Breakout game.

use egui::{Align2, Color32, Rect, Vec2, pos2, vec2};

use super::{bricks, capsules};
use crate::games::breakout::bonus::{Bonus, Effect};
use crate::games::breakout::brick::Brick;
use crate::games::breakout::flight::FLOOR;
use crate::games::breakout::{Breakout, Event, Phase};
use crate::language::tr;
use crate::physics::{Body, CENTRE, Vector, WIDTH};
use crate::ui::input::{COMMAND, Input};
use crate::ui::paint::particles::Particles;
use crate::ui::paint::shapes::{self, Ball, Paddle, Shape, Trail};
use crate::ui::paint::solid::Solid;
use crate::ui::paint::theme::rgb;
use crate::ui::paint::{Canvas, FIELD, Timer, finale, point, scenery, title};

/// Under the lowest bricks, and over the paddle.
pub const PROMPT_Y: f32 = 308.0;
/// More balls than this go without a trail or a glow.
const MOST_TRAILS: usize = 4;
/// The opacity of a ghost.
const GHOST: f32 = 0.35;
const CROWD_RADIUS: f32 = 5.0;
const GREEN: Color32 = rgb(0x7ff0a0);
pub const PARTNER: Color32 = rgb(0x7fd4ff);
const BALL_TINTS: [(Effect, u32); 4] = [
    (Effect::Energy, 0x4fe3ff),
    (Effect::Explosive, 0xff5040),
    (Effect::Weak, 0x606880),
    (Effect::Wild, 0xc080ff),
];

/// The decoration that outlives a frame.
#[derive(Default)]
pub struct Arena {
    trails: Vec<Trail>,
    particles: Particles,
    hit: Timer,
    helped: Timer,
    cleared: Timer,
    caught: Option<(Bonus, Timer)>,
}

impl Arena {
    pub fn react(&mut self, canvas: &Canvas, event: Event, game: &Breakout) {
        let Canvas { clock, palette, .. } = canvas;
        match event {
            Event::Returned(at) => {
                self.hit.flash(clock);
                self.particles.sparks(clock, point(at), palette.accent, 5);
            }
            Event::Dented(at) => self.particles.debris(clock, point(at), palette.text, 3),
            Event::Broke(at, symbol) => {
                let colour = Brick::from_symbol(symbol).map_or(Color32::WHITE, bricks::colour);
                for x in [-12.0, 0.0, 12.0] {
                    self.particles.debris(clock, point(at) + vec2(x, 0.0), colour, 3);
                }
                self.particles.sparks(clock, point(at), colour, 5);
                self.particles.shake(clock, 0.9);
            }
            Event::Blast(at) => self.particles.explosion(clock, point(at)),
            Event::Caught(symbol) => {
                let Some(bonus) = Bonus::from_symbol(symbol) else { return };
                self.caught = Some((bonus, Timer::started(clock)));
                self.particles.ring(
                    clock,
                    point(game.paddle().body().position()),
                    capsules::colour(bonus),
                    55.0,
                );
            }
            Event::Helped => self.helped = Timer::started(clock),
            Event::LostLife(at) => {
                self.particles.explosion(clock, point(at));
                self.particles.shake(clock, 7.0);
            }
            Event::Cleared => {
                self.cleared = Timer::started(clock);
                self.particles.fireworks(canvas, 5);
            }
            Event::Launched | Event::Wall(_) => {}
        }
    }

    pub fn show_points(&mut self, canvas: &Canvas, place: Vector, points: u32) {
        let colour = if points > 150 { canvas.palette.gold } else { canvas.palette.text };
        self.particles.label(canvas.clock, point(place), colour, points.to_string());
    }

    /// The landscape of this level, and the wall.
    pub fn draw_wall(&self, canvas: &Canvas, game: &Breakout) {
        scenery::draw(canvas, game.progress.level + 1);
        canvas.shake(self.particles.shake_offset(canvas.clock));
        canvas.add(bricks::wall(canvas.ctx(), canvas.pixels_per_unit(), &game.progress.wall));
        canvas.shake(Vec2::ZERO);
        if game.effects.has(Effect::Dark) {
            canvas.fill(FIELD, canvas.palette.deep.gamma_multiply(0.95));
        }
    }

    /// All that moves.
    pub fn draw_bodies(&mut self, canvas: &Canvas, game: &Breakout, blend: f32) {
        if game.effects.has(Effect::Floor) {
            Solid::capsule(vec2(WIDTH, 4.0)).draw(canvas, point(FLOOR.centre), GREEN);
        }
        if let Some(partner) = game.partner {
            let opacity = if game.paddle_is_gone() { 0.12 } else { 1.0 };
            let colour = PARTNER.gamma_multiply(opacity);
            Paddle { body: partner.body().blended(blend), colour, squash: 0.0 }.draw(canvas);
        }
        self.paddle(canvas, game, game.paddle().body().blended(blend));
        self.particles.draw(canvas);
        let drops =
            game.drops.iter().map(|(body, bonus)| (point(body.blended(blend).position()), *bonus));
        canvas.add(capsules::mesh(canvas.ctx(), canvas.pixels_per_unit(), 1.0, drops));
        for shot in &game.shots {
            let bolt = Rect::from_center_size(
                point(shot.body().blended(blend).position()),
                vec2(3.0, 12.0),
            );
            shapes::glow(canvas, bolt.expand(9.0), canvas.palette.gold.gamma_multiply(0.6));
            canvas.fill(bolt, Color32::WHITE);
        }
        self.balls(canvas, game, blend);
    }

    /// Says what to do next, if there is anything to say.
    pub fn advise(&self, canvas: &Canvas, input: &Input, game: &Breakout) {
        let fire = input.fire();
        match game.phase() {
            Phase::Cleared(_) if !game.level().has_targets() => {
                canvas.caption(PROMPT_Y, &tr!("Nothing to break here. {key} to go on", key = fire));
            }
            Phase::Cleared(bonus) => self.praise(canvas, game, bonus, &fire),
            _ if game.holds_ball() => canvas.caption(PROMPT_Y, &tr!("{key} to launch", key = fire)),
            _ if game.has_little_left() && !game.is_last_level() && input.has_keys() => {
                let text = tr!("{ctrl}+G warps on", ctrl = COMMAND);
                canvas.text(
                    pos2(8.0, 346.0),
                    Align2::LEFT_CENTER,
                    14.0,
                    canvas.palette.muted,
                    &text,
                );
            }
            _ if self.helped.time_left(canvas.clock, 3.5) == 0.0 => {}
            _ if game.offers_skip() && input.is_touch() => {
                canvas.caption(PROMPT_Y, tr!("Stuck? Pause, and skip this level"))
            }
            _ if game.offers_skip() => {
                canvas.caption(PROMPT_Y, &tr!("Stuck? {ctrl}+G skips this level", ctrl = COMMAND))
            }
            _ => canvas.caption(
                PROMPT_Y,
                &tr!("A little help: an energy ball, and a gun. {key} to fire", key = fire),
            ),
        }
    }

    /// The headline slides in, and the points for speed count up.
    fn praise(&self, canvas: &Canvas, game: &Breakout, bonus: u32, fire: &str) {
        let palette = canvas.palette;
        let slide = 500.0 * self.cleared.left(canvas.clock, 0.5).powi(3);
        let counted = (bonus as f32 * (1.0 - self.cleared.left(canvas.clock, 1.3))) as u32;
        let praise = [
            tr!("Well done!"),
            tr!("Smashing!"),
            tr!("Splendid!"),
            tr!("Brilliant!"),
            tr!("Superb!"),
        ];
        title::band(canvas, 40.0, 270.0, palette.deep.gamma_multiply(0.75));
        title::headline(
            canvas,
            pos2(CENTRE.x - slide, 150.0),
            7.0,
            GREEN,
            praise[game.progress.level % praise.len()],
        );
        canvas.caption(202.0, &tr!("Level {number} cleared", number = game.level_number()));
        finale::stars(canvas, pos2(CENTRE.x, 98.0), 4.0, game.record().stars);
        if bonus > 0 {
            canvas.blocks(
                pos2(CENTRE.x + slide, 234.0),
                Align2::CENTER_CENTER,
                3.0,
                palette.gold,
                &tr!("Speed +{points}", points = counted),
            );
        }
        canvas.caption(PROMPT_Y, &tr!("{key} for the next level", key = fire));
    }

    fn paddle(&self, canvas: &Canvas, game: &Breakout, body: Body) {
        let centre = point(body.position());
        let colour = if game.paddle_is_gone() {
            canvas.palette.accent.gamma_multiply(0.12)
        } else if game.effects.has(Effect::Frozen) {
            rgb(0xbfe9ff)
        } else if game.effects.has(Effect::Sticky) {
            GREEN
        } else {
            canvas.palette.accent
        };
        if game.has_gun() {
            Solid::capsule(vec2(7.0, 16.0)).draw(
                canvas,
                centre - vec2(0.0, 5.0),
                canvas.palette.gold,
            );
        }
        Paddle { body, colour, squash: self.hit.left(canvas.clock, 0.2) }.draw(canvas);
        let Some((bonus, timer)) = self.caught else { return };
        let left = timer.time_left(canvas.clock, 1.4);
        if left > 0.0 {
            let at = pos2(
                centre.x.clamp(150.0, WIDTH - 150.0),
                centre.y - 40.0 + 16.0 * timer.left(canvas.clock, 1.4),
            );
            let colour = canvas.palette.text.gamma_multiply((left * 3.0).min(1.0));
            canvas.text(at, Align2::CENTER_CENTER, 15.0, colour, &crate::words::bonus(bonus));
        }
    }

    fn balls(&mut self, canvas: &Canvas, game: &Breakout, blend: f32) {
        let tint = BALL_TINTS.into_iter().find(|&(effect, _)| game.effects.has(effect));
        let colour = tint.map_or(canvas.palette.accent, |(_, colour)| rgb(colour));
        self.trails.resize_with(game.balls.len().min(MOST_TRAILS), Trail::default);
        for (play, trail) in game.balls.iter().zip(&mut self.trails) {
            let body = play.ball.body().blended(blend);
            let trail = if play.held_at.is_none() {
                trail.follow(canvas.clock, point(body.position()))
            } else {
                &[]
            };
            Ball { body, colour, trail }.draw(canvas);
        }
        let mut crowd = Solid::ball(CROWD_RADIUS).batch(canvas.ctx(), canvas.pixels_per_unit());
        for ball in game.balls().skip(MOST_TRAILS) {
            let stretch = Vec2::splat(ball.radius() / CROWD_RADIUS);
            crowd.add(point(ball.body().blended(blend).position()), stretch, Color32::WHITE);
        }
        canvas.add(crowd.finish());
    }
}

/// A faint paddle and faint balls, and how many bricks each side of the race has left.
pub fn draw_ghost(canvas: &Canvas, ghost: &Breakout, game: &Breakout) {
    let colour = Color32::WHITE.gamma_multiply(GHOST);
    let paddle = ghost.paddle().body();
    let size = vec2(paddle.width(), paddle.height());
    let paddle = Rect::from_center_size(point(paddle.position()), size);
    canvas.add(egui::Shape::rect_filled(paddle, size.y / 2.0, colour));
    for ball in ghost.balls() {
        canvas.add(egui::Shape::circle_filled(point(ball.position()), ball.radius(), colour));
    }
    let [own, ghosts] = [game, ghost].map(|it| it.progress.wall.targets().count());
    let tally = tr!("Bricks left: you {own}, ghost {ghosts}", own, ghosts);
    let colour = if own <= ghosts { GREEN } else { canvas.palette.muted };
    canvas.text(pos2(WIDTH - 8.0, 346.0), Align2::RIGHT_CENTER, 14.0, colour, &tally);
}
