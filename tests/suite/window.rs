//! Drives the window's widgets without a display.

use std::time::Duration;

use arcade::field::{Field, RealTime, SharedField};
use arcade::helpers::Tab;
use arcade::language::Language;
use arcade::play::{FirstAction, Launch};
use arcade::ui::{App, WINDOW};
use egui::{
    Event, Key, Modifiers, PointerButton, Pos2, Rect, Role, ViewportCommand, ViewportEvent,
    ViewportId,
};
use egui_kittest::kittest::{By, NodeT, Queryable};
use egui_kittest::{Harness, Node};

use crate::pointer::bounds;
use crate::sandbox::Sandbox;
use crate::time;

const FRAME: Duration = Duration::from_micros(16_667);

thread_local! {
    /// How many sounds this test's windows have played.
    pub static SOUNDS: std::cell::Cell<usize> = const { std::cell::Cell::new(0) };
}

pub struct Window {
    pub harness: Harness<'static, App>,
    pub field: SharedField,
    pub has_closed: bool,
    pub clipboard: String,
    /// All that the app has asked of the window system.
    pub requests: Vec<ViewportCommand>,
    /// In pixels. The screen has fewer points when the app zooms.
    pub size: egui::Vec2,
}

impl Window {
    pub fn open(sandbox: &Sandbox, tab: Tab) -> Self {
        Self::open_file(sandbox, tab, None)
    }

    pub fn open_file(sandbox: &Sandbox, tab: Tab, file: Option<&str>) -> Self {
        Self::open_sized(sandbox, tab, file, WINDOW)
    }

    pub fn open_sized(sandbox: &Sandbox, tab: Tab, file: Option<&str>, size: egui::Vec2) -> Self {
        Self::open_in(Language::ENGLISH, sandbox, tab, file, size)
    }

    /// On a system of this language.
    pub fn open_in(
        system_language: Language,
        sandbox: &Sandbox,
        tab: Tab,
        file: Option<&str>,
        size: egui::Vec2,
    ) -> Self {
        let (open, speaker) =
            (file.map(|file| sandbox.path(file)), |_: &[f32]| SOUNDS.set(SOUNDS.get() + 1));
        let launch = Launch {
            language: None,
            system_language,
            tab,
            seed: Some(1),
            start_server: Some(|address, data| {
                let on_loopback = (std::net::Ipv4Addr::LOCALHOST, address.port()).into();
                arcade::server::start_for_local_network(on_loopback, data)
            }),
            first_action: FirstAction::to_open(open),
            is_full_screen: false,
            speaker,
            clock: time::now,
            places: sandbox.places(),
        };
        let field = SharedField::new(Field::new(time::now()));
        // Of the frames that the builder runs, only the last is seen.
        let builder = Harness::builder().with_size(size).with_max_steps(0).allow_missing_glyphs();
        let harness =
            builder.build_eframe(|creation| App::new(&creation.egui_ctx, field.clone(), launch));
        let (clipboard, requests) = Default::default();
        let mut window = Self { harness, field, has_closed: false, clipboard, requests, size };
        window.note_output();
        window.settle();
        window
    }

    /// Picks an entry from the menu called `menu`.
    pub fn choose(&mut self, menu: &str, entry: &str) {
        self.click_on(By::new().role(Role::ComboBox).label(menu));
        self.click(entry);
    }

    /// Runs frames until `text` shows, for what waits on an animation.
    #[track_caller]
    pub fn wait_for(&mut self, text: &str) {
        self.wait_until(|window| window.shows(text));
    }

