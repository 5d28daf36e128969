//! The viewer of replays.

mod bar;
mod painter;
mod panel;

use egui::{Color32, Context, Key, Ui};
use painter::{EventOf, ReplayPainter};

use super::screen::{FrameInfo, Screen};
use crate::helpers::action::Action;
use crate::language::tr;
use crate::physics::steps;
use crate::play::replay::viewer::{Command, Event, Viewer};
use crate::ui::input::{Input, Keyboard};
use crate::ui::paint::{Canvas, scenery, title};
use crate::ui::widgets::file_dialog::FileDialog;
use crate::ui::widgets::help;
use crate::ui::widgets::layout::{Needs, Part};

/// How far an arrow key goes.
const LEAP: u32 = steps(5.0);

pub struct ReplayScreen<P> {
    painter: P,
    open_dialog: FileDialog,
}

impl<P: ReplayPainter> Screen for ReplayScreen<P> {
    type Play = Viewer<P::Game>;

    /// It takes the colour of the game behind it.
    const ACCENT: Color32 = Color32::WHITE;
    const ACTIONS: &[Action] = &[];

    fn canvas_name() -> &'static str {
        tr!("Replay")
    }

    fn new(ctx: &Context, _: &Self::Play) -> Self {
        Self { painter: P::new(ctx), open_dialog: FileDialog::new(tr!("Open a replay")) }
    }

    fn needs(&self, _: &Self::Play) -> Needs {
        Needs::default()
    }

    fn read_input(
        &mut self,
        _: &Ui,
        canvas: &Canvas,
        input: &Input,
        viewer: &Self::Play,
    ) -> Vec<Command> {
        if input.plain_key(Key::Escape) {
            return vec![Command::Leave];
        }
        let Some(showing) = &viewer.showing else { return Vec::new() };
        self.painter.look(&showing.playback.game);
        let step = showing.playback.step;
        let keys = [
            (Key::Space, Command::TogglePause),
            (Key::ArrowLeft, Command::Seek(step.saturating_sub(LEAP))),
            (Key::ArrowRight, Command::Seek(step + LEAP)),
            (Key::Home, Command::Seek(0)),
            (Key::End, Command::Seek(showing.steps())),
            (Key::ArrowUp, Command::SetSpeed(viewer.speed.faster())),
            (Key::ArrowDown, Command::SetSpeed(viewer.speed.slower())),
        ];
        let pressed = keys
            .into_iter()
            .filter(|&(key, _)| input.canvas_has_keyboard() && input.plain_key(key));
        let clicked = canvas.was_pressed().then_some(Command::TogglePause);
        pressed.map(|(_, command)| command).chain(clicked).collect()
    }

    fn animate(&mut self, canvas: &Canvas, event: Event<EventOf<P>>, viewer: &Self::Play) {
        match (event, &viewer.showing) {
            (Event::Jumped, _) => self.painter.clear(),
            (Event::Happened(event), Some(showing)) => {
                self.painter.show_event(canvas, event, &showing.playback.game);
            }
            (Event::Happened(_), None) => {}
        }
    }

    fn paint(&mut self, canvas: &Canvas, _: &Input, viewer: &Self::Play) {
        let Some(showing) = &viewer.showing else {
            scenery::draw(canvas, 0);
            let tagline = if viewer.is_loading() {
                tr!("Loading…")
            } else {
                tr!("Choose a game, or open a friend’s file")
            };
            return title::draw(canvas, tr!("Replays"), tagline);
        };
        self.painter.paint(canvas, showing);
        if showing.is_running() {
            canvas.clock.animate();
        }
    }

    fn fill(
        &mut self,
        ui: &mut Ui,
        part: Part,
        frame: &FrameInfo,
        viewer: &Self::Play,
    ) -> Vec<Command> {
        match (part, &viewer.showing) {
            (Part::Overlay, _) => {
                self.open_dialog.show(ui.ctx(), |_| {}).map(Command::Open).into_iter().collect()
            }
            (Part::Tools, Some(showing)) => bar::show(ui, showing).into_iter().collect(),
            (Part::Panel, _) => self.panel(ui, frame, viewer),
            (Part::Sheet | Part::Tools, _) => Vec::new(),
        }
    }

    fn help(&self, ui: &mut Ui, _: &Keyboard) {
        ui.label(
            tr!("Every game of Pong, Breakout and Adventure is recorded. The last twenty are kept, and so are \
             those behind your high scores and your best runs. Save one as a file to send it to a friend.\n\n\
             A single level of Breakout, or a garden of the journey, can be raced as a ghost. The bar marks \
             points and cleared levels, and lost lives in red."),
        );
        let keys = [
            (tr!("Space, click, tap"), tr!("Pause, and go on")),
            (tr!("Left, Right"), tr!("Five seconds back, or on")),
            (tr!("Home, End"), tr!("The beginning, the end")),
            (tr!("Up, Down"), tr!("Faster, slower")),
            (tr!("Esc"), tr!("Back to where you were")),
        ];
        help::keys(ui, tr!("Controls"), &keys);
    }
}
