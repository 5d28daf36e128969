use super::*;
use crate::games::checkers::engine::{Goal, Judgement, Problem};
use crate::games::checkers::{ModeChoice, ProblemSet};
use crate::platform::Source;
use crate::play::WindowEvent;

fn problems(player: &mut Window, command: ProblemCommand) {
    player.send(Command::Problems(command));
}

fn solving(pdn: &str) -> Window {
    let mut player = Player::new();
    player.send(Command::Switch(Switch::To(ModeChoice::Problems)));
    player.notify(WindowEvent::File(Source::Upload("book.pdn".into(), Some(pdn.into()))));
    player.frame();
    player
}

/// Makes a move, and waits for the judgement and for any reply.
fn attempt(player: &mut Window, mv: &str) -> Judgement {
    play(player, mv);
    player.frame();
    player.frames_until(|player| player.play.board().unwrap().reply.is_none());
    shown_problem(player).judgement.unwrap()
}

fn shown_problem(player: &Window) -> &ProblemMode {
    let Mode::Problem(attempt) = &player.play.mode else { panic!("no problem is shown") };
    attempt
}

#[test]
fn a_shot_is_solved_against_the_defence_and_stays_solved() {
    let mut player = solving("[FEN \"B:W21,23,28,29,30:B4,5,9,13,14\"] 1-0 [FEN \"W::\"] 1-0");
    assert!(
        matches!(attempt(&mut player, "4-8"), Judgement::Doubtful(mv) if mv.to_string() == "14-17")
    );
    problems(&mut player, ProblemCommand::TryAgain);
    assert_eq!(attempt(&mut player, "14-17"), Judgement::Sound);
    assert_eq!(attempt(&mut player, "9x27"), Judgement::Solved);
    let mut player = player.another();
    player.frame();
    assert!(player.play.common.is_solved(0) && matches!(player.play.mode, Mode::Problem(_)));
    problems(&mut player, ProblemCommand::Next);
    assert!(matches!(player.play.mode, Mode::NoProblem(Some(_))));
}

#[test]
fn the_winner_sits_at_the_bottom_and_a_move_that_is_proven_to_draw_is_wrong() {
    let mut player = solving("[FEN \"B:WK15,K32:B4\"] 0-1");
    assert_eq!(player.play.near(), Colour::White);
    player.frames_until(|player| game(player).line().ply() == 1);
    assert_eq!(attempt(&mut player, "15-11"), Judgement::Wrong);
    assert!(!shown_problem(&player).takes_moves());
    player.send(Command::Board(BoardCommand::Undo));
    assert_eq!(attempt(&mut player, "15-18"), Judgement::Sound);
}

#[test]
fn a_deeper_review_takes_the_place_of_the_first_ones_notes() {
    let mut player = start(Player::new(), None);
    play(&mut player, "9-13 24-20 13-17 22x13 11-15");
    end(&mut player, "Black resigns");
    for command in [BoardCommand::ToggleReview, BoardCommand::ReviewDeeper] {
        player.send(Command::Board(command));
        player.frames_until(|player| {
            player.play.board().unwrap().review.as_ref().unwrap().wanted().is_none()
        });
        let [before, after] = &**player.play.board().unwrap().around_review.as_ref().unwrap();
        assert!(!before.has_notes());
        assert_eq!(after.to_string().matches("was better").count(), 1);
    }
}

#[test]
fn a_reviewed_mistake_is_marked_in_the_game_and_comes_back_as_a_problem() {
    let mut player = start(Player::new(), None);
    play(&mut player, "9-13 24-20 13-17 22x13 11-15");
    end(&mut player, "Black resigns");
    player.send(Command::Board(BoardCommand::ToggleReview));
    player.frames_until(|player| {
        player.play.board().unwrap().review.as_ref().unwrap().wanted().is_none()
    });
    player.send(Command::Switch(Switch::Retry(3)));
    assert_eq!(attempt(&mut player, "11-15"), Judgement::Solved);
    player.send(Command::Switch(Switch::Back));
    assert!(player.play.board().unwrap().review.is_some());
    let mut player = player.another();
    assert!(
        moves_text(&player).contains("2. 13-17? {This allows a two-for-one: 21x14, 10x17, 22x13.}"),
        "{}",
        moves_text(&player)
    );
    assert!(std::fs::read_to_string(player.path("my-games.pdn")).unwrap().contains("13-17?"));
    player.send(Command::Switch(Switch::To(ModeChoice::Problems)));
    problems(&mut player, ProblemCommand::ChooseSet(ProblemSet::Mistakes));
    assert_eq!(
        crate::language::Words::words(&shown_problem(&player).problem),
        "Black to do better than 13-17"
    );
    assert!(matches!(attempt(&mut player, "13-17"), Judgement::Doubtful(_) | Judgement::Repeated));
    problems(&mut player, ProblemCommand::TryAgain);
    assert_eq!(attempt(&mut player, "11-15"), Judgement::Solved);
}

