//! The engine, at fixed depths and node counts: never by the clock.

use std::sync::Arc;

use super::endings::tests::FORCED;
use super::engine::*;
use strum::VariantArray;

use super::review::Review;
use super::search::WIN;
use super::tests::game;
use super::*;

fn search(game: &Game, depth: i32) -> Analysis {
    let mut engine = Engine::new(Arc::new(Network::learned()), 16);
    engine.begin(game);
    (0..depth).for_each(|_| engine.deepen(&mut |_| false));
    engine.analysis()
}

fn best(game: &Game, depth: i32) -> String {
    search(game, depth).best.unwrap().to_string()
}

/// `checks` bounds the thinking, in units of 256 nodes.
fn choose(opponent: &mut Opponent, game: &Game, level: Level, checks: u32) -> Move {
    let mut checks = 0..checks;
    opponent.begin(game, level, Some(FORCED.clone()));
    opponent
        .think(|| checks.next().is_none())
        .unwrap_or_else(|| opponent.best_so_far())
        .best
        .unwrap()
}

#[test]
fn it_takes_a_forced_win() {
    // The king pins the last man, whose only move loses it.
    let analysis = search(&game("B:W29:BK18", ""), 6);
    assert_eq!((analysis.best.unwrap().to_string().as_str(), analysis.score), ("18-22", WIN - 3));
}

#[test]
fn it_sees_a_two_for_one_shot() {
    // 14-17 gives a man to 21x14, and 9x18x27 takes two.
    let mut game = game("B:W21,23,29,30,28:B5,9,14,13,4", "");
    for _ in 0..3 {
        game.play(search(&game, 8).best.unwrap()).unwrap();
    }
    let line: Vec<String> = game.line().map(|mv| mv.to_string()).collect();
    assert_eq!(Colour::BOTH.map(|colour| game.position().count(colour)), [4, 3], "{line:?}");
}

#[test]
fn it_avoids_a_repetition_when_ahead_and_seeks_one_when_behind() {
    let fen = "B:WK32,K28:BK1,K2,K3,K4";
    let favourite = best(&game(fen, ""), 6);
    let back = favourite.split('-').rev().collect::<Vec<_>>().join("-");
    let again = game(fen, &format!("{favourite} 28-24 {back} 24-28"));
    assert!(best(&again, 6) != favourite && search(&again, 6).score > 100);
    let behind = game(fen, &format!("{favourite} 28-24 {back}"));
    assert_eq!((best(&behind, 6).as_str(), search(&behind, 6).score), ("24-28", 0));
}

#[test]
fn a_search_that_is_stopped_again_and_again_still_gets_deeper() {
    let mut engine = Engine::new(Arc::new(Network::learned()), 16);
    engine.begin(&game("B:W21-32:B1-12", ""));
    (0..600).for_each(|_| engine.deepen(&mut |nodes| nodes % 1024 == 0));
    assert!(engine.analysis().depth >= 12, "{:?}", engine.analysis());
}

#[test]
fn every_level_wins_two_kings_against_one_and_the_master_three_against_two() {
    let two = Level::VARIANTS.iter().copied().map(|level| (level, "B:WK32:BK3,K4"));
    for (level, fen) in two
        .into_iter()
        .chain([(Level::Master, "B:WK32,K28:BK2,K3,K4"), (Level::Master, "W:WK5,K28:BK14,K15,K19")])
    {
        let (mut game, mut opponent) = (game(fen, ""), Opponent::new(1));
        while game.outcome().is_none() {
            game.play(choose(
                &mut opponent,
                &game,
                if game.position().turn() == Colour::Black { level } else { Level::Master },
                1500,
            ))
            .unwrap();
        }
        assert_eq!(
            game.outcome().unwrap().winner(),
            Some(Colour::Black),
            "{level} in {fen}: {:?}",
            game.outcome()
        );
    }
}

#[test]
fn under_the_house_rule_a_poisoned_capture_is_declined() {
    // After 21x14 comes 9x18x27.
    let game = Game::new("W:W21,23,29,30,28:B5,9,17,13,4".parse().unwrap(), Captures::Optional);
    for level in [Level::Medium, Level::Hard, Level::Master] {
        assert!(!choose(&mut Opponent::new(1), &game, level, 100).is_capture(), "{level}");
    }
}

#[test]
fn games_vary_at_every_level() {
    for level in Level::VARIANTS.iter().copied() {
        let opening = |seed| {
            let (mut game, mut opponent) =
                (Game::new(Position::START, Captures::Forced), Opponent::new(seed));
            (0..8).for_each(|_| game.play(choose(&mut opponent, &game, level, 40)).unwrap());
            *game.position()
        };
        assert!(
            (0..6).map(opening).collect::<std::collections::HashSet<_>>().len() >= 3,
            "{level}"
        );
    }
}

#[test]
fn a_review_marks_the_move_that_lost_a_man_and_no_other() {
    let played = game("B:W21-32:B1-12", "9-13 24-20 13-17 22x13 11-15");
    let mut review = Review::new(&played);
    while let Some(game) = review.wanted() {
        review.record(search(game, 10));
    }
    assert_eq!(review.mistakes().collect::<Vec<_>>(), [3]);
    assert!(
        review.lead(4).unwrap() < -60
            && review.lead(0).unwrap().abs() < 30
            && review.progress() == 1.0
    );
}

#[test]
fn a_review_of_a_game_played_to_the_end_shows_the_winner_ahead_and_does_not_blame_it() {
    let played = game("B:W30:BK22,K23", "22-17 30-26 23x30");
    let mut review = Review::new(&played);
    while let Some(game) = review.wanted() {
        review.record(search(game, 12));
    }
    assert_eq!([2, 3].map(|ply| review.score(ply)), [Some(29_999), Some(30_000)]);
    assert!((0..2).all(|ply| review.lead(ply).unwrap() > 60));
    assert_eq!(review.mistakes().count(), 0);
}
