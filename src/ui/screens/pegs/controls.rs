//! The menus, buttons and tools of Pegs.

use egui::{Button, Context, Key, Slider, Ui};

use super::pages::{self, Page};
use crate::games::pegs::{Generator, Goal, Grade, PegsMode};
use crate::helpers::action::Action;
use crate::language::{Words, tr};
use crate::play::pegs::{Command, Edit, PegsPlay};
use crate::ui::input::Input;
use crate::ui::widgets::file_dialog::FileDialog;
use crate::ui::widgets::layout;
use crate::ui::widgets::panel::{self, UndoOrRedo};
use crate::words;

pub struct Controls {
    page: Page,
    open_dialog: FileDialog,
    /// What the widgets of this frame have asked for.
    pub commands: Vec<Command>,
}

impl Controls {
    pub fn new() -> Self {
        Self {
            page: Page::Solved,
            open_dialog: FileDialog::new(tr!("Open a peg board")),
            commands: Vec::new(),
        }
    }

    pub fn dialogs(&mut self, ctx: &Context) {
        self.commands.extend(self.open_dialog.show(ctx, |_| {}).map(Command::Open));
    }

    /// The top of the panel: the mode, and a row for what that mode lets the player choose.
    pub fn choosers(&mut self, ui: &mut Ui, play: &PegsPlay) {
        let modes: Vec<_> = PegsMode::all().map(|mode| (mode, title(mode))).collect();
        let mode = panel::menu(ui, tr!("Board"), tr!("Board"), true, play.mode, &modes);
        self.commands.extend(mode.map(Command::ShowMode));
        match play.mode {
            PegsMode::Board(_) => self.commands.extend(goal_menu(ui, play)),
            PegsMode::Figures | PegsMode::Course => self.commands.extend(problem_menu(ui, play)),
            PegsMode::Random => self.random_row(ui, play),
            PegsMode::Daily => {
                let day = play.state().puzzle.day.map(|day| day.words());
                panel::titled(ui, tr!("Day"), |ui| _ = ui.label(day.unwrap_or_default()));
            }
            PegsMode::Own if play.is_drawing => {}
            PegsMode::Own => {
                self.commands.extend(
                    panel::wide_button(ui, tr!("Back to drawing")).then_some(Command::Draw),
                );
            }
        }
    }

    /// The advice, and under it what can be done about that.
    pub fn advise(&mut self, ui: &mut Ui, input: &Input, advice: &str, play: &PegsPlay) {
        panel::advice(ui, advice);
        if play.is_drawing {
            let is_board = play.editor.drawing().game().is_ok();
            let [button] =
                panel::buttons(ui, [(panel::primary(ui, tr!("Play this board")), is_board)]);
            self.commands.extend(button.clicked().then_some(Command::PlayDrawing));
        } else {
            self.commands.extend(help_buttons(ui, input, play));
        }
    }

    pub fn rest_of_panel(&mut self, ui: &mut Ui, play: &PegsPlay) {
        if play.is_drawing {
            let drawing = play.editor.drawing();
            ui.label(format!(
                "{}, {}",
                tr!("{n} hole" | "{n} holes" % drawing.holes()),
                tr!("{n} peg" | "{n} pegs" % drawing.pegs())
            ));
            ui.weak(
                tr!("Pick a square to put a peg there, again to leave its hole empty, and once more to \
                 take the hole away.\n\nA board has up to 64 holes. Share gives it as a line of text, or a file."),
            );
            return;
        }
        let mut shows_indicator = play.state().shows_indicator;
        if ui.checkbox(&mut shows_indicator, tr!("Say if it can still be won")).changed() {
            self.commands.push(Command::SetIndicator(shows_indicator));
        }
        let mut empties_centre = play.empties_centre;
        if play.english_centre().is_some()
            && ui.checkbox(&mut empties_centre, tr!("Begin with the centre empty")).changed()
        {
            self.commands.push(Command::EmptyCentre(empties_centre));
        }
        if panel::other_game(ui, play.state().slot.has_other()) {
            self.commands.push(Command::OfferOtherGame);
        }
        self.commands.extend(pages::show(ui, &mut self.page, play));
    }

    pub fn tools(&mut self, ui: &mut Ui, input: &Input, play: &PegsPlay) {
        if play.is_drawing {
            return self.drawing_tools(ui, input, play);
        }
        let step = play.game().step();
        self.commands.extend(step_to(ui, input, step, play.game().last_step()).map(Command::GoTo));
        let first_step = usize::from(
            play.empties_centre
                && play.english_centre().is_some_and(|it| play.game().start() == Some(it)),
        );
        let can_restart = step > first_step || (play.can_help() && play.state().puzzle.was_helped);
        if panel::tool_with_key(ui, input, can_restart, tr!("Restart"), Key::E) {
            self.commands.push(Command::Restart);
        }
        if matches!(play.mode, PegsMode::Random | PegsMode::Own) {
            self.save_button(ui, true);
        }
        let mut has_numbers = !play.hides_numbers;
        if ui.checkbox(&mut has_numbers, tr!("Numbers")).changed() {
            self.commands.push(Command::HideNumbers(!has_numbers));
        }
        if let Some(way_back) = play.solver.way_back().filter(|&way_back| way_back < step) {
            let is_restart = way_back < play.game().opening_step();
            let label = if is_restart {
                tr!("Choose another start")
            } else {
                tr!("Go back to where it could be won")
            };
            self.commands.extend(ui.button(label).clicked().then_some(Command::GoTo(way_back)));
        }
    }

