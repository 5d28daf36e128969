//! A game tree as a reader sees it: paragraphs of moves and words, with the variations indented.

use super::glyphs;
use crate::games::checkers::{GameTree, Mark, NodeId, Note, NotePlace};
use crate::language::tr;

/// What stands for a position that is set up in the middle of a game.
fn setup() -> &'static str {
    tr!("Set-up")
}

#[derive(Debug, PartialEq)]
pub enum Phrase {
    /// A move with its number and its mark. It has no node if it cannot be played.
    Move(Option<NodeId>, String),
    Words(String),
}

#[derive(Debug, PartialEq)]
pub struct Paragraph {
    /// How many variations it lies in.
    pub depth: usize,
    pub phrases: Vec<Phrase>,
}

pub fn outline(tree: &GameTree) -> Vec<Paragraph> {
    let mut outliner = Outliner { tree, paragraphs: Vec::new() };
    outliner.begin_paragraph(0);
    outliner.add_notes(NodeId::ROOT, NotePlace::AfterMove);
    outliner.add_moves_after(NodeId::ROOT, tree.first_ply(), 0);
    outliner.paragraphs.retain(|paragraph| !paragraph.phrases.is_empty());
    outliner.paragraphs
}

struct Outliner<'a> {
    tree: &'a GameTree,
    paragraphs: Vec<Paragraph>,
}

impl Outliner<'_> {
    /// ```text
    /// for each move of the line: add it
    ///     each other move in its place begins a paragraph, one step further in
    ///     after those, the line goes on in a new paragraph
    /// ```
    fn add_moves_after(&mut self, mut node: NodeId, mut ply: usize, depth: usize) {
        let tree = self.tree;
        while let Some(next) = tree.children(node).next() {
            self.add_move(next, ply);
            self.add_notes(next, NotePlace::AfterVariation);
            for variation in tree.children(node).skip(1) {
                self.begin_paragraph(depth + 1);
                self.add_move(variation, ply);
                self.add_moves_after(variation, tree.ply_after(variation, ply), depth + 1);
                self.add_notes(variation, NotePlace::AfterVariation);
                self.begin_paragraph(depth);
            }
            node = next;
            ply = tree.ply_after(next, ply);
        }
    }

    fn add_move(&mut self, node: NodeId, ply: usize) {
        self.add_notes(node, NotePlace::BeforeMove);
        let Some(written) = self.tree.written_move(node) else {
            self.add(Phrase::Move(Some(node), setup().into()));
            return self.add_notes(node, NotePlace::AfterMove);
        };
        let last = self.paragraphs.last().and_then(|paragraph| paragraph.phrases.last());
        let number = match last {
            _ if ply.is_multiple_of(2) => format!("{}. ", ply / 2 + 1),
            Some(Phrase::Move(_, text)) if text != setup() => String::new(),
            _ => format!("{}… ", ply / 2 + 1),
        };
        let mark = self.tree.mark(node).as_ref().map(Mark::to_string).unwrap_or_default();
        let playable = self.tree.position(node).map(|_| node);
        self.add(Phrase::Move(playable, format!("{number}{written}{mark}")));
        self.add_notes(node, NotePlace::AfterMove);
    }

    fn add_notes(&mut self, node: NodeId, place: NotePlace) {
        let tree = self.tree;
        let is_shown_as_mark =
            |note: &Note| note.mark().is_some() && note.mark() == tree.mark(node);
        for note in tree.notes(node, place).filter(|note| !is_shown_as_mark(note)) {
            let words = match note {
                Note::Glyph(number) => glyphs::meaning(*number),
                Note::Strength(text) | Note::Comment(text) | Note::Unreadable(text) => {
                    text.split_whitespace().collect::<Vec<_>>().join(" ")
                }
            };
            if !words.is_empty() {
                self.add(Phrase::Words(words));
            }
        }
    }

    fn begin_paragraph(&mut self, depth: usize) {
        self.paragraphs.push(Paragraph { depth, phrases: Vec::new() });
    }

    fn add(&mut self, phrase: Phrase) {
        if let Some(paragraph) = self.paragraphs.last_mut() {
            paragraph.phrases.push(phrase);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::checkers::pdn::saved_game;

    #[test]
    fn variations_are_indented_and_marks_touch_their_moves() {
        let pdn = "{Hi} 11-15 23-19 $1 (22-18?! 15x22 (9-14) 25x18 {level}) 8-11 22-17 $14";
        let shown = |paragraph: Paragraph| {
            let texts = paragraph.phrases.into_iter().map(|phrase| match phrase {
                Phrase::Move(Some(_), text) | Phrase::Words(text) => text,
                Phrase::Move(None, text) => format!("~{text}"),
            });
            " ".repeat(paragraph.depth) + &texts.collect::<Vec<_>>().join("|")
        };
        let lines: Vec<_> =
            outline(&saved_game(pdn).unwrap().tree).into_iter().map(shown).collect();
        let expected = [
            "Hi|1. 11-15|23-19!",
            " 1… 22-18?!|2. 15x22",
            "  ~2. 9-14",
            " 2… 25x18|level",
            "2. 8-11|22-17|White is slightly better",
        ];
        assert_eq!(lines, expected);
    }
}
