//! The modes, and the ways from one to another.

use rand::seq::IndexedRandom;

use super::common::Slot;
use super::moves::BoardChange;
use super::{
    BoardCommand, BoardMode, CheckersPlay, Command, CurrentGame, Event, Exercise, GameMode,
    Placing, ProblemMode, StudyMode, Switch,
};
use crate::games::checkers::engine::{Ballot, NoProblem};
use crate::games::checkers::terms::{MatchGame, Opening};
use crate::games::checkers::{Colour, Computer, ModeChoice, Position, Rules};
use crate::language::tr;
use crate::play::{Effect, Focus, FormCommand, Play, Question, Route, Seat};
use crate::store::{Origin, SavedCheckers};

pub enum Mode {
    /// The form for a game or a match, with nothing on the board.
    Lobby,
    Game(GameMode),
    Study(StudyMode),
    Placing(Placing),
    /// A lesson, a drill, or a game whose moves are guessed.
    Exercise(Box<dyn Exercise>),
    Problem(ProblemMode),
    /// Why the chosen entry is no problem; nothing, if the set has no entry.
    NoProblem(Option<NoProblem>),
}

impl Mode {
    pub fn with_board(&self) -> Option<&(dyn BoardMode + 'static)> {
        match self {
            Self::Game(game) => Some(game),
            Self::Study(study) => Some(study),
            Self::Problem(attempt) => Some(attempt),
            Self::Exercise(exercise) => Some(exercise.as_ref()),
            Self::Lobby | Self::Placing(_) | Self::NoProblem(_) => None,
        }
    }

    pub(super) fn with_board_mut(&mut self) -> Option<&mut (dyn BoardMode + 'static)> {
        match self {
            Self::Game(game) => Some(game),
            Self::Study(study) => Some(study),
            Self::Problem(attempt) => Some(attempt),
            Self::Exercise(exercise) => Some(exercise.as_mut()),
            Self::Lobby | Self::Placing(_) | Self::NoProblem(_) => None,
        }
    }

    fn slot(&self) -> Option<Slot> {
        match self {
            Self::Lobby | Self::Game(_) => Some(Slot::Played),
            Self::Study(_) => Some(Slot::Studied),
            Self::Placing(_) | Self::Exercise(_) | Self::Problem(_) | Self::NoProblem(_) => None,
        }
    }
}

impl CheckersPlay {
    /// Goes on where the player left off. A file from before Study may have left off in a game
    /// that belongs there.
    pub(super) fn resume(&mut self, was_studying: bool) {
        self.common.shown_table = self.common.form.opponent();
        self.load(if was_studying { ModeChoice::Study } else { self.common.preferences.mode });
        if was_studying {
            self.save_board();
        }
    }

    pub(super) fn switch(&mut self, switch: Switch) {
        match (switch, &mut self.mode) {
            (Switch::To(choice), _) if choice == self.common.preferences.mode => self.unpark(),
            (Switch::To(choice), _) => {
                self.load(choice);
                if choice.is_for_playing() {
                    self.common.face_the_person();
                }
            }
            (Switch::Rules(rules), _) => self.change_rules(rules),
            (Switch::AbandonFor(rules), _) => {
                self.common.choose_rules(rules);
                self.play(None);
            }
            (Switch::Play(game), _) => self.play(Some(*game)),
            // Giving up a variation leaves the finished game that it came from.
            (Switch::Abandon, Mode::Game(game)) if game.board.game.is_in_variation() => {
                <dyn BoardMode>::handle_board(game, BoardCommand::MainLine, &mut self.common);
            }
            (Switch::Abandon, Mode::Game(_)) => self.play(None),
            (Switch::SecondGame, Mode::Game(game)) if let Some(second) = game.second_game() => {
                self.play(Some(second));
            }
            (Switch::PlayOn(opponent), Mode::Study(study))
                if !study.board.line().moves().is_empty() =>
            {
                let game = study.played_on(opponent, &self.common);
                self.offer_to_play(game);
            }
            // The whole game of a drill or of a guess waits there.
            (Switch::StudyBoard, Mode::Exercise(_)) if self.parked.is_some() => self.unpark(),
            (Switch::StudyBoard, _) => self.study_board(),
            (Switch::NewStudy(start), _) => {
                let start = start.unwrap_or_else(|| Position::start(self.rules()));
                self.offer_to_study(CurrentGame::at(start));
            }
            (Switch::Study(game), _) => self.study(*game),
            (Switch::KeepAndStudy(game), _) => {
                self.load(ModeChoice::Study);
                if let Mode::Study(study) = &mut self.mode
                    && study.add_to_own_games(&mut self.common)
                {
                    self.study(*game);
                }
            }
            (Switch::StudyBallot(number), _) if let Some(ballot) = Ballot::numbered(number) => {
                self.offer_to_study(CurrentGame::so_far(&ballot.game));
            }
            (Switch::Lesson(index), _) => self.show(self.common.lesson(Some(index))),
            (Switch::Drill(source, side), _) => self.begin_drill(source, side),
            (Switch::Guess(side), _) => self.begin_guessing(side),
            (Switch::Retry(ply), _) => self.retry(ply),
            (Switch::Back, mode) => {
                if let Mode::Problem(ProblemMode { day: Some(day), .. }) = mode {
                    self.common.effects.push(Effect::Go(Route::Today(*day)));
                }
                self.unpark();
            }
            (Switch::BeginPlacing, Mode::Study(study)) => {
                let placing = Placing::new(*study.board.line().position());
                self.show(Mode::Placing(placing));
            }
            (Switch::Place(changed), Mode::Placing(placing)) => *placing = changed,
            (Switch::FinishPlacing, Mode::Placing(placing)) => match placing.setup.position() {
                Ok(position) => self.offer_to_study(CurrentGame::at(position)),
                Err(error) => {
                    self.common.effects.push(Effect::report(
                        tr!("That position is impossible"),
                        error.to_string(),
                    ));
                }
            },
            (Switch::CancelPlacing, Mode::Placing(_)) => self.load(ModeChoice::Study),
            (Switch::OfferOtherGame, mode) if let Some(slot) = mode.slot() => {
                let take = Command::Switch(Switch::TakeOtherGame);
                let offer = self.common.slot(slot).offer_other(describe, take);
                self.common.effects.extend(offer);
            }
            (Switch::TakeOtherGame, mode) if let Some(slot) = mode.slot() => {
                self.take_other_game(slot)
            }
            // It was asked of a mode that is no longer shown.
            _ => {}
        }
    }

