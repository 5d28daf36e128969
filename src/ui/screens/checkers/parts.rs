//! What each mode puts beside the board, under it, and in the panel.

use crate::games::checkers::Rules;
use egui::{Frame, Key, ScrollArea, Ui};

use super::study::{self, analysis, explorer, placing};
use super::{CheckersScreen, advice, board, game_panel, plate, problems, sheet, shown_board};
use crate::games::checkers::ModeChoice;
use crate::play::checkers::{BoardCommand, CheckersPlay, Command, Mode, Switch};
use crate::ui::input::Input;
use crate::ui::paint::theme;
use crate::ui::screens::room;
use crate::ui::screens::screen::FrameInfo;
use crate::ui::widgets::{layout, panel};
use strum::VariantArray;

/// The height of the list of moves in a column.
pub(super) const MOVES_IN_COLUMN: f32 = 132.0;

/// The part of their row that the menu of modes takes, beside that of the rules.
const MODE_SHARE: f32 = 0.43;

/// The entries of a menu of rules.
pub(super) fn rules_entries() -> Vec<(Rules, String)> {
    Rules::VARIANTS.iter().map(|&rules| (rules, rules.name().into())).collect()
}

/// The mode, and beside it the rules. A problem brings its own.
fn mode_and_rules(ui: &mut Ui, play: &CheckersPlay) -> Option<Command> {
    let mut command = None;
    panel::titled(ui, "Mode", |ui| {
        if play.common.preferences.mode == ModeChoice::Problems {
            command = mode_menu(ui, ui.available_width(), play);
            return;
        }
        command = mode_menu(ui, MODE_SHARE * ui.available_width(), play);
        ui.add_enabled_ui(!play.is_under_way(), |ui| {
            let width = ui.available_width();
            if let Some(rules) =
                panel::bare_menu(ui, "Rules", width, play.rules(), &rules_entries())
            {
                command = Some(Command::Switch(Switch::Rules(rules)));
            }
        });
    });
    command
}

fn mode_menu(ui: &mut Ui, width: f32, play: &CheckersPlay) -> Option<Command> {
    let modes = [
        (ModeChoice::Game, "A game"),
        (ModeChoice::MatchMe, "Match me"),
        (ModeChoice::Match, "A match"),
        (ModeChoice::Study, "Study"),
        (ModeChoice::Problems, "Problems"),
    ];
    let mut entries = modes.map(|(mode, label)| (Some(mode), label.to_owned())).to_vec();
    entries.push((None, room::panel::TITLE.into()));
    let current = Some(play.common.preferences.mode);
    let chosen = panel::bare_menu(ui, "Mode of Checkers", width, current, &entries)?;
    Some(chosen.map_or(Command::PlayAFriend, |choice| Command::Switch(Switch::To(choice))))
}

/// The dark card that the study's tools lie on, beside the board.
fn card<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let frame = Frame::new().fill(theme::palette(ui).window).inner_margin(6.0);
    layout::boxed(ui, frame, ui.available_height(), contents)
}

impl CheckersScreen {
    fn advise(&self, ui: &mut Ui, play: &CheckersPlay) {
        let shown = shown_board(&self.stand_in, play);
        panel::advice(ui, &self.board.input.with_cursor_text(advice::next_step(play), &shown));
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
                let analysed = analysis::show(ui, study, &play.common);
                ui.separator();
                let explored = ScrollArea::vertical()
                    .min_scrolled_height(20.0)
                    .show(ui, |ui| explorer::show(ui, play, study, &mut self.files));
                analysed.into_iter().chain(explored.inner).collect()
            }),
            Mode::Lobby | Mode::Game(_) | Mode::Problem(_) | Mode::NoProblem(_) => {
                let plates = sheet::plates(play, &shown_board(&self.stand_in, play));
                let again = self.button_beside_board(play);
                plate::beside_board(ui, plates, |ui, height| {
                    let Some(board) = play.board() else { return Vec::new() };
                    let clicked = self.sheet.show(ui, height - sheet::button_row(ui), board);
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
                commands.extend(analysis::show(ui, study, &play.common));
                commands.extend(self.study.show_game(ui, true, &study.board));
                commands.extend(self.study.buttons(ui, play, study, &mut self.move_field));
                self.advise(ui, play);
            }
            Mode::Problem(_) | Mode::NoProblem(_) => {
                commands.extend(self.task(ui, play));
                commands.extend(sheet::help_buttons(ui, input, play, None));
            }
            Mode::Lobby | Mode::Game(_) => {
                plate::in_a_row(ui, sheet::plates(play, &shown_board(&self.stand_in, play)));
                self.advise(ui, play);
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

    /// A problem's task, what came of the last move, and the ways on.
    fn task(&self, ui: &mut Ui, play: &CheckersPlay) -> Option<Command> {
        let attempt = if let Mode::Problem(attempt) = &play.mode { Some(attempt) } else { None };
        problems::heading(ui, attempt, &play.common);
        self.advise(ui, play);
        problems::buttons(ui, attempt, &play.common).map(Command::Problems)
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
            Mode::Study(study) if is_column => {
                commands.extend(explorer::game_row(ui, play, &mut self.files));
                commands.extend(explorer::show(ui, play, study, &mut self.files));
            }
            Mode::Study(study) => {
                commands.extend(explorer::game_row(ui, play, &mut self.files));
                commands.extend(self.study.show_game(ui, false, &study.board));
                self.advise(ui, play);
                commands.extend(self.study.buttons(ui, play, study, &mut self.move_field));
            }
            Mode::Problem(_) | Mode::NoProblem(_) => {
                commands.extend(problems::set_menu(ui, &play.common, &mut self.files));
                if !is_column {
                    commands.extend(self.task(ui, play));
                }
                commands.extend(self.problems.list(ui, &play.common));
            }
            Mode::Lobby | Mode::Game(_) => {
                game_panel::form(ui, play, &mut commands);
                if !is_column {
                    self.advise(ui, play);
                } else if let Some(board) = play.board() {
                    commands
                        .extend(self.sheet.show(ui, MOVES_IN_COLUMN, board).map(Command::Board));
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
        if panel::tool_with_key(ui, input, true, "Flip", Key::F) {
            commands.push(Command::Flip);
        }
        let mut shows_numbers = play.common.preferences.shows_numbers;
        if ui.checkbox(&mut shows_numbers, board::names_label(play.rules())).changed() {
            commands.push(Command::ToggleNumbers);
        }
        commands.extend(self.files.buttons(ui, input, play.board().is_some()).map(Command::Files));
        commands
    }
}
