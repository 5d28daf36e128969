use super::*;

pub fn read(text: &str) -> Vec<ParsedGame> {
    games(text).collect::<Result<_, _>>().unwrap()
}

/// Each game's legal moves, and its fault after a bar.
fn replayed(text: &str) -> Vec<String> {
    let line = |game: &ParsedGame| {
        let played = game.tree.line(game.tree.main_line_end());
        let moves = played.line().map(|mv| mv.to_string());
        let fault = game.fault.as_ref().map(|fault| format!("| {fault}"));
        moves.chain(fault).collect::<Vec<_>>().join(" ")
    };
    read(text).iter().map(line).collect()
}

pub fn tidy(text: &str) -> String {
    read(text).iter().map(|game| game.tidy(text)).collect::<Vec<_>>().join("\n")
}

/// What `tidy` writes under the tags of the last game.
fn tidy_moves(text: &str) -> String {
    tidy(text).rsplit("\n\n").next().unwrap().trim().replace('\n', " ")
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
    assert_eq!(read(text)[0].tree.tags.get("Result"), Some("0-1"));
}

#[test]
fn tags_keep_their_backslashes_and_quotes() {
    let text = r#"[A "C:\new\"] 
[B "say \"hi\"] now"] [C "6" men"] *"#;
    for text in [text, &tidy(text)] {
        assert_eq!(
            ["A", "B", "C"].map(|tag| read(text)[0].tree.tags.get(tag).unwrap().to_owned()),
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
        ("9-14", "9-14 is not legal, since captures are forced; the only legal move is 15x22"),
        ("15x52", "15x52 is not legal; the only legal move is 15x22"),
        ("{oops 15x22", "a comment that opens with { is never closed"),
        ("(oops 15x22", "a round bracket is never closed"),
    ] {
        let text = format!("11-15 22-18 {bad}\n[Event \"next\"] 9-14 {{fine}} (fine)");
        assert_eq!(replayed(&text), [format!("11-15 22-18 | {fault}"), "9-14".into()]);
    }
}

#[test]
fn a_game_of_other_rules_among_english_ones_is_told_what_it_lacks() {
    for (game, sign) in [
        ("32-28 19-23 28x19 14x23 37-32", "square 37 is not on the board of English checkers"),
        ("[FEN \"W:W31-50:B1-20\"]", "square 50 is not on the board of English checkers"),
        ("[Event \"x\"] 1. c3-d4", "its squares have letters"),
        ("1. 22-18 10-14", "White moves first, but in English checkers Black does"),
    ] {
        let text = format!("11-15 * 9-13 * {game}");
        assert!(replayed(&text)[2].contains(sign), "{text}");
        assert!(tidy(&text).ends_with(&format!("\n{game}\n")), "{text}");
    }
}

#[test]
fn deep_nesting_and_text_without_games_are_refused() {
    let nested =
        |depth, inside: &str| format!("11-15\n{}{}", inside.repeat(depth), ")".repeat(depth));
    for inside in ["(9-14 ", "(so "] {
        assert_eq!(replayed(&nested(100, inside)), ["11-15"]);
        assert_eq!(refusal(&nested(101, inside)), PdnError::TooDeep(2));
    }
    assert_eq!(refusal("Dear Ada,"), PdnError::NoGames);
}

#[test]
fn writing_gives_the_standard_and_loses_nothing() {
    let text = "[Event \"e\"][Odd \"\"] {Start} 11x15!? (09-14 $2 {quiet} (10-14)) 22-18 (bold) 15-22 25:18 9-99 1-0 {End}";
    let standard = "[Event \"e\"]\n[Odd \"\"]\n[Result \"1-0\"]\n[GameType \"21\"]\n\n\
        {Start} 1. 11-15!? (1. 9-14 $2 {quiet}) (1. 10-14) 1... 22-18 {bold} 2. 15x22\n25x18 3. 9-99 {End} *\n";
    assert_eq!(tidy(standard), standard);
    // 9-99 cannot be replayed, so nothing says which rules the game is of.
    assert_eq!(tidy(text), standard.replace("[GameType \"21\"]\n", ""));
}

#[test]
fn a_comment_that_looks_like_the_next_game_stays_a_comment() {
    let once = tidy("11-15 ({a\n[Event \"x\"]} {b} prose) 22-18 *");
    assert_eq!(replayed(&once), ["11-15 22-18"]);
    assert_eq!(tidy(&once), once);
}

fn refusal(text: &str) -> PdnError {
    games(text).find_map(Result::err).unwrap()
}

#[test]
fn no_move_is_skipped_for_its_punctuation() {
    for (text, moves) in [
        ("1. 11—15 23—19 *", "11-15 23-19"),
        ("1. 11-15 23-19; 2. 8-11 22-17", "11-15 23-19 8-11 22-17"),
        ("1. 11-15 23-19; 7. 8-11 would be late\n2. 9-14", "11-15 23-19 9-14"),
        ("1 11-15 23-19 2 8-11", "11-15 23-19 8-11"),
        ("1. 11-15 23-19 Begun at 10.30 on p.12 2. 8-11", "11-15 23-19 8-11"),
        ("[FEN \"B:W14,23,30:B9\"] 1. 9x18 18x27 2. 30-26 *", "9x18x27 30-26"),
        ("/FEN \"W:W21,22:B9,10\"/ 1... 22-18 2. 10-14 *", "22-18 10-14"),
    ] {
        assert_eq!(replayed(text), [moves], "{text}");
        assert_eq!(replayed(&tidy(text)), [moves], "{text}");
    }
}

#[test]
fn a_mistyped_move_is_named_and_stays_a_fault_when_written_again() {
    for (moves, word) in [
        ("2. 8.11 22.17", "8.11"),
        ("2. 8-11 l7-13", "l7-13"),
        ("2. 8-11 22.17", "22.17"),
        ("2. 8-11 22 17", "22"),
        ("2. 8-11 Now 22-l7", "22-l7"),
        ("2. 811", "811"),
        ("2. 8-11 22-", "22-"),
    ] {
        let text = format!("1. 11-15 23-19 {moves} *\n");
        assert!(replayed(&text)[0].contains(&format!("| “{word}” cannot be read")), "{text}");
        assert_eq!(tidy(&text), text);
    }
    let saved = read("1. 11-15 l7-13 *")[0].tree.to_string();
    assert_eq!(replayed(&saved), replayed("1. 11-15 l7-13 *"));
}

#[test]
fn prose_keeps_its_numbers() {
    let text = "1. 11-15 23-19 First played in 1946. See page 12. 2. 8-11 *";
    assert_eq!(tidy_moves(text), "1. 11-15 23-19 {First played in 1946. See page 12.} 2. 8-11 *");
}

#[test]
fn a_title_or_a_comment_above_the_tags_belongs_to_the_game_below() {
    for title in ["Saved 12-03-2024", "Saved 12-03-24", "Games 1-10", "Won 1-0", "{About two}"] {
        for first in ["", "[Event \"a\"] 11-15 *\n", "[Event \"a\"] 11-15\n\n", "11-15 1-0 "] {
            let text = format!("{first}{title} [Event \"b\"] 9-14 *");
            assert_eq!(read(&text).len(), if first.is_empty() { 1 } else { 2 }, "{text}");
            let comment = title.trim_matches(['{', '}']);
            assert_eq!(tidy_moves(&text), format!("{{{comment}}} 1. 9-14 *"));
        }
    }
    assert_eq!(tidy_moves("11-15 1-0 {End}\n[Event \"b\"] 9-14 *"), "1. 9-14 *");
}

#[test]
fn squares_with_letters_are_read_where_a_tag_says_english() {
    for tag in ["[Variant \"American/English\"]", "[GameType \"21,B,8,8,A1,0\"]"] {
        let text = format!("[P1 \"Ada\"][P2 \"Bo\"]{tag} 1. c3-d4 f6e5 2. d4xf6 g7xe5 *");
        assert_eq!(replayed(&text), ["11-15 22-18 15x22 25x18"]);
        assert_eq!(read(&text)[0].tree.title(), "Ada – Bo");
        assert!(tidy(&text).contains("[GameType \"21\"]"));
    }
}

#[test]
fn a_game_that_its_own_rules_cannot_begin_passes_through_tidy_unchanged() {
    for text in ["[GameType \"21\"]\n1.32-28   19-43 2-0\n", "[Variant \"Italian\"]\n1. 11-15 *\n"]
    {
        assert_eq!(tidy(text), text);
        assert!(read(text)[0].fault.as_ref().unwrap().prevents_setup(), "{text}");
    }
}

#[test]
fn tidy_writes_tags_and_move_numbers_as_the_standard_asks() {
    let text = "[EVENT \"e\"][fen \"W: W21,22 :B9,10.\"][RESULT \"2-0\"] 23... 22-18 24. 10-14 2-0";
    let standard = "[Event \"e\"]\n[FEN \"W:W21,22:B9,10\"]\n[Result \"1-0\"]\n[GameType \"21\"]\n\n\
        23... 22-18 24. 10-14 *\n";
    assert_eq!(tidy(text), standard);
    assert!(tidy("[Result \"adjourned\"] 11-15 *").starts_with("[ResultText \"adjourned\"]"));
}

#[test]
fn a_comment_or_a_game_past_its_limit_is_refused() {
    let comment = |length| format!("11-15\n{{{}}} *", "a".repeat(length));
    assert_eq!(replayed(&comment(64 << 10)), ["11-15"]);
    assert_eq!(refusal(&comment((64 << 10) + 1)), PdnError::LongComment(2));
    assert_eq!(refusal(&format!("11-15 {}", "so ".repeat(30_000))), PdnError::LongComment(1));
    assert_eq!(refusal(&"1-5 ".repeat(20_001)), PdnError::TooManyMoves(1));
    assert_eq!(refusal(&format!("11-15 {}", "{a}".repeat(400_000))), PdnError::LargeGame(1));
    assert_eq!(saved_game(&comment(1 << 21)).unwrap().plies, 1);
}

#[test]
fn a_fen_that_is_cut_short_is_refused() {
    for fen in ["B:W18,24,27,28", "B:W18:", "W:", "B: hello"] {
        assert!(fen.parse::<crate::games::checkers::Position>().is_err(), "{fen}");
    }
    assert_eq!(replayed("[FEN \"W::.\"] *"), [""]);
}

#[test]
fn a_position_is_set_up_in_the_middle_of_a_game_and_at_the_head_of_a_variation() {
    let text = "1. 11-15 (/FEN \"?:W22:B9\"/ 22-18) 23-19 /FEN \"W:W30:B1\"/ 30-26 1-6 *";
    assert_eq!(replayed(text), ["11-15 23-19 30-26 1-6"]);
    let tidied = "1. 11-15 (/FEN \"W:W22:B9\"/ 1... 22-18) 1... 23-19 \
                  /FEN \"W:W30:B1\"/ 2... 30-26 3. 1-6 *";
    assert_eq!([tidy_moves(text), tidy_moves(tidied)], [tidied; 2]);
    assert!(replayed("11-15 /FEN \"W:W30\"/ 30-26")[0].contains("no list of pieces for Black"));
}

#[test]
fn the_first_move_tells_whose_turn_a_question_mark_stands_for() {
    for (mv, fen) in [("22-18", "W:W22:B9"), ("9-13", "B:W22:B9")] {
        let game = &read(&format!("[FEN \"?:W22:B9\"] {mv} *"))[0];
        assert_eq!((game.plies, game.tree.tags.get("FEN")), (1, Some(fen)));
    }
}

#[test]
fn a_space_before_the_dot_of_a_move_number_leaves_no_comment() {
    assert_eq!(tidy_moves("1. 11-15 23-19 2 .8-11 *"), "1. 11-15 23-19 2. 8-11 *");
}

#[test]
fn only_a_game_that_was_replayed_whole_is_called_english() {
    for text in ["1. 32-28 18-23 *", "1. 21-18 10-13 *", "1. 11-15 23-19 2. 1-2 *"] {
        assert!(!tidy(text).contains("[GameType \"21\"]"), "{text}");
    }
    assert!(tidy("1. 11-15 *").contains("[GameType \"21\"]"));
}

#[test]
fn a_fen_tag_that_is_cut_off_sets_up_nothing() {
    for text in ["[FEN \"B:W18,24,27:B", "[FEN \"B:W18,24,27:B1,2"] {
        assert_eq!(read(text)[0].fault, Some(Fault::Fen(super::super::FenError::Unclosed)));
    }
    let doubled = replayed("[FEN \"W:B:W21,22:B1,2\"] *");
    assert!(doubled[0].contains("names the side to move twice"));
}

#[test]
fn random_bytes_are_no_pdn() {
    use rand::{RngExt, SeedableRng};
    for seed in 0..50 {
        let mut rng = crate::games::GameRng::seed_from_u64(seed);
        let bytes: Vec<u8> = (0..20_000).map(|_| rng.random()).collect();
        let text = crate::helpers::text::decode(&bytes);
        assert_eq!(games(&text).next().unwrap().err(), Some(PdnError::NoGames), "{seed}");
    }
}

#[test]
fn what_is_written_for_a_file_can_be_read_again() {
    let shuffle =
        |plies: usize| format!("[FEN \"B:WK32:BK1\"] {}", "1-6 32-27 6-1 27-32 ".repeat(plies / 4));
    let longest = saved_game(&shuffle(20_000)).unwrap().tree.to_pdn().unwrap();
    assert_eq!(read(&longest)[0].plies, 20_000);
    assert_eq!(saved_game(&shuffle(20_004)).unwrap().tree.to_pdn(), Err(Oversize::Moves));
    let wordy = format!("11-15 {}", format!("{{{}}}", "a".repeat(60_000)).repeat(18));
    assert_eq!(saved_game(&wordy).unwrap().tree.to_pdn(), Err(Oversize::Text));
}
