//! A game that is fed by a replay's tape.

use super::Replayable;
use crate::games::adventure::Adventure;
use crate::games::breakout::Breakout;
use crate::games::pong::Pong;
use crate::games::pong::party::Party;
use crate::helpers::tape::{Step, Tape};
use crate::store::replay::{Replay, ReplayError, ReplayGame};

#[derive(Clone)]
pub struct Playback<G> {
    pub game: G,
    /// How many steps have been taken.
    pub step: u32,
}

/// How the game of `replay` began.
pub(super) fn start_of<G: Replayable>(replay: &Replay) -> Result<G::Start, ReplayError> {
    let start = serde::Deserialize::deserialize(&*replay.start)?;
    if replay.game == G::GAME && G::is_possible(&start) {
        Ok(start)
    } else {
        Err(ReplayError::Altered)
    }
}

impl<G: Replayable> Playback<G> {
    pub fn new(start: &G::Start) -> Self {
        Self { game: G::begin(start), step: 0 }
    }

    /// Where `tape` ends.
    pub fn end_of(start: &G::Start, tape: &Tape) -> Self {
        let mut playback = Self::new(start);
        playback.play_to(u32::MAX, tape, |_, _| {});
        playback
    }

    /// Takes one step, and gives what happens in it.
    pub fn take(&mut self, input: Step) -> Vec<G::Event> {
        self.step += 1;
        self.game.advance(G::unpack(input))
    }

    /// Plays on up to `step`, or to the end of the tape or the game. `notice` is told what
    /// happens, and at which step.
    pub fn play_to(&mut self, step: u32, tape: &Tape, mut notice: impl FnMut(u32, G::Event)) {
        for (number, input) in (self.step..step).zip(tape.inputs_from(self.step)) {
            if self.game.is_over() {
                break;
            }
            for event in self.take(input) {
                notice(number, event);
            }
        }
    }

    pub fn is_at_end(&self, tape: &Tape) -> bool {
        self.step >= tape.steps() || self.game.is_over()
    }

    /// Whether it stands at the end that `replay` claims.
    pub fn verify(&self, replay: &Replay) -> Result<(), ReplayError> {
        let reached = self.game.final_score();
        if reached != replay.score {
            Err(ReplayError::OtherScore { claimed: replay.score, reached })
        } else if self.step != replay.tape.steps() || self.game.state() != replay.state {
            Err(ReplayError::OtherEnd)
        } else {
            Ok(())
        }
    }
}

/// What playing a replay through has given.
pub struct Check {
    pub steps: u32,
    pub score: u32,
    /// Whether that is what it claims.
    pub result: Result<(), ReplayError>,
}

/// Plays a replay of any game through.
pub fn check(replay: &Replay) -> Result<Check, ReplayError> {
    fn check_as<G: Replayable>(replay: &Replay) -> Result<Check, ReplayError> {
        let end = Playback::<G>::end_of(&start_of::<G>(replay)?, &replay.tape);
        Ok(Check { steps: end.step, score: end.game.final_score(), result: end.verify(replay) })
    }
    match replay.game {
        ReplayGame::Pong => check_as::<Pong>(replay),
        ReplayGame::Breakout => check_as::<Breakout>(replay),
        ReplayGame::Party => check_as::<Party>(replay),
        ReplayGame::Adventure => check_as::<Adventure>(replay),
    }
}
