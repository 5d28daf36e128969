use super::*;
use crate::games::checkers::setup::Setup;
use crate::games::checkers::{Mark, Piece, Rank, Square};

fn study(player: &mut Window, command: StudyCommand) {
    player.send(Command::Study(command));
}

fn studying(pdn: &str) -> Window {
    let mut player = Player::new();
    paste(&mut player, pdn);
    player
}

#[test]
fn variations_are_added_chosen_promoted_and_deleted() {
    let mut player = studying("11-15 23-19 8-11");
    player.send(Command::Board(BoardCommand::GoTo(1)));
    player.send(Command::Board(BoardCommand::Type("22-18 2. 15x22".into())));
    player.send(Command::Board(BoardCommand::GoTo(1)));
    study(&mut player, StudyCommand::Choose(1));
    player.send(Command::Board(BoardCommand::Redo));
    assert_eq!(game(&player).line().last_move().unwrap().to_string(), "23-19");
    study(&mut player, StudyCommand::Choose(-1));
    study(&mut player, StudyCommand::Promote);
    assert_eq!(moves_text(&player), "1. 11-15 22-18 (1... 23-19 2. 8-11) 2. 15x22 *");
    study(&mut player, StudyCommand::AskToDelete);
    player.answer("Delete");
    assert_eq!(moves_text(&player), "1. 11-15 23-19 2. 8-11 *");
    assert_eq!(game(&player).line().ply(), 1);
    assert_eq!(game(&player.another()).line(), game(&player).line());
}

#[test]
fn marks_comments_and_tags_are_saved_and_the_setup_cannot_be_edited() {
    let mut player = studying("11-15");
    study(&mut player, StudyCommand::SetMark(Some(Mark::Good)));
    study(&mut player, StudyCommand::SetComment("Old Faithful".into()));
    let tags = [("Black", "Ada \"A\"\nL"), ("FEN", "W:W30:B1")];
    study(&mut player, StudyCommand::SetTags(tags.map(|(a, b)| (a.into(), b.into())).into()));
    let player = player.another();
    assert_eq!(moves_text(&player), "1. 11-15! {Old Faithful} *");
    assert_eq!(game(&player).name(Colour::Black), "Ada \"A\" L");
}

#[test]
fn typed_moves_are_made_up_to_a_mistake_whose_place_is_named() {
    let mut player = studying("11-15");
    player.send(Command::Board(BoardCommand::Type("22-18 2. 9-14 25-22".into())));
    let cause = "Black’s move 2: 9-14 is not legal, since captures are forced; the only legal move is 15x22";
    assert!(player.notices[0].starts_with(cause), "{:?}", player.notices);
    assert_eq!(player.play.board().unwrap().suggestion().unwrap().to_string(), "15x22");
    assert_eq!(game(&player).line().ply(), 2);
    player.send(Command::Board(BoardCommand::Type("15x22 25x18 1-0".into())));
    assert_eq!((game(&player).line().ply(), player.notices.len()), (4, 1));
}

#[test]
fn an_impossible_setup_is_explained_and_a_possible_one_is_studied() {
    let mut player = studying("11-15");
    player.send(Command::Switch(Switch::BeginPlacing));
    let mut place = |setup: Option<Setup>, colour, number| {
        let Mode::Placing(placing) = player.play.mode else { panic!("nothing is being set up") };
        let setup = setup.unwrap_or(placing.setup);
        let piece = Some(Piece { colour, rank: Rank::King });
        player.send(Command::Switch(Switch::Place(Placing { setup, piece })));
        player.send(Command::Board(BoardCommand::Pick(Pick::Place(
            Square::new(Rules::English, number).unwrap(),
        ))));
        player.send(Command::Switch(Switch::FinishPlacing));
    };
    place(Some(Setup::empty(Rules::English)), Colour::Black, 5);
    place(None, Colour::White, 28);
    assert_eq!(player.notices, ["White has no piece."]);
    assert_eq!(game(&player).line().position().to_string(), "B:WK28:BK5");
}

#[test]
fn the_analysis_follows_the_board_until_it_is_switched_off() {
    let mut player = studying("11-15");
    for moves in ["23-19", "8-11"] {
        play(&mut player, moves);
        while study_mode(&player).analysis.is_none() {
            player.frame();
        }
        let lines = &study_mode(&player).analysis.as_ref().unwrap().lines;
        assert!(lines.len() == 3 && game(&player).line().moves().contains(&lines[2].moves[0]));
    }
    study(&mut player, StudyCommand::ToggleAnalysis);
    player.frame();
    assert!(
        player.play.common.engine.purpose().is_none()
            && !player.another().play.common.preferences.analyses
    );
}

#[test]
fn the_numbers_and_the_boards_side_are_remembered() {
    let mut player = start(Player::new(), Some(Level::Easy));
    player.send(Command::Flip);
    player.send(Command::ToggleNumbers);
    let again = player.another().play;
    assert!(again.common.preferences.shows_numbers && again.near() == Colour::White);
}

#[test]
fn a_game_that_is_entered_after_its_result_stays_one_line() {
    let mut player = studying("B:W21-32:B1-12");
    study(&mut player, StudyCommand::SetTags(vec![("Result".into(), "1-0".into())]));
    play(&mut player, "11-15 23-19 8-11");
    assert_eq!(moves_text(&player), "1. 11-15 23-19 2. 8-11 *");
}

#[test]
fn a_result_goes_with_the_end_of_its_line() {
    let result = |player: &Window| game(player).tree().tags.result().map(str::to_owned);
    let mut player = studying("11-15 23-19 (22-18) 8-11 1-0");
    player.send(Command::Board(BoardCommand::GoTo(1)));
    play(&mut player, "22-18");
    study(&mut player, StudyCommand::MakeMainLine);
    assert_eq!(moves_text(&player), "1. 11-15 22-18 (1... 23-19 2. 8-11 {Result: 1-0}) *");
    assert_eq!(result(&player), None);
    let mut player = studying("11-15 23-19 (22-18) 8-11 1-0");
    player.send(Command::Board(BoardCommand::GoTo(1)));
    play(&mut player, "22-18");
    study(&mut player, StudyCommand::Delete);
    assert_eq!(result(&player).as_deref(), Some("1-0"));
    player.send(Command::Board(BoardCommand::GoTo(3)));
    study(&mut player, StudyCommand::Delete);
    assert_eq!((moves_text(&player), result(&player)), ("1. 11-15 23-19 *".into(), None));
}

#[test]
fn a_position_that_is_set_up_in_a_game_is_stepped_through_and_played_on() {
    let mut player = studying("11-15 /FEN \"W:W30:B1\"/ 30-26");
    player.send(Command::Board(BoardCommand::GoTo(2)));
    assert_eq!(game(&player).line().position().to_string(), "W:W30:B1");
    play(&mut player, "30-26 1-6");
    assert_eq!(moves_text(&player.another()), "1. 11-15 /FEN \"W:W30:B1\"/ 1... 30-26 2. 1-6 *");
}
