//! `arcade checkers hub`: the engine, by version 2 of the Hub protocol.

use std::io::{self, Write};
use std::sync::mpsc::TryRecvError;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use strum::VariantArray;

use super::engine::{self, MOST_THREADS, Options};
use crate::games::checkers::engine::{Analysis, Level};
use crate::games::checkers::hub::{self, Message};
use crate::games::checkers::{Captures, Game, Position, Rules};
use crate::platform;
use crate::play::checkers::{EngineService, Purpose, Report, Thinking};

/// With no word on it, a clock is shared out as if for so many more moves.
const USUAL_MOVES_LEFT: u32 = 25;
/// What is kept back from a clock, for the way to the other program.
const LAG: Duration = Duration::from_millis(50);

/// What `level` messages have said since the last search.
#[derive(Clone, Copy, Default)]
struct Limits {
    depth: Option<i32>,
    nodes: Option<u64>,
    time: Option<Duration>,
}

struct Search {
    thinking: Thinking,
    /// What it has once the opponent has made the expected move.
    time_after_pondering: Option<Duration>,
}

struct Session {
    rules: Rules,
    options: Options,
    seed: Option<u64>,
    /// It is made by `init`, or else by the first search.
    engine: Option<EngineService>,
    /// None after a `pos` message that could not be followed.
    game: Option<Game>,
    limits: Limits,
    search: Option<Search>,
}

pub fn run(rules: Rules, options: Options, seed: Option<u64>) -> Result<()> {
    let lines = platform::read_lines(io::stdin())?;
    let game = Some(Game::new(Position::start(rules), Captures::Forced));
    let mut session = Session {
        rules,
        options,
        seed,
        engine: None,
        game,
        limits: Limits::default(),
        search: None,
    };
    loop {
        let next = if session.search.is_some() {
            lines.try_recv()
        } else {
            lines.recv().map_err(Into::into)
        };
        let result = match next.map(|line| line.map(|line| Message::read(&line))) {
            Ok(Ok(message)) if message.command == "quit" => return Ok(()),
            Ok(Ok(message)) => session.obey(&message),
            Ok(Err(too_long)) => Err(too_long.into()),
            Err(TryRecvError::Empty) => session.think(),
            Err(TryRecvError::Disconnected) => return Ok(()),
        };
        if let Err(error) = result {
            say(Message::new("error").with("message", format!("{error:#}")))?;
        }
    }
}

fn say(message: impl std::fmt::Display) -> Result<()> {
    Ok(writeln!(io::stdout(), "{message}")?)
}

impl Session {
    /// The protocol asks that an unknown command be passed over.
    fn obey(&mut self, message: &Message) -> Result<()> {
        match message.command.as_str() {
            "hub" => self.introduce()?,
            "set-param" => self.set_parameter(message)?,
            "init" => {
                self.finish_search()?;
                self.engine = Some(engine::start(self.rules, &self.options, self.seed)?);
                say("ready")?;
            }
            "new-game" => self.engine.iter_mut().for_each(EngineService::forget),
            "pos" => {
                self.game = None;
                self.game = Some(message.game(self.rules)?);
            }
            "level" => self.limits.read(message)?,
            "go" => self.go(message)?,
            "ponder-hit" => {
                if let Some(Search { thinking, time_after_pondering }) = &mut self.search
                    && let Some(time) = time_after_pondering.take()
                {
                    thinking.end_in(time);
                }
            }
            "stop" => self.finish_search()?,
            "ping" => say("pong")?,
            _ => {}
        }
        Ok(())
    }

    fn introduce(&self) -> Result<()> {
        let Options { level, threads, book, .. } = self.options;
        let variants: Vec<String> =
            Rules::VARIANTS.iter().copied().map(hub::variant_name).collect();
        let levels: Vec<String> = Level::VARIANTS.iter().copied().map(Level::key).collect();
        let parameter = |name, value: String, kind| {
            Message::new("param").with("name", name).with("value", value).with("type", kind)
        };
        say(Message::new("id").with("name", "Arcade").with("version", env!("CARGO_PKG_VERSION")))?;
        say(parameter("variant", hub::variant_name(self.rules), "enum")
            .with("values", variants.join(" ")))?;
        say(parameter("level", level.key(), "enum").with("values", levels.join(" ")))?;
        say(parameter("threads", threads.to_string(), "int")
            .with("min", 1)
            .with("max", MOST_THREADS))?;
        say(parameter("book", book.to_string(), "bool"))?;
        say("wait")
    }

    fn set_parameter(&mut self, message: &Message) -> Result<()> {
        let name = message.get("name").unwrap_or_default();
        let value = message.get("value").unwrap_or_default();
        let refusal = || format!("{name} cannot be {value:.40}");
        match name {
            "variant" => {
                self.rules = hub::rules_of_variant(value).with_context(refusal)?;
                self.game = Some(Game::new(Position::start(self.rules), Captures::Forced));
            }
            "level" => self.options.level = engine::level(value).ok().with_context(refusal)?,
            "threads" => {
                let threads = value.parse().ok().filter(|count| (1..=MOST_THREADS).contains(count));
                self.options.threads = threads.with_context(refusal)?;
            }
            "book" => self.options.book = value.parse().ok().with_context(refusal)?,
            _ => return Ok(()),
        }
        self.finish_search()?;
        self.engine = None;
        Ok(())
    }

