//! The Pong panel: the kind of game, the players, Start and End, and the table.

use egui::Ui;
use strum::{IntoEnumIterator, VariantArray};

use super::{command, court, paddles, party};
use crate::games::pong::{Rival, Side};
use crate::language::{Words, tr};
use crate::play::Play;
use crate::play::pong::{Command, Mode, PongPlay};
use crate::ui::paint::theme;
use crate::ui::screens::screen::FrameInfo;
use crate::ui::screens::{real_time, room};
use crate::ui::widgets::panel::Contest;
use crate::ui::widgets::score_table::{self, ScoreTable};
use crate::ui::widgets::{panel, seat_form};

/// An entry of the menu of games.
#[derive(Clone, Copy, PartialEq)]
enum Entry {
    Mode(Mode),
    Friend,
    Paddles,
}

/// But for a party, every kind of game has two rows for its players, so that no button moves when
/// the kind changes.
pub fn show(
    ui: &mut Ui,
    frame: &FrameInfo,
    play: &PongPlay,
    shows_paddles: &mut bool,
) -> Vec<Command> {
    let is_open = !play.is_unfinished();
    let colours = Side::BOTH.map(|side| court::colour(&theme::palette(ui), side));
    let mut commands = Vec::new();
    match mode_menu(ui, play.mode, is_open) {
        Some(Entry::Mode(mode)) => commands.push(Command::SetMode(mode)),
        Some(Entry::Friend) => commands.push(Command::PlayAFriend),
        Some(Entry::Paddles) => *shows_paddles = true,
        None => {}
    }
    if play.mode == Mode::Party {
        commands.extend(
            seat_form::show(ui, &play.party_form, is_open, &party::COLOURS)
                .into_iter()
                .map(Command::Form),
        );
    } else if play.mode.is_solo() {
        commands.extend(
            seat_form::show(ui, &play.solo_form, is_open, &colours)
                .into_iter()
                .map(Command::SoloForm),
        );
        commands.extend(rival_menu(ui, play, is_open).map(Command::ChooseRival));
    } else {
        commands.extend(
            seat_form::show(ui, &play.form, is_open, &colours).into_iter().map(Command::Form),
        );
    }
    let request = match play.mode {
        Mode::Party => real_time::start_and_end(ui, &play.party, Contest::Match),
        _ => real_time::start_and_end(ui, &play.session, Contest::Match),
    };
    commands.extend(request.map(|request| command(request, play)));
    let table = &play.mode.table(play.shown_table).at(frame.speed);
    let highlight = play.summary.as_ref().and_then(|summary| summary.entry.row_in(table));
    let heading = if table.unit == tr!("Wins") { tr!("Wins") } else { tr!("High scores") };
    let command =
        ScoreTable { heading, table, scores: frame.scores, replays: frame.replays, highlight }
            .show(ui, |ui| {
                if !play.mode.is_solo() && play.mode != Mode::Party {
                    commands.extend(
                        score_table::opponent_menu(ui, play.shown_table).map(Command::ShowTable),
                    );
                }
            });
    commands.extend(command.map(Command::Table));
    commands
}

fn mode_menu(ui: &mut Ui, current: Mode, is_open: bool) -> Option<Entry> {
    let modes = Mode::iter().map(|mode| (Entry::Mode(mode), mode.words()));
    let others =
        [(Entry::Friend, room::panel::title().into()), (Entry::Paddles, paddles::title().into())];
    let entries: Vec<_> = modes.chain(others).collect();
    panel::menu(ui, tr!("Game"), tr!("Game of Pong"), is_open, Entry::Mode(current), &entries)
}

fn rival_menu(ui: &mut Ui, play: &PongPlay, is_open: bool) -> Option<Rival> {
    if play.mode == Mode::Rally {
        panel::titled(ui, tr!("Goal"), |ui| {
            ui.weak(tr!("Return as many as you can"));
        });
        return None;
    }
    let entry = |&rival: &Rival| {
        (
            rival,
            tr!(
                "{number} of {count}: {rival}",
                number = rival as u8 + 1,
                count = Rival::VARIANTS.len(),
                rival
            ),
        )
    };
    let entries: Vec<_> = play.rivals_reached().iter().map(entry).collect();
    panel::menu(ui, tr!("Rival"), tr!("Rival of Pong"), is_open, play.next_rival(), &entries)
}
