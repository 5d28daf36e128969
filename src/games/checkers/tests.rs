use rand::SeedableRng;
use rand::seq::IndexedRandom;

use super::*;
use crate::games::GameRng;

/// Of a FEN, or of "start".
pub fn position(rules: Rules, fen: &str) -> Position {
    if fen == "start" { Position::start(rules) } else { Position::from_fen(rules, fen).unwrap() }
}

pub fn game(fen: &str, moves: &str) -> Game {
    game_by(Rules::English, fen, moves)
}

pub fn game_by(rules: Rules, fen: &str, moves: &str) -> Game {
    let mut game = Game::new(position(rules, fen), Captures::Forced);
    for text in moves.split_whitespace() {
        game.play(*game.moves().iter().find(|mv| mv.to_string() == text).expect(text)).unwrap();
    }
    game
}

pub fn random_game(seed: u64, captures: Captures) -> Game {
    let (mut game, mut rng) = (Game::new(Position::START, captures), GameRng::seed_from_u64(seed));
    while let Some(&mv) = game.moves().choose(&mut rng) {
        game.play(mv).unwrap();
    }
    game
}

#[test]
fn move_counts_match_the_reference_for_every_rule() {
    for line in include_str!("../../../tests/samples/perft.tsv").lines().skip(1) {
        let [rule, fen, counts] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        for (depth, count) in (1..).zip(counts.split(' ')) {
            assert_eq!(
                perft(&fen.parse().unwrap(), depth).to_string(),
                count,
                "{rule}, depth {depth}"
            );
        }
    }
}

#[test]
fn in_random_games_counting_agrees_with_generating_and_fen_with_the_position() {
    for ply in (0..100).flat_map(|seed| random_game(seed, Captures::Forced).plies().to_vec()) {
        assert_eq!(ply.position.count_moves() as usize, ply.position.moves(Captures::Forced).len());
        assert_eq!(ply.position.to_string().parse(), Ok(ply.position));
    }
}

#[test]
fn with_optional_captures_a_multi_jump_must_still_be_finished() {
    let moves = "B:W14,23:B9".parse::<Position>().unwrap().moves(Captures::Optional);
    assert_eq!(moves.iter().map(Move::to_string).collect::<Vec<_>>(), ["9x18x27", "9-13"]);
    assert_eq!(moves[0].victims().map(Square::number).collect::<Vec<_>>(), [14, 23]);
}

#[test]
fn a_side_without_a_piece_or_a_move_has_lost() {
    assert_eq!(game("B:W14:B9", "9x18").outcome(), Some(Outcome::NoPieces(Colour::White)));
    assert_eq!(game("B:W32:B28", "").outcome().and_then(Outcome::winner), Some(Colour::White));
}

#[test]
fn the_third_repetition_is_a_draw_which_undo_lifts() {
    let mut game = game("B:WK32:BK1", &"1-5 32-28 5-1 28-32 ".repeat(2));
    assert_eq!((game.outcome(), game.moves()), (Some(Outcome::Repetition(3)), vec![]));
    game.go_to(7);
    assert_eq!((game.outcome(), game.moves().len()), (None, 2));
}

#[test]
fn by_the_italian_rules_only_the_fourth_repetition_is_a_draw() {
    let game = game_by(Rules::Italian, "W:WK29:BK4", &"29-25 4-8 25-29 8-4 ".repeat(3));
    assert_eq!(game.outcome(), Some(Outcome::Repetition(4)));
}

/// Plays to the end by moves of kings to new positions that are allowed, and in which nothing can be
/// taken. Tells whether there is such a way.
fn wander(game: &mut Game, is_allowed: fn(&Position) -> bool) -> bool {
    let before = game.clone();
    for mv in before.moves() {
        let next = before.position().after(mv);
        let is_quiet = !before.position().is_progress(mv) && !next.can_capture();
        if is_quiet && is_allowed(&next) && before.plies().iter().all(|ply| ply.position != next) {
            *game = before.clone();
            game.push(mv);
            if wander(game, is_allowed) {
                return true;
            }
        }
    }
    before.outcome().is_some()
}

