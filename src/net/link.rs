//! A room's link: `http[s]://HOST[:PORT]/#GAME/CODE`.

use std::fmt;
use std::net::SocketAddr;
use std::str::FromStr;

use http::Uri;
use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

use super::token::Code;
use crate::helpers::Tab;
use crate::language::{as_displayed, tr};

const LONGEST_ADDRESS: usize = 300;

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum LinkError {
    #[error("{}", tr!("it must begin with http:// or https://"))]
    Scheme,
    #[error("{}", tr!("it names no server, as https://example.org or http://192.168.1.5:8080 would"))]
    Host,
    #[error("{}", tr!("it must end in #pong/CODE or #checkers/CODE"))]
    Game,
    #[error("{}", tr!("its code is cut short or misspelt; a code has 12 to 64 letters and digits"))]
    Code,
    #[error("{}", tr!("the seat’s secret at its end is cut short or misspelt"))]
    Secret,
}

as_displayed!(LinkError);

/// A game that can be played in a room.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumIter,
    strum::EnumString,
)]
#[cfg_attr(not(target_arch = "wasm32"), derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum RoomGame {
    Pong,
    Checkers,
}

impl RoomGame {
    pub fn tab(self) -> Tab {
        match self {
            Self::Pong => Tab::Pong,
            Self::Checkers => Tab::Checkers,
        }
    }
}

/// Where a server is. It begins with `http://` or `https://`, and ends with a slash.
#[derive(Clone, Debug, PartialEq)]
pub struct ServerUrl(String);

as_displayed!(ServerUrl);

impl FromStr for ServerUrl {
    type Err = LinkError;

    fn from_str(text: &str) -> Result<Self, LinkError> {
        let text = text.trim();
        let url =
            if text.contains("://") { text.parse() } else { format!("http://{text}").parse() };
        let url: Uri = url.map_err(|_| LinkError::Host)?;
        let scheme = match url.scheme_str().unwrap_or_default().to_ascii_lowercase().as_str() {
            "http" | "ws" => "http",
            "https" | "wss" => "https",
            _ => return Err(LinkError::Scheme),
        };
        let host = url.authority().ok_or(LinkError::Host)?.as_str().to_ascii_lowercase();
        // A user's name before the host could pass for the host.
        if host.contains('@') || text.len() > LONGEST_ADDRESS {
            return Err(LinkError::Host);
        }
        let folder = url.path().trim_end_matches("index.html").trim_end_matches('/');
        Ok(Self(format!("{scheme}://{host}{folder}/")))
    }
}

impl From<SocketAddr> for ServerUrl {
    fn from(address: SocketAddr) -> Self {
        Self(format!("http://{address}/"))
    }
}

impl fmt::Display for ServerUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.trim_end_matches('/').fmt(f)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub server: ServerUrl,
    pub game: RoomGame,
    pub code: Code,
}

impl Link {
    /// Whether `text` is meant as a link to a room, whatever may be wrong with it.
    pub fn is_meant(text: &str) -> bool {
        let text = format!("{text:.1000}").to_ascii_lowercase();
        text.trim().lines().count() == 1
            && RoomGame::iter().any(|game| text.contains(&format!("#{game}/")))
    }

    /// What follows the `#`.
    pub fn fragment(&self) -> String {
        format!("{}/{}", self.game, self.code)
    }

    pub fn socket_url(&self) -> String {
        format!("{}rooms/{}", self.server.0.replacen("http", "ws", 1), self.code)
    }
}

impl FromStr for Link {
    type Err = LinkError;

    /// A link that is copied out of a message may bring quotes or a full stop with it.
    fn from_str(text: &str) -> Result<Self, LinkError> {
        let text = text.trim_matches(|letter: char| !letter.is_alphanumeric() && letter != '#');
        let (server, fragment) = text.split_once('#').ok_or(LinkError::Game)?;
        let (game, code) = fragment.split_once('/').unwrap_or((fragment, ""));
        Ok(Self {
            server: server.parse()?,
            game: game.parse().map_err(|_| LinkError::Game)?,
            code: code.parse().map_err(|_| LinkError::Code)?,
        })
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}#{}", self.server.0, self.fragment())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_is_read_as_people_pass_it_on() {
        for text in [
            "https://example.org/#pong/abcdefgh1234",
            " <HTTPS://Example.org#Pong/ABCDEFGH1234>.\r\n",
            "https://example.org/index.html?from=chat#pong/abcdefgh1234/",
        ] {
            let link: Link = text.parse().unwrap();
            assert_eq!(link.to_string(), "https://example.org/#pong/abcdefgh1234");
            assert_eq!(link.socket_url(), "wss://example.org/rooms/abcdefgh1234");
            assert!(Link::is_meant(text));
        }
        let link: Link = "http://[::1]:80/games#checkers/abcdefgh1234".parse().unwrap();
        assert_eq!(link.socket_url(), "ws://[::1]:80/games/rooms/abcdefgh1234");
    }

    #[test]
    fn each_fault_of_a_link_is_named() {
        for (text, fault) in [
            ("ftp://example.org/#pong/abcdefgh1234", LinkError::Scheme),
            ("http://ada@example.org/#pong/abcdefgh1234", LinkError::Host),
            ("#pong/abcdefgh1234", LinkError::Host),
            ("http://example.org/", LinkError::Game),
            ("http://example.org/#pegs/abcdefgh1234", LinkError::Game),
            ("http://example.org/#pong/abcd", LinkError::Code),
            ("http://example.org/#pong/../abcdefgh1234", LinkError::Code),
        ] {
            assert_eq!(text.parse::<Link>(), Err(fault), "{text}");
        }
    }
}
