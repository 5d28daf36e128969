//! What the canvas says before a game and after it, in the same words for every game.

use super::canvas::Canvas;

/// How a game ended.
pub struct Summary {
    pub headline: &'static str,
    pub result: String,
    /// What became of the score.
    pub entry: String,
}

impl Summary {
    /// Draws the banner, and gives the line that goes under the canvas.
    pub fn show(&self, canvas: &Canvas, noun: &str) -> String {
        canvas.banner(self.headline, &[&self.result, &format!("Press Start {noun} to play again")]);
        format!("{} {}", self.result, self.entry)
    }
}

/// What to do before a game, when this many names are still needed.
pub fn invitation(noun: &str, missing_names: usize) -> String {
    match missing_names {
        0 => format!("Press Start {noun}"),
        1 => format!("Type your name, then press Start {noun}"),
        _ => format!("Type the names, then press Start {noun}"),
    }
}
