//! The eframe `App`: it routes each frame to the open tab, and closes without losing anything.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use egui::{Context, Event, Key, Ui, ViewportCommand};

use super::settings::SettingsDialog;
use super::{Screen, Shell, dialog, help, tabs};
use crate::field::{Field, SharedField};

use crate::platform::Source;
use crate::store::StoreError;
use crate::{Launch, Tab, platform};

#[derive(Clone, Copy, PartialEq)]
enum Life {
    Open,
    /// The player has closed the window, and it waits for the saves.
    Closing,
    Closed,
}

#[derive(Clone, Copy)]
enum Remedy {
    Retry,
    Later,
    Quit,
}

pub struct App {
    shell: Shell,
    settings: SettingsDialog,
    screens: BTreeMap<Tab, Box<dyn Screen>>,
    help_is_open: bool,
    failed_save: Option<StoreError>,
    life: Life,
    terminated: Arc<AtomicBool>,
}

impl App {
    pub fn new(ctx: &Context, field: SharedField, launch: Launch) -> Self {
        let mut app = Self {
            shell: Shell::new(ctx, field, &launch),
            settings: SettingsDialog::default(),
            screens: BTreeMap::new(),
            help_is_open: false,
            failed_save: None,
            life: Life::Open,
            terminated: Arc::default(),
        };
        app.open(launch.tab);
        if let Some(path) = launch.open {
            app.offer_file(Source::Path(path));
        }
        app
    }

    /// What a signal calls, from any thread, to close the window without questions.
    pub(super) fn terminator(&self) -> impl FnOnce() + Send + use<> {
        let (terminated, wake) = (self.terminated.clone(), self.shell.wake.clone());
        move || {
            terminated.store(true, Ordering::Relaxed);
            wake();
        }
    }

    /// Whether a load or a save is under way.
    pub fn is_busy(&self) -> bool {
        self.shell.scores.is_busy()
            || self.shell.saves.is_busy()
            || self.screens.get(&self.shell.tab).is_some_and(|screen| screen.is_busy())
    }

    pub(super) fn open(&mut self, tab: Tab) {
        if let Some(screen) = self.screens.get_mut(&self.shell.tab) {
            screen.keep(&mut self.shell);
        }
        self.shell.tab = tab;
        platform::show_place(tab.title());
        self.shell.field.with(Field::pause);
        self.shell.apply_settings();
        let screen = self.screens.entry(tab).or_insert_with(|| tabs::screen(tab, &mut self.shell));
        self.shell.focus(screen.home());
    }

    /// FrameInput a file to the open game, if it takes files.
    pub(super) fn offer_file(&mut self, source: Source) {
        if let Some(screen) = self.screens.get_mut(&self.shell.tab) {
            screen.open(&mut self.shell, source);
        }
    }

    fn close_screens(&mut self) {
        self.screens.values_mut().for_each(|screen| screen.close(&mut self.shell));
    }

    fn save_all(&mut self) {
        self.shell.scores.save();
        self.shell.saves.retry();
    }

    /// Pauses and saves now, for a page that goes out of sight and may never come back.
    #[cfg(target_arch = "wasm32")]
    pub(super) fn put_away(&mut self, is_leaving: bool) {
        self.shell.field.with(Field::pause);
        self.screens.values_mut().for_each(|screen| screen.keep(&mut self.shell));
        if is_leaving {
            self.close_screens();
        }
        self.flush();
    }

    fn flush(&mut self) {
        self.shell
            .scores
            .flush()
            .into_iter()
            .chain(self.shell.saves.flush())
            .for_each(platform::complain);
    }

    /// Ends and saves everything now, for when no dialog can be shown.
    fn close_at_once(&mut self) {
        if self.life != Life::Closed {
            self.close_screens();
            self.flush();
            self.life = Life::Closed;
        }
    }

    fn hear(&mut self, news: StoreError) {
        match news {
            StoreError::Unsaved(_) => self.failed_save = Some(news),
            _ => self.shell.report(&news),
        }
        if self.life == Life::Closing {
            self.shell.ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
        }
    }

