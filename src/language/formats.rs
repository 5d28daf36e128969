//! Numbers, dates and colons as each language writes them.

use chrono::{Datelike, NaiveDate};

use super::{Words, tr};

/// `number`, which is written with a point, with the language's decimal mark.
pub fn decimal(number: impl ToString) -> String {
    number.to_string().replace('.', tr!("decimal mark" => "."))
}

pub fn percent(number: u8) -> String {
    tr!("{number}%", number)
}

/// The two with a colon between, which some languages set off by a space.
pub fn labelled(label: impl Words, text: impl Words) -> String {
    tr!("{label}: {text}", label, text)
}

/// Such as `9 April 2031`.
pub fn date(date: NaiveDate) -> String {
    let (day, year) = (date.day(), date.year());
    match date.month() {
        1 => tr!("{day} January {year}", day, year),
        2 => tr!("{day} February {year}", day, year),
        3 => tr!("{day} March {year}", day, year),
        4 => tr!("{day} April {year}", day, year),
        5 => tr!("{day} May {year}", day, year),
        6 => tr!("{day} June {year}", day, year),
        7 => tr!("{day} July {year}", day, year),
        8 => tr!("{day} August {year}", day, year),
        9 => tr!("{day} September {year}", day, year),
        10 => tr!("{day} October {year}", day, year),
        11 => tr!("{day} November {year}", day, year),
        _ => tr!("{day} December {year}", day, year),
    }
}

/// Such as `April 2031`.
pub fn month(date: NaiveDate) -> String {
    let year = date.year();
    match date.month() {
        1 => tr!("January {year}", year),
        2 => tr!("February {year}", year),
        3 => tr!("March {year}", year),
        4 => tr!("April {year}", year),
        5 => tr!("May {year}", year),
        6 => tr!("June {year}", year),
        7 => tr!("July {year}", year),
        8 => tr!("August {year}", year),
        9 => tr!("September {year}", year),
        10 => tr!("October {year}", year),
        11 => tr!("November {year}", year),
        _ => tr!("December {year}", year),
    }
}
