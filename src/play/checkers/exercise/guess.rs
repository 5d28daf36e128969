//! Guess the move: the player goes through a game, and the engine scores each guess.

use super::{Card, Exercise};
use crate::games::checkers::review::DECISIVE;
use crate::games::checkers::{Colour, Game, Move};
use crate::language::tr;
use crate::play::checkers::common::Slot;
use crate::play::checkers::moves::BoardChange;
use crate::play::checkers::{Board, BoardMode, Common, CurrentGame, Purpose, Report, Switch};

/// A guess gets a point for each of these losses that it stays within, against the game's move.
const LOSSES: [i32; 3] = [8, 22, 45];

pub struct Guess {
    board: Board,
    game: Game,
    side: Colour,
    pending: Option<Pending>,
    marks: Vec<Mark>,
}

/// A guess that differs from the game's move, while the engine looks at both.
#[derive(Clone, Copy)]
struct Pending {
    guess: Move,
    /// Of the game's move, which is looked at first.
    played_score: Option<i32>,
}

#[derive(Clone, Copy)]
struct Mark {
    ply: usize,
    guess: Move,
    played: Move,
    points: usize,
}

impl Guess {
    /// From the position on the board or, at the end of the game, from its start.
    pub fn new(shown: &CurrentGame, side: Colour) -> Self {
        let mut game = shown.line().clone();
        if game.next_move().is_none() {
            game.go_to(0);
        }
        let names = Colour::BOTH.map(|colour| shown.name(colour));
        let board = Board::new(CurrentGame::so_far(&game).named(names));
        Self { board, game, side, pending: None, marks: Vec::new() }
    }

    fn played(&self) -> Option<Move> {
        self.game.plies().get(self.board.line().ply() + 1)?.mv
    }

    fn mark(&mut self, guess: Move, loss: i32) {
        let points = LOSSES.iter().filter(|&&allowed| loss <= allowed).count();
        let ply = self.board.line().ply();
        self.marks.extend(self.played().map(|played| Mark { ply, guess, played, points }));
        self.pending = None;
    }

    /// Takes the score, for the guesser, of the move that was to be looked at.
    fn take_score(&mut self, score: i32) {
        let score = score.clamp(-DECISIVE, DECISIVE);
        match &mut self.pending {
            Some(Pending { guess, played_score: Some(played) }) => {
                let (guess, loss) = (*guess, *played - score);
                self.mark(guess, loss);
            }
            Some(pending) => pending.played_score = Some(score),
            None => {}
        }
    }
}

impl BoardMode for Guess {
    fn board(&self) -> &Board {
        &self.board
    }

    fn board_mut(&mut self) -> &mut Board {
        &mut self.board
    }

    fn slot(&self) -> Option<Slot> {
        None
    }

    /// A move that is forced is not worth guessing.
    fn takes_moves(&self) -> bool {
        let line = self.board.line();
        let is_marked = self.marks.last().is_some_and(|mark| mark.ply == line.ply());
        let has_choice = line.position().turn() == self.side && line.moves().len() > 1;
        has_choice && self.played().is_some() && self.pending.is_none() && !is_marked
    }

    fn can_step(&self) -> bool {
        false
    }

    fn can_review(&self) -> bool {
        false
    }

    fn accepts(&mut self, guess: Move, _: &mut Common) -> bool {
        let is_played = self.played() == Some(guess);
        if is_played {
            self.mark(guess, 0);
        } else {
            self.pending = Some(Pending { guess, played_score: None });
        }
        is_played
    }

    fn notice(&mut self, _: BoardChange, _: &mut Common) {}

    fn start_search(&mut self, common: &mut Common, _: bool) {
        while let Some((pending, played)) = self.pending.zip(self.played()) {
            let mut after = self.board.line().clone();
            after.push(if pending.played_score.is_none() { played } else { pending.guess });
            match after.outcome() {
                Some(outcome) => self.take_score(outcome.winner().map_or(0, |_| DECISIVE)),
                None => return common.engine.think(&after, Purpose::Problem),
            }
        }
        self.board.reply = self.played().filter(|_| !self.takes_moves());
    }

    fn take_report(&mut self, _: Purpose, report: Report, _: &mut Common) {
        self.take_score(-report.analysis.score);
    }
}

impl Exercise for Guess {
    fn student(&self) -> Colour {
        self.side
    }

    fn card(&self) -> Card {
        let points: usize = self.marks.iter().map(|mark| mark.points).sum();
        let matched = self.marks.iter().filter(|mark| mark.guess == mark.played).count();
        let is_over = self.played().is_none();
        let advice = match self.marks.last() {
            _ if is_over => tr!(
                "The game ends here. You guessed {matched} of {n} move."
                    | "The game ends here. You guessed {matched} of {n} moves." % self.marks.len(),
                matched
            ),
            _ if self.pending.is_some() => {
                tr!("The engine compares your move with the game’s…").into()
            }
            None => crate::words::by_colour(self.side, tr!("Make the move that you think Black played. A good move scores even if it is another."), tr!("Make the move that you think White played. A good move scores even if it is another.")).into(),
            Some(Mark { guess, played, points, .. }) if guess == played => {
                tr!(
                    "Yes, {played} was played: {n} point. Guess the next."
                        | "Yes, {played} was played: {n} points. Guess the next." % *points,
                    played
                )
            }
            Some(Mark { guess, played, points, .. }) => {
                tr!(
                    "The game went {played}. The engine gives {n} point for your {guess}. Guess the next."
                        | "The game went {played}. The engine gives {n} points for your {guess}. Guess the next."
                            % *points,
                    played,
                    guess
                )
            }
        };
        Card {
            title: tr!("Guess the move").into(),
            detail: tr!(
                "{points} of {n} point"
                    | "{points} of {n} points" % LOSSES.len() * self.marks.len(),
                points
            ),
            advice,
            onward: is_over.then_some(tr!("Study the game")),
        }
    }

    fn go_on(&mut self, _: &mut Common) -> Option<Switch> {
        Some(Switch::Back)
    }
}
