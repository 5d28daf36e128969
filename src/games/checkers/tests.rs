use rand::SeedableRng;
use rand::seq::IndexedRandom;

use super::*;
use crate::games::GameRng;

pub fn game(fen: &str, moves: &str) -> Game {
    let mut game = Game::new(fen.parse().unwrap(), Captures::Forced);
    for text in moves.split_whitespace() {
        game.play(*game.moves().iter().find(|mv| mv.to_string() == text).expect(text)).unwrap();
    }
    game
}

pub fn random_game(seed: u64, rule: Captures) -> Game {
    let (mut game, mut rng) = (Game::new(Position::START, rule), GameRng::seed_from_u64(seed));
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
    assert_eq!((game.outcome(), game.moves()), (Some(Outcome::Repetition), vec![]));
    game.go_to(7);
    assert_eq!((game.outcome(), game.moves().len()), (None, 2));
}

#[test]
fn forty_quiet_moves_each_are_a_draw_and_a_mans_move_starts_the_count_again() {
    let mut game = game("B:WK32,K31:BK1,K2,4", "4-8");
    while game.outcome().is_none() {
        let is_quiet = |mv: &Move| {
            let next = game.position().after(*mv);
            !game.position().is_progress(*mv)
                && next.jumpers() == 0
                && game.plies().iter().all(|ply| ply.position != next)
        };
        game.play(game.moves().into_iter().find(is_quiet).unwrap()).unwrap();
    }
    assert_eq!((game.outcome(), game.ply()), (Some(Outcome::FortyMoves), 81));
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
        ("W:W31-50:B1-20", FenError::LargerBoard(50)),
        ("B:W5:B5", FenError::Occupied(Square::new(5).unwrap())),
    ] {
        assert_eq!(fen.parse::<Position>(), Err(error));
    }
}
