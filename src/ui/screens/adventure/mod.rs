//! The Adventure screen.

mod fixtures;
pub(super) mod garden;
pub(super) mod hud;
mod journey;
mod lawn;
mod look;
mod map;
mod sprites;
mod steering;
mod story;
mod terrain;
mod walker;
mod weather;

use egui::{Button, Color32, Context, Key, PointerButton, Ui, pos2};
pub(super) use garden::Garden;
use strum::IntoEnumIterator;

use super::real_time::{self, Request, SessionView};
use super::screen::{FrameInfo, Screen};
use crate::games::adventure::{Adventure, Event, Form, GARDENS, Kind, Phase};
use crate::helpers::Tab;
use crate::helpers::action::Action;
use crate::helpers::tastes::Steering;
use crate::language::{Words, tr};
use crate::physics::{CENTRE, Vector};
use crate::play::adventure::{self, AdventurePlay, Command, JourneyCommand, Mode, Scene};
use crate::play::replay::Ghost;
use crate::play::{FormCommand, Stage, TableCommand};
use crate::ui::input::{COMMAND, Input, Keyboard};
use crate::ui::paint::{Canvas, point, theme, title};
use crate::ui::widgets::layout::{Needs, Part};
use crate::ui::widgets::panel::Contest;
use crate::ui::widgets::score_table::ScoreTable;
use crate::ui::widgets::{help, panel, seat_form};

pub struct AdventureScreen {
    view: SessionView,
    garden: Garden,
    pilot: steering::Pilot,
}

impl Screen for AdventureScreen {
    type Play = AdventurePlay;

    const ACCENT: Color32 = theme::rgb(0x9fe870);
    const ACTIONS: &[Action] =
        &[Action::Left, Action::Right, Action::Up, Action::Down, Action::Fire];

    fn canvas_name() -> &'static str {
        tr!("Garden")
    }

    fn new(ctx: &Context, _: &AdventurePlay) -> Self {
        Self {
            view: SessionView::default(),
            garden: Garden::new(ctx),
            pilot: steering::Pilot::default(),
        }
    }

    fn needs(&self, play: &AdventurePlay) -> Needs {
        // The panel has a garden's lesson, and stays until she sets off.
        let is_reading = play.mode == Mode::Journey && is_ready(play);
        Needs { board: None, is_in_play: real_time::is_in_play(&play.session) && !is_reading }
    }

    fn read_input(
        &mut self,
        ui: &Ui,
        canvas: &Canvas,
        input: &Input,
        play: &AdventurePlay,
    ) -> Vec<Command> {
        if !play.shows_garden() {
            let command = match play.journey.scene {
                Scene::Story(_) => turns_page(canvas, input),
                _ => map::read_input(ui, canvas, input, &play.journey),
            };
            return command.into_iter().map(Command::Journey).collect();
        }
        self.garden.note_score(play.session.game());
        if play.session.is_under_way() {
            canvas.describe(ui, || hud::describe(play.session.game()));
        }
        if is_wandering(play) && input.shortcut(Key::G) {
            return vec![Command::NewGarden];
        }
        if play.mode == Mode::Journey && input.shortcut(Key::G) {
            return vec![Command::Journey(JourneyCommand::Play(play.journey.chosen))];
        }
        if play.mode == Mode::Journey && input.shortcut(Key::E) {
            return vec![Command::Journey(JourneyCommand::ShowMap)];
        }
        let mut frame_input = self.view.frame_input(canvas, input);
        if play.session.stage() == Stage::Playing && play.session.game().phase() == Phase::Walking {
            self.pilot.steer(input.steering, &mut frame_input, play.session.game());
        } else {
            self.pilot = steering::Pilot::default();
        }
        vec![command(real_time::request(input, &play.session, frame_input), play)]
    }

    fn animate(&mut self, canvas: &Canvas, event: Event, play: &AdventurePlay) {
        self.garden.react(canvas, play.session.game(), event);
    }

    fn paint(&mut self, canvas: &Canvas, input: &Input, play: &AdventurePlay) {
        self.garden.pass_time(canvas.clock, play.session.is_moving());
        if !play.shows_garden() {
            return self.paint_journey(canvas, input, play);
        }
        let (game, blend) = play.session.to_draw();
        self.garden.draw_ground(canvas, game);
        self.garden.draw_things(canvas, game);
        if play.session.is_under_way() {
            hud::draw(canvas, &self.garden.atlas, game);
        }
        if let Some(ghost) = play.ghost.as_ref().and_then(Ghost::game)
            && play.session.is_under_way()
        {
            self.garden.draw_ghost(canvas, ghost);
        }
        self.garden.draw_foreground(canvas, game, blend);
        let y = clear_height(game);
        if is_ready(play) {
            introduce_garden(canvas, input, play, y);
        }
        if play.mode == Mode::Journey && play.session.stage() == Stage::Paused {
            title::band(canvas, y - 75.0, y + 55.0, canvas.palette.deep.gamma_multiply(0.6));
        }
        real_time::paint_pause(canvas, input, &play.session, y);
        if let Some(goal) = self.pilot.goal {
            canvas.add(egui::Shape::circle_stroke(point(goal), 9.0, (2.5, canvas.palette.gold)));
        }
        let tagline = match play.mode {
            Mode::Quest | Mode::Journey => tr!("Bring every flower to the gate before dusk"),
            Mode::Wander => tr!("A quiet walk, with no clock and no danger"),
        };
        self.view.paint_over(
            canvas,
            &play.session,
            play.summary.as_ref(),
            [&Tab::Adventure.words(), tagline],
        );
    }

    fn fill(
        &mut self,
        ui: &mut Ui,
        part: Part,
        frame: &FrameInfo,
        play: &AdventurePlay,
    ) -> Vec<Command> {
        let news = || news(frame.input, play);
        let request = match part {
            Part::Overlay if play.shows_garden() => {
                self.view.overlay(ui, frame, &play.session, again(play), &news())
            }
            Part::Overlay | Part::Sheet => None,
            Part::Tools => {
                real_time::tools(ui, frame, &play.session, play.summary.as_ref(), &news())
            }
            Part::Panel => return panel(ui, frame, play),
        };
        request.into_iter().map(|request| command(request, play)).collect()
    }

    fn help(&self, ui: &mut Ui, keyboard: &Keyboard) {
        hud::legend(ui, &self.garden.atlas);
        let turn = help::labels(keyboard, &[Action::Left, Action::Right]);
        let new_garden = format!("{COMMAND}+G");
        let keys = [
            (
                turn.as_str(),
                tr!("Turn; she walks by herself. Settings has two other ways to steer."),
            ),
            (tr!("Mouse or finger"), tr!("Hold where she should go")),
            (keyboard.label(Action::Fire), tr!("Set off")),
            (new_garden.as_str(), tr!("A new garden in Wander; start again on the journey")),
        ];
        help::keys(ui, tr!("Controls"), &keys);
    }
}

