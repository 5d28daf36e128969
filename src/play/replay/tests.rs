use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use serde_json::{Map, Value, json};

use super::viewer::{self, Speed, Viewer};
use super::*;
use crate::field::{FrameInput, RealTime};
use crate::games::adventure::{Adventure, Kind};
use crate::helpers::action::Action;
use crate::helpers::zipped;
use crate::physics::Steer;
use crate::platform::Source;
use crate::play::adventure::{self, AdventurePlay, JourneyCommand};
use crate::play::breakout::{self, BreakoutPlay};
use crate::play::pong::{self, PongPlay};
use crate::play::testing::{Player, press};
use crate::play::{Control, FormCommand, Play, WindowEvent};
use crate::scores::{Score, TableName};
use crate::store::replay::{Replay, ReplayError, signed};

/// A replay of each mode as the first release with replays wrote it, and its score.
const SAMPLES: [(&str, u32); 5] = [
    (include_str!("../../../tests/samples/replays/pong-v1.replay"), 24),
    (include_str!("../../../tests/samples/replays/breakout-v1.replay"), 8300),
    (include_str!("../../../tests/samples/replays/level-v1.replay"), 4760),
    (include_str!("../../../tests/samples/replays/quest-v1.replay"), 400),
    (include_str!("../../../tests/samples/replays/garden-v1.replay"), 3),
];

fn verified(text: &str) -> Result<u32, ReplayError> {
    let replay = Replay::read(text)?;
    check(&replay)?.result.map(|()| replay.score)
}

/// The last game that has ended, if playing it gives what it claims.
pub fn last_game<G: Play>(player: &Player<G>) -> Replay {
    let replay = player
        .saves
        .replays()
        .load(player.saves.replays().index().finished().next().unwrap().id)
        .unwrap();
    verified(&replay.write().unwrap()).unwrap();
    replay
}

/// The mouse follows the ball, to places that a replay cannot hold exactly.
fn play_breakout(player: &mut Player<BreakoutPlay>, frames: u32) {
    for _ in 0..frames {
        let mouse = match player.play.session.game().autopilot().first.steer {
            Steer::Toward(place) => Steer::To(place),
            other => other,
        };
        player.send(breakout::Command::Control(Control::Input(FrameInput {
            mouse,
            ..press(Action::Fire)
        })));
        player.frame();
    }
}

fn walk(player: &mut Player<AdventurePlay>, frames: u32) {
    for _ in 0..frames {
        let game = player.play.session.game();
        let wanted = if game.gate_is_open() { Kind::Gate } else { Kind::Flower };
        let things = game.world().things().iter().filter(|thing| thing.kind == wanted);
        let touches = things.map(|thing| thing.position).collect();
        player.send(adventure::Command::Control(Control::Input(FrameInput {
            touches,
            ..press(Action::Fire)
        })));
        player.frame();
    }
}

/// If this fails, the rules have changed. `RULES` in `store/replay/file.rs` says how to go on.
#[test]
fn the_samples_still_give_their_scores() {
    assert_eq!(SAMPLES.map(|(text, _)| verified(text).unwrap()), SAMPLES.map(|(_, score)| score));
}

#[test]
fn pong_is_recorded_across_a_pause() {
    let mut player = Player::<PongPlay>::new();
    player.send(pong::Command::Form(FormCommand::PlayNow));
    for frame in 0..3000 {
        let held = vec![if frame % 70 < 35 { Action::Up } else { Action::Down }];
        player.send(pong::Command::Control(Control::Input(FrameInput {
            held,
            ..press(Action::Fire)
        })));
        if frame == 1000 {
            player.notify(WindowEvent::Leave);
        }
        player.frame();
    }
    player.send(pong::Command::End);
    let points = player.play.session.game().points();
    assert_eq!(last_game(&player).score, points.left.max(points.right));
    assert!(points.right > 0);
}

