//! Going through the game and its variations. The tree stays as it is.

use super::CurrentGame;
use crate::games::checkers::NodeId;

impl CurrentGame {
    /// Undo and redo pass over the computer's move, to where a person has to choose.
    pub fn persons_ply_near(&self, ply: usize) -> usize {
        let computer_at = |ply: usize| self.computer(self.line.plies().get(ply)?.position.turn());
        let further = if ply < self.line.ply() { ply.saturating_sub(1) } else { ply + 1 };
        if computer_at(ply).is_some() && computer_at(further).is_none() { further } else { ply }
    }

    pub(in crate::play) fn go_to(&mut self, ply: usize) {
        self.line.go_to(ply);
        self.saved.ply = self.line.ply();
        self.is_browsing = true;
    }

    /// Stays on the followed line, if that passes `node`.
    pub(in crate::play::checkers) fn go_to_node(&mut self, node: NodeId) {
        let is_on_line = self.tree().path(self.saved.line_end).contains(&node);
        let line_end = if is_on_line { self.saved.line_end } else { self.tree().line_end(node) };
        self.follow(line_end, self.tree().path(node).len() - 1);
    }

    /// The node that stepping forward leads to.
    pub fn next_node(&self) -> Option<NodeId> {
        self.tree().path(self.saved.line_end).get(self.saved.ply + 1).copied()
    }

    /// The moves that can be played after `node`.
    pub fn choices_after(&self, node: NodeId) -> Vec<NodeId> {
        self.tree().children(node).filter(|&child| self.tree().position(child).is_some()).collect()
    }

    /// Where the line forks, turns to another branch. Elsewhere, goes to another move in place of
    /// the last one.
    pub(in crate::play::checkers) fn choose_variation(&mut self, step: isize) {
        let here = self.node();
        let (fork, current) = match (self.next_node(), self.tree().parent(here)) {
            (Some(next), _) if self.choices_after(here).len() > 1 => (here, next),
            (_, Some(parent)) => (parent, here),
            _ => return,
        };
        let choices = self.choices_after(fork);
        let place = choices.iter().position(|&choice| choice == current).unwrap_or(0);
        let chosen = choices[(place as isize + step).rem_euclid(choices.len() as isize) as usize];
        if chosen != current {
            self.follow(self.tree().line_end(chosen), self.saved.ply);
        }
    }

    /// Goes back to where the followed line left the main line.
    pub(in crate::play::checkers) fn return_to_main_line(&mut self) {
        if let Some(ply) = self.tree().branch_ply(self.saved.line_end) {
            self.follow(self.tree().main_line_end(), ply);
            self.is_browsing = true;
        }
    }
}
