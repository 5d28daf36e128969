//! The controls that narrow the list of games.

use egui::{TextEdit, Ui};

use crate::games::checkers::Colour;
use crate::games::checkers::engine::Value;
use crate::language::tr;
use crate::play::checkers::{Filter, ResultFilter, Years};
use crate::ui::paint::theme;
use crate::ui::widgets::panel;

#[derive(Default)]
pub struct Filters {
    pub filter: Filter,
    /// As they are typed.
    years: String,
    /// Those that the collection has.
    pub openings: Vec<String>,
}

fn field(ui: &mut Ui, text: &mut String, name: &str, hint: &str, width: f32) {
    let field = TextEdit::singleline(text).hint_text(hint).char_limit(60);
    ui.add(panel::text_field(ui, field, width - 12.0)).accessible_name(name);
}

impl Filters {
    /// In rows of `columns` controls. Tells whether the filter has changed.
    pub fn show(&mut self, ui: &mut Ui, columns: usize) -> bool {
        let before = self.filter.clone();
        let controls = [Self::player, Self::colour, Self::result, Self::years, Self::opening];
        let width = ui.available_width() / columns as f32 - ui.spacing().item_spacing.x - 4.0;
        for row in controls.chunks(columns) {
            ui.horizontal(|ui| row.iter().for_each(|control| control(self, ui, width)));
        }
        if !self.years.trim().is_empty() && self.filter.years.is_none() {
            ui.colored_label(
                theme::palette(ui).gold,
                tr!("Give a year, or a span such as 1950-1959."),
            );
        }
        self.filter != before
    }

    fn has_player(&self) -> bool {
        !self.filter.player.trim().is_empty()
    }

    fn player(&mut self, ui: &mut Ui, width: f32) {
        field(ui, &mut self.filter.player, tr!("Player"), tr!("Player"), width);
        if !self.has_player() {
            self.filter.colour = None;
            self.filter
                .result
                .take_if(|it| matches!(it, ResultFilter::Own(Value::Win | Value::Loss)));
        }
    }

    fn colour(&mut self, ui: &mut Ui, width: f32) {
        let entries = [
            (None, tr!("Either colour")),
            (Some(Colour::Black), tr!("With Black")),
            (Some(Colour::White), tr!("With White")),
        ];
        let entries = entries.map(|(colour, label)| (colour, label.into()));
        ui.add_enabled_ui(self.has_player(), |ui| {
            let chosen = panel::bare_menu(
                ui,
                tr!("The player’s colour"),
                width,
                self.filter.colour,
                &entries,
            );
            self.filter.colour = chosen.unwrap_or(self.filter.colour);
        });
    }

    fn result(&mut self, ui: &mut Ui, width: f32) {
        let mut entries = vec![
            (None, tr!("Any result").into()),
            (Some(ResultFilter::WonBy(Colour::Black)), tr!("Black won").into()),
            (Some(ResultFilter::WonBy(Colour::White)), tr!("White won").into()),
            (Some(ResultFilter::Own(Value::Draw)), tr!("Drawn").into()),
        ];
        if self.has_player() {
            entries.push((Some(ResultFilter::Own(Value::Win)), tr!("The player won").into()));
            entries.push((Some(ResultFilter::Own(Value::Loss)), tr!("The player lost").into()));
        }
        let chosen = panel::bare_menu(ui, tr!("Result"), width, self.filter.result, &entries);
        self.filter.result = chosen.unwrap_or(self.filter.result);
    }

    fn years(&mut self, ui: &mut Ui, width: f32) {
        field(ui, &mut self.years, tr!("Years"), tr!("Years"), width);
        self.filter.years =
            self.years.parse::<Years>().ok().filter(|_| !self.years.trim().is_empty());
    }

    fn opening(&mut self, ui: &mut Ui, width: f32) {
        let mut entries = vec![(None, tr!("Any opening").into())];
        entries.extend(self.openings.iter().map(|name| (Some(name.as_str()), name.clone())));
        if let Some(chosen) =
            panel::bare_menu(ui, tr!("Opening"), width, self.filter.opening.as_deref(), &entries)
        {
            self.filter.opening = chosen.map(Into::into);
        }
    }
}
