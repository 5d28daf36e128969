use rand::RngExt;

use super::rally::{FLATTEST, STEEPEST};
use super::*;
use crate::physics::{HEIGHT, WIDTH};

const STILL: [Input; 2] = [Input { steer: Steer::Still, serve: false }; 2];
const SERVE: [Input; 2] = serving(STILL);

const fn serving([left, right]: [Input; 2]) -> [Input; 2] {
    [Input { serve: true, ..left }, right]
}

fn rally(at: (f32, f32), velocity: (f32, f32)) -> Pong {
    let mut pong = Pong::new(1, Sides::default());
    pong.ball.body.jump_to(Vector::new(at.0, at.1));
    pong.ball.set_velocity(Vector::new(velocity.0, velocity.1));
    pong
}

fn steering(left: Steer, right: Steer) -> [Input; 2] {
    [left, right].map(|steer| Input { steer, serve: false })
}

fn next_event(pong: &mut Pong, input: [Input; 2]) -> Event {
    (0..2000).find_map(|_| pong.step(input).first().copied()).unwrap()
}

#[test]
fn a_serve_leaves_the_centre_in_every_direction_with_unrelated_speeds() {
    let serves: Vec<Vector> = (0..2000)
        .map(|seed| {
            let mut pong = Pong::new(seed, Sides::default());
            pong.step(SERVE);
            assert!((pong.ball.position() - CENTRE).length() < 2.0);
            pong.ball.body.velocity()
        })
        .collect();
    // Signs and sizes split the serves into 16 classes, which independence fills evenly.
    let mut classes = [0; 16];
    for v in serves {
        let traits = [v.x > 0.0, v.y > 0.0, v.x.abs() > 4.2, v.y.abs() > 1.8];
        classes[traits.iter().fold(0, |class, &bit| class * 2 + usize::from(bit))] += 1;
    }
    assert!(classes.iter().all(|count| (85..165).contains(count)), "{classes:?}");
}

#[test]
fn serving_does_nothing_while_the_ball_moves() {
    let (mut pressed, mut plain) =
        (rally((100.0, 100.0), (4.0, 1.0)), rally((100.0, 100.0), (4.0, 1.0)));
    pressed.step(SERVE);
    plain.step(STILL);
    assert_eq!(pressed, plain);
}

#[test]
fn both_paddles_move_at_once_before_a_serve_and_stop_at_the_walls() {
    let mut pong = Pong::new(1, Sides::default());
    let input = steering(Steer::Back, Steer::Forward);
    pong.step(input);
    assert_eq!((pong.paddles.left.place(), pong.paddles.right.place()), (198.5, 201.5));
    (0..500).for_each(|_| drop(pong.step(input)));
    assert_eq!((pong.paddles.left.place(), pong.paddles.right.place()), (34.0, 366.0));
    assert!(pong.is_still(input));
}

#[test]
fn ball_bounces_off_the_top_and_bottom_walls() {
    for (y, down) in [(20.0, -3.0), (380.0, 3.0)] {
        let mut pong = rally((300.0, y), (4.0, down));
        assert!(matches!(next_event(&mut pong, STILL), Event::Wall(_)));
        assert!((pong.ball.body.velocity() - Vector::new(4.0, -down)).length() < 1e-4);
    }
}

#[test]
fn a_missed_ball_stops_at_the_edge_and_the_other_side_scores() {
    for (across, scorer, x) in [(-5.0, Side::Right, 7.0), (5.0, Side::Left, 593.0)] {
        let mut pong = rally((300.0, 20.0), (across, 0.6));
        assert!(matches!(next_event(&mut pong, STILL), Event::Point(s, _) if s == scorer));
        assert!((pong.ball.position().x - x).abs() < 1e-3 && !pong.in_rally());
        assert_eq!((pong.points[scorer], pong.points[scorer.other()]), (1, 0));
        assert_eq!(pong.leader(), Some(scorer));
    }
}

#[test]
fn a_paddle_reverses_the_ball_at_a_speed_left_to_chance() {
    let speeds = [1, 2].map(|seed| {
        let mut pong =
            Pong { rng: GameRng::seed_from_u64(seed), ..rally((60.0, 195.0), (-6.0, 1.0)) };
        assert!(matches!(next_event(&mut pong, STILL), Event::Returned(Side::Left, _)));
        assert!(pong.ball.body.velocity().x > 0.0);
        pong.ball.body.speed()
    });
    assert_ne!(speeds[0], speeds[1]);
}

