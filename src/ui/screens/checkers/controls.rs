//! The Checkers panel: the form, and under it a review, an opened game's notes, or the wins.

use egui::{Button, Checkbox, Label, RichText, Ui};

use super::files::Files;
use super::plot;
use crate::games::checkers::{Captures, pdn};
use crate::play::FormCommand;
use crate::play::checkers::{self, CheckersPlay, Command, CurrentGame};
use crate::ui::paint::theme;
use crate::ui::screens::screen::FrameInfo;
use crate::ui::widgets::long_text::LongText;
use crate::ui::widgets::panel::{self, StartOrEnd};
use crate::ui::widgets::score_table::{self, ScoreTable};
use crate::ui::widgets::seat_form;

pub fn form(ui: &mut Ui, play: &CheckersPlay, commands: &mut Vec<Command>) {
    let is_under_way = play.is_under_way();
    let edits = seat_form::show(ui, &play.form, !is_under_way, &[theme::palette(ui).text; 2]);
    commands.extend(edits.into_iter().map(Command::Form));
    let mut is_optional = play.rule == Captures::Optional;
    let house_rule = Checkbox::new(&mut is_optional, "House rule: capturing is optional");
    if ui.add_enabled(!is_under_way, house_rule).changed() {
        commands.push(Command::SetRule(if is_optional {
            Captures::Optional
        } else {
            Captures::Forced
        }));
    }
    match panel::start_and_end(ui, is_under_way, "game") {
        Some(StartOrEnd::Start) => commands.push(Command::Form(FormCommand::Start)),
        Some(StartOrEnd::End) => commands.push(Command::AskHowToEnd),
        None => {}
    }
}

#[derive(Default)]
pub struct Controls {
    /// The notes on the move that led to the position on the board, once they have been shown.
    notes: Option<LongText>,
}

impl Controls {
    pub fn forget_notes(&mut self) {
        self.notes = None;
    }

    pub fn lower_panel(
        &mut self,
        ui: &mut Ui,
        frame: &FrameInfo,
        play: &CheckersPlay,
        files: &mut Files,
        commands: &mut Vec<Command>,
    ) {
        if panel::other_game(ui, play.slot.has_other()) {
            commands.push(Command::OfferOtherGame);
        }
        match (&play.game, &play.review) {
            (Some(game), Some(review)) => {
                commands.extend(plot::show(ui, review, game.line()).map(Command::GoTo));
                self.notes(ui, game);
            }
            (Some(game), None) if game.is_opened() => {
                let others = (Button::new("Other games…"), play.library.is_some());
                let can_play_on = game.line().outcome().is_none();
                let [play_on, others] =
                    panel::buttons(ui, [(Button::new("Play on"), can_play_on), others]);
                if play_on
                    .on_hover_text("From this position, with the players chosen above")
                    .clicked()
                {
                    commands.push(Command::PlayOn);
                }
                if others.clicked() {
                    files.show_library();
                }
                self.notes(ui, game);
            }
            _ => wins(ui, frame, play, commands),
        }
    }

    /// The game's title, and its comments on this move.
    fn notes(&mut self, ui: &mut Ui, game: &CurrentGame) {
        let title = game.tree().tags.title();
        if !title.is_empty() {
            ui.add(Label::new(RichText::new(title).color(theme::palette(ui).accent)).truncate());
        }
        let notes = self
            .notes
            .get_or_insert_with(|| LongText::new(&pdn::plain_notes(game.tree(), game.node())));
        if notes.is_empty() {
            ui.weak("Undo and Redo step through the game.");
        } else {
            notes.show(ui);
        }
    }
}

fn wins(ui: &mut Ui, frame: &FrameInfo, play: &CheckersPlay, commands: &mut Vec<Command>) {
    let highlight = match &play.last_winner {
        Some((opponent, name)) if *opponent == play.shown_table => Some(name),
        _ => None,
    };
    let table = &checkers::table(play.shown_table);
    let scores = ScoreTable { heading: "Wins", table, scores: frame.scores, highlight };
    let command = scores.show(ui, |ui| {
        commands.extend(score_table::opponent_menu(ui, play.shown_table).map(Command::ShowTable));
    });
    commands.extend(command.map(Command::Table));
}
