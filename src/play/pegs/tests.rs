use super::*;
use crate::games::pegs::{Advice, Adviser, Board, Square};
use crate::play::WindowEvent;
use crate::play::testing::Player;

fn pick(player: &mut Player<PegsPlay>, holes: &[u32]) {
    for &number in holes {
        let hole = player.play.game().board().hole(number).unwrap();
        player.send(Command::Pick(Pick::Place(hole)));
        player.frame();
    }
}

fn show(board: &str) -> Command {
    Command::ShowMode(PegsMode::Board(Board::named(board).unwrap()))
}

/// Plays to the goal by hand.
fn win(player: &mut Player<PegsPlay>) {
    let advice = Adviser::new(player.play.game(), player.play.goal()).unwrap().decide();
    let Advice::Winnable(jumps) = advice else { panic!("{advice:?}") };
    for jump in jumps {
        pick(player, &[jump.from.number().into(), jump.to.number().into()]);
    }
}

fn solve_from(player: &mut Player<PegsPlay>, start: u32) {
    pick(player, &[start]);
    win(player);
}

#[test]
fn a_whole_game_is_solved_and_two_windows_keep_each_others_starts() {
    let mut first = Player::<PegsPlay>::new();
    let mut second = first.another();
    solve_from(&mut first, 1);
    solve_from(&mut second, 4);
    let solved = first.another().play.state().solved.anywhere.clone();
    assert_eq!(solved.into_iter().map(Hole::number).collect::<Vec<_>>(), [1, 4]);
}

#[test]
fn a_solution_plays_itself_out_and_does_not_count() {
    let mut player = Player::<PegsPlay>::new();
    pick(&mut player, &[1]);
    player.send(Command::ShowSolution);
    player.frames_until(|player| player.play.game().pegs_left() == 1);
    assert!(player.play.state().solved.anywhere.is_empty());
    assert_eq!(player.another().play.ending(), Some(Ending::Stopped));
    player.send(Command::GoTo(1));
    win(&mut player);
    assert_eq!(player.play.ending(), Some(Ending::Won));
}

#[test]
fn a_hint_that_decides_nothing_offers_to_search_on() {
    let mut player = Player::<PegsPlay>::new();
    player.send(show("diamond"));
    pick(&mut player, &[1]);
    player.send(Command::Hint);
    player.frames_until(|player| player.play.solver.can_search_on());
    player.send(Command::SearchOn);
    assert!(player.play.solver.is_busy() && !player.play.solver.can_search_on());
    assert_eq!(player.play.solver.reason, Some(AdviceReason::Hint));
}

#[test]
fn the_indicator_comes_back_with_its_tab_and_leaves_the_other_board_unhelped() {
    let mut player = Player::<PegsPlay>::new();
    pick(&mut player, &[5, 14, 5]);
    player.send(show("english"));
    player.send(Command::SetIndicator(true));
    pick(&mut player, &[17, 5, 17]);
    player.notify(WindowEvent::Leave);
    player.frame();
    assert_eq!(player.play.solver.reason, Some(AdviceReason::Indicator));
    player.send(show("triangle"));
    player.frame();
    assert!(!player.play.state().puzzle.was_helped && !player.play.state().shows_indicator);
}

#[test]
fn a_stale_window_leaves_newer_games_alone_and_its_own_is_kept_beside_them() {
    let mut newer = Player::<PegsPlay>::new();
    let mut stale = newer.another();
    pick(&mut newer, &[5, 14, 5]);
    stale.send(show("english"));
    stale.send(show("triangle"));
    assert_eq!(newer.another().play.game().step(), 2);
    pick(&mut stale, &[1]);
    let mut next = newer.another();
    next.send(Command::OfferOtherGame);
    next.answer("Go on with it");
    assert_eq!((next.play.game().step(), next.play.state().slot.has_other()), (2, true));
}

#[test]
fn a_puzzle_counts_once_it_is_restarted_and_won_without_help() {
    let mut player = Player::<PegsPlay>::new();
    player.send(Command::ShowMode(PegsMode::Course));
    player.send(Command::Hint);
    win(&mut player);
    assert!(player.play.state().solved.problems.is_empty());
    player.send(Command::Restart);
    win(&mut player);
    let moves = player.play.game().moves_made();
    player.send(Command::ShowProblem(player.play.next_problem().unwrap()));
    let next = player.another();
    assert_eq!(next.play.state().solved.problems, [("Comet".into(), moves)].into());
    assert_eq!(next.play.state().puzzle.problem.unwrap().title, "Hook");
}

