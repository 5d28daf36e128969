//! The game on the board: a tree of moves, the one line in it that is followed, and a place on
//! that line.

mod edits;
mod navigation;
mod players;

use crate::games::checkers::{Captures, Colour, Computer, Game, GameTree, NodeId, Position};
use crate::language::Words;
use crate::play::{Ending, Seat, shown_player};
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
    pub fn opened(mut tree: GameTree) -> Self {
        tree.name_rules();
        let line_end = tree.main_line_end();
        let origin = Origin::Opened;
        Self::new(SavedCheckers {
            tree,
            line_end,
            ply: 0,
            origin,
            computers: [None; 2],
            in_match: None,
            filed: None,
        })
    }

    /// A board with no moves yet.
    pub fn at(start: Position) -> Self {
        Self::opened(GameTree::new(start, Captures::Forced))
    }

    /// The moves of `game` up to its current position, at which it stands.
    pub fn so_far(game: &Game) -> Self {
        let tags = GameTree::new(game.plies()[0].position, game.captures()).tags;
        let mut tree = GameTree::of_line(game, tags);
        let here = tree.path(tree.main_line_end())[game.ply()];
        tree.cut_after(here);
        let mut current = Self::opened(tree);
        current.follow(here, usize::MAX);
        current
    }

    /// With these names for Black and White.
    pub fn named(mut self, names: [String; 2]) -> Self {
        for (colour, name) in Colour::BOTH.into_iter().zip(names) {
            self.saved.tree.tags.set(colour.into(), &name);
        }
        self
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

    /// Whether it is a position with no moves after it.
    pub fn is_bare(&self) -> bool {
        self.tree().main_line_end() == NodeId::ROOT
    }

    pub fn computer(&self, colour: Colour) -> Option<Computer> {
        self.saved.computers[colour as usize]
    }

    pub fn name(&self, colour: Colour) -> String {
        match (self.computer(colour), self.tree().tags.get(&colour.to_string())) {
            (Some(level), _) => Seat::Computer(level).to_string(),
            (None, Some(name)) => format!("{name:.60}"),
            (None, None) => colour.to_string(),
        }
    }

    /// [`Self::name`], in the player's language.
    pub fn shown_name(&self, colour: Colour) -> String {
        let name = self.name(colour);
        if name == colour.to_string() { colour.words() } else { shown_player(&name) }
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
    pub fn computer_to_move(&self) -> Option<Computer> {
        let has_later_moves = self.line.ply() + 1 < self.line.plies().len();
        if (self.is_browsing && has_later_moves) || self.line.outcome().is_some() {
            return None;
        }
        self.computer(self.line.position().turn())
    }

    /// Follows the line to `line_end`, and shows the position after `ply` of its moves.
    fn follow(&mut self, line_end: NodeId, ply: usize) {
        self.line = self.saved.tree.line(line_end);
        self.line.go_to(ply);
        self.saved.line_end = line_end;
        self.saved.ply = self.line.ply();
    }
}
