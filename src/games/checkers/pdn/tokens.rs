//! Cuts PDN into tokens. Whatever is not notation is a word of prose, so nothing is dropped.

use super::{LONGEST_ROUTE, Written};

const RESULTS: [&str; 9] = ["1/2-1/2", "½-½", "1-0", "0-1", "2-0", "0-2", "1-1", "0-0", "1/2"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token<'a> {
    /// A name, and a value with its escapes.
    Tag(&'a str, &'a str),
    Move(Written),
    /// A move number or an ellipsis, which say nothing that the moves do not.
    Number,
    Strength(&'a str),
    Glyph(u16),
    Comment(&'a str),
    /// A comment whose closing brace is missing, up to the next game.
    Unclosed(&'a str),
    Open,
    Close,
    Result(&'a str),
    Word(&'a str),
}

#[derive(Clone)]
pub struct Tokens<'a> {
    pub text: &'a str,
    pub at: usize,
    /// Whether an empty line came before the last token.
    pub after_gap: bool,
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let before = &self.text[self.at..];
        let rest = before
            .trim_start_matches(|c: char| c.is_whitespace() || matches!(c, '\u{FEFF}' | '\u{1A}'));
        let space = &before.as_bytes()[..before.len() - rest.len()];
        self.after_gap = space.len() > 1 && space.iter().filter(|&&byte| byte == b'\n').count() > 1;
        let is_glued =
            space.is_empty() && self.text[..self.at].ends_with(|c: char| c.is_ascii_digit());
        let (token, length) = match *rest.as_bytes().first()? {
            b'0'..=b'9' | 0xC2 => numeric(rest),
            b'[' => Some(tag(rest)),
            b'{' => Some(comment(rest)),
            b'%' | b';' => rest.lines().next().map(|line| (Token::Comment(&line[1..]), line.len())),
            b'(' => Some(match span(&rest[1..], |byte| matches!(byte, b'!' | b'?')) {
                marks @ 1.. if rest[marks + 1..].starts_with(')') => {
                    (Token::Strength(&rest[1..=marks]), marks + 2)
                }
                _ => (Token::Open, 1),
            }),
            b')' => Some((Token::Close, 1)),
            b'!' | b'?' => Some(span(rest, |byte| matches!(byte, b'!' | b'?')))
                .map(|n| (Token::Strength(&rest[..n]), n)),
            b'$' => number(&rest[1..], 4).map(|(glyph, digits)| (Token::Glyph(glyph), digits + 1)),
            // Books star the only move that holds; the standard writes that as $7.
            b'*' if is_glued && rest[1..].trim_start().starts_with(|next| next != '[') => {
                Some((Token::Glyph(7), 1))
            }
            b'*' => Some((Token::Result("*"), 1)),
            b'.' | b',' => Some((Token::Number, 1)),
            _ => rest.starts_with('…').then_some((Token::Number, '…'.len_utf8())),
        }
        .unwrap_or_else(|| word(rest));
        self.at += space.len() + length;
        Some(token)
    }
}

/// How many bytes at the start are `wanted`.
fn span(text: &str, wanted: impl Fn(u8) -> bool) -> usize {
    text.bytes().take_while(|&byte| wanted(byte)).count()
}

/// A number of at most `most` digits at the start, and its length.
fn number(text: &str, most: usize) -> Option<(u16, usize)> {
    let digits = span(text, |byte| byte.is_ascii_digit());
    let value =
        || text.bytes().take(digits).fold(0, |value, digit| value * 10 + u16::from(digit - b'0'));
    (1..=most).contains(&digits).then(|| (value(), digits))
}

fn word(text: &str) -> (Token<'_>, usize) {
    let end = text.char_indices().skip(1).find(|&(_, c)| c.is_whitespace() || "(){[".contains(c));
    let length = end.map_or(text.len(), |(at, _)| at);
    (Token::Word(&text[..length]), length)
}

fn numeric(text: &str) -> Option<(Token<'_>, usize)> {
    let digits = span(text, |byte| byte.is_ascii_digit());
    if digits > 0 && text[digits..].starts_with(['.', '…']) {
        return Some((Token::Number, digits + span(&text[digits..], |byte| byte == b'.')));
    }
    let is_result = |result: &&str| {
        text.strip_prefix(result)
            .is_some_and(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()))
    };
    if digits < 2
        && let Some(result) = RESULTS.into_iter().find(is_result)
    {
        return Some((
            Token::Result(if result.contains(['/', '½']) { RESULTS[0] } else { result }),
            result.len(),
        ));
    }
    let (first, mut length) = number(text, 2)?;
    let mut written = Written::from_numbers([first as u8].into_iter(), false);
    while written.length < LONGEST_ROUTE {
        let at_joint = text[length..].trim_ascii_start();
        let Some(after) =
            at_joint.strip_prefix(['-', 'x', 'X', ':', '–', '×']).map(str::trim_ascii_start)
        else {
            break;
        };
        let Some((square, digits)) = number(after, 2) else { break };
        written.is_capture |= !at_joint.starts_with(['-', '–']);
        written.numbers[written.length] = square as u8;
        (written.length, length) = (written.length + 1, text.len() - after.len() + digits);
    }
    // Padded with zeros or spaces, a result is still a result.
    if let [0..=2, 0..=2] = written.numbers()
        && let Some(result) = RESULTS.into_iter().find(|result| *result == written.to_string())
    {
        return Some((Token::Result(result), length));
    }
    (written.length > 1).then_some((Token::Move(written), length))
}

/// The name of the tag with which `text` starts, and where its value begins.
fn tag_head(text: &str) -> Option<(&str, usize)> {
    let name = text.strip_prefix('[')?.trim_start_matches(' ');
    name.bytes().next().filter(u8::is_ascii_alphabetic)?;
    let (name, rest) =
        name.split_at(span(name, |byte| byte.is_ascii_alphanumeric() || byte == b'_'));
    let value = rest.trim_start_matches([' ', '\t']).strip_prefix(['"', '“'])?;
    Some((name, text.len() - value.len()))
}

/// Whether `text`, which follows a line end, is the head of the next game.
pub fn starts_with_tag(text: &str) -> bool {
    tag_head(text).is_some()
}

/// A value ends at a quote before `]`. An escaped one counts only if the line has no other,
/// because Windows paths end in a backslash. With none at all, the value is the rest of the line.
fn tag(text: &str) -> (Token<'_>, usize) {
    let Some((name, start)) = tag_head(text) else { return word(text) };
    let mut found = None;
    for (at, mark) in
        text[start..].match_indices(['"', '”', '\n']).map(|(at, mark)| (start + at, mark))
    {
        let rest = text[at + mark.len()..].trim_start_matches([' ', '\t']);
        if mark == "\n" {
            break;
        } else if rest.starts_with(']') {
            found = Some((Token::Tag(name, &text[start..at]), text.len() - rest.len() + 1));
            if !text[..at].ends_with('\\') {
                break;
            }
        }
    }
    found.unwrap_or_else(|| {
        let line = text.lines().next().unwrap_or(text);
        (Token::Tag(name, line[start..].trim_end_matches([']', '"', ' '])), line.len())
    })
}

/// A missing brace must not swallow the games that follow: a comment that runs over a line of
/// tags, and then meets another `{` or the end, is taken to have ended before that line.
fn comment(text: &str) -> (Token<'_>, usize) {
    let mut next_game = None;
    for (at, byte) in text.bytes().enumerate().skip(1) {
        match byte {
            b'}' => return (Token::Comment(&text[1..at]), at + 1),
            b'{' if next_game.is_some() => break,
            b'\n' if next_game.is_none() && starts_with_tag(&text[at + 1..]) => {
                next_game = Some(at)
            }
            _ => {}
        }
    }
    let end = next_game.unwrap_or(text.len());
    (Token::Unclosed(&text[1..end]), end)
}
