//! The journey: its map, its story, and a try at one of its gardens.

use std::sync::Arc;

use super::replay::AdventureStart;
use super::{AdventurePlay, Mode, sounds};
use crate::games::adventure::journey::{GardenRecords, Plan, Record, gardens};
use crate::games::adventure::{Adventure, Phase};
use crate::helpers::text::duration;
use crate::helpers::{Day, Tab};
use crate::language::tr;
use crate::play::replay::Ghost;
use crate::play::{Context, Effect, Ending, Entry, Focus, Route, Summary};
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

/// A garden that is no part of the journey: a day's, or that of a friend's ghost.
pub struct Visit {
    pub day: Option<Day>,
    pub plan: Arc<Plan>,
}

pub struct Journey {
    /// It is played in the place of the chosen garden.
    pub visit: Option<Visit>,
    pub scene: Scene,
    /// The index of the garden that is pointed at, or played.
    pub chosen: usize,
    records: GardenRecords,
}

impl Journey {
    pub(super) fn new(records: GardenRecords) -> Self {
        let mut journey = Self { visit: None, scene: Scene::Map, chosen: 0, records };
        journey.chosen = journey.furthest();
        if journey.stars() == 0 {
            journey.scene = Scene::Story(Page::Letter);
        }
        journey
    }

    pub fn plan(&self) -> Option<&Arc<Plan>> {
        self.visit.as_ref().map(|visit| &visit.plan).or(gardens().get(self.chosen))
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
        let day = self.journey.visit.as_ref().and_then(|visit| visit.day);
        match command {
            JourneyCommand::GoOn if let Some(day) = day.filter(|_| has_won) => {
                self.show(Scene::Map);
                self.effects.push(Effect::Go(Route::Today(day)));
            }
            JourneyCommand::Play(index) if index == chosen => self.begin_attempt(index),
            JourneyCommand::Choose(index) | JourneyCommand::Play(index)
                if index > self.journey.furthest() => {}
            JourneyCommand::Choose(index) => self.journey.chosen = index,
            JourneyCommand::Play(index) => self.begin_attempt(index),
            JourneyCommand::GoOn
                if !has_won || self.ghost.is_some() || self.journey.visit.is_some() =>
            {
                self.begin_attempt(chosen)
            }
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
        self.journey.visit = None;
        self.summary = None;
        self.effects.push(Effect::Focus(Focus::Canvas));
    }

    fn begin_attempt(&mut self, index: usize) {
        self.journey.chosen = index;
        let Some(plan) = self.journey.plan().cloned() else { return };
        self.journey.scene = Scene::Garden;
        self.ghost = self.ghost.take().map(Ghost::restarted);
        self.begin(&AdventureStart::Garden { plan }, self.form.names());
    }

    pub(super) fn visit(
        &mut self,
        visit: Visit,
        ghost: Option<Ghost<Adventure>>,
        context: &Context,
    ) {
        self.put_aside(context);
        self.mode = Mode::Journey;
        self.journey.visit = Some(visit);
        self.ghost = ghost;
        self.begin_attempt(self.journey.chosen);
    }

    /// A friend's ghost may be raced in a garden that the player has not come to yet.
    pub(super) fn race(&mut self, ghost: Result<Ghost<Adventure>, ReplayError>, context: &Context) {
        let ghost = match ghost {
            Ok(ghost) => ghost,
            Err(cause) => return self.effects.push(Effect::no_ghost(cause)),
        };
        let AdventureStart::Garden { plan } = &ghost.start else { return };
        let Some(index) = gardens().iter().position(|garden| garden.title == plan.title) else {
            let day =
                self.journey.visit.as_ref().filter(|it| it.plan == *plan).and_then(|it| it.day);
            return self.visit(Visit { day, plan: plan.clone() }, Some(ghost), context);
        };
        self.journey.visit = None;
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
        let was_slowed = self.session.was_slowed();
        let record = Record {
            steps: Some(attempt.steps).filter(|_| !was_slowed),
            slowed_steps: Some(attempt.steps).filter(|_| was_slowed),
            has_butterfly: attempt.has_butterfly,
        };
        let mut summary = if let Some(visit) = self.journey.visit.as_ref().filter(|_| has_won) {
            let result = tr!("Through in {time}.", time = duration(attempt.steps));
            let mut summary = Summary::new(Ending::Won, tr!("Well done!"), result, Entry::Unranked);
            summary.detail = what_is_left(&attempt.plan, record);
            self.effects.extend(
                visit.day.map(|day| Effect::feat(day, Tab::Adventure, attempt.steps, was_slowed)),
            );
            summary
        } else if has_won && self.journey.chosen > self.journey.furthest() {
            let time = duration(attempt.steps);
            let result =
                tr!("Through in {time}. Its stars wait until your journey comes here.", time);
            Summary::new(Ending::Won, tr!("Well done!"), result, Entry::Unranked)
        } else if has_won {
            self.keep_record(&attempt.plan, record);
            let stars = self.journey.stars_of(self.journey.chosen);
            let time = duration(attempt.steps);
            let result = tr!(
                "Through in {time}. This garden has {stars} of its {most} stars.",
                time,
                stars,
                most = Record::MOST_STARS
            );
            Summary::new(Ending::Won, tr!("Well done!"), result, Entry::Unranked)
        } else {
            Summary::new(
                Ending::Lost,
                tr!("Caught!"),
                tr!("A skull has caught her.").into(),
                Entry::Unranked,
            )
        };
        summary.stars = has_won.then(|| record.stars(&attempt.plan) as u8);
        if let Some(ghost) = self.ghost.as_ref().filter(|_| has_won) {
            summary.detail = ghost.compare(self.session.game());
        } else if let Some(record) =
            self.journey.record(self.journey.chosen).filter(|_| self.journey.visit.is_none())
        {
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
        sentences.push(tr!("The butterfly is worth a star.").into());
    }
    if !record.is_quick(plan) {
        sentences.push(tr!("A time of {seconds} s or less is worth a star.", seconds = plan.par));
    }
    sentences.join(" ")
}
