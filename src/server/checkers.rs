//! The referee of Checkers: it checks each move, keeps the time, and passes offers on.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::clock::Moment;
use crate::games::checkers::{Clocks, Game};
use crate::net::{BoardState, Cause, Offer, Pace, Request, RoomTerms, Seat, Verdict};

/// A live game's clocks start when each side has moved, so that nobody loses time before sitting down.
const UNTIMED_PLIES: usize = 2;

#[derive(Clone, Serialize, Deserialize)]
pub struct CheckersReferee {
    /// But for its times, which are filled in when it is sent.
    board: BoardState,
    pace: Pace,
    clocks: Option<Clocks<Moment>>,
    /// Once they have started, no take-back stops the clocks.
    are_clocks_on: bool,
    /// Whether each of the players' moves has earned an increment.
    were_timed: Vec<bool>,
    /// When the turn last changed.
    turn_began: Moment,
    /// The board's moves, played out when they are first needed.
    #[serde(skip)]
    game: Option<Game>,
}

impl CheckersReferee {
    pub fn new(first_mover: Seat, terms: RoomTerms, now: Moment) -> Self {
        let opening = terms.ballot().into_iter().flat_map(|ballot| ballot.game.line());
        let moves: Vec<String> = opening.map(|mv| mv.to_string()).collect();
        let board = BoardState {
            rules: terms.rules,
            first_mover,
            ballot_plies: moves.len(),
            moves,
            clocks: None,
            running: None,
            time_for_move: None,
            offer: None,
            has_offered: [false; 2],
        };
        Self {
            board,
            pace: terms.pace,
            clocks: terms.pace.control().map(Clocks::new),
            are_clocks_on: false,
            were_timed: Vec::new(),
            turn_began: now,
            game: None,
        }
    }

    pub fn board(&self, now: Moment) -> BoardState {
        let mut board = self.board.clone();
        if let Some(clocks) = self.clocks {
            board.clocks = Some(Seat::BOTH.map(|seat| clocks.left(board.colour_of(seat), now)));
            board.running = clocks.running().map(|colour| board.seat_of(colour));
        }
        board.time_for_move = self.pace.time_for_move().map(|_| self.move_due() - now);
        board
    }

    /// In a slow game, when the other may claim it. In a live one, when the last move was made.
    pub fn move_due(&self) -> Moment {
        self.turn_began + self.pace.time_for_move().unwrap_or(Duration::ZERO)
    }

    pub fn pause(&mut self, now: Moment) {
        if let Some(clocks) = &mut self.clocks {
            clocks.stop(now);
        }
    }

    pub fn resume(&mut self, now: Moment) {
        if let Some(clocks) = self.clocks.as_mut().filter(|_| self.are_clocks_on) {
            clocks.start(self.board.colour_of(self.board.seat_to_move()), now);
        }
    }

    /// Stops a running clock at what it showed when it started.
    pub fn set_clock_back(&mut self) {
        self.pause(Moment::default());
    }

    pub fn time_verdict(&self, now: Moment) -> Option<Verdict> {
        let loser = self.clocks?.out_of_time(now)?;
        Some(Verdict { winner: Some(self.board.seat_of(loser.other())), cause: Cause::OutOfTime })
    }

    /// A move or a take-back stops the clock. The room starts the next one.
    pub fn handle(&mut self, from: Seat, request: &Request, now: Moment) -> Option<Verdict> {
        let offered = self.board.offer.filter(|&(by, _)| by != from).map(|(_, offer)| offer);
        match (request, offered) {
            (Request::Move { ply, route }, _) => return self.play(from, *ply, route, now),
            (Request::Claim, _) => return self.claim(from, now),
            (Request::Accept(Offer::Draw) | Request::Offer(Offer::Draw), Some(Offer::Draw)) => {
                return Some(Verdict { winner: None, cause: Cause::Agreed });
            }
            (Request::Accept(Offer::TakeBack), Some(Offer::TakeBack)) => {
                self.take_back(from.other(), now);
            }
            (Request::Offer(offer), None) => self.offer(from, *offer),
            (Request::Decline, Some(_)) => self.board.offer = None,
            _ => {}
        }
        None
    }

    /// A slow game's late move still counts, until the other claims the game.
    fn claim(&self, from: Seat, now: Moment) -> Option<Verdict> {
        let cause = match self.pace {
            Pace::Live(_) => return None,
            Pace::Days(_) => Cause::OutOfTime,
            Pace::NoClock => Cause::Claimed,
        };
        let is_overdue = from != self.board.seat_to_move() && now >= self.move_due();
        is_overdue.then_some(Verdict { winner: Some(from), cause })
    }

    fn play(&mut self, from: Seat, ply: usize, route: &str, now: Moment) -> Option<Verdict> {
        if from != self.board.seat_to_move() || ply != self.board.moves.len() {
            return None;
        }
        let game =
            self.game.get_or_insert_with(|| Game::of_routes(self.board.rules, &self.board.moves));
        game.play_route(route)?;
        let outcome = game.outcome();
        self.pause(now);
        if let Some(clocks) = self.clocks.as_mut().filter(|_| self.are_clocks_on) {
            clocks.add_increment(self.board.colour_of(from));
        }
        self.were_timed.push(self.are_clocks_on);
        self.board.moves.push(route.into());
        self.turn_began = now;
        self.are_clocks_on |= self.were_timed.len() >= UNTIMED_PLIES;
        // A player may offer a draw and then move. Any other offer lapses with a move.
        self.board.offer.take_if(|offer| *offer != (from, Offer::Draw));
        self.board.has_offered = [false; 2];
        let winner = outcome?.winner().map(|colour| self.board.seat_of(colour));
        Some(Verdict { winner, cause: Cause::Rules })
    }

    fn offer(&mut self, from: Seat, offer: Offer) {
        let is_possible = offer == Offer::Draw || self.board.plies_before_last_move(from).is_some();
        if is_possible && !self.board.has_offered[from] {
            self.board.offer = Some((from, offer));
            self.board.has_offered[from] = true;
        }
    }

    fn take_back(&mut self, seat: Seat, now: Moment) {
        let Some(plies) = self.board.plies_before_last_move(seat) else { return };
        self.pause(now);
        for mover in [seat, seat.other()].into_iter().take(self.board.moves.len() - plies).rev() {
            if let (Some(true), Some(clocks)) = (self.were_timed.pop(), &mut self.clocks) {
                clocks.remove_increment(self.board.colour_of(mover));
            }
        }
        self.board.moves.truncate(plies);
        self.board.offer = None;
        self.board.has_offered = [false; 2];
        self.turn_began = now;
        self.game = None;
    }
}
