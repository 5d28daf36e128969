//! Bots play whole matches side by side, in real time, with the window's own client and rollback.

use std::sync::Arc;
use std::time::{Duration, Instant};

use arcade::games::pong::{Event, Pong};
use arcade::helpers::tape::Packed;
use arcade::net::{Client, Code, Link, RoomGame, RoomTerms, Seat, Secret, Verdict};
use arcade::physics::Steer;
use arcade::play::online::RemotePong;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::{Server, proxy};

const MATCHES: u64 = 200;
const FRAME: Duration = Duration::from_micros(16_667);

struct Bot {
    client: Client,
    pong: RemotePong,
    rng: Xoshiro256PlusPlus,
    /// How far off the ball it aims.
    error: f32,
    /// All that it would have made a sound for.
    events: Vec<Event>,
    round_trips: Vec<Duration>,
}

impl Bot {
    fn new(link: &Link, name: &str, seed: u64) -> Self {
        let secrets = vec![Secret::fresh().unwrap()];
        let create = Some(RoomTerms::default());
        Self {
            client: Client::enter(
                link.clone(),
                secrets,
                name.parse().ok(),
                create,
                Arc::new(|| ()),
                Instant::now(),
            ),
            pong: RemotePong::default(),
            rng: Xoshiro256PlusPlus::seed_from_u64(seed),
            error: 0.0,
            events: Vec::new(),
            round_trips: Vec::new(),
        }
    }

    fn frame(&mut self) {
        let now = Instant::now();
        self.client.poll(now, true).unwrap();
        let steer = |game: &Pong| {
            if self.rng.random_ratio(1, 30) {
                self.error = self.rng.random_range(-70.0..70.0);
            }
            let aim = game.ball().body().position().y + self.error;
            Packed::new(Steer::Toward(aim), self.rng.random_ratio(1, 30))
        };
        let events = self.pong.advance(&self.client, now, steer).events;
        self.round_trips.extend(self.pong.round_trip().filter(|_| !events.is_empty()));
        self.events.extend(events);
    }

    fn verdict(&self) -> Option<Verdict> {
        self.client.round()?.verdict
    }

    /// The score by its own game, and not by the server's word.
    fn points(&self) -> [u32; 2] {
        Seat::BOTH.map(|seat| {
            let is_its_point =
                |event: &&Event| matches!(event, Event::Point(side, _) if *side == seat.side());
            self.events.iter().filter(is_its_point).count() as u32
        })
    }
}

pub fn run(data: &std::path::Path) {
    let server = Server::start(data);
    let address = proxy::start(server.address);
    let pair = |number| {
        let link =
            Link { server: address.into(), game: RoomGame::Pong, code: Code::fresh().unwrap() };
        std::thread::sleep(Duration::from_millis(2));
        [Bot::new(&link, "Ada", 2 * number), Bot::new(&link, "Bo", 2 * number + 1)]
    };
    let mut playing: Vec<[Bot; 2]> = (0..MATCHES).map(pair).collect();
    let (mut agreed, mut desyncs, mut round_trips) = (0, 0, Vec::new());
    let start = Instant::now();
    while !playing.is_empty() {
        let frame_end = Instant::now() + FRAME;
        playing.iter_mut().flatten().for_each(Bot::frame);
        let is_over = |pair: &mut [Bot; 2]| pair.iter().all(|bot| bot.verdict().is_some());
        for [ada, bo] in playing.extract_if(.., is_over) {
            let is_same = ada.events == bo.events && ada.verdict() == bo.verdict();
            agreed += u64::from(is_same && ada.points() == RemotePong::points(&ada.client));
            desyncs += ada.pong.desyncs + bo.pong.desyncs;
            round_trips.extend(ada.round_trips);
        }
        std::thread::sleep(frame_end.saturating_duration_since(Instant::now()));
    }
    round_trips.sort();
    let [median, high] = [50, 99].map(|share| round_trips[round_trips.len() * share / 100]);
    println!(
        "{MATCHES} matches in {:.0?}: {agreed} with the same events and result on both sides, \
         {desyncs} desyncs; round trip as ggrs measured it: median {median:?}, 99th percentile {high:?}",
        start.elapsed()
    );
    assert_eq!((agreed, desyncs), (MATCHES, 0));
}
