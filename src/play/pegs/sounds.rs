//! Pegs sounds like a marimba.

use crate::games::pegs::Game;
use crate::play::Sound;
use crate::play::sound::Instrument::Marimba;

pub const PICK: Sound = Marimba.plays(&[77], 0, 110);
pub const STUCK: Sound = Marimba.plays(&[72, 69, 65, 64], 190, 480);
pub const SOLVED: Sound = Marimba.plays(&[65, 69, 72, 77, 81, 77, 84, 89], 105, 520);

/// It climbs as the board empties.
pub fn of_jump(game: &Game) -> Sound {
    let tenths_done = 10 * game.step() / (game.step() + game.pegs_left());
    Marimba.plays(&[53, 60], 150, 300).climbed(tenths_done as u32)
}
