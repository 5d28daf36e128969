use arcade::helpers::Tab;
use egui::Key;

use crate::sandbox::{Sandbox, sample};
use crate::window::Window;

fn pick(window: &mut Window, holes: &[u32]) {
    for hole in holes {
        window.click_part(&format!("Hole {hole},"));
        window.settle();
    }
}

fn solution(sandbox: &Sandbox, arguments: &str) -> Vec<[u32; 2]> {
    let result: serde_json::Value =
        sandbox.run(&format!("pegs solve --json {arguments}")).out.parse().unwrap();
    serde_json::from_value(result["jumps"].clone()).unwrap()
}

#[test]
fn the_same_game_looks_the_same_in_the_window_and_the_terminal() {
    let sandbox = Sandbox::new();
    let jumps = solution(&sandbox, "--empty 1 --finish 1");
    let lines = jumps
        .iter()
        .zip([" ", "-", ",", " to "].iter().cycle())
        .map(|([from, to], joint)| format!("{from}{joint}{to}\r\n"));
    let text = sandbox.pipe("pegs --text", format!("1\n{}", lines.collect::<String>())).out;
    let pictures: Vec<&str> = text.split("> ").skip(1).collect();
    let mut window = Window::open(&sandbox, Tab::Pegs);
    for (picks, picture) in
        [&[1][..]].into_iter().chain(jumps.iter().map(|jump| &jump[..])).zip(pictures)
    {
        pick(&mut window, picks);
        for hole in 1..=15 {
            assert_eq!(
                !window.shows(&format!("Hole {hole}, empty")),
                picture.contains(&format!("({hole})")),
                "{picture}"
            );
        }
    }
    assert!(text.ends_with("\n1 peg left\n") && window.shows("1 peg left. Perfect!"));
    assert!(Window::open(&sandbox, Tab::Pegs).shows("Solved starts: 1"));
}

#[test]
fn the_terminal_gives_a_reason_for_each_bad_line_and_goes_on() {
    let run = Sandbox::new().pipe(
        "pegs --text",
        b"undo\n14 5\n5\n99\n1 5\n4 1\n\xFFboo\nhelp\n14 5\nhint\nundo\nQUIT\n12 5\n",
    );
    let replies = [
        "nothing to undo",
        "board is full",
        "no hole 99",
        "1 cannot reach 5",
        "Hole 1 is not empty",
        "is not a hole",
        "restart",
        "can be won: try",
    ];
    assert!(replies.iter().map(|reply| run.out.find(reply).expect(reply)).is_sorted());
    assert!(run.status == 0 && run.out.ends_with("\n14 pegs left\n"));
}

#[test]
fn solve_counts_on_the_triangle_only_and_fails_where_there_is_no_way() {
    let sandbox = Sandbox::new();
    assert!(sandbox.run("pegs solve --empty 4 --json").out.ends_with("]],\"solutions\":85258}\n"));
    let run = sandbox.run("pegs solve --empty 5 --finish 5 --json");
    assert_eq!((run.status, run.out.as_str()), (1, "{\"jumps\":[],\"solutions\":0}\n"));
    assert!(
        sandbox
            .run("pegs solve --board english --empty 17 --finish 17 --json")
            .out
            .ends_with(",17]]}\n")
    );
    assert_eq!(
        ["--empty 16", "--empty 1 --board square"]
            .map(|call| sandbox.run(&format!("pegs solve {call}")).status),
        [2, 2]
    );
}

#[test]
fn a_hint_on_a_lost_game_offers_the_way_back_and_a_helped_win_is_not_counted() {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, Tab::Pegs);
    pick(&mut window, &[5, 1, 5]);
    assert!(window.shows("1 cannot reach 5") && window.shows("Hole 1, chosen peg"));
    pick(&mut window, &[14, 5, 2, 9]);
    window.press(Key::H);
    assert!(window.shows("This can no longer be won."));
    window.click("Go back to where it could be won");
    window.click("Hint");
    assert!(window.shows("This jump still wins:") && window.shows("Hole 2, peg"));
    window.click("Undo");
    pick(&mut window, solution(&sandbox, "--empty 5").as_flattened());
    assert!(window.shows("1 peg left.") && window.shows("0 of 15"));
}

#[test]
fn a_start_that_rules_out_the_goal_is_announced_and_the_indicator_follows_each_jump() {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, Tab::Pegs);
    window.choose("Goal", "End at the start");
    pick(&mut window, &[5]);
    assert!(window.shows("no game can finish in the same hole"));
    window.choose("Goal", "One peg");
    window.click("Say if it can still be won");
    pick(&mut window, &[14, 5]);
    assert!(window.shows("This can still be won."));
    pick(&mut window, &[2, 9]);
    assert!(window.shows("This can no longer be won."));
}

#[test]
fn every_hole_can_be_reached_by_keyboard() {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, Tab::Pegs);
    [Key::ArrowUp; 4].into_iter().chain([Key::Space]).for_each(|key| window.press(key));
    assert!(window.shows("Hole 1, empty"));
    [Key::ArrowDown; 4]
        .into_iter()
        .chain([Key::ArrowRight; 4])
        .chain([Key::Enter])
        .for_each(|key| window.press(key));
    assert!(window.shows("Hole 15, chosen peg"));
}

