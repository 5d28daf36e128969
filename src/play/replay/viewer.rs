//! Watching a replay.

use std::time::Duration;

use super::playback::{Happening, Playback, Replayed};
use super::recording;
use super::timeline::Timeline;
use crate::physics::STEPS_PER_SECOND;
use crate::platform::{Instant, Job, Source, Waker};
use crate::play::export::Export;
use crate::play::{
    Context, Destination, Effect, Effects, Focus, Play, Route, Setup, Sound, WindowEvent,
    adventure, breakout, pong,
};
use crate::store::replay::{Replay, ReplayError, ReplayId};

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

pub enum Event {
    /// Another replay is shown, or another moment of this one.
    Jumped,
    Happened(Happening),
}

/// The replay that is being watched.
pub struct Showing {
    pub timeline: Timeline,
    pub title: String,
    /// Which of the kept replays it is.
    pub kept: Option<ReplayId>,
    pub playback: Playback,
    /// How far the clock is from the last step to the next, from 0 to 1.
    pub blend: f32,
    /// The time of the last frame; none in a pause.
    running_since: Option<Instant>,
}

impl Showing {
    pub fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    pub fn steps(&self) -> u32 {
        self.timeline.replay.tape.steps()
    }

    pub fn can_be_raced(&self) -> bool {
        self.timeline.replay.opening.course().is_some()
    }

    fn export<C, E>(&self) -> Effect<C, E> {
        let replay = &self.timeline.replay;
        let name = format!("{}-{}{}", replay.opening.tab().key(), replay.score, Replay::EXTENSION);
        let destination = Destination::Ask(Some(name.clone().into()));
        match replay.write() {
            Ok(text) => {
                let export = Export::of_text("Save the replay", name, text);
                Effect::Export(Box::new(Export { destination, ..export }))
            }
            Err(cause) => Effect::report("The replay was not saved", format!("{cause}.")),
        }
    }
}

pub struct Viewer {
    pub showing: Option<Showing>,
    pub speed: Speed,
    loading: Option<Job<Result<Timeline, ReplayError>>>,
    /// What is being loaded, or was last.
    source: Option<Source>,
    wake: Waker,
    effects: Effects<Self>,
}

impl Play for Viewer {
    type Command = Command;
    type Event = Event;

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

    fn handle(&mut self, command: Command, context: &Context) -> Effects<Self> {
        match (command, &mut self.showing) {
            (Command::Open(source), _) => self.open(source),
            (Command::OpenKept(id), _) => self.open(context.replays.source(id)),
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
        std::mem::take(&mut self.effects)
    }

    fn notify(&mut self, event: WindowEvent, context: &Context) -> Effects<Self> {
        match event {
            WindowEvent::File(source) => self.open(source),
            WindowEvent::Frame => {
                self.collect_replay(context);
                self.advance(context);
            }
            _ => {}
        }
        std::mem::take(&mut self.effects)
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

impl Viewer {
    pub fn is_loading(&self) -> bool {
        self.loading.is_some()
    }

    /// Reads the file, and plays it through a slice at a time.
    fn open(&mut self, source: Source) {
        self.source = Some(source.clone());
        let mut surveyed: Option<Timeline> = None;
        let slice = move || {
            let timeline = match &mut surveyed {
                Some(timeline) => timeline,
                None => match Replay::open(&source) {
                    Ok(replay) => surveyed.insert(Timeline::new(replay)),
                    Err(error) => return Some(Err(error)),
                },
            };
            let verdict = timeline.survey()?;
            surveyed.take().map(|timeline| verdict.map(|()| timeline))
        };
        self.loading = Some(Job::sliced(&self.wake, slice));
    }

    fn collect_replay(&mut self, context: &Context) {
        let Some(result) = Job::try_finish(&mut self.loading) else { return };
        let Some(source) = self.source.take() else { return };
        match result {
            Ok(timeline) => {
                self.effects.extend([
                    Effect::Go(Route::Behind(timeline.replay.opening.tab())),
                    Effect::Animate(Event::Jumped),
                    Effect::Focus(Focus::Canvas),
                ]);
                let mut kept = context.replays.index().finished().map(|listing| listing.id);
                self.showing = Some(Showing {
                    title: recording::title(&timeline.replay.players, &timeline.end().game),
                    playback: timeline.at(0),
                    timeline,
                    kept: kept.find(|&id| context.replays.source(id) == source),
                    blend: 0.0,
                    running_since: Some(context.now),
                });
            }
            Err(cause) => {
                let text = format!("{source}: {cause}.");
                self.effects.push(Effect::report("This replay cannot be played", text));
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
        let mut happenings = Vec::new();
        let tape = &showing.timeline.replay.tape;
        let playback = &mut showing.playback;
        playback.play_to(playback.step + due as u32, tape, |_, it| happenings.push(it));
        showing.blend = due.fract();
        showing.running_since = (!playback.is_at_end(tape)).then_some(context.now);
        for happening in happenings {
            if self.speed <= Speed::LOUDEST {
                self.effects.extend(sound(happening, &playback.game).map(Effect::Sound));
            }
            self.effects.push(Effect::Animate(Event::Happened(happening)));
        }
    }
}

fn sound(happening: Happening, game: &Replayed) -> Option<Sound> {
    match (happening, game) {
        (Happening::Pong(event), Replayed::Pong(game)) => Some(pong::sounds::of_event(event, game)),
        (Happening::Breakout(event), Replayed::Breakout(game)) => {
            Some(breakout::sounds::of_event(event, game))
        }
        (Happening::Adventure(event), Replayed::Adventure(game)) => {
            adventure::sounds::of_event(event, game)
        }
        _ => None,
    }
}
