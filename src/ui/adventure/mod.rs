//! The Adventure screen: choosing Quest or Wander, keeping a quest, and entering its score.

mod garden;
mod sprites;
mod status;

use egui::{Id, Key, Ui};

use super::canvas::{self, Canvas};
use super::interval::{self, Summary};
use super::live::Live;
use super::panel::{self, Order, Stage};
use super::score_board::ScoreBoard;
use super::seats::{self, Player, Seat};
use super::{Screen, Shell, help};
use crate::field::{Action, Field};
use crate::games::adventure::{Adventure, Checkpoint, Event, Form, GARDENS, Kind, Phase};
use crate::physics::{CENTRE, Steer, Vector};
use crate::scores::{Name, TableName};
use crate::store::SavedQuest;
use crate::text::counted;
use garden::Garden;

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Quest,
    Wander,
}

enum State {
    Fresh,
    Wandering,
    Questing(Name),
    Over(Summary),
}

pub struct AdventureScreen {
    seat: Seat,
    mode: Mode,
    state: State,
    /// The game as last seen; between games, the one that is shown behind the banner.
    shown: Adventure,
    saved: Option<Checkpoint>,
    /// How the last garden ended.
    last_garden: Option<Event>,
    board: ScoreBoard,
    live: Live,
    garden: Garden,
}

fn table_name() -> TableName {
    TableName::new("adventure")
}

impl AdventureScreen {
    pub fn new(shell: &mut Shell) -> Self {
        let mut screen = Self {
            seat: Seat::new(shell, "Name", &[]),
            mode: Mode::Quest,
            state: State::Fresh,
            shown: Adventure::quest(2),
            saved: None,
            last_garden: None,
            board: ScoreBoard::default(),
            live: Live::default(),
            garden: Garden::new(shell),
        };
        if let Some(SavedQuest { player, start, was_slowed }) = shell.restore() {
            (screen.seat.typed, screen.saved) = (player.to_string(), Some(start));
            screen.begin(shell, State::Questing(player), Adventure::resume(start));
            screen.live.hold(was_slowed);
        }
        screen
    }

    fn stage(&self) -> Stage {
        if matches!(self.state, State::Wandering | State::Questing(_)) {
            Stage::Playing
        } else {
            Stage::Idle
        }
    }

    fn start(&mut self, shell: &mut Shell) {
        let seed = shell.seed();
        if self.mode == Mode::Wander {
            self.begin(shell, State::Wandering, Adventure::wander(seed));
        } else if let Some([Player::Person(player)]) = seats::players(shell, [&self.seat]) {
            self.begin(shell, State::Questing(player), Adventure::quest(seed));
        }
    }

    fn begin(&mut self, shell: &mut Shell, state: State, game: Adventure) {
        (self.state, self.shown, self.last_garden) = (state, game.clone(), None);
        self.board.forget_highlight();
        self.live.start(shell, game);
    }

    fn end(&mut self, shell: &mut Shell) {
        let Some(game) = shell.field.with(Field::take::<Adventure>) else { return };
        self.state = match (&self.state, &game.quest) {
            (State::Questing(player), Some(quest)) => {
                shell.saves.put::<SavedQuest>(None);
                let (headline, feat) = match game.phase() {
                    Phase::Won => ("Home at last!", "came through all ten gardens".into()),
                    _ => ("Game over", format!("reached garden {}", quest.start.garden)),
                };
                let result =
                    format!("{player} {feat}, with {}.", counted(quest.score as usize, "point"));
                let entry = self.live.enter(|| {
                    self.board.record_points(shell, table_name(), player.clone(), quest.score)
                });
                State::Over(Summary { headline, result, entry })
            }
            _ => State::Fresh,
        };
        (self.shown, self.saved) = (game, None);
        shell.focus(self.home());
    }

    /// Draws the canvas, and gives the line that goes under it.
    fn play(&mut self, shell: &mut Shell, canvas: &Canvas) -> String {
        let Some(frame) = self.live.frame::<Adventure>(shell, canvas, Steer::Still) else {
            self.garden.draw(shell, canvas, &self.shown, 1.0);
            if let State::Over(summary) = &self.state {
                return summary.show(canvas, "game");
            }
            let missing = if self.mode == Mode::Wander { 0 } else { self.seat.missing_names() };
            canvas.banner("Adventure", &[&interval::invitation("game", missing)]);
            return match self.mode {
                Mode::Quest => {
                    "Quest: bring every flower to the gate before dusk, through ten gardens.".into()
                }
                Mode::Wander => "Wander: no clock, no danger, and no name needed.".into(),
            };
        };
        self.garden.react(shell, &frame.game, &frame.events);
        self.garden.draw(shell, canvas, &frame.ahead(), frame.blend);
        self.last_garden = frame
            .events
            .iter()
            .copied()
            .find(|event| matches!(event, Event::Dusk | Event::Passed(_)))
            .or(self.last_garden);
        self.shown = frame.game;
        if self.live.is_paused() {
            Live::paint_pause(shell, canvas);
        } else if self.shown.phase() == Phase::Ready {
            self.introduce_garden(shell, canvas);
        }
        self.keep(shell);
        self.goal(shell)
    }

