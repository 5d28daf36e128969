//! The Pegs screen.

mod advice;
mod picture;
mod solved;
mod view;
mod wood;

use egui::{Align2, Button, Color32, Context, Key, Rect, Ui, pos2, vec2};

use super::screen::{FrameInfo, Screen};
use crate::action::Action;
use crate::games::pegs::{Board, Goal, Hole, Stage, View};
use crate::play::Ending;
use crate::play::pegs::{Command, Event, PegsPlay, Purpose};
use crate::text::capitalised;
use crate::ui::input::board::{self, Board as _, BoardInput};
use crate::ui::input::{COMMAND, Input, Keyboard};
use crate::ui::paint::finale::{Card, Finale};
use crate::ui::paint::particles::Particles;
use crate::ui::paint::{Canvas, FIELD, point, scenery, theme, title};
use crate::ui::widgets::help;
use crate::ui::widgets::layout::{Needs, Part};
use crate::ui::widgets::panel::{self, UndoOrRedo};
use view::CanvasView;

/// The part of the field that either board fits in.
const TABLE: Rect = Rect::from_min_max(pos2(92.0, 0.0), pos2(508.0, FIELD.max.y));
/// The landscape changes after this many jumps.
const JUMPS_A_PLACE: usize = 5;

pub struct PegsScreen {
    view: CanvasView,
    input: BoardInput<Hole>,
    particles: Particles,
    finale: Finale,
    /// The title is shown until the player does anything.
    shows_title: bool,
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
            particles: Particles::default(),
            finale: Finale::default(),
            shows_title: play.game().last_step() == 0,
        }
    }

    fn needs(&self, _: &PegsPlay) -> Needs {
        Needs { board: Some(TABLE), is_in_play: false }
    }

    fn read_input(
        &mut self,
        ui: &Ui,
        canvas: &Canvas,
        input: &Input,
        _: &PegsPlay,
    ) -> Vec<Command> {
        if self.finale.is_ready && input.canvas_key(Key::Enter) {
            return vec![Command::GoTo(0)];
        }
        let picks = self.input.read(ui, canvas, input, &self.view);
        self.shows_title &= !canvas.was_pressed() && self.input.cursor.is_none();
        picks.into_iter().map(Command::Pick).collect()
    }

    fn animate(&mut self, canvas: &Canvas, event: Event, play: &PegsPlay) {
        self.shows_title = false;
        match event {
            Event::HoleChanged(hole, content) => self.view.hole_changed(hole, content),
            Event::GameChanged => {
                self.view = CanvasView::new(play.game());
                self.input = BoardInput::default();
            }
            Event::Jumped(jump) => {
                self.view.animate(canvas.clock, jump, self.input.drop_point);
                self.particles.sparks(
                    canvas.clock,
                    point(self.view.centre(jump.over)),
                    Self::ACCENT,
                    14,
                );
            }
        }
    }

    fn paint(&mut self, canvas: &Canvas, _: &Input, play: &PegsPlay) {
        let game = play.game();
        scenery::draw(canvas, 5 + game.step() / JUMPS_A_PLACE);
        picture::draw(
            canvas,
            &self.view,
            &self.input,
            &play.landings(),
            play.solver.next_jump(Purpose::Hint),
        );
        self.particles.draw(canvas);
        if self.shows_title {
            return title::draw(canvas, "Pegs", "Jump them until one is left");
        }
        let corner = canvas.view.left_top() + vec2(12.0, 12.0);
        let count = canvas.blocks(
            corner,
            Align2::LEFT_TOP,
            4.0,
            canvas.palette.text,
            &game.pegs_left().to_string(),
        );
        canvas.text(
            count.left_bottom() + vec2(0.0, 3.0),
            Align2::LEFT_TOP,
            15.0,
            canvas.palette.text,
            "left",
        );
        if game.stage() == Stage::Remove {
            let corner = canvas.view.right_top() + vec2(-8.0, 8.0);
            canvas.text(corner, Align2::RIGHT_TOP, 15.0, canvas.palette.text, "Take out\nany peg");
        }
        let result = advice::ending(play);
        let ending = play.ending().filter(|_| self.view.flight(canvas.clock).is_none());
        let card = ending.map(|ending| {
            let headline = if ending == Ending::Won { "Solved!" } else { "No jumps left" };
            Card { ending, headline, result: &result, detail: game.rating() }
        });
        self.finale.draw(canvas, card);
    }

    fn fill(
        &mut self,
        ui: &mut Ui,
        part: Part,
        frame: &FrameInfo,
        play: &PegsPlay,
    ) -> Vec<Command> {
        let mut commands = Vec::new();
        match part {
            Part::Overlay => commands.extend(self.overlay(ui, frame)),
            Part::Sheet if frame.layout.is_column() => {
                self.advise(ui, frame.input, play, &mut commands)
            }
            Part::Sheet => {}
            Part::Tools => tools(ui, frame.input, play, &mut commands),
            Part::Panel => self.panel(ui, frame, play, &mut commands),
        }
        commands
    }

    fn help(&self, ui: &mut Ui, keyboard: &Keyboard) {
        ui.label(
            "Take any peg off the full board. Then jump a peg over its neighbour, in a straight line, into an empty hole; the \
             neighbour is removed. Try to leave one peg, or, harder, one peg in the hole where you started.\n\n\
             A start counts as solved without help if you used no hint and no solution, and never asked \
             whether it can still be won. Undo is free.",
        );
        let cursor = help::labels(keyboard, &board::CURSOR_ACTIONS);
        let undo = format!("{COMMAND}+Z, {COMMAND}+Y");
        let restart = format!("{COMMAND}+E");
        let keys = [
            ("Click, tap or drag", "Pick a peg, then its landing"),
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
    fn overlay(&mut self, ui: &mut Ui, frame: &FrameInfo) -> Option<Command> {
        if self.shows_title && panel::canvas_button(ui, frame.layout, frame.input, "Play", None) {
            self.shows_title = false;
            ui.ctx().request_repaint();
        }
        let plays_again = self.finale.is_ready
            && panel::canvas_button(ui, frame.layout, frame.input, "Play again", Some(Key::Enter));
        plays_again.then_some(Command::GoTo(0))
    }

    fn advise(&self, ui: &mut Ui, input: &Input, play: &PegsPlay, commands: &mut Vec<Command>) {
        panel::advice(ui, &self.input.with_cursor_text(advice::advice(play), &self.view));
        commands.extend(help_buttons(ui, input, play));
    }

    fn panel(&self, ui: &mut Ui, frame: &FrameInfo, play: &PegsPlay, commands: &mut Vec<Command>) {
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
        if !frame.layout.is_column() {
            self.advise(ui, frame.input, play, commands);
        }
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
        panel::buttons(ui, [(Button::new("Hint"), play.can_help()), (second, play.can_help())]);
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
