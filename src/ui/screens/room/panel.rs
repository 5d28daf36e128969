//! The parts of a room's panel.

use egui::{Button, Label, RichText, Ui};

use crate::net::Request;
use crate::play::FormCommand;
use crate::play::online::{Command, OnlineGame, Room, RoomStage};
use crate::ui::input::{COMMAND, clipboard};
use crate::ui::paint::theme;
use crate::ui::screens::screen::FrameInfo;
use crate::ui::widgets::score_table::ScoreTable;
use crate::ui::widgets::{layout, panel, seat_form};

/// The entry in each game's chooser that leads here.
pub const TITLE: &str = "Play a friend";

/// The title with the way out, and the player's name.
pub fn head<G: OnlineGame>(ui: &mut Ui, room: &Room<G>) -> Vec<Command<G::Command>> {
    let mut commands = Vec::new();
    let is_watching =
        room.seat().is_none() && room.client.as_ref().is_some_and(|it| !it.is_entering());
    ui.horizontal(|ui| {
        layout::at_right(ui, |ui| {
            let way_out = if room.client.is_some() { "Leave" } else { "Back" };
            commands.extend(ui.button(way_out).clicked().then_some(Command::AskToLeave));
            let title = RichText::new(if is_watching { "Watching" } else { TITLE }).size(17.0);
            layout::at_left(ui, |ui| ui.add(Label::new(title).truncate()));
        });
    });
    if !is_watching {
        let colour = theme::palette(ui).text;
        let edits = seat_form::show(ui, &room.form, room.stage().asks_for_name(), &[colour]);
        commands.extend(edits.into_iter().map(Command::Form));
    }
    if room.stage() == RoomStage::Inviting && room.addresses().len() > 1 {
        let entries: Vec<_> =
            room.addresses().iter().map(ToString::to_string).enumerate().collect();
        let chosen =
            panel::menu(ui, "At", "Address of this computer", true, room.address, &entries);
        commands.extend(chosen.map(Command::UseAddress));
    }
    commands
}

/// Two buttons: what the moment asks for, and the link.
pub fn actions<G: OnlineGame>(ui: &mut Ui, room: &Room<G>) -> Option<Command<G::Command>> {
    let start = || Command::Form(FormCommand::Start);
    let (button, is_enabled, command) = match room.stage() {
        RoomStage::Lobby => (panel::primary(ui, "Invite"), true, start()),
        RoomStage::Naming => (panel::primary(ui, "Join"), true, start()),
        RoomStage::Over => {
            let rematch = Command::Send(Request::Rematch);
            (Button::new("Play again"), room.can_ask_for_rematch(), rematch)
        }
        _ => (Button::new("Resign"), room.is_under_way(), Command::AskToResign),
    };
    let link = match room.client {
        Some(_) => Button::new("Copy link"),
        None => Button::new("Paste a link"),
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

pub fn wins<G: OnlineGame>(
    ui: &mut Ui,
    frame: &FrameInfo,
    room: &Room<G>,
) -> Option<Command<G::Command>> {
    let table = &room.table();
    let highlight = room.summary.as_ref().and_then(|summary| summary.entry.row_in(table));
    let heading = "Wins online";
    let scores =
        ScoreTable { heading, table, scores: frame.scores, replays: frame.replays, highlight };
    scores.show(ui, |_| ()).map(Command::Table)
}
