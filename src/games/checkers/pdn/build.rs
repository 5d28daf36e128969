//! Makes a game tree of what was read, and finds the game's first fault.

use super::items::Item;
use super::reader::RawGame;
use super::resolve::{self, Resolved};
use super::{Fault, ParsedGame, UntaggedRules, game_type, header};
use crate::games::checkers::tree::Step;
use crate::games::checkers::written::WrittenMove;
use crate::games::checkers::{
    Captures, GameTree, Move, NodeId, Notation, Note, NotePlace, Position, Rules,
};

/// As much of a line as can be played, and what stopped it if anything did.
struct Playable {
    /// A setup has no move.
    steps: Vec<Option<Move>>,
    fault: Option<Fault>,
}

impl Playable {
    fn nothing(fault: Fault) -> Self {
        Self { steps: Vec::new(), fault: Some(fault) }
    }

    /// If the last of so many `moves` is a capture that may be several, takes the first of them, and
    /// gives the others.
    fn settle_last_capture(&mut self, moves: usize) -> Vec<Move> {
        let is_at_the_end = self.steps.len() + 1 == moves;
        let ambiguity =
            self.fault.take_if(|fault| is_at_the_end && matches!(fault, Fault::Ambiguous(..)));
        let Some(Fault::Ambiguous(_, mut routes)) = ambiguity else { return Vec::new() };
        self.steps.push(Some(routes.remove(0)));
        routes
    }

    /// Each stretch of moves is resolved from the position that was set up before it.
    fn of(mut start: Position, captures: Captures, items: &[Item]) -> Self {
        let mut steps = Vec::new();
        for stretch in items.split_inclusive(|item| matches!(item, Item::Setup(_))) {
            let written: Vec<WrittenMove> = written_moves(stretch).collect();
            let Resolved { moves, fault } = resolve::line(start, captures, &written);
            steps.extend(moves.into_iter().map(Some));
            if fault.is_some() {
                return Self { steps, fault };
            }
            if let Some(&Item::Setup(position)) = stretch.last() {
                steps.push(None);
                start = position;
            }
        }
        Self { steps, fault: None }
    }
}

pub fn game(raw: RawGame, untagged: &UntaggedRules) -> ParsedGame {
    let RawGame { mut tags, line, flaw, span } = raw;
    let captures = header::captures(&tags);
    let named = game_type::named_rules(&tags);
    let names_rules = named.is_some();
    let first_move = written_moves(&line.items).next();
    let rules = named.unwrap_or_else(|| unnamed_rules(untagged, first_move));
    let start = rules.clone().and_then(|rules| match tags.get("FEN") {
        Some(fen) => Ok(header::position(&tags, rules, fen, first_move)?),
        None => Ok(Position::start(rules)),
    });
    let mut main_line = match &start {
        Ok(start) => main_line(*start, captures, &line.items),
        Err(fault) => Playable::nothing(fault.clone()),
    };
    // Where a player gave up at such a capture, nobody had a reason to write down which way it went.
    let was_played_out = tags.result().is_some() && start.as_ref().is_ok_and(Position::is_start);
    let other_routes = if was_played_out && flaw.is_none() {
        main_line.settle_last_capture(line.moves)
    } else {
        Vec::new()
    };
    let is_understood =
        flaw.is_none() && !main_line.fault.as_ref().is_some_and(Fault::prevents_setup);
    if let Some((steps_before, fault)) = flaw
        && steps_before <= main_line.steps.len()
        && start.is_ok()
    {
        main_line.steps.truncate(steps_before);
        main_line.fault = Some(fault);
    }
    if let Ok(rules) = rules {
        header::standardise(&mut tags, rules, start.clone().ok());
    }
    let start = start.unwrap_or_else(|_| Position::start(rules.unwrap_or(untagged.rules())));
    let mut tree = GameTree::with_tags(start, captures, tags);
    tree.are_rules_guessed = !names_rules && matches!(untagged, UntaggedRules::Guessed(..));
    if !start.is_start() {
        tree.first_number = line.first_number.unwrap_or(1).max(1);
    }
    add_line(&mut tree, NodeId::ROOT, line.items, &main_line.steps);
    add_other_routes(&mut tree, other_routes);
    let plies = main_line.steps.iter().flatten().count();
    ParsedGame { tree, plies, fault: main_line.fault, span, is_understood, names_rules }
}

