//! The Pegs screen.

mod advice;
mod controls;
mod grid;
mod pages;
mod picture;
mod view;
mod wood;

use controls::Controls;
use egui::{Align2, Color32, Context, Key, Rect, Ui, pos2, vec2};
use grid::Grid;
use picture::Marks;
use view::CanvasView;

use super::screen::{FrameInfo, Screen};
use crate::games::pegs::{Goal, Hole, NextPick, PegsMode, Square, View};
use crate::helpers::Tab;
use crate::helpers::action::Action;
use crate::language::{Words, tr};
use crate::platform::Source;
use crate::play::pegs::{AdviceReason, Command, Edit, Event, PegsPlay};
use crate::play::{Ending, Pick};
use crate::ui::input::board::{self, Board as _, BoardInput};
use crate::ui::input::{COMMAND, Input, Keyboard, clipboard};
use crate::ui::paint::finale::{Card, Finale};
use crate::ui::paint::particles::Particles;
use crate::ui::paint::{Canvas, FIELD, point, scenery, theme, title};
use crate::ui::widgets::layout::{Needs, Part};
use crate::ui::widgets::{help, panel};

/// The part of the field that every board fits in.
const TABLE: Rect = Rect::from_min_max(pos2(92.0, 0.0), pos2(508.0, FIELD.max.y));
/// The landscape changes after this many jumps.
const JUMPS_A_PLACE: usize = 5;

pub struct PegsScreen {
    view: CanvasView,
    input: BoardInput<Hole>,
    grid_input: BoardInput<Square>,
    controls: Controls,
    particles: Particles,
    finale: Finale,
    /// The title is shown until the player does anything.
    shows_title: bool,
}

impl Screen for PegsScreen {
    type Play = PegsPlay;

    const ACCENT: Color32 = theme::rgb(0x8ab8ff);
    const ACTIONS: &[Action] = &board::ACTIONS;

