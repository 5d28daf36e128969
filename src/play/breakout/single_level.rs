//! Leaving the game for the table for a while: for a single level, or for the editor.

use std::sync::Arc;

use rand::Rng;

use super::Command;
use super::replay::BreakoutStart;
use super::{BreakoutPlay, Event, editor};
use crate::games::breakout::{Breakout, Course, Level, LevelSet, Phase, Progress, Record, share};
use crate::helpers::text::minutes_and_seconds;
use crate::helpers::{Day, Tab};
use crate::language::{Words, tr};
use crate::platform;
use crate::play::Question;
use crate::play::replay::Ghost;
use crate::play::{Context, Effect, Ending, Entry, Play, Route, Summary, daily};
use crate::scores::Name;
use crate::store::replay::{CourseId, KeepReason, KeptReplays, ReplayError};
use crate::store::{Choices, SavedLevel};

/// One level that is played by itself. It enters no table.
#[derive(Clone)]
pub enum SingleLevel {
    /// The level of the set with this index.
    InSet(usize),
    /// The editor's level.
    Trial(Arc<LevelSet>),
    Shared(Arc<LevelSet>),
    /// The level of a ghost, where the set has no such level to play.
    Raced,
    Daily(Day, Arc<LevelSet>),
}

impl SingleLevel {
    pub fn day(&self) -> Option<Day> {
        if let Self::Daily(day, _) = self { Some(*day) } else { None }
    }
}

impl BreakoutPlay {
    /// A race is run on all that the ghost had: its level, its difficulty and its luck.
    pub(super) fn begin_single(
        &mut self,
        single: SingleLevel,
        ghost: Option<Ghost<Breakout>>,
        context: &Context,
    ) {
        if self.group.is_some() {
            let go_on = Command::EndGroupFor(single, ghost.map(Box::new));
            return self.effects.push(Effect::Ask(Question::to_end_unsaved_game(go_on)));
        }
        let start = match (&single, &ghost) {
            (_, Some(ghost)) => ghost.start.clone(),
            (SingleLevel::InSet(level), _) => {
                self.start_at(self.set.levels.clone(), *level, Course::OneLevel)
            }
            (SingleLevel::Trial(levels) | SingleLevel::Shared(levels), _) => {
                self.start_at(levels.clone(), 0, Course::OneLevel)
            }
            (SingleLevel::Daily(day, levels), _) => {
                let start = self.start_at(levels.clone(), 0, Course::OneLevel);
                BreakoutStart { seed: day.number(), difficulty: daily::DIFFICULTY, ..start }
            }
            (SingleLevel::Raced, _) => return,
        };
        self.put_aside(context);
        self.session.begin(&start, self.form.names());
        // A trial is not saved, since the editor has its level.
        if !matches!(single, SingleLevel::Trial(_)) {
            let typed = self.form.names().first().and_then(|name| name.parse().ok());
            self.level_runs.begin(typed.unwrap_or_else(Name::guest));
        }
        self.single = Some(single);
        self.ghost = ghost;
        self.announce_beginning();
        self.show_address();
    }

    pub(super) fn resume_single(&mut self, replays: &KeptReplays) {
        let rebuild = |saved: &SavedLevel| saved.game.game(self.seeds.next_u64(), Course::OneLevel);
        let Some(saved) = self.level_runs.resume(&mut self.session, replays, rebuild) else {
            return;
        };
        let Progress { levels, level, .. } = saved.state.game.progress;
        self.runs.put_aside();
        self.single = Some(match saved.state.day {
            Some(day) => SingleLevel::Daily(day, levels),
            None if saved.state.is_shared => SingleLevel::Shared(levels),
            None => self.single_of(&levels, level),
        });
    }

    /// The level after a single one that has just been won.
    pub fn next_level(&self) -> Option<usize> {
        let Some(SingleLevel::InSet(level)) = self.single else { return None };
        Some(level + 1).filter(|&next| {
            self.session.game().phase() == Phase::Won && next <= self.journey().reached
        })
    }

    pub(super) fn go_on(&mut self, context: &Context) {
        if let Some(level) = self.next_level() {
            self.begin_single(SingleLevel::InSet(level), None, context);
        } else if let Some(day) = self.single.as_ref().and_then(SingleLevel::day) {
            self.come_back(context);
            self.effects.push(Effect::Go(Route::Today(day)));
        }
    }

    pub(super) fn is_playing_shared(&self, level: &Level) -> bool {
        matches!(self.single, Some(SingleLevel::Shared(_)))
            && self.session.is_under_way()
            && self.session.game().level() == level
    }

    /// A page keeps a shared level in its address, so that a reload comes back to it.
    pub(super) fn show_address(&self) {
        match self.single {
            Some(SingleLevel::Shared(_)) => platform::show_room(&format!(
                "breakout/{}",
                share::write(self.session.game().level())
            )),
            _ => platform::show_place(&Tab::Breakout.key(), &Tab::Breakout.words()),
        }
    }