#[test]
fn breakout_is_recorded_across_closing_at_any_moment_and_its_row_plays_it() {
    let mut player = Player::<BreakoutPlay>::new();
    player.send(breakout::Command::Form(FormCommand::PlayNow));
    for round in 0..60 {
        play_breakout(&mut player, 200 + round);
        // Every third window is killed, and the next goes on from its last save.
        if round % 3 != 0 {
            player.notify(WindowEvent::Close);
        }
        player = player.another();
    }
    player.send(breakout::Command::End);
    let row = Score::new("Guest".parse().unwrap(), player.play.session.game().score());
    assert!(player.play.session.game().level_number() > 1);
    assert_eq!(last_game(&player).score, row.points());
    assert!(player.saves.replays().index().behind(&TableName::new("breakout"), &row).is_some());
    let ghosts = player.play.session.game().level_number() - 1;
    assert_eq!(player.path("replays").read_dir().unwrap().count(), 1 + ghosts);
}

#[test]
fn quests_are_recorded_across_closing_and_other_modes() {
    let mut player = Player::<AdventurePlay>::new();
    player.send(adventure::Command::Form(FormCommand::PlayNow));
    for round in 0..10 {
        walk(&mut player, 200 + round);
        player.send(adventure::Command::SetMode(adventure::Mode::Wander));
        player.send(adventure::Command::SetMode(adventure::Mode::Quest));
        walk(&mut player, 100);
        player.notify(WindowEvent::Close);
        if player.play.summary.is_none() {
            player = player.another();
        }
    }
    player.send(adventure::Command::End);
    assert!(last_game(&player).score >= 400);
}

#[test]
fn gardens_can_be_raced_and_the_same_walk_is_a_dead_heat() {
    let mut player = Player::<AdventurePlay>::new();
    player.send(adventure::Command::SetMode(adventure::Mode::Journey));
    for command in [JourneyCommand::Play(0), JourneyCommand::RaceBest] {
        player.send(adventure::Command::Journey(command));
        adventure::tests::walk_to_gate(&mut player, |play| {
            if let Some(ghost) = play.ghost.as_ref().and_then(Ghost::game) {
                assert_eq!(ghost.hero(), play.session.game().hero());
            }
        });
    }
    assert!(Timeline::<Adventure>::new(last_game(&player)).unwrap().can_be_raced);
    assert_eq!(player.play.summary.unwrap().detail, "A dead heat with the ghost!");
}

#[test]
fn levels_of_a_friend_are_raced_with_the_same_luck() {
    let mut friend = Player::<BreakoutPlay>::new();
    friend.send(breakout::Command::PlayAlone(0));
    play_breakout(&mut friend, 12_000);
    let mut player = Player::<BreakoutPlay>::new();
    player.send(breakout::Command::Form(FormCommand::PlayNow));
    play_breakout(&mut player, 10);
    player.notify(WindowEvent::Errand(crate::play::Errand::Race(Box::new(last_game(&friend)))));
    play_breakout(&mut player, 12_000);
    assert_eq!(player.play.summary.as_ref().unwrap().detail, "A dead heat with the ghost!");
    assert!(player.play.runs.slot.saved().is_some());
}

#[test]
fn only_the_last_twenty_games_are_kept() {
    let mut player = Player::<AdventurePlay>::new();
    player.send(adventure::Command::SetMode(adventure::Mode::Wander));
    for _ in 0..25 {
        player.send(adventure::Command::NewGarden);
        walk(&mut player, 3);
    }
    assert_eq!(player.saves.replays().index().finished().count(), 20);
    assert_eq!(player.path("replays").read_dir().unwrap().count(), 20);
}

#[test]
fn a_moment_is_the_same_whether_it_is_sought_or_played_to() {
    let mut player = Player::<Viewer<crate::games::breakout::Breakout>>::new();
    player.notify(WindowEvent::File(Source::Upload("a".into(), Some(SAMPLES[1].0.into()))));
    player.send(viewer::Command::SetSpeed(Speed::ALL[5]));
    for _ in 0..10 {
        (0..90).for_each(|_| player.frame());
        let showing = player.play.showing.as_ref().unwrap();
        let sought = showing.timeline.at(showing.playback.step);
        assert_eq!(sought.game.state(), showing.playback.game.state());
    }
    let showing = player.play.showing.unwrap();
    assert_eq!((showing.playback.step / 240, showing.timeline.marks[0].1), (119, Mark::Passed));
}

