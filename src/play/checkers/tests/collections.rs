use super::*;
use crate::games::checkers::ModeChoice;
use crate::platform::Source;
use crate::play::Order;

const CLUB: &str = "[Black \"Ada\"] 11-15 23-19 1-0\r\n\r\n[Black \"Cy\"] 9-14 22-18 0-1";

fn files(player: &mut Window, command: FileCommand) {
    player.send(Command::Files(command));
    player.frame();
}

/// Searches the open collection, and chooses one of the games that are found.
fn choose(player: &mut Window, query: &str, index: usize) {
    let hits = player.play.common.collections.open.as_ref().unwrap().search(query, None);
    files(player, FileCommand::Choose(hits, index));
}

fn with_club() -> Window {
    let mut player: Window = Player::new();
    let path = player.path("club.pdn");
    std::fs::write(&path, CLUB).unwrap();
    files(&mut player, FileCommand::Open(Source::Path(path)));
    player
}

#[test]
fn a_finished_game_is_kept_once_with_its_date_and_counts_in_the_record() {
    let mut player = start(Player::new(), Some(Level::Easy));
    play(&mut player, "11-15");
    end(&mut player, "Black resigns");
    player.send(Command::Board(BoardCommand::Undo));
    play(&mut player, "9-14");
    let kept = pdn::read(&std::fs::read_to_string(player.path("my-games.pdn")).unwrap()).unwrap();
    assert_eq!((kept.len(), kept[0].tag("Result")), (1, Some("0-1")));
    assert_eq!(
        kept[0].tag("Date").unwrap().split('.').map(str::len).collect::<Vec<_>>(),
        [4, 2, 2]
    );
    assert!(kept[0].to_string().contains("(1. 9-14)"));
    let mut again = player.another();
    again.frame();
    assert_eq!(
        again.play.common.collections.own.record(
            &"Ada".parse().unwrap(),
            Rules::English,
            Level::Easy
        ),
        [1, 0, 0]
    );
}

#[test]
fn notes_on_one_of_my_games_are_kept_while_others_are_looked_at() {
    let mut player = Player::new();
    for moves in ["11-15", "9-14"] {
        player = start(player, None);
        play(&mut player, moves);
        end(&mut player, "Agree a draw");
    }
    files(&mut player, FileCommand::OpenOwnGames);
    choose(&mut player, "", 0);
    player.send(Command::Board(BoardCommand::GoTo(1)));
    player.send(Command::Study(StudyCommand::SetComment("Mine".into())));
    files(&mut player, FileCommand::StepGame(1));
    assert_eq!(moves_text(&player), "1. 9-14 *");
    files(&mut player, FileCommand::StepGame(-1));
    assert_eq!(moves_text(&player), "1. 11-15 {Mine} *");
    assert!(std::fs::read_to_string(player.path("my-games.pdn")).unwrap().contains("{Mine}"));
}

#[test]
fn the_open_collection_and_the_place_in_it_are_remembered_and_searched_from_the_board() {
    let mut player = with_club();
    choose(&mut player, "", 0);
    let mut player = player.another();
    player.frame();
    assert_eq!(study_mode(&player).findings.continuations.len(), 2);
    files(&mut player, FileCommand::StepGame(1));
    assert_eq!(game(&player).name(Colour::Black), "Cy");
    let library = player.play.common.collections.open.as_ref().unwrap();
    let found = |query| library.search(query, None).iter().map(|hit| hit.index).collect::<Vec<_>>();
    assert_eq!([found("1. 9-14"), found("ada"), found("10-15")], [vec![1], vec![0], vec![]]);
}

#[test]
fn saving_to_an_existing_file_adds_the_game_after_asking() {
    let mut player = with_club();
    paste(&mut player, "10-15");
    play(&mut player, "21-17");
    let path = player.path("club.pdn");
    files(&mut player, FileCommand::Export);
    player.export(Order::Write(path.clone()));
    assert_eq!(std::fs::read_to_string(&path).unwrap(), CLUB);
    player.export(Order::Add(path.clone()));
    player.frame();
    let text = std::fs::read_to_string(&path).unwrap();
    assert!(text.starts_with(CLUB) && text.ends_with("1. 10-15 21-17 *\r\n"), "{text:?}");
    assert_eq!(player.play.common.collections.open.as_ref().unwrap().count(), 3);
    paste(&mut player, "9-13");
    assert!(player.question.is_none());
}

#[test]
fn the_playing_board_and_each_study_of_it_add_to_one_game() {
    let mut player = start(Player::new(), None);
    play(&mut player, "11-15");
    end(&mut player, "Agree a draw");
    player.send(Command::Switch(Switch::StudyBoard));
    player.send(Command::Study(StudyCommand::SetComment("Mine".into())));
    assert!(!game(&player).line().moves().is_empty());
    player.send(Command::Switch(Switch::To(ModeChoice::Game)));
    player.send(Command::Board(BoardCommand::Undo));
    play(&mut player, "9-14");
    player.send(Command::Switch(Switch::StudyBoard));
    player.send(Command::Study(StudyCommand::SetComment("Again".into())));
    let kept = std::fs::read_to_string(player.path("my-games.pdn")).unwrap();
    assert!(kept.ends_with("1. 11-15 {Mine} (1. 9-14 {Again}) *\n"), "{kept}");
    assert_eq!(pdn::read(&kept).unwrap().len(), 1);
}

