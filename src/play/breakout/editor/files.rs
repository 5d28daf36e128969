//! The editor's files. Neither they nor the work in the editor are ever replaced unasked.

use std::path::PathBuf;
use std::sync::Arc;

use super::{Command, Editor};
use crate::games::breakout::Level;
use crate::language::tr;
use crate::platform::{FileError, Job, Source};
use crate::play::breakout::{self, sets};
use crate::play::export::Destination;
use crate::play::{Contents, Effect, Export, Question};
use crate::store::Draft;
use crate::store::imports::{self, ImportError};

pub(super) type Opened = Result<Draft, ImportError>;

pub(super) fn blank(file: Option<PathBuf>) -> Draft {
    Draft { levels: Arc::new(Level::new("", "").into()), shown: 0, file, is_changed: false }
}

fn read(source: Source) -> Opened {
    let levels = Arc::new(imports::level_set(&source)?);
    let file = match source {
        Source::Path(path) => std::path::absolute(path).ok(),
        other => Some(other.name().into()),
    };
    Ok(Draft { levels, shown: 0, file, is_changed: false })
}

impl Editor {
    pub(in crate::play::breakout) fn open(&mut self, source: Source) {
        self.reading = Some(Job::once(&self.wake, move || read(source)));
    }

    /// A file that does not exist yet is a new set, to be saved there.
    pub(in crate::play::breakout) fn open_or_begin(&mut self, path: PathBuf) {
        self.reading =
            Some(Job::once(&self.wake, move || match read(Source::Path(path.clone())) {
                Err(ImportError::File(_, FileError::Missing)) => {
                    Ok(blank(std::path::absolute(path).ok()))
                }
                other => other,
            }));
    }

    pub(super) fn ask_to_replace(&mut self, draft: Draft) {
        if !self.is_changed() {
            return self.lay_out(draft);
        }
        let levels = self.levels().count();
        let text = tr!(
            "The editor has {n} level with changes that are in no file yet. Keep them, and press Save, if you want them."
                | "The editor has {n} levels with changes that are in no file yet. Keep them, and press Save, if you want them."
                    % levels
        );
        let question = Question::new(tr!("Discard your changes?"), text, tr!("Keep them"));
        self.ask(question, tr!("Discard them"), Command::Replace(draft));
    }

    pub(super) fn offer_other(&mut self) {
        let Some(other) = self.slot.other() else { return };
        let text = tr!(
            "Another window left a set of {n} level. Whichever you work on, the other is kept."
                | "Another window left a set of {n} levels. Whichever you work on, the other is kept."
                    % other.levels.count()
        );
        self.ask(
            Question::new(tr!("Other unsaved work"), text, tr!("Not now")),
            tr!("Go on with it"),
            Command::SwitchDraft,
        );
    }

    pub(super) fn save(&mut self) {
        let name = self.file.as_ref().and_then(|path| path.file_name());
        let name = name.map_or("My levels".into(), |name| name.to_string_lossy().into());
        let destination = match self.file.clone() {
            Some(path) if self.has_written_file => Destination::Again(path),
            path => Destination::Ask(path),
        };
        let export = Export::of_text(tr!("Save the levels"), name, self.levels().to_string());
        self.effects.push(Effect::Export(Box::new(Export { destination, ..export })));
    }

    /// A file that has just the editor's levels is the editor's file from now on.
    pub(in crate::play::breakout) fn note_export(&mut self, export: &Export, path: PathBuf) {
        if export.contents == Contents::Other(self.levels().to_string().into_bytes()) {
            self.filed = Some(self.levels().clone());
            self.file = Some(std::path::absolute(&path).unwrap_or(path));
            self.has_written_file = true;
        }
    }

    pub(super) fn collect_files(&mut self) {
        match Job::try_finish(&mut self.reading) {
            Some(Ok(draft)) => self.ask_to_replace(draft),
            Some(Err(error)) => self.effects.push(sets::cannot_open(error)),
            None => {}
        }
    }

    fn ask(
        &mut self,
        question: Question<breakout::Command>,
        label: &'static str,
        command: Command,
    ) {
        self.effects.push(Effect::Ask(question.choice(label, breakout::Command::Edit(command))));
    }
}
