//! `host`, `join` and `serve`. The first two see that the room is there before a window opens.

use crate::games::checkers::Rules;
use std::io::Write;
use std::net::{IpAddr, Ipv4Addr};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use clap::Args;
use clap::builder::RangedU64ValueParser;

use super::output::wrong_call;
use crate::net::{
    Client, Code, Failure, Invitation, Link, NewRoom, RoomGame, ServeOptions, ServerUrl,
    StartServer,
};
use crate::platform::{self, Instant};
use crate::scores::Name;
use crate::store::{self, Places, PlainSettings};

#[derive(Args)]
pub struct Host {
    #[arg(ignore_case = true)]
    game: RoomGame,
    /// The server [default: the one in Settings, else this computer, for the local network]
    #[arg(long, value_name = "URL")]
    server: Option<ServerUrl>,
    /// The address of this computer to host it on [default: all, and the link has that of the default route]
    #[arg(long, conflicts_with = "server")]
    address: Option<IpAddr>,
    /// Your name [default: the window asks]
    #[arg(long)]
    name: Option<Name>,
    /// The rules of Checkers [default: english]
    #[arg(long, value_name = "NAME", ignore_case = true)]
    rules: Option<Rules>,
}

#[derive(Args)]
pub struct Join {
    #[arg(help = "Such as https://example.org/#pong/CODE")]
    link: String,
    /// Your name [default: the window asks]
    #[arg(long)]
    name: Option<Name>,
}

#[derive(Args)]
pub struct Serve {
    /// The address to listen on; 0.0.0.0 is every network
    #[arg(long, value_name = "ADDRESS", default_value_t = Ipv4Addr::LOCALHOST.into())]
    bind: IpAddr,
    /// The port; 0 is any free one
    #[arg(long, value_name = "N", default_value_t = 8080)]
    port: u16,
    /// The folder of the browser version, which `make web` builds
    #[arg(long, value_name = "FOLDER")]
    site: Option<PathBuf>,
    /// The most connections from one address, and the most rooms
    #[arg(long, value_name = "N", default_value_t = ServeOptions::USUAL_PER_ADDRESS)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(2..))]
    per_address: usize,
}

impl Host {
    pub fn run(self, places: &Places, start_server: StartServer) -> anyhow::Result<Invitation> {
        if self.game == RoomGame::Pong && self.rules.is_some() {
            wrong_call("--rules is for checkers, and not for pong");
        }
        let terms = NewRoom { rules: self.rules.unwrap_or_default(), ..NewRoom::default() };
        let named = store::peek::<PlainSettings>(places).0.server;
        let (server, host) = match self.server {
            Some(server) => (server, None),
            None if !named.trim().is_empty() && self.address.is_none() => {
                (named.parse().context("the server in Settings cannot be used")?, None)
            }
            None => {
                platform::complain(
                    "no server is named, so this computer hosts the room: it will listen on the \
                     local network until you leave",
                );
                let host =
                    start_server(self.address).context("this computer cannot host the room")?;
                (host.url.clone(), Some(host))
            }
        };
        let link = Link { server, game: self.game, code: Code::fresh()? };
        if !probe_room(&link, Some(terms))?.has_site {
            platform::complain(
                "the server has no browser version, so the link is for another desktop",
            );
        }
        writeln!(std::io::stdout(), "{link}")?;
        Ok(Invitation { link, name: self.name, host })
    }
}

impl Join {
    pub fn run(self) -> anyhow::Result<Invitation> {
        let link = self.link.parse().context("that is not a link to a room")?;
        probe_room(&link, None)?;
        Ok(Invitation { link, name: self.name, host: None })
    }
}

impl Serve {
    pub fn options(self) -> ServeOptions {
        let address = (self.bind, self.port).into();
        ServeOptions { address, site: self.site, per_address: self.per_address }
    }
}

/// Waits for the server's answer to a visitor who takes no seat.
fn probe_room(link: &Link, create: Option<NewRoom>) -> Result<Client, Failure> {
    let mut client = Client::enter(link.clone(), Vec::new(), None, create, Arc::new(|| ()));
    while client.is_entering() {
        std::thread::sleep(Duration::from_millis(5));
        client.poll(Instant::now(), true)?;
    }
    Ok(client)
}
