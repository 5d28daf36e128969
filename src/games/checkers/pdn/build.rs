//! Makes a game tree of what was read, and finds the game's first fault.

use super::items::Item;
use super::reader::RawGame;
use super::resolve::{self, Resolved};
use super::{Fault, ParsedGame, header};
use crate::games::checkers::tree::Step;
use crate::games::checkers::written::WrittenMove;
use crate::games::checkers::{Captures, GameTree, Move, NodeId, Note, NotePlace, Position};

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

    /// Each stretch of moves is resolved from the position that was set up before it.
    fn of(mut start: Position, rule: Captures, items: &[Item]) -> Self {
        let mut steps = Vec::new();
        for stretch in items.split_inclusive(|item| matches!(item, Item::Setup(_))) {
            let written: Vec<WrittenMove> = written_moves(stretch).collect();
            let Resolved { moves, fault } = resolve::line(start, rule, &written);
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

pub fn game(raw: RawGame) -> ParsedGame {
    let RawGame { mut tags, line, flaw, span } = raw;
    let rule = header::rule(&tags);
    let start = header::start(&tags, written_moves(&line.items).next());
    let mut main_line = match &start {
        Ok(start) => main_line(*start, rule, &line.items),
        Err(fault) => Playable::nothing(fault.clone()),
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
    header::standardise(&mut tags, start.clone().ok());
    let start = start.unwrap_or(Position::START);
    let mut tree = GameTree::with_tags(start, rule, tags);
    if start != Position::START {
        tree.first_number = line.first_number.unwrap_or(1).max(1);
    }
    add_line(&mut tree, NodeId::ROOT, line.items, &main_line.steps);
    let plies = main_line.steps.iter().flatten().count();
    ParsedGame { tree, plies, fault: main_line.fault, span, is_understood }
}

fn written_moves(items: &[Item]) -> impl Iterator<Item = WrittenMove> {
    items.iter().filter_map(|item| match item {
        Item::Move(written) => Some(*written),
        _ => None,
    })
}

/// A game that cannot even begin may belong to another variant. Late in a game, the same sign is
/// a slip of the pen.
fn main_line(start: Position, rule: Captures, items: &[Item]) -> Playable {
    let playable = Playable::of(start, rule, items);
    if playable.fault.is_none() || playable.steps.len() >= 2 {
        return playable;
    }
    let written: Vec<WrittenMove> = written_moves(items).collect();
    let has_large_square = written.iter().flat_map(WrittenMove::numbers).any(|&number| number > 32);
    let white_begins = || resolve::line(start.passed(), rule, &written[..1]).fault.is_none();
    if has_large_square {
        let name = "International draughts or another game with squares over 32";
        Playable::nothing(Fault::Variant(name.into()))
    } else if start == Position::START && white_begins() {
        Playable::nothing(Fault::WhiteFirst)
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

/// Adds a line in place of the move to `replaced`.
fn add_variation(tree: &mut GameTree, replaced: NodeId, items: Vec<Item>) -> NodeId {
    let parent = tree.parent(replaced).unwrap_or(NodeId::ROOT);
    let legal = match tree.position(parent) {
        Some(position) => Playable::of(position, tree.rule(), &items).steps,
        None => Vec::new(),
    };
    add_line(tree, parent, items, &legal)
}
