use arcade::games::adventure::{Adventure, Input, Phase};
use arcade::helpers::Tab;
use egui::Key;
use egui::accesskit::Role;
use egui_kittest::kittest::Queryable;

use crate::sandbox::{Sandbox, sample};
use crate::window::Window;

const SAVE: &str = "data/arcade/adventure.json";

fn game(window: &Window) -> Adventure {
    window.field.with(|field| field.game::<Adventure>().unwrap().clone())
}

fn walk(window: &mut Window, steps: usize) {
    window.field.with(|field| {
        (0..steps).for_each(|_| {
            drop(field.game::<Adventure>().unwrap().step(Input { go: true, ..Input::default() }))
        })
    });
    window.settle();
}

#[test]
fn a_quest_needs_a_name_and_wandering_does_not() {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, Tab::Adventure);
    window.click("Start game");
    assert!(window.shows("The name is empty."));
    window.click("OK");
    window.click("Wander");
    window.click("Start game");
    assert!(
        window.shows("Flowers: 0 of 4")
            && window.shows("Next mushroom: harmless")
            && !window.shows("Daylight")
    );
    let first = game(&window);
    window.click("New garden");
    assert_ne!(game(&window).world().things(), first.world().things());
    window.click("End game");
    assert!(!sandbox.path(SAVE).exists() && sandbox.table("adventure").is_empty());
}

#[test]
fn version_1_opens_and_closing_keeps_the_garden_as_it_is() {
    let sandbox = Sandbox::new();
    sandbox.write(SAVE, sample("adventure-v1.json"));
    let mut window = Window::open(&sandbox, Tab::Adventure);
    assert!(
        window.shows("Garden 7 of 10")
            && window.shows("Lives: 2. Score: 9340")
            && window.shows("Daylight: 51 s")
    );
    walk(&mut window, 500);
    window.close();
    let [closed, reopened] = [game(&window), game(&Window::open(&sandbox, Tab::Adventure))];
    assert_eq!(reopened.hero().body().position(), closed.hero().body().position());
    assert_eq!((reopened.world(), reopened.score()), (closed.world(), closed.score()));
}

#[test]
fn the_arrow_keys_turn_her_each_way() {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, Tab::Adventure);
    window.click("Wander");
    window.click("Start game");
    for (key, sign) in [(Key::ArrowLeft, -1.0), (Key::ArrowRight, 1.0)] {
        let before = game(&window).hero().body().direction();
        let turned = |game: &Adventure| libm::sinf(game.hero().body().direction() - before);
        window.hold_until(key, |game| turned(game).abs() > 0.3);
        assert!(turned(&game(&window)) * sign > 0.0, "{key:?}");
    }
}

#[test]
fn a_lost_quest_is_entered_once_and_not_kept() {
    let sandbox = Sandbox::new();
    sandbox.write(SAVE, sample("adventure-v1.json"));
    let mut window = Window::open(&sandbox, Tab::Adventure);
    walk(&mut window, 100_000);
    assert!(
        window.shows("Ada ran out of lives in garden 7")
            && sandbox.table("adventure").starts_with("Ada ")
    );
    assert!(!sandbox.path(SAVE).exists());
}

#[test]
fn every_tab_opens_by_key_has_help_and_pauses_the_game_that_it_leaves() {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, Tab::Adventure);
    window.fill("Name", "Ada");
    window.press(Key::Enter);
    window.press(Key::Space);
    window.shortcut(Key::Num1);
    let left = game(&window);
    for (key, title) in [
        (Key::Num1, "Pong"),
        (Key::Num2, "Breakout"),
        (Key::Num3, "Checkers"),
        (Key::Num4, "Pegs"),
        (Key::Num5, "Adventure"),
    ] {
        window.shortcut(key);
        window.press(Key::F1);
        assert!(window.shows(&format!("How to play {title}")));
        window.press(Key::Escape);
    }
    assert!(left.phase() == Phase::Walking && game(&window) == left);
}

const JOURNEY: &str = "data/arcade/adventure-journey.json";

#[test]
fn a_new_journey_begins_with_its_story_and_only_its_first_garden_can_be_played() {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, Tab::Adventure);
    window.click("Journey");
    for _ in 0..3 {
        window.click("Next picture");
    }
    window.press(Key::ArrowRight);
    assert!(window.shows("1. Setting Out") && window.shows("0 of 60 stars"));
}

#[test]
fn version_1_of_the_journey_opens_at_the_garden_after_the_last_that_is_finished() {
    let sandbox = Sandbox::new();
    sandbox.write(JOURNEY, sample("adventure-journey-v1.json"));
    let mut window = Window::open(&sandbox, Tab::Adventure);
    window.click("Journey");
    assert!(window.shows("6 of 60 stars") && window.shows("4. "));
}

#[test]
fn a_quest_waits_during_the_journey() {
    let sandbox = Sandbox::new();
    sandbox.write(SAVE, sample("adventure-v1.json"));
    let mut window = Window::open(&sandbox, Tab::Adventure);
    window.click("Journey");
    window.press(Key::Escape);
    window.click("Play this garden");
    window.click("Quest");
    assert!(window.shows("Garden 7 of 10") && window.shows("Score: 9340"));
}

fn wandering(sandbox: &Sandbox, steering: &str) -> Window {
    sandbox.write("config/arcade/settings.json", format!(r#"{{"steering":"{steering}"}}"#));
    let mut window = Window::open(sandbox, Tab::Adventure);
    window.click("Wander");
    window.click("Start game");
    window.press(Key::Space);
    window
}

#[test]
fn with_four_arrows_she_goes_on_where_the_last_one_pointed() {
    let sandbox = Sandbox::new();
    let mut window = wandering(&sandbox, "arrows");
    for (key, x, y) in [(Key::ArrowUp, 0.0, -1.0), (Key::ArrowLeft, -1.0, 0.0)] {
        window.press(key);
        window.run_until(|game: &Adventure| {
            let way = game.hero().body().velocity();
            way.x * x + way.y * y > 0.99 * way.x.hypot(way.y)
        });
    }
}

#[test]
fn with_clicks_she_walks_to_the_place_that_was_clicked() {
    let sandbox = Sandbox::new();
    let mut window = wandering(&sandbox, "clicks");
    let canvas = window.harness.get_by_role(Role::Canvas).rect();
    window.click_at(canvas.min + egui::vec2(150.0, 120.0));
    window.run_until(|game: &Adventure| {
        let place = game.hero().body().position();
        (place.x - 150.0).hypot(place.y - 120.0) < 25.0
    });
}
