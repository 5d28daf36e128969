//! Pong sounds like an old console.

use crate::games::pong::{Event, Pong, Side, party};
use crate::play::sound::Instrument::Pulse;
use crate::play::{Ending, Instrument, Sound};

pub fn of_event(event: Event, game: &Pong) -> Sound {
    match event {
        Event::Served => Pulse.plays(&[57, 64], 45, 70),
        Event::Wall(_) => Pulse.plays(&[50], 0, 50),
        Event::Returned(Side::Left, _) => Pulse.plays(&[62], 0, 80).climbed(game.figures.rally / 3),
        Event::Returned(Side::Right, _) => {
            Pulse.plays(&[57], 0, 80).climbed(game.figures.rally / 3)
        }
        Event::Point(side, _) if game.lone_person() == Some(side.other()) => {
            Pulse.plays(&[57, 53, 50], 80, 150)
        }
        Event::Point(..) => Pulse.plays(&[69, 74, 81], 65, 160),
    }
}

pub fn of_ending(ending: Ending) -> Sound {
    match ending {
        Ending::Lost => Pulse.plays(&[62, 61, 60, 59, 50], 170, 260),
        Ending::Stopped => Pulse.plays(&[69, 62], 120, 200),
        Ending::NewBest => Pulse.plays(&[74, 78, 81, 78, 81, 86], 80, 170),
        Ending::Won => Pulse.plays(&[62, 66, 69, 74, 69, 74, 78, 81, 86], 95, 220),
    }
}

pub(super) fn of_party(event: party::Event) -> Sound {
    match event {
        party::Event::Served => Instrument::Marimba.plays(&[67], 0, 120),
        party::Event::Wall(_) => Instrument::Marimba.plays(&[55], 0, 90),
        party::Event::Returned(edge, _) => {
            Instrument::Marimba.plays([&[72], &[76], &[79], &[84]][edge as usize], 0, 140)
        }
        party::Event::Missed(..) => Instrument::Marimba.plays(&[60, 55, 48], 70, 220),
        party::Event::Took(..) => Instrument::Marimba.plays(&[79, 84, 88], 50, 160),
    }
}
