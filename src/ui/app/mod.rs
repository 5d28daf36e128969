//! The eframe `App`: it takes each frame through the tabs, the open game and the dialogs.

mod closing;
mod display;
mod files;
mod games;
mod help_dialog;
mod icon;
mod language;
mod open_tab;
mod pacer;
#[cfg(target_arch = "wasm32")]
mod page;
mod players;
mod routes;
#[cfg(target_arch = "wasm32")]
mod script_fonts;
mod services;
mod settings;
mod settings_file;
mod strip;
mod synth;
mod tabs;
mod today;
#[cfg(not(target_arch = "wasm32"))]
mod window;
mod your_games;

use egui::Popup;
use std::sync::Arc;

use closing::Closing;
use display::Display;
use egui::mutex::Mutex;
use egui::{Color32, Context, Event, Key, RawInput, Ui};
use help_dialog::Help;
pub use icon::icon;
use language::WindowLanguage;
use pacer::Pacer;
use players::{HouseholdChange, PlayersView, Request};
use services::Services;
use settings::{DataRequest, SettingsDialog};
use strip::{Click, Strip};
use tabs::Tabs;
use today::Today;
#[cfg(not(target_arch = "wasm32"))]
pub use window::run;
use your_games::YourGamesView;

use crate::field::SharedField;
use crate::helpers::Tab;
use crate::language::tr;
use crate::platform::pads::PadEvent;
use crate::platform::{self, IS_BROWSER, Instant, Source, Waker};
use crate::play::{Errand, FirstAction, Focus, Launch, Route, WindowEvent};
use crate::store::Settings;
use crate::ui::input::bindings::Bindings;
use crate::ui::input::{self, Input, clipboard};
use crate::ui::paint::theme::{self, Contrast, Palette};
use crate::ui::paint::{Clock, canvas};
use crate::ui::widgets::dialog::Dialog;
use crate::ui::widgets::file_dialog::SaveDialog;
use crate::ui::widgets::layout::{Layout, Needs};
use crate::ui::widgets::seat_form;

pub struct App {
    ctx: Context,
    /// The context that the jobs and the sockets wake. It is `ctx`, also after that has been replaced.
    woken: Arc<Mutex<Context>>,
    services: Services,
    tabs: Tabs,
    input: Input,
    closing: Closing,
    settings_dialog: SettingsDialog,
    save_dialog: SaveDialog,
    help: Help,
    language: WindowLanguage,
    your_games: YourGamesView,
    players: PlayersView,
    today: Option<Today>,
    /// The game and the settings that the window was last dressed for.
    dressed_for: Option<(Tab, Settings)>,
    display: Display,
    pacer: Pacer,
}

impl App {
    pub fn new(ctx: &Context, field: SharedField, launch: Launch) -> Self {
        let woken = Arc::new(Mutex::new(ctx.clone()));
        let wake: Waker = Arc::new({
            let woken = woken.clone();
            move || woken.lock().request_repaint()
        });
        let mut language = WindowLanguage::new(&launch);
        let mut services = Services::new(&wake, &launch);
        let notice = language.follow(services.language());
        services.notices.extend(notice);
        let mut app = Self {
            ctx: ctx.clone(),
            woken,
            save_dialog: SaveDialog::default(),
            tabs: Tabs::new(&launch, services.saves.places().clone(), field, wake),
            services,
            players: PlayersView::default(),
            today: None,
            input: Input::new(ctx),
            closing: Closing::default(),
            settings_dialog: SettingsDialog::default(),
            help: Help::Closed,
            language,
            your_games: YourGamesView::default(),
            dressed_for: None,
            display: Display::new(ctx),
            pacer: Pacer::new((launch.clock)()),
        };
        app.show_tab(launch.tab);
        if launch.is_full_screen {
            app.display.toggle_full_screen(ctx);
        }
        match launch.first_action {
            FirstAction::Play => {}
            FirstAction::Open(path) => app.open(Source::Path(path)),
            FirstAction::Edit(path) => app.notify(WindowEvent::Errand(Errand::Edit(path))),
            FirstAction::UseRules(rules, path) => {
                app.notify(WindowEvent::Errand(Errand::UseRules(rules, path)));
            }
            FirstAction::Watch(source) => app.go(Route::Viewer(Some(source))),
            FirstAction::Join(invitation) => app.join(*invitation),
        }
        app
    }

