//! Leaving the game for the table for a while: for a single level, or for the editor.

use std::sync::Arc;

use rand::Rng;

use super::{BreakoutPlay, Event, editor};
use crate::games::breakout::{Breakout, Course, Level, LevelSet, Phase, Progress, Record, share};
use crate::platform;
use crate::play::replay::Ghost;
use crate::play::{Context, Effect, Ending, Entry, Play, Summary};
use crate::scores::Name;
use crate::store::SavedLevel;
use crate::store::replay::{CourseId, KeptReplays, Merit, ReplayError};
use crate::text::minutes_and_seconds;

/// One level that is played by itself. It enters no table.
#[derive(Clone)]
pub enum Visit {
    /// The level of the set with this index.
    Alone(usize),
    /// The editor's level.
    Trial(Arc<LevelSet>),
    Shared(Arc<LevelSet>),
    /// The level of a ghost, where the set has no such level to play.
    Raced,
}

impl BreakoutPlay {
    /// A race is run on all that the ghost had: its level, its difficulty and its luck.
    pub(super) fn begin_visit(
        &mut self,
        visit: Visit,
        ghost: Option<Ghost<Breakout>>,
        context: &Context,
    ) {
        let start = match (&visit, &ghost) {
            (_, Some(ghost)) => ghost.start.clone(),
            (Visit::Alone(level), _) => {
                self.start_at(self.set.levels.clone(), *level, Course::OneLevel)
            }
            (Visit::Trial(levels) | Visit::Shared(levels), _) => {
                self.start_at(levels.clone(), 0, Course::OneLevel)
            }
            (Visit::Raced, _) => return,
        };
        self.put_aside(context);
        self.session.begin(&start, self.form.names());
        // A trial is not saved, since the editor has its level.
        if !matches!(visit, Visit::Trial(_)) {
            let typed = self.form.names().first().and_then(|name| name.parse().ok());
            self.level_runs.begin(typed.unwrap_or_else(Name::guest));
        }
        self.visit = Some(visit);
        self.ghost = ghost;
        self.announce_beginning();
        self.show_address();
    }

    pub(super) fn resume_visit(&mut self, replays: &KeptReplays) {
        let rebuild = |saved: &SavedLevel| saved.game.game(self.seeds.next_u64(), Course::OneLevel);
        let Some(saved) = self.level_runs.resume(&mut self.session, replays, rebuild) else {
            return;
        };
        let Progress { levels, level, .. } = saved.state.game.progress;
        self.runs.put_aside();
        self.visit = Some(if saved.state.is_shared {
            Visit::Shared(levels)
        } else {
            self.visit_to(&levels, level)
        });
    }

    pub(super) fn is_playing_shared(&self, level: &Level) -> bool {
        matches!(self.visit, Some(Visit::Shared(_)))
            && self.session.is_under_way()
            && self.session.game().level() == level
    }

    /// A page keeps a shared level in its address, so that a reload comes back to it.
    pub(super) fn show_address(&self) {
        match self.visit {
            Some(Visit::Shared(_)) => platform::show_room(&format!(
                "breakout/{}",
                share::write(self.session.game().level())
            )),
            _ => platform::show_place("Breakout"),
        }
    }

    /// A level that the player has reached in the set counts for its stars.
    fn visit_to(&self, levels: &LevelSet, level: usize) -> Visit {
        let is_in_set =
            level <= self.journey().reached && self.set.levels.level(level) == levels.level(level);
        if is_in_set { Visit::Alone(level) } else { Visit::Raced }
    }

    pub(super) fn race(&mut self, ghost: Result<Ghost<Breakout>, ReplayError>, context: &Context) {
        match ghost {
            Ok(ghost) => {
                let visit = self.visit_to(&ghost.start.levels, ghost.start.level);
                self.begin_visit(visit, Some(ghost), context);
            }
            Err(cause) => self.effects.push(Effect::no_ghost(cause)),
        }
    }

    /// What the best run of this visit is kept under. The editor's trials have none.
    pub fn course(&self) -> Option<CourseId> {
        let Progress { levels, level, difficulty, .. } = &self.session.game().progress;
        match self.visit.as_ref()? {
            Visit::Trial(_) => None,
            _ => CourseId::of_level(levels, *level, *difficulty),
        }
    }

    pub(super) fn race_best(&mut self, context: &Context) {
        if let Some(ghost) =
            self.course().and_then(|course| Ghost::best_on(course, context.replays))
        {
            self.race(ghost, context);
        }
    }

    /// Keeps the replay of a visit in place of its save, whether it has ended or is being left.
    pub(super) fn keep_visit(&mut self) {
        self.effects.extend(self.level_runs.discard());
        match self.visit {
            None => {}
            Some(Visit::Trial(_)) => self.effects.extend(self.session.keep_replay(Merit::None)),
            Some(_) => self.effects.extend(self.session.keep_run()),
        }
    }

    pub(super) fn end_visit(&mut self) {
        if self.visit.is_none() || !self.session.finish() {
            return;
        }
        self.keep_visit();
        let game = self.session.game();
        let Record { seconds, stars } = game.record();
        let (ending, headline, result) = if game.phase() == Phase::Won && game.has_bricks_left() {
            (Ending::Stopped, "Skipped", "A level that is skipped earns no stars.".into())
        } else if !game.level().has_targets() {
            (Ending::Stopped, "No bricks", "A level with nothing to break earns no stars.".into())
        } else if game.phase() == Phase::Won {
            let time = minutes_and_seconds(seconds);
            (
                Ending::Won,
                "Well done!",
                format!("Cleared in {time}, for {stars} of {} stars.", Record::MOST_STARS),
            )
        } else {
            (Ending::Lost, "Out of lives", "The wall still stands.".into())
        };
        let mut summary = Summary::new(ending, headline, result, Entry::Unranked);
        let time = minutes_and_seconds(game.level().seconds_for_star());
        summary.detail = format!("Three stars take {time} or less, with no life lost.");
        if let Some(ghost) = self.ghost.as_ref().filter(|_| ending == Ending::Won) {
            summary.detail = ghost.compare(game);
        }
        self.show_summary(summary);
    }

    /// From a shared level, the editor opens on a copy of it.
    pub(super) fn open_editor(&mut self, context: &Context) {
        self.put_aside(context);
        self.ghost = None;
        if let Some(Visit::Shared(_)) = self.visit.take() {
            let level = Box::new(self.session.game().level().clone());
            self.effects.extend(self.editor.handle(editor::Command::Add(level), context));
        }
        self.is_editing = true;
        self.wait();
    }

    /// From a visit to wherever it began; from the editor to the game.
    pub(super) fn come_back(&mut self, context: &Context) {
        self.keep_visit();
        self.ghost = None;
        if self.visit.take().is_none() {
            self.is_editing = false;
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
