use arcade::helpers::Tab;
use egui::{Event, Key};
use egui_kittest::kittest::Queryable;

use crate::sandbox::{Sandbox, sample};
use crate::window::Window;

const SAVE: &str = "data/arcade/checkers.json";
const CLUB: &str = "[Event \"Spring\"][Black \"Ada\"][White \"Bo\"] 11-15 {Old Faithful} 22-18 15x22 *\n\
                    [Event \"Autumn\"][Black \"Cy\"][White \"Di\"] 9-14 22-18 9-13 *";

fn play(window: &mut Window, squares: &[u8]) {
    for square in squares {
        window.click_part(&format!("Square {square},"));
    }
}

fn started(sandbox: &Sandbox) -> Window {
    let mut window = Window::open(sandbox, Tab::Checkers);
    window.fill("Black name", "Ada");
    window.fill("White name", "Bo");
    window.press(Key::Enter);
    window
}

fn paste(window: &mut Window, text: &str) {
    window.harness.event(Event::Paste(text.into()));
    window.settle();
}

#[test]
fn a_forced_capture_is_explained_and_moves_can_be_undone_redone_and_clicked() {
    let sandbox = Sandbox::new();
    let mut window = started(&sandbox);
    play(&mut window, &[11, 15, 22, 18, 9, 14]);
    assert!(window.shows("Captures are forced. 15x22 is due") && window.shows("Square 14, empty"));
    play(&mut window, &[15, 22]);
    assert!(window.shows("Square 18, empty"));
    window.shortcut(Key::Z);
    assert!(window.shows("Square 18, White man"));
    window.click("11-15");
    assert!(window.shows("Square 22, White man"));
    window.click("Redo");
    window.press(Key::End);
    assert!(window.shows("Square 22, Black man"));
}

#[test]
fn a_move_can_be_made_by_keyboard_alone() {
    let sandbox = Sandbox::new();
    let mut window = started(&sandbox);
    for key in [Key::Space, Key::Space, Key::ArrowUp, Key::Enter] {
        window.press(key);
    }
    assert!(window.shows("Black played 9-13"));
}

#[test]
fn end_offers_resigning_a_draw_and_abandoning_and_only_a_win_counts() {
    let sandbox = Sandbox::new();
    for (choice, shown, table) in [
        ("Agree a draw", "A draw.", ""),
        ("Abandon", "Press Play", ""),
        ("White resigns", "Ada wins.", "Ada 1"),
        ("White resigns", "Ada wins.", "Ada 2"),
    ] {
        let _ = std::fs::remove_file(sandbox.path(SAVE));
        let mut window = started(&sandbox);
        window.shortcut(Key::E);
        window.click(choice);
        assert!(window.shows(shown) && window.is_enabled("Start game"), "{choice}");
        assert_eq!(sandbox.table("checkers"), table);
    }
}

#[test]
fn version_1_opens_and_its_win_counts_once_whatever_is_undone_or_open_twice() {
    let sandbox = Sandbox::new();
    sandbox.write(SAVE, sample("checkers-v1.json"));
    for mut window in [(); 2].map(|()| Window::open(&sandbox, Tab::Checkers)) {
        assert!(window.shows("White played 27-24") && window.is_enabled("Redo"));
        // The house rule lets Black decline the capture.
        play(&mut window, &[15, 19, 24, 15]);
        assert!(window.shows("Bo wins. Black has no piece left."));
        window.click("Undo");
        play(&mut window, &[18, 14, 19, 28]);
        window.click("End game");
        window.click("White resigns");
        assert!(window.shows("Ada wins. White resigned. This game has counted once already."));
        assert_eq!(sandbox.table("checkers"), "Bo 1");
    }
}

#[test]
fn closing_keeps_the_game() {
    let sandbox = Sandbox::new();
    let mut window = started(&sandbox);
    play(&mut window, &[11, 15]);
    window.close();
    let window = Window::open(&sandbox, Tab::Checkers);
    assert!(
        window.shows("Black played 11-15") && window.field("White name").value().unwrap() == "Bo"
    );
}

