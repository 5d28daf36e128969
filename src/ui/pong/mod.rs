//! The Pong screen: who plays, starting and ending a match, and entering its result.

mod court;

use egui::{Id, Ui};

use super::canvas::{self, Canvas};
use super::interval::{self, Summary};
use super::live::Live;
use super::panel::{self, Order, Stage};
use super::score_board::ScoreBoard;
use super::seats::{self, Player, Seat};
use super::sound::Sound;
use super::{Screen, Shell, help};
use crate::field::{Action, Field};
use crate::games::pong::{Level, Pong, Side, Sides};
use crate::physics::Steer;
use crate::scores::{Score, TableName};
use court::Court;

type Players = Sides<Player<Level>>;

enum State {
    Fresh,
    Playing(Players),
    Over(Summary),
}

pub struct PongScreen {
    seats: Sides<Seat<Level>>,
    state: State,
    /// Whose table is shown: a computer level's, or that of two people.
    table: Option<Level>,
    board: ScoreBoard,
    live: Live,
    court: Court,
}

fn table_name(opponent: Option<Level>) -> TableName {
    TableName::new(opponent.map_or("pong".into(), |level| format!("pong-{level}")))
}

impl PongScreen {
    pub fn new(shell: &Shell) -> Self {
        let seats = Sides {
            left: Seat::new(shell, "Left", <Level as strum::VariantArray>::VARIANTS),
            right: Seat::new(shell, "Right", <Level as strum::VariantArray>::VARIANTS),
        };
        Self {
            table: seats.left.computer.or(seats.right.computer),
            seats,
            state: State::Fresh,
            board: ScoreBoard::default(),
            live: Live::default(),
            court: Court::default(),
        }
    }

    fn opponent(&self) -> Option<Level> {
        self.seats.left.computer.or(self.seats.right.computer)
    }

    fn start(&mut self, shell: &mut Shell) {
        let Some([left, right]) = seats::players(shell, [&self.seats.left, &self.seats.right])
        else {
            return;
        };
        let pong = Pong::new(shell.seed(), Sides { left: left.level(), right: right.level() });
        self.live.start(shell, pong);
        self.board.forget_highlight();
        (self.state, self.table) = (State::Playing(Sides { left, right }), self.opponent());
        self.court = Court::default();
    }

    fn end(&mut self, shell: &mut Shell) {
        let State::Playing(players) = &self.state else { return };
        let Some(pong) = shell.field.with(Field::take::<Pong>) else { return };
        let points = pong.points();
        let (result, entry) = match pong.leader() {
            None => (format!("A tie at {} all.", points.left), "Nobody enters the table.".into()),
            Some(side) => {
                let entry = match &players[side] {
                    Player::Computer(_) => "The computer does not enter the table.".into(),
                    Player::Person(name) => {
                        self.table = players[side.other()].level();
                        shell.play(Sound::Win);
                        let score = Score::new(name.clone(), points[side]);
                        self.live.enter(|| self.board.record(shell, table_name(self.table), score))
                    }
                };
                (
                    format!(
                        "{} wins, {} to {}.",
                        players[side],
                        points[side],
                        points[side.other()]
                    ),
                    entry,
                )
            }
        };
        self.state = State::Over(Summary { headline: "Match over", result, entry });
        self.court = Court::default();
        shell.focus(self.home());
    }

    /// Draws the canvas, and gives the line that goes under it.
    fn play(&mut self, shell: &Shell, canvas: &Canvas) -> String {
        if let State::Playing(players) = &self.state
            && let Some(frame) = self.live.frame::<Pong>(shell, canvas, Steer::Still)
        {
            self.court.react(shell, &frame.events);
            self.court.draw(shell, canvas, &frame.ahead(), frame.blend, players);
            if self.live.is_paused() {
                Live::paint_pause(shell, canvas);
            } else if !frame.game.in_rally() {
                canvas.prompt(280.0, &format!("{} to serve", shell.fire("")));
            }
            let Sides { left, right } = frame.game.points();
            return format!(
                "{} {left}, {} {right}. End match enters the leader.",
                players.left, players.right
            );
        }
        let names = Sides::from_fn(|side| self.seats[side].player().ok());
        self.court.draw_empty(shell, canvas, &names);
        if let State::Over(summary) = &self.state {
            return summary.show(canvas, "match");
        }
        let missing = self.seats.left.missing_names() + self.seats.right.missing_names();
        canvas.banner("Pong", &[&interval::invitation("match", missing)]);
        "Playing alone? Change one side from Person to the computer.".into()
    }

    fn panel(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Order> {
        let stage =
            if matches!(self.state, State::Playing(_)) { Stage::Playing } else { Stage::Idle };
        let opponent = self.opponent();
        let [left, right] = Side::BOTH.map(|side| court::colour(shell, side));
        let seats = &mut [(&mut self.seats.left, left), (&mut self.seats.right, right)];
        let entered =
            seats::show(ui, shell, stage, <Level as strum::VariantArray>::VARIANTS, seats);
        if self.opponent() != opponent {
            self.table = self.opponent();
        }
        let order = panel::start_and_end(ui, shell, stage, "match");
        self.board.heading(
            ui,
            shell,
            &table_name(self.table),
            "High scores",
            Some((&mut self.table, <Level as strum::VariantArray>::VARIANTS)),
        );
        self.board.rows(ui, shell, &table_name(self.table), "Points");
        order.or(entered)
    }
}

impl Screen for PongScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let canvas = Canvas::new(ui, shell, "Pong court");
        let news = self.play(shell, &canvas);
        self.live.footer(ui, shell, &news);
        match panel::show(ui, shell, |ui, shell| self.panel(ui, shell)) {
            Some(Order::Start) => self.start(shell),
            Some(Order::End) => self.end(shell),
            None => {}
        }
    }

    fn home(&self) -> Id {
        let person = Side::BOTH
            .map(|side| &self.seats[side])
            .into_iter()
            .find(|seat| seat.computer.is_none());
        person.filter(|_| !matches!(self.state, State::Playing(_))).map_or(canvas::id(), Seat::id)
    }

    fn help(&self, ui: &mut Ui, shell: &Shell) {
        ui.label(
            "Get the ball past the other paddle to gain a point. The ball tends to speed up with each \
             return, and the nearer it lands to a paddle’s end, the more it bends that way.\n\n\
             Play as long as you like. End match enters whoever leads in the table: one row a name, \
             with that name’s best. Wins over the computer have a table for each level.",
        );
        let label = |action| shell.keyboard.label(action);
        let pair = |side| {
            let (up, down) = Action::for_paddle(side);
            format!("{}, {}", label(up), label(down))
        };
        help::keys(
            ui,
            "Keys",
            &[
                (&pair(Side::Left), "Left paddle up, down"),
                (&pair(Side::Right), "Right paddle up, down"),
                (label(Action::Fire), "Serve"),
                ("Mouse or finger", "Press to serve; hold on a side to lead its paddle"),
            ],
        );
    }

    fn close(&mut self, shell: &mut Shell) {
        self.end(shell);
    }
}
