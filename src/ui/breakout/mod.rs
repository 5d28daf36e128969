//! The Breakout screen: the player, the level set, and keeping the unfinished game.

mod arena;
mod bricks;
mod capsules;
mod mouse;

use std::sync::Arc;
use std::time::Duration;

use egui::{Button, Id, Key, Label, RichText, ScrollArea, Ui, vec2};

use super::canvas::{self, Canvas};
use super::live::Live;
use super::opener::Opener;
use super::panel::{self, Order, Player, Seat, Stage};
use super::score_board::ScoreBoard;
use super::{Screen, Shell, dialog, help, layout};
use crate::field::{Action, Field, Motion};
use crate::games::breakout::bonus::Effects;
use crate::games::breakout::{Breakout, LevelSet, Phase, Progress};
use crate::platform::{Instant, Job};
use crate::platform::{Source, chooser};
use crate::scores::{Name, TableName};
use crate::store::{SavedBreakout, imports};
use crate::text::counted;
use arena::Arena;
use mouse::Mouse;

/// While the ball flies, the game is saved this often.
const SAVE_EVERY: Duration = Duration::from_secs(2);

/// A level set, and its name unless it is Arcade's own.
struct Set {
    name: Option<String>,
    levels: Arc<LevelSet>,
}

impl Set {
    fn own() -> Self {
        Self { name: None, levels: Arc::new(LevelSet::built_in()) }
    }

    fn table(&self) -> TableName {
        TableName::new(
            self.name.as_ref().map_or("breakout".into(), |name| format!("breakout-{name}")),
        )
    }

    fn title(&self) -> String {
        format!(
            "{}, {}",
            self.name.as_deref().unwrap_or("Arcade"),
            counted(self.levels.count(), "level")
        )
    }
}

enum State {
    Fresh,
    Playing(Name),
    Over { headline: &'static str, result: String, entry: String },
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
    installed: Vec<Source>,
    listing: Option<Job<Vec<Source>>>,
    opener: Opener<LevelSet>,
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
            installed: Vec::new(),
            listing: None,
            opener: Opener::new("Choose a level set", imports::level_set),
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
        let Some([Player::Person(player)]) = panel::players(shell, [&self.seat]) else { return };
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
        shell.shelf.put::<SavedBreakout>(None);
        (self.state, self.shown, self.saved) =
            (State::Over { headline, result, entry }, game, None);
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
            if let State::Over { headline, result, entry } = &self.state {
                canvas.banner(headline, &[result, "Press Start game to play again"]);
                return format!("{result} {entry}");
            }
            let is_ready = self.seat.player().is_ok();
            canvas.banner(
                "Breakout",
                &[if is_ready {
                    "Press Start game"
                } else {
                    "Type your name, then press Start game"
                }],
            );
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
        let entered = panel::seats(ui, stage, &[], &mut [(&mut self.seat, shell.palette.accent)]);
        if stage == Stage::Idle {
            ui.horizontal(|ui| {
                layout::at_right(ui, |ui| {
                    if ui.button("Other levels…").clicked() {
                        self.listing = Some(Job::once(&shell.wake, chooser::installed_level_sets));
                        self.opener.ask();
                    }
                    layout::at_left(ui, |ui| ui.add(Label::new(self.set.title()).truncate()));
                })
            });
        }
        let order = panel::start_and_end(ui, shell, stage, "game");
        if stage == Stage::Playing {
            effects(ui, shell, &self.shown.effects);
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
        if let Some(installed) = self.listing.as_mut().and_then(Job::poll) {
            (self.installed, self.listing) = (installed, None);
        }
        let mut wants_own = false;
        let opened = self.opener.show(shell, |ui| {
            wants_own = ui.button("Arcade’s own 20 levels").clicked();
            installed_list(ui, &self.installed)
        });
        if wants_own {
            self.opener.dismiss();
            self.choose(shell, Set::own());
        } else if let Some((source, levels)) = opened {
            self.choose(shell, Set { name: Some(source.name()), levels: Arc::new(levels) });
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

fn installed_list(ui: &mut Ui, sets: &[Source]) -> Option<Source> {
    if sets.is_empty() {
        return None;
    }
    help::heading(ui, "Installed by LBreakout");
    let mut chosen = None;
    ScrollArea::vertical()
        .max_height(190.0)
        .min_scrolled_height(190.0)
        .auto_shrink([false, true])
        .show(ui, |ui| {
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
                for set in sets {
                    let button = ui.add_sized(
                        [112.0, 24.0],
                        Button::new(RichText::new(set.name()).small()).truncate(),
                    );
                    if button.gained_focus() {
                        button.scroll_to_me(None);
                    }
                    chosen = button.clicked().then(|| set.clone()).or(chosen.take());
                }
            });
        });
    ui.add_space(6.0);
    chosen
}

/// The active effects, each with its time left. Room for six is kept, so that the table holds still.
fn effects(ui: &mut Ui, shell: &Shell, effects: &Effects) {
    let active: Vec<_> = effects.active().collect();
    let rows = active.len().div_ceil(3).max(2);
    let (area, _) = ui.allocate_exact_size(
        vec2(ui.available_width(), rows as f32 * 22.0 + 4.0),
        egui::Sense::hover(),
    );
    if active.is_empty() {
        ui.place(
            area,
            Label::new(RichText::new("Catch a bonus, and its time shows here.").small().weak()),
        );
    }
    for (index, (bonus, seconds)) in active.into_iter().enumerate() {
        let corner = area.min
            + vec2((index % 3) as f32 * area.width() / 3.0, (index / 3) as f32 * 22.0 + 4.0);
        capsules::draw(ui.painter(), corner + vec2(24.0, 10.0), bonus);
        let time = Label::new(
            RichText::new(format!("{} s", seconds.ceil())).small().color(shell.palette.text),
        );
        let time =
            ui.place(egui::Rect::from_min_size(corner + vec2(50.0, 0.0), vec2(36.0, 20.0)), time);
        time.accessible_name(format!("{}, {} s", bonus.rule().meaning, seconds.ceil()));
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
            shell.shelf.put(Some(SavedBreakout {
                player: player.clone(),
                set: self.set.name.clone(),
                progress: game.progress,
                was_slowed: self.live.was_slowed,
            }));
        }
    }

    fn open(&mut self, shell: &mut Shell, file: Source) {
        self.opener.open(shell, file);
    }

    fn is_busy(&self) -> bool {
        self.opener.is_busy()
    }
}
