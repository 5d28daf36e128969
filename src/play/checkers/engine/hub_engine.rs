//! Another engine, which is spoken to by the Hub protocol. Nothing that it says is trusted.

use std::process::Command;
use std::time::Duration;

use super::Report;
use crate::games::checkers::engine::{Analysis, Line, PROVEN};
use crate::games::checkers::hub::{self, Message};
use crate::games::checkers::{Game, Position, Rules};
use crate::language::tr;
use crate::platform::{Instant, Program, ProgramError};

/// No engine has a reason to write more lines than this in a second.
const MOST_LINES_A_SECOND: u32 = 5000;
/// What an engine has said is shown up to this many letters.
const LONGEST_QUOTE: usize = 120;

/// How long an engine may keep Arcade waiting.
#[derive(Clone, Copy)]
pub struct Patience {
    /// To load its books and tables.
    pub at_start: Duration,
    /// For any other answer, beyond the time that it was given.
    pub later: Duration,
}

impl Default for Patience {
    fn default() -> Self {
        Self { at_start: Duration::from_secs(60), later: Duration::from_secs(5) }
    }
}

/// Each reads on from the engine's name.
#[derive(Debug, thiserror::Error)]
pub enum HubFault {
    #[error(transparent)]
    Program(#[from] ProgramError),
    #[error("{}", tr!("does not speak the Hub protocol, version 2"))]
    NoHub,
    #[error("{}", tr!("does not play {rules}", rules = .0))]
    OtherRules(Rules),
    #[error("{}", tr!("has stopped answering"))]
    Silent,
    #[error("{}", tr!("writes without end"))]
    Flood,
    #[error("{}", tr!("played “{mv}”, which is no legal move", mv = quoted(.0)))]
    Illegal(String),
    #[error("{}", tr!("reports an error: {message}", message = quoted(.0)))]
    Error(String),
}

struct Search {
    position: Position,
    /// When its move must have come or, in an analysis, an answer to the last `ping`.
    due: Instant,
    is_endless: bool,
    /// What its `info` lines have said so far.
    report: Report,
}

pub struct HubEngine {
    pub rules: Rules,
    pub patience: Patience,
    program: Program,
    search: Option<Search>,
    /// When the present second began, and how many lines have come in it.
    traffic: (Instant, u32),
}

fn quoted(text: &str) -> String {
    format!("{text:.LONGEST_QUOTE$}")
}

impl HubEngine {
    /// Starts it, and waits until it is ready to play by these rules.
    pub fn start(mut command: Command, rules: Rules, patience: Patience) -> Result<Self, HubFault> {
        let program = Program::start(&mut command)?;
        let mut engine =
            Self { rules, program, patience, search: None, traffic: (Instant::now(), 0) };
        engine.program.tell("hub");
        let mut variants = vec![Rules::International];
        let note_variants = |message: &Message| {
            if message.command == "param" && message.get("name") == Some("variant") {
                let names = message.get("values").unwrap_or_default().split_whitespace();
                variants = names.filter_map(hub::rules_of_variant).collect();
            }
        };
        match engine.wait_for("wait", patience.later, note_variants) {
            Err(HubFault::Silent) => return Err(HubFault::NoHub),
            greeting => greeting?,
        }
        if !variants.contains(&rules) {
            return Err(HubFault::OtherRules(rules));
        }
        let variant = hub::variant_name(rules);
        engine
            .program
            .tell(Message::new("set-param").with("name", "variant").with("value", variant));
        engine.program.tell("init");
        engine.wait_for("ready", patience.at_start, |_| {})?;
        Ok(engine)
    }

    pub fn begin_game(&self) {
        self.program.tell("new-game");
    }

