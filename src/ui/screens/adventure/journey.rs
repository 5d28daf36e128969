//! The journey's widgets and words: the panel and the news.

use egui::{Button, Label, RichText, Sense, Ui, Vec2};

use super::{map, story};
use crate::games::adventure::journey::{Record, gardens};
use crate::helpers::text::duration;
use crate::language::tr;
use crate::play::adventure::{Journey, JourneyCommand, Scene};
use crate::play::replay::{CourseId, ReplayIndex};
use crate::ui::input::{COMMAND, Input};
use crate::ui::paint::{block_letters, theme};
use crate::ui::widgets::panel;
use crate::words;

/// `is_ready` says that she waits at the start of a garden.
pub fn panel(
    ui: &mut Ui,
    journey: &Journey,
    is_ready: bool,
    replays: &ReplayIndex,
) -> Option<JourneyCommand> {
    let plan = journey.plan()?;
    let command = buttons(ui, journey, is_ready);
    ui.add_space(2.0);
    let heading = match journey.visit {
        Some(_) => format!("{:.40}", words::resource(&plan.title)),
        None => format!("{}. {}", journey.chosen + 1, words::resource(&plan.title)),
    };
    ui.label(RichText::new(heading).heading().color(theme::palette(ui).accent));
    if let Some(day) = journey.visit.as_ref().and_then(|visit| visit.day) {
        ui.weak(tr!("The garden of {day}", day));
    }
    ui.add(Label::new(words::resource(&plan.lesson)).wrap());
    ui.add_space(2.0);
    let record = journey.record(journey.chosen).filter(|_| journey.visit.is_none());
    star_line(ui, record.is_some(), tr!("Reach the gate"));
    star_line(ui, record.is_some_and(|it| it.has_butterfly), tr!("Bring the butterfly"));
    let seconds = plan.par;
    let speed = match record.and_then(|it| it.time(plan)) {
        Some((steps, true)) => {
            tr!("Take {seconds} s or less (slowed: {time})", seconds, time = duration(steps))
        }
        Some((steps, false)) => {
            tr!("Take {seconds} s or less (best {time})", seconds, time = duration(steps))
        }
        None => tr!("Take {seconds} s or less", seconds),
    };
    star_line(ui, record.is_some_and(|it| it.is_quick(plan)), &speed);
    let most = Record::MOST_STARS * gardens().len();
    if journey.visit.is_none() {
        ui.weak(tr!(
            "{stars} of {n} star on the whole journey"
                | "{stars} of {n} stars on the whole journey" % most,
            stars = journey.stars()
        ));
    }
    let has_best = replays.best_on(CourseId::of_garden(plan)).is_some();
    if has_best && panel::wide_button(ui, tr!("Race your best")) {
        return Some(JourneyCommand::RaceBest);
    }
    command
}

fn buttons(ui: &mut Ui, journey: &Journey, is_ready: bool) -> Option<JourneyCommand> {
    let play = JourneyCommand::Play(journey.chosen);
    let [first, second] = match journey.scene {
        Scene::Map => {
            [(tr!("Play this garden"), play), (tr!("The story"), JourneyCommand::TellStory)]
        }
        Scene::Story(_) => {
            [(tr!("Next picture"), JourneyCommand::TurnPage), (tr!("Map"), JourneyCommand::ShowMap)]
        }
        Scene::Garden => [(tr!("Start again"), play), (tr!("Map"), JourneyCommand::ShowMap)],
    };
    let is_in_garden = journey.scene == Scene::Garden;
    let main = if is_in_garden { Button::new(first.0) } else { panel::primary(ui, first.0) };
    let [mut main, mut other] =
        panel::buttons(ui, [(main, !(is_in_garden && is_ready)), (Button::new(second.0), true)]);
    if is_in_garden {
        main = main.on_hover_text(format!("{COMMAND}+G"));
        other = other.on_hover_text(format!("{COMMAND}+E"));
    }
    if main.clicked() { Some(first.1) } else { other.clicked().then_some(second.1) }
}

fn star_line(ui: &mut Ui, is_earned: bool, feat: &str) {
    let palette = theme::palette(ui);
    ui.spacing_mut().interact_size.y = 20.0;
    ui.horizontal(|ui| {
        let (rect, _) =
            ui.allocate_exact_size(Vec2::splat(2.0 * block_letters::ICON), Sense::hover());
        let colour = if is_earned { palette.gold } else { palette.line };
        ui.painter().add(block_letters::icon("joker", rect.min.round(), 2.0, colour));
        let state = if is_earned { tr!("Earned") } else { tr!("Not earned") };
        ui.label(feat).accessible_name(format!("{state}: {feat}"));
    });
}

/// The line under the map or the story.
pub fn news(input: &Input, journey: &Journey) -> String {
    match journey.scene {
        Scene::Story(page) => story::words(page).into(),
        _ if input.is_touch() => tr!("Tap a garden to play it.").into(),
        _ => tr!(
            "{garden}. The arrows choose, and Enter plays.",
            garden = map::describe(journey, journey.chosen)
        ),
    }
}