    fn unpark(&mut self) {
        if let Some(parked) = self.parked.take() {
            self.show(parked);
        }
    }

    /// What is on the board has its rules for good, and so makes way.
    fn change_rules(&mut self, rules: Rules) {
        if rules == self.rules() {
            return;
        }
        match &mut self.mode {
            Mode::Placing(placing) => placing.setup = placing.setup.with_rules(rules),
            Mode::Study(study) => {
                let start = study.start_for(rules);
                self.offer_to_study(CurrentGame::at(start));
            }
            Mode::Exercise(_) => {
                self.common.choose_rules(rules);
                self.load(ModeChoice::Lessons);
            }
            _ if self.common.played.saved().is_some_and(|it| it.tree.rules() == rules) => {
                self.load(ModeChoice::Game);
            }
            _ => self.switch_from_game(Switch::AbandonFor(rules)),
        }
    }

    /// Shows what waits in the mode that the player has chosen.
    fn load(&mut self, choice: ModeChoice) {
        self.pause_clock();
        let common = &mut self.common;
        common.prefer(|preferences| preferences.mode = choice);
        let mode = match choice {
            ModeChoice::Game | ModeChoice::MatchMe | ModeChoice::Match => {
                let game = common.played.saved().cloned().map(CurrentGame::new);
                game.map(GameMode::new).map_or(Mode::Lobby, Mode::Game)
            }
            ModeChoice::Study => {
                let game = common.studied.saved().cloned().map(CurrentGame::new);
                let start = Position::start(common.preferences.rules);
                Mode::Study(StudyMode::new(game.unwrap_or_else(|| CurrentGame::at(start))))
            }
            ModeChoice::Lessons => common.lesson(None),
            ModeChoice::Problems => common.set_problem(common.preferences.problem),
        };
        self.show(mode);
        self.common.shown_table = self.common.form.opponent();
    }

    pub(super) fn show(&mut self, mode: Mode) {
        self.mode = mode;
        self.parked = None;
        self.common.is_exercise_flipped = false;
        self.common.engine.stop();
        if !matches!(self.mode, Mode::Lobby | Mode::NoProblem(_)) {
            self.common.effects.push(Effect::Animate(Event::Began));
        }
        match self.mode.with_board_mut() {
            Some(mode) => mode.forget_position(&mut self.common),
            None => self.common.effects.push(Effect::Animate(Event::PositionChanged)),
        }
    }

    pub(super) fn save_board(&mut self) {
        if let Some(slot) = self.mode.slot() {
            self.common.save(slot, self.mode.with_board().map(|mode| &mode.board().game));
        }
    }

    pub(super) fn pause_clock(&mut self) {
        if let Mode::Game(game) = &mut self.mode
            && game.clocks.is_some_and(|clocks| clocks.running().is_some())
        {
            game.stop_clock(self.common.now);
            self.save_board();
        }
    }

    /// Whether another window has left something for this mode's board.
    pub fn has_other_game(&self) -> bool {
        match self.mode.slot() {
            Some(Slot::Played) => self.common.played.has_other(),
            Some(Slot::Studied) => self.common.studied.has_other(),
            None => false,
        }
    }

    fn take_other_game(&mut self, slot: Slot) {
        self.pause_clock();
        if self.common.slot(slot).switch().is_some() {
            self.load(self.common.preferences.mode);
            self.save_board();
            self.common.effects.push(Effect::Focus(self.focus()));
        }
    }

