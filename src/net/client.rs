//! A player's connection to a room. It comes back by itself after a break.

use std::time::Duration;

use super::Refusal;
use super::link::{Link, ServerUrl};
use super::protocol::{Hello, Reply, Request, VERSION};
use super::state::{Player, RoomState, Round, Seat};
use super::terms::RoomTerms;
use super::token::Secret;
use crate::language::tr;
use crate::platform::{Instant, Message, Socket, Waker};
use crate::scores::Name;

const ALIVE_EVERY: Duration = Duration::from_secs(1);
/// The server speaks every two seconds, so this much silence is a broken connection.
const SILENCE: Duration = Duration::from_secs(8);
const RETRY_EVERY: Duration = Duration::from_secs(1);
const GIVE_UP_AFTER: Duration = Duration::from_secs(120);

/// The end of a visit to a room.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Failure {
    #[error("{}", tr!("no Arcade server answers at {server} ({cause})", server = .0, cause = .1))]
    Unreachable(ServerUrl, String),
    #[error("{}", tr!("the connection to {server} broke, and did not come back in two minutes", server = .0))]
    Lost(ServerUrl),
    #[error("{}", tr!("the server's answer cannot be read; it may run another version of Arcade"))]
    Unreadable,
    #[error(transparent)]
    Refused(#[from] Refusal),
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Entering,
    Inside,
    /// The connection broke at this time.
    Returning(Instant),
}

pub struct Client {
    pub link: Link,
    /// None for a watcher, and until the server has answered.
    pub seat: Option<Seat>,
    /// Whether the link opens in a browser.
    pub has_site: bool,
    pub state: RoomState,
    /// When `state` arrived.
    pub state_time: Instant,
    /// Whether it arrived in the last poll.
    pub has_new_state: bool,
    /// Whether the server said in the last poll that it could not store a request.
    pub was_not_stored: bool,
    /// What the other player had sent by the last poll.
    pub packets: Vec<Vec<u8>>,
    hello: Hello,
    phase: Phase,
    /// None between two attempts.
    socket: Option<Socket>,
    /// When the server last spoke, or a socket was last opened or lost.
    last_event: Instant,
    alive_due: Instant,
    wake: Waker,
}

impl Client {
    /// Enters the room at `link`, after making it if `create` is given.
    pub fn enter(
        link: Link,
        secrets: Vec<Secret>,
        name: Option<Name>,
        create: Option<RoomTerms>,
        wake: Waker,
        now: Instant,
    ) -> Self {
        let mut client = Self {
            hello: Hello { version: VERSION, game: link.game, secrets, name, create },
            link,
            seat: None,
            has_site: false,
            state: RoomState::default(),
            state_time: now,
            has_new_state: false,
            was_not_stored: false,
            packets: Vec::new(),
            phase: Phase::Entering,
            socket: None,
            last_event: now,
            alive_due: now,
            wake,
        };
        client.connect(now);
        client
    }

    /// Asks how things stand in the room at `link`. The visit is over with the first state.
    pub fn glance(link: Link, wake: Waker, now: Instant) -> Self {
        Self::enter(link, Vec::new(), None, None, wake, now)
    }

    /// That which the player's seat answers to.
    pub fn secret(&self) -> Option<&Secret> {
        self.seat.and(self.hello.secrets.first())
    }

    pub fn is_entering(&self) -> bool {
        self.phase == Phase::Entering
    }

    pub fn is_connected(&self) -> bool {
        self.phase == Phase::Inside
    }

    pub fn player(&self, seat: Seat) -> Option<&Player> {
        self.state.players[seat].as_ref()
    }

    pub fn name(&self, seat: Seat) -> Option<&Name> {
        self.state.name(seat)
    }

    pub fn round(&self) -> Option<&Round> {
        self.state.round.as_ref()
    }

    /// While the connection is broken, nothing is sent.
    pub fn send(&self, request: &Request) {
        self.transmit(Message::Text(serde_json::to_string(request).unwrap_or_default()));
    }

    pub fn send_packet(&self, packet: Vec<u8>) {
        self.transmit(Message::Binary(packet));
    }

    /// When `poll` is due, if no message comes before.
    pub fn next_poll(&self) -> Instant {
        self.alive_due
    }

    /// Takes what has arrived. After a failure the visit is over. Pong pauses for a player whose window
    /// is not `in_sight`.
    pub fn poll(&mut self, now: Instant, in_sight: bool) -> Result<(), Failure> {
        self.packets.clear();
        self.has_new_state = false;
        self.was_not_stored = false;
        while let Some(message) = self.receive(now)? {
            match message {
                Message::Binary(packet) => self.packets.push(packet),
                Message::Text(text) => {
                    let reply = serde_json::from_str(&text).map_err(|_| Failure::Unreadable)?;
                    self.take(reply, now)?;
                }
            }
        }
        if self.socket.is_none() && now >= self.last_event + RETRY_EVERY {
            self.connect(now);
        }
        if now >= self.alive_due {
            if in_sight {
                self.send(&Request::Alive);
            }
            self.alive_due = now + ALIVE_EVERY;
        }
        Ok(())
    }

    fn connect(&mut self, now: Instant) {
        let query = if self.hello.create.is_some() { "?new" } else { "" };
        let socket = Socket::open(&format!("{}{query}", self.link.socket_url()), &self.wake);
        socket.send(Message::Text(serde_json::to_string(&self.hello).unwrap_or_default()));
        self.socket = Some(socket);
        self.last_event = now;
    }

    fn transmit(&self, message: Message) {
        if let Some(socket) = self.socket.as_ref().filter(|_| self.is_connected()) {
            socket.send(message);
        }
    }

    fn receive(&mut self, now: Instant) -> Result<Option<Message>, Failure> {
        let Some(socket) = &self.socket else { return Ok(None) };
        let cause = match socket.receive() {
            Ok(Some(message)) => {
                self.last_event = now;
                return Ok(Some(message));
            }
            Ok(None) if now < self.last_event + SILENCE => return Ok(None),
            Ok(None) => tr!("it stays silent").into(),
            Err(closed) => closed.0,
        };
        self.socket = None;
        self.last_event = now;
        let server = self.link.server.clone();
        match self.phase {
            Phase::Entering => return Err(Failure::Unreachable(server, cause)),
            Phase::Inside => self.phase = Phase::Returning(now),
            Phase::Returning(since) if now >= since + GIVE_UP_AFTER => {
                return Err(Failure::Lost(server));
            }
            Phase::Returning(_) => {}
        }
        Ok(None)
    }

    fn take(&mut self, reply: Reply, now: Instant) -> Result<(), Refusal> {
        match reply {
            Reply::Welcome { seat, secret, has_site } => {
                if let Some(secret) = secret.and_then(|index| self.hello.secrets.get(index)) {
                    self.hello.secrets = vec![secret.clone()];
                }
                self.seat = seat;
                self.has_site = has_site;
                // A room that has closed must not be made again by coming back to it.
                self.hello.create = None;
            }
            Reply::State(state) => {
                self.state = *state;
                self.state_time = now;
                self.phase = Phase::Inside;
                self.has_new_state = true;
            }
            Reply::NotStored => self.was_not_stored = true,
            // A server that stops may soon be back, and the room with it.
            Reply::Heartbeat | Reply::Refused(Refusal::Stopped) => {}
            Reply::Refused(refusal) => return Err(refusal),
        }
        Ok(())
    }
}
