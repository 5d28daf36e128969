//! Pong's traffic in many rooms. Each packet carries the time at which it was sent, so the figure
//! includes this program's own time in sending and receiving.

use std::net::SocketAddr;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use serde_json::json;
use tokio::time::{Instant, interval, interval_at};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;

use super::Server;

const ROOMS: u32 = 200;
const FRAME: Duration = Duration::from_micros(16_667);
pub const WARM_UP: Duration = Duration::from_secs(2);
pub const LENGTH: Duration = Duration::from_secs(20);
/// An input and an acknowledgement, as a window sends them in each frame.
const PACKET: usize = 64;

pub fn run(data: &std::path::Path) {
    let server = Server::start(data);
    let figures = super::runtime().block_on(measure(server.address, "alone"));
    println!("{figures}; the server's memory at most {}", server.peak_memory());
}

/// `name` tells its rooms from those of another run on the same server.
pub async fn measure(server: SocketAddr, name: &'static str) -> String {
    let start = Instant::now();
    let players = (0..2 * ROOMS).map(|number| tokio::spawn(play(server, name, number, start)));
    let mut delays = Vec::new();
    for player in players.collect::<Vec<_>>() {
        delays.extend(player.await.unwrap());
    }
    format!("{ROOMS} Pong rooms: {}", summary("packets", delays))
}

pub fn summary(noun: &str, mut delays: Vec<Duration>) -> String {
    delays.sort();
    let [median, high] = [50, 99].map(|share| delays[delays.len() * share / 100]);
    let rate = delays.len() as u64 / (LENGTH - WARM_UP).as_secs();
    format!(
        "{rate} {noun} a second, each in {median:.2?} at the median and {high:.2?} at the 99th percentile"
    )
}

async fn play(server: SocketAddr, name: &str, number: u32, start: Instant) -> Vec<Duration> {
    let url = format!("ws://{server}/rooms/pong{name}{:04}?new", number / 2);
    let config = WebSocketConfig::default().read_buffer_size(2048);
    let connecting = tokio_tungstenite::connect_async_with_config(url, Some(config), true);
    let (mut socket, _) = connecting.await.unwrap();
    let hello = json!({
        "version": arcade::net::VERSION,
        "game": "pong",
        "secrets": [number.to_string()],
        "name": "Ada",
        "create": {},
    });
    socket.send(Message::text(hello.to_string())).await.unwrap();
    // Players' frames are not in step with each other.
    let mut frames = interval_at(start + FRAME * number / (2 * ROOMS), FRAME);
    let mut seconds = interval(Duration::from_secs(1));
    let mut delays = Vec::new();
    while start.elapsed() < LENGTH {
        tokio::select! {
            _ = frames.tick() => {
                let mut packet = (start.elapsed().as_micros() as u64).to_le_bytes().to_vec();
                packet.resize(PACKET, 0);
                socket.send(Message::binary(packet)).await.unwrap();
            }
            _ = seconds.tick() => socket.send(Message::text("\"alive\"")).await.unwrap(),
            message = socket.next() => if let Message::Binary(packet) = message.unwrap().unwrap() {
                let sent = Duration::from_micros(u64::from_le_bytes(*packet.first_chunk().unwrap()));
                delays.extend((sent > WARM_UP).then(|| start.elapsed() - sent));
            }
        }
    }
    delays
}
