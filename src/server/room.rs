//! One room: who sits where, who is away, and when a game starts, pauses and ends.
//!
//! The database has it as JSON, so these types and the referees are a stored format.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::checkers::CheckersReferee;
use super::clock::Moment;
use super::digest::Digest;
use super::pong::PongReferee;
use crate::net::{
    Cause, LINK_LIFE, MONTH, Phrase, Player, Presence, Progress, Request, RoomGame, RoomState,
    RoomTerms, Round, Seat, Verdict,
};
use crate::platform;
use crate::scores::Name;

/// A player has this long to come back to a live game.
const GRACE: Duration = Duration::from_mins(1);
/// A Pong player whose window has been silent this long is away, as one with a hidden tab is.
const PONG_SILENCE: Duration = Duration::from_secs(3);

#[derive(Clone, Serialize, Deserialize)]
struct Occupant {
    secret: Digest,
    name: Option<Name>,
    wants_rematch: bool,
    said: Option<Phrase>,
    #[serde(skip)]
    attendance: Attendance,
}

#[derive(Clone, Copy, Default)]
struct Attendance {
    is_connected: bool,
    heard: Moment,
    away_since: Option<Moment>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Referee {
    Pong(PongReferee),
    Checkers(Box<CheckersReferee>),
}

impl Referee {
    fn pause(&mut self, now: Moment) {
        match self {
            Self::Pong(referee) => referee.pause(),
            Self::Checkers(referee) => referee.pause(now),
        }
    }

