//! Players, and the challenges of a day.

use arcade::helpers::Tab;
use egui::Key;

use crate::sandbox::{Sandbox, sample};
use crate::window::Window;

pub fn name_player(window: &mut Window, button: &str, name: &str) {
    window.click(button);
    window.shortcut(Key::A);
    window.type_text(name);
    window.click("Save");
}

/// A release's files, which become Ada's. Bo is then added, and is playing.
fn household(sandbox: &Sandbox) -> Window {
    sandbox.unpack(&sample("backup-v1.json"));
    let mut window = Window::open(sandbox, Tab::Pong);
    window.press(Key::F6);
    name_player(&mut window, "Make players…", "Ada");
    name_player(&mut window, "Add a player…", "Bo");
    window
}

#[test]
fn what_a_release_stored_goes_whole_to_the_last_name_used_and_a_new_player_begins_afresh() {
    let sandbox = Sandbox::new();
    sandbox.unpack(&sample("backup-v1.json"));
    let files = ["breakout-progress.json", "adventure-journey.json", "pegs.json", "checkers.json"];
    let stored = || files.map(|name| sandbox.read(&format!("data/arcade/{name}")));
    let before = stored();
    let mut window = Window::open(&sandbox, Tab::Pong);
    window.press(Key::F6);
    assert!(!window.shows("Level 1 of 20"));
    window.click("Make players…");
    window.click("Save");
    assert!(sandbox.read("data/arcade/players.json").contains("\"Ada\""));
    name_player(&mut window, "Add a player…", "ADA");
    assert!(window.shows("There is a player called ADA already."));
    window.click("Cancel");
    name_player(&mut window, "Add a player…", "Bo");
    assert!(window.shows("Level 1 of 20") && window.shows("0 of 60 stars"));
    window.click("Continue Breakout");
    window.click("Start game");
    window.close();
    assert!(sandbox.read("data/arcade/players/1/breakout.json").contains("\"Bo\""));
    assert_eq!(stored(), before);
    assert!(Window::open(&sandbox, Tab::Pong).is_enabled("Who is playing: Bo"));
}

