//! The ways into problems and exercises.

use super::exercise::{Drill, Guess, MOST_DRILLED};
use super::{CheckersPlay, DrillSource, Mode, ProblemCommand, ProblemMode};
use crate::games::checkers::drill::Repertoire;
use crate::games::checkers::{Colour, GameTree, ModeChoice};
use crate::language::tr;
use crate::play::{Effect, Focus};
use crate::words::by_colour;

impl CheckersPlay {
    pub(super) fn choose_problem(&mut self, command: ProblemCommand) {
        match (command, &mut self.mode) {
            (ProblemCommand::ShowSolution, Mode::Problem(attempt)) => {
                attempt.show_solution(&mut self.common);
            }
            (ProblemCommand::TryAgain, Mode::Problem(attempt)) => attempt.restart(&mut self.common),
            (command, _) if self.common.preferences.mode == ModeChoice::Problems => {
                let index = self.common.problem_for(command);
                let mode = self.common.set_problem(index);
                self.show(mode);
            }
            _ => return,
        }
        self.common.effects.push(Effect::Focus(Focus::Canvas));
    }

    /// Shows `mode` until the player goes back.
    pub(super) fn digress(&mut self, mode: Mode) {
        self.pause_clock();
        let left =
            self.parked.take().unwrap_or_else(|| std::mem::replace(&mut self.mode, Mode::Lobby));
        self.show(mode);
        self.parked = Some(left);
        self.common.effects.push(Effect::Focus(Focus::Canvas));
    }

    pub(super) fn retry(&mut self, ply: usize) {
        if let Some(attempt) =
            self.board().and_then(|board| ProblemMode::of_mistake(&board.game, ply))
        {
            self.digress(Mode::Problem(attempt));
        }
    }

    pub(super) fn begin_guessing(&mut self, side: Colour) {
        if let Mode::Study(study) = &self.mode {
            self.digress(Mode::Exercise(Box::new(Guess::new(&study.board.game, side))));
        }
    }

    pub(super) fn begin_drill(&mut self, source: DrillSource, side: Colour) {
        let Mode::Study(study) = &self.mode else { return };
        let games: Vec<GameTree> = match source {
            DrillSource::Study => vec![study.board.game.tree().clone()],
            DrillSource::Collection => {
                self.common.collections.found_games().take(MOST_DRILLED).collect()
            }
        };
        match Drill::new(Repertoire::new(games, side), &self.common) {
            Some(drill) => self.digress(Mode::Exercise(Box::new(drill))),
            None => {
                let text = by_colour(
                    side,
                    tr!("Black never has a choice there. Add some moves first."),
                    tr!("White never has a choice there. Add some moves first."),
                );
                self.common.effects.push(Effect::report(tr!("There is nothing to drill"), text));
            }
        }
    }
}
