//! The Breakout panel: the player, the set, Start and End, and the table.

use egui::{Button, ComboBox, TextStyle, Ui};
use strum::VariantArray;

use super::{BreakoutScreen, arena, command};
use crate::games::breakout::{Company, Difficulty};
use crate::helpers::text::capitalised;
use crate::language::{Words, tr};
use crate::play::breakout::{BreakoutPlay, Command, SingleLevel, set_title};
use crate::ui::input::COMMAND;
use crate::ui::paint::{canvas, theme};
use crate::ui::screens::real_time;
use crate::ui::screens::screen::FrameInfo;
use crate::ui::widgets::panel::Contest;
use crate::ui::widgets::score_table::ScoreTable;
use crate::ui::widgets::{fit, layout, panel, seat_form};

impl BreakoutScreen {
    pub(super) fn panel(
        &mut self,
        ui: &mut Ui,
        frame: &FrameInfo,
        play: &BreakoutPlay,
    ) -> Vec<Command> {
        let colours = [theme::palette(ui).accent, arena::PARTNER].repeat(2);
        let edits = seat_form::show(ui, play.shown_form(), play.is_free(), &colours);
        let mut commands: Vec<Command> = edits.into_iter().map(Command::Form).collect();
        if play.single.is_none() {
            commands.extend(company_menu(ui, play).map(Command::SetCompany));
        }
        ui.horizontal(|ui| commands.extend(layout::at_right(ui, |ui| self.set_row(ui, play))));
        ui.horizontal_top(|ui| {
            commands.extend(difficulty_menu(ui, play).map(Command::SetDifficulty));
            commands.extend(self.map_and_editor(ui, play));
        });
        match &play.single {
            Some(single) => commands.extend(way_back(ui, single, play)),
            None => commands
                .extend(real_time::start_and_end(ui, &play.session, Contest::Game).map(command)),
        }
        let best = play.course().and_then(|course| frame.replays.best_on(course));
        if best.is_some() && panel::wide_button(ui, tr!("Race your best")) {
            commands.push(Command::RaceBest);
        }
        if panel::other_game(
            ui,
            play.runs.slot.has_other() && play.single.is_none() && play.group.is_none(),
        ) {
            commands.push(Command::OfferOtherGame);
        }
        if let Some(
            SingleLevel::Trial(_)
            | SingleLevel::Shared(_)
            | SingleLevel::Raced
            | SingleLevel::Daily(..),
        ) = play.single
        {
            ui.weak(tr!("This level is played by itself, and sets no high score."));
            return commands;
        }
        let table = &play.table(frame.scores).at(frame.speed);
        let highlight = play.summary.as_ref().and_then(|summary| summary.entry.row_in(table));
        let heading = &tr!("High scores, {difficulty}", difficulty = play.journeys.difficulty);
        let scores =
            ScoreTable { heading, table, scores: frame.scores, replays: frame.replays, highlight };
        commands.extend(scores.show(ui, |_| ()).map(Command::Table));
        commands
    }

    /// During a game, the button that skips a level has the place of the one that chooses a set.
    fn set_row(&mut self, ui: &mut Ui, play: &BreakoutPlay) -> Option<Command> {
        let mut command = None;
        if play.session.is_under_way() {
            let game = play.session.game();
            let label = if game.has_little_left() { tr!("Warp on") } else { tr!("Skip level") };
            let skip = ui.add_enabled(game.offers_way_on(), Button::new(label));
            let skip = skip
                .on_disabled_hover_text(tr!("For when little is left, or nothing more will break"));
            if skip.on_hover_text(format!("{COMMAND}+G")).clicked() {
                self.wants_skip = true;
                ui.memory_mut(|memory| memory.request_focus(canvas::id()));
                ui.ctx().request_repaint();
            }
        } else if ui.button(tr!("Other levels…")).clicked() {
            command = Some(self.chooser.open());
        }
        let title = match play.single {
            Some(SingleLevel::Trial(_)) => tr!("Your level").into(),
            Some(SingleLevel::Shared(_)) => tr!("A shared level").into(),
            Some(SingleLevel::Daily(..)) => tr!("The day’s wall").into(),
            Some(SingleLevel::Raced) => tr!("The ghost’s level").into(),
            Some(SingleLevel::InSet(_)) | None => set_title(&play.set),
        };
        layout::at_left(ui, |ui| fit::label(ui, title.into(), fit::size_of(ui, TextStyle::Body)));
        command
    }

    fn map_and_editor(&mut self, ui: &mut Ui, play: &BreakoutPlay) -> Option<Command> {
        let editor = if let Some(SingleLevel::Shared(_)) = play.single {
            tr!("Edit it")
        } else {
            tr!("Editor")
        };
        let is_trial = matches!(play.single, Some(SingleLevel::Trial(_)));
        let [map, editor] = panel::buttons(
            ui,
            [tr!("Map"), editor].map(|it| (Button::new(it), !is_trial && play.group.is_none())),
        );
        if map.on_hover_text(tr!("Your stars, and single levels")).clicked() {
            self.map.open(play);
        }
        editor
            .on_hover_text(tr!("Draw levels of your own"))
            .clicked()
            .then_some(Command::OpenEditor)
    }
}

fn company_menu(ui: &mut Ui, play: &BreakoutPlay) -> Option<Company> {
    let entries = [
        (Company::Alone, tr!("One player")),
        (Company::TwoInTurns, tr!("Two in turns")),
        (Company::ThreeInTurns, tr!("Three in turns")),
        (Company::FourInTurns, tr!("Four in turns")),
        (Company::TwoPaddles, tr!("Two paddles at once")),
    ];
    let entries = entries.map(|(company, label)| (company, label.into()));
    panel::menu(
        ui,
        tr!("Game"),
        tr!("Game of Breakout"),
        play.is_free(),
        play.shown_company(),
        &entries,
    )
}

fn difficulty_menu(ui: &mut Ui, play: &BreakoutPlay) -> Option<Difficulty> {
    let label = |difficulty: Difficulty| capitalised(&difficulty.words());
    let mut chosen = play.journeys.difficulty;
    ui.add_enabled_ui(play.is_free(), |ui| {
        // As high as the buttons beside it.
        let spare = layout::row_height(ui).max(32.0) - ui.text_style_height(&TextStyle::Button);
        ui.spacing_mut().button_padding.y = spare / 2.0;
        let menu = ComboBox::from_id_salt("difficulty").width(100.0).selected_text(label(chosen));
        let menu = menu.show_ui(ui, |ui| {
            for &difficulty in Difficulty::VARIANTS {
                let entry = tr!(
                    "{difficulty}: {n} life" | "{difficulty}: {n} lives" % difficulty.lives(),
                    difficulty = label(difficulty)
                );
                panel::choice(ui, &mut chosen, difficulty, &entry);
            }
        });
        panel::name_menu(&menu.response, tr!("Difficulty"));
    });
    (chosen != play.journeys.difficulty).then_some(chosen)
}

fn way_back(ui: &mut Ui, single: &SingleLevel, play: &BreakoutPlay) -> Option<Command> {
    let label = match single {
        SingleLevel::Trial(_) => tr!("Back to the editor"),
        _ if play.runs.slot.saved().is_some() => tr!("Back to your game"),
        _ => tr!("Leave this level"),
    };
    let has_begun = play.session.game().progress.clock > 0;
    let [again, back] =
        panel::buttons(ui, [(Button::new(tr!("Retry")), has_begun), (Button::new(label), true)]);
    again
        .on_hover_text("R")
        .clicked()
        .then_some(Command::Again)
        .or(back.clicked().then_some(Command::ComeBack))
}
