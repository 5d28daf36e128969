//! `host`, `join` and `serve`. The first two see that the room is there before a window opens.

use std::io::Write;
use std::net::{IpAddr, Ipv4Addr};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use clap::Args;
use clap::builder::RangedU64ValueParser;

use super::output::wrong_call;
use crate::games::checkers::Rules;
use crate::games::checkers::engine::Ballot;
use crate::net::{
    Client, Code, DataFolder, Days, Failure, Invitation, Link, LocalServer, Pace, RoomGame,
    RoomTerms, ServeOptions, ServerUrl, StartServer,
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
    /// A slow game of Checkers, with 1, 3 or 7 days a move [default: 10 minutes, and 5 s a move]
    #[arg(long, value_name = "N", value_parser = days)]
    days: Option<Days>,
    /// A pair of games of English checkers from this ballot, which `arcade checkers ballots` lists
    #[arg(long, value_name = "N", value_parser = ballot)]
    ballot: Option<u8>,
}

fn days(text: &str) -> Result<Days, &'static str> {
    Days::try_from(text.parse().unwrap_or(0))
}

fn ballot(text: &str) -> Result<u8, String> {
    let ballot = text.parse().ok().and_then(Ballot::numbered);
    ballot
        .map(|it| it.number)
        .ok_or_else(|| "`arcade checkers ballots` lists the ballots' numbers".into())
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
    /// The folder for rooms.sqlite [default: Arcade's data folder]
    #[arg(long, value_name = "FOLDER")]
    data: Option<PathBuf>,
    /// The most connections from one address. It may have 16 times as many rooms.
    #[arg(long, value_name = "N", default_value_t = ServeOptions::USUAL_PER_ADDRESS)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(2..))]
    per_address: usize,
}

impl Host {
    pub fn run(self, places: &Places, start_server: StartServer) -> anyhow::Result<Invitation> {
        let terms = self.terms();
        let named = store::peek::<PlainSettings>(places).0.server;
        let (server, host) = match self.server {
            Some(server) => (server, None),
            None if !named.trim().is_empty() && self.address.is_none() => {
                (named.parse().context("the server in Settings cannot be used")?, None)
            }
            None => {
                platform::complain(
                    "no server is named, so this computer hosts the room: it will listen on the \
                     local network whenever Arcade is open, for as long as the room needs it",
                );
                let address = self.address.map_or(LocalServer::ANYWHERE, |ip| (ip, 0).into());
                let host = start_server(address, &places.data)
                    .context("this computer cannot host the room")?;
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
        Ok(Invitation { link, secret: None, name: self.name, host })
    }

    fn terms(&self) -> RoomTerms {
        let given = [
            ("--rules", self.rules.is_some()),
            ("--days", self.days.is_some()),
            ("--ballot", self.ballot.is_some()),
        ];
        if let (RoomGame::Pong, Some((flag, _))) =
            (self.game, given.into_iter().find(|(_, is_given)| *is_given))
        {
            wrong_call(format!("{flag} is for checkers, and not for pong"));
        }
        let rules = self.rules.unwrap_or_default();
        if self.ballot.is_some() && rules != Rules::English {
            wrong_call("only English checkers has ballots");
        }
        let usual = RoomTerms::default();
        RoomTerms {
            rules,
            pace: self.days.map_or(usual.pace, Pace::Days),
            ballot: self.ballot,
            ..usual
        }
    }
}

impl Join {
    pub fn run(self, places: &Places) -> anyhow::Result<Invitation> {
        let invitation: Invitation = self.link.parse().context("that is not a link to a room")?;
        // The window starts the server of a room that this computer hosts.
        let seats = store::peek::<store::RememberedRooms>(places).seats;
        if !seats
            .iter()
            .any(|seat| seat.hosted_at.is_some() && seat.link == invitation.link.to_string())
        {
            probe_room(&invitation.link, None)?;
        }
        Ok(Invitation { name: self.name, ..invitation })
    }
}

impl Serve {
    pub fn options(self, places: &Places) -> ServeOptions {
        let data =
            self.data.map_or_else(|| DataFolder::Usual(places.data.clone()), DataFolder::Named);
        let address = (self.bind, self.port).into();
        ServeOptions { address, site: self.site, data, per_address: self.per_address }
    }
}

/// Waits for the server's answer to a visitor who takes no seat.
fn probe_room(link: &Link, create: Option<RoomTerms>) -> Result<Client, Failure> {
    let mut client =
        Client::enter(link.clone(), Vec::new(), None, create, Arc::new(|| ()), Instant::now());
    while client.is_entering() {
        std::thread::sleep(Duration::from_millis(5));
        client.poll(Instant::now(), true)?;
    }
    Ok(client)
}
