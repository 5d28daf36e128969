//! The command line. Results go to standard output, and messages to standard error.

mod breakout;
mod checkers;
mod progress;
mod scores;

use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, Parser, Subcommand};

use crate::store::Places;
use crate::{Launch, Tab};

const EXAMPLES: &str = "\
Examples:
  arcade                          Play Pong
  arcade --scores club.json       Keep the scores in a file of your choice
  arcade scores --json            Print the tables for a script
  arcade breakout --open Maze     Play a level set
  arcade breakout check --play Maze
                                  Have the computer try each of its levels
  arcade checkers check club.pdn  Find the illegal moves in a file of games
  arcade checkers perft 8         Count the games of eight plies

Exit status: 0 fine, 1 bad file or failed check, 2 wrong call.";

/// Classic games in one small, fast window.
#[derive(Parser)]
#[command(name = "arcade", version, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// Make chance repeat: the same seed and the same play give the same game
    #[arg(long, global = true, value_name = "N")]
    seed: Option<u64>,
    /// The score file [default: $ARCADE_SCORES, else highscores.json in the data folder]
    #[arg(long, global = true, value_name = "FILE")]
    scores: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    /// Open the window on Pong (the default)
    Pong,
    /// Open the window on Breakout, or check level sets
    Breakout {
        /// A level set to play
        #[arg(long, value_name = "FILE")]
        open: Option<PathBuf>,
        #[command(subcommand)]
        command: Option<breakout::Command>,
    },
    /// Open the window on Checkers, or work with positions and PDN files
    Checkers {
        /// A PDN file to look through
        #[arg(long, value_name = "FILE")]
        open: Option<PathBuf>,
        #[command(subcommand)]
        command: Option<checkers::Command>,
    },
    /// Print the high-score tables, best first
    Scores(Output),
}

#[derive(Args, Clone, Copy)]
struct Output {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub enum Request {
    Window(Launch),
    Task(Task),
}

/// A command that needs no display.
pub struct Task(Box<dyn FnOnce() -> anyhow::Result<()>>);

impl Task {
    pub fn run(self) -> anyhow::Result<()> {
        self.0()
    }
}

fn task(work: impl FnOnce() -> anyhow::Result<()> + 'static) -> Request {
    Request::Task(Task(Box::new(work)))
}

/// Reads the program's arguments. A wrong call ends the program here, with status 2.
pub fn parse() -> Request {
    let Arguments { command, seed, scores } = Arguments::parse();
    let places = Places::find(scores);
    let window = |tab, open| Request::Window(Launch { tab, seed, open, places: places.clone() });
    match command.unwrap_or(Command::Pong) {
        Command::Pong => window(Tab::Pong, None),
        Command::Breakout { open, command: None } => window(Tab::Breakout, open),
        Command::Breakout { command: Some(command), .. } => task(move || command.run(seed)),
        Command::Checkers { open, command: None } => window(Tab::Checkers, open),
        Command::Checkers { command: Some(command), .. } => task(move || command.run()),
        Command::Scores(output) => task(move || scores::print(places.scores, output)),
    }
}

/// Prints an error as one line. A reader that has seen enough, such as `head`, is no error.
pub fn exit_status(result: anyhow::Result<()>) -> ExitCode {
    let Err(error) = result else { return ExitCode::SUCCESS };
    if error
        .downcast_ref()
        .is_some_and(|error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    crate::platform::complain(format_args!("{error:#}"));
    ExitCode::FAILURE
}
