//! Your games: the rooms that the player sits in. It glances into each now and then, keeps the live
//! ones that were left open, enters their results, and runs the servers of those that are hosted here.

use std::collections::HashMap;
use std::convert::Infallible;
use std::path::PathBuf;
use std::time::Duration;

use super::record::{self, Sighting};
use crate::games::checkers::pdn;
use crate::net::{
    Client, Failure, Invitation, Link, LocalServer, Refusal, Seat, Secret, StartServer,
};
use crate::platform::{self, Instant, Waker};
use crate::play::Effect;
use crate::scores::PlayerId;
use crate::scores::{Change, GameId};
use crate::store::Places;
use crate::store::{MyGames, RememberedRooms, RememberedSeat};

/// The time between two glances: as a rule, and while the friend is in the room.
const USUAL_WAIT: Duration = Duration::from_secs(30);
const SHORT_WAIT: Duration = Duration::from_secs(4);
/// After a slow game, in which the friend may yet ask for another.
const LONG_WAIT: Duration = Duration::from_mins(5);
/// No more rooms are asked at once, so that one address stays within a server's limit.
const MOST_GLANCES: usize = 4;
/// A time that differs by fewer seconds than this is not worth saving again.
const SAME_TIME: u64 = 90;

pub enum RoomNews {
    Seen(Box<Sighting>),
    /// The player has turned from a live game, which is to stay open.
    LeftOpen(Box<Client>),
}

/// What keeps a room from being seen.
#[derive(Clone, Copy, PartialEq)]
pub enum Trouble {
    NoAnswer,
    OtherVersion,
    Gone,
}

#[derive(Default)]
struct Watch {
    /// A glance that is under way, or a connection that holds the seat.
    client: Option<Client>,
    /// None if the room need not be asked again.
    due: Option<Instant>,
    trouble: Option<Trouble>,
}

pub struct YourGames {
    /// Of the whole household. All are watched and hosted, whoever is playing.
    pub rooms: RememberedRooms,
    pub player: PlayerId,
    /// The seats in which something has just happened that the player should hear of.
    pub calls: Vec<RememberedSeat>,
    pub effects: Vec<Effect<Infallible, Infallible>>,
    /// By the seat's secret.
    watches: HashMap<String, Watch>,
    hosts: Vec<LocalServer>,
    start_server: Option<StartServer>,
    data: PathBuf,
    wake: Waker,
}

/// A slow game's result must wait there for a friend who is away, and may get a rematch.
fn is_alive(seat: &RememberedSeat) -> bool {
    !seat.standing.is_over() || seat.is_slow
}

impl YourGames {
    pub fn new(
        rooms: RememberedRooms,
        start_server: Option<StartServer>,
        places: &Places,
        wake: Waker,
    ) -> Self {
        let (player, data) = (places.player, places.data.clone());
        let (calls, effects, watches, hosts) = Default::default();
        Self { rooms, player, calls, effects, watches, hosts, start_server, data, wake }
    }

    /// Those of the player who is playing.
    pub fn seats(&self) -> impl Iterator<Item = &RememberedSeat> {
        self.rooms.seats.iter().filter(|seat| seat.player == self.player)
    }

    /// Those that want the player come first, and the finished ones last.
    pub fn in_order(&self) -> Vec<&RememberedSeat> {
        let mut seats: Vec<_> = self.seats().collect();
        seats.sort_by_key(|seat| {
            (!self.wants_player(seat), seat.standing.is_over(), seat.due.unwrap_or(i64::MAX))
        });
        seats
    }

    pub fn wants_player(&self, seat: &RememberedSeat) -> bool {
        seat.standing.wants_player() && self.trouble(seat) != Some(Trouble::Gone)
    }

    pub fn trouble(&self, seat: &RememberedSeat) -> Option<Trouble> {
        self.watches.get(&seat.secret)?.trouble
    }

    /// Has every room asked at once.
    pub fn refresh(&mut self, now: Instant) {
        for seat in self.rooms.seats.iter().filter(|seat| is_alive(seat)) {
            self.watches.entry(seat.secret.clone()).or_default().due = Some(now);
        }
    }

    pub fn set_notifying(&mut self, notifies: bool) {
        self.change(move |rooms| rooms.notifies = notifies);
    }

    /// Gives the seats of a player who has been removed to the one who is playing.
    pub fn take_over_from(&mut self, removed: PlayerId) {
        let player = self.player;
        self.change(move |rooms| rooms.hand_over(removed, player));
    }

