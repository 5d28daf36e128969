//! Helps a player when nothing has broken for a while, and then offers to skip the level.

use super::bonus::Effect;
use super::brick::Kind;
use super::{Breakout, Event, Phase};
use crate::physics::steps;

/// How long the game waits without progress before it helps.
const HELP_DELAY: u32 = steps(18.0);
/// The shorter wait when steel or stone shuts in every brick that is left.
const HELP_DELAY_WALLED_IN: u32 = steps(3.0);
/// A level may be left once no more than one in this many of its bricks stands.
const WARP_SHARE: usize = 10;
const HELP_SECONDS: f32 = 10.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub(super) struct StuckAssist {
    /// Steps since the last progress or help.
    waited: u32,
    /// Whether help has come since the last progress.
    has_helped: bool,
    offers_skip: bool,
}

impl StuckAssist {
    pub fn note_progress(&mut self) {
        self.waited = 0;
        self.has_helped = false;
    }
}

impl Breakout {
    /// Whether the player may leave this level unfinished, with [`Breakout::skip_level`].
    pub fn offers_skip(&self) -> bool {
        self.assist.offers_skip && self.phase == Phase::Playing
    }

    /// Whether the level can be skipped, or left by a warp.
    pub(crate) fn offers_way_on(&self) -> bool {
        self.offers_skip() || (self.has_little_left() && self.phase == Phase::Playing)
    }

    pub(super) fn allow_warp(&mut self) {
        self.assist.offers_skip = self.offers_way_on();
    }

    pub(crate) fn has_little_left(&self) -> bool {
        WARP_SHARE * self.progress.wall.targets().count() <= self.level().wall().targets().count()
    }

    /// Goes on to the next level, if that is on offer. It earns no points for speed.
    pub fn skip_level(&mut self) {
        if self.offers_skip() {
            self.next_level();
        }
    }

    /// Lends an energy ball and a gun. If that was tried, or cannot work, offers the next level.
    pub(super) fn assist_if_stuck(&mut self, events: &mut Vec<Event>) {
        self.assist.waited = self.assist.waited.saturating_add(1);
        if !self.is_help_due() {
            return;
        }
        let energy_can_reach = self.progress.wall.has_way_in(|brick| brick.kind() == Kind::Stone);
        if self.assist.has_helped || !energy_can_reach {
            self.assist.offers_skip = true;
        }
        self.assist.waited = 0;
        self.assist.has_helped = true;
        self.effects.start(Effect::Energy, HELP_SECONDS);
        self.effects.start(Effect::Gun, HELP_SECONDS);
        events.push(Event::Helped);
    }

    fn is_help_due(&self) -> bool {
        if self.assist.waited == HELP_DELAY_WALLED_IN && !self.assist.has_helped {
            return !self.progress.wall.has_way_in(|_| true);
        }
        self.assist.waited >= HELP_DELAY
    }
}
