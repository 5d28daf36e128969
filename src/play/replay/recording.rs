//! The replay of a game under way.

use super::playback::Replayed;
use crate::games::breakout::Course;
use crate::games::pong::Format;
use crate::platform;
use crate::store::replay::{Bookmark, Keep, KeptReplays, Merit, Opening, Replay, ReplayId};
use crate::tape::{Step, Tape};
use crate::text::{counted, duration};

pub struct Recording {
    id: ReplayId,
    replaces: Option<ReplayId>,
    opening: Opening,
    players: Vec<String>,
    tape: Tape,
}

impl Recording {
    pub fn new(opening: Opening, players: Vec<String>) -> Self {
        Self { id: ReplayId::fresh(), replaces: None, opening, players, tape: Tape::default() }
    }

    /// Goes on from where a saved game stands, if its replay is still there. It takes an id of its
    /// own, because another window may go on from the same place.
    pub fn resume(bookmark: Bookmark, replays: &KeptReplays) -> Option<Self> {
        let replay = replays.load(bookmark.id).ok()?;
        Some(Self {
            replaces: Some(bookmark.id),
            tape: replay.tape.beginning(bookmark.steps)?,
            ..Self::new(replay.opening, replay.players)
        })
    }

    pub fn add(&mut self, steps: Vec<Step>) {
        for step in steps {
            self.tape.push(step);
        }
    }

    pub fn bookmark(&self) -> Bookmark {
        Bookmark { id: self.id, steps: self.tape.steps() }
    }

    /// The replay up to `game`, unless it has grown too long to be played.
    pub fn keep(&self, game: &Replayed, slowed: bool, merit: Merit) -> Option<Keep> {
        let replay = Replay {
            opening: self.opening.clone(),
            date: platform::today(),
            players: self.players.clone(),
            slowed,
            score: game.score(),
            state: game.state(),
            tape: self.tape.clone(),
        };
        let title = title(&self.players, game);
        let keep = Keep { id: self.id, replaces: self.replaces, title, merit, replay };
        (self.tape.steps() <= Tape::MOST_STEPS).then_some(keep)
    }

    /// What `game` is worth as a run of its course.
    pub fn merit_as_run(&self, game: &Replayed) -> Merit {
        match self.opening.course() {
            Some(course) if game.has_finished_course() => Merit::Run(course, game.race_time()),
            _ => Merit::None,
        }
    }
}

/// Such as `Pong: Ada 5, Bo 3`, for a game that has ended on `game`.
pub(super) fn title(players: &[String], game: &Replayed) -> String {
    let points = counted(game.score() as usize, "point");
    let run =
        if game.has_finished_course() { duration(game.race_time()) } else { "not finished".into() };
    let (kind, result) = match game {
        Replayed::Pong(pong) if pong.format == Format::Rally => {
            ("Rally".into(), counted(game.score() as usize, "return"))
        }
        Replayed::Pong(pong) => {
            let sides = players.iter().zip([pong.points().left, pong.points().right]);
            let sides: Vec<_> = sides.map(|(name, points)| format!("{name} {points}")).collect();
            return format!("Pong: {}", sides.join(", "));
        }
        Replayed::Breakout(breakout) if breakout.course == Course::OneLevel => {
            (format!("Level {}", breakout.level_number()), run)
        }
        Replayed::Breakout(_) => ("Breakout".into(), points),
        Replayed::Adventure(adventure) => match (&adventure.attempt, &adventure.quest) {
            (Some(attempt), _) => (format!("{:.40}", attempt.plan.title), run),
            (None, Some(_)) => ("Quest".into(), points),
            (None, None) => ("Wander".into(), counted(game.score() as usize, "flower")),
        },
    };
    match players.first() {
        Some(player) => format!("{kind}: {player}, {result}"),
        None => format!("{kind}: {result}"),
    }
}
