//! A quest in the middle of a garden, in the form in which it is saved.

use serde::{Deserialize, Serialize};

use super::quest::GRACE;
use super::{Adventure, Checkpoint, Form, Kind, Phase, Thing};
use crate::games::GameRng;
use crate::physics::{HEIGHT, Vector, WIDTH};

/// No garden ever holds nearly this many things.
const MOST_THINGS: usize = 200;

/// All that can have changed since the garden's [`Checkpoint`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Moment {
    walking: bool,
    place: [f32; 2],
    direction: f32,
    form: Form,
    flowers: u8,
    mushrooms: u8,
    things: Vec<(Kind, [f32; 2])>,
    score: u32,
    lives: u8,
    daylight: u32,
    grace: u32,
    flowers_scored: u8,
    gold_balls: u16,
    random: GameRng,
}

/// What a moment that was read from a file has, and no game can.
#[derive(Debug, PartialEq)]
pub enum Impossibility {
    Place,
    Lives,
    Times,
    Things,
}

impl Moment {
    /// # Errors
    /// What is impossible about it, in the garden that began at `start`.
    pub fn checked(self, start: Checkpoint) -> Result<Self, Impossibility> {
        let is_inside =
            |[x, y]: [f32; 2]| (0.0..=WIDTH).contains(&x) && (0.0..=HEIGHT).contains(&y);
        if !is_inside(self.place) || !self.things.iter().all(|&(_, place)| is_inside(place)) {
            Err(Impossibility::Place)
        } else if !(1..=start.lives).contains(&self.lives) {
            Err(Impossibility::Lives)
        } else if !(1..=start.daylight()).contains(&self.daylight) || self.grace > GRACE {
            Err(Impossibility::Times)
        } else if self.things.len() > MOST_THINGS || usize::from(self.flowers) > start.flowers() {
            Err(Impossibility::Things)
        } else {
            Ok(self)
        }
    }
}

impl Adventure {
    /// How the quest stands; none in Wander.
    pub(crate) fn moment(&self) -> Option<Moment> {
        let quest = self.quest.as_ref()?;
        let pair = |place: Vector| [place.x, place.y];
        Some(Moment {
            walking: self.phase == Phase::Walking,
            place: pair(self.hero.position()),
            direction: self.hero.body.direction(),
            form: self.hero.form,
            flowers: self.hero.flowers as u8,
            mushrooms: self.hero.mushrooms as u8,
            things: self
                .world
                .things
                .iter()
                .map(|thing| (thing.kind, pair(thing.position)))
                .collect(),
            score: quest.score,
            lives: quest.lives,
            daylight: quest.daylight,
            grace: quest.grace,
            flowers_scored: quest.most_flowers as u8,
            gold_balls: quest.gold_balls as u16,
            random: self.world.rng.clone(),
        })
    }

    pub(crate) fn resume_at(start: Checkpoint, moment: &Moment) -> Self {
        let vector = |[x, y]: [f32; 2]| Vector::new(x, y);
        let thing = |&(kind, place): &(Kind, [f32; 2])| Thing { kind, position: vector(place) };
        let mut game = Self::resume(start);
        game.phase = if moment.walking { Phase::Walking } else { Phase::Ready };
        game.hero.body.jump_to(vector(moment.place));
        game.hero.body.turn_to(moment.direction);
        game.hero.form = moment.form;
        game.hero.flowers = moment.flowers.into();
        game.hero.mushrooms = moment.mushrooms.into();
        game.world.things = moment.things.iter().map(thing).collect();
        game.world.rng = moment.random.clone();
        if let Some(quest) = &mut game.quest {
            quest.score = moment.score;
            quest.lives = moment.lives;
            quest.daylight = moment.daylight;
            quest.grace = moment.grace;
            quest.most_flowers = moment.flowers_scored.into();
            quest.gold_balls = moment.gold_balls.into();
        }
        game
    }
}