    fn canvas_name() -> &'static str {
        tr!("Pegs board")
    }

    fn new(_: &Context, play: &PegsPlay) -> Self {
        Self {
            view: CanvasView::new(play.game()),
            input: BoardInput::default(),
            grid_input: BoardInput::default(),
            controls: Controls::new(),
            particles: Particles::default(),
            finale: Finale::default(),
            shows_title: play.game().last_step() == 0 && !play.is_drawing,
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
        play: &PegsPlay,
    ) -> Vec<Command> {
        if let Some(text) = clipboard::take_paste(ui, input, |_| true) {
            return vec![Command::Open(Source::Pasted(text))];
        }
        if play.is_drawing {
            let picks = self.grid_input.read(ui, canvas, input, &Grid::of(&play.editor));
            let edit = |pick| match pick {
                Pick::Place(square) => Some(Command::Edit(Edit::Cycle(square))),
                Pick::Drop { .. } | Pick::Cancel => None,
            };
            return picks.into_iter().filter_map(edit).collect();
        }
        if self.finale.is_ready && input.canvas_key(Key::Enter) {
            return vec![what_next(play).1];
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
        if play.is_drawing {
            self.finale.draw(canvas, None);
            return Grid::of(&play.editor).draw(canvas, self.grid_input.cursor);
        }
        self.shows_title &= !play.is_choosing_finish;
        let bare = Marks { ringed: Vec::new(), finish: None, hint: None, has_numbers: false };
        picture::draw(
            canvas,
            &self.view,
            &self.input,
            &if self.shows_title { bare } else { marks(play) },
        );
        self.particles.draw(canvas);
        if self.shows_title {
            canvas.fill(canvas.view, canvas.palette.deep.gamma_multiply(0.78));
            return title::draw(canvas, &Tab::Pegs.words(), tr!("Jump them until one is left"));
        }
        self.draw_corners(canvas, play);
        let is_at_rest = self.view.flight(canvas.clock).is_none() && !play.is_choosing_finish;
        let result = advice::ending(play);
        let mut detail = advice::rating(play).to_owned();
        if play.ending() == Some(Ending::Won) {
            detail = format!("{detail} {}", advice::moves_beside_best(play));
        }
        let card = play.ending().filter(|_| is_at_rest).map(|ending| {
            let headline = if ending == Ending::Won {
                tr!("Solved!")
            } else if play.goal().is_met(game) {
                tr!("The solution")
            } else {
                tr!("No jumps left")
            };
            Card { ending, headline, result: &result, detail: &detail, stars: None }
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
        match part {
            Part::Overlay => self.overlay(ui, frame, play),
            Part::Sheet if frame.layout.is_column() => self.advise(ui, frame.input, play),
            Part::Sheet => {}
            Part::Tools => self.controls.tools(ui, frame.input, play),
            Part::Panel => {
                self.controls.choosers(ui, play);
                if !frame.layout.is_column() {
                    self.advise(ui, frame.input, play);
                }
                self.controls.rest_of_panel(ui, play);
            }
        }
        std::mem::take(&mut self.controls.commands)
    }

    fn help(&self, ui: &mut Ui, keyboard: &Keyboard) {
        ui.label(
            tr!("Take any peg off the full board. Then jump a peg over its neighbour, in a straight line, into an empty hole; the \
             neighbour is removed. Try to leave one peg, or, harder, one peg in a certain hole. The Board menu also has set \
             puzzles, random boards, and a grid on which to draw your own.\n\n\
             A start or a puzzle counts as solved without help if you used no hint and no solution, and never asked \
             whether it can still be won. Undo is free."),
        );
        let cursor = help::labels(keyboard, &board::CURSOR_ACTIONS);
        let undo = format!("{COMMAND}+Z, {COMMAND}+Y");
        let restart = format!("{COMMAND}+E");
        let keys = [
            (tr!("Click, tap or drag"), tr!("Pick a peg, then its landing")),
            (cursor.as_str(), tr!("Move the cursor")),
            (keyboard.label(Action::Fire), tr!("Pick; Esc lets go")),
            (keyboard.label(Action::Hint), tr!("Hint; Esc stops the search, or a solution")),
            (undo.as_str(), tr!("Undo, redo")),
            (restart.as_str(), tr!("Restart")),
        ];
        help::keys(ui, tr!("Keys"), &keys);
    }
}

impl PegsScreen {
    fn overlay(&mut self, ui: &mut Ui, frame: &FrameInfo, play: &PegsPlay) {
        if self.shows_title
            && panel::canvas_button(ui, frame.layout, frame.input, tr!("Play"), None)
        {
            self.shows_title = false;
            ui.ctx().request_repaint();
        }
        let (label, command) = what_next(play);
        if self.finale.is_ready
            && panel::canvas_button(ui, frame.layout, frame.input, label, Some(Key::Enter))
        {
            self.controls.commands.push(command);
        }
        self.controls.dialogs(ui.ctx());
    }

    fn advise(&mut self, ui: &mut Ui, input: &Input, play: &PegsPlay) {
        let advice = if play.is_drawing {
            let advice = if play.is_copied {
                advice::copied().into()
            } else {
                advice::on_drawing(&play.editor)
            };
            self.grid_input.with_cursor_text(advice, &Grid::of(&play.editor))
        } else {
            self.input.with_cursor_text(advice::advice(play), &self.view)
        };
        self.controls.advise(ui, input, &advice, play);
    }

    /// The count of pegs and the first instruction, where the board leaves room for them.
    fn draw_corners(&self, canvas: &Canvas, play: &PegsPlay) {
        let ink = canvas.palette.text;
        let corner = canvas.view.left_top() + vec2(12.0, 12.0);
        if self.view.leaves_free(Rect::from_min_size(corner, vec2(44.0, 48.0))) {
            let left = play.game().pegs_left().to_string();
            let count = canvas.blocks(corner, Align2::LEFT_TOP, 4.0, ink, &left);
            canvas.text(
                count.left_bottom() + vec2(0.0, 3.0),
                Align2::LEFT_TOP,
                15.0,
                ink,
                tr!("under the number of pegs" => "left"),
            );
        }
        let corner = canvas.view.right_top() + vec2(-8.0, 8.0);
        let is_free = self.view.leaves_free(Rect::from_two_pos(corner, corner + vec2(-56.0, 34.0)));
        if is_free && play.game().next_pick() == NextPick::Remove && !play.is_choosing_finish {
            canvas.text(corner, Align2::RIGHT_TOP, 15.0, ink, tr!("Take out\nany peg"));
        }
    }
}

fn marks(play: &PegsPlay) -> Marks {
    let game = play.game();
    let ringed = match game.next_pick() {
        NextPick::Remove if play.is_choosing_finish => Vec::new(),
        _ if play.is_choosing_finish => Goal::possible_finishes(game).unwrap_or_default(),
        NextPick::Remove => game.board().suggested_start().into_iter().collect(),
        NextPick::From | NextPick::To(_) => play.landings(),
    };
    let has_finish = game.next_pick() != NextPick::Remove || play.goal() != Goal::Home;
    Marks {
        ringed,
        finish: play.goal().finish(game).filter(|_| has_finish && !play.is_choosing_finish),
        hint: play.solver.next_jump(AdviceReason::Hint),
        has_numbers: !play.hides_numbers,
    }
}

/// The button under an ending.
fn what_next(play: &PegsPlay) -> (&'static str, Command) {
    match (play.ending(), play.next_problem()) {
        (Some(Ending::Won), Some(next)) => (tr!("Next puzzle"), Command::ShowProblem(next)),
        (Some(Ending::Won), None) if play.mode == PegsMode::Random => {
            (tr!("New board"), Command::MakeRandomBoard)
        }
        (Some(Ending::Won), None) if play.mode == PegsMode::Daily => {
            (tr!("Today"), Command::ShowToday)
        }
        _ => (tr!("Play again"), Command::Restart),
    }
}
