//! Making moves and stepping through them.

use std::time::Duration;

use super::{CheckersPlay, CurrentGame, Event, sounds};
use crate::games::checkers::{Move, Square, pdn};
use crate::play::{Effect, Pick};
use crate::store::CheckersMode;
use crate::text::capitalised;

/// How long the board takes to show one hop of a move.
pub const HOP_TIME: Duration = Duration::from_millis(200);
/// The computer waits this long after a move has been shown, so that its own is seen apart.
const PAUSE: Duration = Duration::from_millis(350);

impl CheckersPlay {
    /// The game on the board, if a person may move in it now.
    pub(super) fn game_to_move_in(&self) -> Option<&CurrentGame> {
        let is_closed = match self.mode() {
            CheckersMode::Study => self.study.placing.is_some(),
            CheckersMode::Problems => !self.trainer.is_open(),
            // Trying other moves in a match game is for Study.
            CheckersMode::Game | CheckersMode::Match => {
                self.leg().is_some() && !self.is_under_way()
            }
        };
        self.game.as_ref().filter(|game| game.is_persons_turn() && !is_closed)
    }

    pub(super) fn pick(&mut self, pick: Pick<Square>) {
        if let (Some(placing), Pick::Place(square)) = (&mut self.study.placing, &pick) {
            return placing.touch(*square);
        }
        let Some(line) = self.game_to_move_in().map(|game| game.line().clone()) else { return };
        if let Some((mv, hops_shown)) = self.picker.take(&line, pick) {
            self.make_move(mv, hops_shown);
        }
    }

    /// The moves before a mistyped one are made, and the rest goes back to the player.
    pub(super) fn type_moves(&mut self, text: &str) {
        let Some(game) = self.game_to_move_in().filter(|game| !game.line().moves().is_empty())
        else {
            self.news = Some("No move can be made now.".into());
            return;
        };
        let mut line = game.line().clone();
        let first = line.ply();
        let is_alone = game.saved().computers == [None; 2];
        let first_ply = game.tree().first_ply();
        let mistake = pdn::push_moves(text, &mut line).err();
        if line.ply() > first + 1 && !is_alone {
            return self.refuse_moves("Type one move at a time.".into(), text);
        }
        for pair in line.plies()[first..=line.ply()].windows(2) {
            // A move that could not be added has left the board somewhere else.
            let board = self.game.as_ref().map(|game| *game.line().position());
            if let Some(mv) = pair[1].mv.filter(|_| board == Some(pair[0].position)) {
                self.make_move(mv, 0);
            }
        }
        if let Some((fault, rest)) = mistake {
            let place = pdn::place_of_ply(first_ply + line.ply());
            let kept =
                if line.ply() > first { "\n\nThe moves before it have been made." } else { "" };
            self.refuse_moves(format!("{place}: {fault}.{kept}"), rest);
        }
    }

    fn refuse_moves(&mut self, cause: String, text: &str) {
        self.effects.push(Effect::report("That move cannot be made", cause));
        self.effects.push(Effect::Animate(Event::Mistyped(text.into())));
    }

    /// The player has seen the first `hops_shown` hops already, while making them.
    pub(super) fn make_move(&mut self, mv: Move, hops_shown: usize) {
        self.press_clock();
        let Some(game) = &mut self.game else { return };
        let line_end = game.saved().line_end;
        if let Err(excess) = game.play(mv) {
            let text = format!("{}.", capitalised(&excess.to_string()));
            self.effects.push(Effect::report("That move cannot be added", text));
            game.return_to_main_line();
            return self.board_changed();
        }
        let has_left_line = game.saved().line_end != line_end;
        if has_left_line {
            self.review = None;
        }
        match self.mode() {
            CheckersMode::Game | CheckersMode::Match => self.count_result(),
            CheckersMode::Study => {}
            CheckersMode::Problems => self.judge_ending(),
        }
        if has_left_line {
            self.keep_own_game();
        }
        self.board_changed();
        self.show_last_move(hops_shown);
    }

    /// Whether the player may go back and forth. A match game has no taking back.
    pub fn can_step(&self) -> bool {
        let is_in_match = self.is_under_way() && self.leg().is_some();
        !is_in_match && self.study.placing.is_none()
    }

    pub(super) fn go_to(&mut self, ply: usize) {
        let can_step = self.can_step();
        let Some(game) = self.game.as_mut().filter(|_| can_step) else { return };
        let before = game.line().ply();
        let after = ply.min(game.line().plies().len() - 1);
        if after == before {
            return;
        }
        game.go_to(after);
        self.trainer.withdraw_judgement();
        self.board_changed();
        if after == before + 1 {
            self.show_last_move(0);
        }
    }

    /// Undoes or redoes one move of a person.
    pub(super) fn step(&mut self, plies: isize) {
        if let Some(game) = &self.game {
            let ply = game.persons_ply_near(game.line().ply().saturating_add_signed(plies));
            self.go_to(ply);
        }
    }

    pub(super) fn return_to_main_line(&mut self) {
        if let Some(game) = &mut self.game {
            game.return_to_main_line();
            self.review = None;
            self.board_changed();
        }
    }

    fn show_last_move(&mut self, hops_shown: usize) {
        let Some(line) = self.game.as_ref().map(|game| game.line()) else { return };
        let Some(mv) = line.last_move() else { return };
        let before = line.plies()[line.ply() - 1].position;
        self.effects.push(Effect::Sound(sounds::of_move(line, mv)));
        self.effects.push(Effect::Animate(Event::Moved { before, mv, hops_shown }));
        self.delay_reply(mv.route().count() - 1);
    }

    /// Holds the computer's next move back until so many hops have been shown.
    pub(super) fn delay_reply(&mut self, hops: usize) {
        self.reply_due = Some(self.now + HOP_TIME * hops as u32 + PAUSE);
    }
}
