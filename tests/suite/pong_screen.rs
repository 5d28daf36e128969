use arcade::games::pong::{Input, Pong, Sides};
use arcade::helpers::Tab;
use egui::Key;
use egui_kittest::kittest::{NodeT, Queryable};

use crate::sandbox::{Sandbox, sample};
use crate::window::Window;

pub fn start(window: &mut Window, left: &str, right: &str) {
    window.fill("Left name", left);
    window.fill("Right name", right);
    window.click("Start match");
}

/// Plays rallies with idle paddles, and keeps those that lead to the wanted score.
pub fn play_to(window: &mut Window, left: u32, right: u32) {
    let reaches = |seed| {
        let mut pong = Pong::new(seed, Sides::default());
        while pong.points().left + pong.points().right < left + right {
            pong.step([Input { serve: true, ..Input::default() }; 2]);
        }
        (pong.points() == Sides { left, right }).then_some(pong)
    };
    let pong = (0..).find_map(reaches).unwrap();
    window.field.with(|field| *field.game().unwrap() = pong);
    window.settle();
}

fn match_won_by_ada(sandbox: &Sandbox) -> Window {
    let mut window = Window::open(sandbox, Tab::Pong);
    start(&mut window, " Ada ", "Bo");
    play_to(&mut window, 3, 1);
    window
}

#[test]
fn the_window_opens_with_canvas_names_buttons_and_the_table_best_first() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "scores.json",
        r#"{"tables":{"pong":[{"name":"Low","score":2},{"name":"High","score":10}]}}"#,
    );
    let window = Window::open(&sandbox, Tab::Pong);
    let rect = |label| window.harness.get_by_label(label).rect();
    assert_eq!(rect("Pong court").size(), egui::vec2(600.0, 400.0));
    assert!(rect("High").top() < rect("Low").top());
    assert!(window.field("Left name").is_focused());
}

#[test]
fn a_bad_name_is_named_with_its_fault_and_gets_the_cursor() {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, Tab::Pong);
    for (left, right, title, fault, focused) in [
        ("", "Bo", "Check the left name", "The left name is empty", "Left name"),
        ("Ada", "R2", "Check the right name", "The right name contains “2”", "Right name"),
        ("A  da", "Bo", "Check the left name", "two spaces", "Left name"),
        ("Ada", &"b".repeat(21), "Check the right name", "too long: it has 21", "Right name"),
        ("Ada!", " ", "Check both names", "not a letter.\nThe right name is empty", "Left name"),
    ] {
        start(&mut window, left, right);
        assert!(window.shows(title) && window.shows(fault), "{fault}");
        window.press(Key::Enter);
        assert!(!window.shows(title) && window.field(focused).is_focused(), "{fault}");
        assert!(window.is_enabled("Start match"));
    }
}

#[test]
fn a_match_locks_the_names_and_swaps_the_buttons() {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, Tab::Pong);
    let enabled = |window: &Window| {
        ["Left name", "Right name", "Start match", "End match"]
            .map(|label| window.is_enabled(label))
    };
    assert_eq!(enabled(&window), [true, true, true, false]);
    window.fill("Left name", "José");
    window.fill("Right name", "李雷");
    window.press(Key::Enter);
    assert_eq!(enabled(&window), [false, false, false, true]);
    window.press(Key::Space);
    assert!(window.field.with(|field| field.game::<Pong>().unwrap().in_rally()));
    // A screen reader finds the widgets in play too.
    assert_eq!(enabled(&window), [false, false, false, true]);
    window.press(Key::Escape);
    assert!(window.shows("Paused") && window.shows("Go on"));
    window.shortcut(Key::E);
    assert_eq!(enabled(&window), [true, true, true, false]);
    assert!(!window.shows("Pause") && !window.shows("Go on"));
}

#[test]
fn ending_a_match_saves_and_highlights_the_winner_and_keeps_the_names() {
    let sandbox = Sandbox::new();
    let mut window = match_won_by_ada(&sandbox);
    window.click("End match");
    assert_eq!(sandbox.table("pong"), "Ada 3");
    assert!(window.shows("Ada wins, 3 to 1."));
    assert_eq!(window.harness.get_by_label("Ada").accesskit_node().is_selected(), Some(true));
    window.click("Start match");
    assert!(window.shows("Ada 0, Bo 0."));
}

