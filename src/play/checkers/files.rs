//! Games that come and go: files and the clipboard.

use crate::games::checkers::FenError;
use crate::games::checkers::Rules;
use crate::games::checkers::pdn::UntaggedRules;
use crate::play::Question;
use std::path::PathBuf;

use super::collection::{Arrival, Occasion};
use super::{CheckersPlay, CurrentGame, Event, FileCommand, Hit, Library, Mode, ProblemCommand};
use super::{Command, Switch};
use crate::games::checkers::pdn::ParsedGame;
use crate::games::checkers::setup::Setup;
use crate::games::checkers::{ModeChoice, Position, ProblemSet};
use crate::platform::Source;
use crate::play::{Contents, Context, Destination, Effect, Export};
use crate::store::LastCollection;
use crate::store::collections::{self, AddError};
use crate::store::imports::LARGEST_PDN;
use strum::VariantArray;

const SAVE_TITLE: &str = "Save the game as PDN";
const BAD_POSITION: &str = "That position cannot be used";

impl CheckersPlay {
    pub(super) fn handle_files(&mut self, command: FileCommand) {
        let common = &mut self.common;
        match command {
            FileCommand::Open(source) => self.open_file(source, None),
            FileCommand::OpenBy(source, rules) => self.open_file(source, Some(rules)),
            FileCommand::OpenOwnGames => {
                common.collections.load_own();
                common.effects.push(Effect::Animate(Event::LoadingBegan));
            }
            FileCommand::CancelLoading => common.collections.loading = None,
            FileCommand::Choose(hits, index) => self.choose_among(hits, index),
            FileCommand::StepGame(step) => {
                if let Some(hit) = common.collections.game_beside(common.preferences.game, step) {
                    self.choose(hit);
                }
            }
            FileCommand::Paste(text) => self.paste(text),
            FileCommand::CopyGame => self.copy("game", |game| game.tree().to_string()),
            FileCommand::CopyPosition => {
                self.copy("position", |game| game.line().position().to_string())
            }
            FileCommand::Export => self.export_game(Destination::Ask(None)),
            FileCommand::ExportCollection => {
                if let Some(library) = &common.collections.open {
                    let name = library.source().name();
                    let copy =
                        Export::of_text("Save a copy of My games", name, library.text().into());
                    common.effects.push(Effect::Export(Box::new(copy)));
                }
            }
            FileCommand::AddToCollection => self.add_to_collection(),
            FileCommand::AddToOwnGames => {
                if let Mode::Study(study) = &mut self.mode {
                    study.add_to_own_games(common);
                }
            }
        }
    }

    fn open_file(&mut self, source: Source, told: Option<Rules>) {
        self.common.collections.load(source, told);
        self.common.effects.push(Effect::Animate(Event::LoadingBegan));
    }

    pub(super) fn collect_files(&mut self, context: &Context) {
        let common = &mut self.common;
        match common.collections.poll(context.saves) {
            None => {}
            Some(Arrival::Read(library, Occasion::Asked)) => self.take_new_library(*library),
            Some(Arrival::Read(library, Occasion::Changed)) => self.hold_and_remember(*library),
            Some(Arrival::Read(library, Occasion::Remembered)) => {
                common.preferences.game.take_if(|index| *index >= library.count());
                self.hold(*library);
                if let Mode::NoProblem(None) = self.mode {
                    self.choose_problem(ProblemCommand::TryAgain);
                }
            }
            Some(Arrival::NoOwnGames) => {
                let text = "Every game that you finish is kept here.";
                common.effects.push(Effect::report("You have no games yet", text));
            }
            Some(Arrival::Failed(cause)) => {
                common.effects.push(Effect::report("No game could be opened", format!("{cause}.")));
            }
        }
    }

