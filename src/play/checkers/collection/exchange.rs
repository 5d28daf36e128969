//! Games that come in: from files and from the clipboard.

use super::{Hit, Library, Loading};
use crate::games::checkers::Position;
use crate::games::checkers::pdn::ParsedGame;
use crate::games::checkers::setup::Setup;
use crate::platform::Source;
use crate::play::Effect;
use crate::play::checkers::study::board_at;
use crate::play::checkers::{CheckersPlay, CurrentGame, Event, ProblemCommand};
use crate::store::imports::LARGEST_PDN;
use crate::store::{CheckersMode, LastCollection, ProblemSet, SaveRequest};
use crate::text::capitalised;

/// Why a file is read.
#[derive(Clone, Copy, PartialEq)]
pub enum Occasion {
    Asked,
    /// A game has been added to the open collection.
    Changed,
}

impl CheckersPlay {
    pub(super) fn open(&mut self, source: Source) {
        self.load(source, Occasion::Asked);
        self.effects.push(Effect::Animate(Event::LoadingBegan));
    }

    pub(super) fn load(&mut self, source: Source, occasion: Occasion) {
        self.collections.loading = Some(Loading::start(&self.collections.wake, source));
        self.collections.occasion = occasion;
    }

    /// Lists My games as they have just been read, if the player has asked for them or has them open.
    pub(super) fn take_own_games(&mut self, text: Result<String, String>) {
        let is_asked_for = std::mem::take(&mut self.collections.own.is_asked_for);
        let is_shown = self.collections.is_own_open() && self.collections.awaited().is_none();
        match text {
            Ok(text) if !text.is_empty() && (is_asked_for || is_shown) => {
                let source = Source::Path(self.collections.own_path.clone());
                self.collections.loading =
                    Some(Loading::of_text(&self.collections.wake, source, text));
                self.collections.occasion =
                    if is_asked_for { Occasion::Asked } else { Occasion::Changed };
            }
            Ok(_) if is_asked_for => {
                let text = "Every game that you finish is kept here.";
                self.effects.push(Effect::report("You have no games yet", text));
            }
            Err(cause) if is_asked_for => self.report_unopened(&cause),
            Ok(_) | Err(_) => {}
        }
    }

    fn report_unopened(&mut self, cause: &str) {
        self.effects.push(Effect::report("No game could be opened", format!("{cause}.")));
    }

    pub(super) fn paste(&mut self, text: String) {
        let turn = text.trim().trim_start_matches('"').split_once(':').map(|(turn, _)| turn.trim());
        if turn.is_none_or(|turn| turn.len() != 1) {
            return self.open(Source::Pasted(text));
        }
        match playable_position(&text) {
            Ok(start) => self.offer_to_study(board_at(start)),
            Err(cause) => self.effects.push(Effect::report("That position cannot be used", cause)),
        }
    }

    /// A file that has been moved since is simply not open any more.
    pub(super) fn collect_remembered(&mut self) {
        let Some(result) = self.collections.remembered.as_mut().and_then(|it| it.job.poll()) else {
            return;
        };
        self.collections.remembered = None;
        let Ok(Ok(library)) = result else { return };
        self.preferences.game.take_if(|index| *index >= library.count());
        self.collections.open = Some(library);
        self.search_collection();
        if self.mode() == CheckersMode::Problems && self.trainer.attempt.is_none() {
            self.handle_problems(ProblemCommand::TryAgain);
        }
    }

    /// Takes a file that has been read.
    pub(super) fn collect_library(&mut self) {
        let Some(result) = self.collections.loading.as_mut().and_then(|it| it.job.poll()) else {
            return;
        };
        self.collections.loading = None;
        match (result.unwrap_or_else(|failure| Err(failure.to_string())), self.collections.occasion)
        {
            (Ok(library), Occasion::Asked) => self.take_new_library(library),
            (Ok(library), Occasion::Changed) => self.hold(library),
            (Err(cause), _) => self.report_unopened(&cause),
        }
    }

    /// A single game needs no choosing, and leaves the open collection open.
    fn take_new_library(&mut self, library: Library) {
        let is_own = *library.source() == Source::Path(self.collections.own_path.clone());
        let is_one_pasted_game = library.source().is_text() && library.count() == 1;
        if self.mode() == CheckersMode::Problems && !is_own && !is_one_pasted_game {
            self.hold(library);
            self.prefer(|preferences| preferences.game = None);
            self.handle_problems(ProblemCommand::ChooseSet(ProblemSet::Collection));
        } else if library.count() == 1 && !is_own {
            if let Some(game) = library.game(0).and_then(|game| self.readable(1, game)) {
                self.offer_to_study(game);
            }
        } else {
            self.hold(library);
            self.prefer(|preferences| {
                preferences.game = None;
                if preferences.problem_set == ProblemSet::Collection {
                    preferences.problem_set = ProblemSet::Arcade;
                }
            });
            self.effects.push(Effect::Animate(Event::LibraryOpened));
        }
    }

