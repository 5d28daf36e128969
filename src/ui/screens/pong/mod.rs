//! The Pong screen.

mod court;

use egui::{Color32, Context, Ui};

use super::real_time;
use super::screen::{FrameInfo, Screen};
use crate::action::Action;
use crate::games::pong::{Event, Side, Sides};
use crate::play::pong::{self, Command, PongPlay, paddle_actions};
use crate::play::{FormCommand, Stage};
use crate::ui::input::{Fingers, Input, Keyboard};
use crate::ui::paint::{Canvas, theme};
use crate::ui::widgets::panel::{self, StartOrEnd};
use crate::ui::widgets::score_table::{self, ScoreTable};
use crate::ui::widgets::{help, seat_form};
use court::Court;

#[derive(Default)]
pub struct PongScreen {
    fingers: Fingers,
    court: Court,
}

impl Screen for PongScreen {
    type Play = PongPlay;

    const ACCENT: Color32 = theme::rgb(0x4fe3d0);
    const ACTIONS: &[Action] =
        &[Action::LeftUp, Action::LeftDown, Action::RightUp, Action::RightDown, Action::Fire];
    const CANVAS: &str = "Pong court";

    fn new(_: &Context, _: &PongPlay) -> Self {
        Self::default()
    }

    fn read_input(
        &mut self,
        _: &Ui,
        canvas: &Canvas,
        input: &Input,
        play: &PongPlay,
    ) -> Vec<Command> {
        if real_time::wants_start(input, &play.session) {
            return vec![Command::Form(FormCommand::Start)];
        }
        let frame_input = real_time::frame_input(canvas, input, &mut self.fingers);
        vec![Command::Control(real_time::control(input, frame_input))]
    }

    fn animate(&mut self, canvas: &Canvas, event: Event, _: &PongPlay) {
        self.court.react(canvas, event);
    }

    fn paint(&mut self, canvas: &Canvas, input: &Input, play: &PongPlay) {
        if let Some(seats) = &play.seats {
            let (game, blend) = play.session.to_draw();
            self.court.draw(canvas, &input.keyboard, game, blend, seats);
        } else {
            let seats = Sides::from_fn(|side| play.form.entries()[side as usize].seat().ok());
            self.court = Court::default();
            self.court.draw_empty(canvas, &input.keyboard, &seats);
        }
        if play.session.stage() == Stage::Playing && !play.session.game().in_rally() {
            canvas.prompt(280.0, &format!("{} to serve", input.fire("")));
        }
        let invitation = real_time::invitation("match", play.form.missing_names());
        real_time::paint_stage(
            canvas,
            input,
            &play.session,
            play.summary.as_ref(),
            "Pong",
            &invitation,
        );
    }

    fn widgets(&mut self, ui: &mut Ui, frame: &FrameInfo, play: &PongPlay) -> Vec<Command> {
        let mut commands = Vec::new();
        let control =
            real_time::footer(ui, frame, &play.session, play.summary.as_ref(), &news(play));
        commands.extend(control.map(Command::Control));
        panel::show(ui, frame.layout.panel, |ui| panel(ui, frame, play, &mut commands));
        commands
    }

    fn help(&self, ui: &mut Ui, keyboard: &Keyboard) {
        ui.label(
            "Get the ball past the other paddle to gain a point. The ball tends to speed up with each \
             return, and the nearer it lands to a paddle’s end, the more it bends that way.\n\n\
             Play as long as you like. End match enters whoever leads in the table: one row a name, \
             with that name’s best. Wins over the computer have a table for each level.",
        );
        let [left, right] = Side::BOTH.map(|side| help::labels(keyboard, &paddle_actions(side)));
        let keys = [
            (left.as_str(), "Left paddle up, down"),
            (right.as_str(), "Right paddle up, down"),
            (keyboard.label(Action::Fire), "Serve"),
            ("Mouse or finger", "Press to serve; hold on a side to lead its paddle"),
        ];
        help::keys(ui, "Keys", &keys);
    }
}

fn news(play: &PongPlay) -> String {
    let Some(seats) = &play.seats else {
        return "Playing alone? Change one side from Person to the computer.".into();
    };
    let Sides { left, right } = play.session.game().points();
    format!("{} {left}, {} {right}. End match enters the leader.", seats.left, seats.right)
}

fn panel(ui: &mut Ui, frame: &FrameInfo, play: &PongPlay, commands: &mut Vec<Command>) {
    let is_under_way = play.session.is_under_way();
    let colours = Side::BOTH.map(|side| court::colour(&theme::palette(ui), side));
    let edits = seat_form::show(ui, &play.form, !is_under_way, &colours);
    commands.extend(edits.into_iter().map(Command::Form));
    match panel::start_and_end(ui, frame.input, is_under_way, "match") {
        Some(StartOrEnd::Start) => commands.push(Command::Form(FormCommand::Start)),
        Some(StartOrEnd::End) => commands.push(Command::End),
        None => {}
    }
    let table = &pong::table(play.shown_table);
    let highlight = play.summary.as_ref().and_then(|summary| summary.entry.row_in(table));
    let scores = ScoreTable { heading: "High scores", table, scores: frame.scores, highlight };
    let command = scores.show(ui, |ui| {
        commands.extend(score_table::opponent_menu(ui, play.shown_table).map(Command::ShowTable));
    });
    commands.extend(command.map(Command::Table));
}
