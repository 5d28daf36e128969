//! Practice in which the moves are known beforehand: lessons, drills, and guessing a game's moves.

mod drill;
mod guess;
mod lesson;

pub use drill::{Drill, MOST_DRILLED};
pub use guess::Guess;

use super::{Board, BoardMode, Common, CurrentGame, Switch};
use crate::games::checkers::{Colour, Game};
use crate::language::tr;

/// What an exercise has to say.
pub struct Card {
    pub title: String,
    pub detail: String,
    pub advice: String,
    /// The label of the way on, once there is nothing more to do on the board.
    pub onward: Option<&'static str>,
}

pub trait Exercise: BoardMode {
    fn student(&self) -> Colour;

    fn card(&self) -> Card;

    /// Its index in the course, if it is a lesson.
    fn lesson(&self) -> Option<usize> {
        None
    }

    /// Takes the card's way on. That may lead to another mode.
    fn go_on(&mut self, common: &mut Common) -> Option<Switch>;
}

/// A board with `game` as far as its current position, on which Arcade plays against `student`.
fn board_for(game: &Game, student: Colour) -> Board {
    let names =
        Colour::BOTH.map(|colour| if colour == student { tr!("You") } else { "Arcade" }.into());
    Board::new(CurrentGame::so_far(game).named(names))
}
