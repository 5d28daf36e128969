//! Playing with gamepads alone, whose events are injected.

use arcade::games::pong::Pong;
use arcade::helpers::Tab;
use arcade::platform::pads::PadButton::{self, *};
use arcade::platform::pads::{PadChange, PadEvent, PadId};

use crate::sandbox::Sandbox;
use crate::window::Window;

fn send(window: &mut Window, pad: usize, change: PadChange) {
    window.harness.state().pad_inlet()(PadEvent { pad: PadId(pad), change });
    window.settle();
}

fn press(window: &mut Window, buttons: &[PadButton]) {
    for &button in buttons {
        let report = window.harness.state().pad_inlet();
        for change in [PadChange::Pressed(button), PadChange::Released(button)] {
            report(PadEvent { pad: PadId(0), change });
        }
        window.settle();
    }
}

#[test]
fn two_pads_play_pong_and_unplugging_one_pauses() {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, Tab::Pong);
    send(&mut window, 0, PadChange::Connected);
    send(&mut window, 1, PadChange::Connected);
    press(&mut window, &[South]);
    assert!(!window.shows("Computer (") && window.is_enabled("End match"));
    send(&mut window, 0, PadChange::StickY(-1.0));
    send(&mut window, 1, PadChange::StickY(0.6));
    window.run_until(|pong: &Pong| {
        pong.paddles().left.body().position().y < 150.0
            && pong.paddles().right.body().position().y > 250.0
    });
    send(&mut window, 1, PadChange::Disconnected);
    assert!(window.shows("Paused"));
}

#[test]
fn a_pad_that_is_plugged_in_during_a_match_takes_a_paddle() {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, Tab::Pong);
    crate::pong_screen::start(&mut window, "Ada", "Bo");
    send(&mut window, 4, PadChange::Connected);
    send(&mut window, 4, PadChange::Pressed(Down));
    window.run_until(|pong: &Pong| pong.paddles().left.body().position().y > 250.0);
}

#[test]
fn shoulders_change_the_game_and_a_jump_is_made_in_pegs() {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, Tab::Pong);
    press(&mut window, &[LeftShoulder, LeftShoulder]);
    press(&mut window, &[Up, Up, Up, Up, Up, South]);
    assert!(window.shows("Hole 1, empty"));
    press(&mut window, &[Down, Down, Left, South, Up, Up, South]);
    assert!(window.shows("1 move, best 10"));
}

#[test]
fn a_checkers_move_is_made_and_the_computer_answers() {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, Tab::Checkers);
    press(&mut window, &[South, South, South, Up, South]);
    window.wait_for("White played");
}

#[test]
fn a_pad_works_the_dialogs() {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, Tab::Breakout);
    press(&mut window, &[Select]);
    assert!(window.shows("How to play Breakout"));
    press(&mut window, &[East]);
    assert!(!window.shows("How to play Breakout"));
    press(&mut window, &[Select, Down, South]);
    assert!(window.shows("Permission is hereby granted"));
}
