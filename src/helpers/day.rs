//! A date, and how hard its challenges are.

use std::fmt;
use std::str::FromStr;

use chrono::{Datelike, NaiveDate, TimeDelta};

use crate::language::{self, Words, tr};

/// It is written as `2031-04-09`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub NaiveDate);

#[derive(Debug, thiserror::Error)]
#[error("{}", tr!("a date is written as in 2031-04-09, and lies between the years 2000 and 9999"))]
pub struct NoDay;

impl Day {
    /// The hardness of Saturday.
    pub const HARDEST: usize = 5;

    /// Since 1970.
    pub fn number(self) -> u64 {
        self.0.to_epoch_days().unsigned_abs().into()
    }

    pub fn plus(self, days: i64) -> Self {
        Self(self.0.checked_add_signed(TimeDelta::days(days)).unwrap_or(self.0))
    }

    /// From 0 for Monday.
    pub fn weekday(self) -> usize {
        self.0.weekday().num_days_from_monday() as usize
    }

    /// From 0 on Monday up to Saturday. Sunday lies in the middle.
    pub fn hardness(self) -> usize {
        if self.weekday() > Self::HARDEST { 2 } else { self.weekday() }
    }

    /// One of `choices` that no day near it has, if their number is odd and no multiple of seven.
    pub fn turn_among<T>(self, choices: &[T]) -> &T {
        &choices[(4 * self.number() % choices.len() as u64) as usize]
    }
}

impl FromStr for Day {
    type Err = NoDay;

    fn from_str(text: &str) -> Result<Self, NoDay> {
        let date = text.trim().parse::<NaiveDate>().ok();
        date.filter(|date| (2000..=9999).contains(&date.year())).map(Self).ok_or(NoDay)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Words for Day {
    fn words(&self) -> String {
        language::date(self.0)
    }
}

/// A date as PDN and replays have it, such as `2031.04.09`, in words. Any other stays as it is.
pub fn date_in_words(stored: &str) -> String {
    stored.replace('.', "-").parse::<Day>().map_or(format!("{stored:.10}"), |day| day.words())
}
