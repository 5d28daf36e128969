//! Keeping the engine at work: its moves, hints, reviews and analysis.

use super::engine::{EngineEvent, Purpose, Report};
use super::{CheckersPlay, CurrentGame};
use crate::games::checkers::Move;
use crate::games::checkers::review::Review;
use crate::play::Effect;
use crate::store::CheckersMode;
use crate::text::counted;

impl CheckersPlay {
    pub fn can_hint(&self) -> bool {
        let has_choice = |game: &CurrentGame| game.line().outcome().is_none();
        self.can_step() && self.game_to_move_in().is_some_and(has_choice)
    }

    /// Asking again changes nothing, whether the hint is shown or still looked for.
    pub(super) fn ask_for_hint(&mut self) {
        let is_asked = self.hint.is_some() || self.engine.purpose() == Some(Purpose::Hint);
        if self.can_hint()
            && !is_asked
            && let Some(game) = &self.game
        {
            self.engine.think(game.line(), Purpose::Hint);
        }
    }

    pub fn can_review(&self) -> bool {
        let has_moves = |game: &CurrentGame| game.line().plies().len() > 1;
        self.mode() != CheckersMode::Problems
            && !self.is_under_way()
            && self.game.as_ref().is_some_and(has_moves)
    }

    pub(super) fn toggle_review(&mut self) {
        if self.can_review()
            && let Some(game) = &self.game
        {
            self.review = if self.review.is_some() { None } else { Some(Review::new(game.line())) };
            self.engine.stop();
        }
    }

    /// The hint, or the move that the review prefers to the next one.
    pub fn suggestion(&self) -> Option<Move> {
        let next_ply = self.game.as_ref()?.line().ply() + 1;
        self.hint.or_else(|| self.review.as_ref()?.better_than(next_ply))
    }

    /// Takes the engine's answers, makes its move when that is due, and gives it its next task.
    pub(super) fn consult_engine(&mut self, is_covered: bool) {
        while let Some(event) = self.engine.poll() {
            match event {
                EngineEvent::Found(purpose, report) => self.take_report(purpose, report),
                EngineEvent::BadTables(faults) => self.report_bad_tables(&faults),
                EngineEvent::NoTables => {
                    let text = "They could not be fetched, so the computer judges endings by itself. \
                Load the page again when you are online.";
                    self.effects.push(Effect::report("The tables of endings are missing", text));
                }
                EngineEvent::Failed(failure) => {
                    self.effects.push(Effect::report("The search failed", format!("{failure}.")));
                    self.review = None;
                    self.has_engine_failed = true;
                    return;
                }
            }
        }
        if let Some(mv) = self.reply {
            if self.reply_due.is_some_and(|due| self.now < due) || is_covered {
                return;
            }
            self.make_move(mv, 0);
        }
        if self.engine.purpose().is_none() && !self.has_engine_failed {
            self.begin_next_search(is_covered);
        }
    }

    fn begin_next_search(&mut self, is_covered: bool) {
        let Some(game) = &self.game else { return };
        if let Some((position, effort)) = self.review.as_ref().and_then(Review::wanted) {
            return self.engine.think(position, Purpose::Review(effort));
        }
        match (self.mode(), game.computer_to_move()) {
            (CheckersMode::Study, _) if self.wants_analysis() => {
                self.engine.think(game.line(), Purpose::Analysis);
            }
            (_, None) => {}
            _ if is_covered => {}
            (CheckersMode::Problems, Some(_)) => self.think_about_problem(),
            (_, Some(level)) => match self.thinking_time() {
                Some(time) => self.engine.think_for(game.line(), Purpose::Move(level), Some(time)),
                None => self.engine.think(game.line(), Purpose::Move(level)),
            },
        }
    }

    fn take_report(&mut self, purpose: Purpose, report: Report) {
        match purpose {
            Purpose::Move(_) => self.take_computers_move(report.analysis),
            Purpose::Hint => {
                self.hint = report.analysis.best;
                self.trainer.note_help(self.mode());
            }
            Purpose::Review(_) => self.take_verdict(report),
            Purpose::Analysis => self.study.analysis = Some(report),
            Purpose::DrawOffer => self.answer_draw_offer(&report),
            Purpose::Problem => self.take_problem_report(report),
        }
    }

    /// After the last verdict, the review's marks and better lines go into the game.
    fn take_verdict(&mut self, mut report: Report) {
        let (Some(review), Some(game), Some(best)) =
            (&mut self.review, &mut self.game, report.lines.pop())
        else {
            self.review = None;
            return;
        };
        review.record(best);
        if review.wanted().is_some() {
            return;
        }
        let line_end = game.saved().line_end;
        if game.edit(|tree| review.annotate(tree, line_end)).is_ok() {
            self.keep_own_game();
            self.board_changed();
        }
        self.collect_mistakes();
    }

    fn report_bad_tables(&mut self, faults: &[String]) {
        let text = format!(
            "{} cannot be trusted, and the computer does without. Settings can build what is \
             missing.\n\n{}.",
            counted(faults.len(), "table"),
            faults.first().map_or("", String::as_str),
        );
        self.effects.push(Effect::report("A table of endings is damaged", text));
    }
}
