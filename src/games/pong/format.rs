//! Matches that end, the two games for one, and the figures of a match.

use super::style::{Level, Rival, Style};
use super::{PADDLE_HEIGHT, PADDLE_WIDTH, Pong, Side, Sides};

/// A match on the ladder is played to this many points.
const LADDER_POINTS: u32 = 5;
/// A match with a friend elsewhere is played to this many.
const ONLINE_POINTS: u32 = 11;
/// In a solo rally the ball begins at this speed, and gains this much with each of the player's returns.
const RALLY_START_SPEED: f32 = 4.5;
const RALLY_GAIN: f32 = 0.25;
/// The player's paddle shrinks by this much with each return, down to this height.
const RALLY_SHRINK: f32 = 1.0;
const RALLY_SHORTEST: f32 = 16.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    /// It goes on until the players end it.
    Open,
    /// The first to this many points wins, with a lead of two.
    FirstTo(u32),
    /// The left player returns the ball until the first miss.
    Rally,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Figures {
    /// The returns of both sides since the serve.
    pub rally: u32,
    pub longest_rally: u32,
    /// In pixels per 1/60 s.
    pub fastest_return: f32,
    /// Each side's returns in the whole match.
    pub returns: Sides<u32>,
}

impl Pong {
    pub(crate) fn with_format(seed: u64, computers: Sides<Option<Level>>, format: Format) -> Self {
        Self::with_styles(seed, Sides::from_fn(|side| computers[side].map(Level::style)), format)
    }

    /// A match of two people in different places, which has reached this score.
    pub(crate) fn online(seed: u64, [left, right]: [u32; 2]) -> Self {
        let start = Self::with_format(seed, Sides::default(), Format::FirstTo(ONLINE_POINTS));
        Self { points: Sides { left, right }, ..start }
    }

    /// A person on the left, against one rival of the ladder.
    pub(crate) fn against(seed: u64, rival: Rival) -> Self {
        let styles = Sides { left: None, right: Some(rival.style()) };
        Self::with_styles(seed, styles, Format::FirstTo(LADDER_POINTS))
    }

    /// A person on the left, against a paddle that never misses.
    pub(crate) fn solo_rally(seed: u64) -> Self {
        let tireless = Style { paddle_speed: 10.0, ..Style::PERFECT };
        Self::with_styles(seed, Sides { left: None, right: Some(tireless) }, Format::Rally)
    }

    /// The side that has won, once the match is over by its rules.
    pub(crate) fn winner(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.wins_with(side, self.points[side]))
    }

    /// The side that wins the match if it gains the next point.
    pub(crate) fn match_point(&self) -> Option<Side> {
        let is_close = |&side: &Side| self.wins_with(side, self.points[side].saturating_add(1));
        if self.format == Format::Rally { None } else { Side::BOTH.into_iter().find(is_close) }
    }

    /// The side of the only person who plays, if just one does.
    pub(crate) fn lone_person(&self) -> Option<Side> {
        let is_alone =
            |&side: &Side| self.computers[side].is_none() && self.computers[side.other()].is_some();
        Side::BOTH.into_iter().find(is_alone)
    }

    fn wins_with(&self, side: Side, points: u32) -> bool {
        match self.format {
            Format::Open => false,
            Format::FirstTo(target) => {
                points >= target.max(self.points[side.other()].saturating_add(2))
            }
            Format::Rally => side == Side::Right && points > 0,
        }
    }

    /// Counts a return by `side`, and gives the speed that the ball leaves with in place of `usual`.
    pub(super) fn count_return(&mut self, side: Side, usual: f32) -> f32 {
        let figures = &mut self.figures;
        figures.returns[side] = figures.returns[side].saturating_add(1);
        figures.rally = figures.rally.saturating_add(1);
        figures.longest_rally = figures.longest_rally.max(figures.rally);
        if self.format != Format::Rally {
            let power = self.computers[side].as_ref().map_or(0.0, |computer| computer.style.power);
            return usual.max(power);
        }
        let returns = figures.returns.left as f32;
        let height = (PADDLE_HEIGHT - RALLY_SHRINK * returns).max(RALLY_SHORTEST);
        self.paddles.left.body.resize(PADDLE_WIDTH, height);
        RALLY_START_SPEED + RALLY_GAIN * returns
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::super::computer::Computer;
    use super::super::{Event, Input};
    use super::*;

    /// Lets a computer of this level take the person's side, until the match is over.
    fn played_out(mut pong: Pong, level: Level) -> Pong {
        pong.computers.left = Some(Computer::new(Side::Left, level.style(), pong.rng.clone()));
        while pong.winner().is_none() {
            pong.step([Input { serve: true, ..Input::default() }; 2]);
        }
        pong
    }

    #[test]
    fn a_match_is_won_by_two_and_then_nobody_can_serve() {
        let mut pong = Pong::with_format(1, Sides::default(), Format::FirstTo(5));
        for (left, right, match_point, winner) in [
            (3, 3, None, None),
            (4, 3, Some(Side::Left), None),
            (4, 4, None, None),
            (5, 6, Some(Side::Right), None),
            (5, 7, Some(Side::Right), Some(Side::Right)),
        ] {
            pong.points = Sides { left, right };
            assert_eq!(
                (pong.match_point(), pong.winner()),
                (match_point, winner),
                "{left} to {right}"
            );
        }
        assert!(
            !pong.step([Input { serve: true, ..Input::default() }; 2]).contains(&Event::Served)
        );
    }

    #[test]
    fn each_rival_takes_more_points_than_the_one_below_it() {
        let share = |&rival: &Rival| {
            let games = (0..150).map(|seed| played_out(Pong::against(seed, rival), Level::Medium));
            let (won, all) = games.fold((0, 0), |(won, all), game| {
                (won + game.points.right, all + game.points.left + game.points.right)
            });
            100 * won / all
        };
        let shares: Vec<u32> = Rival::VARIANTS.iter().map(share).collect();
        println!("the rivals' shares of the points against the medium computer: {shares:?}");
        assert!(shares.is_sorted_by(|lower, higher| lower < higher), "{shares:?}");
    }

    #[test]
    fn a_player_who_reacts_late_and_misjudges_by_a_paddles_length_beats_the_snail() {
        let child = Style {
            reaction_steps: 200,
            error_per_speed: 22.0,
            recentres: false,
            ..Style::PERFECT
        };
        let wins = |rival| {
            let is_won = |&seed: &u64| {
                let mut pong = Pong::against(seed, rival);
                pong.computers.left = Some(Computer::new(Side::Left, child, pong.rng.clone()));
                while pong.winner().is_none() {
                    pong.step([Input { serve: true, ..Input::default() }; 2]);
                }
                pong.winner() == Some(Side::Left)
            };
            (0..100).filter(is_won).count()
        };
        let [against_snail, against_dozy] = [Rival::Snail, Rival::Dozy].map(wins);
        println!(
            "such a player wins {against_snail} of 100 against the snail, and {against_dozy} against Dozy"
        );
        assert!(against_snail >= 90 && against_dozy < 50);
    }

    #[test]
    fn a_solo_rally_gets_faster_and_narrower_and_only_the_player_misses() {
        for seed in 0..50 {
            let pong = played_out(Pong::solo_rally(seed), Level::Hard);
            let returns = pong.figures.returns.left as f32;
            assert_eq!(pong.points, Sides { left: 0, right: 1 });
            assert_eq!(pong.paddles.left.body.height(), PADDLE_HEIGHT - returns);
            assert_eq!(
                pong.figures.fastest_return.round(),
                (4.5 + 0.25 * returns).min(10.0).round()
            );
        }
    }
}
