//! The engine, at fixed depths and node counts: never by the clock.

use strum::VariantArray;

use super::engine::*;
use super::tables::endings::tests::FORCED;
use super::tables::tests::SMALL;
use super::tests::game;
use super::*;

fn english_opponent(seed: u64) -> Opponent {
    Opponent::new(&Network::learned(Rules::English), seed)
}

fn search(game: &Game, depth: i32) -> Analysis {
    let mut engine = Engine::new(&Network::learned(Rules::English), 16);
    engine.begin(game, Task::default());
    (0..depth).for_each(|_| engine.deepen(&mut |_| false));
    engine.analysis()
}

/// With the tables of four pieces, and those of three kings or two and a man against two kings.
fn search_with_tables(game: &Game, depth: i32, lines: usize) -> Engine {
    let knowledge = Knowledge { endings: Some(FORCED.clone()), tables: SMALL.clone() };
    let mut engine = Engine::new(&Network::learned(Rules::English), 16);
    engine.begin(game, Task { knowledge, lines, ..Task::default() });
    (0..depth).for_each(|_| engine.deepen(&mut |_| false));
    engine
}

fn best(game: &Game, depth: i32) -> String {
    search(game, depth).best.unwrap().to_string()
}

/// `checks` bounds the thinking, in units of 256 nodes.
fn choose(opponent: &mut Opponent, game: &Game, level: Level, checks: u32) -> Move {
    let mut checks = 0..checks;
    opponent.begin(
        game,
        level,
        &Knowledge { endings: Some(FORCED.clone()), ..Knowledge::default() },
    );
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
    let mut engine = Engine::new(&Network::learned(Rules::English), 16);
    engine.begin(&game("B:W21-32:B1-12", ""), Task::default());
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
        let (mut game, mut opponent) = (game(fen, ""), english_opponent(1));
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
        assert!(!choose(&mut english_opponent(1), &game, level, 100).is_capture(), "{level}");
    }
}

