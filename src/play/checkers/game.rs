//! A game that is played here, by itself or in a match: its clocks, its ending and its win.

use std::time::Duration;

use super::common::Slot;
use super::engine::Report;
use super::moves::BoardChange;
use super::{
    Board, BoardMode, Command, Common, CurrentGame, GameCommand, Purpose, Switch, sounds, table,
};
use crate::games::checkers::engine::{Analysis, Level, Value};
use crate::games::checkers::terms::MatchGame;
use crate::games::checkers::{Clocks, Colour, Computer, Outcome};
use crate::language::tr;
use crate::platform::Instant;
use crate::play::{Effect, Ending, Focus, Question};
use crate::scores::{Change, Name};
use crate::store::Origin;

/// The computer spends at most this part of its clock on a move.
const SHARE_OF_THE_CLOCK: u32 = 20;
/// It resigns when it has fewer pieces and has scored less than this for so many moves in a row.
const HOPELESS: i32 = -300;
const HOPELESS_MOVES: u8 = 2;
/// A score nearer 0 than this is level.
const LEVEL: i32 = 15;

pub struct GameMode {
    pub board: Board,
    pub clocks: Option<Clocks>,
    /// The win that has just been counted: against whom, and whose.
    pub last_winner: Option<(Option<Computer>, Name)>,
    /// The game has just been won again, after a win that was counted.
    pub is_win_uncounted: bool,
    /// How many moves in a row each side's computer has found hopeless.
    hopeless_moves: [u8; 2],
}

impl BoardMode for GameMode {
    fn board(&self) -> &Board {
        &self.board
    }

    fn board_mut(&mut self) -> &mut Board {
        &mut self.board
    }

    fn slot(&self) -> Option<Slot> {
        Some(Slot::Played)
    }

    /// Trying other moves in a match game is for Study.
    fn takes_moves(&self) -> bool {
        self.in_match().is_none() || self.is_under_way()
    }

    /// A match has no taking back.
    fn can_step(&self) -> bool {
        self.in_match().is_none() || !self.is_under_way()
    }

    fn can_review(&self) -> bool {
        !self.is_under_way() && self.board.has_moves()
    }

    fn notice(&mut self, change: BoardChange, common: &mut Common) {
        match change {
            BoardChange::Moved => {
                if let Some(clocks) = &mut self.clocks {
                    clocks.add_increment(self.board.line().position().turn().other());
                }
                self.stop_clock(common.now);
                self.count_result(common);
            }
            BoardChange::Position => self.fill_form(common),
            BoardChange::Stepped | BoardChange::HintShown => {}
        }
    }

    fn start_search(&mut self, common: &mut Common, is_covered: bool) {
        let Some(computer) = self.board.game.computer_to_move().filter(|_| !is_covered) else {
            return;
        };
        let best_move = Purpose::Move(Level::Master);
        let time = self.thinking_time(common.now).or(best_move.usual_time());
        match computer {
            Computer::Own(level) => {
                common.engine.think_for(self.board.line(), Purpose::Move(level), time)
            }
            Computer::Guest => common.ask_guest(self.board.line(), best_move, time),
        }
    }

    fn take_report(&mut self, purpose: Purpose, report: Report, common: &mut Common) {
        if purpose == Purpose::DrawOffer {
            self.answer_draw_offer(report.analysis, common);
        } else {
            self.take_computers_move(report.analysis, common);
        }
    }
}

impl GameMode {
    pub(super) fn new(game: CurrentGame) -> Self {
        Self {
            clocks: game.saved().in_match.and_then(|it| it.stopped_clocks()),
            board: Board::new(game),
            last_winner: None,
            is_win_uncounted: false,
            hopeless_moves: [0; 2],
        }
    }

    pub fn is_under_way(&self) -> bool {
        self.board.game.is_under_way()
    }

    /// The form shows the rules of the game on the board, and the seats of one under way.
    fn fill_form(&self, common: &mut Common) {
        let game = &self.board.game;
        let rules = game.line().rules();
        common.choose_rules(rules);
        if self.is_under_way() {
            for (seat, colour) in rules.sides().into_iter().enumerate() {
                common.form.show(seat, &game.name(colour), game.computer(colour));
            }
            common.captures = game.line().captures();
        }
    }

    pub fn in_match(&self) -> Option<MatchGame> {
        self.board.game.saved().in_match
    }

    /// How it has ended for Black, if it is the first game of a match.
    pub fn first_games_result(&self) -> Option<Value> {
        self.in_match().filter(|it| it.first_game.is_none())?;
        self.board.game.tree().result_for(Colour::Black)
    }

    /// The half points that the players who now have Black and White have won in the match.
    pub fn match_score(&self) -> Option<[u8; 2]> {
        let this_game = self.board.game.tree().result_for(Colour::Black);
        let results = self.in_match()?.first_game.into_iter().chain(this_game);
        let for_black = results.clone().map(|result| result as u8).sum();
        let for_white = results.map(|result| result.opposite() as u8).sum();
        Some([for_black, for_white])
    }

    /// A game of these players from this ballot, with the colours swapped.
    pub(super) fn second_game(&self) -> Option<CurrentGame> {
        let first_game = Some(self.first_games_result()?.opposite());
        let swapped = [Colour::White, Colour::Black];
        let names = swapped.map(|colour| self.board.game.name(colour));
        let computers = swapped.map(|colour| self.board.game.computer(colour));
        let in_match = MatchGame { first_game, ..MatchGame::first(self.in_match()?.terms) };
        Some(CurrentGame::of_match(names, computers, self.board.line().rules(), in_match))
    }

