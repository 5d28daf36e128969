//! Leaving the game for the table for a while: for a single level, or for the editor.

use std::sync::Arc;

use rand::Rng;

use super::{BreakoutPlay, Event, editor};
use crate::games::breakout::{Breakout, Course, LevelSet, Phase, Record};
use crate::play::{Context, Effect, Ending, Entry, Play, Summary};
use crate::text::minutes_and_seconds;

/// One level that is played by itself. It enters no table.
#[derive(Clone)]
pub enum Visit {
    /// The level of the set with this index.
    Alone(usize),
    /// The editor's level.
    Trial(Arc<LevelSet>),
    Shared(Arc<LevelSet>),
}

impl BreakoutPlay {
    pub(super) fn begin_visit(&mut self, visit: Visit, context: &Context) {
        self.put_aside(context);
        let (levels, level) = match &visit {
            Visit::Alone(level) => (&self.set.levels, (*level).min(self.set.levels.count() - 1)),
            Visit::Trial(levels) | Visit::Shared(levels) => (levels, 0),
        };
        let mut game = Breakout::at_level(
            self.seeds.next_u64(),
            levels.clone(),
            level,
            self.journeys.difficulty,
        );
        game.course = Course::OneLevel;
        self.session.begin(game);
        self.visit = Some(visit);
        self.announce_beginning();
    }

    pub(super) fn end_visit(&mut self) {
        if self.visit.is_none() || !self.session.finish() {
            return;
        }
        let game = self.session.game();
        let Record { seconds, stars } = game.record();
        let (ending, headline, result) = if game.phase() == Phase::Won && game.has_bricks_left() {
            (Ending::Stopped, "Skipped", "A level that is skipped earns no stars.".into())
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
        self.show_summary(summary);
    }

    /// From a shared level, the editor opens on a copy of it.
    pub(super) fn open_editor(&mut self, context: &Context) {
        self.put_aside(context);
        if let Some(Visit::Shared(_)) = self.visit.take() {
            let level = Box::new(self.session.game().level().clone());
            self.effects.extend(self.editor.handle(editor::Command::Add(level), context));
        }
        self.is_editing = true;
        self.wait();
    }

    /// From a visit to wherever it began; from the editor to the game.
    pub(super) fn come_back(&mut self) {
        if self.visit.take().is_none() {
            self.is_editing = false;
        }
        match self.slot.saved() {
            Some(saved) if !self.is_editing => self.restore(saved.clone()),
            _ => self.wait(),
        }
    }

    pub(super) fn wait(&mut self) {
        self.session.preview(Breakout::new(0, self.set.levels.clone()));
        self.summary = None;
        self.effects.extend([Effect::Animate(Event::Began), Effect::Focus(self.focus())]);
    }
}
