use arcade::games::breakout::LevelSet;
use arcade::games::breakout::{Breakout, Input, Phase};
use arcade::helpers::Tab;
use arcade::physics::Steer;
use egui::Key;
use serde_json::Value;

use crate::sandbox::{Sandbox, sample};
use crate::window::Window;

const SAVE: &str = "data/arcade/breakout.json";

fn open_set(sandbox: &Sandbox, file: &str) -> Window {
    Window::open_file(sandbox, Tab::Breakout, Some(file))
}

/// Follows the ball until `done`.
fn play_until(window: &mut Window, done: impl Fn(&Breakout) -> bool) -> Breakout {
    let game = window.field.with(|field| {
        field.pause::<Breakout>();
        let game = field.game::<Breakout>().unwrap();
        for step in 0..1_000_000 {
            if done(game) {
                break;
            }
            let x = game.balls().next().map_or(0.0, |ball| ball.body().position().x);
            game.step(Input {
                steer: Steer::To(x + (step % 50 - 25) as f32),
                fire: true,
                skip_level: false,
            });
        }
        game.clone()
    });
    window.settle();
    game
}

fn start(window: &mut Window) {
    window.fill("Name", "Ada");
    window.press(Key::Enter);
}

#[test]
fn a_closed_game_comes_back_as_it_was_and_is_scored_once() {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, Tab::Breakout);
    start(&mut window);
    let game = play_until(&mut window, |game| game.level_number() == 3 && game.score() % 700 == 0);
    window.close();
    assert!(window.has_closed && sandbox.table("breakout").is_empty());
    let saved = sandbox.read(SAVE);

    let mut window = Window::open(&sandbox, Tab::Breakout);
    let back = play_until(&mut window, |_| true);
    assert_eq!((back.level_number(), back.score(), back.lives()), (3, game.score(), game.lives()));
    assert!(!window.is_enabled("Start game") && sandbox.read(SAVE) == saved);
    window.click("End game");
    assert_eq!(sandbox.table("breakout"), "", "a click only asks");
    window.click("End it");
    assert_eq!(sandbox.table("breakout"), format!("Ada {}", game.score()));
    assert!(Window::open(&sandbox, Tab::Breakout).is_enabled("Start game"));
}

#[test]
fn version_1_of_a_saved_game_opens_with_every_brick_as_it_was() {
    let sandbox = Sandbox::new();
    sandbox.write(SAVE, sample("breakout-v1.json"));
    let mut window = Window::open(&sandbox, Tab::Breakout);
    assert!(window.shows("Level 2 of 2: Pair, by Arcade"));
    window.field.with(|field| field.game::<Breakout>().unwrap().step(Input::default()));
    window.close();
    let [before, after] =
        [sample("breakout-v1.json"), sandbox.read(SAVE)].map(|text| text.parse::<Value>().unwrap());
    assert_ne!(before["clock"], after["clock"]);
    for key in ["player", "set", "level", "score", "lives", "bricks", "levels"] {
        assert_eq!(before[key], after[key], "{key}");
    }
}

#[test]
fn a_damaged_saved_game_is_copied_aside_and_a_newer_one_is_never_replaced() {
    let sandbox = Sandbox::new();
    let damaged = sample("breakout-v1.json").replace("\"level\": 2", "\"level\": 7");
    sandbox.write(SAVE, &damaged);
    assert!(
        Window::open(&sandbox, Tab::Breakout)
            .shows("line 5: \"level\" has 7, but it must be a whole number from 1 to 2")
    );
    assert_eq!(sandbox.read(&format!("{SAVE}.damaged-1")), damaged);

    sandbox.write(SAVE, "{\"version\":2}");
    let mut window = Window::open(&sandbox, Tab::Breakout);
    window.click("OK");
    start(&mut window);
    assert!(window.shows("Saving failed") && window.shows("newer Arcade"));
    assert_eq!(sandbox.read(SAVE), "{\"version\":2}");
}