    /// Goes on in another context, after the graphics have been lost. Every game waits as it stood.
    pub fn move_to(&mut self, ctx: &Context) {
        self.notify(WindowEvent::Leave);
        self.ctx = ctx.clone();
        *self.woken.lock() = ctx.clone();
        self.input = Input::new(ctx);
        self.display = Display::new(ctx);
        self.dressed_for = None;
        self.tabs.all().for_each(|tab| tab.renew_screen(ctx));
        self.apply_theme();
    }

    /// Whether a load, a save or a search is under way.
    pub fn is_busy(&self) -> bool {
        self.services.is_busy()
            || self.tabs.is_busy()
            || self.today.as_ref().is_some_and(Today::is_busy)
    }

    /// Takes what the gamepads report, from any thread.
    pub fn pad_inlet(&self) -> impl Fn(PadEvent) + Send + use<> {
        self.input.pads.inlet(&self.ctx)
    }

    fn show_tab(&mut self, tab: Tab) {
        self.tabs.close_viewer();
        self.tabs.show(&self.ctx, tab, &mut self.services);
        self.apply_theme();
    }

    fn follow_language(&mut self) {
        let before = self.language.settled();
        let notice = self.language.follow(self.services.language());
        self.services.notices.extend(notice);
        if self.language.settled() != before {
            self.players.refresh(&self.services);
        }
    }

    fn notify(&mut self, event: WindowEvent) {
        self.tabs.notify_current(event, &mut self.services);
    }

    /// Hands out the colours, the keys and the speed, if the game or the settings have changed.
    fn apply_theme(&mut self) {
        let settings = self.services.settings();
        let tab = self.tabs.shown;
        if self
            .dressed_for
            .as_ref()
            .is_some_and(|(old_tab, old)| *old_tab == tab && old == settings)
        {
            return;
        }
        let contrast = if settings.high_contrast { Contrast::High } else { Contrast::Usual };
        theme::apply(
            &self.ctx,
            Palette { board: settings.board, ..Palette::new(games::accent(tab), contrast) },
        );
        self.input.steering = settings.steering;
        self.input.mouse_gain = settings.mouse.share();
        let animation_time = if settings.reduced_motion { 0.0 } else { 0.1 };
        self.ctx.global_style_mut(|style| style.animation_time = animation_time);
        self.tabs.field.with(|field| field.set_speed(settings.speed.0));
        self.input.keyboard.bindings = Bindings::new(&settings.keys);
        self.dressed_for = Some((tab, settings.clone()));
        self.ctx.request_repaint();
    }

    fn read_input(&mut self, now: Instant) {
        let is_covered = self.ctx.memory(|memory| memory.top_modal_layer().is_some())
            || Popup::is_any_open(&self.ctx)
            || !self.services.notices.is_empty()
            || self.tabs.current().is_some_and(|tab| tab.has_question());
        if self.services.wanted_focus.is_some() {
            self.input.keyboard.forget_held();
        }
        let is_in_play = self.needs().is_in_play;
        self.input.begin_frame(now, is_covered, is_in_play);
        if !is_covered && let Some(focus) = self.services.wanted_focus.take() {
            self.give_keyboard(focus);
        }
        self.settings_dialog.keys.listen(&self.ctx, &mut self.input.keyboard, &mut self.services);
        if self.input.shortcut(Key::M) {
            let settings = self.services.settings();
            self.services.change_settings(Settings { muted: !settings.muted, ..settings.clone() });
        }
        if self.input.keyboard.pressed(Key::F1) {
            self.help = Help::Closed;
        }
        if self.ctx.input(|input| input.events.contains(&Event::WindowFocused(true))) {
            self.services.reload();
        }
        if let Some(link) = clipboard::take_link(&self.ctx, &self.input) {
            self.follow_link(&link);
        }
        if let Some(file) = self.ctx.input_mut(|input| input.raw.dropped_files.pop()) {
            self.open(Source::Path(file.path().into()));
        }
    }

