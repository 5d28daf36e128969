//! The model: all rules and state, and no user interface.

use std::sync::Arc;

use super::{Board, Hole, Jump, Pegs};
use crate::helpers::history::History;

/// What is in a hole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    /// Nothing.
    Empty,
    /// A peg.
    Peg,
    /// The peg that is about to jump.
    Chosen,
}

/// The whole contract between the model and a user interface. A view begins with a peg in every
/// hole, passes the player's picks to [`Game::pick`], and is told here what they changed.
pub trait View {
    /// `hole` now holds `content`. A jump empties two holes and fills one.
    fn hole_changed(&mut self, hole: Hole, content: Content);
}

/// A view for a game that nobody watches.
impl View for () {
    fn hole_changed(&mut self, _: Hole, _: Content) {}
}

/// What the next pick means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextPick {
    /// It removes a peg from the full board.
    Remove,
    /// It chooses the peg to jump.
    From,
    /// It is where this peg lands.
    To(Hole),
}

/// Why a pick changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The number, and how many holes the board has.
    NoSuchHole(u32, usize),
    /// A jump was asked for on the full board.
    Full,
    /// This hole has no peg to choose.
    NoPeg(Hole),
    /// These holes are not two apart in a line.
    OutOfReach(Hole, Hole),
    /// The hole between is empty.
    NothingToJump(Hole),
    /// The landing has a peg.
    Occupied(Hole),
    /// The game is over.
    Over,
}

/// The board after one step of a game.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Moment {
    pegs: Pegs,
    /// The jump that led here. The full board and the first removal have none.
    jump: Option<Jump>,
}

/// A game on one board, with undo and redo.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    board: Arc<Board>,
    /// Step 0 is the board as it was set up. If that is full, step 1 is the removal. Each later
    /// step is a jump.
    history: History<Moment>,
    next_pick: NextPick,
}

impl Game {
    /// A game with every hole full.
    pub fn new(board: &Board) -> Self {
        Self::set_up(Arc::new(board.clone()), board.full())
    }

    pub(super) fn set_up(board: Arc<Board>, pegs: Pegs) -> Self {
        let next_pick = if pegs == board.full() { NextPick::Remove } else { NextPick::From };
        Self { board, history: History::new(Moment { pegs, jump: None }), next_pick }
    }

    /// The state machine. Gives the jump, if this pick made one.
    ///
    /// ```text
    /// Remove   any peg          take it out      -> From
    /// From     a peg            choose it        -> To
    /// To       the same peg     let it go        -> From
    ///          another peg      choose that      -> To
    ///          a landing        jump             -> From
    /// ```
    ///
    /// # Errors
    /// Any other pick is refused, and changes nothing.
    pub fn pick(&mut self, hole: Hole, view: &mut impl View) -> Result<Option<Jump>, Refusal> {
        // The hole may belong to a larger board.
        self.board.hole(hole.number().into())?;
        if self.is_over() {
            return Err(Refusal::Over);
        }
        let before = self.contents();
        self.next_pick = match (self.next_pick, self.content(hole)) {
            (NextPick::Remove, _) => {
                self.history.push(Moment { pegs: self.pegs() ^ hole.bit(), jump: None });
                NextPick::From
            }
            (NextPick::From, Content::Empty) => return Err(Refusal::NoPeg(hole)),
            (NextPick::To(from), Content::Empty) => return self.jump(from, hole, view).map(Some),
            (_, Content::Chosen) => NextPick::From,
            (_, Content::Peg) => NextPick::To(hole),
        };
        self.notify_changes(&before, view);
        Ok(None)
    }

    /// Both picks of a jump at once.
    ///
    /// # Errors
    /// If it is not legal; then nothing changes.
    pub fn jump(&mut self, from: Hole, to: Hole, view: &mut impl View) -> Result<Jump, Refusal> {
        let jump = self.legal_jump(from, to)?;
        let before = self.contents();
        self.history.push(Moment { pegs: self.pegs() ^ jump.mask(), jump: Some(jump) });
        self.next_pick = NextPick::From;
        self.notify_changes(&before, view);
        Ok(jump)
    }

