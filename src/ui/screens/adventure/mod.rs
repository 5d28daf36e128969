//! The Adventure screen.

mod garden;
mod sprites;
mod status;

use egui::{Color32, Context, Key, Ui};
use strum::IntoEnumIterator;

use super::real_time;
use super::screen::{FrameInfo, Screen};
use crate::action::Action;
use crate::games::adventure::{Adventure, Event, Form, GARDENS, Kind, Phase};
use crate::physics::{CENTRE, Vector};
use crate::play::adventure::{self, AdventurePlay, Command, Mode};
use crate::play::{FormCommand, Stage};
use crate::ui::input::{COMMAND, Fingers, Input, Keyboard};
use crate::ui::paint::{Canvas, theme};
use crate::ui::widgets::panel::{self, StartOrEnd};
use crate::ui::widgets::score_table::ScoreTable;
use crate::ui::widgets::{help, seat_form};
use garden::Garden;

pub struct AdventureScreen {
    fingers: Fingers,
    garden: Garden,
}

impl Screen for AdventureScreen {
    type Play = AdventurePlay;

    const ACCENT: Color32 = theme::rgb(0x9fe870);
    const ACTIONS: &[Action] = &[Action::Left, Action::Right, Action::Fire];
    const CANVAS: &str = "Garden";

    fn new(ctx: &Context, _: &AdventurePlay) -> Self {
        Self { fingers: Fingers::default(), garden: Garden::new(ctx) }
    }

    fn read_input(
        &mut self,
        _: &Ui,
        canvas: &Canvas,
        input: &Input,
        play: &AdventurePlay,
    ) -> Vec<Command> {
        if real_time::wants_start(input, &play.session) {
            return vec![Command::Form(FormCommand::Start)];
        }
        let frame_input = real_time::frame_input(canvas, input, &mut self.fingers);
        vec![Command::Control(real_time::control(input, frame_input))]
    }

    fn animate(&mut self, canvas: &Canvas, event: Event, play: &AdventurePlay) {
        self.garden.react(canvas, play.session.game(), event);
    }

    fn paint(&mut self, canvas: &Canvas, input: &Input, play: &AdventurePlay) {
        let (game, blend) = play.session.to_draw();
        self.garden.draw(canvas, game, blend);
        if play.session.stage() == Stage::Playing && game.phase() == Phase::Ready {
            introduce_garden(canvas, input, play);
        }
        let missing_names = if play.mode == Mode::Wander { 0 } else { play.form.missing_names() };
        let invitation = real_time::invitation("game", missing_names);
        real_time::paint_stage(
            canvas,
            input,
            &play.session,
            play.summary.as_ref(),
            "Adventure",
            &invitation,
        );
    }

    fn widgets(&mut self, ui: &mut Ui, frame: &FrameInfo, play: &AdventurePlay) -> Vec<Command> {
        let mut commands = Vec::new();
        let news = news(&frame.input.keyboard, play);
        let control = real_time::footer(ui, frame, &play.session, play.summary.as_ref(), &news);
        commands.extend(control.map(Command::Control));
        panel::show(ui, frame.layout.panel, |ui| self.panel(ui, frame, play, &mut commands));
        commands
    }

    fn help(&self, ui: &mut Ui, keyboard: &Keyboard) {
        status::legend(ui, &self.garden.atlas);
        let turn = help::labels(keyboard, &[Action::Left, Action::Right]);
        let new_garden = format!("{COMMAND}+G");
        let keys = [
            (turn.as_str(), "Turn; she walks by herself"),
            ("Mouse or finger", "Hold where she should go"),
            (keyboard.label(Action::Fire), "Set off"),
            (new_garden.as_str(), "A new garden, in Wander"),
        ];
        help::keys(ui, "Keys", &keys);
    }
}

impl AdventureScreen {
    fn panel(
        &self,
        ui: &mut Ui,
        frame: &FrameInfo,
        play: &AdventurePlay,
        commands: &mut Vec<Command>,
    ) {
        let is_under_way = play.session.is_under_way();
        let needs_name = !is_under_way && play.mode == Mode::Quest;
        let edits = seat_form::show(ui, &play.form, needs_name, &[theme::palette(ui).accent]);
        commands.extend(edits.into_iter().map(Command::Form));
        panel::titled(ui, "Play", |ui| {
            for mode in Mode::iter() {
                let button = egui::Button::selectable(mode == play.mode, mode.to_string());
                if ui.add_enabled(!is_under_way, button).clicked() {
                    commands.push(Command::SetMode(mode));
                }
            }
            let is_wandering = is_under_way && play.mode == Mode::Wander;
            if is_wandering && panel::tool_with_key(ui, frame.input, true, "New garden", Key::G) {
                commands.push(Command::NewGarden);
            }
        });
        match panel::start_and_end(ui, frame.input, is_under_way, "game") {
            Some(StartOrEnd::Start) => commands.push(Command::Form(FormCommand::Start)),
            Some(StartOrEnd::End) => commands.push(Command::End),
            None => {}
        }
        if panel::other_game(ui, play.slot.has_other()) {
            commands.push(Command::OfferOtherGame);
        }
        if is_under_way {
            status::show(ui, &self.garden.atlas, play.session.game());
        }
        let table = &adventure::table();
        let highlight = play.summary.as_ref().and_then(|summary| summary.entry.row_in(table));
        let scores = ScoreTable { heading: "High scores", table, scores: frame.scores, highlight };
        commands.extend(scores.show(ui, |_| ()).map(Command::Table));
    }
}

fn introduce_garden(canvas: &Canvas, input: &Input, play: &AdventurePlay) {
    let game = play.session.game();
    let Some(quest) = &game.quest else { return };
    let before = match play.last_garden {
        Some(Event::Passed(bonus)) => {
            format!("Through the gate, with {bonus} points for daylight!")
        }
        Some(_) => "Dusk fell, and cost a life. Try again.".into(),
        None => "Bring every flower to the gate before dusk.".into(),
    };
    // In the half of the garden where she is not.
    let y = if game.hero().position().y < CENTRE.y { 320.0 } else { 80.0 };
    let next = format!("{} to set off", input.fire(" or click"));
    let headline = format!("Garden {}", quest.start.garden);
    canvas.banner_at(Vector::new(CENTRE.x, y), &headline, &[&before, &next]);
}

fn news(keyboard: &Keyboard, play: &AdventurePlay) -> String {
    let game = play.session.game();
    let [left, right] = [Action::Left, Action::Right].map(|action| keyboard.label(action));
    match (&game.quest, play.session.is_under_way()) {
        (Some(_), false) => {
            "Quest: bring every flower to the gate before dusk, through ten gardens.".into()
        }
        (None, false) => "Wander: no clock, no danger, and no name needed.".into(),
        (Some(quest), true) => {
            format!(
                "Garden {} of {GARDENS}. {} {left} and {right} turn.",
                quest.start.garden,
                goal(game)
            )
        }
        (None, true) => format!("{} {left} and {right} turn.", goal(game)),
    }
}

fn goal(game: &Adventure) -> &'static str {
    let has = |kind| game.world().count(kind) > 0;
    if has(Kind::Skull) && has(Kind::TeddyBear) {
        "The teddy bear sends the skulls away."
    } else if game.hero().form() == Form::Animal {
        "The gold ball turns you back."
    } else if game.gate_is_open() {
        "The gate is open!"
    } else if has(Kind::Flower) {
        "Pick the flowers."
    } else {
        "You have every flower!"
    }
}
