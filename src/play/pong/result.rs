//! Ending a game of Pong, and entering its result.

use strum::VariantArray;

use super::{Lineup, Mode, PongPlay, sounds};
use crate::games::pong::{Figures, Handicap, Rival, Side};
use crate::language::tr;
use crate::play::{Context, Effect, Ending, Entry, Focus, Summary};
use crate::scores::{Change, GameId, Ladder, Name, Score, TableName};

/// A court is as long as a tennis court, 23.77 m. This is a unit of speed on it, in km/h.
const KILOMETRES_AN_HOUR: f32 = 23.77 / crate::physics::WIDTH * 60.0 * 3.6;

/// A line of a match's figures; nothing if the ball was never returned.
pub fn describe(Figures { longest_rally, fastest_return, .. }: Figures) -> String {
    if longest_rally == 0 {
        return String::new();
    }
    let speed = fastest_return * KILOMETRES_AN_HOUR;
    let hits = longest_rally;
    tr!(
        "Longest rally: {n} hit. Fastest return: {speed} km/h."
            | "Longest rally: {n} hits. Fastest return: {speed} km/h." % hits,
        speed = format!("{speed:.0}")
    )
}

impl PongPlay {
    /// Ends the game, whether the players or the rules say so, and sets the court back to 0 to 0.
    pub(super) fn end(&mut self, context: &Context) {
        self.end_party(context);
        let Some(lineup) = self.lineup.take() else { return };
        self.session.finish();
        let mut summary = match (self.mode, lineup.rival, &lineup.people.left) {
            (Mode::Rally, _, Some(player)) => self.end_rally(player, context),
            (_, Some(rival), Some(player)) => self.end_rung(player, rival, context),
            _ => self.end_match(&lineup, context),
        };
        summary.detail = describe(self.session.game().figures);
        self.effects.extend([
            Effect::Sound(sounds::of_ending(summary.ending)),
            Effect::Focus(Focus::Canvas),
        ]);
        self.effects.extend(self.session.keep_replay(summary.entry.reason()));
        self.summary = Some(summary);
    }

    /// A match that is ended before it is won enters its leader, as an open match does.
    fn end_match(&mut self, lineup: &Lineup, context: &Context) -> Summary {
        let game = self.session.game();
        let points = game.points();
        let is_decided = game.winner().is_some();
        let Some(side) = game.leader() else {
            let result = tr!("A tie at {points} all.", points = points.left);
            return Summary::new(Ending::Stopped, tr!("Match over"), result, Entry::Tie);
        };
        let result = tr!(
            "{winner} wins, {more} to {fewer}.",
            winner = lineup.names[side],
            more = points[side],
            fewer = points[side.other()]
        );
        let Some(winner) = &lineup.people[side] else {
            let has_person_lost = lineup.people[side.other()].is_some();
            let ending = if has_person_lost { Ending::Lost } else { Ending::Stopped };
            return Summary::new(ending, tr!("Match over"), result, Entry::Computer);
        };
        if lineup.level.is_some() && !Handicap::are_none(&self.paddles) {
            let (ending, headline) = if is_decided {
                (Ending::Won, tr!("Winner!"))
            } else {
                (Ending::Stopped, tr!("Match over"))
            };
            return Summary::new(ending, headline, result, Entry::OwnPaddles);
        }
        if is_decided {
            let entry = self.count_win(
                self.mode.table(lineup.level).name,
                winner,
                self.session.was_slowed(),
                context,
            );
            return Summary::new(Ending::Won, tr!("Winner!"), result, entry);
        }
        let entry = self.record(Mode::Open.table(lineup.level).name, winner, points[side], context);
        Summary::new(Ending::Stopped, tr!("Match over"), result, entry)
    }

    fn end_rally(&mut self, player: &Name, context: &Context) -> Summary {
        let game = self.session.game();
        let returns = game.figures.returns.left;
        let ending = if game.winner().is_some() { Ending::Lost } else { Ending::Stopped };
        let entry = self.record(Mode::Rally.table(None).name, player, returns, context);
        let result =
            tr!("{player} made {n} return." | "{player} made {n} returns." % returns, player);
        Summary::new(ending, tr!("Rally over"), result, entry)
    }

    /// A slowed game climbs the ladder too. The table counts the rivals above the snail.
    fn end_rung(&mut self, player: &Name, rival: Rival, context: &Context) -> Summary {
        let points = self.session.game().points();
        match self.session.game().winner() {
            Some(Side::Left) => {}
            Some(Side::Right) => {
                let result = tr!(
                    "{winner} wins, {more} to {fewer}.",
                    winner = rival,
                    more = points.right,
                    fewer = points.left
                );
                return Summary::new(Ending::Lost, tr!("Beaten"), result, Entry::Unfinished);
            }
            None => {
                let result =
                    tr!("Stopped at {left} to {right}.", left = points.left, right = points.right);
                return Summary::new(Ending::Stopped, tr!("Match over"), result, Entry::Unfinished);
            }
        }
        let beaten = rival as u8;
        let climber = player.clone();
        self.ladder.climb(player, beaten);
        self.effects.push(Effect::save(move |it: &mut Ladder| it.climb(&climber, beaten)));
        self.chosen_rival = Rival::VARIANTS.get(usize::from(beaten) + 1).copied();
        let headline =
            if self.chosen_rival.is_some() { tr!("One rung up!") } else { tr!("Champion!") };
        let table = Mode::Ladder.table(None).name;
        let entry = if beaten == 0 {
            Entry::Unranked
        } else {
            self.record(table, player, beaten.into(), context)
        };
        let result = tr!(
            "{player} beats {rival}, {left} to {right}.",
            player,
            rival,
            left = points.left,
            right = points.right
        );
        Summary::new(Ending::Won, headline, result, entry)
    }

    fn record(&mut self, table: TableName, player: &Name, points: u32, context: &Context) -> Entry {
        let score = Score::new(player.clone(), points);
        let change = |score| Change::Record(table.clone(), score);
        self.session.enter_score(&table, score, change, context, &mut self.effects)
    }

    pub(super) fn count_win(
        &mut self,
        table: TableName,
        winner: &Name,
        was_slowed: bool,
        context: &Context,
    ) -> Entry {
        let table = if was_slowed { table.slowed() } else { table };
        let wins = context.scores.best(&table, winner).unwrap_or(0).saturating_add(1);
        self.effects.push(Effect::Score(Change::Win(
            table.clone(),
            winner.clone(),
            GameId::fresh(),
        )));
        Entry::Win(table, winner.clone(), wins)
    }
}
