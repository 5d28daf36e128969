//! A problem to solve, and what can be said of a solver's move.

use super::pdn::{Fault, ParsedGame};
use super::reason::{Point, Variation};
use super::score::PROVEN;
use super::search::Line;
use super::tables::Value;
use super::{Captures, Colour, Game, GameTree, Move, Outcome, Position, pdn};
use crate::helpers::Day;

/// The tag of a problem that asks for a better move than this one.
pub const MISTAKE_TAG: &str = "Mistake";
/// Arcade's own, which `examples/problems` finds. They are in the order of their grades.
pub const ENGLISH: &str = include_str!("../../../resources/problems/english.pdn");
pub const INTERNATIONAL: &str = include_str!("../../../resources/problems/international.pdn");
pub const RUSSIAN: &str = include_str!("../../../resources/problems/russian.pdn");
/// The grade of each day's problem, from Monday on.
const DAILY_GRADES: [usize; 7] = [0, 0, 1, 1, 2, 3, 1];
/// A side that has gained a piece and scores this much has as good as won.
const CLEAR_LEAD: i32 = 100;
/// A move that scores this much less than the best is remarked on.
const NOTICEABLE: i32 = 30;
/// A draw that has been held for this many of the solver's moves counts as made.
const MOVES_TO_HOLD: usize = 15;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    Win,
    Draw,
    /// To find a better move than this, which was played in a game.
    Improve(Move),
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum NoProblem {
    Unreadable(Fault),
    NoGoal,
    UsualStart,
    NoMove,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Judgement {
    /// There is nothing to say against the move.
    Sound,
    /// The engine thinks this other move better, but has no proof.
    Doubtful(Move),
    /// It is the very mistake that was to be bettered.
    Repeated,
    /// It is proven that the move misses the goal.
    Wrong,
    /// It is proven to miss the goal, but the engine has no better move.
    OutOfReach,
    Solved,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Problem {
    pub start: Position,
    pub solver: Colour,
    pub goal: Goal,
}

/// How hard a problem is, and what it is about, by the solution that its file gives.
#[derive(Clone, Debug, PartialEq)]
pub struct Grade {
    /// From 1 to 4: how many of the solver's moves are no captures.
    pub stars: usize,
    /// On the scale of the solver's rating.
    pub difficulty: u16,
    pub theme: Theme,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Theme {
    Draw,
    /// A short line makes this point.
    Short(Point),
    LongWin,
}

impl Grade {
    /// None if the file gives no solution.
    pub fn of(problem: &Problem, tree: &GameTree) -> Option<Self> {
        let solution = tree.line(tree.main_line_end());
        let turns = solution.plies().iter().map(|ply| ply.position.turn);
        let choices = turns
            .zip(solution.line())
            .filter(|&(turn, mv)| turn == problem.solver && !mv.is_capture());
        let stars = choices.count().clamp(1, 4);
        // A fuller board hides the idea, and a quiet move is harder to see than an offer.
        let is_quiet = !solution.line().nth(1).is_some_and(Move::is_capture);
        let fullness = 200 * problem.start.piece_count() / problem.start.rules.army();
        let difficulty = 200 + 300 * stars as u16 + fullness as u16 + 120 * u16::from(is_quiet);
        let is_one_line = solution.plies().iter().skip(1).all(|ply| ply.mv.is_some());
        let proof = is_one_line
            .then(|| Variation::new(problem.start, solution.line()).proof(problem.solver, None));
        let theme = match (problem.goal, proof.flatten()) {
            (Goal::Draw, _) => Theme::Draw,
            (_, Some(proof)) => Theme::Short(proof.point),
            (_, None) => Theme::LongWin,
        };
        (solution.ply() > 0).then_some(Self { stars, difficulty, theme })
    }
}

impl Line {
    /// Its result for the side that begins it, if that is proven.
    pub fn proven(&self) -> Option<Value> {
        match self.score {
            PROVEN.. => Some(Value::Win),
            score if score <= -PROVEN => Some(Value::Loss),
            _ => self.value,
        }
    }
}

impl Problem {
    /// The winner that the Result names is the solver. In a draw, the side to move is.
    pub(crate) fn of(ParsedGame { tree, fault, .. }: &ParsedGame) -> Result<Self, NoProblem> {
        if let Some(fault) = fault.as_ref().filter(|fault| fault.prevents_setup()) {
            return Err(NoProblem::Unreadable(fault.clone()));
        }
        let start = tree.start();
        let game = Game::new(start, Captures::Forced);
        let mistake = tree.tags.get(MISTAKE_TAG).and_then(|word| pdn::one_move(word, &game).ok());
        let (solver, goal) = match (mistake, tree.result_for(start.turn)) {
            (Some(mv), _) => (start.turn, Goal::Improve(mv)),
            _ if start.is_start() => return Err(NoProblem::UsualStart),
            _ if start.rival == 0 || game.moves().is_empty() => return Err(NoProblem::NoMove),
            (None, Some(Value::Win)) => (start.turn, Goal::Win),
            (None, Some(Value::Loss)) => (start.turn.other(), Goal::Win),
            (None, Some(Value::Draw)) => (start.turn, Goal::Draw),
            (None, None) => return Err(NoProblem::NoGoal),
        };
        Ok(Self { start, solver, goal })
    }

    /// A day's problem, and its solution. None of a grade comes twice before all have come.
    pub fn of_day(day: Day) -> Option<(Self, GameTree)> {
        let entries: Vec<ParsedGame> = pdn::games(ENGLISH).flatten().collect();
        let grade = DAILY_GRADES[day.weekday()];
        let fitting = entries
            .chunk_by(|a, b| a.tree.tags.get("Event") == b.tree.tags.get("Event"))
            .nth(grade)?;
        let of_grade = |days: &[usize]| days.iter().filter(|&&it| it == grade).count();
        let week = (day.number() as usize - day.weekday()) / 7;
        let turn = week * of_grade(&DAILY_GRADES) + of_grade(&DAILY_GRADES[..day.weekday()]);
        // A step that is a prime goes through them all, and out of their order.
        let entry = &fitting[turn * 37 % fitting.len()];
        Some((Self::of(entry).ok()?, entry.tree.clone()))
    }

    fn needed(&self) -> Value {
        if self.goal == Goal::Win { Value::Win } else { Value::Draw }
    }

    pub fn judge_ending(&self, outcome: Outcome) -> Judgement {
        let result = match outcome.winner() {
            Some(winner) if winner == self.solver => Value::Win,
            Some(_) => Value::Loss,
            None => Value::Draw,
        };
        if result >= self.needed() { Judgement::Solved } else { Judgement::Wrong }
    }

    /// Judges the last move of `game`, by the solver's `best` line before it and the defender's
    /// best `reply` to it.
    ///
    /// ```text
    /// proven to miss the goal: wrong, unless the engine has nothing better
    /// the very mistake that was to be bettered, or clearly worse than the best move: doubtful
    /// solved: a better move than the mistake; a gain that clearly wins;
    ///     a draw that has won its piece back, or has been held for long
    /// ```
    pub fn judge(&self, game: &Game, best: &Line, reply: &Line) -> Judgement {
        let played = game.last_move();
        let preferred = best.moves.first().copied().filter(|&mv| Some(mv) != played);
        // The move's result and its score, for the solver.
        let proven = reply.proven().map(Value::opposite);
        let score = -reply.score;
        let needed = match self.goal {
            Goal::Improve(_) => best.proven().unwrap_or(Value::Loss),
            Goal::Win | Goal::Draw => self.needed(),
        };
        let misses_goal = |result: Option<Value>| result.is_some_and(|result| result < needed);
        if misses_goal(proven) {
            let has_better = preferred.is_some() && !misses_goal(best.proven());
            return if has_better { Judgement::Wrong } else { Judgement::OutOfReach };
        }
        if played.is_some_and(|mv| self.goal == Goal::Improve(mv)) {
            return preferred.map_or(Judgement::Repeated, Judgement::Doubtful);
        }
        // A move that is proven to reach the goal is good, however it scores.
        let reaches_goal = proven.is_some() && (best.proven().is_some() || needed > Value::Loss);
        let is_clearly_worse = best.score.min(2 * CLEAR_LEAD) - score >= NOTICEABLE;
        match preferred {
            Some(preferred) if is_clearly_worse && !reaches_goal => Judgement::Doubtful(preferred),
            _ if self.is_solved(game, score, proven.is_some()) => Judgement::Solved,
            _ => Judgement::Sound,
        }
    }

    /// Whether the solver, whose last move was sound and scores so much, has done enough.
    fn is_solved(&self, game: &Game, score: i32, is_proven: bool) -> bool {
        let position = game.position();
        let lead = self.lead(position);
        let has_gained = !position.can_capture() && lead > self.lead(&self.start);
        match self.goal {
            Goal::Improve(_) => true,
            Goal::Win => has_gained && lead > 0 && score >= CLEAR_LEAD,
            Goal::Draw => {
                let is_safe = is_proven || score > -NOTICEABLE;
                let has_held_long = game.ply().div_ceil(2) >= MOVES_TO_HOLD;
                is_safe && ((has_gained && lead >= 0) || has_held_long)
            }
        }
    }

    /// How many pieces the solver is ahead.
    fn lead(&self, position: &Position) -> i32 {
        position.count(self.solver) as i32 - position.count(self.solver.other()) as i32
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::checkers::pdn::saved_game;
    use crate::games::checkers::tests::game;

    const SHOT: &str = "B:W21,23,28,29,30:B4,5,9,13,14";

    fn problem(fen: &str, result: &str) -> Result<Problem, NoProblem> {
        Problem::of(&saved_game(&format!("[FEN \"{fen}\"][Result \"{result}\"] *")).unwrap())
    }

    #[test]
    fn the_result_gives_the_goal_and_the_solver() {
        let task = |fen, result| {
            problem(fen, result).map(|problem| crate::language::Words::words(&problem))
        };
        assert_eq!(task("W:W30:B1", "0-1").unwrap(), "White to play and win");
        assert_eq!(task("W:W30:B1", "1-0").unwrap(), "White plays, Black wins");
        assert_eq!(task("B:W30:B1", "1/2-1/2").unwrap(), "Black to play and draw");
        assert_eq!(task("B:W30:B1", "*"), Err(NoProblem::NoGoal));
        assert_eq!(task("W::", "1-0"), Err(NoProblem::NoMove));
    }

    #[test]
    fn a_move_is_called_wrong_only_with_proof() {
        let shot = game(SHOT, "14-17").last_move().unwrap();
        let line = |score, value| Line { moves: vec![shot], score, value };
        let judge = |moves, best, reply| {
            problem(SHOT, "1-0").unwrap().judge(&game(SHOT, moves), &best, &reply)
        };
        let drawn = || line(0, Some(Value::Draw));
        assert_eq!(judge("4-8", line(150, None), line(0, None)), Judgement::Doubtful(shot));
        assert_eq!(judge("4-8", line(150, None), line(900, None)), Judgement::Doubtful(shot));
        assert_eq!(judge("4-8", line(150, None), drawn()), Judgement::Wrong);
        assert_eq!(judge("4-8", drawn(), drawn()), Judgement::OutOfReach);
        assert_eq!(judge("4-8", line(29_990, None), line(-15_000, None)), Judgement::Sound);
        assert_eq!(judge("14-17", line(150, None), line(-150, None)), Judgement::Sound);
        let gained = "14-17 21x14 9x18x27";
        assert_eq!(judge(gained, line(150, None), line(-150, None)), Judgement::Solved);
    }
}
