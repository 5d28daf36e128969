//! Rooms on a clock of the tests' own, with no sockets.

use std::net::IpAddr;
use std::path::Path;
use std::time::{Duration, Instant};

use super::clock::Moment;
use super::database::{Database, FILE, Failed};
use super::hub::{Admission, Hub};
use super::limits::{self, Allowance, Quota};
use super::open_room::Membership;
use crate::games::checkers::TimeControl;
use crate::net::Seat::{First, Second};
use crate::net::*;

const HOME: IpAddr = IpAddr::V4(std::net::Ipv4Addr::LOCALHOST);
const DAY: u64 = 24 * 3600;

struct Table {
    members: Vec<Membership>,
    hub: Option<Hub>,
    folder: tempfile::TempDir,
    game: RoomGame,
    code: String,
    create: Option<RoomTerms>,
    now: Moment,
}

fn run<T>(work: impl Future<Output = T>) -> T {
    super::listener::runtime().unwrap().block_on(work)
}

fn hub_in(folder: &Path) -> Hub {
    Hub::new(Database::open(folder).unwrap(), 2, limits::Capacity::with_files(1024))
}

fn slow(pace: Pace) -> RoomTerms {
    RoomTerms { pace, ..RoomTerms::default() }
}

impl Table {
    /// Ada and Bo, with the secrets `a` and `b`, and a minute each with two seconds a move.
    fn new(game: RoomGame) -> Self {
        let pace = Pace::Live(TimeControl { minutes: 1, seconds_a_move: 2 });
        Self::seated(game, RoomTerms { pace, ..RoomTerms::default() })
    }

    fn seated(game: RoomGame, terms: RoomTerms) -> Self {
        let mut table = Self::empty(game, terms);
        assert_eq!(table.enter(&["a"], "Ada"), Ok(Some(First)));
        assert!(table.state().round.is_none());
        assert_eq!(table.enter(&["b"], "Bo"), Ok(Some(Second)));
        table
    }

    fn empty(game: RoomGame, terms: RoomTerms) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let hub = Some(hub_in(folder.path()));
        Self {
            members: Vec::new(),
            hub,
            folder,
            game,
            code: "abcdefgh1234".into(),
            create: Some(terms),
            now: Moment(0),
        }
    }

    fn hub(&self) -> &Hub {
        self.hub.as_ref().unwrap()
    }

    /// As after `kill -9`: nobody has left the room.
    fn restart(&mut self) {
        self.members.clear();
        self.hub = None;
        self.hub = Some(hub_in(self.folder.path()));
    }

    /// Runs this beside the server, as a backup or a full disk would.
    fn sql(&self, statements: &str) {
        rusqlite::Connection::open(self.folder.path().join(FILE))
            .unwrap()
            .execute_batch(statements)
            .unwrap();
    }

    fn knock(&self, secrets: &[&str], name: &str) -> Result<Admission, Refusal> {
        let hello = Hello {
            version: VERSION,
            game: self.game,
            secrets: secrets.iter().map(|&secret| Secret(secret.into())).collect(),
            name: name.parse().ok(),
            create: self.create,
        };
        run(self.hub().admit(&self.code.parse().unwrap(), hello, HOME, self.now))
    }

    fn enter(&mut self, secrets: &[&str], name: &str) -> Result<Option<Seat>, Refusal> {
        let Admission::Member(member) = self.knock(secrets, name)? else { panic!("no member") };
        let seat = member.seat;
        self.create = None;
        self.members.push(member);
        Ok(seat)
    }

    fn try_to_send(&mut self, member: usize, request: Request) -> Result<(), Failed> {
        run(self.members[member].handle(&request, self.now))
    }

    fn send(&mut self, member: usize, request: Request) {
        self.try_to_send(member, request).unwrap();
    }

    fn play(&mut self, member: usize, route: &str) {
        self.send(member, Request::Move { ply: self.board().moves.len(), route: route.into() });
    }

    fn report(&mut self, member: usize, seat: Seat) {
        self.send(member, Request::Point { leg: self.court().leg.unwrap().id, seat });
    }

    fn leave(&mut self, member: usize) {
        run(self.members[member].leave(self.now));
    }

    fn wait(&mut self, seconds: u64) {
        self.now = self.now + Duration::from_secs(seconds);
        self.hub().tick(self.now);
    }

    /// As the members have last been shown it.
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
    assert_eq!(table.enter(&["newer", "new", "a"], ""), Ok(Some(First)));
    assert_eq!(table.members[4].secret, Some(2));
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
fn watchers_are_limited_and_a_glance_is_none_of_them() {
    let mut table = Table::new(RoomGame::Checkers);
    let admitted = (0..30).filter(|_| table.enter(&["c"], "").is_ok()).count();
    assert_eq!(admitted, limits::MOST_WATCHERS);
    let Ok(Admission::Glance(state)) = table.knock(&[], "") else { panic!("no glance") };
    assert_eq!(state.watchers, limits::MOST_WATCHERS);
}

