//! One lesson of the course.

use super::{Card, Exercise, board_for};
use crate::games::checkers::{Colour, GameTree, ModeChoice, Move, NodeId, course};
use crate::language::tr;
use crate::play::checkers::common::Slot;
use crate::play::checkers::moves::BoardChange;
use crate::play::checkers::{Board, BoardMode, Common, Mode, Switch, sounds};
use crate::play::{Effect, Ending};
use crate::words;

struct Lesson {
    board: Board,
    index: usize,
    tree: &'static GameTree,
    /// The place of the board's position in the tree.
    node: NodeId,
    /// The student has just tried a move that the lesson does not have.
    is_astray: bool,
}

impl Common {
    /// The lesson with this index, or else the first that is not done.
    pub(in crate::play::checkers) fn lesson(&self, index: Option<usize>) -> Mode {
        let lessons = course::lessons(self.preferences.rules);
        let undone = || lessons.iter().position(|it| !self.problems.has_solved(&it.start()));
        let index = index.or_else(undone).unwrap_or_default();
        let Some(&tree) = lessons.get(index) else { return Mode::Lobby };
        let board = board_for(&tree.line(NodeId::ROOT), tree.start().turn());
        Mode::Exercise(Box::new(Lesson {
            board,
            index,
            tree,
            node: NodeId::ROOT,
            is_astray: false,
        }))
    }
}

impl Lesson {
    fn is_done(&self) -> bool {
        self.known_move().is_none()
    }

    fn lesson_count(&self) -> usize {
        course::lessons(self.tree.rules()).len()
    }

    fn is_last(&self) -> bool {
        self.index + 1 == self.lesson_count()
    }

    /// The last thing that the lesson has said.
    fn request(&self) -> String {
        let mut comments =
            self.tree.path(self.node).into_iter().map(|node| self.tree.comment(node));
        words::resource(&comments.rfind(|comment| !comment.is_empty()).unwrap_or_default()).into()
    }
}

impl BoardMode for Lesson {
    fn board(&self) -> &Board {
        &self.board
    }

    fn board_mut(&mut self) -> &mut Board {
        &mut self.board
    }

    fn slot(&self) -> Option<Slot> {
        None
    }

    fn takes_moves(&self) -> bool {
        !self.is_done() && self.board.line().position().turn() == self.student()
    }

    fn can_step(&self) -> bool {
        false
    }

    fn gives_hints(&self) -> bool {
        true
    }

    fn known_move(&self) -> Option<Move> {
        self.tree.move_to(self.tree.children(self.node).next()?)
    }

    fn can_review(&self) -> bool {
        false
    }

    fn accepts(&mut self, mv: Move, _: &mut Common) -> bool {
        self.is_astray = self.tree.child_for(self.node, mv).is_none();
        !self.is_astray
    }

    fn notice(&mut self, change: BoardChange, common: &mut Common) {
        let last_move = self.board.line().last_move().filter(|_| change == BoardChange::Moved);
        let Some(node) = last_move.and_then(|mv| self.tree.child_for(self.node, mv)) else {
            return;
        };
        self.node = node;
        if self.is_done() {
            common.note_solved(self.tree.start());
            common.effects.push(Effect::Sound(sounds::of_ending(Ending::Won)));
        }
    }

    fn start_search(&mut self, _: &mut Common, _: bool) {
        self.board.reply = self.known_move().filter(|_| !self.takes_moves());
    }
}

impl Exercise for Lesson {
    fn student(&self) -> Colour {
        self.tree.start().turn()
    }

    fn card(&self) -> Card {
        let tag = |name| words::resource(self.tree.tags.get(name).unwrap_or_default());
        let advice = if self.is_done() {
            format!("{} {}", tr!("Well done!"), tag("Moral"))
        } else if self.is_astray {
            format!("{} {}", tr!("Not that move."), self.request())
        } else {
            self.request()
        };
        let onward = if self.is_last() { tr!("Play a game") } else { tr!("Next lesson") };
        Card {
            title: tag("Event").into(),
            detail: tr!(
                "Lesson {number} of {count}",
                number = self.index + 1,
                count = self.lesson_count()
            ),
            advice,
            onward: self.is_done().then_some(onward),
        }
    }

    fn lesson(&self) -> Option<usize> {
        Some(self.index)
    }

    fn go_on(&mut self, _: &mut Common) -> Option<Switch> {
        Some(if self.is_last() {
            Switch::To(ModeChoice::Game)
        } else {
            Switch::Lesson(self.index + 1)
        })
    }
}
