//! What every mode with a board does alike: moves, steps, hints and reviews.

use std::time::Duration;

use super::common::Slot;
use super::engine::{EngineEvent, Report};
use super::{Board, BoardCommand, Common, Event, Hint, Purpose};
use crate::games::checkers::engine::Review;
use crate::games::checkers::reason::Reason;
use crate::games::checkers::{Move, pdn};
use crate::language::{in_english, tr};
use crate::play::Effect;
use crate::play::checkers::CurrentGame;
use crate::words;

/// How long the board takes to show one hop of a move.
pub const HOP_TIME: Duration = Duration::from_millis(200);
/// The computer waits this long after a move has been shown, so that its own is seen apart.
const PAUSE: Duration = Duration::from_millis(350);

/// What is particular to one mode's use of its board.
pub trait BoardMode {
    fn board(&self) -> &Board;

    fn board_mut(&mut self) -> &mut Board;

    /// None if the board is not saved.
    fn slot(&self) -> Option<Slot>;

    /// Whether a person may move, when it is a person's turn.
    fn takes_moves(&self) -> bool {
        true
    }

    /// Whether the player may go back and forth.
    fn can_step(&self) -> bool {
        true
    }

    fn gives_hints(&self) -> bool {
        self.can_step()
    }

    /// The move for a hint, where that needs no engine.
    fn known_move(&self) -> Option<Move> {
        None
    }

    fn can_review(&self) -> bool;

    /// Is shown the move that a person wants to make, and tells whether it is to be made.
    fn accepts(&mut self, _: Move, _: &mut Common) -> bool {
        true
    }

    /// Follows what has been done to the board, before that is saved.
    fn notice(&mut self, change: BoardChange, common: &mut Common);

    /// Gives the engine, which has nothing else to do, this mode's next search.
    fn start_search(&mut self, common: &mut Common, is_covered: bool);

    /// Takes what such a search has found.
    fn take_report(&mut self, _: Purpose, _: Report, _: &mut Common) {}
}

#[derive(Clone, Copy, PartialEq)]
pub enum BoardChange {
    /// A move has just been made.
    Moved,
    /// The player has gone back or forth.
    Stepped,
    HintShown,
    /// The position may be another now, for any reason.
    Position,
}

impl dyn BoardMode {
    pub fn can_move(&self) -> bool {
        let game = &self.board().game;
        self.takes_moves() && game.is_persons_turn() && game.line().outcome().is_none()
    }

    pub fn can_hint(&self) -> bool {
        let has_more = self.board().hint.as_ref().is_none_or(|hint| hint.next_step().is_some());
        self.gives_hints() && self.can_move() && has_more
    }

    pub(super) fn handle_board(&mut self, command: BoardCommand, common: &mut Common) {
        let can_move = self.can_move();
        let board = self.board_mut();
        let ply = board.line().ply();
        match command {
            BoardCommand::Pick(_) if !can_move => {}
            BoardCommand::Pick(pick) => {
                if let Some((mv, hops_shown)) = board.picker.take(board.game.line(), pick) {
                    self.offer_move(mv, hops_shown, common);
                }
            }
            BoardCommand::Type(_) if !can_move => {
                common.news = Some(tr!("No move can be made now.").into())
            }
            BoardCommand::Type(text) => self.type_moves(&text, common),
            BoardCommand::GoTo(ply) => self.go_to(ply, common),
            BoardCommand::Undo => self.go_to_persons_turn(ply.saturating_sub(1), common),
            BoardCommand::Redo => self.go_to_persons_turn(ply + 1, common),
            BoardCommand::MainLine => {
                board.follow(CurrentGame::return_to_main_line);
                self.board_changed(common);
            }
            BoardCommand::Hint => self.ask_for_hint(common),
            BoardCommand::ToggleReview => self.toggle_review(common),
            BoardCommand::ReviewDeeper => {
                board.review = board.review.as_ref().map(Review::deeper);
                common.engine.stop();
            }
        }
    }

