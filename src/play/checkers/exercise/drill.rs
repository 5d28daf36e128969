//! A drill: the player makes one side's moves from memory, and Arcade the other's.

use std::collections::{HashMap, HashSet};

use super::{Card, Exercise, board_for};
use crate::games::checkers::drill::Repertoire;
use crate::games::checkers::{Captures, Colour, Game, Move, Position, Recall};
use crate::language::tr;
use crate::platform;
use crate::play::checkers::common::Slot;
use crate::play::checkers::moves::BoardChange;
use crate::play::checkers::{Board, BoardMode, Common, Switch};
use crate::words::by_colour;

/// Of a collection, a drill takes no more games than this.
pub const MOST_DRILLED: usize = 500;

pub struct Drill {
    board: Board,
    repertoire: Repertoire,
    /// The line that is being asked, and the title of its game.
    line: Game,
    title: String,
    recalls: HashMap<Position, Recall>,
    /// What is still to be asked in this round.
    waiting: HashSet<Position>,
    right: usize,
    wrong: usize,
    /// The player has just tried a move that is no answer.
    is_astray: bool,
}

impl Drill {
    /// None if the repertoire asks nothing.
    pub fn new(repertoire: Repertoire, common: &Common) -> Option<Self> {
        let recalls: HashMap<_, _> =
            common.problems.recalls().iter().map(|it| (it.position, *it)).collect();
        let today = platform::day_number();
        let is_due = |position: &Position| recalls.get(position).is_none_or(|it| it.due() <= today);
        let waiting = repertoire.positions().filter(is_due).collect();
        let line = Game::new(repertoire.positions().next()?, Captures::Forced);
        let mut drill = Self {
            board: board_for(&line, repertoire.side),
            repertoire,
            line,
            title: String::new(),
            recalls,
            waiting,
            right: 0,
            wrong: 0,
            is_astray: false,
        };
        drill.begin_line();
        Some(drill)
    }

    /// What is known least comes first, and what is new last.
    fn begin_line(&mut self) {
        let waiting =
            self.repertoire.positions().filter(|position| self.waiting.contains(position));
        let next = waiting
            .min_by_key(|position| self.recalls.get(position).map_or(u8::MAX, |it| it.streak));
        let is_waiting = |position: &Position| self.waiting.contains(position);
        if let Some((line, title)) =
            next.and_then(|it| self.repertoire.line_through(it, is_waiting))
        {
            self.board = board_for(&line, self.student());
            self.line = line;
            self.title = title;
        }
    }

    /// Only the first answer of a round counts, and only the first right one of a day is remembered.
    fn note_answer(&mut self, is_right: bool, common: &mut Common) {
        let position = self.board.line().position().diagram();
        if !self.waiting.remove(&position) {
            return;
        }
        self.right += usize::from(is_right);
        self.wrong += usize::from(!is_right);
        let day = platform::day_number();
        let before = self.recalls.get(&position);
        if !is_right || before.is_none_or(|it| it.day < day) {
            let streak =
                if is_right { before.map_or(0, |it| it.streak).saturating_add(1) } else { 0 };
            let recall = Recall { position, day, streak };
            self.recalls.insert(position, recall);
            common.change_progress(move |progress| progress.add_recall(recall));
        }
    }

    fn days_until_next(&self) -> usize {
        let dues =
            self.repertoire.positions().filter_map(|it| self.recalls.get(&it)).map(Recall::due);
        dues.min().map_or(1, |due| due.saturating_sub(platform::day_number()).max(1) as usize)
    }
}

impl BoardMode for Drill {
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
        self.known_move().is_some() && self.board.line().position().turn() == self.student()
    }

    fn can_step(&self) -> bool {
        false
    }

    fn gives_hints(&self) -> bool {
        true
    }

    /// None at the line's end, and once another right answer has led away from it.
    fn known_move(&self) -> Option<Move> {
        let played = self.board.line();
        let [here, next] = self.line.plies().get(played.ply()..)?.first_chunk()?;
        next.mv.filter(|_| here.position == *played.position() && played.outcome().is_none())
    }

    fn can_review(&self) -> bool {
        false
    }

    fn accepts(&mut self, mv: Move, common: &mut Common) -> bool {
        let answers = self.repertoire.answers(self.board.line().position());
        let is_right = self.known_move() == Some(mv) || answers.is_some_and(|it| it.contains(&mv));
        self.note_answer(is_right, common);
        self.is_astray = !is_right;
        is_right
    }

    fn notice(&mut self, change: BoardChange, common: &mut Common) {
        if change == BoardChange::HintShown {
            self.note_answer(false, common);
        }
    }

    fn start_search(&mut self, _: &mut Common, _: bool) {
        self.board.reply = self.known_move().filter(|_| !self.takes_moves());
    }
}

impl Exercise for Drill {
    fn student(&self) -> Colour {
        self.repertoire.side
    }

    fn card(&self) -> Card {
        let side = self.student();
        let (advice, onward) = if self.is_astray {
            (
                tr!("That is not the move. Try again, or take a hint. It will come back tomorrow.")
                    .into(),
                None,
            )
        } else if self.known_move().is_some() {
            (
                format!(
                    "{} {:.80}",
                    by_colour(
                        side,
                        tr!("Play Black’s move from memory."),
                        tr!("Play White’s move from memory.")
                    ),
                    self.title
                ),
                None,
            )
        } else if self.waiting.is_empty() {
            let days = self.days_until_next();
            (
                tr!("That is all for today. The next position comes back in {n} day."
                    | "That is all for today. The next position comes back in {n} days." % days),
                Some(tr!("Drill it all again")),
            )
        } else {
            (tr!("That is the end of this line.").into(), Some(tr!("Next line")))
        };
        Card {
            title: by_colour(side, tr!("Drill for Black"), tr!("Drill for White")).into(),
            detail: tr!(
                "{right} right, {wrong} wrong, {count} to go",
                right = self.right,
                wrong = self.wrong,
                count = self.waiting.len()
            ),
            advice,
            onward,
        }
    }

    fn go_on(&mut self, common: &mut Common) -> Option<Switch> {
        if self.waiting.is_empty() {
            self.waiting = self.repertoire.positions().collect();
            self.right = 0;
            self.wrong = 0;
        }
        self.begin_line();
        <dyn BoardMode>::forget_position(self, common);
        None
    }
}