    fn introduce_garden(&self, shell: &Shell, canvas: &Canvas) {
        let Some(quest) = &self.shown.quest else { return };
        let before = match self.last_garden {
            Some(Event::Passed(bonus)) => {
                format!("Through the gate, with {bonus} points for daylight!")
            }
            Some(_) => "Dusk fell, and cost a life. Try again.".into(),
            None => "Bring every flower to the gate before dusk.".into(),
        };
        // In the half of the garden where she is not.
        let y = if self.shown.hero().position().y < CENTRE.y { 320.0 } else { 80.0 };
        let next = format!("{} to set off", shell.fire(" or click"));
        canvas.banner_at(
            Vector::new(CENTRE.x, y),
            &format!("Garden {}", quest.start.garden),
            &[&before, &next],
        );
    }

    fn goal(&self, shell: &Shell) -> String {
        let (game, label) = (&self.shown, |action| shell.keyboard.label(action));
        let goal = match () {
            () if game.world().count(Kind::Skull) > 0
                && game.world().count(Kind::TeddyBear) > 0 =>
            {
                "The teddy bear sends the skulls away."
            }
            () if game.hero().form() == Form::Animal => "The gold ball turns you back.",
            () if game.gate_is_open() => "The gate is open!",
            () if game.world().count(Kind::Flower) == 0 => "You have every flower!",
            () => "Pick the flowers.",
        };
        let place = game
            .quest
            .as_ref()
            .map_or(String::new(), |quest| format!("Garden {} of {GARDENS}. ", quest.start.garden));
        format!("{place}{goal} {} and {} turn.", label(Action::Left), label(Action::Right))
    }

    fn panel(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Order> {
        let (stage, mode) = (self.stage(), self.mode);
        let name_stage = if mode == Mode::Wander { Stage::Playing } else { stage };
        let accent = shell.palette.accent;
        let entered = seats::show(ui, shell, name_stage, &[], &mut [(&mut self.seat, accent)]);
        let mut again = None;
        panel::titled(ui, "Play", |ui| {
            ui.add_enabled_ui(stage == Stage::Idle, |ui| {
                ui.selectable_value(&mut self.mode, Mode::Quest, "Quest");
                ui.selectable_value(&mut self.mode, Mode::Wander, "Wander");
            });
            if matches!(self.state, State::Wandering)
                && panel::tool_with_key(ui, shell, true, "New garden", Key::G)
            {
                again = Some(Order::Start);
            }
        });
        if self.mode != mode {
            (self.state, self.shown) = (
                State::Fresh,
                if self.mode == Mode::Quest { Adventure::quest(2) } else { Adventure::wander(2) },
            );
        }
        let order = panel::start_and_end(ui, shell, stage, "game");
        if stage == Stage::Playing {
            status::show(ui, shell, &self.garden.atlas, &self.shown);
        }
        self.board.show(ui, shell, &table_name());
        order.or(entered).or(again)
    }
}

impl Screen for AdventureScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let canvas = Canvas::new(ui, shell, "Garden");
        let news = self.play(shell, &canvas);
        self.live.footer(ui, shell, &news);
        match panel::show(ui, shell, |ui, shell| self.panel(ui, shell)) {
            Some(Order::Start) => self.start(shell),
            Some(Order::End) => self.end(shell),
            None => {}
        }
    }

    fn home(&self) -> Id {
        if self.stage() == Stage::Playing || self.mode == Mode::Wander {
            canvas::id()
        } else {
            self.seat.id()
        }
    }

    fn help(&self, ui: &mut Ui, shell: &Shell) {
        status::legend(ui, &self.garden.atlas);
        let label = |action| shell.keyboard.label(action);
        help::keys(
            ui,
            "Keys",
            &[
                (
                    &format!("{}, {}", label(Action::Left), label(Action::Right)),
                    "Turn; she walks by herself",
                ),
                ("Mouse or finger", "Hold where she should go"),
                (label(Action::Fire), "Set off"),
                (&format!("{}+G", help::COMMAND), "A new garden, in Wander"),
            ],
        );
    }

    fn keep(&mut self, shell: &mut Shell) {
        let State::Questing(player) = &self.state else { return };
        let seen = shell.field.with(|field| {
            field
                .game::<Adventure>()
                .and_then(|game| Some((game.phase(), game.quest.as_ref()?.start)))
        });
        match seen {
            Some((Phase::Won | Phase::Lost, _)) => self.end(shell),
            Some((_, start)) if self.saved.replace(start) != Some(start) => {
                shell.saves.put(Some(SavedQuest {
                    player: player.clone(),
                    start,
                    was_slowed: self.live.was_slowed,
                }))
            }
            _ => {}
        }
    }
}
