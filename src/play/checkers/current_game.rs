//! The game on the board: its seats, the line that is followed, and where a new move goes.

use crate::games::checkers::engine::Level;
use crate::games::checkers::pdn::DEEPEST;
use crate::games::checkers::{
    Captures, Colour, Game, GameTree, Move, NodeId, Note, NotePlace, Outcome, Position,
};
use crate::play::{Ending, Seat};
use crate::scores::Name;
use crate::store::{GameId, Origin, SavedCheckers};

/// The move would open a variation that could not be read again.
#[derive(Debug, thiserror::Error)]
#[error("variations cannot lie more than {DEEPEST} inside each other")]
pub struct TooDeep;

pub struct CurrentGame {
    saved: SavedCheckers,
    /// The followed line, at the position on the board. It is made from the tree, never edited.
    line: Game,
    /// The player has stepped into the game, where the computer must not move.
    is_browsing: bool,
}

impl CurrentGame {
    pub fn new(saved: SavedCheckers) -> Self {
        let mut line = saved.tree.line(saved.line_end);
        line.go_to(saved.ply);
        Self { saved, line, is_browsing: true }
    }

    pub fn started(seats: [&Seat<Level>; 2], rule: Captures) -> Self {
        let mut game = Self::new(SavedCheckers {
            tree: GameTree::new(Position::START, rule),
            line_end: NodeId::ROOT,
            ply: 0,
            origin: Origin::Started(GameId::fresh()),
            computers: [None; 2],
        });
        game.seat(seats.map(Seat::to_string), seats.map(Seat::level));
        game
    }

    /// A game from a file or the clipboard, at its first position.
    pub fn opened(tree: GameTree) -> Self {
        let line_end = tree.main_line_end();
        Self::new(SavedCheckers {
            tree,
            line_end,
            ply: 0,
            origin: Origin::Opened,
            computers: [None; 2],
        })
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
    pub fn is_opened(&self) -> bool {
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

    pub(super) fn go_to(&mut self, ply: usize) {
        self.line.go_to(ply);
        self.saved.ply = self.line.ply();
        self.is_browsing = true;
    }

    /// Goes back to where the followed line left the main line.
    pub(super) fn return_to_main_line(&mut self) {
        if let Some(ply) = self.tree().branch_ply(self.saved.line_end) {
            self.follow(self.tree().main_line_end(), ply);
            self.is_browsing = true;
        }
    }

    /// Makes a legal move.
    pub(super) fn play(&mut self, mv: Move) -> Result<(), TooDeep> {
        let ply = self.saved.ply + 1;
        let mut line_end = self.saved.line_end;
        if self.line.line().nth(self.saved.ply) != Some(mv) {
            let mut tree = self.saved.tree.clone();
            let node = self.branch(&mut tree, mv);
            if tree.nesting() > DEEPEST {
                return Err(TooDeep);
            }
            if self.saved.origin == Origin::Opened && tree != self.saved.tree {
                self.saved.origin = Origin::Explored;
            }
            line_end = tree.line_end(node);
            self.saved.tree = tree;
            if tree_ends_here(&self.saved.tree, node) {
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
        if tree.tags.result().is_some()
            && tree_ends_here(tree, here)
            && let Some((parent, last_move)) = tree.parent(here).zip(tree.move_to(here))
        {
            here = tree.add_move(parent, last_move);
        }
        tree.child_for(here, mv).unwrap_or_else(|| tree.add_move(here, mv))
    }

    /// Ends the followed line by resignation or agreement.
    pub(super) fn declare(&mut self, outcome: Outcome) {
        self.saved.tree.declare(self.saved.line_end, outcome);
        self.saved.tree.update_result();
        self.follow(self.saved.line_end, usize::MAX);
    }

    /// Makes it these players' game, from the position on the board.
    pub(super) fn play_on(&mut self, names: [String; 2], computers: [Option<Level>; 2]) {
        let here = self.node();
        let tree = &mut self.saved.tree;
        let title = tree.tags.title();
        if !title.is_empty() {
            let note = format!("Played on from here; before: {}", title.replace('}', ")"));
            tree.add_note(here, NotePlace::AfterMove, Note::Comment(note));
        }
        tree.tags.keep_only_setup();
        tree.promote(here);
        self.saved.origin = Origin::PlayedOn;
        self.seat(names, computers);
        self.follow(here, usize::MAX);
        self.is_browsing = false;
    }

    /// Gives the game's id the first time that a person has won it, and that person.
    pub(super) fn take_win(&mut self) -> Option<(GameId, Name)> {
        let Origin::Started(id) = self.saved.origin.clone() else { return None };
        let winner = self.line.outcome()?.winner()?;
        if self.computer(winner).is_some() {
            return None;
        }
        self.saved.origin = Origin::Counted;
        Some((id, self.name(winner).parse().ok()?))
    }

    fn seat(&mut self, names: [String; 2], computers: [Option<Level>; 2]) {
        let tags = &mut self.saved.tree.tags;
        tags.set("Event", "Arcade game");
        for (colour, name) in Colour::BOTH.into_iter().zip(names) {
            tags.set(&colour.to_string(), &name);
        }
        tags.set("Result", "*");
        self.saved.computers = computers;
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
