//! Where everything is kept.

use std::path::PathBuf;

use crate::platform::files;
use crate::store::TableFolder;

/// What the names of the files in Arcade's own folders have in them.
const OWN_ENDINGS: [&str; 4] = [".json", ".pdn", ".replay", ".table"];

/// Where a stored file lies.
#[derive(Clone, Copy, PartialEq)]
pub enum Folder {
    Data,
    Config,
    /// The score file is wherever the player says, under any name.
    Scores,
}

#[derive(Clone, Debug)]
pub struct Places {
    pub scores: PathBuf,
    /// The folder for unfinished games.
    pub data: PathBuf,
    /// The folder for settings.
    pub config: PathBuf,
    /// The folder for the checkers tables, where there can be one.
    pub tables: Option<TableFolder>,
}

impl Places {
    /// Everything in one scratch folder.
    #[cfg(test)]
    pub fn within(folder: &std::path::Path) -> Self {
        let scores = folder.join("scores.json");
        Self { scores, data: folder.into(), config: folder.into(), tables: None }
    }

    pub fn path(&self, folder: Folder, name: &str) -> PathBuf {
        match folder {
            Folder::Data => self.data.join(name),
            Folder::Config => self.config.join(name),
            Folder::Scores => self.scores.clone(),
        }
    }

    pub fn replays(&self) -> PathBuf {
        self.data.join("replays")
    }

    /// Removes the temporary files that a killed program has left.
    pub fn remove_leftovers(&self) {
        let tables = self.tables.clone().map(|TableFolder(folder)| folder);
        for folder in
            [self.data.clone(), self.config.clone(), self.replays()].into_iter().chain(tables)
        {
            files::remove_leftovers(&folder, |name| OWN_ENDINGS.iter().any(|it| name.contains(it)));
        }
        let scores = self.scores.file_name().unwrap_or_default();
        let folder = self.scores.with_file_name(".");
        files::remove_leftovers(&folder, |name| scores == name);
    }
    /// The platform's folders. The scores are in `scores`, else in `$ARCADE_SCORES`, else there too.
    pub fn find(scores: Option<PathBuf>) -> Self {
        let variable = std::env::var_os("ARCADE_SCORES").filter(|path| !path.is_empty());
        let scores = scores.or(variable.map(PathBuf::from));
        let data = files::data_folder();
        Self {
            scores: scores.unwrap_or_else(|| data.join("highscores.json")),
            data,
            config: files::config_folder(),
            tables: TableFolder::find(),
        }
    }
}
