//! Where the parts meet: full storage, two windows, slow frames, closing, and lost graphics.

use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use arcade::helpers::Tab;
use egui::{Event, Key, Modifiers};
use serde_json::Value;

use crate::backup::transfer;
use crate::pong_screen::{play_to, start};
use crate::sandbox::{Sandbox, sample};
use crate::window::Window;

/// A game after 11-15, with a score beside it, of which neither can be saved.
fn with_full_storage(sandbox: &Sandbox) -> Window {
    for lock in ["data/arcade/checkers.json.lock", "scores.json.lock"] {
        let path = sandbox.path(lock);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::os::unix::fs::symlink("nowhere/lock", path).unwrap();
    }
    let mut window = Window::open(sandbox, Tab::Pong);
    start(&mut window, "Ada", "Bo");
    play_to(&mut window, 3, 1);
    window.click("End match");
    window.click("Not now");
    window.click("Checkers");
    window.click("Start game");
    window.click("Not now");
    window.drag("Square 11,", "Square 15,");
    window
}

#[test]
fn a_backup_has_what_could_not_be_saved() {
    let sandbox = Sandbox::new();
    let mut window = with_full_storage(&sandbox);
    transfer(&mut window, "Export all…", &sandbox.path("all.json"));
    let backup: Value = sandbox.read("all.json").parse().unwrap();
    assert!(backup["files"]["checkers.json"].as_str().unwrap().contains("1. 11-15"));
    assert!(backup["files"]["highscores.json"].as_str().unwrap().contains("Ada"));
}

#[test]
fn an_import_that_fails_leaves_the_game_under_way() {
    let sandbox = Sandbox::new();
    sandbox.write("backup.json", sample("backup-v1.json"));
    let mut window = with_full_storage(&sandbox);
    transfer(&mut window, "Import…", &sandbox.path("backup.json"));
    assert!(window.shows("The import stopped") && window.shows("Black played 11-15"));
}

#[test]
fn closing_waits_for_an_import() {
    let sandbox = Sandbox::new();
    sandbox.write("arcade-backup.json", sample("backup-v1.json"));
    sandbox.write("data/arcade/pegs.json.lock", "");
    let lock = File::open(sandbox.path("data/arcade/pegs.json.lock")).unwrap();
    lock.lock().unwrap();
    let mut window = Window::open(&sandbox, Tab::Pong);
    window.press(Key::F2);
    window.click("Data");
    window.click("Import…");
    window.fill("Path", sandbox.path("arcade-backup.json").to_str().unwrap());
    window.harness.key_press(Key::Enter);
    window.step();
    window.viewport().events.push(egui::ViewportEvent::Close);
    (0..20).for_each(|_| window.step());
    assert!(!window.has_closed);
    drop(lock);
    window.settle();
    assert!(window.has_closed && sandbox.path("data/arcade/adventure.json").exists());
}

#[test]
fn two_windows_that_give_one_key_to_two_actions_leave_sound_settings() {
    let sandbox = Sandbox::new();
    let mut windows = [(); 2].map(|()| Window::open(&sandbox, Tab::Pong));
    for (window, button) in windows.iter_mut().zip(["Left paddle up: Q", "Right paddle up: P"]) {
        window.press(Key::F2);
        window.click("Keys");
        window.click(button);
        window.press(Key::W);
    }
    let mut next = Window::open(&sandbox, Tab::Pong);
    assert!(!next.shows("damaged"));
    next.press(Key::F2);
    next.click("Keys");
    assert!(next.shows("Left paddle up: Q") && next.shows("Right paddle up: W"));
}

#[test]
fn what_a_kill_has_left_is_removed_and_nothing_else() {
    let sandbox = Sandbox::new();
    let left = [
        "data/arcade/.pegs.json.x7Kq2A",
        "data/arcade/replays/.1.replay.AAAAAA",
        ".scores.json.x7Kq2A",
    ];
    let kept = [".scores.json.backup", ".notes.json.x7Kq2A"];
    for name in left.iter().chain(&kept) {
        sandbox.write(name, "{");
        let earlier = SystemTime::now() - Duration::from_secs(60);
        File::options()
            .write(true)
            .open(sandbox.path(name))
            .unwrap()
            .set_modified(earlier)
            .unwrap();
    }
    sandbox.write("data/arcade/.pong.json.x7Kq2A", "another window is writing this");
    Window::open(&sandbox, Tab::Pong);
    assert_eq!(left.map(|name| sandbox.path(name).exists()), [false; 3]);
    assert_eq!(kept.map(|name| sandbox.path(name).exists()), [true; 2]);
    assert!(sandbox.path("data/arcade/.pong.json.x7Kq2A").exists());
}

#[test]
fn every_press_of_one_slow_frame_counts() {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, Tab::Checkers);
    window.paste("11-15 23-19 8-11 22-17 4-8");
    let key = Key::ArrowLeft;
    for pressed in [true, false].repeat(3) {
        let modifiers = Modifiers::NONE;
        let event = Event::Key { key, physical_key: Some(key), pressed, repeat: false, modifiers };
        window.harness.input_mut().events.push(event);
    }
    window.settle();
    assert!(window.shows("White played 23-19"));
}

