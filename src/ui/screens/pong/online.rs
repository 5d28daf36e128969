//! Pong against a friend elsewhere.

use egui::{Align2, Color32, Context, Key, Ui, pos2};

use super::court::{self, Court};
use super::{POINTS_A_PLACE, PongScreen, steering};
use crate::field::FrameInput;
use crate::games::pong::{Event, Pong, Side, Sides};
use crate::helpers::action::Action;
use crate::language::tr;
use crate::net::Seat;
use crate::play::online::pong::OnlinePong;
use crate::play::online::{Command, RemotePong, Room, RoomStage};
use crate::ui::input::follower::Follower;
use crate::ui::input::{Input, Keyboard};
use crate::ui::paint::{Canvas, scenery};
use crate::ui::screens::real_time::{self, SessionView};
use crate::ui::screens::room::{self, RoomView, words};
use crate::ui::screens::screen::{CommandOf, FrameInfo, Screen};
use crate::ui::widgets::layout::{Needs, Part};
use crate::ui::widgets::{help, panel};

type PongRoom = Room<OnlinePong>;

#[derive(Default)]
pub struct PongRoomScreen {
    view: RoomView,
    controls: SessionView,
    mouse: Follower,
    court: Court,
    /// A match cannot be paused, so the player can ask for the panel while it runs.
    wants_panel: bool,
}

impl Screen for PongRoomScreen {
    type Play = PongRoom;

    const ACCENT: Color32 = PongScreen::ACCENT;
    const ACTIONS: &[Action] = PongScreen::ACTIONS;

    fn canvas_name() -> &'static str {
        PongScreen::canvas_name()
    }

    fn new(_: &Context, _: &PongRoom) -> Self {
        Self::default()
    }

    fn needs(&self, room: &PongRoom) -> Needs {
        Needs { board: None, is_in_play: room.stage() == RoomStage::Playing && !self.wants_panel }
    }

    fn read_input(
        &mut self,
        ui: &Ui,
        canvas: &Canvas,
        input: &Input,
        room: &PongRoom,
    ) -> Vec<CommandOf<Self>> {
        let mut frame_input = self.controls.frame_input(canvas, input);
        self.wants_panel ^= input.canvas_key(Key::Escape);
        self.wants_panel &= !frame_input.pressed.contains(&Action::Fire);
        let game = room.game.remote.to_draw(canvas.clock.now).map(|(game, _)| game);
        let paddle =
            game.as_ref().zip(room.seat()).map(|(game, seat)| &game.paddles()[seat.side()]);
        steering::add_lone_input(&mut frame_input, &mut self.mouse, canvas, input, paddle);
        if !input.canvas_has_keyboard() {
            frame_input = FrameInput::default();
        }
        self.view
            .read_input(ui, input, room)
            .into_iter()
            .chain([Command::Game(frame_input)])
            .collect()
    }

    fn animate(&mut self, canvas: &Canvas, event: Event, room: &PongRoom) {
        if let Some(game) = room.game.remote.confirmed() {
            self.court.react(canvas, event, game);
        }
    }

    /// The score is the confirmed game's, and what moves is the predicted one's.
    fn paint(&mut self, canvas: &Canvas, input: &Input, room: &PongRoom) {
        let confirmed = standing(room);
        let Sides { left, right } = confirmed.points();
        scenery::draw(canvas, (left.saturating_add(right) / POINTS_A_PLACE) as usize);
        let (moving, blend) =
            room.game.remote.to_draw(room.now).unwrap_or((confirmed.clone(), 1.0));
        if room.is_under_way() {
            let names = Sides::from_fn(|side| room.name(Seat::at(side)));
            self.court.draw_marks(canvas, &confirmed, &names);
        } else if room.summary.is_none() {
            court::net(canvas);
        }
        if room.stage() == RoomStage::Playing {
            prompts(canvas, input, room, &moving);
            canvas.clock.animate();
        }
        if room.summary.is_none() {
            self.court.draw_bodies(canvas, &moving, blend);
        }
        self.view.paint_over(canvas, room, true);
    }

    fn fill(
        &mut self,
        ui: &mut Ui,
        part: Part,
        frame: &FrameInfo,
        room: &PongRoom,
    ) -> Vec<CommandOf<Self>> {
        let mut commands = Vec::new();
        match part {
            Part::Overlay if frame.layout.strip.is_none() => {
                let button =
                    real_time::corner_button(ui, frame, "menu", tr!("Menu"), &advice(room));
                self.wants_panel |= button.clicked();
            }
            Part::Overlay => commands.extend(self.view.overlay(ui, frame, room)),
            Part::Sheet => {}
            Part::Tools if frame.layout.is_column() => {}
            Part::Tools => {
                ui.weak(tr!("A match to 11, won by two clear points."));
            }
            Part::Panel => {
                commands = room::panel::head(ui, room);
                commands.extend(room::panel::actions(ui, room));
                panel::advice(ui, &advice(room));
                commands.extend(room::panel::phrases(ui, room));
                commands.extend(room::panel::wins(ui, frame, room));
            }
        }
        commands
    }

    fn help(&self, ui: &mut Ui, keyboard: &Keyboard) {
        ui.label(tr!(
            "Get the ball past the other paddle. The first to 11 points wins, with a lead of two."
        ));
        words::help(ui);
        let keys = [
            (tr!("Arrows, W, S, mouse"), tr!("Steer; so do the keys of either paddle")),
            (keyboard.label(Action::Fire), tr!("Serve; either of you may")),
            (tr!("Finger"), tr!("Tap to serve; slide to lead the paddle")),
        ];
        help::keys(ui, tr!("Controls"), &keys);
    }
}

/// The confirmed game or, in a break, one that stands at the agreed score.
fn standing(room: &PongRoom) -> Pong {
    let agreed = || Pong::online(0, room.client.as_ref().map_or([0; 2], RemotePong::points));
    room.game.remote.confirmed().cloned().unwrap_or_else(agreed)
}

fn prompts(canvas: &Canvas, input: &Input, room: &PongRoom, moving: &Pong) {
    if let Some(time) = room.game.remote.round_trip() {
        let delay = tr!("Delay {time} ms", time = time.as_millis());
        canvas.text(pos2(24.0, 4.0), Align2::LEFT_TOP, 13.0, canvas.palette.text, &delay);
    }
    let Some(confirmed) = room.game.remote.confirmed() else {
        return canvas.caption(280.0, tr!("Getting in step with your friend…"));
    };
    if !moving.in_rally() && !confirmed.in_rally() && moving.winner().is_none() {
        canvas.caption(280.0, &tr!("{key} to serve", key = input.fire()));
        steering::hints(canvas, input, room.seat().map(Seat::side).as_slice());
    }
}

fn advice(room: &PongRoom) -> String {
    match (room.stage(), room.seat()) {
        (RoomStage::Playing, Some(seat)) => {
            let paddle = match seat.side() {
                Side::Left => tr!("You have the left paddle."),
                Side::Right => tr!("You have the right paddle."),
            };
            let Sides { left, right } = standing(room).points();
            let [first, second] = Seat::BOTH.map(|seat| room.name(seat));
            format!("{first} {left}, {second} {right}. {paddle}")
        }
        _ => words::status(room),
    }
}
