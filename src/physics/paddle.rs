use super::{Body, HEIGHT, STRIDE, Vector, WIDTH};

/// What a player, person or computer, asks of a paddle for one step.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub enum Steer {
    /// Stay.
    #[default]
    Still,
    /// Go up, or left.
    Back,
    /// Go down, or right.
    Forward,
    /// Go to this coordinate at the paddle's own speed, and stop there.
    Toward(f32),
    /// Be at this coordinate at once, as a mouse asks. Pong treats it as `Toward`.
    To(f32),
}

/// The line along which a paddle slides.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rail {
    Vertical,
    Horizontal,
}

/// A [`Body`] that a player slides along one line, inside the field.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paddle {
    pub(crate) body: Body,
    rail: Rail,
}

impl Paddle {
    pub(crate) fn new(body: Body, rail: Rail) -> Self {
        Self { body, rail }
    }

    /// Its place, motion and size.
    pub fn body(&self) -> &Body {
        &self.body
    }

    /// The coordinate of its centre along the rail.
    pub(crate) fn place(&self) -> f32 {
        match self.rail {
            Rail::Vertical => self.body.position().y,
            Rail::Horizontal => self.body.position().x,
        }
    }

    /// Where one step of `steer` at `speed` would put it.
    pub(crate) fn next_place(&self, steer: Steer, speed: f32) -> f32 {
        let here = self.place();
        let reach = speed * STRIDE;
        let wanted = match steer {
            Steer::Still => here,
            Steer::Back => here - reach,
            Steer::Forward => here + reach,
            Steer::Toward(target) => target.clamp(here - reach, here + reach),
            Steer::To(target) => target,
        };
        self.within_field(wanted)
    }

    /// Takes one step, and records how fast it went.
    pub(crate) fn step(&mut self, steer: Steer, speed: f32) {
        let from = self.body.position();
        self.body.begin_step();
        self.slide_to(self.next_place(steer, speed));
        let path = self.body.position() - from;
        self.body.turn_to(path.direction());
        self.body.set_speed(path.length() / STRIDE);
        if let Steer::To(_) = steer {
            // Drawing the paddle between its old and new places would make it lag the mouse.
            self.body.begin_step();
        }
    }

    pub(crate) fn slide_to(&mut self, place: f32) {
        let place = self.within_field(place);
        let at = self.body.position();
        self.body.move_to(match self.rail {
            Rail::Vertical => Vector::new(at.x, place),
            Rail::Horizontal => Vector::new(place, at.y),
        });
    }

    fn within_field(&self, place: f32) -> f32 {
        let (half, end) = match self.rail {
            Rail::Vertical => (self.body.height() / 2.0, HEIGHT),
            Rail::Horizontal => (self.body.width() / 2.0, WIDTH),
        };
        place.clamp(half, end - half)
    }
}
