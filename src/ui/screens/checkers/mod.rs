//! The Checkers screen.

mod advice;
mod board;
mod controls;
mod files;
mod gl;
mod library;
mod meshes;
mod plot;
mod scene;
mod sheet;

use egui::{Color32, Context, Key, Ui};

use super::screen::{FrameInfo, Screen};
use crate::action::Action;
use crate::games::checkers::{Captures, Colour, Game, Position};
use crate::play::checkers::{CheckersPlay, Command, CurrentGame, Event};
use crate::play::{Ending, FormCommand};
use crate::ui::input::{self, Input, Keyboard};
use crate::ui::paint::finale::{Card, Finale};
use crate::ui::paint::{Canvas, Timer, scenery, theme, title};
use crate::ui::widgets::layout::{Needs, Part};
use crate::ui::widgets::panel;
use board::{BoardView, Flight, ShownBoard};
use controls::Controls;
use files::Files;
use sheet::Sheet;

/// The landscape changes whenever this many pieces have been taken.
const PIECES_A_PLACE: u32 = 5;
/// The height of the list of moves in a column.
const MOVES_IN_COLUMN: f32 = 132.0;

pub struct CheckersScreen {
    /// Whose side of the board is at the bottom.
    near: Colour,
    /// What the board shows while there is no game.
    opening: Game,
    board: BoardView,
    sheet: Sheet,
    controls: Controls,
    files: Files,
    finale: Finale,
    /// The player has put the ending aside, to see the last position.
    is_ending_hidden: bool,
}

impl Screen for CheckersScreen {
    type Play = CheckersPlay;

    const ACCENT: Color32 = theme::rgb(0xff9db0);
    const ACTIONS: &[Action] = &input::board::ACTIONS;
    const CANVAS: &str = "Checkers board";

    fn new(_: &Context, _: &CheckersPlay) -> Self {
        Self {
            near: Colour::Black,
            opening: Game::new(Position::START, Captures::Forced),
            board: BoardView::default(),
            sheet: Sheet::default(),
            controls: Controls::default(),
            files: Files::default(),
            finale: Finale::default(),
            is_ending_hidden: false,
        }
    }

    fn needs(&self, _: &CheckersPlay) -> Needs {
        Needs { board: Some(board::AREA), is_in_play: false }
    }

    fn read_input(
        &mut self,
        ui: &Ui,
        canvas: &Canvas,
        input: &Input,
        play: &CheckersPlay,
    ) -> Vec<Command> {
        let mut commands = files::clipboard(ui, input);
        if play.is_under_way() && input.shortcut(Key::E) {
            commands.push(Command::AskHowToEnd);
        }
        if (play.game.is_none() || self.finale.is_ready) && input.canvas_key(Key::Enter) {
            return vec![Command::Form(FormCommand::PlayNow)];
        }
        self.is_ending_hidden |=
            self.finale.is_ready && (canvas.was_pressed() || input.canvas_key(Key::Escape));
        let Some(game) = &play.game else { return commands };
        let shown = ShownBoard { game: game.line(), picker: &play.picker, near: self.near };
        commands.extend(
            self.board.input.read(ui, canvas, input, &shown).into_iter().map(Command::Pick),
        );
        let ply = game.line().ply();
        for (key, ply) in [
            (Key::PageUp, ply.saturating_sub(1)),
            (Key::PageDown, ply + 1),
            (Key::Home, 0),
            (Key::End, usize::MAX),
        ] {
            if input.plain_key(key) {
                commands.push(Command::GoTo(ply));
            }
        }
        commands
    }

    fn animate(&mut self, canvas: &Canvas, event: Event, play: &CheckersPlay) {
        match event {
            Event::Seated(near) => self.near = near,
            Event::PositionChanged => {
                self.board.flight = None;
                self.is_ending_hidden = false;
                self.controls.forget_notes();
            }
            Event::Moved { before, mv, hops_shown } => {
                self.board.scatter(canvas.clock, before, mv, self.near);
                let timer = Timer::started(canvas.clock);
                self.board.flight = Some(Flight { before, mv, first_hop: hops_shown, timer });
            }
            Event::LoadingBegan => self.files.close(),
            Event::LibraryOpened => self.files.show_new_library(play),
            Event::ExportEnded => self.files.close(),
        }
    }

