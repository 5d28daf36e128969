//! The Pegs screen.

mod advice;
mod solved;
mod view;

use egui::{Align2, Button, Color32, Context, Key, Ui};

use super::screen::{FrameInfo, Screen};
use crate::action::Action;
use crate::games::pegs::{Board, Goal, Hole, Stage, View};
use crate::physics::{CENTRE, Vector, WIDTH};
use crate::play::pegs::{Command, Event, PegsPlay, Purpose};
use crate::text::capitalised;
use crate::ui::input::board::{self, BoardInput};
use crate::ui::input::{COMMAND, Input, Keyboard};
use crate::ui::paint::sparks::Sparks;
use crate::ui::paint::{Canvas, OnField, block_letters, theme};
use crate::ui::widgets::panel::{self, UndoOrRedo};
use crate::ui::widgets::{help, layout};
use view::CanvasView;

pub struct PegsScreen {
    view: CanvasView,
    input: BoardInput<Hole>,
    sparks: Sparks,
}

impl Screen for PegsScreen {
    type Play = PegsPlay;

    const ACCENT: Color32 = theme::rgb(0x8ab8ff);
    const ACTIONS: &[Action] = &board::ACTIONS;
    const CANVAS: &str = "Pegs board";

    fn new(_: &Context, play: &PegsPlay) -> Self {
        Self {
            view: CanvasView::new(play.game()),
            input: BoardInput::default(),
            sparks: Sparks::default(),
        }
    }

    fn read_input(
        &mut self,
        ui: &Ui,
        canvas: &Canvas,
        input: &Input,
        _: &PegsPlay,
    ) -> Vec<Command> {
        self.input.read(ui, canvas, input, &self.view).into_iter().map(Command::Pick).collect()
    }

    fn animate(&mut self, canvas: &Canvas, event: Event, play: &PegsPlay) {
        match event {
            Event::HoleChanged(hole, content) => self.view.hole_changed(hole, content),
            Event::GameChanged => {
                self.view = CanvasView::new(play.game());
                self.input = BoardInput::default();
            }
            Event::Jumped(jump) => self.view.animate(canvas.clock, jump, self.input.drop_point),
            Event::Solved => self.sparks.fireworks(canvas),
        }
    }

    fn paint(&mut self, canvas: &Canvas, _: &Input, play: &PegsPlay) {
        let game = play.game();
        self.view.draw(canvas, &self.input, &play.landings(), play.solver.next_jump(Purpose::Hint));
        let count = format!("Pegs {}", game.pegs_left());
        let corner = canvas.painter.xy(14.0, 14.0);
        canvas.painter.add(block_letters::text(
            &count,
            corner,
            Align2::LEFT_TOP,
            3.0,
            canvas.palette.muted,
        ));
        if game.stage() == Stage::Remove {
            let corner = canvas.painter.xy(WIDTH - 14.0, 14.0);
            canvas.text(
                corner,
                Align2::RIGHT_TOP,
                16.0,
                canvas.palette.text,
                "Pick a peg to remove",
            );
        }
        if game.is_over() && !self.view.is_moving(canvas.clock) {
            // Away from the last peg, which the player will want to see.
            let last = game.line().nth(game.step().wrapping_sub(2));
            let is_low = last.is_some_and(|jump| game.board().point(jump.to).1 > -0.9);
            let centre = Vector::new(CENTRE.x, if is_low { 84.0 } else { 316.0 });
            canvas.banner_at(
                centre,
                game.rating(),
                &[&advice::ending(play), "Press Restart to play again"],
            );
        }
        self.sparks.draw(canvas);
    }

    fn widgets(&mut self, ui: &mut Ui, frame: &FrameInfo, play: &PegsPlay) -> Vec<Command> {
        let mut commands = Vec::new();
        layout::row(ui, frame.layout.footer, |ui| tools(ui, frame.input, play, &mut commands));
        panel::show(ui, frame.layout.panel, |ui| self.panel(ui, frame.input, play, &mut commands));
        commands
    }

