//! The 600x400 canvas. All that is painted on it is given in the field's own units, and is scaled
//! here, so that it is sharp at any size.

use std::cell::Cell;

use egui::emath::TSTransform;
use egui::epaint::TextShape;
use egui::layers::ShapeIdx;
use egui::{
    Align, Align2, Color32, EventFilter, FocusDirection, FontId, Id, Key, Painter, Pos2, Rect,
    Response, Role, Sense, Shape, Stroke, StrokeKind, TextStyle, Ui, Vec2, WidgetInfo, accesskit,
    pos2, vec2,
};

use super::block_letters;
use super::clock::Clock;
use super::theme::{self, Palette};
use crate::physics::{HEIGHT, Vector, WIDTH};

pub const FIELD: Rect = Rect::from_min_max(Pos2::ZERO, pos2(WIDTH, HEIGHT));
const SHADOW: Color32 = Color32::from_black_alpha(200);

pub fn id() -> Id {
    Id::unique("canvas")
}

pub fn point(place: Vector) -> Pos2 {
    pos2(place.x, place.y)
}

/// Where the canvas is in the window, and which part of the field it shows there.
#[derive(Clone, Copy)]
pub struct Viewport {
    pub rect: Rect,
    pub view: Rect,
}

impl Viewport {
    /// From the field's units to the window's points.
    pub fn transform(self) -> TSTransform {
        let scale = self.rect.width() / self.view.width();
        TSTransform::new(self.rect.min - self.view.min * scale, scale)
    }
}

pub struct Canvas<'a> {
    pub clock: &'a Clock,
    pub response: Response,
    pub palette: Palette,
    /// The part of the field that is in sight.
    pub view: Rect,
    painter: Painter,
    transform: TSTransform,
    shake: Cell<Vec2>,
    /// In points. However small the canvas is, its text is not smaller than the widgets'.
    smallest_text: f32,
}

