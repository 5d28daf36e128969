//! A month, with a dot for each challenge that was met.

use chrono::{Datelike, Months};
use egui::{Align2, Button, FontId, Sense, Ui, vec2};

use crate::helpers::Day;
use crate::language::{Words, tr};
use crate::play::daily::GAMES;
use crate::scores::DailyFeats;
use crate::ui::app::games;
use crate::ui::paint::theme;
use crate::ui::widgets::layout;

/// Gives the day that the player has turned to.
pub fn show(ui: &mut Ui, shown: Day, today: Day, feats: &DailyFeats) -> Option<Day> {
    let mut chosen = heading(ui, shown, today);
    let first = shown.plus(-i64::from(shown.0.day0()));
    let monday = first.plus(-(first.weekday() as i64));
    let size =
        vec2(((ui.available_width() - 14.0) / 7.0).floor(), layout::row_height(ui).max(32.0));
    ui.spacing_mut().item_spacing = vec2(2.0, 2.0);
    ui.spacing_mut().button_padding = vec2(0.0, 0.0);
    let (_, titles) = ui.allocate_space(vec2(ui.available_width(), 16.0));
    let weekdays =
        [tr!("Mon"), tr!("Tue"), tr!("Wed"), tr!("Thu"), tr!("Fri"), tr!("Sat"), tr!("Sun")];
    for (index, name) in (0_u8..).zip(weekdays) {
        let centre = titles.left_center() + vec2((size.x + 2.0) * (f32::from(index) + 0.5), 0.0);
        ui.painter().text(
            centre,
            Align2::CENTER_CENTER,
            name,
            FontId::proportional(12.0),
            theme::palette(ui).muted,
        );
    }
    let is_in_month = |day: Day| day.0.month() == shown.0.month();
    for week in
        (0..6).map(|week| monday.plus(7 * week)).filter(|&it| it <= first || is_in_month(it))
    {
        ui.horizontal(|ui| {
            for day in (0..7).map(|days| week.plus(days)) {
                if !is_in_month(day) {
                    ui.allocate_space(size);
                    continue;
                }
                let button =
                    Button::new(day.0.day().to_string()).selected(day == shown).min_size(size);
                let button = ui.add_enabled(day <= today, button.sense(Sense::CLICK));
                for (place, game) in
                    (0_u8..).zip(GAMES).filter(|&(_, game)| feats.get(day, game).is_some())
                {
                    let centre =
                        button.rect.center_bottom() + vec2(7.0 * (f32::from(place) - 1.5), -4.5);
                    ui.painter().circle_filled(centre, 2.6, games::accent(game));
                }
                chosen = chosen.or(button.accessible_name(day.words()).clicked().then_some(day));
            }
        });
    }
    chosen
}

/// The month's name, between buttons for a day and a month either way.
fn heading(ui: &mut Ui, shown: Day, today: Day) -> Option<Day> {
    let month_before = shown.0.checked_sub_months(Months::new(1)).map(Day);
    let month_after = shown.0.checked_add_months(Months::new(1)).map(|date| Day(date).min(today));
    let step = |ui: &mut Ui, sign: &str, name: &str, day: Option<Day>| {
        let day = day.filter(|&day| day != shown && day <= today && day.0.year() >= 2000);
        let button = Button::new(sign).min_size(vec2(30.0, layout::row_height(ui)));
        let is_clicked = ui.add_enabled(day.is_some(), button).accessible_name(name).clicked();
        day.filter(|_| is_clicked)
    };
    let row = ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        let back = step(ui, "«", tr!("The month before"), month_before).or(step(
            ui,
            "‹",
            tr!("The day before"),
            Some(shown.plus(-1)),
        ));
        let onward = layout::at_right(ui, |ui| {
            let onward = step(ui, "»", tr!("The month after"), month_after).or(step(
                ui,
                "›",
                tr!("The day after"),
                Some(shown.plus(1)),
            ));
            ui.centered_and_justified(|ui| ui.label(crate::language::month(shown.0)));
            onward
        });
        back.or(onward)
    });
    row.inner
}
