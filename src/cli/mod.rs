//! The command line. Results go to standard output, and messages to standard error.

mod breakout;
mod checkers;
mod daily;
mod engine;
mod find;
mod hub;
mod online;
mod output;
mod pdn_file;
mod pegs;
mod pegs_text;
mod progress;
mod replay;
mod review;
mod scores;
mod tables;

use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use output::Output;
use strum::IntoEnumIterator;

use crate::games::checkers::Rules;
use crate::helpers::Tab;
use crate::language::Language;
use crate::net::{Invitation, ServeOptions, StartServer};
use crate::play::{FirstAction, Launch};
use crate::store::Places;

const EXAMPLES: &str = "\
Examples:
  arcade                          Play Pong
  arcade --fullscreen             The same, on the whole screen
  arcade --scores club.json       Keep the scores in a file of your choice
  arcade scores --json            Print the tables for a script
  arcade breakout --open Maze     Play a level set
  arcade breakout edit Mine       Draw levels of your own
  arcade breakout check --play Maze
                                  Have the computer try each of its levels
  arcade checkers --rules russian Play by other rules
  arcade checkers check club.pdn  Find the illegal moves in a file of games
  arcade checkers review mine.pdn Mark the mistakes in them
  arcade checkers find club.pdn --moves \"11-15 23-19\"
                                  List the games that reach a position
  arcade checkers tables          Work out every ending of up to six pieces
  arcade checkers perft 8         Count the games of eight plies
  arcade pegs --text              Play Pegs in the terminal
  arcade pegs solve --empty 1     Print jumps that leave one peg
  arcade pegs generate --pegs 30  Print a random board that can be solved
  arcade daily                    Print today's challenges
  arcade replay best.replay       Watch a game again
  arcade replay check *.replay    See that each gives the score that it claims
  arcade host pong --name Ada     Make a room, and print its link for a friend
  arcade join LINK                Take the other seat
  arcade serve --site target/web  Host rooms and the browser version

Exit status: 0 fine, 1 bad file or failed check, 2 wrong call.";

/// Pong, Breakout, Checkers, Pegs and Adventure in one small, fast window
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
    /// Fill the screen, as F11 does
    #[arg(long, global = true)]
    fullscreen: bool,
    /// Open the window in this language, such as es
    #[arg(long, global = true, value_name = "CODE")]
    language: Option<Language>,
}

/// A game that only opens the window needs no entry here; [`definition`] adds its command.
#[derive(Subcommand)]
enum Command {
    /// Open the window on Breakout, or edit and check level sets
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
        /// The rules; a game's own GameType comes first [default: english, or those that a file fits]
        #[arg(long, global = true, value_name = "NAME", ignore_case = true)]
        rules: Option<Rules>,
        #[command(subcommand)]
        command: Option<checkers::Command>,
    },
    /// Open the window on Pegs, play it in the terminal, or solve and generate boards
    Pegs(pegs::Options),
    /// Print a day's challenges, which are the same for everyone
    #[command(display_order = 70)]
    Daily(daily::Options),
    /// Make a room for a game with a friend elsewhere, print its link, and open the window in it
    #[command(display_order = 80)]
    Host(online::Host),
    /// Open the window in a friend's room
    #[command(display_order = 81)]
    Join(online::Join),
    /// Host rooms, and the browser version
    #[command(display_order = 82)]
    Serve(online::Serve),
    /// Watch a replay in the window, or check replays
    #[command(display_order = 90)]
    Replay(replay::Options),
    /// Print the high-score tables, best first
    #[command(display_order = 100)]
    Scores(Output),
    /// Print Arcade's licence, and the notices of what it embeds
    #[command(display_order = 110, alias = "licenses")]
    Licences,
}

pub enum Request {
    Window(Launch),
    Task(Task),
    Serve(ServeOptions),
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
pub fn parse(start_server: StartServer) -> Request {
    let mut matches = definition().get_matches();
    let game = matches.subcommand_name().filter(|name| !Command::has_subcommand(name));
    let game = game.and_then(|name| name.parse().ok());
    if game.is_some() {
        matches.remove_subcommand();
    }
    let Arguments { command, seed, scores, fullscreen, language } =
        Arguments::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let places = Places::find(scores);
    let launch = |tab, first_action| Launch {
        speaker: crate::platform::audio::play,
        clock: crate::platform::Instant::now,
        start_server: Some(start_server),
        tab,
        seed,
        language,
        system_language: Language::first_of(&crate::platform::locales()),
        first_action,
        is_full_screen: fullscreen,
        places: places.clone(),
    };
    let window = |tab, open| Request::Window(launch(tab, FirstAction::to_open(open)));
    let room = |invitation: anyhow::Result<Invitation>| match invitation {
        Ok(it) => Request::Window(launch(it.link.game.tab(), FirstAction::Join(it.into()))),
        Err(error) => task(move || Err(error)),
    };
    let Some(command) = command else { return window(game.unwrap_or(Tab::Pong), None) };
    match command {
        Command::Breakout { open, command: None } => window(Tab::Breakout, open),
        Command::Breakout { command: Some(breakout::Command::Edit { file }), .. } => {
            Request::Window(launch(Tab::Breakout, FirstAction::Edit(file)))
        }
        Command::Breakout { command: Some(breakout::Command::Check(check)), .. } => {
            task(move || check.run(seed))
        }
        Command::Checkers { open, rules: None, command: None } => window(Tab::Checkers, open),
        Command::Checkers { open, rules: Some(rules), command: None } => {
            Request::Window(launch(Tab::Checkers, FirstAction::UseRules(rules, open)))
        }
        Command::Checkers { command: Some(command), rules, .. } => {
            task(move || command.run(rules, seed))
        }
        Command::Pegs(options) if options.is_for_window() => window(Tab::Pegs, options.file),
        Command::Pegs(options) => task(move || options.run(seed)),
        Command::Replay(replay::Options { check: Some(check), .. }) => task(move || check.run()),
        Command::Replay(replay::Options { file, .. }) => {
            match replay::read(file.unwrap_or_default()) {
                Ok((tab, source)) => Request::Window(launch(tab, FirstAction::Watch(source))),
                Err(error) => task(move || Err(error)),
            }
        }
        Command::Host(host) => room(host.run(&places.of_last_player(), start_server)),
        Command::Join(join) => room(join.run(&places.of_last_player())),
        Command::Serve(serve) => Request::Serve(serve.options(&places)),
        Command::Daily(options) => task(move || options.run()),
        Command::Licences => task(|| Ok(output::print(crate::helpers::licences::TEXT)?)),
        Command::Scores(output) => task(move || scores::print(places.scores, output)),
    }
}

/// The command line's definition, from which the man page is made.
pub fn definition() -> clap::Command {
    let mut definition = Arguments::command();
    for (order, tab) in Tab::iter().enumerate() {
        if !Command::has_subcommand(&tab.key()) {
            let command = clap::Command::new(tab.key()).about(format!("Open the window on {tab}"));
            definition = definition.subcommand(command);
        }
        definition = definition.mut_subcommand(tab.key(), |command| command.display_order(order));
    }
    definition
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
