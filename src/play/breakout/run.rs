//! A game for the table: starting it, keeping it while it is unfinished, and entering its score.

use rand::Rng;

use super::{BreakoutPlay, Event, set_title, sounds};
use crate::games::breakout::{Breakout, Course, Phase};
use crate::play::replay::Recording;
use crate::play::{Context, Effect, Ending, Entry, Focus, Stage, Summary};
use crate::scores::{Name, Score};
use crate::store::replay::{BreakoutOpening, KeptReplays, Merit, Opening};
use crate::store::{Change, GameId, SavedBreakout, Set};
use crate::text::counted;

/// Who plays the game under way, and which game it is.
pub(super) struct Run {
    id: Option<GameId>,
    player: Name,
}

impl BreakoutPlay {
    /// The level on which the last life has just been lost, unless it was the first.
    pub fn level_to_continue(&self) -> Option<usize> {
        let game = self.session.game();
        let is_lost = self.session.stage() == Stage::Over && game.phase() == Phase::Lost;
        (is_lost && self.visit.is_none() && game.progress.level > 0).then_some(game.progress.level)
    }

    pub(super) fn start(&mut self, player: Name, level: usize) {
        // A game that was saved by an older Arcade has brought that one's levels along.
        if self.set.id.is_none() {
            self.set = Set::built_in();
        }
        let level = level.min(self.set.levels.count() - 1);
        let opening = BreakoutOpening {
            seed: self.seeds.next_u64(),
            level,
            difficulty: self.journeys.difficulty,
            course: Course::ToTheEnd,
            levels: self.set.levels.clone(),
        };
        let game = opening.game();
        self.session
            .begin(game, Recording::new(Opening::Breakout(opening), vec![player.to_string()]));
        self.seat(Run { id: Some(GameId::fresh()), player });
    }

    pub(super) fn restore(&mut self, saved: SavedBreakout, replays: &KeptReplays) {
        self.journeys.difficulty = saved.progress.difficulty;
        self.resume(&saved, Course::ToTheEnd, replays);
        self.set = saved.set;
        self.seat(Run { id: saved.id, player: saved.player });
    }

    /// Puts a saved game on the field, where it waits for its player.
    pub(super) fn resume(&mut self, saved: &SavedBreakout, course: Course, replays: &KeptReplays) {
        let mut game = Breakout::resume(self.seeds.next_u64(), saved.progress.clone());
        game.course = course;
        if let Some(snapshot) = saved.snapshot.clone() {
            game.restore(snapshot);
        }
        let recording = saved.replay.and_then(|bookmark| Recording::resume(bookmark, replays));
        self.session.restore(game, saved.was_slowed, recording);
    }

    /// The game on the field, as it is saved.
    pub(super) fn as_saved(&self, id: Option<GameId>, player: Name, set: Set) -> SavedBreakout {
        SavedBreakout {
            id,
            player,
            set,
            progress: self.session.game().progress.clone(),
            snapshot: Some(self.session.game().snapshot()),
            was_slowed: self.session.was_slowed(),
            replay: self.session.bookmark(),
        }
    }

    fn seat(&mut self, run: Run) {
        self.form.show(0, run.player.as_str(), None);
        self.run = Some(run);
        self.announce_beginning();
    }

    pub(super) fn announce_beginning(&mut self) {
        self.summary = None;
        self.effects.extend([Effect::Animate(Event::Began), Effect::Focus(Focus::Canvas)]);
    }

    /// Saves the game under way, and takes it out of the field.
    pub(super) fn put_aside(&mut self, context: &Context) {
        self.session.pause();
        self.end_or_save(context);
        self.keep_visit();
        self.run = None;
    }

    pub(super) fn switch_game(&mut self, context: &Context) {
        if self.slot.has_other() {
            self.put_aside(context);
            self.slot.switch();
            self.come_back(context);
        }
    }

    pub(super) fn end_or_save(&mut self, context: &Context) {
        if self.session.has_run_out() {
            self.end(context);
            self.end_visit();
        } else if self.session.take_save_turn(context.now) {
            let save = match &self.run {
                Some(Run { id, player }) => self.slot.save_progress(self.as_saved(
                    id.clone(),
                    player.clone(),
                    self.set.clone(),
                )),
                None => self.saved_visit().and_then(|level| self.level_slot.save_progress(level)),
            };
            if let Some(save) = save {
                self.effects.extend(self.session.keep_replay(Merit::Unfinished));
                self.effects.push(save);
            }
        }
    }

    pub(super) fn end(&mut self, context: &Context) {
        let Some(Run { player, .. }) = self.run.take() else { return };
        self.session.finish();
        let game = self.session.game();
        let level = format!("level {}", game.level_number());
        let (ending, headline, feat) = match game.phase() {
            Phase::Won if game.has_bricks_left() => {
                (Ending::Stopped, "The end", "skipped the last level".into())
            }
            Phase::Won => (Ending::Won, "You did it!", "cleared every level".into()),
            Phase::Lost => (Ending::Lost, "Game over", format!("ran out of lives on {level}")),
            _ => (Ending::Stopped, "Game ended", format!("reached {level}")),
        };
        let result = format!("{player} {feat}, with {}.", counted(game.score() as usize, "point"));
        let table = self.table(context.scores).name;
        let score = Score::new(player, game.score());
        let entry = Entry::judge(context.scores, &table, &score, self.session.was_slowed());
        if entry.is_sent() {
            self.effects.push(Effect::Score(match &self.set.id {
                Some(set) => Change::RecordForSet(set.clone(), game.progress.difficulty, score),
                None => Change::Record(table, score),
            }));
        }
        self.effects.extend(self.session.keep_replay(entry.merit()));
        let mut summary = Summary::new(ending, headline, result, entry);
        if let Some(level) = self.level_to_continue() {
            summary.detail = format!("Continue from level {}, with the score at zero.", level + 1);
        }
        self.show_summary(summary);
        self.effects.push(self.slot.save(None));
    }

    pub(super) fn show_summary(&mut self, summary: Summary) {
        self.effects.extend([
            Effect::Sound(sounds::of_ending(summary.ending)),
            Effect::Focus(Focus::Canvas),
        ]);
        self.summary = Some(summary);
    }
}

pub(super) fn describe(SavedBreakout { player, set, progress, .. }: &SavedBreakout) -> String {
    let points = counted(progress.score as usize, "point");
    format!("{player}, on level {} with {points} ({}).", progress.level + 1, set_title(set))
}