#[test]
fn speed_and_keys_are_a_players_own_and_the_sound_is_the_machines() {
    let sandbox = Sandbox::new();
    sandbox
        .write("config/arcade/settings.json", r#"{"speed":50,"muted":true,"keys":{"fire":"X"}}"#);
    let mut window = Window::open(&sandbox, Tab::Pong);
    window.press(Key::F6);
    name_player(&mut window, "Make players…", "Ada");
    name_player(&mut window, "Add a player…", "Bo");
    let own: serde_json::Value =
        serde_json::from_str(&sandbox.read("config/arcade/players/1/settings.json")).unwrap();
    assert_eq!(
        (&own["speed"], &own["muted"], own["keys"].to_string()),
        (&100.into(), &true.into(), "{}".into())
    );
    window.click_button("Ada");
    window.click("Close");
    assert!(window.shows("Slowed"));
}

#[test]
fn a_new_name_keeps_all_and_removing_asks_and_leaves_the_others() {
    let sandbox = Sandbox::new();
    let mut window = household(&sandbox);
    window.click_button("Ada");
    name_player(&mut window, "Change…", "Adele");
    for file in ["data/arcade/pong.json", "scores.json", "data/arcade/my-games.pdn"] {
        assert!(sandbox.read(file).contains("Adele"), "{file}");
    }
    assert!(!window.shows("Level 1 of 20") && !window.shows("0 of 9 rivals"));
    window.click("Remove…");
    assert!(sandbox.path("data/arcade/pegs.json").exists());
    window.click("Remove");
    assert!(
        !sandbox.path("data/arcade/pegs.json").exists()
            && sandbox.read("scores.json").contains("Adele")
    );
    name_player(&mut window, "Add a player…", "Cy");
    assert!(sandbox.path("config/arcade/players/2/settings.json").exists());
}

#[test]
fn what_was_played_as_a_guest_goes_to_the_first_player() {
    let sandbox = Sandbox::new();
    sandbox.write("data/arcade/pong.json", r#"{"ladder":{"Guest":3}}"#);
    let mut window = Window::open(&sandbox, Tab::Pong);
    window.press(Key::F6);
    name_player(&mut window, "Make players…", "Ada");
    assert!(sandbox.read("data/arcade/pong.json").contains("\"Ada\": 3"));
}

#[test]
fn unfinished_games_go_on_under_a_new_name_in_another_window_too() {
    let sandbox = Sandbox::new();
    let mut window = household(&sandbox);
    window.click("Close");
    let mut other = Window::open(&sandbox, Tab::Breakout);
    other.click("Start game");
    window.shortcut(Key::Num3);
    window.click("Play");
    window.drag("Square 11,", "Square 15,");
    window.press(Key::F6);
    name_player(&mut window, "Change…", "Bob");
    other.regain_focus();
    assert!(other.is_enabled("Who is playing: Bob"));
    for (file, name) in [("checkers", r#"Black \"Bob\""#), ("breakout", r#""player": "Bob""#)] {
        assert!(
            sandbox.read(&format!("data/arcade/players/1/{file}.json")).contains(name),
            "{file}"
        );
    }
    window.click("Remove…");
    window.click("Remove");
    other.regain_focus();
    assert!(other.is_enabled("Who is playing: Ada"));
}

#[test]
fn a_days_wall_asks_before_it_ends_a_game_of_several() {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, Tab::Breakout);
    window.choose("Game of Breakout", "Two in turns");
    window.click("Play");
    window.press(Key::F4);
    window.click("Play the challenge of Breakout");
    assert!(window.shows("A game is under way"));
    assert!(!sandbox.path("data/arcade/breakout-level.json").exists());
    window.click("End it");
    window.close();
    assert!(sandbox.read("data/arcade/breakout-level.json").contains("\"date\": \"2"));
}

#[test]
fn a_hint_counts_against_a_days_challenge_after_a_restart_too() {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, Tab::Pong);
    for game in ["Pegs", "Checkers"] {
        window.press(Key::F4);
        window.click(&format!("Play the challenge of {game}"));
        window.click("Hint");
    }
    window.choose("Mode of Checkers", "A game");
    assert!(!window.shows("Back to Today"));
    window.close();
    assert_eq!(sandbox.read("data/arcade/daily.json").matches("\"helped\": true").count(), 2);
}

#[test]
fn changing_the_player_asks_before_it_ends_a_match_of_pong() {
    let sandbox = Sandbox::new();
    let mut window = household(&sandbox);
    window.click("Close");
    window.click("Play");
    window.press(Key::F6);
    window.click_button("Ada");
    window.click("Keep playing");
    window.click("Close");
    assert!(window.is_enabled("End match") && window.is_enabled("Who is playing: Bo"));
}

#[test]
fn a_days_board_counts_for_its_player_in_the_households_table() {
    let sandbox = Sandbox::new();
    let mut window = household(&sandbox);
    window.click("Today’s challenges");
    window.click("Play the challenge of Pegs");
    window.close();
    let saved: serde_json::Value =
        serde_json::from_str(&sandbox.read("data/arcade/players/1/pegs.json")).unwrap();
    let rows = saved["boards"].as_array().unwrap().last().unwrap()["rows"].as_array().unwrap();
    sandbox.write(
        "board.txt",
        rows.iter().map(|it| format!("{}\n", it.as_str().unwrap())).collect::<String>(),
    );
    let solution: serde_json::Value =
        serde_json::from_str(&sandbox.run("pegs solve --file board.txt --json").out).unwrap();

    let mut window = Window::open(&sandbox, Tab::Pegs);
    for hole in
        solution["jumps"].as_array().unwrap().iter().flat_map(|jump| jump.as_array().unwrap())
    {
        window.click_part(&format!("Hole {hole},"));
    }
    window.press(Key::F4);
    assert!(window.shows("Bo: ") && window.shows("Your streak: 1 day."));
    window.click("Copy my results");
    assert!(window.clipboard.starts_with("Arcade 2") && window.clipboard.contains(" · Pegs "));
}

#[test]
fn a_days_challenges_are_printed_and_never_change() {
    let sandbox = Sandbox::new();
    let run = sandbox.run("daily --date 2031-03-05 --json");
    let day: serde_json::Value = serde_json::from_str(&run.out).unwrap();
    let games: Vec<_> =
        day["challenges"].as_array().unwrap().iter().map(|it| &it["game"]).collect();
    assert_eq!(games, ["breakout", "adventure", "pegs", "checkers"]);
    assert_eq!(crc32fast::hash(run.out.as_bytes()), 3_048_376_383);
    assert_eq!((sandbox.run("daily --date 2031-02-30").status, sandbox.files()), (2, 0));
}
