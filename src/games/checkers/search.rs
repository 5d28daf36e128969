//! Iterative deepening alpha-beta, with a transposition table, reductions and a capture search.

use std::sync::Arc;

use super::endings::{Ending, Endings};
use super::evaluation::{Evaluator, Network};
use super::game::QUIET_PLIES;
use super::table::{Bound, Entry, Table};
use super::{Captures, Game, Move, Position};

/// The score of a side that has just won. A win in n plies scores n less.
pub const WIN: i32 = 30_000;
/// Scores beyond this are certain results, not estimates.
pub const CERTAIN: i32 = WIN - 1000;
const DEEPEST: usize = 100;
/// `stop` is asked once in this many nodes.
const CHECK_EVERY: u64 = 256;
/// Half the width of the first aspiration window, in points.
const FIRST_WINDOW: i32 = 10;
const MOST_HISTORY: i32 = 8192;

/// What the search has found so far.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Analysis {
    pub best: Option<Move>,
    /// For the side to move.
    pub score: i32,
    /// The last depth that was searched to the end.
    pub depth: i32,
    pub nodes: u64,
}

/// The search was told to stop.
struct Stopped;

pub struct Engine {
    pub endings: Option<Arc<Endings>>,
    /// Estimates are off by up to this many points, in a way that `salt` decides.
    pub blur: i32,
    pub salt: u64,
    evaluator: Evaluator,
    table: Table,
    /// How often each move, by side, origin and destination, has refuted a position.
    history: Vec<i32>,
    rule: Captures,
    /// The game since its last capture or move of a man, and then the line being searched.
    path: Vec<Position>,
    root: Position,
    root_quiet: usize,
    /// The moves of every position on the line.
    stack: Vec<RankedMove>,
    analysis: Analysis,
}

#[derive(Clone, Copy)]
struct RankedMove {
    /// Moves with a higher rank are tried first.
    rank: i32,
    /// The move's index among the moves as they are generated, which is what the table stores.
    index: u8,
    mv: Move,
}

/// Where a position stands in the search.
#[derive(Clone, Copy)]
struct Node {
    position: Position,
    ply: usize,
    /// Plies since the last capture or move of a man.
    quiet: usize,
}

impl Node {
    fn after(self, mv: Move) -> Self {
        let quiet = if self.position.is_progress(mv) { 0 } else { self.quiet + 1 };
        Self { position: self.position.after(mv), ply: self.ply + 1, quiet }
    }
}

impl Engine {
    /// The table has two to the power of `table_bits` entries of twelve bytes.
    pub fn new(network: Arc<Network<i16>>, table_bits: u32) -> Self {
        Self {
            endings: None,
            blur: 0,
            salt: 0,
            evaluator: Evaluator::new(network),
            table: Table::new(table_bits),
            history: vec![0; 2 * 64 * 64],
            rule: Captures::Forced,
            path: Vec::new(),
            root: Position::START,
            root_quiet: 0,
            stack: Vec::new(),
            analysis: Analysis::default(),
        }
    }

    /// Turns to the current position of `game`.
    pub fn begin(&mut self, game: &Game) {
        let past = game.reversible_past();
        self.path = past[..past.len() - 1].iter().map(|ply| ply.position).collect();
        self.rule = game.rule();
        self.root = *game.position();
        self.root_quiet = self.path.len();
        self.endings.take_if(|endings| endings.rule != self.rule);
        self.table.age();
        self.analysis =
            Analysis { best: self.root.moves(self.rule).first().copied(), ..Analysis::default() };
    }

    pub fn forget(&mut self) {
        self.table.clear();
    }

    pub fn analysis(&self) -> Analysis {
        self.analysis
    }

    /// Whether searching deeper can tell nothing more.
    pub fn is_done(&self) -> bool {
        let Analysis { best, score, depth, .. } = self.analysis;
        let is_looked_up = depth > 0
            && self.endings.as_ref().is_some_and(|endings| endings.probe(&self.root).is_some());
        best.is_none() || is_looked_up || WIN - score.abs() < depth || depth >= DEEPEST as i32 - 20
    }

