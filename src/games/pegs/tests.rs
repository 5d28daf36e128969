use rand::SeedableRng;
use rand::seq::IteratorRandom;

use super::solver::{Search, Solver};
use super::*;
use crate::games::GameRng;

impl View for Vec<(u8, Content)> {
    fn hole_changed(&mut self, hole: Hole, content: Content) {
        self.push((hole.number(), content));
    }
}

fn hole(number: u32) -> Hole {
    Board::named("english").unwrap().hole(number).unwrap()
}

fn after(picks: &[u32]) -> Game {
    let mut game = Game::new(Board::triangle());
    picks.iter().for_each(|&number| _ = game.pick(hole(number), &mut ()).unwrap());
    game
}

fn verdict(game: &Game, goal: Goal) -> Verdict {
    let mut adviser = Adviser::new(game, goal).unwrap();
    std::iter::repeat_with(|| adviser.think()).flatten().next().unwrap()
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
    for (pick, stage, changes) in [
        (5, Stage::From, &[(5, Empty)][..]),
        (12, Stage::To(hole(12)), &[(12, Chosen)]),
        (12, Stage::From, &[(12, Peg)]),
        (1, Stage::To(hole(1)), &[(1, Chosen)]),
        (14, Stage::To(hole(14)), &[(1, Peg), (14, Chosen)]),
        (5, Stage::From, &[(5, Peg), (9, Empty), (14, Empty)]),
    ] {
        let mut heard = Vec::new();
        game.pick(hole(pick), &mut heard).unwrap();
        assert_eq!((game.stage(), &heard[..]), (stage, changes));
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

#[test]
fn the_search_and_the_census_agree_on_how_many_positions_can_be_won() {
    let is_won = |&pegs: &Pegs| {
        matches!(Solver::new(Board::triangle(), pegs, None).search(pegs), Search::Won(_))
    };
    assert_eq!((1..1 << 15).filter(is_won).count(), 13_935);
}

#[test]
fn the_english_centre_game_is_solved_and_an_impossible_finish_is_seen() {
    let mut game = Game::new(Board::named("english").unwrap());
    game.pick(hole(17), &mut ()).unwrap();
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
            match verdict(&game, Goal::OnePeg) {
                Verdict::Lost(step) => assert_eq!(step, last_winnable),
                Verdict::Winnable(jumps) => {
                    assert_wins(game.clone(), &jumps, None);
                    last_winnable = game.step();
                }
            }
        }
        assert_eq!(game.pick(hole(1), &mut ()), Err(Refusal::Over));
    }
}

#[test]
fn only_the_three_inner_starts_cannot_finish_at_home() {
    let hopeless =
        (1..=15).filter(|&start| verdict(&after(&[start]), Goal::Home) == Verdict::Lost(0));
    assert_eq!(hopeless.collect::<Vec<_>>(), [5, 8, 9]);
}
