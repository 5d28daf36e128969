//! What passes between the tab and its engine. A move is its place among the legal moves.

use std::path::PathBuf;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::equipment::SiteFile;
use super::{Purpose, Report};
use crate::games::checkers::engine::{Analysis, Line, Value};
use crate::games::checkers::{Captures, Game, Move, Position, Rules};

#[derive(Serialize, Deserialize)]
pub enum Request {
    /// Takes the place of any search under way.
    Search(Search),
    Stop,
    /// Stops too, and has a browser fetch the weights of these rules before they are needed.
    Expect(Rules),
}

#[derive(Serialize, Deserialize)]
pub struct Search {
    /// The replies carry it back.
    pub number: u64,
    pub game: PackedGame,
    pub purpose: Purpose,
    /// With none, it goes on until it is stopped or has nothing more to learn.
    pub time: Option<Duration>,
    pub settings: EngineSettings,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct EngineSettings {
    pub seed: u64,
    /// Where the tables of six pieces may be.
    pub table_folder: Option<PathBuf>,
    /// With none, it depends on the purpose.
    pub threads: Option<usize>,
    pub uses_book: bool,
    /// The program of another engine.
    pub guest: Option<PathBuf>,
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    Found {
        number: u64,
        report: PackedReport,
    },
    /// What is wrong with the tables that are not used.
    BadTables(Vec<String>),
    /// A browser could not fetch it.
    Missing(SiteFile),
    /// What the other engine has done, worded to follow its name.
    GuestFailed {
        number: u64,
        fault: String,
    },
}

impl Reply {
    pub fn found(number: u64, report: &Report, game: &Game) -> Self {
        Self::Found { number, report: PackedReport::new(report, game) }
    }
}

/// As much of a game as bears on its next move.
#[derive(Serialize, Deserialize)]
pub struct PackedGame {
    fen: String,
    rules: Rules,
    captures: Captures,
    moves: Vec<usize>,
}

impl PackedGame {
    pub fn new(game: &Game) -> Self {
        let past = game.unbroken_past();
        let start = past[0].position;
        let moves: Vec<Move> = past[1..].iter().filter_map(|ply| ply.mv).collect();
        Self {
            fen: start.to_string(),
            rules: game.rules(),
            captures: game.captures(),
            moves: pack(start, game.captures(), &moves),
        }
    }

    pub fn unpack(&self) -> Option<Game> {
        let mut game = Game::new(Position::from_fen(self.rules, &self.fen).ok()?, self.captures);
        for mv in unpack(*game.position(), self.captures, &self.moves) {
            game.push(mv);
        }
        Some(game)
    }
}

#[derive(Serialize, Deserialize)]
pub struct PackedReport {
    best: Vec<usize>,
    score: i32,
    depth: i32,
    nodes: u64,
    lines: Vec<(Vec<usize>, i32, Option<Value>)>,
    is_final: bool,
    lacks_tables: bool,
}

impl PackedReport {
    fn new(report: &Report, game: &Game) -> Self {
        let pack = |moves: &[Move]| pack(*game.position(), game.captures(), moves);
        let Analysis { best, score, depth, nodes } = report.analysis;
        let lines = report.lines.iter().map(|line| (pack(&line.moves), line.score, line.value));
        let best = pack(best.as_slice());
        Self {
            best,
            score,
            depth,
            nodes,
            lines: lines.collect(),
            is_final: report.is_final,
            lacks_tables: report.lacks_tables,
        }
    }

    pub fn unpack(self, position: Position, captures: Captures) -> Report {
        let Self { best, score, depth, nodes, lines, is_final, lacks_tables } = self;
        let unpack = |moves: Vec<usize>| unpack(position, captures, &moves);
        let line = |(moves, score, value)| Line { moves: unpack(moves), score, value };
        Report {
            analysis: Analysis { best: unpack(best).pop(), score, depth, nodes },
            lines: lines.into_iter().map(line).collect(),
            is_final,
            lacks_tables,
        }
    }
}

fn pack(start: Position, captures: Captures, moves: &[Move]) -> Vec<usize> {
    let place_of = |position: &mut Position, &mv: &Move| {
        let place = position.moves(captures).iter().position(|&legal| legal == mv)?;
        *position = position.after(mv);
        Some(place)
    };
    moves.iter().scan(start, place_of).collect()
}

fn unpack(start: Position, captures: Captures, places: &[usize]) -> Vec<Move> {
    let move_at = |position: &mut Position, &place: &usize| {
        let mv = *position.moves(captures).get(place)?;
        *position = position.after(mv);
        Some(mv)
    };
    places.iter().scan(start, move_at).collect()
}
