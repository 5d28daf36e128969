//! Playing without filling in a form, and playing again.

use arcade::helpers::Tab;
use egui::Key;
use egui_kittest::kittest::NodeT;

use crate::pong_screen::play_to;
use crate::sandbox::{Sandbox, sample};
use crate::window::Window;

#[test]
fn play_starts_each_game_as_a_guest_and_against_the_computer_where_it_takes_two() {
    for (tab, news) in [
        (Tab::Pong, "Guest 0, Computer (easy) 0"),
        (Tab::Breakout, "Level 1 of 20"),
        (Tab::Checkers, "Computer (beginner)"),
        (Tab::Adventure, "Garden 1 of 10"),
    ] {
        let sandbox = Sandbox::new();
        let mut window = Window::open(&sandbox, tab);
        window.click("Play");
        assert!(window.shows(news), "{tab}");
    }
}

#[test]
fn a_name_typed_in_one_game_is_offered_in_the_others() {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, Tab::Pong);
    window.fill("Left name", "Ada");
    for (key, field) in [(Key::Num2, "Name"), (Key::Num3, "Black name"), (Key::Num5, "Name")] {
        window.shortcut(key);
        assert_eq!(window.field(field).accesskit_node().value().as_deref(), Some("Ada"));
    }
}

#[test]
fn at_launch_the_tabs_with_an_unfinished_game_say_so() {
    let sandbox = Sandbox::new();
    for game in ["breakout", "checkers", "pegs"] {
        sandbox.write(&format!("data/arcade/{game}.json"), sample(&format!("{game}-v1.json")));
    }
    let window = Window::open(&sandbox, Tab::Pong);
    let is_marked = |game| window.shows(&format!("{game}, unfinished"));
    assert_eq!(
        ["Breakout", "Checkers", "Pegs", "Adventure"].map(is_marked),
        [true, true, true, false]
    );
}

#[test]
fn enter_plays_again_after_a_match() {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, Tab::Pong);
    window.click("Play");
    play_to(&mut window, 2, 0);
    window.click("End match");
    window.wait_for("Rematch");
    window.press(Key::Enter);
    assert!(window.shows("Guest 0, Computer (easy) 0"));
}

#[test]
fn version_1_of_the_ladder_opens_at_the_rival_that_was_reached() {
    let sandbox = Sandbox::new();
    sandbox.write("data/arcade/pong.json", sample("pong-v1.json"));
    let mut window = Window::open(&sandbox, Tab::Pong);
    window.fill("Left name", "Ada");
    window.choose("Game of Pong", "Ladder, for one");
    window.click("Play");
    assert!(window.shows("Ada 0, Dasher 0"));
}
