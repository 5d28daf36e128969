//! The game on the board: the line that is followed, where a new move goes, and edits to its tree.

mod players;

use crate::games::checkers::engine::Level;
use crate::games::checkers::pdn::Oversize;
use crate::games::checkers::{Captures, Colour, Game, GameTree, Move, NodeId, Outcome, Position};
use crate::play::{Ending, Seat};
use crate::store::{Origin, SavedCheckers};

#[derive(Clone)]
pub struct CurrentGame {
    /// Its index in the open collection, if it has just been taken from there.
    pub(super) place_in_collection: Option<usize>,
    saved: SavedCheckers,
    /// The followed line, at the position on the board. It is made from the tree, never edited.
    line: Game,
    /// Where the game ended, if it came with a result. No move is added to the main line there.
    given_end: Option<NodeId>,
    /// The player has stepped into the game, where the computer must not move.
    is_browsing: bool,
}

impl CurrentGame {
    pub fn new(saved: SavedCheckers) -> Self {
        let mut line = saved.tree.line(saved.line_end);
        line.go_to(saved.ply);
        let given_end = saved.tree.tags.result().map(|_| saved.tree.main_line_end());
        Self { place_in_collection: None, saved, line, given_end, is_browsing: true }
    }

    /// A game from a file or the clipboard, at its first position.
    pub fn opened(tree: GameTree) -> Self {
        let line_end = tree.main_line_end();
        let origin = Origin::Opened;
        Self::new(SavedCheckers {
            tree,
            line_end,
            ply: 0,
            origin,
            computers: [None; 2],
            in_match: None,
        })
    }

    /// A board with no moves yet.
    pub fn at(start: Position) -> Self {
        Self::opened(GameTree::new(start, Captures::Forced))
    }

    pub fn saved(&self) -> &SavedCheckers {
        &self.saved
    }

    pub fn tree(&self) -> &GameTree {
        &self.saved.tree
    }

    pub fn line(&self) -> &Game {
        &self.line
    }

    /// The place of the position on the board.
    pub fn node(&self) -> NodeId {
        self.tree().path(self.saved.line_end)[self.saved.ply]
    }

    /// Whether it has no players of its own, and is only looked through.
    fn is_opened(&self) -> bool {
        matches!(self.saved.origin, Origin::Opened | Origin::Explored)
    }

    /// Whether its players are still at it. The form is locked while they are.
    pub fn is_under_way(&self) -> bool {
        !self.is_opened() && self.line.result().is_none()
    }

    pub fn is_in_variation(&self) -> bool {
        self.tree().branch_ply(self.saved.line_end).is_some()
    }

    pub fn computer(&self, colour: Colour) -> Option<Level> {
        self.saved.computers[colour as usize]
    }

    pub fn name(&self, colour: Colour) -> String {
        match (self.computer(colour), self.tree().tags.get(&colour.to_string())) {
            (Some(level), _) => Seat::Computer(level).to_string(),
            (None, Some(name)) => format!("{name:.60}"),
            (None, None) => colour.to_string(),
        }
    }

    /// How the game has ended at the position on the board, for the people who play it.
    pub fn ending(&self) -> Option<Ending> {
        Some(match self.line.outcome()?.winner() {
            Some(winner) if self.computer(winner).is_none() => Ending::Won,
            Some(winner) if self.computer(winner.other()).is_none() => Ending::Lost,
            _ => Ending::Stopped,
        })
    }

    pub fn is_persons_turn(&self) -> bool {
        self.computer(self.line.position().turn()).is_none()
    }

    /// The level that has to move now, if one has.
    pub fn computer_to_move(&self) -> Option<Level> {
        let has_later_moves = self.line.ply() + 1 < self.line.plies().len();
        if (self.is_browsing && has_later_moves) || self.line.outcome().is_some() {
            return None;
        }
        self.computer(self.line.position().turn())
    }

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
    pub(super) fn go_to_node(&mut self, node: NodeId) {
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
    pub(super) fn choose_variation(&mut self, step: isize) {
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

    /// Changes the tree. If the followed line is cut, what is left of it is followed.
    pub(super) fn edit(&mut self, change: impl FnOnce(&mut GameTree)) -> Result<(), Oversize> {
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
    pub(super) fn mark_as_filed(&mut self) {
        if self.saved.origin == Origin::Explored {
            self.saved.origin = Origin::Opened;
        }
    }

    /// Goes back to where the followed line left the main line.
    pub(super) fn return_to_main_line(&mut self) {
        if let Some(ply) = self.tree().branch_ply(self.saved.line_end) {
            self.follow(self.tree().main_line_end(), ply);
            self.is_browsing = true;
        }
    }

    /// Makes a legal move.
    pub(in crate::play) fn play(&mut self, mv: Move) -> Result<(), Oversize> {
        self.stamp_if_unfinished();
        let ply = self.saved.ply + 1;
        let mut line_end = self.saved.line_end;
        if self.line.next_move() != Some(mv) {
            let mut tree = self.saved.tree.clone();
            let node = self.branch(&mut tree, mv);
            self.check_size(&tree)?;
            line_end = tree.line_end(node);
            self.replace_tree(tree);
            // An opened game's result may be a problem's goal, or that of a game that went on.
            let has_given_result = self.is_opened() && self.tree().tags.result().is_some();
            if tree_ends_here(&self.saved.tree, node) && !has_given_result {
                self.saved.tree.update_result();
            }
        }
        self.follow(line_end, ply);
        self.is_browsing = false;
        Ok(())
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
    pub(super) fn declare(&mut self, outcome: Outcome) {
        self.stamp_if_unfinished();
        self.saved.tree.declare(self.saved.line_end, outcome);
        self.saved.tree.update_result();
        self.follow(self.saved.line_end, usize::MAX);
    }

    fn follow(&mut self, line_end: NodeId, ply: usize) {
        self.line = self.saved.tree.line(line_end);
        self.line.go_to(ply);
        self.saved.line_end = line_end;
        self.saved.ply = self.line.ply();
    }
}

/// Whether `node` is the very last of the main line.
fn tree_ends_here(tree: &GameTree, node: NodeId) -> bool {
    node == tree.main_line_end() && tree.children(node).next().is_none()
}
