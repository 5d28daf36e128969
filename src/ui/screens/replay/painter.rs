//! Paints a replay with its own game's painters.

use egui::Context;

use crate::field::RealTime;
use crate::games::adventure::Adventure;
use crate::games::breakout::Breakout;
use crate::games::pong::party::Party;
use crate::games::pong::{Pong, Sides};
use crate::play::replay::Replayable;
use crate::play::replay::viewer::Showing;
use crate::play::{shown_player, shown_rival};
use crate::ui::paint::{Canvas, scenery};
use crate::ui::screens::adventure::{self, Garden};
use crate::ui::screens::breakout::{self, Arena};
use crate::ui::screens::pong::{self, Court, PartyCourt};

pub type EventOf<P> = <<P as ReplayPainter>::Game as RealTime>::Event;

pub trait ReplayPainter: 'static {
    type Game: Replayable;

    fn new(ctx: &Context) -> Self;

    /// Forgets all that is in the air, for a jump in time.
    fn clear(&mut self);

    /// Looks at the game before a frame's steps.
    fn look(&mut self, _game: &Self::Game) {}

    fn show_event(&mut self, canvas: &Canvas, event: EventOf<Self>, game: &Self::Game);

    fn paint(&mut self, canvas: &Canvas, showing: &Showing<Self::Game>);
}

impl ReplayPainter for Court {
    type Game = Pong;

    fn new(_: &Context) -> Self {
        Self::default()
    }

    fn clear(&mut self) {
        *self = Self::default();
    }

    fn show_event(&mut self, canvas: &Canvas, event: EventOf<Self>, game: &Pong) {
        self.react(canvas, event, game);
    }

    fn paint(&mut self, canvas: &Canvas, showing: &Showing<Pong>) {
        let game = &showing.playback.game;
        let points = game.points().left.saturating_add(game.points().right);
        let players = &showing.timeline.replay.players;
        let stored = |index: usize| players.get(index).map_or("", String::as_str);
        let names = Sides { left: shown_player(stored(0)), right: shown_rival(stored(1)) };
        scenery::draw(canvas, (points / pong::POINTS_A_PLACE) as usize);
        self.draw_marks(canvas, game, &names);
        self.draw_bodies(canvas, game, showing.blend);
    }
}

impl ReplayPainter for PartyCourt {
    type Game = Party;

    fn new(_: &Context) -> Self {
        Self::default()
    }

    fn clear(&mut self) {
        *self = Self::default();
    }

    fn show_event(&mut self, canvas: &Canvas, event: EventOf<Self>, _: &Party) {
        self.react(canvas, event);
    }

    fn paint(&mut self, canvas: &Canvas, showing: &Showing<Party>) {
        scenery::draw(canvas, 0);
        self.draw(canvas, &showing.playback.game, showing.blend);
        pong::party::draw_players(
            canvas,
            &showing.playback.game,
            &showing.timeline.replay.players,
            None,
        );
    }
}

impl ReplayPainter for Arena {
    type Game = Breakout;

    fn new(_: &Context) -> Self {
        Self::default()
    }

    fn clear(&mut self) {
        *self = Self::default();
    }

    fn show_event(&mut self, canvas: &Canvas, event: EventOf<Self>, game: &Breakout) {
        self.react(canvas, event, game);
    }

    fn paint(&mut self, canvas: &Canvas, showing: &Showing<Breakout>) {
        let game = &showing.playback.game;
        self.draw_wall(canvas, game);
        breakout::hud::draw(canvas, game);
        self.draw_bodies(canvas, game, showing.blend);
    }
}

impl ReplayPainter for Garden {
    type Game = Adventure;

    fn new(ctx: &Context) -> Self {
        Garden::new(ctx)
    }

    fn clear(&mut self) {
        self.settle();
    }

    fn look(&mut self, game: &Adventure) {
        self.note_score(game);
    }

    fn show_event(&mut self, canvas: &Canvas, event: EventOf<Self>, game: &Adventure) {
        self.react(canvas, game, event);
    }

    fn paint(&mut self, canvas: &Canvas, showing: &Showing<Adventure>) {
        let game = &showing.playback.game;
        self.pass_time(canvas.clock, showing.is_running());
        self.draw_ground(canvas, game);
        self.draw_things(canvas, game);
        adventure::hud::draw(canvas, &self.atlas, game);
        self.draw_foreground(canvas, game, showing.blend);
    }
}
