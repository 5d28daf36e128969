//! The tools for setting up a position.

use egui::{Button, Ui};

use crate::games::checkers::setup::Setup;
use crate::games::checkers::{Piece, Position, Rank};
use crate::language::{Words, tr};
use crate::play::checkers::{Command, Placing, Switch};
use crate::ui::widgets::panel;
use crate::words::by_colour;

/// What a click on the board puts there.
pub fn palette(ui: &mut Ui, placing: Placing) -> Option<Command> {
    let mut piece = placing.piece;
    ui.label(tr!("A click on a square places:"));
    for colour in placing.setup.board().rules().sides() {
        let pieces = [Rank::Man, Rank::King].map(|rank| Piece { colour, rank });
        let button = |offered: Piece| {
            let rank = if offered.rank == Rank::Man { tr!("Man") } else { tr!("King") };
            (Button::new(rank).selected(piece == Some(offered)), true)
        };
        let buttons = pieces.map(button);
        panel::titled(ui, &colour.words(), |ui| {
            for (response, offered) in panel::buttons(ui, buttons).into_iter().zip(pieces) {
                if response.accessible_name(offered.words()).clicked() {
                    piece = Some(offered);
                }
            }
        });
    }
    let [eraser] =
        panel::buttons(ui, [(Button::new(tr!("Nothing")).selected(piece.is_none()), true)]);
    if eraser.clicked() {
        piece = None;
    }
    (piece != placing.piece).then_some(Command::Switch(Switch::Place(Placing { piece, ..placing })))
}

pub fn panel(ui: &mut Ui, placing: Placing) -> Option<Command> {
    let mut setup = placing.setup;
    let turn = setup.board().turn();
    let rules = setup.board().rules();
    let button = |colour| {
        (
            Button::new(by_colour(colour, tr!("Black to move"), tr!("White to move")))
                .selected(turn == colour),
            true,
        )
    };
    for (response, colour) in
        panel::buttons(ui, rules.sides().map(button)).iter().zip(rules.sides())
    {
        if response.clicked() {
            setup.set_turn(colour);
        }
    }
    let [empty, start] = panel::buttons(
        ui,
        [(Button::new(tr!("Empty board")), true), (Button::new(tr!("Usual start")), true)],
    );
    if empty.clicked() {
        setup = Setup::empty(rules);
        setup.set_turn(turn);
    } else if start.clicked() {
        setup = Setup::new(Position::start(rules));
    }
    match setup.position() {
        Ok(_) => {
            panel::advice(ui, tr!("The position is ready. A second click takes a piece away."))
        }
        Err(error) => panel::advice(ui, &error.to_string()),
    }
    let [done, cancel] = panel::buttons(
        ui,
        [(panel::primary(ui, tr!("Done")), true), (Button::new(tr!("Cancel")), true)],
    );
    let command = if done.clicked() {
        Switch::FinishPlacing
    } else if cancel.clicked() {
        Switch::CancelPlacing
    } else if setup != placing.setup {
        Switch::Place(Placing { setup, ..placing })
    } else {
        return None;
    };
    Some(Command::Switch(command))
}
