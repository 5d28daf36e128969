//! What the command line, the window and the server hand each other, none knowing the others.

use std::any::Any;
use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::Arc;

use super::link::{Link, LinkError, ServerUrl};
use super::token::Secret;
use crate::scores::Name;

#[derive(Clone, Debug)]
pub struct ServeOptions {
    pub address: SocketAddr,
    /// The folder of the browser version.
    pub site: Option<PathBuf>,
    pub data: DataFolder,
    /// The most connections from one address. Its share of the rooms follows from that.
    pub per_address: usize,
}

/// Where a server keeps its rooms.
#[derive(Clone, Debug)]
pub enum DataFolder {
    Named(PathBuf),
    Usual(PathBuf),
}

impl ServeOptions {
    pub const USUAL_PER_ADDRESS: usize = 64;
}

/// A server inside this program. It stops when the last copy of this is dropped.
#[derive(Clone, Debug)]
pub struct LocalServer {
    /// What it listens on.
    pub bound: SocketAddr,
    pub url: ServerUrl,
    /// `url`, and after it the others at which the server can be reached.
    pub addresses: Vec<ServerUrl>,
    _stopper: Arc<dyn Any + Send + Sync>,
}

impl LocalServer {
    /// Any port, on every network that this computer is on.
    pub const ANYWHERE: SocketAddr =
        SocketAddr::new(std::net::IpAddr::V4(Ipv4Addr::UNSPECIFIED), 0);

    pub fn new(
        bound: SocketAddr,
        url: ServerUrl,
        others: Vec<ServerUrl>,
        stopper: impl Any + Send + Sync,
    ) -> Self {
        Self {
            bound,
            addresses: [vec![url.clone()], others].concat(),
            url,
            _stopper: Arc::new(stopper),
        }
    }
}

/// Starts a server for the local network, on this address and with this data folder.
pub type StartServer = fn(SocketAddr, &Path) -> io::Result<LocalServer>;

/// A room for the window to enter.
#[derive(Clone, Debug)]
pub struct Invitation {
    pub link: Link,
    /// That of a seat which the player has in it.
    pub secret: Option<Secret>,
    pub name: Option<Name>,
    /// The room's server, if that is this program.
    pub host: Option<LocalServer>,
}

impl From<Link> for Invitation {
    fn from(link: Link) -> Self {
        Self { link, secret: None, name: None, host: None }
    }
}

/// A room's link, or a seat's: that with a slash and the seat's secret after it.
impl FromStr for Invitation {
    type Err = LinkError;

    fn from_str(text: &str) -> Result<Self, LinkError> {
        let text = text.trim_end_matches(|letter: char| !letter.is_alphanumeric());
        let has_secret = text.split_once('#').is_some_and(|(_, rest)| rest.split('/').count() == 3);
        let Some((link, secret)) = text.rsplit_once('/').filter(|_| has_secret) else {
            return Ok(text.parse::<Link>()?.into());
        };
        let secret = Secret::read(secret).ok_or(LinkError::Secret)?;
        Ok(Self { secret: Some(secret), ..link.parse::<Link>()?.into() })
    }
}
