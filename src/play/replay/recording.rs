//! The replay of a game under way.

use std::sync::Arc;

use super::Replayable;
use super::playback::start_of;
use crate::helpers::tape::{Step, Tape};
use crate::language::{Words, in_english};
use crate::platform;
use crate::store::replay::{
    Bookmark, Caption, CourseId, Keep, KeepReason, KeptReplays, Replay, ReplayId,
};

pub struct Recording {
    id: ReplayId,
    replaces: Option<ReplayId>,
    start: Arc<serde_json::Value>,
    course: Option<CourseId>,
    players: Vec<String>,
    tape: Tape,
}

impl Recording {
    pub fn new<G: Replayable>(start: &G::Start, players: Vec<String>) -> Self {
        Self {
            id: ReplayId::fresh(),
            replaces: None,
            start: Arc::new(serde_json::json!(start)),
            course: G::course(start),
            players,
            tape: Tape::default(),
        }
    }

    /// Goes on from where a saved game stands, if its replay is still there. It takes an id of its
    /// own, because another window may go on from the same place.
    pub fn resume<G: Replayable>(bookmark: Bookmark, replays: &KeptReplays) -> Option<Self> {
        let replay = replays.load(bookmark.id).ok()?;
        Some(Self {
            replaces: Some(bookmark.id),
            tape: replay.tape.beginning(bookmark.steps)?,
            ..Self::new::<G>(&start_of::<G>(&replay).ok()?, replay.players)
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
    pub fn keep<G: Replayable>(&self, game: &G, slowed: bool, reason: KeepReason) -> Option<Keep> {
        let replay = Replay {
            game: G::GAME,
            start: self.start.clone(),
            date: platform::today(),
            players: self.players.clone(),
            slowed,
            score: game.final_score(),
            state: game.state(),
            tape: self.tape.clone(),
        };
        let caption = Caption { players: self.players.clone(), subject: game.subject() };
        let title = in_english(|| caption.words());
        let keep = Keep { id: self.id, replaces: self.replaces, title, caption, reason, replay };
        (self.tape.steps() <= Tape::MOST_STEPS).then_some(keep)
    }

    /// What `game` is worth keeping for, as a run of its course.
    pub fn reason_as_run(&self, game: &impl Replayable) -> KeepReason {
        let run = self.course.zip(game.finishing_time());
        run.map_or(KeepReason::None, |(course, time)| KeepReason::Run(course, time))
    }
}