    pub(super) fn fill_in(&mut self, command: FormCommand<Computer>) {
        let common = &mut self.common;
        let computers = common.computers_in_form();
        let seats = common.form.handle(command, Command::Form, &mut common.effects);
        if common.computers_in_form() != computers {
            common.face_the_person();
        }
        let guests = |seats: [Option<Computer>; 2]| {
            seats.iter().filter(|&&it| it == Some(Computer::Guest)).count()
        };
        if seats.is_none() && guests(common.computers_in_form()) > guests(computers) {
            common.effects.push(Effect::Animate(Event::GuestWanted));
        }
        let Some(seats) = seats else { return };
        let rules = common.preferences.rules;
        let seats = Colour::BOTH.map(|colour| &seats[rules.order_of(colour)]);
        let names = seats.map(ToString::to_string);
        let computers = seats.map(Seat::level);
        if common.preferences.mode != ModeChoice::Match {
            let game = CurrentGame::started(names, computers, rules, common.captures);
            return self.offer_to_play(game);
        }
        let mut terms = common.preferences.terms;
        if rules != Rules::English {
            terms.opening = Opening::Free;
        } else if terms.opening == Opening::Drawn
            && let Some(ballot) = Ballot::deck().choose(&mut common.rng)
        {
            terms.opening = Opening::Ballot(ballot.number);
        }
        self.offer_to_play(CurrentGame::of_match(names, computers, rules, MatchGame::first(terms)));
    }

    pub(super) fn offer_to_play(&mut self, game: CurrentGame) {
        self.switch_from_game(Switch::Play(Box::new(game)));
    }

    /// Makes a switch that takes the game off the board, but asks first if that is being played.
    fn switch_from_game(&mut self, switch: Switch) {
        if !self.common.played.saved().is_some_and(SavedCheckers::has_play_left) {
            return self.switch(switch);
        }
        let text = tr!(
            "The game or the match that you are playing is not finished. If you abandon it, you cannot go on with it."
        );
        let question = Question::new(tr!("A game is under way"), text, tr!("Keep it"));
        let abandon = Command::Switch(switch);
        self.common.effects.push(Effect::Ask(question.choice(tr!("Abandon"), abandon)));
    }

    fn play(&mut self, game: Option<CurrentGame>) {
        if !self.common.preferences.mode.is_for_playing() {
            self.common.prefer(|preferences| preferences.mode = ModeChoice::Game);
        }
        if let Some(game) = &game {
            self.common.prefer(|preferences| preferences.note_game_by(game.line().rules()));
        }
        self.show(game.map(GameMode::new).map_or(Mode::Lobby, Mode::Game));
        self.save_board();
        self.common.face_the_person();
        self.common.effects.push(Effect::Focus(self.focus()));
    }

    fn study_board(&mut self) {
        let near = self.near();
        let solution = if let Mode::Problem(attempt) = &self.mode {
            attempt.shown_solution().cloned()
        } else {
            None
        };
        let Some(mode) = self.mode.with_board_mut() else { return };
        let game = &mode.board().game;
        let mut copy = CurrentGame::opened(game.tree().without_declarations());
        copy.go_to_node(game.node());
        let copy = solution.map_or(copy, CurrentGame::opened);
        // The analysis there gives as much away as a hint.
        mode.notice(BoardChange::HintShown, &mut self.common);
        self.common.prefer(|preferences| preferences.put_at_bottom(near, copy.line().rules()));
        self.offer_to_study(copy);
    }

    /// Puts `game` on the study board, but asks first if that would lose the player's work.
    pub(super) fn offer_to_study(&mut self, game: CurrentGame) {
        if self.common.studied.saved().is_none_or(|saved| saved.origin != Origin::Explored) {
            return self.study(game);
        }
        let game = Box::new(game);
        let text = tr!("The study board has moves or notes that are in no file.");
        let question = Question::new(tr!("Keep your study?"), text, tr!("Cancel"))
            .choice(tr!("Add to My games"), Command::Switch(Switch::KeepAndStudy(game.clone())))
            .choice(tr!("Discard"), Command::Switch(Switch::Study(game)));
        self.common.effects.push(Effect::Ask(question));
    }

    fn study(&mut self, game: CurrentGame) {
        self.pause_clock();
        // Rules that are chosen here hold for the next game too, unlike those of a file.
        if game.is_bare() {
            self.common.choose_rules(game.line().rules());
        }
        self.common.prefer(|preferences| {
            preferences.mode = ModeChoice::Study;
            preferences.game = game.place_in_collection;
        });
        self.show(Mode::Study(StudyMode::new(game)));
        self.save_board();
        self.common.effects.push(Effect::Focus(Focus::Canvas));
    }
}

fn describe(saved: &SavedCheckers) -> String {
    let game = CurrentGame::new(saved.clone());
    let moves = game.line().plies().len() / 2;
    let [first, second] = game.line().rules().sides().map(|colour| game.shown_name(colour));
    if saved.origin == Origin::Explored {
        tr!(
            "{first} against {second}, after {n} move, on the study board."
                | "{first} against {second}, after {n} moves, on the study board." % moves,
            first,
            second
        )
    } else {
        tr!(
            "{first} against {second}, after {n} move."
                | "{first} against {second}, after {n} moves." % moves,
            first,
            second
        )
    }
}
