//! What each mode puts beside the board, under it, and in the panel.

use egui::{Checkbox, Frame, Key, ScrollArea, Ui};
use strum::VariantArray;

use super::study::{self, analysis, explorer, placing};
use super::{
    CheckersScreen, advice, board, exercise, game_panel, plate, plot, problems, sheet, shown_board,
};
use crate::games::checkers::{GameTree, ModeChoice, Rules};
use crate::language::tr;
use crate::play::checkers::{BoardCommand, CheckersPlay, Command, Mode, StudyMode, Switch};
use crate::ui::input::Input;
use crate::ui::paint::theme;
use crate::ui::screens::room;
use crate::ui::screens::screen::FrameInfo;
use crate::ui::widgets::{layout, panel};
use crate::words;

/// The height of the list of moves in a column.
pub(super) const MOVES_IN_COLUMN: f32 = 132.0;

/// That of the study's tree in a column, which has no bottom to fill down to.
const TREE_IN_COLUMN: f32 = 150.0;
/// That of a review's plot on the study board.
const PLOT: f32 = 64.0;

/// The part of their row that the menu of modes takes, beside that of the rules.
const MODE_SHARE: f32 = 0.43;

/// The entries of a menu of rules.
pub(super) fn rules_entries() -> Vec<(Rules, String)> {
    Rules::VARIANTS.iter().map(|&rules| (rules, words::rules_name(rules).into())).collect()
}

/// The mode, and beside it the rules. A problem brings its own.
fn mode_and_rules(ui: &mut Ui, play: &CheckersPlay) -> Option<Command> {
    let mut command = None;
    panel::titled(ui, tr!("Mode"), |ui| {
        if play.common.preferences.mode == ModeChoice::Problems || play.parked.is_some() {
            command = mode_menu(ui, ui.available_width(), play);
            return;
        }
        ui.spacing_mut().button_padding.x = 5.0;
        command = mode_menu(ui, MODE_SHARE * ui.available_width(), play);
        ui.add_enabled_ui(!play.is_under_way(), |ui| {
            let width = ui.available_width();
            if let Some(rules) =
                panel::bare_menu(ui, tr!("Rules"), width, play.rules(), &rules_entries())
            {
                command = Some(Command::Switch(Switch::Rules(rules)));
            }
        });
    });
    command
}

#[derive(Clone, Copy, PartialEq)]
enum ModeEntry {
    Mode(ModeChoice),
    Friend,
    /// What is shown while a mode is parked.
    Digression,
}

fn mode_menu(ui: &mut Ui, width: f32, play: &CheckersPlay) -> Option<Command> {
    let modes = [
        (ModeChoice::Game, tr!("A game")),
        (ModeChoice::MatchMe, tr!("Match me")),
        (ModeChoice::Match, tr!("A match")),
        (ModeChoice::Lessons, tr!("Lessons")),
        (ModeChoice::Study, tr!("Study")),
        (ModeChoice::Problems, tr!("Problems")),
    ];
    let mut entries = modes.map(|(mode, label)| (ModeEntry::Mode(mode), label.to_owned())).to_vec();
    entries.push((ModeEntry::Friend, room::panel::title().into()));
    let mut current = ModeEntry::Mode(play.common.preferences.mode);
    if play.parked.is_some() {
        let is_daily = matches!(&play.mode, Mode::Problem(attempt) if attempt.day.is_some());
        current = ModeEntry::Digression;
        entries.push((current, if is_daily { tr!("Today") } else { tr!("Practise") }.into()));
    }
    match panel::bare_menu(ui, tr!("Mode of Checkers"), width, current, &entries)? {
        ModeEntry::Mode(choice) => Some(Command::Switch(Switch::To(choice))),
        ModeEntry::Friend => Some(Command::PlayAFriend),
        ModeEntry::Digression => None,
    }
}

fn can_step(play: &CheckersPlay) -> bool {
    play.mode.with_board().is_some_and(|mode| mode.can_step())
}

fn review_controls(ui: &mut Ui, play: &CheckersPlay) -> Option<Command> {
    let board = play.board()?;
    plot::controls(ui, board.review.as_ref()?, board.line())
}

