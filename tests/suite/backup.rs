//! Taking all of a player's data to another machine, through Settings.

use arcade::helpers::Tab;
use egui::Key;

use crate::pong_screen::{play_to, start};
use crate::sandbox::{Sandbox, sample};
use crate::window::Window;

/// Presses `button` on the Data page, and types `path` into its dialog.
pub fn transfer(window: &mut Window, button: &str, path: &std::path::Path) {
    window.press(Key::F2);
    window.click("Data");
    window.click(button);
    window.fill("Path", path.to_str().unwrap());
    window.press(Key::Enter);
}

#[test]
fn scores_and_a_game_in_progress_go_along_and_what_was_there_stays() {
    let (home, away) = (Sandbox::new(), Sandbox::new());
    let file = home.path("all.json");
    home.write("data/arcade/checkers.json", sample("checkers-v1.json"));
    let mut window = Window::open(&home, Tab::Pong);
    start(&mut window, "Ada", "Bo");
    play_to(&mut window, 3, 1);
    window.click("End match");
    transfer(&mut window, "Export all…", &file);
    assert!(window.shows("Your data was exported"));

    away.write("scores.json", r#"{"tables": {"pong": [{"name": "Cy", "score": 5}]}}"#);
    let mut window = Window::open(&away, Tab::Checkers);
    assert!(!window.shows("White played 27-24"));
    transfer(&mut window, "Import…", &file);
    assert!(window.shows("The backup was imported"));
    window.click("OK");
    window.click("Close");
    assert!(window.shows("White played 27-24"));
    assert_eq!(away.table("pong"), "Cy 5, Ada 3");
}

#[test]
fn a_file_that_is_no_backup_is_refused_by_name() {
    let sandbox = Sandbox::new();
    sandbox.write("other.json", sample("scores-v1.json"));
    let mut window = Window::open(&sandbox, Tab::Pong);
    transfer(&mut window, "Import…", &sandbox.path("other.json"));
    assert!(window.shows("other.json is no backup of Arcade"));
    assert!(sandbox.table("pong").is_empty());
}
