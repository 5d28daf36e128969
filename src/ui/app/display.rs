//! The size of the window, full screen, and the zoom that fills either.

use egui::{Context, CursorGrab, Rect, Vec2, ViewportCommand};

use crate::helpers::Percent;
use crate::platform::{self, IS_BROWSER};
use crate::store::Settings;
use crate::ui::paint::theme::{self, Density};
use crate::ui::widgets::layout::{Device, Needs, WINDOW};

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

pub fn is_full_screen(ctx: &Context) -> bool {
    platform::page_is_full_screen() || ctx.input(|input| input.viewport().fullscreen == Some(true))
}

pub struct Display {
    /// The size that the window is held at; none while it is free to fill the screen.
    held_at: Option<Percent>,
    /// Full screen has been asked for, and the window system has not answered yet.
    is_growing: bool,
    holds_pointer: bool,
    density: Density,
}

impl Display {
    pub fn new(ctx: &Context) -> Self {
        crate::ui::paint::missing_letter::install(ctx);
        theme::resize(ctx, Density::Mouse);
        Self {
            held_at: Some(Percent::FULL),
            is_growing: false,
            holds_pointer: false,
            density: Density::Mouse,
        }
    }

    pub fn toggle_full_screen(&mut self, ctx: &Context) {
        let wanted = !is_full_screen(ctx) && !self.is_growing;
        if IS_BROWSER {
            return platform::set_page_full_screen(wanted);
        }
        // Window managers do not let a window of fixed size fill the screen.
        if wanted {
            self.held_at = None;
            ctx.send_viewport_cmd(ViewportCommand::Resizable(true));
            ctx.send_viewport_cmd(ViewportCommand::MaxInnerSize(Vec2::INFINITY));
        }
        self.is_growing = wanted;
        ctx.send_viewport_cmd(ViewportCommand::Fullscreen(wanted));
    }

    /// Zooms the widgets to fill the window, and holds the ordinary window at its chosen size.
    pub fn fit(&mut self, ctx: &Context, size: Percent, needs: Needs) -> Device {
        let is_full_screen = is_full_screen(ctx);
        self.is_growing &= !is_full_screen;
        let size = size_in_use(ctx, size);
        if !IS_BROWSER && !is_full_screen && !self.is_growing && self.held_at != Some(size) {
            self.held_at = Some(size);
            let points = WINDOW * size.share() / ctx.zoom_factor();
            ctx.send_viewport_cmd(ViewportCommand::MinInnerSize(points));
            ctx.send_viewport_cmd(ViewportCommand::MaxInnerSize(points));
            ctx.send_viewport_cmd(ViewportCommand::InnerSize(points));
            ctx.send_viewport_cmd(ViewportCommand::Resizable(false));
        }
        let area = ctx.content_rect().size() * ctx.zoom_factor();
        let device = Device::of(area, is_full_screen, platform::is_touch_screen());
        let density = if device == Device::Phone { Density::Fingers } else { Density::Mouse };
        if self.density != density {
            self.density = density;
            theme::resize(ctx, density);
            ctx.request_discard("the widgets have another size");
        }
        let zoom = device.zoom(area, needs);
        if (zoom / ctx.zoom_factor() - 1.0).abs() > 0.005 {
            ctx.set_zoom_factor(zoom);
        }
        device
    }

    /// Keeps the pointer in the window, or on a page in `canvas`, where the platform allows.
    pub fn hold_pointer(&mut self, ctx: &Context, canvas: Option<Rect>) {
        let corners = canvas
            .map(|rect| rect * ctx.zoom_factor())
            .map(|it| [it.left(), it.top(), it.right(), it.bottom()]);
        platform::hold_page_pointer(corners.as_ref().map_or(&[], |corners| corners));
        if self.holds_pointer != canvas.is_some() && !IS_BROWSER {
            self.holds_pointer = canvas.is_some();
            let grab = if self.holds_pointer { CursorGrab::Confined } else { CursorGrab::None };
            ctx.send_viewport_cmd(ViewportCommand::CursorGrab(grab));
        }
    }
}

/// egui keeps every glyph of every size in one texture, and clears that only when it is as large
/// as the GPU allows, which can be a gigabyte. So it is told of a limit that suits the window.
pub fn largest_texture(ctx: &Context, window: Rect) -> usize {
    let pixels = window.size().max_elem() * ctx.pixels_per_point();
    (pixels as usize).next_power_of_two().max(2048)
}
