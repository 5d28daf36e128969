//! The study board: a tree to edit, a position to set up, and the engine's analysis.

use super::engine::Report;
use super::{CheckersPlay, Command, CurrentGame};
use crate::games::checkers::engine::Level;
use crate::games::checkers::setup::Setup;
use crate::games::checkers::{
    Captures, Colour, Findings, GameTree, Mark, Move, NodeId, Piece, Position, Rank, Square,
};
use crate::play::save_slot::SaveSlot;
use crate::play::{Effect, Focus, Question, Seat};
use crate::store::{CheckersMode, Origin, SavedCheckers};
use crate::text::{capitalised, counted};

pub enum StudyCommand {
    /// Copies what another mode has on the board to the study board.
    TakeBoard,
    NewBoard,
    /// Gives up what is on the study board for this.
    Replace(Box<CurrentGame>),
    /// The same, after adding what is there to the player's own games.
    KeepAndReplace(Box<CurrentGame>),
    GoTo(NodeId),
    /// Turns to the next variation at this point, or with -1 to the one before.
    Choose(isize),
    Play(Move),
    Promote,
    MakeMainLine,
    AskToDelete,
    Delete,
    SetMark(Option<Mark>),
    SetComment(String),
    SetTags(Vec<(String, String)>),
    ToggleAnalysis,
    /// From the position on the board, against this level or another person.
    PlayOn(Option<Level>),
    BeginPlacing,
    Place(Placing),
    FinishPlacing,
    CancelPlacing,
}

/// A position that is being set up.
#[derive(Clone, Copy, PartialEq)]
pub struct Placing {
    pub setup: Setup,
    /// What a click puts on a square; with none it takes away.
    pub piece: Option<Piece>,
}

impl Placing {
    /// A second click with the same piece takes it away again.
    pub(super) fn touch(&mut self, square: Square) {
        let is_there = self.setup.board().piece(square) == self.piece;
        self.setup.place(square, if is_there { None } else { self.piece });
    }
}

pub struct Study {
    pub(super) slot: SaveSlot<SavedCheckers>,
    pub placing: Option<Placing>,
    /// What the engine has found so far in the position on the board.
    pub analysis: Option<Report>,
    /// What the open collection has of that position.
    pub findings: Findings,
}

impl Study {
    pub(super) fn new(slot: SaveSlot<SavedCheckers>) -> Self {
        Self { slot, placing: None, analysis: None, findings: Findings::default() }
    }

    pub(super) fn saved_game(&self) -> CurrentGame {
        self.slot.saved().cloned().map_or_else(|| board_at(Position::START), CurrentGame::new)
    }
}

pub(super) fn board_at(start: Position) -> CurrentGame {
    CurrentGame::opened(GameTree::new(start, Captures::Forced))
}

impl CheckersPlay {
    pub(super) fn handle_study(&mut self, command: StudyCommand) {
        let here = self.game.as_ref().map_or(NodeId::ROOT, CurrentGame::node);
        match command {
            StudyCommand::TakeBoard => self.take_board(),
            StudyCommand::Replace(game) => self.put_on_study_board(*game),
            StudyCommand::KeepAndReplace(game) => {
                self.set_mode(CheckersMode::Study);
                if self.add_to_own_games() {
                    self.put_on_study_board(*game);
                }
            }
            _ if self.mode() != CheckersMode::Study => {}
            StudyCommand::NewBoard => self.offer_to_study(board_at(Position::START)),
            StudyCommand::GoTo(node) => self.follow(|game| game.go_to_node(node)),
            StudyCommand::Choose(step) => self.follow(|game| game.choose_variation(step)),
            StudyCommand::Play(mv) => self.type_moves(&mv.to_string()),
            StudyCommand::Promote => self.edit(|tree| tree.promote_once(here)),
            StudyCommand::MakeMainLine => self.edit(|tree| tree.promote(here)),
            StudyCommand::AskToDelete => self.ask_to_delete(here),
            StudyCommand::Delete => {
                self.review = None;
                self.edit(|tree| tree.remove(here));
            }
            StudyCommand::SetMark(mark) => self.edit(|tree| tree.set_mark(here, mark)),
            StudyCommand::SetComment(text) => self.edit(|tree| tree.set_comment(here, &text)),
            StudyCommand::SetTags(tags) => self.edit(|tree| {
                for (name, value) in &tags {
                    tree.tags.edit(name, value);
                }
            }),
            StudyCommand::ToggleAnalysis => {
                self.prefer(|preferences| preferences.analyses = !preferences.analyses);
                self.forget_position();
            }
            StudyCommand::PlayOn(opponent) => self.play_on(opponent),
            StudyCommand::BeginPlacing => self.begin_placing(),
            StudyCommand::Place(placing) => self.study.placing = Some(placing),
            StudyCommand::FinishPlacing => self.finish_placing(),
            StudyCommand::CancelPlacing => self.study.placing = None,
        }
    }

