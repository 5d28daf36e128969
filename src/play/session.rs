//! The life of a real-time game, whichever game it is.
//!
//! ```text
//! Waiting ── begin ──> Playing ──> Paused ──> Resuming ──> Playing
//!                         └── finish ──> Over ── begin ──> Playing
//! ```

use std::time::Duration;

use super::Entry;
use super::contract::Context;
use super::effect::Effect;
use super::replay::{Recording, Replayable};
use crate::field::{
    Autopilot, Controls, Field, FrameInput, LocalPlayers, Motion, RealTime, SharedField,
};
use crate::helpers::Percent;
use crate::helpers::action::Action;
use crate::physics::steps;
use crate::platform::Instant;
use crate::scores::{Change, Score, TableName};
use crate::store::replay::{Bookmark, CourseId, Keep, KeepReason, ReplayId};

/// While it moves, a game that outlasts the window is saved this often.
const SAVE_EVERY: Duration = Duration::from_secs(2);
/// How long the computer plays behind a title. Then it rests, and an idle window costs nothing.
const DEMONSTRATION: u32 = steps(20.0);
/// A game that was paused in motion counts down for this long before it goes on.
pub const COUNTDOWN: Duration = Duration::from_millis(1200);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    Waiting,
    Playing,
    Paused,
    /// It goes on at this time.
    Resuming(Instant),
    Over,
}

/// What the window tells a session, at least once a frame.
pub enum Control {
    /// The game has the keyboard, and this is what the players do.
    Input(FrameInput),
    /// The keyboard is with a dialog, a widget or another window.
    NoKeyboard,
    TogglePause,
}

pub struct Session<G: RealTime> {
    field: SharedField,
    stage: Stage,
    /// The game as last seen. Between games it is what the canvas shows.
    game: G,
    /// The game one step on, and how far toward that the clock is.
    ahead: G,
    blend: f32,
    is_moving: bool,
    /// The game is to run as soon as it has the keyboard.
    is_starting: bool,
    input: FrameInput,
    was_slowed: bool,
    last_save: Option<Instant>,
    recording: Option<Recording>,
}

/// A game that waits for its turn.
pub struct Parked<G> {
    pub game: G,
    was_slowed: bool,
    recording: Option<Recording>,
}

impl<G: Replayable> Session<G> {
    /// Keeps the replay of the game as it was last seen. A game that is over is kept only once.
    pub fn keep_replay<C, E>(&mut self, reason: KeepReason) -> Option<Effect<C, E>> {
        let keep = self.recording.as_ref()?.keep(&self.game, self.was_slowed, reason);
        if !self.is_under_way() {
            self.recording = None;
        }
        Some(Effect::KeepReplay(Box::new(keep?)))
    }

    /// Keeps the replay of a level or a garden, which may be its best run.
    pub fn keep_run<C, E>(&mut self) -> Option<Effect<C, E>> {
        let reason = self.recording.as_ref()?.reason_as_run(&self.game);
        self.keep_replay(reason)
    }

    /// Keeps a copy of the replay so far, as a run of the course that has just been finished in it.
    pub fn keep_part<C, E>(&self, course: CourseId) -> Option<Effect<C, E>> {
        let reason = KeepReason::Run(course, self.game.race_time());
        let keep = self.recording.as_ref()?.keep(&self.game, self.was_slowed, reason)?;
        Some(Effect::KeepReplay(Box::new(Keep { id: ReplayId::fresh(), replaces: None, ..keep })))
    }

    /// Takes the game out, so that another player's can have its turn.
    pub fn park(&mut self) -> Parked<G> {
        self.finish();
        Parked {
            game: self.game.clone(),
            was_slowed: self.was_slowed,
            recording: self.recording.take(),
        }
    }

    /// It waits for its player.
    pub fn unpark(&mut self, Parked { game, was_slowed, recording }: Parked<G>) {
        self.restore(game, was_slowed, recording);
    }

