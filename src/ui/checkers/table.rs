//! The game on the board: who moves, undo and redo, the computer's part, and counting the win.

use super::board::Board;
use super::mind::{Mind, Purpose};
use crate::games::checkers::engine::Level;
use crate::games::checkers::review::Review;
use crate::games::checkers::{Colour, Game, Move, Outcome, Rank};
use crate::scores::{Name, TableName};
use crate::store::{Change, Origin, SavedCheckers};
use crate::ui::Shell;
use crate::ui::sound::Sound;
use crate::ui::sparks::Timer;

/// The computer waits this long after a move, so that its own does not come as a blur.
const PAUSE_SECONDS: f32 = 0.55;

pub fn table_name(opponent: Option<Level>) -> TableName {
    TableName::new(opponent.map_or("checkers".into(), |level| format!("checkers-{level}")))
}

pub struct Table {
    pub saved: SavedCheckers,
    pub review: Option<Review>,
    pub hint: Option<Move>,
    /// A win that has just been counted, for the panel to highlight.
    pub counted: Option<(Option<Level>, Name)>,
    /// The player has stepped back into the game, where the computer must not move.
    is_browsing: bool,
    /// The computer's move, once found.
    reply: Option<Move>,
    last_change: Timer,
}

impl Table {
    pub fn new(saved: SavedCheckers) -> Self {
        Self {
            saved,
            review: None,
            hint: None,
            counted: None,
            is_browsing: true,
            reply: None,
            last_change: Timer::default(),
        }
    }

    pub fn game(&self) -> &Game {
        &self.saved.game
    }

    pub fn is_opened(&self) -> bool {
        self.saved.origin == Origin::Opened
    }

    pub fn names(&self) -> [String; 2] {
        Colour::BOTH.map(|colour| match self.saved.computers[colour as usize] {
            Some(level) => format!("Computer ({level})"),
            None => {
                self.saved.record.tag(&colour.to_string()).map_or(colour.to_string(), str::to_owned)
            }
        })
    }

    fn computer_at(&self, ply: usize) -> Option<Level> {
        self.saved.computers[self.game().plies().get(ply)?.position.turn() as usize]
    }

    pub fn is_persons_turn(&self) -> bool {
        self.computer_at(self.game().ply()).is_none()
    }

    /// The level that has to move now, if one has.
    pub fn computer_to_move(&self) -> Option<Level> {
        let is_waiting = self.is_browsing && self.game().ply() + 1 < self.game().plies().len();
        self.computer_at(self.game().ply())
            .filter(|_| !is_waiting && self.game().outcome().is_none())
    }

    pub fn play_on(&mut self, shell: &mut Shell, mind: &mut Mind, computers: [Option<Level>; 2]) {
        (self.saved.computers, self.is_browsing) = (computers, false);
        self.changed(shell, mind);
    }

    pub fn make_move(&mut self, shell: &mut Shell, mind: &mut Mind, board: &mut Board, mv: Move) {
        if self.saved.game.play(mv).is_ok() {
            (self.is_browsing, self.review) = (false, None);
            self.show_last_move(shell, board);
            self.changed(shell, mind);
            if self.game().outcome().is_some() {
                shell.play(self.closing_sound());
            }
        }
    }

    pub fn declare(&mut self, shell: &mut Shell, mind: &mut Mind, outcome: Outcome) {
        self.saved.game.declare(outcome);
        shell.play(self.closing_sound());
        self.changed(shell, mind);
    }

    /// Undo and redo pass over the computer's move, to where a person has to choose.
    pub fn persons_ply_near(&self, ply: usize) -> usize {
        let further = if ply < self.game().ply() { ply.saturating_sub(1) } else { ply + 1 };
        if self.computer_at(ply).is_some() && self.computer_at(further).is_none() {
            further
        } else {
            ply
        }
    }

    pub fn go_to(&mut self, shell: &mut Shell, mind: &mut Mind, board: &mut Board, ply: usize) {
        let before = self.game().ply();
        self.saved.game.go_to(ply);
        self.is_browsing = true;
        if self.game().ply() == before + 1 {
            self.show_last_move(shell, board)
        } else {
            board.reset()
        }
        self.changed(shell, mind);
    }

    /// Takes the engine's answer, and gives it its next task.
    pub fn consult(&mut self, shell: &mut Shell, mind: &mut Mind, board: &mut Board) {
        match (mind.poll(), &mut self.review) {
            (Some((Purpose::Move(_), analysis)), _) => self.reply = analysis.best,
            (Some((Purpose::Hint, analysis)), _) => self.hint = analysis.best,
            (Some((Purpose::Review, analysis)), Some(review)) => review.record(analysis),
            _ => {}
        }
        if let Some(mv) = self.reply {
            if self.last_change.time_left(shell, PAUSE_SECONDS) == 0.0
                && !board.is_moving(shell)
                && !shell.is_covered()
            {
                self.make_move(shell, mind, board, mv);
            }
        } else if mind.purpose().is_none() {
            if let Some(game) = self.review.as_ref().and_then(Review::wanted) {
                mind.think(shell, game, Purpose::Review);
            } else if let Some(level) = self.computer_to_move() {
                mind.think(shell, &self.saved.game, Purpose::Move(level));
            }
        }
    }

    /// The hint, or the move that the review prefers to the next one.
    pub fn suggestion(&self) -> Option<Move> {
        self.hint.or_else(|| self.review.as_ref()?.better_than(self.game().ply() + 1))
    }

    /// Counts a win that is new, and keeps the game unless it is over.
    pub fn changed(&mut self, shell: &mut Shell, mind: &mut Mind) {
        if mind.purpose() != Some(Purpose::Review) || self.review.is_none() {
            mind.stop();
        }
        (self.hint, self.reply, self.last_change) = (None, None, Timer::lit(shell));
        if let Origin::Started(id) = &self.saved.origin
            && let Some(winner) = self.game().result().and_then(Outcome::winner)
        {
            let opponent = self.saved.computers[winner.other() as usize];
            if let (None, Ok(name)) = (
                self.saved.computers[winner as usize],
                self.names()[winner as usize].parse::<Name>(),
            ) {
                shell.scores.change(Change::Win(table_name(opponent), name.clone(), id.clone()));
                self.counted = Some((opponent, name));
            }
            self.saved.origin = Origin::Counted;
        }
        shell
            .saves
            .put((self.is_opened() || self.game().result().is_none()).then(|| self.saved.clone()));
        shell.ctx.request_repaint();
    }

    fn show_last_move(&self, shell: &Shell, board: &mut Board) {
        let (game, Some(mv)) = (self.game(), self.game().last_move()) else { return };
        let before = game.plies()[game.ply() - 1].position;
        let rank = |piece: Option<crate::games::checkers::Piece>| piece.map(|piece| piece.rank);
        shell.play(match (rank(before.piece(mv.from())), rank(game.position().piece(mv.to()))) {
            (Some(Rank::Man), Some(Rank::King)) => Sound::Crown,
            _ if mv.is_capture() => Sound::Capture,
            _ => Sound::Move,
        });
        board.animate(shell, before, mv);
    }

    fn closing_sound(&self) -> Sound {
        match self.game().result().and_then(Outcome::winner) {
            Some(winner) if self.saved.computers[winner as usize].is_none() => Sound::Win,
            Some(_) => Sound::Loss,
            None => Sound::Point,
        }
    }
}
