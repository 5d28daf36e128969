//! The file of how one player has done in the challenges of each day.
//!
//! `daily.json` lists the challenges `met`: the `date`, the `game`, the `cost` in steps, moves or
//! tries, and whether it was `helped` and `on_time`. `setbacks` has the `wrong_tries` at a
//! challenge so far, and whether it has been `helped`.

use serde_json::{Value, json};

use crate::helpers::{Day, Tab};
use crate::language::tr;
use crate::scores::Setbacks;
use crate::scores::{DailyFeats, Feat};
use crate::store::JsonFile;
use crate::store::json::{Entry, Object};

pub(super) fn read_day(entry: &Entry) -> Option<Day> {
    entry.accept(entry.text()?.parse())
}

fn read_challenge(object: &mut Object) -> Option<(Day, Tab)> {
    let day = read_day(&object.required("date")?)?;
    let game = object.required("game")?;
    Some((day, game.accept(game.text()?.parse().map_err(|_| tr!("there is no such game")))?))
}

fn read_setbacks(entry: &Entry) -> Option<((Day, Tab), Setbacks)> {
    let mut object = entry.object()?;
    let challenge = read_challenge(&mut object)?;
    let wrong_tries = object.required("wrong_tries")?.number(0..=u32::MAX)?;
    Some((challenge, Setbacks { wrong_tries, was_helped: object.flag("helped") }))
}

fn read_feat(entry: &Entry) -> Option<((Day, Tab), Feat)> {
    let mut object = entry.object()?;
    let challenge = read_challenge(&mut object)?;
    let cost = object.required("cost")?.number(0..=u32::MAX)?;
    Some((
        challenge,
        Feat { cost, was_helped: object.flag("helped"), was_on_time: object.flag("on_time") },
    ))
}

impl JsonFile for DailyFeats {
    const NAME: &str = "daily.json";
    const VERSION: u64 = 1;

    fn read(file: &mut Object) -> Self {
        Self {
            met: file.list("met").iter().filter_map(read_feat).collect(),
            setbacks: file.list("setbacks").iter().filter_map(read_setbacks).collect(),
        }
    }

    fn to_json(&self) -> Option<Value> {
        let write = |((day, game), feat): (&(Day, Tab), &Feat)| {
            json!({
                "date": day.to_string(),
                "game": game.key(),
                "cost": feat.cost,
                "helped": feat.was_helped,
                "on_time": feat.was_on_time,
            })
        };
        let write_setbacks = |((day, game), setbacks): (&(Day, Tab), &Setbacks)| {
            json!({
                "date": day.to_string(),
                "game": game.key(),
                "wrong_tries": setbacks.wrong_tries,
                "helped": setbacks.was_helped,
            })
        };
        Some(json!({
            "met": self.met.iter().map(write).collect::<Value>(),
            "setbacks": self.setbacks.iter().map(write_setbacks).collect::<Value>(),
        }))
    }

    fn merge(&mut self, imported: Self) {
        for ((day, game), feat) in imported.met {
            self.note(day, game, feat);
        }
        for (challenge, setbacks) in imported.setbacks {
            self.setbacks.entry(challenge).or_insert(setbacks);
        }
    }
}
