//! The Checkers screen: the players, the buttons, and starting, opening and ending a game.

mod advice;
mod board;
mod exchange;
mod gl;
mod library;
mod meshes;
mod mind;
mod picker;
mod plot;
mod saver;
mod scene;
mod sheet;
mod table;

use egui::{Button, Id, Key, RichText, ScrollArea, Ui};

use super::canvas::{self, Canvas};
use super::panel::{self, Order, Seat, Stage};
use super::score_board::ScoreBoard;
use super::{Screen, Shell, dialog, layout};
use crate::field::Action;
use crate::games::checkers::engine::Level;
use crate::games::checkers::pdn::Record;
use crate::games::checkers::review::Review;
use crate::games::checkers::{Captures, Colour, Game, Outcome, Position};
use crate::physics::Vector;
use crate::platform::Source;
use crate::store::{GameId, Origin, SavedCheckers};
use board::Board;
use exchange::Exchange;
use mind::{Mind, Purpose};
use sheet::Sheet;
use table::{Table, table_name};

const BOARD_CENTRE: Vector = Vector::new(scene::BOARD / 2.0, scene::BOARD / 2.0);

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
            seats: ["Black", "White"].map(|title| Seat::new(shell, title, &Level::ALL)),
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
        let Some(players) = panel::players(shell, self.seats.each_ref()) else { return };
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
        shell.shelf.put(saved.clone());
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
            let is_ready = self.seats.iter().all(|seat| seat.player().is_ok());
            canvas.banner_at(
                BOARD_CENTRE,
                "Checkers",
                &[if is_ready {
                    "Press Start game"
                } else {
                    "Type the names, then press Start game"
                }],
            );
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

    fn help_buttons(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let is_idle = self.stage() == Stage::Idle;
        let Some(table) = &mut self.table else { return };
        let can_hint = table.is_persons_turn() && table.game().outcome().is_none();
        let label = if table.review.is_some() { "End review" } else { "Review" };
        let [hint, review] = panel::pair(
            ui,
            [
                (Button::new("Hint"), can_hint),
                (Button::new(label), is_idle && table.game().plies().len() > 1),
            ],
        );
        if can_hint
            && (hint.on_hover_text(shell.keyboard.label(Action::Hint)).clicked()
                || shell.action(Action::Hint))
        {
            self.mind.think(shell, table.game(), Purpose::Hint);
        }
        if review.on_disabled_hover_text("For a finished or an opened game").clicked() {
            table.review = table.review.is_none().then(|| Review::new(table.game()));
            self.mind.stop();
        }
    }

    fn tools(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let (ply, last) = self
            .table
            .as_ref()
            .map_or((0, 0), |table| (table.game().ply(), table.game().plies().len() - 1));
        let wanted = panel::undo_and_redo(ui, shell, ply, last).zip(self.table.as_ref());
        self.go_to(shell, wanted.map(|(ply, table)| table.persons_ply_near(ply)));
        if panel::tool_with_key(ui, shell, true, "Flip", Key::F) {
            self.board.near = self.board.near.other();
        }
        ui.checkbox(&mut self.board.shows_numbers, "Numbers");
        ui.add_space(30.0);
        self.exchange.buttons(ui, shell, self.table.as_ref().map(|table| &table.saved));
    }

    fn panel(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Order> {
        let (stage, ink, computers) = (self.stage(), shell.palette.text, self.computers());
        let entered = panel::seats(
            ui,
            stage,
            &Level::ALL,
            &mut self.seats.each_mut().map(|seat| (seat, ink)),
        );
        if computers != self.computers() {
            self.face_the_person();
        }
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
                let step = advice::next_step(table, &self.board.picker, self.mind.purpose());
                self.board
                    .cursor_text(table.game())
                    .map_or(step.clone(), |cursor| format!("{step} {cursor}."))
            },
        );
        panel::advice(ui, shell, 54.0, &self.exchange.news_unless_stale(&advice));
        self.lower_panel(ui, shell);
        order.or(entered)
    }

    /// A review, an opened game's comments, or else the table of wins.
    fn lower_panel(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if let Some((opponent, name)) = self.table.as_mut().and_then(|table| table.counted.take()) {
            self.wins_over = opponent;
            self.scores.highlight(&table_name(opponent), &name);
        }
        let computers = self.computers();
        match &mut self.table {
            Some(Table { review: Some(review), saved, .. }) => {
                let ply = plot::show(ui, shell, review, &saved.game);
                notes(ui, saved);
                self.go_to(shell, ply);
            }
            Some(table) if table.is_opened() => {
                let library =
                    self.exchange.library.as_mut().filter(|library| library.has_several());
                let buttons = [
                    (
                        Button::new("Play on"),
                        computers != [None; 2] || table.saved.computers != [None; 2],
                    ),
                    (Button::new("Other games…"), library.is_some()),
                ];
                let [play_on, others] = panel::pair(ui, buttons);
                library.into_iter().for_each(|library| library.is_open |= others.clicked());
                let tip = "From here, with the computer on the side that is chosen above";
                if play_on.on_hover_text(tip).on_disabled_hover_text(tip).clicked() {
                    table.play_on(shell, &mut self.mind, computers);
                }
                notes(ui, &table.saved);
            }
            _ => {
                let name = table_name(self.wins_over);
                self.scores.heading(
                    ui,
                    shell,
                    &name,
                    "Wins",
                    Some((&mut self.wins_over, &Level::ALL)),
                );
                self.scores.rows(ui, shell, &name, "Wins");
            }
        }
    }

    fn ask(&mut self, shell: &mut Shell) {
        let (Some(question), Some(table)) = (&self.question, &mut self.table) else { return };
        let answer = match question {
            Question::HowToEnd => {
                // The computer neither resigns nor agrees a draw at the press of a button.
                let is_person = table.saved.computers.map(|computer| computer.is_none());
                let choices = [
                    (
                        is_person[0],
                        Answer::Declare(Outcome::Resigned(Colour::Black)),
                        "Black resigns",
                    ),
                    (
                        is_person[1],
                        Answer::Declare(Outcome::Resigned(Colour::White)),
                        "White resigns",
                    ),
                    (is_person == [true; 2], Answer::Declare(Outcome::Agreed), "Agree a draw"),
                    (true, Answer::Abandon, "Abandon"),
                    (true, Answer::Cancel, "Cancel"),
                ];
                let choices: Vec<_> = choices
                    .into_iter()
                    .filter(|choice| choice.0)
                    .map(|(_, answer, label)| (answer, label))
                    .collect();
                let text =
                    "If a side resigns, the other wins. An abandoned game counts for nobody.";
                dialog::show(&shell.ctx, "End the game", 520.0, &choices, |ui| drop(ui.label(text)))
            }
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
                self.board.reset();
                table.declare(shell, &mut self.mind, outcome);
            }
            (Answer::Abandon, Some(Question::Replace(saved))) => self.lay_out(shell, Some(*saved)),
            (Answer::Abandon, _) => self.lay_out(shell, None),
            (Answer::Cancel, _) => {}
        }
    }
}

/// The game's title, and its comments on this move.
fn notes(ui: &mut Ui, SavedCheckers { record, game, .. }: &SavedCheckers) {
    ScrollArea::vertical().id_salt("notes").min_scrolled_height(0.0).auto_shrink(false).show(
        ui,
        |ui| {
            ui.label(
                RichText::new(library::title(record)).color(ui.visuals().selection.stroke.color),
            );
            match record.continued(game).notes(game.ply()) {
                notes if notes.is_empty() => {
                    ui.weak("Undo and Redo, or Page Up and Page Down, step through the game.")
                }
                notes => ui.label(notes),
            }
        },
    );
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
