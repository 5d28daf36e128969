use arcade::helpers::Tab;
use egui::{Key, vec2};
use serde_json::{Value, json};

use crate::layouts::assert_fit_for_fingers;
use crate::sandbox::{Sandbox, sample};
use crate::window::Window;

#[test]
fn check_prints_a_line_a_file_and_fails_unless_all_are_verified() {
    let sandbox = Sandbox::new();
    let pong = sample("replays/pong-v1.replay");
    sandbox.write("good", pong.replace('\n', "\r\n"));
    sandbox.write("short", &pong[..300]);
    assert_eq!(sandbox.pipe("replay check - good", &pong).status, 0);
    let run = sandbox.run("replay check good short none --json");
    let lines: Vec<Value> = run.out.lines().map(|line| line.parse().unwrap()).collect();
    let claimed: Value = pong.parse().unwrap();
    let [steps, score] = ["steps", "score"].map(|key| &claimed[key]);
    assert_eq!(
        lines[0],
        json!({"file": "good", "game": "pong", "steps": steps, "score": score, "verified": true})
    );
    assert_eq!(
        (run.status, &lines[1]["verified"], &lines[2]["verified"]),
        (1, &json!(false), &json!(false))
    );
    assert!(
        run.err.contains("short: it is cut short")
            && run.err.contains("none: there is no such file")
    );
    assert!(sandbox.run("replay short").err.contains("short: it is cut short"));
    assert_eq!(sandbox.run("replay").status, 2);
}

#[test]
fn a_row_plays_its_game_which_can_be_saved_and_checked() {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, Tab::Breakout);
    window.click("Play");
    window.press(Key::Space);
    window.run_until(|game: &arcade::games::breakout::Breakout| game.score() > 0);
    window.shortcut(Key::E);
    let mut window = Window::open(&sandbox, Tab::Breakout);
    window.click("Watch Guest’s game");
    window.click("Save…");
    window.fill("Path", sandbox.path("mine.replay").to_str().unwrap());
    window.click("Save");
    assert!(sandbox.run("replay check mine.replay").out.contains("Breakout, 0:0"));
    window.press(Key::Escape);
    assert!(window.is_enabled("Start game"));
}

#[test]
fn a_friends_garden_opens_from_any_game_fits_a_phone_and_can_be_raced() {
    for screen in [vec2(390.0, 720.0), vec2(720.0, 390.0)] {
        let sandbox = Sandbox::new();
        sandbox.write("a.replay", sample("replays/garden-v1.replay"));
        let mut window = Window::open_sized(&sandbox, Tab::Pegs, Some("a.replay"), screen);
        assert_fit_for_fingers(&window, screen, "the viewer");
        window.click("Race its ghost");
        window.settle();
        assert!(window.shows("to set off"));
    }
}

#[test]
fn a_replay_that_cannot_be_kept_costs_no_score_and_no_dialog() {
    let sandbox = Sandbox::new();
    sandbox.write("data/arcade/replays", "a file in the folder's place");
    let mut window = Window::open(&sandbox, Tab::Breakout);
    window.click("Play");
    window.press(Key::Space);
    window.run_until(|game: &arcade::games::breakout::Breakout| game.score() > 0);
    window.shortcut(Key::E);
    window.click("Replays");
    assert!(window.shows("was not kept") && sandbox.table("breakout").starts_with("Guest"));
}
