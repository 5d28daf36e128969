//! Writes a record as PDN 3.0. Moves that are not legal are written as they were read.

use std::fmt;

use super::replay::{Fault, resolve};
use super::{Item, Record, Written};
use crate::games::checkers::{Captures, Colour, Position};

const LINE: usize = 79;

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let replay = self.replay();
        for (name, value) in &self.tags {
            writeln!(f, "[{name} \"{}\"]", value.replace('"', "\\\""))?;
        }
        let has_type = self.tags.iter().any(|(name, _)| name.eq_ignore_ascii_case("GameType"));
        if !has_type && !matches!(replay.fault, Some(Fault::Variant(_))) {
            writeln!(f, "[GameType \"21\"]")?;
        }
        // A ply's number counts Black's first move as 0, even where White begins.
        let first = replay.start.map_or(0, |start| usize::from(start.turn() == Colour::White));
        let mut words = Vec::new();
        line(&self.items, replay.start, replay.rule, first, &mut words);
        words.push("*".into());
        let mut column = 0;
        for word in words {
            let is_full = column == 0 || column + 1 + word.len() > LINE;
            column = word.len() + if is_full { 0 } else { column + 1 };
            write!(f, "{}{word}", if is_full { '\n' } else { ' ' })?;
        }
        writeln!(f)
    }
}

/// Adds the words of a line that begins at `position`, if that is known.
fn line(
    items: &[Item],
    mut position: Option<Position>,
    rule: Captures,
    mut ply: usize,
    words: &mut Vec<String>,
) {
    let mut legal =
        position.map(|start| resolve(start, rule, items).0).unwrap_or_default().into_iter();
    let (mut before, mut needs_number) = ((position, ply), true);
    for item in items {
        match item {
            Item::Move(written) => {
                let known = position.zip(legal.next());
                let written =
                    known.map_or(*written, |(position, mv)| Written::standard(mv, &position));
                words.push(match (ply % 2, needs_number) {
                    (0, _) => format!("{}. {written}", ply / 2 + 1),
                    (_, true) => format!("{}... {written}", ply / 2 + 1),
                    _ => written.to_string(),
                });
                before = (position, ply);
                (position, ply) = (known.map(|(position, mv)| position.after(mv)), ply + 1);
            }
            Item::Strength(marks) => {
                words.last_mut().into_iter().for_each(|word| word.push_str(marks))
            }
            Item::Glyph(number) => words.push(format!("${number}")),
            Item::Comment(text) => words.push(format!("{{{text}}}")),
            Item::Variation(items) => {
                let first = words.len();
                line(items, before.0, rule, before.1, words);
                words.get_mut(first).into_iter().for_each(|word| word.insert(0, '('));
                words.last_mut().into_iter().for_each(|word| word.push(')'));
            }
        }
        needs_number = matches!(item, Item::Comment(_) | Item::Variation(_));
    }
}

/// An item for a person to read.
pub(super) fn plain(item: &Item) -> String {
    match item {
        Item::Move(written) => written.to_string(),
        Item::Strength(marks) => marks.clone(),
        Item::Glyph(number @ 1..=7) => {
            ["!", "?", "!!", "??", "!?", "?!", "The only move."][usize::from(number - 1)].into()
        }
        Item::Glyph(number) => format!("${number}"),
        Item::Comment(text) => text.split_whitespace().collect::<Vec<_>>().join(" "),
        Item::Variation(items) => {
            format!("(Or {})", items.iter().map(plain).collect::<Vec<_>>().join(" "))
        }
    }
}
