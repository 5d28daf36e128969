//! Closing the window without losing anything, and what is offered when a save fails.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use egui::{Context, ViewportCommand};

use super::services::Services;
use super::tabs::Tabs;
use crate::language::tr;
use crate::platform::IS_BROWSER;
use crate::store::StoreError;
use crate::ui::widgets::dialog::{Answer, Dialog};

#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    #[default]
    Open,
    /// The player has closed the window, and it waits for the saves.
    Closing,
    Closed,
}

#[derive(Default)]
pub struct Closing {
    state: State,
    /// Stays until all has been saved.
    failed_save: Option<StoreError>,
    /// Whether the player has seen the failure, and has chosen to go on.
    is_put_off: bool,
    /// How often the player has had it tried again.
    retries: u32,
    /// Set by a signal, from any thread, to close the window without questions.
    pub terminated: Arc<AtomicBool>,
}

impl Closing {
    /// Follows the saves and any request to close. Tells whether closing has just begun.
    pub fn update(&mut self, ctx: &Context, tabs: &mut Tabs, services: &mut Services) -> bool {
        if let Some(error) = services.poll() {
            match error {
                StoreError::Unsaved(_) => {
                    // In a browser all files share one storage, so one failure speaks for all.
                    self.is_put_off &= IS_BROWSER && self.has_failed_save();
                    self.failed_save = Some(error);
                }
                _ => services.report(&error),
            }
            if self.state == State::Closing {
                ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
            }
        }
        if services.is_all_saved() {
            self.failed_save = None;
            self.retries = 0;
        }
        if self.terminated.load(Ordering::Relaxed) {
            self.close_at_once(tabs, services);
        }
        let begins =
            ctx.input(|input| input.viewport().close_requested()) && self.state != State::Closed;
        if begins {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            self.state = State::Closing;
            self.failed_save = None;
            services.notices.clear();
            services.exporter.cancel();
            tabs.close_all(services);
            services.saves.retry();
        }
        if self.state == State::Closing && services.is_all_saved() && services.notices.is_empty() {
            self.state = State::Closed;
        }
        if self.state == State::Closed {
            ctx.send_viewport_cmd(ViewportCommand::Close);
        }
        begins
    }

    /// Ends and saves everything now, for when no dialog can be shown.
    pub fn close_at_once(&mut self, tabs: &mut Tabs, services: &mut Services) {
        if self.state != State::Closed {
            tabs.close_all(services);
            services.flush();
            self.state = State::Closed;
        }
    }

    pub fn is_closing(&self) -> bool {
        self.state != State::Open
    }

    pub fn has_failed_save(&self) -> bool {
        self.failed_save.is_some()
    }

    pub fn is_asking(&self) -> bool {
        self.has_failed_save() && !self.is_put_off
    }

    pub fn ask_again(&mut self) {
        self.is_put_off = false;
    }

    pub fn offer_retry(&mut self, ctx: &Context, services: &mut Services) {
        let Some(error) = &self.failed_save else { return };
        let (choices, cancel): (&[&str], _) = match self.state {
            State::Open => (&[tr!("Retry")], tr!("Not now")),
            _ => (&[tr!("Retry"), tr!("Quit without saving")], tr!("Keep playing")),
        };
        let again = match self.retries {
            0 => String::new(),
            retries => {
                tr!("It has failed {n} time." | "It has failed {n} times." % retries + 1) + " "
            }
        };
        let text =
            format!("{error}\n\n{again}{}", tr!("Nothing is lost while this window stays open."));
        let dialog = Dialog { title: tr!("Saving failed"), width: 400.0, choices, cancel };
        let Some(answer) = dialog.show_text(ctx, &text) else { return };
        self.is_put_off = true;
        match answer {
            Answer::Choice(0) => {
                self.failed_save = None;
                self.retries += 1;
                services.saves.retry();
            }
            Answer::Choice(_) => self.state = State::Closed,
            Answer::Cancel => self.state = State::Open,
        }
    }
}
