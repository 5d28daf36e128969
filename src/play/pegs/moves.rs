//! Picks, jumps and steps on the board that is shown, and what a solved one counts for.

use super::{Effect, Ending, Event, ModeState, PegsPlay, Pick, Relay, sounds};
use crate::games::pegs::{Board, Content, Goal, Hole, Jump, NextPick, PegsMode, Puzzle, Solved};
use crate::helpers::Tab;
use crate::platform::Instant;

impl PegsPlay {
    pub(super) fn pick(&mut self, pick: Pick<Hole>, now: Instant) {
        let next_pick = self.game().next_pick();
        let hole = match (pick, next_pick) {
            (Pick::Place(hole), _) | (Pick::Cancel, NextPick::To(hole)) => hole,
            (Pick::Drop { from, to }, NextPick::To(chosen))
                if from == chosen && self.game().content(to) == Content::Empty =>
            {
                to
            }
            _ => return,
        };
        // A player who does not count on the peg staying picked picks it again.
        if self.carried.take() == Some(hole)
            && pick == Pick::Place(hole)
            && next_pick == NextPick::To(hole)
        {
            return;
        }
        let puzzle = &mut self.modes[self.mode.index()].puzzle;
        match puzzle.game.pick(hole, &mut Relay(&mut self.effects)) {
            Err(refusal) => self.refusal = Some(refusal),
            Ok(Some(jump)) => {
                // A jump from before the watched ones replaces them.
                puzzle.watched_from.take_if(|first| puzzle.game.step() <= *first + 1);
                self.position_changed(Some(jump), now);
                self.carry_on(jump.to);
            }
            Ok(None) => {
                self.effects.push(Effect::Sound(sounds::PICK));
                if next_pick == NextPick::Remove {
                    puzzle.was_helped = false;
                    puzzle.watched_from = None;
                    self.position_changed(None, now);
                }
            }
        }
    }

    /// Keeps a peg picked that can jump again.
    fn carry_on(&mut self, peg: Hole) {
        let game = &mut self.modes[self.mode.index()].puzzle.game;
        if game.jumps().any(|jump| jump.from == peg)
            && game.pick(peg, &mut Relay(&mut self.effects)).is_ok()
        {
            self.carried = Some(peg);
        }
    }

    /// The centre of the English board, if that is the one on show.
    pub fn english_centre(&self) -> Option<Hole> {
        let board = Board::named("english")?;
        board.hole(17).ok().filter(|_| self.mode == PegsMode::Board(board))
    }

    /// Takes the first peg off the full English board, if the player likes to begin so.
    pub(super) fn open_centre(&mut self, now: Instant) {
        if let Some(centre) =
            self.english_centre().filter(|_| self.empties_centre && self.game().step() == 0)
        {
            self.pick(Pick::Place(centre), now);
        }
    }

    pub(super) fn pick_finish(&mut self, pick: Pick<Hole>) {
        match pick {
            Pick::Place(hole) => self.set_goal(Goal::In(hole)),
            Pick::Cancel => self.is_choosing_finish = false,
            Pick::Drop { .. } => {}
        }
    }

    pub(super) fn set_goal(&mut self, goal: Goal) {
        let mut finish = None;
        if let Goal::In(hole) = goal {
            finish = Some(hole);
        } else {
            self.usual_goal = goal;
            self.save(move |saved| saved.goal = goal);
        }
        self.state_mut().puzzle.finish = finish;
        self.is_choosing_finish = false;
        self.solver.position_changed(None);
        self.save_game();
    }

    pub(super) fn go_to(&mut self, step: usize, now: Instant) {
        let game = &mut self.modes[self.mode.index()].puzzle.game;
        let is_redone_jump = step == game.step() + 1 && step > game.opening_step();
        let redone = game.line().nth(game.jumps_made()).filter(|_| is_redone_jump);
        game.go_to(step, &mut Relay(&mut self.effects));
        self.position_changed(redone, now);
    }

    /// Help is forgotten when a game is begun anew: at its removal or, where it has none, here.
    pub(super) fn restart(&mut self, now: Instant) {
        self.go_to(0, now);
        let puzzle = &mut self.state_mut().puzzle;
        if puzzle.game.opening_step() == 0 && puzzle.was_helped {
            puzzle.game.forget_undone();
            puzzle.was_helped = false;
            puzzle.watched_from = None;
            self.save_game();
        }
        self.open_centre(now);
    }

    pub(super) fn position_changed(&mut self, jump: Option<Jump>, now: Instant) {
        if let Some(jump) = jump {
            self.effects.push(Effect::Animate(Event::Jumped(jump)));
            self.effects.push(Effect::Sound(if self.ending() == Some(Ending::Won) {
                sounds::SOLVED
            } else if self.game().is_over() && !self.goal().is_met(self.game()) {
                sounds::STUCK
            } else {
                sounds::of_jump(self.game())
            }));
        }
        self.note_if_solved();
        self.last_change = Some(now);
        self.solver.position_changed(jump);
        self.save_game();
    }

    /// A day's board counts even with help. A random board counts once.
    fn count_if_solved(&mut self) {
        let index = self.mode.index();
        let was_watched = self.was_watched();
        let ModeState { puzzle, solved, .. } = &mut self.modes[index];
        if was_watched || !Goal::OnePeg.is_met(&puzzle.game) {
            return;
        }
        let moves = puzzle.game.moves_made() as u32;
        self.effects
            .extend(puzzle.day.map(|day| Effect::feat(day, Tab::Pegs, moves, puzzle.was_helped)));
        if let Some(grade) = puzzle.grade.take_if(|_| !puzzle.was_helped) {
            let count = move |solved: &mut Solved| {
                let count = solved.random.entry(grade).or_default();
                *count = count.saturating_add(1);
            };
            count(solved);
            self.save(move |saved| count(&mut saved.modes[index].solved));
        }
    }

    fn note_if_solved(&mut self) {
        self.count_if_solved();
        let Puzzle { game, problem, was_helped, .. } = &self.state().puzzle;
        if *was_helped || !Goal::OnePeg.is_met(game) {
            return;
        }
        let start = game.start().filter(|_| matches!(self.mode, PegsMode::Board(_)));
        let home = start.filter(|_| Goal::Home.is_met(game));
        let problem = problem.filter(|_| self.goal().is_met(game));
        let moves = game.moves_made();
        let note = move |solved: &mut Solved| {
            solved.anywhere.extend(start);
            solved.at_home.extend(home);
            if let Some(problem) = problem {
                let fewest = solved.problems.entry(problem.title.into()).or_insert(moves);
                *fewest = moves.min(*fewest);
            }
        };
        note(&mut self.state_mut().solved);
        let index = self.mode.index();
        self.save(move |saved| note(&mut saved.modes[index].solved));
    }
}
