//! What a designed garden adds to the four rules: its ground, keys, a butterfly and a clock.

use std::sync::Arc;

use super::ground::{Cell, Ground, Tile};
use super::plan::{Plan, Skulls};
use crate::games::adventure::{Adventure, Event, Form, Hero, Kind, Phase, World};
use crate::physics::{STEPS_PER_SECOND, STRIDE};

const PACE: f32 = 1.6;
/// Faster than she is, so that she cannot wade up it.
const STREAM_PACE: f32 = 1.9;
/// A switch or a ring works when she is this near its middle.
const TREAD: f32 = 16.0;

/// One try at a designed garden.
#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub plan: Arc<Plan>,
    pub ground: Ground,
    /// Steps since she set off.
    pub steps: u32,
    pub keys: usize,
    pub has_butterfly: bool,
    /// The switch or ring that has just worked. It works again once she has left its cell.
    pub(super) trodden: Option<Cell>,
}

/// The best that has been done in a garden. Its parts may come from different tries.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Record {
    /// None if it was only finished below full speed.
    pub steps: Option<u32>,
    pub slowed_steps: Option<u32>,
    pub has_butterfly: bool,
}

impl Record {
    pub const MOST_STARS: usize = 3;

    pub fn best_of(self, other: Self) -> Self {
        Self {
            steps: self.steps.into_iter().chain(other.steps).min(),
            slowed_steps: self.slowed_steps.into_iter().chain(other.slowed_steps).min(),
            has_butterfly: self.has_butterfly || other.has_butterfly,
        }
    }

    /// The best time, and whether it was slowed. One at full speed comes first if it earns the star.
    pub fn time(self, plan: &Plan) -> Option<(u32, bool)> {
        let times = [(self.steps, false), (self.slowed_steps, true)];
        let times = times.into_iter().filter_map(|(steps, was_slowed)| Some((steps?, was_slowed)));
        times.min_by_key(|&(steps, _)| !is_within_par(steps, plan))
    }

    pub fn is_quick(self, plan: &Plan) -> bool {
        self.time(plan).is_some_and(|(steps, _)| is_within_par(steps, plan))
    }

    /// One for finishing, one for the butterfly, and one for speed.
    pub fn stars(self, plan: &Plan) -> usize {
        1 + usize::from(self.has_butterfly) + usize::from(self.is_quick(plan))
    }
}

/// It goes by the time as that is shown, in whole tenths of a second.
fn is_within_par(steps: u32, plan: &Plan) -> bool {
    steps / (STEPS_PER_SECOND / 10) <= plan.par.saturating_mul(10)
}

impl Adventure {
    pub(crate) fn designed(plan: Arc<Plan>) -> Self {
        let mut hero = Hero::new(plan.start.centre(), PACE);
        hero.body.turn_to(plan.facing.vector().direction());
        let world = World::designed(plan.things.clone(), plan.spots.clone());
        let attempt = Attempt {
            ground: plan.ground.clone(),
            plan,
            steps: 0,
            keys: 0,
            has_butterfly: false,
            trodden: None,
        };
        Self { hero, world, phase: Phase::Ready, quest: None, attempt: Some(attempt) }
    }

    /// The part of a step in a designed garden that follows the four rules.
    ///
    /// ```text
    /// she picks up keys and the butterfly; hunting skulls move
    /// the open gate wins the garden, and a skull loses it
    /// ```
    pub(in crate::games::adventure) fn step_attempt(&mut self, events: &mut Vec<Event>) {
        let Some(attempt) = &mut self.attempt else { return };
        attempt.steps = attempt.steps.saturating_add(1);
        attempt.keys += self.hero.pick_up(Kind::Key, &mut self.world, events);
        attempt.has_butterfly |= self.hero.pick_up(Kind::Butterfly, &mut self.world, events) > 0;
        if attempt.plan.skulls == Skulls::Hunt {
            self.move_skulls();
        }
        if self.is_in_open_gate() {
            self.phase = Phase::Won;
            events.push(Event::Passed(0));
        } else if self.is_caught() {
            self.phase = Phase::Lost;
            events.push(Event::Hurt);
        }
    }
}

impl Attempt {
    /// Lets the ground act on her, after her stride.
    ///
    /// ```text
    /// a stream carries her; a key opens a door that she touches; what blocks her pushes her back
    /// the plank under her cracks, and a cracked one that she has left sinks
    /// a switch or a ring works when she steps on it
    /// ```
    pub(in crate::games::adventure) fn tread(&mut self, hero: &mut Hero, events: &mut Vec<Event>) {
        let mut place = hero.position();
        if let Tile::Stream(flow) = self.ground.tile(Cell::at(place)) {
            place = place + flow.vector() * (STREAM_PACE * STRIDE);
        }
        let here = Cell::at(place);
        for cell in here.neighbours() {
            match self.ground.tile(cell) {
                Tile::Door if self.can_unlock(hero.form) && cell.is_touched_from(place) => {
                    self.keys -= 1;
                    self.ground.set(cell, Tile::Grass);
                    events.push(Event::Unlocked(cell.centre()));
                }
                Tile::CrackedPlank if !cell.is_touched_from(place) => {
                    self.ground.set(cell, Tile::Water);
                    events.push(Event::Sank(cell.centre()));
                }
                _ => {}
            }
        }
        hero.body.move_to(self.ground.clear_place(place, hero.form));

        self.trodden.take_if(|trodden| *trodden != here);
        let steps_on = self.trodden.is_none() && hero.is_near(here.centre(), TREAD);
        match self.ground.tile(here) {
            Tile::Plank => self.ground.set(here, Tile::CrackedPlank),
            Tile::Switch if steps_on => {
                self.ground.swap_bars();
                self.trodden = Some(here);
                events.push(Event::Switched(here.centre()));
            }
            ring @ Tile::Ring(_) if steps_on => {
                let twin = self.ground.tiles().find(|&(cell, tile)| tile == ring && cell != here);
                let twin = twin.map_or(here, |(cell, _)| cell);
                hero.body.jump_to(twin.centre());
                self.trodden = Some(twin);
                events.push(Event::Leapt(here.centre()));
            }
            _ => {}
        }
    }

    pub(super) fn can_unlock(&self, form: Form) -> bool {
        self.keys > 0 && form == Form::Girl
    }
}
