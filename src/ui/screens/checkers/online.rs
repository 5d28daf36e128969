//! Checkers against a friend elsewhere, or watched. There is no engine on this screen.

use egui::Response;
use std::time::Duration;

use egui::{Button, Color32, Context, Key, Ui};

use super::board::{self, BoardView, ShownBoard};
use super::move_field::MoveField;
use super::parts::MOVES_IN_COLUMN;
use super::plate::{self, Plate};
use super::sheet::{self, Sheet};
use super::{CheckersScreen, PIECES_A_PLACE, advice, idle_board, room_terms, rule_topics};
use crate::games::checkers::{Position, Rules};
use crate::helpers::action::Action;
use crate::language::{Words, tr};
use crate::net::{Offer, Request};
use crate::play::Ending;
use crate::play::checkers::{Board, Event};
use crate::play::online::checkers::{Command as BoardCommand, OnlineCheckers};
use crate::play::online::{Command, Room, RoomStage};
use crate::ui::input::{COMMAND, Input, Keyboard};
use crate::ui::paint::{Canvas, scenery};
use crate::ui::screens::room::{self, RoomView, words};
use crate::ui::screens::screen::{FrameInfo, Screen};
use crate::ui::widgets::layout::{self, Needs, Part};
use crate::ui::widgets::panel;

type CheckersRoom = Room<OnlineCheckers>;
type RoomCommand = Command<BoardCommand>;

pub struct CheckersRoomScreen {
    /// What the board shows until the first game begins.
    stand_in: Board,
    view: RoomView,
    board: BoardView,
    sheet: Sheet,
    move_field: MoveField,
}

fn shown_board<'a>(stand_in: &'a Board, room: &'a CheckersRoom) -> ShownBoard<'a> {
    ShownBoard::of(if room.board().is_some() { &room.game.board } else { stand_in }, room.near())
}

impl Screen for CheckersRoomScreen {
    type Play = CheckersRoom;

    const ACCENT: Color32 = CheckersScreen::ACCENT;
    const ACTIONS: &[Action] = CheckersScreen::ACTIONS;

    fn canvas_name() -> &'static str {
        CheckersScreen::canvas_name()
    }

    fn new(_: &Context, room: &CheckersRoom) -> Self {
        Self {
            stand_in: idle_board(Position::start(room.rules())),
            view: RoomView::default(),
            board: BoardView::default(),
            sheet: Sheet::default(),
            move_field: MoveField::default(),
        }
    }

    fn needs(&self, _: &CheckersRoom) -> Needs {
        Needs { board: Some(board::AREA), is_in_play: false }
    }

    fn read_input(
        &mut self,
        ui: &Ui,
        canvas: &Canvas,
        input: &Input,
        room: &CheckersRoom,
    ) -> Vec<RoomCommand> {
        if let Some(command) = self.view.read_input(ui, input, room) {
            return vec![command];
        }
        let is_dismissed = canvas.was_pressed() || input.canvas_key(Key::Escape);
        self.view.is_ending_hidden |= self.view.shows_ending() && is_dismissed;
        let mut commands = Vec::new();
        if room.board().is_some() {
            let picks =
                self.board.input.read(ui, canvas, input, &shown_board(&self.stand_in, room));
            commands.extend(picks.into_iter().map(BoardCommand::Pick));
            self.move_field.listen(ui, input, room.rules());
            let sends = input.shortcut(Key::S);
            commands.extend(sends.then_some(BoardCommand::SendTried));
            commands
                .extend(sheet::ply_by_key(input, room.game.board.line()).map(BoardCommand::GoTo));
        }
        commands.into_iter().map(Command::Game).collect()
    }

    fn animate(&mut self, canvas: &Canvas, event: Event, room: &CheckersRoom) {
        match event {
            Event::Moved { before, mv, hops_shown } => {
                self.board.show_move(canvas.clock, before, mv, hops_shown, room.near());
            }
            Event::Mistyped(text) => self.move_field.open(text),
            _ => self.board.flight = None,
        }
    }

    fn paint(&mut self, canvas: &Canvas, _: &Input, room: &CheckersRoom) {
        self.stand_in = idle_board(Position::start(room.rules()));
        let shown = shown_board(&self.stand_in, room);
        scenery::draw(canvas, (shown.game.position().piece_count() / PIECES_A_PLACE) as usize);
        let canvas = &canvas.part(board::AREA);
        self.board.draw(canvas, &shown, None);
        if room.game.shows_numbers {
            board::numbers(canvas, &shown);
        }
        let is_still = !self.board.is_moving(canvas.clock) && !room.game.is_looking_back();
        // Whoever has not won wants to see the position.
        let is_won = room.summary.as_ref().is_some_and(|summary| summary.ending == Ending::Won);
        self.view.paint_over(canvas, room, is_still && is_won);
        if let Some(left) = room.board().and_then(|board| room.time_left(board.running?)) {
            let to_next_second = Duration::from_nanos(left.subsec_nanos().into());
            canvas.ctx().request_repaint_after(to_next_second.max(Duration::from_millis(50)));
        }
    }

    fn fill(
        &mut self,
        ui: &mut Ui,
        part: Part,
        frame: &FrameInfo,
        room: &CheckersRoom,
    ) -> Vec<RoomCommand> {
        let is_column = frame.layout.is_column();
        let is_playing = room.board().is_some();
        let mut commands = Vec::new();
        match part {
            Part::Overlay => {
                commands.extend(self.view.overlay(ui, frame, room));
                commands.extend(
                    self.move_field
                        .show(ui, frame, room.rules())
                        .map(BoardCommand::Type)
                        .map(Command::Game),
                );
            }
            // Before the game, a column begins with the form.
            Part::Sheet | Part::Tools if is_column && !is_playing => {}
            Part::Sheet if is_column => {
                plate::in_a_row(ui, self.plates(room));
                commands.extend(self.talk(ui, room));
            }
            Part::Sheet => {
                commands.extend(plate::beside_board(ui, self.plates(room), |ui, height| {
                    self.moves(ui, height, room)
                }));
            }
            Part::Tools => commands.extend(tools(ui, frame.input, room).map(Command::Game)),
            Part::Panel => {
                commands = room::panel::head(ui, room);
                if room.stage() == RoomStage::Lobby {
                    commands.extend(room_terms::menus(ui, room.terms).map(Command::SetTerms));
                }
                room_terms::show(ui, room);
                commands.extend(room::panel::actions(ui, room));
                if is_column && is_playing {
                    commands.extend(self.moves(ui, MOVES_IN_COLUMN, room));
                } else {
                    commands.extend(self.talk(ui, room));
                }
                commands.extend(room::panel::wins(ui, frame, room));
            }
        }
        commands
    }

    fn help(&self, ui: &mut Ui, _: &Keyboard) {
        ui.label(
            tr!("Pick a piece, and then where it goes. Captures are forced. A live game’s clocks start when each \
             side has moved. A draw or a take-back needs your friend’s consent. Later visitors \
             watch. Hints and analysis are off until the game is over; then it is in My games.\n\n\
             With days for a move, or no clock, nobody need be there. You can try moves for both \
             sides, which only you see, and Send makes the first of them yours. When a move is overdue, \
             or with no clock after a month, the other may claim the game."),
        );
        words::help(ui);
        let rules = self.stand_in.line().rules();
        ui.add_space(6.0);
        rule_topics::show(ui, rules, (rules != Rules::English).then_some(Rules::English));
    }
}

