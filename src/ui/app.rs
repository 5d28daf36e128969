//! The eframe `App`: it routes each frame to the open tab, and closes without losing anything.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use egui::{Context, Event, Key, Ui, ViewportCommand};

use super::{Screen, Shell, dialog, help, tabs, theme};
use crate::field::{Field, SharedField};
use crate::scores::HighScoreError;
use crate::store::News;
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
    tab: Tab,
    screens: BTreeMap<Tab, Box<dyn Screen>>,
    help_is_open: bool,
    failed_save: Option<HighScoreError>,
    life: Life,
    terminated: Arc<AtomicBool>,
}

impl App {
    pub fn new(ctx: &Context, field: SharedField, launch: Launch) -> Self {
        let mut app = Self {
            shell: Shell::new(ctx, field, &launch),
            tab: launch.tab,
            screens: BTreeMap::new(),
            help_is_open: false,
            failed_save: None,
            life: Life::Open,
            terminated: Arc::default(),
        };
        app.open(launch.tab);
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
    }

    fn open(&mut self, tab: Tab) {
        self.tab = tab;
        self.shell.field.with(Field::pause);
        self.shell.palette = theme::apply(&self.shell.ctx, tab);
        let screen = self.screens.entry(tab).or_insert_with(|| tabs::screen(tab, &mut self.shell));
        self.shell.focus(screen.home());
    }

    fn close_screens(&mut self) {
        self.screens.values_mut().for_each(|screen| screen.close(&mut self.shell));
    }

    /// Ends and saves everything now, for when no dialog can be shown.
    fn close_at_once(&mut self) {
        if self.life != Life::Closed {
            self.close_screens();
            for news in self.shell.scores.flush() {
                match news {
                    News::Damaged(damage) => platform::complain(damage),
                    News::Failed(error) => platform::complain(error),
                }
            }
            self.life = Life::Closed;
        }
    }

    fn hear(&mut self, news: News) {
        match news {
            News::Failed(error @ HighScoreError::Save { .. }) => self.failed_save = Some(error),
            News::Failed(error) => {
                self.shell.tell("The scores could not be loaded", dialog::sentence(error))
            }
            News::Damaged(damage) => self.shell.tell(
                "The score file is damaged",
                format!("{damage}\n\nEvery row that could be read has been kept."),
            ),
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
        let text = format!(
            "{}\n\nThe results are kept while this window is open.",
            dialog::sentence(error)
        );
        let Some(remedy) = dialog::ask(ctx, "The scores could not be saved", &text, choices) else {
            return;
        };
        self.failed_save = None;
        match remedy {
            Remedy::Retry => self.shell.scores.save(),
            Remedy::Later => self.life = Life::Open,
            Remedy::Quit => self.life = Life::Closed,
        }
    }
}

impl eframe::App for App {
    fn logic(&mut self, ctx: &Context, _frame: &mut eframe::Frame) {
        if let Some(news) = self.shell.scores.poll() {
            self.hear(news);
        }
        let viewport = ctx.input(|input| input.viewport().clone());
        if viewport.minimized == Some(true) || viewport.occluded == Some(true) {
            self.shell.field.with(Field::pause);
        }
        if self.terminated.load(Ordering::Relaxed) {
            self.close_at_once();
        }
        if viewport.close_requested() && self.life != Life::Closed {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            (self.life, self.failed_save, self.help_is_open) = (Life::Closing, None, false);
            self.shell.notices.clear();
            self.close_screens();
            self.shell.scores.save();
        }
        let is_settled =
            !self.is_busy() && self.shell.scores.is_saved() && self.shell.notices.is_empty();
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
        if ctx.input(|input| input.events.contains(&Event::WindowFocused(true))) {
            self.shell.scores.reload();
        }
        match tabs::strip(ui, &self.shell, self.tab) {
            Some(tabs::Click::Tab(tab)) if tab != self.tab => self.open(tab),
            Some(tabs::Click::Help) => self.help_is_open = true,
            _ => {}
        }
        if self.shell.keyboard.pressed(Key::F1) && (self.help_is_open || !self.shell.is_covered()) {
            self.help_is_open = !self.help_is_open;
        }
        let Some(screen) = self.screens.get_mut(&self.tab) else { return };
        ui.push_id(self.tab as u8, |ui| screen.show(ui, &mut self.shell));
        if self.help_is_open {
            self.help_is_open =
                help::show(&ctx, self.tab, |ui| screen.help(ui, &self.shell)).is_none();
        }
        self.shell.end_frame(screen.home());
        if self.shell.notices.is_empty() {
            self.offer_retry(&ctx);
        }
    }

    fn on_exit(&mut self, _gl: Option<&eframe::glow::Context>) {
        self.close_at_once();
    }

    fn clear_color(&self, _visuals: &egui::Visuals) -> [f32; 4] {
        self.shell.palette.window.to_normalized_gamma_f32()
    }
}
