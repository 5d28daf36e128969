use super::*;
use crate::field::FrameInput;
use crate::games::adventure::Kind;
use crate::games::adventure::journey::bot::{self, Aim};
use crate::helpers::action::Action;
use crate::play::WindowEvent;
use crate::play::testing::{Player, entry, press};

fn on_a_quest() -> Player<AdventurePlay> {
    let mut player = Player::<AdventurePlay>::new();
    player.send(Command::Form(FormCommand::Edit(
        0,
        entry(crate::play::SeatTitle::Name, "Ada", None),
    )));
    player.send(Command::Form(FormCommand::Start));
    player
}

/// Leads her by a finger to the first thing of this kind, if there is one.
fn walk_until(
    player: &mut Player<AdventurePlay>,
    kind: Kind,
    is_done: impl Fn(&AdventurePlay) -> bool,
) {
    player.frames_until(|player| {
        let things = player.play.session.game().world().things().iter();
        let touches =
            things.filter(|thing| thing.kind == kind).map(|thing| thing.position).collect();
        let is_done = is_done(&player.play);
        player
            .send(Command::Control(Control::Input(FrameInput { touches, ..press(Action::Fire) })));
        is_done
    });
}

fn score(play: &AdventurePlay) -> u32 {
    play.session.game().score().unwrap()
}

#[test]
fn a_whole_quest_is_played_entered_and_no_longer_kept() {
    let mut player = on_a_quest();
    walk_until(&mut player, Kind::Flower, |play| play.session.stage() == Stage::Over);
    assert_eq!(player.table("adventure"), format!("Ada {}", score(&player.play)));
    assert_eq!(player.another().play.session.stage(), Stage::Waiting);
}

#[test]
fn a_quest_is_resumed_exactly() {
    let mut player = on_a_quest();
    walk_until(&mut player, Kind::Flower, |play| score(play) >= 200);
    walk_until(&mut player, Kind::Mushroom, |play| {
        play.session.game().quest.as_ref().unwrap().lives == 2
    });
    player.notify(WindowEvent::Close);
    let mut games = [player.another(), player].map(|player| player.play.session.game().clone());
    for game in &mut games {
        for _ in 0..2000 {
            game.step(crate::games::adventure::Input { go: true, ..Default::default() });
        }
    }
    assert_eq!(games[0], games[1]);
}

#[test]
fn flowers_that_scored_before_dusk_do_not_score_again_even_after_closing() {
    let mut player = on_a_quest();
    let holds_two = |play: &AdventurePlay| play.session.game().hero().flowers() == 2;
    walk_until(&mut player, Kind::Flower, holds_two);
    // With a key held she walks in a small circle until dusk.
    player.frames_until(|player| {
        let held = vec![Action::Left];
        player.send(Command::Control(Control::Input(FrameInput { held, ..FrameInput::default() })));
        player.play.last_garden == Some(Event::Dusk)
    });
    let at_dusk = score(&player.play);
    let mut player = player.another();
    walk_until(&mut player, Kind::Flower, holds_two);
    assert_eq!(score(&player.play), at_dusk);
}

#[test]
fn a_finished_garden_is_kept_and_opens_the_next() {
    let mut player = Player::<AdventurePlay>::new();
    player.send(Command::SetMode(Mode::Journey));
    player.send(Command::Journey(JourneyCommand::Play(1)));
    assert!(!player.play.session.is_under_way());
    player.send(Command::Journey(JourneyCommand::Play(0)));
    walk_to_gate(&mut player, |_| {});
    let journey = player.another().play.journey;
    assert_eq!((journey.furthest(), journey.scene), (1, Scene::Map));
    assert!(journey.record(0).is_some_and(|record| record.steps.is_some()));
}

/// Leads her by a finger along the bot's route. `watch` sees every frame.
pub fn walk_to_gate(player: &mut Player<AdventurePlay>, watch: impl Fn(&AdventurePlay)) {
    let route = bot::find_route(player.play.session.game().clone(), Aim::Gate, |_| true);
    for cell in route.unwrap() {
        player.frames_until(|player| {
            let input = FrameInput { touches: vec![cell.centre()], ..press(Action::Fire) };
            player.send(Command::Control(Control::Input(input)));
            watch(&player.play);
            let way = cell.centre() - player.play.session.game().hero().position();
            way.length() < 15.0 || player.play.summary.is_some()
        });
    }
}