impl AdventureScreen {
    /// The map or the story.
    fn paint_journey(&mut self, canvas: &Canvas, input: &Input, play: &AdventurePlay) {
        self.view = SessionView::default();
        let atlas = &self.garden.atlas;
        match play.journey.scene {
            Scene::Story(page) => {
                let prompt = tr!("{key} to go on", key = input.fire());
                story::draw(canvas, atlas, page, play.journey.butterflies(), &prompt);
            }
            _ => map::draw(canvas, atlas, &play.journey),
        }
    }
}

fn turns_page(canvas: &Canvas, input: &Input) -> Option<JourneyCommand> {
    let by_key =
        input.canvas_key(Key::Enter) || (input.canvas_has_keyboard() && input.action(Action::Fire));
    if input.canvas_key(Key::Escape) {
        Some(JourneyCommand::ShowMap)
    } else if by_key || canvas.response.clicked_by(PointerButton::Primary) {
        Some(JourneyCommand::TurnPage)
    } else {
        None
    }
}

/// The button of an ending.
fn again(play: &AdventurePlay) -> &'static str {
    match (play.mode, play.session.game().phase()) {
        (_, Phase::Won) if play.journey.visit.as_ref().is_some_and(|it| it.day.is_some()) => {
            tr!("Today")
        }
        _ if play.ghost.is_some() => tr!("Race again"),
        (Mode::Journey, Phase::Won) if play.journey.is_at_last_garden() => tr!("The ending"),
        (Mode::Journey, Phase::Won) => tr!("Next garden"),
        (Mode::Journey, _) => tr!("Try again"),
        _ => tr!("Play again"),
    }
}

/// Whether she waits at the start of a garden.
fn is_ready(play: &AdventurePlay) -> bool {
    play.session.stage() == Stage::Playing && play.session.game().phase() == Phase::Ready
}

fn command(request: Request, play: &AdventurePlay) -> Command {
    match request {
        Request::PlayNow if play.mode == Mode::Journey => Command::Journey(JourneyCommand::GoOn),
        Request::Control(control) => Command::Control(control),
        Request::Start => Command::Form(FormCommand::Start),
        Request::PlayNow => Command::Form(FormCommand::PlayNow),
        Request::ListReplays => Command::Table(TableCommand::Watch(None)),
        Request::End => Command::End,
        Request::EndByButton => Command::AskToEnd,
    }
}

fn is_wandering(play: &AdventurePlay) -> bool {
    play.session.is_under_way() && play.mode == Mode::Wander
}

