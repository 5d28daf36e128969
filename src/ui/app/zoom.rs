//! Fitting the window to the chosen size, and a page to its browser.

use egui::{Context, ViewportCommand};

use crate::platform::IS_BROWSER;
use crate::store::{Percent, Settings};
use crate::ui::widgets::layout::{Layout, WINDOW};

/// What a title bar and a desktop's panel take of the screen's height.
const DECORATION: f32 = 60.0;

pub fn fits_screen(ctx: &Context, size: Percent) -> bool {
    let Some(screen) = ctx.input(|input| input.viewport().monitor_size) else { return true };
    let screen = screen * ctx.zoom_factor();
    let window = WINDOW * size.share();
    size == Percent::FULL || (window.x <= screen.x && window.y + DECORATION <= screen.y)
}

/// The chosen size, or the largest below it that fits the screen.
pub fn size_in_use(ctx: &Context, chosen: Percent) -> Percent {
    let is_usable = |&size: &Percent| size <= chosen && fits_screen(ctx, size);
    Settings::SIZES.into_iter().rfind(is_usable).unwrap_or(Percent::FULL)
}

pub struct Zoom {
    /// The zoom for which the window was last asked to resize.
    sized_for: f32,
}

impl Default for Zoom {
    fn default() -> Self {
        Self { sized_for: 1.0 }
    }
}

impl Zoom {
    /// A page zooms to fill the browser; a window takes the size that is set.
    pub fn fit(&mut self, ctx: &Context, size: Percent) {
        let zoom = ctx.zoom_factor();
        let wanted = if IS_BROWSER {
            zoom * Layout::zoom_for(ctx.content_rect().size())
        } else {
            size_in_use(ctx, size).share()
        };
        if wanted > 0.01 && (wanted / zoom - 1.0).abs() > 0.005 {
            ctx.set_zoom_factor(wanted);
        } else if !IS_BROWSER && self.sized_for != zoom {
            self.sized_for = zoom;
            ctx.send_viewport_cmd(ViewportCommand::MinInnerSize(WINDOW));
            ctx.send_viewport_cmd(ViewportCommand::MaxInnerSize(WINDOW));
            ctx.send_viewport_cmd(ViewportCommand::InnerSize(WINDOW));
        }
    }
}