    fn legal_jump(&self, from: Hole, to: Hole) -> Result<Jump, Refusal> {
        if self.next_pick == NextPick::Remove {
            return Err(Refusal::Full);
        }
        if self.is_over() {
            return Err(Refusal::Over);
        }
        if self.content(from) == Content::Empty {
            return Err(Refusal::NoPeg(from));
        }
        let found = self.board.jumps.iter().find(|jump| jump.from == from && jump.to == to);
        let jump = *found.ok_or(Refusal::OutOfReach(from, to))?;
        if self.content(to) != Content::Empty {
            return Err(Refusal::Occupied(to));
        }
        if !jump.is_open(self.pegs()) {
            return Err(Refusal::NothingToJump(jump.over));
        }
        Ok(jump)
    }

    /// Undoes or redoes up to `step`. Going to step 0 restarts.
    pub fn go_to(&mut self, step: usize, view: &mut impl View) {
        let before = self.contents();
        self.history.go_to(step);
        self.next_pick =
            if self.step() < self.opening_step() { NextPick::Remove } else { NextPick::From };
        self.notify_changes(&before, view);
    }

    pub(crate) fn forget_undone(&mut self) {
        self.history.forget_undone();
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// What the next pick means.
    pub fn next_pick(&self) -> NextPick {
        self.next_pick
    }

    /// How many pegs have been taken off.
    pub fn step(&self) -> usize {
        self.history.cursor()
    }

    /// What is in `hole`.
    pub fn content(&self, hole: Hole) -> Content {
        if self.pegs() & hole.bit() == 0 {
            Content::Empty
        } else if self.next_pick == NextPick::To(hole) {
            Content::Chosen
        } else {
            Content::Peg
        }
    }

    /// The jumps that can be made.
    pub fn jumps(&self) -> impl Iterator<Item = Jump> {
        self.board.jumps.iter().copied().filter(|jump| jump.is_open(self.pegs()))
    }

    /// Whether no jump is left.
    pub fn is_over(&self) -> bool {
        self.next_pick != NextPick::Remove && self.jumps().next().is_none()
    }

    /// How many pegs are on the board.
    pub fn pegs_left(&self) -> usize {
        self.pegs().count_ones() as usize
    }

    /// For a game that is over. On a larger board, more pegs may be left for the same grade.
    pub(crate) fn grades_from_perfect(&self) -> usize {
        let pegs_per_grade = (self.first_pegs().count_ones() as usize / 15).max(1);
        (self.pegs_left() - 1).div_ceil(pegs_per_grade)
    }

    /// The hole that was emptied first, even if that has been undone.
    pub(crate) fn start(&self) -> Option<Hole> {
        self.board.holes_in(self.first_pegs() ^ self.opening()?).next()
    }

    /// The step from which jumps are made: 1 if a peg must be removed first, or else 0.
    pub(crate) fn opening_step(&self) -> usize {
        usize::from(self.first_pegs() == self.board.full())
    }

    /// The pegs before the first jump, even if the removal has been undone.
    pub(crate) fn opening(&self) -> Option<Pegs> {
        Some(self.history.all().get(self.opening_step())?.pegs)
    }

    /// The pegs as they were set up.
    pub(crate) fn first_pegs(&self) -> Pegs {
        self.history.all()[0].pegs
    }

    /// How many jumps have been made.
    pub(crate) fn jumps_made(&self) -> usize {
        self.step().saturating_sub(self.opening_step())
    }

    /// All jumps, including those that redo would bring back.
    pub(crate) fn line(&self) -> impl Iterator<Item = Jump> {
        self.history.all().iter().filter_map(|snapshot| snapshot.jump)
    }

    pub(crate) fn last_step(&self) -> usize {
        self.history.all().len() - 1
    }

    /// Tells a new view what is in every hole.
    pub(crate) fn introduce(&self, view: &mut impl View) {
        self.notify_changes(&vec![Content::Peg; self.board.holes().len()], view);
    }

    /// The pegs at each step so far.
    pub(super) fn past(&self) -> Vec<Pegs> {
        self.history.past().iter().map(|snapshot| snapshot.pegs).collect()
    }

    pub(super) fn pegs(&self) -> Pegs {
        self.history.current().pegs
    }

    fn contents(&self) -> Vec<Content> {
        self.board.holes().map(|hole| self.content(hole)).collect()
    }

    fn notify_changes(&self, before: &[Content], view: &mut impl View) {
        for hole in self.board.holes() {
            let content = self.content(hole);
            if content != before[hole.index()] {
                view.hole_changed(hole, content);
            }
        }
    }
}
