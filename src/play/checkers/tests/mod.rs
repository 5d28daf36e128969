mod collections;
mod filing;
#[cfg(unix)]
mod guest;
mod match_me;
mod matches;
mod other_rules;
mod practice;
mod problems;
mod study;
mod two_windows;

use super::*;
use crate::games::checkers::engine::Level;
use crate::games::checkers::{Captures, Colour, Computer, ModeChoice, Move, Outcome, pdn};
use crate::play::testing::{Player, entry};
use crate::play::{FormCommand, Pick};

type Window = Player<CheckersPlay>;

fn seat(player: &mut Window, colour: Colour, name: &str, computer: Option<Level>) {
    let title = colour.into();
    player.send(Command::Form(FormCommand::Edit(
        colour as usize,
        entry(title, name, computer.map(Computer::Own)),
    )));
}

fn start(mut player: Window, white: Option<Level>) -> Window {
    seat(&mut player, Colour::Black, "Ada", None);
    seat(&mut player, Colour::White, "Bo", white);
    player.send(Command::Form(FormCommand::Start));
    player
}

fn game(player: &Window) -> &CurrentGame {
    &player.play.board().unwrap().game
}

fn study_mode(player: &Window) -> &StudyMode {
    let Mode::Study(study) = &player.play.mode else { panic!("no study is shown") };
    study
}

fn make(player: &mut Window, mv: Move) {
    let ply = game(player).line().ply();
    for square in mv.route() {
        if game(player).line().ply() == ply {
            player.send(Command::Board(BoardCommand::Pick(Pick::Place(square))));
        }
    }
}

fn play(player: &mut Window, moves: &str) {
    for word in moves.split(' ') {
        make(player, pdn::one_move(word, game(player).line()).unwrap());
    }
}

fn paste(player: &mut Window, text: &str) {
    player.send(Command::Files(FileCommand::Paste(text.into())));
    player.frame();
}

fn end(player: &mut Window, how: &str) {
    player.send(Command::Game(GameCommand::AskHowToEnd));
    player.answer(how);
}

fn moves_text(player: &Window) -> String {
    game(player).tree().to_string().split("\n\n").nth(1).unwrap().trim().into()
}

#[test]
fn a_whole_game_is_played_against_the_computer_and_is_still_there_after_a_restart() {
    let mut player = start(Player::new(), Some(Level::Medium));
    player.frames_until(|player| {
        if let Some(&mv) =
            game(player).line().moves().first().filter(|_| game(player).is_persons_turn())
        {
            make(player, mv);
        }
        !player.play.is_under_way()
    });
    assert_eq!(game(&player).line().outcome().unwrap().winner(), Some(Colour::White));
    assert_eq!(game(&player.another()).line(), game(&player).line());
}

#[test]
fn a_move_tried_in_a_finished_game_is_a_variation_played_by_its_own_seats() {
    let mut player = start(Player::new(), None);
    play(&mut player, "11-15 23-19 8-11");
    end(&mut player, "Agree a draw");
    seat(&mut player, Colour::Black, "Cy", Some(Level::Hard));
    player.send(Command::Board(BoardCommand::GoTo(1)));
    play(&mut player, "22-18");
    assert_eq!(moves_text(&player), "1. 11-15 23-19 (1... 22-18) 2. 8-11 *");
    assert_eq!(
        player.play.common.form.entries()[0],
        entry(crate::play::SeatTitle::Black, "Ada", None)
    );
    let mut player = player.another();
    assert!(player.play.is_under_way());
    player.send(Command::Board(BoardCommand::MainLine));
    player.send(Command::Board(BoardCommand::GoTo(usize::MAX)));
    assert_eq!(game(&player).line().outcome(), Some(Outcome::Agreed));
}

#[test]
fn a_move_after_undo_in_a_game_under_way_replaces_the_undone_one() {
    let mut player = start(Player::new(), None);
    play(&mut player, "11-15 23-19");
    player.send(Command::Board(BoardCommand::Undo));
    play(&mut player, "22-18");
    assert_eq!(moves_text(&player), "1. 11-15 22-18 *");
}

#[test]
fn a_win_after_an_undone_loss_to_the_computer_counts() {
    let mut player = start(Player::new(), Some(Level::Beginner));
    play(&mut player, "11-15");
    end(&mut player, "Black resigns");
    player.send(Command::Board(BoardCommand::Undo));
    play(&mut player, "9-14");
    player.send(Command::Game(GameCommand::Declare(Outcome::Resigned(Colour::White))));
    assert_eq!(player.table("checkers-beginner"), "Ada 1");
}

#[test]
fn an_opened_game_keeps_its_main_line_and_its_result() {
    let mut player = Player::new();
    paste(&mut player, "1. 11-15 23-19 1-0");
    player.send(Command::Board(BoardCommand::GoTo(2)));
    play(&mut player, "8-11");
    assert_eq!(moves_text(&player), "1. 11-15 23-19 (1... 23-19 2. 8-11) *");
    player.send(Command::Board(BoardCommand::MainLine));
    assert_eq!((game(&player).line().ply(), game(&player).tree().tags.result()), (1, Some("1-0")));
}

