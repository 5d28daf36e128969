//! One room: who sits where, who is away, and when a game starts, pauses and ends.

use std::time::{Duration, Instant};

use super::checkers::CheckersReferee;
use super::pong::PongReferee;
use crate::net::{
    Cause, NewRoom, Player, Presence, Progress, Request, RoomGame, RoomState, Round, Seat, Secret,
    Verdict,
};
use crate::platform;
use crate::scores::Name;

/// A player has this long to come back.
const GRACE: Duration = Duration::from_mins(1);
/// A Pong player whose window has been silent this long is away, as one with a hidden tab is.
const PONG_SILENCE: Duration = Duration::from_secs(3);

struct Occupant {
    secret: Secret,
    name: Option<Name>,
    is_connected: bool,
    heard: Instant,
    away_since: Option<Instant>,
    wants_rematch: bool,
}

enum Referee {
    Pong(PongReferee),
    Checkers(Box<CheckersReferee>),
}

impl Referee {
    fn pause(&mut self, now: Instant) {
        match self {
            Self::Pong(referee) => referee.pause(),
            Self::Checkers(referee) => referee.pause(now),
        }
    }

    fn resume(&mut self, now: Instant) {
        match self {
            Self::Pong(referee) => referee.resume(),
            Self::Checkers(referee) => referee.resume(now),
        }
    }
}

struct Contest {
    id: u64,
    referee: Referee,
    verdict: Option<Verdict>,
}

pub struct Room {
    pub game: RoomGame,
    terms: NewRoom,
    occupants: [Option<Occupant>; 2],
    contest: Option<Contest>,
    /// Who moves first in the next game of Checkers.
    next_first_mover: Seat,
}

impl Room {
    pub fn new(game: RoomGame, terms: NewRoom) -> Self {
        Self { game, terms, occupants: [None, None], contest: None, next_first_mover: Seat::First }
    }

    /// The seat for a visitor with these secrets, of which the first is this visit's own.
    ///
    /// ```text
    /// the seat that this very visit had, before its connection broke
    /// else a seat of an earlier visit that has ended, as after a reload
    /// else a free seat, so that two windows on one computer can play each other
    /// else a seat of an earlier visit that is still connected
    /// ```
    pub fn seat_for(&self, secrets: &[Secret]) -> Option<Seat> {
        let own = secrets.first()?;
        let find = |fits: &dyn Fn(&Occupant) -> bool| {
            Seat::BOTH.into_iter().find(|&seat| self.occupants[seat].as_ref().is_some_and(fits))
        };
        find(&|it| it.secret == *own)
            .or_else(|| find(&|it| secrets.contains(&it.secret) && !it.is_connected))
            .or_else(|| Seat::BOTH.into_iter().find(|&seat| self.occupants[seat].is_none()))
            .or_else(|| find(&|it| secrets.contains(&it.secret)))
    }

    /// From now on the seat answers to `secret`. It keeps the name that it has.
    pub fn sit(&mut self, seat: Seat, secret: Secret, name: Option<Name>, now: Instant) {
        self.leave(seat, now);
        let name = self.occupants[seat].take().and_then(|earlier| earlier.name).or(name);
        self.occupants[seat] = Some(Occupant {
            secret,
            name,
            is_connected: true,
            heard: now,
            away_since: None,
            wants_rematch: false,
        });
        self.settle(now);
    }

    /// A visitor who has only looked in, and given no name, frees the seat.
    pub fn leave(&mut self, seat: Seat, now: Instant) {
        self.tick(now);
        self.occupants[seat].take_if(|occupant| occupant.name.is_none());
        if let Some(occupant) = &mut self.occupants[seat] {
            occupant.is_connected = false;
            occupant.away_since.get_or_insert(now);
        }
        self.settle(now);
    }

    /// Tells whether the room may have changed.
    pub fn handle(&mut self, seat: Seat, request: &Request, now: Instant) -> bool {
        let Some(occupant) = &mut self.occupants[seat] else { return false };
        occupant.heard = now;
        let has_returned = occupant.away_since.take().is_some();
        let is_over = self.contest.as_ref().is_some_and(|contest| contest.verdict.is_some());
        match request {
            Request::Alive if !has_returned => return false,
            Request::Name(name) if self.contest.is_none() => occupant.name = Some(name.clone()),
            Request::Rematch => occupant.wants_rematch = is_over,
            _ => {
                self.tick(now);
                let verdict = self.judge(seat, request, now);
                self.conclude(verdict);
            }
        }
        self.settle(now);
        true
    }

