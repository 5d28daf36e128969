//! The Breakout screen.

pub(super) mod arena;
mod bricks;
mod capsules;
mod editor;
pub(super) mod hud;
mod map;
mod panel;
mod sets;

pub(super) use arena::Arena;
use editor::EditorView;
use egui::{Align2, Color32, Context, CursorIcon, Key, Ui, pos2};
use map::Map;
use sets::SetChooser;

use super::real_time::{self, Request, SessionView};
use super::screen::{FrameInfo, Screen};
use crate::field::FrameInput;
use crate::games::breakout::bonus::Effect;
use crate::games::breakout::{Phase, share};
use crate::helpers::Tab;
use crate::helpers::action::Action;
use crate::language::{Words, labelled, tr};
use crate::physics::{CENTRE, Steer, Vector, WIDTH};
use crate::platform::Source;
use crate::platform::pads::PadButton;
use crate::play::breakout::{BreakoutPlay, Command, Event, Group, SingleLevel};
use crate::play::replay::Ghost;
use crate::play::{Ending, FormCommand, Stage, TableCommand};
use crate::ui::input::follower::{self, Follower};
use crate::ui::input::{COMMAND, Input, Keyboard, clipboard};
use crate::ui::paint::{Canvas, theme};
use crate::ui::widgets::help;
use crate::ui::widgets::layout::{Needs, Part};
use crate::words;

/// A paddle this near the pointer has caught up with it.
const CAUGHT_UP: f32 = 16.0;

#[derive(Default)]
pub struct BreakoutScreen {
    view: SessionView,
    mouse: Follower,
    /// What the mouse asked for in the last frame.
    steer: Steer,
    arena: Arena,
    chooser: SetChooser,
    map: Map,
    editor: EditorView,
    /// Help then begins with the editor.
    shows_editor: bool,
    /// The button for the next level has been pressed, and the game has not been told yet.
    wants_skip: bool,
}

impl Screen for BreakoutScreen {
    type Play = BreakoutPlay;

    const ACCENT: Color32 = theme::rgb(0xffa066);
    const ACTIONS: &[Action] = &[Action::Left, Action::Right, Action::Fire];
    const HOLDS_POINTER: bool = true;

