//! Another program that is spoken to in lines, over its standard input and output.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use crate::language::tr;

/// Room for the longest game that a PDN file may have.
const LONGEST_LINE: usize = 256 << 10;
/// So many lines may wait to be taken. Whoever writes more has to wait too.
const LINES_AHEAD: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("{}", tr!("the line is longer than {most} KiB", most = LONGEST_LINE >> 10))]
pub struct LongLine;

/// The lines of `input`, as a thread of their own reads them. They end where it ends or fails.
pub fn read_lines(
    input: impl Read + Send + 'static,
) -> io::Result<Receiver<Result<String, LongLine>>> {
    let (sender, lines) = mpsc::sync_channel(LINES_AHEAD);
    let mut input = BufReader::new(input);
    let read = move || -> Option<()> {
        loop {
            let mut line = Vec::new();
            let length =
                input.by_ref().take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut line).ok()?;
            if length == 0 {
                return None;
            } else if length > LONGEST_LINE && !line.ends_with(b"\n") {
                sender.send(Err(LongLine)).ok()?;
                input.skip_until(b'\n').ok()?;
            } else {
                sender.send(Ok(crate::helpers::text::decode(&line))).ok()?;
            }
        }
    };
    std::thread::Builder::new().name("lines".into()).spawn(read)?;
    Ok(lines)
}

#[derive(Debug, thiserror::Error)]
pub enum ProgramError {
    #[error("{}", tr!("could not be started: {cause}", cause = .0))]
    Start(#[from] io::Error),
    #[error("{}", tr!("has stopped running"))]
    Ended,
    #[error("{}", tr!("wrote a line of more than {most} KiB", most = LONGEST_LINE >> 10))]
    LongLine,
}

/// Dropping it kills the program.
pub struct Program {
    child: Child,
    /// A thread of its own writes them, since a program that hangs may never read.
    to_write: mpsc::Sender<String>,
    lines: Receiver<Result<String, LongLine>>,
}

impl Program {
    pub fn start(command: &mut Command) -> Result<Self, ProgramError> {
        let (output, their_output) = io::pipe()?;
        let (their_input, mut input) = io::pipe()?;
        let lines = read_lines(output)?;
        let (to_write, unwritten) = mpsc::channel();
        let write =
            move || unwritten.iter().try_for_each(|line: String| input.write_all(line.as_bytes()));
        std::thread::Builder::new().name("lines".into()).spawn(write)?;
        let child = command.stdin(their_input).stdout(their_output).spawn();
        // The command would keep the program's ends of the pipes open after the program has gone.
        command.stdin(Stdio::null()).stdout(Stdio::null());
        Ok(Self { child: child?, to_write, lines })
    }

    /// If the program has gone, the next `listen` says so.
    pub fn tell(&self, line: impl std::fmt::Display) {
        let _ = self.to_write.send(format!("{line}\n"));
    }

    /// Its next line, if one comes in this time.
    pub fn listen(&self, time: Duration) -> Result<Option<String>, ProgramError> {
        match self.lines.recv_timeout(time) {
            Ok(Ok(line)) => Ok(Some(line)),
            Ok(Err(LongLine)) => Err(ProgramError::LongLine),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Err(ProgramError::Ended),
        }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