#[test]
fn forty_quiet_moves_each_are_a_draw_and_a_mans_move_starts_the_count_again() {
    let mut game = game("B:WK32,K31:BK1,K2,4", "4-8");
    assert!(wander(&mut game, |_| true));
    assert_eq!((game.outcome(), game.ply()), (Some(Outcome::QuietMoves(40)), 81));
}

#[test]
fn each_set_of_rules_draws_an_endgame_after_its_own_number_of_moves() {
    use Rules::*;
    for (rules, fen, moves, reason) in [
        (International, "W:WK47,K48,K49:BK1", 16, "at most two more pieces"),
        (International, "W:WK47,50:BK2", 5, "at most one more piece"),
        (International, "W:WK47,K48:BK1,K2", 25, "no capture"),
        (Russian, "W:WKc1,Ke1,Kg1:BKb8", 15, "three kings or more"),
        (Brazilian, "W:WKc1,Ke1:BKb8,Kd8", 15, "no capture"),
        (Pool, "W:WK30,K31,K32:BK1", 13, "three kings against one"),
        (Czech, "W:WKc1,Ke1,Kg1:BKb8", 15, "no capture"),
        (Spanish, "W:WK2,K3,K4:BK29", 20, "no capture"),
        (Frisian, "W:WK47,K48:BK1", 7, "two kings against one"),
        (Frisian, "W:WK47:BK1", 2, "one king against one"),
    ] {
        let mut game = game_by(rules, fen, "");
        assert!(wander(&mut game, |next| next.kings & next.grid().long_diagonal == 0));
        let outcome = game.outcome().unwrap().to_string();
        assert!(outcome.contains(reason), "{rules}: {outcome}");
        assert_eq!(game.ply(), 2 * moves, "{rules}: {outcome}");
    }
}

#[test]
fn the_long_diagonal_begins_a_count_for_whoever_the_rules_say() {
    let plies_left = |rules, fen, moves| {
        game_by(rules, fen, moves).running_limits().map(|(_, plies)| plies).min()
    };
    assert_eq!(plies_left(Rules::Russian, "W:WKc1,Ke1,Kg1:BKh8", "c1-a3"), Some(9));
    assert_eq!(plies_left(Rules::Russian, "B:WKc1,Ke1,Kg1:BKh8", "h8-f6 c1-a3 f6-d8"), Some(27));
    assert_eq!(plies_left(Rules::Spanish, "W:WK2,K3,K4:BK29", ""), None);
    assert_eq!(plies_left(Rules::Spanish, "W:WK2,K3,K4:BK29", "2-5 29-25 5-2"), Some(22));
}

#[test]
fn every_game_begins_as_its_rules_say_and_their_example_is_a_first_move() {
    assert_eq!(Position::start(Rules::English), Position::START);
    let fen = |rules| Position::start(rules).to_string();
    assert!(fen(Rules::Spanish).starts_with("W:W1,2,3,") && fen(Rules::Pool).starts_with("B:W21,"));
    assert_eq!(position(Rules::Russian, "W:W21-32:B1-12"), Position::start(Rules::Russian));
    for &rules in <Rules as strum::VariantArray>::VARIANTS {
        assert_eq!(game_by(rules, "start", rules.example_move()).ply(), 1);
    }
}

#[test]
fn a_move_from_another_position_is_refused() {
    let mut game = game("B:W21-32:B1-12", "11-15");
    assert!(game.play(game.last_move().unwrap()).is_err() && game.ply() == 1);
}

#[test]
fn fen_is_read_loosely_and_its_faults_are_named() {
    assert_eq!("b : B1-12, : w21-32 .".parse(), Ok(Position::START));
    assert_eq!("W:WK9-10,2:B:H0:F1".parse::<Position>().unwrap().to_string(), "W:WK2,K9,K10:B");
    for (fen, error) in [
        ("X:W1:B2", FenError::Turn),
        ("B:W1:W2", FenError::List),
        ("B:W0:B2", FenError::Entry("0".into())),
        ("B:W9-5:B2", FenError::Entry("9-5".into())),
        ("W:W31-50:B1-20", FenError::LargerBoard(50, Rules::English)),
        ("B:W5:B5", FenError::Occupied(Square::new(Rules::English, 5).unwrap())),
    ] {
        assert_eq!(fen.parse::<Position>(), Err(error));
    }
}