    pub(super) fn handle(&mut self, command: GameCommand, common: &mut Common) {
        match command {
            _ if !self.is_under_way() => {}
            GameCommand::AskHowToEnd => common.effects.push(Effect::Ask(self.how_to_end())),
            GameCommand::Declare(outcome) => self.declare(outcome, common),
            GameCommand::OfferDraw => {
                <dyn BoardMode>::go_to(self, usize::MAX, common);
                common.engine.think(self.board.line(), Purpose::DrawOffer);
            }
        }
    }

    fn how_to_end(&self) -> Question<Command> {
        let game = &self.board.game;
        let declare = |outcome| Command::Game(GameCommand::Declare(outcome));
        let text = tr!("If a side resigns, the other wins. An abandoned game counts for nobody.");
        let mut question = Question::new(tr!("End the game"), text, tr!("Keep playing"));
        for (colour, label) in
            Colour::BOTH.into_iter().zip([tr!("Black resigns"), tr!("White resigns")])
        {
            if game.computer(colour).is_none() {
                question = question.choice(label, declare(Outcome::Resigned(colour)));
            }
        }
        if game.saved().computers == [None; 2] {
            question = question.choice(tr!("Agree a draw"), declare(Outcome::Agreed));
        } else if game.is_persons_turn() {
            // An offer must not take the computer's own time.
            question = question.choice(tr!("Offer a draw"), Command::Game(GameCommand::OfferDraw));
        }
        question.choice(tr!("Abandon"), Command::Switch(Switch::Abandon))
    }

    fn declare(&mut self, outcome: Outcome, common: &mut Common) {
        self.stop_clock(common.now);
        self.board.game.declare(outcome);
        self.count_result(common);
        <dyn BoardMode>::tree_changed(self, common);
    }

    /// If the game has just ended, sounds that, and counts a person's first win in it.
    fn count_result(&mut self, common: &mut Common) {
        let game = &mut self.board.game;
        let Some(ending) = game.ending() else { return };
        self.is_win_uncounted = ending == Ending::Won && game.saved().origin == Origin::Counted;
        common.effects.push(Effect::Sound(sounds::of_ending(ending)));
        common.effects.push(Effect::Focus(Focus::Canvas));
        if let Some((id, name)) = game.take_win() {
            let opponent = game.saved().computers.into_iter().flatten().next();
            common.shown_table = opponent;
            self.last_winner = Some((opponent, name.clone()));
            let table = table(game.line().rules(), opponent);
            common.effects.push(Effect::Score(Change::Win(table.name, name, id)));
        }
    }

    /// A clock runs while its side can think: not under a dialog, and not once the computer has
    /// found its move, or has failed to.
    pub(super) fn keep_time(&mut self, common: &mut Common, is_covered: bool) {
        let is_computer_out = common.engine.has_failed && !self.board.game.is_persons_turn();
        if !self.is_under_way() || is_covered || self.board.reply.is_some() || is_computer_out {
            return self.stop_clock(common.now);
        }
        let Some(clocks) = &mut self.clocks else { return };
        clocks.start(self.board.line().position().turn(), common.now);
        if let Some(loser) = clocks.out_of_time(common.now) {
            self.declare(Outcome::OutOfTime(loser), common);
        }
    }

    /// When the running clock next shows another second.
    pub(super) fn next_tick(&self, now: Instant) -> Option<Instant> {
        let clocks = self.clocks?;
        let left = clocks.left(clocks.running()?, now);
        Some(now + Duration::from_millis((left.subsec_millis() + 1).into()))
    }

    /// The game then has the times, to be saved with it.
    pub(super) fn stop_clock(&mut self, now: Instant) {
        if let Some(clocks) = &mut self.clocks {
            clocks.stop(now);
            self.board.game.set_clocks(Colour::BOTH.map(|colour| clocks.left(colour, now)));
        }
    }

    /// How long the computer may think now, in a match.
    fn thinking_time(&self, now: Instant) -> Option<Duration> {
        let chosen: Duration = self.in_match()?.terms.thinking.into();
        let turn = self.board.line().position().turn();
        let left = self.clocks.map_or(Duration::MAX, |clocks| clocks.left(turn, now));
        Some(chosen.min(left / SHARE_OF_THE_CLOCK))
    }

    /// In a match the computer resigns a lost game. Otherwise the player gets to take every piece.
    fn take_computers_move(&mut self, analysis: Analysis, common: &mut Common) {
        let position = self.board.line().position();
        let turn = position.turn();
        let is_behind = position.count(turn) < position.count(turn.other());
        let is_hopeless = self.in_match().is_some() && is_behind && analysis.score < HOPELESS;
        let hopeless_moves = &mut self.hopeless_moves[turn as usize];
        *hopeless_moves = if is_hopeless { *hopeless_moves + 1 } else { 0 };
        if *hopeless_moves >= HOPELESS_MOVES {
            self.declare(Outcome::Resigned(turn), common);
        } else {
            self.board.reply = analysis.best;
        }
    }

    /// Every level judges an offer at full strength.
    fn answer_draw_offer(&mut self, analysis: Analysis, common: &mut Common) {
        let game = &self.board.game;
        let score = if game.is_persons_turn() { -analysis.score } else { analysis.score };
        let is_half_gone = game.line().position().piece_count() <= game.line().rules().army();
        let reason = if score >= LEVEL {
            tr!("it thinks that it stands better")
        } else if score > -LEVEL && !is_half_gone {
            tr!("the game is level, but there is much play left")
        } else {
            return self.declare(Outcome::Agreed, common);
        };
        common.news = Some(tr!("The computer declines the draw: {reason}.", reason));
    }
}
