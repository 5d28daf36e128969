//! A game for the table: starting it, keeping it while it is unfinished, and entering its score.

use std::sync::Arc;

use rand::Rng;

use super::replay::BreakoutStart;
use super::{BreakoutPlay, Event, SingleLevel, set_title, sounds};
use crate::games::breakout::{Company, Course, LevelSet, Phase, Set};
use crate::language::tr;
use crate::play::{Context, Effect, Ending, Focus, Play, Stage, Summary};
use crate::scores::{Change, Name};
use crate::store::replay::KeptReplays;
use crate::store::{SavedBreakout, SavedLevel, SavedRun};

impl BreakoutPlay {
    /// The level on which the last life has just been lost, unless it was the first.
    pub fn level_to_continue(&self) -> Option<usize> {
        let game = self.session.game();
        let is_lost = self.session.stage() == Stage::Over && game.phase() == Phase::Lost;
        (is_lost
            && self.single.is_none()
            && self.company == Company::Alone
            && game.progress.level > 0)
            .then_some(game.progress.level)
    }

    pub(super) fn start(&mut self, player: Name, level: usize) {
        // A game that was saved by an older Arcade has brought that one's levels along.
        if self.set.id.is_none() {
            self.set = Set::built_in();
        }
        let start = self.start_at(self.set.levels.clone(), level, Course::ToTheEnd);
        self.session.begin(&start, vec![player.to_string()]);
        self.runs.begin(player);
        self.announce_beginning();
    }

    pub(super) fn start_at(
        &mut self,
        levels: Arc<LevelSet>,
        level: usize,
        course: Course,
    ) -> BreakoutStart {
        let seed = self.seeds.next_u64();
        let level = level.min(levels.count() - 1);
        BreakoutStart {
            seed,
            level,
            difficulty: self.journeys.difficulty,
            course,
            has_partner: false,
            levels,
        }
    }

    /// Tells whether a game was waiting.
    pub(super) fn resume_run(&mut self, replays: &KeptReplays) -> bool {
        let rebuild = |saved: &SavedBreakout| saved.game(self.seeds.next_u64(), Course::ToTheEnd);
        let Some(saved) = self.runs.resume(&mut self.session, replays, rebuild) else {
            return false;
        };
        self.journeys.difficulty = saved.state.progress.difficulty;
        self.set = saved.state.set;
        self.form.show(0, saved.player.as_str(), None);
        self.announce_beginning();
        true
    }

    pub(super) fn announce_beginning(&mut self) {
        self.summary = None;
        self.effects.extend([Effect::Animate(Event::Began), Effect::Focus(Focus::Canvas)]);
    }

    /// Saves the game under way, and takes it out of the field.
    pub(super) fn put_aside(&mut self, context: &Context) {
        self.close(context);
        self.keep_single();
        self.runs.put_aside();
    }

    pub(super) fn switch_game(&mut self, context: &Context) {
        if self.runs.slot.has_other() {
            self.put_aside(context);
            self.runs.slot.switch();
            self.come_back(context);
        }
    }

    pub(super) fn end_or_save(&mut self, context: &Context) {
        if self.group.is_some() {
            if self.session.has_run_out() {
                self.finish_turn(context);
            }
        } else if self.session.has_run_out() {
            self.end(context);
            self.end_single();
        } else if self.session.take_save_turn(context.now) {
            let game = SavedBreakout::of(self.session.game(), self.set.clone());
            let saves = match &self.single {
                None => self.runs.save(game, &mut self.session),
                Some(single) => {
                    let set = Set { id: None, levels: game.progress.levels.clone() };
                    let is_shared = matches!(single, SingleLevel::Shared(_));
                    let level = SavedLevel {
                        game: SavedBreakout { set, ..game },
                        is_shared,
                        day: single.day(),
                    };
                    self.level_runs.save(level, &mut self.session)
                }
            };
            self.effects.extend(saves);
        }
    }

    pub(super) fn end(&mut self, context: &Context) {
        self.end_group(context);
        let table = self.table(context.scores).name;
        let change = |score| match &self.set.id {
            Some(set) => Change::RecordForSet(set.clone(), self.journeys.difficulty, score),
            None => Change::Record(table.clone(), score),
        };
        let Some((player, entry)) =
            self.runs.finish(&mut self.session, &table, change, context, &mut self.effects)
        else {
            return;
        };
        let game = self.session.game();
        let level = game.level_number();
        let points = game.score();
        let (ending, headline, result) = match game.phase() {
            Phase::Won if game.has_bricks_left() => (
                Ending::Stopped,
                tr!("The end"),
                tr!(
                    "{player} skipped the last level, with {n} point."
                        | "{player} skipped the last level, with {n} points." % points,
                    player
                ),
            ),
            Phase::Won => (
                Ending::Won,
                tr!("You did it!"),
                tr!(
                    "{player} cleared every level, with {n} point."
                        | "{player} cleared every level, with {n} points." % points,
                    player
                ),
            ),
            Phase::Lost => (
                Ending::Lost,
                tr!("Game over"),
                tr!(
                    "{player} ran out of lives on level {level}, with {n} point."
                        | "{player} ran out of lives on level {level}, with {n} points." % points,
                    player,
                    level
                ),
            ),
            _ => (
                Ending::Stopped,
                tr!("Game ended"),
                tr!(
                    "{player} reached level {level}, with {n} point."
                        | "{player} reached level {level}, with {n} points." % points,
                    player,
                    level
                ),
            ),
        };
        let mut summary = Summary::new(ending, headline, result, entry);
        if let Some(level) = self.level_to_continue() {
            summary.detail =
                tr!("Continue from level {number}, with the score at zero.", number = level + 1);
        }
        self.show_summary(summary);
    }

    pub(super) fn show_summary(&mut self, summary: Summary) {
        self.effects.extend([
            Effect::Sound(sounds::of_ending(summary.ending)),
            Effect::Focus(Focus::Canvas),
        ]);
        self.summary = Some(summary);
    }
}

pub(super) fn describe(SavedRun { player, state, .. }: &SavedRun<SavedBreakout>) -> String {
    let SavedBreakout { set, progress, .. } = state;
    let points = progress.score;
    tr!(
        "{player}, on level {number} with {n} point ({set})."
            | "{player}, on level {number} with {n} points ({set})." % points,
        player,
        number = progress.level + 1,
        set = set_title(set)
    )
}
