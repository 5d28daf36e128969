//! Whatever two windows do to one game, My games loses nothing that it has once had.

use std::collections::BTreeSet;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::games::GameRng;
use crate::games::checkers::{ID_TAG, ModeChoice, NodeId};
use crate::platform::Source;
use crate::store::Backup;

/// Every move, word of a comment and result in My games, each with its game and its place there.
fn saved_facts(player: &Window) -> BTreeSet<String> {
    let text = std::fs::read_to_string(player.path("my-games.pdn")).unwrap_or_default();
    let mut facts = BTreeSet::new();
    for tree in pdn::games(&text).flatten().map(|game| game.tree) {
        let place = |node| {
            let moves: Vec<_> = tree.line(node).line().map(|mv| mv.to_string()).collect();
            format!("{} {}", tree.tags.get(ID_TAG).unwrap(), moves.join(" "))
        };
        for node in tree.subtree(NodeId::ROOT) {
            facts.insert(place(node));
            let comment = tree.comment(node);
            facts.extend(comment.split_whitespace().map(|word| format!("{}: {word}", place(node))));
        }
        facts.extend(tree.tags.result().map(|it| format!("{}: {it}", place(tree.main_line_end()))));
    }
    facts
}

fn export(player: &Window) -> String {
    Backup::write(player.saves.places(), &player.saves.unsaved()).unwrap()
}

/// The window loads its games afresh, as it does after an import.
fn import(player: &mut Window, backup: &str) {
    let (backup, _) = Backup::read(&Source::Pasted(backup.into())).unwrap();
    backup.add_to(player.saves.places()).unwrap();
    *player = player.another();
    player.frame();
}

fn study_the_game(player: &mut Window) {
    player.send(Command::Switch(Switch::To(ModeChoice::Game)));
    player.send(Command::Switch(Switch::StudyBoard));
    if player.question.is_some() {
        player.answer("Add to My games");
    }
}

fn add_word(player: &mut Window, ply: usize, word: &str) {
    player.send(Command::Board(BoardCommand::GoTo(ply)));
    let before = game(player).tree().comment(game(player).node());
    player.send(Command::Study(StudyCommand::SetComment(format!("{before} {word}"))));
}

/// Two windows that both have the game after 11-15 23-19.
fn two_windows() -> [Window; 2] {
    let mut first: Window = Player::new();
    first.send(Command::Switch(Switch::To(ModeChoice::Study)));
    first.send(Command::Study(StudyCommand::ToggleAnalysis));
    first.send(Command::Switch(Switch::To(ModeChoice::Game)));
    let mut first = start(first, None);
    play(&mut first, "11-15 23-19");
    let mut second = first.another();
    second.frame();
    [first, second]
}

#[test]
fn no_order_of_playing_annotating_exporting_and_importing_loses_anything() {
    for seed in 0..30 {
        let mut rng = GameRng::seed_from_u64(seed);
        let mut windows = two_windows();
        let mut backups = vec![export(&windows[0])];
        let mut facts = BTreeSet::new();
        for step in 0..40 {
            let player = &mut windows[rng.random_range(0..2)];
            let mut word = None;
            match rng.random_range(0..9) {
                0 | 1 if let Some(&mv) = game(player).line().moves()[..].choose(&mut rng) => {
                    make(player, mv)
                }
                2 => {
                    let loser = *Colour::BOTH.choose(&mut rng).unwrap();
                    player.send(Command::Game(GameCommand::Declare(Outcome::Resigned(loser))));
                }
                3 => study_the_game(player),
                4 | 5 if player.play.common.preferences.mode == ModeChoice::Study => {
                    let is_kept = player.play.common.collections.own.has(game(player).tree());
                    add_word(player, rng.random_range(0..4), &format!("word{step}"));
                    word = is_kept.then(|| format!(": word{step}"));
                }
                6 => backups.push(export(player)),
                7 => import(player, backups.choose(&mut rng).unwrap()),
                _ => player.send(Command::Switch(Switch::To(ModeChoice::Game))),
            }
            player.frame();
            let now = saved_facts(player);
            let lost: Vec<_> = facts.difference(&now).collect();
            assert!(lost.is_empty(), "seed {seed}, step {step}: {lost:?}");
            assert!(word.is_none_or(|word| now.iter().any(|fact| fact.ends_with(&word))), "{seed}");
            facts = now;
        }
    }
}

#[test]
fn a_game_that_is_finished_differently_in_two_windows_is_there_twice() {
    let mut windows = two_windows();
    for (player, how) in windows.iter_mut().zip(["Black resigns", "White resigns"]) {
        end(player, how);
    }
    let text = std::fs::read_to_string(windows[0].path("my-games.pdn")).unwrap();
    let games = pdn::read(&text).unwrap();
    assert!(games.iter().map(|game| game.tag("Result").unwrap()).eq(["0-1", "1-0"]));
}

#[test]
fn an_import_brings_the_notes_on_a_game_that_is_here_already() {
    let [mut home, _] = two_windows();
    end(&mut home, "Agree a draw");
    let mut away: Window = Player::new();
    import(&mut away, &export(&home));
    for (player, ply, word) in [(&mut home, 1, "Home"), (&mut away, 2, "Away")] {
        study_the_game(player);
        add_word(player, ply, word);
    }
    import(&mut away, &export(&home));
    let text = std::fs::read_to_string(away.path("my-games.pdn")).unwrap();
    assert!(text.ends_with("1. 11-15 {Home} 1... 23-19 {Away} *\n"), "{text}");
    assert_eq!(pdn::read(&text).unwrap().len(), 1);
}
