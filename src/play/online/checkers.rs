//! Checkers in a room. The server has the game; this shows it, and the player's own move at once.

use std::time::Duration;

use super::{OnlineGame, Room, RoomEffects, RoomStage};
use crate::games::checkers::{
    Colour, Game, GameTree, ID_TAG, Move, NodeId, Outcome, Position, Square, Tags, pdn,
};
use crate::net::{BoardState, Cause, Client, Offer, Presence, Progress, Request, RoomGame, Seat};
use crate::platform::{self, Source};
use crate::play::checkers::{Board, CurrentGame, Event, mistyped, sounds};
use crate::play::{Effect, Ending, Pick, Route, Sound, Summary};
use crate::scores::GameId;
use crate::store::MyGames;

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
    pub board: Board,
    /// Whether the side that moves second is at the bottom.
    is_flipped: bool,
    pub shows_numbers: bool,
    /// The round that is on the board.
    round: Option<u64>,
    /// The game as it was last put in the player's collection.
    kept: Option<GameTree>,
}

impl Default for OnlineCheckers {
    fn default() -> Self {
        Self {
            board: Board::new(CurrentGame::at(Position::START)),
            is_flipped: false,
            shows_numbers: false,
            round: None,
            kept: None,
        }
    }
}

fn board(client: &Client) -> Option<&BoardState> {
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
                self.board.game.go_to(ply);
                effects.push(self.board.forget_position());
            }
            Command::Flip => self.is_flipped = !self.is_flipped,
            Command::ToggleNumbers => self.shows_numbers = !self.shows_numbers,
            Command::Study if client.round().is_some_and(|round| round.verdict.is_some()) => {
                let pdn = Source::Pasted(self.board.game.tree().to_string());
                effects.push(Effect::Go(Route::LeaveRoom(Some(pdn))));
            }
            Command::Study => {}
        }
    }

    fn take_state(&mut self, client: &Client, effects: &mut RoomEffects<Self>) {
        let (Some(round), Some(board)) = (client.round(), board(client)) else { return };
        if self.round.replace(round.id) != Some(round.id) {
            self.is_flipped = client.seat.is_some_and(|seat| seat != board.first_mover);
            self.kept = None;
        }
        let mut game = CurrentGame::opened(tree(round.id, board, client));
        game.go_to(usize::MAX);
        self.keep(game.tree(), client, effects);
        let shown = self.board.line();
        let is_same = game.line().rules() == shown.rules() && game.line().line().eq(shown.line());
        let is_one_more = game.line().ply() == shown.plies().len();
        if is_same && game.line().result() == shown.result() {
            game.go_to(shown.ply());
            self.board.game = game;
            return;
        }
        self.board = Board::new(game);
        if !is_same {
            effects.push(self.board.forget_position());
        }
        if is_one_more {
            effects.extend(self.board.show_last_move(0));
        }
    }

    fn conclude(&mut self, summary: &mut Summary, client: &Client, _: &mut RoomEffects<Self>) {
        let cause = client.round().and_then(|round| round.verdict).map(|verdict| verdict.cause);
        if let (Some(Cause::Rules | Cause::Agreed), Some(outcome)) =
            (cause, self.board.line().result())
        {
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
        self.board.line().ply() + 1 < self.board.line().plies().len()
    }

    pub fn is_own_turn(&self, client: &Client) -> bool {
        let Some(board) = board(client) else { return false };
        let are_here =
            client.state.players.iter().flatten().all(|it| it.presence == Presence::Here);
        client.is_connected()
            && are_here
            && client.seat == Some(board.seat_of(self.board.line().position().turn()))
            && self.board.line().ply() == board.moves.len()
            && !self.is_looking_back()
            && self.board.line().outcome().is_none()
    }

    fn pick(&mut self, pick: Pick<Square>, client: &Client, effects: &mut RoomEffects<Self>) {
        if self.is_looking_back() {
            return self.handle(Command::GoTo(usize::MAX), client, effects);
        }
        if !self.is_own_turn(client) {
            return;
        }
        if let Some((mv, hops_shown)) = self.board.picker.take(self.board.game.line(), pick) {
            self.send_move(mv, hops_shown, client, effects);
        }
    }

    fn type_move(&mut self, text: String, client: &Client, effects: &mut RoomEffects<Self>) {
        self.handle(Command::GoTo(usize::MAX), client, effects);
        let mut typed = self.board.line().clone();
        let cause = match (pdn::push_moves(&text, &mut typed), typed.last_move()) {
            _ if !self.is_own_turn(client) => "It is not your move".into(),
            (Err((fault, _)), _) => {
                self.board.picker.note_fault(&fault);
                fault.to_string()
            }
            (Ok(()), Some(mv)) if typed.ply() == self.board.line().ply() + 1 => {
                return self.send_move(mv, 0, client, effects);
            }
            (Ok(()), _) => "Type one move at a time".into(),
        };
        effects.extend(mistyped(cause, &text));
    }

    fn send_move(
        &mut self,
        mv: Move,
        hops_shown: usize,
        client: &Client,
        effects: &mut RoomEffects<Self>,
    ) {
        client.send(&Request::Move { ply: self.board.line().ply(), route: mv.to_string() });
        self.board.picker.clear();
        // The limit on quiet moves ends a game long before it could be too large.
        if self.board.game.play(mv).is_ok() {
            effects.extend(self.board.show_last_move(hops_shown));
        }
    }

    /// A player's collection has the game after every move, since the server may die at any time.
    fn keep(&mut self, tree: &GameTree, client: &Client, effects: &mut RoomEffects<Self>) {
        let has_begun = tree.main_line_end() != NodeId::ROOT || self.kept.is_some();
        if client.seat.is_some() && has_begun && self.kept.as_ref() != Some(tree) {
            effects.extend(MyGames::keeping(self.kept.as_ref(), tree).ok().map(Effect::Save));
            self.kept = Some(tree.clone());
        }
    }
}

/// The game of a round, as the server has it.
fn tree(round: u64, board: &BoardState, client: &Client) -> GameTree {
    let game = Game::of_routes(board.rules, &board.moves);
    let mut tags = Tags::default();
    tags.set("Event", "Online game");
    tags.set("Date", &platform::today());
    for colour in board.rules.sides() {
        let name = client.name(board.seat_of(colour));
        tags.set(&colour.to_string(), name.map_or("?", |name| name.as_str()));
    }
    if let Some(control) = board.control {
        tags.set("TimeControl", &control.tag());
    }
    tags.set(ID_TAG, &GameId::numbered(round).to_string());
    let mut tree = GameTree::of_line(&game, tags);
    if let Some(outcome) = declared_outcome(client) {
        tree.declare(tree.main_line_end(), outcome);
    }
    tree.update_result();
    tree
}

impl Room<OnlineCheckers> {
    pub fn board(&self) -> Option<&BoardState> {
        board(self.client.as_ref()?)
    }

    /// Whose side of the board is at the bottom.
    pub fn near(&self) -> Colour {
        self.rules().sides()[usize::from(self.game.is_flipped)]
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
