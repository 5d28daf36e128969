//! What a player can ask of Checkers, and what its screen is told.

use super::{CurrentGame, GuestCommand, Hit, PictureFormat, ProblemCommand};
use crate::games::checkers::diagram::Diagram;
use crate::games::checkers::terms::Terms;
use crate::games::checkers::{
    Captures, Colour, Computer, Mark, ModeChoice, Move, NodeId, Outcome, Position, Rules, Square,
};
use crate::platform::Source;
use crate::play::checkers::Placing;
use crate::play::{FormCommand, Pick, TableCommand};
use crate::store::Filed;

pub enum Command {
    Switch(Switch),
    Board(BoardCommand),
    Game(GameCommand),
    Study(StudyCommand),
    Problems(ProblemCommand),
    /// Goes on to an exercise's next line or lesson.
    GoOn,
    Files(FileCommand),
    Form(FormCommand<Computer>),
    MatchMe(FormCommand),
    Guest(GuestCommand),
    SetCaptures(Captures),
    SetTerms(Terms),
    Flip,
    ToggleNumbers,
    PlayAFriend,
    /// Goes to where the tables of six pieces are built.
    ShowTables,
    /// Shows the wins over this computer level, or between two people.
    ShowTable(Option<Computer>),
    Table(TableCommand),
}

/// What leads to another mode, or puts another game on the board.
pub enum Switch {
    To(ModeChoice),
    /// Turns to other rules. It asks first if that would lose something.
    Rules(Rules),
    /// Gives up the game that is being played, for the form of one by these rules.
    AbandonFor(Rules),
    /// Gives up the game that is being played for this one.
    Play(Box<CurrentGame>),
    Abandon,
    /// Begins the second game of the match.
    SecondGame,
    /// From the position on the study board, against this level or another person.
    PlayOn(Option<Computer>),
    /// Copies the board to the study board.
    StudyBoard,
    /// Begins a study at this position, or else at the usual start.
    NewStudy(Option<Position>),
    /// Gives up what is on the study board for this.
    Study(Box<CurrentGame>),
    /// Adds what is on the study board to My games, and then puts this there.
    KeepAndStudy(Box<CurrentGame>),
    /// Begins a study with the moves of the ballot that has this number.
    StudyBallot(u8),
    /// The lesson with this index among those for the chosen rules.
    Lesson(usize),
    /// Asks this side's moves.
    Drill(DrillSource, Colour),
    /// Goes through the study board's line, and has the player guess this side's moves.
    Guess(Colour),
    /// Asks for a better move than the one that makes up this ply of the reviewed game.
    Retry(usize),
    /// Returns from any of those three.
    Back,
    BeginPlacing,
    Place(Placing),
    FinishPlacing,
    CancelPlacing,
    OfferOtherGame,
    TakeOtherGame,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum DrillSource {
    /// The study board's tree.
    #[default]
    Study,
    /// The games of the open collection that were last found, or else all.
    Collection,
}

/// For the board, in whichever mode.
pub enum BoardCommand {
    Pick(Pick<Square>),
    /// One move or more, such as `11-15`.
    Type(String),
    /// Shows the position after this many plies.
    GoTo(usize),
    Undo,
    Redo,
    MainLine,
    Hint,
    ToggleReview,
    ReviewDeeper,
}

/// The ways to end a game that is being played.
pub enum GameCommand {
    AskHowToEnd,
    Declare(Outcome),
    OfferDraw,
}

pub enum StudyCommand {
    GoTo(NodeId),
    /// Turns to the next variation at this point, or with -1 to the one before.
    Choose(isize),
    Play(Move),
    /// The next move that is made takes the place of the one to this node.
    Correct(NodeId),
    Promote,
    MakeMainLine,
    AskToDelete,
    Delete,
    SetMark(Option<Mark>),
    SetComment(String),
    SetTags(Vec<(String, String)>),
    ToggleAnalysis,
}

pub enum FileCommand {
    Open(Source),
    /// Opens a file whose games have these rules, unless they name others.
    OpenBy(Source, Rules),
    OpenOwnGames,
    CancelLoading,
    /// Shows one of the games that a search has found, by its index among them.
    Choose(Vec<Hit>, usize),
    /// Goes to the next game that was found, or with -1 to the one before.
    StepGame(isize),
    Paste(String),
    CopyGame,
    CopyPosition,
    /// Saves the game back into its file, or else asks where.
    Save,
    /// Asks where to save it.
    Export,
    /// For the game with this index in the open collection.
    AskToDelete(usize),
    Delete(Filed),
    /// Puts the last game that was deleted from the open collection back.
    Restore,
    SaveDiagram(Diagram, PictureFormat),
    PrintGame,
    PrintProblems,
    ExportCollection,
    AddToCollection,
    AddToOwnGames,
}

pub enum Event {
    /// A game, a study, a problem, an exercise or a review has come onto the board.
    Began,
    PositionChanged,
    /// The player has seen the first `hops_shown` hops already.
    Moved {
        before: Position,
        mv: Move,
        hops_shown: usize,
    },
    LoadingBegan,
    /// The player is to choose the program of another engine.
    GuestWanted,
    /// The player is to choose a game of the open collection.
    LibraryOpened,
    /// It has been read anew, so that a list of its games is out of date.
    LibraryChanged,
    /// These typed moves could not be made, and the player may mend them.
    Mistyped(String),
}
