//! Writes files for the player to keep. It asks where, and asks again before a file is replaced.

use std::collections::VecDeque;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Notice, Question};
use crate::games::checkers::{GameTree, Rules};
use crate::language::tr;
use crate::platform::{self, FileError, IS_BROWSER, Job, JobFailed, Waker, chooser, files};
use crate::store::collections::{self, AddError, Edit};

#[derive(PartialEq)]
pub enum Contents {
    Backup(String),
    /// A game of checkers, which can also be added to the games of a file.
    Game(Box<GameTree>),
    /// A change to one game of a file, with the rules of those that name none.
    Edit(Edit, Option<Rules>),
    Other(Vec<u8>),
}

/// Where an export goes.
#[derive(Clone)]
pub enum Destination {
    /// The player is asked, and this path is offered if there is one.
    Ask(Option<PathBuf>),
    /// As `Ask`, for a path that has just been saved to. That is replaced with no further question.
    Again(PathBuf),
    /// Among the games of this file.
    Within(PathBuf),
}

pub struct Export {
    /// The title of the dialog that asks where.
    pub title: &'static str,
    /// What a download or the system's dialog calls the file.
    pub name: String,
    pub contents: Contents,
    pub destination: Destination,
}

impl Export {
    pub fn of_text(title: &'static str, name: String, text: String) -> Self {
        let contents = Contents::Other(text.into_bytes());
        Self { title, name, contents, destination: Destination::Ask(None) }
    }

    /// A folder gets the export's own name, and a new file with no extension gets that name's.
    pub fn completed(&self, typed: PathBuf) -> PathBuf {
        match Path::new(&self.name).extension() {
            _ if typed.is_dir() => typed.join(&self.name),
            Some(extension) if typed.extension().is_none() && !typed.exists() => {
                typed.with_extension(extension)
            }
            _ => typed,
        }
    }
}

/// What the player has said.
pub enum Order {
    /// The system's dialog is to ask where.
    Browse,
    /// To this path, unless a file is there.
    Write(PathBuf),
    Replace(PathBuf),
    Add(PathBuf),
}

pub enum ExportEvent {
    Written(Arc<Export>, PathBuf),
    Failed(Notice),
}

enum WriteOutcome {
    /// The system's dialog has given this path, or none.
    Browsed(Option<PathBuf>),
    /// The file is there, with so many games if a game is to be saved.
    Exists(PathBuf, usize),
    Written(PathBuf),
}

#[derive(Debug, thiserror::Error)]
enum ExportError {
    #[error("{}: {}.", .0.display(), .1)]
    File(PathBuf, AddError),
    #[error("{0}.")]
    Job(#[from] JobFailed),
}

pub struct Exporter {
    wake: Waker,
    export: Option<Arc<Export>>,
    /// Those that were asked for while another was being written.
    waiting: VecDeque<Export>,
    /// The question about a file that exists, while it waits for its answer.
    pub question: Option<Question<Order>>,
    browsing: Option<Job<Result<WriteOutcome, ExportError>>>,
    writing: Option<Job<Result<WriteOutcome, ExportError>>>,
}

impl Exporter {
    pub fn new(wake: Waker) -> Self {
        let waiting = VecDeque::new();
        Self { wake, export: None, waiting, question: None, browsing: None, writing: None }
    }

    /// A browser asks by itself where downloads go.
    pub fn begin(&mut self, export: Export) {
        if self.is_writing() {
            return self.waiting.push_back(export);
        }
        let order = match &export.destination {
            Destination::Within(path) => Some(Order::Add(path.clone())),
            _ if IS_BROWSER => Some(Order::Write(export.name.clone().into())),
            _ => None,
        };
        self.export = Some(Arc::new(export));
        if let Some(order) = order {
            self.obey(order);
        }
    }

    /// The export whose path the player is to be asked for.
    pub fn asks_where(&self) -> Option<&Export> {
        self.export.as_deref().filter(|export| needs_path(export))
    }

    /// What is being written is still finished.
    pub fn cancel(&mut self) {
        self.question = None;
        self.browsing = None;
        if !self.is_writing() {
            self.export = None;
        }
    }

    pub fn is_writing(&self) -> bool {
        self.writing.is_some()
    }

    pub fn obey(&mut self, order: Order) {
        let Some(export) = self.export.clone().filter(|_| !self.is_writing()) else { return };
        let slot = if let Order::Browse = order { &mut self.browsing } else { &mut self.writing };
        slot.get_or_insert_with(|| Job::once(&self.wake, move || carry_out(&export, order)));
    }

    pub fn poll(&mut self) -> Option<ExportEvent> {
        let event = self.take_outcome();
        if self.export.is_none()
            && let Some(next) = self.waiting.pop_front()
        {
            self.begin(next);
        }
        event
    }