impl CheckersRoomScreen {
    fn moves(&mut self, ui: &mut Ui, height: f32, room: &CheckersRoom) -> Option<RoomCommand> {
        let ply = self.sheet.list(ui, height, &room.game.board)?;
        Some(Command::Game(BoardCommand::GoTo(ply)))
    }

    /// What is going on, the buttons that this asks for, and what the players say.
    fn talk(&self, ui: &mut Ui, room: &CheckersRoom) -> Option<RoomCommand> {
        panel::advice(
            ui,
            &self.board.input.with_cursor_text(next_step(room), &shown_board(&self.stand_in, room)),
        );
        let pressed = buttons(ui, room);
        room::panel::phrases(ui, room).or(pressed)
    }

    fn plates(&self, room: &CheckersRoom) -> [Plate; 2] {
        let ShownBoard { game: line, near, .. } = shown_board(&self.stand_in, room);
        let is_playing = room.board().is_some() && room.summary.is_none();
        [near, near.other()].map(|colour| {
            let seat = room.board().map(|board| board.seat_of(colour));
            Plate {
                colour,
                name: seat.map_or(colour.words(), |seat| room.name(seat)),
                is_to_move: is_playing && line.position().turn() == colour,
                pieces: line.position().count(colour),
                time_left: seat.and_then(|seat| room.time_left(seat)),
            }
        })
    }
}

