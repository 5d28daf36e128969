//! What a player keeps of a room: its game, its table, and its line in Your games.

use std::time::Duration;

use crate::games::checkers::{Game, GameTree, ID_TAG, Outcome, Rules, Tags};
use crate::language::{Words, tr};
use crate::net::{Cause, Link, LocalServer, Pace, RoomGame, RoomState, Seat, Secret};
use crate::platform;
use crate::play::Table;
use crate::play::checkers::table_stem;
use crate::play::game_titles;
use crate::scores::PlayerId;
use crate::scores::{GameId, TableName};
use crate::store::{RememberedBoard, RememberedSeat, Standing};

/// A room as it has just been seen, and the player's seat in it.
pub struct Sighting {
    pub link: Link,
    pub secret: Secret,
    pub seat: Seat,
    pub state: RoomState,
    /// The room's server, if that is this program.
    pub host: Option<LocalServer>,
}

/// Where the wins of such a room go.
pub fn table(game: RoomGame, rules: Rules) -> Table {
    let (key, game) = match game {
        RoomGame::Pong => (game.to_string(), game.tab().words()),
        RoomGame::Checkers => table_stem(rules),
    };
    let title = tr!("{game} with friends elsewhere", game);
    Table { name: TableName::new(format!("{key}-online")), title, unit: tr!("Wins") }
}

/// The game of Checkers in a room, as the server has it.
pub fn tree(state: &RoomState) -> Option<GameTree> {
    let (round, board) = state.round.as_ref().zip(state.board())?;
    let mut tags = Tags::default();
    tags.set("Event", game_titles::ONLINE);
    tags.set("Date", &platform::today());
    for colour in board.rules.sides() {
        let name = state.name(board.seat_of(colour));
        tags.set(&colour.to_string(), name.map_or("?", |name| name.as_str()));
    }
    if let Some(control) = state.terms.pace.tag() {
        tags.set("TimeControl", &control);
    }
    if let Some(ballot) = state.terms.ballot() {
        tags.set("Round", if round.first_of_pair.is_none() { "1" } else { "2" });
        tags.set("Opening", &ballot.title());
    }
    tags.set(ID_TAG, &GameId::numbered(round.id).to_string());
    let mut tree = GameTree::of_line(&Game::of_routes(board.rules, &board.moves), tags);
    if let Some(outcome) = declared_outcome(state) {
        tree.declare(tree.main_line_end(), outcome);
    }
    tree.update_result();
    Some(tree)
}

/// An ending that the moves do not show. PDN knows a claimed game as a resigned one.
fn declared_outcome(state: &RoomState) -> Option<Outcome> {
    let verdict = state.round.as_ref()?.verdict?;
    let loser = verdict.winner.and_then(|winner| Some(state.board()?.colour_of(winner.other())));
    match verdict.cause {
        Cause::Rules => None,
        Cause::Agreed => Some(Outcome::Agreed),
        Cause::Resigned | Cause::Claimed => loser.map(Outcome::Resigned),
        Cause::OutOfTime => loser.map(Outcome::OutOfTime),
    }
}

impl Sighting {
    /// `earlier` is what was known of the seat, and `now` is in seconds since 1970.
    pub fn to_remember(
        &self,
        earlier: Option<&RememberedSeat>,
        player: PlayerId,
        now: i64,
    ) -> RememberedSeat {
        let Self { link, secret, seat, state, host } = self;
        let date = |left: Duration| now.saturating_add_unsigned(left.as_secs());
        let finished = state.round.as_ref().filter(|round| round.verdict.is_some());
        let board = state.board().map(|board| RememberedBoard {
            rules: board.rules,
            fen: Game::of_routes(board.rules, &board.moves).position().to_string(),
            is_flipped: *seat != board.first_mover,
            pdn: tree(state).filter(|_| finished.is_none()).map(|tree| tree.to_string()),
        });
        RememberedSeat {
            secret: secret.0.clone(),
            link: link.to_string(),
            player: earlier.map_or(player, |it| it.player),
            is_first: *seat == Seat::First,
            is_slow: state.terms.is_slow(),
            hosted_at: host.as_ref().map(|host| host.bound).or(earlier.and_then(|it| it.hosted_at)),
            opponent: state.name(seat.other()).map(ToString::to_string),
            standing: self.standing(),
            due: self.time_left().filter(|_| finished.is_none()).map(date),
            expires: date(state.expires_in),
            counted: finished.map(|round| round.id).or(earlier.and_then(|it| it.counted)),
            board,
        }
    }

    /// What the running clock shows, if there is one.
    fn time_left(&self) -> Option<Duration> {
        let board = self.state.board()?;
        match self.state.terms.pace {
            Pace::Live(_) => Some(board.clocks?[board.running?]),
            Pace::Days(_) => board.time_for_move,
            Pace::NoClock => None,
        }
    }

    fn standing(&self) -> Standing {
        let Self { seat, state, .. } = self;
        let friend = seat.other();
        let is_live = !state.terms.is_slow();
        let is_awaited = is_live && state.is_here(friend) && !state.is_here(*seat);
        let Some(round) = &state.round else {
            return match state.name(friend) {
                Some(_) if is_awaited => Standing::FriendWaits,
                Some(_) => Standing::Paused,
                None => Standing::Unanswered,
            };
        };
        match (round.verdict, state.board()) {
            (Some(_), _) if state.wants_rematch(friend) => Standing::RematchWaits,
            (Some(_), _) if state.wants_rematch(*seat) => Standing::RematchAsked,
            (Some(verdict), _) if verdict.winner == Some(*seat) => Standing::Won,
            (Some(verdict), _) if verdict.winner.is_some() => Standing::Lost,
            (Some(_), _) => Standing::Drawn,
            _ if is_awaited => Standing::FriendWaits,
            _ if is_live && !state.is_here(friend) => Standing::Paused,
            (None, None) => Standing::Playing,
            (None, Some(board)) if board.seat_to_move() == *seat => Standing::YourMove,
            (None, Some(board)) if board.offer.is_some_and(|(by, _)| by == friend) => {
                Standing::OfferWaits
            }
            (None, Some(_)) => Standing::TheirMove,
        }
    }
}
