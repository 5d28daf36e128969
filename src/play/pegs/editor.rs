//! A board that the player is drawing, and whether it can be solved.

use super::solver_runner::{AdviceReason, SolverRunner};
use crate::games::pegs::{Cell, Drawing, DrawingError, Goal, Square};
use crate::helpers::history::History;
use crate::platform::Waker;

/// The grid's side, unless a board from a file needs more.
const SIDE: u8 = 9;

pub enum Edit {
    /// No hole, a peg, an empty hole, and round again.
    Cycle(Square),
    Clear,
    /// Undoes or redoes up to this step.
    GoTo(usize),
    /// The board from a file.
    Replace(Drawing),
}

pub struct Editor {
    pub history: History<Drawing>,
    /// Why the last edit changed nothing.
    pub refusal: Option<DrawingError>,
    pub solver: SolverRunner,
}

impl Editor {
    pub(super) fn new(wake: &Waker, drawing: &Drawing) -> Self {
        let history = History::new(drawing.centred(SIDE));
        Self { history, refusal: None, solver: SolverRunner::new(wake.clone()) }
    }

    pub fn drawing(&self) -> &Drawing {
        self.history.current()
    }

    pub fn side(&self) -> u8 {
        let extents = self.history.past().iter().map(Drawing::extent);
        extents.map(|extent| extent.row.max(extent.column)).fold(SIDE, u8::max)
    }

    pub(super) fn edit(&mut self, edit: Edit) {
        self.refusal = None;
        match edit {
            Edit::Cycle(square) => {
                let mut drawing = self.drawing().clone();
                let next = match drawing.get(square) {
                    None => Some(Cell::Peg),
                    Some(Cell::Peg) => Some(Cell::Empty),
                    Some(Cell::Empty) => None,
                };
                match drawing.set(square, next) {
                    Ok(()) => self.history.push(drawing),
                    Err(refusal) => self.refusal = Some(refusal),
                }
            }
            Edit::Clear => self.history.push(Drawing::default()),
            Edit::GoTo(step) => self.history.go_to(step),
            Edit::Replace(drawing) => self.history.push(drawing.centred(SIDE)),
        }
        self.solver.position_changed(None);
    }

    /// Has the drawing judged, unless that is done or under way.
    pub(super) fn keep_watch(&mut self) {
        if self.solver.reason.is_none()
            && let Ok(game) = self.drawing().game()
        {
            self.solver.be_thorough();
            self.solver.ask(&game, Goal::OnePeg, AdviceReason::CheckStart);
        }
    }
}
