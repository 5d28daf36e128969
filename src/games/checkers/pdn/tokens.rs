//! Cuts PDN into tokens. Whatever is not notation is a word of prose, so nothing is dropped.

use crate::games::checkers::Notation;
use crate::games::checkers::written::WrittenMove;

const RESULTS: [&str; 9] = ["1/2-1/2", "½-½", "1-0", "0-1", "2-0", "0-2", "1-1", "0-0", "1/2"];
/// The hyphen, and what word processors put in its place.
pub const DASHES: [char; 7] = ['-', '‐', '‑', '‒', '–', '—', '−'];
/// The last is the Cyrillic letter that looks like an x.
pub const CAPTURE_MARKS: [char; 5] = ['x', 'X', ':', '×', 'х'];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind<'a> {
    /// A name, and a value with its escapes.
    Tag(&'a str, &'a str),
    /// The FEN in `/FEN "…"/`.
    Setup(&'a str),
    Move(WrittenMove),

    /// Digits and one dot or more: a move number, or the end of a sentence.
    Number(u16),
    /// A dot, a comma or an ellipsis.
    Punctuation,
    Strength(&'a str),
    Glyph(u16),
    Comment(&'a str),
    /// Begins a comment to the end of the line, or stands between two moves.
    Semicolon,
    /// A comment whose closing brace is missing, up to the next game.
    Unclosed(&'a str),
    Open,
    Close,
    Result(&'a str),
    Word,
}

/// What lies between a token and the one before it.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Gap {
    Spaces,
    LineEnd,
    EmptyLine,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind<'a>,
    pub text: &'a str,
    /// The offset of its first byte.
    pub start: usize,
    pub gap: Gap,
}

impl Token<'_> {
    pub fn is_move(&self) -> bool {
        matches!(self.kind, Kind::Move(_))
    }
}

#[derive(Clone, Copy)]
pub struct Tokens<'a> {
    pub text: &'a str,
    pub offset: usize,
}

/// A token's kind, and its length in bytes.
type Scanned<'a> = (Kind<'a>, usize);

impl<'a> Tokens<'a> {
    /// The next token that is not punctuation, without moving on.
    pub fn peek(mut self) -> Option<Token<'a>> {
        // An ellipsis may be three dots with spaces between.
        self.by_ref().take(4).find(|token| token.kind != Kind::Punctuation)
    }

    /// The next move, if only its number or a few notes stand before it, without moving on.
    pub fn next_move(self) -> Option<WrittenMove> {
        self.take(8).find_map(|token| match token.kind {
            Kind::Move(written) => Some(written),
            _ => None,
        })
    }

    /// Moves on to the end of the line, and gives what was passed.
    pub fn rest_of_line(&mut self) -> &'a str {
        let rest = first_line(&self.text[self.offset..]);
        self.offset += rest.len();
        rest
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let (before, after) = self.text.split_at(self.offset);
        let is_space = |c: char| c.is_whitespace() || matches!(c, '\u{FEFF}' | '\u{1A}');
        let rest = after.trim_start_matches(is_space);
        let space = &after[..after.len() - rest.len()];
        let gap = match space.bytes().filter(|&byte| byte == b'\n').count() {
            0 => Gap::Spaces,
            1 => Gap::LineEnd,
            _ => Gap::EmptyLine,
        };
        let follows_digit = space.is_empty() && before.ends_with(|c: char| c.is_ascii_digit());
        let scanned = match rest.chars().next()? {
            '0'..='9' | '½' => numeric(rest),
            'a'..='h' | 'A'..='H' => letter_move(rest),
            '[' => tag(rest),
            '/' => setup(rest),
            '{' => Some(comment(rest)),
            '%' => Some((Kind::Comment(&first_line(rest)[1..]), first_line(rest).len())),
            ';' => Some((Kind::Semicolon, 1)),
            '(' => bracketed_strength(rest).or(Some((Kind::Open, 1))),
            ')' => Some((Kind::Close, 1)),
            '!' | '?' => Some((Kind::Strength(marks(rest)), marks(rest).len())),
            '$' => number(&rest[1..], 4).map(|(glyph, digits)| (Kind::Glyph(glyph), digits + 1)),
            // Books star the only move that holds; the standard writes that as $7.
            '*' if follows_digit && rest[1..].trim_start().starts_with(|next| next != '[') => {
                Some((Kind::Glyph(7), 1))
            }
            '*' => Some((Kind::Result("*"), 1)),
            mark @ ('.' | ',' | '…') => Some((Kind::Punctuation, mark.len_utf8())),
            _ => None,
        };
        let (kind, length) = scanned.unwrap_or_else(|| word(rest));
        let start = self.offset + space.len();
        self.offset = start + length;
        Some(Token { kind, text: &rest[..length], start, gap })
    }
}

