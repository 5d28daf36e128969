//! What the list of games shows of each, and how that list is filtered and sorted.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::Hit;
use crate::games::checkers::engine::Value;
use crate::games::checkers::{Colour, GameTree, NodeId, Rules, opening};

/// A name, an event or an opening, by its place in [`Summaries::words`].
type Word = u32;

struct Summary {
    /// Black, and White.
    players: [Word; 2],
    event: Word,
    opening: Word,
    year: Option<u16>,
    /// For Black.
    result: Option<Value>,
    rules: Rules,
}

/// Each word is held once, so that a filter reads each only once.
#[derive(Default)]
pub struct Summaries {
    games: Vec<Summary>,
    words: Vec<String>,
    known_words: HashMap<String, Word>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Column {
    /// The place in the file.
    #[default]
    Number,
    Player(Colour),
    Event,
    Year,
    Result,
    Opening,
}

#[derive(Clone, Copy, PartialEq)]
pub enum ResultFilter {
    WonBy(Colour),
    /// For the player who is looked for. A draw is one for anybody.
    Own(Value),
}

/// A year, or a span such as `1950-1959`.
#[derive(Clone, PartialEq)]
pub struct Years(RangeInclusive<u16>);

impl FromStr for Years {
    type Err = std::num::ParseIntError;

    /// Either end of a span may be left open.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (first, last) = text.split_once(['-', '–']).unwrap_or((text, text));
        let year =
            |text: &str, open| if text.trim().is_empty() { Ok(open) } else { text.trim().parse() };
        Ok(Self(year(first, 0)?..=year(last, u16::MAX)?))
    }
}

#[derive(Clone, Default, PartialEq)]
pub struct Filter {
    /// Part of a name, in any letter case.
    pub player: String,
    /// The side which that player has.
    pub colour: Option<Colour>,
    pub result: Option<ResultFilter>,
    pub years: Option<Years>,
    pub opening: Option<String>,
}

/// Its name or, where the rules have no names, its first two plies.
fn opening_of(tree: &GameTree) -> String {
    let nodes = || std::iter::successors(Some(NodeId::ROOT), |&node| tree.children(node).next());
    if let Some(name) = opening::name_of(nodes().map_while(|node| tree.position(node))) {
        return name.into();
    }
    let plies = if tree.start().is_start() { 2 } else { 0 };
    let moves = nodes().skip(1).take(plies).map_while(|node| tree.move_to(node));
    moves.map(|mv| mv.to_string()).collect::<Vec<_>>().join(" ")
}

/// The first four digits in a row, wherever they stand. Many a file has the year only in the event.
fn year_of(date: &str) -> Option<u16> {
    date.split(|c: char| !c.is_ascii_digit()).find(|digits| digits.len() == 4)?.parse().ok()
}

impl Summaries {
    pub(super) fn add(&mut self, tree: &GameTree) {
        let tag = |name| tree.tags.get(name).unwrap_or_default();
        let summary = Summary {
            players: Colour::BOTH.map(|colour| self.word(tag(colour.into()))),
            event: self.word(tag("Event")),
            opening: self.word(&opening_of(tree)),
            year: year_of(tag("Date")).or_else(|| year_of(tag("Event"))),
            result: tree.result_for(Colour::Black),
            rules: tree.rules(),
        };
        self.games.push(summary);
    }

    fn word(&mut self, text: &str) -> Word {
        if let Some(&word) = self.known_words.get(text) {
            return word;
        }
        let word = self.words.len() as Word;
        self.words.push(format!("{text:.100}"));
        self.known_words.insert(text.into(), word);
        word
    }

    fn text(&self, word: Word) -> &str {
        &self.words[word as usize]
    }

    /// What one column says of the game with this index.
    pub fn cell(&self, index: u32, column: Column) -> String {
        let Some(game) = self.games.get(index as usize) else { return String::new() };
        match column {
            Column::Number => (index + 1).to_string(),
            Column::Player(colour) => self.text(game.players[colour as usize]).into(),
            Column::Event => self.text(game.event).into(),
            Column::Opening => self.text(game.opening).into(),
            Column::Year => game.year.map(|year| year.to_string()).unwrap_or_default(),
            Column::Result => {
                let result = game.result_for(game.rules.first_mover());
                result
                    .map_or("", |result| game.rules.book().results[result as usize])
                    .replace("1/2", "½")
            }
        }
    }

    /// Those that its games have, in alphabetical order.
    pub fn openings(&self) -> Vec<String> {
        let mut words: Vec<Word> = self.games.iter().map(|game| game.opening).collect();
        words.sort_unstable();
        words.dedup();
        let mut names: Vec<String> = words.into_iter().map(|word| self.text(word).into()).collect();
        names.retain(|name| !name.is_empty());
        names.sort();
        names
    }

    pub fn filter(&self, hits: &mut Vec<Hit>, filter: &Filter) {
        let name = filter.player.trim().to_lowercase();
        let is_player: Vec<bool> =
            self.words.iter().map(|word| word.to_lowercase().contains(&name)).collect();
        let fits_side = |game: &Summary, colour: Colour| {
            let has_result = match filter.result {
                Some(ResultFilter::WonBy(winner)) => game.result_for(winner) == Some(Value::Win),
                Some(ResultFilter::Own(result)) => game.result_for(colour) == Some(result),
                None => true,
            };
            let has_colour = filter.colour.is_none_or(|wanted| wanted == colour);
            has_result && has_colour && is_player[game.players[colour as usize] as usize]
        };
        hits.retain(|hit| {
            let Some(game) = self.games.get(hit.index as usize) else { return false };
            let is_within =
                |Years(years): &Years| game.year.is_some_and(|year| years.contains(&year));
            Colour::BOTH.into_iter().any(|colour| fits_side(game, colour))
                && filter.years.as_ref().is_none_or(is_within)
                && filter.opening.as_ref().is_none_or(|name| name == self.text(game.opening))
        });
    }

    /// Games that are alike stay in the file's order. Those with an empty cell come last.
    pub fn sort(&self, hits: &mut [Hit], column: Column, is_reversed: bool) {
        if column != Column::Number {
            hits.sort_by_cached_key(|hit| {
                let cell = self.cell(hit.index, column).to_lowercase();
                (cell.is_empty() != is_reversed, cell)
            });
        }
        if is_reversed {
            hits.reverse();
        }
    }
}

impl Summary {
    fn result_for(&self, colour: Colour) -> Option<Value> {
        self.result.map(|result| if colour == Colour::Black { result } else { result.opposite() })
    }
}
