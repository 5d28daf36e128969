//! Putting another move in the place of one that a score sheet has wrong.

use super::tree::Step;
use super::{GameTree, Move, NodeId};

impl GameTree {
    /// Makes `mv` the move to `node`. The later moves keep their notes. Each stays as it is written:
    /// legal if it is so now, and else struck out with all after it.
    pub fn correct(&mut self, node: NodeId, mv: Move) {
        let Some(before) = self.parent(node).and_then(|parent| self.position(parent)) else {
            return;
        };
        let later: Vec<_> =
            self.subtree(node).into_iter().skip(1).map(|it| (it, self.written_move(it))).collect();
        self.set_step(node, Step::Legal(mv, before.after(mv)));
        let mut meanings = Vec::new();
        for (node, written) in later {
            // A position that is set up does not depend on the moves before it.
            let Some(written) = written else { continue };
            let before = self.parent(node).and_then(|parent| self.position(parent));
            meanings.clear();
            if let Some(before) = before {
                written.meanings(&before, self.captures(), &mut meanings);
            }
            let mv = match meanings[..] {
                [only] => Some(only),
                _ => self.move_to(node).filter(|old| meanings.contains(old)),
            };
            let legal = mv.zip(before).map(|(mv, before)| Step::Legal(mv, before.after(mv)));
            self.set_step(node, legal.unwrap_or(Step::Unplayable(written)));
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::games::checkers::NodeId;
    use crate::games::checkers::pdn::{one_move, saved_game};

    /// The moves after the second has become `mv`, and how many plies of them are legal.
    fn corrected(moves: &str, mv: &str) -> (String, usize) {
        let mut tree = saved_game(moves).unwrap().tree;
        let first = tree.children(NodeId::ROOT).next().unwrap();
        let second = tree.children(first).next().unwrap();
        tree.correct(second, one_move(mv, &tree.line(first)).unwrap());
        (
            tree.to_string().split("\n\n").last().unwrap().trim().into(),
            tree.line(tree.main_line_end()).ply(),
        )
    }

    #[test]
    fn later_moves_stay_with_their_notes_as_far_as_they_are_legal() {
        let wrong = "11-15 22-17 8-11 {quiet} 17-13 4-8";
        assert_eq!(
            corrected(wrong, "21-17"),
            ("1. 11-15 21-17 2. 8-11 {quiet} 2... 17-13 3. 4-8 *".into(), 5)
        );
        assert_eq!(
            corrected(wrong, "23-19"),
            ("1. 11-15 23-19 2. 8-11 {quiet} 2... 17-13 3. 4-8 *".into(), 3)
        );
        assert_eq!(corrected("11-15 22-16 8-11 17-13", "22-17").1, 4);
    }
}