    /// Follows every change to the game on the board.
    pub(super) fn board_changed(&mut self, common: &mut Common) {
        self.forget_position(common);
        if let Some(slot) = self.slot() {
            common.save(slot, Some(&self.board().game));
        }
    }

    /// Follows a change to the game's moves, notes or result, which My games may have to get too.
    pub(super) fn tree_changed(&mut self, common: &mut Common) {
        if let Some(slot) = self.slot() {
            common.keep_if_own(slot, &mut self.board_mut().game);
        }
        self.board_changed(common);
    }

    /// Drops what was found out about the position that was on the board.
    pub(super) fn forget_position(&mut self, common: &mut Common) {
        let board = self.board_mut();
        if board.review.is_none() || !matches!(common.engine.purpose(), Some(Purpose::Review(_))) {
            common.engine.stop();
        }
        common.effects.push(board.forget_position());
        common.news = None;
        board.reply_due = Some(common.now + PAUSE);
        self.notice(BoardChange::Position, common);
    }

    /// The moves before a mistyped one are made, and the rest goes back to the player.
    fn type_moves(&mut self, text: &str, common: &mut Common) {
        let game = &self.board().game;
        let mut typed = game.line().clone();
        let first = typed.ply();
        let first_ply = game.tree().first_ply();
        let mistake = pdn::push_moves(text, &mut typed).err();
        if typed.ply() > first + 1 && game.saved().computers != [None; 2] {
            return common.effects.extend(mistyped(tr!("Type one move at a time").into(), text));
        }
        for mv in typed.line().take(typed.ply()).skip(first) {
            if !self.offer_move(mv, 0, common) {
                return;
            }
        }
        if let Some((fault, rest)) = mistake {
            self.board_mut().picker.note_fault(&fault);
            let place = words::place_of_ply(typed.rules(), first_ply + typed.ply());
            let kept = if typed.ply() > first {
                format!(".\n\n{}", tr!("The moves before it have been made"))
            } else {
                String::new()
            };
            common.effects.extend(mistyped(format!("{place}: {fault}{kept}"), rest));
        }
    }

    /// Makes a person's move, if the mode will have it. Tells whether it was made.
    pub(super) fn offer_move(&mut self, mv: Move, hops_shown: usize, common: &mut Common) -> bool {
        self.board_mut().picker.clear();
        self.can_move() && self.accepts(mv, common) && self.make_move(mv, hops_shown, common)
    }

    /// Tells whether the game had room for it.
    pub(super) fn make_move(&mut self, mv: Move, hops_shown: usize, common: &mut Common) -> bool {
        let mut result = Ok(());
        let is_new = self.board_mut().follow(|game| result = game.play(mv));
        if let Err(excess) = result {
            common.effects.push(Effect::refusal(tr!("That move cannot be added"), excess));
            self.handle_board(BoardCommand::MainLine, common);
            return false;
        }
        self.notice(BoardChange::Moved, common);
        if is_new {
            self.tree_changed(common);
        } else {
            self.board_changed(common);
        }
        self.show_last_move(hops_shown, common);
        true
    }

    fn go_to_persons_turn(&mut self, ply: usize, common: &mut Common) {
        self.go_to(self.board().game.persons_ply_near(ply), common);
    }

    pub(super) fn go_to(&mut self, ply: usize, common: &mut Common) {
        let line = self.board().line();
        let before = line.ply();
        let after = ply.min(line.plies().len() - 1);
        if after == before || !self.can_step() {
            return;
        }
        self.board_mut().game.go_to(after);
        self.notice(BoardChange::Stepped, common);
        self.board_changed(common);
        if after == before + 1 {
            self.show_last_move(0, common);
        }
    }

    /// The computer's next move is held back until this one has been shown.
    fn show_last_move(&mut self, hops_shown: usize, common: &mut Common) {
        let board = self.board_mut();
        let hops = board.line().last_move().map_or(0, |mv| mv.route().count() - 1);
        board.reply_due = Some(common.now + HOP_TIME * hops as u32 + PAUSE);
        common.effects.extend(board.show_last_move(hops_shown));
    }

