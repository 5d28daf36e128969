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

/// What a numeric annotation that is no mark says, in words.
pub(super) fn glyph_meaning(number: u16) -> String {
    let meaning = match number {
        0 => "",
        1..=6 => return Mark::VARIANTS[usize::from(number) - 1].to_string(),
        7 | 8 => "the only move",
        9 => "the worst move",
        10..=12 => "the game is level",
        13 => "unclear",
        14 => "White is slightly better",
        15 => "Black is slightly better",
        16 => "White is better",
        17 => "Black is better",
        18 | 20 => "White is winning",
        19 | 21 => "Black is winning",
        22 => "any move hurts White",
        23 => "any move hurts Black",
        24 | 26 | 28 => "White has more room",
        25 | 27 | 29 => "Black has more room",
        30 | 32 | 34 => "White is ahead in development",
        31 | 33 | 35 => "Black is ahead in development",
        36 | 38 => "White has the initiative",
        37 | 39 => "Black has the initiative",
        40 => "White has the attack",
        41 => "Black has the attack",
        44 | 46 => "White has compensation",
        45 | 47 => "Black has compensation",
        130 | 132 | 134 => "White has counterplay",
        131 | 133 | 135 => "Black has counterplay",
        136 | 138 => "White is short of time",
        137 | 139 => "Black is short of time",
        140 => "with the idea",
        142 => "better is",
        146 => "a new move",
        _ => return format!("annotation sign {number}"),
    };
    meaning.into()
}

impl Note {
    /// The mark that it is, however it was written.
    pub(super) fn mark(&self) -> Option<Mark> {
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