#[test]
fn games_vary_at_every_level() {
    for level in Level::VARIANTS.iter().copied() {
        let opening = |seed| {
            let (mut game, mut opponent) =
                (Game::new(Position::START, Captures::Forced), english_opponent(seed));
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
    while let Some((game, _)) = review.wanted() {
        review.record(search_with_tables(game, 10, 1).lines().remove(0));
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
    while let Some((game, _)) = review.wanted() {
        review.record(search_with_tables(game, 12, 1).lines().remove(0));
    }
    assert_eq!([2, 3].map(|ply| review.score(ply)), [Some(29_999), Some(30_000)]);
    assert!((0..2).all(|ply| review.lead(ply).unwrap() > 60));
    assert_eq!(review.mistakes().count(), 0);
}

const PAYNES_DRAW: &str = "W:WK22,K26:B13,K14,K15";

#[test]
fn with_tables_a_draw_scores_nothing_and_is_held_and_a_win_is_proven() {
    let drawn = game(PAYNES_DRAW, "");
    let analysis = search_with_tables(&drawn, 6, 1).analysis();
    assert_eq!(analysis.score, 0);
    assert_eq!(SMALL.probe(&drawn.position().after(analysis.best.unwrap())), Some(Value::Draw));
    for (fen, sign) in [("B:WK32,K28:BK2,K3,K4", 1), ("W:WK32,K28:BK2,K3,K4", -1)] {
        let score = search_with_tables(&game(fen, ""), 4, 1).analysis().score;
        assert!((PROVEN..=2 * PROVEN).contains(&(sign * score)), "{fen}: {score}");
    }
}

#[test]
fn the_tables_are_not_used_under_the_house_rule() {
    let game = Game::new("B:WK32,K28:BK2,K3,K4".parse().unwrap(), Captures::Optional);
    assert!(search_with_tables(&game, 4, 1).analysis().score < PROVEN);
}

#[test]
fn a_win_of_unknown_length_is_brought_home() {
    let mut game = game("B:WK32,K28:B3,K2,K4", "");
    while game.outcome().is_none() {
        game.play(search_with_tables(&game, 14, 1).analysis().best.unwrap()).unwrap();
    }
    assert_eq!(game.outcome().unwrap().winner(), Some(Colour::Black));
}

#[test]
fn the_best_lines_are_legal_and_distinct_and_in_order() {
    for fen in ["B:W21-32:B1-12", PAYNES_DRAW] {
        let start = game(fen, "");
        let lines = search_with_tables(&start, 8, 3).lines();
        assert!(lines.len() == 3 && lines.is_sorted_by(|a, b| a.score >= b.score), "{lines:?}");
        assert!((0..3).all(|at| lines[at].moves[0] != lines[(at + 1) % 3].moves[0]));
        for line in lines {
            let mut game = start.clone();
            assert!(
                line.moves.into_iter().all(|mv| game.play(mv).is_ok() || game.outcome().is_some())
            );
        }
    }
}

#[test]
fn several_threads_find_a_forced_win_too() {
    let mut opponent = english_opponent(1);
    opponent.use_threads(3);
    opponent.begin(&game("B:W29:BK18", ""), Level::Master, &Knowledge::default());
    assert_eq!(opponent.think(|| false).unwrap().score, WIN - 3);
}

#[test]
fn with_the_book_the_master_varies_its_first_move_and_no_other_level_uses_it() {
    let start = Game::new(Position::START, Captures::Forced);
    let first_move = |seed, level| {
        let mut opponent = english_opponent(seed);
        opponent.begin(&start, level, &Knowledge::default());
        opponent.consult_book(&start, level);
        opponent.think(|| false).unwrap()
    };
    let moves = (0..20).map(|seed| first_move(seed, Level::Master).best.unwrap().to_string());
    assert!(moves.collect::<std::collections::HashSet<_>>().len() >= 3);
    assert_eq!(first_move(0, Level::Medium).depth, 3);
}

#[test]
fn a_lost_ending_is_defended_without_giving_a_piece_away() {
    let game = game("W:WK5,K32:BK14,K23,K31", "");
    let after = game.position().after(search_with_tables(&game, 12, 1).analysis().best.unwrap());
    assert!(!after.can_capture(), "{after}");
}

#[test]
fn a_suspected_mistake_is_marked_only_if_the_deep_searches_agree() {
    let played = game("B:W21-32:B1-12", "11-15");
    let other = game("B:W21-32:B1-12", "9-13").last_move().unwrap();
    // The scores of the searches in their order, each for the side to move.
    for (scores, mistakes) in
        [(&[90, 0, 10][..], vec![]), (&[90, 0, 90, -80], vec![]), (&[90, 0, 90, 0], vec![1])]
    {
        let mut review = Review::new(&played);
        for (index, &score) in scores.iter().enumerate() {
            assert_eq!(review.wanted().unwrap().1 == Effort::DEEP, index >= 2);
            review.record(Line { moves: vec![other], score, value: None });
        }
        assert!(review.wanted().is_none());
        assert_eq!(review.mistakes().collect::<Vec<_>>(), mistakes, "{scores:?}");
    }
}

/// The game in which the kings have gone to and fro for `plies`, a multiple of four.
/// Repeats `shuffle` only to raise the count of quiet moves, so it goes on past a third repetition.
fn after_shuffling(fen: &str, shuffle: &str, plies: usize) -> Game {
    let mut shuffled = game(fen, "");
    let round: Vec<Move> = game(fen, shuffle).line().collect();
    round.into_iter().cycle().take(plies).for_each(|mv| shuffled.push(mv));
    shuffled
}

#[test]
fn a_win_that_the_forty_move_rule_will_cut_short_is_not_called_a_win() {
    let best = |fen, shuffle, plies| {
        search_with_tables(&after_shuffling(fen, shuffle, plies), 6, 3).lines().remove(0).proven()
    };
    let two_against_one = |plies| best("B:WK32:BK1,K3", "1-6 32-27 6-1 27-32", plies);
    assert_eq!([40, 72].map(two_against_one), [Some(Value::Win), Some(Value::Draw)]);
    let three_against_two = |plies| best("B:WK32,K28:BK2,K3,K4", "2-6 32-27 6-2 27-32", plies);
    assert_eq!([0, 64, 76].map(three_against_two), [Some(Value::Win), None, Some(Value::Draw)]);
    // A man that can move starts the count again.
    assert_eq!(best("B:WK32:BK1,K3,4", "1-6 32-27 6-1 27-32", 76), Some(Value::Win));
}

mod other_rules {
    use std::sync::Arc;

    use rand::SeedableRng;
    use rand::seq::IndexedRandom;
    use strum::VariantArray;

    use crate::games::GameRng;
    use crate::games::checkers::engine::*;
    use crate::games::checkers::network::material;
    use crate::games::checkers::tests::{game_by, position};
    use crate::games::checkers::{Captures, Colour, Game, Move, Position, Rules};

    fn choose(opponent: &mut Opponent, game: &Game, level: Level, knowledge: &Knowledge) -> Move {
        opponent.begin(game, level, knowledge);
        opponent.think(|| false).unwrap().best.unwrap()
    }

    /// The mover's material after so many more plain moves, and all the captures that follow.
    fn material_after_play(position: &Position, plain_moves: u8) -> i32 {
        let Some(left) = plain_moves.checked_sub(u8::from(!position.can_capture())) else {
            return material(position);
        };
        let moves = position.moves(Captures::Forced).into_iter();
        moves.map(|mv| -material_after_play(&position.after(mv), left)).max().unwrap_or(-10_000)
    }

    #[test]
    fn hard_never_leaves_a_piece_to_be_taken_for_nothing() {
        for &rules in &Rules::VARIANTS[1..] {
            let mut rng = GameRng::seed_from_u64(1);
            let mut opponent = Opponent::new(&Network::learned(rules), 1);
            let mut game = game_by(rules, "start", "");
            while game.outcome().is_none() && game.position().kings == 0 {
                let position = *game.position();
                let mv = if position.turn() == Colour::White {
                    choose(&mut opponent, &game, Level::Hard, &Knowledge::default())
                } else {
                    *game.moves().choose(&mut rng).unwrap()
                };
                // A piece that is won back within two moves was not hung.
                let kept = |mv: Move| {
                    (0..4).map(|moves| -material_after_play(&position.after(mv), moves)).max()
                };
                let safest = game
                    .moves()
                    .into_iter()
                    .map(|mv| -material_after_play(&position.after(mv), 2))
                    .max();
                let is_hung = kept(mv) < safest.min(Some(material(&position)));
                assert!(position.turn() == Colour::Black || !is_hung, "{rules} {position} {mv}");
                game.play(mv).unwrap();
            }
        }
    }

    fn knowledge(rules: Rules) -> Knowledge {
        let endings = Endings::simplest(rules, Captures::Forced);
        Knowledge { endings: Some(Arc::new(endings)), tables: Tables::new(rules) }
    }

    #[test]
    fn three_kings_catch_one_in_time_where_the_rules_allow_that() {
        for (rules, fen) in [
            (Rules::Russian, "W:WKa1,Kc1,Ke1:BKb8"),
            (Rules::Brazilian, "W:WKa1,Kc1,Ke1:BKf8"),
            (Rules::Czech, "W:WKa1,Kc1,Ke1:BKb8"),
            (Rules::Pool, "W:WK29,K30,K31:BK1"),
            (Rules::Spanish, "W:WK1,K2,K3:BK29"),
            (Rules::Italian, "W:WK30,K31,K32:BK4"),
            (Rules::Frisian, "W:WK46,K47,K48:BK1"),
        ] {
            let knowledge = knowledge(rules);
            let mut game = game_by(rules, fen, "");
            let mut opponent = Opponent::new(&Network::learned(rules), 1);
            while game.outcome().is_none() {
                let level = if game.position().turn() == Colour::White {
                    Level::Hard
                } else {
                    Level::Master
                };
                game.play(choose(&mut opponent, &game, level, &knowledge)).unwrap();
            }
            assert_eq!(
                game.outcome().unwrap().winner(),
                Some(Colour::White),
                "{rules}: {:?}",
                game.outcome()
            );
        }
    }

    #[test]
    fn three_kings_against_one_are_a_draw_where_they_cannot_catch_it() {
        for (rules, fen) in
            [(Rules::International, "W:WK46,K47,K48:BK1"), (Rules::Russian, "W:WKc1,Ke1,Kg1:BKh8")]
        {
            assert_eq!(knowledge(rules).value(&position(rules, fen)), Some(Value::Draw), "{rules}");
        }
    }

    #[test]
    fn a_win_that_the_running_count_will_cut_short_is_no_win() {
        let rules = Rules::Russian;
        let knowledge = knowledge(rules);
        let value = |game: &Game| {
            let mut engine = Engine::new(&Network::learned(rules), 12);
            engine.begin(game, Task { knowledge: knowledge.clone(), lines: 2, ..Task::default() });
            engine.deepen(&mut |_| false);
            engine.lines()[0].value
        };
        let mut game = game_by(rules, "W:WKa1,Kc1,Ke1:BKb8", "");
        assert_eq!(value(&game), Some(Value::Win));
        let dithering = "a1-b2 b8-a7 b2-c3 a7-g1 c3-f6 g1-h2 f6-g7 h2-b8 g7-h8 b8-a7 h8-b2 a7-g1 \
                         b2-a1 g1-h2 a1-c3 h2-b8 c3-f6 b8-a7 f6-h8 a7-g1";
        crate::games::checkers::pdn::push_moves(dithering, &mut game).unwrap();
        assert_eq!(knowledge.value(game.position()), Some(Value::Win));
        assert_eq!(value(&game), Some(Value::Draw));
    }
}
