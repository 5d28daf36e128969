//! Finds where one game ends, and sorts its tokens into tags, moves, notes and prose.

use std::ops::Range;

use super::error::{DEEPEST, Fault, LARGEST_GAME, LONGEST_COMMENT, MOST_MOVES, PdnError};
use super::items::{Item, Line, comment, is_square};
use super::tokens::{Gap, Kind, Token, Tokens, starts_with_tag};
use super::{game_type, header};
use crate::games::checkers::{FenError, Notation, Note, Rules, Tags, WrittenMove};
use crate::helpers::text;

/// A repeated tag is looked for among this many, so that reading stays linear.
const TAGS_COMPARED: usize = 64;

#[derive(Clone, Copy, PartialEq)]
pub enum SizeLimits {
    Enforced,
    Ignored,
}

/// One game as it stands in the text.
#[derive(Default)]
pub struct RawGame {
    pub tags: Tags,
    pub line: Line,
    /// What made the text unreadable, after this many moves.
    pub flaw: Option<(usize, Fault)>,
    pub span: Range<usize>,
}

impl RawGame {
    fn has_begun(&self) -> bool {
        self.line.moves > 0 || !self.tags.0.is_empty() || self.flaw.is_some()
    }
}

pub struct Reader<'a> {
    tokens: Tokens<'a>,
    limits: SizeLimits,
    /// The rules of a game that names none.
    untagged: Rules,
    /// How the first move is written.
    notation: Option<Notation>,
    game: RawGame,
    /// Whether the game's result has been read.
    has_ended: bool,
    /// A fault in the token that is being read.
    flaw: Option<Fault>,
    /// With those in variations.
    moves: usize,
    /// No title begins before this offset; that has been looked into.
    no_title_before: usize,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str, offset: usize, limits: SizeLimits, untagged: Rules) -> Self {
        Self {
            tokens: Tokens { text, offset },
            limits,
            untagged,
            notation: None,
            game: RawGame { span: offset..offset, ..RawGame::default() },
            has_ended: false,
            flaw: None,
            moves: 0,
            no_title_before: 0,
        }
    }

    /// Reads up to where the next game begins. Gives nothing if there is no game left.
    pub fn game(mut self) -> Result<Option<RawGame>, PdnError> {
        self.title()?;
        // How many tags came before the last empty line or comment.
        let mut earlier_tags = 0;
        loop {
            let before = self.tokens;
            let Some(token) = self.tokens.next() else { break };
            if token.gap == Gap::EmptyLine || !matches!(token.kind, Kind::Tag(..)) {
                earlier_tags = self.game.tags.0.len().min(TAGS_COMPARED);
            }
            if self.begins_next_game(&token, before, earlier_tags) {
                self.tokens = before;
                break;
            }
            self.add_to_game(token)?;
        }
        self.game.span.end = self.tokens.offset;
        Ok(self.game.has_begun().then_some(self.game))
    }

    /// ```text
    /// a tag, after a move or a result, or if this game has it among its earlier tags
    /// a move or a setup, after a result
    /// a title or a comment that stands at least as close to the next tags as to this game
    /// ```
    fn begins_next_game(&mut self, token: &Token, before: Tokens<'a>, earlier_tags: usize) -> bool {
        let is_past_tags = self.has_ended || self.game.line.moves > 0;
        match token.kind {
            Kind::Tag(name, _) => {
                let name = header::standard_name(name).unwrap_or(name);
                let mut earlier = self.game.tags.0[..earlier_tags].iter();
                is_past_tags || earlier.any(|(tag, _)| tag.eq_ignore_ascii_case(name))
            }
            Kind::Number(_) => self.has_ended && self.next_is_move(),
            Kind::Move(_) | Kind::Setup(_) => self.has_ended,
            Kind::Comment(_) | Kind::Word
                if self.has_ended || (is_past_tags && token.gap == Gap::EmptyLine) =>
            {
                let is_nearer = |tag: Token| tag.gap <= token.gap;
                self.tag_after_title(before).is_some_and(is_nearer)
            }
            _ => false,
        }
    }

    /// The next tag, if all that comes before it is a title. A title may hold a date or a range
    /// that looks like a move, but only right after a word.
    fn tag_after_title(&mut self, tokens: Tokens<'a>) -> Option<Token<'a>> {
        if tokens.offset < self.no_title_before {
            return None;
        }
        let mut follows_word = false;
        let first = tokens.offset;
        for token in tokens.take_while(|token| token.start - first <= LARGEST_GAME) {
            self.no_title_before = token.start;
            let is_in_sentence = follows_word && token.gap == Gap::Spaces;
            match token.kind {
                Kind::Tag(..) => return Some(token),
                Kind::Move(_) | Kind::Result(_) if !is_in_sentence => break,
                Kind::Setup(_) | Kind::Unclosed(_) => break,
                Kind::Punctuation | Kind::Open => {}
                _ => follows_word = token.kind == Kind::Word,
            }
        }
        None
    }

    /// Takes what stands above the tags as comments.
    fn title(&mut self) -> Result<(), PdnError> {
        let Some(tag) = self.tag_after_title(self.tokens) else { return Ok(()) };
        let title = Tokens { text: &self.tokens.text[..tag.start], offset: self.tokens.offset };
        for token in title {
            match token.kind {
                Kind::Comment(text) => self.game.line.push_comment(text),
                _ => self.game.line.push_word(&token),
            }
            self.check_comment(&self.game.line, &token)?;
        }
        self.tokens.offset = tag.start;
        Ok(())
    }

    fn add_to_game(&mut self, token: Token<'a>) -> Result<(), PdnError> {
        let moves_before = self.game.line.moves;
        match token.kind {
            Kind::Tag(name, value) => {
                header::add_tag(&mut self.game.tags, name, value);
                if name.eq_ignore_ascii_case("FEN") && !token.text.trim_end().ends_with([']', '"'])
                {
                    self.flaw = Some(FenError::Unclosed.into());
                }
            }
            Kind::Setup(fen) if moves_before == 0 => self.game.tags.set("FEN", fen),
            Kind::Result(result) if self.game.has_begun() => self.end_with(result),
            _ => {
                let mut line = std::mem::take(&mut self.game.line);
                self.add_to_line(token, &mut line, 0)?;
                self.game.line = line;
            }
        }
        if let Some(fault) = self.flaw.take() {
            self.game.flaw.get_or_insert((moves_before, fault));
        }
        if self.tokens.offset - self.game.span.start > LARGEST_GAME {
            return self.refuse(PdnError::LargeGame, &token);
        }
        Ok(())
    }

    /// The result fills an empty Result tag. One that differs from the tag is kept as a comment.
    fn end_with(&mut self, result: &str) {
        self.has_ended = true;
        let Some(result) = header::standard_result(result).filter(|result| *result != "*") else {
            return;
        };
        match self.game.tags.result() {
            None => self.game.tags.set("Result", result),
            Some(tag) if header::standard_result(tag) == Some(result) => {}
            Some(_) => self.game.line.push_comment(&format!("Result: {result}")),
        }
    }

    fn add_to_line(
        &mut self,
        token: Token<'a>,
        line: &mut Line,
        depth: usize,
    ) -> Result<(), PdnError> {
        match token.kind {
            Kind::Move(written) if self.is_stray(written) => self.add_mistyped(&token, line),
            Kind::Move(written) => {
                self.notation.get_or_insert(written.notation);
                line.push_move(written);
                self.moves += 1;
                if self.moves > MOST_MOVES {
                    self.refuse(PdnError::TooManyMoves, &token)?;
                }
            }
            Kind::Number(number) => self.add_number(number, &token, line),
            Kind::Punctuation if !line.is_in_prose() => {}
            Kind::Strength(marks) if line.ends_with_move() => {
                line.push(Item::Note(Note::Strength(marks.into())));
            }
            Kind::Glyph(number) => line.push(Item::Note(Note::Glyph(number))),
            Kind::Comment(text) => line.push_comment(text),
            Kind::Semicolon => self.add_semicolon(line),
            Kind::Unclosed(text) => {
                self.flaw = Some(Fault::OpenComment);
                line.push_comment(text);
            }
            Kind::Setup(fen) => {
                match header::position(&self.game.tags, self.rules(), fen, self.tokens.next_move())
                {
                    Ok(position) => line.push_setup(position),
                    Err(error) => self.add_unreadable(&token, line, Fault::LateSetup(error)),
                }
            }
            Kind::Open => {
                let item = self.brackets(line, depth + 1)?;
                line.push(item);
            }
            Kind::Word if self.is_mistyped_move(&token, line) => self.add_mistyped(&token, line),
            _ => line.push_word(&token),
        }
        self.check_comment(line, &token)
    }

    /// A number that numbers no move is prose, such as the year that ends a sentence.
    fn add_number(&mut self, number: u16, token: &Token, line: &mut Line) {
        let next = self.tokens.peek();
        let is_before_word = next.is_some_and(|next| next.kind == Kind::Word);
        let is_before_move = next.is_some_and(|next| next.is_move());
        let is_move_number = if line.is_in_prose() {
            is_before_move && (line.moves == 0 || line.expects_number(number))
        } else {
            is_before_move || (line.expects_number(number) && !is_before_word)
        };
        if is_move_number {
            line.push_number(number, token.text);
            return;
        }
        // What follows the right move number, and has digits, was meant as a move.
        let word = next.filter(|next| is_before_word && next.text.contains(char::is_numeric));
        match word {
            Some(word) if line.expects_number(number) && self.is_among_moves(line) => {
                self.tokens.offset = word.start + word.text.len();
                self.add_mistyped(&word, line);
            }
            _ => line.push_word(token),
        }
    }

    fn add_semicolon(&mut self, line: &mut Line) {
        let is_separator = match self.tokens.peek().map(|next| next.kind) {
            Some(Kind::Number(number)) => line.moves > 0 && line.expects_number(number),
            _ => false,
        };
        if !is_separator {
            let text = self.tokens.rest_of_line();
            if !text.trim().is_empty() {
                line.push_comment(text);
            }
        }
    }

    fn rules(&self) -> Rules {
        game_type::named_rules(&self.game.tags).and_then(Result::ok).unwrap_or(self.untagged)
    }

    /// Whether it has letters in a game that is written in numbers. Prose names diagonals so.
    fn is_stray(&self, written: WrittenMove) -> bool {
        written.notation == Notation::Letters && self.notation == Some(Notation::Numbers)
    }

    fn add_mistyped(&mut self, token: &Token, line: &mut Line) {
        self.add_unreadable(token, line, Fault::NotAMove(token.text.into(), self.rules()));
    }

    fn add_unreadable(&mut self, token: &Token, line: &mut Line, fault: Fault) {
        self.flaw = Some(fault);
        line.push(Item::Note(Note::Unreadable(token.text.into())));
    }

    fn is_among_moves(&self, line: &Line) -> bool {
        !self.has_ended && (line.moves > 0 || !line.is_in_prose())
    }

    fn is_mistyped_move(&self, word: &Token, line: &Line) -> bool {
        let lacks_separator = || {
            let next = self.tokens.peek().filter(|next| next.kind == Kind::Word);
            !line.is_in_prose()
                && is_square(word.text)
                && next.is_some_and(|next| is_square(next.text))
        };
        self.is_among_moves(line) && (line.is_mistyped_move(word.text) || lacks_separator())
    }

    fn next_is_move(&self) -> bool {
        self.tokens.peek().is_some_and(|next| next.is_move())
    }

    /// What follows `(`: a variation if it is all notation and `outer` has a move for it to
    /// replace, and otherwise a comment.
    fn brackets(&mut self, outer: &Line, depth: usize) -> Result<Item, PdnError> {
        let start = self.tokens.offset;
        self.check_depth(depth, start)?;
        let mut line = Line::default();
        loop {
            let before = self.tokens.offset;
            let Some(token) = self.tokens.next() else { return self.prose(start, before, depth) };
            match token.kind {
                Kind::Close if line.moves > 0 && outer.moves > 0 => {
                    return Ok(Item::Variation(line.items));
                }
                Kind::Close | Kind::Word | Kind::Tag(..) => {
                    return self.prose(start, before, depth);
                }
                Kind::Move(written) if self.is_stray(written) => {
                    return self.prose(start, before, depth);
                }
                _ => self.add_to_line(token, &mut line, depth)?,
            }
            if self
                .flaw
                .take_if(|fault| matches!(fault, Fault::NotAMove(..) | Fault::LateSetup(_)))
                .is_some()
            {
                return self.prose(start, before, depth);
            }
        }
    }

    /// The text from `start` to the bracket that closes it, which is looked for after `from`.
    fn prose(&mut self, start: usize, from: usize, depth: usize) -> Result<Item, PdnError> {
        let text = self.tokens.text;
        let mut open = 0;
        let mut end = text.len();
        let mut comment_end = 0;
        for (offset, byte) in (from..).zip(text[from..].bytes()) {
            match byte {
                b'{' => {
                    let brace =
                        text[offset + 1..].find(['{', '}']).map(|length| offset + 1 + length);
                    comment_end =
                        brace.filter(|&brace| text[brace..].starts_with('}')).unwrap_or(0);
                }
                b'(' | b')' if offset < comment_end => {}
                b'(' => open += 1,
                b')' if open > 0 => open -= 1,
                b')' => {
                    self.tokens.offset = offset + 1;
                    return Ok(Item::Note(comment(&text[start..offset])));
                }
                b'\n' if starts_with_tag(&text[offset + 1..]) => {
                    end = offset;
                    break;
                }
                _ => {}
            }
            self.check_depth(depth + open, offset)?;
        }
        self.tokens.offset = end;
        self.flaw = Some(Fault::OpenBracket);
        Ok(Item::Note(comment(&text[start..end])))
    }

    fn check_depth(&self, depth: usize, offset: usize) -> Result<(), PdnError> {
        if depth > DEEPEST {
            return Err(PdnError::TooDeep(text::line_at(self.tokens.text, offset)));
        }
        Ok(())
    }

    fn check_comment(&self, line: &Line, token: &Token) -> Result<(), PdnError> {
        if line.last_comment_length() > LONGEST_COMMENT {
            return self.refuse(PdnError::LongComment, token);
        }
        Ok(())
    }

    /// Reports that a limit is passed at `token`, if limits apply.
    fn refuse(&self, error: fn(usize) -> PdnError, token: &Token) -> Result<(), PdnError> {
        match self.limits {
            SizeLimits::Enforced => Err(error(text::line_at(self.tokens.text, token.start))),
            SizeLimits::Ignored => Ok(()),
        }
    }
}
