//! Games that go into files: saved, saved back, added, deleted and brought back.

use std::path::{Path, PathBuf};

use super::{CheckersPlay, Command, FileCommand, Library, Mode};
use crate::games::checkers::GameTree;
use crate::language::tr;
use crate::platform::Source;
use crate::play::{Contents, Destination, Effect, Export, Question};
use crate::store::collections::{self, AddError, Edit, Excerpt};
use crate::store::imports::LARGEST_PDN;
use crate::store::{Filed, LastCollection, MyGames};

/// For a game that has gone after all the others.
const LAST: usize = u32::MAX as usize;

/// How a file's games are changed.
enum Home {
    MyGames,
    Disk,
    /// A browser has only a copy of the file.
    Upload,
}

impl CheckersPlay {
    fn home_of(&self, file: &str) -> Home {
        match self.library_of(file).map(Library::source) {
            Some(_) if self.common.collections.is_own_open() => Home::MyGames,
            None | Some(Source::Path(_)) => Home::Disk,
            Some(_) => Home::Upload,
        }
    }

    fn library_of(&self, file: &str) -> Option<&Library> {
        self.common.collections.open.as_ref().filter(|it| it.file().as_deref() == Some(file))
    }

    /// Where the study board's game stands, if it can be saved back there.
    pub fn filed(&self) -> Option<&Filed> {
        let Mode::Study(study) = &self.mode else { return None };
        let is_at_hand = |filed: &&Filed| {
            Path::new(&filed.file).is_absolute() || self.library_of(&filed.file).is_some()
        };
        study.board.game.saved().filed.as_ref().filter(is_at_hand)
    }

    /// Whether saving it back would change nothing.
    pub fn is_saved(&self) -> bool {
        let Some((filed, board)) = self.filed().zip(self.board()) else { return false };
        filed.game.text == board.game.tree().to_string()
    }

    pub(super) fn save_game(&mut self) {
        match self.filed().cloned().zip(self.board()) {
            Some((Filed { file, game }, board)) => {
                self.edit_file(&file, Edit::Replace(game, board.game.tree().clone().into()));
            }
            None => self.export_game(Destination::Ask(None)),
        }
    }

    pub(super) fn export_game(&mut self, destination: Destination) {
        if let Some(board) = self.board() {
            let contents = Contents::Game(Box::new(board.game.tree().clone()));
            self.export("game.pdn".into(), contents, destination);
        }
    }

    fn export(&mut self, name: String, contents: Contents, destination: Destination) {
        let export = Export { title: tr!("Save the game as PDN"), name, contents, destination };
        self.common.effects.push(Effect::Export(Box::new(export)));
    }

    pub(super) fn add_to_collection(&mut self) {
        let (Some(library), Some(board)) = (&self.common.collections.open, self.board()) else {
            return;
        };
        if let Source::Path(path) = library.source() {
            return self.export_game(Destination::Within(path.clone()));
        }
        let game = board.game.tree().clone();
        if let Some(file) = self.change_upload(|bytes| collections::with_game(bytes, &game)) {
            self.note_saved(file, None, &game);
        }
    }

    pub(super) fn ask_to_delete(&mut self, index: usize) {
        let Some(library) = &self.common.collections.open else { return };
        let Some(game) = library.filed(index) else { return };
        let text = tr!(
            "{number}. {title}\n\nThe list of games can bring it back.",
            number = index + 1,
            title = library.shown_title(index)
        );
        let question = Question::new(tr!("Delete this game?"), text, tr!("Keep it"));
        let delete = Command::Files(FileCommand::Delete(game));
        self.common.effects.push(Effect::Ask(question.choice(tr!("Delete"), delete)));
    }

    pub(super) fn edit_file(&mut self, file: &str, edit: Edit) {
        let told = self.library_of(file).and_then(Library::told_rules);
        match self.home_of(file) {
            Home::MyGames => {
                self.edit_own_games(edit.clone());
                self.note_edit(file.into(), &edit);
            }
            // It is noted when it has been written.
            Home::Disk => {
                let destination = Destination::Within(file.into());
                self.export(String::new(), Contents::Edit(edit, told), destination);
            }
            Home::Upload => {
                if self.change_upload(|bytes| edit.apply(bytes, told)).is_some() {
                    self.note_edit(file.into(), &edit);
                }
            }
        }
    }

