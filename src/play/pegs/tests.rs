use super::*;
use crate::games::pegs::solve;
use crate::play::testing::Player;

fn pick(player: &mut Player<PegsPlay>, holes: &[u32]) {
    for &number in holes {
        let hole = player.play.game().board().hole(number).unwrap();
        player.send(Command::Pick(Pick::Place(hole)));
        player.frame();
    }
}

fn solve_from(player: &mut Player<PegsPlay>, start: u32) {
    let board = Board::triangle();
    pick(player, &[start]);
    for jump in solve(board, board.hole(start).unwrap(), None).unwrap() {
        pick(player, &[jump.from.number().into(), jump.to.number().into()]);
    }
}

#[test]
fn a_whole_game_is_solved_and_two_windows_keep_each_others_starts() {
    let mut first = Player::<PegsPlay>::new();
    let mut second = first.another();
    solve_from(&mut first, 1);
    solve_from(&mut second, 4);
    let solved = first.another().play.board().solved.anywhere.clone();
    assert_eq!(solved.into_iter().map(Hole::number).collect::<Vec<_>>(), [1, 4]);
}

#[test]
fn a_solution_plays_itself_out_and_does_not_count() {
    let mut player = Player::<PegsPlay>::new();
    pick(&mut player, &[1]);
    player.send(Command::ShowSolution);
    player.frames_until(|player| player.play.game().pegs_left() == 1);
    assert!(player.play.board().solved.anywhere.is_empty());
}

#[test]
fn the_indicator_comes_back_with_its_tab_and_leaves_the_other_board_unhelped() {
    let mut player = Player::<PegsPlay>::new();
    pick(&mut player, &[5, 14, 5]);
    player.send(Command::ShowBoard(1));
    player.send(Command::SetIndicator(true));
    pick(&mut player, &[17, 5, 17]);
    player.notify(WindowEvent::Leave);
    player.frame();
    assert_eq!(player.play.solver.purpose, Some(Purpose::Indicator));
    player.send(Command::ShowBoard(0));
    player.frame();
    assert!(!player.play.board().puzzle.was_helped && !player.play.board().shows_indicator);
}

#[test]
fn a_stale_window_leaves_newer_games_alone_and_its_own_is_kept_beside_them() {
    let mut newer = Player::<PegsPlay>::new();
    let mut stale = newer.another();
    pick(&mut newer, &[5, 14, 5]);
    stale.send(Command::ShowBoard(1));
    stale.send(Command::ShowBoard(0));
    assert_eq!(newer.another().play.game().step(), 2);
    pick(&mut stale, &[1]);
    let mut next = newer.another();
    next.send(Command::OfferOtherGame);
    next.answer("Go on with it");
    assert_eq!((next.play.game().step(), next.play.board().slot.has_other()), (2, true));
}
