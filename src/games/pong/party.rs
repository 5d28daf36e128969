//! Pong for four, on a square court. Each guards one edge, and the last with a life left wins.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use strum::VariantArray;

use super::{BALL_RADIUS, Level, PADDLE_WIDTH};
use crate::games::GameRng;
use crate::physics::{Ball, Body, CENTRE, HEIGHT, STRIDE, Steer, Vector, steps};

/// From the court's middle to an edge.
pub const HALF: f32 = HEIGHT / 2.0;
pub const POWER_UP_RADIUS: f32 = 16.0;
const LIVES: u8 = 4;
const PADDLE_LENGTH: f32 = 80.0;
const PADDLE_SPEED: f32 = 5.5;
/// The ball's speed at a serve, what each return adds, and the most.
const SERVE_SPEED: f32 = 2.8;
const GAIN: f32 = 0.14;
const FASTEST: f32 = 7.5;
/// How far the very end of a paddle bends the ball, against its way out.
const BEND: f32 = 0.8;
const MOST_BALLS: usize = 3;
const POWER_UP_EVERY: u32 = steps(5.0);
const POWER_LASTS: u32 = steps(9.0);

#[derive(Clone, Copy, Debug, PartialEq, strum::VariantArray)]
pub enum Edge {
    Left,
    Right,
    Top,
    Bottom,
}

impl Edge {
    /// The way into the court.
    pub fn inward(self) -> Vector {
        match self {
            Self::Left => Vector::new(1.0, 0.0),
            Self::Right => Vector::new(-1.0, 0.0),
            Self::Top => Vector::new(0.0, 1.0),
            Self::Bottom => Vector::new(0.0, -1.0),
        }
    }

    /// The way that its paddle calls forward: down, or to the right.
    pub fn along(self) -> Vector {
        Vector::new(self.inward().y.abs(), self.inward().x.abs())
    }

    /// How far `point` is from it.
    pub fn depth_of(self, point: Vector) -> f32 {
        HALF + (point - CENTRE).dot(self.inward())
    }

    /// How far along it `point` lies, from its middle.
    pub fn place_of(self, point: Vector) -> f32 {
        (point - CENTRE).dot(self.along())
    }
}

/// It goes to whoever last returned the ball that touches it.
#[derive(Clone, Copy, Debug, PartialEq, strum::VariantArray)]
pub enum PowerUp {
    Grow,
    /// Everybody else's paddle.
    Shrink,
    Shield,
    ExtraBall,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Input {
    /// For each edge, in their order.
    pub steers: [Steer; 4],
    pub serve: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Served,
    Wall(Vector),
    Returned(Edge, Vector),
    Missed(Edge, Vector),
    Took(Edge, PowerUp, Vector),
}

#[derive(Clone, Copy, Debug)]
pub struct Guard {
    pub edge: Edge,
    pub computer: Option<Level>,
    pub lives: u8,
    /// Of the paddle's middle, from the edge's.
    pub place: f32,
    /// The power-up that acts on it, and its steps left.
    power: Option<(PowerUp, u32)>,
    /// By how much a computer misjudges the ball.
    error: f32,
}

impl Guard {
    fn has(&self, wanted: PowerUp) -> bool {
        self.power.is_some_and(|(power, _)| power == wanted)
    }

    /// Whether no ball can pass.
    pub fn is_wall(&self) -> bool {
        self.lives == 0 || self.has(PowerUp::Shield)
    }

    fn length(&self) -> f32 {
        match self.power {
            Some((PowerUp::Grow, _)) => 1.6 * PADDLE_LENGTH,
            Some((PowerUp::Shrink, _)) => 0.6 * PADDLE_LENGTH,
            _ => PADDLE_LENGTH,
        }
    }

    pub fn paddle(&self) -> Body {
        let centre =
            CENTRE + self.edge.along() * self.place - self.edge.inward() * (HALF - PADDLE_WIDTH);
        let is_upright = self.edge.along().x == 0.0;
        let [width, height] =
            if is_upright { [PADDLE_WIDTH, self.length()] } else { [self.length(), PADDLE_WIDTH] };
        Body::clamped(centre, width, height)
    }

    /// Which way leads to `place`.
    pub fn toward(&self, place: f32) -> Steer {
        match place - self.place {
            ..-3.0 => Steer::Back,
            3.0.. => Steer::Forward,
            _ => Steer::Still,
        }
    }

