//! The words of Pong.

use crate::games::pong::{Level, Mode, Rival, Side};
use crate::language::{Words, tr};

impl Words for Mode {
    fn words(&self) -> String {
        match self {
            Self::Open => tr!("Open match").into(),
            Self::To5 => tr!("Match to {points}", points = 5),
            Self::To11 => tr!("Match to {points}", points = 11),
            Self::To21 => tr!("Match to {points}", points = 21),
            Self::Party => tr!("Party, for four").into(),
            Self::Ladder => tr!("Ladder, for one").into(),
            Self::Rally => tr!("Rally, for one").into(),
        }
    }
}

impl Words for Side {
    fn words(&self) -> String {
        let name = match self {
            Self::Left => tr!("seat" => "Left"),
            Self::Right => tr!("seat" => "Right"),
        };
        name.into()
    }
}

impl Words for Level {
    fn words(&self) -> String {
        let name = match self {
            Self::Easy => tr!("level" => "easy"),
            Self::Medium => tr!("level" => "medium"),
            Self::Hard => tr!("level" => "hard"),
        };
        name.into()
    }
}

impl Words for Rival {
    fn words(&self) -> String {
        let name = match self {
            Self::Snail => tr!("rival" => "Snail"),
            Self::Dozy => tr!("rival" => "Dozy"),
            Self::Puppy => tr!("rival" => "Puppy"),
            Self::Giant => tr!("rival" => "Giant"),
            Self::Dasher => tr!("rival" => "Dasher"),
            Self::Slicer => tr!("rival" => "Slicer"),
            Self::Cannon => tr!("rival" => "Cannon"),
            Self::Needle => tr!("rival" => "Needle"),
            Self::Champion => tr!("rival" => "Champion"),
        };
        name.into()
    }
}

/// How a rival plays.
pub fn habit(rival: Rival) -> &'static str {
    match rival {
        Rival::Snail => tr!("Is in no hurry, and nor is the ball."),
        Rival::Dozy => tr!("Slow to wake, and stays where it last stood."),
        Rival::Puppy => tr!("Runs after the ball, and falls for every bounce."),
        Rival::Giant => tr!("Fills half the goal, but can hardly move."),
        Rival::Dasher => tr!("Stands still until the very last moment."),
        Rival::Slicer => tr!("Hits with its tips, for steep angles."),
        Rival::Cannon => tr!("Sends everything back at full speed."),
        Rival::Needle => tr!("Tiny, quick and nearly always exact."),
        Rival::Champion => tr!("Hits hard, and to wherever you are not."),
    }
}
