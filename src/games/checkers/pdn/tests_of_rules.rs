//! Files of other rules than the English.

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use strum::VariantArray;

use super::tests::{read, tidy};
use super::{Games, UntaggedRules, games_by, saved_game};
use crate::games::GameRng;
use crate::games::checkers::engine::Value;
use crate::games::checkers::{Captures, Colour, Game, Position, Rules, pdn};

fn random_game(rules: Rules, seed: u64) -> Game {
    let mut game = Game::new(Position::start(rules), Captures::Forced);
    let mut rng = GameRng::seed_from_u64(seed);
    while let Some(&mv) = game.moves().choose(&mut rng) {
        game.play(mv).unwrap();
    }
    game
}

fn written(game: &Game) -> String {
    pdn::Record::from(game).to_string()
}

fn untagged(text: &str) -> UntaggedRules {
    let mut games = Games::new(None);
    while games.next(text).is_some() {}
    games.untagged().unwrap().clone()
}

#[test]
fn a_collection_of_all_the_rules_comes_back_as_it_was_written() {
    let games: Vec<Game> = Rules::VARIANTS
        .iter()
        .flat_map(|&rules| (0..8).map(move |seed| random_game(rules, seed)))
        .collect();
    let text = games.iter().map(written).collect::<Vec<_>>().join("\n");
    for (parsed, game) in read(&text).iter().zip(&games) {
        assert_eq!(parsed.tree.line(parsed.tree.main_line_end()), *game);
        let winner =
            Colour::BOTH.into_iter().find(|&it| parsed.tree.result_for(it) == Some(Value::Win));
        assert_eq!(winner, game.outcome().unwrap().winner());
    }
    assert_eq!(tidy(&text), text);
}

#[test]
fn a_file_without_game_types_is_read_by_the_rules_that_most_of_it_fits() {
    for &rules in Rules::VARIANTS {
        let tag = format!("[GameType \"{}\"]", rules.book().game_type);
        let games = (0..40).map(|seed| written(&random_game(rules, seed)).replace(&tag, ""));
        let text = games.collect::<String>() + "[Event \"A slip\"] 1. 3-4 *";
        assert_eq!(untagged(&text), UntaggedRules::Inferred(rules));
    }
}

#[test]
fn a_tie_goes_to_english_and_is_else_a_guess_that_is_never_written_down() {
    assert_eq!(untagged("11-15 23-19"), UntaggedRules::Inferred(Rules::English));
    assert_eq!(untagged("21-18 10-13"), UntaggedRules::Inferred(Rules::Italian));
    assert_eq!(
        untagged("32-28 18-23"),
        UntaggedRules::Guessed(Rules::International, vec![Rules::Frisian])
    );
    let others = vec![Rules::Brazilian, Rules::Czech];
    assert_eq!(untagged("c3-d4 b6-a5"), UntaggedRules::Guessed(Rules::Russian, others));
    assert_eq!(tidy("32-28 18-23"), "\n1. 32-28 18-23 *\n");
    let told = games_by("32-28 18-23", Some(Rules::Frisian)).next().unwrap().unwrap();
    assert_eq!(told.tree.to_string(), "[GameType \"40\"]\n\n1. 32-28 18-23 *\n");
}

#[test]
fn a_lone_game_with_a_slip_is_blamed_by_its_own_rules() {
    let games = read("1. 32-28 18-23 2. 33-29 23x32 3. 31-26");
    let fault = games[0].fault.as_ref().unwrap().to_string();
    assert!(fault.starts_with("31-26 is not legal, since captures are forced"), "{fault}");
    assert_eq!(
        crate::words::place_of_ply(games[0].tree.rules(), games[0].ply_of_fault()),
        "White’s move 3"
    );
}

#[test]
fn a_games_own_type_comes_before_what_is_told() {
    let text = "[GameType \"20\"] 32-28 * [Event \"b\"] c3-d4 *";
    let rules = games_by(text, Some(Rules::Czech)).map(|game| game.unwrap().tree.rules());
    assert!(rules.eq([Rules::International, Rules::Czech]));
}

