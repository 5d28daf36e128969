//! The sets of problems, and which of them are solved.

use std::cell::OnceCell;
use std::collections::HashSet;

use super::ProblemMode;
use crate::games::checkers::engine::{Grade, MISTAKE_TAG, Problem};
use crate::games::checkers::problem::{ENGLISH, INTERNATIONAL, RUSSIAN};
use crate::games::checkers::rating::Rating;
use crate::games::checkers::{
    Captures, GameTree, Mistake, Position, PositionKey, ProblemProgress, ProblemSet, Recall, Rules,
};
use crate::language::tr;
use crate::play::Effect;
use crate::play::checkers::{Board, Common, CurrentGame, Library, Mode};

/// The next problem is rated this much under the solver, who then solves about two of three.
const EASE: f32 = 120.0;

pub enum ProblemCommand {
    ChooseSet(ProblemSet),
    /// The problem with this index in the set.
    Choose(usize),
    TryAgain,
    ShowSolution,
    /// The next that has not been solved. In Arcade's own sets, the solver's rating picks it.
    Next,
}

pub struct ProblemSets {
    progress: ProblemProgress,
    solved: HashSet<PositionKey>,
    /// The problems whose answer the engine has shown since the window opened.
    given_away: HashSet<Position>,
    /// Those that have been on the board since then.
    seen: HashSet<Position>,
    /// Each is read when it is first looked at.
    built_in: [OnceCell<Library>; 3],
    mistakes: OnceCell<Library>,
}

impl ProblemSets {
    pub(in crate::play::checkers) fn new(progress: ProblemProgress) -> Self {
        Self {
            solved: progress.solved.iter().map(PositionKey::from).collect(),
            progress,
            given_away: HashSet::new(),
            seen: HashSet::new(),
            built_in: Default::default(),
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

    pub fn has_solved(&self, start: &Position) -> bool {
        self.solved.contains(&start.into())
    }

    pub fn rating(&self, rules: Rules) -> Rating {
        self.progress.rating(rules)
    }

    pub(in crate::play::checkers) fn recalls(&self) -> &[Recall] {
        &self.progress.recalls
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
    /// The chosen set; none while that is a file and none is open.
    pub fn problem_set(&self) -> Option<&Library> {
        let sets = &self.problems;
        let built_in = |index: usize, text: &str| {
            Some(sets.built_in[index].get_or_init(|| Library::of(text.into())))
        };
        match self.preferences.problem_set {
            ProblemSet::Arcade => built_in(0, ENGLISH),
            ProblemSet::International => built_in(1, INTERNATIONAL),
            ProblemSet::Russian => built_in(2, RUSSIAN),
            ProblemSet::File => self.collections.problems.as_ref(),
            ProblemSet::Mistakes => {
                Some(sets.mistakes.get_or_init(|| Library::of(sets.mistakes_as_pdn())))
            }
            ProblemSet::Collection => self.collections.open.as_ref(),
        }
    }

    /// The problem with this index in the chosen set, and its grade if it has a solution.
    pub fn problem_at(&self, index: usize) -> Option<(Problem, Option<Grade>)> {
        let entry = self.problem_set()?.game(index)?;
        let problem = Problem::of(&entry).ok()?;
        Some((problem, Grade::of(&problem, &entry.tree)))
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
            ProblemCommand::TryAgain | ProblemCommand::ShowSolution => self.preferences.problem,
            ProblemCommand::Next => self
                .fitting_problem()
                .unwrap_or_else(|| self.first_unsolved(self.preferences.problem + 1)),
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

        match Problem::of(&entry) {
            Ok(problem) => {
                self.problems.seen.insert(problem.start);
                Mode::Problem(ProblemMode::new(problem, entry.tree))
            }
            Err(reason) => Mode::NoProblem(Some(reason)),
        }
    }

    pub(in crate::play::checkers) fn change_progress(
        &mut self,
        change: impl Fn(&mut ProblemProgress) + Send + Sync + 'static,
    ) {
        change(&mut self.problems.progress);
        self.effects.push(Effect::save(change));
    }

    /// For a problem or a lesson, which is known by its first position.
    pub(in crate::play::checkers) fn note_solved(&mut self, start: Position) {
        self.problems.solved.insert(PositionKey::from(&start));
        self.change_progress(move |progress| progress.solve(start));
    }

    /// Of Arcade's own problems that have never been tried, the one that best suits the solver's
    /// rating. A file keeps its author's order.
    fn fitting_problem(&self) -> Option<usize> {
        let set = self.problem_set().filter(|_| self.preferences.problem_set.is_own())?;
        let aim = self.problems.rating(*set.rules().first()?).points - EASE;
        let tried: HashSet<Position> =
            self.problems.progress.attempts.iter().map(|it| it.position).collect();
        let gap = |index: usize| {
            let (problem, grade) = self.problem_at(index).filter(|_| !self.is_solved(index))?;
            let is_new =
                !tried.contains(&problem.start) && !self.problems.seen.contains(&problem.start);
            let gap = (f32::from(grade?.difficulty) - aim).abs() as u32;
            is_new.then_some((gap, index))
        };
        (0..set.count()).filter_map(gap).min().map(|(_, index)| index)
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
            let position = plies[ply - 1].position;
            let mistake = Mistake { position, played: plies[ply].mv?, title: game.tree().title() };
            // A FEN cannot say how often a Frisian king has moved.
            let can_be_stored = position == position.diagram();
            (can_be_stored && self.is_own_move(game, ply)).then_some(mistake)
        };
        let mistakes: Vec<Mistake> = review.mistakes().filter_map(mistake).collect();
        if mistakes.is_empty() {
            return;
        }
        let count = mistakes.len();
        self.news = Some(tr!("Your {n} mistake can be tried again, in the mode Problems."
            | "Your {n} mistakes can be tried again, in the mode Problems." % count));
        self.change_progress(move |progress| {
            for mistake in &mistakes {
                progress.add_mistake(mistake);
            }
        });
        self.problems.mistakes.take();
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
