//! `arcade checkers` and its commands.

use std::path::PathBuf;

use anyhow::{Context, Result};

use super::output::{Output, print, wrong_call};
use super::progress::Progress;
use super::{engine, find, hub, pdn_file, review, tables};
use crate::games::checkers::diagram::{Arrow, Diagram};
use crate::games::checkers::engine::Ballot;
use crate::games::checkers::{Captures, Colour, Position, Rules, perft};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Count the games of DEPTH plies, to test the move generator
    Perft {
        #[arg(value_parser = clap::value_parser!(u8).range(..=64))]
        depth: u8,
        /// The position to start from, such as B:W21-32:B1-12
        #[arg(long)]
        fen: Option<String>,
    },
    /// Replay every game in a PDN file, and report the illegal moves
    Check {
        /// A PDN file, or - for standard input
        file: PathBuf,
        #[command(flatten)]
        output: Output,
    },
    /// Print the games in a PDN file as standard PDN 3.0
    Tidy {
        /// A PDN file, or - for standard input
        file: PathBuf,
    },
    /// Print the games in a PDN file with their mistakes marked
    Review {
        /// A PDN file, or - for standard input
        file: PathBuf,
        /// Search each position for so many milliseconds [default: count nodes, which repeats exactly]
        #[arg(long, value_name = "MS")]
        time: Option<u32>,
        #[command(flatten)]
        output: Output,
    },
    /// List the games in a PDN file that reach a position, by any order of moves
    Find {
        /// A PDN file, or - for standard input
        file: PathBuf,
        #[command(flatten)]
        wanted: find::Wanted,
        #[command(flatten)]
        output: Output,
    },
    /// Print a position as SVG
    Diagram {
        /// The position, such as B:W21-32:B1-12 [default: the usual start]
        #[arg(long)]
        fen: Option<String>,
        /// Arrows to draw, such as "11-15 22x15"
        #[arg(long, value_name = "MOVES", default_value = "", hide_default_value = true)]
        arrows: String,
        /// Put Black at the bottom
        #[arg(long)]
        flip: bool,
    },
    /// Print the games in a PDN file, with their notes, as one page of HTML
    Print {
        /// A PDN file, or - for standard input
        file: PathBuf,
        /// Make a sheet of problems, with the answers on the last page
        #[arg(long)]
        problems: bool,
    },
    /// List the three-move openings of tournament play
    Ballots {
        #[command(flatten)]
        output: Output,
    },
    /// Work out win, loss or draw for the endings, into $ARCADE_TABLES or the cache folder
    Tables {
        /// The most pieces on the board. Five take seconds, and six take minutes. [default: 6, or 5 on the large board]
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(2..=6))]
        pieces: Option<u32>,
        /// Then check every value against those that its moves lead to
        #[arg(long)]
        verify: bool,
    },
    /// Answer each line "go MILLISECONDS start|FEN [MOVE...]" with the computer's move
    Engine(engine::Options),
    /// Be an engine for other draughts programs, by version 2 of the Hub protocol [default rules: international]
    Hub(engine::Options),
}

impl Command {
    /// `told` are the rules that the call names.
    pub fn run(self, told: Option<Rules>, seed: Option<u64>) -> Result<()> {
        let rules = told.unwrap_or_default();
        match self {
            Self::Perft { depth, fen } => {
                let start = start_or_fen(rules, fen.as_deref());
                let start = start.unwrap_or_else(|error| wrong_call(format!("{error:#}")));
                Ok(print(&format!("{}\n", count(start, depth)))?)
            }
            Self::Check { file, output } => pdn_file::check(file, told, output),
            Self::Tidy { file } => pdn_file::tidy(file, told),
            Self::Review { file, time, output } => review::run(file, told, time, output, seed),
            Self::Find { file, wanted, output } => find::run(file, told, wanted, output),
            Self::Diagram { fen, arrows, flip } => {
                let diagram = diagram(rules, fen.as_deref(), &arrows, flip);
                Ok(print(
                    &diagram.unwrap_or_else(|error| wrong_call(format!("{error:#}"))).to_svg(),
                )?)
            }
            Self::Print { file, problems } => pdn_file::print_page(file, told, problems),
            Self::Ballots { .. } if rules != Rules::English => {
                wrong_call("only English checkers has ballots")
            }
            Self::Ballots { output } => Ok(print(&ballots(output))?),
            Self::Tables { pieces, verify } => tables::run(rules, pieces, verify),
            Self::Engine(options) => engine::run(rules, options, seed),
            Self::Hub(options) => hub::run(told.unwrap_or(Rules::International), options, seed),
        }
    }
}

/// The position that `--fen` gives, or else the usual start.
pub fn start_or_fen(rules: Rules, fen: Option<&str>) -> Result<Position> {
    fen.map_or(Ok(Position::start(rules)), |fen| Position::from_fen(rules, fen)).context("--fen")
}

fn diagram(rules: Rules, fen: Option<&str>, arrows: &str, is_flipped: bool) -> Result<Diagram> {
    let near = if is_flipped { Colour::Black } else { Colour::White };
    Ok(Diagram {
        position: start_or_fen(rules, fen)?,
        near,
        arrows: Arrow::read_all(rules, arrows).context("--arrows")?,
    })
}

fn ballots(output: Output) -> String {
    if output.json {
        let moves: Vec<_> = Ballot::deck().iter().map(Ballot::moves).collect();
        return format!("{}\n", serde_json::json!({ "ballots": moves }));
    }
    let line = |ballot: &Ballot| {
        let line = format!("{:>3}  {ballot:<17}  {}", ballot.number, ballot.name.unwrap_or(""));
        format!("{}\n", line.trim_end())
    };
    Ballot::deck().iter().map(line).collect()
}

fn count(position: Position, depth: u8) -> u64 {
    let Some(rest) = depth.checked_sub(1) else { return perft(&position, depth) };
    let moves = position.moves(Captures::Forced);
    let progress = Progress::new();
    let mut total = 0;
    for (number, &mv) in (1..).zip(&moves) {
        progress.show(format_args!("first move {number} of {}", moves.len()));
        total += perft(&position.after(mv), rest);
    }
    total
}
