//! Accepts connections until it is told to stop.

use std::io;
use std::net::IpAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::Runtime;
use tokio::time::{interval, sleep, timeout};

use super::limits::{DOWNLOAD_TIME, PATIENCE, Quota};
use super::routes::{self, Peer};
use super::shared::Server;

const TICK: Duration = Duration::from_millis(100);
/// The time for the players to be told that the server stops.
const FAREWELL: Duration = Duration::from_millis(300);

/// One thread serves hundreds of rooms.
pub fn runtime() -> io::Result<Runtime> {
    tokio::runtime::Builder::new_current_thread().enable_all().build()
}

pub async fn serve(
    socket: std::net::TcpListener,
    server: Server,
    per_address: usize,
    stop: impl Future<Output = ()>,
) -> io::Result<()> {
    socket.set_nonblocking(true)?;
    let listener = TcpListener::from_std(socket)?;
    let server = Arc::new(server);
    let router = routes::router(server.clone());
    let connections = Quota::new(per_address);
    let mut ticks = interval(TICK);
    let mut stop = pin!(stop);
    loop {
        tokio::select! {
            accepted = listener.accept() => match accepted {
                Ok((stream, peer)) => {
                    let peer = peer.ip().to_canonical();
                    tokio::spawn(answer(stream, peer, router.clone(), connections.clone()));
                }
                Err(error) => {
                    tracing::warn!("cannot accept a connection: {error}");
                    sleep(TICK).await;
                }
            },
            _ = ticks.tick() => server.hub.tick(server.now()),
            () = &mut stop => break,
        }
    }
    drop(listener);
    server.hub.close_all(server.now()).await;
    sleep(FAREWELL).await;
    Ok(())
}

/// Speaks HTTP on one connection, until that ends or becomes a WebSocket.
async fn answer(stream: TcpStream, peer: IpAddr, router: Router, connections: Quota) {
    let permit = connections.take(peer);
    // A proxy on this machine speaks for many.
    if permit.is_none() && !peer.is_loopback() {
        return;
    }
    let _ = stream.set_nodelay(true);
    let service = TowerToHyperService::new(router.layer(Extension(Peer(peer))));
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(PATIENCE).max_buf_size(32 << 10);
    let conversation = http.serve_connection(TokioIo::new(stream), service).with_upgrades();
    let _ = timeout(DOWNLOAD_TIME, conversation).await;
}
