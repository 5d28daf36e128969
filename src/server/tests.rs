//! Rooms on a clock of the tests' own, with no sockets.

use std::net::IpAddr;
use std::time::{Duration, Instant};

use super::hub::{Hub, Membership};
use super::limits::{self, Allowance, Quota};
use crate::games::checkers::TimeControl;
use crate::net::Seat::{First, Second};
use crate::net::*;

const HOME: IpAddr = IpAddr::V4(std::net::Ipv4Addr::LOCALHOST);

struct Table {
    hub: Hub,
    game: RoomGame,
    now: Instant,
    members: Vec<Membership>,
}

impl Table {
    /// Ada and Bo, with the secrets `a` and `b`, and a minute each with two seconds a move.
    fn new(game: RoomGame) -> Self {
        let mut table = Self {
            hub: Hub::new(2, limits::Capacity::with_files(1024)),
            game,
            now: Instant::now(),
            members: Vec::new(),
        };
        assert_eq!(table.enter(&["a"], "Ada"), Ok(Some(First)));
        assert!(table.state().round.is_none());
        assert_eq!(table.enter(&["b"], "Bo"), Ok(Some(Second)));
        table
    }

    fn enter(&mut self, secrets: &[&str], name: &str) -> Result<Option<Seat>, Refusal> {
        let clock = Some(TimeControl { minutes: 1, seconds_a_move: 2 });
        let hello = Hello {
            version: VERSION,
            game: self.game,
            secrets: secrets.iter().map(|&secret| Secret(secret.into())).collect(),
            name: name.parse().ok(),
            create: self.members.is_empty().then_some(NewRoom { clock, ..NewRoom::default() }),
        };
        let member = self.hub.admit("abcdefgh1234".parse().unwrap(), hello, HOME, self.now)?;
        let seat = member.seat;
        self.members.push(member);
        Ok(seat)
    }

    fn send(&mut self, member: usize, request: Request) {
        self.hub.handle(&self.members[member], &request, self.now);
    }

    fn play(&mut self, member: usize, route: &str) {
        self.send(member, Request::Move { ply: self.board().moves.len(), route: route.into() });
    }

    fn report(&mut self, member: usize, seat: Seat) {
        self.send(member, Request::Point { leg: self.court().leg.unwrap().id, seat });
    }

    fn leave(&mut self, member: usize) {
        self.hub.remove(&self.members[member], self.now);
    }

    fn wait(&mut self, seconds: u64) {
        self.now += Duration::from_secs(seconds);
        self.hub.tick(self.now);
    }

    fn state(&self) -> RoomState {
        match serde_json::from_str(&self.members[0].state.borrow()).unwrap() {
            Reply::State(state) => *state,
            other => panic!("{other:?}"),
        }
    }

    fn verdict(&self) -> Option<(Option<Seat>, Cause)> {
        self.state().round?.verdict.map(|verdict| (verdict.winner, verdict.cause))
    }

    fn board(&self) -> BoardState {
        let Progress::Checkers(board) = self.state().round.unwrap().progress else { panic!() };
        board
    }

    fn court(&self) -> Court {
        let Progress::Pong(court) = self.state().round.unwrap().progress else { panic!() };
        court
    }

    fn seconds(&self) -> [u64; 2] {
        self.board().clocks.unwrap().map(|left| left.as_secs())
    }
}

#[test]
fn only_the_player_to_move_can_move_and_only_by_the_rules() {
    let mut table = Table::new(RoomGame::Checkers);
    assert_eq!(table.enter(&["c"], "Cy"), Ok(None));
    for (member, route) in [(1, "11-15"), (2, "11-15"), (0, "11-18"), (0, "22-18"), (0, "")] {
        table.play(member, route);
    }
    table.send(2, Request::Resign);
    assert_eq!((table.board().moves.len(), table.verdict(), table.state().watchers), (0, None, 1));
    for (member, route) in [(0, "11-15"), (1, "22-18"), (0, "9-13"), (0, "15x22")] {
        table.play(member, route);
    }
    assert_eq!(table.board().moves, ["11-15", "22-18", "15x22"]);
}

#[test]
fn a_seat_comes_back_only_by_its_secret() {
    let mut table = Table::new(RoomGame::Checkers);
    table.leave(0);
    assert_eq!(table.enter(&["thief"], "Ada"), Ok(None));
    assert_eq!(table.enter(&["new", "a"], "Eve"), Ok(Some(First)));
    assert_eq!(table.state().players[First].clone().unwrap().name.unwrap().as_str(), "Ada");
    assert_eq!(table.enter(&["newer", "new"], ""), Ok(Some(First)));
    assert_eq!(table.members[3].farewell.try_recv(), Ok(Refusal::Replaced));
    table.play(3, "11-15");
    table.leave(3);
    assert_eq!(table.board().moves.len(), 0);
    assert_eq!(table.state().players[First].clone().unwrap().presence, Presence::Here);
    assert_eq!(Table::new(RoomGame::Pong).enter(&["c"], "Cy"), Err(Refusal::RoomFull));
}