#[test]
fn the_place_of_contact_aims_the_return() {
    let angles = [170.0, 200.0, 225.0].map(|y| {
        let mut pong = rally((30.0, y), (-6.0, 1.0));
        next_event(&mut pong, STILL);
        pong.ball.body.direction()
    });
    assert!(angles[0] < 0.0 && 0.0 < angles[1] && angles[1] < angles[2], "{angles:?}");
}

#[test]
fn a_ball_squeezed_against_the_wall_gets_out() {
    let mut pong = rally((20.0, 8.0), (-3.6, -0.8));
    pong.paddles.left.slide_to(50.0);
    for _ in 0..60 {
        pong.step(steering(Steer::Back, Steer::Still));
        assert_sound(&pong);
    }
    assert!(pong.ball.position().x > 40.0);
}

fn assert_sound(pong: &Pong) {
    let (at, velocity) = (pong.ball.position(), pong.ball.body.velocity());
    assert!(
        (7.0..=WIDTH - 7.0).contains(&at.x) && (7.0..=HEIGHT - 7.0).contains(&at.y),
        "{pong:?}"
    );
    if pong.in_rally() {
        let slope = Vector::new(velocity.x.abs(), velocity.y.abs()).direction();
        assert!((FLATTEST - 1e-3..=STEEPEST + 1e-3).contains(&slope), "{pong:?}");
        assert!((3.6..=10.0).contains(&pong.ball.body.speed()), "{pong:?}");
        for side in Side::BOTH {
            assert!(pong.paddles[side].body.rect().distance_to(at) > 6.95, "{pong:?}");
        }
    }
}

/// The paddles chase the ball with their very ends, which is where other Pongs go wrong.
#[test]
fn over_a_million_steps_the_ball_stays_in_the_field_and_out_of_the_paddles() {
    let (mut pong, mut rng) = (Pong::new(3, Sides::default()), GameRng::seed_from_u64(4));
    let (mut offset, mut returns, mut quiet) = (0.0, 0, 0);
    for step in 0..1_000_000 {
        if step % 16 == 0 {
            offset = rng.random_range(-60.0..60.0);
        }
        let (before, chase) = (pong.ball, Steer::Toward(pong.ball.position().y + offset));
        let events = pong.step(serving(steering(chase, chase)));
        assert_sound(&pong);
        if !events.contains(&Event::Served) {
            assert!((pong.ball.position() - before.position()).length() < 6.0, "{pong:?}");
        }
        let returned = events.iter().filter(|event| matches!(event, Event::Returned(..))).count();
        returns += returned;
        quiet = if returned > 0 || !pong.in_rally() { 0 } else { quiet + 1 };
        assert!(quiet < 900, "the ball is stuck: {pong:?}");
    }
    assert!(returns > 1000 && pong.points.left > 50 && pong.points.right > 50);
}

#[test]
fn a_match_cloned_in_mid_rally_stays_the_same() {
    let mut pong = Pong::new(5, Sides { left: Some(Level::Easy), right: Some(Level::Hard) });
    (0..300).for_each(|_| drop(pong.step(SERVE)));
    let mut twin = pong.clone();
    (0..20_000).for_each(|_| assert_eq!(pong.step(SERVE), twin.step(SERVE)));
    assert_eq!(pong, twin);
}

fn winner_to_eleven(mut pong: Pong, mut left: impl FnMut(&Pong) -> Steer) -> Side {
    while pong.points.left.max(pong.points.right) < 11 {
        pong.step(serving(steering(left(&pong), Steer::Still)));
    }
    pong.leader().unwrap()
}

#[test]
fn each_level_beats_the_one_below_in_four_games_of_five() {
    for (weak, strong) in [(Level::Easy, Level::Medium), (Level::Medium, Level::Hard)] {
        let won = |&seed: &u64| {
            let side = Side::BOTH[seed as usize % 2];
            let levels = Sides::from_fn(|s| Some(if s == side { strong } else { weak }));
            winner_to_eleven(Pong::new(seed, levels), |_| Steer::Still) == side
        };
        let wins = (0..200).filter(won).count();
        println!("{strong} beats {weak} in {wins} of 200");
        assert!(wins >= 160);
    }
}

#[test]
fn hard_loses_some_games_to_a_player_who_only_follows_the_ball() {
    let follow =
        |pong: &Pong| Steer::Toward(pong.ball.position().y + pong.ball.body.velocity().y * 3.0);
    let hard = Sides { left: None, right: Some(Level::Hard) };
    let wins =
        (0..20).filter(|&seed| winner_to_eleven(Pong::new(seed, hard), follow) == Side::Left);
    assert!(wins.count() > 0);
}
