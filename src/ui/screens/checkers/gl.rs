//! Sends the three meshes to the GPU once, and draws the board from them with uniforms alone.

#![allow(unsafe_code, reason = "glow's calls are unsafe")]

use std::sync::{Arc, OnceLock};

use eframe::egui_glow::{CallbackFn, ShaderVersion};
use eframe::glow::{self, HasContext};
use egui::{PaintCallback, Rect};
use strum::VariantArray;

use super::meshes::{Model, Vertex};
use super::scene::{BOARD, Draw};
use crate::platform;
use crate::ui::paint::Canvas;

const VERTEX_SHADER: &str = "
in vec4 a_place;
in vec2 a_base;
uniform vec4 u_where;
out vec2 v_base;
out vec2 v_at;
void main() {
    // u_where: centre, half size and the size of a pixel, all with the board as 1.
    vec2 at = u_where.xy + a_place.xy * u_where.z + a_place.zw * u_where.w;
    gl_Position = vec4(2.0 * at.x - 1.0, 1.0 - 2.0 * at.y, 0.0, 1.0);
    v_base = a_base;
    v_at = at;
}";

const FRAGMENT_SHADER: &str = "
in vec2 v_base;
uniform vec4 u_body;
in vec2 v_at;
uniform vec4 u_trim;
uniform float u_rows;
out vec4 colour;
void main() {
    // A shade below 0 stands for wood, whose grain runs across every other square.
    vec2 cell = floor(v_at * u_rows);
    vec2 at = mod(cell.x + cell.y, 2.0) < 1.0 ? v_at : v_at.yx;
    float ring = at.y * 46.0 + 0.9 * sin(at.x * 17.0 + cell.y * 5.0) + 0.8 * sin(at.y * 61.0 + cell.x);
    float grain = 0.5 * pow(fract(ring), 2.0) + 0.12 * sin(ring * 23.0);
    float shade = v_base.x < 0.0 ? grain + 0.5 * length(v_at - 0.3) : v_base.x;
    colour = mix(u_body, u_trim, clamp(shade, 0.0, 1.0)) * v_base.y;
}";

struct Gpu {
    program: glow::Program,
    array: glow::VertexArray,
    /// The first vertex and the number of vertices of each model.
    ranges: Vec<(i32, i32)>,
}

#[derive(Default)]
pub struct Renderer(Arc<OnceLock<Option<Gpu>>>);

impl Renderer {
    pub fn has_failed(&self) -> bool {
        self.0.get().is_some_and(Option::is_none)
    }

    pub fn paint(&self, canvas: &Canvas, rect: Rect, rows: u8, draws: Vec<Draw>) {
        let gpu = self.0.clone();
        let ctx = canvas.ctx().clone();
        let report = move |cause: String| {
            platform::complain(format_args!(
                "the checkers board cannot be drawn: {}",
                cause.trim()
            ));
            // The next frame says so.
            ctx.request_repaint();
        };
        let callback = CallbackFn::new(move |info, painter| {
            let gl = painter.gl();
            // SAFETY: egui runs this with its context current, and all names in `Gpu` come from it.
            unsafe {
                if let Some(gpu) = gpu.get_or_init(|| Gpu::new(gl).map_err(&report).ok()) {
                    gpu.draw(gl, &draws, rows, info.viewport_in_pixels().width_px as f32);
                }
            }
        });
        canvas.add(PaintCallback { rect, callback: Arc::new(callback) });
    }
}

impl Gpu {
    unsafe fn new(gl: &glow::Context) -> Result<Self, String> {
        let mut all_vertices: Vec<Vertex> = Vec::new();
        let mut ranges = Vec::new();
        for model in Model::VARIANTS {
            let vertices = model.vertices();
            ranges.push((all_vertices.len() as i32, vertices.len() as i32));
            all_vertices.extend(vertices);
        }
        let numbers = all_vertices.as_flattened().iter();
        let bytes: Vec<u8> = numbers.flat_map(|number| number.to_ne_bytes()).collect();
        // SAFETY: the caller's context is current; the attributes lie within one `Vertex`.
        unsafe {
            let program = gl.create_program()?;
            let header = ShaderVersion::get(gl).version_declaration();
            for (kind, source) in
                [(glow::VERTEX_SHADER, VERTEX_SHADER), (glow::FRAGMENT_SHADER, FRAGMENT_SHADER)]
            {
                let shader = gl.create_shader(kind)?;
                gl.shader_source(shader, &format!("{header}precision highp float;{source}"));
                gl.compile_shader(shader);
                if !gl.get_shader_compile_status(shader) {
                    return Err(gl.get_shader_info_log(shader));
                }
                gl.attach_shader(program, shader);
            }
            gl.bind_attrib_location(program, 0, "a_place");
            gl.bind_attrib_location(program, 1, "a_base");
            gl.link_program(program);
            if !gl.get_program_link_status(program) {
                return Err(gl.get_program_info_log(program));
            }
            let array = gl.create_vertex_array()?;
            gl.bind_vertex_array(Some(array));
            gl.bind_buffer(glow::ARRAY_BUFFER, Some(gl.create_buffer()?));
            gl.buffer_data_u8_slice(glow::ARRAY_BUFFER, &bytes, glow::STATIC_DRAW);
            for (attribute, size, offset) in [(0, 4, 0), (1, 2, 16)] {
                gl.enable_vertex_attrib_array(attribute);
                gl.vertex_attrib_pointer_f32(
                    attribute,
                    size,
                    glow::FLOAT,
                    false,
                    size_of::<Vertex>() as i32,
                    offset,
                );
            }
            Ok(Self { program, array, ranges })
        }
    }

    unsafe fn draw(&self, gl: &glow::Context, draws: &[Draw], rows: u8, pixels: f32) {
        // SAFETY: the caller's context is current; every range lies within the buffer.
        unsafe {
            gl.use_program(Some(self.program));
            gl.bind_vertex_array(Some(self.array));
            let [place, body, trim, board_rows] = ["u_where", "u_body", "u_trim", "u_rows"]
                .map(|name| gl.get_uniform_location(self.program, name));
            gl.uniform_1_f32(board_rows.as_ref(), rows.into());
            for draw in draws {
                let centre = draw.centre * (1.0 / BOARD);
                let (first, count) = self.ranges[draw.model as usize];
                gl.uniform_4_f32(
                    place.as_ref(),
                    centre.x,
                    centre.y,
                    draw.radius / BOARD,
                    1.0 / pixels,
                );
                gl.uniform_4_f32_slice(body.as_ref(), &draw.body.to_normalized_gamma_f32());
                gl.uniform_4_f32_slice(trim.as_ref(), &draw.trim.to_normalized_gamma_f32());
                gl.draw_arrays(glow::TRIANGLES, first, count);
            }
        }
    }
}
