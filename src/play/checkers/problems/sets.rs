//! The sets of problems, and which of them are solved.

use std::cell::OnceCell;
use std::collections::HashSet;

use super::ProblemMode;
use crate::games::checkers::engine::{MISTAKE_TAG, Problem};
use crate::games::checkers::{
    Captures, GameTree, Mistake, Position, PositionKey, ProblemProgress, ProblemSet,
};
use crate::helpers::text::counted;
use crate::play::Effect;
use crate::play::checkers::{Board, Common, CurrentGame, Library, Mode};

/// `examples/problems` finds them.
const BUILT_IN: &str = include_str!("../../../../resources/checkers-problems.pdn");

pub enum ProblemCommand {
    ChooseSet(ProblemSet),
    /// The problem with this index in the set.
    Choose(usize),
    TryAgain,
    /// The next that has not been solved.
    Next,
}

pub struct ProblemSets {
    progress: ProblemProgress,
    solved: HashSet<PositionKey>,
    /// The problems whose answer the engine has shown since the window opened.
    given_away: HashSet<Position>,
    /// Each is read when it is first looked at.
    built_in: OnceCell<Library>,
    mistakes: OnceCell<Library>,
}

impl ProblemSets {
    pub(in crate::play::checkers) fn new(progress: ProblemProgress) -> Self {
        Self {
            solved: progress.solved.iter().map(PositionKey::from).collect(),
            progress,
            given_away: HashSet::new(),
            built_in: OnceCell::new(),
            mistakes: OnceCell::new(),
        }
    }

    pub(super) fn give_away(&mut self, problem: &Problem) {
        self.given_away.insert(problem.start);
    }

    /// A solution that the engine has given away is not counted.
    pub fn is_given_away(&self, problem: &Problem) -> bool {
        self.given_away.contains(&problem.start)
    }

    pub fn mistake_count(&self) -> usize {
        self.progress.mistakes.len()
    }

    fn mistakes_as_pdn(&self) -> String {
        let problem = |mistake: &Mistake| {
            let mut tree = GameTree::new(mistake.position, Captures::Forced);
            tree.tags.edit("Event", &mistake.title);
            tree.tags.edit(MISTAKE_TAG, &mistake.played.to_string());
            tree.to_string()
        };
        self.progress.mistakes.iter().map(problem).collect()
    }
}

impl Common {
    /// The chosen set; none while that is the open collection and there is none.
    pub fn problem_set(&self) -> Option<&Library> {
        let sets = &self.problems;
        match self.preferences.problem_set {
            ProblemSet::Arcade => Some(sets.built_in.get_or_init(|| Library::of(BUILT_IN.into()))),
            ProblemSet::Mistakes => {
                Some(sets.mistakes.get_or_init(|| Library::of(sets.mistakes_as_pdn())))
            }
            ProblemSet::Collection => self.collections.open.as_ref(),
        }
    }

    pub fn is_solved(&self, index: usize) -> bool {
        let start = self.problem_set().and_then(|set| set.positions.start_of(index));
        start.is_some_and(|start| self.problems.solved.contains(&start))
    }

    /// The index of the problem that the player asks for.
    pub(in crate::play::checkers) fn problem_for(&mut self, command: ProblemCommand) -> usize {
        match command {
            ProblemCommand::ChooseSet(set) => {
                self.prefer(|preferences| preferences.problem_set = set);
                self.first_unsolved(0)
            }
            ProblemCommand::Choose(index) => index,
            ProblemCommand::TryAgain => self.preferences.problem,
            ProblemCommand::Next => self.first_unsolved(self.preferences.problem + 1),
        }
    }

    /// Chooses the problem with this index, or else the last, and gives the mode that shows it.
    pub(in crate::play::checkers) fn set_problem(&mut self, index: usize) -> Mode {
        let last = self.problem_set().and_then(|set| set.count().checked_sub(1));
        let index = index.min(last.unwrap_or(index));
        self.prefer(|preferences| preferences.problem = index);
        let Some(entry) = self.problem_set().and_then(|set| set.game(index)) else {
            return Mode::NoProblem(None);
        };
        let title = entry.tree.tags.get("Event").unwrap_or_default();
        match Problem::of(&entry) {
            Ok(problem) => Mode::Problem(ProblemMode::new(problem, title)),
            Err(reason) => Mode::NoProblem(Some(reason)),
        }
    }

    pub(super) fn count_solution(&mut self, problem: &Problem) {
        let start = problem.start;
        if !self.problems.is_given_away(problem) {
            self.problems.solved.insert(PositionKey::from(&start));
            self.effects
                .push(Effect::save(move |progress: &mut ProblemProgress| progress.solve(start)));
        }
    }

    /// From `index` on, and then from the beginning. If all are solved, it is the next in order.
    fn first_unsolved(&self, index: usize) -> usize {
        let count = self.problem_set().map_or(0, Library::count).max(1);
        let mut in_order = (index..index + count).map(|index| index % count);
        in_order.find(|&index| !self.is_solved(index)).unwrap_or(index % count)
    }

    /// Makes problems of the mistakes that a review has found in a person's own game.
    pub(in crate::play::checkers) fn collect_mistakes(&mut self, board: &Board) {
        let game = &board.game;
        let Some(review) =
            board.review.as_ref().filter(|_| game.line().captures() == Captures::Forced)
        else {
            return;
        };

        let plies = game.line().plies();
        let mistake = |ply: usize| {
            let position = plies[ply - 1].position.diagram();
            let mistake = Mistake { position, played: plies[ply].mv?, title: game.tree().title() };
            self.is_own_move(game, ply).then_some(mistake)
        };
        let mistakes: Vec<Mistake> = review.mistakes().filter_map(mistake).collect();
        if mistakes.is_empty() {
            return;
        }
        let count = counted(mistakes.len(), "mistake");
        self.news = Some(format!("Your {count} can be tried again, in the mode Problems."));
        let add = move |progress: &mut ProblemProgress| {
            for mistake in &mistakes {
                progress.add_mistake(mistake);
            }
        };
        add(&mut self.problems.progress);
        self.problems.mistakes.take();
        self.effects.push(Effect::save(add));
    }

    /// Whether the player chose the move that makes up `ply`. A game that was played here says who
    /// chose which moves. In any other, they are those under the player's name.
    fn is_own_move(&self, game: &CurrentGame, ply: usize) -> bool {
        let mover = game.line().plies()[ply - 1].position.turn();
        match game.first_ply_of_person(mover) {
            Some(first) if self.collections.own.has(game.tree()) => ply >= first,
            _ => self.people().next().is_some_and(|person| game.name(mover).parse() == Ok(person)),
        }
    }
}
