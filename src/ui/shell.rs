//! What every screen shares.

use std::cell::RefCell;
use std::collections::{BTreeSet, VecDeque};
use std::sync::Arc;

use egui::{Context, CursorGrab, Id, Key, ViewportCommand};
use rand::{Rng, SeedableRng};

use super::bindings::{Bindings, CheckedSettings};
use super::dialog::{Notice, Offer};
use super::keyboard::Keyboard;
use super::layout::Layout;
use super::pacer::Pacer;
use super::sound::Sound;
use super::theme::{self, Contrast, Palette};
use crate::field::{Action, SharedField};
use crate::games::GameRng;
use crate::physics::Vector;
use crate::platform::{self, Instant, Waker};
use crate::store::{SaveStore, ScoreFile, ScoreKeeper, Settings, StoreError, Stored};
use crate::{Launch, Tab};

pub struct Shell {
    pub ctx: Context,
    pub wake: Waker,
    /// The game that is shown.
    pub tab: Tab,
    pub field: SharedField,
    pub scores: ScoreKeeper,
    pub saves: SaveStore,
    pub keyboard: Keyboard,
    pub palette: Palette,
    pub layout: Layout,
    pub notices: VecDeque<Notice>,
    /// The offer in a notice that the player has just taken.
    pub accepted: Option<Offer>,
    /// When this frame began.
    pub now: Instant,
    settings: Settings,
    sounds: RefCell<BTreeSet<Sound>>,
    speaker: fn(&[f32]),
    seeds: GameRng,
    wanted_focus: Option<Id>,
    was_covered: bool,
    pacer: Pacer,
    wants_pointer: bool,
    has_pointer: bool,
}

impl Shell {
    pub fn new(ctx: &Context, field: SharedField, launch: &Launch) -> Self {
        let wake: Waker = Arc::new({
            let ctx = ctx.clone();
            move || ctx.request_repaint()
        });
        let mut shell = Self {
            tab: launch.tab,
            speaker: launch.speaker,
            settings: Settings::default(),
            sounds: RefCell::default(),
            ctx: ctx.clone(),
            field,
            scores: ScoreKeeper::open(ScoreFile(launch.places.scores.clone()), wake.clone()),
            saves: SaveStore::new(launch.places.clone(), wake.clone()),
            wake,
            keyboard: Keyboard::default(),
            palette: Palette::new(launch.tab, Contrast::Usual),
            layout: Layout::within(egui::Rect::from_min_size(egui::Pos2::ZERO, super::WINDOW)),
            notices: VecDeque::new(),
            accepted: None,
            now: Instant::now(),
            seeds: GameRng::seed_from_u64(launch.seed.unwrap_or_else(platform::entropy)),
            wanted_focus: None,
            was_covered: false,
            pacer: Pacer::new(Instant::now()),
            wants_pointer: false,
            has_pointer: false,
        };
        shell.settings =
            shell.restore::<CheckedSettings>().map(|checked| checked.0).unwrap_or_default();
        shell
    }

    /// The seed for a new game.
    pub fn seed(&mut self) -> u64 {
        self.seeds.next_u64()
    }

    /// Shows a message in a modal dialog.
    pub fn tell(&mut self, title: impl Into<String>, text: impl Into<String>) {
        self.notices.push_back(Notice { title: title.into(), text: text.into(), offer: None });
    }

    /// What was kept from the last run. If that cannot be read, the player is told why.
    pub fn restore<T: Stored>(&mut self) -> Option<T> {
        self.saves.load().unwrap_or_else(|news| {
            self.report(&news);
            None
        })
    }