    fn give_keyboard(&self, focus: Focus) {
        let widget = match focus {
            // On a touch screen a name field would bring up the keyboard unasked, and a pad has none.
            Focus::Seat(index) if self.input.has_keys() => seat_form::field_id(index),
            Focus::BadName(index) if !self.input.is_pad() => {
                seat_form::reveal(&self.ctx, index);
                seat_form::field_id(index)
            }
            _ => canvas::id(),
        };
        self.ctx.memory_mut(|memory| memory.request_focus(widget));
    }

    /// The tabs and their buttons, if the layout has room for them. Their keys always work.
    fn show_strip(&mut self, ui: &mut Ui, layout: &Layout) {
        let strip = Strip {
            shown: self.tabs.shown,
            player: self.services.household.player(),
            unfinished: self.tabs.unfinished(),
            calling: &self.your_games.calling,
            has_rooms: self.services.your_games.seats().next().is_some(),
            is_muted: self.services.settings().muted,
            is_unsaved: platform::is_storage_blocked() || self.closing.has_failed_save(),
        };
        let click = layout.strip.and_then(|rect| strip.show(ui, rect));
        let by_pad = strip::shoulders(&self.input, self.tabs.shown);
        // A shoulder button is easily pressed by accident.
        let by_pad = by_pad.filter(|_| !self.needs().is_in_play);
        match click.or(strip::keys(&self.input)).or(by_pad) {
            Some(Click::Tab(tab)) if tab != self.tabs.shown || self.tabs.has_viewer() => {
                self.show_tab(tab)
            }
            Some(Click::Tab(_)) | None => {}
            Some(Click::YourGames) => self.your_games.open(&mut self.services),
            Some(Click::Player) => self.players.open(&self.services),
            Some(Click::Today) => self.go(Route::Today(platform::this_day())),
            Some(Click::Language) => self.settings_dialog.open_at_language(&mut self.services),
            Some(Click::Help) => self.help = Help::Game,
            Some(Click::Settings) => self.settings_dialog.open(&mut self.services),
            Some(Click::NotSaved) if platform::is_storage_blocked() => {
                self.services.notices.push_back(services::storage_is_blocked());
            }
            Some(Click::NotSaved) => self.closing.ask_again(),
            Some(Click::FullScreen) => {
                self.display.toggle_full_screen(&self.ctx);
                self.services.wanted_focus = self.tabs.current().map(|tab| tab.focus());
            }
        }
    }

    fn needs(&mut self) -> Needs {
        self.tabs.current().map(|tab| tab.needs()).unwrap_or_default()
    }

    /// Of the messages and questions, only the oldest is shown.
    fn show_dialogs(&mut self) {
        let title = if self.tabs.has_viewer() {
            tr!("How to play a replay").into()
        } else {
            tr!("How to play {game}", game = self.tabs.shown)
        };
        let keyboard = &self.input.keyboard;
        if let Some(request) = self.settings_dialog.show(&self.ctx, keyboard, &mut self.services) {
            self.transfer(request);
        }
        let in_sight = self.tabs.current().and_then(|tab| tab.secret_of_seat());
        if let Some(invitation) = self.your_games.show(&self.ctx, in_sight, &mut self.services) {
            self.join(invitation);
        }
        self.services.save_your_games();
        self.show_household();
        let Some(tab) = self.tabs.current() else { return };
        self.help.show(&self.ctx, &title, |ui| tab.help(ui, &self.input.keyboard));
        self.save_dialog.show(&self.ctx, &mut self.services.exporter);
        if let Some(notice) = self.services.notices.front() {
            if Dialog::plain(&notice.title, 400.0, tr!("OK"))
                .show_text(&self.ctx, &notice.text)
                .is_some()
            {
                self.services.notices.pop_front();
            }
        } else if self.closing.is_asking() {
            self.closing.offer_retry(&self.ctx, &mut self.services);
        } else {
            tab.show_question(&self.ctx, &mut self.services);
        }
    }

