//! Checkers in a room. The server has the game; this shows it, and the player's own move at once.

use std::time::Duration;

use super::{OnlineGame, Room, RoomEffects, RoomStage};
use crate::games::checkers::{Colour, Game, GameTree, Move, Outcome, Square, Tags, pdn};
use crate::net::{Board, Cause, Client, Offer, Presence, Progress, Request, RoomGame, Seat};
use crate::platform::{self, Source};
use crate::play::checkers::{Event, Picker, sounds};
use crate::play::{Effect, Ending, Pick, Route, Sound, Summary};
use crate::store::GameId;
use crate::store::{ID_TAG, MyGames};
use crate::text::capitalised;

pub enum Command {
    Pick(Pick<Square>),
    /// One move, such as `11-15`.
    Type(String),
    /// Shows the position after this many plies.
    GoTo(usize),
    Flip,
    ToggleNumbers,
    /// Leaves the room for the study board, once the game is over.
    Study,
}

pub struct OnlineCheckers {
    pub line: Game,
    pub picker: Picker,
    pub near: Colour,
    pub shows_numbers: bool,
    /// The round that `line` is of.
    round: Option<u64>,
    /// The game as it was last put in the player's collection.
    kept: Option<GameTree>,
}

impl Default for OnlineCheckers {
    fn default() -> Self {
        Self {
            line: Game::of_routes(&[]),
            picker: Picker::default(),
            near: Colour::Black,
            shows_numbers: false,
            round: None,
            kept: None,
        }
    }
}

fn board(client: &Client) -> Option<&Board> {
    match &client.round()?.progress {
        Progress::Checkers(board) => Some(board),
        Progress::Pong(_) => None,
    }
}

impl OnlineGame for OnlineCheckers {
    type Command = Command;
    type Event = Event;

    const GAME: RoomGame = RoomGame::Checkers;

    fn handle(&mut self, command: Command, client: &Client, effects: &mut RoomEffects<Self>) {
        match command {
            Command::Pick(pick) => self.pick(pick, client, effects),
            Command::Type(text) => self.type_move(text, client, effects),
            Command::GoTo(ply) => {
                self.line.go_to(ply);
                self.picker.clear();
                effects.push(Effect::Animate(Event::PositionChanged));
            }
            Command::Flip => self.near = self.near.other(),
            Command::ToggleNumbers => self.shows_numbers = !self.shows_numbers,
            Command::Study if client.round().is_some_and(|round| round.verdict.is_some()) => {
                let pdn = Source::Pasted(self.tree(client).to_string());
                effects.push(Effect::Go(Route::LeaveRoom(Some(pdn))));
            }
            Command::Study => {}
        }
    }

    fn take_state(&mut self, client: &Client, effects: &mut RoomEffects<Self>) {
        let (Some(round), Some(board)) = (client.round(), board(client)) else { return };
        if self.round.replace(round.id) != Some(round.id) {
            self.near = client.seat.map_or(Colour::Black, |seat| board.colour_of(seat));
            self.kept = None;
        }
        let mut line = Game::of_routes(&board.moves);
        let is_same = line.line().eq(self.line.line());
        let is_one_more = line.ply() == self.line.plies().len();
        if let Some(outcome) = declared_outcome(client) {
            line.declare(outcome);
        }
        if is_same && line.result() == self.line.result() {
            return self.keep(client, effects);
        }
        self.line = line;
        self.picker.clear();
        if !is_same {
            effects.push(Effect::Animate(Event::PositionChanged));
        }
        if is_one_more {
            self.show_last_move(0, effects);
        }
        self.keep(client, effects);
    }

    fn conclude(&mut self, summary: &mut Summary, client: &Client, _: &mut RoomEffects<Self>) {
        let cause = client.round().and_then(|round| round.verdict).map(|verdict| verdict.cause);
        if let (Some(Cause::Rules | Cause::Agreed), Some(outcome)) = (cause, self.line.result()) {
            let winner = if outcome.winner().is_some() { summary.result.as_str() } else { "" };
            summary.result = format!("{winner} {outcome}").trim().into();
        }
    }

    fn sound_of(ending: Ending) -> Sound {
        sounds::of_ending(ending)
    }
}

/// An ending that the moves do not show. PDN knows a claimed game as a resigned one.
fn declared_outcome(client: &Client) -> Option<Outcome> {
    let verdict = client.round()?.verdict?;
    let loser = verdict.winner.and_then(|winner| Some(board(client)?.colour_of(winner.other())));
    match verdict.cause {
        Cause::Rules => None,
        Cause::Agreed => Some(Outcome::Agreed),
        Cause::Resigned | Cause::Claimed => loser.map(Outcome::Resigned),
        Cause::OutOfTime => loser.map(Outcome::OutOfTime),
    }
}

impl OnlineCheckers {
    /// Whether the board shows an earlier position.
    pub fn is_looking_back(&self) -> bool {
        self.line.ply() + 1 < self.line.plies().len()
    }

