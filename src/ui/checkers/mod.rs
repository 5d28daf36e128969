//! The Checkers screen: starting, playing and ending a game, and counting its win.

mod advice;
mod board;
mod exchange;
mod gl;
mod library;
mod meshes;
mod picker;
mod saver;
mod scene;
mod sheet;

use egui::{Id, Key, ScrollArea, Ui};

use super::canvas::{self, Canvas};
use super::panel::{self, Order, Seat, Stage};
use super::score_board::ScoreBoard;
use super::{Screen, Shell, dialog, layout};
use crate::games::checkers::pdn::Record;
use crate::games::checkers::{Captures, Colour, Game, Move, Outcome, Position};
use crate::physics::Vector;
use crate::platform::Source;
use crate::scores::TableName;
use crate::store::{Change, GameId, Origin, SavedCheckers};
use board::Board;
use exchange::Exchange;
use sheet::Sheet;

enum Question {
    HowToEnd,
    /// Whether to give up the game under way for this one.
    Replace(Box<SavedCheckers>),
}

#[derive(Clone, Copy)]
enum Answer {
    Declare(Outcome),
    Abandon,
    Cancel,
}

pub struct CheckersScreen {
    seats: [Seat; 2],
    rule: Captures,
    /// The game on the board, finished or not.
    table: Option<SavedCheckers>,
    question: Option<Question>,
    board: Board,
    sheet: Sheet,
    scores: ScoreBoard,
    exchange: Exchange,
}

fn table_name() -> TableName {
    TableName::new("checkers")
}

fn names(record: Option<&Record>) -> [String; 2] {
    Colour::BOTH
        .map(|colour| colour.to_string())
        .map(|tag| record.and_then(|record| record.tag(&tag)).map_or(tag.clone(), str::to_owned))
}

impl CheckersScreen {
    pub fn new(shell: &mut Shell) -> Self {
        let mut screen = Self {
            seats: [Seat::new("Black"), Seat::new("White")],
            rule: Captures::Forced,
            table: shell.restore(),
            question: None,
            board: Board::default(),
            sheet: Sheet::default(),
            scores: ScoreBoard::default(),
            exchange: Exchange::default(),
        };
        if let Some(table) = screen.table.as_ref().filter(|table| table.origin != Origin::Opened) {
            screen
                .seats
                .iter_mut()
                .zip(names(Some(&table.record)))
                .for_each(|(seat, name)| seat.typed = name);
            screen.rule = table.game.rule();
        }
        screen
    }

    /// An opened game is only being looked at, so it locks nothing.
    fn stage(&self) -> Stage {
        match &self.table {
            Some(table) if table.origin != Origin::Opened && table.game.result().is_none() => {
                Stage::Playing
            }
            _ => Stage::Idle,
        }
    }

    fn start(&mut self, shell: &mut Shell) {
        let Some(players) = panel::players(shell, self.seats.each_ref()) else { return };
        let mut record = Record::new(Position::START, self.rule);
        record.set_tag("Event", "Arcade game");
        Colour::BOTH
            .iter()
            .zip(players)
            .for_each(|(colour, player)| record.set_tag(&colour.to_string(), &player.to_string()));
        let game = Game::new(Position::START, self.rule);
        self.lay_out(
            shell,
            Some(SavedCheckers { record, game, origin: Origin::Started(GameId::fresh()) }),
        );
    }

    fn lay_out(&mut self, shell: &mut Shell, table: Option<SavedCheckers>) {
        self.table = table;
        self.board.reset();
        self.scores.forget_highlight();
        self.changed(shell);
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
        let table = SavedCheckers { record, game, origin: Origin::Opened };
        match self.stage() {
            Stage::Playing => self.question = Some(Question::Replace(Box::new(table))),
            Stage::Idle => self.lay_out(shell, Some(table)),
        }
    }

