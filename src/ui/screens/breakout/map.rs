//! The map of a set: a picture of each level, with its best time and its stars.

use egui::{Align2, Button, Color32, Context, Rect, ScrollArea, TextStyle, Ui, Vec2, vec2};

use super::bricks;
use crate::games::breakout::{Level, Record};
use crate::helpers::text::minutes_and_seconds;
use crate::language::{labelled, tr};
use crate::play::breakout::{BreakoutPlay, Command, set_title};
use crate::ui::paint::{block_letters, theme};
use crate::ui::widgets::dialog::{self, Answer, Dialog};
use crate::words;

const CARD: Vec2 = vec2(148.0, 92.0);
const PICTURE: Vec2 = vec2(140.0, 63.0);

#[derive(Default)]
pub struct Map {
    /// The index of the level that is chosen, while the map is open.
    chosen: Option<usize>,
    has_just_opened: bool,
}

impl Map {
    pub fn open(&mut self, play: &BreakoutPlay) {
        self.chosen = Some(play.journey().reached.min(play.set.levels.count() - 1));
        self.has_just_opened = true;
    }

    /// Shows the dialog while it is open.
    pub fn show(&mut self, ctx: &Context, play: &BreakoutPlay) -> Option<Command> {
        let chosen = self.chosen?;
        let level = play.set.levels.level(chosen)?;
        let journey = play.journey();
        let title = format!(
            "{:.40}: {}",
            set_title(&play.set),
            tr!("{n} star" | "{n} stars" % journey.stars())
        );
        let choices: &[&str] = if chosen <= journey.reached {
            &[tr!("Edit a copy"), tr!("Play it alone")]
        } else {
            &[tr!("Edit a copy")]
        };
        let answer = Dialog { title: &title, width: 786.0, choices, cancel: tr!("Close") }.show(
            ctx,
            |ui| {
                self.cards(ui, play, chosen);
                ui.label(caption(play, chosen, level));
            },
        )?;
        self.chosen = None;
        match answer {
            Answer::Choice(0) => Some(Command::EditCopy(chosen)),
            Answer::Choice(_) => Some(Command::PlayAlone(chosen)),
            Answer::Cancel => None,
        }
    }

    fn cards(&mut self, ui: &mut Ui, play: &BreakoutPlay, chosen: usize) {
        ui.spacing_mut().item_spacing = Vec2::splat(6.0);
        let pitch = CARD + ui.spacing().item_spacing;
        let across = ((ui.available_width() - 8.0) / pitch.x).max(1.0) as usize;
        let count = play.set.levels.count();
        let height = (dialog::room(ui) - 2.0 * ui.spacing().interact_size.y)
            .min(count.div_ceil(across) as f32 * pitch.y);
        let mut list = ScrollArea::vertical()
            .max_height(height)
            .min_scrolled_height(height)
            .auto_shrink(false);
        if std::mem::take(&mut self.has_just_opened) {
            list = list.vertical_scroll_offset((chosen / across) as f32 * pitch.y);
        }
        list.show_rows(ui, CARD.y, count.div_ceil(across), |ui, rows| {
            for row in rows {
                ui.horizontal(|ui| {
                    for (index, level) in
                        play.set.levels.levels().enumerate().skip(row * across).take(across)
                    {
                        if card(ui, play, index, level, index == chosen) {
                            self.chosen = Some(index);
                        }
                    }
                });
            }
        });
    }
}

fn caption(play: &BreakoutPlay, index: usize, level: &Level) -> String {
    let name = format!("{}. {:.40}", index + 1, words::resource(level.title()));
    let journey = play.journey();
    let state = match journey.record(index) {
        Some((Record { seconds, stars }, true)) => {
            tr!(
                "{n} star in {time}, slowed" | "{n} stars in {time}, slowed" % stars,
                time = minutes_and_seconds(seconds)
            )
        }
        Some((Record { seconds, stars }, false)) => {
            tr!(
                "{n} star in {time}" | "{n} stars in {time}" % stars,
                time = minutes_and_seconds(seconds)
            )
        }
        None if index <= journey.reached => tr!("not cleared yet").into(),
        None => tr!("not reached yet").into(),
    };
    let time = minutes_and_seconds(level.seconds_for_star());
    format!(
        "{}. {}",
        labelled(name.trim(), state),
        tr!("Three stars take {time} or less, with no life lost.", time)
    )
}

/// Tells whether it was pressed.
fn card(ui: &mut Ui, play: &BreakoutPlay, index: usize, level: &Level, is_chosen: bool) -> bool {
    let palette = theme::palette(ui);
    let button = ui.add_sized(CARD, Button::new("").selected(is_chosen));
    if button.gained_focus() {
        button.scroll_to_me(None);
    }
    let painter = ui.painter();
    let picture = Rect::from_min_size(button.rect.min + Vec2::splat(4.0), PICTURE);
    painter.add(bricks::thumbnail(level, picture));
    let font = TextStyle::Small.resolve(ui.style());
    let line = picture.left_bottom() + vec2(2.0, 12.0);
    painter.text(line, Align2::LEFT_CENTER, index + 1, font.clone(), palette.text);
    let (record, was_slowed) = play.journey().record(index).unzip();
    if was_slowed == Some(true) {
        let mark = painter.layout_no_wrap(tr!("Slowed").into(), font.clone(), palette.text);
        let place = Align2::RIGHT_BOTTOM.align_size_within_rect(mark.size(), picture.shrink(2.0));
        painter.rect_filled(place.expand(2.0), 0, palette.deep);
        painter.galley(place.min, mark, palette.text);
    }
    if index > play.journey().reached {
        painter.rect_filled(picture, 0, Color32::from_black_alpha(150));
        painter.text(
            line + vec2(136.0, 0.0),
            Align2::RIGHT_CENTER,
            tr!("Not reached"),
            font,
            palette.muted,
        );
    } else {
        for star in 0..Record::MOST_STARS {
            let colour =
                if record.is_some_and(|it| star < it.stars) { palette.gold } else { palette.deep };
            painter.add(block_letters::icon(
                "joker",
                line + vec2(34.0 + 20.0 * f32::from(star), -9.0),
                2.0,
                colour,
            ));
        }
        let time = record.map(|it| minutes_and_seconds(it.seconds)).unwrap_or_default();
        painter.text(line + vec2(136.0, 0.0), Align2::RIGHT_CENTER, time, font, palette.text);
    }
    button.accessible_name(caption(play, index, level)).clicked()
}
