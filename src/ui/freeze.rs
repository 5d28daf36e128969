//! Spares a running game the cost of the widgets around it.
//!
//! Laying them out takes longer than the game does, and without input they hardly change. So they
//! run now and then, and the frames between show the triangles that they last made.

use std::cell::Cell;
use std::sync::Arc;
use std::time::Duration;

use egui::epaint::{ClippedPrimitive, ClippedShape, Primitive};
use egui::{Context, LayerId, Painter, Rect, Sense, Shape, Ui, WidgetRect};

use crate::platform::Instant;

/// How long a picture is shown, if it is known to go out of date and if not.
const BRIEF: Duration = Duration::from_millis(250);
const LONG: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Freeze {
    picture: Option<Picture>,
    /// How many of the frame's shapes lie behind all that moves.
    backdrop: Cell<usize>,
    attention: Attention,
    is_brief: Cell<bool>,
}

/// What a frame's input, or a load that has ended, concerns.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Attention {
    /// The game alone; so is no input at all.
    Game,
    #[default]
    Widgets,
}

/// What stood around the canvas in one frame, and its backdrop.
struct Picture {
    taken: Instant,
    window: Rect,
    widgets: Vec<WidgetRect>,
    shapes: Vec<ClippedShape>,
    /// Their triangles, and the size of the font texture that these point into.
    meshes: Option<([usize; 2], Vec<ClippedShape>)>,
}

impl Freeze {
    /// Whether the tabs, the footer and the panel are to be left out of this frame.
    pub fn is_on(&self) -> bool {
        self.picture.is_some()
    }

    /// For whatever changes the widgets or the backdrop with no input for them.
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

    pub fn begin_frame(&mut self, ui: &Ui, now: Instant, attention: Attention) {
        self.attention = attention;
        self.picture.take_if(|picture| {
            now - picture.taken > if self.is_brief.get() { BRIEF } else { LONG }
                || picture.window != ui.ctx().content_rect()
                || !is_calm(ui.ctx(), attention)
        });
        if !self.is_on() {
            self.is_brief.set(false);
        }
        // egui matches a click with the widgets of the frame before, and paints again if it misses one.
        for widget in self.picture.iter().flat_map(|picture| &picture.widgets) {
            ui.interact(
                widget.rect,
                widget.id,
                if widget.enabled { widget.sense } else { Sense::hover() },
            );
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
        match &mut self.picture {
            Some(picture) => picture.paint(ctx, shapes),
            None if is_moving && is_calm(ctx, self.attention) => {
                self.picture = Some(Picture::take(ctx, shapes, self.backdrop.get(), canvas))
            }
            None => {}
        }
        if self.picture.take_if(|_| !is_moving).is_some() {
            ctx.request_repaint();
        }
    }
}

/// No input for a widget, no tooltip or dialog, and no screen reader, which needs every widget in
/// every frame.
fn is_calm(ctx: &Context, attention: Attention) -> bool {
    attention == Attention::Game
        && ctx.memory(|memory| memory.areas().visible_layer_ids().len() <= 1)
        && !ctx.has_accesskit_node(egui::accesskit_root_id())
}

impl Picture {
    fn take(ctx: &Context, shapes: &[ClippedShape], backdrop: usize, canvas: Rect) -> Self {
        let widgets = ctx.viewport(|viewport| {
            let all = viewport.prev_pass.widgets.get_layer(LayerId::background());
            all.filter(|widget| widget.sense.interactive() && !canvas.intersects(widget.rect))
                .copied()
                .collect()
        });
        let is_outside = |clipped: &&ClippedShape| {
            !canvas.intersects(clipped.clip_rect)
                || !canvas.intersects(clipped.shape.visual_bounding_rect())
        };
        let rest = shapes.iter().skip(backdrop).filter(is_outside);
        let shapes = shapes.iter().take(backdrop).chain(rest).cloned().collect();
        Self { taken: Instant::now(), window: ctx.content_rect(), widgets, shapes, meshes: None }
    }

    fn paint(&mut self, ctx: &Context, shapes: &mut Vec<ClippedShape>) {
        let texture = ctx.fonts(|fonts| fonts.font_image_resolution());
        self.meshes.take_if(|(size, _)| *size != texture);
        let to_shape = |ClippedPrimitive { clip_rect, primitive }| match primitive {
            Primitive::Mesh(mesh) => Some(ClippedShape::new(clip_rect, Arc::new(mesh))),
            _ => None,
        };
        let (_, meshes) = self.meshes.get_or_insert_with(|| {
            let primitives = ctx.tessellate(self.shapes.clone(), ctx.pixels_per_point());
            (texture, primitives.into_iter().filter_map(to_shape).collect())
        });
        shapes.splice(..0, meshes.iter().cloned());
    }
}
