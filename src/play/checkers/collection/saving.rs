//! Writing the game on the board: as a file of its own, or at the end of a collection.

use std::path::PathBuf;

use super::exchange::Occasion;
use crate::platform::Source;
use crate::play::checkers::CheckersPlay;
use crate::play::{Contents, Destination, Effect, Export};
use crate::store::collections::{self, AddError};
use crate::store::imports::LARGEST_PDN;

const TITLE: &str = "Save the game as PDN";

impl CheckersPlay {
    pub(super) fn export_game(&mut self, destination: Destination) {
        let Some(game) = &self.game else { return };
        let contents = Contents::Game(Box::new(game.tree().clone()));
        let export = Export { title: TITLE, name: "game.pdn".into(), contents, destination };
        self.effects.push(Effect::Export(Box::new(export)));
    }

    pub(super) fn export_collection(&mut self) {
        let Some(library) = &self.collections.open else { return };
        let name = library.source().name();
        let export = Export::of_text("Save a copy of My games", name, library.text().into());
        self.effects.push(Effect::Export(Box::new(export)));
    }

    /// The study board can be replaced unasked, if it still has what was written.
    pub(in crate::play::checkers) fn note_export(&mut self, export: &Export, path: PathBuf) {
        let Contents::Game(written) = &export.contents else { return };
        if let Some(game) = self.game.as_mut().filter(|game| *game.tree() == **written) {
            game.mark_as_filed();
            self.save_board();
        }
        let source = Source::Path(std::path::absolute(&path).unwrap_or(path));
        self.news = Some(format!("The game is in {} now.", source.name()));
        if self.collections.open.as_ref().is_some_and(|library| *library.source() == source) {
            self.load(source, Occasion::Changed);
        }
    }

    /// A browser cannot write to the file that it was given, so it downloads a longer one.
    pub(super) fn add_to_collection(&mut self) {
        let (Some(library), Some(game)) = (&self.collections.open, &mut self.game) else { return };
        if let Source::Path(path) = library.source() {
            return self.export_game(Destination::EndOf(path.clone()));
        }
        let name = library.source().name();
        let bytes = library.source().read(LARGEST_PDN).map_err(AddError::from);
        match bytes.and_then(|bytes| collections::with_game(&bytes, game.tree())) {
            Ok(bytes) => {
                let contents = Contents::Other(bytes.clone());
                let destination = Destination::Ask(None);
                let export = Export { title: TITLE, name: name.clone(), contents, destination };
                self.effects.push(Effect::Export(Box::new(export)));
                self.load(Source::Upload(name, Some(bytes)), Occasion::Changed);
            }
            Err(cause) => {
                let text = format!("{name}: {cause}.");
                self.effects.push(Effect::report("The game was not added", text));
            }
        }
    }
}