    fn help(&self, ui: &mut Ui, keyboard: &Keyboard) {
        ui.label(
            "Take any peg off the full board. Then jump a peg over its neighbour, in a straight line, into an empty hole; the \
             neighbour is removed. Try to leave one peg, or, harder, one peg in the hole where you started.\n\n\
             A start counts as solved without help if you used no hint, no solution and no indicator. Undo is free.",
        );
        let cursor = help::labels(keyboard, &board::CURSOR_ACTIONS);
        let undo = format!("{COMMAND}+Z, {COMMAND}+Y");
        let restart = format!("{COMMAND}+E");
        let keys = [
            ("Click or drag", "Pick a peg, then its landing"),
            (cursor.as_str(), "Move the cursor"),
            (keyboard.label(Action::Fire), "Pick; Esc lets go"),
            (keyboard.label(Action::Hint), "Hint; Esc stops the search, or a solution"),
            (undo.as_str(), "Undo, redo"),
            (restart.as_str(), "Restart"),
        ];
        help::keys(ui, "Keys", &keys);
    }
}

impl PegsScreen {
    fn panel(&self, ui: &mut Ui, input: &Input, play: &PegsPlay, commands: &mut Vec<Command>) {
        panel::titled(ui, "Board", |ui| {
            for (index, board) in Board::all().iter().enumerate() {
                if ui.selectable_label(index == play.shown, capitalised(board.name())).clicked() {
                    commands.push(Command::ShowBoard(index));
                }
            }
        });
        panel::titled(ui, "Goal", |ui| {
            for (goal, label, tip) in [
                (Goal::OnePeg, "One peg", "Leave one peg, anywhere"),
                (
                    Goal::Home,
                    "End at the start",
                    "Leave one peg, in the hole that you emptied first",
                ),
            ] {
                if ui.selectable_label(goal == play.goal, label).on_hover_text(tip).clicked() {
                    commands.push(Command::SetGoal(goal));
                }
            }
        });
        panel::advice(ui, &self.input.with_cursor_text(advice::advice(play), &self.view));
        commands.extend(help_buttons(ui, input, play));
        let mut shows_indicator = play.board().shows_indicator;
        if ui.checkbox(&mut shows_indicator, "Say if it can still be won").changed() {
            commands.push(Command::SetIndicator(shows_indicator));
        }
        if panel::other_game(ui, play.board().slot.has_other()) {
            commands.push(Command::OfferOtherGame);
        }
        solved::show(ui, play.game().board(), &play.board().solved);
    }
}

fn tools(ui: &mut Ui, input: &Input, play: &PegsPlay, commands: &mut Vec<Command>) {
    let step = play.game().step();
    match panel::undo_and_redo(ui, input, step, play.game().last_step()) {
        Some(UndoOrRedo::Undo) => commands.push(Command::GoTo(step - 1)),
        Some(UndoOrRedo::Redo) => commands.push(Command::GoTo(step + 1)),
        None => {}
    }
    if panel::tool_with_key(ui, input, step > 0, "Restart", Key::E) {
        commands.push(Command::GoTo(0));
    }
    if let Some(step) = play.solver.way_back()
        && ui.button("Go back to where it could be won").clicked()
    {
        commands.push(Command::GoTo(step));
    }
}

fn help_buttons(ui: &mut Ui, input: &Input, play: &PegsPlay) -> Option<Command> {
    let can_stop = play.solver.can_stop();
    let second = Button::new(if can_stop { "Stop" } else { "Show solution" });
    let [hint, second] =
        panel::pair(ui, [(Button::new("Hint"), play.can_help()), (second, play.can_help())]);
    if hint.on_hover_text(input.keyboard.label(Action::Hint)).clicked()
        || input.action(Action::Hint)
    {
        Some(Command::Hint)
    } else if can_stop && (second.clicked() || input.plain_key(Key::Escape)) {
        Some(Command::StopHelp)
    } else {
        second.clicked().then_some(Command::ShowSolution)
    }
}
