use super::*;
use crate::play::breakout::{self, SingleLevel};
use crate::play::testing::Player;
use crate::play::{FormCommand, Order, Stage, WindowEvent};

const TWO_LEVELS: &str = include_str!("../../../../tests/samples/two-levels.txt");

fn editing() -> Player<BreakoutPlay> {
    let mut player = Player::new();
    player.send(breakout::Command::OpenEditor);
    player
}

fn edit(player: &mut Player<BreakoutPlay>, commands: impl IntoIterator<Item = Command>) {
    for command in commands {
        player.send(breakout::Command::Edit(command));
    }
    player.frame();
}

fn draw_row(player: &mut Player<BreakoutPlay>, symbol: char, row: usize) {
    let [left, right] = [0, 13].map(|column| Cell::new(column, row).unwrap());
    let paint = Command::SetPaint(Paint::Brick(Brick::from_symbol(symbol)));
    edit(player, [paint, Command::Press(left), Command::DragTo(right), Command::Release]);
}

fn titles(player: &Player<BreakoutPlay>) -> Vec<&str> {
    player.play.editor.levels().levels().map(Level::title).collect()
}

#[test]
fn the_verdict_follows_each_stroke_and_its_undo() {
    let mut player = editing();
    draw_row(&mut player, 'd', 3);
    let open = player.play.editor.assessment;
    assert!(matches!(open, Assessment::Cleared(10..=120)), "{open:?}");
    draw_row(&mut player, 'E', 6);
    assert_eq!(player.play.editor.assessment, Assessment::NotCleared);
    edit(&mut player, [Command::Undo]);
    assert_eq!(player.play.editor.assessment, open);
    edit(&mut player, [Command::Undo]);
    assert_eq!(player.play.editor.assessment, Assessment::NothingToBreak);
}

#[test]
fn levels_are_added_reordered_and_deleted_and_the_work_outlives_a_kill() {
    let mut player = editing();
    player.send(breakout::Command::EditCopy(0));
    let rename = Command::Rename { author: "Ada".into(), title: "Mine".into() };
    edit(&mut player, [Command::AddEmpty, rename, Command::MoveTo(0)]);
    assert_eq!(titles(&player), ["Mine", "First Light"]);
    edit(&mut player, [Command::Delete, Command::Delete]);
    assert_eq!(titles(&player), [""]);
    edit(&mut player, [Command::Undo, Command::Undo]);
    assert_eq!(titles(&player.another()), ["Mine", "First Light"]);
}

#[test]
fn neither_a_file_nor_unsaved_work_is_replaced_unasked() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("Set");
    std::fs::write(&path, TWO_LEVELS).unwrap();
    let mut player = Player::<BreakoutPlay>::new();
    player.notify(WindowEvent::Errand(crate::play::Errand::Edit(Some(path.clone()))));
    player.frame();
    edit(&mut player, [Command::Delete, Command::New]);
    assert!(player.question.take().is_some() && titles(&player) == ["Pair"]);
    edit(&mut player, [Command::Save]);
    player.export(Order::Write(path.clone()));
    assert_eq!(std::fs::read_to_string(&path).unwrap(), TWO_LEVELS);
    assert!(player.exporter.question.is_some());
    player.export(Order::Replace(path.clone()));
    assert_eq!(std::fs::read_to_string(&path).unwrap(), player.play.editor.levels().to_string());
    assert_eq!(std::fs::read_to_string(path.with_extension("old-1")).unwrap(), TWO_LEVELS);
    edit(&mut player, [Command::Flip, Command::Save]);
    player.export(Order::Write(path.clone()));
    assert!(!player.play.editor.is_changed(), "it is the editor's own file now");
    edit(&mut player, [Command::New]);
    assert!(player.question.is_none() && titles(&player) == [""]);
}

#[test]
fn two_windows_keep_each_others_work() {
    let mut first = editing();
    let mut second = first.another();
    second.send(breakout::Command::EditCopy(1));
    first.send(breakout::Command::EditCopy(0));
    let mut third = first.another();
    assert_eq!(titles(&third), ["First Light"]);
    edit(&mut third, [Command::SwitchDraft]);
    assert_eq!(titles(&third), ["Tunnel to the Attic"]);
}

#[test]
fn a_game_waits_through_the_editor_and_a_trial() {
    let mut player = Player::<BreakoutPlay>::new();
    player.send(breakout::Command::Form(FormCommand::PlayNow));
    player.send(breakout::Command::EditCopy(4));
    player.send(breakout::Command::TryDraft);
    assert!(matches!(player.play.single, Some(SingleLevel::Trial(_))));
    assert_eq!(player.play.session.game().level().title(), "Umbrellas");
    player.send(breakout::Command::ComeBack);
    assert!(player.play.shows_editor());
    player.send(breakout::Command::ComeBack);
    let session = &player.play.session;
    assert_eq!((session.stage(), session.game().level().title()), (Stage::Paused, "First Light"));
}