    /// A level that the player has reached in the set counts for its stars.
    fn single_of(&self, levels: &LevelSet, level: usize) -> SingleLevel {
        let is_in_set =
            level <= self.journey().reached && self.set.levels.level(level) == levels.level(level);
        if is_in_set { SingleLevel::InSet(level) } else { SingleLevel::Raced }
    }

    pub(super) fn race(&mut self, ghost: Result<Ghost<Breakout>, ReplayError>, context: &Context) {
        match ghost {
            Ok(ghost) => {
                let single = self.single_of(&ghost.start.levels, ghost.start.level);
                self.begin_single(single, Some(ghost), context);
            }
            Err(cause) => self.effects.push(Effect::no_ghost(cause)),
        }
    }

    /// What the best run of this single level is kept under. The editor's trials have none.
    pub fn course(&self) -> Option<CourseId> {
        let Progress { levels, level, difficulty, .. } = &self.session.game().progress;
        match self.single.as_ref()? {
            SingleLevel::Trial(_) => None,
            _ => CourseId::of_level(levels, *level, *difficulty),
        }
    }

    pub(super) fn race_best(&mut self, context: &Context) {
        match (
            self.course().and_then(|course| Ghost::best_on(course, context.replays)),
            self.single.clone(),
        ) {
            (Some(Ok(ghost)), Some(daily @ SingleLevel::Daily(..))) => {
                self.begin_single(daily, Some(ghost), context)
            }
            (Some(ghost), _) => self.race(ghost, context),
            (None, _) => {}
        }
    }

    /// Keeps the replay of a single level in place of its save, whether it has ended or is being left.
    pub(super) fn keep_single(&mut self) {
        self.effects.extend(self.level_runs.discard());
        match self.single {
            None => {}
            Some(SingleLevel::Trial(_)) => {
                self.effects.extend(self.session.keep_replay(KeepReason::None))
            }
            Some(_) => self.effects.extend(self.session.keep_run()),
        }
    }

    pub(super) fn end_single(&mut self) {
        if self.single.is_none() || !self.session.finish() {
            return;
        }
        self.keep_single();
        let game = self.session.game();
        let Record { seconds, stars } = game.record();
        let (ending, headline, result) = if game.phase() == Phase::Won && game.has_bricks_left() {
            (Ending::Stopped, tr!("Skipped"), tr!("A level that is skipped earns no stars.").into())
        } else if !game.level().has_targets() {
            (
                Ending::Stopped,
                tr!("No bricks"),
                tr!("A level with nothing to break earns no stars.").into(),
            )
        } else if game.phase() == Phase::Won {
            let time = minutes_and_seconds(seconds);
            (
                Ending::Won,
                tr!("Well done!"),
                tr!(
                    "Cleared in {time}, for {stars} of {most} stars.",
                    time,
                    stars,
                    most = Record::MOST_STARS
                ),
            )
        } else {
            (Ending::Lost, tr!("Out of lives"), tr!("The wall still stands.").into())
        };
        let mut summary = Summary::new(ending, headline, result, Entry::Unranked);
        summary.stars = (ending == Ending::Won).then_some(stars);
        if let Some(day) =
            self.single.as_ref().and_then(SingleLevel::day).filter(|_| ending == Ending::Won)
        {
            self.effects.push(Effect::feat(
                day,
                Tab::Breakout,
                game.progress.clock,
                self.session.was_slowed(),
            ));
        }
        let time = minutes_and_seconds(game.level().seconds_for_star());
        summary.detail = tr!("Three stars take {time} or less, with no life lost.", time);
        if let Some(ghost) = self.ghost.as_ref().filter(|_| ending == Ending::Won) {
            summary.detail = ghost.compare(game);
        }
        self.show_summary(summary);
    }

    /// From a shared level, the editor opens on a copy of it.
    pub(super) fn open_editor(&mut self, context: &Context) {
        self.put_aside(context);
        self.ghost = None;
        if let Some(SingleLevel::Shared(_)) = self.single.take() {
            let level = Box::new(self.session.game().level().clone());
            self.effects.extend(self.editor.handle(editor::Command::Add(level), context));
        }
        self.set_editing(true);
        self.wait();
    }

    fn set_editing(&mut self, is_editing: bool) {
        if std::mem::replace(&mut self.is_editing, is_editing) != is_editing {
            self.effects.push(Effect::save(move |it: &mut Choices| it.is_editor_open = is_editing));
        }
    }

    /// From a single level to wherever it began; from the editor to the game.
    pub(super) fn come_back(&mut self, context: &Context) {
        self.keep_single();
        self.ghost = None;
        if self.single.take().is_none() {
            self.set_editing(false);
        }
        if self.is_editing || !self.resume_run(context.replays) {
            self.wait();
        }
        self.show_address();
    }

    pub(super) fn wait(&mut self) {
        self.session.preview(Breakout::new(0, self.set.levels.clone()));
        self.summary = None;
        self.effects.extend([Effect::Animate(Event::Began), Effect::Focus(self.focus())]);
        self.show_address();
    }
}
