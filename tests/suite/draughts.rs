//! The other rules of draughts, in the window and on the command line.

use arcade::helpers::Tab;
use egui::Key;
use egui::vec2;

use crate::sandbox::Sandbox;
use crate::window::Window;

const RUSSIAN: &str = "[White \"Ada\"][Black \"Bo\"] 1. c3-d4 b6-a5 2. d4-c5 d6:b4 3. a3:c5 *";

fn started(mut window: Window, rules: &str) -> Window {
    window.choose("Rules", rules);
    window.fill("White name", "Ada");
    window.fill("Black name", "Bo");
    window.press(Key::Enter);
    window
}

fn type_move(window: &mut Window, text: &str) {
    window.type_text(text);
    window.settle();
    window.press(Key::Enter);
    window.settle();
}

#[test]
fn international_is_played_on_a_small_phone_and_a_refusal_shows_what_is_due() {
    let sandbox = Sandbox::new();
    let window = Window::open_sized(&sandbox, Tab::Checkers, None, vec2(360.0, 640.0));
    let mut window = started(window, "International");
    for square in [32, 28, 19, 23, 31] {
        window.click_part(&format!("Square {square},"));
    }
    assert!(window.shows("Captures are forced. 28x19 is due"));
    window.drag("Square 28,", "Square 19,");
    assert!(window.shows("Square 19, White man") && window.shows("Square 23, empty"));
}

#[test]
fn where_squares_have_letters_a_letter_begins_a_move_and_gives_no_hint() {
    let sandbox = Sandbox::new();
    let mut window = started(Window::open(&sandbox, Tab::Checkers), "Russian");
    type_move(&mut window, "c3-d4");
    window.press(Key::H);
    window.wait_for("Move the piece on");
    type_move(&mut window, "h6-g5");
    assert!(window.shows("Black played h6-g5"));
    assert!(sandbox.read("data/arcade/checkers.json").contains("1. c3-d4 h6-g5"));
}

#[test]
fn help_begins_with_what_differs_from_the_rules_that_were_played_last() {
    let sandbox = Sandbox::new();
    let mut window = started(Window::open(&sandbox, Tab::Checkers), "Russian");
    window.press(Key::F1);
    assert!(window.shows("How Russian draughts differs from English"));
    window.press(Key::Escape);
    window.shortcut(Key::E);
    window.click("Abandon");
    window.choose("Rules", "Brazilian");
    window.press(Key::F1);
    assert!(window.shows("How Brazilian draughts differs from Russian"));
    assert!(window.shows("White may play a1xc3xa5") && !window.shows("In Russian: A king flies"));
}

#[test]
fn check_says_which_rules_it_took_and_tidy_writes_no_guess() {
    let sandbox = Sandbox::new();
    let run = sandbox.pipe("checkers check - --json", RUSSIAN);
    assert!(
        run.out.contains(r#""legal":1,"plies":5,"errors":[],"rules":["russian"]"#),
        "{}",
        run.out
    );
    assert!(
        run.status == 0 && run.err.contains("but fit Brazilian and Czech as well"),
        "{}",
        run.err
    );
    assert!(!sandbox.pipe("checkers tidy -", RUSSIAN).out.contains("GameType"));
    let run = sandbox.pipe("checkers tidy - --rules Czech", RUSSIAN);
    assert!(
        run.out.contains("[GameType \"29\"]") && run.out.contains("d6xb4") && run.err.is_empty()
    );
}

#[test]
fn every_command_takes_rules() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.run("checkers perft 5 --rules frisian").out, "21265\n");
    assert_eq!(sandbox.run("checkers --rules russian perft 1 --fen W:WKa1:Bb8").out, "7\n");
    let found = sandbox.pipe("checkers find - --json --moves c3-d4", RUSSIAN).out;
    assert!(found.starts_with(r#"{"games":[1],"moves":[{"move":"b6-a5""#), "{found}");
    let reply =
        sandbox.pipe("checkers engine --rules international", "go 10 start 32-28 19-23\n").out;
    assert!(reply.starts_with("bestmove 28x19 "), "{reply}");
    let review = sandbox.pipe("checkers review - --rules italian --time 5", "22-18 *").out;
    assert!(review.contains("[GameType \"22\"]\n\n1. 22-18"), "{review}");
    let tables = sandbox.run("checkers tables --rules pool --pieces 3 --verify").out;
    assert!(tables.contains("pool\n") && tables.ends_with(" 0 wrong\n"), "{tables}");
}

#[test]
fn a_call_that_its_rules_cannot_answer_is_a_wrong_one() {
    let sandbox = Sandbox::new();
    for (call, cause) in [
        ("checkers perft 1 --rules turkish", "international"),
        ("checkers perft 1 --rules russian --fen W:W46:B1", "not on the board of Russian draughts"),
        ("checkers tables --rules international --pieces 6", "at most 5 pieces"),
        ("checkers ballots --rules pool", "only English"),
        ("host pong --rules pool", "not for pong"),
    ] {
        let run = sandbox.run(call);
        assert!(run.status == 2 && run.err.contains(cause), "{call}: {}", run.err);
    }
}

#[test]
fn a_search_of_a_mixed_collection_finds_the_games_of_every_set_of_rules() {
    let games =
        "[GameType \"20\"] 32-28 *\n\n[GameType \"21\"] 11-15 *\n\n[GameType \"23\"] 11-15 *";
    for wanted in ["--moves 11-15", "--fen B:W21-32:B1-12"] {
        let run = Sandbox::new().pipe(&format!("checkers find - --json {wanted}"), games);
        assert!(run.out.contains("\"games\":[2,3]"), "{}", run.out);
    }
}

#[test]
fn a_diagram_and_a_sheet_of_problems_are_printed_with_their_texts_as_text() {
    let sandbox = Sandbox::new();
    let diagram = sandbox.run("checkers diagram --rules international --fen W:W28:B19");
    assert!(diagram.out.starts_with("<svg") && diagram.status == 0);
    let entries = "11-15 *\n\n[FEN \"B:W18:B14\"] [Result \"1-0\"] 14x23 {<b>&} 1-0";
    let sheet = sandbox.pipe("checkers print - --problems", entries).out;
    assert!(sheet.contains("<figcaption>2. ") && sheet.contains("no problems: 1."), "{sheet}");
    assert!(sheet.contains("&lt;b&gt;&amp;") && sheet.matches("<svg").count() == 1);
}

#[test]
fn problems_follow_the_rules_that_are_chosen() {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, Tab::Checkers);
    window.choose("Rules", "International");
    window.choose("Mode of Checkers", "Problems");
    assert!(window.shows("Square 50"));
}

#[test]
fn esc_closes_a_menu_and_leaves_the_dialog_that_it_is_in() {
    let sandbox = Sandbox::new();
    sandbox.write("club.pdn", "11-15 1-0\n\n9-14 0-1");
    let mut window = Window::open_file(&sandbox, Tab::Checkers, Some("club.pdn"));
    window.click("Opening");
    window.press(Key::Escape);
    assert!(window.shows("Delete game 2"));
    window.press(Key::Escape);
    assert!(!window.shows("Delete game 2"));
}