/// Letters are read by rules that write numbers only where somebody has named those rules.
fn unnamed_rules(
    untagged: &UntaggedRules,
    first_move: Option<WrittenMove>,
) -> Result<Rules, Fault> {
    let rules = untagged.rules();
    let has_letters = first_move.is_some_and(|written| written.notation == Notation::Letters);
    let is_told = matches!(untagged, UntaggedRules::Told(_));
    if has_letters && rules.notation() == Notation::Numbers && !is_told {
        return Err(Fault::Letters(rules));
    }
    Ok(rules)
}

fn written_moves(items: &[Item]) -> impl Iterator<Item = WrittenMove> {
    items.iter().filter_map(|item| match item {
        Item::Move(written) => Some(*written),
        _ => None,
    })
}

/// A game that cannot even begin may have other rules. Late in a game, the same sign is
/// a slip of the pen.
fn main_line(start: Position, captures: Captures, items: &[Item]) -> Playable {
    let playable = Playable::of(start, captures, items);
    if playable.fault.is_none() || playable.steps.len() >= 2 {
        return playable;
    }
    let written: Vec<WrittenMove> = written_moves(items).collect();
    let rules = start.rules();
    let other_side_begins =
        || resolve::line(start.passed(), captures, &written[..1]).fault.is_none();
    if let Some(number) = written.iter().find_map(|written| written.number_off_board(rules)) {
        Playable::nothing(Fault::LargerBoard(number, rules))
    } else if start.is_start() && other_side_begins() {
        Playable::nothing(Fault::WrongSideFirst(rules))
    } else {
        playable
    }
}

/// Adds a line after `parent`, and gives its first node. `legal` is as much of it as can be played.
fn add_line(
    tree: &mut GameTree,
    parent: NodeId,
    items: Vec<Item>,
    legal: &[Option<Move>],
) -> NodeId {
    let is_variation = tree.children(parent).next().is_some();
    let mut legal = legal.iter();
    let mut first = None;
    let mut last = parent;
    // Where the next note goes.
    let mut anchor = (parent, NotePlace::AfterMove);
    let mut opening_notes = Vec::new();
    for item in items {
        match item {
            Item::Move(written) => {
                last = match legal.next() {
                    Some(&Some(mv)) => tree.add_move(last, mv),
                    _ => tree.add_step(last, Step::Unplayable(written)),
                };
                first.get_or_insert(last);
                anchor = (last, NotePlace::AfterMove);
            }
            Item::Setup(position) if legal.next().is_some() => {
                last = tree.add_step(last, Step::Setup(position));
                first.get_or_insert(last);
                anchor = (last, NotePlace::AfterMove);
            }
            Item::Setup(position) => {
                tree.add_note(
                    anchor.0,
                    anchor.1,
                    Note::Unreadable(format!("/FEN \"{position}\"/")),
                );
            }
            Item::Note(note) if is_variation && first.is_none() => opening_notes.push(note),
            Item::Note(note) => tree.add_note(anchor.0, anchor.1, note),
            Item::Variation(items) => {
                let variation = add_variation(tree, last, items);
                // A variation of a variation's first move is written beside it, not inside it.
                if !(is_variation && first == Some(last)) {
                    anchor = (variation, NotePlace::AfterVariation);
                }
            }
        }
    }
    let first = first.unwrap_or(parent);
    for note in opening_notes {
        tree.add_note(first, NotePlace::BeforeMove, note);
    }
    first
}

/// Adds the captures that the game's last move may also have been.
fn add_other_routes(tree: &mut GameTree, routes: Vec<Move>) {
    for route in routes {
        let before_last = tree.parent(tree.main_line_end()).unwrap_or(NodeId::ROOT);
        let node = tree.add_move(before_last, route);
        tree.set_comment(node, "The last move, as it was written, may also be this one.");
    }
}

/// Adds a line in place of the move to `replaced`.
fn add_variation(tree: &mut GameTree, replaced: NodeId, items: Vec<Item>) -> NodeId {
    let parent = tree.parent(replaced).unwrap_or(NodeId::ROOT);
    let legal = match tree.position(parent) {
        Some(position) => Playable::of(position, tree.captures(), &items).steps,
        None => Vec::new(),
    };
    add_line(tree, parent, items, &legal)
}