    fn make_move(&mut self, shell: &mut Shell, mv: Move) {
        let Some(SavedCheckers { game, .. }) = &mut self.table else { return };
        let before = *game.position();
        if game.play(mv).is_ok() {
            self.board.animate(shell, before, mv);
            self.changed(shell);
        }
    }

    fn go_to(&mut self, shell: &mut Shell, ply: usize) {
        let Some(SavedCheckers { game, .. }) = &mut self.table else { return };
        let (before, is_next) =
            (*game.position(), ply == game.ply() + 1 && ply < game.plies().len());
        game.go_to(ply);
        match game.last_move().filter(|_| is_next) {
            Some(mv) => self.board.animate(shell, before, mv),
            None => self.board.reset(),
        }
        self.changed(shell);
    }

    /// Counts a win that is new, and keeps the game unless it is over.
    fn changed(&mut self, shell: &mut Shell) {
        self.exchange.news = None;
        if let Some(table) = &mut self.table
            && let Origin::Started(id) = &table.origin
            && let Some(winner) = table.game.result().and_then(Outcome::winner)
        {
            if let Ok(name) = names(Some(&table.record))[winner as usize].parse() {
                self.scores.highlight(&table_name(), &name);
                shell.scores.change(Change::Win(table_name(), name, id.clone()));
            }
            table.origin = Origin::Counted;
        }
        shell.shelf.put(
            self.table
                .clone()
                .filter(|table| table.origin == Origin::Opened || table.game.result().is_none()),
        );
        shell.ctx.request_repaint();
    }

    fn canvas(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let canvas = Canvas::new(ui, shell, "Checkers board");
        if let Some(mv) =
            self.table.as_ref().and_then(|table| self.board.input(ui, shell, &canvas, &table.game))
        {
            self.make_move(shell, mv);
        }
        let empty = Game::new(Position::START, self.rule);
        let game = self.table.as_ref().map_or(&empty, |table| &table.game);
        self.board.draw(shell, &canvas, game);
        let (names, middle) =
            (names(self.table.as_ref().map(|table| &table.record)), Vector::new(200.0, 200.0));
        match (&self.table, game.outcome()) {
            (None, _) => {
                canvas.banner_at(middle, "Checkers", &["Type the names, then press Start game"])
            }
            (Some(table), Some(outcome))
                if table.origin != Origin::Opened && !self.board.is_moving(shell) =>
            {
                canvas.banner_at(
                    middle,
                    "Game over",
                    &[&advice::verdict(outcome, &names), "Press Start game to play again"],
                );
            }
            _ => {}
        }
        let turn =
            (self.table.is_some() && game.outcome().is_none()).then(|| game.position().turn());
        sheet::plates(ui, shell, &canvas, game, self.board.near, names, turn);
        let steps = [
            (Key::PageUp, game.ply().saturating_sub(1)),
            (Key::PageDown, game.ply() + 1),
            (Key::Home, 0),
            (Key::End, usize::MAX),
        ];
        let is_pressed =
            |key| canvas.has_keyboard(shell) && ui.input(|input| input.key_pressed(key));
        let stepped = steps.into_iter().find(|(key, _)| is_pressed(*key)).map(|(_, ply)| ply);
        if let Some(ply) = self.sheet.moves(ui, &canvas, game).or(stepped) {
            self.go_to(shell, ply);
        }
    }

    fn tools(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let (ply, last) = self
            .table
            .as_ref()
            .map_or((0, 0), |table| (table.game.ply(), table.game.plies().len() - 1));
        if let Some(ply) = panel::undo_and_redo(ui, shell, ply, last) {
            self.go_to(shell, ply);
        }
        if panel::tool_with_key(ui, shell, true, "Flip", Key::F) {
            self.board.near = self.board.near.other();
        }
        ui.checkbox(&mut self.board.shows_numbers, "Numbers");
        ui.add_space(30.0);
        self.exchange.buttons(ui, shell, self.table.as_ref());
    }