    /// Its moves go to My games, if the game has not ended.
    pub fn remove(&mut self, secret: &str) {
        self.keep_unfinished(secret);
        let secret = secret.to_owned();
        self.change(move |rooms| rooms.remove_seat(&secret));
    }

    /// Adds what is known here: the seat that this window holds in that room, and its server.
    pub fn complete(&mut self, mut invitation: Invitation) -> Invitation {
        let is_there =
            |link: &Link| (&link.code, link.game) == (&invitation.link.code, invitation.link.game);
        let held = self.seats().filter_map(|seat| self.watches.get(&seat.secret)?.client.as_ref());
        let held =
            held.filter(|client| client.link == invitation.link).find_map(Client::secret).cloned();
        let known = self
            .rooms
            .seats
            .iter()
            .find(|seat| seat.link.parse().is_ok_and(|link| is_there(&link)))
            .cloned();
        invitation.secret = invitation.secret.or(held);
        invitation.host = invitation.host.or_else(|| self.host_of(&known?));
        invitation
    }

    pub fn take(&mut self, news: RoomNews, now: Instant) {
        match news {
            RoomNews::Seen(sighting) => {
                let due = Some(now + USUAL_WAIT);
                self.watches.insert(sighting.secret.0.clone(), Watch { due, ..Watch::default() });
                self.note(&sighting);
            }
            RoomNews::LeftOpen(client) => {
                if let Some(Secret(secret)) = client.secret().cloned() {
                    self.watches.entry(secret).or_default().client = Some(*client);
                }
            }
        }
    }

    /// Takes what the rooms say, and asks those that are due. Tells when it is next needed.
    pub fn poll(&mut self, now: Instant) -> Option<Instant> {
        let today = platform::unix_time();
        for seat in self.rooms.seats.clone() {
            if seat.standing.is_over() && today > seat.expires {
                self.remove(&seat.secret);
            } else {
                self.follow(&seat, now);
            }
        }
        let seats = &self.rooms.seats;
        self.watches.retain(|secret, _| seats.iter().any(|seat| seat.secret == *secret));
        self.hosts
            .retain(|host| seats.iter().any(|seat| is_alive(seat) && is_hosted_by(seat, host)));
        let next = |watch: &Watch| {
            watch.client.as_ref().map(Client::next_poll).or(watch.due.filter(|&due| due > now))
        };
        self.watches.values().filter_map(next).min()
    }

    fn follow(&mut self, seat: &RememberedSeat, now: Instant) {
        let first_watch = || Watch { due: is_alive(seat).then_some(now), ..Watch::default() };
        let mut watch = self.watches.remove(&seat.secret).unwrap_or_else(first_watch);
        let glances = self.watches.values().flat_map(|it| &it.client).filter(|it| it.is_entering());
        if watch.client.is_none()
            && watch.due.is_some_and(|due| due <= now)
            && glances.count() < MOST_GLANCES
        {
            watch.client =
                self.link_to(seat).map(|link| Client::glance(link, self.wake.clone(), now));
            watch.due = None;
        }
        if let Some(client) = watch.client.take() {
            self.listen(seat, client, &mut watch, now);
        }
        self.watches.insert(seat.secret.clone(), watch);
    }

    /// A client that is still needed goes back into `watch`.
    fn listen(
        &mut self,
        seat: &RememberedSeat,
        mut client: Client,
        watch: &mut Watch,
        now: Instant,
    ) {
        let polled = client.poll(now, false);
        let own = if seat.is_first { Seat::First } else { Seat::Second };
        let mut is_over = seat.standing.is_over();
        if client.has_new_state {
            let secret = Secret(seat.secret.clone());
            let sighting = Sighting {
                link: client.link.clone(),
                secret,
                seat: own,
                state: client.state.clone(),
                host: None,
            };
            is_over = self.note(&sighting);
        }
        let wait = if client.state.is_here(own.other()) { SHORT_WAIT } else { USUAL_WAIT };
        watch.due =
            if is_over { seat.is_slow.then_some(now + LONG_WAIT) } else { Some(now + wait) };
        let holds_seat = client.secret().is_some() && !is_over;
        match polled {
            Ok(()) if client.is_entering() => watch.client = Some(client),
            Ok(()) => {
                watch.trouble = None;
                watch.client = holds_seat.then_some(client);
            }
            Err(Failure::Refused(Refusal::Replaced)) => {}
            Err(Failure::Refused(Refusal::UnknownRoom | Refusal::Expired)) => {
                // The seat stays, for a proxy may only have sent the question the wrong way.
                if watch.trouble.replace(Trouble::Gone) != Some(Trouble::Gone) {
                    self.keep_unfinished(&seat.secret);
                }
                watch.due = None;
            }
            Err(Failure::Refused(Refusal::Version(_)) | Failure::Unreadable) => {
                watch.trouble = Some(Trouble::OtherVersion)
            }
            Err(_) => watch.trouble = Some(Trouble::NoAnswer),
        }
    }

