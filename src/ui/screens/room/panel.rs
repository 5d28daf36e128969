//! The parts of a room's panel.

use egui::{Button, Label, RichText, Ui};
use strum::VariantArray;

use crate::language::{Words, tr};
use crate::net::{Phrase, Request, Seat};
use crate::play::FormCommand;
use crate::play::online::{Command, OnlineGame, Room, RoomStage};
use crate::ui::input::{COMMAND, clipboard};
use crate::ui::paint::theme;
use crate::ui::screens::screen::FrameInfo;
use crate::ui::widgets::score_table::ScoreTable;
use crate::ui::widgets::{layout, panel, seat_form};

/// The entry in each game's chooser that leads here.
pub fn title() -> &'static str {
    tr!("Play a friend")
}

/// The title with the way out, and the player's name.
pub fn head<G: OnlineGame>(ui: &mut Ui, room: &Room<G>) -> Vec<Command<G::Command>> {
    let mut commands = Vec::new();
    let is_watching =
        room.seat().is_none() && room.client.as_ref().is_some_and(|it| !it.is_entering());
    ui.horizontal(|ui| {
        layout::at_right(ui, |ui| {
            let way_out = if room.client.is_some() { tr!("Leave") } else { tr!("Back") };
            commands.extend(ui.button(way_out).clicked().then_some(Command::AskToLeave));
            let title = RichText::new(if is_watching { tr!("Watching") } else { title() });
            layout::at_left(ui, |ui| crate::ui::widgets::fit::label(ui, title, 17.0));
        });
    });
    let has_begun = room.client.as_ref().is_some_and(|client| client.round().is_some());
    if !is_watching && !has_begun {
        let colour = theme::palette(ui).text;
        let edits = seat_form::show(ui, &room.form, room.stage().asks_for_name(), &[colour]);
        commands.extend(edits.into_iter().map(Command::Form));
    }
    if room.stage() == RoomStage::Inviting && room.addresses().len() > 1 {
        let entries: Vec<_> =
            room.addresses().iter().map(ToString::to_string).enumerate().collect();
        let chosen = panel::menu(
            ui,
            tr!("At"),
            tr!("Address of this computer"),
            true,
            room.address,
            &entries,
        );
        commands.extend(chosen.map(Command::UseAddress));
    }
    commands
}

/// Two buttons: what the moment asks for, and the link.
pub fn actions<G: OnlineGame>(ui: &mut Ui, room: &Room<G>) -> Option<Command<G::Command>> {
    let start = || Command::Form(FormCommand::Start);
    let (button, is_enabled, command) = match room.stage() {
        RoomStage::Lobby => (panel::primary(ui, tr!("Invite")), true, start()),
        RoomStage::Naming => (panel::primary(ui, tr!("Join")), true, start()),
        RoomStage::Over => {
            let rematch = Command::Send(Request::Rematch);
            let label =
                if room.is_between_games() { tr!("Second game") } else { tr!("Play again") };
            (Button::new(label), room.can_ask_for_rematch(), rematch)
        }
        _ => (Button::new(tr!("Resign")), room.is_under_way(), Command::AskToResign),
    };
    let link = match room.client {
        Some(_) => Button::new(tr!("Copy link")),
        None => Button::new(tr!("Paste a link")),
    };
    let [mut first, link] = panel::buttons(ui, [(button, is_enabled), (link, true)]);
    if matches!(command, Command::AskToResign) {
        first = first.on_hover_text(format!("{COMMAND}+E"));
    }
    match (link.clicked(), &room.client) {
        (true, Some(_)) => return Some(Command::CopyLink),
        (true, None) => clipboard::request_paste(ui),
        (false, _) => {}
    }
    first.clicked().then_some(command)
}

/// A menu of what the player can say, and beside it what has been said. A watcher has neither.
pub fn phrases<G: OnlineGame>(ui: &mut Ui, room: &Room<G>) -> Option<Command<G::Command>> {
    let client = room.client.as_ref().filter(|client| client.round().is_some())?;
    let own = client.seat?;
    let mut command = None;
    ui.horizontal(|ui| {
        let menu = ui.add_enabled(client.is_connected(), Button::new(tr!("Say…")));
        egui::Popup::menu(&menu).show(|ui| {
            egui::ScrollArea::vertical().show(ui, |ui| command = phrase_menu(ui, room, own));
        });
        let said = |seat: Seat| Some((seat, room.phrase_of(seat)?));
        let palette = theme::palette(ui);
        let text = match said(own.other()).or(said(own)) {
            Some((seat, phrase)) if seat == own => {
                RichText::new(tr!("You: “{phrase}”", phrase)).weak()
            }
            Some((seat, phrase)) => {
                RichText::new(tr!("{name}: “{phrase}”", name = room.name(seat), phrase))
                    .color(palette.gold)
            }
            None if room.mutes_phrases() => RichText::new(tr!("Your friend is muted.")).weak(),
            None => return,
        };
        ui.add(Label::new(text).wrap());
    });
    command
}

fn phrase_menu<G: OnlineGame>(
    ui: &mut Ui,
    room: &Room<G>,
    own: Seat,
) -> Option<Command<G::Command>> {
    let mut command = None;
    for &phrase in Phrase::VARIANTS {
        let is_new = room.phrase_of(own) != Some(phrase);
        if ui.add_enabled(is_new, Button::new(phrase.words())).clicked() {
            command = Some(Command::Send(Request::Say(phrase)));
        }
    }
    ui.separator();
    let mutes = ui.checkbox(&mut room.mutes_phrases(), tr!("Mute my friend")).changed();
    command.or(mutes.then_some(Command::TogglePhrases))
}

pub fn wins<G: OnlineGame>(
    ui: &mut Ui,
    frame: &FrameInfo,
    room: &Room<G>,
) -> Option<Command<G::Command>> {
    let table = &room.table();
    let highlight = room.summary.as_ref().and_then(|summary| summary.entry.row_in(table));
    let heading = tr!("Wins online");
    let scores =
        ScoreTable { heading, table, scores: frame.scores, replays: frame.replays, highlight };
    scores.show(ui, |_| ()).map(Command::Table)
}