#[test]
fn a_tab_parts_the_names_that_are_typed_within_one_slow_frame() {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, Tab::Pong);
    let (key, modifiers) = (Key::Tab, Modifiers::NONE);
    let tab =
        |pressed| Event::Key { key, physical_key: Some(key), pressed, repeat: false, modifiers };
    let typed = [Event::Text("Ada".into()), tab(true), tab(false), Event::Text("Bo".into())];
    window.harness.input_mut().events.extend(typed);
    window.settle();
    window.press(Key::Enter);
    assert!(window.shows("Ada 0, Bo 0"));
}

#[test]
fn shift_and_enter_begin_a_new_line_in_a_comment() {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, Tab::Checkers);
    window.paste("11-15");
    window.press(Key::C);
    window.type_text("Old");
    window.harness.key_press_modifiers(Modifiers::SHIFT, Key::Enter);
    window.type_text("Faithful");
    window.press(Key::Enter);
    assert!(sandbox.read("data/arcade/checkers.json").contains(r"{Old\nFaithful}"));
}

#[test]
fn a_typed_game_is_kept_up_to_its_mistake_and_the_rest_waits_in_the_field() {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, Tab::Checkers);
    window.choose("Mode of Checkers", "Study");
    window.type_text("1. 11-15 23-19 2. 8-12 22-17");
    window.press(Key::Enter);
    assert!(window.shows("Black’s move 2: 8-12 is not legal"));
    window.click("OK");
    assert!(window.shows("White played 23-19"));
    assert_eq!(window.field("Move").value().unwrap(), "8-12 22-17");
}

#[test]
fn the_tables_of_six_pieces_are_offered_where_they_would_help() {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, Tab::Checkers);
    window.paste("W:WK22,K26,32:B13,K14,K15");
    window.wait_for("Get six-piece endings…");
    window.click("Get six-piece endings…");
    window.wait_for("Build");
}

#[test]
fn leaving_a_replay_goes_back_to_the_game_that_was_shown() {
    let sandbox = Sandbox::new();
    sandbox.write("quest.replay", sample("replays/quest-v1.replay"));
    let mut window = Window::open_file(&sandbox, Tab::Pegs, Some("quest.replay"));
    window.click("Back");
    assert!(window.shows("Pegs board"));
}

#[test]
fn a_pong_match_waits_while_the_graphics_are_made_anew() {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, Tab::Pong);
    start(&mut window, "Ada", "Bo");
    play_to(&mut window, 3, 1);
    let mut app = window.harness.into_state();
    window.harness = egui_kittest::Harness::builder().with_size(window.size).build_eframe(|new| {
        app.move_to(&new.egui_ctx);
        app
    });
    window.settle();
    assert!(window.shows("Paused. Ada 3, Bo 1") && sandbox.table("pong").is_empty());
}

#[test]
fn a_hyphen_in_a_stored_name_costs_no_row() {
    let sandbox = Sandbox::new();
    let rows = r#"[{"name": "Anne-Marie", "score": 7}, {"name": "O'Neil 2", "score": 3}]"#;
    sandbox.write("scores.json", format!(r#"{{"tables": {{"pong": {rows}}}}}"#));
    let run = sandbox.run("scores");
    assert!(run.status == 0 && run.out.contains("7  Anne-Marie"), "{}", run.err);
    let mut window = Window::open(&sandbox, Tab::Pong);
    start(&mut window, "Ada", "Bo");
    play_to(&mut window, 1, 0);
    window.click("End match");
    assert_eq!(sandbox.table("pong"), "Anne-Marie 7, O'Neil 2 3, Ada 1");
}

#[test]
fn a_shopping_list_is_called_no_level_set() {
    let run = Sandbox::new().pipe("breakout check -", "Milk\nEggs\n");
    assert!(run.status == 1 && (run.out + &run.err).contains("this is no level set"));
}

#[test]
fn a_review_repeats_exactly() {
    let game = "1. 9-13 24-20 2. 13-17 22x13 3. 11-15 *";
    let [first, second] =
        [(); 2].map(|()| Sandbox::new().pipe("checkers review - --json", game).out);
    assert!(first.contains(r#""mistakes":[3]"#) && first == second, "{first}{second}");
}

#[test]
fn an_arrow_in_any_frame_after_a_game_was_chosen_leaves_the_keys_with_the_board() {
    let key = |key, pressed| egui::Event::Key {
        key,
        physical_key: None,
        pressed,
        repeat: false,
        modifiers: egui::Modifiers::NONE,
    };
    for frames in 0..4 {
        let sandbox = Sandbox::new();
        sandbox.write("club.pdn", "11-15 23-19 8-11 1-0 9-14 0-1");
        let mut window = Window::open_file(&sandbox, Tab::Checkers, Some("club.pdn"));
        window.harness.input_mut().events.extend([key(Key::Enter, true), key(Key::Enter, false)]);
        for _ in 0..=frames {
            window.step();
        }
        window.press(Key::ArrowRight);
        window.press(Key::End);
        window.press(Key::ArrowLeft);
        assert!(window.shows("White played 23-19"), "after {frames} frames");
    }
}