    fn resume(&mut self, now: Moment) {
        match self {
            Self::Pong(referee) => referee.resume(),
            Self::Checkers(referee) => referee.resume(now),
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
struct Contest {
    id: u64,
    referee: Referee,
    verdict: Option<Verdict>,
    /// In the second game of a ballot's pair, how the first ended.
    first_of_pair: Option<Verdict>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Room {
    pub game: RoomGame,
    terms: RoomTerms,
    occupants: [Option<Occupant>; 2],
    contest: Option<Contest>,
    /// Who moves first in the next game of Checkers.
    next_first_mover: Seat,
    /// When it was made, or its game began or ended.
    last_milestone: Moment,
}

impl Room {
    pub fn new(game: RoomGame, terms: RoomTerms, now: Moment) -> Self {
        let terms = if game == RoomGame::Pong { RoomTerms::default() } else { terms };
        Self {
            game,
            terms,
            occupants: [None, None],
            contest: None,
            next_first_mover: terms.first_mover,
            last_milestone: now,
        }
    }

    pub fn to_stored(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    /// Both players are away from now on. A clock that was running when the server died is set
    /// back to the start of that move.
    pub fn restore(stored: &str, now: Moment) -> serde_json::Result<Self> {
        let mut room: Self = serde_json::from_str(stored)?;
        if let Some(Contest { referee: Referee::Checkers(referee), .. }) = &mut room.contest {
            referee.set_clock_back();
        }
        for occupant in &mut room.occupants {
            occupant.take_if(|occupant| occupant.name.is_none());
            if let Some(occupant) = occupant {
                occupant.attendance.away_since = Some(now);
            }
        }
        room.settle(now);
        Ok(room)
    }

    /// When it is deleted, if nothing happens in it before.
    pub fn expires(&self) -> Moment {
        match &self.contest {
            None => self.last_milestone + LINK_LIFE,
            Some(Contest { referee: Referee::Checkers(referee), verdict: None, .. }) => {
                referee.move_due() + MONTH
            }
            Some(_) => self.last_milestone + MONTH,
        }
    }

    /// The seat for a visitor with these secrets, and which of them it answers to.
    ///
    /// ```text
    /// the seat of the first secret, which is this visit's own
    /// else a seat of an earlier visit that has ended, as after a reload
    /// else a free seat, so that two windows on one computer can play each other
    /// else a seat of an earlier visit that is still connected
    /// ```
    pub fn seat_for(&self, secrets: &[Digest]) -> Option<(Seat, usize)> {
        let known = Seat::BOTH.into_iter().filter_map(|seat| {
            let occupant = self.occupants[seat].as_ref()?;
            let index = secrets.iter().position(|secret| *secret == occupant.secret)?;
            Some((seat, index, occupant.attendance.is_connected))
        });
        let best = known.min_by_key(|&(_, index, is_connected)| (index > 0, is_connected, index));
        let free = Seat::BOTH.into_iter().find(|&seat| self.is_free(seat));
        match (best, free) {
            (Some((_, 1.., true)) | None, Some(free)) => Some((free, 0)),
            (best, _) => best.map(|(seat, index, _)| (seat, index)),
        }
    }

    pub fn is_free(&self, seat: Seat) -> bool {
        self.occupants[seat].is_none()
    }

    /// A seat keeps the secret that it was first taken with, and the name that it has.
    pub fn sit(&mut self, seat: Seat, secret: Digest, name: Option<Name>, now: Moment) {
        self.leave(seat, now);
        let attendance = Attendance { is_connected: true, heard: now, away_since: None };
        let newcomer = Occupant { secret, name, wants_rematch: false, said: None, attendance };
        self.occupants[seat].get_or_insert(newcomer).attendance = attendance;
        self.settle(now);
    }

    /// A visitor who has only looked in, and given no name, frees the seat.
    pub fn leave(&mut self, seat: Seat, now: Moment) {
        self.tick(now);
        self.occupants[seat].take_if(|occupant| occupant.name.is_none());
        if let Some(occupant) = &mut self.occupants[seat] {
            occupant.attendance.is_connected = false;
            occupant.attendance.away_since.get_or_insert(now);
            occupant.wants_rematch &= self.terms.is_slow();
        }
        self.settle(now);
    }

    /// Tells whether the room may have changed.
    pub fn handle(&mut self, seat: Seat, request: &Request, now: Moment) -> bool {
        let Some(occupant) = &mut self.occupants[seat] else { return false };
        occupant.attendance.heard = now;
        let has_returned = occupant.attendance.away_since.take().is_some();
        let is_over = self.contest.as_ref().is_some_and(|contest| contest.verdict.is_some());
        match request {
            Request::Alive if !has_returned => return false,
            Request::Name(name) if self.contest.is_none() => occupant.name = Some(name.clone()),
            Request::Rematch => occupant.wants_rematch = is_over,
            Request::Say(phrase) => occupant.said = Some(*phrase),
            _ => {
                self.tick(now);
                let verdict = self.judge(seat, request, now);
                self.conclude(verdict, now);
            }
        }
        // Whoever moves or scores has seen what the other said.
        if let (Request::Move { .. } | Request::Point { .. }, Some(other)) =
            (request, &mut self.occupants[seat.other()])
        {
            other.said = None;
        }
        self.settle(now);
        true
    }

    /// Lets time pass. Tells whether that has changed the room.
    pub fn tick(&mut self, now: Moment) -> bool {
        let mut has_changed = false;
        for Occupant { attendance, .. } in self.occupants.iter_mut().flatten() {
            let is_silent = self.game == RoomGame::Pong && now - attendance.heard > PONG_SILENCE;
            if is_silent && attendance.away_since.is_none() {
                attendance.away_since = Some(now);
                has_changed = true;
            }
        }
        if let Some(Contest { referee: Referee::Checkers(referee), verdict: None, .. }) =
            &self.contest
        {
            let verdict = referee.time_verdict(now);
            self.conclude(verdict, now);
            has_changed |= verdict.is_some();
        }
        if has_changed {
            self.settle(now);
        }
        has_changed
    }

    pub fn state(&self, watchers: usize, now: Moment) -> RoomState {
        let player = |seat: Seat| {
            let occupant = self.occupants[seat].as_ref()?;
            Some(Player {
                name: occupant.name.clone(),
                presence: occupant.presence(now),
                wants_rematch: occupant.wants_rematch,
                said: occupant.said,
            })
        };
        let round = self.contest.as_ref().map(|contest| Round {
            id: contest.id,
            verdict: contest.verdict,
            first_of_pair: contest.first_of_pair,
            progress: match &contest.referee {
                Referee::Pong(referee) => Progress::Pong(referee.court),
                Referee::Checkers(referee) => Progress::Checkers(referee.board(now)),
            },
        });
        RoomState {
            players: Seat::BOTH.map(player),
            watchers,
            terms: self.terms,
            round,
            expires_in: self.expires() - now,
        }
    }

    fn are_both(&self, fits: impl Fn(&Occupant) -> bool) -> bool {
        self.occupants.iter().all(|occupant| occupant.as_ref().is_some_and(&fits))
    }

    /// The verdict that a request leads to in a game under way, if it leads to one.
    fn judge(&mut self, seat: Seat, request: &Request, now: Moment) -> Option<Verdict> {
        let opponent = self.occupants[seat.other()].as_ref()?.presence(now);
        // Being away is no offence in a slow game.
        let opponent = if self.terms.is_slow() { Presence::Here } else { opponent };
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

    fn conclude(&mut self, verdict: Option<Verdict>, now: Moment) {
        if let (Some(contest), Some(_)) = (&mut self.contest, verdict) {
            contest.verdict = verdict;
            self.last_milestone = now;
        }
    }

    /// Starts, pauses or resumes the game, as fits the players now.
    fn settle(&mut self, now: Moment) {
        let can_play =
            self.terms.is_slow() || self.are_both(|it| it.attendance.away_since.is_none());
        let is_wanted = self.contest.is_none() || self.are_both(|it| it.wants_rematch);
        if can_play && is_wanted && self.are_both(|it| it.name.is_some()) {
            self.start(now);
        }
        match &mut self.contest {
            Some(contest) if can_play && contest.verdict.is_none() => contest.referee.resume(now),
            Some(contest) => contest.referee.pause(now),
            None => {}
        }
    }

    fn start(&mut self, now: Moment) {
        let referee = match self.game {
            RoomGame::Pong => Referee::Pong(PongReferee::default()),
            RoomGame::Checkers => Referee::Checkers(Box::new(CheckersReferee::new(
                self.next_first_mover,
                self.terms,
                now,
            ))),
        };
        let is_first_of_pair =
            |last: &&Contest| self.terms.ballot().is_some() && last.first_of_pair.is_none();
        let first_of_pair =
            self.contest.as_ref().filter(is_first_of_pair).and_then(|last| last.verdict);
        self.contest =
            Some(Contest { id: platform::entropy(), referee, verdict: None, first_of_pair });
        self.next_first_mover = self.next_first_mover.other();
        self.last_milestone = now;
        for occupant in self.occupants.iter_mut().flatten() {
            occupant.wants_rematch = false;
        }
    }
}

impl Occupant {
    fn presence(&self, now: Moment) -> Presence {
        let away = |since| Presence::Away(GRACE.saturating_sub(now - since));
        self.attendance.away_since.map_or(Presence::Here, away)
    }
}
