//! The journey: its map, its story, and a try at one of its gardens.

use std::sync::Arc;

use super::replay::AdventureStart;
use super::{AdventurePlay, Mode, sounds};
use crate::games::adventure::journey::{GardenRecords, Plan, Record, gardens};
use crate::games::adventure::{Adventure, Phase};
use crate::helpers::text::duration;
use crate::play::replay::Ghost;
use crate::play::{Context, Effect, Ending, Entry, Focus, Summary};
use crate::store::replay::{CourseId, ReplayError};

/// A picture of the story.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Page {
    Letter,
    Winter,
    Departure,
    Arrival,
    Planting,
    Spring,
}

/// What the canvas shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scene {
    Map,
    Story(Page),
    Garden,
}

#[derive(Clone, Copy)]
pub enum JourneyCommand {
    /// Points at the garden with this index on the map.
    Choose(usize),
    Play(usize),
    /// After a try: to the next garden if it was won, and else to the same one.
    GoOn,
    /// Plays the chosen garden beside the ghost of its best run.
    RaceBest,
    ShowMap,
    TellStory,
    TurnPage,
}

pub struct Journey {
    pub scene: Scene,
    /// The index of the garden that is pointed at, or played.
    pub chosen: usize,
    records: GardenRecords,
}

impl Journey {
    pub(super) fn new(records: GardenRecords) -> Self {
        let mut journey = Self { scene: Scene::Map, chosen: 0, records };
        journey.chosen = journey.furthest();
        if journey.stars() == 0 {
            journey.scene = Scene::Story(Page::Letter);
        }
        journey
    }

    pub fn plan(&self) -> Option<&'static Arc<Plan>> {
        gardens().get(self.chosen)
    }

    pub fn record(&self, index: usize) -> Option<Record> {
        self.records.of(&gardens().get(index)?.title)
    }

    /// The index of the last garden that can be played: the one after the last that is finished.
    pub fn furthest(&self) -> usize {
        (1..gardens().len())
            .rfind(|&index| self.record(index - 1).or(self.record(index)).is_some())
            .unwrap_or(0)
    }

    pub fn stars_of(&self, index: usize) -> usize {
        self.record(index).map_or(0, |record| record.stars(&gardens()[index]))
    }

    pub fn stars(&self) -> usize {
        (0..gardens().len()).map(|index| self.stars_of(index)).sum()
    }

    pub fn butterflies(&self) -> usize {
        let records = (0..gardens().len()).filter_map(|index| self.record(index));
        records.filter(|record| record.has_butterfly).count()
    }

    pub fn is_at_last_garden(&self) -> bool {
        self.chosen + 1 == gardens().len()
    }

    fn is_complete(&self) -> bool {
        self.record(gardens().len().saturating_sub(1)).is_some()
    }

    /// The ending is told only to someone who has come to it.
    fn after(&self, page: Page) -> Scene {
        Scene::Story(match page {
            Page::Letter => Page::Winter,
            Page::Winter => Page::Departure,
            Page::Departure if self.is_complete() => Page::Arrival,
            Page::Arrival => Page::Planting,
            Page::Planting => Page::Spring,
            Page::Departure | Page::Spring => return Scene::Map,
        })
    }
}

impl AdventurePlay {
    pub(super) fn travel(&mut self, command: JourneyCommand, context: &Context) {
        let chosen = self.journey.chosen;
        let has_won = self.session.game().phase() == Phase::Won;
        match command {
            JourneyCommand::Play(index) if index == chosen => self.begin_attempt(index),
            JourneyCommand::Choose(index) | JourneyCommand::Play(index)
                if index > self.journey.furthest() => {}
            JourneyCommand::Choose(index) => self.journey.chosen = index,
            JourneyCommand::Play(index) => self.begin_attempt(index),
            JourneyCommand::GoOn if !has_won || self.ghost.is_some() => self.begin_attempt(chosen),
            JourneyCommand::GoOn if self.journey.is_at_last_garden() => {
                self.show(Scene::Story(Page::Arrival))
            }
            JourneyCommand::GoOn => self.begin_attempt(chosen + 1),
            JourneyCommand::RaceBest => {
                let course = self.journey.plan().map(|plan| CourseId::of_garden(plan));
                if let Some(ghost) =
                    course.and_then(|course| Ghost::best_on(course, context.replays))
                {
                    self.race(ghost, context);
                }
            }
            JourneyCommand::ShowMap => self.show(Scene::Map),
            JourneyCommand::TellStory => self.show(Scene::Story(Page::Letter)),
            JourneyCommand::TurnPage => {
                if let Scene::Story(page) = self.journey.scene {
                    self.show(self.journey.after(page));
                }
            }
        }
    }

