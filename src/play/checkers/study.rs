//! The study board: a tree to edit, and the engine's analysis. And a position that is being set up.

use super::common::Slot;
use super::engine::Report;
use super::moves::BoardChange;
use super::{Board, BoardMode, Command, Common, CurrentGame, Purpose, StudyCommand};
use crate::games::checkers::setup::Setup;
use crate::games::checkers::{
    Colour, Computer, Findings, GameTree, Move, NodeId, Piece, Position, Rank, Rules, Square,
};
use crate::language::tr;
use crate::play::{Effect, Focus, Question, Seat};

pub struct StudyMode {
    pub board: Board,
    /// What the engine has found so far in the position on the board.
    pub analysis: Option<Report>,
    /// What the open collection has of that position.
    pub findings: Findings,
    /// The next move that is made takes the place of the one to this node.
    pub correcting: Option<NodeId>,
}

impl BoardMode for StudyMode {
    fn board(&self) -> &Board {
        &self.board
    }

    fn board_mut(&mut self) -> &mut Board {
        &mut self.board
    }

    fn slot(&self) -> Option<Slot> {
        Some(Slot::Studied)
    }

    fn can_review(&self) -> bool {
        self.board.has_moves()
    }

    fn accepts(&mut self, mv: Move, common: &mut Common) -> bool {
        let Some(node) = self.correcting else { return true };
        self.correct(node, mv, common);
        false
    }

    fn notice(&mut self, change: BoardChange, common: &mut Common) {
        if change == BoardChange::Position {
            self.analysis = None;
            self.correcting = None;
            self.search_collection(common);
        }
    }

    fn start_search(&mut self, common: &mut Common, _: bool) {
        let is_finished = self.analysis.as_ref().is_some_and(|report| report.is_final);
        if !common.preferences.analyses || is_finished || self.board.line().moves().is_empty() {
            return;
        }
        if common.preferences.analyses_with_guest {
            common.ask_guest(self.board.line(), Purpose::Analysis, None);
        } else {
            common.engine.think(self.board.line(), Purpose::Analysis);
        }
    }

    fn take_report(&mut self, _: Purpose, report: Report, _: &mut Common) {
        self.analysis = Some(report);
    }
}

impl StudyMode {
    pub(super) fn new(game: CurrentGame) -> Self {
        Self {
            board: Board::new(game),
            analysis: None,
            findings: Findings::default(),
            correcting: None,
        }
    }

    pub(super) fn handle(&mut self, command: StudyCommand, common: &mut Common) {
        let here = self.board.game.node();
        match command {
            StudyCommand::GoTo(node) => self.follow(common, |game| game.go_to_node(node)),
            StudyCommand::Choose(step) => self.follow(common, |game| game.choose_variation(step)),
            StudyCommand::Play(mv) if self.board.line().moves().contains(&mv) => {
                <dyn BoardMode>::offer_move(self, mv, 0, common);
            }
            StudyCommand::Play(_) => {}
            StudyCommand::Correct(node) => {
                let Some(before) = self.board.game.tree().parent(node) else { return };
                self.follow(common, |game| game.go_to_node(before));
                self.correcting = Some(node);
                common.effects.push(Effect::Focus(Focus::Canvas));
            }
            StudyCommand::Promote => self.edit(common, |tree| tree.promote_once(here)),
            StudyCommand::MakeMainLine => self.edit(common, |tree| tree.promote(here)),
            StudyCommand::AskToDelete => self.ask_to_delete(here, common),
            StudyCommand::Delete => {
                self.board.review = None;
                self.edit(common, |tree| tree.remove(here));
            }
            StudyCommand::SetMark(mark) => self.edit(common, |tree| tree.set_mark(here, mark)),
            StudyCommand::SetComment(text) => {
                self.edit(common, |tree| tree.set_comment(here, &text))
            }
            StudyCommand::SetTags(tags) => self.edit(common, |tree| {
                for (name, value) in &tags {
                    tree.tags.edit(name, value);
                }
            }),
            StudyCommand::ToggleAnalysis => {
                common.prefer(|preferences| preferences.analyses = !preferences.analyses);
                <dyn BoardMode>::forget_position(self, common);
            }
        }
    }

    /// Where a study by other rules begins. A position that has only been set up or pasted stays,
    /// if it is possible by them.
    pub(super) fn start_for(&self, rules: Rules) -> Position {
        let game = &self.board.game;
        let start = game.tree().start();
        let is_kept = game.is_bare()
            && start != Position::start(start.rules())
            && start.rules().size() == rules.size();
        let kept = Setup::new(start).with_rules(rules).position().ok().filter(|_| is_kept);
        kept.unwrap_or_else(|| Position::start(rules))
    }

