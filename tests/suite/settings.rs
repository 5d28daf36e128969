use arcade::games::pong::Pong;
use arcade::helpers::Tab;
use egui::Key;
use egui_kittest::kittest::Queryable;
use serde_json::Value;

use crate::pong_screen::{play_to, start};
use crate::sandbox::{Sandbox, sample};
use crate::window::{SOUNDS, Window};

const FILE: &str = "config/arcade/settings.json";

fn is_served_by(window: &mut Window, key: Key) -> bool {
    window.press(key);
    window.field.with(|field| field.game::<Pong>().unwrap().in_rally())
}

#[test]
fn version_1_opens_whole_and_is_written_back_the_same() {
    let sandbox = Sandbox::new();
    sandbox.write(FILE, sample("settings-v1.json"));
    let mut window = Window::open(&sandbox, Tab::Pong);
    assert_eq!(window.field("Left name").value().unwrap(), "Ada");
    assert_eq!(window.harness.ctx.global_style().visuals.panel_fill, egui::Color32::BLACK);
    window.shortcut(Key::M);
    assert!(!window.shows("Muted"));
    window.shortcut(Key::M);
    window.click("Start match");
    assert!(
        window.shows("Ada 0, Computer (medium) 0")
            && !is_served_by(&mut window, Key::Space)
            && is_served_by(&mut window, Key::X)
    );
    assert_eq!(
        sandbox.read(FILE).parse::<Value>().unwrap(),
        sample("settings-v1.json").parse::<Value>().unwrap()
    );
}

#[test]
fn a_key_is_rebound_and_remembered_and_a_clash_is_refused() {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, Tab::Pong);
    window.press(Key::F2);
    window.click("Keys");
    for (key, shown) in [
        (Key::L, "taken by “Right paddle down”"),
        (Key::Tab, "works the window itself"),
        (Key::Escape, "Left paddle up: Q"),
        (Key::W, "Left paddle up: W"),
    ] {
        window.click("Left paddle up: Q");
        window.press(key);
        assert!(window.shows(shown), "{shown}");
    }
    let mut window = Window::open(&sandbox, Tab::Pong);
    window.press(Key::F1);
    assert!(window.shows("W, A"));
}

#[test]
fn a_slowed_game_says_so_and_enters_a_table_of_slowed_games() {
    let sandbox = Sandbox::new();
    sandbox.write(FILE, r#"{"version":1,"speed":50}"#);
    let mut window = Window::open(&sandbox, Tab::Pong);
    start(&mut window, "Ada", "Bo");
    assert!(window.shows("Slowed") && is_served_by(&mut window, Key::Space));
    play_to(&mut window, 2, 0);
    window.click("End match");
    assert!(sandbox.table("pong").is_empty());
    assert_eq!(sandbox.table("slowed.pong"), "Ada 2");
}

#[test]
fn a_bad_setting_costs_only_itself_and_is_named_with_its_line() {
    for (old, new, message) in [
        ("35", "101", "line 3: \"volume\" has 101, but it must be a whole number from 0 to 100"),
        ("35", "loud", "line 3: \"volume\" has \"loud\""),
        ("70", "7", "line 6: \"speed\" has 7"),
        ("\"X\"", "\"Q\"", "line 9: \"fire\" has \"Q\", but that key is taken"),
        ("\"X\"", "\"Any\"", "line 9: \"fire\" has \"Any\", but there is no such key"),
    ] {
        let (sandbox, text) = (Sandbox::new(), sample("settings-v1.json").replace(old, new));
        sandbox.write(FILE, &text);
        assert!(Window::open(&sandbox, Tab::Pong).shows(message), "{message}");
        assert_eq!(sandbox.read(&format!("{FILE}.damaged-1")), text);
        let mended: Value = sandbox.read(FILE).parse().unwrap();
        assert_eq!((&mended["muted"], &mended["keys"]["right-up"]), (&true.into(), &"Up".into()));
    }
}

#[test]
fn two_windows_keep_each_others_settings_and_what_neither_knows() {
    let sandbox = Sandbox::new();
    sandbox.write(FILE, r#"{"volume": 20, "later": [1]}"#);
    let [mut first, mut second] = [(); 2].map(|()| Window::open(&sandbox, Tab::Pong));
    first.press(Key::F2);
    first.click("Keys");
    first.click("Left paddle up: Q");
    first.press(Key::W);
    second.shortcut(Key::M);
    let file: Value = sandbox.read(FILE).parse().unwrap();
    let kept = serde_json::json!([file["volume"], file["keys"], file["muted"], file["later"]]);
    assert_eq!(kept, serde_json::json!([20, {"left-up": "W"}, true, [1]]));
}

#[test]
fn every_control_on_every_screen_has_a_label() {
    use egui_kittest::kittest::NodeT;

    let sandbox = Sandbox::new();
    sandbox.write("scores.json", sample("scores-v1.json"));
    let mut window = Window::open(&sandbox, Tab::Pong);
    for key in [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::F2] {
        if key == Key::F2 {
            window.press(key)
        } else {
            window.shortcut(key)
        }
        let controls: Vec<_> = window
            .harness
            .query_all_by(|node| egui::accessibility::is_input(node.role()))
            .collect();
        assert!(controls.len() > 8);
        for control in controls {
            assert!(
                control.accesskit_node().label().is_some_and(|label| !label.is_empty()),
                "{control:?}"
            );
        }
    }
}

#[test]
fn a_serve_is_heard_unless_sound_is_muted() {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, Tab::Pong);
    for _ in ["with sound", "muted"] {
        start(&mut window, "Ada", "Bo");
        assert!(is_served_by(&mut window, Key::Space));
        assert_eq!(SOUNDS.get(), 1);
        window.shortcut(Key::M);
        window.shortcut(Key::E);
    }
}

#[test]
fn help_and_the_command_give_the_licences() {
    let sandbox = Sandbox::new();
    let text = sandbox.run("licences").out;
    for part in ["Permission is hereby granted", "egui 0.", "SIL OPEN FONT LICENSE", "UBUNTU FONT"]
    {
        assert!(text.contains(part), "{part}");
    }
    let mut window = Window::open(&sandbox, Tab::Pong);
    window.press(Key::F1);
    window.click("Licences");
    assert!(window.shows("Permission is hereby granted"));
}

#[test]
fn tables_are_built_from_settings_and_what_is_finished_stays_when_the_build_is_stopped() {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, Tab::Checkers);
    window.click("Settings (F2)");
    window.click("Data");
    window.wait_for("It takes about");
    window.click("Build");
    assert!(window.shows("You can play meanwhile"));
    let finished = || std::fs::read_dir(sandbox.path("tables")).map_or(0, Iterator::count);
    window.wait_until(|_| finished() >= 3);
    window.click("Stop");
    window.wait_for("It takes about");
    assert!(window.is_enabled("Go on") && finished() >= 3);
}

#[test]
fn a_key_of_the_strip_that_a_game_has_been_given_opens_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("config/arcade/settings.json", r#"{"keys":{"hint":"F4"}}"#);
    let mut window = Window::open(&sandbox, Tab::Pegs);
    window.click("Play");
    window.click_part("Hole 5,");
    window.press(Key::F4);
    assert!(window.shows("This jump still wins") && !window.shows("Copy my results"));
}
