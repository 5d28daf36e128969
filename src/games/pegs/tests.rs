use rand::SeedableRng;
use rand::seq::IteratorRandom;

use super::solver::{Effort, Search, Solver};
use super::*;
use crate::games::GameRng;

impl View for Vec<(u8, Content)> {
    fn hole_changed(&mut self, hole: Hole, content: Content) {
        self.push((hole.number(), content));
    }
}

fn hole(number: u32) -> Hole {
    Board::named("wiegleb").unwrap().hole(number).unwrap()
}

fn started(board: &Board, empty: Hole) -> Game {
    let mut game = Game::new(board);
    game.pick(empty, &mut ()).unwrap();
    game
}

fn drawn(text: &str) -> Game {
    text.parse::<Drawing>().unwrap().game().unwrap()
}

fn finished<T>(think: impl FnMut() -> Option<T>) -> T {
    std::iter::repeat_with(think).flatten().next().unwrap()
}

fn searched(mut solver: Solver, pegs: Pegs, effort: Effort) -> Search {
    finished(|| Some(solver.search(pegs, effort)).filter(|it| *it != Search::Unfinished))
}

fn after(picks: &[u32]) -> Game {
    let mut game = Game::new(Board::triangle());
    picks.iter().for_each(|&number| _ = game.pick(hole(number), &mut ()).unwrap());
    game
}

fn advice(game: &Game, goal: Goal) -> Advice {
    Adviser::new(game, goal).unwrap().decide()
}

fn assert_winnable(game: &Game, goal: Goal) {
    let Advice::Winnable(jumps) = advice(game, goal) else { panic!("{game:?}") };
    assert_wins(game.clone(), &jumps, goal.finish(game));
}

fn assert_wins(mut game: Game, jumps: &[Jump], finish: Option<Hole>) {
    jumps.iter().for_each(|jump| _ = game.jump(jump.from, jump.to, &mut ()).unwrap());
    assert!(
        game.pegs_left() == 1 && finish.is_none_or(|finish| game.content(finish) == Content::Peg)
    );
}

#[test]
fn picks_walk_the_state_machine_and_the_view_hears_each_hole() {
    use Content::*;
    let mut game = after(&[]);
    for (pick, next_pick, changes) in [
        (5, NextPick::From, &[(5, Empty)][..]),
        (12, NextPick::To(hole(12)), &[(12, Chosen)]),
        (12, NextPick::From, &[(12, Peg)]),
        (1, NextPick::To(hole(1)), &[(1, Chosen)]),
        (14, NextPick::To(hole(14)), &[(1, Peg), (14, Chosen)]),
        (5, NextPick::From, &[(5, Peg), (9, Empty), (14, Empty)]),
    ] {
        let mut heard = Vec::new();
        game.pick(hole(pick), &mut heard).unwrap();
        assert_eq!((game.next_pick(), &heard[..]), (next_pick, changes));
    }
    let mut heard = Vec::new();
    game.go_to(1, &mut heard);
    assert_eq!(heard, [(5, Empty), (9, Peg), (14, Peg)]);
}

#[test]
fn an_illegal_pick_says_why_and_changes_nothing() {
    for (picks, pick, refusal) in [
        (&[5][..], 5, Refusal::NoPeg(hole(5))),
        (&[5], 20, Refusal::NoSuchHole(20, 15)),
        (&[5, 1], 5, Refusal::OutOfReach(hole(1), hole(5))),
        (&[5, 14, 5, 5], 14, Refusal::NothingToJump(hole(9))),
    ] {
        let (mut game, mut heard) = (after(picks), Vec::new());
        assert_eq!(game.pick(hole(pick), &mut heard), Err(refusal));
        assert!(game == after(picks) && heard.is_empty());
    }
    assert_eq!(after(&[]).jump(hole(4), hole(1), &mut ()), Err(Refusal::Full));
    assert_eq!(after(&[5]).jump(hole(4), hole(1), &mut ()), Err(Refusal::Occupied(hole(1))));
}

#[test]
fn the_triangles_solutions_match_the_reference_and_replay() {
    let board = Board::triangle();
    assert_eq!(Census::new(board, None).unwrap().winnable(), 13_935);
    let finishes = [None].into_iter().chain(board.holes().map(Some));
    for (finish, census) in finishes.map(|finish| (finish, Census::new(board, finish).unwrap())) {
        for (empty, line) in
            board.holes().zip(include_str!("../../../tests/samples/pegs.tsv").lines().skip(1))
        {
            let columns: Vec<&str> = line.split('\t').collect();
            let listed = |finish| {
                columns[2]
                    .split(' ')
                    .find_map(|pair| pair.strip_prefix(&format!("{finish}:")))
                    .unwrap_or("0")
            };
            assert_eq!(census.solutions(empty).to_string(), finish.map_or(columns[1], listed));
            let jumps = solve(board, empty, finish);
            assert_eq!(jumps.is_some(), census.solutions(empty) > 0);
            jumps.inspect(|jumps| assert_wins(after(&[empty.number().into()]), jumps, finish));
        }
    }
}

