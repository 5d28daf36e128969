//! The questions that come before a game is ended or replaced.

use crate::games::checkers::engine::Level;
use crate::games::checkers::{Colour, Outcome};
use crate::store::SavedCheckers;
use crate::ui::{Shell, dialog};

pub enum Question {
    HowToEnd,
    /// Whether to give up the game under way for this one.
    Replace(Box<SavedCheckers>),
}

#[derive(Clone, Copy)]
pub enum Answer {
    Declare(Outcome),
    Abandon,
    Cancel,
}

impl Question {
    pub fn ask(&self, shell: &Shell, computers: [Option<Level>; 2]) -> Option<Answer> {
        match self {
            Self::HowToEnd => {
                dialog::show(&shell.ctx, "End the game", 520.0, &ways_to_end(computers), |ui| {
                    ui.label(
                        "If a side resigns, the other wins. An abandoned game counts for nobody.",
                    );
                })
            }
            Self::Replace(_) if !shell.notices.is_empty() => None,
            Self::Replace(_) => dialog::ask(
                &shell.ctx,
                "A game is under way",
                "To look at the other game, this one must be abandoned. It then counts for nobody.",
                &[(Answer::Abandon, "Abandon"), (Answer::Cancel, "Keep playing")],
            ),
        }
    }
}

/// The computer neither resigns nor agrees a draw at the press of a button.
fn ways_to_end(computers: [Option<Level>; 2]) -> Vec<(Answer, &'static str)> {
    let [black, white] = computers.map(|computer| computer.is_none());
    let resigns = |colour| Answer::Declare(Outcome::Resigned(colour));
    let ways = [
        black.then_some((resigns(Colour::Black), "Black resigns")),
        white.then_some((resigns(Colour::White), "White resigns")),
        (black && white).then_some((Answer::Declare(Outcome::Agreed), "Agree a draw")),
        Some((Answer::Abandon, "Abandon")),
        Some((Answer::Cancel, "Keep playing")),
    ];
    ways.into_iter().flatten().collect()
}
