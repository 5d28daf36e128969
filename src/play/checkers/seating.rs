//! Starting and ending a game that is played here, and counting its win.

use super::{CheckersPlay, Command, CurrentGame, sounds};
use crate::games::checkers::engine::Level;
use crate::games::checkers::{Colour, Outcome};
use crate::play::{Effect, Ending, Focus, FormCommand, Play, Question, Table};
use crate::scores::TableName;
use crate::store::{Change, CheckersMode, Origin, SavedCheckers};

pub fn table(opponent: Option<Level>) -> Table {
    let (name, title) = match opponent {
        Some(level) => {
            (format!("checkers-{level}"), format!("Checkers against the {level} computer"))
        }
        None => ("checkers".into(), "Checkers between two people".into()),
    };
    Table { name: TableName::new(name), title, unit: "Wins" }
}

impl CheckersPlay {
    fn form_computers(&self) -> [Option<Level>; 2] {
        Colour::BOTH.map(|colour| self.form.entries()[colour as usize].computer)
    }

    /// A game under way owns its seats and its rule, and the form shows them.
    pub(super) fn show_own_seats(&mut self) {
        let Some(game) = self.game.as_ref().filter(|_| self.is_under_way()) else { return };
        for colour in Colour::BOTH {
            self.form.show(colour as usize, &game.name(colour), game.computer(colour));
        }
        self.rule = game.line().rule();
    }

    /// Against the computer, the person sits at the bottom. Otherwise the board stays as it was left.
    pub(super) fn face_the_person(&mut self) {
        self.shown_table = self.form.opponent();
        let near = match self.form_computers() {
            [Some(_), None] => Colour::White,
            [None, Some(_)] => Colour::Black,
            _ => return,
        };
        self.prefer(|preferences| preferences.near = near);
    }

    pub(super) fn fill_in(&mut self, command: FormCommand<Level>) {
        let computers = self.form_computers();
        let seats = self.form.handle(command, Command::Form, &mut self.effects);
        if self.form_computers() != computers {
            self.face_the_person();
        }
        let Some([black, white]) = seats.as_deref() else { return };
        let names = [black.to_string(), white.to_string()];
        let computers = [black.level(), white.level()];
        let game = if self.mode() == CheckersMode::Match {
            self.referee.first_game(names, computers, self.preferences.terms)
        } else {
            CurrentGame::started(names, computers, self.rule)
        };
        self.offer_to_play(game);
    }

    /// Begins `game`, but asks first if that would lose one that is being played.
    pub(super) fn offer_to_play(&mut self, game: CurrentGame) {
        if !self.played.saved().is_some_and(SavedCheckers::has_play_left) {
            return self.seat_players(Some(game));
        }
        let text = "The game or the match that you are playing is not finished. If you abandon it, you cannot go on with it.";
        let question = Question::new("A game is under way", text, "Keep it");
        self.effects
            .push(Effect::Ask(question.choice("Abandon", Command::Replace(Box::new(game)))));
    }

    pub(super) fn seat_players(&mut self, game: Option<CurrentGame>) {
        if !self.is_playing() {
            self.set_mode(CheckersMode::Game);
        }
        self.referee.begin_game();
        self.game = game;
        self.review = None;
        self.last_winner = None;
        self.is_win_uncounted = false;
        self.board_changed();
        self.face_the_person();
        self.effects.push(Effect::Focus(self.focus()));
    }

    pub(super) fn ask_how_to_end(&mut self) {
        let Some(game) = self.game.as_ref().filter(|_| self.is_under_way()) else { return };
        let text = "If a side resigns, the other wins. An abandoned game counts for nobody.";
        let mut question = Question::new("End the game", text, "Keep playing");
        for (colour, label) in Colour::BOTH.into_iter().zip(["Black resigns", "White resigns"]) {
            if game.computer(colour).is_none() {
                question = question.choice(label, Command::Declare(Outcome::Resigned(colour)));
            }
        }
        question = match game.saved().computers {
            [None, None] => question.choice("Agree a draw", Command::Declare(Outcome::Agreed)),
            // An offer must not take the computer's own time.
            _ if game.is_persons_turn() => question.choice("Offer a draw", Command::OfferDraw),
            _ => question,
        };
        self.effects.push(Effect::Ask(question.choice("Abandon", Command::Abandon)));
    }

    pub(super) fn declare(&mut self, outcome: Outcome) {
        if !self.is_under_way() {
            return;
        }
        self.stop_clock();
        if let Some(game) = &mut self.game {
            game.declare(outcome);
        }
        self.count_result();
        self.keep_own_game();
        self.board_changed();
    }

    /// Giving up a variation leaves the finished game that it came from.
    pub(super) fn abandon(&mut self) {
        if self.game.as_ref().is_some_and(CurrentGame::is_in_variation) {
            self.return_to_main_line();
        } else {
            self.seat_players(None);
        }
    }

    /// If the game has just ended, sounds that, and counts a person's first win in it.
    pub(super) fn count_result(&mut self) {
        let Some(game) = &mut self.game else { return };
        let Some(ending) = game.ending() else { return };

        self.is_win_uncounted = ending == Ending::Won && game.saved().origin == Origin::Counted;
        self.effects.push(Effect::Sound(sounds::of_ending(ending)));
        self.effects.push(Effect::Focus(Focus::Canvas));
        if let Some((id, name)) = game.take_win() {
            let opponent = game.saved().computers.into_iter().flatten().next();
            self.shown_table = opponent;
            self.last_winner = Some((opponent, name.clone()));
            self.effects.push(Effect::Score(Change::Win(table(opponent).name, name, id)));
        }
    }
}
