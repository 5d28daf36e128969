//! The Breakout screen: the player, the level set, and keeping the unfinished game.

mod arena;
mod bricks;
mod capsules;
mod mouse;
mod sets;

use std::time::Duration;

use egui::{Button, Id, Key, Label, Ui};

use super::canvas::{self, Canvas};
use super::live::Live;

use super::interval::{self, Summary};
use super::panel::{self, Order, Stage};
use super::score_board::ScoreBoard;
use super::seats::{self, Player, Seat};
use super::{Screen, Shell, dialog, help, layout};
use crate::field::{Action, Field, Motion};
use crate::games::breakout::{Breakout, Phase, Progress};
use crate::platform::{Instant, Source};
use crate::scores::Name;
use crate::store::SavedBreakout;
use crate::text::counted;
use arena::Arena;
use mouse::Mouse;
use sets::{Set, SetChooser};

/// While the ball flies, the game is saved this often.
const SAVE_EVERY: Duration = Duration::from_secs(2);

enum State {
    Fresh,
    Playing(Name),
    Over(Summary),
}

pub struct BreakoutScreen {
    seat: Seat,
    set: Set,
    state: State,
    /// The game as last seen; between games, the one that is shown behind the banner.
    shown: Breakout,
    /// What is in the file, and since when.
    saved: Option<(Progress, Instant)>,
    /// A set that was opened during a game, and waits for the player's word.
    offered: Option<Set>,
    chooser: SetChooser,
    board: ScoreBoard,
    live: Live,
    mouse: Mouse,
    arena: Arena,
}

impl BreakoutScreen {
    pub fn new(shell: &mut Shell) -> Self {
        let saved = shell.restore::<SavedBreakout>();
        let set = saved.as_ref().map_or_else(Set::own, |saved| Set {
            name: saved.set.clone(),
            levels: saved.progress.levels.clone(),
        });
        let mut screen = Self {
            seat: Seat::new(shell, "Name", &[]),
            shown: Breakout::new(0, set.levels.clone()),
            set,
            state: State::Fresh,
            saved: None,
            offered: None,
            chooser: SetChooser::new(),
            board: ScoreBoard::default(),
            live: Live::default(),
            mouse: Mouse::default(),
            arena: Arena::default(),
        };
        if let Some(SavedBreakout { player, progress, was_slowed, .. }) = saved {
            (screen.seat.typed, screen.saved) =
                (player.to_string(), Some((progress.clone(), shell.now)));
            let game = Breakout::resume(shell.seed(), progress);
            screen.begin(shell, player, game);
            screen.live.hold(was_slowed);
        }
        screen
    }

    fn start(&mut self, shell: &mut Shell) {
        let Some([Player::Person(player)]) = seats::players(shell, [&self.seat]) else { return };
        let game = Breakout::new(shell.seed(), self.set.levels.clone());
        self.begin(shell, player, game);
    }

    fn begin(&mut self, shell: &mut Shell, player: Name, game: Breakout) {
        (self.state, self.shown) = (State::Playing(player), game.clone());
        (self.arena, self.mouse) = Default::default();
        self.board.forget_highlight();
        self.live.start(shell, game);
    }

    fn end(&mut self, shell: &mut Shell) {
        let State::Playing(player) = &self.state else { return };
        let Some(game) = shell.field.with(Field::take::<Breakout>) else { return };
        let entry = self.live.enter(|| {
            self.board.record_points(shell, self.set.table(), player.clone(), game.score())
        });
        let (headline, feat) = match game.phase() {
            Phase::Won => (
                "You did it!",
                format!("came through all {}", counted(self.set.levels.count(), "level")),
            ),
            _ => ("Game over", format!("reached level {}", game.level_number())),
        };
        let result = format!("{player} {feat}, with {}.", counted(game.score() as usize, "point"));
        if game.phase() == Phase::Won {
            self.arena.celebrate(shell);
        }
        shell.saves.put::<SavedBreakout>(None);
        (self.state, self.shown, self.saved) =
            (State::Over(Summary { headline, result, entry }), game, None);
        shell.focus(self.home());
    }

    fn choose(&mut self, shell: &mut Shell, set: Set) {
        if !matches!(self.state, State::Playing(_)) {
            (self.shown, self.state) = (Breakout::new(0, set.levels.clone()), State::Fresh);
            self.set = set;
            shell.focus(self.home());
        } else if set.levels != self.set.levels {
            self.offered = Some(set);
        }
    }

