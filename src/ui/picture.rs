//! Keeps shapes that stay the same for many frames as a texture, which takes two triangles to draw.

use std::sync::{Arc, OnceLock};

use eframe::egui_glow::CallbackFn;
use eframe::glow::{self, HasContext};
use egui::epaint::ClippedShape;
use egui::{
    Color32, ColorImage, Context, LayerId, PaintCallback, Rect, Shape, TextureHandle,
    TextureOptions, pos2,
};

/// All of a texture that OpenGL has filled, which is from the bottom up.
const UPSIDE_DOWN: Rect = Rect::from_min_max(pos2(0.0, 1.0), pos2(1.0, 0.0));

enum Copying {
    Done,
    /// The driver cannot copy from this kind of window.
    Refused,
}

pub struct Picture {
    shapes: Vec<ClippedShape>,
    /// The window in points, and the pixels to a point.
    window: (Rect, f32),
    texture: TextureHandle,
    copying: Arc<OnceLock<Copying>>,
}

impl Picture {
    pub fn new(ctx: &Context) -> Self {
        let blank = ColorImage::filled([1, 1], Color32::TRANSPARENT);
        Self {
            shapes: Vec::new(),
            window: (Rect::NOTHING, 0.0),
            texture: ctx.load_texture("picture", blank, TextureOptions::NEAREST),
            copying: Arc::default(),
        }
    }

    /// Copies a frame and draws it back, once. A software rasteriser compiles a shader for each,
    /// which had better not happen while a ball is in flight.
    pub fn rehearse(&self, ctx: &Context) {
        if self.shapes.is_empty() && self.copying.get().is_none() {
            let rect = ctx.viewport_rect();
            ctx.layer_painter(LayerId::background()).extend([self.copier(rect), self.image(rect)]);
        }
    }

    /// Costs little if the picture is the same as before.
    pub fn set(&mut self, ctx: &Context, shapes: Vec<ClippedShape>) {
        let window = (ctx.viewport_rect(), ctx.pixels_per_point());
        if window != self.window || shapes != self.shapes {
            (self.shapes, self.window, self.copying) = (shapes, window, Arc::default());
        }
    }

    /// What a frame must begin with, to show the picture.
    pub fn shapes(&self) -> Vec<ClippedShape> {
        let (rect, _) = self.window;
        match self.copying.get() {
            None => [&self.shapes[..], &[ClippedShape::new(rect, self.copier(rect))]].concat(),
            Some(Copying::Refused) => self.shapes.clone(),
            Some(Copying::Done) => vec![ClippedShape::new(rect, self.image(rect))],
        }
    }

    fn image(&self, rect: Rect) -> Shape {
        Shape::image(self.texture.id(), rect, UPSIDE_DOWN, Color32::WHITE)
    }

    /// Copies into the texture what the frame has drawn before it.
    #[expect(unsafe_code, reason = "glow's calls are unsafe")]
    fn copier(&self, rect: Rect) -> Shape {
        let (texture, copying) = (self.texture.id(), self.copying.clone());
        let callback = CallbackFn::new(move |info, painter| {
            let Some(texture) = painter.texture(texture) else { return };
            let (gl, [width, height]) = (painter.gl(), info.screen_size_px.map(|side| side as i32));
            // SAFETY: egui runs this with its context current, and the texture comes from it.
            let error = unsafe {
                gl.bind_texture(glow::TEXTURE_2D, Some(texture));
                gl.copy_tex_image_2d(glow::TEXTURE_2D, 0, glow::RGB, 0, 0, width, height, 0);
                gl.get_error()
            };
            let _ =
                copying.set(if error == glow::NO_ERROR { Copying::Done } else { Copying::Refused });
        });
        Shape::Callback(PaintCallback { rect, callback: Arc::new(callback) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn dot(colour: Color32) -> Vec<ClippedShape> {
        vec![ClippedShape::new(Rect::EVERYTHING, Shape::circle_filled(pos2(5.0, 5.0), 2.0, colour))]
    }

    fn picture_after(ctx: &Context, copying: Copying) -> Picture {
        let mut picture = Picture::new(ctx);
        picture.set(ctx, dot(Color32::RED));
        assert!(picture.copying.set(copying).is_ok());
        picture
    }

    #[test]
    fn the_texture_stands_in_until_the_shapes_change() {
        let ctx = Context::default();
        let mut picture = picture_after(&ctx, Copying::Done);
        picture.set(&ctx, dot(Color32::RED));
        let textures: Vec<_> = picture.shapes().iter().map(|all| all.shape.texture_id()).collect();
        assert_eq!(textures, [picture.texture.id()]);
        picture.set(&ctx, dot(Color32::BLUE));
        assert_eq!(picture.shapes()[..1], dot(Color32::BLUE));
        assert!(matches!(picture.shapes()[1].shape, Shape::Callback(_)));
    }

    #[test]
    fn where_the_driver_refuses_the_shapes_are_drawn() {
        let picture = picture_after(&Context::default(), Copying::Refused);
        assert_eq!(picture.shapes(), dot(Color32::RED));
    }
}
