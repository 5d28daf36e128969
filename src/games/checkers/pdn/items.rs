//! A line of moves and notes as it stands in the text, before its moves are understood.

use super::tokens::{CAPTURE_MARKS, DASHES, Token, letter_square};
use crate::games::checkers::written::WrittenMove;
use crate::games::checkers::{Note, Position};

#[derive(Clone, Debug)]
pub enum Item {
    Move(WrittenMove),
    /// The game goes on from this position.
    Setup(Position),
    Note(Note),
    /// Another line in place of the move before it.
    Variation(Vec<Item>),
}

#[derive(Default)]
pub struct Line {
    pub items: Vec<Item>,
    /// How many of the items are moves or setups.
    pub moves: usize,
    /// The number that stood before the first move.
    pub first_number: Option<u16>,
    /// The last move number in the text, and how many plies have been written under it.
    number: u16,
    plies_under_number: u16,
    /// Where the prose ends, if the last item is a comment made of loose words.
    prose_end: Option<usize>,
}

impl Line {
    pub fn is_in_prose(&self) -> bool {
        self.prose_end.is_some()
    }

    pub fn ends_with_move(&self) -> bool {
        matches!(self.items.last(), Some(Item::Move(_)))
    }

    /// Whether the next move could have this number.
    pub fn expects_number(&self, number: u16) -> bool {
        let last = self.number.max(1);
        let counted = last.saturating_add(self.plies_under_number / 2);
        // A capture written hop by hop makes the count run ahead.
        number == counted || (number == last + 1 && counted > last)
    }

    /// Takes a move number; `text` shows by its dots whether the move is the second mover's.
    pub fn push_number(&mut self, number: u16, text: &str) {
        if self.moves == 0 {
            self.first_number = Some(number);
        }
        self.number = number;
        self.plies_under_number = u16::from(text.ends_with("..") || text.ends_with('…'));
        self.prose_end = None;
    }

    /// Adds a move, or a further hop to the capture before it.
    pub fn push_move(&mut self, written: WrittenMove) {
        self.plies_under_number = self.plies_under_number.saturating_add(1);
        self.prose_end = None;
        let is_step = |item: &&mut Item| matches!(item, Item::Move(_) | Item::Setup(_));
        if let Some(Item::Move(last)) = self.items.iter_mut().rfind(is_step)
            && let Some(joined) = last.joined(&written)
        {
            *last = joined;
        } else {
            self.moves += 1;
            self.items.push(Item::Move(written));
        }
    }

    pub fn push_setup(&mut self, position: Position) {
        self.moves += 1;
        self.push(Item::Setup(position));
    }

    pub fn push(&mut self, item: Item) {
        self.prose_end = None;
        self.items.push(item);
    }

    pub fn push_comment(&mut self, text: &str) {
        self.push(Item::Note(comment(text)));
    }

    /// Adds a token as prose. Words that follow each other make one comment.
    pub fn push_word(&mut self, token: &Token) {
        match (self.items.last_mut(), self.prose_end) {
            (Some(Item::Note(Note::Comment(prose))), Some(end)) => {
                if end < token.start {
                    prose.push(' ');
                }
                prose.push_str(&token.text.replace('}', ")"));
            }
            _ => self.push_comment(token.text),
        }
        self.prose_end = Some(token.start + token.text.len());
    }

    /// The length of the last item, if that is a comment.
    pub fn last_comment_length(&self) -> usize {
        match self.items.last() {
            Some(Item::Note(Note::Comment(text))) => text.len(),
            _ => 0,
        }
    }

    /// Whether `word` was meant as the next move, and mistyped.
    ///
    /// ```text
    /// it is short groups with separators between, and one group is a square
    /// with a dash or an x between, that is enough:   l7-13, 11-155, 22-
    /// other separators occur in prose, as in 10.30, so they count only outside it
    /// ```
    pub fn is_mistyped_move(&self, word: &str) -> bool {
        let mut word = word.trim_end_matches(['!', '?', ',', '.', ';', ':']);
        if !self.is_in_prose() {
            word = word.trim_start_matches(|c: char| !c.is_alphanumeric());
        }
        let is_separator = |c: char| DASHES.contains(&c) || CAPTURE_MARKS.contains(&c);
        let is_digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
        if word.contains(|c| c != ':' && is_separator(c)) {
            let is_short = |group: &str| group.len() <= 2 || (group.len() == 3 && is_digits(group));
            word.split(is_separator).all(is_short) && word.split(is_separator).any(is_square)
        } else {
            let mut groups = word.split(|c: char| !c.is_alphanumeric());
            !self.is_in_prose() && groups.clone().count() > 1 && groups.all(is_square)
        }
    }
}

pub fn is_square(word: &str) -> bool {
    matches!(word.parse(), Ok(1..=50_u8)) || (word.len() == 2 && letter_square(word).is_some())
}

/// A comment cannot hold a closing brace. Nor can it hold a line of tags and an opening brace:
/// when it is read again, that looks like the next game.
pub fn comment(text: &str) -> Note {
    let text = text.trim().replace('}', ")");
    Note::Comment(if text.contains('{') { text.replace("\n[", "\n [") } else { text })
}