    /// The computer plays `preview` until a game begins.
    pub fn new(field: SharedField, preview: G) -> Self {
        let autopilot = Box::new(Autopilot { steps_left: DEMONSTRATION });
        field.with(|field| field.put(preview.clone(), autopilot));
        Self {
            field,
            stage: Stage::Waiting,
            ahead: preview.clone(),
            game: preview,
            blend: 1.0,
            is_moving: false,
            is_starting: false,
            input: FrameInput::default(),
            was_slowed: false,
            last_save: None,
            recording: None,
        }
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    pub fn is_under_way(&self) -> bool {
        matches!(self.stage, Stage::Playing | Stage::Paused | Stage::Resuming(_))
    }

    pub fn is_moving(&self) -> bool {
        self.is_moving
    }

    /// Whether any of this game was played below full speed.
    pub fn was_slowed(&self) -> bool {
        self.was_slowed
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    /// The game to draw, and how far its bodies have come from their last places.
    pub fn to_draw(&self) -> (&G, f32) {
        (&self.ahead, self.blend)
    }

    /// Goes back to waiting, with another game on show.
    pub fn preview(&mut self, game: G) {
        *self = Self::new(self.field.clone(), game);
    }

    /// Begins a game that the people at this machine play.
    pub fn begin(&mut self, start: &G::Start, players: Vec<String>) {
        self.hand_to_players(G::begin(start));
        self.recording = Some(Recording::new::<G>(start, players));
    }

    fn hand_to_players(&mut self, game: G) {
        self.preview(game.clone());
        self.field.with(|field| field.put(game, Box::new(LocalPlayers)));
        self.stage = Stage::Playing;
        self.is_starting = true;
    }

    /// Brings back a saved game, which waits for its player.
    pub fn restore(&mut self, game: G, was_slowed: bool, recording: Option<Recording>) {
        self.hand_to_players(game);
        self.recording = recording;
        self.was_slowed = was_slowed;
        self.pause();
    }

    /// Where the game, as it was last seen, stands in its replay.
    pub fn bookmark(&self) -> Option<Bookmark> {
        self.recording.as_ref().map(Recording::bookmark)
    }

    pub fn control(&mut self, control: Control, now: Instant) {
        match (control, self.stage) {
            (Control::Input(input), Stage::Playing) => {
                if self.is_starting {
                    self.resume(now);
                }
                self.input = input;
            }
            // The press that resumes does not also serve.
            (Control::Input(input), Stage::Paused) if input.pressed.contains(&Action::Fire) => {
                self.count_down(now);
            }
            (Control::Input(input), Stage::Paused) if input.skip => {
                self.resume(now);
                self.input = input;
            }
            (Control::NoKeyboard, Stage::Playing) if !self.is_starting => self.pause(),
            (Control::Input(_), Stage::Resuming(end)) if now >= end => self.resume(now),
            (Control::NoKeyboard | Control::TogglePause, Stage::Resuming(_)) => self.pause(),
            (Control::TogglePause, Stage::Playing) => self.pause(),
            (Control::TogglePause, Stage::Paused) => self.count_down(now),
            _ => {}
        }
    }

    pub fn pause(&mut self) {
        let game = self.visit_field(|field| {
            field.pause::<G>();
            field.game::<G>().cloned()
        });
        if self.is_under_way() {
            self.stop_at(game, Stage::Paused);
        }
    }

    /// Hands this frame's input to the field, and gives what has happened since the last frame. That
    /// is sounded too, unless the computer is only playing behind a title.
    pub fn advance<C, E>(
        &mut self,
        context: &Context,
        effects: &mut Vec<Effect<C, E>>,
    ) -> Vec<G::Event> {
        let input = std::mem::take(&mut self.input);
        let Some(snapshot) = self.visit_field(|field| field.exchange::<G>(context.now, &input))
        else {
            return Vec::new();
        };
        // The field pauses by itself when no frame has come for a while.
        let is_paused = snapshot.motion == Motion::Paused;
        self.is_moving = snapshot.motion == Motion::Moving;
        match self.stage {
            Stage::Playing if is_paused && !self.is_starting => self.stage = Stage::Paused,
            Stage::Waiting if context.reduced_motion => self.pause(),
            Stage::Waiting if is_paused => {
                self.field.with(|field| field.resume::<G>(context.now));
                self.is_moving = true;
            }
            _ => {}
        }
        self.was_slowed |= self.is_moving && self.is_under_way() && context.speed < Percent::FULL;
        self.ahead = snapshot.ahead();
        self.blend = snapshot.blend;
        self.game = snapshot.game;
        if self.is_under_way() {
            let sounds = snapshot.events.iter().filter_map(|&event| self.game.sound(event));
            effects.extend(sounds.map(Effect::Sound));
        }
        snapshot.events
    }

    /// What `score` comes to in `table`. `change` makes the change that enters it there.
    pub fn enter_score<C, E>(
        &self,
        table: &TableName,
        score: Score,
        change: impl FnOnce(Score) -> Change,
        context: &Context,
        effects: &mut Vec<Effect<C, E>>,
    ) -> Entry {
        if self.was_slowed {
            let slowed = table.slowed();
            return Entry::enter(
                &slowed,
                score,
                |it| Change::Record(slowed.clone(), it),
                context,
                effects,
            );
        }
        Entry::enter(table, score, change, context, effects)
    }

    /// Whether the rules have ended the game, and it waits for [`Session::finish`].
    pub fn has_run_out(&self) -> bool {
        self.is_under_way() && self.game.is_over()
    }

    /// Takes the game out of the field. Tells whether one was under way.
    pub fn finish(&mut self) -> bool {
        let was_under_way = self.is_under_way();
        if was_under_way {
            self.pause();
            let game = self.field.with(|field| field.take::<G>());
            self.stop_at(game, Stage::Over);
        }
        was_under_way
    }

    /// Whether to save now: whenever the game rests, and now and then while it moves.
    pub fn take_save_turn(&mut self, now: Instant) -> bool {
        let is_recent = self.last_save.is_some_and(|last| now - last < SAVE_EVERY);
        if !self.is_under_way() || (self.is_moving && is_recent) {
            return false;
        }
        self.last_save = Some(now);
        true
    }

    /// Records the steps that led to what `visit` sees. The thread can take none in between.
    fn visit_field<T>(&mut self, visit: impl FnOnce(&mut Field) -> T) -> T {
        let (seen, steps) = self.field.with(|field| (visit(field), field.take_steps::<G>()));
        if let Some(recording) = &mut self.recording {
            recording.add(steps);
        }
        seen
    }

    /// A game that waits for a serve needs no warning.
    fn count_down(&mut self, now: Instant) {
        if self.game.rests(self.game.read_controls(&Controls::default())) {
            self.resume(now);
        } else {
            self.stage = Stage::Resuming(now + COUNTDOWN);
        }
    }

    fn resume(&mut self, now: Instant) {
        self.field.with(|field| field.resume::<G>(now));
        self.stage = Stage::Playing;
        self.is_starting = false;
    }

    fn stop_at(&mut self, game: Option<G>, stage: Stage) {
        if let Some(game) = game {
            self.ahead = game.clone();
            self.game = game;
        }
        self.stage = stage;
        self.blend = 1.0;
        self.is_moving = false;
        self.is_starting = false;
    }
}