    pub fn is_own_turn(&self, client: &Client) -> bool {
        let Some(board) = board(client) else { return false };
        let are_here =
            client.state.players.iter().flatten().all(|it| it.presence == Presence::Here);
        client.is_connected()
            && are_here
            && client.seat == Some(board.seat_of(self.line.position().turn()))
            && self.line.ply() == board.moves.len()
            && !self.is_looking_back()
            && self.line.outcome().is_none()
    }

    fn pick(&mut self, pick: Pick<Square>, client: &Client, effects: &mut RoomEffects<Self>) {
        if self.is_looking_back() {
            return self.handle(Command::GoTo(usize::MAX), client, effects);
        }
        if !self.is_own_turn(client) {
            return;
        }
        if let Some((mv, hops_shown)) = self.picker.take(&self.line, pick) {
            self.send_move(mv, hops_shown, client, effects);
        }
    }

    fn type_move(&mut self, text: String, client: &Client, effects: &mut RoomEffects<Self>) {
        self.handle(Command::GoTo(usize::MAX), client, effects);
        let mut typed = self.line.clone();
        let cause = match (pdn::push_moves(&text, &mut typed), typed.last_move()) {
            _ if !self.is_own_turn(client) => "It is not your move".into(),
            (Err((fault, _)), _) => capitalised(&fault.to_string()),
            (Ok(()), Some(mv)) if typed.ply() == self.line.ply() + 1 => {
                return self.send_move(mv, 0, client, effects);
            }
            (Ok(()), _) => "Type one move at a time".into(),
        };
        effects.push(Effect::report("That move cannot be made", format!("{cause}.")));
        effects.push(Effect::Animate(Event::Mistyped(text)));
    }

    fn send_move(
        &mut self,
        mv: Move,
        hops_shown: usize,
        client: &Client,
        effects: &mut RoomEffects<Self>,
    ) {
        client.send(&Request::Move { ply: self.line.ply(), route: mv.to_string() });
        self.line.push(mv);
        self.picker.clear();
        self.show_last_move(hops_shown, effects);
    }

    fn show_last_move(&self, hops_shown: usize, effects: &mut RoomEffects<Self>) {
        let Some(mv) = self.line.last_move() else { return };
        let before = self.line.plies()[self.line.ply() - 1].position;
        effects.push(Effect::Sound(sounds::of_move(&self.line, mv)));
        effects.push(Effect::Animate(Event::Moved { before, mv, hops_shown }));
    }

    /// A player's collection has the game after every move, since the server may die at any time.
    fn keep(&mut self, client: &Client, effects: &mut RoomEffects<Self>) {
        let has_begun = self.line.plies().len() > 1 || self.kept.is_some();
        if client.seat.is_none() || !has_begun {
            return;
        }
        let tree = self.tree(client);
        if self.kept.as_ref() != Some(&tree) {
            // The 40-move rule ends a game long before it could be too large.
            effects.extend(MyGames::keeping(self.kept.as_ref(), &tree).ok().map(Effect::Save));
            self.kept = Some(tree);
        }
    }

    fn tree(&self, client: &Client) -> GameTree {
        let mut tags = Tags::default();
        tags.set("Event", "Online game");
        tags.set("Date", &platform::today());
        for colour in Colour::BOTH {
            let name = board(client).and_then(|board| client.name(board.seat_of(colour)));
            tags.set(&colour.to_string(), name.map_or("?", |name| name.as_str()));
        }
        if let Some(control) = board(client).and_then(|board| board.control) {
            tags.set("TimeControl", &control.tag());
        }
        tags.set(ID_TAG, &GameId::numbered(self.round.unwrap_or_default()).to_string());
        let mut tree = GameTree::of_line(&self.line, tags);
        if let Some(outcome) = declared_outcome(client) {
            tree.declare(tree.main_line_end(), outcome);
        }
        tree.update_result();
        tree
    }
}

impl Room<OnlineCheckers> {
    pub fn board(&self) -> Option<&Board> {
        board(self.client.as_ref()?)
    }

    pub fn time_left(&self, seat: Seat) -> Option<Duration> {
        let (client, board) = (self.client.as_ref()?, self.board()?);
        let is_running = board.running == Some(seat) && client.is_connected();
        let spent = if is_running { self.now - client.state_time } else { Duration::ZERO };
        Some(board.clocks?[seat].saturating_sub(spent))
    }

    pub fn can_offer(&self, offer: Offer) -> bool {
        let (Some(board), Some(seat)) = (self.board(), self.seat()) else { return false };
        self.stage() == RoomStage::Playing
            && board.offer.is_none()
            && !board.has_offered[seat]
            && (offer == Offer::Draw || board.plies_before_last_move(seat).is_some())
    }

    /// Whether the friend has said no to what this player offered since the last move.
    pub fn was_declined(&self) -> bool {
        let board = self.board().filter(|board| board.offer.is_none());
        board.zip(self.seat()).is_some_and(|(board, seat)| board.has_offered[seat])
    }

    /// What the friend has offered, and waits for this player's answer to.
    pub fn offered(&self) -> Option<Offer> {
        let (by, offer) = self.board()?.offer.filter(|_| self.stage() == RoomStage::Playing)?;
        (self.seat() == Some(by.other())).then_some(offer)
    }
}