#[test]
fn an_opened_set_has_an_ending_and_a_table_of_its_own() {
    let sandbox = Sandbox::new();
    sandbox.write("Tiny", sample("two-levels.txt"));
    let mut window = open_set(&sandbox, "Tiny");
    start(&mut window);
    let game = play_until(&mut window, |game| game.phase() == Phase::Won);
    assert!(window.shows("Ada cleared every level"));
    assert_eq!(
        (sandbox.table("breakout-Tiny"), sandbox.table("breakout")),
        (format!("Ada {}", game.score()), String::new())
    );
}

#[test]
fn opening_a_set_during_a_game_asks_first_and_a_bad_one_changes_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write(SAVE, sample("breakout-v1.json"));
    sandbox.write("Bad", "Level:\nme\n");
    assert!(open_set(&sandbox, "Bad").shows("Bad, line 2: expected “Bricks:”"));
    sandbox.write("Other", include_str!("../../resources/levels.txt"));
    let mut window = open_set(&sandbox, "Other");
    assert!(window.shows("A game is under way"));
    window.click("End this game");
    assert!(window.shows("Other, 20 levels") && sandbox.table("breakout-Tiny") == "Ada 1240");
}

#[test]
fn check_reads_every_file_and_names_the_bad_ones() {
    let sandbox = Sandbox::new();
    sandbox.write("Good", sample("two-levels.txt"));
    sandbox.write("Bad", sample("two-levels.txt").replacen("..............", "...", 1));
    std::fs::File::create(sandbox.path("Huge")).unwrap().set_len(17 << 20).unwrap();
    assert_eq!(sandbox.run("breakout check Good --json").out, "{\"file\":\"Good\",\"levels\":2}\n");
    let run = sandbox.run("breakout check Bad Huge Gone Good");
    assert_eq!((run.status, run.out.as_str()), (1, "Good: 2 levels\n"));
    for cause in [
        "Bad, line 5: this row has 3 cells",
        "Huge: it is larger than 16 MiB",
        "Gone: there is no such file",
    ] {
        assert!(run.err.contains(cause), "{}", run.err);
    }
}

#[test]
fn check_play_clears_all_our_levels_and_not_one_behind_stone() {
    let sandbox = Sandbox::new();
    sandbox.write("Ours", include_str!("../../resources/levels.txt"));
    sandbox.write(
        "Shut",
        sample("two-levels.txt").replacen(
            "......dd......\n..............",
            "......dd......\nEEEEEEEEEEEEEE",
            1,
        ),
    );
    let run = sandbox.run("breakout check --play --json Ours Shut");
    let counts = |line: &str| {
        ["levels", "cleared", "faults"]
            .map(|key| line.parse::<Value>().unwrap()[key].as_u64().unwrap())
    };
    assert_eq!(run.out.lines().map(counts).collect::<Vec<_>>(), [[20, 20, 0], [2, 1, 0]]);
}

#[test]
fn the_arrow_keys_and_the_mouse_move_the_paddle_and_space_launches() {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, Tab::Breakout);
    start(&mut window);
    let paddle = |game: &Breakout| game.paddle().body().position().x;
    window.hold_until(Key::ArrowLeft, |game| paddle(game) < 100.0);
    window.hold_until(Key::ArrowRight, |game| paddle(game) > 500.0);
    for x in [590.0, 10.0, 222.0] {
        window.point_at(x, 300.0);
    }
    window.run_until(|game| paddle(game) == 222.0);
    window.hold_until(Key::Space, |game: &Breakout| {
        game.balls().all(|it| it.body().position().y < 300.0)
    });
}

#[test]
fn version_1_of_the_progress_the_last_set_and_the_editors_work_opens() {
    let sandbox = Sandbox::new();
    for file in ["progress", "set", "editor"] {
        sandbox.write(
            &format!("data/arcade/breakout-{file}.json"),
            sample(&format!("breakout-{file}-v1.json")),
        );
    }
    let mut window = Window::open(&sandbox, Tab::Breakout);
    assert!(window.shows("Tiny, 2 levels") && window.shows("High scores, hard"));
    window.click("Map");
    assert!(window.shows("1. Twins: 2 stars in 1:05") && window.shows("2. Pair: not cleared yet"));
    window.click("Close");
    window.click("Editor");
    assert!(window.shows("2 of 2") && window.shows("Not saved to “Tiny” yet"));
}

