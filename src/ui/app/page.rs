//! Starts the arcade on a web page, and takes the page's calls.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use egui::{Context, FontData, FontDefinitions, FontFamily, RawInput, Ui};
use epaint_default_fonts::{EGUI_ICONS, UBUNTU_LIGHT};
use strum::IntoEnumIterator;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::App;
use super::script_fonts::ScriptFonts;
use crate::field::{Field, SharedField};
use crate::helpers::Tab;
use crate::language::Language;
use crate::net::Link;
use crate::platform::pads::{self, PadEvent};
use crate::platform::{self, Instant, Source};
use crate::play::replay::check;
use crate::play::{FirstAction, Launch, WindowEvent, fixed_run};
use crate::store::Places;
use crate::store::replay::Replay;

/// The app as eframe has it. The page has it too, and keeps it when the graphics are lost.
struct Shared(Rc<RefCell<App>>, ScriptFonts);

impl eframe::App for Shared {
    fn logic(&mut self, ctx: &Context, frame: &mut eframe::Frame) {
        self.0.borrow_mut().logic(ctx, frame);
    }

    fn raw_input_hook(&mut self, ctx: &Context, raw: &mut RawInput) {
        self.0.borrow_mut().raw_input_hook(ctx, raw);
    }

    fn ui(&mut self, ui: &mut Ui, frame: &mut eframe::Frame) {
        self.0.borrow_mut().ui(ui, frame);
        self.1.follow(ui.ctx());
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        self.0.borrow().clear_color(visuals)
    }
}

#[wasm_bindgen]
pub struct Page {
    runner: eframe::WebRunner,
    app: Rc<RefCell<App>>,
    /// Opened when there first is a pad.
    pads: RefCell<Option<pads::Reader>>,
}

impl Page {
    /// Runs on `canvas` the app that `get_app` gives.
    async fn run(
        canvas: HtmlCanvasElement,
        get_app: impl FnOnce(&Context) -> Rc<RefCell<App>> + 'static,
    ) -> Result<Self, JsValue> {
        let options = eframe::WebOptions {
            webgl_context_option: eframe::WebGlContextOption::WebGl2,
            ..Default::default()
        };
        let made = Rc::new(Cell::new(None));
        let create = {
            let made = made.clone();
            move |creation: &eframe::CreationContext| {
                creation.egui_ctx.set_fonts(fonts());
                let app = get_app(&creation.egui_ctx);
                made.set(Some(app.clone()));
                Ok(Box::new(Shared(app, ScriptFonts::new(&creation.egui_ctx)))
                    as Box<dyn eframe::App>)
            }
        };
        let runner = eframe::WebRunner::new();
        runner.start(canvas, options, Box::new(create)).await?;
        Ok(Self { runner, app: made.take().ok_or("no app was made")?, pads: RefCell::default() })
    }
}

#[wasm_bindgen]
impl Page {
    /// There is no thread here: each frame advances the field itself.
    pub async fn start(canvas: HtmlCanvasElement, game: String) -> Result<Page, JsValue> {
        if let Err(error) = platform::database::open().await {
            platform::complain(format_args!("all is kept in local storage, since {error}"));
        }
        let launch = Launch {
            speaker: platform::audio::play,
            clock: Instant::now,
            tab: game.parse().unwrap_or(Tab::Pong),
            seed: None,
            language: None,
            system_language: Language::first_of(&platform::locales()),
            start_server: None,
            first_action: FirstAction::Play,
            is_full_screen: false,
            places: Places::find(None),
        };
        let field = SharedField::new(Field::new(Instant::now()));
        Self::run(canvas, |ctx| Rc::new(RefCell::new(App::new(ctx, field, launch)))).await
    }

    /// Goes on with the same games on a new canvas, after [`Page::stop`].
    pub async fn move_to(&self, canvas: HtmlCanvasElement) -> Result<Page, JsValue> {
        let app = self.app.clone();
        let move_app = |ctx: &Context| {
            app.borrow_mut().move_to(ctx);
            app
        };
        Self::run(canvas, move_app).await
    }

    pub fn game_count() -> usize {
        Tab::iter().count()
    }

    /// Lets the browser tests see that the rules compute here what they do on the desktop.
    pub fn checksum(run: &str) -> Result<u32, String> {
        fixed_run::checksum(run).map_err(|error| error.to_string())
    }

    /// Lets the browser tests see that a replay gives the score here that it gave on the desktop.
    pub fn verify(replay: &str) -> Result<u32, String> {
        let replay = Replay::read(replay).map_err(|error| error.to_string())?;
        check(&replay).and_then(|end| end.result).map_err(|error| error.to_string())?;
        Ok(replay.score)
    }

    pub fn go_to(&self, game: &str) {
        if let Ok(tab) = game.parse() {
            self.with_app(|app| app.show_tab(tab));
        }
    }

    /// Follows an address that leads to a room. Any other hands the game its `text`, which is what
    /// it has after the game's name.
    pub fn open_link(&self, address: &str, text: String) {
        if Link::is_meant(address) {
            self.with_app(|app| app.follow_link(address));
        } else {
            self.with_app(|app| app.notify(WindowEvent::File(Source::Link(text))));
        }
    }

    pub fn open_file(&self, name: String, bytes: Option<Vec<u8>>) {
        self.with_app(|app| app.open(Source::Upload(name, bytes)));
    }

    /// Pauses and saves now, for a page that loses the focus and may never get it back.
    pub fn put_away(&self) {
        self.with_app(|app| {
            // The releases of the keys that are down will go elsewhere.
            app.input.keyboard.forget_held();
            app.notify(WindowEvent::Leave);
            app.services.flush();
        });
    }

    /// A file that was asked for has come.
    pub fn wake(&self) {
        self.with_app(|_| ());
    }

    /// Picks up what other tabs have saved.
    pub fn come_back(&self) {
        self.with_app(|app| app.services.reload());
    }

    pub fn leave(&self) {
        self.with_app(|app| {
            app.tabs.close_all(&mut app.services);
            app.services.flush();
        });
    }

    /// Does what Esc does in a running game. The browser has kept that key, to free the pointer.
    pub fn escape(&self) {
        self.with_app(|app| app.input.has_missed_escape = true);
    }

    /// Pauses, saves and stops drawing, for a page that has lost its graphics.
    pub fn stop(&self) {
        self.put_away();
        self.runner.destroy();
    }

    pub fn poll_pads(&self) {
        let Ok(report) = self.app.try_borrow().map(|app| app.pad_inlet()) else { return };
        match &mut *self.pads.borrow_mut() {
            Some(reader) => reader.poll(report),
            unopened => *unopened = pads::Reader::open(report),
        }
    }

    fn with_app(&self, visit: impl FnOnce(&mut App)) {
        if let Ok(mut app) = self.app.try_borrow_mut() {
            visit(&mut app);
            app.ctx.request_repaint();
        }
    }
}

/// egui's usual fonts, less the monospaced one. Nothing uses that, and it is 150 kB of the download.
fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    for (name, bytes) in [("Ubuntu-Light", UBUNTU_LIGHT), ("egui-icons", EGUI_ICONS)] {
        fonts.font_data.insert(name.into(), FontData::from_static(bytes).into());
        for family in [FontFamily::Proportional, FontFamily::Monospace] {
            fonts.families.entry(family).or_default().push(name.into());
        }
    }
    fonts
}
