//! Spares a running game the cost of the widgets around it.
//!
//! Laying them out takes longer than the game does, and without input they hardly change. So they
//! run now and then, and the frames between show a picture of them.

use std::cell::Cell;
use std::time::Duration;

use egui::epaint::ClippedShape;
use egui::{Context, LayerId, Painter, Rect, Shape, Ui, UiBuilder, WidgetRect};

use super::picture::Picture;
use crate::platform::Instant;

/// How long the widgets stay frozen, if they are known to go out of date and if not.
const BRIEF: Duration = Duration::from_millis(250);
const LONG: Duration = Duration::from_secs(2);

pub struct Freeze {
    frozen: Option<Frozen>,
    /// What stood around the canvas when the widgets last froze, and its backdrop.
    pub picture: Picture,
    /// How many of the frame's shapes lie behind all that moves.
    backdrop: Cell<usize>,
    attention: Attention,
    is_brief: Cell<bool>,
}

/// What has something to do in a frame.
#[derive(Clone, Copy, PartialEq)]
pub enum Attention {
    /// The game alone.
    Game,
    Widgets,
}

struct Frozen {
    since: Instant,
    window: Rect,
    widgets: Vec<WidgetRect>,
}

impl Freeze {
    pub fn new(ctx: &Context) -> Self {
        Self {
            frozen: None,
            picture: Picture::new(ctx),
            backdrop: Cell::new(0),
            attention: Attention::Widgets,
            is_brief: Cell::new(false),
        }
    }

    /// Whether the tabs, the footer and the panel are to be left out of this frame.
    pub fn is_on(&self) -> bool {
        self.frozen.is_some()
    }

    /// For whatever changes the widgets with no input for them.
    pub fn refresh_soon(&self) {
        self.is_brief.set(true);
    }

    /// Paints a part of the canvas that only input changes. Nothing that moves may come before it.
    pub fn backdrop(&self, painter: &Painter, paint: impl FnOnce()) {
        if !self.is_on() {
            paint();
            self.backdrop.set(painter.add(Shape::Noop).0);
        }
    }

    pub fn begin_frame(&mut self, ui: &mut Ui, now: Instant, attention: Attention) {
        self.attention = attention;
        self.frozen.take_if(|frozen| {
            now - frozen.since > if self.is_brief.get() { BRIEF } else { LONG }
                || frozen.window != ui.ctx().content_rect()
                || !is_calm(ui.ctx(), attention)
        });
        let Some(frozen) = &self.frozen else { return self.is_brief.set(false) };
        // egui matches a click with the widgets of the frame before, and takes their look from it.
        let disabled = ui.new_child(UiBuilder::new().disabled());
        for widget in &frozen.widgets {
            let ui = if widget.enabled { &*ui } else { &disabled };
            ui.interact(widget.rect, widget.id, widget.sense);
        }
    }

    /// Takes the picture from the frame's `shapes`, or adds it to them.
    pub fn end_frame(
        &mut self,
        ctx: &Context,
        shapes: &mut Vec<ClippedShape>,
        canvas: Rect,
        is_moving: bool,
    ) {
        if self.is_on() {
            shapes.splice(..0, self.picture.shapes());
        } else if is_moving && is_calm(ctx, self.attention) {
            self.freeze(ctx, shapes, canvas);
        }
        if self.frozen.take_if(|_| !is_moving).is_some() {
            ctx.request_repaint();
        }
    }

    fn freeze(&mut self, ctx: &Context, shapes: &[ClippedShape], canvas: Rect) {
        let is_outside = |clipped: &&ClippedShape| {
            !canvas.intersects(clipped.clip_rect)
                || !canvas.intersects(clipped.shape.visual_bounding_rect())
        };
        let backdrop = shapes.iter().take(self.backdrop.get());
        let around = shapes.iter().skip(self.backdrop.get()).filter(is_outside);
        self.picture.set(ctx, backdrop.chain(around).cloned().collect());
        let widgets = ctx.viewport(|viewport| {
            let all = viewport.prev_pass.widgets.get_layer(LayerId::background());
            all.filter(|widget| widget.sense.interactive() && !canvas.intersects(widget.rect))
                .copied()
                .collect()
        });
        self.frozen = Some(Frozen { since: Instant::now(), window: ctx.content_rect(), widgets });
    }
}

/// No input for a widget, no tooltip or dialog, and no screen reader, which needs every widget in
/// every frame.
fn is_calm(ctx: &Context, attention: Attention) -> bool {
    attention == Attention::Game
        && ctx.memory(|memory| memory.areas().visible_layer_ids().len() <= 1)
        && !ctx.has_accesskit_node(egui::accesskit_root_id())
}
