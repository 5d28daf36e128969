//! Starts the arcade on a web page, and takes the page's calls.

use wasm_bindgen::prelude::*;

use super::App;
use crate::field::{Field, SharedField};
use crate::platform::{Instant, Source};
use crate::store::Places;
use crate::{Launch, Tab};

fn tab_named(name: &str) -> Option<Tab> {
    Tab::ALL.into_iter().find(|tab| tab.title().eq_ignore_ascii_case(name))
}

#[wasm_bindgen]
pub struct Page(eframe::WebRunner);

#[wasm_bindgen]
impl Page {
    /// There is no thread here: each frame advances the field itself.
    pub async fn start(canvas: web_sys::HtmlCanvasElement, game: String) -> Result<Page, JsValue> {
        let tab = tab_named(&game).unwrap_or(Tab::Pong);
        let launch = Launch {
            speaker: crate::platform::audio::play,
            tab,
            seed: None,
            open: None,
            places: Places::find(None),
        };
        let options = eframe::WebOptions {
            webgl_context_option: eframe::WebGlContextOption::WebGl2,
            ..Default::default()
        };
        let (runner, field) =
            (eframe::WebRunner::new(), SharedField::new(Field::new(Instant::now())));
        runner
            .start(
                canvas,
                options,
                Box::new(|creation| Ok(Box::new(App::new(&creation.egui_ctx, field, launch)))),
            )
            .await?;
        Ok(Page(runner))
    }

    pub fn go_to(&self, game: &str) {
        self.with_app(|app| tab_named(game).into_iter().for_each(|tab| app.open(tab)));
    }

    pub fn open_file(&self, name: String, bytes: Option<Vec<u8>>) {
        self.with_app(|app| app.offer_file(Source::Upload(name, bytes)));
    }

    pub fn put_away(&self, is_leaving: bool) {
        self.with_app(|app| app.put_away(is_leaving));
    }

    fn with_app(&self, visit: impl FnOnce(&mut App)) {
        if let Some(mut app) = self.0.app_mut::<App>() {
            visit(&mut app);
        }
    }
}