#[test]
fn a_worse_result_and_a_tie_change_no_row() {
    let sandbox = Sandbox::new();
    sandbox.write("scores.json", r#"{"tables":{"pong":[{"name":"ADA","score":5}]}}"#);
    let mut window = match_won_by_ada(&sandbox);
    window.click("End match");
    assert!(window.shows("best is still 5"));
    assert_eq!(window.harness.get_by_label("ADA").accesskit_node().is_selected(), None);
    window.click("Start match");
    play_to(&mut window, 6, 6);
    window.click("End match");
    assert!(window.shows("A tie at 6 all."));
    assert_eq!(sandbox.table("pong"), "ADA 5");
}

#[test]
fn the_computer_needs_no_name_and_only_a_person_who_beats_it_is_entered() {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, Tab::Pong);
    window.choose("Left player", "Computer, hard");
    window.fill("Right name", "Bo");
    for (left, right, table) in [(4, 1, ""), (1, 2, "Bo 2")] {
        window.click("Start match");
        play_to(&mut window, left, right);
        window.click("End match");
        assert_eq!(
            (sandbox.table("pong-hard"), sandbox.table("pong")),
            (table.into(), String::new())
        );
    }
}

#[test]
fn rows_are_removed_and_tables_cleared_only_after_confirming() {
    let sandbox = Sandbox::new();
    sandbox.write("scores.json", sample("scores-v1.json"));
    let mut window = Window::open(&sandbox, Tab::Pong);
    window.click("Remove Ada");
    window.press(Key::Escape);
    assert!(sandbox.table("pong").starts_with("Ada 11"));
    window.click("Remove Ada");
    window.click("Remove row");
    assert!(sandbox.table("pong").starts_with("Ольга 9"));
    window.click("Clear");
    window.click("Clear table");
    assert_eq!(
        (sandbox.table("pong"), sandbox.table("pong-hard")),
        (String::new(), "Mary Ann 3".into())
    );
}

#[test]
fn closing_during_a_match_ends_it() {
    let sandbox = Sandbox::new();
    let mut window = match_won_by_ada(&sandbox);
    window.close();
    assert!(window.has_closed);
    assert_eq!(sandbox.table("pong"), "Ada 3");
}

#[test]
fn a_failed_save_can_be_retried_and_holds_the_window_open() {
    let sandbox = Sandbox::new();
    let mut window = match_won_by_ada(&sandbox);
    std::fs::create_dir(sandbox.path("scores.json")).unwrap();
    window.click("End match");
    assert!(window.shows("not an ordinary file") && !window.shows("Quit without saving"));
    window.click("Not now");
    window.click("Not saved");
    window.click("Not now");
    window.close();
    assert!(!window.has_closed && window.shows("Quit without saving"));
    std::fs::remove_dir(sandbox.path("scores.json")).unwrap();
    window.click("Retry");
    assert!(window.has_closed);
    assert_eq!(sandbox.table("pong"), "Ada 3");
}

#[test]
fn a_damaged_file_is_reported_once_and_its_rows_are_shown() {
    let sandbox = Sandbox::new();
    sandbox.write("scores.json", &sample("scores-v1.json")[..120]);
    let mut window = Window::open(&sandbox, Tab::Pong);
    assert!(
        window.shows("scores.json, line 6: the file ends inside")
            && window.shows("scores.json.damaged-1")
    );
    window.click("OK");
    assert!(window.shows("Remove Ada"));
    assert!(!Window::open(&sandbox, Tab::Pong).shows("damaged"));
}

#[test]
fn a_player_with_only_a_mouse_starts_every_game_as_a_guest() {
    for (tab, noun, field, guest) in [
        (Tab::Pong, "match", "Right name", "Guest Two"),
        (Tab::Breakout, "game", "Name", "Guest"),
        (Tab::Checkers, "game", "Black name", "Guest One"),
        (Tab::Adventure, "game", "Name", "Guest"),
    ] {
        let sandbox = Sandbox::new();
        let mut window = Window::open(&sandbox, tab);
        window.click(&format!("Start {noun}"));
        window.click("Play as a guest");
        assert!(window.is_enabled(&format!("End {noun}")) && !window.shows("Paused"), "{tab:?}");
        assert_eq!(window.field(field).value().unwrap(), guest);
    }
}

#[test]
fn each_players_keys_move_that_paddle() {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, Tab::Pong);
    start(&mut window, "Ada", "Bo");
    window.hold_until(Key::Q, |pong: &Pong| pong.paddles().left.body().position().y < 150.0);
    window.hold_until(Key::L, |pong: &Pong| pong.paddles().right.body().position().y > 250.0);
}

#[test]
fn after_a_match_the_game_keys_type_nothing_and_enter_plays_again() {
    let sandbox = Sandbox::new();
    let mut window = match_won_by_ada(&sandbox);
    window.shortcut(Key::E);
    window.harness.event(egui::Event::Text("q".into()));
    window.press(Key::Space);
    assert_eq!(window.field("Left name").value().unwrap(), " Ada ");
    window.press(Key::Enter);
    assert!(window.shows("Ada 0, Bo 0."));
}
