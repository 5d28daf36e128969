//! Watching a replay.

use std::time::Duration;

use super::Replayable;
use super::playback::Playback;
use super::timeline::Timeline;
use crate::language::{Words, tr};
use crate::physics::STEPS_PER_SECOND;
use crate::platform::{Instant, Job, Source, Waker};
use crate::play::export::Export;
use crate::play::{Context, Destination, Effect, Effects, Focus, Play, Route, Setup};
use crate::store::replay::{Caption, Replay, ReplayError, ReplayGame, ReplayId};

/// After a longer frame the replay goes on where it was.
const LONGEST_FRAME: Duration = Duration::from_millis(250);

/// How many times its own speed a replay is played at, as a power of two.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Speed(i8);

impl Speed {
    pub const ALL: [Self; 6] = [Self(-2), Self(-1), Self(0), Self(1), Self(2), Self(3)];
    const USUAL: Self = Self(0);
    /// Any faster, the sounds would be one noise.
    const LOUDEST: Self = Self(1);

    pub fn faster(self) -> Self {
        Self::ALL.into_iter().find(|&speed| speed > self).unwrap_or(self)
    }

    pub fn slower(self) -> Self {
        Self::ALL.into_iter().rfind(|&speed| speed < self).unwrap_or(self)
    }

    fn factor(self) -> f32 {
        2_f32.powi(self.0.into())
    }
}

impl std::fmt::Display for Speed {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.0 {
            -2 => write!(f, "¼×"),
            -1 => write!(f, "½×"),
            _ => write!(f, "{}×", self.factor()),
        }
    }
}

pub enum Command {
    Open(Source),
    OpenKept(ReplayId),
    TogglePause,
    SetSpeed(Speed),
    /// Goes to the moment after this many steps.
    Seek(u32),
    Race,
    Save,
    Leave,
}

pub enum Event<E> {
    /// Another replay is shown, or another moment of this one.
    Jumped,
    Happened(E),
}

/// The replay that is being watched.
pub struct Showing<G> {
    pub timeline: Timeline<G>,
    pub title: String,
    /// Which of the kept replays it is.
    pub kept: Option<ReplayId>,
    pub playback: Playback<G>,
    /// How far the clock is from the last step to the next, from 0 to 1.
    pub blend: f32,
    /// The time of the last frame; none in a pause.
    running_since: Option<Instant>,
}

impl<G> Showing<G> {
    pub fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    pub fn steps(&self) -> u32 {
        self.timeline.replay.tape.steps()
    }

    fn export<C, E>(&self) -> Effect<C, E> {
        let replay = &self.timeline.replay;
        let name = format!("{}-{}{}", replay.game.tab().key(), replay.score, Replay::EXTENSION);
        let destination = Destination::Ask(Some(name.clone().into()));
        match replay.write() {
            Ok(text) => {
                let export = Export::of_text(tr!("Save the replay"), name, text);
                Effect::Export(Box::new(Export { destination, ..export }))
            }
            Err(cause) => Effect::report(tr!("The replay was not saved"), format!("{cause}.")),
        }
    }
}

/// What a file has turned out to be.
enum OpenedFile<G> {
    Replay(Box<Timeline<G>>),
    OfOtherGame(ReplayGame),
}

/// Shows the replays of one game. For one of another, it makes way for that game's viewer.
pub struct Viewer<G: Replayable> {
    pub showing: Option<Showing<G>>,
    pub speed: Speed,
    loading: Option<Job<Result<OpenedFile<G>, ReplayError>>>,
    /// What is being loaded, or was last.
    source: Option<Source>,
    wake: Waker,
    effects: Effects<Self>,
}

impl<G: Replayable> Play for Viewer<G> {
    type Command = Command;
    type Event = Event<G::Event>;

    fn new(setup: &mut Setup) -> Self {
        Self {
            showing: None,
            speed: Speed::USUAL,
            loading: None,
            source: None,
            wake: setup.wake.clone(),
            effects: Vec::new(),
        }
    }