    /// Makes `library` the open collection, now and at the next start.
    fn hold(&mut self, library: Library) {
        let source = match library.source() {
            Source::Path(_) => Some(library.source().clone()),
            _ if library.size() > LastCollection::LARGEST_TEXT => None,
            other => {
                Some(Source::Upload(other.name(), other.read(LARGEST_PDN).ok().map(Vec::from)))
            }
        };
        if self.collections.occasion == Occasion::Asked {
            self.collections.found = None;
        }
        let remember = move |last: &mut LastCollection| last.0.clone_from(&source);
        self.effects.push(Effect::Save(SaveRequest::new(remember)));
        self.collections.remembered = None;
        self.collections.open = Some(library);
        self.search_collection();
    }

    pub(super) fn choose_among(&mut self, hits: Vec<Hit>, index: usize) {
        let Some(&hit) = hits.get(index) else { return };
        let count = self.collections.open.as_ref().map_or(0, Library::count);
        self.collections.found = (hits.len() < count || hit.ply.is_some()).then_some(hits);
        self.choose(hit);
    }

    fn choose(&mut self, Hit { index, ply }: Hit) {
        let index = index as usize;
        let Some(game) = self.collections.open.as_ref().and_then(|it| it.game(index)) else {
            return;
        };
        let Some(mut game) = self.readable(index + 1, game) else {
            // The next step goes past it.
            return self.prefer(|preferences| preferences.game = Some(index));
        };
        game.place_in_collection = Some(index);
        if let Some(ply) = ply {
            game.go_to(ply);
        }
        self.offer_to_study(game);
    }

    /// Where the game on the study board stands among those that a search has found, and how many
    /// those are.
    pub fn place_among_found(&self) -> Option<(usize, usize)> {
        let found = self.collections.found.as_ref()?;
        let place =
            found.iter().position(|hit| Some(hit.index as usize) == self.preferences.game)?;
        Some((place, found.len()))
    }

    /// The game that lies `step` from the one on the study board: among those that were found, or
    /// else in the whole collection.
    pub fn game_at(&self, step: isize) -> Option<Hit> {
        if let Some((found, (place, _))) =
            self.collections.found.as_ref().zip(self.place_among_found())
        {
            return found.get(place.checked_add_signed(step)?).copied();
        }
        let index = match self.preferences.game {
            Some(index) => index.checked_add_signed(step)?,
            None => usize::try_from(step - 1).ok()?,
        };
        (index < self.collections.open.as_ref()?.count())
            .then_some(Hit { index: index as u32, ply: None })
    }

    pub(super) fn step_game(&mut self, step: isize) {
        if let Some(hit) = self.game_at(step) {
            self.choose(hit);
        }
    }

    /// As much of a game as can be shown. `number` is its place in its file.
    fn readable(&mut self, number: usize, game: ParsedGame) -> Option<CurrentGame> {
        if let Err(error) = Setup::new(game.tree.start()).army() {
            self.effects.push(Effect::report("That position cannot be used", error.to_string()));
            return None;
        }
        if let Some(fault) = &game.fault {
            let place = if fault.prevents_setup() {
                String::new()
            } else {
                format!(", {}", game.place_of_fault())
            };
            let mut text = format!("Game {number}{place}: {fault}.");
            if game.plies > 0 {
                text += "\n\nThe moves before it can be played through, and the rest is shown struck out.";
            }
            self.effects.push(Effect::report("This game has a fault", text));
            let has_own_start = game.tree.start() != Position::START;
            if game.plies == 0 && (fault.prevents_setup() || !has_own_start) {
                return None;
            }
        }
        // A game with a result or notes is there to be read. Bare moves are there to be gone on with.
        let is_to_be_read = game.tree.tags.result().is_some() || game.tree.has_notes();
        let mut game = CurrentGame::opened(game.tree);
        if !is_to_be_read {
            game.go_to(usize::MAX);
        }
        Some(game)
    }

    pub(super) fn copy(&mut self, what: &str, text: fn(&CurrentGame) -> String) {
        if let Some(game) = &self.game {
            self.effects.push(Effect::Copy(text(game)));
            self.news = Some(format!("The {what} is on the clipboard."));
        }
    }
}

/// An error is a sentence for the player.
fn playable_position(fen: &str) -> Result<Position, String> {
    let position = fen.parse::<Position>();
    let position = position.map_err(|error| format!("{}.", capitalised(&error.to_string())))?;
    Setup::new(position).position().map_err(|error| error.to_string())
}
