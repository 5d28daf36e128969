//! Gathers all of the player's data for a backup, and imports one, in the background.

use super::{Contents, Destination, Export, Notice};
use crate::language::tr;
use crate::platform::{Job, Source, Waker};
use crate::store::{Backup, BackupError, Damage, Places, Unsaved, Writing};

/// A backup and what is damaged in it, or why it is refused.
type BackupRead = Result<(Backup, Vec<Damage>), BackupError>;

pub enum Transferred {
    /// The backup is ready to be written.
    Gathered(Export),
    /// Stored files may have changed, even if the notice is of a failure.
    Imported(Notice),
    /// Nothing was written.
    Failed(Notice),
}

pub struct Transfer {
    /// Those of whoever is playing.
    pub places: Places,
    wake: Waker,
    gathering: Option<Job<Result<String, BackupError>>>,
    reading: Option<Job<BackupRead>>,
    adding: Option<Writing<Vec<Damage>, BackupError>>,
}

impl Transfer {
    pub fn new(places: Places, wake: Waker) -> Self {
        Self { places, wake, gathering: None, reading: None, adding: None }
    }

    pub fn is_busy(&self) -> bool {
        self.gathering.is_some() || self.reading.is_some() || self.adding.is_some()
    }

    pub fn gather(&mut self, unsaved: Unsaved) {
        let places = self.places.clone();
        self.gathering = Some(Job::once(&self.wake, move || Backup::write(&places, &unsaved)));
    }

    pub fn import(&mut self, source: Source) {
        self.reading = Some(Job::once(&self.wake, move || Backup::read(&source)));
    }

    /// Takes the work a step further, and tells how it has ended.
    pub fn poll(&mut self) -> Option<Transferred> {
        self.poll_export().or_else(|| self.poll_import())
    }

    fn poll_export(&mut self) -> Option<Transferred> {
        Some(match Job::try_finish(&mut self.gathering)? {
            Ok(text) => Transferred::Gathered(Export {
                title: tr!("Export all your data"),
                name: Backup::suggested_name(),
                contents: Contents::Backup(text),
                destination: Destination::Ask(None),
            }),
            Err(error) => {
                Transferred::Failed(Notice::new(tr!("Nothing was exported"), format!("{error}.")))
            }
        })
    }

    fn poll_import(&mut self) -> Option<Transferred> {
        match Job::try_finish(&mut self.reading) {
            Some(Ok((backup, damage))) => {
                let places = self.places.clone();
                let add = move || Ok([damage, backup.add_to(&places)?].concat());
                self.adding = Some(Writing::start(&self.wake, add));
            }
            Some(Err(error)) => {
                return Some(Transferred::Failed(Notice::new(
                    tr!("Nothing was imported"),
                    format!("{error}."),
                )));
            }
            None => {}
        }
        let result = self.adding.as_mut()?.poll()?;
        self.adding = None;
        Some(Transferred::Imported(match result {
            Ok(damage) => {
                let mut text =
                    tr!("Its scores, games and progress were added to yours.").to_owned();
                text.extend(
                    damage.iter().map(|damage| {
                        format!("\n\n{}", tr!("Left out as damaged: {damage}", damage))
                    }),
                );
                Notice::new(tr!("The backup was imported"), text)
            }
            Err(error) => {
                let text = tr!(
                    "{error}.\n\nAll that you had is still here. A part of the backup may have been \
                     added, and importing it again adds the rest.",
                    error
                );
                Notice::new(tr!("The import stopped"), text)
            }
        }))
    }
}
