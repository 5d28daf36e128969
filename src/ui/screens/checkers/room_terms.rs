//! The terms of a room: their menus, and their words.

use egui::{Label, RichText, Ui};

use super::match_panel::{opening_entries, points};
use super::parts::rules_entries;
use crate::games::checkers::Rules;
use crate::language::{Words, tr};
use crate::net::{Pace, Seat};
use crate::play::online::checkers::OnlineCheckers;
use crate::play::online::{Room, TermsForm};
use crate::ui::paint::theme;
use crate::ui::widgets::panel;
use crate::words::by_colour;

/// Gives the terms if the player has changed them.
pub fn menus(ui: &mut Ui, old: TermsForm) -> Option<TermsForm> {
    let [first, second] = old.rules.sides();
    let colours = [
        (
            Some(Seat::First),
            by_colour(first, tr!("Black, who moves first"), tr!("White, who moves first"))
                .to_owned(),
        ),
        (
            Some(Seat::Second),
            by_colour(second, tr!("Black, who moves second"), tr!("White, who moves second"))
                .to_owned(),
        ),
        (None, tr!("Draw it by lot").into()),
    ];
    let paces: Vec<_> = Pace::usual().map(|pace| (pace, pace.to_string())).collect();
    let mut new = old;
    new.rules = panel::menu(ui, tr!("Rules"), tr!("Rules"), true, old.rules, &rules_entries())
        .unwrap_or(old.rules);
    new.first_mover =
        panel::menu(ui, tr!("Colour"), tr!("Your colour"), true, old.first_mover, &colours)
            .unwrap_or(old.first_mover);
    new.pace =
        panel::menu(ui, tr!("Clock"), tr!("Clock"), true, old.pace, &paces).unwrap_or(old.pace);
    if old.rules == Rules::English {
        new.opening =
            panel::menu(ui, tr!("Ballot"), tr!("Ballot"), true, old.opening, &opening_entries())
                .unwrap_or(old.opening);
    }
    (new != old).then_some(new)
}

/// All of them before the game. After that, what the board and the clocks do not show.
pub fn show(ui: &mut Ui, room: &Room<OnlineCheckers>) {
    let Some(client) = room.client.as_ref().filter(|client| !client.is_entering()) else { return };
    let terms = client.state.terms;
    let mut lines = vec![format!("{} · {}", terms.rules.words(), terms.pace)];
    if let (None, Some(seat)) = (client.round(), client.seat) {
        let colour = terms.rules.sides()[usize::from(seat != terms.first_mover)];
        let mover = if seat == terms.first_mover {
            tr!("You move first.")
        } else {
            tr!("Your friend moves first.")
        };
        lines.push(format!(
            "{} {mover}",
            by_colour(colour, tr!("You have Black."), tr!("You have White."))
        ));
    }
    match (terms.ballot(), client.round().zip(room.match_score())) {
        (Some(ballot), None) => lines.push(tr!("Two games from {ballot}", ballot)),
        (Some(ballot), Some((round, halves))) => {
            let number = if round.first_of_pair.is_none() { 1 } else { 2 };
            let score =
                Seat::BOTH.map(|seat| format!("{} {}", room.name(seat), points(halves[seat])));
            lines.push(tr!(
                "Ballot {ballot}, game {number} of 2 · {score}",
                ballot = ballot.number,
                number,
                score = score.join(", ")
            ));
        }
        (None, _) => {}
    }
    let text = RichText::new(lines.join("\n")).small().color(theme::palette(ui).accent);
    ui.add(Label::new(text).wrap());
}
