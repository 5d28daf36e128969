//! The file of how one player has done in the challenges of each day.
//!
//! `daily.json` lists the challenges `met`: the `date`, the `game`, the `cost` in steps, moves or
//! tries, and whether it was `helped` and `on_time`.

use serde_json::{Value, json};

use crate::helpers::{Day, Tab};
use crate::language::tr;
use crate::scores::{DailyFeats, Feat};
use crate::store::JsonFile;
use crate::store::json::{Entry, Object};

pub(super) fn read_day(entry: &Entry) -> Option<Day> {
    entry.accept(entry.text()?.parse())
}

fn read_feat(entry: &Entry) -> Option<((Day, Tab), Feat)> {
    let mut object = entry.object()?;
    let day = read_day(&object.required("date")?)?;
    let game = object.required("game")?;
    let game = game.accept(game.text()?.parse().map_err(|_| tr!("there is no such game")))?;
    let cost = object.required("cost")?.number(0..=u32::MAX)?;
    Some((
        (day, game),
        Feat { cost, was_helped: object.flag("helped"), was_on_time: object.flag("on_time") },
    ))
}

impl JsonFile for DailyFeats {
    const NAME: &str = "daily.json";
    const VERSION: u64 = 1;

    fn read(file: &mut Object) -> Self {
        Self(file.list("met").iter().filter_map(read_feat).collect())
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
        Some(json!({ "met": self.0.iter().map(write).collect::<Value>() }))
    }

    fn merge(&mut self, imported: Self) {
        for ((day, game), feat) in imported.0 {
            self.note(day, game, feat);
        }
    }
}
