//! Checkers in a room. The server has the game; this shows it, and the player's own move at once.
//! In a slow game a move is only tried, until the player sends it.

use std::time::Duration;

use super::{OnlineGame, Room, RoomEffects, RoomStage, record};
use crate::games::checkers::{Colour, Move, Position, Square, pdn};
use crate::language::tr;
use crate::net::{BoardState, Cause, Client, Offer, Pace, Request, RoomGame, Seat};
use crate::platform::Source;
use crate::play::checkers::{Board, CurrentGame, Event, mistyped, sounds};
use crate::play::{Effect, Ending, Pick, Route, Sound, Summary};

pub enum Command {
    Pick(Pick<Square>),
    /// One move, such as `11-15`.
    Type(String),
    /// Shows the position after this many plies.
    GoTo(usize),
    /// Sends the first of the moves that have been tried.
    SendTried,
    /// Takes back all but so many of them.
    KeepTried(usize),
    Flip,
    ToggleNumbers,
    /// Leaves the room for the study board, once the game is over.
    Study,
}

pub struct OnlineCheckers {
    /// The game, and after it the moves that are being tried.
    pub board: Board,
    pub tried: Vec<Move>,
    /// As the server has it, with any move that is on its way there.
    game: CurrentGame,
    /// Whether the side that moves second is at the bottom.
    is_flipped: bool,
    pub shows_numbers: bool,
    /// The round that is on the board.
    round: Option<u64>,
}

impl Default for OnlineCheckers {
    fn default() -> Self {
        let game = CurrentGame::at(Position::START);
        Self {
            board: Board::new(game.clone()),
            tried: Vec::new(),
            game,
            is_flipped: false,
            shows_numbers: false,
            round: None,
        }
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
            Command::SendTried => {
                if let Some(mv) = self.move_to_send(client) {
                    self.send(mv, client);
                    effects.push(self.board.forget_position());
                }
            }
            Command::KeepTried(count) => {
                self.tried.truncate(count);
                self.lay_out();
                effects.push(self.board.forget_position());
            }
            Command::Flip => self.is_flipped = !self.is_flipped,
            Command::ToggleNumbers => self.shows_numbers = !self.shows_numbers,
            Command::Study if client.round().is_some_and(|round| round.verdict.is_some()) => {
                let pdn = Source::Pasted(self.game.tree().to_string());
                effects.push(Effect::Go(Route::LeaveRoom(Some(pdn))));
            }
            Command::Study => {}
        }
    }

    fn has_unsent_move(&self, client: &Client) -> bool {
        self.move_to_send(client).is_some()
    }

    fn take_state(&mut self, client: &Client, effects: &mut RoomEffects<Self>) {
        let state = &client.state;
        let (Some(round), Some(board), Some(tree)) =
            (client.round(), state.board(), record::tree(state))
        else {
            return;
        };
        if self.round.replace(round.id) != Some(round.id) {
            self.is_flipped = client.seat.is_some_and(|seat| seat != board.first_mover);
        }
        let mut game = CurrentGame::opened(tree);
        game.go_to(usize::MAX);
        let before = std::mem::replace(&mut self.game, game);
        let [now, before] = [self.game.line(), before.line()];
        let is_same = now.rules() == before.rules() && now.line().eq(before.line());
        let is_one_more = now.ply() == before.ply() + 1;
        if is_same && now.result() == before.result() {
            return;
        }
        let was_trying = !std::mem::take(&mut self.tried).is_empty();
        self.lay_out();
        if !is_same || was_trying {
            effects.push(self.board.forget_position());
        }
        if is_one_more {
            effects.extend(self.board.show_last_move(0));
        }
    }

    fn conclude(&mut self, summary: &mut Summary, client: &Client, _: &mut RoomEffects<Self>) {
        let cause = client.round().and_then(|round| round.verdict).map(|verdict| verdict.cause);
        if let (Some(Cause::Rules | Cause::Agreed), Some(outcome)) =
            (cause, self.game.line().result())
        {
            let winner = if outcome.winner().is_some() { summary.result.as_str() } else { "" };
            summary.result = format!("{winner} {outcome}").trim().into();
        }
    }

    fn sound_of(ending: Ending) -> Sound {
        sounds::of_ending(ending)
    }
}

impl OnlineCheckers {
    /// Whether the board shows an earlier position.
    pub fn is_looking_back(&self) -> bool {
        self.board.line().ply() + 1 < self.board.line().plies().len()
    }

    pub fn is_own_turn(&self, client: &Client) -> bool {
        let Some(board) = client.state.board() else { return false };
        let are_here = Seat::BOTH.into_iter().all(|seat| client.state.is_here(seat));
        client.is_connected()
            && (are_here || client.state.terms.is_slow())
            && client.seat == Some(board.seat_to_move())
            && self.game.line().ply() == board.moves.len()
            && self.game.line().outcome().is_none()
    }

