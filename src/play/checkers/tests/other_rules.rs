use strum::VariantArray;

use super::*;
use crate::games::checkers::{Position, ProblemSet, Rules};
use crate::platform::Source;

fn choose(player: &mut Window, rules: Rules) {
    player.send(Command::Switch(Switch::Rules(rules)));
}

/// Ada moves first.
fn start_by(mut player: Window, rules: Rules, opponent: Option<Level>) -> Window {
    choose(&mut player, rules);
    for (index, (name, computer)) in [("Ada", None), ("Bo", opponent)].into_iter().enumerate() {
        let title = player.play.common.form.entries()[index].title;
        player.send(Command::Form(FormCommand::Edit(
            index,
            entry(title, name, computer.map(Computer::Own)),
        )));
    }
    player.send(Command::Form(FormCommand::Start));
    player
}

fn open(player: &mut Window, text: &str) {
    let path = player.path("club.pdn");
    std::fs::write(&path, text).unwrap();
    player.send(Command::Files(FileCommand::Open(Source::Path(path))));
    player.frame();
}

#[test]
fn by_all_rules_the_computer_answers_and_the_game_is_there_after_a_restart() {
    for &rules in Rules::VARIANTS {
        let mut player = start_by(Player::new(), rules, Some(Level::Easy));
        assert_eq!(player.play.near(), rules.first_mover());
        player.send(Command::Board(BoardCommand::Type(rules.example_move().into())));
        player.frames_until(|player| game(player).line().ply() == 2);
        let again = player.another();
        assert_eq!((again.play.rules(), game(&again).line()), (rules, game(&player).line()));
        assert_eq!(again.play.common.seat_of(rules.first_mover()).name, "Ada");
    }
}

#[test]
fn each_set_of_rules_has_its_own_tables_and_records() {
    let mut player = start_by(Player::new(), Rules::International, None);
    play(&mut player, "32-28");
    end(&mut player, "Black resigns");
    assert_eq!([player.table("checkers-international"), player.table("checkers")], ["Ada 1", ""]);
    assert_eq!(game(&player).tree().tags.result(), Some("2-0"));

    let mut player = start_by(player, Rules::Russian, Some(Level::Easy));
    end(&mut player, "White resigns");
    player.frame();
    let ada = "Ada".parse().unwrap();
    let record = |rules| player.play.common.collections.own.record(&ada, rules, Level::Easy);
    assert_eq!([Rules::Russian, Rules::English].map(record), [[1, 0, 0], [0; 3]]);
    assert_eq!(
        player.play.common.preferences.played_before(Rules::Russian),
        Some(Rules::International)
    );
}

#[test]
fn other_rules_never_replace_a_game_or_a_study_unasked() {
    let mut player = start_by(Player::new(), Rules::Pool, None);
    play(&mut player, "11-15");
    choose(&mut player, Rules::Czech);
    assert_eq!(player.play.rules(), Rules::Pool);
    player.answer("Abandon");
    assert_eq!((player.play.rules(), player.play.board().is_none()), (Rules::Czech, true));

    player.send(Command::Switch(Switch::To(ModeChoice::Study)));
    play(&mut player, "c3-d4");
    choose(&mut player, Rules::Frisian);
    assert_eq!([player.play.rules(), player.play.common.preferences.rules], [Rules::Czech; 2]);
    player.answer("Discard");
    assert_eq!(player.play.common.preferences.rules, Rules::Frisian);
    assert_eq!(*game(&player).line().position(), Position::start(Rules::Frisian));
}

#[test]
fn a_match_by_other_rules_has_no_ballot_and_swaps_the_colours() {
    let mut player = Player::new();
    player.send(Command::Switch(Switch::To(ModeChoice::Match)));
    let mut player = start_by(player, Rules::Italian, None);
    assert_eq!(game(&player).line().ply(), 0);
    end(&mut player, "Black resigns");
    player.send(Command::Switch(Switch::SecondGame));
    assert_eq!(
        (player.play.rules(), game(&player).name(Colour::White)),
        (Rules::Italian, "Bo".into())
    );
    assert_eq!(player.play.game_mode().unwrap().match_score(), Some([2, 0]));
}

#[test]
fn a_file_that_fits_several_rules_is_asked_about_once() {
    let mut player = Player::<CheckersPlay>::new();
    open(
        &mut player,
        "[Event \"a\"] c3-d4 b6-a5 * [Event \"b\"] g3-h4 * [GameType \"20\"] 32-28 *",
    );
    assert!(player.play.common.collections.open.is_none());
    player.answer("Czech");
    player.frame();
    let mut player = player.another();
    player.frame();
    let library = player.play.common.collections.open.as_ref().unwrap();
    assert_eq!(library.rules(), [Rules::Czech, Rules::International]);
    let found = |query| library.search(query, None).iter().map(|hit| hit.index).collect::<Vec<_>>();
    assert_eq!([found("c3-d4"), found("32-28")], [[0], [2]]);
    player.send(Command::Files(FileCommand::StepGame(1)));
    assert_eq!(player.another().play.rules(), Rules::Czech);
}

#[test]
fn a_pasted_position_has_the_rules_on_the_board_unless_it_needs_a_larger_one() {
    let mut player = Player::<CheckersPlay>::new();
    choose(&mut player, Rules::Russian);
    paste(&mut player, "W:Wc3,Ka1:Bb8");
    assert_eq!(player.play.rules(), Rules::Russian);
    paste(&mut player, "W:W46:B5");
    player.answer("Frisian");
    assert_eq!(game(&player).tree().to_string(), "[GameType \"40\"]\n[FEN \"W:W46:B5\"]\n\n*\n");
}

#[test]
fn a_problem_of_other_rules_is_solved_and_stays_solved() {
    let mut player = Player::<CheckersPlay>::new();
    player.send(Command::Switch(Switch::To(ModeChoice::Problems)));
    open(&mut player, "[GameType \"20\"][Result \"2-0\"][FEN \"W:W28:B33,43\"] *");
    assert_eq!(player.play.common.preferences.problem_set, ProblemSet::File);
    play(&mut player, "28x48");
    let mut player = player.another();
    player.frame();
    assert!(player.play.common.is_solved(0));
}

#[test]
fn a_position_in_letters_is_never_taken_for_an_english_one_and_keeps_its_pieces_under_other_rules()
{
    let mut player = Player::<CheckersPlay>::new();
    paste(&mut player, "W:Wc3,Ka1:Bb8");
    player.answer("Russian");
    choose(&mut player, Rules::Brazilian);
    assert_eq!(
        Ok(*game(&player).line().position()),
        Position::from_fen(Rules::Brazilian, "W:Wc3,Ka1:Bb8")
    );
}

#[test]
fn a_variant_tag_is_read_by_its_words_and_yields_to_a_known_number() {
    for (tags, rules) in [
        ("[Variant \"Liverpool opening\"]", Some(Rules::English)),
        ("[Variant \"Pool\"] [GameType \"27\"]", Some(Rules::Pool)),
        ("[Variant \"Spanish defence\"] [GameType \"21\"]", Some(Rules::English)),
        ("[Variant \"Russian giveaway\"] [GameType \"25\"]", None),
    ] {
        let mut player = Player::<CheckersPlay>::new();
        open(&mut player, &format!("{tags} 11-15 *"));
        assert_eq!(player.play.board().map(|board| board.line().rules()), rules, "{tags}");
    }
}