    /// Searches one ply deeper, unless `stop` says so when it is shown the count of nodes. After a
    /// stop, calling again goes on where it was: the table remembers what had been finished.
    pub fn deepen(&mut self, stop: &mut impl FnMut(u64) -> bool) {
        let root = Node { position: self.root, ply: 0, quiet: self.root_quiet };
        let depth = self.analysis.depth + 1;
        // A narrow window around the last score is quicker. It widens if the score falls outside.
        let mut guess = self.analysis.score;
        let mut window = if depth < 4 { 2 * WIN } else { FIRST_WINDOW };
        loop {
            let alpha = (guess - window).max(-WIN - 1);
            let beta = (guess + window).min(WIN + 1);
            let Ok(score) = self.search(root, depth, alpha, beta, stop) else { break };
            if (score - guess).abs() < window {
                self.analysis.score = score;
                self.analysis.depth = depth;
                break;
            }
            guess = score;
            window *= 2;
        }
        self.path.truncate(self.root_quiet);
        self.stack.clear();
    }

    /// The score of `node` for the side to move, by principal variation search.
    ///
    /// ```text
    /// a draw by the rules, a known ending, or a deep enough entry in the table: that is the score
    /// no depth left: play out the captures
    /// if a much shallower search is far above beta, trust it (ProbCut)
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
        if ply > 0
            && let Some(score) = self.known_score(node)
        {
            return Ok(score);
        }
        if depth <= 0 || ply >= DEEPEST {
            return self.quiescence(node, depth, alpha, beta, stop);
        }
        self.count_node(stop)?;
        let is_narrow = beta - alpha == 1;
        let entry = self.table.get(&position, ply);
        if is_narrow
            && let Some(entry) = entry
            && let Some(score) = entry.decides(depth, alpha, beta)
        {
            return Ok(score);
        }
        if is_narrow && depth >= 3 && beta.abs() < CERTAIN {
            let raised = beta + 12 + 3 * depth;
            let score = self.search(node, depth * 2 / 5, raised - 1, raised, stop)?;
            if score >= raised {
                return Ok(if score < CERTAIN { score - (raised - beta) } else { score });
            }
        }

