//! The looks of the board and its pieces.

use egui::Color32;

use crate::games::checkers::Colour;
use crate::helpers::tastes::BoardLook;
use crate::ui::paint::theme::rgb;

#[derive(Clone, Copy)]
pub struct Colours {
    pub light: Color32,
    pub dark: Color32,
    /// How much darker the grain is than its square.
    pub grain: f32,
    /// The body and the trim of Black's pieces, and of White's.
    pieces: [[u32; 2]; 2],
}

impl Colours {
    pub const fn of(look: BoardLook) -> Self {
        let (light, dark, grain, pieces) = match look {
            BoardLook::Wood => {
                (0xf0d9a8, 0x8a5430, 0.26, [[0x08080e, 0x8d92ad], [0xfffdf5, 0x8f7c58]])
            }
            BoardLook::Tournament => {
                (0xe9dcb0, 0x3d7a4c, 0.03, [[0xb3141c, 0xff9d94], [0xfffdf5, 0x9a9480]])
            }
            BoardLook::Slate => {
                (0xc9d3df, 0x566b88, 0.1, [[0x0c0f18, 0x7f8fb0], [0xffffff, 0x8793a6]])
            }
            BoardLook::Cafe => {
                (0xf6ead2, 0xa8403a, 0.06, [[0x14100e, 0x9a8a80], [0xfff3d6, 0xb08c50]])
            }
        };
        Self { light: rgb(light), dark: rgb(dark), grain, pieces }
    }

    /// The body and the trim of a side's pieces.
    pub fn tints(&self, colour: Colour) -> (Color32, Color32) {
        self.pieces[colour as usize].map(rgb).into()
    }
}
