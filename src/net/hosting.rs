//! What the command line, the window and the server hand each other, none knowing the others.

use std::any::Any;
use std::io;
use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;
use std::sync::Arc;

use super::link::{Link, ServerUrl};
use crate::scores::Name;

#[derive(Clone, Debug)]
pub struct ServeOptions {
    pub address: SocketAddr,
    /// The folder of the browser version.
    pub site: Option<PathBuf>,
    /// The most connections from one address, and the most rooms.
    pub per_address: usize,
}

impl ServeOptions {
    pub const USUAL_PER_ADDRESS: usize = 64;
}

/// A server inside this program. It stops when the last copy of this is dropped.
#[derive(Clone, Debug)]
pub struct LocalServer {
    pub url: ServerUrl,
    /// `url`, and after it the others at which the server can be reached.
    pub addresses: Vec<ServerUrl>,
    _stopper: Arc<dyn Any + Send + Sync>,
}

impl LocalServer {
    pub fn new(url: ServerUrl, others: Vec<ServerUrl>, stopper: impl Any + Send + Sync) -> Self {
        Self { addresses: [vec![url.clone()], others].concat(), url, _stopper: Arc::new(stopper) }
    }
}

/// Starts a server for the local network: on this address, or else on all.
pub type StartServer = fn(Option<IpAddr>) -> io::Result<LocalServer>;

/// A room for the window to enter.
#[derive(Clone, Debug)]
pub struct Invitation {
    pub link: Link,
    pub name: Option<Name>,
    /// The room's server, if that is this program.
    pub host: Option<LocalServer>,
}

impl From<Link> for Invitation {
    fn from(link: Link) -> Self {
        Self { link, name: None, host: None }
    }
}
