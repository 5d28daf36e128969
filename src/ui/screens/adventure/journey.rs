//! The journey's widgets and words: the panel and the news.

use egui::{Button, Label, RichText, Sense, Ui, Vec2};

use super::{map, story};
use crate::games::adventure::journey::{Record, gardens};
use crate::helpers::text::duration;
use crate::play::adventure::{Journey, JourneyCommand, Scene};
use crate::play::replay::{CourseId, ReplayIndex};
use crate::ui::input::{COMMAND, Input};
use crate::ui::paint::{block_letters, theme};
use crate::ui::widgets::panel;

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
        Some(_) => format!("{:.40}", plan.title),
        None => format!("{}. {}", journey.chosen + 1, plan.title),
    };
    ui.label(RichText::new(heading).heading().color(theme::palette(ui).accent));
    ui.add(Label::new(&plan.lesson).wrap());
    ui.add_space(2.0);
    let record = journey.record(journey.chosen).filter(|_| journey.visit.is_none());
    star_line(ui, record.is_some(), "Reach the gate");
    star_line(ui, record.is_some_and(|it| it.has_butterfly), "Bring the butterfly");
    let best = record.and_then(|it| it.time(plan)).map(|(steps, was_slowed)| {
        if was_slowed {
            format!(" (slowed: {})", duration(steps))
        } else {
            format!(" (best {})", duration(steps))
        }
    });
    let speed = format!("Take {} s or less{}", plan.par, best.unwrap_or_default());
    star_line(ui, record.is_some_and(|it| it.is_quick(plan)), &speed);
    let most = Record::MOST_STARS * gardens().len();
    if journey.visit.is_none() {
        ui.weak(format!("{} of {most} stars on the whole journey", journey.stars()));
    }
    let has_best = replays.best_on(CourseId::of_garden(plan)).is_some();
    if has_best && panel::wide_button(ui, "Race your best") {
        return Some(JourneyCommand::RaceBest);
    }
    command
}

fn buttons(ui: &mut Ui, journey: &Journey, is_ready: bool) -> Option<JourneyCommand> {
    let play = JourneyCommand::Play(journey.chosen);
    let [first, second] = match journey.scene {
        Scene::Map => [("Play this garden", play), ("The story", JourneyCommand::TellStory)],
        Scene::Story(_) => {
            [("Next picture", JourneyCommand::TurnPage), ("Map", JourneyCommand::ShowMap)]
        }
        Scene::Garden => [("Start again", play), ("Map", JourneyCommand::ShowMap)],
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
        let state = if is_earned { "Earned" } else { "Not earned" };
        ui.label(feat).accessible_name(format!("{state}: {feat}"));
    });
}

/// The line under the map or the story.
pub fn news(input: &Input, journey: &Journey) -> String {
    match journey.scene {
        Scene::Story(page) => story::words(page).into(),
        _ if input.is_touch() => "Tap a garden to play it.".into(),
        _ => format!(
            "{}. The arrows choose, and Enter plays.",
            map::describe(journey, journey.chosen)
        ),
    }
}
