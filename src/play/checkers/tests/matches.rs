use std::time::Duration;

use super::*;
use crate::games::checkers::ModeChoice;
use crate::games::checkers::terms::{Milliseconds, Opening, Terms};
use crate::play::WindowEvent;

fn start_match(opening: Opening, white: Option<Level>) -> Window {
    let mut player = Player::new();
    player.send(Command::Switch(Switch::To(ModeChoice::Match)));
    let terms = Terms {
        opening,
        clock: Some(crate::games::checkers::TimeControl::USUAL[0]),
        thinking: Milliseconds(20),
    };
    player.send(Command::SetTerms(terms));
    start(player, white)
}

#[test]
fn a_drawn_ballot_is_played_from_both_sides_with_no_taking_back() {
    let mut player = start_match(Opening::Drawn, None);
    let ballot = game(&player).line().clone();
    player.send(Command::Board(BoardCommand::Undo));
    assert!(game(&player).line().ply() == 3 && !player.play.mode.with_board().unwrap().can_hint());
    end(&mut player, "White resigns");
    let mut player = player.another();
    player.send(Command::Switch(Switch::SecondGame));
    assert_eq!((game(&player).line(), game(&player).name(Colour::Black)), (&ballot, "Bo".into()));
    end(&mut player, "Agree a draw");
    assert_eq!(
        (
            player.play.game_mode().unwrap().match_score(),
            player.play.game_mode().unwrap().first_games_result()
        ),
        (Some([1, 3]), None)
    );
}

#[test]
fn a_clock_gains_its_increment_rests_out_of_sight_and_loses_the_game() {
    let mut player = start_match(Opening::Free, None);
    let seconds = |player: &Window| {
        Colour::BOTH.map(|colour| {
            player
                .play
                .game_mode()
                .unwrap()
                .clocks
                .unwrap()
                .left(colour, player.play.common.now)
                .as_secs_f32()
                .round() as u8
        })
    };
    player.frame();
    player.wait(Duration::from_secs(10));
    play(&mut player, "11-15");
    player.frame();
    player.wait(Duration::from_secs(5));
    player.notify(WindowEvent::Leave);
    assert_eq!(seconds(&player.another()), [51, 55]);
    player.wait(Duration::from_secs(500));
    assert_eq!(seconds(&player), [51, 55]);
    player.wait(Duration::from_secs(56));
    assert_eq!(game(&player.another()).line().outcome(), Some(Outcome::OutOfTime(Colour::White)));
    assert_eq!(player.table("checkers"), "Ada 1");
    let tags = ["TimeControl", "Termination"].map(|tag| game(&player).tree().tags.get(tag));
    assert_eq!(tags, [Some("60+1"), Some("time forfeit")]);
}

#[test]
fn in_a_match_the_computer_resigns_a_lost_game() {
    let mut player = Player::new();
    player.send(Command::Switch(Switch::To(ModeChoice::Match)));
    seat(&mut player, Colour::Black, "", Some(Level::Hard));
    seat(&mut player, Colour::White, "", Some(Level::Beginner));
    player.send(Command::Form(FormCommand::Start));
    player.frames_until(|player| !player.play.is_under_way());
    assert_eq!(game(&player).line().outcome(), Some(Outcome::Resigned(Colour::White)));
}

#[test]
fn the_computer_takes_a_draw_only_when_it_has_nothing_to_play_for() {
    for (fen, answer) in [
        ("B:W21-32:B1-12", Some("much play left")),
        ("B:W21-32:B1-8", Some("it stands better")),
        ("B:W25-32:B1-12", None),
        ("B:WK32,K28:BK1,K5", None),
    ] {
        let mut player = Player::new();
        paste(&mut player, fen);
        player.send(Command::Switch(Switch::PlayOn(Some(Computer::Own(Level::Beginner)))));
        end(&mut player, "Offer a draw");
        player.frame();
        match answer {
            Some(reason) => assert!(player.play.common.news.unwrap().contains(reason), "{fen}"),
            None => assert_eq!(game(&player).line().outcome(), Some(Outcome::Agreed), "{fen}"),
        }
    }
}
