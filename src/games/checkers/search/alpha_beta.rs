//! The search below the root: alpha-beta with reductions, and a search of the captures at its end.

use super::ordering::RankedMove;
use super::transposition::{Bound, Entry};
use super::{DEEPEST, Engine, Node, Stopped};
use crate::games::checkers::knowledge::table_score;
use crate::games::checkers::level::Eyesight;
use crate::games::checkers::moves::CompactMove;
use crate::games::checkers::network::material;
use crate::games::checkers::score::{PROVEN, WIN};
use crate::games::checkers::tables::{MOST_TABLE_PIECES, Value};
use crate::games::checkers::{Captures, Position};

// The margins and reductions here were settled by sequential tests of quick games.

/// Less than half a man, so that no two impressions of a weak player are worth a piece between them.
const STRONGEST_IMPRESSION: i32 = 49;
/// `stop` is asked once in this many nodes.
const CHECK_EVERY: u64 = 256;

/// How many plies less a move gets at first, for coming after `tried` others.
pub(super) fn reduction(mv: CompactMove, tried: usize, depth: i32, is_narrow: bool) -> i32 {
    let is_late = tried > usize::from(!is_narrow);
    if !is_late || depth < 2 || mv.is_capture() {
        return 0;
    }
    let growth = quarter_log(depth as u32) * quarter_log(tried as u32 + 1) / 50;
    (1 + growth).min(depth)
}

/// About four times the binary logarithm: its whole part, and the next two bits of the number.
fn quarter_log(number: u32) -> i32 {
    let whole = number.ilog2();
    (4 * whole + ((number << 2 >> whole) & 3)) as i32
}

/// A guess is made `margin` more modest. A proven result stands.
fn lowered(score: i32, margin: i32) -> i32 {
    if score < PROVEN { score - margin } else { score }
}

impl Engine {
    /// The score of `node` for the side to move, by principal variation search.
    ///
    /// ```text
    /// a draw by the rules, a known ending, or a deep enough entry in the table: that is the score
    /// no depth left: play out the captures
    /// little depth left, all is quiet, and the estimate is well above beta: trust it
    /// if a much shallower search is far above beta, trust that (ProbCut)
    /// try the moves, best guess first
    ///     a forced move costs no depth; late moves get less, and are searched again if they surprise
    /// ```
    fn search(
        &mut self,
        node: Node,
        depth: i32,
        mut alpha: i32,
        beta: i32,
        stop: &mut impl FnMut(u64) -> bool,
    ) -> Result<i32, Stopped> {
        let Node { position, ply, .. } = node;
        if let Some(score) = self.draw_by_rule(node).or_else(|| self.look_up(node)) {
            return Ok(score);
        }
        if depth <= 0 || ply >= DEEPEST {
            return self.quiescence(node, depth, alpha, beta, stop);
        }
        self.count_node(stop)?;
        let is_narrow = beta - alpha == 1;
        let may_prune = is_narrow && beta.abs() < PROVEN;
        if may_prune && let Some(score) = self.score_at_a_glance(node, depth, beta) {
            return Ok(score);
        }
        let entry = self.transpositions.get(&position, ply);
        if is_narrow
            && let Some(entry) = entry
            && let Some(score) = entry.decides(depth, alpha, beta)
        {
            return Ok(score);
        }
        if may_prune && let Some(score) = self.score_by_probcut(node, depth, beta, stop)? {
            return Ok(score);
        }

        let first = self.order.top();
        let count = self.order.push(&node, self.captures, entry.map(|entry| entry.best));
        // A side with no move has lost.
        let mut best = ply as i32 - WIN;
        let mut best_index = entry.map_or(u8::MAX, |entry| entry.best);
        let mut bound = Bound::Upper;
        let child_depth = if count == 1 { depth } else { depth - 1 };
        self.path.push(position);
        for tried in 0..count {
            let RankedMove { index, mv, .. } = self.order.take_best(first + tried);
            let child = node.after(mv);
            let reduction = reduction(mv, tried, child_depth, is_narrow);
            let window = (alpha, beta);
            let score =
                self.search_move(child, child_depth, reduction, tried == 0, window, stop)?;
            best = best.max(score);
            if score > alpha {
                alpha = score;
                best_index = index;
                bound = Bound::Exact;
            }
            if score >= beta {
                bound = Bound::Lower;
                self.order.reward(&node, first, tried, child_depth + 1);
                break;
            }
        }
        self.path.pop();
        self.order.drop_from(first);
        let entry = Entry { score: best, depth, bound, best: best_index };
        self.transpositions.put(&position, ply, entry);
        Ok(best)
    }

    /// A score of at least beta, if the estimate alone makes that likely (reverse futility).
    fn score_at_a_glance(&mut self, node: Node, depth: i32, beta: i32) -> Option<i32> {
        let position = node.position;
        if depth > 3 || position.can_capture() || position.passed().can_capture() {
            return None;
        }
        let margin = 10 + 8 * depth;
        let score = self.leaf_score(node);
        (score >= beta + margin).then(|| lowered(score, margin))
    }