#[test]
fn a_file_is_searched_stepped_through_played_on_and_saved() {
    let sandbox = Sandbox::new();
    sandbox.write("club.pdn", CLUB);
    let mut window = Window::open_file(&sandbox, Tab::Checkers, Some("club.pdn"));
    window.fill("Search", "autumn di");
    assert!(window.shows("1 of 2 games"));
    window.press(Key::Enter);
    assert!(window.shows("Game 2, Black’s move 2: 9-13 is not legal; the legal moves are"));
    window.click("OK");
    window.click("1 of 1 found");
    window.fill("Search", "ada");
    window.press(Key::Enter);
    window.press(Key::PageDown);
    assert!(window.shows("Old Faithful"));
    play(&mut window, &[24, 20]);
    window.click("Game…");
    window.click_part("Save as…");
    for file in ["club.pdn", "mine.pdn"] {
        window.fill("Path", sandbox.path(file).to_str().unwrap());
        window.press(Key::Enter);
        window.press(Key::Escape);
    }
    assert_eq!(sandbox.read("club.pdn"), CLUB);
    assert!(
        sandbox
            .read("mine.pdn")
            .ends_with("1. 11-15 {Old Faithful} 1... 22-18 (1... 24-20) 2. 15x22 *\n")
    );
}

#[test]
fn a_pasted_position_is_played_and_copied_but_never_counted() {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, Tab::Checkers);
    paste(&mut window, "B:W99:B1");
    assert!(window.shows("Square 99 is not on the board"));
    window.click("OK");
    paste(&mut window, "B:W26:B22");
    play(&mut window, &[22, 31]);
    assert!(window.shows("Black wins.") && sandbox.table("checkers").is_empty());
    window.click("Share");
    window.click("Copy position");
    assert_eq!(window.clipboard, "W:W:BK31");
}

#[test]
fn perft_check_and_tidy_print_their_results_alone() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.run("checkers perft 7").out, "179740\n");
    assert_eq!(sandbox.run("checkers perft 3 --fen B:W14,15,22,23:B10").out, "16\n");
    assert_eq!(sandbox.run("checkers perft 3 --fen nonsense").status, 2);
    sandbox.write("club.pdn", CLUB);
    let run = sandbox.run("checkers check club.pdn --json");
    assert!(
        run.status == 1
            && run.out.starts_with(
                r#"{"games":2,"legal":1,"plies":5,"errors":[{"game":2,"ply":3,"message":"9-13 is"#
            )
    );
    let tidied = sandbox.run("checkers tidy club.pdn").out;
    sandbox.write("tidy.pdn", &tidied);
    assert!(tidied.contains("2. 9-13 *") && sandbox.run("checkers tidy tidy.pdn").out == tidied);
    std::fs::File::create(sandbox.path("huge.pdn")).unwrap().set_len(65 << 20).unwrap();
    assert!(sandbox.run("checkers check huge.pdn").err.contains("larger than 64 MiB"));
}

#[test]
fn the_computer_replies_undo_passes_over_its_move_and_it_is_still_there_after_closing() {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, Tab::Checkers);
    window.choose("White player", "Computer, easy");
    window.fill("Black name", "Ada");
    window.press(Key::Enter);
    play(&mut window, &[11, 15]);
    window.wait_for("White played");
    window.click("Undo");
    assert!(window.shows("Square 11, Black man") && !window.is_enabled("Undo"));
    window.click("Hint");
    assert!(window.shows("Move the piece on") && !window.shows("The best move is"));
    window.click("Hint");
    assert!(window.shows("The best move is"));
    window.click("Hint");
    assert!(window.shows("The engine likes the position") && !window.is_enabled("Hint"));
    play(&mut window, &[9, 13]);
    window.close();
    Window::open(&sandbox, Tab::Checkers).wait_for("White played");
}

#[test]
fn a_win_over_the_computer_goes_to_its_levels_table_and_can_be_reviewed() {
    let sandbox = Sandbox::new();
    sandbox.write(
        SAVE,
        sample("checkers-v1.json")
            .replace("\"ply\": 2", "\"computers\": [null, \"hard\"], \"ply\": 0")
            .replace("W18,27", "W14")
            .replace("1. 10-15 27-24 2. 15x22 ", ""),
    );
    let mut window = Window::open(&sandbox, Tab::Checkers);
    play(&mut window, &[10, 17]);
    assert_eq!(
        (sandbox.table("checkers-hard"), sandbox.table("checkers")),
        ("Ada 1".into(), String::new())
    );
    window.click("Review");
    window.wait_for("Blunders");
}

#[test]
fn the_engine_answers_every_line_with_one_line() {
    let requests = "go 20 B:W14,23:B1,9\ngo 20 B:W32:B28\ngo 20 start 11-15 22-18\ngo 20 start 11-18\ngo x start\nhello\n";
    let run = Sandbox::new().pipe("checkers engine", requests);
    let starts = [
        "bestmove 9x18x27 score ",
        "bestmove none",
        "bestmove 15x22 score ",
        "error ply 1: 11-18 is not legal",
        "error x is not",
        "error expected",
    ];
    assert_eq!((run.status, run.out.lines().count()), (0, starts.len()));
    assert!(
        run.out.lines().zip(starts).all(|(line, start)| line.starts_with(start)),
        "{}",
        run.out
    );
}

