//! The widgets around the board: the panel, the tools under the canvas, Hint and Review.

use egui::{Button, Key, RichText, ScrollArea, Ui};

use super::mind::Purpose;
use super::table::{Table, table_name};
use super::{CheckersScreen, advice, library, plot};
use crate::field::Action;
use crate::games::checkers::Captures;
use crate::games::checkers::engine::Level;
use crate::games::checkers::review::Review;
use crate::store::SavedCheckers;
use crate::ui::panel::{self, Order, Stage};
use crate::ui::{Shell, seats};

impl CheckersScreen {
    pub(super) fn help_buttons(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let is_idle = self.stage() == Stage::Idle;
        let Some(table) = &mut self.table else { return };
        let can_hint = table.is_persons_turn() && table.game().outcome().is_none();
        let review = Button::new("Review").selected(table.review.is_some());
        let [hint, review] = panel::pair(
            ui,
            [(Button::new("Hint"), can_hint), (review, is_idle && table.game().plies().len() > 1)],
        );
        if can_hint
            && (hint.on_hover_text(shell.keyboard.label(Action::Hint)).clicked()
                || shell.action(Action::Hint))
        {
            self.mind.think(shell, table.game(), Purpose::Hint);
        }
        if review.on_disabled_hover_text("For a finished or an opened game").clicked() {
            table.review = table.review.is_none().then(|| Review::new(table.game()));
            self.mind.stop();
        }
    }

    pub(super) fn tools(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let (ply, last) = self
            .table
            .as_ref()
            .map_or((0, 0), |table| (table.game().ply(), table.game().plies().len() - 1));
        let wanted = panel::undo_and_redo(ui, shell, ply, last).zip(self.table.as_ref());
        self.go_to(shell, wanted.map(|(ply, table)| table.persons_ply_near(ply)));
        if panel::tool_with_key(ui, shell, true, "Flip", Key::F) {
            self.board.near = self.board.near.other();
        }
        ui.checkbox(&mut self.board.shows_numbers, "Numbers");
        ui.add_space(30.0);
        self.exchange.buttons(ui, shell, self.table.as_ref().map(|table| &table.saved));
    }

    pub(super) fn panel(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Order> {
        let (stage, ink, computers) = (self.stage(), shell.palette.text, self.computers());
        let entered = seats::show(
            ui,
            shell,
            stage,
            <Level as strum::VariantArray>::VARIANTS,
            &mut self.seats.each_mut().map(|seat| (seat, ink)),
        );
        if computers != self.computers() {
            self.face_the_person();
        }
        let mut is_optional = self.rule == Captures::Optional;
        ui.add_enabled(
            stage == Stage::Idle,
            egui::Checkbox::new(&mut is_optional, "House rule: capturing is optional"),
        );
        self.rule = if is_optional { Captures::Optional } else { Captures::Forced };
        let order = panel::start_and_end(ui, shell, stage, "game");
        let advice = self.table.as_ref().map_or(
            "Start a game, open a PDN file, or paste a position.".into(),
            |table| {
                let step = advice::next_step(table, &self.board.picker, self.mind.purpose());
                self.board
                    .cursor_text(table.game())
                    .map_or(step.clone(), |cursor| format!("{step} {cursor}."))
            },
        );
        panel::advice(ui, shell, 54.0, &self.exchange.news_unless_stale(&advice));
        self.lower_panel(ui, shell);
        order.or(entered)
    }

    /// A review, an opened game's comments, or else the table of wins.
    fn lower_panel(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if let Some((opponent, name)) = self.table.as_mut().and_then(|table| table.counted.take()) {
            self.wins_over = opponent;
            self.scores.highlight(&table_name(opponent), &name);
        }
        let computers = self.computers();
        match &mut self.table {
            Some(Table { review: Some(review), saved, .. }) => {
                let ply = plot::show(ui, shell, review, &saved.game);
                notes(ui, saved);
                self.go_to(shell, ply);
            }
            Some(table) if table.is_opened() => {
                let library =
                    self.exchange.library.as_mut().filter(|library| library.has_several());
                let buttons = [
                    (
                        Button::new("Play on"),
                        computers != [None; 2] || table.saved.computers != [None; 2],
                    ),
                    (Button::new("Other games…"), library.is_some()),
                ];
                let [play_on, others] = panel::pair(ui, buttons);
                library.into_iter().for_each(|library| library.is_open |= others.clicked());
                let tip = "From here, with the computer on the side that is chosen above";
                if play_on.on_hover_text(tip).on_disabled_hover_text(tip).clicked() {
                    table.play_on(shell, &mut self.mind, computers);
                }
                notes(ui, &table.saved);
            }
            _ => {
                let name = table_name(self.wins_over);
                self.scores.heading(
                    ui,
                    shell,
                    &name,
                    "Wins",
                    Some((&mut self.wins_over, <Level as strum::VariantArray>::VARIANTS)),
                );
                self.scores.rows(ui, shell, &name, "Wins");
            }
        }
    }
}

/// The game's title, and its comments on this move.
fn notes(ui: &mut Ui, SavedCheckers { record, game, .. }: &SavedCheckers) {
    ScrollArea::vertical().id_salt("notes").min_scrolled_height(0.0).auto_shrink(false).show(
        ui,
        |ui| {
            ui.label(
                RichText::new(library::title(record)).color(ui.visuals().selection.stroke.color),
            );
            match record.continued(game).notes(game.ply()) {
                notes if notes.is_empty() => {
                    ui.weak("Undo and Redo, or Page Up and Page Down, step through the game.")
                }
                notes => ui.label(notes),
            }
        },
    );
}
