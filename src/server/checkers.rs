//! The referee of Checkers: it checks each move, keeps the time, and passes offers on.

use crate::net::NewRoom;
use std::time::Instant;

use crate::games::checkers::{Clocks, Game};
use crate::net::{BoardState, Cause, Offer, Request, Seat, Verdict};

/// The clocks start when each side has moved, so that nobody loses time before sitting down.
const UNTIMED_PLIES: usize = 2;

pub struct CheckersReferee {
    /// But for its clocks, which are filled in when it is sent.
    board: BoardState,
    game: Game,
    clocks: Option<Clocks>,
    /// Once they have started, no take-back stops the clocks.
    are_clocks_on: bool,
    /// Whether each move has earned an increment.
    were_timed: Vec<bool>,
}

impl CheckersReferee {
    pub fn new(first_mover: Seat, NewRoom { clock: control, rules }: NewRoom) -> Self {
        let board = BoardState {
            rules,
            first_mover,
            moves: Vec::new(),
            clocks: None,
            control,
            running: None,
            offer: None,
            has_offered: [false; 2],
        };
        Self {
            board,
            game: Game::of_routes(rules, &[]),
            clocks: control.map(Clocks::new),
            are_clocks_on: false,
            were_timed: Vec::new(),
        }
    }

    pub fn board(&self, now: Instant) -> BoardState {
        let mut board = self.board.clone();
        if let Some(clocks) = self.clocks {
            board.clocks = Some(Seat::BOTH.map(|seat| clocks.left(board.colour_of(seat), now)));
            board.running = clocks.running().map(|colour| board.seat_of(colour));
        }
        board
    }

    pub fn pause(&mut self, now: Instant) {
        if let Some(clocks) = &mut self.clocks {
            clocks.stop(now);
        }
    }

    pub fn resume(&mut self, now: Instant) {
        if let Some(clocks) = self.clocks.as_mut().filter(|_| self.are_clocks_on) {
            clocks.start(self.game.position().turn(), now);
        }
    }

    pub fn time_verdict(&self, now: Instant) -> Option<Verdict> {
        let loser = self.clocks?.out_of_time(now)?;
        Some(Verdict { winner: Some(self.board.seat_of(loser.other())), cause: Cause::OutOfTime })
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
        if let Some(clocks) = self.clocks.as_mut().filter(|_| self.are_clocks_on) {
            clocks.add_increment(self.board.colour_of(from));
        }
        self.were_timed.push(self.are_clocks_on);
        self.board.moves.push(route.into());
        self.are_clocks_on |= self.board.moves.len() >= UNTIMED_PLIES;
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
        for (mover, was_timed) in movers.into_iter().zip(self.were_timed.drain(plies..)) {
            if let Some(clocks) = self.clocks.as_mut().filter(|_| was_timed) {
                clocks.remove_increment(self.board.colour_of(mover));
            }
        }
        self.board.offer = None;
        self.board.has_offered = [false; 2];
        self.game = Game::of_routes(self.board.rules, &self.board.moves);
    }
}
