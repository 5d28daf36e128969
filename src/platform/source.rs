//! A file that the player brings, and what can go wrong with any file.

use std::borrow::Cow;
use std::path::PathBuf;
use std::{fmt, io};

use super::files;
use crate::language::Words;
use crate::language::{as_displayed, tr};

/// The largest size of a file that will be read.
#[derive(Clone, Copy, Debug)]
pub struct Mebibytes(pub usize);

impl Mebibytes {
    pub fn bytes(self) -> usize {
        self.0 << 20
    }
}

#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error("{}", tr!("there is no such file"))]
    Missing,
    #[error("{}", tr!("there is no such folder"))]
    NoFolder,
    #[error("{}", tr!("it is not an ordinary file"))]
    NotOrdinary,
    #[error("{}", tr!("it is larger than {most} MiB", most = .0.0))]
    TooLarge(Mebibytes),
    #[error("{}", tr!("another program keeps it locked"))]
    Locked,
    #[error(transparent)]
    Io(#[from] io::Error),
}

as_displayed!(FileError);

#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    Path(PathBuf),
    /// What a browser hands over: a name, and the bytes unless they are too many to fetch.
    Upload(String, Option<Vec<u8>>),
    /// Text from the clipboard.
    Pasted(String),
    /// What a link has after the name of its game.
    Link(String),
    /// What a command is given, which may also be a pipe, or `-` for standard input.
    #[cfg(not(target_arch = "wasm32"))]
    Argument(PathBuf),
}

/// The name of what was pasted. It is stored, and so in English.
const CLIPBOARD: &str = "the clipboard";

impl Words for Source {
    fn words(&self) -> String {
        let name = self.name();
        if name == CLIPBOARD { tr!("The pasted text").into() } else { name }
    }
}

impl Source {
    /// Its name without folders or `.txt`.
    pub fn name(&self) -> String {
        let name = match self {
            Self::Path(path) => path.file_name().unwrap_or_default().to_string_lossy(),
            Self::Upload(name, _) => name.into(),
            Self::Pasted(_) => CLIPBOARD.into(),
            Self::Link(_) => "the link".into(),
            #[cfg(not(target_arch = "wasm32"))]
            Self::Argument(path) => return Self::Path(path.clone()).name(),
        };
        name.strip_suffix(".txt").unwrap_or(&name).to_owned()
    }

    /// Whether it is no file.
    pub fn is_text(&self) -> bool {
        matches!(self, Self::Pasted(_) | Self::Link(_))
    }

    pub fn read(&self, limit: Mebibytes) -> Result<Cow<'_, [u8]>, FileError> {
        match self {
            Self::Path(path) => files::read(path, limit).map(Cow::Owned),
            #[cfg(not(target_arch = "wasm32"))]
            Self::Argument(path) => files::read_stream(path, limit).map(Cow::Owned),
            Self::Upload(_, Some(bytes)) if bytes.len() <= limit.bytes() => {
                Ok(Cow::Borrowed(bytes))
            }
            Self::Pasted(text) | Self::Link(text) if text.len() <= limit.bytes() => {
                Ok(Cow::Borrowed(text.as_bytes()))
            }
            Self::Upload(..) | Self::Pasted(_) | Self::Link(_) => Err(FileError::TooLarge(limit)),
        }
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Path(path) => path.display().fmt(f),
            Self::Upload(name, _) => name.fmt(f),
            Self::Pasted(_) => tr!("The pasted text").fmt(f),
            Self::Link(_) => tr!("The link").fmt(f),
            #[cfg(not(target_arch = "wasm32"))]
            Self::Argument(path) => path.display().fmt(f),
        }
    }
}