    fn step(&mut self, steer: Steer) {
        let speed = match self.computer {
            Some(Level::Easy) => 2.0,
            Some(Level::Medium) => 3.2,
            Some(Level::Hard) | None => PADDLE_SPEED,
        };
        let way = f32::from(steer == Steer::Forward) - f32::from(steer == Steer::Back);
        let reach = HALF - self.length() / 2.0;
        self.place = (self.place + way * speed * STRIDE).clamp(-reach, reach);
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Flight {
    pub ball: Ball,
    pub last_touch: Option<Edge>,
}

#[derive(Clone, Debug)]
pub struct Party {
    pub guards: [Guard; 4],
    pub flights: Vec<Flight>,
    pub power_up: Option<(PowerUp, Vector)>,
    /// Steps of play since the last power-up appeared.
    waited: u32,
    rng: GameRng,
}

impl Party {
    /// The computer guards each edge that is given a level.
    pub fn new(seed: u64, computers: [Option<Level>; 4]) -> Self {
        let guard = |index: usize| Guard {
            edge: Edge::VARIANTS[index],
            computer: computers[index],
            lives: LIVES,
            place: 0.0,
            power: None,
            error: 0.0,
        };
        let rng = GameRng::seed_from_u64(seed);
        Self {
            guards: std::array::from_fn(guard),
            flights: Vec::new(),
            power_up: None,
            waited: 0,
            rng,
        }
    }

    pub fn living(&self) -> impl Iterator<Item = &Guard> {
        self.guards.iter().filter(|guard| guard.lives > 0)
    }

    /// When one is left, or only computers are, in a game that had people.
    pub fn is_over(&self) -> bool {
        let had_people = self.guards.iter().any(|guard| guard.computer.is_none());
        self.living().count() < 2 || (had_people && self.living().all(|it| it.computer.is_some()))
    }

    /// Who has more lives than any other.
    pub fn leader(&self) -> Option<&Guard> {
        let best = self.guards.iter().max_by_key(|guard| guard.lives)?;
        (self.guards.iter().filter(|guard| guard.lives == best.lives).count() == 1).then_some(best)
    }

    pub fn step(&mut self, input: Input) -> Vec<Event> {
        let mut events = Vec::new();
        if input.serve && self.flights.is_empty() {
            self.serve();
            events.push(Event::Served);
        }
        for (index, steer) in input.steers.into_iter().enumerate() {
            let guard = self.guards[index];
            let steer = if guard.computer.is_some() { self.computers_steer(&guard) } else { steer };
            self.guards[index].step(steer);
        }
        if !self.flights.is_empty() {
            self.pass_time();
        }
        for index in (0..self.flights.len()).rev() {
            self.fly(index, &mut events);
        }
        events
    }

    /// Toward somebody who is still in, and a little askew.
    fn serve(&mut self) {
        let edges: Vec<Edge> = self.living().map(|guard| guard.edge).collect();
        let Some(edge) = edges.choose(&mut self.rng) else { return };
        let askew: f32 = self.rng.random_range(-0.6..0.6);
        let mut ball = Ball::new(CENTRE, BALL_RADIUS);
        ball.body.turn_to((edge.along() * askew - edge.inward()).direction());
        ball.body.set_speed(SERVE_SPEED);
        self.flights.push(Flight { ball, last_touch: None });
    }

    /// It stays level with the nearest ball that is coming.
    fn computers_steer(&self, guard: &Guard) -> Steer {
        let balls = self.flights.iter().map(|flight| flight.ball);
        let coming = balls.filter(|ball| ball.body.velocity().dot(guard.edge.inward()) < 0.0);
        let nearest =
            coming.map(|ball| ball.position()).min_by_key(|&at| guard.edge.depth_of(at) as i32);
        nearest.map_or(Steer::Still, |at| guard.toward(guard.edge.place_of(at) + guard.error))
    }

    fn pass_time(&mut self) {
        for guard in &mut self.guards {
            guard.power = guard.power.and_then(|(power, left)| Some((power, left.checked_sub(1)?)));
        }
        self.waited += 1;
        if self.waited >= POWER_UP_EVERY && self.power_up.is_none() {
            let [x, y] = [(); 2].map(|()| self.rng.random_range(-90.0..90.0));
            let kind = PowerUp::VARIANTS.choose(&mut self.rng).copied();
            self.power_up = kind.map(|kind| (kind, CENTRE + Vector::new(x, y)));
        }
    }

    /// No ball is fast enough to pass through a paddle in one step.
    ///
    /// ```text
    /// move the ball, and give a power-up that it touches to whoever returned it
    /// at each edge that it flies toward: a wall bounces it, a paddle returns it, and otherwise it costs a life
    /// ```
    fn fly(&mut self, index: usize, events: &mut Vec<Event>) {
        let ball = &mut self.flights[index].ball;
        ball.body.begin_step();
        ball.body.move_to(ball.position() + ball.stride());
        let at = ball.position();
        self.collect_power_up(self.flights[index], events);
        for guard in self.guards {
            let Guard { edge, place, .. } = guard;
            let depth = edge.depth_of(at) - BALL_RADIUS;
            let off_centre = (edge.place_of(at) - place) / (guard.length() / 2.0 + BALL_RADIUS);
            let is_at_paddle =
                (0.5..1.5).contains(&(depth / PADDLE_WIDTH)) && off_centre.abs() <= 1.0;
            if self.flights[index].ball.body.velocity().dot(edge.inward()) >= 0.0 {
                continue;
            } else if is_at_paddle && guard.lives > 0 {
                self.return_ball(index, edge, off_centre);
                events.push(Event::Returned(edge, at));
            } else if depth <= 0.0 && guard.is_wall() {
                self.bounce(index, edge);
                events.push(Event::Wall(at));
            } else if depth <= 0.0 && !self.is_over() {
                self.guards[edge as usize].lives -= 1;
                self.flights.remove(index);
                return events.push(Event::Missed(edge, at));
            }
        }
    }

    fn return_ball(&mut self, index: usize, edge: Edge, off_centre: f32) {
        let Flight { ball, last_touch } = &mut self.flights[index];
        let sideways = Vector::unit(ball.body.direction()).dot(edge.along());
        ball.body
            .turn_to((edge.inward() + edge.along() * (sideways + BEND * off_centre)).direction());
        ball.body.set_speed((ball.body.speed() + GAIN).min(FASTEST));
        *last_touch = Some(edge);
        let most = 9.0 * ball.body.speed();
        for guard in &mut self.guards {
            guard.error = self.rng.random_range(-most..most);
        }
    }

    /// A little chance keeps a ball from going between two walls for ever.
    fn bounce(&mut self, index: usize, edge: Edge) {
        let body = &mut self.flights[index].ball.body;
        let sideways = Vector::unit(body.direction()).dot(edge.along());
        let least = self.rng.random_range(0.3..0.6_f32);
        body.turn_to(
            (edge.inward() + edge.along() * (1.4 * sideways.abs()).max(least).copysign(sideways))
                .direction(),
        );
    }

    fn collect_power_up(&mut self, Flight { ball, last_touch }: Flight, events: &mut Vec<Event>) {
        let Some(taker) = last_touch else { return };
        let is_touched = |(_, at): &mut (PowerUp, Vector)| {
            (*at - ball.position()).length() < POWER_UP_RADIUS + BALL_RADIUS
        };
        let Some((kind, at)) = self.power_up.take_if(is_touched) else { return };
        self.waited = 0;
        events.push(Event::Took(taker, kind, at));
        if kind == PowerUp::ExtraBall && self.flights.len() < MOST_BALLS {
            return self.serve();
        }
        for guard in
            self.guards.iter_mut().filter(|it| (it.edge == taker) != (kind == PowerUp::Shrink))
        {
            guard.power = Some((kind, POWER_LASTS));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_party_of_computers_ends_with_one_left_and_no_ball_leaves_the_court() {
        let mut hard_wins = 0;
        let mut powers = Vec::new();
        for seed in 0..20 {
            let mut party =
                Party::new(seed, [Level::Easy, Level::Medium, Level::Hard, Level::Easy].map(Some));
            for _ in 0..steps(900.0) {
                for event in party.step(Input { serve: true, ..Input::default() }) {
                    powers.extend(if let Event::Took(_, power, _) = event {
                        Some(power)
                    } else {
                        None
                    });
                }
                let is_inside = |it: &Flight| {
                    Edge::VARIANTS.iter().all(|edge| edge.depth_of(it.ball.position()) > 0.0)
                };
                assert!(party.flights.iter().all(is_inside), "seed {seed}");
                if party.is_over() {
                    break;
                }
            }
            assert_eq!(party.living().count(), 1, "seed {seed}");
            hard_wins += usize::from(party.leader().unwrap().edge == Edge::Top);
        }
        assert!(
            hard_wins > 10 && PowerUp::VARIANTS.iter().all(|it| powers.contains(it)),
            "{hard_wins}"
        );
    }
}