    pub fn report(&mut self, news: &StoreError) {
        let title = if matches!(news, StoreError::Damaged(_)) {
            "A file is damaged"
        } else {
            "A file could not be loaded"
        };
        self.tell(title, news.to_string());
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

    /// Whether `key` was pressed alone, with no dialog or text field to take it.
    pub fn plain_key(&self, key: Key) -> bool {
        let is_pressed = self.ctx.input(|input| input.key_pressed(key) && !input.modifiers.command);
        is_pressed && !self.is_covered() && !self.ctx.text_edit_focused()
    }

    /// Whether the key for `action` was struck, with no dialog or text field to take it.
    pub fn action(&self, action: Action) -> bool {
        self.keyboard.struck(action) && !self.is_covered() && !self.ctx.text_edit_focused()
    }

    /// The way that the keys move a board's cursor in this frame.
    pub fn arrow(&self) -> Option<Vector> {
        let arrows = [
            (Action::Left, -1.0, 0.0),
            (Action::Right, 1.0, 0.0),
            (Action::Up, 0.0, -1.0),
            (Action::Down, 0.0, 1.0),
        ];
        arrows
            .into_iter()
            .find(|(action, ..)| self.action(*action))
            .map(|(_, x, y)| Vector::new(x, y))
    }

    /// Whether the keys pick what is under a board's cursor in this frame.
    pub fn is_picking(&self) -> bool {
        self.keyboard.pressed(Key::Enter) || self.keyboard.pressed_actions().contains(&Action::Fire)
    }

    /// Whether a finger has been on the screen.
    pub fn is_touched(&self) -> bool {
        self.ctx.input(|input| input.has_touch_screen())
    }

    /// How a prompt says to serve, launch or go on: the key and its `alternatives`, or a tap.
    pub fn fire(&self, alternatives: &str) -> String {
        if self.is_touched() {
            "Tap".into()
        } else {
            format!("{}{alternatives}", self.keyboard.label(Action::Fire))
        }
    }

    /// Plays a sound at the end of this frame, once however often it is asked for.
    pub fn play(&self, sound: Sound) {
        self.sounds.borrow_mut().insert(sound);
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings != before {
            self.saves.put(Some(CheckedSettings(self.settings.clone())));
            self.apply_settings();
        }
    }

    /// Dresses the window for `tab`, and hands out the keys and the speed.
    pub fn apply_settings(&mut self) {
        self.palette = Palette::new(
            self.tab,
            if self.settings.high_contrast { Contrast::High } else { Contrast::Usual },
        );
        theme::apply(&self.ctx, self.palette);
        self.ctx.global_style_mut(|style| {
            style.animation_time = if self.settings.reduced_motion { 0.0 } else { 0.1 }
        });
        self.field.with(|field| field.set_speed(self.settings.speed.0));
        self.keyboard.bindings = Bindings::new(&self.settings.keys).unwrap_or_default();
        self.ctx.request_repaint();
    }

    /// Asks for one more frame, a display frame after this one.
    pub fn animate(&self) {
        self.pacer.want_frame();
    }

    /// Keeps the pointer in the window for this frame, where the platform allows.
    pub fn confine_pointer(&mut self) {
        self.wants_pointer = true;
    }

    pub fn begin_frame(&mut self) {
        self.now = Instant::now();
        self.layout = Layout::within(self.ctx.content_rect());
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
        if let Some(accepted) = self.notices.front().and_then(|notice| notice.show(&self.ctx)) {
            self.notices.pop_front();
            self.accepted = accepted;
        }
        let volume = if self.settings.muted { 0.0 } else { self.settings.volume.share() };
        for sound in self.sounds.take().into_iter().filter(|_| volume > 0.0) {
            (self.speaker)(&sound.samples(volume));
        }
        self.pacer.schedule(&self.ctx, self.now);
        let wants_pointer = std::mem::take(&mut self.wants_pointer);
        if std::mem::replace(&mut self.has_pointer, wants_pointer) != wants_pointer {
            let grab = if wants_pointer { CursorGrab::Confined } else { CursorGrab::None };
            self.ctx.send_viewport_cmd(ViewportCommand::CursorGrab(grab));
        }
        // Tab leaves the last widget one frame before it reaches the first.
        let is_adrift = self.ctx.memory(|memory| memory.focused().is_none())
            && !self.keyboard.pressed(Key::Tab);
        // On a touch screen that would bring up the keyboard again and again.
        if is_adrift && !self.is_touched() && !self.is_covered() && self.wanted_focus.is_none() {
            self.ctx.memory_mut(|memory| memory.request_focus(home));
        }
    }
}
