//! A command that speaks Hub, or the protocol of `arcade checkers engine`.

use std::fmt;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use arcade::games::checkers::{Game, Move, Rules};
use arcade::platform::Program;
use arcade::play::checkers::{HubEngine, Patience};

enum Engine {
    Hub(HubEngine),
    Plain(Program),
}

pub struct Player {
    engine: Engine,
    searches: u32,
    /// These are sums over its searches.
    time: Duration,
    nodes: u64,
    /// A search that has seen the end of the game counts no deeper than `MOST_DEPTH`.
    depth: u32,
}

const MOST_DEPTH: u32 = 30;

impl Player {
    /// A command that has the word `hub` is taken to speak Hub.
    pub fn start(line: &str, rules: Rules) -> Result<Self> {
        let mut command = Command::new("sh");
        command.args(["-c", &format!("exec {line}")]);
        let engine = if line.split_whitespace().any(|word| word == "hub") {
            Engine::Hub(HubEngine::start(command, rules, Patience::default())?)
        } else {
            let program = Program::start(&mut command)?;
            // An ending, so that whatever tables it has are ready before the clock counts.
            ask(&program, "go 10 B:WK32:BK1,K2")?;
            Engine::Plain(program)
        };
        Ok(Self { engine, searches: 0, time: Duration::ZERO, nodes: 0, depth: 0 })
    }

    pub fn begin_game(&self) {
        if let Engine::Hub(engine) = &self.engine {
            engine.begin_game();
        }
    }

    pub fn choose(&mut self, game: &Game, time: Duration) -> Result<Move> {
        if let [forced] = game.moves()[..] {
            return Ok(forced);
        }
        let start = Instant::now();
        let (mv, depth, nodes) = match &mut self.engine {
            Engine::Hub(engine) => search_by_hub(engine, game, time)?,
            Engine::Plain(program) => search(program, game, time)?,
        };
        self.searches += 1;
        self.time += start.elapsed();
        self.nodes += nodes;
        self.depth += depth.min(MOST_DEPTH);
        Ok(mv)
    }
}

/// The move, the depth and the count of nodes.
type Found = (Move, u32, u64);

fn search_by_hub(engine: &mut HubEngine, game: &Game, time: Duration) -> Result<Found> {
    engine.search(game, Some(time))?;
    loop {
        if let Some(report) = engine.listen(Duration::from_secs(1))?.filter(|it| it.is_final) {
            let found = report.analysis;
            return Ok((found.best.context("no move")?, found.depth.unsigned_abs(), found.nodes));
        }
    }
}

fn search(program: &Program, game: &Game, time: Duration) -> Result<Found> {
    let mut request = format!("go {} start", time.as_millis());
    for mv in game.line() {
        request += &format!(" {mv}");
    }
    let reply = ask(program, &request)?;
    let after = |name| reply.split_whitespace().skip_while(|&word| word != name).nth(1);
    let mv = game.moves().into_iter().find(|mv| after("bestmove") == Some(&mv.to_string()));
    let mv = mv.with_context(|| format!("{request:?} was answered with {reply:?}"))?;
    let depth = after("depth").and_then(|text| text.parse().ok());
    let nodes = after("nodes").and_then(|text| text.parse().ok());
    Ok((mv, depth.unwrap_or(0), nodes.unwrap_or(0)))
}

fn ask(program: &Program, request: &str) -> Result<String> {
    program.tell(request);
    program.listen(Duration::MAX)?.context("no answer")
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let searches = self.searches.max(1);
        let time = self.time / searches;
        let speed = self.nodes as f64 / self.time.as_secs_f64() / 1e6;
        let depth = f64::from(self.depth) / f64::from(searches);
        write!(f, "{time:.1?} a move, {speed:.1} million nodes a second, depth {depth:.1}")
    }
}
