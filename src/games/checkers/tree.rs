//! A whole game: its tags, moves, variations and notes. Play, PDN and Review all use this.

use std::iter::successors;

use super::tables::Value;
use super::written::WrittenMove;
use super::{Captures, Colour, Game, Move, Outcome, Position, Rules, Tags};

/// A place in a tree: the start, or the position after one of its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(u32);

impl NodeId {
    pub const ROOT: Self = Self(0);
}

/// What leads to a node.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Step {
    /// The first position, or one that a file sets up later.
    Setup(Position),
    /// A move, and the position after it.
    Legal(Move, Position),
    /// A move in a file that is illegal, or comes after a fault. It is kept to be written again.
    Unplayable(WrittenMove),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Note {
    /// Such as `!?`.
    Strength(String),
    /// A numeric annotation, such as `$7`.
    Glyph(u16),
    Comment(String),
    /// Something that was meant as notation and cannot be read, such as `l7-13`.
    Unreadable(String),
}

/// Where a note stands beside its move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NotePlace {
    /// At the start of the variation that this move begins.
    BeforeMove,
    AfterMove,
    /// After the closing bracket of the variation that this move begins.
    AfterVariation,
}

#[derive(Clone, Debug, PartialEq)]
struct Node {
    step: Step,
    parent: Option<NodeId>,
    /// The next move of this line. Its siblings begin the variations.
    first_child: Option<NodeId>,
    next_sibling: Option<NodeId>,
    notes: Vec<(NotePlace, Note)>,
    /// An ending at this position that the moves do not show.
    declared: Option<Outcome>,
}

