//! The games of a file. Their text, titles and positions are held; one is parsed when it is chosen.

use crate::games::checkers::pdn::{self, Games, ParsedGame, PdnError};
use crate::games::checkers::{Captures, Game, Position, PositionIndex};
use crate::platform::Source;

/// Where one game's text and title end. Each begins where the one before it ends.
#[derive(Clone, Copy, Default)]
struct Bounds {
    text_end: u32,
    title_end: u32,
}

pub struct Library {
    /// A file that has no path has its bytes here, so that a game can be added to them.
    source: Source,
    text: String,
    /// All the titles, one after another.
    titles: String,
    listings: Vec<Bounds>,
    pub positions: PositionIndex,
}

/// A game that fits a search.
#[derive(Clone, Copy)]
pub struct Hit {
    pub index: u32,
    /// The ply at which it has the position that was searched for, if one was.
    pub ply: Option<usize>,
}

impl Library {
    pub(super) fn unlisted(source: &Source, text: String) -> Self {
        let source = match source {
            Source::Path(path) => Source::Path(std::path::absolute(path).unwrap_or(path.clone())),
            other => other.clone(),
        };
        Self {
            source,
            text,
            titles: String::new(),
            listings: Vec::new(),
            positions: PositionIndex::default(),
        }
    }

    /// Lists the next game of the text, and tells whether there was one.
    pub(super) fn list_next(&mut self, games: &mut Games) -> Result<bool, PdnError> {
        let Some(game) = games.next(&self.text).transpose()? else { return Ok(false) };
        self.list(&game, game.span.end);
        Ok(true)
    }

    fn list(&mut self, game: &ParsedGame, text_end: usize) {
        self.titles += &game.tree.tags.title();
        let title_end = self.titles.len() as u32;
        self.listings.push(Bounds { text_end: text_end as u32, title_end });
        self.positions.add(game);
    }

    /// Of a short text that Arcade has written.
    pub fn of(text: String) -> Self {
        let mut library = Self::unlisted(&Source::Pasted(String::new()), text);
        let mut games = Games::default();
        while let Ok(true) = library.list_next(&mut games) {}
        library
    }

    pub fn source(&self) -> &Source {
        &self.source
    }

    /// In bytes.
    pub fn size(&self) -> usize {
        self.text.len()
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn count(&self) -> usize {
        self.listings.len()
    }

    pub fn title(&self, index: usize) -> &str {
        let Some((before, this)) = self.bounds(index) else { return "" };
        &self.titles[before.title_end as usize..this.title_end as usize]
    }

    /// The games that reach the position that `query` gives, as moves or as a FEN. Any other
    /// query finds those whose number and title have all its words, in any letter case.
    pub fn search(&self, query: &str, within: Option<&Position>) -> Vec<Hit> {
        let typed = position_of(query);
        let mut hits: Vec<Hit> = match typed.as_ref().or(within) {
            Some(position) => {
                let games = self.positions.find(position).games.into_iter();
                games.map(|(index, ply)| Hit { index, ply: Some(ply) }).collect()
            }
            None => (0..self.count() as u32).map(|index| Hit { index, ply: None }).collect(),
        };
        let query = query.to_lowercase();
        if typed.is_none() && !query.trim().is_empty() {
            hits.retain(|hit| {
                let line = format!("{}. {}", hit.index + 1, self.title(hit.index as usize));
                let line = line.to_lowercase();
                query.split_whitespace().all(|word| line.contains(word))
            });
        }
        hits
    }

    pub(in crate::play::checkers) fn game(&self, index: usize) -> Option<ParsedGame> {
        pdn::saved_game(self.text_of(index)?).ok()
    }

    fn text_of(&self, index: usize) -> Option<&str> {
        let (before, this) = self.bounds(index)?;
        Some(&self.text[before.text_end as usize..this.text_end as usize])
    }

    fn bounds(&self, index: usize) -> Option<(Bounds, Bounds)> {
        let this = *self.listings.get(index)?;
        Some((self.listings[..index].last().copied().unwrap_or_default(), this))
    }
}

fn position_of(query: &str) -> Option<Position> {
    let mut game = Game::new(Position::START, Captures::Forced);
    let is_moves = pdn::push_moves(query, &mut game).is_ok() && game.ply() > 0;
    if is_moves { Some(*game.position()) } else { query.parse().ok() }
}
