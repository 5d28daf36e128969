//! Brings together two copies of one game, so that the work in neither is lost.

use std::collections::HashMap;

use super::tree::Step;
use super::{GameTree, NodeId, Note, NotePlace, Tags};

const PLACES: [NotePlace; 3] =
    [NotePlace::BeforeMove, NotePlace::AfterMove, NotePlace::AfterVariation];

/// What was played in a game, and how it ended.
#[derive(PartialEq)]
struct MainLine {
    steps: Vec<Step>,
    result: Option<String>,
}

impl MainLine {
    fn of(tree: &GameTree) -> Self {
        let path = tree.path(tree.main_line_end());
        let steps = path.into_iter().map(|node| tree.step(node)).collect();
        Self { steps, result: tree.tags.result().map(str::to_owned) }
    }

    /// Whether `later` is this game, played on.
    fn leads_to(&self, later: &Self) -> bool {
        self == later || (self.result.is_none() && later.steps.starts_with(&self.steps))
    }
}

impl GameTree {
    /// Whether both have the same main line and the same result.
    pub fn went_as(&self, other: &Self) -> bool {
        MainLine::of(self) == MainLine::of(other)
    }

    /// Whether both have the same main line, whatever their results.
    pub fn has_moves_of(&self, other: &Self) -> bool {
        MainLine::of(self).steps == MainLine::of(other).steps
    }

    /// This game with all that `changed` has. `base` is what `changed` was made from, if that is
    /// known. Gives nothing if the two copies went different ways, and so are two games.
    ///
    /// ```text
    /// choose the main line: the changed one if this is as the base was, or else the one that got further
    /// take out what the base has and the changed copy lacks, unless other work hangs on it
    /// add every move and note of the changed copy
    /// ```
    pub fn merged(&self, base: Option<&Self>, changed: &Self) -> Option<Self> {
        let own_line = MainLine::of(self);
        let changed_line = MainLine::of(changed);
        let is_as_base = base.is_some_and(|base| self.went_as(base));
        let main_line = if self.captures() != changed.captures() || self.start() != changed.start()
        {
            return None;
        } else if is_as_base || own_line.leads_to(&changed_line) {
            changed_line
        } else if changed_line.leads_to(&own_line) {
            own_line
        } else {
            return None;
        };
        let mut merged = self.clone();
        if let Some(base) = base {
            merged.remove_deleted(base, changed);
        }
        merged.add_all(changed);
        merged.tags.merge(base.map(|base| &base.tags), &changed.tags);
        merged.set_main_line(&main_line);
        Some(merged)
    }

    fn remove_deleted(&mut self, base: &Self, changed: &Self) {
        let in_own = self.counterparts(base);
        let in_changed = changed.counterparts(base);
        // Backward, so that the moves after a move go before it does.
        for node in base.subtree(NodeId::ROOT).into_iter().rev() {
            let Some(&own) = in_own.get(&node) else { continue };
            let kept = in_changed.get(&node).copied();
            for place in PLACES {
                let is_deleted = |note: &Note| {
                    base.notes(node, place).any(|old| old == note)
                        && !kept.is_some_and(|kept| changed.has_note(kept, place, note))
                };
                self.remove_notes(own, place, is_deleted);
            }
            let has_notes = PLACES.iter().any(|&place| self.notes(own, place).next().is_some());
            if kept.is_none() && !has_notes && self.children(own).next().is_none() {
                self.remove(own);
            }
        }
    }

    fn add_all(&mut self, other: &Self) {
        let mut counterparts = self.counterparts(other);
        for node in other.subtree(NodeId::ROOT) {
            let parent = other.parent(node).map_or(NodeId::ROOT, |parent| counterparts[&parent]);
            let own = *counterparts
                .entry(node)
                .or_insert_with(|| self.add_step(parent, other.step(node)));
            for place in PLACES {
                for note in other.notes(node, place) {
                    self.add_missing_note(own, place, note);
                }
            }
        }
    }

    fn add_missing_note(&mut self, node: NodeId, place: NotePlace, note: &Note) {
        if self.has_note(node, place, note) {
            return;
        }
        // Written one after the other, ! and ? would be read as !?.
        let note = match note.mark() {
            Some(mark) if self.mark(node).is_some() => mark.as_glyph(),
            _ => note.clone(),
        };
        self.add_note(node, place, note);
    }