#[test]
fn a_piece_is_dragged_shift_redoes_and_page_up_works_when_the_game_is_over() {
    let sandbox = Sandbox::new();
    let mut window = started(&sandbox);
    window.drag("Square 11,", "Square 15,");
    window.shortcut(Key::Z);
    assert!(window.shows("Square 15, empty"));
    window.harness.key_press_modifiers(egui::Modifiers::COMMAND | egui::Modifiers::SHIFT, Key::Z);
    window.settle();
    assert!(window.shows("Square 15, Black man"));
    window.click("End game");
    window.click("Agree a draw");
    window.press(Key::PageUp);
    play(&mut window, &[9, 14]);
    window.click("Back to the main line");
    window.press(Key::End);
    assert!(window.shows("A draw.") && window.shows("Square 15, Black man"));
}

#[test]
fn a_huge_comment_that_was_saved_earlier_is_shown_a_few_rows_at_a_time() {
    let sandbox = Sandbox::new();
    let pdn = format!("{{{}}} 11-15 *", "word ".repeat(200_000));
    sandbox.write(
        SAVE,
        serde_json::json!({"version": 1, "origin": "opened", "ply": 0, "pdn": pdn}).to_string(),
    );
    let window = Window::open(&sandbox, Tab::Checkers);
    assert!((5..40).contains(&window.harness.query_all_by_label_contains("word word").count()));
}

#[test]
fn check_reads_standard_input_and_pipes_and_prints_json_for_a_refused_file() {
    let sandbox = Sandbox::new();
    for file in if cfg!(unix) { &["-", "/dev/stdin"][..] } else { &["-"] } {
        assert_eq!(
            sandbox.pipe(&format!("checkers check {file}"), "11-15").out,
            "1 game, 1 legal, 1 plies\n"
        );
    }
    let run = sandbox.run("checkers check gone.pdn --json");
    assert_eq!(
        (run.status, run.out.as_str()),
        (1, "{\"error\":\"gone.pdn: there is no such file\"}\n")
    );
}

#[test]
fn check_fails_on_an_illegal_game_even_if_nobody_reads_its_output() {
    let sandbox = Sandbox::new();
    sandbox.write("club.pdn", CLUB);
    for command in ["check", "tidy", "review --time 1"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let run = sandbox.command(&format!("checkers {command} club.pdn")).stdout(writer).output();
        assert_eq!(run.unwrap().status.code(), Some(1), "{command}");
    }
}

#[test]
fn review_scores_every_position_and_marks_the_mistake() {
    let (sandbox, game) = (Sandbox::new(), "9-13 24-20 13-17 22x13 11-15");
    let result: serde_json::Value =
        sandbox.pipe("checkers review - --json", game).out.parse().unwrap();
    assert_eq!((&result["game"], &result["mistakes"]), (&1.into(), &serde_json::json!([3])));
    assert_eq!(result["scores"].as_array().unwrap().len(), 6);
    let annotated = sandbox.pipe("checkers review -", game).out;
    assert!(
        annotated.contains("2. 13-17? {This allows a two-for-one: 21x14, 10x17, 22x13.}\n(2. "),
        "{annotated}"
    );
    assert_eq!(sandbox.pipe("checkers check -", annotated).out, "1 game, 1 legal, 5 plies\n");
}

#[test]
fn the_engine_refuses_an_overlong_line_and_answers_the_next() {
    let run = Sandbox::new()
        .pipe("checkers engine", format!("{}\ngo 1 B:W32:B28\n", "x".repeat(300_000)));
    assert_eq!(run.out, "error the line is longer than 256 KiB\nbestmove none\n");
}

#[test]
fn the_ballots_are_listed_with_their_names() {
    let sandbox = Sandbox::new();
    let deck: serde_json::Value = sandbox.run("checkers ballots --json").out.parse().unwrap();
    assert_eq!(deck["ballots"].as_array().unwrap().len(), 156);
    assert_eq!(deck["ballots"][0], serde_json::json!(["9-13", "21-17", "5-9"]));
    assert!(sandbox.run("checkers ballots").out.contains(" 68  10-14 22-18 12-16  White Doctor\n"));
}