        let first = self.stack.len();
        let count = self.push_moves(&position, entry.map(|entry| entry.best));
        // A side with no move has lost.
        let mut best = ply as i32 - WIN;
        let mut best_index = entry.map_or(u8::MAX, |entry| entry.best);
        let mut bound = Bound::Upper;
        self.path.push(position);
        for tried in 0..count {
            let RankedMove { index, mv, .. } = self.take_best(first + tried);
            let child = node.after(mv);
            let is_forced = count == 1 && ply > 0;
            let depth = if is_forced { depth } else { depth - 1 };
            let is_late = tried > usize::from(!is_narrow);
            let reduction = if is_late && depth >= 2 && !mv.is_capture() {
                1 + i32::from(tried >= 4 && depth >= 5)
            } else {
                0
            };
            // Up to three searches, each dearer than the last, while the move may beat alpha:
            // at reduced depth, at full depth with a null window, and with the whole window.
            let mut score = alpha + 1;
            if reduction > 0 {
                score = -self.search(child, depth - reduction, -alpha - 1, -alpha, stop)?;
            }
            if score > alpha && tried > 0 && !is_narrow {
                score = -self.search(child, depth, -alpha - 1, -alpha, stop)?;
            }
            if score > alpha && (tried == 0 || is_narrow || score < beta) {
                score = -self.search(child, depth, -beta, -alpha, stop)?;
            }
            best = best.max(score);
            if score > alpha {
                alpha = score;
                best_index = index;
                bound = Bound::Exact;
                if ply == 0 {
                    self.analysis.best = Some(mv);
                }
            }
            if score >= beta {
                bound = Bound::Lower;
                self.update_history(&position, first, tried, depth + 1);
                break;
            }
        }
        self.path.pop();
        self.stack.truncate(first);
        self.table.put(&position, ply, Entry { score: best, depth, bound, best: best_index });
        Ok(best)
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
        let can_capture = position.jumpers() != 0;
        if !can_capture && position.is_blocked() {
            return Ok(node.ply as i32 - WIN);
        }
        let is_threatened = depth == 0 && !can_capture && position.passed().jumpers() != 0;
        let must_move = is_threatened || (can_capture && self.rule == Captures::Forced);
        let mut best = if must_move { -WIN } else { self.estimate(&position) };
        if best >= beta || !(can_capture || is_threatened) {
            return Ok(best);
        }
        let first = self.stack.len();
        for tried in 0..self.push_moves(&position, None) {
            let mv = self.take_best(first + tried).mv;
            if mv.is_capture() || is_threatened {
                alpha = alpha.max(best);
                let child = node.after(mv);
                let rival_score = match self.probe_endings(child) {
                    Some(score) => score,
                    None => self.quiescence(child, -1, -beta, -alpha, stop)?,
                };
                best = best.max(-rival_score);
            }
            if best >= beta {
                break;
            }
        }
        self.stack.truncate(first);
        Ok(best)
    }

    /// The score of a position that needs no search: a draw by the rules, or a known ending.
    /// One repetition counts as a draw: if repeating was best once, it will be best again.
    fn known_score(&self, node: Node) -> Option<i32> {
        if node.quiet >= QUIET_PLIES && node.position.count_moves() > 0 {
            return Some(0);
        }
        if let Some(score) = self.probe_endings(node) {
            return Some(score);
        }
        let is_repeated = node.quiet >= 4
            && self.path.iter().rev().take(node.quiet).any(|seen| *seen == node.position);
        is_repeated.then_some(0)
    }

    fn probe_endings(&self, node: Node) -> Option<i32> {
        Some(match self.endings.as_ref()?.probe(&node.position)? {
            Ending::Win(plies) => WIN - node.ply as i32 - i32::from(plies),
            Ending::Loss(plies) => node.ply as i32 + i32::from(plies) - WIN,
            Ending::Draw => 0,
        })
    }

    fn estimate(&mut self, position: &Position) -> i32 {
        let error = if self.blur == 0 {
            0
        } else {
            (position.key(self.salt) >> 33) as i32 % (2 * self.blur + 1) - self.blur
        };
        (self.evaluator.judge(position) + error).clamp(1 - CERTAIN, CERTAIN - 1)
    }

    fn count_node(&mut self, stop: &mut impl FnMut(u64) -> bool) -> Result<(), Stopped> {
        self.analysis.nodes += 1;
        if self.analysis.nodes.is_multiple_of(CHECK_EVERY) && stop(self.analysis.nodes) {
            Err(Stopped)
        } else {
            Ok(())
        }
    }

    /// Stacks the moves of `position`, and gives their number. The table's best move ranks first,
    /// then captures by size, then plain moves by their history.
    fn push_moves(&mut self, position: &Position, table_best: Option<u8>) -> usize {
        let first = self.stack.len();
        position.each_move(self.rule, |mv| {
            let index = (self.stack.len() - first) as u8;
            let rank = if Some(index) == table_best {
                i32::MAX
            } else if mv.is_capture() {
                2 * MOST_HISTORY * mv.captured.count_ones() as i32
            } else {
                self.history[history_index(position, mv)]
            };
            self.stack.push(RankedMove { rank, index, mv });
        });
        self.stack.len() - first
    }

    /// Brings the best of the moves from `next` on to `next`. Most nodes need only one or two.
    fn take_best(&mut self, next: usize) -> RankedMove {
        let best = (next..self.stack.len()).max_by_key(|&at| self.stack[at].rank).unwrap_or(next);
        self.stack.swap(next, best);
        self.stack[next]
    }

    /// Raises the move that refuted a position, and lowers those that were tried before it.
    fn update_history(&mut self, position: &Position, first: usize, winner: usize, depth: i32) {
        let size = (16 * depth * depth).min(MOST_HISTORY / 4);
        for (tried, &RankedMove { mv, .. }) in self.stack[first..=first + winner].iter().enumerate()
        {
            if mv.is_capture() {
                continue;
            }
            let change = if tried == winner { size } else { -size };
            let history = &mut self.history[history_index(position, mv)];
            // The decay keeps every value within `MOST_HISTORY`.
            let decay = *history * size / MOST_HISTORY;
            *history += change - decay;
        }
    }
}

fn history_index(position: &Position, mv: Move) -> usize {
    (position.turn as usize * 64 + usize::from(mv.from().0)) * 64 + usize::from(mv.to().0)
}