impl<'a> Canvas<'a> {
    /// Paints the frame; the game fills it. `label` is what a screen reader calls it.
    pub fn new(ui: &mut Ui, viewport: Viewport, clock: &'a Clock, label: &str) -> Self {
        let palette = theme::palette(ui);
        let response = ui.interact(viewport.rect, id(), Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, label));
        if response.is_pointer_button_down_on() && !response.has_focus() {
            response.request_focus();
        }
        let filter = EventFilter {
            tab: false,
            horizontal_arrows: true,
            vertical_arrows: true,
            escape: true,
        };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(id(), filter));
        // The filter holds only from the second frame with the focus. Before that, an arrow would
        // hand the focus to a widget beside the canvas.
        let arrows = [Key::ArrowLeft, Key::ArrowRight, Key::ArrowUp, Key::ArrowDown];
        if response.has_focus()
            && ui.input(|input| arrows.iter().any(|&key| input.key_pressed(key)))
        {
            ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        }
        frame(ui.painter(), viewport.rect, &palette, response.has_focus());
        Self {
            clock,
            response,
            palette,
            view: viewport.view,
            painter: Painter::new(ui.ctx().clone(), ui.layer_id(), viewport.rect),
            transform: viewport.transform(),
            shake: Cell::new(Vec2::ZERO),
            smallest_text: TextStyle::Small.resolve(ui.style()).size,
        }
    }

    /// This canvas, with only `view` of the field in sight.
    pub fn part(&self, view: Rect) -> Self {
        Self {
            view,
            painter: self.painter.with_clip_rect(self.transform * view),
            response: self.response.clone(),
            shake: self.shake.clone(),
            ..*self
        }
    }

    pub fn ctx(&self) -> &egui::Context {
        self.painter.ctx()
    }

    pub fn pixels_per_unit(&self) -> f32 {
        self.transform.scaling * self.painter.pixels_per_point()
    }

    /// Moves all that is painted from now on by this much.
    pub fn shake(&self, offset: Vec2) {
        self.shake.set(offset);
    }

    pub fn add(&self, shape: impl Into<Shape>) {
        let mut shape = shape.into();
        shape.transform(self.transform * TSTransform::from_translation(self.shake.get()));
        self.painter.add(shape);
    }

    /// Keeps a place behind what is painted next, for a shape that is not known yet.
    pub fn reserve(&self) -> ShapeIdx {
        self.painter.add(Shape::Noop)
    }

    pub fn set(&self, place: ShapeIdx, mut shape: Shape) {
        shape.transform(self.transform);
        self.painter.set(place, shape);
    }

    pub fn fill(&self, rect: Rect, colour: Color32) {
        let mut mesh = egui::Mesh::default();
        mesh.add_colored_rect(rect, colour);
        self.add(mesh);
    }

    /// Lines of text around `at`, with a shadow that sets them off from anything. Gives their place.
    pub fn text(&self, at: Pos2, anchor: Align2, size: f32, colour: Color32, text: &str) -> Rect {
        let scale = self.transform.scaling;
        let font = self.font(size);
        let width = (self.view.width() - 30.0) * scale;
        let mut job = egui::text::LayoutJob::simple(text.into(), font, Color32::PLACEHOLDER, width);
        job.halign = Align::Center;
        let galley = self.painter.layout_job(job);
        let rect = anchor.anchor_size(self.transform * at, galley.size());
        // On a small canvas the text is large, and moves in from the edge.
        let room = (self.transform * FIELD).shrink(1.0);
        let rect = rect.translate(
            (room.min - rect.min).max(Vec2::ZERO) + (room.max - rect.max).min(Vec2::ZERO),
        );
        let shadow = SHADOW.gamma_multiply(f32::from(colour.a()) / 255.0);
        // Dark text lies on something light, and needs no shadow.
        if colour.intensity() > shadow.a() as f32 / 600.0 {
            let offset = Vec2::splat(scale.round().max(1.0));
            self.painter.add(TextShape::new(rect.center_top() + offset, galley.clone(), shadow));
        }
        self.painter.add(TextShape::new(rect.center_top(), galley, colour));
        self.transform.inverse() * rect
    }

    /// How wide [`Self::text`] would be, in one line.
    pub fn text_width(&self, size: f32, text: &str) -> f32 {
        let galley =
            self.painter.layout_no_wrap(text.into(), self.font(size), Color32::PLACEHOLDER);
        galley.size().x / self.transform.scaling
    }

    fn font(&self, size: f32) -> FontId {
        FontId::proportional((size * self.transform.scaling).max(self.smallest_text).round())
    }

    /// A line in the middle that says what to do next. It has no plate, so that it hides nothing.
    pub fn caption(&self, y: f32, text: &str) {
        self.text(
            pos2(self.view.center().x, y),
            Align2::CENTER_CENTER,
            17.0,
            self.palette.text,
            text,
        );
    }

    /// Block letters with a shadow. Gives their place.
    pub fn blocks(
        &self,
        at: Pos2,
        anchor: Align2,
        block: f32,
        colour: Color32,
        text: &str,
    ) -> Rect {
        let block = self.legible_block(block);
        let rect = anchor.anchor_size(at, block_letters::size(text) * block);
        let shadow = SHADOW.gamma_multiply(f32::from(colour.a()) / 255.0);
        let drop = Vec2::splat(self.snapped(block / 2.0));
        self.add(block_letters::text(text, self.snap(rect.min) + drop, block, shadow));
        self.add(block_letters::text(text, self.snap(rect.min), block, colour));
        rect
    }

    pub fn icon(&self, centre: Pos2, block: f32, colour: Color32, name: &str) {
        let block = self.snapped(block);
        let corner = self.snap(centre - Vec2::splat(block * block_letters::ICON / 2.0));
        self.add(block_letters::icon(name, corner, block, colour));
    }

    /// `block`, made large enough to read and a whole number of pixels.
    pub fn legible_block(&self, block: f32) -> f32 {
        // Capitals are seven blocks high, and seven tenths of a font's size.
        self.snapped(block.max(self.smallest_text / 10.0 / self.transform.scaling))
    }

    /// The nearest length that is a whole number of pixels.
    pub fn snapped(&self, length: f32) -> f32 {
        (length * self.pixels_per_unit()).round().max(1.0) / self.pixels_per_unit()
    }

    /// The nearest corner of a pixel.
    pub fn snap(&self, at: Pos2) -> Pos2 {
        let pixels = self.painter.pixels_per_point();
        self.transform.inverse() * ((self.transform * at * pixels).round() / pixels)
    }

    pub fn to_field(&self, at: Pos2) -> Vector {
        let at = self.transform.inverse() * at;
        Vector::new(at.x, at.y)
    }

    /// Whether a button or a finger went down in this frame on the canvas, and not on a button over it.
    pub fn was_pressed(&self) -> bool {
        let is_its_own = self.ctx().viewport(|it| it.hits.click.is_some_and(|hit| hit.id == id()));
        is_its_own && self.ctx().input(|input| input.pointer.primary_pressed())
    }

    /// Where the pointer is, in the field's units.
    pub fn pointer(&self) -> Option<Vector> {
        self.ctx().pointer_latest_pos().map(|at| self.to_field(at))
    }

    /// Names a square or a hole for screen readers. Tells whether one of them pressed it.
    pub fn describe_part(
        &self,
        ui: &Ui,
        index: usize,
        rect: Rect,
        label: impl Fn() -> String,
    ) -> bool {
        let part = ui.interact(self.transform * rect, id().with(index), Sense::hover());
        part.widget_info(|| WidgetInfo::labeled(Role::Button, true, label()));
        ui.ctx().accesskit_node_builder(part.id, |node| node.add_action(accesskit::Action::Click));
        ui.input(|input| input.has_accesskit_action_request(part.id, accesskit::Action::Click))
    }

    /// Tells screen readers what the canvas shows only as pictures.
    pub fn describe(&self, ui: &Ui, text: impl Fn() -> String) {
        let corner = Rect::from_min_size(self.response.rect.min, vec2(1.0, 1.0));
        let part = ui.interact(corner, id().with("status"), Sense::hover());
        part.widget_info(|| WidgetInfo::labeled(Role::Label, true, text()));
    }
}

/// A bevelled rim, with a line inside it that lights up while the game has the keyboard.
fn frame(painter: &Painter, rect: Rect, palette: &Palette, has_focus: bool) {
    let outer = rect.expand(6.0);
    let light = palette.line.lerp_to_gamma(Color32::WHITE, 0.25);
    let dark = palette.line.lerp_to_gamma(Color32::BLACK, 0.45);
    painter.rect_filled(outer.with_max_y(rect.top()), 0, light);
    painter.rect_filled(outer.with_min_y(rect.bottom()), 0, dark);
    for side in [outer.with_max_x(rect.left()), outer.with_min_x(rect.right())] {
        painter.add(Shape::gradient_rect(side, egui::Direction::TopDown, [light, dark]));
    }
    let line = if has_focus { palette.accent } else { palette.deep };
    painter.rect_stroke(rect, 0, Stroke::new(2.0, line), StrokeKind::Outside);
}
