use super::*;
use crate::field::FrameInput;
use crate::helpers::action::Action;
use crate::physics::Steer;
use crate::play::testing::{Player, entry, press};

fn seated(left: &str, right: &str, computer: Option<Level>) -> Player<PongPlay> {
    let mut player = Player::<PongPlay>::new();
    player
        .send(Command::Form(FormCommand::Edit(0, entry(crate::play::SeatTitle::Left, left, None))));
    player.send(Command::Form(FormCommand::Edit(
        1,
        entry(crate::play::SeatTitle::Right, right, computer),
    )));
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
    assert_eq!(
        (player.play.session.stage(), player.focus),
        (Stage::Waiting, Some(Focus::BadName(1)))
    );
}

#[test]
fn a_match_keeps_its_seats_whatever_the_form_is_told() {
    let mut player = seated("Ada", "Bo", None);
    player
        .send(Command::Form(FormCommand::Edit(0, entry(crate::play::SeatTitle::Left, "Cy", None))));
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

/// Leads the left paddle by the mouse, toward the ball or away from it, until the game is over.
fn play_out(player: &mut Player<PongPlay>, aim: impl Fn(&Pong) -> f32) {
    player.frames_until(|player| {
        let mouse = Steer::Toward(aim(player.play.session.game()));
        player.send(Command::Control(Control::Input(FrameInput { mouse, ..press(Action::Fire) })));
        player.play.session.stage() == Stage::Over
    });
}

fn at_the_ball(game: &Pong) -> f32 {
    game.ball().position().y + 3.0 * game.ball().body().velocity().y
}

fn solo(mut player: Player<PongPlay>, mode: Mode) -> Player<PongPlay> {
    player.send(Command::SetMode(mode));
    player.send(Command::SoloForm(FormCommand::Edit(
        0,
        entry(crate::play::SeatTitle::Name, "Ada", None),
    )));
    player.send(Command::SoloForm(FormCommand::Start));
    player
}

#[test]
fn play_seats_a_guest_against_the_computer_and_a_match_to_5_ends_by_itself_and_counts_a_win() {
    let mut player = Player::<PongPlay>::new();
    player.send(Command::SetMode(Mode::To5));
    for wins in ["Guest 1", "Guest 2"] {
        player.send(Command::Form(FormCommand::PlayNow));
        play_out(&mut player, at_the_ball);
        assert_eq!(
            (player.table("pong-to-5-easy"), player.table("pong-easy")),
            (wins.into(), "".into())
        );
    }
    assert!(player.play.summary.unwrap().detail.starts_with("Longest rally: "));
}

#[test]
fn the_ladder_is_climbed_by_wins_alone_and_its_progress_is_kept() {
    let mut player = solo(Player::new(), Mode::Ladder);
    play_out(&mut player, at_the_ball);
    assert_eq!(
        (player.play.next_rival(), player.table("pong-ladder")),
        (Rival::Dozy, String::new())
    );
    let mut player = solo(player.another(), Mode::Ladder);
    play_out(&mut player, at_the_ball);
    assert_eq!(player.table("pong-ladder"), "Ada 1");
    let mut player = solo(player.another(), Mode::Ladder);
    assert_eq!(player.play.lineup.as_ref().unwrap().rival, Some(Rival::Puppy));
    play_out(&mut player, |_| 0.0);
    assert_eq!(player.play.rivals_reached(), [Rival::Snail, Rival::Dozy, Rival::Puppy]);
}

#[test]
fn a_rally_ends_at_the_first_miss_and_enters_its_returns() {
    let mut player = solo(Player::new(), Mode::Rally);
    play_out(&mut player, |game| {
        if game.figures.returns.left < 4 { at_the_ball(game) } else { 400.0 - at_the_ball(game) }
    });
    assert_eq!(
        player.table("pong-rally"),
        format!("Ada {}", player.play.session.game().figures.returns.left)
    );
    assert!(player.play.session.game().figures.returns.left >= 4);
}

#[test]
fn the_computer_plays_behind_the_title_for_20_seconds_and_then_rests() {
    let mut player = Player::<PongPlay>::new();
    let mut frames = 0;
    player.frame();
    player.frames_until(|player| {
        frames += 1;
        !player.play.session.is_moving()
    });
    assert!((1199..=1202).contains(&frames), "{frames}");
    assert!(player.play.session.game().figures.longest_rally > 2);
}

#[test]
fn a_rally_that_was_paused_goes_on_only_after_a_countdown() {
    let mut player = seated("Ada", "Bo", None);
    player.send(Command::Control(Control::Input(press(Action::Fire))));
    player.frame();
    player.send(Command::Control(Control::TogglePause));
    player.send(Command::Control(Control::TogglePause));
    let paused = player.play.session.game().clone();
    let mut frames = 0;
    player.frames_until(|player| {
        frames += 1;
        player.send(Command::Control(Control::Input(FrameInput::default())));
        player.play.session.game() != &paused
    });
    assert!((72..=75).contains(&frames), "{frames}");
}

#[test]
fn each_seat_has_its_own_paddle_and_the_choice_is_kept() {
    use crate::games::pong::{PaddleSize, PaddleSpeed};
    let slow_hand = Handicap { size: PaddleSize::Giant, speed: PaddleSpeed::Slow };
    let mut player = Player::<PongPlay>::new();
    player.send(Command::SetPaddles([slow_hand, Handicap::default()]));
    let mut player = player.another();
    player.send(Command::Form(FormCommand::PlayNow));
    let paddles = player.play.session.game().paddles();
    assert!(paddles.left.body.height() > 2.0 * paddles.right.body.height());
}

#[test]
fn a_party_ends_when_only_computers_are_left_and_its_replay_is_kept() {
    let mut player = Player::<PongPlay>::new();
    player.send(Command::SetMode(Mode::Party));
    player.send(Command::Form(FormCommand::PlayNow));
    player.frames_until(|player| {
        player.send(Command::Control(Control::Input(press(Action::Fire))));
        player.play.summary.is_some()
    });
    assert_eq!(player.play.party.game().guards[0].lives, 0);
    assert_eq!(player.play.summary.as_ref().unwrap().headline, "Beaten");
    assert_eq!(crate::play::replay::tests::last_game(&player).players.len(), 4);
}