    fn canvas_name() -> &'static str {
        tr!("Breakout field")
    }

    fn new(_: &Context, _: &BreakoutPlay) -> Self {
        Self::default()
    }

    fn needs(&self, play: &BreakoutPlay) -> Needs {
        let board = play.shows_editor().then_some(editor::GRID);
        Needs { board, is_in_play: real_time::is_in_play(&play.session) }
    }

    fn read_input(
        &mut self,
        ui: &Ui,
        canvas: &Canvas,
        input: &Input,
        play: &BreakoutPlay,
    ) -> Vec<Command> {
        if let Some(text) = clipboard::take_paste(ui, input, share::is_in) {
            return vec![Command::OpenSet(Source::Pasted(text))];
        }
        if play.shows_editor() {
            return self.editor.read_input(ui, canvas, input, &play.editor);
        }
        if matches!(play.single, Some(SingleLevel::Trial(_))) && input.plain_key(Key::Escape) {
            return vec![Command::ComeBack];
        }
        if play.single.is_some()
            && input.canvas_has_keyboard()
            && input.keyboard.went_down_unbound(Key::R, Self::ACTIONS)
        {
            return vec![Command::Again];
        }
        let game = play.session.game();
        if play.session.is_under_way() {
            canvas.describe(ui, || hud::describe(game));
        }
        let mut frame_input = self.view.frame_input(canvas, input);
        self.follow_mouse(canvas, input, play);
        frame_input.mouse = self.steer;
        add_further_input(&mut frame_input, canvas, input, game.partner.is_some());
        frame_input.skip = game.offers_way_on() && (self.wants_skip || input.shortcut(Key::G));
        self.wants_skip = false;
        vec![match real_time::request(input, &play.session, frame_input) {
            Request::PlayNow => again(play).1,
            request => command(request),
        }]
    }

    fn animate(&mut self, canvas: &Canvas, event: Event, play: &BreakoutPlay) {
        match event {
            Event::Began => {
                self.arena = Arena::default();
                self.mouse = Follower::default();
            }
            Event::Shared(text) => self.editor.shared = Some(text),
            Event::InPlay(event) => self.arena.react(canvas, event, play.session.game()),
            Event::Scored { place, points } => self.arena.show_points(canvas, place, points),
        }
    }

    fn paint(&mut self, canvas: &Canvas, input: &Input, play: &BreakoutPlay) {
        self.shows_editor = play.shows_editor();
        if self.shows_editor {
            return self.editor.paint(canvas, &play.editor);
        }
        let (game, blend) = play.session.to_draw();
        self.arena.draw_wall(canvas, game);
        if play.session.is_under_way() {
            hud::draw(canvas, game);
        }
        if play.session.stage() == Stage::Playing {
            self.arena.advise(canvas, input, play.session.game());
        }
        real_time::paint_pause(canvas, input, &play.session, arena::PROMPT_Y);
        if let Some(group) = &play.group {
            announce_players(canvas, group, play);
        }
        if let Some(ghost) = play.ghost.as_ref().and_then(Ghost::game)
            && play.session.is_under_way()
        {
            arena::draw_ghost(canvas, ghost, game);
        }
        self.arena.draw_bodies(canvas, game, blend);
        self.view.paint_over(
            canvas,
            &play.session,
            play.summary.as_ref(),
            [&Tab::Breakout.words(), tr!("Bring down the wall, brick by brick")],
        );
    }

    fn fill(
        &mut self,
        ui: &mut Ui,
        part: Part,
        frame: &FrameInfo,
        play: &BreakoutPlay,
    ) -> Vec<Command> {
        if play.shows_editor() {
            return self.editor.fill(ui, part, frame.input, &play.editor);
        }
        let news = || news(frame.input, play);
        let mut commands = Vec::new();
        let request = match part {
            Part::Overlay => {
                commands.extend(self.chooser.show(ui.ctx(), play));
                commands.extend(self.map.show(ui.ctx(), play));
                let (label, again) = again(play);
                let request = self.view.overlay(ui, frame, &play.session, label, &news());
                if let Some(Request::PlayNow) = request {
                    return vec![again];
                }
                request
            }
            Part::Sheet => None,
            Part::Tools => {
                real_time::tools(ui, frame, &play.session, play.summary.as_ref(), &news())
            }
            Part::Panel => return self.panel(ui, frame, play),
        };
        commands.extend(request.map(command));
        commands
    }

    fn help(&self, ui: &mut Ui, keyboard: &Keyboard) {
        if self.shows_editor {
            editor::help(ui, keyboard);
            help::heading(ui, tr!("The game"));
        }
        ui.label(
            tr!("Break every brick that can be broken. The ends of the paddle aim the ball, and a moving \
             paddle gives it spin. Bricks broken in quick succession score extra, and so does a quick level. If nothing \
             breaks for a while the game lends a hand, and then offers the next level. The map has your stars, and plays any level \
             that you have reached."),
        );
        let steer = tr!(
            "{keys}, mouse, finger",
            keys = help::labels(keyboard, &[Action::Left, Action::Right])
        );
        let fire = tr!("{keys}, click, tap", keys = keyboard.label(Action::Fire));
        let skip = format!("{COMMAND}+G");
        let keys = [
            (steer.as_str(), tr!("Move the paddle")),
            (fire.as_str(), tr!("Launch, fire, go on")),
            (tr!("Up, right button, second finger"), tr!("Hold for a faster ball")),
            (skip.as_str(), tr!("Warp on when little is left, or nothing more will break")),
            ("R", tr!("Begin a single level again")),
            (tr!("A, D, second pad"), tr!("Move the second paddle")),
        ];
        help::keys(ui, tr!("Controls"), &keys);
        help::heading(
            ui,
            tr!("Bonuses: round ones help, dark pointed ones hinder, square ones depend"),
        );
        capsules::legend(ui);
        help::heading(ui, tr!("Bricks"));
        bricks::legend(ui);
    }
}

impl BreakoutScreen {
    /// A paddle that is far from its target glides there. From then on it keeps up at any speed.
    fn follow_mouse(&mut self, canvas: &Canvas, input: &Input, play: &BreakoutPlay) {
        let held = input.keyboard.held_actions();
        if held.contains(&Action::Left)
            || held.contains(&Action::Right)
            || (input.pads.is_tilted() && play.session.game().partner.is_none())
            || play.session.stage() != Stage::Playing
        {
            self.mouse.let_go();
            self.steer = Steer::Still;
            return;
        }
        if input.is_touch() {
            self.mouse.take_hold();
        }
        let game = play.session.game();
        let paddle = game.paddle().place();
        let half = game.paddle().body().width() / 2.0;
        let gain = if input.is_touch() { 1.0 } else { input.mouse_gain };
        let pointer = follower::moved_to(canvas).map(|at| CENTRE.x + (at.x - CENTRE.x) * gain);
        let is_near = |x: f32| (x.clamp(half, WIDTH - half) - paddle).abs() < CAUGHT_UP;
        self.steer = match self.mouse.target(pointer, paddle, half..=WIDTH - half) {
            None => Steer::Still,
            Some(x) if game.effects.has(Effect::Frozen) => Steer::Toward(x),
            Some(x) if matches!(self.steer, Steer::To(_)) || is_near(x) => Steer::To(x),
            Some(x) => Steer::Toward(x),
        };
        if canvas.response.contains_pointer() {
            canvas.ctx().set_cursor_icon(CursorIcon::None);
        }
    }
}