    fn panel(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Order> {
        let (stage, ink) = (self.stage(), shell.palette.text);
        let entered =
            panel::seats(ui, stage, &[], &mut self.seats.each_mut().map(|seat| (seat, ink)));
        let mut is_optional = self.rule == Captures::Optional;
        ui.add_enabled(
            stage == Stage::Idle,
            egui::Checkbox::new(&mut is_optional, "House rule: capturing is optional"),
        );
        self.rule = if is_optional { Captures::Optional } else { Captures::Forced };
        let order = panel::start_and_end(ui, shell, stage, "game");
        let advice = self.table.as_ref().map_or(
            "Start a game, open a PDN file, or paste a position.".into(),
            |table| {
                let step =
                    advice::next_step(&table.game, &self.board.picker, &names(Some(&table.record)));
                self.board
                    .cursor_text(&table.game)
                    .map_or(step.clone(), |cursor| format!("{step} {cursor}."))
            },
        );
        panel::advice(ui, shell, 54.0, self.exchange.news.as_ref().unwrap_or(&advice));
        if !self.notes(ui) {
            self.scores.heading(ui, shell, &table_name(), "Wins");
            self.scores.rows(ui, shell, &table_name(), "Wins");
        }
        order.or(entered)
    }

    /// An opened game's title and its comments on this move. Tells whether there is such a game.
    fn notes(&mut self, ui: &mut Ui) -> bool {
        let Some(SavedCheckers { record, game, origin: Origin::Opened }) = &self.table else {
            return false;
        };
        if let Some(library) =
            self.exchange.library.as_mut().filter(|library| library.has_several())
        {
            library.is_open |= ui.button("Other games in this file…").clicked();
        }
        ScrollArea::vertical().id_salt("notes").auto_shrink(false).show(ui, |ui| {
            ui.label(egui::RichText::new(library::title(record)).color(ui.visuals().selection.stroke.color));
            match record.continued(game).notes(game.ply()) {
                notes if notes.is_empty() => ui.weak("Redo or Page Down steps through the game. Move a piece to play on; no win is counted."),
                notes => ui.label(notes),
            }
        });
        true
    }

    fn ask(&mut self, shell: &mut Shell) {
        let Some(question) = &self.question else { return };
        let [black, white] = Colour::BOTH.map(|colour| Answer::Declare(Outcome::Resigned(colour)));
        let answer = match question {
            Question::HowToEnd => dialog::show(
                &shell.ctx,
                "End the game",
                520.0,
                &[
                    (black, "Black resigns"),
                    (white, "White resigns"),
                    (Answer::Declare(Outcome::Agreed), "Agree a draw"),
                    (Answer::Abandon, "Abandon"),
                    (Answer::Cancel, "Cancel"),
                ],
                |ui| {
                    drop(ui.label("If a side resigns, the other gains a win. An abandoned game counts for nobody."))
                },
            ),
            Question::Replace(_) if !shell.notices.is_empty() => None,
            Question::Replace(_) => dialog::ask(
                &shell.ctx,
                "A game is under way",
                "To look at the other game, this one must be abandoned. It then counts for nobody.",
                &[(Answer::Abandon, "Abandon"), (Answer::Cancel, "Keep playing")],
            ),
        };
        let Some(answer) = answer else { return };
        match (answer, self.question.take()) {
            (Answer::Declare(outcome), _) => {
                self.table.iter_mut().for_each(|table| table.game.declare(outcome));
                self.board.reset();
                self.changed(shell);
            }
            (Answer::Abandon, Some(Question::Replace(table))) => self.lay_out(shell, Some(*table)),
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
        let is_on_board = self.stage() == Stage::Playing
            || self.table.as_ref().is_some_and(|table| table.origin == Origin::Opened);
        if is_on_board { canvas::id() } else { self.seats[0].id() }
    }

    fn help(&self, ui: &mut Ui, _shell: &Shell) {
        advice::rules(ui);
    }

    fn open(&mut self, shell: &mut Shell, file: Source) {
        self.exchange.open(shell, file);
    }

    fn is_busy(&self) -> bool {
        self.exchange.is_busy()
    }
}
