//! The terms of a room: their menus, and their words.

use egui::{Label, RichText, Ui};

use super::match_panel::{opening_entries, points};
use super::parts::rules_entries;
use crate::games::checkers::Rules;
use crate::net::{Pace, Seat};
use crate::play::online::checkers::OnlineCheckers;
use crate::play::online::{Room, TermsForm};
use crate::ui::paint::theme;
use crate::ui::widgets::panel;

/// Gives the terms if the player has changed them.
pub fn menus(ui: &mut Ui, old: TermsForm) -> Option<TermsForm> {
    let [first, second] = old.rules.sides();
    let colours = [
        (Some(Seat::First), format!("{first}, who moves first")),
        (Some(Seat::Second), format!("{second}, who moves second")),
        (None, "Draw it by lot".into()),
    ];
    let paces: Vec<_> = Pace::usual().map(|pace| (pace, pace.to_string())).collect();
    let mut new = old;
    new.rules =
        panel::menu(ui, "Rules", "Rules", true, old.rules, &rules_entries()).unwrap_or(old.rules);
    new.first_mover = panel::menu(ui, "Colour", "Your colour", true, old.first_mover, &colours)
        .unwrap_or(old.first_mover);
    new.pace = panel::menu(ui, "Clock", "Clock", true, old.pace, &paces).unwrap_or(old.pace);
    if old.rules == Rules::English {
        new.opening = panel::menu(ui, "Ballot", "Ballot", true, old.opening, &opening_entries())
            .unwrap_or(old.opening);
    }
    (new != old).then_some(new)
}

/// All of them before the game. After that, what the board and the clocks do not show.
pub fn show(ui: &mut Ui, room: &Room<OnlineCheckers>) {
    let Some(client) = room.client.as_ref().filter(|client| !client.is_entering()) else { return };
    let terms = client.state.terms;
    let mut lines = vec![format!("{} · {}", terms.rules.title(), terms.pace)];
    if let (None, Some(seat)) = (client.round(), client.seat) {
        let colour = terms.rules.sides()[usize::from(seat != terms.first_mover)];
        let mover = if seat == terms.first_mover { "You move" } else { "Your friend moves" };
        lines.push(format!("You have {colour}. {mover} first."));
    }
    match (terms.ballot(), client.round().zip(room.match_score())) {
        (Some(ballot), None) => lines.push(format!("Two games from {}", ballot.title())),
        (Some(ballot), Some((round, halves))) => {
            let number = if round.first_of_pair.is_none() { 1 } else { 2 };
            let score =
                Seat::BOTH.map(|seat| format!("{} {}", room.name(seat), points(halves[seat])));
            lines.push(format!(
                "Ballot {}, game {number} of 2 · {}",
                ballot.number,
                score.join(", ")
            ));
        }
        (None, _) => {}
    }
    let text = RichText::new(lines.join("\n")).small().color(theme::palette(ui).accent);
    ui.add(Label::new(text).wrap());
}
