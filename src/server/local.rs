//! The server on a thread of the desktop program, for a player who has no other.

use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener, UdpSocket};
use std::path::{Path, PathBuf};
use std::thread::JoinHandle;

use tokio::sync::oneshot;

use super::database::Database;
use super::listener;
use super::shared::Server;
use super::site::Site;
use crate::net::{LocalServer, ServeOptions};

/// Where the browser version lies beside the program: in an archive, installed, and as built.
const SITE_FOLDERS: [&str; 4] = ["site", "../share/arcade/site", "../Resources/site", "../web"];

/// Stops the server when it is dropped, and waits until the players have been told.
struct Stopper {
    signal: Option<oneshot::Sender<()>>,
    thread: Option<JoinHandle<io::Result<()>>>,
}

impl Drop for Stopper {
    fn drop(&mut self) {
        self.signal.take();
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

/// Listens on `address`. Its rooms are in a folder of `data` that is named for its port, since
/// their links name that too. Port 0 is one that has been used before if that is free, or else any.
pub fn start_for_local_network(address: SocketAddr, data: &Path) -> io::Result<LocalServer> {
    let hosted = data.join("hosted");
    let folders = hosted.read_dir().into_iter().flatten().flatten();
    let used = folders.filter_map(|folder| folder.file_name().to_str()?.parse().ok());
    let ports = used.filter(|_| address.port() == 0).chain([address.port()]);
    let addresses: Vec<SocketAddr> = ports.map(|port| (address.ip(), port).into()).collect();
    let socket = TcpListener::bind(&addresses[..])?;
    let folder = hosted.join(socket.local_addr()?.port().to_string());
    start_in_background(socket, &folder, site_folder().as_deref())
}

pub fn start_in_background(
    socket: TcpListener,
    data: &Path,
    site: Option<&Path>,
) -> io::Result<LocalServer> {
    let site = site.map(Site::open).transpose()?;
    let database = Database::open(data).map_err(io::Error::other)?;
    let bound = socket.local_addr()?;
    let mut address = bound;
    let mut others = Vec::new();
    if address.ip().is_unspecified() {
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        let all = for_links(interfaces.iter().map(if_addrs::Interface::ip), default_route());
        let url = |&ip: &IpAddr| SocketAddr::new(ip, address.port()).into();
        others = all.iter().skip(1).map(url).collect();
        address.set_ip(all.first().copied().unwrap_or(Ipv4Addr::LOCALHOST.into()));
    }
    let (signal, stopped) = oneshot::channel();
    let stop = async {
        let _ = stopped.await;
    };
    let per_address = ServeOptions::USUAL_PER_ADDRESS;
    let serving =
        listener::serve(socket, Server::new(database, site, per_address), per_address, stop);
    let runtime = listener::runtime()?;
    let thread = std::thread::Builder::new().name("server".into());
    let thread = thread.spawn(move || runtime.block_on(serving))?;
    Ok(LocalServer::new(
        bound,
        address.into(),
        others,
        Stopper { signal: Some(signal), thread: Some(thread) },
    ))
}

fn site_folder() -> Option<PathBuf> {
    let named = std::env::var_os("ARCADE_SITE").filter(|folder| !folder.is_empty());
    named.map(PathBuf::from).or_else(|| {
        let program = std::env::current_exe().ok()?;
        let folders = SITE_FOLDERS.iter().map(|folder| program.with_file_name(folder));
        folders.into_iter().find(|folder| folder.join("service-worker.js").is_file())
    })
}

/// The address from which this computer would reach the internet. Asking sends nothing.
fn default_route() -> Option<IpAddr> {
    const FOR_EXAMPLES: Ipv4Addr = Ipv4Addr::new(192, 0, 2, 1);
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    socket.connect((FOR_EXAMPLES, 9)).ok()?;
    Some(socket.local_addr().ok()?.ip())
}

/// The addresses that a friend might reach, the likeliest first: that of the default route, then
/// 192.168 and 10, which home networks use. Containers' bridges mostly use 172.
fn for_links(
    addresses: impl Iterator<Item = IpAddr>,
    default_route: Option<IpAddr>,
) -> Vec<IpAddr> {
    let rank = |address: IpAddr| match address {
        IpAddr::V4(ip) if ip.is_loopback() || ip.is_link_local() => None,
        _ if Some(address) == default_route => Some(0),
        IpAddr::V4(ip) if ip.octets().starts_with(&[192, 168]) => Some(1),
        IpAddr::V4(ip) if ip.octets().starts_with(&[10]) => Some(2),
        IpAddr::V4(_) => Some(3),
        IpAddr::V6(_) => None,
    };
    let mut usable: Vec<IpAddr> = addresses.filter(|&address| rank(address).is_some()).collect();
    usable.sort_by_key(|&address| rank(address));
    usable
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_default_route_comes_before_a_virtual_adapter() {
        let ip = |text: &str| text.parse::<IpAddr>().unwrap();
        let all = ["127.0.0.1", "172.17.0.1", "192.168.122.1", "10.0.0.7", "::1"].map(ip);
        let ordered = for_links(all.into_iter(), Some(ip("10.0.0.7")));
        assert_eq!(ordered, ["10.0.0.7", "192.168.122.1", "172.17.0.1"].map(ip));
    }
}