#[test]
fn version_1_opens_with_the_game_on_each_board_and_other_windows_starts_are_kept() {
    let sandbox = Sandbox::new();
    let mut other = Window::open(&sandbox, Tab::Pegs);
    sandbox.write("data/arcade/pegs.json", sample("pegs-v1.json"));
    let mut window = Window::open(&sandbox, Tab::Pegs);
    assert!(window.shows("Hole 10, empty") && window.shows("0 of 33"));
    window.click("Redo");
    assert!(window.shows("Hole 10, peg"));
    window.choose("Board", "Triangle, 15 holes");
    assert!(window.shows("Hole 14, empty") && window.shows("Solved starts: 1, 4"));
    pick(&mut other, &[2]);
    assert!(Window::open(&sandbox, Tab::Pegs).shows("Solved starts: 1, 4"));
}

#[test]
fn a_peg_is_dragged_and_one_dropped_on_another_peg_stays_chosen() {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, Tab::Pegs);
    pick(&mut window, &[5]);
    window.drag("Hole 14,", "Hole 1,");
    assert!(window.shows("Hole 14, chosen peg"));
    window.drag("Hole 14,", "Hole 5,");
    assert!(window.shows("Hole 9, empty") && window.shows("Hole 5, peg"));
}

#[test]
fn a_bad_jump_in_the_file_is_named_and_costs_no_solved_start() {
    let sandbox = Sandbox::new();
    sandbox.write("data/arcade/pegs.json", sample("pegs-v1.json").replace("[14, 5]", "[14, 1]"));
    let mut window = Window::open(&sandbox, Tab::Pegs);
    assert!(window.shows("line 7: \"jumps\" has [14, 1], but 14 cannot reach 1"));
    window.click("OK");
    window.choose("Board", "Triangle, 15 holes");
    assert!(window.shows("Hole 5, empty") && window.shows("Solved starts: 1, 4"));
}

#[test]
fn a_generated_board_is_solved_from_its_file_and_that_solution_wins_in_the_terminal() {
    let sandbox = Sandbox::new();
    let board = sandbox.run("pegs generate --pegs 24 --seed 3").out;
    assert_eq!(board.matches('o').count(), 24);
    assert_eq!(sandbox.run("--seed 3 pegs generate --pegs 24").out, board);
    sandbox.write(
        "board.txt",
        format!("A title\r\n\r\n{}", board.to_uppercase().replace('\n', "\r\n")),
    );
    let jumps = sandbox.pipe("pegs solve --file -", &board).out;
    assert_eq!(sandbox.run("pegs solve --file board.txt").out, jumps);
    let jumps: String = jumps.lines().take(23).map(|jump| format!("{jump}\n")).collect();
    for call in ["pegs --text --file board.txt", "pegs --text --pegs 24 --seed 3"] {
        assert!(sandbox.pipe(call, &jumps).out.ends_with("\n1 peg left\n"));
    }
}

#[test]
fn solve_gives_the_reason_for_a_refused_file_an_impossible_start_and_a_wrong_call() {
    let sandbox = Sandbox::new();
    let run = sandbox.pipe("pegs solve --file - --json", "oox.");
    assert!(run.status == 1 && run.out.starts_with("{\"error\":") && run.out.contains("column 3"));
    let run = sandbox.run("pegs solve --board french --empty 19 --json");
    assert_eq!((run.status, run.out.as_str()), (1, "{\"jumps\":[]}\n"));
    assert!(run.err.contains("position class") && run.err.contains("try --empty 12"));
    for call in ["solve", "generate --pegs 65", "solve --puzzle plus --empty 1", "--pegs 9"] {
        assert_eq!(sandbox.run(&format!("pegs {call}")).status, 2, "{call}");
    }
}

#[test]
fn the_french_centre_is_refused_with_the_reason_and_a_finish_is_chosen_on_the_board() {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, Tab::Pegs);
    window.choose("Board", "French, 37 holes");
    assert!(window.shows("The ringed start can be won."));
    pick(&mut window, &[19]);
    assert!(window.shows("no lone peg has this one"));
    window.choose("Board", "English, 33 holes");
    window.choose("Goal", "Choose the last hole…");
    pick(&mut window, &[17, 17, 5, 17]);
    assert!(window.shows("Hole 10, empty") && window.shows("1 move, best 18"));
    window.click("1 move, best 18");
    assert!(window.shows("1. 5-17"));
}

#[test]
fn the_course_goes_on_to_the_next_puzzle_and_a_dropped_board_is_judged() {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox, Tab::Pegs);
    window.choose("Board", "Course of 40 puzzles");
    pick(&mut window, solution(&sandbox, "--puzzle 1").as_flattened());
    assert!(window.shows("Solved 1 of 40") && window.shows("Comet, solved"));
    window.wait_for("Next puzzle");
    window.click("Next puzzle");
    assert!(window.shows("0 moves, best 3"));
    sandbox.write("row.txt", "oo.o");
    let mut window = Window::open_file(&sandbox, Tab::Pegs, Some("row.txt"));
    window.wait_for("It can be solved.");
    window.click("Play this board");
    assert!(window.shows("Hole 3, empty") && !window.shows("Hole 5,"));
}

#[test]
fn the_sample_with_every_mode_opens_whole() {
    let sandbox = Sandbox::new();
    sandbox.write("data/arcade/pegs.json", sample("pegs-v1-modes.json"));
    let mut window = Window::open(&sandbox, Tab::Pegs);
    assert!(window.shows("Comet, solved in the fewest moves") && window.shows("1 move, best 3"));
    window.choose("Board", "Random boards");
    assert!(window.shows("1 peg left. Now try it yourself."));
    window.choose("Board", "Draw your own");
    assert!(window.shows("Row 5, column 4, peg") && window.shows("3 holes, 2 pegs"));
    window.choose("Board", "French, 37 holes");
    assert!(window.shows("Hole 12, empty") && window.shows("golden ring"));
}
