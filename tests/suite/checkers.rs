use arcade::Tab;
use egui::{Event, Key, OutputCommand};
use egui_kittest::kittest::Queryable;

use crate::sandbox::{Sandbox, sample};
use crate::window::Window;

const SAVE: &str = "data/arcade/checkers.json";
const CLUB: &str = "[Event \"Spring\"][Black \"Ada\"][White \"Bo\"] 11-15 {Old Faithful} 22-18 15x22 *\n\
                    [Event \"Autumn\"][Black \"Cy\"][White \"Di\"] 9-14 22-18 9-13 *";

fn play(window: &mut Window, squares: &[u8]) {
    for square in squares {
        window.harness.get_by_label_contains(&format!("Square {square},")).click();
        window.settle();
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
    assert!(
        window.shows("Captures are forced: Black must take") && window.shows("Square 14, empty")
    );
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
        ("Abandon", "Start a game", ""),
        ("White resigns", "Ada wins.", "Ada 1"),
        ("White resigns", "Ada wins.", "Ada 2"),
    ] {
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
    assert!(window.shows("Game 2, ply 3: 9-13 is not legal; the legal moves are"));
    window.click("OK");
    window.click("Other games…");
    window.fill("Search", "ada");
    window.press(Key::Enter);
    window.press(Key::PageDown);
    assert!(window.shows("Old Faithful"));
    play(&mut window, &[24, 20]);
    for file in ["club.pdn", "mine.pdn"] {
        window.shortcut(Key::S);
        window.fill("Path", sandbox.path(file).to_str().unwrap());
        window.press(Key::Enter);
        window.press(Key::Escape);
    }
    assert_eq!(sandbox.read("club.pdn"), CLUB);
    assert!(
        sandbox
            .read("mine.pdn")
            .ends_with("1. 11-15 {Old Faithful} 1... 24-20 (1... 22-18 2. 15x22) *\n")
    );
}

#[test]
fn a_pasted_position_is_played_and_copied_but_never_counted() {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, Tab::Checkers);
    paste(&mut window, "B:W99:B1");
    assert!(window.shows("square 99 is not on the board"));
    window.click("OK");
    paste(&mut window, "B:W26:B22");
    play(&mut window, &[22, 31]);
    assert!(window.shows("Black wins.") && sandbox.table("checkers").is_empty());
    window.click("Copy");
    window.harness.get_by_label("The position, as FEN").click();
    window.harness.step();
    assert_eq!(
        window.harness.output().platform_output.commands,
        [OutputCommand::CopyText("W:W:BK31".into())]
    );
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
    assert!(window.shows("The best move is"));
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
    window.wait_for("No move threw the game away.");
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