    fn edit_own_games(&mut self, edit: Edit) {
        self.common.effects.push(Effect::save(move |games: &mut MyGames| match &edit {
            Edit::Delete(game) => games.delete(&game.text),
            Edit::Restore(game) => games.restore(game.index, &game.text),
            // It has had every change as that was made.
            Edit::Replace(..) => {}
        }));
        self.common.collections.own.is_stale = true;
    }

    /// A browser cannot write to the file that it was given. It changes its own copy of the open
    /// collection, and downloads that. Gives the file's name if all went well.
    fn change_upload(
        &mut self,
        change: impl FnOnce(&[u8]) -> Result<Vec<u8>, AddError>,
    ) -> Option<String> {
        let source = self.common.collections.open.as_ref()?.source();
        let name = source.name();
        match source.read(LARGEST_PDN).map_err(AddError::from).and_then(|bytes| change(&bytes)) {
            Ok(bytes) => {
                self.export(name.clone(), Contents::Other(bytes.clone()), Destination::Ask(None));
                self.common.collections.reload(Source::Upload(name.clone(), Some(bytes)));
                Some(name)
            }
            Err(cause) => {
                self.common
                    .effects
                    .push(Effect::report(tr!("Nothing was saved"), format!("{name}: {cause}.")));
                None
            }
        }
    }

    pub(super) fn note_export(&mut self, export: &Export, path: PathBuf) {
        let path = std::path::absolute(&path).unwrap_or(path);
        let file = path.display().to_string();
        match &export.contents {
            Contents::Game(game) => self.note_saved(file, None, game),
            Contents::Edit(edit, _) => self.note_edit(file, edit),
            Contents::Other(_) => return self.note_shared(export, &path),
            Contents::Backup(_) => return,
        }
        let source = Source::Path(path);
        let collections = &mut self.common.collections;
        if collections.open.as_ref().is_some_and(|library| *library.source() == source) {
            collections.reload(source);
        }
    }

    fn note_edit(&mut self, file: String, edit: &Edit) {
        let (game, is_deleted) = match edit {
            Edit::Replace(base, game) => return self.note_saved(file, Some(base), game),
            Edit::Delete(game) => (Filed { file, game: game.clone() }, true),
            Edit::Restore(game) => (Filed { file, game: game.clone() }, false),
        };
        // The later games have moved by one.
        let index = game.game.index;
        self.common.collections.found = None;
        self.common.prefer(|preferences| {
            preferences.game = match preferences.game {
                Some(shown) if shown >= index && !is_deleted => Some(shown + 1),
                Some(shown) if shown >= index => (shown > index).then(|| shown - 1),
                unmoved => unmoved,
            };
        });
        let note = move |deleted: &mut Vec<Filed>| {
            if is_deleted {
                LastCollection::note_deleted(deleted, game.clone());
            } else if let Some(place) = deleted.iter().rposition(|known| *known == game) {
                deleted.remove(place);
            }
        };
        note(&mut self.common.collections.deleted);
        self.common
            .effects
            .push(Effect::save(move |last: &mut LastCollection| note(&mut last.deleted)));
    }

    /// `written` has taken the place of `base`, or with none has gone after the file's other games.
    /// The study board can be replaced unasked, unless it has changed during the save.
    fn note_saved(&mut self, file: String, base: Option<&Excerpt>, written: &GameTree) {
        let name = Source::Path(file.clone().into()).name();
        if let Mode::Study(study) = &mut self.mode {
            let shown = &mut study.board.game;
            let is_unchanged = shown.tree() == written;
            let is_same_game =
                shown.saved().filed.as_ref().is_some_and(|it| Some(&it.game) == base);
            if is_unchanged || is_same_game {
                let index = base.map_or(LAST, |base| base.index);
                let game = Excerpt { index, text: written.to_string() };
                shown.set_filed(Some(Filed { file, game }));
            }
            if is_unchanged {
                shown.mark_as_filed();
            }
            self.save_board();
            if !is_unchanged {
                return;
            }
        }
        self.common.news = Some(tr!("The game is in {name} now.", name));
    }
}
