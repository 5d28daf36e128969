//! Which board is shown, and where its changes are saved.

use super::{CheckersPlay, Command, CurrentGame, Event, Purpose};
use crate::games::checkers::Colour;
use crate::play::save_slot::SaveSlot;
use crate::play::{Effect, Play};
use crate::store::{
    CheckersFile, CheckersMode, CheckersPreferences, Origin, SaveRequest, SavedCheckers,
};
use crate::text::counted;

#[derive(Clone, Copy)]
pub(super) enum Board {
    Played,
    Studied,
}

impl CheckersPlay {
    /// Goes on where the player left off. A file from before Study may have left off in a game
    /// that belongs there.
    pub(super) fn resume(&mut self, was_studying: bool) {
        if was_studying {
            self.prefer(|preferences| preferences.mode = CheckersMode::Study);
        }
        self.shown_table = self.form.opponent();
        self.load_board();
        if was_studying {
            self.save_board();
        }
    }

    pub(super) fn set_mode(&mut self, mode: CheckersMode) {
        if mode == self.mode() {
            return;
        }
        self.pause_clock();
        self.prefer(|preferences| preferences.mode = mode);
        self.load_board();
        if self.is_playing() {
            self.face_the_person();
        }
    }

    fn load_board(&mut self) {
        self.review = None;
        self.study.placing = None;
        match self.mode() {
            CheckersMode::Game | CheckersMode::Match => {
                self.game = self.played.saved().cloned().map(CurrentGame::new);
                self.show_own_seats();
                self.shown_table = self.form.opponent();
            }
            CheckersMode::Study => self.game = Some(self.study.saved_game()),
            CheckersMode::Problems => self.set_problem(self.preferences.problem),
        }
        self.forget_position();
    }

    /// Changes a preference. Only what differs is saved, so that another window's changes stay.
    pub(super) fn prefer(&mut self, change: impl FnOnce(&mut CheckersPreferences)) {
        let before = self.preferences.clone();
        change(&mut self.preferences);
        if self.preferences != before {
            let after = self.preferences.clone();
            let save = move |file: &mut CheckersPreferences| file.apply_changes(&before, &after);
            self.effects.push(Effect::Save(SaveRequest::new(save)));
        }
    }

    /// Whose side of the board is at the bottom. Each problem turns the board for itself.
    pub fn near(&self) -> Colour {
        if self.mode() == CheckersMode::Problems {
            self.trainer.near
        } else {
            self.preferences.near
        }
    }

    pub(super) fn flip(&mut self) {
        let near = self.near().other();
        if self.mode() == CheckersMode::Problems {
            self.trainer.near = near;
        } else {
            self.prefer(|preferences| preferences.near = near);
        }
    }

    /// Follows every change to the game on the board.
    pub(super) fn board_changed(&mut self) {
        self.forget_position();
        self.show_own_seats();
        self.save_board();
    }

    /// Drops what was found out about the position that was on the board.
    pub(super) fn forget_position(&mut self) {
        if !matches!(self.engine.purpose(), Some(Purpose::Review(_))) || self.review.is_none() {
            self.engine.stop();
        }
        self.picker.clear();
        self.hint = None;
        self.reply = None;
        self.news = None;
        self.delay_reply(0);
        self.study.analysis = None;
        self.trainer.best = None;
        self.search_collection();
        self.effects.push(Effect::Animate(Event::PositionChanged));
    }

    /// The saved board of the mode. A problem has none.
    pub(super) fn board(&self) -> Option<Board> {
        match self.mode() {
            CheckersMode::Game | CheckersMode::Match => Some(Board::Played),
            CheckersMode::Study => Some(Board::Studied),
            CheckersMode::Problems => None,
        }
    }

    pub(super) fn slot(&mut self, board: Board) -> &mut SaveSlot<SavedCheckers> {
        match board {
            Board::Played => &mut self.played,
            Board::Studied => &mut self.study.slot,
        }
    }

    pub(super) fn save_board(&mut self) {
        if let Some(board) = self.board() {
            self.save(board, self.game.as_ref().map(|game| game.saved().clone()));
        }
    }

    pub(super) fn save(&mut self, board: Board, game: Option<SavedCheckers>) {
        let change = self.slot(board).replace(game);
        let request = SaveRequest::new(move |file: &mut CheckersFile| match board {
            Board::Played => change(&mut file.played),
            Board::Studied => change(&mut file.studied),
        });
        self.effects.push(Effect::Save(request));
    }

    /// Whether another window has left something for this mode's board.
    pub fn has_other_game(&self) -> bool {
        if self.is_playing() { self.played.has_other() } else { self.study.slot.has_other() }
    }

    pub(super) fn offer_other_game(&mut self) {
        let offer =
            self.board().and_then(|it| self.slot(it).offer_other(describe, Command::SwitchGame));
        self.effects.extend(offer);
    }

    pub(super) fn switch_game(&mut self) {
        self.pause_clock();
        if self.board().and_then(|board| self.slot(board).switch()).is_some() {
            self.load_board();
            self.save_board();
            self.effects.push(Effect::Focus(self.focus()));
        }
    }
}

fn describe(saved: &SavedCheckers) -> String {
    let game = CurrentGame::new(saved.clone());
    let moves = counted(game.line().plies().len() / 2, "move");
    let from = if saved.origin == Origin::Explored { ", on the study board" } else { "" };
    let [black, white] = Colour::BOTH.map(|colour| game.name(colour));
    format!("{black} against {white}, after {moves}{from}.")
}