/// One row: what to do with the moves that are being tried, an answer, a claim, or the offers.
fn buttons(ui: &mut Ui, room: &CheckersRoom) -> Option<RoomCommand> {
    let client = room.client.as_ref()?;
    if room.stage() == RoomStage::Over {
        let is_pressed = panel::wide_button(ui, tr!("Leave, and study this game"));
        return is_pressed.then_some(Command::Game(BoardCommand::Study));
    }
    if !room.game.tried.is_empty() {
        let mv = room.game.move_to_send(client);
        let send = match mv {
            Some(mv) => panel::primary(
                ui,
                &tr!(
                    "Send {mv}",
                    mv = format!(
                        "{}{}{}",
                        mv.from(),
                        if mv.is_capture() { "x" } else { "-" },
                        mv.to()
                    )
                ),
            ),
            None => Button::new(tr!("Send")),
        };
        let [send, back] = panel::buttons(
            ui,
            [(send, mv.is_some()), (Button::new(tr!("Back to the game")), true)],
        );
        let sent =
            send.on_hover_text(format!("{COMMAND}+S")).clicked().then_some(BoardCommand::SendTried);
        return sent.or(back.clicked().then_some(BoardCommand::KeepTried(0))).map(Command::Game);
    }
    if let Some(offer) = room.offered() {
        let answers =
            [(panel::primary(ui, tr!("Accept")), true), (Button::new(tr!("Decline")), true)];
        let [accept, decline] = panel::buttons(ui, answers);
        let answer = is_meant(&accept).then_some(Request::Accept(offer));
        return answer.or(is_meant(&decline).then_some(Request::Decline)).map(Command::Send);
    }
    if room.is_friend_overdue() {
        return panel::wide_button(ui, tr!("Claim the game"))
            .then_some(Command::Send(Request::Claim));
    }
    if !room.is_under_way() {
        return None;
    }
    let offers = [(Offer::Draw, tr!("Offer a draw")), (Offer::TakeBack, tr!("Ask to undo"))];
    let buttons = offers.map(|(offer, label)| (Button::new(label), room.can_offer(offer)));
    let pressed = panel::buttons(ui, buttons).iter().position(is_meant)?;
    Some(Command::Send(Request::Offer(offers[pressed].0)))
}

/// These buttons take the place of Send, so the second half of a double tap on that is not for them.
fn is_meant(button: &Response) -> bool {
    button.clicked() && !button.double_clicked()
}

fn tools(ui: &mut Ui, input: &Input, room: &CheckersRoom) -> Option<BoardCommand> {
    let is_in_room = room.client.is_some();
    let tried = room.game.tried.len();
    let undoes = room.is_slow() && panel::tool_with_key(ui, input, tried > 0, tr!("Undo"), Key::Z);
    let flips = panel::tool_with_key(ui, input, is_in_room, tr!("Flip"), Key::F);
    let mut shows_numbers = room.game.shows_numbers;
    let numbers = egui::Checkbox::new(&mut shows_numbers, board::names_label(room.rules()));
    let numbers = ui.add_enabled(is_in_room, numbers);
    if let Some(watchers @ 1..) = room.client.as_ref().map(|client| client.state.watchers) {
        layout::at_right(ui, |ui| ui.weak(tr!("{n} watcher" | "{n} watchers" % watchers)));
    }
    if undoes {
        return Some(BoardCommand::KeepTried(tried.saturating_sub(1)));
    }
    flips.then_some(BoardCommand::Flip).or(numbers.changed().then_some(BoardCommand::ToggleNumbers))
}

fn next_step(room: &CheckersRoom) -> String {
    let (RoomStage::Playing, Some(client), Some(board)) =
        (room.stage(), &room.client, room.board())
    else {
        return words::status(room);
    };
    let game = &room.game;
    let mover = board.seat_of(game.board.line().position().turn());
    let last = game
        .board
        .line()
        .last_move()
        .map(|mv| tr!("{name} played {mv}.", name = room.name(mover.other()), mv) + " ");
    let last = last.unwrap_or_default();
    match board.offer {
        _ if !game.tried.is_empty() && game.board.picker.objection().is_none() => {
            let can_send = game.move_to_send(client).is_some();
            let next = if can_send {
                tr!("Send makes the first your move.")
            } else {
                tr!("It is not your move yet.")
            };
            format!("{} {next}", tr!("You are trying moves, which only you see."))
        }
        _ if room.is_friend_overdue() => {
            tr!("{name}’s move is overdue. Claim the game, or wait on.", name = room.name(mover))
        }
        Some((by, _)) if Some(by) == room.seat() => tr!("Your offer waits for an answer.").into(),
        Some((by, Offer::Draw)) => last + &tr!("{name} offers a draw.", name = room.name(by)),
        Some((by, Offer::TakeBack)) => {
            tr!("{name} asks to take back a move.", name = room.name(by))
        }
        None if game.is_looking_back() => {
            tr!("This is an earlier position. Press the board to go back to the game.").into()
        }
        None if room.was_declined() && game.board.picker.route().is_empty() => {
            tr!("Your offer was declined.").into()
        }
        None if game.is_own_turn(client) || !game.tried.is_empty() => {
            advice::choice(game.board.line(), &game.board.picker, &last)
        }
        None if room.is_slow() && room.seat().is_some() => {
            tr!(
                "It is {name}’s move. You can leave: Your games will tell you.",
                name = room.name(mover)
            )
        }
        None => last + &tr!("It is {name}’s move.", name = room.name(mover)),
    }
}
