//! How the person in the form has done against the computer's levels.

use egui::{Grid, Label, RichText, TextStyle, Ui};

use crate::games::checkers::engine::Level;
use crate::games::checkers::{Computer, Rules};
use crate::helpers::text::capitalised;
use crate::language::{Words, tr};
use crate::play::checkers::CheckersPlay;
use crate::ui::widgets::fit;

pub fn table(ui: &mut Ui, play: &CheckersPlay) {
    let Some(person) = play.common.people().next() else { return };
    let small = |text: String| RichText::new(text).small();
    let heading = match play.rules() {
        Rules::English => tr!("{person} won–drew–lost against", person),
        rules => tr!("{person} won–drew–lost at {rules} against", person, rules),
    };
    ui.label(small(heading).weak());
    Grid::new("records").min_row_height(0.0).min_col_width(50.0).spacing([6.0, 0.0]).show(
        ui,
        |ui| {
            for level in Level::NAMED {
                let name = capitalised(&level.words());
                let size = fit::size(ui, &name, fit::size_of(ui, TextStyle::Small), 46.0);
                ui.label(RichText::new(name).size(size).weak());
            }
            ui.end_row();
            for level in Level::NAMED {
                let [lost, drawn, won] =
                    play.common.collections.own.record(&person, play.rules(), level);
                let label = ui.label(small(format!("{won}–{drawn}–{lost}")));
                label.accessible_name(tr!(
                    "Against {level}: {won} won, {drawn} drawn, {lost} lost",
                    level,
                    won,
                    drawn,
                    lost
                ));
            }
        },
    );
}

/// Against the level whose table is shown.
pub fn line(ui: &mut Ui, play: &CheckersPlay) {
    let (Some(person), Some(Computer::Own(level))) =
        (play.common.people().next(), play.common.shown_table)
    else {
        return;
    };
    let [lost, drawn, won] = play.common.collections.own.record(&person, play.rules(), level);
    if lost + drawn + won > 0 {
        let text = tr!(
            "{person} against {level}: {won} won, {drawn} drawn, {lost} lost",
            person,
            level,
            won,
            drawn,
            lost
        );
        ui.add(Label::new(RichText::new(text).small().weak()).wrap());
    }
}
