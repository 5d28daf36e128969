//! The referee of Checkers: it checks each move, keeps the time, and passes offers on.

use std::time::{Duration, Instant};

use crate::games::checkers::{Game, TimeControl};
use crate::net::{Board, Cause, Offer, Request, Seat, Verdict};

/// The clocks start when each side has moved, so that nobody loses time before sitting down.
const UNTIMED_PLIES: usize = 2;

pub struct CheckersReferee {
    /// Its clocks are as they stood at `started`.
    board: Board,
    game: Game,
    started: Instant,
    /// Once they have started, no take-back stops the clocks.
    are_clocks_on: bool,
    /// What each move has added to its player's clock.
    increments: Vec<Duration>,
}

impl CheckersReferee {
    pub fn new(black: Seat, control: Option<TimeControl>, now: Instant) -> Self {
        let board = Board {
            black,
            moves: Vec::new(),
            clocks: control.map(|control| [control.start(); 2]),
            control,
            running: None,
            offer: None,
            has_offered: [false; 2],
        };
        Self {
            board,
            game: Game::of_routes(&[]),
            started: now,
            are_clocks_on: false,
            increments: Vec::new(),
        }
    }

    pub fn board(&self, now: Instant) -> Board {
        let mut board = self.board.clone();
        if let (Some(clocks), Some(seat)) = (&mut board.clocks, board.running) {
            clocks[seat] = clocks[seat].saturating_sub(now - self.started);
        }
        board
    }

    pub fn pause(&mut self, now: Instant) {
        self.board = self.board(now);
        self.board.running = None;
    }

    pub fn resume(&mut self, now: Instant) {
        if self.are_clocks_on && self.board.running.is_none() {
            self.board.running = Some(self.seat_to_move());
            self.started = now;
        }
    }

    pub fn time_verdict(&self, now: Instant) -> Option<Verdict> {
        let seat = self.board.running?;
        let is_out = now - self.started >= self.board.clocks?[seat];
        is_out.then_some(Verdict { winner: Some(seat.other()), cause: Cause::OutOfTime })
    }

    /// A move or a take-back stops the clock. The room starts the next one.
    pub fn handle(&mut self, from: Seat, request: &Request, now: Instant) -> Option<Verdict> {
        let offered = self.board.offer.filter(|&(by, _)| by != from).map(|(_, offer)| offer);
        match (request, offered) {
            (Request::Move { ply, route }, _) => return self.play(from, *ply, route, now),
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

    fn seat_to_move(&self) -> Seat {
        self.board.seat_of(self.game.position().turn())
    }

    fn play(&mut self, from: Seat, ply: usize, route: &str, now: Instant) -> Option<Verdict> {
        if from != self.seat_to_move() || ply != self.board.moves.len() {
            return None;
        }
        self.game.play_route(route)?;
        self.pause(now);
        let control = self.board.control.filter(|_| self.are_clocks_on);
        let increment = control.map_or(Duration::ZERO, TimeControl::increment);
        if let Some(clocks) = &mut self.board.clocks {
            clocks[from] += increment;
        }
        self.increments.push(increment);
        self.board.moves.push(route.into());
        self.are_clocks_on |=
            self.board.control.is_some() && self.board.moves.len() >= UNTIMED_PLIES;
        // A player may offer a draw and then move. Any other offer lapses with a move.
        self.board.offer.take_if(|offer| *offer != (from, Offer::Draw));
        self.board.has_offered = [false; 2];
        let winner = self.game.outcome()?.winner().map(|colour| self.board.seat_of(colour));
        Some(Verdict { winner, cause: Cause::Rules })
    }

    fn offer(&mut self, from: Seat, offer: Offer) {
        let is_possible = offer == Offer::Draw || self.board.plies_before_last_move(from).is_some();
        if is_possible && !self.board.has_offered[from] {
            self.board.offer = Some((from, offer));
            self.board.has_offered[from] = true;
        }
    }

    fn take_back(&mut self, seat: Seat, now: Instant) {
        let Some(plies) = self.board.plies_before_last_move(seat) else { return };
        self.pause(now);
        self.board.moves.truncate(plies);
        let movers = [seat, seat.other()];
        for (mover, increment) in movers.into_iter().zip(self.increments.drain(plies..)) {
            if let Some(clocks) = &mut self.board.clocks {
                clocks[mover] = clocks[mover].saturating_sub(increment);
            }
        }
        self.board.offer = None;
        self.board.has_offered = [false; 2];
        self.game = Game::of_routes(&self.board.moves);
    }
}