/// Adds what hurries the ball, and the keys of a second paddle. Keys that the player has given
/// another use are left to that.
fn add_further_input(
    frame_input: &mut FrameInput,
    canvas: &Canvas,
    input: &Input,
    has_partner: bool,
) {
    let is_down = |key| input.keyboard.is_down_unbound(key, BreakoutScreen::ACTIONS);
    let by_mouse = canvas.ctx().input(|input| input.pointer.secondary_down());
    let by_pad = input.pads.is_held(PadButton::West);
    frame_input.pressed.retain(|&action| action != Action::Up);
    frame_input.held.retain(|&action| action != Action::Up);
    if is_down(Key::ArrowUp) || by_mouse || by_pad || frame_input.touches.len() > 1 {
        frame_input.held.push(Action::Up);
    }
    if has_partner {
        frame_input.tilts.resize(2, Vector::default());
        frame_input.tilts[1].x += f32::from(is_down(Key::D)) - f32::from(is_down(Key::A));
    }
}

/// Whose turn it is, or who has which paddle, while the ball waits.
fn announce_players(canvas: &Canvas, group: &Group, play: &BreakoutPlay) {
    let text = match &group.playing[..] {
        _ if !play.session.game().holds_ball() => return,
        [first, second] => {
            tr!("{first}: the arrows or the mouse. {second}: A and D.", first, second)
        }
        [player, ..] => tr!("{player}’s turn", player),
        [] => return,
    };
    canvas.text(
        pos2(CENTRE.x, arena::PROMPT_Y - 46.0),
        Align2::CENTER_CENTER,
        20.0,
        canvas.palette.gold,
        &text,
    );
}

/// The button of the title or the ending.
fn again(play: &BreakoutPlay) -> (&'static str, Command) {
    let has_won = play.summary.as_ref().is_some_and(|it| it.ending == Ending::Won);
    match &play.single {
        _ if play.next_level().is_some() && play.ghost.is_none() => {
            (tr!("Next level"), Command::GoOn)
        }
        Some(SingleLevel::Daily(..)) if has_won => (tr!("Today"), Command::GoOn),
        _ if play.level_to_continue().is_some() => (tr!("Continue"), Command::Again),
        _ => (tr!("Play again"), Command::Again),
    }
}

fn command(request: Request) -> Command {
    match request {
        Request::Control(control) => Command::Control(control),
        Request::Start => Command::Form(FormCommand::Start),
        Request::PlayNow => Command::Again,
        Request::ListReplays => Command::Table(TableCommand::Watch(None)),
        Request::End => Command::End,
        Request::EndByButton => Command::AskToEnd,
    }
}

fn news(input: &Input, play: &BreakoutPlay) -> String {
    if !play.session.is_under_way() {
        let [left, right] =
            [Action::Left, Action::Right].map(|action| input.keyboard.label(action));
        return if input.is_touch() {
            tr!("Slide a finger to steer, and tap to launch.").into()
        } else {
            tr!(
                "Steer with the mouse, or {left} and {right}. Help explains the bonuses.",
                left,
                right
            )
        };
    }
    let game = play.session.game();
    let level = game.level();
    if let Some(group) = play.group.as_ref().filter(|group| group.playing.len() == 1) {
        let standings = group.standings(game.score()).into_iter();
        return standings
            .map(|(name, points)| format!("{} {points}", name.words()))
            .collect::<Vec<_>>()
            .join(" · ");
    }
    let mut news = match play.single {
        Some(SingleLevel::Daily(day, _)) => day.words(),
        None => tr!(
            "Level {number} of {count}",
            number = game.level_number(),
            count = play.set.levels.count()
        ),
        Some(SingleLevel::InSet(_)) => tr!("Level {number} alone", number = game.level_number()),
        Some(SingleLevel::Shared(_)) => tr!("A shared level").into(),
        Some(SingleLevel::Raced) => tr!("A race").into(),
        Some(SingleLevel::Trial(_)) if input.is_touch() => tr!("Your level").into(),
        Some(SingleLevel::Trial(_)) => {
            return tr!("Trying your level. Esc goes back to the editor.").into();
        }
    };
    if !level.title().is_empty() {
        news = labelled(news, format!("{:.60}", words::resource(level.title())));
    }
    if !level.author().is_empty() && (play.set.id.is_some() || play.single.is_some()) {
        news =
            tr!("{title}, by {author}", title = news, author = format!("{:.60}", level.author()));
    }
    let state = match game.phase() {
        Phase::Cleared(_) => tr!("Cleared!").into(),
        _ if !input.has_keys() || play.session.stage() == Stage::Paused => {
            tr!("Lives: {lives}.", lives = game.lives())
        }
        _ => tr!("Lives: {lives}. Esc frees the mouse.", lives = game.lives()),
    };
    format!("{news}. {state}")
}
