use super::*;
use crate::games::pong::{Event, Pong, Sides};
use crate::helpers::action::Action;

fn running() -> (Field, Instant) {
    let start = Instant::now();
    let mut field = Field::new(start);
    field.put(Pong::new(1, Sides::default()), Box::new(LocalPlayers));
    field.resume::<Pong>(start);
    (field, start)
}

fn look(field: &mut Field, now: Instant, pressed: &[Action]) -> Snapshot<Pong> {
    field.exchange(now, &FrameInput { pressed: pressed.to_vec(), ..FrameInput::default() }).unwrap()
}

#[test]
fn a_second_of_play_is_the_same_at_any_frame_rate() {
    let games = [30, 60, 144].map(|rate| {
        let (mut field, start) = running();
        look(&mut field, start, &[Action::Fire]);
        let second = Duration::from_secs(1);
        (1..=rate).map(|n| look(&mut field, start + second * n / rate, &[]).game).last().unwrap()
    });
    assert!(games[0].ball().position() != crate::physics::CENTRE);
    assert_eq!((&games[0], &games[1]), (&games[1], &games[2]));
}

#[test]
fn at_half_speed_the_same_play_takes_twice_as_long() {
    let games = [(100, 40), (50, 80)].map(|(percent, steps)| {
        let (mut field, start) = running();
        field.set_speed(percent);
        look(&mut field, start, &[Action::Fire]);
        look(&mut field, start + STEP * steps, &[]).game
    });
    assert_eq!(games[0], games[1]);
}

#[test]
fn frames_between_steps_show_the_ball_evenly_spaced() {
    let (mut field, start) = running();
    look(&mut field, start, &[Action::Fire]);
    let places: Vec<f32> = (1..30)
        .map(|n| look(&mut field, start + Duration::from_secs(n) / 144, &[]))
        .map(|frame| frame.ahead().ball().body().blended(frame.blend).position().x)
        .collect();
    let first = places[1] - places[0];
    assert!(first.abs() > 1.0);
    assert!(places.windows(2).all(|pair| (pair[1] - pair[0] - first).abs() < 0.01), "{places:?}");
}

#[test]
fn a_tap_within_one_frame_still_moves_the_paddle() {
    let (mut field, start) = running();
    look(&mut field, start, &[Action::LeftUp]);
    let frame = look(&mut field, start + STEP * 20, &[]);
    assert_eq!((frame.game.paddles().left.place(), frame.motion), (194.0, Motion::Still));
}

#[test]
fn events_are_handed_over_once() {
    let (mut field, start) = running();
    assert_eq!(look(&mut field, start, &[Action::Fire]).events, [Event::Served]);
    assert_eq!(look(&mut field, start + STEP * 4, &[]).events, []);
}

#[test]
fn a_field_that_nobody_looks_at_pauses_without_a_jump() {
    let (mut field, start) = running();
    let before = look(&mut field, start, &[Action::Fire]).game;
    field.advance_to(start + Duration::from_secs(3600));
    let after = look(&mut field, start + Duration::from_secs(3600), &[]);
    assert_eq!((after.game, after.motion), (before, Motion::Paused));
}

#[test]
fn a_long_wait_before_the_serve_is_neither_a_pause_nor_owed() {
    let (mut field, start) = running();
    assert_eq!(field.next_step(), None);
    let frame = look(&mut field, start + Duration::from_secs(60), &[Action::Fire]);
    assert_eq!(frame.motion, Motion::Moving);
    assert!((frame.game.ball().position() - crate::physics::CENTRE).length() < 2.0);
}

#[test]
fn a_paused_game_ignores_the_keys() {
    let (mut field, start) = running();
    field.pause::<Pong>();
    look(&mut field, start, &[Action::Fire, Action::LeftUp]);
    field.resume::<Pong>(start);
    assert_eq!(look(&mut field, start + STEP * 9, &[]).game, Pong::new(1, Sides::default()));
}

#[test]
fn the_thread_moves_the_ball_between_the_windows_visits() {
    let shared = SharedField::new(running().0);
    shared.animate().unwrap();
    let served = shared.with(|field| look(field, Instant::now(), &[Action::Fire]).game);
    let has_moved = || {
        std::thread::sleep(STEP);
        shared.with(|field| {
            field.last_frame = Instant::now();
            field.game::<Pong>().unwrap() != &served
        })
    };
    assert!((0..5000).any(|_| has_moved()));
}