#[test]
fn the_clock_runs_for_the_mover_stops_for_a_break_and_ends_the_game() {
    let mut table = Table::new(RoomGame::Checkers);
    for (member, route) in [(0, "11-15"), (1, "23-19"), (0, "8-11")] {
        table.wait(10);
        table.play(member, route);
    }
    assert_eq!(table.seconds(), [52, 60]);
    table.wait(5);
    table.leave(1);
    table.wait(59);
    table.send(0, Request::Claim);
    table.enter(&["b"], "Bo").unwrap();
    assert_eq!((table.seconds(), table.verdict()), ([52, 55], None));
    table.wait(55);
    assert_eq!(table.verdict(), Some((Some(First), Cause::OutOfTime)));
}

#[test]
fn after_a_minute_the_one_who_stayed_may_claim_the_game() {
    let mut table = Table::new(RoomGame::Checkers);
    table.leave(0);
    table.wait(60);
    assert_eq!(table.verdict(), None);
    table.send(1, Request::Claim);
    assert_eq!(table.verdict(), Some((Some(Second), Cause::Claimed)));
}

#[test]
fn draws_take_backs_and_rematches_need_the_others_consent() {
    let mut table = Table::new(RoomGame::Checkers);
    table.play(0, "11-15");
    table.play(1, "23-19");
    table.send(0, Request::Offer(Offer::TakeBack));
    table.send(0, Request::Accept(Offer::TakeBack));
    table.send(1, Request::Accept(Offer::Draw));
    assert_eq!((table.board().moves.len(), table.verdict()), (2, None));
    table.send(1, Request::Accept(Offer::TakeBack));
    assert_eq!(table.board().moves.len(), 0);

    table.send(1, Request::Offer(Offer::Draw));
    table.send(0, Request::Decline);
    table.send(1, Request::Offer(Offer::Draw));
    assert_eq!(table.board().offer, None, "one offer between two moves");
    table.play(0, "9-14");
    table.send(1, Request::Offer(Offer::Draw));
    table.play(1, "22-17");
    table.send(0, Request::Accept(Offer::Draw));
    assert_eq!(table.verdict(), Some((None, Cause::Agreed)));

    table.send(0, Request::Rematch);
    assert!(table.verdict().is_some());
    table.send(1, Request::Rematch);
    assert_eq!((table.verdict(), table.board().first_mover), (None, Second));
}

#[test]
fn a_point_of_pong_counts_when_both_report_it_and_a_break_keeps_the_agreed_score() {
    let mut table = Table::new(RoomGame::Pong);
    let first_leg = table.court().leg.unwrap();
    for member in [0, 0, 1] {
        table.report(member, First);
    }
    table.wait(4);
    assert_eq!(table.court().leg, None, "both are silent");
    table.send(0, Request::Alive);
    table.send(1, Request::Alive);
    assert_eq!(table.court().leg.unwrap().points, [1, 0]);
    for member in [0, 1] {
        table.send(member, Request::Point { leg: first_leg.id, seat: First });
    }
    table.report(0, First);
    table.report(1, Second);
    assert_eq!(table.court().points, [1, 0]);
    for member in [0, 1].repeat(11) {
        table.report(member, Second);
    }
    assert_eq!(table.court().points, [1, 11]);
    assert_eq!(table.verdict(), Some((Some(Second), Cause::Rules)));
}

#[test]
fn idle_rooms_close_and_watchers_are_limited() {
    let mut table = Table::new(RoomGame::Checkers);
    let admitted = (0..30).filter(|_| table.enter(&["c"], "").is_ok()).count();
    assert_eq!(admitted, limits::MOST_WATCHERS);
    table.wait(limits::IDLE_TIME.as_secs() + 1);
    assert_eq!(table.members[0].farewell.try_recv(), Ok(Refusal::Idle));

    let mut table = Table::new(RoomGame::Pong);
    table.leave(0);
    table.leave(1);
    table.wait(limits::EMPTY_TIME.as_secs() + 1);
    assert_eq!(table.enter(&["a"], "Ada"), Err(Refusal::UnknownRoom));
}

#[test]
fn an_address_has_its_share_and_a_client_its_rate() {
    let quota = Quota::new(1);
    let permit = quota.take("2001:db8::1".parse().unwrap());
    assert!(permit.is_some() && quota.take(HOME).is_some());
    assert!(quota.take("2001:db8::2".parse().unwrap()).is_none());
    drop(permit);
    assert!(quota.take("2001:db8::2".parse().unwrap()).is_some());

    let start = Instant::now();
    let mut allowance = Allowance::new(start);
    let mut burst = |now| (0..).take_while(|_| allowance.spend(Allowance::PACKET, now)).count();
    assert_eq!([burst(start), burst(start + Duration::from_secs(1))], [2000, 199]);
}

#[test]
fn a_take_back_takes_the_increments_back_and_leaves_a_clock_running() {
    let mut table = Table::new(RoomGame::Checkers);
    let take_back = |table: &mut Table, member: usize| {
        table.send(member, Request::Offer(Offer::TakeBack));
        table.send(1 - member, Request::Accept(Offer::TakeBack));
    };
    for (member, route) in [(0, "11-15"), (1, "23-19"), (0, "8-11"), (1, "22-17")] {
        table.play(member, route);
    }
    assert_eq!(table.seconds(), [62, 62]);
    take_back(&mut table, 0);
    assert_eq!(table.seconds(), [60, 60]);
    take_back(&mut table, 1);
    table.wait(5);
    // An offer makes the server say how things stand.
    table.send(0, Request::Offer(Offer::Draw));
    assert_eq!((table.board().moves.len(), table.seconds()), (1, [60, 55]));
}