    /// Looks for the position on the board in the open collection.
    pub(super) fn search_collection(&mut self, common: &Common) {
        let position = self.board.line().position();
        let library = common.collections.open.as_ref();
        self.findings = library.map(|it| it.positions.find(position)).unwrap_or_default();
    }

    /// Tells whether it could be added.
    pub(super) fn add_to_own_games(&mut self, common: &mut Common) -> bool {
        let is_kept = common.keep(Slot::Studied, &mut self.board.game);
        if is_kept {
            common.save(Slot::Studied, Some(&self.board.game));
            common.news = Some(tr!("It is in My games, and so will any change to it be.").into());
        }
        is_kept
    }

    /// A game from the position on the board. The first person in the form takes the side that is
    /// to move.
    pub(super) fn played_on(&self, opponent: Option<Computer>, common: &Common) -> CurrentGame {
        let turn = self.board.line().position().turn();
        let computers = Colour::BOTH.map(|colour| opponent.filter(|_| colour != turn));
        let mut people = common.people();
        let names = Colour::BOTH.map(|colour| match computers[colour as usize] {
            Some(level) => Seat::Computer(level).to_string(),
            None => people.next().map_or(colour.to_string(), |name| name.to_string()),
        });
        self.board.game.played_on(names, computers)
    }

    fn follow(&mut self, common: &mut Common, go: impl FnOnce(&mut CurrentGame)) {
        self.board.follow(go);
        <dyn BoardMode>::board_changed(self, common);
    }

    fn edit(&mut self, common: &mut Common, change: impl FnOnce(&mut GameTree)) {
        if let Err(excess) = self.board.game.edit(change) {
            return common.effects.push(Effect::refusal(tr!("Nothing was changed"), excess));
        }
        <dyn BoardMode>::tree_changed(self, common);
        common.effects.push(Effect::Focus(Focus::Canvas));
    }

    fn correct(&mut self, node: NodeId, mv: Move, common: &mut Common) {
        if let Err(excess) = self.board.game.correct(node, mv) {
            return common.effects.push(Effect::refusal(tr!("Nothing was changed"), excess));
        }
        self.board.review = None;
        <dyn BoardMode>::tree_changed(self, common);
        let tree = self.board.game.tree();
        let later = || tree.subtree(node).into_iter().skip(1);
        let struck_out = later().filter(|&node| tree.position(node).is_none()).count();
        common.news = Some(match struck_out {
            0 => tr!("Corrected. All the later moves are legal.").into(),
            _ => tr!(
                "Corrected. Later moves that are legal: {legal}. Struck out, for you to correct: {struck_out}.",
                legal = later().count() - struck_out,
                struck_out
            ),
        });
    }

    /// A single bare move is soon played again, and goes without a question.
    fn ask_to_delete(&mut self, node: NodeId, common: &mut Common) {
        if node == NodeId::ROOT {
            return;
        }
        let tree = self.board.game.tree();
        let count = tree.subtree(node).len();
        let is_kept = common.collections.own.has(tree) && tree.branch_ply(node).is_none();
        if count == 1 && tree.comment(node).is_empty() && !is_kept {
            return self.handle(StudyCommand::Delete, common);
        }
        let text = if is_kept {
            tr!("This deletes {n} move from the game in My games, with any comments."
                | "This deletes {n} moves from the game in My games, with any comments." % count)
        } else {
            tr!("This deletes {n} move, with any comments."
                | "This deletes {n} moves, with any comments." % count)
        };
        let question = Question::new(tr!("Delete from here?"), text, tr!("Keep them"));
        common.effects.push(Effect::Ask(
            question.choice(tr!("Delete"), Command::Study(StudyCommand::Delete)),
        ));
    }
}

/// A position that is being set up.
#[derive(Clone, Copy, PartialEq)]
pub struct Placing {
    pub setup: Setup,
    /// What a click puts on a square; with none it takes away.
    pub piece: Option<Piece>,
}

impl Placing {
    pub(super) fn new(position: Position) -> Self {
        let piece = Some(Piece { colour: position.rules().first_mover(), rank: Rank::Man });
        Self { setup: Setup::new(position), piece }
    }

    /// A second click with the same piece takes it away again.
    pub(super) fn touch(&mut self, square: Square) {
        let is_there = self.setup.board().piece(square) == self.piece;
        self.setup.place(square, if is_there { None } else { self.piece });
    }
}