    /// A comment is there also if it has become part of a longer one.
    fn has_note(&self, node: NodeId, place: NotePlace, wanted: &Note) -> bool {
        self.notes(node, place).any(|note| match (note, wanted) {
            (Note::Comment(text), Note::Comment(part)) => {
                format!(" {text} ").contains(&format!(" {part} "))
            }
            _ => note == wanted || (note.mark().is_some() && note.mark() == wanted.mark()),
        })
    }

    /// For each node of `other` that this tree has too: the node here.
    fn counterparts(&self, other: &Self) -> HashMap<NodeId, NodeId> {
        let mut counterparts = HashMap::from([(NodeId::ROOT, NodeId::ROOT)]);
        for node in other.subtree(NodeId::ROOT) {
            let Some(&own) = counterparts.get(&node) else { continue };
            // A variation may repeat the move that it replaces, so each is matched only once.
            let mut unmatched: Vec<NodeId> = self.children(own).collect();
            for child in other.children(node) {
                let is_same = |&candidate: &NodeId| self.step(candidate) == other.step(child);
                if let Some(index) = unmatched.iter().position(is_same) {
                    counterparts.insert(child, unmatched.remove(index));
                }
            }
        }
        counterparts
    }

    fn set_main_line(&mut self, line: &MainLine) {
        let mut node = NodeId::ROOT;
        for &step in line.steps.iter().skip(1) {
            let child = self.children(node).find(|&child| self.step(child) == step);
            node = child.unwrap_or_else(|| self.add_step(node, step));
        }
        self.promote(node);
        if self.tags.result() != line.result.as_deref() {
            self.tags.set("Result", line.result.as_deref().unwrap_or("*"));
        }
    }
}

impl Tags {
    /// Takes what `changed` has changed since `base`, and any tag that is missing here.
    fn merge(&mut self, base: Option<&Self>, changed: &Self) {
        for (name, _) in base.into_iter().flat_map(Self::editable) {
            if changed.get(name).is_none() && self.get(name) == base.and_then(|it| it.get(name)) {
                self.edit(name, "");
            }
        }
        for (name, value) in changed.editable() {
            let is_edited = base.is_some_and(|base| base.get(name) != changed.get(name));
            if is_edited || self.get(name).is_none() {
                self.set(name, value);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::games::checkers::pdn::saved_game;

    /// The merged moves, and after them the result.
    fn merged(own: &str, base: Option<&str>, changed: &str) -> Option<String> {
        let tree = |text: &str| saved_game(text).unwrap().tree;
        let merged = tree(own).merged(base.map(tree).as_ref(), &tree(changed))?;
        let text = merged.to_string();
        let moves = text.split("\n\n").nth(1).unwrap().trim().trim_end_matches('*');
        Some(format!("{moves}{}", merged.tags.result().unwrap_or("*")))
    }

    #[test]
    fn comments_on_different_moves_are_both_kept() {
        let both = merged("11-15 {a} 23-19 1-0", Some("11-15 23-19 1-0"), "11-15 23-19 {b} 1-0");
        assert_eq!(both.unwrap(), "1. 11-15 {a} 1... 23-19 {b} 1-0");
    }

    #[test]
    fn an_edit_replaces_only_what_its_author_had_seen() {
        let edited = merged("11-15 {old} {other}", Some("11-15 {old}"), "11-15 {new}");
        assert_eq!(edited.unwrap(), "1. 11-15 {other} {new} *");
        let base = Some("11-15 (9-14) (9-13)");
        let deleted = merged("11-15 (9-14 {sound}) (9-13)", base, "11-15");
        assert_eq!(deleted.unwrap(), "1. 11-15 (1. 9-14 {sound}) *");
    }

    #[test]
    fn an_earlier_copy_leaves_the_finished_game_as_it_is() {
        let finished = "11-15 23-19 8-11 22-17 0-1";
        let later = merged(finished, Some("11-15 23-19"), "11-15 {a} 23-19 8-11");
        assert_eq!(later.unwrap(), "1. 11-15 {a} 1... 23-19 2. 8-11 22-17 0-1");
    }

    #[test]
    fn copies_that_went_different_ways_are_two_games() {
        assert_eq!(merged("11-15 23-19 1-0", Some("11-15 23-19"), "11-15 23-19 0-1"), None);
        assert_eq!(merged("11-15 23-19 1-0", Some("11-15"), "11-15 22-18"), None);
    }

    #[test]
    fn two_marks_on_one_move_do_not_run_together() {
        assert_eq!(merged("11-15!", None, "11-15?").unwrap(), "1. 11-15! $2 *");
        assert_eq!(merged("11-15! $2", None, "11-15?").unwrap(), "1. 11-15! $2 *");
    }
}
