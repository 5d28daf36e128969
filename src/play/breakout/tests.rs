use super::*;
use crate::action::Action;
use crate::field::FrameInput;
use crate::physics::Steer;
use crate::play::testing::{Player, entry, press};

const TWO_LEVELS: &str = include_str!("../../../tests/samples/two-levels.txt");

fn started(player: Player<BreakoutPlay>, levels: &str) -> Player<BreakoutPlay> {
    let mut player = player;
    player.send(Command::OpenSet(Source::Upload("Tiny".into(), Some(levels.into()))));
    player.frame();
    player.send(Command::Form(FormCommand::Edit(0, entry("Name", "Ada", None))));
    player.send(Command::Form(FormCommand::Start));
    player.frame();
    player
}

/// Follows the ball with the mouse, and keeps pressing fire.
fn play_until(player: &mut Player<BreakoutPlay>, is_done: impl Fn(&Breakout) -> bool) {
    let mut offsets = (-25..25).cycle();
    player.frames_until(|player| {
        let game = player.play.session.game();
        if is_done(game) {
            return true;
        }
        let x = game.balls().next().map_or(0.0, |ball| ball.position().x);
        let mouse = Steer::To(x + offsets.next().unwrap() as f32);
        player.send(Command::Control(Control::Input(FrameInput { mouse, ..press(Action::Fire) })));
        false
    });
}

fn win(player: &mut Player<BreakoutPlay>) -> String {
    play_until(player, |game| game.phase() == Phase::Won);
    format!("Ada {}", player.play.session.game().score())
}

#[test]
fn a_whole_set_is_played_entered_and_no_longer_kept() {
    let mut player = started(Player::new(), TWO_LEVELS);
    let row = win(&mut player);
    assert_eq!((player.table("breakout-Tiny"), player.play.session.stage()), (row, Stage::Over));
    assert_eq!(player.another().play.session.stage(), Stage::Waiting);
}

#[test]
fn two_sets_with_one_file_name_have_two_tables() {
    let mut player = started(Player::new(), TWO_LEVELS);
    let first = win(&mut player);
    let mut player = started(player, &TWO_LEVELS.replacen("dd", "cc", 1));
    let second = win(&mut player);
    let Some(Entry::NewBest(table, _)) = player.play.summary.clone().map(|it| it.entry) else {
        panic!("the second set has no table of its own");
    };
    assert_eq!([player.table("breakout-Tiny"), player.table(table.as_str())], [first, second]);
}

#[test]
fn a_level_is_skipped_by_the_input_of_a_step() {
    let shut_in = TWO_LEVELS.replacen("dd......\n..............", "dd......\nEEEEEEEEEEEEEE", 1);
    let mut player = started(Player::new(), &shut_in);
    play_until(&mut player, Breakout::offers_skip);
    player
        .send(Command::Control(Control::Input(FrameInput { skip: true, ..FrameInput::default() })));
    player.frame();
    player.frame();
    assert_eq!(player.play.session.game().level_number(), 2);
}

#[test]
fn ending_one_windows_game_leaves_the_other_windows() {
    let first = Player::<BreakoutPlay>::new();
    let mut second = started(first.another(), TWO_LEVELS);
    let mut first = started(first, TWO_LEVELS);
    first.notify(WindowEvent::Close);
    assert!(first.another().play.slot.has_other());
    second.send(Command::End);
    let next = first.another().play;
    assert_eq!((next.session.stage(), next.slot.has_other()), (Stage::Paused, false));
}