    /// A cut-off by a shallow search, which is made only if the estimate gives it a chance.
    fn score_by_probcut(
        &mut self,
        node: Node,
        depth: i32,
        beta: i32,
        stop: &mut impl FnMut(u64) -> bool,
    ) -> Result<Option<i32>, Stopped> {
        let margin = 12 + 3 * depth;
        let raised = beta + margin;
        if depth < 3 || (!node.position.can_capture() && self.leaf_score(node) < raised - 20) {
            return Ok(None);
        }
        let score = self.search(node, depth * 2 / 5, raised - 1, raised, stop)?;
        Ok((score >= raised).then(|| lowered(score, margin)))
    }

    /// The score of the move to `child`, for the side that makes it. There are up to three
    /// searches, each dearer than the last, for as long as the move may beat alpha: at reduced
    /// depth, at full depth with a null window, and with the whole window.
    #[inline(always)]
    pub(super) fn search_move(
        &mut self,
        child: Node,
        depth: i32,
        reduction: i32,
        is_first: bool,
        (alpha, beta): (i32, i32),
        stop: &mut impl FnMut(u64) -> bool,
    ) -> Result<i32, Stopped> {
        let is_narrow = beta - alpha == 1;
        let mut score = alpha + 1;
        if reduction > 0 {
            score = -self.search(child, depth - reduction, -alpha - 1, -alpha, stop)?;
        }
        if score > alpha && !is_first && !is_narrow {
            score = -self.search(child, depth, -alpha - 1, -alpha, stop)?;
        }
        if score > alpha && (is_first || is_narrow || score < beta) {
            score = -self.search(child, depth, -beta, -alpha, stop)?;
        }
        Ok(score)
    }

    /// Plays on until no capture is pending. At depth 0 a side that is threatened gets one move.
    fn quiescence(
        &mut self,
        node: Node,
        depth: i32,
        mut alpha: i32,
        beta: i32,
        stop: &mut impl FnMut(u64) -> bool,
    ) -> Result<i32, Stopped> {
        self.count_node(stop)?;
        let position = node.position;
        let can_capture = position.can_capture();
        if !can_capture && position.is_blocked() {
            return Ok(node.ply as i32 - WIN);
        }
        let is_threatened = depth == 0 && !can_capture && position.passed().can_capture();
        let must_move = is_threatened || (can_capture && self.captures == Captures::Forced);
        let mut best = if must_move { -WIN } else { self.leaf_score(node) };
        if best >= beta || !(can_capture || is_threatened) {
            return Ok(best);
        }
        let first = self.order.top();
        for tried in 0..self.order.push(&node, self.captures, None) {
            let mv = self.order.take_best(first + tried).mv;
            if mv.is_capture() || is_threatened {
                alpha = alpha.max(best);
                let child = node.after(mv);
                let rival_score = match self.look_up(child) {
                    Some(score) => score,
                    None => self.quiescence(child, -1, -beta, -alpha, stop)?,
                };
                best = best.max(-rival_score);
            }
            if best >= beta {
                break;
            }
        }
        self.order.drop_from(first);
        Ok(best)
    }

    /// One repetition counts as a draw: if repeating was best once, it will be best again.
    fn draw_by_rule(&self, node: Node) -> Option<i32> {
        let is_stale = node.quiet >= self.quiet_plies && node.position.count_moves() > 0;
        let is_repeated = node.quiet >= 4
            && self.path.iter().rev().take(node.quiet).any(|seen| *seen == node.position);
        (is_stale || is_repeated).then_some(0)
    }

    /// The score of a known ending. Once the root itself is in the tables, knowing that a position
    /// is won is no news: the search goes on there, for the way forward and the longest defence.
    #[inline(always)]
    fn look_up(&mut self, node: Node) -> Option<i32> {
        if node.position.piece_count() > MOST_TABLE_PIECES {
            None
        } else {
            self.look_up_ending(node)
        }
    }

    fn look_up_ending(&mut self, node: Node) -> Option<i32> {
        let Node { position, ply, .. } = node;
        let knowledge = &self.task.knowledge;
        if let Some(score) = knowledge.exact_score(&position, ply) {
            return Some(score);
        }
        match knowledge.tables.probe(&position)? {
            Value::Draw => Some(0),
            _ if position.can_capture() => None,
            _ if self.root_moves[0].value.is_some() => None,
            value => Some(table_score(&position, ply, value, self.estimate(&position))),
        }
    }

    fn leaf_score(&mut self, node: Node) -> i32 {
        let estimate = self.estimate(&node.position);
        match self.task.knowledge.tables.probe(&node.position) {
            Some(value) => table_score(&node.position, node.ply, value, estimate),
            None => estimate,
        }
    }

    fn estimate(&mut self, position: &Position) -> i32 {
        let Eyesight { insight, blur } = self.task.eyesight;
        let error = if blur == 0 {
            0
        } else {
            (position.key(self.task.salt) >> 33) as i32 % (2 * blur + 1) - blur
        };
        let best_guess = self.evaluator.judge(position);
        if insight == Eyesight::PERFECT.insight {
            return (best_guess + error).clamp(1 - PROVEN, PROVEN - 1);
        }
        let material = material(position);
        let impression = (best_guess - material) * insight / 100 + error;
        material + impression.clamp(-STRONGEST_IMPRESSION, STRONGEST_IMPRESSION)
    }

    fn count_node(&mut self, stop: &mut impl FnMut(u64) -> bool) -> Result<(), Stopped> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(CHECK_EVERY) && stop(self.nodes) {
            Err(Stopped)
        } else {
            Ok(())
        }
    }
}
