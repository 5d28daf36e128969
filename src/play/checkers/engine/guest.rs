//! The engine that the player has named, as a [`Service`] like Arcade's own.

use std::path::Path;
use std::process::{Command, Stdio};

use super::Report;
use super::hub_engine::{HubEngine, HubFault, Patience};
use super::messages::{Reply, Request, Search};
use super::service::{REPORT_EVERY, SLICE};
use crate::games::checkers::Game;
use crate::platform::{Instant, Service};

#[derive(Default)]
pub struct GuestService {
    /// It is started by the first search, and again after a fault or for other rules.
    engine: Option<HubEngine>,
    /// What has been asked for, and the engine has yet to hear of.
    request: Option<Request>,
    /// That of the latest search, which its replies carry back.
    number: u64,
    running: Option<Running>,
}

struct Running {
    game: Game,
    is_analysis: bool,
    /// The newest report that has not been passed on, and when the last one was.
    unsent: Option<Report>,
    sent: Instant,
}

impl Service for GuestService {
    type Request = Request;
    type Reply = Reply;

    fn accept(&mut self, request: Request) {
        self.request = Some(request);
        self.running = None;
    }

    fn is_busy(&self) -> bool {
        self.request.is_some() || self.running.is_some()
    }

    fn work(&mut self) -> Vec<Reply> {
        let result = match self.request.take() {
            Some(Request::Search(search)) => self.begin(&search).map(|()| None),
            Some(Request::Stop | Request::Expect(_)) => {
                // One that will not stop is ended, and nobody waits for its answer.
                self.engine.take_if(|engine| engine.stop().is_err());
                Ok(None)
            }
            None => self.listen(),
        };
        let reply = result.unwrap_or_else(|fault| {
            self.engine = None;
            self.running = None;
            Some(Reply::GuestFailed { number: self.number, fault: fault.to_string() })
        });
        Vec::from_iter(reply)
    }
}

impl GuestService {
    fn begin(&mut self, search: &Search) -> Result<(), HubFault> {
        self.number = search.number;
        let (Some(game), Some(path)) = (search.game.unpack(), &search.settings.guest) else {
            return Ok(());
        };
        let engine = match self.engine.take().filter(|engine| engine.rules == game.rules()) {
            Some(engine) => engine,
            None => HubEngine::start(command(path), game.rules(), Patience::default())?,
        };
        self.engine.insert(engine).search(&game, search.time)?;
        let is_analysis = search.time.is_none();
        self.running = Some(Running { game, is_analysis, unsent: None, sent: Instant::now() });
        Ok(())
    }

    fn listen(&mut self) -> Result<Option<Reply>, HubFault> {
        let (Some(engine), Some(running)) = (&mut self.engine, &mut self.running) else {
            return Ok(None);
        };
        running.unsent = engine.listen(SLICE)?.or(running.unsent.take());
        let is_due = running.is_analysis && running.sent.elapsed() >= REPORT_EVERY;
        let Some(report) = running.unsent.take_if(|report| report.is_final || is_due) else {
            return Ok(None);
        };
        running.sent = Instant::now();
        let reply = Reply::found(self.number, &report, &running.game);
        self.running.take_if(|_| report.is_final);
        Ok(Some(reply))
    }
}

/// As the Hub program starts an engine: in its own folder, where its data lies, and told `hub`.
fn command(path: &Path) -> Command {
    let mut command = Command::new(path);
    command.arg("hub").stderr(Stdio::null());
    if let Some(folder) = path.parent() {
        command.current_dir(folder);
    }
    command
}