impl Node {
    fn new(step: Step, parent: Option<NodeId>) -> Self {
        let notes = Vec::new();
        Self { step, parent, first_child: None, next_sibling: None, notes, declared: None }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct GameTree {
    pub tags: Tags,
    /// The number of the first move, which a game that starts from a position may choose.
    pub(super) first_number: u16,
    /// Whether its file names no rules, and fits others as well as these.
    pub(super) are_rules_guessed: bool,
    start: Position,
    captures: Captures,
    nodes: Vec<Node>,
}

impl GameTree {
    /// A game without moves, with the tags that its start and its rules need.
    pub fn new(start: Position, captures: Captures) -> Self {
        let mut tree = Self::with_tags(start.diagram(), captures, Tags::default());
        tree.name_rules();
        if !start.is_start() {
            tree.tags.set("FEN", &start.to_string());
        }
        if captures == Captures::Optional {
            tree.tags.set("Captures", "optional");
        }
        tree
    }

    /// Sees that it is read by its own rules when it stands alone. With no tag, those are the English.
    pub(crate) fn name_rules(&mut self) {
        if self.rules() != Rules::English && self.tags.get("GameType").is_none() {
            self.tags.set("GameType", &self.rules().book().game_type.to_string());
        }
    }

    /// A game with one line and no notes.
    pub fn of_line(game: &Game, tags: Tags) -> Self {
        let mut tree = Self::with_tags(game.plies()[0].position, game.captures(), tags);
        let mut node = NodeId::ROOT;
        for ply in &game.plies()[1..] {
            let step = ply.mv.map_or(Step::Setup(ply.position), |mv| Step::Legal(mv, ply.position));
            node = tree.add_step(node, step);
        }
        tree
    }

    pub(super) fn with_tags(start: Position, captures: Captures, tags: Tags) -> Self {
        let nodes = vec![Node::new(Step::Setup(start), None)];
        Self { tags, first_number: 1, are_rules_guessed: false, start, captures, nodes }
    }

    pub fn start(&self) -> Position {
        self.start
    }

    pub fn captures(&self) -> Captures {
        self.captures
    }

    pub fn rules(&self) -> Rules {
        self.start.rules
    }

    /// Who played, where, when, and how it ended.
    pub fn title(&self) -> String {
        self.tags.title(self.rules())
    }

    /// How the game ended for one side, by its Result tag.
    pub fn result_for(&self, colour: Colour) -> Option<Value> {
        self.tags.result_for(colour, self.rules())
    }

    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.node(node).parent
    }

    /// The next move of the line, and then the first move of each variation.
    pub fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self.node(node).first_child, |&child| self.node(child).next_sibling)
    }

    pub(super) fn step(&self, node: NodeId) -> Step {
        self.node(node).step
    }

    pub(super) fn set_step(&mut self, node: NodeId, step: Step) {
        self.node_mut(node).step = step;
    }

    /// The position at `node`; none past a move that cannot be played.
    pub fn position(&self, node: NodeId) -> Option<Position> {
        match self.step(node) {
            Step::Setup(position) | Step::Legal(_, position) => Some(position),
            Step::Unplayable(_) => None,
        }
    }

    /// The legal move that leads to `node`.
    pub fn move_to(&self, node: NodeId) -> Option<Move> {
        match self.step(node) {
            Step::Legal(mv, _) => Some(mv),
            Step::Setup(_) | Step::Unplayable(_) => None,
        }
    }

    /// The move to `node` as PDN writes it, even if it is not legal.
    pub(crate) fn written_move(&self, node: NodeId) -> Option<WrittenMove> {
        match self.step(node) {
            Step::Legal(mv, _) => {
                Some(WrittenMove::standard(mv, &self.position(self.parent(node)?)?))
            }
            Step::Unplayable(written) => Some(written),
            Step::Setup(_) => None,
        }
    }

    /// The number of the first ply, counted so that the first mover's move 1 is 0.
    pub(crate) fn first_ply(&self) -> usize {
        self.ply_after(NodeId::ROOT, 2 * usize::from(self.first_number - 1))
    }

    /// The number of the ply after `node`, whose own is `ply`. A setup passes at most the turn.
    pub(crate) fn ply_after(&self, node: NodeId, ply: usize) -> usize {
        match self.step(node) {
            Step::Setup(position) if ply % 2 == self.rules().order_of(position.turn()) => ply,
            _ => ply + 1,
        }
    }

    /// The nodes from the root to `node`.
    pub fn path(&self, node: NodeId) -> Vec<NodeId> {
        let mut path: Vec<NodeId> = successors(Some(node), |&node| self.parent(node)).collect();
        path.reverse();
        path
    }

    /// The last node that can be played on the line through `node`.
    pub fn line_end(&self, mut node: NodeId) -> NodeId {
        while let Some(next) = self.node(node).first_child
            && self.position(next).is_some()
        {
            node = next;
        }
        node
    }

    pub fn main_line_end(&self) -> NodeId {
        self.line_end(NodeId::ROOT)
    }

    /// The ply at which the line to `node` leaves the main line, if it does.
    pub fn branch_ply(&self, node: NodeId) -> Option<usize> {
        self.path(node).windows(2).position(|pair| self.node(pair[0]).first_child != Some(pair[1]))
    }

    /// The line that ends at `end`, as a game at its last position.
    pub fn line(&self, end: NodeId) -> Game {
        let mut game = Game::new(self.start, self.captures);
        for node in self.path(end).into_iter().skip(1) {
            match self.step(node) {
                Step::Legal(mv, _) => game.push(mv),
                Step::Setup(position) => game.set_up(position),
                Step::Unplayable(_) => {}
            }
        }
        if let Some(outcome) = self.node(end).declared {
            game.declare(outcome);
        }
        game
    }

    /// The child of `node` that `mv` leads to.
    pub fn child_for(&self, node: NodeId, mv: Move) -> Option<NodeId> {
        self.children(node).find(|&child| self.move_to(child) == Some(mv))
    }

    /// Adds a legal move after `node`: as the next move of its line if there is none, and
    /// otherwise as the last variation.
    pub fn add_move(&mut self, node: NodeId, mv: Move) -> NodeId {
        match self.position(node) {
            Some(position) => self.add_step(node, Step::Legal(mv, position.after(mv))),
            None => node,
        }
    }

    pub(super) fn add_step(&mut self, parent: NodeId, step: Step) -> NodeId {
        let child = NodeId(self.nodes.len() as u32);
        self.nodes.push(Node::new(step, Some(parent)));
        match self.children(parent).last() {
            Some(sibling) => self.node_mut(sibling).next_sibling = Some(child),
            None => self.node_mut(parent).first_child = Some(child),
        }
        child
    }

    /// Forgets all moves after `node`.
    pub fn cut_after(&mut self, node: NodeId) {
        self.node_mut(node).first_child = None;
    }

    /// Forgets the move to `node`, and all after it.
    pub fn remove(&mut self, node: NodeId) {
        let Some(parent) = self.parent(node) else { return };
        let next = self.node(node).next_sibling;
        match self.children(parent).take_while(|&sibling| sibling != node).last() {
            Some(before) => self.node_mut(before).next_sibling = next,
            None => self.node_mut(parent).first_child = next,
        }
    }

    /// `node` and all that comes after it, in any variation.
    pub fn subtree(&self, node: NodeId) -> Vec<NodeId> {
        let mut nodes = vec![node];
        let mut visited = 0;
        while let Some(&next) = nodes.get(visited) {
            nodes.extend(self.children(next));
            visited += 1;
        }
        nodes
    }

    /// Lets the innermost variation that `node` lies in change places with the line that it left.
    pub fn promote_once(&mut self, node: NodeId) {
        let is_variation = |pair: &&[NodeId]| self.node(pair[0]).first_child != Some(pair[1]);
        if let Some(&[parent, child]) = self.path(node).windows(2).rfind(is_variation) {
            self.put_first(parent, child);
        }
    }

    fn put_first(&mut self, parent: NodeId, child: NodeId) {
        self.remove(child);
        self.node_mut(child).next_sibling = self.node(parent).first_child;
        self.node_mut(parent).first_child = Some(child);
    }

    /// Makes the line to `node` the main line. What it replaces becomes variations.
    pub fn promote(&mut self, node: NodeId) {
        for pair in self.path(node).windows(2) {
            self.put_first(pair[0], pair[1]);
        }
    }

    /// How many variations lie inside each other at the deepest place.
    pub fn nesting(&self) -> usize {
        let mut deepest = 0;
        let mut unvisited = vec![(NodeId::ROOT, 0)];
        while let Some((node, depth)) = unvisited.pop() {
            deepest = deepest.max(depth);
            for (index, child) in self.children(node).enumerate() {
                unvisited.push((child, if index == 0 { depth } else { depth + 1 }));
            }
        }
        deepest
    }

    pub fn notes(&self, node: NodeId, place: NotePlace) -> impl Iterator<Item = &Note> {
        let notes = self.node(node).notes.iter();
        notes.filter(move |(at, _)| *at == place).map(|(_, note)| note)
    }

    pub fn has_notes(&self) -> bool {
        self.nodes.iter().any(|node| !node.notes.is_empty())
    }

    pub fn add_note(&mut self, node: NodeId, place: NotePlace, note: Note) {
        self.node_mut(node).notes.push((place, note));
    }

    pub(super) fn remove_notes(
        &mut self,
        node: NodeId,
        place: NotePlace,
        is_unwanted: impl Fn(&Note) -> bool,
    ) {
        self.node_mut(node).notes.retain(|(at, note)| *at != place || !is_unwanted(note));
    }

    /// Ends the line at `node` by resignation, by agreement or on time.
    pub fn declare(&mut self, node: NodeId, outcome: Outcome) {
        self.node_mut(node).declared = Some(outcome);
    }

    /// A copy in which play can go on past them.
    pub fn without_declarations(&self) -> Self {
        let mut copy = self.clone();
        for node in &mut copy.nodes {
            node.declared = None;
        }
        copy
    }

    /// Every such ending, with its place.
    pub fn declarations(&self) -> impl Iterator<Item = (NodeId, Outcome)> {
        let nodes = self.subtree(NodeId::ROOT).into_iter();
        nodes.filter_map(|node| Some((node, self.node(node).declared?)))
    }

    /// Whether every move of the main line can be played.
    pub(super) fn is_played_through(&self) -> bool {
        let end = self.main_line_end();
        let is_unreadable = |note: &Note| matches!(note, Note::Unreadable(_));
        self.children(end).next().is_none()
            && !self.notes(end, NotePlace::AfterMove).any(is_unreadable)
    }

    /// Takes away a result that belonged to the line to `old_end`, which is the main line no more. If
    /// that line is still there, a comment at its end keeps the result.
    pub fn withdraw_result(&mut self, old_end: NodeId) {
        if let Some(result) = self.tags.result() {
            let note = Note::Comment(format!("Result: {result}"));
            self.add_note(old_end, NotePlace::AfterMove, note);
            self.update_result();
        }
    }

    /// Sets the Result tag from how the main line ends, and for a game with clocks the Termination.
    pub fn update_result(&mut self) {
        let outcome = self.line(self.main_line_end()).result();
        let termination = match outcome {
            Some(Outcome::OutOfTime(_)) => "time forfeit",
            Some(_) => "normal",
            None => "",
        };
        if outcome.is_none() || self.tags.get("TimeControl").is_some() {
            self.tags.edit("Termination", termination);
        }
        let [loss, draw, win] = self.rules().book().results;
        let result = match outcome.map(Outcome::winner) {
            None => "*",
            Some(None) => draw,
            Some(Some(winner)) if winner == self.rules().first_mover() => win,
            Some(Some(_)) => loss,
        };
        self.tags.set("Result", result);
    }

    fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id.0 as usize]
    }

    fn node_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id.0 as usize]
    }
}
