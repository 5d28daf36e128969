//! Every game on a phone, upright and sideways.

use arcade::helpers::Tab;
use egui::{Event, Modifiers, PointerButton, Role, TouchDeviceId, TouchId, TouchPhase, Vec2, vec2};
use egui_kittest::kittest::{By, NodeT, Queryable};
use strum::IntoEnumIterator;

use crate::sandbox::{Sandbox, sample};
use crate::window::Window;

const UPRIGHT: Vec2 = vec2(390.0, 720.0);
const SIDEWAYS: Vec2 = vec2(720.0, 390.0);

pub fn assert_fit_for_fingers(window: &Window, screen: Vec2, place: &str) {
    let roles = [Role::Button, Role::ComboBox, Role::CheckBox, Role::TextInput, Role::Slider];
    let targets =
        window.harness.query_all(By::new().predicate(move |it| roles.contains(&it.role())));
    let targets: Vec<_> = targets.collect();
    assert!(!targets.is_empty(), "{place} has no control");
    for target in targets {
        let rect = target.rect();
        let label = target.accesskit_node().label();
        assert!(rect.size().min_elem() >= 43.5, "{place}: {label:?} is {rect:?}");
        assert!(
            rect.left() >= -0.5 && rect.right() <= screen.x + 0.5,
            "{place}: {label:?} is {rect:?}"
        );
    }
}

#[test]
fn on_a_phone_every_target_is_44_points_and_none_is_cut_off_at_the_side() {
    for screen in [UPRIGHT, SIDEWAYS] {
        for tab in Tab::iter() {
            let sandbox = Sandbox::new();
            sandbox.write("scores.json", sample("scores-v1.json"));
            let mut window = Window::open_sized(&sandbox, tab, None, screen);
            assert_fit_for_fingers(&window, screen, &format!("{tab} at {screen:?}"));
            for dialog in ["Settings", "Help"] {
                window.click(dialog);
                assert_fit_for_fingers(&window, screen, &format!("{dialog} at {screen:?}"));
                window.click("Close");
            }
            window.click("Settings");
            for page in ["Keys", "Data"] {
                window.click(page);
                assert_fit_for_fingers(&window, screen, &format!("{page} at {screen:?}"));
            }
            window.click("Close");
            window.click("Play");
            assert_fit_for_fingers(&window, screen, &format!("{tab} in play at {screen:?}"));
        }
    }
}

#[test]
fn on_a_phone_the_map_and_the_chooser_fit_too() {
    for screen in [UPRIGHT, SIDEWAYS] {
        for button in ["Map", "Other levels…"] {
            let sandbox = Sandbox::new();
            let mut window = Window::open_sized(&sandbox, Tab::Breakout, None, screen);
            window.click(button);
            assert_fit_for_fingers(&window, screen, &format!("{button} at {screen:?}"));
        }
    }
}

#[test]
fn on_a_phone_the_journey_and_the_puzzles_of_pegs_fit_too() {
    for screen in [UPRIGHT, SIDEWAYS] {
        let sandbox = Sandbox::new();
        let mut window = Window::open_sized(&sandbox, Tab::Adventure, None, screen);
        for button in ["Journey", "Map"] {
            window.click(button);
            assert_fit_for_fingers(&window, screen, &format!("{button} at {screen:?}"));
        }
        let mut window = Window::open_sized(&sandbox, Tab::Pegs, None, screen);
        for mode in ["Classic figures", "Course of 40 puzzles", "Random boards"] {
            window.choose("Board", mode);
            assert_fit_for_fingers(&window, screen, &format!("{mode} at {screen:?}"));
        }
    }
}

#[test]
fn sideways_a_running_game_has_the_whole_screen_and_the_panel_comes_back_on_pause() {
    let sandbox = Sandbox::new();
    let mut window = Window::open_sized(&sandbox, Tab::Breakout, None, SIDEWAYS);
    window.click("Play");
    assert_eq!(window.harness.get_by_role(Role::Canvas).rect().size(), vec2(585.0, 390.0));
    assert!(!window.shows("End game"));
    window.click("Pause");
    assert!(window.is_enabled("End game"));
}

#[test]
fn a_pen_that_is_reported_as_a_pointer_and_as_a_touch_picks_once() {
    let sandbox = Sandbox::new();
    let mut window = Window::open_sized(&sandbox, Tab::Pegs, None, UPRIGHT);
    let pos = window.harness.get_by_label_contains("Hole 5,").rect().center();
    for (pressed, phase) in [(true, TouchPhase::Start), (false, TouchPhase::End)] {
        let button = Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        let touch =
            Event::Touch { device_id: TouchDeviceId(0), id: TouchId(1), phase, pos, force: None };
        let events = vec![Event::PointerMoved(pos), button.clone(), button, touch];
        window.harness.input_mut().events = events;
        window.settle();
    }
    assert!(window.shows("Hole 5, empty") && window.shows("Pick a peg to jump"));
}

#[test]
fn on_a_phone_a_lesson_that_is_chosen_far_down_the_column_begins_in_view() {
    let sandbox = Sandbox::new();
    let screen = egui::vec2(360.0, 640.0);
    let mut window = Window::open_sized(&sandbox, Tab::Checkers, None, screen);
    window.choose("Mode of Checkers", "Lessons");
    let top = |window: &Window| crate::pointer::bounds(&window.harness.get_by_label("Hint")).top();
    let at_first = top(&window);
    window.click_part("5. ");
    assert!(at_first > 400.0 && (top(&window) - at_first).abs() < 40.0);
}
