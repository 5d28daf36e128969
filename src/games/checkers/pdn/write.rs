//! Writes a game tree as PDN 3.0. Moves that are not legal are written as they were read.

use std::fmt;

use super::error::{DEEPEST, LARGEST_GAME, MOST_MOVES, Oversize};
use crate::games::checkers::{GameTree, NodeId, Note, NotePlace};

const LINE_WIDTH: usize = 79;

/// The reader counts the empty lines around a game to its size.
const ROOM_FOR_GAPS: usize = 16;

impl GameTree {
    /// The game as PDN 3.0, unless the reader would refuse that.
    pub fn to_pdn(&self) -> Result<String, Oversize> {
        if self.nesting() > DEEPEST {
            return Err(Oversize::Depth);
        }
        if self.subtree(NodeId::ROOT).len() - 1 > MOST_MOVES {
            return Err(Oversize::Moves);
        }
        let text = self.to_string();
        if text.len() + ROOM_FOR_GAPS > LARGEST_GAME { Err(Oversize::Text) } else { Ok(text) }
    }
}

impl fmt::Display for GameTree {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (name, value) in &self.tags.0 {
            // A backslash at the very end would escape the closing quote.
            let padding = if value.ends_with('\\') { " " } else { "" };
            writeln!(f, "[{name} \"{}{padding}\"]", value.replace('"', "\\\""))?;
        }
        // A game that cannot be replayed may be one of other rules.
        let are_rules_sure = !self.are_rules_guessed && self.is_played_through();
        if self.tags.get("GameType").is_none() && are_rules_sure {
            writeln!(f, "[GameType \"{}\"]", self.rules().book().game_type)?;
        }
        let mut writer = Writer { tree: self, words: Vec::new(), needs_number: true };
        writer.notes(NodeId::ROOT, NotePlace::AfterMove);
        writer.moves_after(NodeId::ROOT, self.first_ply());
        writer.words.push("*".into());
        let mut column = 0;
        for word in writer.words {
            if column == 0 || column + 1 + word.len() > LINE_WIDTH {
                write!(f, "\n{word}")?;
                column = word.len();
            } else {
                write!(f, " {word}")?;
                column += 1 + word.len();
            }
        }
        writeln!(f)
    }
}

struct Writer<'a> {
    tree: &'a GameTree,
    /// Lines may break between these.
    words: Vec<String>,
    /// Whether the next move needs its number even if it is the second mover's.
    needs_number: bool,
}

impl Writer<'_> {
    /// The rest of the line after `node`, with each move followed by its variations.
    fn moves_after(&mut self, mut node: NodeId, mut ply: usize) {
        let tree = self.tree;
        while let Some(next) = tree.children(node).next() {
            self.one_move(next, ply);
            self.notes(next, NotePlace::AfterVariation);
            for variation in tree.children(node).skip(1) {
                self.variation(variation, ply);
            }
            node = next;
            ply = tree.ply_after(next, ply);
        }
    }

    fn variation(&mut self, first: NodeId, ply: usize) {
        let first_word = self.words.len();
        self.needs_number = true;
        self.one_move(first, ply);
        self.moves_after(first, self.tree.ply_after(first, ply));
        self.words[first_word].insert(0, '(');
        self.extend_last_word(")");
        self.notes(first, NotePlace::AfterVariation);
        self.needs_number = true;
    }

    fn one_move(&mut self, node: NodeId, ply: usize) {
        self.notes(node, NotePlace::BeforeMove);
        let Some(written) = self.tree.written_move(node) else { return self.setup(node) };
        let number = ply / 2 + 1;
        self.words.push(match ply % 2 {
            0 => format!("{number}. {written}"),
            _ if self.needs_number => format!("{number}... {written}"),
            _ => written.to_string(),
        });
        self.needs_number = false;
        // A mark must touch its move, also if it was added after a comment.
        for note in self.tree.notes(node, NotePlace::AfterMove) {
            if let Note::Strength(marks) = note {
                self.extend_last_word(marks);
            }
        }
        self.notes(node, NotePlace::AfterMove);
    }

    fn setup(&mut self, node: NodeId) {
        self.words.extend(self.tree.position(node).map(|position| format!("/FEN \"{position}\"/")));
        self.needs_number = true;
        self.notes(node, NotePlace::AfterMove);
    }

    fn notes(&mut self, node: NodeId, place: NotePlace) {
        for note in self.tree.notes(node, place) {
            match note {
                Note::Strength(_) => {}
                Note::Glyph(number) => self.words.push(format!("${number}")),
                Note::Comment(text) => {
                    self.words.push(format!("{{{text}}}"));
                    self.needs_number = true;
                }
                Note::Unreadable(text) => self.words.push(text.clone()),
            }
        }
    }

    fn extend_last_word(&mut self, text: &str) {
        if let Some(word) = self.words.last_mut() {
            word.push_str(text);
        }
    }
}