fn shown_solution(play: &CheckersPlay) -> Option<&GameTree> {
    if let Mode::Problem(attempt) = &play.mode { attempt.shown_solution() } else { None }
}

/// The dark card that the study's tools lie on, beside the board.
fn card<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let frame = Frame::new().fill(theme::palette(ui).window).inner_margin(6.0);
    layout::boxed(ui, frame, ui.available_height(), contents)
}

impl CheckersScreen {
    fn advice(&self, play: &CheckersPlay) -> String {
        let shown = shown_board(&self.stand_in, play);
        self.board.input.with_cursor_text(advice::next_step(play), &shown)
    }

    fn advise(&self, ui: &mut Ui, play: &CheckersPlay) {
        panel::advice(ui, &self.advice(play));
    }

    /// What there is to know of the study board: whose game it is, and its review or its analysis.
    fn about_study(
        &mut self,
        ui: &mut Ui,
        play: &CheckersPlay,
        study: &StudyMode,
        is_column: bool,
    ) -> Vec<Command> {
        study::heading(ui, &study.board.game);
        let mut commands = Vec::from_iter(match &study.board.review {
            Some(review) => plot::show(ui, PLOT, review, study.board.line(), is_column),
            None => analysis::show(ui, study, &play.common),
        });
        ui.separator();
        commands.extend(explorer::show(ui, play, study, &mut self.files));
        commands
    }