    /// Leaves any garden for the map or the story.
    pub(super) fn show(&mut self, scene: Scene) {
        self.session.finish();
        self.keep_walk();
        self.ghost = None;
        self.journey.chosen = self.journey.chosen.min(self.journey.furthest());
        self.journey.scene = scene;
        self.summary = None;
        self.effects.push(Effect::Focus(Focus::Canvas));
    }

    fn begin_attempt(&mut self, index: usize) {
        let Some(plan) = gardens().get(index) else { return };
        self.journey.chosen = index;
        self.journey.scene = Scene::Garden;
        self.ghost = self.ghost.take().map(Ghost::restarted);
        self.begin(&AdventureStart::Garden { plan: plan.clone() }, self.form.names());
    }

    /// A friend's ghost may be raced in a garden that the player has not come to yet.
    pub(super) fn race(&mut self, ghost: Result<Ghost<Adventure>, ReplayError>, context: &Context) {
        let ghost = match ghost {
            Ok(ghost) => ghost,
            Err(cause) => return self.effects.push(Effect::no_ghost(cause)),
        };
        let AdventureStart::Garden { plan } = &ghost.start else { return };
        let Some(index) = gardens().iter().position(|garden| garden.title == plan.title) else {
            return self.effects.push(Effect::no_ghost("this Arcade has no such garden"));
        };
        self.put_aside(context);
        self.mode = Mode::Journey;
        self.ghost = Some(ghost);
        self.begin_attempt(index);
    }

    /// She is through the gate, or has been caught.
    pub(super) fn end_attempt(&mut self) {
        self.session.finish();
        self.keep_walk();
        let Some(attempt) = self.session.game().attempt.clone() else { return };
        let has_won = self.session.game().phase() == Phase::Won;
        let mut summary = if has_won && self.journey.chosen > self.journey.furthest() {
            let time = duration(attempt.steps);
            let result =
                format!("Through in {time}. Its stars wait until your journey comes here.");
            Summary::new(Ending::Won, "Well done!", result, Entry::Unranked)
        } else if has_won {
            // A slowed game finishes the garden, but sets no time.
            let steps = (!self.session.was_slowed()).then_some(attempt.steps);
            self.keep_record(&attempt.plan, Record { steps, has_butterfly: attempt.has_butterfly });
            let stars = self.journey.stars_of(self.journey.chosen);
            let time = duration(attempt.steps);
            let result = format!(
                "Through in {time}. This garden has {stars} of its {} stars.",
                Record::MOST_STARS
            );
            Summary::new(Ending::Won, "Well done!", result, Entry::Unranked)
        } else {
            Summary::new(Ending::Lost, "Caught!", "A skull has caught her.".into(), Entry::Unranked)
        };
        if let Some(ghost) = self.ghost.as_ref().filter(|_| has_won) {
            summary.detail = ghost.compare(self.session.game());
        } else if let Some(record) = self.journey.record(self.journey.chosen) {
            summary.detail = what_is_left(&attempt.plan, record);
        }
        self.effects.push(Effect::Sound(sounds::of_ending(summary.ending)));
        self.summary = Some(summary);
    }

    fn keep_record(&mut self, plan: &Plan, record: Record) {
        self.journey.records.note(&plan.title, record);
        let title = plan.title.clone();
        let change = move |file: &mut GardenRecords| file.note(&title, record);
        self.effects.push(Effect::save(change));
    }
}

fn what_is_left(plan: &Plan, record: Record) -> String {
    let mut sentences = Vec::new();
    if !record.has_butterfly {
        sentences.push("The butterfly is worth a star.".into());
    }
    if record.steps.is_none() {
        sentences.push("A slowed game sets no time.".into());
    } else if !record.is_quick(plan) {
        sentences.push(format!("A time of {} s or less is worth a star.", plan.par));
    }
    sentences.join(" ")
}