    /// Has it search the current position of `game`: for a move in this time, or else until `stop`.
    pub fn search(&mut self, game: &Game, time: Option<Duration>) -> Result<(), HubFault> {
        self.stop()?;
        self.program.tell(Message::of_game(game));
        match time {
            Some(time) => {
                self.program.tell(Message::new("level").with("move-time", time.as_secs_f64()));
                self.program.tell("go think");
            }
            None => {
                self.program.tell("level infinite");
                self.program.tell("go analyze");
                self.program.tell("ping");
            }
        }
        self.search = Some(Search {
            position: *game.position(),
            due: Instant::now() + time.unwrap_or_default() + self.patience.later,
            is_endless: time.is_none(),
            report: Report::default(),
        });
        Ok(())
    }

    /// Ends any search, and drops its result.
    pub fn stop(&mut self) -> Result<(), HubFault> {
        if self.search.take().is_none() {
            return Ok(());
        }
        self.program.tell("stop");
        self.wait_for("done", self.patience.later, |_| {})
    }

    /// Waits for its next line for at most this time, and gives a report if the line has news.
    pub fn listen(&mut self, time: Duration) -> Result<Option<Report>, HubFault> {
        let message = self.next_message(time)?;
        let Some(search) = &mut self.search else { return Ok(None) };
        match message {
            Some(message) if message.command == "done" => {
                let text = message.get("move").unwrap_or_default();
                let mv = hub::read_move(&search.position, text)
                    .map_err(|_| HubFault::Illegal(text.into()))?;
                search.report.analysis.best = Some(mv);
                search.report.is_final = true;
                Ok(self.search.take().map(|search| search.report))
            }
            _ if Instant::now() > search.due => Err(HubFault::Silent),
            Some(message) if message.command == "info" => {
                search.note(&message);
                Ok(Some(search.report.clone()))
            }
            Some(message) if message.command == "pong" && search.is_endless => {
                // A pause, so that asking whether it lives costs it nothing.
                std::thread::sleep(time);
                search.due = Instant::now() + self.patience.later;
                self.program.tell("ping");
                Ok(None)
            }
            _ => Ok(None),
        }
    }

    /// Shows `read` each message before the one with this command.
    fn wait_for(
        &mut self,
        command: &str,
        time: Duration,
        mut read: impl FnMut(&Message),
    ) -> Result<(), HubFault> {
        let due = Instant::now() + time;
        while let Some(left) = due.checked_duration_since(Instant::now()) {
            match self.next_message(left)? {
                Some(message) if message.command == command => return Ok(()),
                Some(message) => read(&message),
                None => {}
            }
        }
        Err(HubFault::Silent)
    }

    fn next_message(&mut self, time: Duration) -> Result<Option<Message>, HubFault> {
        let Some(line) = self.program.listen(time)? else { return Ok(None) };
        if self.traffic.0.elapsed() > Duration::from_secs(1) {
            self.traffic = (Instant::now(), 0);
        }
        self.traffic.1 += 1;
        let message = Message::read(&line);
        if self.traffic.1 > MOST_LINES_A_SECOND {
            Err(HubFault::Flood)
        } else if message.command == "error" {
            Err(HubFault::Error(message.get("message").unwrap_or_default().into()))
        } else {
            Ok(Some(message))
        }
    }
}

impl Search {
    /// An `info` line may have any of its fields. A line of play is kept as far as it is legal.
    fn note(&mut self, info: &Message) {
        let Analysis { score, depth, nodes, .. } = &mut self.report.analysis;
        *depth = info.number("depth").unwrap_or(*depth);
        *nodes = info.number("nodes").unwrap_or(*nodes);
        if let Some(men) = info.number::<f64>("score") {
            // Engines write proven results each in their own way, so none is taken for one.
            *score = ((men * 100.0).round() as i32).clamp(1 - PROVEN, PROVEN - 1);
        }
        let moves = hub::read_legal_moves(self.position, info.get("pv").unwrap_or_default());
        if !moves.is_empty() {
            self.report.lines = vec![Line { moves, score: *score, value: None }];
        }
    }
}
