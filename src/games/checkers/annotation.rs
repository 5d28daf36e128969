//! A move's mark and comment, as a student reads and writes them.

use strum::VariantArray;

use super::pdn::LONGEST_COMMENT;
use super::{GameTree, NodeId, Note, NotePlace};

/// In the order of their numeric annotations, `$1` to `$6`.
#[derive(Clone, Copy, Debug, PartialEq, strum::Display, strum::EnumString, VariantArray)]
pub enum Mark {
    #[strum(serialize = "!")]
    Good,
    #[strum(serialize = "?")]
    Mistake,
    #[strum(serialize = "!!")]
    Brilliant,
    #[strum(serialize = "??")]
    Blunder,
    #[strum(serialize = "!?")]
    Interesting,
    #[strum(serialize = "?!")]
    Dubious,
}

impl Mark {
    pub(super) fn as_glyph(self) -> Note {
        Note::Glyph(self as u16 + 1)
    }
}

impl Note {
    /// The mark that it is, however it was written.
    pub(crate) fn mark(&self) -> Option<Mark> {
        match self {
            Self::Strength(text) => text.parse().ok(),
            Self::Glyph(number) => {
                Mark::VARIANTS.get(usize::from(*number).checked_sub(1)?).copied()
            }
            Self::Comment(_) | Self::Unreadable(_) => None,
        }
    }
}

impl GameTree {
    pub fn mark(&self, node: NodeId) -> Option<Mark> {
        self.notes(node, NotePlace::AfterMove).find_map(Note::mark)
    }

    pub fn set_mark(&mut self, node: NodeId, mark: Option<Mark>) {
        let is_mark = |note: &Note| matches!(note, Note::Strength(_)) || note.mark().is_some();
        self.remove_notes(node, NotePlace::AfterMove, is_mark);
        if let Some(mark) = mark.filter(|_| node != NodeId::ROOT) {
            self.add_note(node, NotePlace::AfterMove, Note::Strength(mark.to_string()));
        }
    }

    /// All that is written after the move, as one text.
    pub fn comment(&self, node: NodeId) -> String {
        let comments = self.notes(node, NotePlace::AfterMove).filter_map(|note| match note {
            Note::Comment(text) => Some(text.trim()),
            _ => None,
        });
        comments.collect::<Vec<_>>().join(" ")
    }

    /// Braces would end the comment in PDN, so they become round brackets.
    pub fn set_comment(&mut self, node: NodeId, text: &str) {
        self.remove_notes(node, NotePlace::AfterMove, |note| matches!(note, Note::Comment(_)));
        let mut text = text.trim().replace('{', "(").replace('}', ")");
        text.truncate(text.floor_char_boundary(LONGEST_COMMENT - "{}".len()));
        if !text.is_empty() {
            self.add_note(node, NotePlace::AfterMove, Note::Comment(text));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::checkers::pdn::saved_game;

    #[test]
    fn marks_and_comments_are_replaced_and_survive_being_written() {
        let mut tree = saved_game("11-15 $2 {old} {older} 23-19").unwrap().tree;
        let node = tree.path(tree.main_line_end())[1];
        assert_eq!(
            (tree.mark(node), tree.comment(node)),
            (Some(Mark::Mistake), "old older".into())
        );
        tree.set_mark(node, Some(Mark::Interesting));
        tree.set_comment(node, "a {b} 9-14\n[Event \"x\"]");
        let again = saved_game(&tree.to_string()).unwrap();
        assert_eq!((again.plies, again.tree.mark(node)), (2, Some(Mark::Interesting)));
        assert_eq!(again.tree.comment(node), "a (b) 9-14\n[Event \"x\"]");
    }
}
