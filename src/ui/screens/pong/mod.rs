//! The Pong screen.

pub(super) mod court;
mod ladder;
mod online;
mod paddles;
mod panel;
pub(super) mod party;
mod steering;

pub(super) use court::Court;
use egui::{Color32, Context, Ui};
pub use online::PongRoomScreen;
pub(super) use party::PartyCourt;

use super::real_time::{self, Request, SessionView};
use super::screen::{FrameInfo, Screen};
use crate::games::pong::{Format, Handicap, Side, Sides};
use crate::helpers::Tab;
use crate::helpers::action::Action;
use crate::language::{Words, labelled, tr};
use crate::play::pong::{Command, Event, Lineup, Mode, PongPlay, paddle_actions};
use crate::play::{Ending, FormCommand, Stage, TableCommand};
use crate::ui::input::follower::Follower;
use crate::ui::input::{Input, Keyboard};
use crate::ui::paint::{Canvas, scenery, theme};
use crate::ui::widgets::help;
use crate::ui::widgets::layout::{Needs, Part};
use crate::words;

/// The landscape changes after this many points.
pub(super) const POINTS_A_PLACE: u32 = 4;

#[derive(Default)]
pub struct PongScreen {
    view: SessionView,
    mouse: Follower,
    court: Court,
    party_court: PartyCourt,
    shows_paddles: bool,
}

impl Screen for PongScreen {
    type Play = PongPlay;

    const ACCENT: Color32 = theme::rgb(0x4fe3d0);
    const ACTIONS: &[Action] =
        &[Action::LeftUp, Action::LeftDown, Action::RightUp, Action::RightDown, Action::Fire];