    fn drawing_tools(&mut self, ui: &mut Ui, input: &Input, play: &PegsPlay) {
        let history = &play.editor.history;
        let step = step_to(ui, input, history.cursor(), history.all().len() - 1);
        self.commands.extend(step.map(|step| Command::Edit(Edit::GoTo(step))));
        if panel::tool_with_key(ui, input, play.editor.drawing().holes() > 0, tr!("Clear"), Key::E)
        {
            self.commands.push(Command::Edit(Edit::Clear));
        }
        if panel::tool_with_key(ui, input, true, tr!("Open…"), Key::O) {
            self.open_dialog.open();
        }
        self.save_button(ui, play.editor.drawing().game().is_ok());
    }

    fn save_button(&mut self, ui: &mut Ui, is_enabled: bool) {
        panel::tool_menu(ui, is_enabled, tr!("Share"), |ui| {
            for (label, command) in
                [(tr!("Copy as a line of text"), Command::Copy), (tr!("Save…"), Command::Save)]
            {
                if ui.button(label).clicked() {
                    self.commands.push(command);
                    ui.close();
                }
            }
        });
    }

    fn random_row(&mut self, ui: &mut Ui, play: &PegsPlay) {
        let solved = |grade| play.state().solved.random.get(&grade).copied().unwrap_or(0);
        let grades = [
            (Grade::Easy, tr!("Easy")),
            (Grade::Middling, tr!("Middling")),
            (Grade::Hard, tr!("Hard")),
        ];
        let grades = grades.map(|(grade, name)| {
            (grade, tr!("{name}: {solved} solved", name, solved = solved(grade)))
        });
        self.commands.extend(
            panel::menu(ui, tr!("Grade"), tr!("Grade"), true, play.random_grade, &grades)
                .map(Command::SetGrade),
        );
        panel::titled(ui, tr!("Pegs"), |ui| {
            layout::at_right(ui, |ui| {
                self.commands
                    .extend(ui.button(tr!("New")).clicked().then_some(Command::MakeRandomBoard));
                ui.spacing_mut().slider_width = ui.available_width() - 56.0;
                let mut pegs = play.random_pegs;
                let slider =
                    layout::at_left(ui, |ui| ui.add(Slider::new(&mut pegs, Generator::PEGS)));
                if slider.accessible_name(tr!("Pegs on the next board")).changed() {
                    self.commands.push(Command::SetRandomPegs(pegs));
                }
            });
        });
    }
}

fn title(mode: PegsMode) -> String {
    match mode {
        PegsMode::Board(board) => format!(
            "{}, {}",
            words::resource(board.title),
            tr!("{n} hole" | "{n} holes" % board.holes().len())
        ),
        PegsMode::Figures => tr!("Classic figures").into(),
        PegsMode::Course => {
            tr!("Course of {n} puzzle" | "Course of {n} puzzles" % mode.problems().len())
        }
        PegsMode::Random => tr!("Random boards").into(),
        PegsMode::Own => tr!("Draw your own").into(),
        PegsMode::Daily => tr!("The day’s board").into(),
    }
}

fn goal_menu(ui: &mut Ui, play: &PegsPlay) -> Option<Command> {
    let mut entries = vec![
        (Some(Goal::OnePeg), tr!("One peg").to_owned()),
        (Some(Goal::Home), tr!("End at the start").to_owned()),
    ];
    if let goal @ Goal::In(hole) = play.goal() {
        entries.push((Some(goal), tr!("End in hole {hole}", hole)));
    }
    entries.push((None, tr!("Choose the last hole…").to_owned()));
    let current = Some(play.goal()).filter(|_| !play.is_choosing_finish);
    let goal = panel::menu(ui, tr!("Goal"), tr!("Goal"), true, current, &entries)?;
    Some(goal.map_or(Command::ChooseFinish, Command::SetGoal))
}

fn problem_menu(ui: &mut Ui, play: &PegsPlay) -> Option<Command> {
    let problems = (1..).zip(play.mode.problems());
    let entries: Vec<_> = problems
        .map(|(number, problem)| (problem, format!("{number}. {}", words::resource(problem.title))))
        .collect();
    let current = play.state().puzzle.problem?;
    panel::menu(ui, tr!("Puzzle"), tr!("Puzzle"), true, current, &entries).map(Command::ShowProblem)
}

/// The step that Undo or Redo leads to.
fn step_to(ui: &mut Ui, input: &Input, step: usize, last: usize) -> Option<usize> {
    Some(match panel::undo_and_redo(ui, input, step, last)? {
        UndoOrRedo::Undo => step - 1,
        UndoOrRedo::Redo => step + 1,
    })
}

fn help_buttons(ui: &mut Ui, input: &Input, play: &PegsPlay) -> Option<Command> {
    if play.solver.can_search_on() {
        let [search_on] = panel::buttons(ui, [(panel::primary(ui, tr!("Search on")), true)]);
        let is_pressed = search_on.clicked() || input.action(Action::Hint);
        return is_pressed.then_some(Command::SearchOn);
    }
    let can_stop = play.solver.can_stop();
    let second = Button::new(if can_stop { tr!("Stop") } else { tr!("Show solution") });
    let [hint, second] = panel::buttons(
        ui,
        [(Button::new(tr!("Hint")), play.can_help()), (second, play.can_help())],
    );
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