/// The first sample with `key` changed, and a checksum to match.
fn forged(key: &str, value: Value) -> String {
    let mut file: Map<_, _> = serde_json::from_str(SAMPLES[0].0).unwrap();
    file[key] = value;
    signed(file)
}

#[test]
fn each_kind_of_bad_file_has_its_own_message() {
    let sample = SAMPLES[0].0;
    for (text, message) in [
        (String::new(), "not an Arcade replay"),
        (r#"{"version": 1}"#.into(), "not an Arcade replay"),
        (sample[..sample.len() / 2].into(), "cut short"),
        (sample.replace("Guest", "Quest"), "altered"),
        (forged("score", json!(999)), "claims a score of 999"),
        (forged("state", json!(1)), "does not end where it claims"),
        (forged("steps", json!(1)), "altered"),
        (forged("rules", json!(2)), "version 2 of the rules"),
        (forged("version", json!(2)), "version 2, from a newer"),
        (forged("inputs", json!(["AAAA"])), "inputs cannot be read"),
        (forged("players", json!(["\u{1b}[2J"])), "altered"),
    ] {
        let error = verified(&text).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

/// Puts `value` in place of one of the values that `file` holds, at any depth.
fn replace(file: &mut Value, places: &[Index], value: Value) {
    let parts: Vec<&mut Value> = match file {
        Value::Object(fields) => fields.values_mut().collect(),
        Value::Array(items) => items.iter_mut().collect(),
        _ => Vec::new(),
    };
    match places.split_first() {
        Some((place, deeper)) if !parts.is_empty() => {
            let index = place.index(parts.len());
            replace(parts.into_iter().nth(index).unwrap(), deeper, value);
        }
        _ => *file = value,
    }
}

fn any_value() -> impl Strategy<Value = Value> {
    prop_oneof![
        any::<u64>().prop_map(Value::from),
        (-2..40).prop_map(Value::from),
        ".{0,12}".prop_map(Value::from),
        any::<Vec<u8>>().prop_map(|bytes| zipped::write(&bytes).into()),
        Just(Value::Null),
    ]
}

/// A piece of tape whose runs are short, and whose inputs are anything at all.
fn any_piece() -> impl Strategy<Value = (String, u32)> {
    prop::collection::vec((1..=u8::MAX, any::<[u8; 6]>()), 1..80).prop_map(|runs| {
        let mut bytes: Vec<u8> = runs.iter().map(|run| run.0).collect();
        bytes.resize(4 * runs.len(), 0);
        bytes.extend((0..6).flat_map(|plane| runs.iter().map(move |run| run.1[plane])));
        (zipped::write(&bytes), runs.iter().map(|run| u32::from(run.0)).sum())
    })
}

// `make fuzz` runs these for longer, from a new seed.
proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: if std::env::var_os("PROPTEST_CASES").is_some() { RngSeed::Random } else { RngSeed::Fixed(1) },
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn fuzz_a_changed_byte_never_gives_another_score(sample: Index, place: Index, byte: u8) {
        let (text, score) = *sample.get(&SAMPLES);
        let mut bytes = text.as_bytes().to_vec();
        *place.get_mut(&mut bytes) = byte;
        let read = Replay::open(&Source::Upload("a".into(), Some(bytes)));
        prop_assert!(read.ok().is_none_or(|replay| replay.score == score));
    }

    #[test]
    fn fuzz_a_forged_file_is_refused_or_played_to_an_end(
        sample: Index,
        (piece, steps) in any_piece(),
        change in prop::option::of((any::<[Index; 3]>(), any_value())),
    ) {
        let mut file: Value = serde_json::from_str(sample.get(&SAMPLES).0).unwrap();
        file["inputs"] = json!([piece]);
        file["steps"] = steps.into();
        let is_sound = change.is_none();
        if let Some((places, value)) = change {
            replace(&mut file, &places, value);
        }
        let text = signed(serde_json::from_value(file).unwrap());
        match Replay::read(&text).and_then(|replay| Ok((check(&replay)?, replay))) {
            Ok((end, replay)) => prop_assert!(end.steps <= replay.tape.steps()),
            Err(error) => prop_assert!(!is_sound, "{error}"),
        }
    }
}