    fn canvas_name() -> &'static str {
        tr!("Pong court")
    }

    fn new(_: &Context, _: &PongPlay) -> Self {
        Self::default()
    }

    fn needs(&self, play: &PongPlay) -> Needs {
        Needs {
            board: None,
            is_in_play: real_time::is_in_play(&play.session) || real_time::is_in_play(&play.party),
        }
    }

    fn read_input(
        &mut self,
        _: &Ui,
        canvas: &Canvas,
        input: &Input,
        play: &PongPlay,
    ) -> Vec<Command> {
        let mut frame_input = self.view.frame_input(canvas, input);
        if play.mode == Mode::Party {
            party::add_further_keys(&mut frame_input, input);
            return vec![command(real_time::request(input, &play.party, frame_input), play)];
        }
        if let Some(rival) = ladder::pressed(canvas, play).filter(|_| shows_ladder(play)) {
            return vec![Command::ChooseRival(rival)];
        }
        if play.session.is_under_way() {
            let game = play.session.game();
            let paddle = game.lone_person().map(|side| &game.paddles()[side]);
            let paddle = paddle.filter(|_| play.session.stage() == Stage::Playing);
            steering::add_lone_input(&mut frame_input, &mut self.mouse, canvas, input, paddle);
        } else {
            self.mouse = Follower::default();
        }
        let has_two_pads = input.is_pad() && input.pads.count() > 1;
        vec![match command(real_time::request(input, &play.session, frame_input), play) {
            // Whoever holds the second pad wants to play, and cannot type a name with it.
            Command::Form(FormCommand::PlayNow) if has_two_pads => {
                Command::Form(FormCommand::StartAsGuests)
            }
            command => command,
        }]
    }

    fn animate(&mut self, canvas: &Canvas, event: Event, play: &PongPlay) {
        match event {
            Event::Match(event) => self.court.react(canvas, event, play.session.game()),
            Event::Party(event) => self.party_court.react(canvas, event),
        }
    }

    fn paint(&mut self, canvas: &Canvas, input: &Input, play: &PongPlay) {
        let (game, blend) = play.session.to_draw();
        scenery::draw(canvas, place(play));
        if play.mode == Mode::Party {
            return self.paint_party(canvas, input, play);
        }
        if shows_ladder(play) {
            self.view = SessionView::default();
            return ladder::draw(canvas, play);
        }
        if let Some(rival) = play.lineup.as_ref().and_then(|lineup| lineup.rival) {
            canvas.icon(
                egui::pos2(court::middle(Side::Right) + 76.0, 26.0),
                3.0,
                canvas.palette.gold,
                ladder::face(rival),
            );
        }
        match &play.lineup {
            Some(lineup) => {
                self.court.draw_marks(canvas, game, &lineup.names);
                prompts(canvas, input, play, lineup);
                real_time::paint_pause(canvas, input, &play.session, 270.0);
            }
            None if play.summary.is_none() => court::net(canvas),
            None => {}
        }
        if play.summary.is_none() {
            self.court.draw_bodies(canvas, game, blend);
        }
        self.view.paint_over(
            canvas,
            &play.session,
            play.summary.as_ref(),
            [&Tab::Pong.words(), tagline(play.mode)],
        );
        if play.summary.is_some() && play.mode == Mode::Open {
            court::zeros(canvas);
        }
    }

    fn fill(
        &mut self,
        ui: &mut Ui,
        part: Part,
        frame: &FrameInfo,
        play: &PongPlay,
    ) -> Vec<Command> {
        let mut commands = Vec::new();
        let summary = play.summary.as_ref();
        let request = match (part, play.mode) {
            (Part::Overlay, Mode::Party) => {
                self.view.overlay(ui, frame, &play.party, again(play), &news(play))
            }
            (Part::Overlay, _) => {
                self.view.overlay(ui, frame, &play.session, again(play), &news(play))
            }
            (Part::Sheet, _) => None,
            (Part::Tools, Mode::Party) => {
                real_time::tools(ui, frame, &play.party, summary, &news(play))
            }
            (Part::Tools, _) => real_time::tools(ui, frame, &play.session, summary, &news(play)),
            (Part::Panel, _) => return panel::show(ui, frame, play, &mut self.shows_paddles),
        };
        if part == Part::Overlay {
            commands.extend(
                paddles::dialog(ui.ctx(), &mut self.shows_paddles, play.paddles)
                    .map(Command::SetPaddles),
            );
        }
        commands.extend(request.map(|request| command(request, play)));
        commands
    }

    fn help(&self, ui: &mut Ui, keyboard: &Keyboard) {
        ui.label(
            tr!("Get the ball past the other paddle to gain a point. The ball tends to speed up with each \
             return, and the nearer it lands to a paddle’s end, the more it bends that way.\n\n\
             An open match lasts as long as you like; when you end it, the leader’s points count as a high \
             score. A match to 5, 11 or 21 must be won by two. Alone, climb the ladder of nine rivals, or \
             keep a rally going while the ball speeds up and your paddle shrinks. Play a friend, in the \
             same menu, gives a link for a match with someone elsewhere, and Paddles evens a match out.\n\n\
             In a party each of four guards an edge, and has four lives. A power-up goes to whoever last returned the ball that hits it."),
        );
        let [left, right] = Side::BOTH.map(|side| help::labels(keyboard, &paddle_actions(side)));
        let keys = [
            (left.as_str(), tr!("Left paddle up, down")),
            (right.as_str(), tr!("Right paddle up, down")),
            (tr!("V, B; Left, Right"), tr!("The top and the bottom paddle of a party")),
            (tr!("Arrows, W, S, mouse"), tr!("Also steer, when you play alone")),
            (keyboard.label(Action::Fire), tr!("Serve")),
            (tr!("Click or finger"), tr!("Press to serve; hold on a side to lead its paddle")),
        ];
        help::keys(ui, tr!("Controls"), &keys);
    }
}

impl PongScreen {
    fn paint_party(&mut self, canvas: &Canvas, input: &Input, play: &PongPlay) {
        let (party, blend) = play.party.to_draw();
        self.party_court.draw(canvas, party, blend);
        if play.party.is_under_way() {
            let names: Vec<String> = play.party_seats.iter().map(ToString::to_string).collect();
            party::draw_players(
                canvas,
                party,
                &names,
                Some(input).filter(|_| party.flights.is_empty()),
            );
            real_time::paint_pause(canvas, input, &play.party, 200.0);
        }
        if play.party.stage() == Stage::Playing && party.flights.is_empty() {
            canvas.caption(200.0, &tr!("{key} to serve", key = input.fire()));
        }
        self.view.paint_over(
            canvas,
            &play.party,
            play.summary.as_ref(),
            [tr!("Party"), tagline(play.mode)],
        );
    }
}