#[test]
fn my_games_gains_a_game_that_is_finished_while_it_is_open() {
    let mut player = Player::new();
    for moves in ["11-15", "9-14"] {
        player = start(player, None);
        play(&mut player, moves);
        end(&mut player, "Agree a draw");
        if player.play.common.collections.open.is_none() {
            files(&mut player, FileCommand::OpenOwnGames);
        }
    }
    player.frame();
    choose(&mut player, "", 1);
    assert_eq!(moves_text(&player), "1. 9-14 *");
}

#[test]
fn replacing_a_collection_says_what_goes_and_keeps_the_old_file() {
    let mut player = with_club();
    paste(&mut player, "10-15");
    let path = player.path("club.pdn");
    files(&mut player, FileCommand::Export);
    player.export(Order::Write(path.clone()));
    let question = player.exporter.question.as_ref().unwrap();
    assert!(question.text.contains("it loses its 2 games"), "{}", question.text);
    assert_eq!(question.choices[question.usual.unwrap()].label, "Add");
    player.export(Order::Replace(path.clone()));
    assert_eq!(pdn::read(&std::fs::read_to_string(path).unwrap()).unwrap().len(), 1);
    assert_eq!(std::fs::read_to_string(player.path("club.old-1.pdn")).unwrap(), CLUB);
}

#[test]
fn a_collection_with_no_path_keeps_its_bytes_when_a_game_is_added_also_after_a_restart() {
    let latin = b"[Black \"Zo\xEB, n\xE9e M\xFCller\"] 11-15 1-0\r\n[Black \"Cy\"] 9-14 0-1\r\n";
    let mut player: Window = Player::new();
    files(&mut player, FileCommand::Open(Source::Upload("club.pdn".into(), Some(latin.into()))));
    let mut player = player.another();
    paste(&mut player, "10-15");
    files(&mut player, FileCommand::AddToCollection);
    player.export(Order::Write(player.path("longer.pdn")));
    let longer = std::fs::read(player.path("longer.pdn")).unwrap();
    assert!(longer.starts_with(latin) && longer.ends_with(b"1. 10-15 *\r\n"));
}

#[test]
fn the_next_game_is_the_next_that_the_search_has_found() {
    let mut player: Window = Player::new();
    paste(&mut player, &[CLUB; 2].join("\n"));
    choose(&mut player, "ada", 0);
    for _ in 0..2 {
        files(&mut player, FileCommand::StepGame(1));
        assert_eq!(
            (
                player.play.common.preferences.game,
                player
                    .play
                    .common
                    .collections
                    .place_among_found(player.play.common.preferences.game)
            ),
            (Some(2), Some((1, 2)))
        );
    }
}

#[test]
fn a_study_is_kept_when_asked_with_no_game_under_way() {
    let mut player: Window = Player::new();
    paste(&mut player, "10-15");
    play(&mut player, "21-17");
    player.send(Command::Switch(Switch::To(ModeChoice::Game)));
    paste(&mut player, "9-13");
    player.answer("Add to My games");
    assert_eq!(moves_text(&player), "1. 9-13 *");
    assert!(std::fs::read_to_string(player.path("my-games.pdn")).unwrap().contains("10-15 21-17"));
}

#[test]
fn a_study_stops_growing_at_what_can_be_read_again() {
    let mut player: Window = Player::new();
    let longest = format!("[FEN \"B:WK32:BK1\"] {}", "1-6 32-27 6-1 27-32 ".repeat(5000));
    paste(&mut player, &longest);
    player.send(Command::Board(BoardCommand::GoTo(0)));
    play(&mut player, "1-5");
    assert!(player.notices[0].contains("more than 20000 moves"));
    files(&mut player, FileCommand::AddToOwnGames);
    assert_eq!(
        pdn::read(&std::fs::read_to_string(player.path("my-games.pdn")).unwrap()).unwrap().len(),
        1
    );
}

#[test]
fn a_study_that_a_release_let_grow_too_large_is_refused_and_blocks_no_other_game() {
    let player: Window = Player::new();
    let pdn = format!("[FEN \"B:WK32:BK1\"] {}", "1-6 32-27 6-1 27-32 ".repeat(5001));
    let file = serde_json::json!({ "study": { "origin": "opened", "explored": true, "pdn": pdn } });
    std::fs::write(player.path("checkers.json"), file.to_string()).unwrap();
    let mut player = player.another();
    paste(&mut player, "9-13");
    player.answer("Add to My games");
    assert!(
        player.notices[0].contains("more than 20000 moves") && player.play.common.news.is_none()
    );
    assert_eq!(game(&player).line().ply(), 20_004);
    player.send(Command::Switch(Switch::To(ModeChoice::Game)));
    let mut player = start(player, None);
    end(&mut player, "Agree a draw");
    assert!(std::fs::read_to_string(player.path("my-games.pdn")).unwrap().contains("Ada"));
}
