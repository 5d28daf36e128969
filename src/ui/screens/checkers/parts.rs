//! What each mode puts beside the board, under it, and in the panel.

use egui::{Key, ScrollArea, Ui, UiBuilder};

use super::study::{self, analysis, explorer, placing};
use super::{CheckersScreen, advice, game_panel, plate, problems, sheet, shown_board};
use crate::play::checkers::{CheckersPlay, Command, CurrentGame};
use crate::store::CheckersMode;
use crate::ui::input::Input;
use crate::ui::paint::theme;
use crate::ui::screens::room;
use crate::ui::screens::screen::FrameInfo;
use crate::ui::widgets::panel;

/// The height of the list of moves in a column.
pub(super) const MOVES_IN_COLUMN: f32 = 132.0;

fn mode_menu(ui: &mut Ui, play: &CheckersPlay) -> Option<Command> {
    let modes = [
        (CheckersMode::Game, "A game"),
        (CheckersMode::Match, "A match"),
        (CheckersMode::Study, "Study"),
        (CheckersMode::Problems, "Problems"),
    ];
    let mut entries = modes.map(|(mode, label)| (Some(mode), label.to_owned())).to_vec();
    entries.push((None, room::panel::TITLE.into()));
    let chosen = panel::menu(ui, "Mode", "Mode of Checkers", true, Some(play.mode()), &entries)?;
    Some(chosen.map_or(Command::PlayAFriend, Command::SetMode))
}

/// The game on the study board, if that is shown.
fn studied(play: &CheckersPlay) -> Option<&CurrentGame> {
    play.game.as_ref().filter(|_| play.mode() == CheckersMode::Study)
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
        let Some(game) = studied(play) else {
            let again = self.button_beside_board(play);
            return self.sheet.show(ui, input, play, &shown_board(&self.stand_in, play), again);
        };
        ui.painter().rect_filled(ui.max_rect(), theme::CORNER, theme::palette(ui).window);
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(ui.max_rect().shrink(6.0)));
        if let Some(placing) = play.study.placing {
            return placing::palette(ui, placing).into_iter().collect();
        }
        ui.spacing_mut().item_spacing.y = 4.0;
        ui.spacing_mut().interact_size.y = 20.0;
        let analysed = analysis::show(ui, play, game.line());
        ui.separator();
        let explored = ScrollArea::vertical()
            .min_scrolled_height(20.0)
            .show(ui, |ui| explorer::show(ui, play, game.line().position(), &mut self.files));
        analysed.into_iter().chain(explored.inner).collect()
    }

    /// The top of a column.
    pub(super) fn under_board(
        &mut self,
        ui: &mut Ui,
        input: &Input,
        play: &CheckersPlay,
    ) -> Vec<Command> {
        let mut commands = Vec::new();
        if let Some(placing) = play.study.placing {
            commands.extend(placing::palette(ui, placing));
            commands.extend(placing::panel(ui, placing));
        } else if let Some(game) = studied(play) {
            commands.extend(study::steps(ui, game));
            commands.extend(analysis::show(ui, play, game.line()));
            commands.extend(self.study.show_game(ui, true, play, game));
            commands.extend(self.study.buttons(ui, play, game, &mut self.move_field));
            self.advise(ui, play);
        } else if play.mode() == CheckersMode::Problems {
            problems::heading(ui, play);
            self.advise(ui, play);
            commands.extend(problems::buttons(ui, play));
            commands.extend(sheet::help_buttons(ui, input, play, self.button_beside_board(play)));
        } else {
            plate::in_a_row(ui, sheet::plates(play, &shown_board(&self.stand_in, play)));
            self.advise(ui, play);
            commands.extend(sheet::help_buttons(ui, input, play, self.button_beside_board(play)));
        }
        commands
    }

    pub(super) fn panel(
        &mut self,
        ui: &mut Ui,
        frame: &FrameInfo,
        play: &CheckersPlay,
    ) -> Vec<Command> {
        let is_column = frame.layout.is_column();
        let mut commands = Vec::from_iter(mode_menu(ui, play));
        if let Some(placing) = play.study.placing {
            if !is_column {
                commands.extend(placing::panel(ui, placing));
            }
        } else if let Some(game) = studied(play) {
            commands.extend(explorer::game_row(ui, play, &mut self.files));
            if is_column {
                commands.extend(explorer::show(ui, play, game.line().position(), &mut self.files));
            } else {
                commands.extend(self.study.show_game(ui, false, play, game));
                self.advise(ui, play);
                commands.extend(self.study.buttons(ui, play, game, &mut self.move_field));
            }
        } else if play.mode() == CheckersMode::Problems {
            commands.extend(problems::set_menu(ui, play, &mut self.files));
            if !is_column {
                problems::heading(ui, play);
                self.advise(ui, play);
                commands.extend(problems::buttons(ui, play));
            }
            commands.extend(self.problems.list(ui, play));
        } else {
            game_panel::form(ui, play, &mut commands);
            if !is_column {
                self.advise(ui, play);
            } else if let Some(game) = &play.game {
                commands.extend(self.sheet.show_moves(ui, MOVES_IN_COLUMN, play, game.line()));
            }
            game_panel::lower_panel(ui, frame, play, &mut commands);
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
        let line = play.game.as_ref().filter(|_| play.can_step()).map(CurrentGame::line);
        let (ply, last) = line.map_or((0, 0), |line| (line.ply(), line.plies().len() - 1));
        match panel::undo_and_redo(ui, input, ply, last) {
            Some(panel::UndoOrRedo::Undo) => commands.push(Command::Undo),
            Some(panel::UndoOrRedo::Redo) => commands.push(Command::Redo),
            None => {}
        }
        if panel::tool_with_key(ui, input, true, "Flip", Key::F) {
            commands.push(Command::Flip);
        }
        if ui.checkbox(&mut play.preferences.shows_numbers.clone(), "Numbers").changed() {
            commands.push(Command::ToggleNumbers);
        }
        commands.extend(self.files.buttons(ui, input, play.game.is_some()).map(Command::Files));
        commands
    }
}
