//! Games in and out: files and the clipboard.

use super::current_game::CurrentGame;
use super::library::Loading;
use super::{CheckersPlay, Event};
use crate::games::checkers::pdn::ParsedGame;
use crate::games::checkers::{Captures, Colour, GameTree, Position};
use crate::platform::{Instant, Source};
use crate::play::{Destination, Effect};

impl CheckersPlay {
    pub(super) fn open(&mut self, source: Source) {
        self.loading = Some(Loading::start(&self.wake, source));
        self.effects.push(Effect::Animate(Event::LoadingBegan));
    }

    pub(super) fn paste(&mut self, text: String, now: Instant) {
        let turn = text.trim().trim_start_matches('"').split_once(':').map(|(turn, _)| turn.trim());
        if turn.is_none_or(|turn| turn.len() != 1) {
            self.open(Source::Pasted(text));
            return;
        }
        match playable_position(&text) {
            Ok(start) => {
                let tree = GameTree::new(start, Captures::Forced);
                self.offer(CurrentGame::opened(tree), now);
            }
            Err(cause) => {
                let text = format!("The pasted position cannot be used: {cause}.");
                self.effects.push(Effect::report("That is not a whole position", text));
            }
        }
    }

    /// Takes a file that has been read. One with a single game needs no choosing.
    pub(super) fn collect_library(&mut self, now: Instant) {
        let Some(result) = self.loading.as_mut().and_then(|loading| loading.job.poll()) else {
            return;
        };
        self.loading = None;
        match result.unwrap_or_else(|failure| Err(failure.to_string())) {
            Ok(library) if library.count() == 1 => {
                if let Some(game) = library.game(0) {
                    self.look_at(1, game, now);
                }
            }
            Ok(library) => {
                self.library = Some(library);
                self.effects.push(Effect::Animate(Event::LibraryOpened));
            }
            Err(cause) => {
                self.effects.push(Effect::report("No game could be opened", format!("{cause}.")));
            }
        }
    }

    pub(super) fn choose(&mut self, index: usize, now: Instant) {
        if let Some(game) = self.library.as_ref().and_then(|library| library.game(index)) {
            self.look_at(index + 1, game, now);
        }
    }

    /// `number` is the game's place in its file.
    fn look_at(&mut self, number: usize, game: ParsedGame, now: Instant) {
        if let Some(fault) = &game.fault {
            let mut text = format!("Game {number}, ply {}: {fault}.", game.plies + 1);
            if game.plies > 0 {
                text += "\n\nThe moves before it can be played through.";
            }
            self.effects.push(Effect::report("This game has a fault", text));
            let has_own_start = game.tree.start() != Position::START;
            if game.plies == 0 && (fault.prevents_setup() || !has_own_start) {
                return;
            }
        }
        // A game with a result or notes is there to be read. Bare moves are there to be gone on with.
        let is_to_be_read = game.tree.tags.result().is_some() || game.tree.has_notes();
        let mut game = CurrentGame::opened(game.tree);
        if !is_to_be_read {
            game.go_to(usize::MAX);
        }
        self.offer(game, now);
    }

    pub(super) fn copy(&mut self, what: &str, text: fn(&CurrentGame) -> String) {
        if let Some(game) = &self.game {
            self.effects.push(Effect::Copy(text(game)));
            self.news = Some(format!("The {what} is on the clipboard."));
        }
    }

    pub(super) fn export(&mut self, destination: Destination) {
        let Some(game) = &self.game else { return };
        self.export.start(&self.wake, destination, "game.pdn".into(), game.tree().to_string());
    }

    pub(super) fn collect_export(&mut self) {
        let Some(result) = self.export.finish() else { return };
        self.effects.push(Effect::Animate(Event::ExportEnded));
        match result {
            Ok(path) => {
                self.news =
                    Some(format!("Saved as {}.", path.file_name().unwrap_or_default().display()))
            }
            Err(error) => {
                self.effects.push(Effect::report("The game could not be saved", error.to_string()))
            }
        }
    }
}

/// A side without pieces is most likely what is left of a FEN that was cut short.
fn playable_position(fen: &str) -> Result<Position, String> {
    let position = fen.parse::<Position>().map_err(|error| error.to_string())?;
    match Colour::BOTH.into_iter().find(|&colour| position.count(colour) == 0) {
        Some(colour) => Err(format!("{colour} has no pieces")),
        None => Ok(position),
    }
}
