//! The box that stands for a letter which no font has. egui would draw all such letters in one place.

use egui::epaint::text::{GlyphBitmap, GlyphRasterizer, GlyphRasterizerRequest, RasterizedGlyph};
use egui::{Color32, ColorImage, Context, vec2};

/// It is asked last, so call this after any other way of drawing a letter has been added.
pub fn install(ctx: &Context) {
    ctx.add_glyph_rasterizer(GlyphRasterizer::new("missing letter", hollow_box));
}

fn hollow_box(request: &GlyphRasterizerRequest) -> Option<RasterizedGlyph> {
    if !request.cluster.starts_with(char::is_alphabetic) {
        return None;
    }
    let share = |share: f32| (request.font_size_px * share).round().max(1.0) as usize;
    let [width, height, line, margin] = [0.45, 0.7, 0.06, 0.1].map(share);
    let is_inside = |at: usize, length: usize| at >= line && at + line < length;
    let pixel = |index: usize| {
        let is_hollow = is_inside(index % width, width) && is_inside(index / width, height);
        if is_hollow { Color32::TRANSPARENT } else { Color32::WHITE }
    };
    let bitmap = GlyphBitmap {
        image: ColorImage::new([width, height], (0..width * height).map(pixel).collect()),
        offset_px: vec2(margin as f32, -(height as f32)),
        is_color: false,
    };
    Some(RasterizedGlyph { bitmap, advance_px: (width + 2 * margin) as f32 })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letters_that_no_font_has_stand_side_by_side() {
        let ctx = Context::default();
        install(&ctx);
        let mut widths = [0.0; 2];
        let output = ctx.run_ui(egui::RawInput::default(), |ui| {
            widths = ["山", "山田川"].map(|text| ui.label(text).rect.width());
        });
        output.drop_without_applying_deltas();
        assert!(widths[0] > 4.0 && widths[1] > 2.5 * widths[0], "{widths:?}");
    }
}
