use egui::{Color32, IconData};

use super::games;
use crate::helpers::Tab;
use crate::ui::paint::theme::{Contrast, Palette};

/// Two paddles and a ball with its trail.
const PICTURE: [&str; 16] = [
    " .............. ",
    "................",
    "..LL............",
    "..LL............",
    "..LL............",
    "..LL............",
    "..LL.-..........",
    "..LL..-.....RR..",
    "..LL...ooo..RR..",
    ".......ooo..RR..",
    ".......ooo..RR..",
    "............RR..",
    "............RR..",
    "............RR..",
    "................",
    " .............. ",
];
const SCALE: usize = 4;
const SIDE: usize = PICTURE.len() * SCALE;

/// The window's icon.
pub fn icon() -> IconData {
    let palette = Palette::new(games::accent(Tab::Pong), Contrast::Usual);
    let colour = |pixel: usize| match PICTURE[pixel / SIDE / SCALE].as_bytes()[pixel % SIDE / SCALE]
    {
        b'.' => palette.card,
        b'L' => palette.accent,
        b'R' => palette.gold,
        b'o' => palette.text,
        b'-' => palette.muted,
        _ => Color32::TRANSPARENT,
    };
    let rgba = (0..SIDE * SIDE).flat_map(|pixel| colour(pixel).to_array()).collect();
    IconData { rgba, width: SIDE as u32, height: SIDE as u32 }
}
