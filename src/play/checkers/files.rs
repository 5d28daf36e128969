//! Games that come from files and from the clipboard.

use strum::VariantArray;

use super::collection::{Arrival, Occasion};
use super::{
    CheckersPlay, Command, CurrentGame, Event, FileCommand, Hit, Library, Mode, ProblemCommand,
    Switch,
};
use crate::games::checkers::pdn::{ParsedGame, PdnError, UntaggedRules};
use crate::games::checkers::setup::Setup;
use crate::games::checkers::{FenError, ModeChoice, Position, ProblemSet, Rules};
use crate::language::tr;
use crate::platform::Source;
use crate::play::{Context, Destination, Effect, Export, Question};
use crate::store::collections::Edit;
use crate::store::imports::LARGEST_PDN;
use crate::store::{Filed, LastCollection, OpenFile};
use crate::words;

fn bad_position() -> &'static str {
    tr!("That position cannot be used")
}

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
            FileCommand::CopyGame => {
                self.copy(tr!("The game is on the clipboard."), |game| game.tree().to_string())
            }
            FileCommand::CopyPosition => self
                .copy(tr!("The position is on the clipboard."), |game| {
                    game.line().position().to_string()
                }),
            FileCommand::Save => self.save_game(),
            FileCommand::Export => self.export_game(Destination::Ask(None)),
            FileCommand::AskToDelete(index) => self.ask_to_delete(index),
            FileCommand::Delete(game) => self.edit_file(&game.file, Edit::Delete(game.game)),
            FileCommand::Restore => {
                if let Some(game) = common.collections.last_deleted().cloned() {
                    self.edit_file(&game.file, Edit::Restore(game.game));
                }
            }
            FileCommand::SaveDiagram(diagram, format) => self.save_diagram(&diagram, format),
            FileCommand::PrintGame => self.print_game(),
            FileCommand::PrintProblems => self.print_problems(),
            FileCommand::ExportCollection => {
                if let Some(library) = &common.collections.open {
                    let name = library.source().name();
                    let copy = Export::of_text(
                        tr!("Save a copy of My games"),
                        name,
                        library.text().into(),
                    );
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
            Some(Arrival::Problems(library)) => {
                common.collections.hold_problems(*library);
                self.resume_problem();
            }
            Some(Arrival::Read(library, Occasion::Remembered)) => {
                common.preferences.game.take_if(|index| *index >= library.count());
                self.hold(*library);
                self.resume_problem();
            }
            Some(Arrival::Failed(cause)) => {
                common
                    .effects
                    .push(Effect::report(tr!("No game could be opened"), format!("{cause}.")));
            }
        }
    }

    /// Shows the problem whose file had yet to be read.
    fn resume_problem(&mut self) {
        if let Mode::NoProblem(None) = self.mode {
            self.choose_problem(ProblemCommand::TryAgain);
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

    fn take_new_library(&mut self, library: Library) {
        let collections = &self.common.collections;
        let is_own = collections.is_own(&library);
        // Only its list can bring a game back.
        let needs_list = collections.last_deleted_from(&library).is_some();
        let is_single = library.count() == 1 && !needs_list;
        let is_pasted_game = is_single && library.source().is_text();
        if library.count() == 0 && !needs_list {
            self.common.effects.push(no_games(&library, is_own));
        } else if is_own {
            self.take_collection(library);
        } else if let Some(question) = ask_for_rules(&library) {
            self.common.effects.push(question);
        } else if self.common.preferences.mode == ModeChoice::Problems && !is_pasted_game {
            self.take_problems(library);
        } else if is_single {
            self.take_single_game(&library);
        } else {
            self.take_collection(library);
        }
    }

    fn take_problems(&mut self, library: Library) {
        let file = to_reopen(&library);
        let remember = move |last: &mut LastCollection| last.problems = file.clone();
        self.common.effects.push(Effect::save(remember));
        self.common.collections.hold_problems(library);
        self.choose_problem(ProblemCommand::ChooseSet(ProblemSet::File));
    }

    /// It needs no choosing, and leaves the open collection open.
    fn take_single_game(&mut self, library: &Library) {
        let filed = library.filed(0).filter(|_| matches!(library.source(), Source::Path(_)));
        if let Some(game) = library.game(0).and_then(|game| self.readable(1, game, filed)) {
            self.offer_to_study(game);
            self.common.news = library.untagged().and_then(UntaggedRules::remark);
        }
    }

    fn take_collection(&mut self, library: Library) {
        self.hold_and_remember(library);
        self.common.collections.found = None;
        self.common.prefer(|preferences| preferences.game = None);

        if self.common.preferences.problem_set == ProblemSet::Collection {
            self.common.prefer(|preferences| preferences.problem_set = ProblemSet::Arcade);
        }
        self.common.effects.push(Effect::Animate(Event::LibraryOpened));
    }

    /// Makes `library` the open collection, now and at the next start.
    fn hold_and_remember(&mut self, library: Library) {
        let file = to_reopen(&library);
        self.common
            .effects
            .push(Effect::save(move |last: &mut LastCollection| last.games = file.clone()));
        self.hold(library);
    }

    fn hold(&mut self, library: Library) {
        self.common.collections.hold(library);
        self.common.effects.push(Effect::Animate(Event::LibraryChanged));
        if let Mode::Study(study) = &mut self.mode {
            study.search_collection(&self.common);
        }
    }

    fn choose_among(&mut self, hits: Vec<Hit>, index: usize) {
        let Some(&hit) = hits.get(index) else { return };
        let collections = &mut self.common.collections;
        let count = collections.open.as_ref().map_or(0, Library::count);
        let is_whole_file = hits.len() == count && hits.is_sorted_by_key(|hit| hit.index);
        collections.found = (!is_whole_file || hit.ply.is_some()).then_some(hits);
        self.choose(hit);
    }

    fn choose(&mut self, Hit { index, ply }: Hit) {
        let index = index as usize;
        let Some(game) = self.common.collections.open.as_ref().and_then(|it| it.game(index)) else {
            return;
        };
        // My games gets every change as it is made.
        let collections = &self.common.collections;
        let filed = collections
            .open
            .as_ref()
            .filter(|_| !collections.is_own_open())
            .and_then(|it| it.filed(index));
        let Some(mut game) = self.readable(index + 1, game, filed) else {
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
    fn readable(
        &mut self,
        number: usize,
        game: ParsedGame,
        filed: Option<Filed>,
    ) -> Option<CurrentGame> {
        if let Err(error) = Setup::new(game.tree.start()).army() {
            self.common.effects.push(Effect::report(bad_position(), error.to_string()));
            return None;
        }
        if let Some(fault) = &game.fault {
            let place = words::place_of_ply(game.tree.rules(), game.ply_of_fault());
            let mut text = if fault.prevents_setup() {
                tr!("Game {number}: {fault}.", number, fault)
            } else {
                tr!("Game {number}, {place}: {fault}.", number, place, fault)
            };
            if game.plies > 0 {
                text += "\n\n";
                text += tr!(
                    "The moves before it can be played through, and the rest is shown struck out."
                );
            }
            self.common.effects.push(Effect::report(tr!("This game has a fault"), text));
            let has_own_start = !game.tree.start().is_start();
            if game.plies == 0 && (fault.prevents_setup() || !has_own_start) {
                return None;
            }
        }
        // A game with a result or notes is there to be read. Bare moves are there to be gone on with.
        let is_to_be_read = game.tree.tags.result().is_some() || game.tree.has_notes();
        // Saving it back would lose whatever could not be read.
        let filed = filed.filter(|_| game.is_understood);
        let mut game = CurrentGame::opened(game.tree);
        game.set_filed(filed);
        if !is_to_be_read {
            game.go_to(usize::MAX);
        }
        Some(game)
    }
}

fn no_games(library: &Library, is_own: bool) -> Effect<Command, Event> {
    if is_own {
        let text = tr!("Every game that you finish is kept here.");
        Effect::report(tr!("You have no games yet"), text)
    } else {
        let text = format!("{}: {}.", library.source(), PdnError::NoGames);
        Effect::report(tr!("No game could be opened"), text)
    }
}

/// None unless its games fit several sets of rules equally.
fn ask_for_rules(library: &Library) -> Option<Effect<Command, Event>> {
    let UntaggedRules::Guessed(first, others) = library.untagged()? else { return None };
    let text = tr!("The file does not name its rules, and its games are legal by each of these.");
    let open = |rules| Command::Files(FileCommand::OpenBy(library.source().clone(), rules));
    let choices = [first].into_iter().chain(others).map(|&rules| (rules, open(rules)));
    Some(which_rules(text, choices))
}

/// What is needed to open it again at the next start.
fn to_reopen(library: &Library) -> OpenFile {
    let source = match library.source() {
        Source::Path(_) => library.source().clone(),
        other => Source::Upload(other.name(), other.read(LARGEST_PDN).ok().map(Vec::from)),
    };
    OpenFile { source: Some(source), rules: library.told_rules() }
}

/// The position of a FEN, or what to tell the player.
fn pasted_position(rules: Rules, fen: &str) -> Result<Position, Effect<Command, Event>> {
    let position =
        Position::from_fen(rules, fen).map_err(|it| Effect::refusal(bad_position(), it))?;
    Setup::new(position).position().map_err(|it| Effect::report(bad_position(), it.to_string()))
}

/// Asks whose position a FEN is that has squares which the `present` rules lack, if it is anybody's.
fn offer_other_rules(present: Rules, fen: &str) -> Option<Effect<Command, Event>> {
    let text = match Position::from_fen(present, fen) {
        Err(FenError::LargerBoard(..)) => tr!("This position needs the large board."),
        Err(FenError::Letters(_)) => tr!("This position needs rules whose squares have letters."),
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
    let mut question = Question::new(tr!("Which rules?"), text, tr!("Cancel"));
    for (rules, command) in choices {
        question = question.choice(words::rules_name(rules), command);
    }
    Effect::Ask(question)
}
