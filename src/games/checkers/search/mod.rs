//! Iterative deepening: the search of the root's moves, a ply deeper each time.
//!
//! It has aspiration windows, principal variation search, history ordering, reductions, ProbCut and
//! a search of captures. Threads search the same position and share a transposition table (Lazy SMP).

mod alpha_beta;
mod draw_rules;
mod ordering;
mod transposition;

use std::sync::Arc;

use ordering::{MoveKind, MoveOrder};
use transposition::TranspositionTable;

use super::evaluation::Evaluator;
use super::knowledge::Knowledge;
use super::level::Eyesight;
use super::moves::CompactMove;
use super::network::Network;
use super::score::{PROVEN, WIN};
use super::tables::Value;
use super::{Captures, Game, Move, Position};

/// No line is followed for more plies than this, but for captures.
const DEEPEST: usize = 100;
/// Half the width of the first aspiration window, in points.
const FIRST_WINDOW: i32 = 10;
/// The most plies that a line is shown with.
const LONGEST_LINE: usize = 12;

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

/// A move, and the play that is expected after it.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub moves: Vec<Move>,
    /// For the side that makes the first of them.
    pub score: i32,
    /// What the tables say of it, for that side.
    pub value: Option<Value>,
}

/// The search was told to stop.
struct Stopped;

#[derive(Clone, Copy)]
struct RootMove {
    mv: Move,
    score: i32,
    /// What the tables say of it.
    value: Option<Value>,
    /// The estimate to show in place of a win that a rule for draws may cut short.
    estimate: Option<i32>,
}

impl RootMove {
    fn shown_value(self) -> Option<Value> {
        self.value.filter(|_| self.estimate.is_none())
    }

    /// The tables have the last word on the result.
    fn shown_score(self) -> i32 {
        if let Some(estimate) = self.estimate {
            return if self.score.abs() < PROVEN { self.score } else { estimate };
        }
        match self.value {
            Some(Value::Draw) => 0,
            Some(Value::Win) => self.score.max(PROVEN),
            Some(Value::Loss) => self.score.min(-PROVEN),
            None => self.score,
        }
    }
}

/// Where a position stands in the search.
#[derive(Clone, Copy)]
struct Node {
    position: Position,
    ply: usize,
    /// Plies since the last capture or move of a man.
    quiet: usize,
    /// The kinds of the last move, and of the one before it.
    recent: [MoveKind; 2],
}

impl Node {
    fn root(position: Position, quiet: usize) -> Self {
        Self { position, ply: 0, quiet, recent: [MoveKind::default(); 2] }
    }

    #[inline(always)]
    fn after(self, mv: CompactMove) -> Self {
        Self {
            position: self.position.after(mv),
            ply: self.ply + 1,
            quiet: if self.position.is_progress(mv) { 0 } else { self.quiet + 1 },
            recent: [MoveKind::of(mv), self.recent[0]],
        }
    }
}

/// How one search is to be made.
#[derive(Clone)]
pub struct Task {
    pub knowledge: Knowledge,
    /// How many of the best moves get an exact score.
    pub lines: usize,
    pub eyesight: Eyesight,
    /// It decides which way each estimate is blurred.
    pub salt: u64,
}

impl Default for Task {
    fn default() -> Self {
        Self { knowledge: Knowledge::default(), lines: 1, eyesight: Eyesight::PERFECT, salt: 0 }
    }
}

pub struct Engine {
    task: Task,
    evaluator: Evaluator,
    transpositions: Arc<TranspositionTable>,
    order: MoveOrder,
    captures: Captures,
    /// So many plies with no capture and no man moved are a draw.
    quiet_plies: usize,
    /// The game since its last capture or move of a man, and then the line being searched.
    path: Vec<Position>,
    root: Node,
    /// The best first.
    root_moves: Vec<RootMove>,
    /// Whether the root is a known draw that is searched as if it were not.
    is_swindling: bool,
    depth: i32,
    /// How many lines are finished at the depth after that.
    lines_done: usize,
    nodes: u64,
}