#[test]
fn a_level_is_drawn_by_keys_tried_and_saved() {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, Tab::Breakout);
    window.click("Editor");
    // A mirrored line of orange bricks, from column 6 to column 4.
    let keys = [
        Key::Num2,
        Key::M,
        Key::Period,
        Key::Space,
        Key::Space,
        Key::ArrowLeft,
        Key::ArrowLeft,
        Key::Space,
    ];
    keys.into_iter().for_each(|key| window.press(key));
    assert!(window.shows("It can be cleared, in about"));
    window.press(Key::Enter);
    assert_eq!(window.field.with(|field| field.game::<Breakout>().unwrap().bricks().count()), 6);
    window.press(Key::Escape);
    window.shortcut(Key::S);
    window.fill("Path", sandbox.path("Mine").to_str().unwrap());
    window.press(Key::Enter);
    assert_eq!(sandbox.read("Mine").lines().nth(8), Some("....eeeeee...."));
}

#[test]
fn no_number_in_a_saved_games_motion_can_break_the_game() {
    let saved: Value = sample("breakout-v1-in-flight.json").parse().unwrap();
    let mut played = 0;
    for place in places_of_numbers(&saved["motion"], "/motion") {
        for extreme in ["4294967295", "0", "-1e39", "1e39"] {
            let mut changed = saved.clone();
            *changed.pointer_mut(&place).unwrap() = extreme.parse().unwrap();
            let sandbox = Sandbox::new();
            sandbox.write(SAVE, changed.to_string());
            let window = Window::open(&sandbox, Tab::Breakout);
            let is_played = window.field.with(|field| {
                let Some(game) = field.game::<Breakout>() else { return false };
                for _ in 0..500 {
                    game.step(Input { steer: Steer::Forward, fire: true, skip_level: false });
                }
                let is_in_field = |x: f32| (0.0..=600.0).contains(&x);
                let balls_stay = game.balls().all(|ball| is_in_field(ball.body().position().x));
                assert!(balls_stay, "{place} = {extreme}");
                true
            });
            assert!(is_played || window.shows(SAVE), "{place} = {extreme} is dropped in silence");
            played += usize::from(is_played);
        }
    }
    assert!(played >= 20, "only {played} of the changed games were played");
}

/// The JSON pointer of each number in `value`, which is itself at `place`.
fn places_of_numbers(value: &Value, place: &str) -> Vec<String> {
    let inside =
        |key: &dyn std::fmt::Display, value| places_of_numbers(value, &format!("{place}/{key}"));
    match value {
        Value::Number(_) => vec![place.to_owned()],
        Value::Array(items) => {
            items.iter().enumerate().flat_map(|(i, it)| inside(&i, it)).collect()
        }
        Value::Object(fields) => fields.iter().flat_map(|(key, it)| inside(key, it)).collect(),
        _ => Vec::new(),
    }
}

#[test]
fn a_shuffle_draws_its_levels_in_another_order() {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, Tab::Breakout);
    window.click("Other levels…");
    window.click("Shuffle");
    let titles = |text: &str| {
        let levels: LevelSet = text.parse().unwrap();
        Vec::from_iter((0..levels.count()).map(|it| levels.level(it).unwrap().title().to_owned()))
    };
    let chosen: Value =
        serde_json::from_str(&sandbox.read("data/arcade/breakout-set.json")).unwrap();
    let mut drawn = titles(chosen["levels"].as_str().unwrap());
    let mut own = titles(include_str!("../../resources/levels.txt"));
    assert_ne!(drawn, own);
    drawn.sort();
    own.sort();
    assert_eq!(drawn, own);
}
