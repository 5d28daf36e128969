//! The games of a file. Their text, titles and positions are held; one is parsed when it is chosen.

use super::summary::Summaries;
use crate::games::checkers::pdn::{self, Games, ParsedGame, PdnError, UntaggedRules};
use crate::games::checkers::{Captures, Game, Position, PositionIndex, Rules};
use crate::platform::Source;
use crate::play::shown_title;
use crate::store::Filed;
use crate::store::collections::Excerpt;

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
    pub summaries: Summaries,
    /// The rules of its games, in the order first met.
    rules: Vec<Rules>,
    /// By which the games that name no rules were read, if there are any.
    untagged: Option<UntaggedRules>,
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
            summaries: Summaries::default(),
            rules: Vec::new(),
            untagged: None,
        }
    }

    /// Lists the next game of the text, and tells whether there was one.
    pub(super) fn list_next(&mut self, games: &mut Games) -> Result<bool, PdnError> {
        let game = match games.next(&self.text) {
            // Its last game may have been deleted, and can then be brought back.
            None | Some(Err(PdnError::NoGames)) => return Ok(false),
            Some(game) => game?,
        };
        if !game.names_rules && self.untagged.is_none() {
            self.untagged = games.untagged().cloned();
        }
        self.list(&game, game.span.end);
        Ok(true)
    }

    fn list(&mut self, game: &ParsedGame, text_end: usize) {
        self.titles += &game.tree.title();
        if !self.rules.contains(&game.tree.rules()) {
            self.rules.push(game.tree.rules());
        }
        let title_end = self.titles.len() as u32;
        self.listings.push(Bounds { text_end: text_end as u32, title_end });
        self.positions.add(game);
        self.summaries.add(&game.tree);
    }

    /// Of a short text that Arcade has written.
    pub fn of(text: String) -> Self {
        let mut library = Self::unlisted(&Source::Pasted(String::new()), text);
        let mut games = Games::new(None);
        while let Ok(true) = library.list_next(&mut games) {}
        library
    }

    pub fn source(&self) -> &Source {
        &self.source
    }

    /// Its games stay as they are listed, until it is read again.
    pub(super) fn set_source(&mut self, source: Source) {
        self.source = source;
    }

    /// In the player's language.
    pub fn shown_title(&self, index: usize) -> String {
        self.game(index).map(|game| shown_title(&game.tree)).unwrap_or_default()
    }

    pub fn rules(&self) -> &[Rules] {
        &self.rules
    }

    pub fn untagged(&self) -> Option<&UntaggedRules> {
        self.untagged.as_ref()
    }

    /// The rules that the player has named for it.
    pub fn told_rules(&self) -> Option<Rules> {
        match self.untagged {
            Some(UntaggedRules::Told(rules)) => Some(rules),
            _ => None,
        }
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
        let typed: Vec<Position> =
            self.rules.iter().filter_map(|&rules| position_of(rules, query)).collect();
        let mut hits: Vec<Hit> = match within {
            _ if !typed.is_empty() => typed.iter().flat_map(|it| self.games_reaching(it)).collect(),
            Some(position) => self.games_reaching(position),
            None => (0..self.count() as u32).map(|index| Hit { index, ply: None }).collect(),
        };
        hits.sort_by_key(|hit| hit.index);
        let query = query.to_lowercase();
        if typed.is_empty() && !query.trim().is_empty() {
            hits.retain(|hit| {
                let line = format!("{}. {}", hit.index + 1, self.title(hit.index as usize));
                let line = line.to_lowercase();
                query.split_whitespace().all(|word| line.contains(word))
            });
        }
        hits
    }

    fn games_reaching(&self, position: &Position) -> Vec<Hit> {
        let games = self.positions.find(position).games.into_iter();
        games.map(|(index, ply)| Hit { index, ply: Some(ply) }).collect()
    }

    pub(in crate::play::checkers) fn game(&self, index: usize) -> Option<ParsedGame> {
        let untagged = self.untagged().unwrap_or(&UntaggedRules::Inferred(Rules::English));
        pdn::one_game(self.text_of(index)?, untagged).ok()
    }

    /// Its path or, if it has none, its name.
    pub(in crate::play::checkers) fn file(&self) -> Option<String> {
        match &self.source {
            Source::Path(path) => path.to_str().map(Into::into),
            other => Some(other.name()),
        }
    }

    /// The game with this index, as it stands in the file.
    pub(in crate::play::checkers) fn filed(&self, index: usize) -> Option<Filed> {
        Some(Filed {
            file: self.file()?,
            game: Excerpt { index, text: self.text_of(index)?.into() },
        })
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

fn position_of(rules: Rules, query: &str) -> Option<Position> {
    let mut game = Game::new(Position::start(rules), Captures::Forced);
    let is_moves = pdn::push_moves(query, &mut game).is_ok() && game.ply() > 0;
    if is_moves { Some(*game.position()) } else { Position::from_fen(rules, query).ok() }
}