    fn paste(&mut self, text: String) {
        let turn = text.trim().trim_start_matches('"').split_once(':').map(|(turn, _)| turn.trim());
        if turn.is_none_or(|turn| turn.len() != 1) {
            return self.handle_files(FileCommand::Open(Source::Pasted(text)));
        }
        match pasted_position(self.rules(), &text) {
            Ok(start) => self.offer_to_study(CurrentGame::at(start)),
            Err(refusal) => {
                self.common.effects.push(offer_other_rules(self.rules(), &text).unwrap_or(refusal))
            }
        }
    }

    /// A single game needs no choosing, and leaves the open collection open.
    fn take_new_library(&mut self, library: Library) {
        let is_own = self.common.collections.is_own(&library);
        if let Some(UntaggedRules::Guessed(first, others)) = library.untagged().filter(|_| !is_own)
        {
            let text =
                "The file does not name its rules, and its games are legal by each of these.";
            let open = |rules| Command::Files(FileCommand::OpenBy(library.source().clone(), rules));
            let choices = [first].into_iter().chain(others).map(|&rules| (rules, open(rules)));
            return self.common.effects.push(which_rules(text, choices));
        }
        let is_single = library.count() == 1 && !is_own;
        let is_set_of_problems = self.common.preferences.mode == ModeChoice::Problems
            && !is_own
            && !(is_single && library.source().is_text());
        if is_single && !is_set_of_problems {
            if let Some(game) = library.game(0).and_then(|game| self.readable(1, game)) {
                self.offer_to_study(game);
                self.common.news = library.untagged().and_then(UntaggedRules::remark);
            }
            return;
        }
        self.hold_and_remember(library);
        self.common.collections.found = None;
        self.common.prefer(|preferences| preferences.game = None);
        if is_set_of_problems {
            return self.choose_problem(ProblemCommand::ChooseSet(ProblemSet::Collection));
        }
        if self.common.preferences.problem_set == ProblemSet::Collection {
            self.common.prefer(|preferences| preferences.problem_set = ProblemSet::Arcade);
        }
        self.common.effects.push(Effect::Animate(Event::LibraryOpened));
    }

    /// Makes `library` the open collection, now and at the next start.
    fn hold_and_remember(&mut self, library: Library) {
        let source = match library.source() {
            Source::Path(_) => Some(library.source().clone()),
            other => {
                Some(Source::Upload(other.name(), other.read(LARGEST_PDN).ok().map(Vec::from)))
            }
        };
        let rules = library.told_rules();
        self.common.effects.push(Effect::save(move |last: &mut LastCollection| {
            *last = LastCollection { source: source.clone(), rules };
        }));
        self.hold(library);
    }

    fn hold(&mut self, library: Library) {
        self.common.collections.hold(library);
        if let Mode::Study(study) = &mut self.mode {
            study.search_collection(&self.common);
        }
    }

    fn choose_among(&mut self, hits: Vec<Hit>, index: usize) {
        let Some(&hit) = hits.get(index) else { return };
        let collections = &mut self.common.collections;
        let count = collections.open.as_ref().map_or(0, Library::count);
        collections.found = (hits.len() < count || hit.ply.is_some()).then_some(hits);
        self.choose(hit);
    }

    fn choose(&mut self, Hit { index, ply }: Hit) {
        let index = index as usize;
        let Some(game) = self.common.collections.open.as_ref().and_then(|it| it.game(index)) else {
            return;
        };
        let Some(mut game) = self.readable(index + 1, game) else {
            // The next step goes past it.
            return self.common.prefer(|preferences| preferences.game = Some(index));
        };
        game.place_in_collection = Some(index);
        if let Some(ply) = ply {
            game.go_to(ply);
        }
        self.offer_to_study(game);
    }