    fn ask_for_hint(&mut self, common: &mut Common) {
        if !self.can_hint() || common.engine.purpose() == Some(Purpose::Hint) {
            return;
        }
        match (self.known_move(), &mut self.board_mut().hint) {
            (_, Some(hint)) => hint.step = hint.next_step().unwrap_or(hint.step),
            (Some(mv), None) => self.show_hint(Hint::new(mv, None), common),
            (None, None) => common.engine.think(self.board().line(), Purpose::Hint),
        }
    }

    fn show_hint(&mut self, hint: Hint, common: &mut Common) {
        self.board_mut().hint = Some(hint);
        self.notice(BoardChange::HintShown, common);
    }

    fn take_hint(&mut self, report: &Report, common: &mut Common) {
        let line = self.board().line();
        let play = report.expected_play();
        let reason =
            Reason::in_favour(*line.position(), line.captures(), &play, report.analysis.score);
        if let Some(&mv) = play.first() {
            self.show_hint(Hint::new(mv, Some(reason)), common);
        }
    }

    fn toggle_review(&mut self, common: &mut Common) {
        if self.can_review() {
            let board = self.board_mut();
            board.review = board.review.is_none().then(|| Review::new(board.line()));
            common.engine.stop();
            common.effects.push(Effect::Animate(Event::Began));
        }
    }

    /// Takes the engine's answers, makes its move when that is due, and gives it its next task.
    pub(super) fn consult_engine(&mut self, common: &mut Common, is_covered: bool) {
        while let Some(event) = common.engine.poll() {
            match event {
                EngineEvent::Found(Purpose::Hint, report) => self.take_hint(&report, common),
                EngineEvent::Found(Purpose::Review(_), report) => {
                    self.go_on_reviewing(report, common)
                }
                EngineEvent::Found(purpose, report) => self.take_report(purpose, report, common),
                EngineEvent::GuestFailed(purpose, fault) => {
                    common.note_guests_fault(purpose, &fault)
                }
                EngineEvent::Trouble(notice) => common.effects.push(Effect::Report(notice)),
            }
        }
        if common.engine.has_failed {
            self.board_mut().review = None;
            return;
        }
        if let Some(mv) = self.board().reply {
            if is_covered || self.board().reply_due.is_some_and(|due| common.now < due) {
                return;
            }
            self.make_move(mv, 0, common);
        }
        if common.engine.purpose().is_some() {
            return;
        }
        match self.board().review.as_ref().and_then(Review::wanted) {
            Some((game, effort)) => common.engine.think(game, Purpose::Review(effort)),
            None => self.start_search(common, is_covered),
        }
    }

    /// After the last position, the review's marks and better lines go into the game. They take the
    /// place of an earlier review's, unless the player has worked on the game since.
    fn go_on_reviewing(&mut self, mut report: Report, common: &mut Common) {
        let board = self.board_mut();
        let (Some(review), Some(best)) = (&mut board.review, report.lines.pop()) else {
            board.review = None;
            return;
        };
        review.record(best);
        if review.wanted().is_some() {
            return;
        }
        let line_end = board.game.saved().line_end;
        let mut before = match board.around_review.take().map(|trees| *trees) {
            Some([before, after]) if after == *board.game.tree() => before,
            _ => board.game.tree().clone(),
        };
        before.tags = board.game.tree().tags.clone();
        let mut after = before.clone();
        review.annotate(&mut after, line_end, |reason| in_english(|| reason.to_string()));
        if board.game.edit(|tree| tree.clone_from(&after)).is_ok() {
            board.around_review = Some(Box::new([before, after]));
            self.tree_changed(common);
        }
        common.collect_mistakes(self.board());
    }
}

/// Says why typed moves cannot be made, and hands `text` back to be mended.
pub fn mistyped<C>(cause: String, text: &str) -> [Effect<C, Event>; 2] {
    [
        Effect::refusal(tr!("That move cannot be made"), cause),
        Effect::Animate(Event::Mistyped(text.into())),
    ]
}