    #[track_caller]
    pub fn wait_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        let has_come = |_| {
            time::sleep();
            self.settle();
            is_done(self)
        };
        assert!((0..6000).any(has_come), "what was waited for never came");
    }

    /// Runs frames until no job has been under way for a few.
    pub fn settle(&mut self) {
        let mut calm = 0;
        while calm < 4 {
            self.step();
            calm = if self.harness.state().is_busy() { 0 } else { calm + 1 };
        }
    }

    /// Runs one frame for each event that waits, or else one.
    pub fn step(&mut self) {
        let points = self.size / self.harness.ctx.zoom_factor();
        let mut input = std::mem::take(self.harness.input_mut());
        input.screen_rect = Some(Rect::from_min_size(Pos2::ZERO, points));
        // eframe calls this before each frame, and the harness does not.
        let ctx = self.harness.ctx.clone();
        eframe::App::raw_input_hook(self.harness.state_mut(), &ctx, &mut input);
        *self.harness.input_mut() = input;
        self.harness.step();
        self.note_output();
    }

    fn note_output(&mut self) {
        let commands = &self.harness.output().viewport_output[&ViewportId::ROOT].commands;
        self.has_closed |= commands.contains(&ViewportCommand::Close);
        self.requests.extend(commands.iter().cloned());
        for command in &self.harness.output().platform_output.commands {
            if let egui::OutputCommand::CopyText(text) = command {
                self.clipboard.clone_from(text);
            }
        }
    }

    /// What the window system says of the window, for a test to change.
    pub fn viewport(&mut self) -> &mut egui::ViewportInfo {
        self.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default()
    }

    #[track_caller]
    pub fn click(&mut self, label: &str) {
        self.click_on(By::new().label(label));
    }

    /// For a name that a label has too.
    pub fn click_button(&mut self, label: &str) {
        self.click_on(By::new().role(Role::Button).label(label));
    }

    /// Clicks the square or the hole whose description has `words`.
    pub fn click_part(&mut self, words: &str) {
        self.click_at(bounds(&self.harness.get_by_label_contains(words)).center());
    }

    /// A control may stay disabled until a server or a job has answered. A person waits for that.
    #[track_caller]
    fn click_on(&mut self, control: By) {
        let is_enabled =
            |it: &Self| !it.harness.get(control.clone()).accesskit_node().is_disabled();
        if !is_enabled(self) {
            self.wait_until(is_enabled);
        }
        let pos = self.reach(|it| Some(bounds(&it.harness.get(control.clone()))));
        self.click_at(pos.expect("it cannot be brought into view"));
    }

    pub fn paste(&mut self, text: &str) {
        self.harness.event(Event::Paste(text.into()));
        self.settle();
    }

    pub fn type_text(&mut self, text: &str) {
        self.harness.event(Event::Text(text.into()));
        self.settle();
    }

    pub fn press(&mut self, key: Key) {
        self.harness.key_press(key);
        self.settle();
    }

    pub fn shortcut(&mut self, key: Key) {
        self.harness.key_press_modifiers(Modifiers::COMMAND, key);
        self.settle();
    }

    /// Runs frames while this much time passes.
    pub fn wait(&mut self, time: Duration) {
        const SLOW_FRAME: Duration = Duration::from_millis(125);
        let end = time::now() + time;
        while time::now() < end {
            time::pass(SLOW_FRAME);
            self.step();
        }
        self.settle();
    }

    /// Runs frames until the real-time game is `done`.
    pub fn run_until<G: RealTime>(&mut self, done: impl Fn(&G) -> bool) {
        let is_done = |_| {
            time::pass(FRAME);
            self.step();
            self.field.with(|field| done(field.game().unwrap()))
        };
        assert!((0..10_000).any(is_done), "the game never came to that");
    }

    pub fn hold_until<G: RealTime>(&mut self, key: Key, done: impl Fn(&G) -> bool) {
        self.harness.key_down(key);
        self.run_until(done);
        self.harness.key_up(key);
        self.settle();
    }

    /// Moves the pointer to a point of the field.
    pub fn point_at(&mut self, x: f32, y: f32) {
        let pos = self.harness.get_by_role(Role::Canvas).rect().min + egui::vec2(x, y);
        self.harness.event(Event::PointerMoved(pos));
        self.settle();
    }

    /// Presses the mouse on the first of these squares or holes, and lets go on the second.
    pub fn drag(&mut self, from: &str, to: &str) {
        for (label, pressed) in [(from, true), (to, false)] {
            let pos = self.harness.get_by_label_contains(label).rect().center();
            let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
            self.harness.event(Event::PointerMoved(pos));
            self.harness.event(Event::PointerButton { pos, button, pressed, modifiers });
            self.settle();
        }
    }

    pub fn field<'a>(&'a self, label: &'a str) -> Node<'a> {
        self.harness.get_by_role_and_label(Role::TextInput, label)
    }

    pub fn fill(&mut self, label: &str, text: &str) {
        self.field(label).focus();
        self.settle();
        self.shortcut(Key::A);
        self.press(Key::Backspace);
        self.field(label).type_text(text);
        self.settle();
    }

    pub fn shows(&self, text: &str) -> bool {
        self.harness.query_all_by_label_contains(text).next().is_some()
    }

    pub fn is_enabled(&self, label: &str) -> bool {
        !self.harness.get_by_label(label).accesskit_node().is_disabled()
    }

    pub fn regain_focus(&mut self) {
        self.harness.event(Event::WindowFocused(true));
        self.settle();
    }

    /// Presses the window's own close button.
    pub fn close(&mut self) {
        self.viewport().events.push(ViewportEvent::Close);
        self.settle();
    }
}