fn panel(ui: &mut Ui, frame: &FrameInfo, play: &AdventurePlay) -> Vec<Command> {
    let is_open = !play.session.is_under_way();
    let edits = seat_form::show(
        ui,
        &play.form,
        is_open && play.mode == Mode::Quest,
        &[theme::palette(ui).accent],
    );
    let mut commands: Vec<Command> = edits.into_iter().map(Command::Form).collect();
    ui.horizontal(|ui| {
        // A phone has no room for a title beside the three.
        if !theme::is_for_fingers(ui) {
            panel::row_title(ui, egui::RichText::new(tr!("Game")).weak());
        }
        for mode in Mode::iter() {
            let button = ui.add(Button::selectable(mode == play.mode, mode.words()));
            if button.clicked() && mode != play.mode {
                commands.push(Command::SetMode(mode));
            }
        }
    });
    if play.mode == Mode::Journey {
        commands.extend(
            journey::panel(ui, &play.journey, is_ready(play), frame.replays).map(Command::Journey),
        );
        return commands;
    }
    let request = real_time::start_and_end(ui, &play.session, Contest::Game);
    commands.extend(request.map(|request| command(request, play)));
    if is_wandering(play) && panel::wide_button(ui, tr!("New garden")) {
        commands.push(Command::NewGarden);
    }
    if panel::other_game(ui, play.quests.slot.has_other()) {
        commands.push(Command::OfferOtherGame);
    }
    let table = &adventure::table().at(frame.speed);
    let highlight = play.summary.as_ref().and_then(|summary| summary.entry.row_in(table));
    let scores = ScoreTable {
        heading: tr!("High scores"),
        table,
        scores: frame.scores,
        replays: frame.replays,
        highlight,
    };
    commands.extend(scores.show(ui, |_| ()).map(Command::Table));
    commands
}

/// The height, well away from the hero, at which words hide the fewest things.
fn clear_height(game: &Adventure) -> f32 {
    let is_near = |at: Vector, y: u16, reach: f32| {
        (at.x - CENTRE.x).abs() < 160.0 && (at.y - f32::from(y)).abs() < reach
    };
    let covering = |&y: &u16| {
        game.world().things().iter().filter(|thing| is_near(thing.position, y, 45.0)).count()
    };
    let heights = (80..=340).step_by(10).filter(|&y| !is_near(game.hero().position(), y, 85.0));
    heights.min_by_key(covering).map_or(CENTRE.y, f32::from)
}

fn introduce_garden(canvas: &Canvas, input: &Input, play: &AdventurePlay, y: f32) {
    let Some(quest) = &play.session.game().quest else { return };
    let headline = match play.last_garden {
        Some(Event::Dusk) => tr!("Dusk fell").into(),
        _ => tr!("Garden {number}", number = quest.start.garden),
    };
    title::headline(canvas, pos2(CENTRE.x, y - 14.0), 4.0, canvas.palette.gold, &headline);
    canvas.caption(y + 20.0, &tr!("{key} to set off", key = input.fire()));
}

fn news(input: &Input, play: &AdventurePlay) -> String {
    if !play.shows_garden() {
        return journey::news(input, &play.journey);
    }
    let game = play.session.game();
    let [left, right] = [Action::Left, Action::Right].map(|action| input.keyboard.label(action));
    let steering = match input.steering {
        Steering::Clicks => tr!("Press where she should go.").into(),
        _ if input.is_touch() => tr!("Hold a finger where she should go.").into(),
        Steering::Arrows => tr!("The arrows point her way.").into(),
        Steering::Turning => tr!("{left} and {right} turn.", left, right),
    };
    if play.mode == Mode::Journey && is_ready(play) {
        return format!("{}. {steering}", tr!("{key} to set off", key = input.fire()));
    }
    let Some(quest) = game.quest.as_ref().filter(|_| play.session.is_under_way()) else {
        return if play.session.is_under_way() {
            format!("{} {steering}", goal(game))
        } else {
            format!("{} {steering}", tr!("She walks by herself."))
        };
    };
    let garden =
        tr!("Garden {number} of {count}", number = quest.start.garden, count = GARDENS) + ".";
    match play.last_garden {
        Some(Event::Passed(bonus)) if game.phase() == Phase::Ready => {
            format!(
                "{garden} {}",
                tr!("The daylight you saved gave {n} point!"
                    | "The daylight you saved gave {n} points!" % bonus)
            )
        }
        Some(Event::Dusk) if game.phase() == Phase::Ready => {
            format!("{garden} {}", tr!("Dusk cost a life. Try again."))
        }
        _ => format!("{garden} {} {steering}", goal(game)),
    }
}

fn goal(game: &Adventure) -> &'static str {
    let has = |kind| game.world().count(kind) > 0;
    if has(Kind::Skull) && has(Kind::TeddyBear) {
        tr!("The teddy bear sends the skulls away.")
    } else if game.hero().form() == Form::Animal {
        tr!("The gold ball turns you back.")
    } else if game.gate_is_open() {
        tr!("The gate is open!")
    } else if has(Kind::Flower) {
        tr!("Pick the flowers.")
    } else {
        tr!("You have every flower, and a crown of them!")
    }
}
