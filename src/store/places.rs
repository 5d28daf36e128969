//! Where everything is kept.

use std::path::PathBuf;

use crate::platform::files;
use crate::scores::{PlayerId, Roster};
use crate::store::TableFolder;

/// What the names of the files in Arcade's own folders have in them.
const OWN_ENDINGS: [&str; 4] = [".json", ".pdn", ".replay", ".table"];

/// Where a stored file lies.
#[derive(Clone, Copy, PartialEq)]
pub enum Folder {
    /// For what all the players share.
    Data,
    /// Each player has these two.
    Player,
    Config,
    /// The score file is wherever the player says, under any name.
    Scores,
}

impl Folder {
    pub fn is_personal(self) -> bool {
        matches!(self, Self::Player | Self::Config)
    }
}

#[derive(Clone, Debug)]
pub struct Places {
    /// Whose files are meant.
    pub player: PlayerId,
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
        Self {
            player: PlayerId::FIRST,
            scores,
            data: folder.into(),
            config: folder.into(),
            tables: None,
        }
    }

    pub fn path(&self, folder: Folder, name: &str) -> PathBuf {
        match folder {
            Folder::Data => self.data.join(name),
            Folder::Player => self.data.join(personal_name(self.player, name)),
            Folder::Config => self.config.join(personal_name(self.player, name)),
            Folder::Scores => self.scores.clone(),
        }
    }

    pub fn of(&self, player: PlayerId) -> Self {
        Self { player, ..self.clone() }
    }

    pub fn of_last_player(&self) -> Self {
        self.of(super::peek::<Roster>(self).opening_player())
    }

    pub fn replays(&self) -> PathBuf {
        self.data.join("replays")
    }

    /// Removes the temporary files that a killed program has left.
    pub fn remove_leftovers(&self) {
        let tables = self.tables.clone().map(|TableFolder(folder)| folder);
        let own = [Folder::Data, Folder::Player, Folder::Config].map(|it| self.path(it, ""));
        for folder in own.into_iter().chain([self.replays()]).chain(tables) {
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
            player: PlayerId::FIRST,
            scores: scores.unwrap_or_else(|| data.join("highscores.json")),
            data,
            config: files::config_folder(),
            tables: TableFolder::find(),
        }
    }
}

/// The first player's files lie where they do when there are no players.
pub(super) fn personal_name(player: PlayerId, name: &str) -> String {
    if player.is_first() { name.into() } else { format!("players/{player}/{name}") }
}
