//! What every screen shares.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use egui::{Context, Id, Key};
use rand::{Rng, SeedableRng};

use super::dialog;
use super::keyboard::Keyboard;
use super::layout::Layout;
use super::theme::Palette;
use crate::Launch;
use crate::field::SharedField;
use crate::games::Dice;
use crate::platform::{self, Instant, Waker};
use crate::store::{ScoreFile, ScoreKeeper};

/// Ask for the next frame this much early, so that a display with vsync sets the pace itself.
const FRAME_HEAD_START: Duration = Duration::from_micros(300);

/// A message that waits for OK.
pub struct Notice {
    title: String,
    text: String,
}

pub struct Shell {
    pub ctx: Context,
    pub wake: Waker,
    pub field: SharedField,
    pub scores: ScoreKeeper,
    pub keyboard: Keyboard,
    pub palette: Palette,
    pub layout: Layout,
    pub notices: VecDeque<Notice>,
    /// When this frame began.
    pub now: Instant,
    seeds: Dice,
    wanted_focus: Option<Id>,
    was_covered: bool,
}

impl Shell {
    pub fn new(ctx: &Context, field: SharedField, launch: &Launch) -> Self {
        let wake: Waker = Arc::new({
            let ctx = ctx.clone();
            move || ctx.request_repaint()
        });
        Self {
            ctx: ctx.clone(),
            field,
            scores: ScoreKeeper::open(ScoreFile(launch.places.scores.clone()), wake.clone()),
            wake,
            keyboard: Keyboard::default(),
            palette: Palette::new(launch.tab),
            layout: Layout::wide(),
            notices: VecDeque::new(),
            now: Instant::now(),
            seeds: Dice::seed_from_u64(launch.seed.unwrap_or_else(platform::entropy)),
            wanted_focus: None,
            was_covered: false,
        }
    }

    /// The seed for a new game.
    pub fn seed(&mut self) -> u64 {
        self.seeds.next_u64()
    }

    /// Shows a message in a modal dialog.
    pub fn tell(&mut self, title: impl Into<String>, text: impl Into<String>) {
        self.notices.push_back(Notice { title: title.into(), text: text.into() });
    }

    /// Gives the keyboard to a widget, as soon as no dialog is open.
    pub fn focus(&mut self, widget: Id) {
        self.wanted_focus = Some(widget);
        self.keyboard.forget_held();
        self.ctx.request_repaint();
    }

    /// Whether a dialog or a menu lies over the game.
    pub fn is_covered(&self) -> bool {
        let has_modal = self.ctx.memory(|memory| memory.top_modal_layer().is_some());
        has_modal || !self.notices.is_empty() || self.ctx.any_popup_open()
    }

    /// Whether Ctrl, or Cmd, and `key` were pressed with no dialog in the way.
    pub fn shortcut(&self, key: Key) -> bool {
        !self.is_covered() && self.keyboard.pressed_with_command(key)
    }

    /// Asks for one more frame, a display frame after this one.
    pub fn animate(&self) {
        let rate = self.ctx.input(|input| input.viewport().monitor_refresh_rate);
        let period =
            Duration::from_secs_f32(1.0 / rate.filter(|rate| *rate >= 20.0).unwrap_or(60.0));
        let wait = period.saturating_sub(self.now.elapsed() + FRAME_HEAD_START);
        // No delay at all would paint twice.
        self.ctx.request_repaint_after(wait.max(Duration::from_micros(1)));
    }

    pub fn begin_frame(&mut self) {
        self.now = Instant::now();
        let is_covered = self.is_covered();
        if is_covered != self.was_covered {
            self.was_covered = is_covered;
            self.keyboard.forget_held();
        }
        self.ctx.input_mut(|input| self.keyboard.read(&mut input.events));
        if !is_covered && let Some(widget) = self.wanted_focus.take() {
            self.ctx.memory_mut(|memory| memory.request_focus(widget));
        }
    }

    /// Shows the oldest notice, and sees that the keyboard always has somewhere to go.
    pub fn end_frame(&mut self, home: Id) {
        if let Some(Notice { title, text }) = self.notices.front()
            && dialog::ask(&self.ctx, title, text, &[((), "OK")]).is_some()
        {
            self.notices.pop_front();
        }
        // Tab leaves the last widget one frame before it reaches the first.
        let is_adrift = self.ctx.memory(|memory| memory.focused().is_none())
            && !self.keyboard.pressed(Key::Tab);
        if is_adrift && !self.is_covered() && self.wanted_focus.is_none() {
            self.ctx.memory_mut(|memory| memory.request_focus(home));
        }
    }
}
