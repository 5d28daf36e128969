use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::replay::Replay;
use super::*;
use crate::games::GameRng;
use crate::games::checkers::tests::random_game;

fn read(text: &str) -> Vec<Record> {
    games(text).collect::<Result<_, _>>().unwrap()
}

/// Each game's legal moves, and its fault after a bar.
fn replayed(text: &str) -> Vec<String> {
    let line = |replay: Replay| {
        let moves = replay.moves.iter().map(Move::to_string);
        moves.chain(replay.fault.map(|fault| format!("| {fault}"))).collect::<Vec<_>>().join(" ")
    };
    read(text).iter().map(Record::replay).map(line).collect()
}

fn tidy(text: &str) -> String {
    read(text).iter().map(Record::to_string).collect::<Vec<_>>().join("\n")
}

#[test]
fn moves_are_read_however_they_are_spelled() {
    for text in [
        "1. 11-15 22-18 2. 15x22 *",
        "11-15 22-18 15-22",
        "1.11x15 1...22 - 18 2.15X22 1-0",
        "1. 11–15! 22-18?! $4 2. 15 :\n22(!) 1/2-1/2",
        "1. 11-15 (9-14 22-17 (24-20)) 22-18 (Or 23-18 (weak), he said.) 2. 15x22Redlostontime. 0-1",
        "% 9-14\n1. 11-15* {9-14 [x]} 1. ... 22-18, 2. 15x22",
    ] {
        assert_eq!(replayed(text), ["11-15 22-18 15x22"], "{text}");
    }
}

#[test]
fn games_are_told_apart_with_or_without_results_and_tags() {
    let text = "[Event \"a\"] 11-15 0-1[Event \"b\"]\n[Event \"again\"]\n9-14\n[Event \"c\"]\n\n[Event \"d\"] 10-14 * 12-16 *";
    assert_eq!(replayed(text), ["11-15", "9-14", "", "10-14", "12-16"]);
    assert_eq!(read(text)[0].tag("Result"), Some("0-1"));
}

