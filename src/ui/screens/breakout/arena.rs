//! Paints a Breakout game.

use std::sync::Arc;

use egui::{Align2, Color32, Mesh, Pos2, Rect, vec2};

use super::{bricks, capsules};
use crate::games::breakout::bonus::{Bonus, Effect};
use crate::games::breakout::brick::Brick;
use crate::games::breakout::flight::FLOOR;
use crate::games::breakout::wall::Wall;
use crate::games::breakout::{Breakout, Event, Phase};
use crate::physics::{Body, CENTRE, Vector, WIDTH};
use crate::ui::input::{COMMAND, Input};
use crate::ui::paint::Timer;
use crate::ui::paint::block_letters;
use crate::ui::paint::canvas::{Canvas, OnField};
use crate::ui::paint::shapes::{Ball, Paddle, Shape};
use crate::ui::paint::sparks::{Sparks, Trail};
use crate::ui::paint::theme::rgb;

const PRAISE: [&str; 5] = ["Well done!", "Smashing!", "Splendid!", "Brilliant!", "Superb!"];
const PROMPT_Y: f32 = 312.0;
const STATUS_Y: f32 = 388.0;
/// More balls than this go without trails.
const MOST_TRAILS: usize = 4;

/// The decoration that outlives a frame.
#[derive(Default)]
pub struct Arena {
    /// The wall as last drawn, where, and its mesh.
    wall: Option<(Wall, Pos2, Arc<Mesh>)>,
    trails: Vec<Trail>,
    sparks: Sparks,
    hit: Timer,
    helped: Timer,
    caught: Option<(Bonus, Timer)>,
}

impl Arena {
    pub fn react(&mut self, canvas: &Canvas, event: Event) {
        match event {
            Event::Returned(_) => self.hit.flash(canvas.clock),
            Event::Dented(at) => self.sparks.burst(canvas.clock, at, canvas.palette.text, 3),
            Event::Broke(at, symbol) => {
                self.sparks.burst(
                    canvas.clock,
                    at,
                    Brick::from_symbol(symbol).map_or(Color32::WHITE, bricks::colour),
                    9,
                );
            }
            Event::Blast(at) => self.sparks.burst(canvas.clock, at, canvas.palette.gold, 20),
            Event::Caught(symbol) => {
                self.caught =
                    Bonus::from_symbol(symbol).map(|bonus| (bonus, Timer::started(canvas.clock)))
            }
            Event::Helped => self.helped = Timer::started(canvas.clock),
            Event::LostLife(at) => self.sparks.burst(canvas.clock, at, canvas.palette.accent, 36),
            Event::Cleared => self.celebrate(canvas),
            Event::Launched | Event::Wall(_) => {}
        }
    }

    pub fn celebrate(&mut self, canvas: &Canvas) {
        self.sparks.fireworks(canvas);
    }

    /// The wall and the score alone, between games.
    pub fn draw_at_rest(&mut self, canvas: &Canvas, game: &Breakout) {
        self.wall(canvas, &game.progress.wall);
        status(canvas, game);
        Paddle { body: *game.paddle().body(), colour: canvas.palette.accent, flash: 0.0 }
            .draw(&canvas.painter);
        self.sparks.draw(canvas);
    }

    pub fn draw(&mut self, canvas: &Canvas, game: &Breakout, blend: f32) {
        let painter = &canvas.painter;
        self.wall(canvas, &game.progress.wall);
        if game.effects.has(Effect::Dark) {
            painter.rect_filled(painter.clip_rect(), 0, canvas.palette.deep.gamma_multiply(0.95));
        }
        if game.effects.has(Effect::Floor) {
            painter.rect_filled(
                Rect::from_center_size(painter.at(FLOOR.centre), vec2(WIDTH, 4.0)),
                0,
                rgb(0x7ff0a0),
            );
        }
        status(canvas, game);
        self.paddle(canvas, game, game.paddle().body().blended(blend));
        for (body, bonus) in &game.drops {
            capsules::draw(painter, painter.at(body.blended(blend).position()), *bonus);
        }
        for shot in &game.shots {
            let at = painter.at(shot.body().blended(blend).position());
            painter.rect_filled(
                Rect::from_center_size(at, vec2(3.0, 10.0)),
                0,
                canvas.palette.gold,
            );
        }
        self.balls(canvas, game, blend);
        self.sparks.draw(canvas);
    }

