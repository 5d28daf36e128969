//! Pong for four on the canvas, and its keys.

use egui::{Align2, Color32, Key, Rect, Vec2, pos2, vec2};

use crate::field::FrameInput;
use crate::games::pong::Side;
use crate::games::pong::party::{Edge, Event, Guard, HALF, POWER_UP_RADIUS, Party, PowerUp};
use crate::helpers::action::Action;
use crate::language::tr;
use crate::physics::CENTRE;
use crate::play::pong::paddle_actions;
use crate::play::shown_player;
use crate::ui::input::Input;
use crate::ui::paint::particles::Particles;
use crate::ui::paint::shapes::{Ball, Paddle, Shape};
use crate::ui::paint::theme::rgb;
use crate::ui::paint::{Canvas, point};
use crate::ui::screens::Screen;

/// In the order of the edges.
pub const COLOURS: [Color32; 4] = [rgb(0x4fe3d0), rgb(0xffc857), rgb(0xff9db0), rgb(0x9fe870)];
/// The keys of the top and the bottom seat, and the actions that stand for them.
const FURTHER_KEYS: [(Key, Action); 4] = [
    (Key::V, Action::Up),
    (Key::B, Action::Down),
    (Key::ArrowLeft, Action::Left),
    (Key::ArrowRight, Action::Right),
];

pub fn add_further_keys(frame_input: &mut FrameInput, input: &Input) {
    let is_own = |action: &Action| super::PongScreen::ACTIONS.contains(action);
    frame_input.pressed.retain(is_own);
    frame_input.held.retain(is_own);
    for (key, action) in FURTHER_KEYS {
        if input.keyboard.is_down_unbound(key, super::PongScreen::ACTIONS) {
            frame_input.held.push(action);
        }
    }
}

fn keys_of(edge: Edge, input: &Input) -> String {
    let pair = |side| paddle_actions(side).map(|action| input.keyboard.label(action)).join(", ");
    match edge {
        Edge::Left => pair(Side::Left),
        Edge::Right => pair(Side::Right),
        Edge::Top => "V, B".into(),
        Edge::Bottom => tr!("key" => "Arrows").into(),
    }
}

/// Its icon, and its name.
fn look(power_up: PowerUp) -> (&'static str, &'static str) {
    match power_up {
        PowerUp::Grow => ("long", tr!("Longer")),
        PowerUp::Shrink => ("short", tr!("Others shorter")),
        PowerUp::Shield => ("floor", tr!("Shield")),
        PowerUp::ExtraBall => ("ball", tr!("Extra ball")),
    }
}

#[derive(Default)]
pub struct PartyCourt {
    particles: Particles,
}

impl PartyCourt {
    pub fn react(&mut self, canvas: &Canvas, event: Event) {
        let clock = canvas.clock;
        match event {
            Event::Served => {}
            Event::Wall(at) => self.particles.sparks(clock, point(at), canvas.palette.muted, 5),
            Event::Returned(edge, at) => {
                self.particles.sparks(clock, point(at), COLOURS[edge as usize], 12)
            }
            Event::Missed(edge, at) => {
                self.particles.debris(clock, point(at), COLOURS[edge as usize], 16);
                self.particles.ring(clock, point(at), COLOURS[edge as usize], 110.0);
            }
            Event::Took(edge, _, at) => {
                self.particles.ring(clock, point(at), COLOURS[edge as usize], 50.0)
            }
        }
    }

    pub fn draw(&mut self, canvas: &Canvas, party: &Party, blend: f32) {
        let court = Rect::from_center_size(point(CENTRE), Vec2::splat(2.0 * HALF));
        canvas.fill(court, canvas.palette.deep.gamma_multiply(0.55));
        for (guard, colour) in party.guards.iter().zip(COLOURS) {
            let middle = point(CENTRE - guard.edge.inward() * HALF);
            let along = point(guard.edge.along() * (2.0 * HALF)).to_vec2();
            let (thickness, ink) = match guard.lives {
                0 => (8.0, canvas.palette.muted),
                _ if guard.is_wall() => (8.0, colour),
                _ => (2.0, colour.gamma_multiply(0.4)),
            };
            canvas.fill(Rect::from_center_size(middle, along.max(Vec2::splat(thickness))), ink);
            if guard.lives > 0 {
                Paddle { body: guard.paddle(), colour, squash: 0.0 }.draw(canvas);
            }
        }
        if let Some((power_up, at)) = party.power_up {
            let (icon, name) = look(power_up);
            canvas.add(egui::Shape::circle_filled(point(at), POWER_UP_RADIUS, Color32::WHITE));
            canvas.icon(point(at), 2.0, canvas.palette.deep, icon);
            canvas.text(
                point(at) + vec2(0.0, POWER_UP_RADIUS),
                Align2::CENTER_TOP,
                13.0,
                canvas.palette.text,
                name,
            );
        }
        for flight in &party.flights {
            let colour =
                flight.last_touch.map_or(canvas.palette.muted, |edge| COLOURS[edge as usize]);
            Ball { body: flight.ball.body().blended(blend), colour, trail: &[] }.draw(canvas);
        }
        self.particles.draw(canvas);
    }
}

/// Each player's name and lives, beside the court. With `input`, their keys too.
pub fn draw_players(canvas: &Canvas, party: &Party, names: &[String], input: Option<&Input>) {
    let places = [pos2(50.0, 190.0), pos2(550.0, 190.0), pos2(50.0, 24.0), pos2(550.0, 340.0)];
    for (((guard, name), place), colour) in party.guards.iter().zip(names).zip(places).zip(COLOURS)
    {
        let Guard { edge, computer, lives, .. } = *guard;
        let name = if computer.is_some() {
            tr!("Computer").into()
        } else {
            format!("{:.10}", shown_player(name))
        };
        canvas.text(place, Align2::CENTER_CENTER, 15.0, colour, &name);
        for life in 0..lives {
            canvas.icon(place + vec2(20.0 * (f32::from(life) - 1.5), 21.0), 2.0, colour, "life");
        }
        if let Some(input) = input.filter(|it| it.has_keys() && computer.is_none() && lives > 0) {
            canvas.text(
                place + vec2(0.0, 42.0),
                Align2::CENTER_CENTER,
                14.0,
                colour,
                &keys_of(edge, input),
            );
        }
    }
}