#[test]
fn each_rules_own_notation_and_results_are_written() {
    for (text, tidied) in [
        (
            "[GameType \"20\"][Result \"1/2-1/2\"] 32-28 19-23 28-19",
            "[GameType \"20\"]\n[Result \"1-1\"]\n\n1. 32-28 19-23 2. 28x19 *\n",
        ),
        (
            "[GameType \"25,W,8,8,N2,0\"][Result \"2-0\"] 22-18 11-15 18x11",
            "[GameType \"25\"]\n[Result \"1-0\"]\n\n1. c3-d4 f6-e5 2. d4:f6 *\n",
        ),
        (
            "[GameType \"26\"][FEN \"B:W22,K29:B11\"] F6-E5",
            "[GameType \"26\"]\n[FEN \"B:Wc3,Ka1:Bf6\"]\n\n1... f6-e5 *\n",
        ),
        ("[GameType \"28,W,8,8,N1,1\"] 10-14", "[GameType \"28,W,8,8,N1,1\"]\n\n1. 10-14 *\n"),
        (
            "[Bianco \"Ada\"][Nero \"Bo\"][Risultato \"0-1\"] 21-18",
            "[White \"Ada\"]\n[Black \"Bo\"]\n[Result \"0-1\"]\n[GameType \"22\"]\n\n1. 21-18 *\n",
        ),
    ] {
        assert_eq!(tidy(text), tidied);
    }
}

#[test]
fn sites_that_number_or_colour_a_game_in_their_own_way_are_understood() {
    for (tags, first_move, rules) in [
        ("[GameType \"27\"][Variant \"Pool\"][P1 \"Ada\"][P2 \"Bo\"]", "c3-d4", Rules::Pool),
        (
            "[GameType \"31\"][Variant \"Portuguese\"][P1 \"Ada\"][P2 \"Bo\"]",
            "10-14",
            Rules::Spanish,
        ),
        (
            "[GameType \"32\"][Variant \"American/English\"][P1 \"Ada\"][P2 \"Bo\"]",
            "c3-d4",
            Rules::English,
        ),
        (
            "[GameType \"23,W,8,8,A0,0\"][Black \"Bo\"][White \"Ada\"][FEN \"W:Wc3:Bb8\"]",
            "c3-d4",
            Rules::Pool,
        ),
    ] {
        let game = saved_game(&format!("{tags} {first_move}")).unwrap();
        assert_eq!(
            (game.tree.rules(), game.plies, game.tree.title().as_str()),
            (rules, 1, "Ada – Bo")
        );
        assert_eq!(saved_game(&game.tree.to_string()).unwrap().tree, game.tree);
    }
}

#[test]
fn rules_that_arcade_lacks_are_refused_by_name() {
    for (tags, name) in [
        ("[GameType \"27\"]", "Canadian"),
        ("[GameType \"30\"]", "Turkish"),
        ("[GameType \"23,B,8,8,A1,1\"]", "Jamaican"),
        ("[GameType \"20\"][Variant \"Antidraughts\"]", "Antidraughts"),
        ("[GameType \"25,W,10,8,A0,0\"]", "another board"),
    ] {
        let text = format!("{tags} 1. 32-28 *\n");
        assert!(read(&text)[0].fault.as_ref().unwrap().to_string().contains(name), "{tags}");
        assert_eq!(tidy(&text), text);
    }
}

#[test]
fn a_kings_capture_may_be_written_by_any_of_its_routes() {
    for route in ["a1:h8", "a1:d4:h8", "a1:e5:h8", "a1:d4 d4:h8"] {
        let game = &read(&format!("[GameType \"25\"][FEN \"W:WKa1:Bc3,g7\"] {route}"))[0];
        assert_eq!((game.plies, &game.fault), (1, &None), "{route}");
    }
}

#[test]
fn a_finished_game_may_end_on_a_short_capture_and_keeps_both_its_routes() {
    let ends_on_twins = |game: &Game| {
        let last = game.last_move().unwrap();
        let before = game.plies()[game.ply() - 1].position.moves(Captures::Forced);
        before.iter().filter(|mv| (mv.from(), mv.to()) == (last.from(), last.to())).count() == 2
    };
    let at_ply = |game: &Game, ply| {
        let mut game = game.clone();
        game.go_to(ply);
        game
    };
    let games = (0..).map(|seed| random_game(Rules::Italian, seed));
    let game = games
        .filter_map(|game| (1..=game.ply()).map(|ply| at_ply(&game, ply)).find(ends_on_twins))
        .next()
        .unwrap();
    let moves: Vec<String> = game.line().take(game.ply() - 1).map(|mv| mv.to_string()).collect();
    let last = game.last_move().unwrap();
    let text = format!("[GameType \"22\"] {} {}x{}", moves.join(" "), last.from(), last.to());
    assert!(matches!(read(&text)[0].fault, Some(super::Fault::Ambiguous(..))));
    let finished = &read(&format!("{text} 1-0"))[0];
    assert_eq!((finished.plies, &finished.fault), (game.ply(), &None));
    assert!(finished.tree.to_string().contains("may also be this one"));
}