    /// Says what to do next, if there is anything to say.
    pub fn advise(&self, canvas: &Canvas, input: &Input, game: &Breakout) {
        let fire = input.fire(" or click");
        match game.phase() {
            Phase::Cleared(_) if game.level().wall.hits_needed() == 0 => {
                canvas.prompt(PROMPT_Y, &format!("Nothing to break here. {fire} to go on"))
            }
            Phase::Cleared(bonus) => {
                let bonus = if bonus > 0 {
                    format!(", and {bonus} points for speed")
                } else {
                    String::new()
                };
                let result = format!("Level {} cleared{bonus}.", game.level_number());
                canvas.banner(
                    PRAISE[game.progress.level % PRAISE.len()],
                    &[&result, &format!("{fire} for the next level")],
                );
            }
            _ if game.holds_ball() => canvas.prompt(PROMPT_Y, &format!("{fire} to launch")),
            _ if self.helped.time_left(canvas.clock, 3.5) > 0.0 => canvas.hint(
                PROMPT_Y,
                &match game.offers_skip() {
                    true => format!("Stuck? {}+G goes to the next level", COMMAND),
                    false => format!("A little help: an energy ball, and a gun. {fire} fires"),
                },
            ),
            _ => {}
        }
    }

    fn wall(&mut self, canvas: &Canvas, wall: &Wall) {
        let origin = canvas.painter.xy(0.0, 0.0);
        self.wall.take_if(|(drawn, at, _)| drawn != wall || *at != origin);
        let (.., mesh) = self
            .wall
            .get_or_insert_with(|| (wall.clone(), origin, bricks::wall(wall, origin).into()));
        canvas.painter.add(mesh.clone());
    }

    fn paddle(&self, canvas: &Canvas, game: &Breakout, body: Body) {
        let (painter, palette) = (&canvas.painter, canvas.palette);
        let colour = match () {
            () if game.paddle_is_gone() => palette.accent.gamma_multiply(0.12),
            () if game.effects.has(Effect::Frozen) => rgb(0xbfe9ff),
            () if game.effects.has(Effect::Sticky) => rgb(0x7ff0a0),
            () => palette.accent,
        };
        if game.has_gun() {
            painter.rect_filled(
                Rect::from_center_size(
                    painter.at(body.position()) - vec2(0.0, 7.0),
                    vec2(6.0, 8.0),
                ),
                1,
                palette.gold,
            );
        }
        Paddle { body, colour, flash: self.hit.left(canvas.clock, 0.2) }.draw(painter);
        if let Some((bonus, glow)) = self.caught {
            let (left, rise) = (glow.time_left(canvas.clock, 1.2), glow.left(canvas.clock, 1.2));
            let at = painter.xy(
                body.position().x.clamp(110.0, WIDTH - 110.0),
                body.position().y - 44.0 + 20.0 * rise,
            );
            canvas.text(
                at,
                Align2::CENTER_CENTER,
                14.0,
                capsules::colour(bonus).gamma_multiply((left * 3.0).min(1.0)),
                bonus.rule().meaning,
            );
        }
    }

    fn balls(&mut self, canvas: &Canvas, game: &Breakout, blend: f32) {
        let tints = [
            (Effect::Energy, 0x4fe3ff),
            (Effect::Explosive, 0xff5040),
            (Effect::Weak, 0x606880),
            (Effect::Wild, 0xc080ff),
        ];
        let colour = tints
            .iter()
            .find(|(effect, _)| game.effects.has(*effect))
            .map_or(canvas.palette.accent, |tint| rgb(tint.1));
        self.trails.resize_with(game.balls.len().min(MOST_TRAILS), Trail::default);
        for (index, play) in game.balls.iter().enumerate() {
            let body = play.ball.body().blended(blend);
            let trail = self.trails.get_mut(index).filter(|_| play.held_at.is_none());
            Ball {
                body,
                colour,
                trail: trail.map_or(&[], |trail| trail.follow(canvas.clock, body.position())),
            }
            .draw(&canvas.painter);
        }
    }
}

/// Lives, level and score along the bottom.
fn status(canvas: &Canvas, game: &Breakout) {
    let (painter, palette) = (&canvas.painter, canvas.palette);
    let mut words = Mesh::default();
    for (text, x, anchor, colour) in [
        (format!("Lives {}", game.lives()), 8.0, Align2::LEFT_CENTER, palette.muted),
        (format!("Level {}", game.level_number()), CENTRE.x, Align2::CENTER_CENTER, palette.muted),
        (game.score().to_string(), WIDTH - 8.0, Align2::RIGHT_CENTER, palette.text),
    ] {
        words.append(block_letters::text(
            &text,
            painter.at(Vector::new(x, STATUS_Y)),
            anchor,
            2.0,
            colour,
        ));
    }
    painter.add(words);
}
