//! What the app needs of each game's screen.

use egui::{Color32, Context, Ui};

use crate::helpers::Percent;
use crate::helpers::action::Action;
use crate::play::Play;
use crate::play::replay::ReplayIndex;
use crate::scores::Scores;
use crate::ui::input::{Input, Keyboard};
use crate::ui::paint::Canvas;
use crate::ui::widgets::layout::{Layout, Needs, Part};

pub type CommandOf<S> = <<S as Screen>::Play as Play>::Command;
pub type EventOf<S> = <<S as Screen>::Play as Play>::Event;

/// Turns input into its game's commands, and shows that game's state. It changes nothing itself.
///
/// Each frame calls `read_input`, `animate`, `paint` and `fill`, in that order. The commands of
/// the first are carried out before painting, so that a key shows in the frame that saw it.
pub trait Screen: 'static {
    type Play: Play;

    const ACCENT: Color32;
    /// What its keys do. No two of these may share a key.
    const ACTIONS: &'static [Action];

    /// Whether the pointer is to stay on the canvas during play.
    const HOLDS_POINTER: bool = false;

    /// What a screen reader calls its canvas.
    fn canvas_name() -> &'static str;

    fn new(ctx: &Context, play: &Self::Play) -> Self;

    fn needs(&self, play: &Self::Play) -> Needs;

    /// What the keys, the pointer and fingers do on the canvas.
    fn read_input(
        &mut self,
        ui: &Ui,
        canvas: &Canvas,
        input: &Input,
        play: &Self::Play,
    ) -> Vec<CommandOf<Self>>;

    fn animate(&mut self, canvas: &Canvas, event: EventOf<Self>, play: &Self::Play);

    fn paint(&mut self, canvas: &Canvas, input: &Input, play: &Self::Play);

    /// The widgets of one part of the layout.
    fn fill(
        &mut self,
        ui: &mut Ui,
        part: Part,
        frame: &FrameInfo,
        play: &Self::Play,
    ) -> Vec<CommandOf<Self>>;

    /// The rules and keys, for F1.
    fn help(&self, ui: &mut Ui, keyboard: &Keyboard);
}

/// What a screen's widgets may look at, besides their game.
pub struct FrameInfo<'a> {
    pub layout: &'a Layout,
    pub input: &'a Input,
    pub scores: &'a Scores,
    pub replays: &'a ReplayIndex,
    pub speed: Percent,
}