/// The jumps that win the game which starts with only `empty` empty.
fn solve(board: &Board, empty: Hole, finish: Option<Hole>) -> Option<Vec<Jump>> {
    let pegs = board.full() & !empty.bit();
    match searched(Solver::new(board, pegs, finish), pegs, Effort::Full) {
        Search::Won(jumps) => Some(jumps),
        other => {
            assert_eq!(other, Search::Lost);
            None
        }
    }
}

#[test]
fn the_search_and_the_census_agree_on_how_many_positions_can_be_won() {
    let board = Board::triangle();
    let is_won = |&pegs: &Pegs| {
        let exact = Solver::new(board, pegs, None).search(pegs, Effort::Full);
        if pegs % 11 == 0 {
            let bounded = searched(Solver::bounded(board, None), pegs, Effort::Full);
            assert_eq!(exact == Search::Lost, bounded == Search::Lost, "{pegs:b}");
        }
        matches!(exact, Search::Won(_))
    };
    assert_eq!((1..1 << 15).filter(is_won).count(), 13_935);
}

#[test]
fn the_english_centre_game_is_solved_and_an_impossible_finish_is_seen() {
    let game = started(Board::named("english").unwrap(), hole(17));
    assert_eq!(solve(game.board(), hole(17), Some(hole(1))), None);
    assert_wins(
        game.clone(),
        &solve(game.board(), hole(17), Some(hole(17))).unwrap(),
        Some(hole(17)),
    );
}

#[test]
fn a_lost_game_is_traced_to_the_last_step_that_could_be_won() {
    let mut rng = GameRng::seed_from_u64(1);
    for start in (1..=15).cycle().take(60) {
        let (mut game, mut last_winnable) = (after(&[start]), 1);
        while let Some(jump) = game.jumps().choose(&mut rng) {
            game.jump(jump.from, jump.to, &mut ()).unwrap();
            match advice(&game, Goal::OnePeg) {
                Advice::Winnable(jumps) => {
                    assert_wins(game.clone(), &jumps, None);
                    last_winnable = game.step();
                }
                lost => assert_eq!(lost, Advice::Lost(WayBack::Last(last_winnable))),
            }
        }
        assert_eq!(game.pick(hole(1), &mut ()), Err(Refusal::Over));
    }
}

#[test]
fn only_the_three_inner_starts_cannot_finish_at_home() {
    let hopeless =
        (1..=15).filter(|&start| advice(&after(&[start]), Goal::Home) == Advice::Hopeless);
    assert_eq!(hopeless.collect::<Vec<_>>(), [5, 8, 9]);
}

#[test]
fn each_board_has_its_holes_and_the_starts_that_it_promises_can_be_won() {
    let holes: Vec<usize> = Board::all().iter().map(|board| board.holes().len()).collect();
    assert_eq!(holes, [15, 33, 21, 37, 39, 41, 45]);
    for board in Board::all() {
        let is_promised = |hole: &Hole| board.suggested_start().is_none_or(|start| start == *hole);
        for start in board.holes().filter(is_promised) {
            assert_winnable(&started(board, start), Goal::OnePeg);
        }
    }
}

#[test]
fn the_position_class_refuses_two_central_games_and_names_the_finishes_of_a_third() {
    for (name, centre) in [("french", 19), ("diamond", 21)] {
        let game = started(Board::named(name).unwrap(), hole(centre));
        assert!(Goal::OnePeg.obstacle(&game).unwrap().to_string().contains("no lone peg"));
        assert_eq!(advice(&game, Goal::OnePeg), Advice::Hopeless);
    }
    let game = started(Board::named("english").unwrap(), hole(17));
    let reason = Goal::In(hole(1)).obstacle(&game).unwrap().to_string();
    assert!(reason.ends_with("only in hole 2, 14, 17, 20 or 32"), "{reason}");
    assert_eq!(Goal::In(hole(2)).obstacle(&game), None);
}

#[test]
fn a_bounded_search_that_proves_nothing_says_so() {
    // The class allows this start, but the diamond cannot be won from its tip.
    let diamond = Board::named("diamond").unwrap();
    let is_allowed = |&start: &Hole| Goal::OnePeg.obstacle(&started(diamond, start)).is_none();
    let pegs = started(diamond, diamond.holes().find(is_allowed).unwrap()).pegs();
    assert_eq!(searched(Solver::new(diamond, pegs, None), pegs, Effort::Quick), Search::Undecided);
}

#[test]
fn a_game_lost_on_a_large_board_goes_back_to_a_step_that_can_be_won() {
    let board = Board::named("french").unwrap();
    let mut game = started(board, board.suggested_start().unwrap());
    let mut rng = GameRng::seed_from_u64(1);
    while let Some(jump) = game.jumps().choose(&mut rng) {
        game.jump(jump.from, jump.to, &mut ()).unwrap();
    }
    game.go_to(advice(&game, Goal::OnePeg).way_back().unwrap(), &mut ());
    assert_winnable(&game, Goal::OnePeg);
}