    /// Lets time pass. Tells whether that has changed the room.
    pub fn tick(&mut self, now: Instant) -> bool {
        let mut has_changed = false;
        for occupant in self.occupants.iter_mut().flatten() {
            let is_silent = self.game == RoomGame::Pong && now - occupant.heard > PONG_SILENCE;
            if is_silent && occupant.away_since.is_none() {
                occupant.away_since = Some(now);
                has_changed = true;
            }
        }
        if let Some(Contest { referee: Referee::Checkers(referee), verdict, .. }) =
            &mut self.contest
            && verdict.is_none()
        {
            *verdict = referee.time_verdict(now);
            has_changed |= verdict.is_some();
        }
        if has_changed {
            self.settle(now);
        }
        has_changed
    }

    pub fn state(&self, watchers: usize, now: Instant) -> RoomState {
        let player = |seat: Seat| {
            let occupant = self.occupants[seat].as_ref()?;
            let name = occupant.name.clone();
            Some(Player {
                name,
                presence: occupant.presence(now),
                wants_rematch: occupant.wants_rematch,
            })
        };
        let round = self.contest.as_ref().map(|contest| Round {
            id: contest.id,
            verdict: contest.verdict,
            progress: match &contest.referee {
                Referee::Pong(referee) => Progress::Pong(referee.court),
                Referee::Checkers(referee) => Progress::Checkers(referee.board(now)),
            },
        });
        RoomState { players: Seat::BOTH.map(player), watchers, rules: self.terms.rules, round }
    }

    fn are_both(&self, fits: impl Fn(&Occupant) -> bool) -> bool {
        self.occupants.iter().all(|occupant| occupant.as_ref().is_some_and(&fits))
    }

    /// The verdict that a request leads to in a game under way, if it leads to one.
    fn judge(&mut self, seat: Seat, request: &Request, now: Instant) -> Option<Verdict> {
        let opponent = self.occupants[seat.other()].as_ref()?.presence(now);
        let contest = self.contest.as_mut().filter(|contest| contest.verdict.is_none())?;
        match (request, opponent, &mut contest.referee) {
            (Request::Resign, ..) => {
                Some(Verdict { winner: Some(seat.other()), cause: Cause::Resigned })
            }
            (Request::Claim, Presence::Away(Duration::ZERO), _) => {
                Some(Verdict { winner: Some(seat), cause: Cause::Claimed })
            }
            (_, Presence::Away(_), _) => None,
            (_, Presence::Here, Referee::Pong(referee)) => referee.handle(seat, request),
            (_, Presence::Here, Referee::Checkers(referee)) => referee.handle(seat, request, now),
        }
    }

    fn conclude(&mut self, verdict: Option<Verdict>) {
        if let Some(contest) = &mut self.contest {
            contest.verdict = contest.verdict.or(verdict);
        }
    }

    /// Starts, pauses or resumes the game, as fits the players now.
    fn settle(&mut self, now: Instant) {
        let are_here = self.are_both(|it| it.away_since.is_none());
        let is_wanted = self.contest.is_none() || self.are_both(|it| it.wants_rematch);
        if are_here && is_wanted && self.are_both(|it| it.name.is_some()) {
            self.start();
        }
        match &mut self.contest {
            Some(contest) if are_here && contest.verdict.is_none() => contest.referee.resume(now),
            Some(contest) => contest.referee.pause(now),
            None => {}
        }
    }

    fn start(&mut self) {
        let referee = match self.game {
            RoomGame::Pong => Referee::Pong(PongReferee::default()),
            RoomGame::Checkers => {
                Referee::Checkers(Box::new(CheckersReferee::new(self.next_first_mover, self.terms)))
            }
        };
        self.contest = Some(Contest { id: platform::entropy(), referee, verdict: None });
        self.next_first_mover = self.next_first_mover.other();
        for occupant in self.occupants.iter_mut().flatten() {
            occupant.wants_rematch = false;
        }
    }
}

impl Occupant {
    fn presence(&self, now: Instant) -> Presence {
        self.away_since
            .map_or(Presence::Here, |since| Presence::Away(GRACE.saturating_sub(now - since)))
    }
}