    fn go(&mut self, message: &Message) -> Result<()> {
        self.finish_search()?;
        let Limits { depth, nodes, time } = std::mem::take(&mut self.limits);
        let game = self.game.clone().context("there is no position to search")?;
        ensure!(!game.position().moves(Captures::Forced).is_empty(), "there is no legal move");
        let mut engine = match self.engine.take() {
            Some(engine) => engine,
            None => engine::start(self.rules, &self.options, self.seed)?,
        };
        let is_analysis = message.get("analyze").is_some();
        let is_pondering = message.get("ponder").is_some();
        engine.settings.uses_book = self.options.book && !is_analysis;
        self.engine = Some(engine);
        let level = if is_analysis { Level::Master } else { self.options.level };
        let mut thinking =
            Thinking::new(game, Purpose::Move(level), time.filter(|_| !is_pondering));
        thinking.most_depth = depth;
        thinking.most_nodes = nodes;
        thinking.tells_progress = true;
        self.search =
            Some(Search { thinking, time_after_pondering: time.filter(|_| is_pondering) });
        Ok(())
    }

    /// Has any search give its move now.
    fn finish_search(&mut self) -> Result<()> {
        while let Some(search) = &mut self.search {
            search.thinking.end_in(Duration::ZERO);
            self.think()?;
        }
        Ok(())
    }

    /// Searches for one slice.
    fn think(&mut self) -> Result<()> {
        let (Some(engine), Some(mut search)) = (&mut self.engine, self.search.take()) else {
            return Ok(());
        };
        let report = engine.advance(&mut search.thinking);
        if let Some(report) = &report {
            say(info(report, search.thinking.elapsed()))?;
        }
        match report.filter(|report| report.is_final) {
            Some(report) => say(done(&report)),
            None => {
                self.search = Some(search);
                Ok(())
            }
        }
    }
}

fn info(report: &Report, time: Duration) -> Message {
    let Analysis { score, depth, nodes, .. } = report.analysis;
    let seconds = time.as_secs_f64();
    let millions_a_second = nodes as f64 / seconds.max(1e-6) / 1e6;
    Message::new("info")
        .with("depth", depth)
        .with("score", format!("{:.2}", f64::from(score) / 100.0))
        .with("nodes", nodes)
        .with("time", format!("{seconds:.3}"))
        .with("nps", format!("{millions_a_second:.1}"))
        .with("pv", hub::write_moves(&report.expected_play()))
}

fn done(report: &Report) -> Message {
    let moves = ["move", "ponder"].into_iter().zip(report.expected_play());
    moves.fold(Message::new("done"), |done, (name, mv)| done.with(name, hub::write_move(mv)))
}

impl Limits {
    fn read(&mut self, message: &Message) -> Result<()> {
        if message.get("infinite").is_some() {
            *self = Self::default();
        }
        self.depth = number(message, "depth")?.or(self.depth);
        self.nodes = number(message, "nodes")?.or(self.nodes);
        self.time = seconds(message, "move-time")?.or(self.time);
        if let Some(clock) = seconds(message, "time")? {
            let increment = seconds(message, "inc")?.unwrap_or_default();
            let moves = number(message, "moves")?.filter(|&moves| moves > 0);
            self.time = Some(share_of_clock(clock, increment, moves.unwrap_or(USUAL_MOVES_LEFT)));
        }
        Ok(())
    }
}

/// An even share and the increment, but never so much that a delay would lose on time.
fn share_of_clock(clock: Duration, increment: Duration, moves: u32) -> Duration {
    let share = (clock / moves).saturating_add(increment);
    share.min(clock.saturating_sub(LAG) / 2)
}

fn number<T: std::str::FromStr>(message: &Message, name: &str) -> Result<Option<T>> {
    match (message.get(name), message.number(name)) {
        (Some(text), None) => bail!("{name} cannot be {text:.40}"),
        (_, number) => Ok(number),
    }
}

/// A clock that has run out may be sent as less than nothing.
fn seconds(message: &Message, name: &str) -> Result<Option<Duration>> {
    let seconds = number::<f64>(message, name)?;
    Ok(seconds
        .map(|seconds| Duration::try_from_secs_f64(seconds.max(0.0)).unwrap_or(Duration::MAX)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_is_shared_out_and_never_spent() {
        for (line, milliseconds) in [
            ("level move-time=0.25", 250),
            ("level time=100", 4000),
            ("level time=100 inc=2", 6000),
            ("level moves=10 time=100", 10_000),
            ("level moves=1 time=2.05", 1000),
            ("level time=0.04 inc=5", 0),
            ("level time=-3", 0),
        ] {
            let mut limits = Limits::default();
            limits.read(&Message::read(line)).unwrap();
            assert_eq!(
                limits.time.unwrap().as_secs_f64().mul_add(1000.0, 0.5) as u64,
                milliseconds,
                "{line}"
            );
        }
    }
}