#[test]
fn every_set_problem_is_read_and_can_be_won_in_the_moves_that_it_states() {
    let (figures, course) = (Problem::figures(), Problem::course());
    let pegs =
        |problems: &[Problem]| problems.iter().map(|it| it.game.pegs_left()).collect::<Vec<_>>();
    assert_eq!(pegs(figures), [6, 9, 11, 16, 17, 24]);
    assert!(course.len() == 40 && pegs(course)[0] == 4 && pegs(course).is_sorted());
    let titles: std::collections::BTreeSet<_> =
        figures.iter().chain(course).map(|it| it.title).collect();
    assert_eq!(titles.len(), 46);
    for problem in figures.iter().chain(course) {
        let goal = Goal::In(problem.finish);
        assert_winnable(&problem.game, goal);
        // The larger ones take seconds each.
        if problem.game.pegs_left() <= 16 {
            let mut search = FewestMoves::new(&problem.game, goal).unwrap();
            assert_eq!(
                finished(|| search.think()),
                Some(problem.fewest_moves),
                "{}",
                problem.title
            );
        }
    }
}

#[test]
fn a_run_of_jumps_is_one_move_and_the_triangle_takes_nine_to_eleven() {
    let mut game = after(&[1, 4, 1, 6, 4, 1, 6]);
    game.go_to(3, &mut ());
    assert_eq!(
        game.moves().iter().map(ToString::to_string).collect::<Vec<_>>(),
        ["4-1", "6-4", "1-6"]
    );
    let mut run = drawn("oo.o.");
    [(1, 3), (3, 5)].into_iter().for_each(|(from, to)| _ = run.jump(hole(from), hole(to), &mut ()));
    assert_eq!(
        (run.moves()[0].to_string(), run.moves_made(), game.moves_made()),
        ("1-3-5".into(), 1, 2)
    );
    let fewest = [1, 2, 4, 5].map(|start| {
        let mut search = FewestMoves::new(&after(&[start]), Goal::OnePeg).unwrap();
        finished(|| search.think()).unwrap()
    });
    assert_eq!((fewest.iter().min(), fewest.iter().max()), (Some(&9), Some(&11)));
}

#[test]
fn a_random_board_has_the_pegs_asked_for_can_be_won_and_depends_on_the_seed_alone() {
    let generate = |seed, pegs| {
        let mut generator = Generator::new(seed, pegs);
        finished(|| generator.think())
    };
    for pegs in [2, 3, 4, 7, 12, 20, 25, 33, 45, 60] {
        let drawing = generate(pegs as u64, pegs);
        assert_eq!(drawing.pegs(), pegs);
        assert_winnable(&drawn(&drawing.to_string()), Goal::OnePeg);
    }
    assert!(generate(1, 20) == generate(1, 20) && generate(1, 20) != generate(2, 20));
}

#[test]
fn a_board_file_reads_the_same_however_it_is_typed() {
    let clean: Drawing = " o\noo.\n .\n".parse().unwrap();
    for text in [" O\nOO.\n .", "My board\n\n   o  \n  oo.\n   .\n\n", "# 1\n o\n\noo.\n\n .\n"] {
        assert_eq!(text.parse(), Ok(clean.clone()), "{text}");
    }
    assert_eq!(Drawing::of(&clean.game().unwrap()), clean);
    assert_eq!(clean.centred(9).to_string(), " o\noo.\n .\n");
}

#[test]
fn a_bad_board_file_is_refused_with_its_cause() {
    let square = "oooooooo\n".repeat(8);
    assert_eq!(drawn(&square).pegs_left(), 64);
    for (text, error) in [
        ("ooxo\nooo.".into(), DrawingError::Mark { line: 1, column: 3, mark: 'x' }),
        ("oo.\n\n\too".into(), DrawingError::Mark { line: 3, column: 1, mark: '\t' }),
        (format!("{square}."), DrawingError::TooManyHoles),
        (format!("oo.{}o", " ".repeat(70)), DrawingError::TooLarge(1)),
        ("...".into(), DrawingError::NoPeg),
        (String::new(), DrawingError::NoPeg),
        ("o o .\no o o".into(), DrawingError::Spaced),
    ] {
        assert_eq!(text.parse::<Drawing>(), Err(error));
    }
}

#[test]
fn a_board_comes_back_from_its_line_in_any_message() {
    let drawing = Drawing::of(&drawn(" oo\nooo.\n o."));
    assert_eq!(drawing.to_line(), "pegs/_oo-ooox-_ox");
    let message = "Try this: https://example.org/#PEGS/_oo-ooox-_ox. Good luck!";
    assert_eq!(Drawing::from_line(message).unwrap().unwrap().to_line(), drawing.to_line());
}
