//! The Checkers screen: starting, opening and ending a game, and the canvas between them.

mod advice;
mod board;
mod controls;
mod exchange;
mod gl;
mod library;
mod meshes;
mod mind;
mod picker;
mod plot;
mod question;
mod saver;
mod scene;
mod sheet;
mod table;

use egui::{Id, Key, Ui};

use super::canvas::{self, Canvas};
use super::interval;
use super::panel::{self, Order, Stage};
use super::score_board::ScoreBoard;
use super::seats::{self, Seat};
use super::{Screen, Shell, layout};
use crate::games::checkers::engine::Level;
use crate::games::checkers::pdn::Record;

use crate::games::checkers::{Captures, Colour, Game, Position};
use crate::physics::Vector;
use crate::platform::Source;
use crate::store::{GameId, Origin, SavedCheckers};
use board::Board;
use exchange::Exchange;
use mind::Mind;
use question::{Answer, Question};
use sheet::Sheet;
use table::Table;

const BOARD_CENTRE: Vector = Vector::new(scene::BOARD / 2.0, scene::BOARD / 2.0);

pub struct CheckersScreen {
    seats: [Seat<Level>; 2],
    rule: Captures,
    /// The game on the board, finished or not.
    table: Option<Table>,
    question: Option<Question>,
    /// Whose wins are shown: those over a computer level, or those between two people.
    wins_over: Option<Level>,
    mind: Mind,
    board: Board,
    sheet: Sheet,
    scores: ScoreBoard,
    exchange: Exchange,
}

impl CheckersScreen {
    pub fn new(shell: &mut Shell) -> Self {
        let mut screen = Self {
            seats: ["Black", "White"]
                .map(|title| Seat::new(shell, title, <Level as strum::VariantArray>::VARIANTS)),
            rule: Captures::Forced,
            table: shell.restore().map(Table::new),
            question: None,
            wins_over: None,
            mind: Mind::default(),
            board: Board::default(),
            sheet: Sheet::default(),
            scores: ScoreBoard::default(),
            exchange: Exchange::default(),
        };
        if let Some(table) = screen.table.as_ref().filter(|table| !table.is_opened()) {
            for ((seat, name), computer) in
                screen.seats.iter_mut().zip(table.names()).zip(table.saved.computers)
            {
                (seat.typed, seat.computer) =
                    (if computer.is_none() { name } else { seat.typed.clone() }, computer);
            }
            screen.rule = table.game().rule();
        }
        screen.face_the_person();
        screen
    }

    /// An opened game is only being looked at, so it locks nothing.
    fn stage(&self) -> Stage {
        match &self.table {
            Some(table) if !table.is_opened() && table.game().result().is_none() => Stage::Playing,
            _ => Stage::Idle,
        }
    }

    fn computers(&self) -> [Option<Level>; 2] {
        self.seats.each_ref().map(|seat| seat.computer)
    }

    fn face_the_person(&mut self) {
        let [black, white] = self.computers();
        self.board.near =
            if black.is_some() && white.is_none() { Colour::White } else { Colour::Black };
        self.wins_over = black.or(white);
    }

    fn start(&mut self, shell: &mut Shell) {
        let Some(players) = seats::players(shell, self.seats.each_ref()) else { return };
        let mut record = Record::new(Position::START, self.rule);
        record.set_tag("Event", "Arcade game");
        Colour::BOTH
            .iter()
            .zip(players)
            .for_each(|(colour, player)| record.set_tag(&colour.to_string(), &player.to_string()));
        let (game, origin) =
            (Game::new(Position::START, self.rule), Origin::Started(GameId::fresh()));
        self.face_the_person();
        self.lay_out(
            shell,
            Some(SavedCheckers { record, game, origin, computers: self.computers() }),
        );
    }

    fn lay_out(&mut self, shell: &mut Shell, saved: Option<SavedCheckers>) {
        shell.saves.put(saved.clone());
        (self.table, self.exchange.news) = (saved.map(Table::new), None);
        self.mind.stop();
        self.board.reset();
        self.scores.forget_highlight();
        shell.focus(self.home());
    }

    fn look_at(&mut self, shell: &mut Shell, number: usize, record: Record) {
        let replay = record.replay();
        if let Some(fault) = &replay.fault {
            let rest = if replay.moves.is_empty() {
                ""
            } else {
                "\n\nThe moves before it can be played through."
            };
            shell.tell(
                "This game has a fault",
                format!("Game {number}, ply {}: {fault}.{rest}", replay.moves.len() + 1),
            );
        }
        let Some(mut game) = replay.game() else { return };
        game.go_to(0);
        let saved = SavedCheckers { record, game, origin: Origin::Opened, computers: [None; 2] };
        match self.stage() {
            Stage::Playing => self.question = Some(Question::Replace(Box::new(saved))),
            Stage::Idle => self.lay_out(shell, Some(saved)),
        }
    }

