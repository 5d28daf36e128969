use super::*;
use crate::field::FrameInput;
use crate::games::breakout::{LevelSet, share};
use crate::helpers::action::Action;
use crate::physics::Steer;
use crate::play::testing::{Player, entry, press};
use crate::play::{Entry, WindowEvent};

const TWO_LEVELS: &str = include_str!("../../../tests/samples/two-levels.txt");

fn started(player: Player<BreakoutPlay>, levels: &str) -> Player<BreakoutPlay> {
    let mut player = player;
    player.send(Command::OpenSet(Source::Upload("Tiny".into(), Some(levels.into()))));
    player.frame();
    player.send(Command::Form(FormCommand::Edit(
        0,
        entry(crate::play::SeatTitle::Name, "Ada", None),
    )));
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
fn a_single_level_that_is_skipped_is_no_win() {
    let shut_in = TWO_LEVELS.replacen("dd......\n..............", "dd......\nEEEEEEEEEEEEEE", 1);
    let mut player = started(Player::new(), &shut_in);
    player.send(Command::PlayAlone(0));
    play_until(&mut player, Breakout::offers_skip);
    player
        .send(Command::Control(Control::Input(FrameInput { skip: true, ..FrameInput::default() })));
    player.frames_until(|player| player.play.summary.is_some());
    assert_eq!(player.play.summary.unwrap().headline, "Skipped");
}

#[test]
fn ending_one_windows_game_leaves_the_other_windows() {
    let first = Player::<BreakoutPlay>::new();
    let mut second = started(first.another(), TWO_LEVELS);
    let mut first = started(first, TWO_LEVELS);
    first.notify(WindowEvent::Close);
    assert!(first.another().play.runs.slot.has_other());
    second.send(Command::End);
    let next = first.another().play;
    assert_eq!((next.session.stage(), next.runs.slot.has_other()), (Stage::Paused, false));
}

#[test]
fn each_difficulty_has_a_table_that_no_sets_name_can_lead_to() {
    let mut player = Player::<BreakoutPlay>::new();
    player.send(Command::SetDifficulty(Difficulty::Easy));
    let mut player = started(player, TWO_LEVELS);
    assert_eq!(player.play.session.game().lives(), 5);
    let row = win(&mut player);
    assert_eq!(
        [player.table("breakout.easy-Tiny"), player.table("breakout-Tiny")],
        [row, String::new()]
    );
}

#[test]
fn a_level_that_was_reached_is_played_alone_for_a_record_and_no_table() {
    let mut player = started(Player::new(), TWO_LEVELS);
    player.send(Command::PlayAlone(1));
    assert!(player.play.single.is_none(), "it has not been reached");
    player.send(Command::PlayAlone(0));
    win(&mut player);
    assert_eq!(player.table("breakout-Tiny"), "");
    let next = player.another().play;
    assert_eq!(
        (next.journey().reached, next.journey().records[&0]),
        (1, player.play.session.game().record())
    );
}

#[test]
fn after_the_last_life_the_game_continues_from_its_level_with_no_points() {
    let mut player = started(Player::new(), TWO_LEVELS);
    play_until(&mut player, |game| game.level_number() == 2);
    player.frames_until(|player| {
        player.send(Command::Control(Control::Input(FrameInput {
            mouse: Steer::To(0.0),
            ..press(Action::Fire)
        })));
        player.play.session.stage() == Stage::Over
    });
    player.send(Command::Again);
    let game = player.play.session.game();
    assert_eq!((game.level_number(), game.score(), game.lives()), (2, 0, 3));
}

#[test]
fn a_game_that_is_closed_in_mid_flight_goes_on_exactly_as_it_would_have() {
    let mut player = started(Player::new(), include_str!("../../../benches/bomb-wall.txt"));
    play_until(&mut player, |game| game.balls().count() > 2 && game.effects.active().count() > 2);
    player.notify(WindowEvent::Close);
    let mut games = [player.another().play, player.play].map(|play| play.session.game().clone());
    assert!(!games[0].drops.is_empty());
    for game in &mut games {
        for step in 0..300 {
            game.step(breakout::Input {
                steer: Steer::To(step as f32),
                fire: true,
                skip_level: false,
            });
        }
    }
    assert!(games[0] == games[1]);
}

#[test]
fn a_pasted_level_is_played_and_a_damaged_one_is_named() {
    let word = share::write(LevelSet::built_in().level(2).unwrap());
    let mut player = Player::<BreakoutPlay>::new();
    for text in [&word[..60], "hello", &word] {
        player.send(Command::OpenSet(Source::Pasted(text.into())));
        player.frame();
    }
    assert!(
        player.notices[0].contains("damaged or cut short")
            && player.notices[1].contains("no shared level")
    );
    assert_eq!(player.play.session.game().level().title(), "Heart of Iron");
}

#[test]
fn a_single_level_outlasts_the_window_and_the_game_still_waits_behind_it() {
    let mut player = started(Player::new(), TWO_LEVELS);
    player.send(Command::PlayAlone(0));
    play_until(&mut player, |game| game.score() > 0);
    player.notify(WindowEvent::Close);
    let score = player.play.session.game().score();
    let mut next = player.another();
    assert!(matches!(next.play.single, Some(SingleLevel::InSet(0))));
    assert_eq!(
        (next.play.session.stage(), next.play.session.game().score()),
        (Stage::Paused, score)
    );
    win(&mut next);
    assert!(next.play.journey().records.contains_key(&0) && next.table("breakout-Tiny").is_empty());
    let last = next.another().play;
    assert!(last.single.is_none() && last.session.stage() == Stage::Paused);
}

#[test]
fn a_set_that_was_opened_stays_in_the_list_of_sets() {
    let mut player = started(Player::new(), TWO_LEVELS);
    player.send(Command::End);
    player.send(Command::ChooseSet(Set::built_in()));
    let mut next = player.another();
    next.send(Command::ListSets);
    next.frame();
    assert!(next.play.installed.iter().take(2).map(|it| &it.name).eq(["Arcade", "Tiny"]));
}

#[test]
fn a_level_with_nothing_to_break_earns_no_stars() {
    let mut player = started(Player::new(), &breakout::Level::new("", "").to_string());
    player.send(Command::PlayAlone(0));
    win(&mut player);
    assert!(player.play.journey().records.is_empty());
    assert_eq!(player.play.summary.unwrap().headline, "No bricks");
}

fn in_company(company: Company) -> Player<BreakoutPlay> {
    let mut player = Player::<BreakoutPlay>::new();
    player.send(Command::OpenSet(Source::Upload("Tiny".into(), Some(TWO_LEVELS.into()))));
    player.frame();
    player.send(Command::SetCompany(company));
    player.send(Command::Form(FormCommand::Edit(
        0,
        entry(crate::play::SeatTitle::First, "Ada", None),
    )));
    player.send(Command::Form(FormCommand::Edit(
        1,
        entry(crate::play::SeatTitle::Second, "Bo", None),
    )));
    player.send(Command::Form(FormCommand::Start));
    player
}

#[test]
fn a_lost_life_passes_the_turn_and_closing_enters_both_players() {
    let mut player = in_company(Company::TwoInTurns);
    play_until(&mut player, |game| game.score() > 0);
    player.frames_until(|player| {
        let input = FrameInput { mouse: Steer::To(0.0), ..press(Action::Fire) };
        player.send(Command::Control(Control::Input(input)));
        player.play.group.as_ref().unwrap().playing[0].as_str() == "Bo"
    });
    let game = player.play.session.game();
    assert_eq!((game.score(), game.lives()), (0, 3));
    play_until(&mut player, |game| game.score() > 0);
    player.notify(WindowEvent::Close);
    let table = player.table("breakout-Tiny");
    assert!(table.contains("Ada ") && table.contains("Bo "), "{table}");
}

#[test]
fn two_paddles_share_one_score_in_a_table_of_their_own() {
    let mut player = in_company(Company::TwoPaddles);
    assert_eq!(player.play.session.game().paddles().count(), 2);
    let row = win(&mut player);
    assert_eq!(player.table("pair.breakout-Tiny"), format!("{row}, {}", row.replace("Ada", "Bo")));
    assert_eq!(player.table("breakout-Tiny"), "");
}

#[test]
fn a_held_key_speeds_the_ball() {
    let risen = |hurry| {
        let mut game = Breakout::new(1, Set::built_in().levels);
        let first = breakout::Input { fire: true, ..breakout::Input::default() };
        for _ in 0..40 {
            game.full_step(breakout::FullInput { hurry, ..first.into() });
        }
        game.paddle().body.position().y - game.balls().next().unwrap().position().y
    };
    assert!(risen(true) > 1.3 * risen(false));
}

#[test]
fn a_level_of_a_whole_game_leaves_a_ghost_and_a_single_level_leads_to_the_next() {
    let mut player = started(Player::new(), TWO_LEVELS);
    win(&mut player);
    player.send(Command::PlayAlone(0));
    player.send(Command::RaceBest);
    player.frame();
    assert!(player.play.ghost.is_some());
    play_until(&mut player, |game| game.phase() == Phase::Won);
    player.frame();
    player.send(Command::GoOn);
    assert!(matches!(player.play.single, Some(SingleLevel::InSet(1))));
}
