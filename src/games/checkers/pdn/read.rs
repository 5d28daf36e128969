//! Groups tokens into games.

use super::tokens::{Token, Tokens, starts_with_tag};
use super::{Item, Record};
use crate::text;

const DEEPEST: usize = 100;

/// Why a whole file is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PdnError {
    #[error("line {0}: brackets are nested more than {DEEPEST} deep")]
    TooDeep(usize),
    #[error("no game was found; PDN has tags such as [Event \"…\"] and moves such as 11-15")]
    NoGames,
}

/// The games in `text`, one at a time. Nothing follows an error.
pub fn games(text: &str) -> impl Iterator<Item = Result<Record, PdnError>> {
    let mut reader = Some(Reader { tokens: Tokens { text, at: 0, after_gap: false }, flaw: None });
    let mut is_first = true;
    std::iter::from_fn(move || {
        let game = reader.as_mut()?.game().transpose();
        let game = game.or(std::mem::take(&mut is_first).then_some(Err(PdnError::NoGames)));
        reader.take_if(|_| !matches!(game, Some(Ok(_))));
        game
    })
}

struct Reader<'a> {
    tokens: Tokens<'a>,
    flaw: Option<&'static str>,
}

/// A line of items under construction. Words of prose that follow each other make one comment.
#[derive(Default)]
struct Line {
    items: Vec<Item>,
    moves: usize,
    in_prose: bool,
}

impl Line {
    fn push(&mut self, item: Item) {
        self.moves += usize::from(matches!(item, Item::Move(_)));
        self.in_prose = false;
        self.items.push(item);
    }

    fn push_word(&mut self, word: &str) {
        match self.items.last_mut() {
            Some(Item::Comment(prose)) if self.in_prose => {
                *prose += &format!(" {}", word.replace('}', ")"))
            }
            _ => self.push(comment(word)),
        }
        self.in_prose = true;
    }
}

/// A comment cannot hold a closing brace. Nor can it hold a line of tags and an opening brace:
/// when it is read again, that looks like the next game.
fn comment(text: &str) -> Item {
    let text = text.trim().replace('}', ")");
    Item::Comment(if text.contains('{') { text.replace("\n[", "\n [") } else { text })
}

impl Reader<'_> {
    /// Reads up to where the next game begins.
    ///
    /// ```text
    /// a tag begins the next game after a move or a result,
    ///     or if this game has it already and a gap or a comment came between
    /// a move begins the next game after a result
    /// ```
    fn game(&mut self) -> Result<Option<Record>, PdnError> {
        let (mut record, mut line, mut has_ended) = (Record::default(), Line::default(), false);
        // How many tags came before the last gap. Only the first few are compared, to stay linear.
        let mut earlier_tags = 0;
        loop {
            let start = self.tokens.at;
            let Some(token) = self.tokens.next() else { break };
            let is_game = line.moves > 0 || !record.tags.is_empty();
            if self.tokens.after_gap || !matches!(token, Token::Tag(..)) {
                earlier_tags = record.tags.len().min(64);
            }
            let is_repeat = |name: &str| {
                record.tags[..earlier_tags].iter().any(|(tag, _)| tag.eq_ignore_ascii_case(name))
            };
            let begins_next = match token {
                Token::Tag(name, _) => has_ended || line.moves > 0 || is_repeat(name),
                Token::Move(_) => has_ended,
                _ => false,
            };
            if begins_next {
                self.tokens.at = start;
                break;
            }
            match token {
                Token::Tag(name, value) => {
                    record.tags.push((text::capitalised(name), value.replace("\\\"", "\"")))
                }
                Token::Result(result) => {
                    has_ended = is_game;
                    if is_game && result != "*" && record.tag("Result").is_none_or(|tag| tag == "*")
                    {
                        record.set_tag("Result", result);
                    }
                }
                _ => self.add(token, &mut line, 0)?,
            }
            record.flaw = record.flaw.or(self.flaw.take().map(|flaw| (line.moves, flaw)));
        }
        let is_game = line.moves > 0 || !record.tags.is_empty();
        Ok(is_game.then_some(Record { items: line.items, ..record }))
    }

    fn add(&mut self, token: Token, line: &mut Line, depth: usize) -> Result<(), PdnError> {
        match token {
            Token::Move(written) => line.push(Item::Move(written)),
            Token::Strength(marks) if matches!(line.items.last(), Some(Item::Move(_))) => {
                line.push(Item::Strength(marks.into()))
            }
            Token::Glyph(number) => line.push(Item::Glyph(number)),
            Token::Comment(text) => line.push(comment(text)),
            Token::Unclosed(text) => {
                self.flaw = Some("a comment that opens with { is never closed");
                line.push(comment(text));
            }
            Token::Open => line.push(self.brackets(depth + 1)?),
            Token::Close => line.push_word(")"),
            Token::Word(word) | Token::Strength(word) | Token::Result(word) => {
                if let [
                    b'a'..=b'h',
                    b'1'..=b'8',
                    b'-' | b'x' | b':',
                    b'a'..=b'h',
                    b'1'..=b'8',
                    ..,
                ] = word.as_bytes()
                {
                    self.flaw = Some(
                        "squares with letters belong to Russian draughts and other variants, which are not supported",
                    );
                } else if word == "/FEN" {
                    self.flaw = Some("a new position in the middle of a game is not supported");
                }
                line.push_word(word);
            }
            Token::Number | Token::Tag(..) => {}
        }
        Ok(())
    }

    /// What follows `(`: a variation if it is all notation, and otherwise a comment.
    fn brackets(&mut self, depth: usize) -> Result<Item, PdnError> {
        let (start, mut line) = (self.tokens.at, Line::default());
        self.check_depth(depth, start)?;
        loop {
            let before = self.tokens.at;
            match self.tokens.next() {
                Some(Token::Close) if line.moves > 0 => return Ok(Item::Variation(line.items)),
                None | Some(Token::Close | Token::Word(_) | Token::Tag(..)) => {
                    return self.prose(start, before, depth);
                }
                Some(token) => self.add(token, &mut line, depth)?,
            }
        }
    }

    /// The text from `start` to the bracket that closes it, searching on from `from`.
    fn prose(&mut self, start: usize, from: usize, depth: usize) -> Result<Item, PdnError> {
        let (text, mut open) = (self.tokens.text, 0);
        let mut end = text.len();
        for (at, byte) in text.bytes().enumerate().skip(from) {
            match byte {
                b'(' => open += 1,
                b')' if open > 0 => open -= 1,
                b')' => {
                    self.tokens.at = at + 1;
                    return Ok(comment(&text[start..at]));
                }
                b'\n' if starts_with_tag(&text[at + 1..]) => {
                    end = at;
                    break;
                }
                _ => {}
            }
            self.check_depth(depth + open, at)?;
        }
        (self.tokens.at, self.flaw) = (end, Some("a round bracket is never closed"));
        Ok(comment(&text[start..end]))
    }

    fn check_depth(&self, depth: usize, at: usize) -> Result<(), PdnError> {
        if depth > DEEPEST {
            Err(PdnError::TooDeep(text::line_at(self.tokens.text, at)))
        } else {
            Ok(())
        }
    }
}
