//! What a player can ask of Checkers, and what its screen is told.

use super::{CurrentGame, Hit, MatchCommand, ProblemCommand, StudyCommand};
use crate::games::checkers::engine::Level;
use crate::games::checkers::{Captures, Move, Outcome, Position, Square};
use crate::platform::Source;
use crate::play::{FormCommand, Pick, TableCommand};
use crate::store::CheckersMode;

pub enum Command {
    SetMode(CheckersMode),
    PlayAFriend,
    Form(FormCommand<Level>),
    SetRule(Captures),
    /// Gives up the game that is being played for this one.
    Replace(Box<CurrentGame>),
    AskHowToEnd,
    Declare(Outcome),
    OfferDraw,
    Abandon,
    Pick(Pick<Square>),
    /// One move or more, such as `11-15`.
    Type(String),
    GoTo(usize),
    Undo,
    Redo,
    MainLine,
    Hint,
    ToggleReview,
    /// Goes to where the tables of six pieces are built.
    ShowTables,
    Flip,
    ToggleNumbers,
    OfferOtherGame,
    SwitchGame,
    /// Shows the wins over this computer level, or between two people.
    ShowTable(Option<Level>),
    Table(TableCommand),
    Match(MatchCommand),
    Study(StudyCommand),
    Problems(ProblemCommand),
    Files(FileCommand),
}

pub enum FileCommand {
    Open(Source),
    OpenOwnGames,
    CancelLoading,
    /// Shows one of the games that a search has found, by its index among them.
    Choose(Vec<Hit>, usize),
    /// Goes to the next game that was found, or with -1 to the one before.
    StepGame(isize),
    Paste(String),
    CopyGame,
    CopyPosition,
    Export,
    ExportCollection,
    AddToCollection,
    AddToOwnGames,
}

pub enum Event {
    PositionChanged,
    /// The player has seen the first `hops_shown` hops already.
    Moved {
        before: Position,
        mv: Move,
        hops_shown: usize,
    },
    LoadingBegan,
    /// The player is to choose a game of the open collection.
    LibraryOpened,
    /// These typed moves could not be made, and the player may mend them.
    Mistyped(String),
}