    /// Sees that the keyboard always has somewhere to go, and that the pointer is held if need be.
    fn settle_input(&mut self, layout: &Layout) {
        let Some(tab) = self.tabs.current() else { return };
        let focus = tab.focus();
        let holds_pointer = tab.holds_pointer() && !self.input.is_touch() && !self.input.is_pad();
        self.display.hold_pointer(&self.ctx, holds_pointer.then_some(layout.canvas.rect));
        // Tab leaves the last widget one frame before it reaches the first.
        let is_adrift = self
            .ctx
            .memory(|memory| memory.focused().is_none() && memory.top_modal_layer().is_none())
            && !self.input.keyboard.pressed(Key::Tab);
        if is_adrift
            && !self.input.is_covered
            && !Popup::is_any_open(&self.ctx)
            && self.services.wanted_focus.is_none()
        {
            self.give_keyboard(focus);
        }
    }
}

/// Covers a display that goes away, which ends the program with a panic in winit.
impl Drop for App {
    fn drop(&mut self) {
        self.closing.close_at_once(&mut self.tabs, &mut self.services);
    }
}

impl eframe::App for App {
    fn logic(&mut self, ctx: &Context, _frame: &mut eframe::Frame) {
        self.follow_language();
        let is_visible = ctx.input(|input| input.viewport().visible()) != Some(false);
        if !is_visible {
            self.notify(WindowEvent::Leave);
        }
        let for_rooms = self.tabs.tick_rooms(is_visible, &mut self.services);
        if let Some(due) = for_rooms.into_iter().chain(self.services.follow_your_games()).min() {
            ctx.request_repaint_after(due.saturating_duration_since(self.services.now()));
        }
        let in_sight = self.tabs.current().and_then(|tab| tab.secret_of_seat());
        self.your_games.tell_of_moves(ctx, in_sight.filter(|_| is_visible), &mut self.services);
        if !is_visible {
            self.services.sound_out();
        }
        self.follow_transfer();
        self.follow_export();
        if self.closing.update(ctx, &mut self.tabs, &mut self.services) {
            self.help = Help::Closed;
            self.settings_dialog.is_open = false;
        }
    }

    fn raw_input_hook(&mut self, ctx: &Context, raw: &mut RawInput) {
        input::drop_double_press(ctx, &mut raw.events);
        self.input.hold_back_tab(&mut raw.events);
        raw.max_texture_side = raw.screen_rect.map(|it| display::largest_texture(ctx, it));
    }

    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        let clock = Clock::new(self.services.now(), self.services.settings().reduced_motion);
        self.ctx.accesskit_node_builder(egui::accesskit_root_id(), |it| it.set_label("Arcade"));
        self.read_input(clock.now);
        let needs = self.needs();
        let device = self.display.fit(&self.ctx, self.services.settings().size, needs);
        let layout = Layout::new(self.ctx.content_rect(), device, needs);
        if layout.strip.is_none() {
            ui.painter().rect_filled(layout.area, 0, Color32::BLACK);
        }
        self.show_strip(ui, &layout);
        // The strip may have changed the game.
        let layout = Layout::new(layout.area, device, self.needs());
        let salt = self.tabs.shown as u8;
        if let Some(tab) = self.tabs.current() {
            ui.push_id(salt, |ui| tab.show(ui, &layout, &self.input, &clock, &mut self.services));
        }
        self.show_dialogs();
        if let Some(route) = self.services.route.take() {
            self.go(route);
        }
        self.apply_theme();
        self.settle_input(&layout);
        self.services.sound_out();
        if let Some(text) = self.services.copied.take() {
            self.ctx.copy_text(text);
        }
        if IS_BROWSER {
            clipboard::hand_copies_to_page(&self.ctx);
        }
        if self.needs() != needs {
            self.ctx.request_repaint();
        }
        if clock.is_animating() {
            self.pacer.ask_for_frame(&self.ctx, clock.now);
        }
    }

    fn on_exit(&mut self, _gl: Option<&eframe::glow::Context>) {
        self.closing.close_at_once(&mut self.tabs, &mut self.services);
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        visuals.panel_fill.to_normalized_gamma_f32()
    }
}
