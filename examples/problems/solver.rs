//! Tells whether a position is a sound problem, and plays its solution.

use anyhow::{Context, Result};
use arcade::games::checkers::engine::{
    Engine, Goal, Judgement, Knowledge, Line, Network, Problem, Task, Value,
};
use arcade::games::checkers::{Captures, Game, Position, Rules};

/// The solution scores at least this much, and the next best move at most that.
pub const WINNING: i32 = 120;
const NOT_WINNING: i32 = 20;
const NODES_TO_LOOK: u64 = 6_000;
const NODES_TO_SOLVE: u64 = 20_000;
const NODES_TO_CONFIRM: u64 = 700_000;
const LONGEST_SOLUTION: usize = 21;

pub struct Solver {
    engine: Engine,
    knowledge: Knowledge,
}

impl Solver {
    pub fn new(rules: Rules, knowledge: Knowledge) -> Self {
        Self { engine: Engine::new(&Network::learned(rules), 18), knowledge }
    }

    pub fn lines(&mut self, game: &Game, lines: usize, nodes: u64) -> Vec<Line> {
        self.engine
            .begin(game, Task { knowledge: self.knowledge.clone(), lines, ..Task::default() });
        while self.engine.analysis().nodes < nodes && !self.engine.is_done() {
            self.engine.deepen(&mut |_| false);
        }
        self.engine.lines()
    }

    /// The best line, if it alone wins.
    fn only_win(&mut self, game: &Game, nodes: u64) -> Option<Line> {
        let [best, second] = self.lines(game, 2, nodes).try_into().ok()?;
        let is_only_win = match (best.value, second.value) {
            (Some(best), Some(second)) => best == Value::Win && second != Value::Win,
            _ => best.score >= WINNING && second.score <= NOT_WINNING,
        };
        is_only_win.then_some(best)
    }

    pub fn looks_like_problem(&mut self, position: Position) -> bool {
        let game = Game::new(position, Captures::Forced);
        let turn = position.turn();
        let moves = game.moves();
        position.count(turn) <= position.count(turn.other())
            && moves.len() >= 3
            && !moves[0].is_capture()
            && self.lines(&game, 1, NODES_TO_LOOK / 8)[0].score >= WINNING
            && self.only_win(&game, NODES_TO_LOOK).is_some()
    }

    pub fn is_confirmed(&mut self, solution: &Game) -> bool {
        let mut game = solution.clone();
        game.go_to(0);
        let best = self.only_win(&game, NODES_TO_CONFIRM);
        best.is_some_and(|best| best.moves.first().copied() == solution.line().next())
    }

    /// The best play until the trainer would call it solved, and how many choices the solver has
    /// made that were no captures.
    pub fn solution(&mut self, start: Position) -> Result<Option<(Game, usize)>> {
        let problem = Problem { start, solver: start.turn(), goal: Goal::Win };
        let mut game = Game::new(start, Captures::Forced);
        let mut choices = 0;
        while game.ply() < LONGEST_SOLUTION && game.outcome().is_none() {
            let best = self.lines(&game, 1, NODES_TO_SOLVE).pop().context("no line")?;
            choices += usize::from(!best.moves[0].is_capture());
            game.play(best.moves[0])?;
            if let Some(outcome) = game.outcome() {
                let is_won = problem.judge_ending(outcome) == Judgement::Solved;
                return Ok(is_won.then_some((game, choices)));
            }
            let reply = self.lines(&game, 1, NODES_TO_SOLVE).pop().context("no line")?;
            match problem.judge(&game, &best, &reply) {
                Judgement::Solved => return Ok(Some((game, choices))),
                Judgement::Sound => game.play(reply.moves[0])?,
                _ => break,
            }
        }
        Ok(None)
    }
}
