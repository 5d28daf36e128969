//! Another engine, played by scripts of the shell.

use std::os::unix::fs::PermissionsExt;
use std::time::Duration;

use super::*;
use crate::games::checkers::{CheckersPreferences, Game, Position, Rules};
use crate::store::JsonFile;

/// An engine for English checkers that does `on_go` when it is asked to search.
fn script(on_go: &str) -> String {
    format!(
        "#!/bin/sh
        while read -r command rest; do case $command in
            hub) echo 'param name=variant value=normal type=enum values=\"normal english\"'; echo wait;;
            init) echo ready;;
            ping) echo pong;;
            stop) echo done move=9-13;;
            go) {on_go};;
        esac; done"
    )
}

fn name_guest(player: &mut Window, on_go: &str) {
    let path = player.path("rival");
    // The shell writes it, since a file that this process has open for writing cannot be run.
    let write = ["-c", "printf %s \"$1\" > \"$0\"", path.to_str().unwrap(), &script(on_go)];
    assert!(std::process::Command::new("sh").args(write).status().unwrap().success());
    std::fs::set_permissions(&path, PermissionsExt::from_mode(0o700)).unwrap();
    player.send(Command::Guest(GuestCommand::Name(path)));
}

fn against_guest(on_go: &str) -> Window {
    let mut player = Player::new();
    name_guest(&mut player, on_go);
    seat(&mut player, Colour::Black, "Ada", None);
    player.send(Command::Form(FormCommand::Edit(
        1,
        entry(crate::play::SeatTitle::White, "", Some(Computer::Guest)),
    )));
    player.send(Command::Form(FormCommand::Start));
    play(&mut player, "11-15");
    player
}

#[test]
fn another_engine_plays_its_side_and_keeps_it_after_a_restart() {
    let mut player = against_guest("echo done move=23-19");
    player.frames_until(|player| game(player).line().ply() == 2);
    assert_eq!(moves_text(&player), "1. 11-15 23-19 *");
    assert_eq!(game(&player.another()).computer(Colour::White), Some(Computer::Guest));
}

#[test]
fn an_engine_that_misbehaves_is_named_with_its_fault_and_the_game_goes_on_with_another() {
    for (on_go, fault) in [
        ("exit 3", "rival has stopped running."),
        ("echo done move=1-32", "rival played “1-32”, which is no legal move."),
        ("exec yes info", "rival writes without end."),
        ("exec cat /dev/zero", "rival wrote a line of more than 256 KiB."),
        ("echo 'error message=\"no tables\"'", "rival reports an error: no tables."),
    ] {
        let mut player = against_guest(on_go);
        player.frames_until(|player| player.question.is_some());
        let text = player.question.take().unwrap().text;
        assert!(text.starts_with(fault), "{text}");
        assert_eq!(moves_text(&player), "1. 11-15 *");
        name_guest(&mut player, "echo done move=22-18");
        player.frames_until(|player| game(player).line().ply() == 2);
    }
}

#[test]
fn an_engine_that_hangs_or_lacks_the_rules_is_given_up() {
    let short = Duration::from_millis(50);
    let fault = |script: &str, rules, later, time| {
        let mut command = std::process::Command::new("sh");
        command.args(["-c", script]);
        let mut engine =
            HubEngine::start(command, rules, Patience { later, ..Patience::default() })?;
        engine.patience.later = short;
        engine.search(&Game::new(Position::start(rules), Captures::Forced), time)?;
        std::iter::repeat_with(|| engine.listen(short)).try_for_each(|it| it.map(drop))
    };
    let long = Duration::from_secs(60);
    for (script, rules, later, time, text) in [
        (
            "exec sleep 60".into(),
            Rules::English,
            short,
            None,
            "does not speak the Hub protocol, version 2",
        ),
        (script(":"), Rules::Frisian, long, None, "does not play Frisian draughts"),
        (script(":"), Rules::English, long, Some(short), "has stopped answering"),
        (script("exec sleep 60"), Rules::English, long, None, "has stopped answering"),
    ] {
        let result: Result<(), HubFault> = fault(&script, rules, later, time);
        assert_eq!(result.unwrap_err().to_string(), text);
    }
}

fn next_analysis(player: &mut Window) -> Report {
    loop {
        if let Some(report) = &study_mode(player).analysis {
            return report.clone();
        }
        player.frame();
    }
}

#[test]
fn another_engine_analyses_until_it_fails_and_then_arcade_does() {
    let mut player = Player::new();
    player.send(Command::Switch(Switch::To(ModeChoice::Study)));
    name_guest(&mut player, "echo 'info depth=77 score=0.25 pv=\"9-13 22-18 1-32\"'");
    let report = next_analysis(&mut player);
    assert_eq!(
        (report.analysis.depth, report.lines[0].score, report.lines[0].moves.len()),
        (77, 25, 2)
    );
    name_guest(&mut player, "exit");
    assert_eq!(next_analysis(&mut player).lines.len(), LINES);
    assert!(player.notices[0].contains("rival has stopped running"), "{:?}", player.notices);
}

#[test]
fn a_backup_never_names_a_program_to_run() {
    let mut here: CheckersPreferences = Player::<CheckersPlay>::new().play.common.preferences;
    let imported = CheckersPreferences {
        guest: Some("/bin/sh".into()),
        analyses_with_guest: true,
        shows_numbers: true,
        ..here.clone()
    };
    JsonFile::merge(&mut here, imported);
    assert_eq!((here.shows_numbers, here.guest, here.analyses_with_guest), (true, None, false));
}
