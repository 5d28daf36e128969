use super::{Captures, Colour, EndgameLimit, Move, Position, Rules};
use crate::helpers::history::History;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// This side has no piece left.
    NoPieces(Colour),
    /// This side cannot move.
    NoMove(Colour),
    /// This side resigned.
    Resigned(Colour),
    /// One position arose this many times.
    Repetition(u8),
    /// Each side made this many moves with no capture and no man moved.
    QuietMoves(u8),
    /// An endgame was not won in the moves that the rules give it.
    Endgame(EndgameLimit),
    /// The players agreed a draw.
    Agreed,
    /// This side's clock ran out.
    OutOfTime(Colour),
}

impl Outcome {
    /// Who won; nobody in a draw.
    pub fn winner(self) -> Option<Colour> {
        match self {
            Self::NoPieces(loser)
            | Self::NoMove(loser)
            | Self::Resigned(loser)
            | Self::OutOfTime(loser) => Some(loser.other()),
            Self::Repetition(_) | Self::QuietMoves(_) | Self::Endgame(_) | Self::Agreed => None,
        }
    }
}

/// A move that cannot be made now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} is not a legal move here")]
pub struct IllegalMove(Move);

/// A position, and the move that led to it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ply {
    pub position: Position,
    pub mv: Option<Move>,
    /// Plies since the last capture or move of a man.
    quiet: usize,
}

/// A game with its moves so far, which can be undone and redone.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    captures: Captures,
    history: History<Ply>,
    /// An ending that the players chose, after the last move.
    declared: Option<Outcome>,
}

impl Game {
    /// A game that begins at `start`.
    pub fn new(start: Position, captures: Captures) -> Self {
        Self {
            captures,
            history: History::new(Ply { position: start, mv: None, quiet: 0 }),
            declared: None,
        }
    }

    pub fn rules(&self) -> Rules {
        self.position().rules
    }

    /// Whether captures are forced in it.
    pub fn captures(&self) -> Captures {
        self.captures
    }

    /// The current position.
    pub fn position(&self) -> &Position {
        &self.history.current().position
    }

    /// How many plies lead to the current position.
    pub fn ply(&self) -> usize {
        self.history.cursor()
    }

    /// Undoes or redoes up to `ply`, or as far as there are moves.
    pub fn go_to(&mut self, ply: usize) {
        self.history.go_to(ply);
    }

    /// All moves, including those that redo would bring back.
    pub fn line(&self) -> impl Iterator<Item = Move> {
        self.plies().iter().filter_map(|ply| ply.mv)
    }

    /// The legal moves; none once the game is over.
    pub fn moves(&self) -> Vec<Move> {
        if self.outcome().is_some() { Vec::new() } else { self.position().moves(self.captures) }
    }

    /// Each legal move once for every route that it can take.
    pub(crate) fn routes(&self) -> Vec<Move> {
        let mut routes = Vec::new();
        if self.outcome().is_none() {
            self.position().each_route(self.captures, |mv| routes.push(mv));
        }
        routes
    }

    /// Makes a move. Unless it is the move that redo would make, what was undone is forgotten.
    ///
    /// # Errors
    /// If it is not among [`Game::moves`].
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        if !self.moves().contains(&mv) {
            return Err(IllegalMove(mv));
        }
        if self.next_move() == Some(mv) {
            self.go_to(self.ply() + 1);
        } else {
            self.push(mv);
        }
        Ok(())
    }

    /// Makes the legal move that is written so, with every square of its route, if there is one.
    pub(crate) fn play_route(&mut self, route: &str) -> Option<Move> {
        let mv = self.routes().into_iter().find(|mv| mv.to_string() == route)?;
        self.push(mv);
        Some(mv)
    }

    /// The game of these routes from the usual start, as far as they are legal.
    pub(crate) fn of_routes(rules: Rules, routes: &[String]) -> Self {
        let mut game = Self::new(Position::start(rules), Captures::Forced);
        for route in routes {
            if game.play_route(route).is_none() {
                break;
            }
        }
        game
    }

    /// How the game has ended at the current position, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        // A recorded game may go on past a draw that nobody claimed.
        if self.ply() + 1 < self.plies().len() { None } else { self.result() }
    }

    /// How the whole line ends, wherever the current position is.
    pub(crate) fn result(&self) -> Option<Outcome> {
        let Ply { position, quiet, .. } = *self.plies().last()?;
        let repeats = || {
            self.plies().iter().rev().take(quiet + 1).filter(|ply| ply.position == position).count()
        };
        let book = position.rules.book();
        let mut limits = book.endgame_limits.iter();
        match position.turn {
            side if position.count(side) == 0 => Some(Outcome::NoPieces(side)),
            side if position.count_moves() == 0 => Some(Outcome::NoMove(side)),
            _ if let Some(&limit) = limits.find(|it| it.plies_left(self.plies()) == Some(0)) => {
                Some(Outcome::Endgame(limit))
            }
            _ if quiet >= position.rules.quiet_plies() => {
                Some(Outcome::QuietMoves(book.quiet_moves))
            }
            _ if repeats() >= book.repetitions.into() => {
                Some(Outcome::Repetition(book.repetitions))
            }
            _ => self.declared,
        }
    }

    /// The limits that are being counted at the current position, each with its plies to the draw.
    pub(crate) fn running_limits(&self) -> impl Iterator<Item = (EndgameLimit, usize)> {
        let limits = self.rules().book().endgame_limits.iter();
        limits.filter_map(|&limit| Some((limit, limit.plies_left(self.history.past())?)))
    }

    /// The plies since the position that was last set up, up to and including the current one.
    pub(crate) fn unbroken_past(&self) -> &[Ply] {
        let past = self.history.past();
        &past[past.iter().rposition(|ply| ply.mv.is_none()).unwrap_or(0)..]
    }

    /// Ends the game after its last move, by resignation or agreement.
    pub(crate) fn declare(&mut self, outcome: Outcome) {
        self.go_to(usize::MAX);
        self.declared = Some(outcome);
    }

    pub(crate) fn plies(&self) -> &[Ply] {
        self.history.all()
    }

    /// The plies since the last capture or move of a man, up to and including the current one.
    pub(crate) fn reversible_past(&self) -> &[Ply] {
        &self.history.past()[self.ply() - self.history.current().quiet..]
    }

    /// The move that redo would make.
    pub(crate) fn next_move(&self) -> Option<Move> {
        self.plies().get(self.ply() + 1)?.mv
    }

    /// Goes on from `position`, as a file may do in the middle of a game. That is a ply with no move.
    pub(crate) fn set_up(&mut self, position: Position) {
        self.history.push(Ply { position, mv: None, quiet: 0 });
        self.declared = None;
    }

    pub(crate) fn last_move(&self) -> Option<Move> {
        self.history.past().last()?.mv
    }

    /// Adds a move that is known to be legal, even after a draw.
    pub(crate) fn push(&mut self, mv: Move) {
        let Ply { position, quiet, .. } = *self.history.current();
        let quiet = if position.is_progress(mv) { 0 } else { quiet + 1 };
        self.history.push(Ply { position: position.after(mv), mv: Some(mv), quiet });
        self.declared = None;
    }
}
