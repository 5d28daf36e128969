//! What all commands share: `--json`, and what is done about a wrong call or a closed output.

use std::io::{self, Write};

use anyhow::Result;
use clap::error::ErrorKind;

#[derive(clap::Args, Clone, Copy)]
pub struct Output {
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

impl Output {
    /// With `--json`, a refused file gets an object too, before the error is passed on.
    pub fn refused<T>(self, result: Result<T>) -> Result<T> {
        if self.json
            && let Err(error) = &result
        {
            print(&format!("{}\n", serde_json::json!({ "error": format!("{error:#}") })))?;
        }
        result
    }
}

/// Writes to standard output. A reader that has seen enough, such as `head`, is no error, so a
/// check still goes on to its verdict.
pub fn print(text: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        other => other,
    }
}

/// Ends the program with status 2, as clap does for what it can check itself.
pub fn wrong_call(reason: impl std::fmt::Display) -> ! {
    let message = format!("{reason}\n\nFor more information, try '--help'.\n");
    clap::Error::raw(ErrorKind::InvalidValue, message).exit()
}