    fn go_to(&mut self, shell: &mut Shell, ply: Option<usize>) {
        if let Some((table, ply)) = self.table.as_mut().zip(ply) {
            table.go_to(shell, &mut self.mind, &mut self.board, ply);
        }
    }

    fn canvas(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let canvas = Canvas::new(ui, shell, "Checkers board");
        let Some(table) = &mut self.table else {
            let game = Game::new(Position::START, self.rule);
            self.board.draw(shell, &canvas, &game, None);
            let missing = self.seats.iter().map(Seat::missing_names).sum();
            canvas.banner_at(BOARD_CENTRE, "Checkers", &[&interval::invitation("game", missing)]);
            let names = Colour::BOTH.map(|colour| {
                self.seats[colour as usize]
                    .player()
                    .map_or(colour.to_string(), |player| player.to_string())
            });
            sheet::plates(ui, shell, &canvas, &game, self.board.near, names, None);
            self.sheet.moves(ui, &canvas, &game, None);
            return;
        };
        match self.board.input(ui, shell, &canvas, table.game()) {
            _ if !table.is_persons_turn() => self.board.picker.clear(),
            Some(mv) => table.make_move(shell, &mut self.mind, &mut self.board, mv),
            None => {}
        }
        table.consult(shell, &mut self.mind, &mut self.board);
        let game = table.game();
        self.board.draw(shell, &canvas, game, table.suggestion());
        if let Some(outcome) = game.outcome().filter(|_| {
            !table.is_opened() && table.review.is_none() && !self.board.is_moving(shell)
        }) {
            canvas.banner_at(
                BOARD_CENTRE,
                "Game over",
                &[
                    &advice::verdict(outcome, &table.names()),
                    "Press Review, or Start game to play again",
                ],
            );
        }
        let turn = game.outcome().is_none().then(|| game.position().turn());
        sheet::plates(ui, shell, &canvas, game, self.board.near, table.names(), turn);
        let steps = [
            (Key::PageUp, game.ply().saturating_sub(1)),
            (Key::PageDown, game.ply() + 1),
            (Key::Home, 0),
            (Key::End, usize::MAX),
        ];
        let stepped = steps.into_iter().find(|(key, _)| shell.plain_key(*key)).map(|(_, ply)| ply);
        let ply = self.sheet.moves(ui, &canvas, game, table.review.as_ref()).or(stepped);
        layout::row(ui, sheet::buttons(&canvas), |ui| self.help_buttons(ui, shell));
        self.go_to(shell, ply);
    }

    fn ask(&mut self, shell: &mut Shell) {
        let (Some(question), Some(table)) = (&self.question, &mut self.table) else { return };
        let Some(answer) = question.ask(shell, table.saved.computers) else { return };
        match (answer, self.question.take()) {
            (Answer::Declare(outcome), _) => {
                self.board.reset();
                table.declare(shell, &mut self.mind, outcome);
            }
            (Answer::Abandon, Some(Question::Replace(saved))) => self.lay_out(shell, Some(*saved)),
            (Answer::Abandon, _) => self.lay_out(shell, None),
            (Answer::Cancel, _) => {}
        }
    }
}

impl Screen for CheckersScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.exchange.take_paste(shell);
        self.canvas(ui, shell);
        layout::row(ui, shell.layout.footer, |ui| self.tools(ui, shell));
        match panel::show(ui, shell, |ui, shell| self.panel(ui, shell)) {
            Some(Order::Start) => self.start(shell),
            Some(Order::End) => self.question = Some(Question::HowToEnd),
            None => {}
        }
        if let Some((number, record)) = self.exchange.dialogs(shell) {
            self.look_at(shell, number, record);
        }
        self.ask(shell);
    }

    fn home(&self) -> Id {
        let is_on_board =
            self.stage() == Stage::Playing || self.table.as_ref().is_some_and(Table::is_opened);
        self.seats
            .iter()
            .find(|seat| seat.computer.is_none() && !is_on_board)
            .map_or(canvas::id(), Seat::id)
    }

    fn help(&self, ui: &mut Ui, shell: &Shell) {
        advice::rules(ui, shell);
    }

    fn keep(&mut self, _shell: &mut Shell) {
        // Every change is saved as it is made.
        self.mind.stop();
    }

    fn open(&mut self, shell: &mut Shell, file: Source) {
        self.exchange.open(shell, file);
    }

    fn is_busy(&self) -> bool {
        self.exchange.is_busy() || self.mind.purpose().is_some()
    }
}
