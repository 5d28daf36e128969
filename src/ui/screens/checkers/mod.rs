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

use super::real_time;
use super::screen::{FrameInfo, Screen};
use crate::action::Action;
use crate::games::checkers::{Captures, Colour, Game, Position};
use crate::play::checkers::{CheckersPlay, Command, Event};
use crate::ui::input::{self, Input, Keyboard};
use crate::ui::paint::{Canvas, Timer, theme};
use crate::ui::widgets::{layout, panel};
use board::{BoardView, Flight, ShownBoard};
use controls::Controls;
use files::Files;
use sheet::Sheet;

pub struct CheckersScreen {
    /// Whose side of the board is at the bottom.
    near: Colour,
    /// What the board shows while there is no game.
    opening: Game,
    board: BoardView,
    sheet: Sheet,
    controls: Controls,
    files: Files,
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
        }
    }

    fn read_input(
        &mut self,
        ui: &Ui,
        canvas: &Canvas,
        input: &Input,
        play: &CheckersPlay,
    ) -> Vec<Command> {
        let mut commands = files::clipboard(ui, input);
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
                self.controls.forget_notes();
            }
            Event::Moved { before, mv, hops_shown } => {
                let timer = Timer::started(canvas.clock);
                self.board.flight = Some(Flight { before, mv, first_hop: hops_shown, timer });
            }
            Event::LoadingBegan => self.files.close(),
            Event::LibraryOpened => self.files.show_new_library(play),
            Event::ExportEnded => self.files.close(),
        }
    }

    fn paint(&mut self, canvas: &Canvas, _: &Input, play: &CheckersPlay) {
        self.board.draw(canvas, &self.shown(play), play.suggestion());
        let Some(game) = &play.game else {
            let invitation = real_time::invitation("game", play.form.missing_names());
            return canvas.banner_at(board::CENTRE, "Checkers", &[&invitation]);
        };
        if let Some(outcome) = game.line().outcome()
            && !game.is_opened()
            && play.review.is_none()
            && !self.board.is_moving(canvas.clock)
        {
            let lines =
                [&advice::verdict(game, outcome), "Press Review, or Start game to play again"];
            canvas.banner_at(board::CENTRE, "Game over", &lines);
        }
    }

    fn widgets(&mut self, ui: &mut Ui, frame: &FrameInfo, play: &CheckersPlay) -> Vec<Command> {
        let line = play.game.as_ref().map_or(&self.opening, |game| game.line());
        let shown = ShownBoard { game: line, picker: &play.picker, near: self.near };
        let advice = self.board.input.with_cursor_text(advice::next_step(play), &shown);
        let mut commands = self.sheet.show(ui, frame, play, &shown);
        layout::row(ui, frame.layout.footer, |ui| self.tools(ui, frame.input, play, &mut commands));
        panel::show(ui, frame.layout.panel, |ui| {
            controls::form(ui, frame.input, play, &mut commands);
            panel::advice(ui, &advice);
            self.controls.lower_panel(ui, frame, play, &mut self.files, &mut commands);
        });
        commands.extend(self.files.dialogs(ui.ctx(), play));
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
        ui.add_space(30.0);
        commands.extend(self.files.buttons(ui, input, play.game.is_some()));
    }
}
