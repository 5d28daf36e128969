//! Changes to the game's tree: a move, a declared result, and edits by hand.

use super::CurrentGame;
use crate::games::checkers::pdn::Oversize;
use crate::games::checkers::{GameTree, Move, NodeId, Outcome};
use crate::store::{Filed, Origin};

impl CurrentGame {
    /// Changes the tree. If the followed line is cut, what is left of it is followed.
    pub(in crate::play::checkers) fn edit(
        &mut self,
        change: impl FnOnce(&mut GameTree),
    ) -> Result<(), Oversize> {
        let mut tree = self.tree().clone();
        change(&mut tree);
        let old_end = self.tree().main_line_end();
        if tree.main_line_end() != old_end {
            tree.withdraw_result(old_end);
            self.given_end = None;
        }
        self.check_size(&tree)?;
        let path = tree.path(self.saved.line_end);
        let is_linked = |pair: &&[NodeId]| tree.children(pair[0]).any(|child| child == pair[1]);
        let plies_left = path.windows(2).take_while(is_linked).count();
        let line_end = tree.line_end(path[plies_left]);
        self.replace_tree(tree);
        self.follow(line_end, self.saved.ply.min(plies_left));
        Ok(())
    }

    /// Puts `mv` in the place of the move to `node`, and shows the position after it.
    pub(in crate::play::checkers) fn correct(
        &mut self,
        node: NodeId,
        mv: Move,
    ) -> Result<(), Oversize> {
        let mut tree = self.tree().without_declarations();
        tree.correct(node, mv);
        self.check_size(&tree)?;
        self.given_end = self.given_end.map(|_| tree.main_line_end());
        let line_end = tree.line_end(node);
        self.replace_tree(tree);
        self.follow(line_end, self.saved.ply + 1);
        Ok(())
    }

    /// Notes where in a file it stands.
    pub(in crate::play::checkers) fn set_filed(&mut self, filed: Option<Filed>) {
        self.saved.filed = filed;
    }

    /// A game never grows past what can be read again. One that is past it already may shrink.
    fn check_size(&self, changed: &GameTree) -> Result<(), Oversize> {
        match changed.to_pdn() {
            Err(excess) if changed.to_string().len() >= self.tree().to_string().len() => {
                Err(excess)
            }
            _ => Ok(()),
        }
    }

    fn replace_tree(&mut self, tree: GameTree) {
        if self.saved.origin == Origin::Opened && tree != self.saved.tree {
            self.saved.origin = Origin::Explored;
        }
        self.saved.tree = tree;
    }

    /// Notes that a file has all of it.
    pub(in crate::play::checkers) fn mark_as_filed(&mut self) {
        if self.saved.origin == Origin::Explored {
            self.saved.origin = Origin::Opened;
        }
    }

    /// Makes a legal move.
    pub(in crate::play) fn play(&mut self, mv: Move) -> Result<(), Oversize> {
        self.stamp_if_unfinished();
        let ply = self.saved.ply + 1;
        let is_on_line = self.line.next_move() == Some(mv);
        let line_end = if is_on_line { self.saved.line_end } else { self.leave_line(mv)? };
        self.follow(line_end, ply);
        self.is_browsing = false;
        Ok(())
    }

    /// Puts a move into the tree that is not the followed line's next. Gives the end of its line.
    fn leave_line(&mut self, mv: Move) -> Result<NodeId, Oversize> {
        let mut tree = self.tree().clone();
        let node = self.branch(&mut tree, mv);
        self.check_size(&tree)?;
        self.replace_tree(tree);
        // An opened game's result may be a problem's goal, or that of a game that went on.
        let has_given_result = self.is_opened() && self.tree().tags.result().is_some();
        if tree_ends_here(self.tree(), node) && !has_given_result {
            self.saved.tree.update_result();
        }
        Ok(self.tree().line_end(node))
    }

    /// Finds or makes the node for a move that leaves the followed line.
    ///
    /// ```text
    /// in a game that is being played here, the move goes on the main line:
    ///     a started game forgets what was undone; a played-on game keeps it as a variation
    /// a finished or an opened game keeps its main line, and the move begins a variation
    /// ```
    fn branch(&self, tree: &mut GameTree, mv: Move) -> NodeId {
        let mut here = self.node();
        if self.is_under_way() && !self.is_in_variation() {
            if self.saved.origin != Origin::PlayedOn {
                tree.cut_after(here);
            }
            let node = tree.add_move(here, mv);
            tree.promote(node);
            return node;
        }
        // A variation replaces a move. To go on after a game's end, it repeats the last one.
        if self.given_end == Some(here)
            && tree_ends_here(tree, here)
            && let Some((parent, last_move)) = tree.parent(here).zip(tree.move_to(here))
        {
            here = tree.add_move(parent, last_move);
        }
        tree.child_for(here, mv).unwrap_or_else(|| tree.add_move(here, mv))
    }

    /// Ends the followed line by resignation, by agreement or on time.
    pub(in crate::play::checkers) fn declare(&mut self, outcome: Outcome) {
        self.stamp_if_unfinished();
        self.saved.tree.declare(self.saved.line_end, outcome);
        self.saved.tree.update_result();
        self.follow(self.saved.line_end, usize::MAX);
    }
}

/// Whether `node` is the very last of the main line.
fn tree_ends_here(tree: &GameTree, node: NodeId) -> bool {
    node == tree.main_line_end() && tree.children(node).next().is_none()
}
