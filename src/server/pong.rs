//! The referee of Pong. The players run the game; a point counts here when both have reported it.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::games::pong::Pong;
use crate::net::{Cause, Court, Leg, Request, Seat, Verdict};
use crate::platform;

/// No honest player is this many points ahead of the other's reports.
const MOST_UNMATCHED: usize = 8;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct PongReferee {
    pub court: Court,
    /// The points that each player has reported and the other has not, oldest first.
    #[serde(skip)]
    unmatched: [VecDeque<Seat>; 2],
}

impl PongReferee {
    pub fn pause(&mut self) {
        self.court.leg = None;
        self.unmatched = Default::default();
    }

    pub fn resume(&mut self) {
        let leg = Leg { id: platform::entropy() as u32, points: self.court.points };
        self.court.leg.get_or_insert(leg);
    }

    pub fn handle(&mut self, from: Seat, request: &Request) -> Option<Verdict> {
        let current = self.court.leg?.id;
        match *request {
            Request::Point { leg, seat } if leg == current => return self.report(from, seat),
            Request::NewLeg { leg } if leg == current => self.pause(),
            _ => {}
        }
        None
    }

    fn report(&mut self, from: Seat, scorer: Seat) -> Option<Verdict> {
        match self.unmatched[from.other()].pop_front() {
            Some(reported) if reported == scorer => self.court.points[scorer] += 1,
            None if self.unmatched[from].len() < MOST_UNMATCHED => {
                self.unmatched[from].push_back(scorer);
            }
            _ => self.pause(),
        }
        let winner = Pong::online(0, self.court.points).winner()?;
        Some(Verdict { winner: Some(Seat::at(winner)), cause: Cause::Rules })
    }
}