/// It stands in the place of the title.
fn shows_ladder(play: &PongPlay) -> bool {
    play.mode == Mode::Ladder && play.session.stage() == Stage::Waiting
}

fn command(request: Request, play: &PongPlay) -> Command {
    match (request, play.mode.is_solo()) {
        (Request::Control(control), _) => Command::Control(control),
        (Request::End | Request::EndByButton, _) => Command::End,
        (Request::ListReplays, _) => Command::Table(TableCommand::Watch(None)),
        (Request::Start, true) => Command::SoloForm(FormCommand::Start),
        (Request::Start, false) => Command::Form(FormCommand::Start),
        (Request::PlayNow, true) => Command::SoloForm(FormCommand::PlayNow),
        (Request::PlayNow, false) => Command::Form(FormCommand::PlayNow),
    }
}

/// Each rival has a landscape of its own. In a match it changes between points, as they add up.
fn place(play: &PongPlay) -> usize {
    let points = play.session.game().points();
    match &play.lineup {
        Some(Lineup { rival: Some(rival), .. }) => *rival as usize,
        _ if play.mode == Mode::Ladder => play.next_rival() as usize,
        _ if play.session.stage() == Stage::Waiting => 0,
        _ => (points.left.saturating_add(points.right) / POINTS_A_PLACE) as usize,
    }
}

/// What is said while the ball waits to be served.
fn prompts(canvas: &Canvas, input: &Input, play: &PongPlay, lineup: &Lineup) {
    let game = play.session.game();
    if play.session.stage() != Stage::Playing || game.in_rally() {
        return;
    }
    let mut prompt = tr!("{key} to serve", key = input.fire());
    if game.points() == Sides::default() {
        match (lineup.rival, game.format) {
            (Some(rival), _) => {
                prompt = format!("{}\n{prompt}", labelled(rival, words::habit(rival)))
            }
            (None, Format::FirstTo(points)) => {
                prompt =
                    format!("{}\n{prompt}", tr!("First to {points}, by two clear points", points))
            }
            (None, _) => {}
        }
    }
    canvas.caption(280.0, &prompt);
    let people: Vec<_> =
        Side::BOTH.into_iter().filter(|&side| lineup.people[side].is_some()).collect();
    steering::hints(canvas, input, &people);
}

fn tagline(mode: Mode) -> &'static str {
    match mode {
        Mode::Ladder => tr!("Nine rivals, and no two play alike"),
        Mode::Party => tr!("Four paddles, and the last one left wins"),
        Mode::Rally => tr!("It gets faster until you miss"),
        Mode::Open | Mode::To5 | Mode::To11 | Mode::To21 => {
            tr!("Get the ball past the other paddle")
        }
    }
}

fn again(play: &PongPlay) -> &'static str {
    let has_won = play.summary.as_ref().is_some_and(|summary| summary.ending == Ending::Won);
    match play.mode {
        Mode::Ladder if has_won => tr!("Next match"),
        Mode::Rally => tr!("Try again"),
        _ => tr!("Rematch"),
    }
}

fn news(play: &PongPlay) -> String {
    if play.party.is_under_way() {
        let lives = play.party_seats.iter().zip(&play.party.game().guards);
        return lives
            .map(|(seat, guard)| format!("{} {}", seat.words(), guard.lives))
            .collect::<Vec<_>>()
            .join(" · ");
    }
    let has_own_paddles =
        !Handicap::are_none(&play.paddles) && !play.mode.is_solo() && play.mode != Mode::Party;
    if play.lineup.is_none() && has_own_paddles {
        return tr!("The seats have paddles of their own, from the menu Game.").into();
    }
    let Some(Lineup { names, .. }) = &play.lineup else {
        return tr!("Press Play, or give the names and press Start match.").into();
    };
    let game = play.session.game();
    let Sides { left, right } = game.points();
    let score = format!("{} {left}, {} {right}.", names.left, names.right);
    match game.format {
        Format::Rally => tr!("Returns: {count}.", count = game.figures.returns.left),
        Format::Open => format!("{score} {}", tr!("Play as long as you like.")),
        Format::FirstTo(_) if game.match_point().is_some() => {
            format!("{score} {}", tr!("Match point!"))
        }
        Format::FirstTo(points) => format!("{score} {}", tr!("First to {points} wins.", points)),
    }
}