#[test]
fn tables_are_built_and_verified_and_a_damaged_one_is_named_and_made_again() {
    let sandbox = Sandbox::new();
    let run = sandbox.run("checkers tables --pieces 3 --verify");
    assert!(run.out.ends_with("3 pieces: 196032 positions, 0 wrong\n"), "{}", run.out);
    let path = sandbox.path("tables/2k0m-1k0m.table");
    let whole = std::fs::read(&path).unwrap();
    std::fs::write(&path, &whole[..whole.len() - 1]).unwrap();
    let run = sandbox.run("checkers tables --pieces 3");
    assert!(run.err.contains("2k0m-1k0m.table is not used: it is damaged or cut short"));
    assert_eq!(run.status, 0);
    assert_eq!(std::fs::read(&path).unwrap(), whole);
    assert_eq!(sandbox.run("checkers tables --pieces 7").status, 2);
}

#[test]
fn the_engine_uses_the_book_and_more_threads_only_when_asked() {
    let sandbox = Sandbox::new();
    let from_book = |options: &str| {
        let run = sandbox.pipe(&format!("checkers engine {options}"), "go 5 start\n");
        assert!(run.out.starts_with("bestmove "), "{}", run.err);
        run.out.ends_with("depth 0 nodes 0\n")
    };
    assert_eq!(["", "--threads 2", "--book"].map(from_book), [false, false, true]);
    assert_eq!(sandbox.run("checkers engine --threads 0").status, 2);
}

#[test]
fn find_lists_the_games_that_reach_a_position_by_any_order_of_moves() {
    let sandbox = Sandbox::new();
    sandbox.write("club.pdn", format!("11-15 23-19 9-14 22-17 1-0 9-14 23-19 11-15 *\n{CLUB}"));
    let find = |option: &str, value: &str| {
        let mut command = sandbox.command("checkers find club.pdn --json");
        let run = command.args([option, value]).output().unwrap();
        let found = serde_json::from_slice::<serde_json::Value>(&run.stdout).unwrap_or_default();
        (run.status.code().unwrap(), found["games"].to_string())
    };
    assert_eq!(find("--moves", "1. 9-14 23-19 2. 11-15"), (0, "[1,2]".into()));
    assert_eq!(find("--fen", "W:W21-32:B1-10,12,15"), (0, "[1,3]".into()));
    assert_eq!(find("--moves", "10-15"), (0, "[]".into()));
    assert_eq!(find("--moves", "11-15 9-14").0, 2);
    assert_eq!(sandbox.run("checkers find club.pdn").status, 2);
    assert!(
        sandbox.run("checkers find club.pdn --moves 11-15").out.contains("3. Ada – Bo · Spring\n")
    );
}

#[test]
fn the_student_sees_no_name_fields_and_walks_and_writes_the_tree_by_keys() {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, Tab::Checkers);
    assert!(!window.shows("Analysis"));
    paste(&mut window, "11-15 23-19 $1 (22-18 15x22) 8-11 1-0");
    assert!(window.shows("23-19!") && !window.shows("Black name"));
    for key in [Key::ArrowRight, Key::ArrowDown, Key::ArrowRight] {
        window.press(key);
    }
    assert!(window.shows("White played 22-18"));
    window.press(Key::C);
    window.harness.event(Event::Text("The Single Corner".into()));
    window.settle();
    window.press(Key::Enter);
    window.click("2. 8-11");
    window.harness.event(Event::Text("22-17".into()));
    window.settle();
    window.press(Key::Enter);
    assert!(window.shows("The Single Corner") && window.shows("White played 22-17"));
}

#[test]
fn version_1_of_the_match_the_study_the_preferences_and_the_problems_opens() {
    let sandbox = Sandbox::new();
    for (path, name) in [
        (SAVE, "checkers-v1-match-and-study.json"),
        ("config/arcade/checkers-preferences.json", "checkers-preferences-v1.json"),
        ("data/arcade/checkers-problems.json", "checkers-problems-v1.json"),
        ("data/arcade/checkers-collection.json", "checkers-collection-v1.json"),
    ] {
        sandbox.write(path, sample(name));
    }
    let mut window = Window::open(&sandbox, Tab::Checkers);
    assert!(window.shows("Old Faithful") && window.shows("1 of 2 in club.pdn"));
    window.choose("Mode of Checkers", "Problems");
    assert!(window.shows("Black to do better than 13-17") && window.shows("1 of 1 solved"));
    window.choose("Mode of Checkers", "A match");
    assert!(window.shows("Ballot 68, White Doctor") && window.shows("Game 2 of 2 · Bo 0, Ada 1"));
    assert!(window.shows("2:30"));
}
