//! Saving a game as a PDN file.

use std::path::PathBuf;

use crate::platform::{FileError, IS_BROWSER};
use crate::platform::{Job, chooser};
use crate::ui::opener::{Way, path_row};
use crate::ui::{Shell, dialog};

type Written = (PathBuf, Result<(), FileError>);

#[derive(Default)]
pub struct Saver {
    /// The text to save, while the dialog is open.
    text: Option<String>,
    typed: String,
    job: Option<Job<Option<Written>>>,
}

impl Saver {
    pub fn ask(&mut self, text: String) {
        self.text = Some(text);
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// Gives a line of news once the file is written.
    pub fn show(&mut self, shell: &mut Shell) -> Option<String> {
        if let Some(text) = &self.text {
            // A browser asks where downloads go.
            let mut way = IS_BROWSER.then_some(Way::Browse);
            let ask = |ui: &mut egui::Ui| {
                way = path_row(ui, &mut self.typed, "Save");
                ui.weak("A typed path never replaces a file. If Browse shows no dialog, type one.");
            };
            let closed = if IS_BROWSER {
                Some(())
            } else {
                dialog::show(&shell.ctx, "Save the game as PDN", 480.0, &[((), "Cancel")], ask)
            };
            if let Some(way) = way.filter(|_| self.job.is_none()) {
                let (text, typed) = (text.clone(), chooser::typed_path(&self.typed));
                self.job = Some(Job::once(&shell.wake, move || {
                    let path = if way == Way::Typed {
                        typed
                    } else {
                        chooser::browse_to_save("game.pdn")?
                    };
                    let is_taken = way == Way::Typed && path.exists();
                    let result = if is_taken {
                        Err(FileError::Exists)
                    } else {
                        chooser::export(&path, &text)
                    };
                    Some((path, result))
                }));
            }
            self.text.take_if(|_| closed.is_some());
        }
        let outcome = self.job.as_mut()?.poll()?;
        self.job = None;
        let (path, result) = outcome?;
        self.text = None;
        let result = result.map_err(|error| {
            shell.tell("The game could not be saved", format!("{}: {error}.", path.display()))
        });
        result
            .ok()
            .map(|()| format!("Saved as {}.", path.file_name().unwrap_or_default().display()))
    }
}