    /// The rest of the canvas, in the window.
    pub(super) fn beside_board(
        &mut self,
        ui: &mut Ui,
        input: &Input,
        play: &CheckersPlay,
    ) -> Vec<Command> {
        match &play.mode {
            Mode::Placing(placing) => Vec::from_iter(card(ui, |ui| placing::palette(ui, *placing))),
            Mode::Study(study) => card(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 4.0;
                ui.spacing_mut().interact_size.y = 20.0;
                let list = ScrollArea::vertical().auto_shrink(false);
                list.show(ui, |ui| self.about_study(ui, play, study, false)).inner
            }),
            Mode::Lobby
            | Mode::Game(_)
            | Mode::Exercise(_)
            | Mode::Problem(_)
            | Mode::NoProblem(_) => {
                let plates = sheet::plates(play, &shown_board(&self.stand_in, play));
                let again = self.button_beside_board(play);
                plate::beside_board(ui, plates, |ui, height| {
                    let Some(board) = play.board() else { return Vec::new() };
                    let height = height - sheet::button_row(ui);
                    let mut clicked = None;
                    match shown_solution(play) {
                        Some(entry) => problems::solution(ui, height, entry),
                        None => clicked = self.sheet.show(ui, height, board, can_step(play)),
                    }
                    let pressed = sheet::help_buttons(ui, input, play, again);
                    clicked.map(Command::Board).into_iter().chain(pressed).collect()
                })
            }
        }
    }

    /// The top of a column.
    pub(super) fn under_board(
        &mut self,
        ui: &mut Ui,
        input: &Input,
        play: &CheckersPlay,
    ) -> Vec<Command> {
        let mut commands = Vec::new();
        match &play.mode {
            Mode::Placing(placing) => {
                commands.extend(placing::palette(ui, *placing));
                commands.extend(placing::panel(ui, *placing));
            }
            Mode::Study(study) => {
                commands.extend(study::steps(ui, &study.board.game).map(Command::Board));
                self.advise(ui, play);
                commands.extend(review_controls(ui, play));
                commands.extend(self.study.show_tree(ui, TREE_IN_COLUMN, &study.board.game));
                commands.extend(self.study.buttons(ui, play, study, &mut self.move_field));
                commands.extend(self.about_study(ui, play, study, true));
            }
            Mode::Exercise(_) | Mode::Problem(_) | Mode::NoProblem(_) => {
                commands.extend(self.task(ui, play));
                commands.extend(sheet::help_buttons(ui, input, play, None));
                if let Some(entry) = shown_solution(play) {
                    problems::solution(ui, MOVES_IN_COLUMN, entry);
                }
            }
            Mode::Lobby | Mode::Game(_) => {
                plate::in_a_row(ui, sheet::plates(play, &shown_board(&self.stand_in, play)));
                self.advise(ui, play);
                commands.extend(review_controls(ui, play));
                commands.extend(sheet::help_buttons(
                    ui,
                    input,
                    play,
                    self.button_beside_board(play),
                ));
            }
        }
        commands
    }

    /// The task of a problem or an exercise, what came of the last move, and the ways on.
    fn task(&self, ui: &mut Ui, play: &CheckersPlay) -> Option<Command> {
        if let Mode::Exercise(shown) = &play.mode {
            exercise::heading(ui, shown.as_ref());
            self.advise(ui, play);
            return exercise::buttons(ui, shown.as_ref());
        }
        let attempt = if let Mode::Problem(attempt) = &play.mode { Some(attempt) } else { None };
        problems::heading(ui, attempt, play);
        self.advise(ui, play);
        problems::buttons(ui, attempt, play)
    }

    pub(super) fn panel(
        &mut self,
        ui: &mut Ui,
        frame: &FrameInfo,
        play: &CheckersPlay,
    ) -> Vec<Command> {
        let is_column = frame.layout.is_column();
        let mut commands = Vec::from_iter(mode_and_rules(ui, play));
        match &play.mode {
            Mode::Placing(_) if is_column => {}
            Mode::Placing(placing) => commands.extend(placing::panel(ui, *placing)),
            Mode::Study(_) if is_column => {
                commands.extend(explorer::game_row(ui, play, &mut self.files))
            }
            Mode::Study(study) => {
                commands.extend(explorer::game_row(ui, play, &mut self.files));
                let advice =
                    panel::advice_height(ui, &self.advice(play)) + ui.spacing().item_spacing.y;
                let height = ui.available_height() - advice - sheet::button_row(ui);
                commands.extend(self.study.show_tree(ui, height, &study.board.game));
                self.advise(ui, play);
                commands.extend(self.study.buttons(ui, play, study, &mut self.move_field));
            }
            Mode::Exercise(_) | Mode::Problem(_) if play.parked.is_some() && is_column => {}
            Mode::Problem(_) if play.parked.is_some() => commands.extend(self.task(ui, play)),
            Mode::Exercise(shown) => {
                if !is_column {
                    commands.extend(self.task(ui, play));
                }
                commands
                    .extend(shown.lesson().and_then(|index| exercise::lessons(ui, play, index)));
            }
            Mode::Problem(_) | Mode::NoProblem(_) => {
                commands.extend(problems::set_menu(ui, &play.common, &mut self.files));
                if !is_column {
                    commands.extend(self.task(ui, play));
                }
                commands.extend(self.problems.show(ui, &play.common));
            }
            Mode::Lobby | Mode::Game(_) => {
                game_panel::form(ui, play, &mut commands);
                if !is_column {
                    self.advise(ui, play);
                } else if let Some(board) = play.board() {
                    commands.extend(
                        self.sheet
                            .show(ui, MOVES_IN_COLUMN, board, can_step(play))
                            .map(Command::Board),
                    );
                }
                game_panel::lower_panel(ui, frame, play, &mut commands);
            }
        }
        commands
    }

    pub(super) fn tools(
        &mut self,
        ui: &mut Ui,
        input: &Input,
        play: &CheckersPlay,
    ) -> Vec<Command> {
        let mut commands = Vec::new();
        let line =
            play.mode.with_board().filter(|mode| mode.can_step()).map(|mode| mode.board().line());
        let (ply, last) = line.map_or((0, 0), |line| (line.ply(), line.plies().len() - 1));
        match panel::undo_and_redo(ui, input, ply, last) {
            Some(panel::UndoOrRedo::Undo) => commands.push(Command::Board(BoardCommand::Undo)),
            Some(panel::UndoOrRedo::Redo) => commands.push(Command::Board(BoardCommand::Redo)),
            None => {}
        }
        if panel::tool_with_key(ui, input, true, tr!("Flip"), Key::F) {
            commands.push(Command::Flip);
        }
        let mut shows_numbers = play.shows_numbers();
        let numbers = Checkbox::new(&mut shows_numbers, board::names_label(play.rules()));
        if ui.add_enabled(play.common.preferences.mode != ModeChoice::Lessons, numbers).changed() {
            commands.push(Command::ToggleNumbers);
        }
        commands.extend(self.files.buttons(ui, input, play).map(Command::Files));
        commands
    }
}