    fn paint(&mut self, canvas: &Canvas, _: &Input, play: &CheckersPlay) {
        let line = play.game.as_ref().map_or(&self.opening, |game| game.line());
        let pieces: u32 = Colour::BOTH.map(|colour| line.position().count(colour)).iter().sum();
        scenery::draw(canvas, (pieces / PIECES_A_PLACE) as usize);
        let shown = ShownBoard { game: line, picker: &play.picker, near: self.near };
        let canvas = &canvas.part(board::AREA);
        self.board.draw(canvas, &shown, play.suggestion());
        match &play.game {
            Some(game) => self.paint_ending(canvas, game, play),
            None => {
                self.finale.draw(canvas, None);
                title::draw(canvas, "Checkers", "Jump, take, and crown your kings");
            }
        }
    }

    fn fill(
        &mut self,
        ui: &mut Ui,
        part: Part,
        frame: &FrameInfo,
        play: &CheckersPlay,
    ) -> Vec<Command> {
        let line = play.game.as_ref().map_or(&self.opening, |game| game.line());
        let shown = ShownBoard { game: line, picker: &play.picker, near: self.near };
        let advice = || self.board.input.with_cursor_text(advice::next_step(play), &shown);
        let is_column = frame.layout.is_column();
        let mut commands = Vec::new();
        match part {
            Part::Overlay => {
                commands.extend(self.files.dialogs(ui.ctx(), play));
                commands.extend(self.play_button(ui, frame, play));
            }
            Part::Sheet if is_column => {
                sheet::plates(ui, play, &shown);
                panel::advice(ui, &advice());
                commands.extend(sheet::hint_and_review(ui, frame.input, play));
            }
            Part::Sheet => commands = self.sheet.show(ui, frame.input, play, &shown),
            Part::Tools => self.tools(ui, frame.input, play, &mut commands),
            Part::Panel => {
                controls::form(ui, play, &mut commands);
                if !is_column {
                    panel::advice(ui, &advice());
                } else if play.game.is_some() {
                    commands.extend(self.sheet.show_moves(ui, MOVES_IN_COLUMN, play, line));
                }
                self.controls.lower_panel(ui, frame, play, &mut self.files, &mut commands);
            }
        }
        commands
    }

    fn help(&self, ui: &mut Ui, keyboard: &Keyboard) {
        advice::rules(ui, keyboard);
    }
}

impl CheckersScreen {
    fn shown<'a>(&'a self, play: &'a CheckersPlay) -> ShownBoard<'a> {
        let game = play.game.as_ref().map_or(&self.opening, |game| game.line());
        ShownBoard { game, picker: &play.picker, near: self.near }
    }

    fn paint_ending(&mut self, canvas: &Canvas, game: &CurrentGame, play: &CheckersPlay) {
        let is_hidden = self.is_ending_hidden
            || game.is_opened()
            || play.review.is_some()
            || self.board.is_moving(canvas.clock);
        let Some((outcome, ending)) =
            game.line().outcome().zip(game.ending()).filter(|_| !is_hidden)
        else {
            return self.finale.draw(canvas, None);
        };
        let headline = match (ending, outcome.winner()) {
            (Ending::Lost, _) => "You lost".into(),
            (_, Some(winner)) => format!("{winner} wins!"),
            (_, None) => "A draw".into(),
        };
        let result = advice::verdict(game, outcome);
        self.finale.draw(
            canvas,
            Some(Card {
                ending,
                headline: &headline,
                result: &result,
                detail: "Review shows where the game turned.",
            }),
        );
    }

    fn play_button(&self, ui: &mut Ui, frame: &FrameInfo, play: &CheckersPlay) -> Option<Command> {
        let (label, key) = match play.game {
            None => ("Play", None),
            Some(_) if self.finale.is_ready => ("Play again", Some(Key::Enter)),
            Some(_) => return None,
        };
        panel::canvas_button(ui, frame.layout, frame.input, label, key)
            .then_some(Command::Form(FormCommand::PlayNow))
    }

    fn tools(
        &mut self,
        ui: &mut Ui,
        input: &Input,
        play: &CheckersPlay,
        commands: &mut Vec<Command>,
    ) {
        let line = self.shown(play).game;
        match panel::undo_and_redo(ui, input, line.ply(), line.plies().len() - 1) {
            Some(panel::UndoOrRedo::Undo) => commands.push(Command::Undo),
            Some(panel::UndoOrRedo::Redo) => commands.push(Command::Redo),
            None => {}
        }
        if panel::tool_with_key(ui, input, true, "Flip", Key::F) {
            self.near = self.near.other();
            ui.ctx().request_repaint();
        }
        ui.checkbox(&mut self.board.shows_numbers, "Numbers");
        commands.extend(self.files.buttons(ui, input, play.game.is_some()));
    }
}
