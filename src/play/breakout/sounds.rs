//! Breakout sounds like glass, with a rumble for its bombs.

use crate::games::breakout::bonus::{Bonus, Nature};
use crate::games::breakout::{Breakout, Event};
use crate::play::sound::Instrument::{Glass, Noise};
use crate::play::{Ending, Sound};

pub fn of_event(event: Event, game: &Breakout) -> Sound {
    let is_bad =
        |symbol| Bonus::from_symbol(symbol).is_some_and(|it| it.rule().nature == Nature::Bad);
    match event {
        Event::Launched => Glass.plays(&[60, 72], 35, 120),
        Event::Wall(_) => Glass.plays(&[55], 0, 70),
        Event::Returned(_) => Glass.plays(&[48], 0, 160),
        Event::Dented(_) => Glass.plays(&[67], 0, 90),
        Event::Broke(..) => Glass.plays(&[72], 0, 260).climbed(game.combo),
        Event::Blast(_) => Noise.plays(&[70], 0, 520),
        Event::Caught(symbol) if is_bad(symbol) => Glass.plays(&[66, 60, 54], 70, 260),
        Event::Caught(_) | Event::Helped => Glass.plays(&[79, 84, 88, 91], 45, 240),
        Event::LostLife(_) => Noise.plays(&[84, 72, 60], 120, 420),
        Event::Cleared => Glass.plays(&[72, 76, 79, 84, 88], 90, 520),
    }
}

pub fn of_ending(ending: Ending) -> Sound {
    match ending {
        Ending::Lost => Glass.plays(&[67, 63, 60, 55, 48], 200, 700),
        Ending::Stopped => Glass.plays(&[67, 60], 140, 450),
        Ending::NewBest => Glass.plays(&[79, 81, 84, 88, 84, 91], 100, 520),
        Ending::Won => Glass.plays(&[60, 67, 72, 76, 74, 79, 84, 83, 88, 96], 120, 650),
    }
}
