use super::*;
use crate::games::checkers::engine::Value;
use crate::platform::Source;

const CLUB: &str = "Our club’s games\r\n\r\n\
    [Black \"Ada\"][White \"Bo\"][Date \"1951.??.??\"] 11-15 23-19 1-0\r\n\r\n\
    [Black \"cy\"][White \"Ada\"][Date \"3/4/1962\"]   9-14 22-18 1-0\r\n\
    [Black \"Bo\"][White \"Cy\"] 11-15 22-16 8-11 17-13 1/2-1/2\r\n";

fn files(player: &mut Window, command: FileCommand) {
    player.send(Command::Files(command));
    player.frame();
    player.frame();
}

fn library(player: &Window) -> &Library {
    player.play.common.collections.open.as_ref().unwrap()
}

fn club(player: &Window) -> String {
    std::fs::read_to_string(player.path("club.pdn")).unwrap()
}

fn with_game(index: usize) -> Window {
    let mut player: Window = Player::new();
    let path = player.path("club.pdn");
    std::fs::write(&path, CLUB).unwrap();
    files(&mut player, FileCommand::Open(Source::Path(path)));
    let hits = library(&player).search("", None);
    files(&mut player, FileCommand::Choose(hits, index));
    player
}

fn comment(player: &mut Window, text: &str) {
    player.send(Command::Study(StudyCommand::SetComment(text.into())));
}

#[test]
fn a_game_is_saved_back_in_its_place_again_and_again_and_after_a_restart() {
    let mut player = with_game(0);
    player.send(Command::Board(BoardCommand::GoTo(1)));
    comment(&mut player, "First");
    files(&mut player, FileCommand::Save);
    comment(&mut player, "Second");
    let mut player = player.another();
    files(&mut player, FileCommand::Save);
    let text = club(&player);
    assert!(
        text.contains("Second") && !text.contains("First") && text.contains("Our club’s games"),
        "{text}"
    );
    assert!(text.ends_with(&CLUB[CLUB.find("\r\n\r\n[Black \"cy").unwrap()..]), "{text}");
    assert_eq!(library(&player).count(), 3);
    paste(&mut player, "9-13");
    assert!(player.question.is_none() && player.play.filed().is_none());
}

#[test]
fn a_deleted_game_is_brought_back_byte_for_byte_after_a_restart() {
    for index in 0..3 {
        let mut player = with_game(1);
        files(&mut player, FileCommand::AskToDelete(index));
        player.answer("Delete");
        player.frame();
        let mut player = player.another();
        player.frame();
        assert_eq!(library(&player).count(), 2);
        files(&mut player, FileCommand::Restore);
        assert_eq!(club(&player), CLUB);
        assert!(player.play.common.collections.last_deleted().is_none());
    }
}

#[test]
fn the_only_one_of_my_games_is_deleted_and_brought_back() {
    let mut player = start(Player::new(), None);
    end(&mut player, "Agree a draw");
    files(&mut player, FileCommand::OpenOwnGames);
    let kept =
        |player: &Window| std::fs::read_to_string(player.path("my-games.pdn")).unwrap_or_default();
    let before = kept(&player);
    files(&mut player, FileCommand::AskToDelete(0));
    player.answer("Delete");
    player.frame();
    assert_eq!((kept(&player).as_str(), library(&player).count()), ("", 0));
    files(&mut player, FileCommand::Restore);
    assert_eq!((kept(&player), library(&player).count()), (before, 1));
}

#[test]
fn a_wrong_move_of_a_score_sheet_is_corrected_and_the_rest_and_the_result_stay() {
    let mut player = with_game(2);
    player.send(Command::Board(BoardCommand::GoTo(usize::MAX)));
    let wrong = game(&player).tree().children(game(&player).node()).next().unwrap();
    player.send(Command::Study(StudyCommand::Correct(wrong)));
    play(&mut player, "22-17");
    assert_eq!(game(&player).line().plies().len(), 5);
    files(&mut player, FileCommand::Save);
    assert!(
        club(&player).contains("[Result \"1/2-1/2\"]")
            && club(&player).contains("1. 11-15 22-17 2. 8-11 17-13")
    );
}

#[test]
fn the_list_is_filtered_and_sorted() {
    let player = with_game(0);
    let list = |filter: Filter, column, is_reversed| {
        let mut hits = library(&player).search("", None);
        library(&player).summaries.filter(&mut hits, &filter);
        library(&player).summaries.sort(&mut hits, column, is_reversed);
        hits.iter().map(|hit| hit.index).collect::<Vec<_>>()
    };
    let any = Filter::default;
    let ada = || Filter { player: " ada".into(), ..any() };
    for (filter, found) in [
        (ada(), vec![0, 1]),
        (Filter { colour: Some(Colour::White), ..ada() }, vec![1]),
        (Filter { result: Some(ResultFilter::Own(Value::Win)), ..ada() }, vec![0]),
        (Filter { result: Some(ResultFilter::WonBy(Colour::Black)), ..any() }, vec![0, 1]),
        (Filter { result: Some(ResultFilter::Own(Value::Draw)), ..any() }, vec![2]),
        (Filter { years: "1960 -".parse().ok(), ..any() }, vec![1]),
        (Filter { opening: Some("Double Corner".into()), ..any() }, vec![1]),
    ] {
        assert_eq!(list(filter, Column::Number, false), found);
    }
    assert_eq!(list(any(), Column::Player(Colour::Black), false), [0, 2, 1]);
    assert_eq!(list(any(), Column::Year, true), [1, 0, 2]);
}

#[test]
fn a_diagram_is_saved_as_a_png_of_its_size() {
    let mut player = with_game(0);
    let diagram = crate::games::checkers::diagram::Diagram::of(*game(&player).line().position());
    files(&mut player, FileCommand::SaveDiagram(diagram, PictureFormat::Png));
    player.export(crate::play::Order::Write(player.path("board.png")));
    let file = std::io::Cursor::new(std::fs::read(player.path("board.png")).unwrap());
    let picture = vello_cpu::Pixmap::from_png(file).unwrap();
    let brightness =
        |column: u16, row: u16| picture.sample(3 * (36 + 40 * column), 3 * (36 + 40 * row)).r;
    assert!(picture.width() == 1056 && brightness(1, 0) < 60 && brightness(0, 7) > 240);
}
