//! Draws the same picture with fewer triangles and fewer draw calls.

use egui::epaint::{ClippedShape, Mesh, RectShape, TessellationOptions, Tessellator};
use egui::{CornerRadius, Rect, Shape};

pub fn simplify(shapes: &mut [ClippedShape], window: Rect, pixels_per_point: f32) {
    let sharp = TessellationOptions { feathering: false, ..Default::default() };
    let mut tessellator = Tessellator::new(pixels_per_point, sharp, [1, 1], Vec::new());
    for ClippedShape { clip_rect, shape, .. } in shapes {
        // Each change of clip is a draw call, and most shapes lie well inside theirs.
        let bounds = shape.visual_bounding_rect();
        if !matches!(shape, Shape::Callback(_))
            && (bounds.is_negative() || clip_rect.contains_rect(bounds))
        {
            *clip_rect = window;
        }
        if let Shape::Rect(rect) = shape
            && covers_whole_pixels(rect, pixels_per_point)
        {
            let mut mesh = Mesh::default();
            tessellator.tessellate_rect(rect, &mut mesh);
            *shape = mesh.into();
        }
    }
}

/// Such a rectangle has no edge to smooth, and smoothing is most of its triangles.
fn covers_whole_pixels(rect: &RectShape, pixels_per_point: f32) -> bool {
    rect.corner_radius == CornerRadius::ZERO
        && rect.round_to_pixels != Some(false)
        && (rect.stroke.width * pixels_per_point).fract() == 0.0
        && (rect.blur_width, rect.angle) == (0.0, 0.0)
        && rect.brush.is_none()
}