    /// The tried move that could be sent.
    pub fn move_to_send(&self, client: &Client) -> Option<Move> {
        self.tried.first().copied().filter(|_| self.is_own_turn(client))
    }

    /// In a slow game a player may try both sides' moves, whoever is to move.
    fn can_move(&self, client: &Client) -> bool {
        let can_try = client.state.terms.is_slow() && client.seat.is_some();
        (can_try || self.is_own_turn(client)) && self.board.line().outcome().is_none()
    }

    fn pick(&mut self, pick: Pick<Square>, client: &Client, effects: &mut RoomEffects<Self>) {
        if self.is_looking_back() {
            return self.handle(Command::GoTo(usize::MAX), client, effects);
        }
        if self.can_move(client)
            && let Some((mv, hops_shown)) = self.board.picker.take(self.board.game.line(), pick)
        {
            self.make_move(mv, hops_shown, client, effects);
        }
    }

    fn type_move(&mut self, text: String, client: &Client, effects: &mut RoomEffects<Self>) {
        self.handle(Command::GoTo(usize::MAX), client, effects);
        let mut typed = self.board.line().clone();
        let cause = match (pdn::push_moves(&text, &mut typed), typed.last_move()) {
            _ if !self.can_move(client) => tr!("It is not your move").into(),
            (Err((fault, _)), _) => {
                self.board.picker.note_fault(&fault);
                fault.to_string()
            }
            (Ok(()), Some(mv)) if typed.ply() == self.board.line().ply() + 1 => {
                return self.make_move(mv, 0, client, effects);
            }
            (Ok(()), _) => tr!("Type one move at a time").into(),
        };
        effects.extend(mistyped(cause, &text));
    }

    fn make_move(
        &mut self,
        mv: Move,
        hops_shown: usize,
        client: &Client,
        effects: &mut RoomEffects<Self>,
    ) {
        if client.state.terms.is_slow() {
            self.tried.push(mv);
            self.lay_out();
        } else {
            self.send(mv, client);
        }
        effects.extend(self.board.show_last_move(hops_shown));
    }

    fn send(&mut self, mv: Move, client: &Client) {
        client.send(&Request::Move { ply: self.game.line().ply(), route: mv.to_string() });
        // The limit on quiet moves ends a game long before it could be too large.
        let _ = self.game.play(mv);
        self.tried.clear();
        self.lay_out();
    }

    fn lay_out(&mut self) {
        let mut game = self.game.clone();
        self.tried.retain(|&mv| game.play(mv).is_ok());
        self.board = Board::new(game);
    }
}

impl Room<OnlineCheckers> {
    pub fn board(&self) -> Option<&BoardState> {
        self.client.as_ref()?.state.board()
    }

    /// Whose side of the board is at the bottom.
    pub fn near(&self) -> Colour {
        self.rules().sides()[usize::from(self.game.is_flipped)]
    }

    pub fn time_left(&self, seat: Seat) -> Option<Duration> {
        let (client, board) = (self.client.as_ref()?, self.board()?);
        let spent =
            if client.is_connected() { self.now - client.state_time } else { Duration::ZERO };
        match client.state.terms.pace {
            Pace::Live(_) if board.running == Some(seat) => {
                Some(board.clocks?[seat].saturating_sub(spent))
            }
            Pace::Live(_) => Some(board.clocks?[seat]),
            Pace::Days(_) if seat == board.seat_to_move() && self.summary.is_none() => {
                Some(board.time_for_move?.saturating_sub(spent))
            }
            Pace::Days(_) | Pace::NoClock => None,
        }
    }

    /// Whether the friend's move in a slow game is so late that this player may claim the game.
    pub fn is_friend_overdue(&self) -> bool {
        let (Some(client), Some(board)) = (&self.client, self.board()) else { return false };
        self.stage() == RoomStage::Playing
            && client.seat == Some(board.seat_to_move().other())
            && board.time_for_move.is_some_and(|left| left <= self.now - client.state_time)
    }

    /// The half points that each seat has in a ballot's pair of games.
    pub fn match_score(&self) -> Option<[u8; 2]> {
        let state = &self.client.as_ref()?.state;
        let round = state.terms.ballot().and(state.round.as_ref())?;
        let verdicts = round.first_of_pair.into_iter().chain(round.verdict);
        let halves = |seat| {
            verdicts
                .clone()
                .map(|it| it.winner.map_or(1, |winner| 2 * u8::from(winner == seat)))
                .sum()
        };
        Some(Seat::BOTH.map(halves))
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