    pub(super) fn wants_analysis(&self) -> bool {
        let is_finished = self.study.analysis.as_ref().is_some_and(|report| report.is_final);
        let has_moves = self.game.as_ref().is_some_and(|game| !game.line().moves().is_empty());
        self.preferences.analyses && self.study.placing.is_none() && has_moves && !is_finished
    }

    fn take_board(&mut self) {
        if let Some(game) = &self.game {
            let mut copy = CurrentGame::opened(game.tree().without_declarations());
            copy.go_to_node(game.node());
            let near = self.near();
            self.prefer(|preferences| preferences.near = near);
            self.trainer.note_help(self.mode());
            self.offer_to_study(copy);
        }
    }

    /// Puts `game` on the study board, but asks first if that would lose the player's work.
    pub(super) fn offer_to_study(&mut self, game: CurrentGame) {
        if self.study.slot.saved().is_none_or(|saved| saved.origin != Origin::Explored) {
            return self.put_on_study_board(game);
        }
        let text = "The study board has moves or notes that are in no file.";
        let keep = StudyCommand::KeepAndReplace(Box::new(game.clone()));
        let question = Question::new("Keep your study?", text, "Cancel")
            .choice("Add to My games", Command::Study(keep))
            .choice("Discard", Command::Study(StudyCommand::Replace(Box::new(game))));
        self.effects.push(Effect::Ask(question));
    }

    fn put_on_study_board(&mut self, game: CurrentGame) {
        self.set_mode(CheckersMode::Study);
        self.prefer(|preferences| preferences.game = game.place_in_collection);
        self.game = Some(game);
        self.review = None;
        self.study.placing = None;
        self.board_changed();
        self.effects.push(Effect::Focus(Focus::Canvas));
    }

    /// A review belongs to one line, and ends when another is followed.
    fn follow(&mut self, go: impl FnOnce(&mut CurrentGame)) {
        let Some(game) = &mut self.game else { return };
        let line_end = game.saved().line_end;
        go(game);
        if game.saved().line_end != line_end {
            self.review = None;
        }
        self.board_changed();
    }

    fn edit(&mut self, change: impl FnOnce(&mut GameTree)) {
        let Some(game) = &mut self.game else { return };
        if let Err(excess) = game.edit(change) {
            let text = format!("{}.", capitalised(&excess.to_string()));
            return self.effects.push(Effect::report("Nothing was changed", text));
        }
        self.keep_own_game();
        self.board_changed();
        self.effects.push(Effect::Focus(Focus::Canvas));
    }

    /// A single bare move is soon played again, and goes without a question.
    fn ask_to_delete(&mut self, node: NodeId) {
        let Some(tree) = self.game.as_ref().map(CurrentGame::tree) else { return };
        let count = tree.subtree(node).len();
        if node == NodeId::ROOT {
            return;
        }
        let is_kept = self.collections.own.has(tree) && tree.branch_ply(node).is_none();
        if count == 1 && tree.comment(node).is_empty() && !is_kept {
            return self.handle_study(StudyCommand::Delete);
        }
        let from = if is_kept { " from the game in My games" } else { "" };
        let text = format!("This deletes {}{from}, with any comments.", counted(count, "move"));
        let question = Question::new("Delete from here?", text, "Keep them");
        self.effects
            .push(Effect::Ask(question.choice("Delete", Command::Study(StudyCommand::Delete))));
    }

    /// The player takes the side that is to move, under the first name in the form.
    fn play_on(&mut self, opponent: Option<Level>) {
        let Some(studied) = self.game.as_ref().filter(|game| !game.line().moves().is_empty())
        else {
            return;
        };
        let turn = studied.line().position().turn();
        let computers = Colour::BOTH.map(|colour| opponent.filter(|_| colour != turn));
        let mut people =
            self.form.entries().iter().filter_map(|entry| entry.seat().ok()?.person().cloned());
        let names = Colour::BOTH.map(|colour| match computers[colour as usize] {
            Some(level) => Seat::Computer(level).to_string(),
            None => people.next().map_or(colour.to_string(), |name| name.to_string()),
        });
        let game = studied.played_on(names, computers);
        self.offer_to_play(game);
    }

    fn begin_placing(&mut self) {
        let Some(game) = &self.game else { return };
        let setup = Setup::new(*game.line().position());
        let piece = Some(Piece { colour: Colour::Black, rank: Rank::Man });
        self.study.placing = Some(Placing { setup, piece });
        self.review = None;
        self.forget_position();
    }

    fn finish_placing(&mut self) {
        match self.study.placing.map(|placing| placing.setup.position()) {
            Some(Ok(position)) => self.offer_to_study(board_at(position)),
            Some(Err(error)) => {
                self.effects.push(Effect::report("That position is impossible", error.to_string()));
            }
            None => {}
        }
    }
}