fn first_line(text: &str) -> &str {
    text.split_once('\n').map_or(text, |(line, _)| line)
}

/// The start of `text`, as far as its bytes are `wanted`.
fn prefix(text: &str, wanted: impl Fn(&u8) -> bool) -> &str {
    &text[..text.bytes().take_while(wanted).count()]
}

fn marks(text: &str) -> &str {
    prefix(text, |byte| matches!(byte, b'!' | b'?'))
}

fn bracketed_strength(text: &str) -> Option<Scanned<'_>> {
    let marks = marks(&text[1..]);
    let is_closed = text[1 + marks.len()..].starts_with(')');
    (is_closed && !marks.is_empty()).then_some((Kind::Strength(marks), marks.len() + 2))
}

/// A number of at most `most` digits at the start, and its length.
fn number(text: &str, most: usize) -> Option<(u16, usize)> {
    let digits = prefix(text, u8::is_ascii_digit);
    if digits.len() > most {
        return None;
    }
    Some((digits.parse().ok()?, digits.len()))
}

fn word(text: &str) -> Scanned<'_> {
    let ends_word = |&(_, c): &(usize, char)| c.is_whitespace() || "(){[".contains(c);
    let end = text.char_indices().skip(1).find(ends_word);
    (Kind::Word, end.map_or(text.len(), |(offset, _)| offset))
}

fn numeric(text: &str) -> Option<Scanned<'_>> {
    move_number(text).or_else(|| result(text)).or_else(|| numeric_move(text))
}

fn move_number(text: &str) -> Option<Scanned<'_>> {
    let (value, digits) = number(text, 4)?;
    // A space may have slipped in before the dot, as in `2 .8-11`.
    let dots = text[digits..].trim_start_matches(' ');
    let after_dots = dots.trim_start_matches(['.', '…']);
    let is_spaced = dots.len() < text.len() - digits;
    if after_dots.len() == dots.len()
        || (is_spaced && numeric_move(after_dots.trim_start()).is_none())
    {
        return None;
    }
    // In `8.11`, the 8 numbers no move.
    let is_fraction = after_dots.starts_with(|c: char| c.is_ascii_digit())
        && result(after_dots).or_else(|| numeric_move(after_dots)).is_none();
    (!is_fraction).then_some((Kind::Number(value), text.len() - after_dots.len()))
}

fn result(text: &str) -> Option<Scanned<'_>> {
    if !text.starts_with(['0', '1', '2', '½']) {
        return None;
    }
    let is_here = |result: &&str| {
        let rest = text.strip_prefix(result);
        rest.is_some_and(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()))
    };
    RESULTS.into_iter().find(is_here).map(|result| (Kind::Result(result), result.len()))
}

fn numeric_move(text: &str) -> Option<Scanned<'_>> {
    let square = |text: &str| number(text, 2).map(|(number, length)| (number as u8, length));
    let (written, length) = route(text, Notation::Numbers, square)?;
    // Padded with zeros or spaces, a result is still a result.
    if let [0..=2, 0..=2] = written.names()
        && let Some(result) = RESULTS.into_iter().find(|result| *result == written.to_string())
    {
        return Some((Kind::Result(result), length));
    }
    // The start of a date, such as 12-03-2024, is no move.
    let after_dash = text[length..].strip_prefix(DASHES);
    let goes_on = after_dash.is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
    (!goes_on).then_some((Kind::Move(written), length))
}

fn letter_move(text: &str) -> Option<Scanned<'_>> {
    // The standard lets the dash be left out, as in c3d4.
    if let Some(from) = letter_square(text)
        && let Some(to) = letter_square(&text[2..])
    {
        let mut written = WrittenMove::new(Notation::Letters);
        written.push(from);
        written.push(to);
        return Some((Kind::Move(written), 4));
    }
    let square = |text: &str| Some((letter_square(text)?, 2));
    let (written, length) = route(text, Notation::Letters, square)?;
    Some((Kind::Move(written), length))
}

