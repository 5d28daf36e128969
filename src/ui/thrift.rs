//! Draws the same picture with fewer triangles and fewer draw calls.

use egui::epaint::{ClippedShape, Mesh, RectShape, TessellationOptions, Tessellator};
use egui::{CornerRadius, Rect, Shape, Stroke, StrokeKind};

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
            if rect.stroke.color == rect.fill && rect.stroke_kind == StrokeKind::Inside {
                rect.stroke = Stroke::NONE;
            }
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

#[cfg(test)]
mod tests {
    use egui::{Color32, pos2};

    use super::*;

    const WINDOW: Rect = Rect::from_min_max(pos2(0.0, 0.0), pos2(100.0, 100.0));
    const BUTTON: Rect = Rect::from_min_max(pos2(10.0, 10.0), pos2(50.0, 30.0));

    fn simplified(clip: Rect, corner: u8, rim: Color32) -> ClippedShape {
        let button = RectShape::new(BUTTON, corner, Color32::RED, (1.0, rim), StrokeKind::Inside);
        let mut shapes = [ClippedShape::new(clip, button)];
        simplify(&mut shapes, WINDOW, 1.0);
        shapes[0].clone()
    }

    #[test]
    fn a_square_button_keeps_its_size_and_a_rim_only_if_that_shows() {
        for (rim, triangles) in [(Color32::RED, 2), (Color32::BLUE, 10)] {
            let Shape::Mesh(mesh) = simplified(WINDOW, 0, rim).shape else { panic!("no mesh") };
            assert_eq!((mesh.calc_bounds(), mesh.indices.len() / 3), (BUTTON, triangles));
        }
        assert!(matches!(simplified(WINDOW, 4, Color32::RED).shape, Shape::Rect(_)));
    }

    #[test]
    fn a_clip_stays_only_if_it_cuts() {
        let (wide, narrow) = (BUTTON.expand(2.0), BUTTON.shrink(2.0));
        assert_eq!(simplified(wide, 0, Color32::RED).clip_rect, WINDOW);
        assert_eq!(simplified(narrow, 0, Color32::RED).clip_rect, narrow);
    }
}
