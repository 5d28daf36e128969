//! The title of a replay.

use crate::games::adventure::Mode;
use crate::helpers::Tab;
use crate::helpers::text::{duration, with_commas};
use crate::language::{Words, labelled, tr};
use crate::play::{shown_player, shown_rival};
use crate::store::replay::{Caption, Subject};
use crate::words;

/// Such as `Pong: Ada 5, Bo 3` or `Quest: Ada, 400 points`.
impl Words for Caption {
    fn words(&self) -> String {
        let players: Vec<String> = self.players.iter().map(|name| shown_player(name)).collect();
        let time = |steps: &Option<u32>| steps.map_or(tr!("not finished").into(), duration);
        let (kind, result) = match &self.subject {
            Subject::Pong { points } => {
                let sides = self.players.iter().zip(points);
                let sides: Vec<_> =
                    sides.map(|(name, points)| format!("{} {points}", shown_rival(name))).collect();
                return labelled(Tab::Pong, with_commas(&sides));
            }
            Subject::Party => return labelled(tr!("Party"), with_commas(&players)),
            Subject::Rally { returns } => {
                (tr!("Rally").into(), tr!("{n} return" | "{n} returns" % *returns))
            }
            Subject::Breakout { points } => {
                (Tab::Breakout.words(), tr!("{n} point" | "{n} points" % *points))
            }
            Subject::Level { number, steps } => (tr!("Level {number}", number), time(steps)),
            Subject::Quest { points } => {
                (Mode::Quest.words(), tr!("{n} point" | "{n} points" % *points))
            }
            Subject::Wander { flowers } => {
                (Mode::Wander.words(), tr!("{n} flower" | "{n} flowers" % *flowers))
            }
            Subject::Garden { title, steps } => (words::resource(title).into(), time(steps)),
        };
        match players.first() {
            Some(player) => labelled(kind, format!("{player}, {result}")),
            None => labelled(kind, result),
        }
    }
}
