//! Breaks a game's outline into rows, so that a tree of any size shows only those in view.

use std::ops::Range;

use crate::games::checkers::NodeId;
use crate::words::outline::{Paragraph, Phrase};

const INDENT: f32 = 10.0;
/// Variations that lie deeper than this are indented no further.
const DEEPEST_INDENT: usize = 6;
/// The room on both sides of a span together.
const PADDING: f32 = 7.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Move(NodeId),
    Unplayable,
    Words,
}

pub struct Span {
    pub left: f32,
    pub width: f32,
    pub text: String,
    pub kind: Kind,
}

pub struct Row {
    pub depth: usize,
    pub spans: Vec<Span>,
}

pub struct Measures<F> {
    /// Of a row.
    pub width: f32,
    pub width_of: F,
}

pub fn indent(depth: usize) -> f32 {
    INDENT * depth as f32
}

/// ```text
/// each paragraph begins a row; each phrase goes after the last if it fits, or else on a new row
/// words that are too many for one row are wrapped on rows of their own
/// ```
pub fn rows(
    paragraphs: Vec<Paragraph>,
    measures: &mut Measures<impl FnMut(char) -> f32>,
) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    for Paragraph { depth, phrases } in paragraphs {
        let depth = depth.min(DEEPEST_INDENT);
        let room = measures.width - indent(depth) - PADDING;
        let mut left = f32::INFINITY;
        for phrase in phrases {
            let (kind, text) = match phrase {
                Phrase::Move(node, text) => (node.map_or(Kind::Unplayable, Kind::Move), text),
                Phrase::Words(text) => (Kind::Words, text),
            };
            let parts = wrap(&text, room, &mut measures.width_of);
            let is_wrapped = parts.len() > 1;
            for part in parts {
                let text = text[part].trim_end();
                let width = text.chars().map(&mut measures.width_of).sum::<f32>() + PADDING;
                if is_wrapped || left + width > measures.width {
                    rows.push(Row { depth, spans: Vec::new() });
                    left = indent(depth);
                }
                if let Some(row) = rows.last_mut() {
                    row.spans.push(Span { left, width, text: text.into(), kind });
                }
                left += width;
            }
        }
    }
    rows
}

/// Breaks `text` after the last space that fits. A word that is wider than a
/// row is broken where the row is full.
fn wrap(text: &str, width: f32, mut width_of: impl FnMut(char) -> f32) -> Vec<Range<usize>> {
    let mut rows = Vec::new();
    let mut row_start = 0;
    let mut row_width = 0.0;
    let mut word_start = 0;
    let mut word_width = 0.0;
    for (offset, character) in text.char_indices() {
        let advance = width_of(character);
        if row_width + advance > width && !character.is_whitespace() {
            if word_start <= row_start {
                word_start = offset;
                word_width = 0.0;
            }
            rows.push(row_start..word_start);
            row_start = word_start;
            row_width = word_width;
        }
        row_width += advance;
        word_width += advance;
        if character.is_whitespace() {
            word_start = offset + character.len_utf8();
            word_width = 0.0;
        }
    }
    rows.push(row_start..text.len());
    rows
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_break_at_spaces_and_inside_a_long_word() {
        let text = "a bb ccc d éééééééé";
        let rows: Vec<&str> = wrap(text, 5.0, |_| 1.0).into_iter().map(|row| &text[row]).collect();
        assert_eq!(rows, ["a bb ", "ccc d ", "ééééé", "ééé"]);
    }
}
