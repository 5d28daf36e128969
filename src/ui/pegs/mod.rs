//! The Pegs screen: the board and the goal, help, and the starts that have been solved.

mod coach;
mod solved;
mod view;

use egui::{Align2, Button, Id, Key, Ui, vec2};

use super::canvas::{self, Canvas};
use super::sound::Sound;
use super::sparks::{Sparks, Timer};
use super::{Screen, Shell, help, layout, panel};
use crate::field::Action;
use crate::games::pegs::{Board, Game, Goal, Hole, Jump, Refusal, Stage};
use crate::store::{Puzzle, SavedPegs};
use crate::text::capitalised;
use coach::{Coach, Wish};
use view::CanvasView;

/// A solution pauses this long on each jump.
const SOLUTION_PACE: f32 = view::JUMP_SECONDS + 0.35;

pub struct PegsScreen {
    saved: SavedPegs,
    view: CanvasView,
    coach: Coach,
    refusal: Option<Refusal>,
    last_change: Timer,
    sparks: Sparks,
}

impl PegsScreen {
    pub fn new(shell: &mut Shell) -> Self {
        let saved: SavedPegs = shell.restore().unwrap_or_default();
        let view = CanvasView::new(&saved.puzzles[saved.shown].game);
        let mut screen = Self {
            saved,
            view,
            coach: Coach::default(),
            refusal: None,
            last_change: Timer::default(),
            sparks: Sparks::default(),
        };
        screen.watch(shell);
        screen
    }

    fn puzzle(&self) -> &Puzzle {
        &self.saved.puzzles[self.saved.shown]
    }

    fn game(&self) -> &Game {
        &self.puzzle().game
    }

    fn pick(&mut self, shell: &mut Shell, hole: Hole) {
        let Puzzle { game, was_helped, .. } = &mut self.saved.puzzles[self.saved.shown];
        let is_first = game.stage() == Stage::Remove;
        *was_helped &= !is_first;
        let result = game.pick(hole, &mut self.view);
        self.refusal = result.err();
        if result.is_ok_and(|jump| jump.is_none()) {
            shell.play(Sound::Move);
        }
        if let Ok(jump) = result
            && (is_first || jump.is_some())
        {
            self.changed(shell, jump);
        }
    }

    fn go_to(&mut self, shell: &mut Shell, step: usize) {
        let game = &mut self.saved.puzzles[self.saved.shown].game;
        let redone =
            game.line().nth(game.step().wrapping_sub(1)).filter(|_| step == game.step() + 1);
        game.go_to(step, &mut self.view);
        self.changed(shell, redone);
    }

    /// Follows every change of position, board or goal.
    fn changed(&mut self, shell: &mut Shell, jump: Option<Jump>) {
        let Puzzle { game, was_helped, solved, solved_at_home } =
            &mut self.saved.puzzles[self.saved.shown];
        if let Some(jump) = jump {
            self.view.animate(shell, jump);
            shell.play(Sound::Capture);
            if self.saved.goal.is_met(game) {
                shell.play(Sound::Win);
                self.sparks.fireworks(shell);
            }
        }
        for (goal, starts) in [(Goal::OnePeg, solved), (Goal::Home, solved_at_home)] {
            starts.extend(game.start().filter(|_| goal.is_met(game) && !*was_helped));
        }
        (self.refusal, self.last_change) = (None, Timer::lit(shell));
        self.coach.moved(jump);
        self.watch(shell);
        shell.saves.put(Some(self.saved.clone()));
        shell.ctx.request_repaint();
    }

    /// Starts the checks that need no asking.
    fn watch(&mut self, shell: &mut Shell) {
        match self.game().step() {
            2.. if self.saved.shows_indicator && !self.game().is_over() => {
                self.ask(shell, Wish::Indicator)
            }
            1 if self.saved.goal == Goal::Home => self.ask(shell, Wish::CheckStart),
            _ => {}
        }
    }

    fn ask(&mut self, shell: &mut Shell, wish: Wish) {
        let Puzzle { game, was_helped, .. } = &mut self.saved.puzzles[self.saved.shown];
        self.coach.ask(shell, game, self.saved.goal, wish);
        self.refusal = None;
        if wish != Wish::CheckStart && !std::mem::replace(was_helped, true) {
            shell.saves.put(Some(self.saved.clone()));
        }
        shell.ctx.request_repaint();
    }

    fn play_solution(&mut self, shell: &mut Shell) {
        if let Some(Jump { from, to, .. }) = self.coach.next_jump(Wish::Solution)
            && self.last_change.time_left(shell, SOLUTION_PACE) == 0.0
        {
            let jump = self.saved.puzzles[self.saved.shown].game.jump(from, to, &mut self.view);
            self.changed(shell, jump.ok());
            self.ask(shell, Wish::Solution);
        }
    }

    fn landings(&self) -> Vec<Hole> {
        let jumps = self.game().jumps().filter(|jump| self.game().stage() == Stage::To(jump.from));
        jumps.map(|jump| jump.to).collect()
    }

    fn ending(&self) -> String {
        let game = self.game();
        let missed =
            game.start().filter(|_| game.pegs_left() == 1 && !self.saved.goal.is_met(game));
        format!(
            "{}{}.",
            game.tally(),
            missed.map_or(String::new(), |start| format!(", but not in hole {start}"))
        )
    }

