//! The challenges of a day. They are made from its date alone.

use std::sync::Arc;

use crate::games::adventure::journey::{GardenDesigner, Plan};
use crate::games::breakout::{self, Difficulty, LevelSet};
use crate::games::checkers::GameTree;
use crate::games::checkers::engine::Problem;
use crate::games::pegs::{self, Drawing};
use crate::helpers::text::duration;
use crate::helpers::{Day, Tab};
use crate::language::{Words, tr};
use crate::scores::{DailyFeats, Feat};
use crate::store::replay::CourseId;

/// The games that have a challenge, in the order in which those are listed.
pub const GAMES: [Tab; 4] = [Tab::Breakout, Tab::Adventure, Tab::Pegs, Tab::Checkers];
/// Everybody plays a day's wall on this.
pub const DIFFICULTY: Difficulty = Difficulty::Normal;

#[derive(Clone)]
pub enum Task {
    Wall(Arc<LevelSet>),
    Garden(Arc<Plan>),
    Pegs(Drawing),
    /// With its solution.
    Problem(Problem, Box<GameTree>),
}

#[derive(Clone)]
pub struct Challenge {
    pub day: Day,
    pub title: String,
    pub task: Task,
}

impl Challenge {
    pub fn game(&self) -> Tab {
        match self.task {
            Task::Wall(_) => Tab::Breakout,
            Task::Garden(_) => Tab::Adventure,
            Task::Pegs(_) => Tab::Pegs,
            Task::Problem(..) => Tab::Checkers,
        }
    }

    /// What its ghosts are kept under, if it has any.
    pub fn course(&self) -> Option<CourseId> {
        match &self.task {
            Task::Wall(levels) => CourseId::of_level(levels, 0, DIFFICULTY),
            Task::Garden(plan) => Some(CourseId::of_garden(plan)),
            Task::Pegs(_) | Task::Problem(..) => None,
        }
    }
}

/// Each call of what it gives does a part of the work. The last gives the challenges.
pub fn making(day: Day) -> impl FnMut() -> Option<Vec<Challenge>> + Send {
    let mut gardens = GardenDesigner::new(day);
    move || {
        let garden = gardens.think()?;
        let wall = breakout::wall_of(day);
        let (board_title, board) = pegs::board_of(day);
        let challenge = |title: &str, task| Challenge { day, title: title.into(), task };
        let mut challenges = vec![
            challenge(wall.title(), Task::Wall(Arc::new(wall.clone().into()))),
            challenge(&garden.title, Task::Garden(garden.clone())),
            challenge(board_title, Task::Pegs(board)),
        ];
        if let Some((problem, entry)) = Problem::of_day(day) {
            let title = entry.tags.get("Event").unwrap_or_default().to_owned();
            challenges.push(challenge(&title, Task::Problem(problem, entry.into())));
        }
        Some(challenges)
    }
}

/// Such as `41.3 s` or `9 moves, helped`.
pub fn describe(game: Tab, Feat { cost, was_helped, .. }: Feat) -> String {
    let (cost, help) = match game {
        Tab::Pegs => (tr!("{n} move" | "{n} moves" % cost), tr!("helped")),
        Tab::Checkers => (tr!("try {number}", number = cost), tr!("helped")),
        _ => (duration(cost), tr!("slowed")),
    };
    if was_helped { format!("{cost}, {help}") } else { cost }
}

/// One line to send, which gives nothing away.
pub fn boast(feats: &DailyFeats, day: Day, today: Day) -> String {
    let met =
        |game: Tab| Some(format!("{} {}", game.words(), describe(game, feats.get(day, game)?)));
    let mut parts = vec![format!("Arcade {day}")];
    parts.extend(GAMES.into_iter().filter_map(met));
    let streak = feats.streak(today);
    parts.extend(
        (day == today && streak > 1)
            .then(|| tr!("{n} day in a row" | "{n} days in a row" % streak)),
    );
    parts.join(" · ")
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::games::adventure::journey::bot::{self, Aim};

    fn challenges(day: Day) -> Vec<Challenge> {
        std::iter::repeat_with(making(day)).flatten().next().unwrap()
    }

    #[test]
    fn a_weeks_challenges_all_differ_can_be_met_and_are_harder_on_saturday() {
        let monday: Day = "2031-03-03".parse().unwrap();
        let week: Vec<_> = (0..7).map(|days| challenges(monday.plus(days))).collect();
        let size = |challenge: &Challenge| match &challenge.task {
            Task::Wall(levels) => {
                assert!(breakout::try_level(monday.number(), levels, 0).cleared_in.is_some());
                levels.level(0).unwrap().seconds_for_star() as usize
            }
            Task::Garden(plan) => bot::solve(plan, Aim::ButterflyAndGate).unwrap().len(),
            Task::Pegs(drawing) => drawing.pegs(),
            Task::Problem(_, entry) => entry.line(entry.main_line_end()).ply(),
        };
        for (place, game) in GAMES.into_iter().enumerate() {
            assert!(week.iter().all(|day| day[place].game() == game));
            let sizes: Vec<_> = week.iter().map(|day| size(&day[place])).collect();
            assert!(2 * sizes[5] > 3 * sizes[0], "{game}: {sizes:?}");
            let titles: HashSet<_> = week.iter().map(|day| &day[place].title).collect();
            assert_eq!(titles.len(), if game == Tab::Checkers { 4 } else { 7 }, "{game}");
        }
    }
}
