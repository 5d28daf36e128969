//! `arcade serve`: rooms over WebSockets, and the browser version, on one port.
//!
//! `room` and the two referees are plain values that are told the time. `database` keeps every
//! room, `hub` brings one back when somebody knocks, `open_room` joins it to its members, and
//! `connection` speaks to one member.

mod checkers;
mod clock;
mod connection;
mod database;
mod digest;
mod hub;
mod limits;
mod listener;
mod local;
mod open_room;
mod pong;
mod room;
mod routes;
mod shared;
mod site;
#[cfg(test)]
mod tests;

use std::net::TcpListener;
use std::path::PathBuf;

use anyhow::Context;
use database::{Database, OpenError};
pub use local::{start_for_local_network, start_in_background};
use shared::Server;
use site::Site;

use crate::net::{DataFolder, ServeOptions, ServerUrl};

/// Serves until a signal ends it. The log goes to standard error.
pub fn run(options: &ServeOptions) -> anyhow::Result<()> {
    let site = options.site.as_deref().map(Site::open).transpose()?;
    let address = options.address;
    let socket =
        TcpListener::bind(address).with_context(|| format!("cannot listen on {address}"))?;
    let url = ServerUrl::from(socket.local_addr()?);
    let (database, folder) = open_database(&options.data, socket.local_addr()?.port())?;
    tracing_subscriber::fmt()
        .with_writer(std::io::stderr)
        .with_target(false)
        .log_internal_errors(false)
        .init();
    let runtime = listener::runtime()?;
    let stop = runtime.block_on(async { termination() })?;
    tracing::info!("listening on {url}");
    tracing::info!("the rooms are in {}", folder.join(database::FILE).display());
    let server = Server::new(database, site, options.per_address);
    runtime.block_on(listener::serve(socket, server, options.per_address, stop))?;
    // The last connections hold the database, which writes what is left as it is dropped.
    drop(runtime);
    tracing::info!("stopped");
    Ok(())
}

/// A second server that names no folder gets one for its port, and keeps to that from then on.
fn open_database(data: &DataFolder, port: u16) -> Result<(Database, PathBuf), OpenError> {
    let open = |folder: PathBuf| Ok((Database::open(&folder)?, folder));
    match data {
        DataFolder::Named(folder) => open(folder.clone()),
        DataFolder::Usual(folder) => {
            let of_port = folder.join(format!("port-{port}"));
            if of_port.is_dir() {
                return open(of_port);
            }
            match open(folder.clone()) {
                Err(OpenError::InUse(_)) => open(of_port),
                opened => opened,
            }
        }
    }
}

/// Listens for the signals from now on, and is ready when one has come.
#[cfg(unix)]
fn termination() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(windows)]
fn termination() -> std::io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