    /// As much of a game as can be shown. `number` is its place in its file.
    fn readable(&mut self, number: usize, game: ParsedGame) -> Option<CurrentGame> {
        if let Err(error) = Setup::new(game.tree.start()).army() {
            self.common.effects.push(Effect::report(BAD_POSITION, error.to_string()));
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
            self.common.effects.push(Effect::report("This game has a fault", text));
            let has_own_start = !game.tree.start().is_start();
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

    fn copy(&mut self, what: &str, text: fn(&CurrentGame) -> String) {
        if let Some(board) = self.board() {
            self.common.effects.push(Effect::Copy(text(&board.game)));
            self.common.news = Some(format!("The {what} is on the clipboard."));
        }
    }

    fn export_game(&mut self, destination: Destination) {
        let Some(board) = self.board() else { return };
        let contents = Contents::Game(Box::new(board.game.tree().clone()));
        let export = Export { title: SAVE_TITLE, name: "game.pdn".into(), contents, destination };
        self.common.effects.push(Effect::Export(Box::new(export)));
    }

    /// The study board can be replaced unasked, if it still has what was written.
    pub(super) fn note_export(&mut self, export: &Export, path: PathBuf) {
        let Contents::Game(written) = &export.contents else { return };
        if let Mode::Study(study) = &mut self.mode
            && *study.board.game.tree() == **written
        {
            study.board.game.mark_as_filed();
            self.save_board();
        }
        let source = Source::Path(std::path::absolute(&path).unwrap_or(path));
        self.common.news = Some(format!("The game is in {} now.", source.name()));
        let collections = &mut self.common.collections;
        if collections.open.as_ref().is_some_and(|library| *library.source() == source) {
            collections.reload(source);
        }
    }

    /// A browser cannot write to the file that it was given, so it downloads a longer one.
    fn add_to_collection(&mut self) {
        let (Some(library), Some(board)) = (&self.common.collections.open, self.board()) else {
            return;
        };
        if let Source::Path(path) = library.source() {
            return self.export_game(Destination::EndOf(path.clone()));
        }
        let name = library.source().name();
        let bytes = library.source().read(LARGEST_PDN).map_err(AddError::from);
        match bytes.and_then(|bytes| collections::with_game(&bytes, board.game.tree())) {
            Ok(bytes) => {
                let contents = Contents::Other(bytes.clone());
                let destination = Destination::Ask(None);
                let export =
                    Export { title: SAVE_TITLE, name: name.clone(), contents, destination };
                self.common.effects.push(Effect::Export(Box::new(export)));
                self.common.collections.reload(Source::Upload(name, Some(bytes)));
            }
            Err(cause) => {
                let text = format!("{name}: {cause}.");
                self.common.effects.push(Effect::report("The game was not added", text));
            }
        }
    }
}

/// The position of a FEN, or what to tell the player.
fn pasted_position(rules: Rules, fen: &str) -> Result<Position, Effect<Command, Event>> {
    let position =
        Position::from_fen(rules, fen).map_err(|it| Effect::refusal(BAD_POSITION, it))?;
    Setup::new(position).position().map_err(|it| Effect::report(BAD_POSITION, it.to_string()))
}

/// Asks whose position a FEN is that has squares which the `present` rules lack, if it is anybody's.
fn offer_other_rules(present: Rules, fen: &str) -> Option<Effect<Command, Event>> {
    let text = match Position::from_fen(present, fen) {
        Err(FenError::LargerBoard(..)) => "This position needs the large board.",
        Err(FenError::Letters(_)) => "This position needs rules whose squares have letters.",
        _ => return None,
    };
    let fitting = Rules::VARIANTS.iter().filter_map(|&rules| {
        let start = pasted_position(rules, fen).ok()?;
        Some((rules, Command::Switch(Switch::NewStudy(Some(start)))))
    });
    let fitting: Vec<_> = fitting.collect();
    (!fitting.is_empty()).then(|| which_rules(text, fitting))
}

fn which_rules(
    text: &str,
    choices: impl IntoIterator<Item = (Rules, Command)>,
) -> Effect<Command, Event> {
    let mut question = Question::new("Which rules?", text, "Cancel");
    for (rules, command) in choices {
        question = question.choice(rules.name(), command);
    }
    Effect::Ask(question)
}