impl Engine {
    /// The transposition table has two to the power of `table_bits` entries of eight bytes.
    pub fn new(network: &Network<i16>, table_bits: u32) -> Self {
        Self::from_parts(Evaluator::new(network), Arc::new(TranspositionTable::new(table_bits)))
    }

    /// An engine for another thread. The two help each other through their transposition table.
    pub fn helper(&self) -> Self {
        Self::from_parts(self.evaluator.clone(), self.transpositions.clone())
    }

    fn from_parts(evaluator: Evaluator, transpositions: Arc<TranspositionTable>) -> Self {
        Self {
            task: Task::default(),
            evaluator,
            transpositions,
            order: MoveOrder::new(),
            captures: Captures::Forced,
            quiet_plies: Position::START.rules.quiet_plies(),
            path: Vec::new(),
            root: Node::root(Position::START, 0),
            root_moves: Vec::new(),
            is_swindling: false,
            depth: 0,
            lines_done: 0,
            nodes: 0,
        }
    }

    /// Turns to the current position of `game`.
    ///
    /// ```text
    /// sort the moves by what the tables say of them: the search only orders those of one value
    /// in a known draw every good move would score 0, and one might give a piece away for nothing
    ///     so put the tables aside, and let the search choose the draw that is hardest to hold
    /// ```
    pub fn begin(&mut self, game: &Game, mut task: Task) {
        let position = *game.position();
        task.knowledge = task.knowledge.under(game.rules(), game.captures());
        let value = task.knowledge.value(&position);
        let root_move = |mv| {
            let after = value.and_then(|_| task.knowledge.value(&position.after(mv)));
            RootMove { mv, score: 0, value: after.map(Value::opposite), estimate: None }
        };
        self.root_moves = position.moves(game.captures()).into_iter().map(root_move).collect();
        self.heed_draw_rules(game, &task.knowledge);
        self.root_moves.sort_by_key(|root_move| std::cmp::Reverse(root_move.value));

        let is_swindling = value == Some(Value::Draw) && task.lines == 1;
        if is_swindling {
            task.knowledge = Knowledge::default();
        }
        // The search would trust scores that it stored under other terms.
        if (is_swindling, task.eyesight, game.captures())
            != (self.is_swindling, self.task.eyesight, self.captures)
        {
            self.transpositions.clear();
        }
        self.transpositions.age();
        self.is_swindling = is_swindling;
        self.task = task;
        self.captures = game.captures();
        self.quiet_plies = game.rules().quiet_plies();
        self.path = game.reversible_past().iter().map(|ply| ply.position).collect();
        self.root = Node::root(position, self.path.len() - 1);
        self.depth = 0;
        self.lines_done = 0;
        self.nodes = 0;
    }

    pub fn forget(&mut self) {
        self.transpositions.clear();
    }

    /// Takes up the search that `leader` has begun.
    pub fn join(&mut self, leader: &Self) {
        self.task = leader.task.clone();
        self.captures = leader.captures;
        self.quiet_plies = leader.quiet_plies;
        self.path.clone_from(&leader.path);
        self.root = leader.root;
        self.root_moves.clone_from(&leader.root_moves);
        self.depth = leader.depth;
        self.lines_done = 0;
        self.nodes = 0;
    }

    pub fn analysis(&self) -> Analysis {
        let best = self.root_moves.first();
        Analysis {
            best: best.map(|best| best.mv),
            score: best.map_or(-WIN, |best| best.shown_score()),
            depth: self.depth,
            nodes: self.nodes,
        }
    }

    /// The best lines, as many as the task asks for.
    pub fn lines(&self) -> Vec<Line> {
        let line = |root_move: &RootMove| Line {
            moves: self.expected_play(root_move.mv),
            score: root_move.shown_score(),
            value: root_move.shown_value(),
        };
        self.root_moves.iter().take(self.task.lines).map(line).collect()
    }