#[test]
fn work_on_the_study_board_is_not_replaced_unasked_and_a_game_under_way_stays() {
    let mut player = start(Player::new(), None);
    play(&mut player, "11-15");
    paste(&mut player, "B:W21,22:B9,10");
    play(&mut player, "9-13");
    let before = game(&player).line().clone();
    for text in ["B:W30:B1", "1. 11-15 9-14", "1. 11-15 23-19"] {
        player.question = None;
        paste(&mut player, text);
        assert!(player.question.is_some(), "{text}");
    }
    assert_eq!(game(&player.another()).line(), &before);
    player.answer("Discard");
    assert_eq!(moves_text(&player), "1. 11-15 23-19 *");
    player.send(Command::Switch(Switch::To(ModeChoice::Game)));
    assert!(player.play.is_under_way() && moves_text(&player) == "1. 11-15 *");
}

#[test]
fn a_fen_that_is_cut_short_gets_a_message_and_the_game_stays() {
    let mut player = Player::new();
    paste(&mut player, "B:W21,22:B9,10");
    for (text, cause) in [
        ("B:W18,24,27,28", "no list of pieces for Black"),
        ("W:", "cut short"),
        ("B: hello", "one list of pieces that begins with W"),
        ("B:W18,24:B", "Black has no piece"),
        ("[FEN \"B:W18,24,27:B", "Black has no piece"),
        ("[FEN \"B:W18,24,27:B1,2", "closing quote is missing"),
        ("W:B:W21,22:B1,2", "names the side to move twice"),
        ("B:W25-32:B1-20", "Black has 20 pieces"),
        ("[FEN \"B:W25-32:B1-20\"]", "Black has 20 pieces"),
        ("1. 12-19", "12-19 is not legal"),
    ] {
        paste(&mut player, text);
        assert!(player.notices.pop().unwrap().contains(cause), "{text}");
    }
    assert_eq!(game(&player).line().position().to_string(), "B:W21,22:B9,10");
}

#[test]
fn play_on_goes_on_from_the_last_move_under_the_new_names_and_the_games_own_rule() {
    let mut player = Player::new();
    player.send(Command::SetCaptures(Captures::Optional));
    paste(&mut player, "[White \"Tinsley\"] 1. 10-15 21-17 2. 7-10");
    player.send(Command::Switch(Switch::PlayOn(Some(Computer::Own(Level::Easy)))));
    play(&mut player, "17-13");
    player.frames_until(|player| game(player).line().ply() == 5);
    assert!(moves_text(&player).starts_with("1. 10-15 21-17 2. 7-10 {Played on"));
    assert!(game(&player).tree().title().starts_with("Computer (easy) – White · Arcade"));
    assert_eq!(
        (player.play.common.captures, player.play.near()),
        (Captures::Forced, Colour::White)
    );
}

#[test]
fn asking_for_a_hint_again_and_again_still_gives_one() {
    let mut player = start(Player::new(), None);
    while player.play.board().unwrap().hint.is_none() {
        player.send(Command::Board(BoardCommand::Hint));
        player.poll();
    }
    player.send(Command::Board(BoardCommand::Hint));
    assert_eq!(player.play.common.engine.purpose(), None);
}

#[test]
fn games_started_in_two_windows_are_both_kept_and_offered() {
    let first = Player::new();
    let mut second = start(first.another(), None);
    let mut first = start(first, None);
    play(&mut first, "11-15");
    play(&mut second, "9-13");
    let mut next = first.another();
    for moves in ["1. 9-13 *", "1. 11-15 *", "1. 9-13 *"] {
        assert_eq!(moves_text(&next), moves);
        next.send(Command::Switch(Switch::OfferOtherGame));
        next.answer("Go on with it");
    }
}

#[test]
fn stepping_back_in_a_stale_window_drops_no_newer_move() {
    let mut newer = start(Player::new(), None);
    play(&mut newer, "11-15");
    let mut stale = newer.another();
    play(&mut newer, "23-19 8-11");
    stale.send(Command::Board(BoardCommand::GoTo(0)));
    let next = newer.another();
    assert_eq!(
        (moves_text(&next), next.play.has_other_game()),
        ("1. 11-15 23-19 2. 8-11 *".into(), false)
    );
}

#[test]
fn two_windows_keep_each_others_preferences() {
    let mut first: Window = Player::new();
    let mut second = first.another();
    first.send(Command::ToggleNumbers);
    second.send(Command::Flip);
    let next = first.another().play;
    assert!(next.common.preferences.shows_numbers && next.near() == Colour::White);
}

#[test]
fn each_way_of_ending_a_game_is_the_same_after_a_restart() {
    let by_either = |ending: fn(Colour) -> Outcome| Colour::BOTH.map(ending);
    for outcome in [by_either(Outcome::Resigned), by_either(Outcome::OutOfTime)].concat() {
        let mut player = start(Player::new(), None);
        play(&mut player, "11-15");
        player.send(Command::Game(GameCommand::Declare(outcome)));
        assert_eq!(game(&player.another()).line().outcome(), Some(outcome));
    }
}
