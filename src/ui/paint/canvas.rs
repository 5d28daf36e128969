//! The 600x400 canvas: its frame, its share of the keyboard, and the words written on it.

use egui::{
    Align2, Color32, EventFilter, FontId, Id, Painter, Pos2, Rect, Response, Role, Sense, Stroke,
    StrokeKind, Ui, WidgetInfo, accesskit, vec2,
};

use super::block_letters;
use super::clock::Clock;
use super::theme::{self, CORNER, Palette};
use crate::physics::{Body, CENTRE, Vector};

pub fn id() -> Id {
    Id::unique("canvas")
}

/// Converts the field's coordinates for a painter that is clipped to the canvas.
pub trait OnField {
    fn at(&self, place: Vector) -> Pos2;

    fn xy(&self, x: f32, y: f32) -> Pos2 {
        self.at(Vector::new(x, y))
    }

    fn rect_of(&self, body: &Body) -> Rect {
        Rect::from_center_size(self.at(body.position()), vec2(body.width(), body.height()))
    }
}

impl OnField for Painter {
    fn at(&self, place: Vector) -> Pos2 {
        self.clip_rect().min + vec2(place.x, place.y)
    }
}

pub struct Canvas<'a> {
    pub clock: &'a Clock,
    pub painter: Painter,
    pub response: Response,
    pub palette: Palette,
}

impl<'a> Canvas<'a> {
    /// Paints the empty canvas. `label` is what a screen reader calls it.
    pub fn new(ui: &mut Ui, rect: Rect, clock: &'a Clock, label: &str) -> Self {
        let palette = theme::palette(ui);
        let response = ui.interact(rect, id(), Sense::click_and_drag());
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
        let edge = if response.has_focus() { palette.accent } else { palette.line };
        ui.painter().rect(rect, 0, palette.deep, Stroke::new(2.0, edge), StrokeKind::Outside);
        Self {
            painter: Painter::new(ui.ctx().clone(), ui.layer_id(), rect),
            response,
            palette,
            clock,
        }
    }

    pub fn to_field(&self, point: Pos2) -> Vector {
        let offset = point - self.response.rect.min;
        Vector::new(offset.x, offset.y)
    }

    /// Whether a button or a finger went down on the canvas in this frame.
    pub fn was_pressed(&self) -> bool {
        self.response.contains_pointer()
            && self.response.ctx.input(|input| input.pointer.primary_pressed())
    }

    /// Where the pointer is, in the field's coordinates.
    pub fn pointer(&self) -> Option<Vector> {
        self.response.ctx.pointer_latest_pos().map(|point| self.to_field(point))
    }

    /// Names a square or a hole for screen readers. Tells whether one of them pressed it.
    pub fn describe_part(
        &self,
        ui: &Ui,
        index: usize,
        centre: Vector,
        size: f32,
        label: impl Fn() -> String,
    ) -> bool {
        let rect = Rect::from_center_size(self.painter.at(centre), vec2(size, size));
        let part = ui.interact(rect, id().with(index), Sense::hover());
        part.widget_info(|| WidgetInfo::labeled(Role::Button, true, label()));
        ui.ctx().accesskit_node_builder(part.id, |node| node.add_action(accesskit::Action::Click));
        ui.input(|input| input.has_accesskit_action_request(part.id, accesskit::Action::Click))
    }

    pub fn text(&self, at: Pos2, anchor: Align2, size: f32, colour: Color32, text: &str) -> Rect {
        self.painter.text(at, anchor, text, FontId::proportional(size), colour)
    }

    /// Says what to do next, on a plate at height `y`.
    pub fn prompt(&self, y: f32, text: &str) {
        let galley =
            self.painter.layout(text.into(), FontId::proportional(16.0), self.palette.text, 540.0);
        let rect = Rect::from_center_size(self.painter.xy(CENTRE.x, y), galley.size());
        self.plate(rect.expand2(vec2(14.0, 7.0)));
        self.painter.galley(rect.min, galley, self.palette.text);
    }

    /// The same without a plate, for when play goes on behind it.
    pub fn hint(&self, y: f32, text: &str) {
        self.text(
            self.painter.xy(CENTRE.x, y),
            Align2::CENTER_CENTER,
            16.0,
            self.palette.text,
            text,
        );
    }

    /// A headline in block letters and some lines under it, in the middle of the canvas.
    /// The last line says what to do next.
    pub fn banner(&self, headline: &str, lines: &[&str]) {
        self.banner_at(CENTRE, headline, lines);
    }

    pub fn banner_at(&self, centre: Vector, headline: &str, lines: &[&str]) {
        let Palette { text, muted, accent, .. } = self.palette;
        let galleys = lines.iter().enumerate().map(|(index, line)| {
            let (size, colour) =
                if index + 1 == lines.len() { (15.0, muted) } else { (18.0, text) };
            self.painter.layout(
                (*line).into(),
                FontId::proportional(size),
                colour,
                centre.x * 2.0 - 80.0,
            )
        });
        let galleys: Vec<_> = galleys.collect();
        let mut size = block_letters::size(headline) * 4.0 + vec2(0.0, 6.0);
        for galley in &galleys {
            size = vec2(size.x.max(galley.size().x), size.y + galley.size().y + 7.0);
        }
        let rect = Rect::from_center_size(self.painter.at(centre), size);
        self.plate(rect.expand2(vec2(26.0, 20.0)));
        self.painter.add(block_letters::text(
            headline,
            rect.center_top(),
            Align2::CENTER_TOP,
            4.0,
            accent,
        ));
        let mut y = rect.top() + 34.0;
        for galley in galleys {
            let size = galley.size();
            self.painter.galley(Pos2::new(rect.center().x - size.x / 2.0, y + 7.0), galley, text);
            y += size.y + 7.0;
        }
    }

    /// A key's label in the outline of a key.
    pub fn key_cap(&self, at: Pos2, label: &str, colour: Color32) {
        let text = self.text(at, Align2::CENTER_CENTER, 13.5, colour, label);
        let cap = Rect::from_center_size(at, vec2((text.width() + 10.0).max(22.0), 22.0));
        self.painter.rect_stroke(cap, 0, Stroke::new(1.0, colour), StrokeKind::Inside);
    }

    fn plate(&self, rect: Rect) {
        let edge = Stroke::new(1.0, self.palette.line);
        self.painter.rect(rect, CORNER, self.palette.card, edge, StrokeKind::Inside);
    }
}
