//! The tables know a position, but not how long its game has been counting toward a draw.

use super::{Engine, RootMove};
use crate::games::checkers::knowledge::Knowledge;
use crate::games::checkers::quiet_moves::{self, Timing};
use crate::games::checkers::score::WIN;
use crate::games::checkers::tables::Value;
use crate::games::checkers::{Game, Position};

impl RootMove {
    fn is_decisive(&self) -> bool {
        matches!(self.value, Some(Value::Win | Value::Loss))
    }

    /// How many plies after it the game ends, if that is known.
    fn plies_to_end(&self, position: &Position, knowledge: &Knowledge) -> Option<usize> {
        let score = knowledge.exact_score(&position.after(self.mv), 0)?;
        Some((WIN - score.abs()) as usize)
    }

    fn heed(&mut self, timing: Timing, estimate: i32) {
        match timing {
            Timing::InTime => {}
            Timing::TooLate => self.value = Some(Value::Draw),
            Timing::Unknown => self.estimate = Some(estimate),
        }
    }
}

impl Engine {
    /// Turns the wins and losses that would come too late into draws.
    pub(super) fn heed_draw_rules(&mut self, game: &Game, knowledge: &Knowledge) {
        if self.root_moves.iter().any(RootMove::is_decisive) {
            let estimate = self.evaluator.judge(game.position());
            self.heed_endgame_limits(game, knowledge, estimate);
            self.heed_quiet_moves(game, knowledge, estimate);
        }
    }

    fn heed_endgame_limits(&mut self, game: &Game, knowledge: &Knowledge, estimate: i32) {
        let position = game.position();
        for (limit, plies_left) in game.running_limits() {
            for root_move in self.root_moves.iter_mut().filter(|it| it.is_decisive()) {
                let timing = match root_move.plies_to_end(position, knowledge) {
                    _ if !limit.endgame.has(&position.after(root_move.mv)) => Timing::InTime,
                    Some(plies) if plies < plies_left => Timing::InTime,
                    Some(_) if !limit.endgame.can_be_left() => Timing::TooLate,
                    _ => Timing::Unknown,
                };
                root_move.heed(timing, estimate);
            }
        }
    }

    /// Most wins take a piece or move a man on their way, and are trusted for a quarter of the count.
    fn heed_quiet_moves(&mut self, game: &Game, knowledge: &Knowledge, estimate: i32) {
        let position = game.position();
        let quiet = game.reversible_past().len() - 1;
        let limit = game.rules().quiet_plies();
        let plies_left = limit.saturating_sub(quiet + 1);
        // Where kings hunt a lone king, nothing starts the count again before the game ends.
        let is_hunt = position.kings == position.own | position.rival
            && position.own.count_ones().min(position.rival.count_ones()) == 1;
        let is_in_doubt = |root_move: &&mut RootMove| {
            let plies = root_move.plies_to_end(position, knowledge);
            let may_be_late =
                plies.is_none_or(|plies| plies > plies_left) && (quiet >= limit / 4 || is_hunt);
            root_move.is_decisive() && !position.is_progress(root_move.mv) && may_be_late
        };
        let in_doubt: Vec<&mut RootMove> = self.root_moves.iter_mut().filter(is_in_doubt).collect();
        let starts: Vec<Position> = in_doubt.iter().map(|it| position.after(it.mv)).collect();
        let timings = quiet_moves::timings(&starts, plies_left, game.captures(), knowledge);
        for (root_move, timing) in in_doubt.into_iter().zip(timings) {
            root_move.heed(timing, estimate);
        }
    }
}