    /// Tells whether the game is over.
    fn note(&mut self, sighting: &Sighting) -> bool {
        let earlier = self.rooms.seat(&sighting.secret.0).cloned();
        let seat = sighting.to_remember(earlier.as_ref(), self.player, platform::unix_time());
        let is_over = seat.standing.is_over();
        if let Some(host) =
            sighting.host.as_ref().filter(|new| self.hosts.iter().all(|it| it.bound != new.bound))
        {
            self.hosts.push(host.clone());
        }
        let has_new_result = seat.counted != earlier.as_ref().and_then(|it| it.counted);
        if has_new_result {
            self.enter_result(sighting);
        }
        let is_call = |earlier: &RememberedSeat| {
            let has_changed = (seat.standing, &seat.board.as_ref().map(|it| &it.fen))
                != (earlier.standing, &earlier.board.as_ref().map(|it| &it.fen));
            has_new_result || (has_changed && seat.standing.wants_player())
        };
        if seat.player == self.player && earlier.as_ref().is_some_and(is_call) {
            self.calls.push(seat.clone());
        }
        if earlier.is_none_or(|earlier| differs(&earlier, &seat)) {
            self.change(move |rooms| rooms.put_seat(seat.clone()));
        }
        is_over
    }

    /// Both players enter the winner, each in a table of their own.
    fn enter_result(&mut self, Sighting { link, state, .. }: &Sighting) {
        let Some(round) = &state.round else { return };
        if let Some(winner) = round.verdict.and_then(|verdict| state.name(verdict.winner?)) {
            let table = record::table(link.game, state.terms.rules).name;
            self.effects.push(Effect::Score(Change::Win(
                table,
                winner.clone(),
                GameId::numbered(round.id),
            )));
        }
        let request = record::tree(state).and_then(|tree| MyGames::keeping(None, &tree).ok());
        self.effects.extend(request.map(Effect::Save));
    }

    fn keep_unfinished(&mut self, secret: &str) {
        let text = self.rooms.seat(secret).and_then(|seat| seat.board.as_ref()?.pdn.as_ref());
        let game = text.and_then(|text| pdn::saved_game(text).ok()).filter(|game| game.plies > 0);
        let request = game.and_then(|game| MyGames::keeping(None, &game.tree).ok());
        self.effects.extend(request.map(Effect::Save));
    }

    /// A room that is hosted here is wherever this computer now is.
    fn link_to(&mut self, seat: &RememberedSeat) -> Option<Link> {
        let link: Link = seat.link.parse().ok()?;
        let server = self.host_of(seat).map_or(link.server, |host| host.url);
        Some(Link { server, ..link })
    }

    /// Starts it if need be. That fails while another window runs it, which then serves this one too.
    fn host_of(&mut self, seat: &RememberedSeat) -> Option<LocalServer> {
        if let Some(host) = self.hosts.iter().find(|host| is_hosted_by(seat, host)) {
            return Some(host.clone());
        }
        let host = self.start_server?(seat.hosted_at?, &self.data).ok()?;
        self.hosts.push(host.clone());
        Some(host)
    }

    fn change(&mut self, change: impl Fn(&mut RememberedRooms) + Send + Sync + 'static) {
        change(&mut self.rooms);
        self.effects.push(Effect::save(change));
    }
}

fn is_hosted_by(seat: &RememberedSeat, host: &LocalServer) -> bool {
    seat.hosted_at.is_some_and(|address| address.port() == host.bound.port())
}

/// Times are worked out anew at each glance, and so always differ a little.
fn differs(earlier: &RememberedSeat, seat: &RememberedSeat) -> bool {
    let is_near = |a: i64, b: i64| a.abs_diff(b) < SAME_TIME;
    let due = seat.due.map(|due| earlier.due.filter(|&old| is_near(old, due)).unwrap_or(due));
    let expires =
        if is_near(earlier.expires, seat.expires) { earlier.expires } else { seat.expires };
    *earlier != RememberedSeat { due, expires, ..seat.clone() }
}
