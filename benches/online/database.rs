//! A server with many waiting games: its start, its memory, and moves that are committed beside Pong.

use std::net::{Ipv4Addr, SocketAddr};
use std::path::Path;
use std::time::Duration;

use arcade::games::checkers::{Captures, Game, Position};
use arcade::net::{Reply, Request, RoomState};
use futures_util::{SinkExt, StreamExt};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use serde_json::json;
use tokio::net::TcpStream;
use tokio::time::{Instant, interval_at};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};

use super::Server;
use super::load::{self, LENGTH, WARM_UP};

const WAITING: u32 = 100_000;
const AT_ONCE: u32 = 50;
/// So many of them are played, with a move in each at this pace.
const PLAYED: u32 = 200;
const MOVE_EVERY: Duration = Duration::from_millis(195);

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

pub fn run(data: &Path) {
    let runtime = super::runtime();
    let server = Server::start(data);
    let memory_when_empty = server.peak_memory();
    let makers = (0..AT_ONCE).map(|first| runtime.spawn(make_rooms(server.address, first)));
    for maker in makers.collect::<Vec<_>>() {
        runtime.block_on(maker).unwrap();
    }
    let memory_when_filled = server.peak_memory();
    drop(server);

    let start = Instant::now();
    let server = Server::start(data);
    runtime.block_on(enter(server.address, WAITING - 1, "Ada"));
    println!(
        "{WAITING} waiting games: {:.0?} from the start of the server to a seat in one, in {}. Its \
         memory was {memory_when_empty} with none, and {memory_when_filled} at most while they were made.",
        start.elapsed(),
        server.peak_memory(),
    );
    println!("With no moves, {}", runtime.block_on(load::measure(server.address, "before")));
    let start = Instant::now();
    let games: Vec<_> =
        (0..PLAYED).map(|room| runtime.spawn(play(server.address, room, start))).collect();
    println!("Beside the moves, {}", runtime.block_on(load::measure(server.address, "beside")));
    let delays = games.into_iter().flat_map(|game| runtime.block_on(game).unwrap());
    println!("From sending to the answer, {}", load::summary("moves", delays.collect()));
}

async fn make_rooms(server: SocketAddr, first: u32) {
    for room in (first..WAITING).step_by(AT_ONCE as usize) {
        for name in ["Ada", "Bo"] {
            // The server ends the connection, so that no port of this program is left waiting.
            let mut socket = enter(server, room, name).await;
            let _ = socket.close(None).await;
            while socket.next().await.is_some() {}
        }
    }
}

/// Each room is made from an address of its own, as a proxy would tell it.
async fn enter(server: SocketAddr, room: u32, name: &str) -> Socket {
    let mut request =
        format!("ws://{server}/rooms/waiting{room:06}?new").into_client_request().unwrap();
    let address = Ipv4Addr::from_bits(10 << 24 | room);
    request.headers_mut().insert("x-forwarded-for", address.to_string().parse().unwrap());
    let config = WebSocketConfig::default().read_buffer_size(2048);
    let (mut socket, _) =
        tokio_tungstenite::connect_async_with_config(request, Some(config), true).await.unwrap();
    let hello = json!({
        "version": arcade::net::VERSION,
        "game": "checkers",
        "secrets": [name],
        "name": name,
        "create": { "pace": { "days": 3 } },
    });
    socket.send(Message::text(hello.to_string())).await.unwrap();
    state_where(&mut socket, |_| true).await;
    socket
}

async fn state_where(socket: &mut Socket, fits: impl Fn(&RoomState) -> bool) -> RoomState {
    loop {
        if let Message::Text(text) = socket.next().await.unwrap().unwrap()
            && let Reply::State(state) = serde_json::from_str(&text).unwrap()
            && fits(&state)
        {
            return *state;
        }
    }
}

async fn send(socket: &mut Socket, request: Request) {
    socket.send(Message::text(serde_json::to_string(&request).unwrap())).await.unwrap();
}

/// Random games, one after another. Gives how long each move took to be acknowledged.
async fn play(server: SocketAddr, room: u32, start: Instant) -> Vec<Duration> {
    let mut sockets = [enter(server, room, "Ada").await, enter(server, room, "Bo").await];
    let mut rng = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(room.into());
    let mut turns = interval_at(start + MOVE_EVERY * room / PLAYED, MOVE_EVERY);
    let mut game = Game::new(Position::START, Captures::Forced);
    let mut delays = Vec::new();
    while start.elapsed() < LENGTH {
        let Some(&mv) = game.moves().choose(&mut rng) else {
            for socket in &mut sockets {
                send(socket, Request::Rematch).await;
            }
            for socket in &mut sockets {
                state_where(socket, |state| state.board().unwrap().moves.is_empty()).await;
            }
            sockets.reverse();
            game = Game::new(Position::START, Captures::Forced);
            continue;
        };
        turns.tick().await;
        let ply = game.ply();
        let sent = Instant::now();
        send(&mut sockets[ply % 2], Request::Move { ply, route: mv.to_string() }).await;
        let has_move =
            |state: &RoomState| state.board().is_some_and(|board| board.moves.len() == ply + 1);
        state_where(&mut sockets[ply % 2], has_move).await;
        delays.extend((sent - start > WARM_UP).then(|| sent.elapsed()));
        state_where(&mut sockets[1 - ply % 2], has_move).await;
        game.play(mv).unwrap();
    }
    delays
}