    fn handle(&mut self, command: Command, context: &Context) {
        match (command, &mut self.showing) {
            (Command::Open(source), _) => self.open(source, context),
            (Command::OpenKept(id), _) => self.open(context.replays.source(id), context),
            (Command::SetSpeed(speed), _) => self.speed = speed,
            (Command::Leave, _) => self.effects.push(Effect::Go(Route::Back)),
            (_, None) => {}
            (Command::TogglePause, Some(showing)) if showing.is_running() => {
                showing.running_since = None
            }
            (Command::TogglePause, Some(showing)) => {
                showing.running_since = Some(context.now);
                if showing.playback.step == showing.steps() {
                    self.seek(0);
                }
            }
            (Command::Seek(step), _) => self.seek(step),
            (Command::Race, Some(showing)) => {
                self.effects
                    .push(Effect::Go(Route::Race(Box::new(showing.timeline.replay.clone()))));
            }
            (Command::Save, Some(showing)) => self.effects.push(showing.export()),
        }
    }

    fn effects(&mut self) -> &mut Effects<Self> {
        &mut self.effects
    }

    fn frame(&mut self, context: &Context) {
        self.collect_replay(context);
        self.advance(context);
    }

    fn open(&mut self, source: Source, _: &Context) {
        self.source = Some(source.clone());
        let mut timeline = None;
        self.loading =
            Some(Job::sliced(&self.wake, move || load_more(&source, &mut timeline).transpose()));
    }

    fn focus(&self) -> Focus {
        Focus::Canvas
    }

    fn is_unfinished(&self) -> bool {
        false
    }

    fn is_busy(&self) -> bool {
        self.is_loading()
    }
}

impl<G: Replayable> Viewer<G> {
    pub fn is_loading(&self) -> bool {
        self.loading.is_some()
    }

    fn collect_replay(&mut self, context: &Context) {
        let Some(result) = Job::try_finish(&mut self.loading) else { return };
        let Some(source) = self.source.take() else { return };
        match result {
            Ok(OpenedFile::OfOtherGame(game)) => {
                self.effects.push(Effect::Go(Route::ViewerOf(game, source)))
            }
            Ok(OpenedFile::Replay(timeline)) => {
                self.effects.extend([
                    Effect::Go(Route::Behind(G::GAME.tab())),
                    Effect::Animate(Event::Jumped),
                    Effect::Focus(Focus::Canvas),
                ]);
                let mut kept = context.replays.index().finished().map(|listing| listing.id);
                self.showing = Some(Showing {
                    title: Caption {
                        players: timeline.replay.players.clone(),
                        subject: timeline.end().game.subject(),
                    }
                    .words(),
                    playback: timeline.at(0),
                    timeline: *timeline,
                    kept: kept.find(|&id| context.replays.source(id) == source),
                    blend: 0.0,
                    running_since: Some(context.now),
                });
            }
            Err(cause) => {
                let text = format!("{source}: {cause}.");
                self.effects.push(Effect::report(tr!("This replay cannot be played"), text));
            }
        }
    }

    fn seek(&mut self, step: u32) {
        if let Some(showing) = &mut self.showing {
            showing.playback = showing.timeline.at(step);
            self.effects.push(Effect::Animate(Event::Jumped));
        }
    }

    fn advance(&mut self, context: &Context) {
        let Some(showing) = &mut self.showing else { return };
        let Some(last_frame) = showing.running_since else { return };
        let time = if context.is_covered { Duration::ZERO } else { context.now - last_frame };
        let rate = self.speed.factor() * STEPS_PER_SECOND as f32;
        let due = showing.blend + time.min(LONGEST_FRAME).as_secs_f32() * rate;
        let mut events = Vec::new();
        let tape = &showing.timeline.replay.tape;
        let playback = &mut showing.playback;
        playback.play_to(playback.step + due as u32, tape, |_, event| events.push(event));
        showing.blend = due.fract();
        showing.running_since = (!playback.is_at_end(tape)).then_some(context.now);
        for event in events {
            if self.speed <= Speed::LOUDEST {
                self.effects.extend(playback.game.sound(event).map(Effect::Sound));
            }
            self.effects.push(Effect::Animate(Event::Happened(event)));
        }
    }
}

/// Reads the file into `slot`, or plays a little more of it. Gives it once it is played through.
fn load_more<G: Replayable>(
    source: &Source,
    slot: &mut Option<Timeline<G>>,
) -> Result<Option<OpenedFile<G>>, ReplayError> {
    let Some(timeline) = slot else {
        let replay = Replay::open(source)?;
        if replay.game != G::GAME {
            return Ok(Some(OpenedFile::OfOtherGame(replay.game)));
        }
        *slot = Some(Timeline::new(replay)?);
        return Ok(None);
    };
    let is_played_through = timeline.survey().transpose()?.is_some();
    Ok(slot.take_if(|_| is_played_through).map(Box::new).map(OpenedFile::Replay))
}