    fn expected_play(&self, first: Move) -> Vec<Move> {
        let mut line = vec![first];
        let mut position = self.root.position.after(first);
        while line.len() < LONGEST_LINE
            && let Some(mv) = self.expected_move(&position)
        {
            line.push(mv);
            position = position.after(mv);
        }
        line
    }

    fn expected_move(&self, position: &Position) -> Option<Move> {
        let moves = position.moves(self.captures);
        let knowledge = &self.task.knowledge;
        if moves.len() == 1 || knowledge.exact_score(position, 0).is_some() {
            return moves
                .into_iter()
                .min_by_key(|&mv| knowledge.exact_score(&position.after(mv), 0));
        }
        moves.get(usize::from(self.transpositions.get(position, 0)?.best)).copied()
    }

    /// Whether searching deeper can tell nothing more.
    pub fn is_done(&self) -> bool {
        let is_looked_up = self.task.knowledge.exact_score(&self.root.position, 0).is_some();
        let is_played_out = |root_move: &RootMove| WIN - root_move.score.abs() < self.depth;
        (is_looked_up && self.depth > 0)
            || self.root_moves.iter().take(self.task.lines).all(is_played_out)
            || self.depth >= DEEPEST as i32 - 20
    }

    /// Searches one ply deeper, unless `stop` says so when it is shown the count of nodes. After a
    /// stop, calling again goes on where it was: the table remembers what had been finished.
    pub fn deepen(&mut self, stop: &mut impl FnMut(u64) -> bool) {
        while self.lines_done < self.task.lines.min(self.root_moves.len()) {
            if self.search_next_line(stop).is_err() {
                self.path.truncate(self.root.quiet + 1);
                self.order.drop_from(0);
                return;
            }
            self.lines_done += 1;
        }
        let found = &mut self.root_moves[..self.lines_done];
        found.sort_by_key(|root_move| std::cmp::Reverse((root_move.value, root_move.score)));
        self.lines_done = 0;
        self.depth += 1;
    }

    /// A narrow window around the last score is quicker. It widens if the score falls outside.
    fn search_next_line(&mut self, stop: &mut impl FnMut(u64) -> bool) -> Result<(), Stopped> {
        let mut guess = self.root_moves[self.lines_done].score;
        let mut window = if self.depth < 3 { 2 * WIN } else { FIRST_WINDOW };
        loop {
            let alpha = (guess - window).max(-WIN - 1);
            let beta = (guess + window).min(WIN + 1);
            let score = self.search_root(alpha, beta, stop)?;
            if (score - guess).abs() < window {
                self.root_moves[self.lines_done].score = score;
                return Ok(());
            }
            guess = score;
            window *= 2;
        }
    }

    /// Brings the best of the moves that are in no finished line to the front of them.
    fn search_root(
        &mut self,
        mut alpha: i32,
        beta: i32,
        stop: &mut impl FnMut(u64) -> bool,
    ) -> Result<i32, Stopped> {
        let first = self.lines_done;
        let value = self.root_moves[first].value;
        let count = self.root_moves[first..].iter().take_while(|mv| mv.value == value).count();
        let mut best = -WIN;
        for tried in 0..count {
            let mv = self.root_moves[first + tried].mv.into();
            let reduction = alpha_beta::reduction(mv, tried, self.depth, false);
            let child = self.root.after(mv);
            let window = (alpha, beta);
            let score = self.search_move(child, self.depth, reduction, tried == 0, window, stop)?;
            best = best.max(score);
            if score > alpha {
                alpha = score;
                // Until its own score is known, a better move is worth what the last best was.
                self.root_moves[first + tried].score = self.root_moves[first].score;
                self.root_moves[first..=first + tried].rotate_right(1);
            }
            if score >= beta {
                break;
            }
        }
        Ok(best)
    }
}
