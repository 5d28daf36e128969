//! The window: a strip of tabs, the canvas, and each game's widgets beside it.

mod app;
mod block_letters;
mod canvas;
mod dialog;
mod help;
mod icon;
mod keyboard;
mod layout;
mod live;
mod panel;
mod pong;
mod score_board;
mod shapes;
mod shell;
mod sparks;
mod tabs;
mod theme;
mod window;

pub use app::App;
pub use icon::icon;
pub use layout::WINDOW;
pub use window::run;

use shell::Shell;

/// One game's part of the window. It is made when its tab is first opened.
trait Screen {
    /// Reads the input and draws the canvas, the strip under it and the panel.
    fn show(&mut self, ui: &mut egui::Ui, shell: &mut Shell);

    /// Where the keyboard starts: the first name field, or the canvas if a game is under way.
    fn home(&self) -> egui::Id;

    /// The rules and keys, for F1.
    fn help(&self, ui: &mut egui::Ui, shell: &Shell);

    /// The window is closing: enter or keep what is under way.
    fn close(&mut self, shell: &mut Shell);
}