#[test]
fn a_link_lasts_a_week_and_a_finished_game_a_month() {
    for game in [RoomGame::Pong, RoomGame::Checkers] {
        let mut table = Table::empty(game, RoomTerms::default());
        table.enter(&["a"], "Ada").unwrap();
        table.leave(0);
        table.restart();
        table.wait(7 * DAY);
        assert_eq!(table.enter(&["b"], "Bo"), Ok(Some(Second)));
        table.wait(1);
        assert_eq!(table.members[0].farewell.try_recv(), Ok(Refusal::Expired));
        table.restart();
        assert_eq!(table.enter(&["a"], "Ada"), Err(Refusal::UnknownRoom));

        let mut table = Table::new(game);
        table.wait(1);
        table.send(0, Request::Resign);
        table.restart();
        table.wait(31 * DAY);
        table.enter(&["b"], "").unwrap();
        assert_eq!(table.verdict(), Some((Some(Second), Cause::Resigned)));
        table.restart();
        table.wait(1);
        assert_eq!(table.enter(&["b"], ""), Err(Refusal::UnknownRoom));
    }
}

#[test]
fn old_rooms_are_deleted_and_the_servers_time_goes_on_from_where_it_stopped() {
    let mut table = Table::new(RoomGame::Checkers);
    let count = |table: &Table| run(table.hub().database.count_rooms_of(HOME)).unwrap();
    table.restart();
    assert_eq!(count(&table), 1);
    table.hub = None;
    table.sql(&format!("UPDATE clock SET milliseconds = {}", 32 * DAY * 1000));
    table.restart();
    table.restart();
    assert_eq!(count(&table), 0);
    assert_eq!((table.hub().database.clock.now() - Moment(0)).as_secs() / DAY, 32);
}

#[test]
fn after_a_restart_the_game_stands_as_it_did_and_nobody_has_lost_time() {
    let mut table = Table::new(RoomGame::Checkers);
    for (member, route) in [(0, "11-15"), (1, "23-19"), (0, "8-11")] {
        table.wait(10);
        table.play(member, route);
    }
    table.send(0, Request::Offer(Offer::Draw));
    table.restart();
    table.wait(DAY);
    assert_eq!(table.enter(&["new", "a"], ""), Ok(Some(First)));
    table.send(0, Request::Claim);
    assert_eq!(table.enter(&["b"], ""), Ok(Some(Second)));
    assert_eq!(
        (table.seconds(), table.verdict(), table.board().offer),
        ([52, 60], None, Some((First, Offer::Draw)))
    );
    table.play(1, "22-17");
    assert_eq!(table.board().moves, ["11-15", "23-19", "8-11", "22-17"]);

    let mut table = Table::new(RoomGame::Pong);
    table.report(0, Second);
    table.report(1, Second);
    table.restart();
    table.enter(&["a"], "").unwrap();
    assert_eq!((table.court().points, table.court().leg), ([0, 1], None));
}

#[test]
fn a_move_that_cannot_be_stored_is_not_made_and_stops_the_servers_time() {
    let mut table = Table::new(RoomGame::Checkers);
    let refuse = "CREATE TRIGGER full BEFORE UPDATE ON rooms BEGIN SELECT raise(FAIL, 'full'); END";
    table.sql(refuse);
    let first_move = Request::Move { ply: 0, route: "11-15".into() };
    assert_eq!(table.try_to_send(0, first_move), Err(Failed));
    assert_eq!(table.board().moves.len(), 0);
    let stopped_at = table.hub().database.clock.now();
    std::thread::sleep(Duration::from_millis(3));
    assert_eq!(table.hub().database.clock.now(), stopped_at);
    table.sql("DROP TRIGGER full");
    table.play(0, "9-14");
    std::thread::sleep(Duration::from_millis(3));
    assert!(table.hub().database.clock.now() > stopped_at);
    assert_eq!(table.board().moves, ["9-14"]);

    let mut table = Table::new(RoomGame::Pong);
    table.sql(refuse);
    table.report(0, First);
    table.report(1, First);
    assert_eq!(table.court().points, [1, 0], "Pong does not wait for the disk");
}

