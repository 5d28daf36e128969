//! A diagram as the bytes of a picture file.

use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, MetadataProvider};
use vello_cpu::color::{OpaqueColor, Srgb};
use vello_cpu::kurbo::{Affine, BezPath, Circle, Point, Rect, Shape as _};
use vello_cpu::{Pixmap, RenderContext, Resources};

use crate::games::checkers::diagram::{Diagram, Rgb, Shape, Spot};

/// A PNG has so many pixels to each unit of the diagram, which is enough for print.
const SCALE: f32 = 3.0;
/// How far a curve may stray, in the diagram's units.
const TOLERANCE: f64 = 0.02;

#[derive(Clone, Copy, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum PictureFormat {
    Svg,
    Png,
}

impl PictureFormat {
    pub(super) fn encode(self, diagram: &Diagram) -> anyhow::Result<Vec<u8>> {
        match self {
            Self::Svg => Ok(diagram.to_svg().into_bytes()),
            Self::Png => Ok(pixels(diagram)?.into_png()?),
        }
    }
}

fn pixels(diagram: &Diagram) -> anyhow::Result<Pixmap> {
    let font = FontRef::new(epaint_default_fonts::UBUNTU_LIGHT)?;
    let side = (SCALE * diagram.side()) as u16;
    let mut context = RenderContext::new(side, side);
    context.set_transform(Affine::scale(SCALE.into()));
    for (shape, Rgb(colour)) in diagram.shapes() {
        let [_, red, green, blue] = colour.to_be_bytes();
        context.set_paint(OpaqueColor::<Srgb>::from_rgb8(red, green, blue));
        context.fill_path(&outline(shape, &font));
    }
    context.flush();
    let mut pixmap = Pixmap::new(side, side);
    context.render(&mut pixmap, &mut Resources::new());
    Ok(pixmap)
}

fn point([x, y]: Spot) -> Point {
    Point::new(x.into(), y.into())
}

fn outline(shape: Shape, font: &FontRef) -> BezPath {
    match shape {
        Shape::Square { corner, side } => {
            Rect::from_origin_size(point(corner), (side.into(), side.into())).to_path(TOLERANCE)
        }
        Shape::Disc { centre, radius } => {
            Circle::new(point(centre), radius.into()).to_path(TOLERANCE)
        }
        Shape::Polygon(corners) => {
            let mut path = BezPath::new();
            corners.iter().take(1).for_each(|&corner| path.move_to(point(corner)));
            corners.iter().skip(1).for_each(|&corner| path.line_to(point(corner)));
            path
        }
        Shape::Label { start, size, text } => {
            let size = Size::new(size);
            let metrics = font.glyph_metrics(size, LocationRef::default());
            let mut pen = Pen { path: BezPath::new(), origin: start };
            for glyph in text.chars().filter_map(|letter| font.charmap().map(letter)) {
                if let Some(outline) = font.outline_glyphs().get(glyph) {
                    // The font is built in, and all its outlines are sound.
                    let _ = outline.draw(size, &mut pen);
                }
                pen.origin[0] += metrics.advance_width(glyph).unwrap_or_default();
            }
            pen.path
        }
    }
}

/// Adds letters to a path. A font's heights run upward.
struct Pen {
    path: BezPath,
    origin: Spot,
}

impl Pen {
    fn at(&self, x: f32, y: f32) -> Point {
        point([self.origin[0] + x, self.origin[1] - y])
    }
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.at(x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.at(x, y));
    }

    fn quad_to(&mut self, x0: f32, y0: f32, x: f32, y: f32) {
        self.path.quad_to(self.at(x0, y0), self.at(x, y));
    }

    fn curve_to(&mut self, x0: f32, y0: f32, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.curve_to(self.at(x0, y0), self.at(x1, y1), self.at(x, y));
    }

    fn close(&mut self) {
        self.path.close_path();
    }
}
