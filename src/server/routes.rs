//! What each path answers.

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::{Path, Request, State, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};

use super::connection::Connection;
use super::shared::Server;
use crate::net::{Code, LARGEST_MESSAGE, Refusal};

const NO_SITE: &str = "This Arcade server has no browser version. To join a room, paste its link \
                       into Arcade's window, or run: arcade join LINK\n";

/// The address at the other end of a request's connection.
#[derive(Clone, Copy)]
pub struct Peer(pub IpAddr);

pub fn router(server: Arc<Server>) -> Router {
    Router::new()
        .route("/health", get(async || "ok\n"))
        .route("/rooms/{code}", get(room))
        .route("/", get(file))
        .route("/{*path}", get(file))
        .with_state(server)
}

async fn file(
    State(server): State<Arc<Server>>,
    path: Option<Path<String>>,
    request: Request,
) -> Response {
    match &server.site {
        Some(site) => {
            site.serve(path.as_deref().map_or("index.html", String::as_str), request).await
        }
        None => (StatusCode::NOT_FOUND, NO_SITE).into_response(),
    }
}

/// A page cannot see why an upgrade failed, so a room that is unknown is refused over the socket.
async fn room(
    State(server): State<Arc<Server>>,
    Path(code): Path<String>,
    Extension(peer): Extension<Peer>,
    headers: HeaderMap,
    uri: Uri,
    upgrade: WebSocketUpgrade,
) -> Response {
    let address = client_address(peer, &headers);
    let upgrade = upgrade
        .read_buffer_size(2 << 10)
        .max_frame_size(LARGEST_MESSAGE)
        .max_message_size(LARGEST_MESSAGE);
    let Some(permit) = server.sockets.take(address) else {
        return (StatusCode::TOO_MANY_REQUESTS, Refusal::Crowded.to_string()).into_response();
    };
    let is_new = uri.query() == Some("new");

    upgrade.on_upgrade(async move |socket| {
        let connection = Connection { socket, address };
        match code.parse::<Code>() {
            Ok(code) if is_new || server.hub.may_have(&code).await => {
                connection.serve(&server, code).await
            }
            _ => connection.refuse(Refusal::UnknownRoom).await,
        }
        drop(permit);
    })
}

/// Only a proxy on this machine is believed about whom it speaks for.
fn client_address(Peer(peer): Peer, headers: &HeaderMap) -> IpAddr {
    let forwarded = || {
        let list = headers.get_all("x-forwarded-for").iter().next_back()?.to_str().ok()?;
        list.rsplit(',').next()?.trim().parse().ok()
    };
    peer.is_loopback().then(forwarded).flatten().unwrap_or(peer)
}
