//! A link as a QR code, for a phone's camera.

use egui::emath::GuiRounding;
use egui::{Color32, Mesh, Pos2, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};
use qrcode::{Color, QrCode};

use crate::language::tr;
use crate::ui::paint::Canvas;

/// The white border that a reader needs, in modules.
const QUIET_ZONE: f32 = 4.0;

/// The last text that was drawn, and its code.
#[derive(Default)]
pub struct QrPicture(Option<(String, QrCode)>);

impl QrPicture {
    pub fn draw(&mut self, canvas: &Canvas, centre: Pos2, side: f32, text: &str) {
        let place = |width: f32| canvas.snap(centre - Vec2::splat(width / 2.0));
        canvas.add(self.mesh(text, side, canvas.pixels_per_unit(), place));
    }

    /// As a widget.
    pub fn show(&mut self, ui: &mut Ui, side: f32, text: &str) {
        let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
        response
            .widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!("The link as a QR code")));
        let scale = ui.pixels_per_point();
        let place = |width: f32| (rect.center() - Vec2::splat(width / 2.0)).round_to_pixels(scale);
        ui.painter().add(self.mesh(text, side, scale, place));
    }

    /// `place` gives the corner for a picture of some width.
    fn mesh(
        &mut self,
        text: &str,
        side: f32,
        pixels_per_unit: f32,
        place: impl Fn(f32) -> Pos2,
    ) -> Mesh {
        if self.0.as_ref().is_none_or(|(drawn, _)| drawn != text) {
            self.0 = QrCode::new(text).ok().map(|code| (text.into(), code));
        }
        let mut mesh = Mesh::default();
        let Some((_, code)) = &self.0 else { return mesh };
        let modules = code.width() as f32 + 2.0 * QUIET_ZONE;
        // Each module is a whole number of pixels, so that none is blurred.
        let module = (side * pixels_per_unit / modules).floor().max(1.0) / pixels_per_unit;
        let corner = place(module * modules);
        let paper = Rect::from_min_size(corner, Vec2::splat(module * modules));
        mesh.add_colored_rect(paper, Color32::WHITE);
        for y in 0..code.width() {
            for x in (0..code.width()).filter(|&x| code[(x, y)] == Color::Dark) {
                let at = corner + (vec2(x as f32, y as f32) + Vec2::splat(QUIET_ZONE)) * module;
                mesh.add_colored_rect(Rect::from_min_size(at, Vec2::splat(module)), Color32::BLACK);
            }
        }
        mesh
    }
}