    fn take_outcome(&mut self) -> Option<ExportEvent> {
        let result = Job::try_finish(&mut self.writing);
        match result.or_else(|| Job::try_finish(&mut self.browsing))? {
            Ok(WriteOutcome::Browsed(path)) => self.obey(Order::Write(path?)),
            Ok(WriteOutcome::Exists(path, games)) => self.question = Some(question(path, games)),
            Ok(WriteOutcome::Written(path)) => {
                return Some(ExportEvent::Written(self.export.take()?, path));
            }
            Err(error) => {
                self.export.take_if(|export| !needs_path(export));
                let notice =
                    Notice { title: tr!("Nothing was saved").into(), text: error.to_string() };
                return Some(ExportEvent::Failed(notice));
            }
        }
        None
    }
}

/// A program that is told to end at once still finishes the file, and the changes that wait.
impl Drop for Exporter {
    fn drop(&mut self) {
        if let Some(Ok(Err(error))) = self.writing.as_mut().map(Job::wait) {
            platform::complain(error);
        }
        for export in &self.waiting {
            if let Destination::Within(path) = &export.destination
                && let Err(error) = carry_out(export, Order::Add(path.clone()))
            {
                platform::complain(error);
            }
        }
    }
}

fn needs_path(export: &Export) -> bool {
    !IS_BROWSER && !matches!(export.destination, Destination::Within(_))
}

fn question(path: PathBuf, games: usize) -> Question<Order> {
    let name = |path: &Path| path.file_name().unwrap_or_default().display().to_string();
    let file = name(&path);
    let copy = name(&platform::old_copy(&path));
    if games == 0 {
        let text =
            tr!("{file} exists already. If you replace it, it is kept as {copy}.", file, copy);
        let question = Question::new(tr!("Replace this file?"), text, tr!("Keep it"));
        return question.choice(tr!("Replace it"), Order::Replace(path));
    }

    let text = tr!(
        "{file} has {n} game. This one can be added at its end.\n\n\
         If you replace the file, it loses its {n} game, and the old file is kept as {copy}."
            | "{file} has {n} games. This one can be added at its end.\n\n\
         If you replace the file, it loses its {n} games, and the old file is kept as {copy}."
                % games,
        file,
        copy
    );
    Question::new(tr!("Add to that file?"), text, tr!("Cancel"))
        .usual_choice(tr!("Add"), Order::Add(path.clone()))
        .choice(tr!("Replace"), Order::Replace(path))
}

fn carry_out(export: &Export, order: Order) -> Result<WriteOutcome, ExportError> {
    let is_own = |path| matches!(&export.destination, Destination::Again(own) if own == path);
    let contents = &export.contents;
    let (path, written) = match &order {
        Order::Browse => return Ok(WriteOutcome::Browsed(chooser::browse_to_save(&export.name))),
        Order::Write(path) if path.exists() && !is_own(path) => {
            let games = if let Contents::Game(_) = contents { collections::count(path) } else { 0 };
            return Ok(WriteOutcome::Exists(path.clone(), games));
        }
        Order::Write(path) => (path, write(path, contents)),
        Order::Replace(path) => (path, replace(path, contents)),
        Order::Add(path) => (path, add(path, contents)),
    };
    written.map_err(|cause| ExportError::File(path.clone(), cause))?;
    Ok(WriteOutcome::Written(path.clone()))
}

/// What cannot go among a file's games replaces the file.
fn add(path: &Path, contents: &Contents) -> Result<(), AddError> {
    match contents {
        Contents::Game(game) => collections::add_to_file(path, game),
        Contents::Edit(..) => write(path, contents),
        Contents::Backup(_) | Contents::Other(_) => replace(path, contents),
    }
}

fn replace(path: &Path, contents: &Contents) -> Result<(), AddError> {
    files::keep_old(path)?;
    write(path, contents)
}

fn write(path: &Path, contents: &Contents) -> Result<(), AddError> {
    let written = match contents {
        Contents::Backup(text) => chooser::export(path, text.as_bytes()),
        Contents::Game(game) => chooser::export(path, game.to_pdn()?.as_bytes()),
        Contents::Edit(edit, told) => return edit.apply_to_file(path, *told),
        Contents::Other(bytes) => chooser::export(path, bytes),
    };
    match written {
        Err(FileError::Io(error)) if error.kind() == ErrorKind::NotFound => {
            Err(FileError::NoFolder.into())
        }
        other => Ok(other?),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::checkers::pdn::saved_game;

    #[test]
    fn a_typed_path_gets_what_it_lacks() {
        let folder = tempfile::tempdir().unwrap();
        let within = |name| folder.path().join(name);
        std::fs::write(within("old"), "").unwrap();
        let export = Export::of_text("", "game.html".into(), String::new());
        let completed = ["", "page", "page.htm", "old"].map(|it| export.completed(within(it)));
        assert_eq!(completed, ["game.html", "page.html", "page.htm", "old"].map(within));
    }

    #[test]
    fn what_is_asked_for_during_a_write_waits_its_turn_also_through_closing() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("club.pdn");
        std::fs::write(&path, "").unwrap();
        let mut exporter = Exporter::new(Arc::new(|| ()));
        for moves in ["9-13", "9-14", "10-14"] {
            let contents = Contents::Game(Box::new(saved_game(moves).unwrap().tree));
            let destination = Destination::Within(path.clone());
            exporter.begin(Export { title: "", name: String::new(), contents, destination });
        }
        while exporter.poll().is_none() {
            std::thread::yield_now();
        }
        assert!(exporter.is_writing());
        drop(exporter);
        assert_eq!(collections::count(&path), 3);
    }
}
