use super::input::PlayerInput;
use super::*;
use crate::action::Action;
use crate::field::{FrameInput, Script};
use crate::play::testing::{Player, entry, press};

fn seated(left: &str, right: &str, computer: Option<Level>) -> Player<PongPlay> {
    let mut player = Player::<PongPlay>::new();
    player.send(Command::Form(FormCommand::Edit(0, entry("Left", left, None))));
    player.send(Command::Form(FormCommand::Edit(1, entry("Right", right, computer))));
    player.send(Command::Form(FormCommand::Start));
    player
}

#[test]
fn a_whole_match_is_played_against_the_computer_and_its_winner_entered() {
    let mut player = seated("Ada", "", Some(Level::Easy));
    player.frames_until(|player| {
        let game = player.play.session.game();
        let touches = vec![crate::physics::Vector::new(0.0, game.ball().position().y)];
        let is_done = game.points().left == 3;
        player
            .send(Command::Control(Control::Input(FrameInput { touches, ..press(Action::Fire) })));
        is_done
    });
    player.send(Command::End);
    assert_eq!((player.table("pong-easy"), player.focus), ("Ada 3".into(), Some(Focus::Canvas)));
    assert_eq!(player.play.form.entries()[0].name, "Ada");
}

#[test]
fn two_people_cannot_have_one_name() {
    let player = seated("Dee", "dee", None);
    assert!(player.question.unwrap().text.starts_with("Both players are called Dee."));
    assert_eq!((player.play.session.stage(), player.focus), (Stage::Waiting, Some(Focus::Seat(1))));
}

#[test]
fn a_match_keeps_its_seats_whatever_the_form_is_told() {
    let mut player = seated("Ada", "Bo", None);
    player.send(Command::Form(FormCommand::Edit(0, entry("Left", "Cy", None))));
    assert_eq!(player.play.form.entries()[0].name, "Ada");
}

#[test]
fn losing_the_keyboard_pauses_and_the_press_that_resumes_does_not_serve() {
    let mut player = seated("Ada", "Bo", None);
    let mut stage_after = |control| {
        player.send(Command::Control(control));
        player.frame();
        (player.play.session.stage(), player.play.session.game().in_rally())
    };
    assert_eq!(stage_after(Control::Input(FrameInput::default())), (Stage::Playing, false));
    assert_eq!(stage_after(Control::NoKeyboard), (Stage::Paused, false));
    assert_eq!(stage_after(Control::Input(press(Action::Fire))), (Stage::Playing, false));
    assert_eq!(stage_after(Control::Input(press(Action::Fire))), (Stage::Playing, true));
}

#[test]
fn a_script_feeds_a_session_as_the_keys_do() {
    let inputs = [[PlayerInput { serve: true, ..PlayerInput::default() }; 2]; 600];
    let mut direct = Pong::new(5, Sides::default());
    let mut player = Player::<PongPlay>::new();
    player.play.session.begin_with(direct.clone(), Box::new(Script(inputs.into())));
    for _ in 0..200 {
        player.send(Command::Control(Control::Input(press(Action::LeftUp))));
        player.frame();
    }
    for input in inputs {
        crate::field::RealTime::advance(&mut direct, input);
    }
    assert_eq!(player.play.session.game(), &direct);
}