    /// Draws the canvas, and gives the line that goes under it.
    fn play(&mut self, shell: &mut Shell, canvas: &Canvas) -> String {
        let steer = self.mouse.steer(shell, canvas, &self.shown, &self.live);
        let Some(frame) = self.live.frame::<Breakout>(shell, canvas, steer) else {
            self.arena.draw_at_rest(shell, canvas, &self.shown);
            if let State::Over(summary) = &self.state {
                return summary.show(canvas, "game");
            }
            let missing = self.seat.missing_names();
            canvas.banner("Breakout", &[&interval::invitation("game", missing)]);
            let [left, right] =
                [Action::Left, Action::Right].map(|action| shell.keyboard.label(action));
            return format!(
                "Steer with the mouse, or {left} and {right}. F1 explains the bricks and bonuses."
            );
        };
        self.arena.react(shell, &frame.events);
        self.arena.draw(shell, canvas, &frame.ahead(), frame.blend);
        self.shown = frame.game;
        if self.live.is_paused() {
            Live::paint_pause(shell, canvas);
        } else {
            self.arena.advise(shell, canvas, &self.shown);
            shell.confine_pointer();
        }
        if matches!(self.shown.phase(), Phase::Won | Phase::Lost) {
            self.end(shell);
        } else if frame.motion != Motion::Moving
            || self.saved.as_ref().is_none_or(|(_, since)| shell.now - *since > SAVE_EVERY)
        {
            self.keep(shell);
        }
        let state = if matches!(self.shown.phase(), Phase::Cleared(_)) {
            "Cleared!".into()
        } else {
            format!("Lives: {}. Esc frees the mouse.", self.shown.lives())
        };
        let level = self.shown.level();
        let author = if level.author.is_empty() || self.set.name.is_none() {
            String::new()
        } else {
            format!(", by {}", level.author)
        };
        let title =
            if level.title.is_empty() { String::new() } else { format!(": {}", level.title) };
        format!(
            "Level {} of {}{title}{author}. {state}",
            self.shown.level_number(),
            self.set.levels.count()
        )
    }

    fn panel(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Order> {
        let stage =
            if matches!(self.state, State::Playing(_)) { Stage::Playing } else { Stage::Idle };
        let accent = shell.palette.accent;
        let entered = seats::show(ui, shell, stage, &[], &mut [(&mut self.seat, accent)]);
        if stage == Stage::Idle {
            ui.horizontal(|ui| {
                layout::at_right(ui, |ui| {
                    if ui.button("Other levels…").clicked() {
                        self.chooser.ask(shell);
                    }
                    layout::at_left(ui, |ui| ui.add(Label::new(self.set.title()).truncate()));
                })
            });
        }
        let order = panel::start_and_end(ui, shell, stage, "game");
        if stage == Stage::Playing {
            capsules::active(ui, shell, &self.shown.effects);
        }
        if stage == Stage::Playing && self.shown.offers_skip() {
            let skip = Button::new(format!("Go to the next level ({}+G)", help::COMMAND));
            if ui.add_sized([ui.available_width(), 28.0], skip).clicked() || shell.shortcut(Key::G)
            {
                shell.field.with(|field| field.game().map(Breakout::skip_level));
                shell.focus(canvas::id());
            }
        }
        self.board.show(ui, shell, &self.set.table());
        order.or(entered)
    }

    fn dialogs(&mut self, shell: &mut Shell) {
        if let Some(set) = self.chooser.show(shell) {
            self.choose(shell, set);
        }
        let Some(set) = &self.offered else { return };
        let text = format!(
            "To play “{}”, this game must end. Its score goes into the table.",
            set.title()
        );
        let choices = [(Some(Order::End), "End game"), (None, "Keep playing")];
        if let Some(answer) = dialog::ask(&shell.ctx, "A game is under way", &text, &choices)
            && let Some((set, _)) = self.offered.take().zip(answer)
        {
            self.end(shell);
            self.choose(shell, set);
        }
    }
}

impl Screen for BreakoutScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let canvas = Canvas::new(ui, shell, "Breakout field");
        let news = self.play(shell, &canvas);
        self.live.footer(ui, shell, &news);
        match panel::show(ui, shell, |ui, shell| self.panel(ui, shell)) {
            Some(Order::Start) => self.start(shell),
            Some(Order::End) => self.end(shell),
            None => {}
        }
        self.dialogs(shell);
    }

    fn home(&self) -> Id {
        if matches!(self.state, State::Playing(_)) { canvas::id() } else { self.seat.id() }
    }

    fn help(&self, ui: &mut Ui, shell: &Shell) {
        ui.label(
            "Break every brick that can be broken, with three lives. The ends of the paddle aim the ball, and a moving \
             paddle gives it spin. Bricks broken in quick succession score extra, and so does a quick level. If nothing \
             breaks for a while the game lends a hand, and then offers the next level.",
        );
        let label = |action| shell.keyboard.label(action);
        help::keys(
            ui,
            "Keys",
            &[
                (
                    &format!("{}, {}, mouse", label(Action::Left), label(Action::Right)),
                    "Move the paddle",
                ),
                (&format!("{}, click", label(Action::Fire)), "Launch, fire, go on"),
                (&format!("{}+G", help::COMMAND), "Go to the next level, when that is offered"),
            ],
        );
        help::heading(ui, "Bonuses: round ones help, pointed ones hinder, square ones depend");
        capsules::legend(ui);
        help::heading(ui, "Bricks");
        bricks::legend(ui);
    }

    fn keep(&mut self, shell: &mut Shell) {
        let State::Playing(player) = &self.state else { return };
        let Some(game) = shell.field.with(|field| field.game::<Breakout>().cloned()) else {
            return;
        };
        if matches!(game.phase(), Phase::Won | Phase::Lost) {
            self.end(shell);
        } else if self.saved.as_ref().is_none_or(|(saved, _)| !saved.is_same_moment(&game.progress))
        {
            self.saved = Some((game.progress.clone(), shell.now));
            shell.saves.put(Some(SavedBreakout {
                player: player.clone(),
                set: self.set.name.clone(),
                progress: game.progress,
                was_slowed: self.live.was_slowed,
            }));
        }
    }

    fn open(&mut self, shell: &mut Shell, file: Source) {
        self.chooser.opener.open(shell, file);
    }

    fn is_busy(&self) -> bool {
        self.chooser.opener.is_busy()
    }
}