#[test]
fn arcades_own_problems_are_many_and_distinct_and_their_solutions_end_ahead() {
    let mut player: Window = Player::new();
    player.send(Command::Switch(Switch::To(ModeChoice::Problems)));
    for (choice, rules, count) in [
        (ProblemSet::Arcade, Rules::English, 310),
        (ProblemSet::International, Rules::International, 200),
        (ProblemSet::Russian, Rules::Russian, 200),
    ] {
        problems(&mut player, ProblemCommand::ChooseSet(choice));
        let set = player.play.common.problem_set().unwrap();
        let mut starts = std::collections::HashSet::new();
        for entry in (0..set.count()).map(|index| set.game(index).unwrap()) {
            let Problem { start, solver, goal } = Problem::of(&entry).unwrap();
            assert!(
                entry.fault.is_none() && goal == Goal::Win && solver == start.turn(),
                "{start}"
            );
            let solution = entry.tree.line(entry.tree.main_line_end());
            let end = solution.position();
            let has_won =
                solution.outcome().is_some_and(|outcome| outcome.winner() == Some(solver));
            assert!(has_won || end.count(solver) > end.count(solver.other()), "{start}");
            assert!(starts.insert(start));
        }
        assert_eq!((set.rules(), starts.len()), (&[rules][..], count));
    }
}

#[test]
fn the_rating_follows_first_tries_and_picks_the_next_problem() {
    let mut player: Window = Player::new();
    player.send(Command::Switch(Switch::To(ModeChoice::Problems)));
    let mut difficulties = Vec::new();
    for _ in 0..6 {
        difficulties.push(shown_problem(&player).grade.clone().unwrap().difficulty);
        let entry = player
            .play
            .common
            .problem_set()
            .unwrap()
            .game(player.play.common.preferences.problem)
            .unwrap();
        let first = entry.tree.line(entry.tree.main_line_end()).line().next().unwrap();
        attempt(&mut player, &first.to_string());
        while !shown_problem(&player).is_solved() {
            player.frame();
            let line = game(&player).line();
            let next = entry.tree.line(entry.tree.main_line_end()).line().nth(line.ply());
            let mv = next.filter(|mv| line.moves().contains(mv)).unwrap_or(line.moves()[0]);
            attempt(&mut player, &mv.to_string());
        }
        problems(&mut player, ProblemCommand::Next);
    }
    assert!(difficulties[5] > difficulties[0] + 100, "{difficulties:?}");
    let rating = |player: &Window| player.play.common.problems.rating(Rules::English);
    let before = rating(&player);
    problems(&mut player, ProblemCommand::ShowSolution);
    assert!(rating(&player).points < before.points && rating(&player.another()).games == 7);
}

#[test]
fn a_files_solution_shows_after_the_attempt_and_the_collection_stays_open() {
    let mut player: Window = Player::new();
    paste(&mut player, "11-15 * 9-14 *");
    player.send(Command::Switch(Switch::To(ModeChoice::Problems)));
    let pdn = "[FEN \"B:W21,23,28,29,30:B4,5,9,13,14\"] 14-17 {Neat} 21x14 9x27 1-0";
    player.notify(WindowEvent::File(Source::Upload("book.pdn".into(), Some(pdn.into()))));
    player.frame();
    let mut player = player.another();
    player.frame();
    assert_eq!(player.play.common.collections.open.as_ref().unwrap().count(), 2);
    attempt(&mut player, "14-17");
    assert!(shown_problem(&player).hides_solution());
    attempt(&mut player, "9x27");
    assert!(shown_problem(&player).shown_solution().unwrap().to_string().contains("Neat"));
}

#[test]
fn an_answer_that_was_shown_is_not_counted_on_the_next_try() {
    let mut player = solving("[FEN \"B:W21,23,28,29,30:B4,5,9,13,14\"] 1-0");
    player.send(Command::Board(BoardCommand::Hint));
    player.frame();
    problems(&mut player, ProblemCommand::TryAgain);
    attempt(&mut player, "14-17");
    assert_eq!(attempt(&mut player, "9x27"), Judgement::Solved);
    assert!(!player.play.common.is_solved(0));
}