/// The dark square with which `text` starts, as a [`WrittenMove`] names it.
pub fn letter_square(text: &str) -> Option<u8> {
    let [file @ (b'a'..=b'h' | b'A'..=b'H'), rank @ b'1'..=b'8', ..] = *text.as_bytes() else {
        return None;
    };
    let file = file.to_ascii_lowercase() - b'a';
    let rank = rank - b'1';
    (file + rank).is_multiple_of(2).then_some(10 * file + rank)
}

/// Two squares or more, with separators between them. `square` reads one, and gives its length.
fn route(
    text: &str,
    notation: Notation,
    square: impl Fn(&str) -> Option<(u8, usize)>,
) -> Option<(WrittenMove, usize)> {
    let mut written = WrittenMove::new(notation);
    let (first, mut length) = square(text)?;
    written.push(first);
    while !written.is_full() {
        let separator = text[length..].trim_ascii_start();
        let after =
            separator.strip_prefix(DASHES).or_else(|| separator.strip_prefix(CAPTURE_MARKS));
        let Some(after) = after.map(str::trim_ascii_start) else { break };
        let Some((number, number_length)) = square(after) else { break };
        if separator.starts_with(CAPTURE_MARKS) {
            written.capture_mark = Some(if separator.starts_with(':') { ':' } else { 'x' });
        }
        written.push(number);
        length = text.len() - after.len() + number_length;
    }
    (written.names().len() > 1).then_some((written, length))
}

fn setup(text: &str) -> Option<Scanned<'_>> {
    let (command, rest) = text.split_at_checked(4)?;
    if !command.eq_ignore_ascii_case("/FEN") {
        return None;
    }
    let end = rest.find(['/', '\n']).unwrap_or(rest.len());
    let closing_slash = usize::from(rest[end..].starts_with('/'));
    Some((Kind::Setup(rest[..end].trim_matches([' ', '"'])), command.len() + end + closing_slash))
}

/// The name of the tag with which `text` starts, and where its value begins.
fn tag_head(text: &str) -> Option<(&str, usize)> {
    let inside = text.strip_prefix('[')?.trim_start_matches(' ');
    let name = prefix(inside, |byte| byte.is_ascii_alphanumeric() || *byte == b'_');
    if !name.starts_with(|c: char| c.is_ascii_alphabetic()) {
        return None;
    }
    let value = inside[name.len()..].trim_start_matches([' ', '\t']).strip_prefix(['"', '“'])?;
    Some((name, text.len() - value.len()))
}

/// Whether `text`, which follows a line end, is the head of the next game.
pub fn starts_with_tag(text: &str) -> bool {
    tag_head(text).is_some()
}

/// A value ends at a quote before `]`. An escaped one counts only if the line has no other,
/// because Windows paths end in a backslash. With none at all, the value is the rest of the line.
fn tag(text: &str) -> Option<Scanned<'_>> {
    let (name, start) = tag_head(text)?;
    let mut found = None;
    for (offset, mark) in text[start..].match_indices(['"', '”', '\n']) {
        if mark == "\n" {
            break;
        }
        let end = start + offset;
        let rest = text[end + mark.len()..].trim_start_matches([' ', '\t']);
        if rest.starts_with(']') {
            found = Some((Kind::Tag(name, &text[start..end]), text.len() - rest.len() + 1));
            if !text[..end].ends_with('\\') {
                break;
            }
        }
    }
    found.or_else(|| {
        let line = first_line(text);
        Some((Kind::Tag(name, line[start..].trim_end_matches([']', '"', ' '])), line.len()))
    })
}

/// A missing brace must not swallow the games that follow: a comment that runs over a line of
/// tags, and then meets another `{` or the end, is taken to have ended before that line.
fn comment(text: &str) -> Scanned<'_> {
    let mut next_game = None;
    for (offset, byte) in text.bytes().enumerate().skip(1) {
        match byte {
            b'}' => return (Kind::Comment(&text[1..offset]), offset + 1),
            b'{' if next_game.is_some() => break,
            b'\n' if next_game.is_none() && starts_with_tag(&text[offset + 1..]) => {
                next_game = Some(offset);
            }
            _ => {}
        }
    }
    let end = next_game.unwrap_or(text.len());
    (Kind::Unclosed(&text[1..end]), end)
}
