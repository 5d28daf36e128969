//! Showing the result of a round. Your games enters it.

use super::{OnlineGame, Room, record};
use crate::language::tr;
use crate::net::{Cause, Round, Verdict};
use crate::play::{Context, Effect, Ending, Entry, Summary, Table};
use crate::scores::GameId;

impl<G: OnlineGame> Room<G> {
    /// Where its wins go.
    pub fn table(&self) -> Table {
        record::table(G::GAME, self.rules())
    }

    pub(super) fn show_result(&mut self, context: &Context) {
        let round = self.client.as_ref().and_then(|client| client.round());
        let Some(&Round { id, verdict: Some(verdict), .. }) = round else {
            self.summary = None;
            return;
        };
        if self.concluded.replace(id) == Some(id) {
            return;
        }
        let entry = self.entry(verdict, &GameId::numbered(id), context);
        let (ending, headline) = match (verdict.winner, self.seat()) {
            (None, _) => (Ending::Stopped, tr!("A draw")),
            (Some(_), None) => (Ending::Stopped, tr!("Game over")),
            (winner, seat) if winner == seat => (Ending::Won, tr!("You win!")),
            _ => (Ending::Lost, tr!("You lost")),
        };
        let mut summary = Summary::new(ending, headline, self.describe(verdict), entry);
        if let Some(client) = &self.client {
            self.game.conclude(&mut summary, client, &mut self.effects);
        }
        self.effects.push(Effect::Sound(G::sound_of(ending)));
        self.summary = Some(summary);
    }

    /// The winner's row once the win is entered. A watcher enters nobody.
    fn entry(&self, verdict: Verdict, game: &GameId, context: &Context) -> Entry {
        let client = self.client.as_ref().filter(|client| client.seat.is_some());
        let Some(winner) = verdict.winner.and_then(|seat| client?.name(seat)) else {
            return Entry::Unranked;
        };
        let table = self.table().name;
        let earlier = context.scores.best(&table, winner).unwrap_or(0);
        let wins = earlier.saturating_add(u32::from(!context.scores.has_counted(game)));
        Entry::Win(table, winner.clone(), wins)
    }

    fn describe(&self, verdict: Verdict) -> String {
        let Some(seat) = verdict.winner else { return tr!("A draw.").into() };
        let [winner, loser] = [seat, seat.other()].map(|seat| self.name(seat));
        match verdict.cause {
            Cause::Resigned => tr!("{winner} wins. {loser} resigned.", winner, loser),
            Cause::OutOfTime => tr!("{winner} wins. {loser} ran out of time.", winner, loser),
            Cause::Claimed => tr!("{winner} wins. {loser} did not come back.", winner, loser),
            Cause::Rules | Cause::Agreed => tr!("{name} wins.", name = winner),
        }
    }
}