    fn advice(&self) -> String {
        let step = match self.game().stage() {
            _ if self.game().is_over() => format!("{} {}", self.ending(), self.game().rating()),
            Stage::Remove => "Pick any peg to take it off the board.".into(),
            Stage::From => "Pick a peg to jump over a neighbour.".into(),
            Stage::To(peg) if self.landings().is_empty() => {
                format!("Peg {peg} cannot jump. Pick another.")
            }
            Stage::To(peg) => format!("Pick a ringed hole for peg {peg} to land in."),
        };
        let words = self
            .refusal
            .map(|refusal| capitalised(&format!("{refusal}.")))
            .or(self.coach.words())
            .unwrap_or(step);
        self.view.cursor_text().map_or(words.clone(), |cursor| format!("{words} {cursor}."))
    }

    fn canvas(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let canvas = Canvas::new(ui, shell, "Pegs board");
        for hole in self.view.picks(ui, shell, &canvas) {
            self.pick(shell, hole);
        }
        self.view.draw(shell, &canvas, &self.landings(), self.coach.next_jump(Wish::Hint));
        let count = format!("Pegs {}", self.game().pegs_left());
        canvas.painter.add(super::block_letters::text(
            &count,
            canvas.response.rect.min + vec2(14.0, 14.0),
            Align2::LEFT_TOP,
            3.0,
            shell.palette.muted,
        ));
        if self.game().stage() == Stage::Remove {
            canvas.text(
                canvas.response.rect.right_top() + vec2(-14.0, 14.0),
                Align2::RIGHT_TOP,
                16.0,
                shell.palette.text,
                "Pick a peg to remove",
            );
        }
        if self.game().is_over() && !self.view.is_moving(shell) {
            // Away from the last peg, which the player will want to see.
            let last = self.game().line().nth(self.game().step().wrapping_sub(2));
            let is_low = last.is_some_and(|jump| self.game().board().point(jump.to).1 > -0.9);
            canvas.banner_at(
                crate::physics::Vector::new(300.0, if is_low { 84.0 } else { 316.0 }),
                self.game().rating(),
                &[&self.ending(), "Press Restart to play again"],
            );
        }
        self.sparks.draw(shell, &canvas.painter);
    }

    fn tools(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let undone = panel::undo_and_redo(ui, shell, self.game().step(), self.game().last_step());
        let restarted =
            panel::tool_with_key(ui, shell, self.game().step() > 0, "Restart", Key::E).then_some(0);
        let back = self
            .coach
            .way_back()
            .filter(|_| ui.button("Go back to where it could be won").clicked());
        if let Some(step) = undone.or(restarted).or(back) {
            self.go_to(shell, step);
        }
    }

    fn panel(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let before = (self.saved.shown, self.saved.goal, self.saved.shows_indicator);
        panel::titled(ui, "Board", |ui| {
            for (index, board) in Board::all().iter().enumerate() {
                ui.selectable_value(&mut self.saved.shown, index, capitalised(board.name()));
            }
        });
        panel::titled(ui, "Goal", |ui| {
            ui.selectable_value(&mut self.saved.goal, Goal::OnePeg, "One peg")
                .on_hover_text("Leave one peg, anywhere");
            ui.selectable_value(&mut self.saved.goal, Goal::Home, "End at the start")
                .on_hover_text("Leave one peg, in the hole that you emptied first");
        });
        panel::advice(ui, shell, 54.0, &self.advice());
        self.help_buttons(ui, shell);
        ui.checkbox(&mut self.saved.shows_indicator, "Say if it can still be won");
        if before != (self.saved.shown, self.saved.goal, self.saved.shows_indicator) {
            self.view = CanvasView::new(self.game());
            self.changed(shell, None);
        }
        solved::show(ui, shell, self.puzzle());
    }

    fn help_buttons(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let can_help = self.game().step() > 0 && !self.saved.goal.is_met(self.game());
        let can_stop = self.coach.can_stop();
        let [hint, second] = panel::pair(
            ui,
            [
                (Button::new("Hint"), can_help),
                (Button::new(if can_stop { "Stop" } else { "Show solution" }), can_help),
            ],
        );
        if can_help
            && (hint.on_hover_text(shell.keyboard.label(Action::Hint)).clicked()
                || shell.action(Action::Hint))
        {
            self.ask(shell, Wish::Hint);
        } else if can_stop && (second.clicked() || shell.plain_key(Key::Escape)) {
            self.coach.cancel();
        } else if second.clicked() {
            self.ask(shell, Wish::Solution);
        }
    }
}

impl Screen for PegsScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.coach.poll();
        self.play_solution(shell);
        self.canvas(ui, shell);
        layout::row(ui, shell.layout.footer, |ui| self.tools(ui, shell));
        panel::show(ui, shell, |ui, shell| self.panel(ui, shell));
    }

    fn home(&self) -> Id {
        canvas::id()
    }

    fn help(&self, ui: &mut Ui, shell: &Shell) {
        ui.label(
            "Take any peg off the full board. Then jump a peg over its neighbour, in a straight line, into an empty hole; the \
             neighbour is removed. Try to leave one peg, or, harder, one peg in the hole where you started.\n\n\
             A start counts as solved without help if you used no hint, no solution and no indicator. Undo is free.",
        );
        let command = help::COMMAND;
        help::keys(
            ui,
            "Keys",
            &[
                ("Click or drag", "Pick a peg, then its landing"),
                (&help::cursor_keys(shell), "Move the cursor"),
                (shell.keyboard.label(Action::Fire), "Pick; Esc lets go"),
                (shell.keyboard.label(Action::Hint), "Hint; Esc stops the search, or a solution"),
                (&format!("{command}+Z, {command}+Y"), "Undo, redo"),
                (&format!("{command}+E"), "Restart"),
            ],
        );
    }

    fn keep(&mut self, _shell: &mut Shell) {
        // Every change is saved as it is made.
        self.coach.cancel();
    }

    fn is_busy(&self) -> bool {
        self.coach.is_busy()
    }
}