#[test]
fn in_a_slow_game_only_a_late_move_lets_the_other_claim_it() {
    for (pace, days, cause) in
        [(Pace::Days(Days::ALL[1]), 3, Cause::OutOfTime), (Pace::NoClock, 31, Cause::Claimed)]
    {
        let mut table = Table::empty(RoomGame::Checkers, slow(pace));
        table.enter(&["a"], "Ada").unwrap();
        table.leave(0);
        table.enter(&["b"], "Bo").unwrap();
        table.leave(1);
        table.wait(days * DAY + 5);
        table.enter(&["a"], "").unwrap();
        table.send(2, Request::Claim);
        table.play(2, "11-15");
        table.wait(days * DAY - 1);
        table.send(2, Request::Claim);
        assert_eq!(
            (table.verdict(), table.board().time_for_move),
            (None, Some(Duration::from_secs(1)))
        );
        table.wait(1);
        table.send(2, Request::Claim);
        assert_eq!(table.verdict(), Some((Some(First), cause)));

        table.send(2, Request::Rematch);
        table.leave(2);
        table.restart();
        table.enter(&["b"], "").unwrap();
        table.send(0, Request::Rematch);
        assert_eq!((table.verdict(), table.board().first_mover), (None, Second));
    }
}

#[test]
fn a_ballot_is_played_in_pairs_and_its_moves_are_not_taken_back() {
    let terms = RoomTerms { ballot: Some(1), first_mover: Second, ..RoomTerms::default() };
    let mut table = Table::seated(RoomGame::Checkers, terms);
    let opening = table.board().moves;
    table.send(0, Request::Offer(Offer::TakeBack));
    assert_eq!(
        (opening.len(), table.board().seat_to_move(), table.board().offer),
        (3, First, None)
    );
    let mut next_game = || {
        table.send(0, Request::Resign);
        table.send(0, Request::Rematch);
        table.send(1, Request::Rematch);
        assert_eq!(table.board().moves, opening);
        (table.board().first_mover, table.state().round.unwrap().first_of_pair.map(|it| it.winner))
    };
    assert_eq!([next_game(), next_game()], [(First, Some(Some(Second))), (Second, None)]);
}

#[test]
fn a_phrase_stands_until_the_other_has_moved() {
    let mut table = Table::new(RoomGame::Checkers);
    let said = |table: &Table| table.state().players[First].clone().unwrap().said;
    table.send(0, Request::Say(Phrase::GoodLuck));
    table.play(0, "11-15");
    assert_eq!(said(&table), Some(Phrase::GoodLuck));
    table.play(1, "23-19");
    assert_eq!(said(&table), None);
}

#[test]
fn one_address_has_its_share_of_the_database() {
    let table = &mut Table::empty(RoomGame::Pong, RoomTerms::default());
    let made = (0..40).filter(|number| {
        table.code = format!("abcdefgh{number:04}");
        table.knock(&[], "").is_ok()
    });
    assert_eq!(made.count(), 2 * limits::ROOMS_A_CONNECTION);
    table.restart();
    assert_eq!(table.knock(&[], "").err(), Some(Refusal::Crowded));
}

#[test]
fn the_database_has_no_code_and_no_secret_and_no_second_server() {
    let mut table = Table::empty(RoomGame::Checkers, RoomTerms::default());
    table.enter(&["a-secret-of-ada"], "Ada").unwrap();
    assert!(
        Database::open(table.folder.path()).err().unwrap().to_string().contains("another server")
    );
    table.members.clear();
    table.hub = None;
    let bytes = std::fs::read(table.folder.path().join(FILE)).unwrap();
    let has = |text: &str| bytes.windows(text.len()).any(|window| window == text.as_bytes());
    assert_eq!(["Ada", "a-secret-of-ada", "abcdefgh1234"].map(has), [true, false, false]);
    table.sql("PRAGMA user_version = 2");
    assert!(
        Database::open(table.folder.path()).err().unwrap().to_string().contains("newer Arcade")
    );
}

#[test]
fn version_1_of_the_database_opens_whole() {
    let mut table = Table::empty(RoomGame::Checkers, RoomTerms::default());
    table.create = None;
    table.hub = None;
    let sample = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/rooms-v1.sqlite");
    std::fs::copy(sample, table.folder.path().join(FILE)).unwrap();
    table.restart();
    for (code, game) in [
        ("samplelive01", RoomGame::Checkers),
        ("sampleslow01", RoomGame::Checkers),
        ("samplepong01", RoomGame::Pong),
    ] {
        (table.code, table.game) = (code.into(), game);
        table.members.clear();
        assert_eq!(
            [table.enter(&["Ada"], ""), table.enter(&["Bo"], "")],
            [Ok(Some(First)), Ok(Some(Second))]
        );
        if game == RoomGame::Pong {
            assert_eq!(table.court().points, [1, 0]);
        } else {
            table.play(1, "22-17");
            assert_eq!(table.board().moves, ["11-15", "23-19", "8-11", "22-17"]);
        }
    }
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