#[test]
fn a_chosen_finish_is_kept_with_its_board_alone() {
    let mut player = Player::<PegsPlay>::new();
    player.send(Command::ChooseFinish);
    pick(&mut player, &[13, 1]);
    player.frame();
    assert_eq!(
        (player.play.game().start().unwrap().number(), player.play.best.moves),
        (1, Some(10))
    );
    let mut next = player.another();
    assert!(matches!(next.play.goal(), Goal::In(hole) if hole.number() == 13));
    next.send(show("english"));
    assert_eq!(next.play.goal(), Goal::OnePeg);
}

#[test]
fn a_random_board_has_the_chosen_size_and_is_there_next_time() {
    let mut player = Player::<PegsPlay>::new();
    player.send(Command::SetRandomPegs(9));
    player.send(Command::ShowMode(PegsMode::Random));
    player.frame();
    assert_eq!(player.play.game().pegs_left(), 9);
    win(&mut player);
    let next = player.another();
    assert!(next.play.game() == player.play.game() && !next.play.is_making_board());
}

#[test]
fn a_drawing_is_judged_after_each_change_is_kept_and_can_be_played() {
    let mut player = Player::<PegsPlay>::new();
    player.send(Command::ShowMode(PegsMode::Own));
    player.send(Command::Edit(Edit::Clear));
    let mut cycle = |columns: &[u8]| {
        for &column in columns {
            player.send(Command::Edit(Edit::Cycle(Square { row: 4, column })));
        }
        player.frame();
        matches!(player.play.editor.solver.advice, Some(Advice::Winnable(_)))
    };
    assert_eq!(
        [cycle(&[3, 4, 5, 5]), cycle(&[6]), cycle(&[2, 2, 7, 7, 7, 6, 6])],
        [true, true, true]
    );
    assert!(!cycle(&[0]));
    player.send(Command::Edit(Edit::GoTo(5)));
    let mut next = player.another();
    next.send(Command::PlayDrawing);
    pick(&mut next, &[1, 3]);
    assert_eq!(next.play.ending(), Some(Ending::Won));
}

#[test]
fn a_board_that_has_been_played_on_is_not_replaced_unasked() {
    let mut player = Player::<PegsPlay>::new();
    player.send(Command::ShowMode(PegsMode::Random));
    player.frame();
    let jump = player.play.game().jumps().next().unwrap();
    for hole in [jump.from, jump.to] {
        player.send(Command::Pick(Pick::Place(hole)));
    }
    player.send(Command::Restart);
    player.send(Command::GoTo(1));
    player.send(Command::MakeRandomBoard);
    player.frame();
    assert_eq!(player.play.game().jumps_made(), 1);
    player.answer("Give it up");
    player.frame();
    assert_eq!(player.play.game().last_step(), 0);
}

#[test]
fn a_peg_stays_picked_through_a_chain_whether_or_not_it_is_picked_again() {
    for holes in [&[1, 3, 5][..], &[1, 3, 3, 5]] {
        let mut player = Player::<PegsPlay>::new();
        player.send(Command::Open(Source::Pasted("Try this: pegs/ooxox".into())));
        player.frame();
        player.send(Command::PlayDrawing);
        pick(&mut player, holes);
        assert_eq!(player.play.game().pegs_left(), 1);
    }
}

#[test]
fn the_english_board_opens_with_its_centre_empty_for_who_chose_that() {
    let mut player = Player::<PegsPlay>::new();
    player.send(Command::EmptyCentre(true));
    let mut player = player.another();
    player.send(show("english"));
    assert_eq!(player.play.game().pegs_left(), 32);
}

#[test]
fn a_random_board_is_counted_once_under_its_grade() {
    let mut player = Player::<PegsPlay>::new();
    player.send(Command::ShowMode(PegsMode::Random));
    player.frame();
    player.send(Command::SetGrade(Grade::Easy));
    player.frame();
    win(&mut player);
    player.send(Command::Restart);
    win(&mut player);
    assert_eq!(player.another().play.state().solved.random, [(Grade::Easy, 1)].into());
}
