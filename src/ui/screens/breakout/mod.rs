//! The Breakout screen.

mod arena;
mod bricks;
mod capsules;
mod mouse;
mod sets;

use egui::{Color32, Context, Key, Label, Ui};

use super::real_time;
use super::screen::{FrameInfo, Screen};
use crate::action::Action;
use crate::games::breakout::Phase;
use crate::play::breakout::{BreakoutPlay, Command, Event, set_title};
use crate::play::{FormCommand, Stage};
use crate::ui::input::{COMMAND, Fingers, Input, Keyboard};
use crate::ui::paint::{Canvas, canvas, theme};
use crate::ui::widgets::panel::{self, StartOrEnd};
use crate::ui::widgets::score_table::ScoreTable;
use crate::ui::widgets::{help, layout, seat_form};
use arena::Arena;
use mouse::Mouse;
use sets::SetChooser;

#[derive(Default)]
pub struct BreakoutScreen {
    fingers: Fingers,
    mouse: Mouse,
    arena: Arena,
    chooser: SetChooser,
    /// The button for the next level has been pressed, and the game has not been told yet.
    wants_skip: bool,
}

impl Screen for BreakoutScreen {
    type Play = BreakoutPlay;

    const ACCENT: Color32 = theme::rgb(0xffa066);
    const ACTIONS: &[Action] = &[Action::Left, Action::Right, Action::Fire];
    const CANVAS: &str = "Breakout field";

    fn new(_: &Context, _: &BreakoutPlay) -> Self {
        Self::default()
    }

    fn read_input(
        &mut self,
        _: &Ui,
        canvas: &Canvas,
        input: &Input,
        play: &BreakoutPlay,
    ) -> Vec<Command> {
        if real_time::wants_start(input, &play.session) {
            return vec![Command::Form(FormCommand::Start)];
        }
        let mut frame_input = real_time::frame_input(canvas, input, &mut self.fingers);
        frame_input.mouse = self.mouse.steer(canvas, input, &play.session);
        frame_input.skip =
            play.session.game().offers_skip() && (self.wants_skip || input.shortcut(Key::G));
        self.wants_skip = false;
        vec![Command::Control(real_time::control(input, frame_input))]
    }

    fn animate(&mut self, canvas: &Canvas, event: Event, _: &BreakoutPlay) {
        match event {
            Event::Began => self.arena = Arena::default(),
            Event::InPlay(event) => self.arena.react(canvas, event),
            Event::SetWon => self.arena.celebrate(canvas),
        }
    }

    fn paint(&mut self, canvas: &Canvas, input: &Input, play: &BreakoutPlay) {
        let (game, blend) = play.session.to_draw();
        if play.session.is_under_way() {
            self.arena.draw(canvas, game, blend);
        } else {
            self.arena.draw_at_rest(canvas, game);
        }
        if play.session.stage() == Stage::Playing {
            self.arena.advise(canvas, input, play.session.game());
        }
        let invitation = real_time::invitation("game", play.form.missing_names());
        real_time::paint_stage(
            canvas,
            input,
            &play.session,
            play.summary.as_ref(),
            "Breakout",
            &invitation,
        );
    }

    fn widgets(&mut self, ui: &mut Ui, frame: &FrameInfo, play: &BreakoutPlay) -> Vec<Command> {
        let mut commands = Vec::new();
        let news = news(&frame.input.keyboard, play);
        let control = real_time::footer(ui, frame, &play.session, play.summary.as_ref(), &news);
        commands.extend(control.map(Command::Control));
        panel::show(ui, frame.layout.panel, |ui| self.panel(ui, frame, play, &mut commands));
        commands.extend(self.chooser.show(ui.ctx()));
        commands
    }

    fn help(&self, ui: &mut Ui, keyboard: &Keyboard) {
        ui.label(
            "Break every brick that can be broken, with three lives. The ends of the paddle aim the ball, and a moving \
             paddle gives it spin. Bricks broken in quick succession score extra, and so does a quick level. If nothing \
             breaks for a while the game lends a hand, and then offers the next level.",
        );
        let steer = format!("{}, mouse", help::labels(keyboard, &[Action::Left, Action::Right]));
        let fire = format!("{}, click", keyboard.label(Action::Fire));
        let skip = format!("{COMMAND}+G");
        let keys = [
            (steer.as_str(), "Move the paddle"),
            (fire.as_str(), "Launch, fire, go on"),
            (skip.as_str(), "Go to the next level, when that is offered"),
        ];
        help::keys(ui, "Keys", &keys);
        help::heading(ui, "Bonuses: round ones help, pointed ones hinder, square ones depend");
        capsules::legend(ui);
        help::heading(ui, "Bricks");
        bricks::legend(ui);
    }

    fn holds_pointer(&self, play: &BreakoutPlay) -> bool {
        play.session.stage() == Stage::Playing
    }
}

impl BreakoutScreen {
    fn panel(
        &mut self,
        ui: &mut Ui,
        frame: &FrameInfo,
        play: &BreakoutPlay,
        commands: &mut Vec<Command>,
    ) {
        let is_under_way = play.session.is_under_way();
        let edits = seat_form::show(ui, &play.form, !is_under_way, &[theme::palette(ui).accent]);
        commands.extend(edits.into_iter().map(Command::Form));
        if !is_under_way {
            ui.horizontal(|ui| layout::at_right(ui, |ui| self.set_row(ui, play)));
        }
        match panel::start_and_end(ui, frame.input, is_under_way, "game") {
            Some(StartOrEnd::Start) => commands.push(Command::Form(FormCommand::Start)),
            Some(StartOrEnd::End) => commands.push(Command::End),
            None => {}
        }
        if panel::other_game(ui, play.slot.has_other()) {
            commands.push(Command::OfferOtherGame);
        }
        if is_under_way {
            capsules::active(ui, &play.session.game().effects);
        }
        if is_under_way
            && play.session.game().offers_skip()
            && panel::wide_button(ui, &format!("Go to the next level ({COMMAND}+G)"))
        {
            self.wants_skip = true;
            ui.memory_mut(|memory| memory.request_focus(canvas::id()));
            ui.ctx().request_repaint();
        }
        let table = &play.table(frame.scores);
        let highlight = play.summary.as_ref().and_then(|summary| summary.entry.row_in(table));
        let scores = ScoreTable { heading: "High scores", table, scores: frame.scores, highlight };
        commands.extend(scores.show(ui, |_| ()).map(Command::Table));
    }

    fn set_row(&mut self, ui: &mut Ui, play: &BreakoutPlay) {
        if ui.button("Other levels…").clicked() {
            self.chooser.open(ui.ctx());
        }
        layout::at_left(ui, |ui| ui.add(Label::new(set_title(&play.set)).truncate()));
    }
}

fn news(keyboard: &Keyboard, play: &BreakoutPlay) -> String {
    if !play.session.is_under_way() {
        let [left, right] = [Action::Left, Action::Right].map(|action| keyboard.label(action));
        return format!(
            "Steer with the mouse, or {left} and {right}. F1 explains the bricks and bonuses."
        );
    }
    let game = play.session.game();
    let level = game.level();
    let mut news = format!("Level {} of {}", game.level_number(), play.set.levels.count());
    if !level.title.is_empty() {
        news += &format!(": {:.60}", level.title);
    }
    if !level.author.is_empty() && play.set.id.is_some() {
        news += &format!(", by {:.60}", level.author);
    }
    match game.phase() {
        Phase::Cleared(_) => format!("{news}. Cleared!"),
        _ => format!("{news}. Lives: {}. Esc frees the mouse.", game.lives()),
    }
}
