//! The window: a strip of tabs, the canvas, and each game's widgets beside it.

mod adventure;
mod app;
mod bindings;
mod block_letters;
mod breakout;
mod canvas;
mod checkers;
mod dialog;
mod help;
mod icon;
mod interval;
mod keyboard;
mod layout;
mod live;
mod opener;
mod pacer;
#[cfg(target_arch = "wasm32")]
mod page;
mod panel;
mod pegs;
mod pong;
mod score_board;
mod seats;
mod settings;
mod shapes;
mod shell;
mod sound;
mod sparks;
mod tabs;
mod theme;
#[cfg(not(target_arch = "wasm32"))]
mod window;

pub use app::App;
pub use icon::icon;
pub use layout::WINDOW;
#[cfg(not(target_arch = "wasm32"))]
pub use window::run;

use crate::platform::Source;
use shell::Shell;

/// One game's part of the window. It is made when its tab is first opened.
trait Screen {
    /// Reads the input and draws the canvas, the strip under it and the panel.
    fn show(&mut self, ui: &mut egui::Ui, shell: &mut Shell);

    /// Where the keyboard starts: the first name field, or the canvas if a game is under way.
    fn home(&self) -> egui::Id;

    /// The rules and keys, for F1.
    fn help(&self, ui: &mut egui::Ui, shell: &Shell);

    /// Saves the unfinished game, as when its tab is left.
    fn keep(&mut self, _shell: &mut Shell) {}

    /// The window is closing.
    fn close(&mut self, shell: &mut Shell) {
        self.keep(shell);
    }

    /// Takes a file that was dropped on the window, or named on the command line.
    fn open(&mut self, shell: &mut Shell, _file: Source) {
        shell.tell(
            "This game opens no files",
            "Breakout opens level sets, and Checkers opens PDN files. Go to that tab first.",
        );
    }

    /// Whether a background job is under way.
    fn is_busy(&self) -> bool {
        false
    }
}
