use super::*;
use crate::games::checkers::Rules;

fn matched(name: &str) -> Window {
    let mut player = Player::new();
    player.send(Command::Switch(Switch::To(ModeChoice::MatchMe)));
    player.send(Command::MatchMe(FormCommand::Edit(
        0,
        entry(crate::play::SeatTitle::Name, name, None),
    )));
    player
}

/// Plays one game that the computer gives up, or else the person. Gives its computers.
fn play_one(player: &mut Window, wins: bool) -> [Option<Computer>; 2] {
    player.send(Command::MatchMe(FormCommand::Start));
    let computers = game(player).saved().computers;
    let loser = Colour::BOTH.into_iter().find(|&it| game(player).computer(it).is_some() == wins);
    player.send(Command::Game(GameCommand::Declare(Outcome::Resigned(loser.unwrap()))));
    player.frame();
    computers
}

#[test]
fn wins_raise_the_level_a_loss_lowers_it_and_the_colours_take_turns() {
    let mut player = matched("Ada");
    let games = [true, true, false, false].map(|wins| play_one(&mut player, wins));
    let own = |level| Some(Computer::Own(level));
    assert_eq!(
        games,
        [
            [None, own(Level::Rung2)],
            [own(Level::Rung3), None],
            [None, own(Level::Easy)],
            [own(Level::Rung3), None]
        ]
    );
}

#[test]
fn a_rating_belongs_to_one_name_and_one_set_of_rules_and_outlasts_a_restart() {
    let mut player = matched("Ada");
    play_one(&mut player, true);
    let rating = player.play.common.rating();
    let mut player = player.another();
    player.send(Command::MatchMe(FormCommand::Edit(
        0,
        entry(crate::play::SeatTitle::Name, "Ada", None),
    )));
    player.frame();
    assert_eq!((player.play.common.rating(), rating.games), (rating, 1));
    player.send(Command::Switch(Switch::Rules(Rules::Russian)));
    assert_eq!(player.play.common.rating().games, 0);
    player.send(Command::Switch(Switch::Rules(Rules::English)));
    player.send(Command::MatchMe(FormCommand::Edit(
        0,
        entry(crate::play::SeatTitle::Name, "Bo", None),
    )));
    assert_eq!(player.play.common.rating().games, 0);
}

#[test]
fn a_rung_without_a_name_has_a_table_and_is_still_the_opponent_after_a_restart() {
    let mut player = start(Player::new(), Some(Level::Rung5));
    assert_eq!(game(&player.another()).computer(Colour::White), Some(Computer::Own(Level::Rung5)));
    player.send(Command::Game(GameCommand::Declare(Outcome::Resigned(Colour::White))));
    assert_eq!(player.table("checkers-rung-5"), "Ada 1");
}
