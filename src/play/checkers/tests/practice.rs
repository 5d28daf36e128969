use strum::VariantArray;

use super::*;
use crate::games::checkers::{ProblemProgress, course};

fn card(player: &Window) -> Card {
    let Mode::Exercise(exercise) = &player.play.mode else { panic!("no exercise is shown") };
    exercise.card()
}

/// Lets Arcade move, until it is the player's turn or the card has a way on.
fn wait_for_turn(player: &mut Window) {
    while !player.play.mode.with_board().unwrap().can_move() && card(player).onward.is_none() {
        player.wait(std::time::Duration::from_secs(5));
        player.frame();
    }
}

fn answer(player: &mut Window, mv: &str) {
    wait_for_turn(player);
    play(player, mv);
    wait_for_turn(player);
}

#[test]
fn every_course_is_played_to_its_end_by_its_hints_and_is_remembered() {
    let mut player: Window = Player::new();
    for &rules in Rules::VARIANTS {
        player.send(Command::Switch(Switch::To(ModeChoice::Lessons)));
        player.send(Command::Switch(Switch::Rules(rules)));
        for lesson in course::lessons(rules) {
            assert_eq!(Some(card(&player).title.as_str()), lesson.tags.get("Event"));
            while card(&player).onward.is_none() {
                player.send(Command::Board(BoardCommand::Hint));
                let mv = player.play.board().unwrap().hint.as_ref().unwrap().mv;
                make(&mut player, mv);
                wait_for_turn(&mut player);
            }
            player.send(Command::GoOn);
        }
        assert!(matches!(player.play.mode, Mode::Lobby));
    }
    let problems = &player.another().play.common.problems;
    assert!(course::lessons(Rules::Frisian).iter().all(|it| problems.has_solved(&it.start())));
}

#[test]
fn a_move_that_a_lesson_does_not_ask_for_is_not_made() {
    let mut player: Window = Player::new();
    player.send(Command::Switch(Switch::To(ModeChoice::Lessons)));
    player.send(Command::Switch(Switch::Lesson(5)));
    play(&mut player, "4-8");
    assert!(card(&player).advice.starts_with("Not that move.") && game(&player).line().ply() == 0);
}

#[test]
fn a_drill_asks_every_line_once_and_what_was_wrong_comes_back_sooner() {
    let mut player: Window = Player::new();
    paste(&mut player, "11-15 23-19 (22-17 9-13) 8-11 1-0");
    let drill = || Command::Switch(Switch::Drill(DrillSource::Study, Colour::Black));
    player.send(drill());
    for mv in ["11-15", "9-14", "8-11"] {
        answer(&mut player, mv);
    }
    assert_eq!(card(&player).onward, Some("Next line"));
    player.send(Command::GoOn);
    answer(&mut player, "9-13");
    assert_eq!(card(&player).detail, "2 right, 1 wrong, 0 to go");
    player.send(Command::Switch(Switch::Back));
    assert_eq!(moves_text(&player), "1. 11-15 23-19 (1... 22-17 2. 9-13) 2. 8-11 *");

    let mut player = player.another();
    let recalls = player.play.common.problems.recalls();
    assert_eq!(recalls.iter().map(|it| it.due() - it.day).collect::<Vec<_>>(), [3, 1, 3]);
    player.send(drill());
    assert!(card(&player).advice.ends_with("comes back in 1 day."));
    player.send(Command::Switch(Switch::Back));
    let a_day_passes = |it: &mut ProblemProgress| it.recalls.iter_mut().for_each(|it| it.day -= 1);
    player.play.common.change_progress(a_day_passes);
    player.send(drill());
    assert!(card(&player).detail.ends_with("1 to go"));
    answer(&mut player, "8-11");
    assert_eq!(card(&player).detail, "1 right, 0 wrong, 0 to go");
}

#[test]
fn a_guess_is_scored_by_the_engine_and_the_game_goes_on_as_it_went() {
    let mut player: Window = Player::new();
    paste(&mut player, "[FEN \"B:W19,30,31:B1,2,11\"] 1-5 30-26 2-6 31-27 5-9 1-0");
    player.send(Command::Switch(Switch::Guess(Colour::Black)));
    answer(&mut player, "1-5");
    assert_eq!(card(&player).detail, "3 of 3 points");
    answer(&mut player, "11-16");
    assert!(
        card(&player)
            .advice
            .starts_with("The game went 2-6. The engine gives 0 points for your 11-16.")
    );
    answer(&mut player, "5-9");
    assert_eq!(card(&player).advice, "The game ends here. You guessed 2 of 3 moves.");
    player.send(Command::GoOn);
    assert_eq!(game(&player).tree().tags.result(), Some("1-0"));
}