    fn offer_retry(&mut self, ctx: &Context) {
        let Some(error) = &self.failed_save else { return };
        let (retry, later) = ((Remedy::Retry, "Retry"), (Remedy::Later, "Not now"));
        let choices: &[_] = match self.life {
            Life::Open => &[retry, later],
            _ => &[retry, (Remedy::Quit, "Quit without saving"), (Remedy::Later, "Keep playing")],
        };
        let text = format!("{error}\n\nNothing is lost while this window stays open.");
        let Some(remedy) = dialog::ask(ctx, "Saving failed", &text, choices) else {
            return;
        };
        self.failed_save = None;
        match remedy {
            Remedy::Retry => self.save_all(),
            Remedy::Later => self.life = Life::Open,
            Remedy::Quit => self.life = Life::Closed,
        }
    }
}

/// Covers a display that goes away, which ends the program with a panic in winit.
impl Drop for App {
    fn drop(&mut self) {
        self.close_at_once();
    }
}

impl eframe::App for App {
    fn logic(&mut self, ctx: &Context, _frame: &mut eframe::Frame) {
        for news in [self.shell.scores.poll(), self.shell.saves.poll()].into_iter().flatten() {
            self.hear(news);
        }
        if ctx.input(|input| input.viewport().visible()) == Some(false) {
            self.shell.field.with(Field::pause);
        }
        if self.terminated.load(Ordering::Relaxed) {
            self.close_at_once();
        }
        if ctx.input(|input| input.viewport().close_requested()) && self.life != Life::Closed {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            (self.life, self.failed_save, self.help_is_open) = (Life::Closing, None, false);
            self.shell.notices.clear();
            self.settings.is_open = false;
            self.close_screens();
            self.save_all();
        }
        let Shell { scores, saves, notices, .. } = &self.shell;
        let is_settled =
            !scores.is_busy() && scores.is_saved() && saves.is_saved() && notices.is_empty();
        if self.life == Life::Closing && is_settled {
            self.life = Life::Closed;
        }
        if self.life == Life::Closed {
            ctx.send_viewport_cmd(ViewportCommand::Close);
        }
    }

    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        let ctx = ui.ctx().clone();
        self.shell.begin_frame();
        self.settings.fit_window(&self.shell);
        self.settings.listen(&mut self.shell);
        if self.shell.shortcut(Key::M) {
            self.shell.change_settings(|settings| settings.muted = !settings.muted);
        }
        self.help_is_open &= !self.shell.keyboard.pressed(Key::F1);
        if ctx.input(|input| input.events.contains(&Event::WindowFocused(true))) {
            self.shell.scores.reload();
        }
        match tabs::strip(ui, &self.shell, self.shell.tab) {
            Some(tabs::Click::Tab(tab)) if tab != self.shell.tab => self.open(tab),
            Some(tabs::Click::Help) => self.help_is_open = true,
            Some(tabs::Click::Settings) => self.settings.is_open = true,
            _ => {}
        }
        if let Some(file) = ctx.input_mut(|input| input.raw.dropped_files.pop()) {
            self.offer_file(Source::Path(file.path().into()));
        }
        let Some(screen) = self.screens.get_mut(&self.shell.tab) else { return };
        ui.push_id(self.shell.tab as u8, |ui| screen.show(ui, &mut self.shell));
        if self.help_is_open {
            self.help_is_open =
                help::show(&ctx, self.shell.tab, |ui| screen.help(ui, &self.shell)).is_none();
        }
        self.settings.show(&mut self.shell);
        self.shell.end_frame(screen.home());
        if self.shell.notices.is_empty() {
            self.offer_retry(&ctx);
        }
    }

    #[cfg(target_arch = "wasm32")]
    fn as_any_mut(&mut self) -> Option<&mut dyn std::any::Any> {
        // The page is about to change something.
        self.shell.ctx.request_repaint();
        Some(self)
    }

    fn on_exit(&mut self, _gl: Option<&eframe::glow::Context>) {
        self.close_at_once();
    }

    fn clear_color(&self, _visuals: &egui::Visuals) -> [f32; 4] {
        self.shell.palette.window.to_normalized_gamma_f32()
    }
}
