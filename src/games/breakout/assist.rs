//! No dull endings: help when nothing breaks, and then a way on.

use super::bonus::Effect;
use super::brick::Kind;
use super::{Breakout, Event, Phase};
use crate::physics::steps;

const PATIENCE: u32 = steps(18.0);
/// The wait when steel or stone shuts in all that is left.
const PATIENCE_WALLED_IN: u32 = steps(3.0);
const HELP_SECONDS: f32 = 10.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct StuckAssist {
    /// Steps since the last progress or help.
    waited: u32,
    /// Whether help has come since the last progress.
    has_helped: bool,
    offers_skip: bool,
}

impl StuckAssist {
    pub fn note_progress(&mut self) {
        (self.waited, self.has_helped) = (0, false);
    }
}

impl Breakout {
    /// Whether the player may leave this level unfinished, with [`Breakout::skip_level`].
    pub fn offers_skip(&self) -> bool {
        self.assist.offers_skip && self.phase == Phase::Playing
    }

    /// Goes on to the next level, if that is on offer. It earns no points for speed.
    pub fn skip_level(&mut self) {
        if self.offers_skip() {
            self.next_level();
        }
    }

    /// Lends an energy ball and a gun. If that was tried, or cannot work, offers the next level.
    pub(super) fn assist_if_stuck(&mut self, events: &mut Vec<Event>) {
        let (assist, wall) = (&mut self.assist, &self.progress.wall);
        assist.waited += 1;
        let is_walled_in = || !assist.has_helped && !wall.has_way_in(|_| true);
        if assist.waited >= PATIENCE || (assist.waited == PATIENCE_WALLED_IN && is_walled_in()) {
            assist.offers_skip |=
                assist.has_helped || !wall.has_way_in(|brick| brick.kind() == Kind::Stone);
            (assist.waited, assist.has_helped) = (0, true);
            self.effects.start(Effect::Energy, HELP_SECONDS);
            self.effects.start(Effect::Gun, HELP_SECONDS);
            events.push(Event::Helped);
        }
    }
}
