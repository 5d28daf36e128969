//! How one player has done in the challenges of each day.

use std::collections::BTreeMap;

use crate::helpers::{Day, Tab};

/// A challenge that has been met.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Feat {
    /// Steps for a wall or a garden, moves for a peg board, and tries for a problem.
    pub cost: u32,
    /// Whether the game was slowed, or the player took a hint.
    pub was_helped: bool,
    /// Whether it was met on its own day.
    pub was_on_time: bool,
}

impl Feat {
    /// The less, the better.
    pub fn rank(self) -> (bool, u32) {
        (self.was_helped, self.cost)
    }
}

/// What counts against a challenge when it is met, even after a restart.
#[derive(Clone, Copy)]
pub enum Setback {
    WrongTry,
    Help,
}

#[derive(Clone, Copy, Default)]
pub struct Setbacks {
    pub wrong_tries: u32,
    pub was_helped: bool,
}

#[derive(Clone, Default)]
pub struct DailyFeats {
    pub(crate) met: BTreeMap<(Day, Tab), Feat>,
    pub(crate) setbacks: BTreeMap<(Day, Tab), Setbacks>,
}

impl DailyFeats {
    pub fn suffer(&mut self, day: Day, game: Tab, setback: Setback) {
        let known = self.setbacks.entry((day, game)).or_default();
        match setback {
            Setback::WrongTry => known.wrong_tries = known.wrong_tries.saturating_add(1),
            Setback::Help => known.was_helped = true,
        }
    }

    /// Notes `feat`, with the setbacks on the way to it.
    pub fn meet(&mut self, day: Day, game: Tab, mut feat: Feat) {
        let setbacks = self.setbacks.get(&(day, game)).copied().unwrap_or_default();
        feat.cost = feat.cost.saturating_add(setbacks.wrong_tries);
        feat.was_helped |= setbacks.was_helped;
        self.note(day, game, feat);
    }

    pub fn get(&self, day: Day, game: Tab) -> Option<Feat> {
        self.met.get(&(day, game)).copied()
    }

    pub fn of_day(&self, day: Day) -> impl Iterator<Item = (Tab, Feat)> {
        let from_day = self.met.range((day, Tab::Pong)..);
        from_day
            .take_while(move |((its_day, _), _)| *its_day == day)
            .map(|(&(_, game), &feat)| (game, feat))
    }

    /// Keeps the better of the two.
    pub fn note(&mut self, day: Day, game: Tab, feat: Feat) {
        let known = self.met.entry((day, game)).or_insert(feat);
        let better = if feat.rank() < known.rank() { feat } else { *known };
        *known = Feat { was_on_time: known.was_on_time || feat.was_on_time, ..better };
    }

    /// How many days in a row have had a challenge met on time. Today may still get one.
    pub fn streak(&self, today: Day) -> usize {
        let is_kept = |day: &Day| self.of_day(*day).any(|(_, feat)| feat.was_on_time);
        let last = if is_kept(&today) { today } else { today.plus(-1) };
        (0..).map(|days| last.plus(-days)).take_while(is_kept).count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrong_tries_and_help_count_against_their_own_challenge_alone() {
        let day: Day = "2031-03-01".parse().unwrap();
        let mut feats = DailyFeats::default();
        for setback in [Setback::WrongTry, Setback::Help, Setback::WrongTry] {
            feats.suffer(day, Tab::Checkers, setback);
        }
        let ranks = [Tab::Checkers, Tab::Pegs].map(|game| {
            feats.meet(day, game, Feat { cost: 1, was_helped: false, was_on_time: true });
            feats.get(day, game).unwrap().rank()
        });
        assert_eq!(ranks, [(true, 3), (false, 1)]);
    }

    #[test]
    fn a_streak_counts_days_met_on_time_and_help_never_beats_none() {
        let today: Day = "2031-03-01".parse().unwrap();
        let feat = |cost, was_helped, was_on_time| Feat { cost, was_helped, was_on_time };
        let mut feats = DailyFeats::default();
        for (days, was_on_time) in [(-1, true), (-2, true), (-3, false), (-4, true)] {
            feats.note(today.plus(days), Tab::Pegs, feat(9, false, was_on_time));
        }
        feats.note(today.plus(-1), Tab::Pegs, feat(7, false, false));
        feats.note(today.plus(-1), Tab::Pegs, feat(5, true, false));
        assert_eq!(feats.get(today.plus(-1), Tab::Pegs), Some(feat(7, false, true)));
        assert_eq!([today, today.plus(1)].map(|day| feats.streak(day)), [2, 0]);
    }
}