#[test]
fn tags_keep_their_backslashes_and_quotes() {
    let text = r#"[A "C:\new\"] 
[B "say \"hi\"] now"] [C "6" men"] *"#;
    for text in [text, &tidy(text)] {
        assert_eq!(
            ["A", "B", "C"].map(|tag| read(text)[0].tag(tag).unwrap().to_owned()),
            [r"C:\new\", r#"say "hi"] now"#, r#"6" men"#]
        );
    }
}

#[test]
fn a_short_capture_is_settled_by_later_moves_or_else_reported() {
    let two_routes = |moves| replayed(&format!("[FEN \"B:W14,15,22,23:B10\"] {moves}")).remove(0);
    assert_eq!(two_routes("10x26 14-9"), "10x19x26 14-9");
    assert_eq!(two_routes("10x26 15-11"), "10x17x26 15-11");
    assert_eq!(two_routes("10x17x26"), "10x17x26");
    assert_eq!(
        two_routes("10x26"),
        "| 10x26 is ambiguous, and no later move settles it; it could be 10x17x26, 10x19x26"
    );
}

#[test]
fn a_fault_costs_neither_the_moves_before_it_nor_the_next_game() {
    for (bad, fault) in [
        ("9-14", "9-14 is not legal; the legal moves are 15x22"),
        ("15x52", "15x52 is not legal; the legal moves are 15x22"),
        ("{oops 15x22", "a comment that opens with { is never closed"),
        ("(oops 15x22", "a round bracket is never closed"),
    ] {
        let text = format!("11-15 22-18 {bad}\n[Event \"next\"] 9-14 {{fine}} (fine)");
        assert_eq!(replayed(&text), [format!("11-15 22-18 | {fault}"), "9-14".into()]);
    }
}

#[test]
fn other_variants_are_refused_by_name() {
    for (text, name) in [
        ("[GameType \"20,W,10,10,N2,0\"] 32-28", "International draughts (GameType 20)"),
        ("32-28 19-23 28x19 14x23 37-32", "International draughts"),
        ("[FEN \"W:W31-50:B1-20\"]", "International draughts"),
        ("[Event \"x\"] 1. c3-d4", "Russian draughts"),
    ] {
        assert!(replayed(text)[0].contains(name), "{text}");
    }
}

#[test]
fn deep_nesting_and_text_without_games_are_refused() {
    let nested =
        |depth, inside: &str| format!("11-15\n{}{}", inside.repeat(depth), ")".repeat(depth));
    for inside in ["(9-14 ", "(so "] {
        assert_eq!(replayed(&nested(100, inside)), ["11-15"]);
        assert_eq!(games(&nested(101, inside)).collect::<Vec<_>>(), [Err(PdnError::TooDeep(2))]);
    }
    assert_eq!(games("Dear Ada,").collect::<Vec<_>>(), [Err(PdnError::NoGames)]);
}

#[test]
fn writing_gives_the_standard_and_loses_nothing() {
    let text = "[Event \"e\"][Odd \"\"] {Start} 11x15!? (09-14 $2 {quiet} (10-14)) 22-18 (bold) 15-22 25:18 9-99 1-0 {End}";
    let standard = "[Event \"e\"]\n[Odd \"\"]\n[Result \"1-0\"]\n[GameType \"21\"]\n\n\
        {Start} 1. 11-15!? (1. 9-14 $2 {quiet} (1. 10-14)) 1... 22-18 {bold} 2. 15x22\n25x18 3. 9-99 {End} *\n";
    assert_eq!((tidy(text), tidy(standard)), (standard.into(), standard.into()));
}

#[test]
fn playing_on_keeps_the_old_moves_as_a_variation() {
    let record = read("[Result \"1-0\"] 11-15 {a} 22-18 {b} 15x22").remove(0);
    let mut game = record.replay().game().unwrap();
    game.go_to(1);
    assert_eq!(record.continued(&game), record);
    game.play(*game.moves().iter().find(|mv| mv.to_string() == "24-20").unwrap()).unwrap();
    let text = record.continued(&game).to_string();
    assert!(
        text.starts_with("[Result \"*\"]")
            && text.ends_with("1. 11-15 {a} 1... 24-20 (1... 22-18 {b} 2. 15x22) *\n"),
        "{text}"
    );
}

#[test]
fn a_random_game_written_and_read_again_is_the_same_game() {
    for (seed, rule) in (0..300).zip([Captures::Forced, Captures::Optional].into_iter().cycle()) {
        let game = random_game(seed, rule);
        let replay =
            read(&Record::new(Position::START, rule).continued(&game).to_string())[0].replay();
        assert_eq!((replay.game(), replay.fault), (Some(game), None));
    }
}

#[test]
fn arbitrary_bytes_never_panic_and_tidy_settles_at_once() {
    let pieces = [
        "[",
        "]",
        "\"",
        "\\",
        "[FEN \"",
        "[Event \"x\"]",
        "\n",
        "\n\n",
        " ",
        "{",
        "}",
        "(",
        ")",
        "11-15",
        "22-18",
        "x",
        "-",
        "1-0",
        "*",
        "1.",
        "$",
        "!",
        "B:W",
        "K",
        ":",
        ",",
        "7",
        "é",
        "½",
        "…",
        "%",
    ];
    let mut rng = GameRng::seed_from_u64(1);
    for _ in 0..20_000 {
        let mut bytes = Vec::new();
        for _ in 0..rng.random_range(0..30) {
            bytes.extend(
                pieces
                    .choose(&mut rng)
                    .unwrap()
                    .bytes()
                    .chain(rng.random_bool(0.05).then(|| rng.random::<u8>())),
            );
        }
        let text = crate::text::decode(&bytes);
        if let Ok(position) = text.parse::<Position>() {
            assert_eq!(position.to_string().parse(), Ok(position));
        }
        if games(&text).all(|game| game.is_ok()) {
            assert_eq!(tidy(&tidy(&text)), tidy(&text), "{text:?}");
        }
    }
}

#[test]
fn a_comment_that_looks_like_the_next_game_stays_a_comment() {
    let once = tidy("11-15 ({a\n[Event \"x\"]} {b} prose) 22-18 *");
    assert_eq!(replayed(&once), ["11-15 22-18"]);
    assert_eq!(tidy(&once), once);
}
