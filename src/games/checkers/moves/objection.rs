//! Which rule forbids a move that somebody has tried.

use super::{Captures, Move, general};
use crate::games::checkers::grid::Direction;
use crate::games::checkers::rules::{Criterion, MenCapture};
use crate::games::checkers::{Position, Square};

/// It shows as the rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Objection {
    MustCapture,
    Precedence(Criterion),
    MustGoOn,
    KingMustRest,
    ManGoesBack,
    ManCapturesBack,
    ManCapturesKing,
    ManGoesFar,
    KingGoesFar,
    NotDiagonal,
    Occupied,
    InTheWay,
}

impl Objection {
    /// Whether a capture is due in place of the move.
    pub fn demands_capture(self) -> bool {
        matches!(self, Self::MustCapture | Self::Precedence(_) | Self::MustGoOn)
    }
}

impl Position {
    /// What keeps the piece on `from` from every move, unless that is only a lack of room.
    pub fn objection_to_piece(&self, captures: Captures, from: Square) -> Option<Objection> {
        let moves = self.moves(captures);
        if self.own & from.bit() == 0 || moves.iter().any(|mv| mv.from() == from) {
            return None;
        }
        let is_forced = captures == Captures::Forced && self.can_capture();
        let rests = self.resting_king() == from.bit();
        self.objection_to_capture(from, |_| true)
            .or(is_forced.then_some(Objection::MustCapture))
            .or(rests.then_some(Objection::KingMustRest))
    }

    /// Why the piece on `from` cannot end its move on `to`. Nothing if it can, or is not the mover's.
    ///
    /// ```text
    /// one of its captures lands there: that is not due, or does not end there
    /// it would jump one rival piece: not in that way
    /// a capture is forced
    /// it cannot step like that
    /// ```
    pub fn objection(&self, captures: Captures, from: Square, to: Square) -> Option<Objection> {
        let is_legal = self.moves(captures).iter().any(|mv| (mv.from(), mv.to()) == (from, to));
        if self.own & from.bit() == 0 || is_legal {
            return None;
        }
        let lands_there = |capture: &Move| capture.route().skip(1).any(|square| square == to);
        let is_forced = captures == Captures::Forced && self.can_capture();
        self.objection_to_capture(from, lands_there)
            .or_else(|| self.objection_to_jump(from, to))
            .or(is_forced.then_some(Objection::MustCapture))
            .or_else(|| Some(self.objection_to_step(from, to)))
    }

    /// What is wrong with the best of the piece's captures that `is_meant`, if it has any.
    fn objection_to_capture(
        &self,
        from: Square,
        is_meant: impl Fn(&Move) -> bool,
    ) -> Option<Objection> {
        let mut best: Option<Move> = None;
        general::each_capture(self, from.bit(), &mut |capture| {
            let is_better = |best: Move| {
                self.compare_captures(capture, &best).is_some_and(|(_, order)| order.is_gt())
            };
            if is_meant(capture) && best.is_none_or(is_better) {
                best = Some(*capture);
            }
        });
        let due = *self.moves(Captures::Forced).first()?;
        Some(match self.compare_captures(&best?, &due) {
            Some((criterion, _)) => Objection::Precedence(criterion),
            None => Objection::MustGoOn,
        })
    }

    /// If one rival piece lies between the two squares, and nothing else: why it cannot be jumped.
    fn objection_to_jump(&self, from: Square, to: Square) -> Option<Objection> {
        let book = self.rules.book();
        let (direction, between) = book.grid.line(from.cell, to.cell)?;
        let victim = between & !self.empty();
        let is_jump = victim.count_ones() == 1 && victim & self.rival != 0;
        if !is_jump || to.bit() & self.empty() == 0 {
            return None;
        }
        let is_king = self.kings & from.bit() != 0;
        let spares_kings = book.men_capture == MenCapture::ForwardAndOnlyMen;
        Some(if !book.capture_directions().contains(&direction) {
            Objection::NotDiagonal
        } else if is_king {
            if book.kings_fly { Objection::MustGoOn } else { Objection::KingGoesFar }
        } else if !book.lets_man_capture(self.turn, direction) {
            Objection::ManCapturesBack
        } else if spares_kings && victim & self.kings != 0 {
            Objection::ManCapturesKing
        } else {
            Objection::ManGoesFar
        })
    }

    fn objection_to_step(&self, from: Square, to: Square) -> Objection {
        let line = self.grid().line(from.cell, to.cell);
        let is_king = self.kings & from.bit() != 0;
        match line.filter(|(direction, _)| direction.is_diagonal()) {
            _ if to.bit() & self.empty() == 0 => Objection::Occupied,
            None => Objection::NotDiagonal,
            Some((_, between)) if between & !self.empty() != 0 => Objection::InTheWay,
            Some(_) if self.resting_king() == from.bit() => Objection::KingMustRest,
            Some(_) if is_king => Objection::KingGoesFar,
            Some((direction, _)) if Direction::forward(self.turn).contains(&direction) => {
                Objection::ManGoesFar
            }
            Some(_) => Objection::ManGoesBack,
        }
    }
}
