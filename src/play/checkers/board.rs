//! A game as it lies before the player: in play, in study, in a problem or in a room.

use super::{CurrentGame, Event, Picker, sounds};
use crate::games::checkers::GameTree;
use crate::games::checkers::engine::Review;
use crate::games::checkers::reason::Reason;
use crate::games::checkers::review::Remark;
use crate::games::checkers::{Game, Move, Square};
use crate::platform::Instant;
use crate::play::Effect;

/// How much of a hint is shown. Each time that the player asks, it is more.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum HintStep {
    Piece,
    Move,
    Reason,
}

pub struct Hint {
    pub mv: Move,
    /// None for a move that a lesson or a study gives.
    pub reason: Option<Reason>,
    pub step: HintStep,
}

impl Hint {
    pub(super) fn new(mv: Move, reason: Option<Reason>) -> Self {
        Self { mv, reason, step: HintStep::Piece }
    }

    pub fn next_step(&self) -> Option<HintStep> {
        match self.step {
            HintStep::Piece => Some(HintStep::Move),
            HintStep::Move if self.reason.is_some() => Some(HintStep::Reason),
            HintStep::Move | HintStep::Reason => None,
        }
    }
}

pub struct Board {
    pub game: CurrentGame,
    pub picker: Picker,
    pub hint: Option<Hint>,
    pub review: Option<Review>,
    /// The game before and after the last review wrote its notes into it.
    pub(super) around_review: Option<Box<[GameTree; 2]>>,
    /// The computer's move once it is found, and the earliest time to make it.
    pub(super) reply: Option<Move>,
    pub(super) reply_due: Option<Instant>,
}

impl Board {
    pub fn new(game: CurrentGame) -> Self {
        let picker = Picker::default();
        Self {
            game,
            picker,
            hint: None,
            review: None,
            around_review: None,
            reply: None,
            reply_due: None,
        }
    }

    /// The line that is followed, at the position on the board.
    pub fn line(&self) -> &Game {
        self.game.line()
    }

    pub fn has_moves(&self) -> bool {
        self.line().plies().len() > 1
    }

    /// The hint, the capture that is due in place of a refused move, or the move that the review
    /// prefers to the next one.
    pub fn suggestion(&self) -> Option<Move> {
        let hint = self.hint.as_ref().filter(|hint| hint.step >= HintStep::Move);
        hint.map(|hint| hint.mv)
            .or_else(|| self.picker.due_capture(self.line()))
            .or_else(|| self.remark_on_next_move().map(|remark| remark.better))
    }

    pub fn hinted_piece(&self) -> Option<Square> {
        self.hint.as_ref().map(|hint| hint.mv.from())
    }

    fn remark_on_next_move(&self) -> Option<&Remark> {
        let ply = self.line().ply();
        self.review.as_ref()?.remark_near(ply).filter(|remark| remark.ply > ply)
    }

    pub(super) fn time_of_reply(&self) -> Option<Instant> {
        self.reply.and(self.reply_due)
    }

    /// Moves about in the game, and tells whether another line is followed then. A review belongs
    /// to one line, and ends with it.
    pub(super) fn follow(&mut self, go: impl FnOnce(&mut CurrentGame)) -> bool {
        let line_end = self.game.saved().line_end;
        go(&mut self.game);
        let has_left_line = self.game.saved().line_end != line_end;
        if has_left_line {
            self.review = None;
        }
        has_left_line
    }

    /// Drops what belonged to the position that was on the board.
    pub(in crate::play) fn forget_position<C>(&mut self) -> Effect<C, Event> {
        self.picker.clear();
        self.hint = None;
        self.reply = None;
        Effect::Animate(Event::PositionChanged)
    }

    /// The player has seen the first `hops_shown` hops already, while making them.
    pub(in crate::play) fn show_last_move<C>(&self, hops_shown: usize) -> Vec<Effect<C, Event>> {
        let line = self.line();
        let Some(mv) = line.last_move() else { return Vec::new() };
        let before = line.plies()[line.ply() - 1].position;
        vec![
            Effect::Sound(sounds::of_move(line, mv)),
            Effect::Animate(Event::Moved { before, mv, hops_shown }),
        ]
    }
}
