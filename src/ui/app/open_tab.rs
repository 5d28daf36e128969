//! A game's type and its screen, joined: input, command, effects, painting.

use std::collections::VecDeque;

use egui::{Context, Ui};

use super::services::{Pending, Services};
use crate::net::Secret;
use crate::platform::Instant;
use crate::play::{Focus, Play, Setup, WindowEvent};
use crate::ui::input::{Input, Keyboard};
use crate::ui::paint::{Canvas, Clock};
use crate::ui::screens::{CommandOf, EventOf, FrameInfo, Screen, WithGame};
use crate::ui::widgets::dialog;
use crate::ui::widgets::layout::{Layout, Needs};

/// An opened tab, whichever game it has.
pub trait AnyTab {
    fn show(
        &mut self,
        ui: &mut Ui,
        layout: &Layout,
        input: &Input,
        clock: &Clock,
        services: &mut Services,
    );
    fn show_question(&mut self, ctx: &Context, services: &mut Services);
    /// Makes its screen anew, for other graphics. The game stays as it is.
    fn renew_screen(&mut self, ctx: &Context);
    fn next_frame(&self) -> Option<Instant>;
    fn notify(&mut self, event: WindowEvent, services: &mut Services);
    fn help(&self, ui: &mut Ui, keyboard: &Keyboard);
    fn focus(&self) -> Focus;
    fn has_question(&self) -> bool;
    fn secret_of_seat(&self) -> Option<&Secret>;
    fn needs(&self) -> Needs;
    fn holds_pointer(&self) -> bool;
    fn is_unfinished(&self) -> bool;
    fn has_unsaved_game(&self) -> bool;
    fn is_busy(&self) -> bool;
}

/// Opens a game's tab.
pub struct Open<'a, 'b> {
    pub ctx: &'a Context,
    pub setup: &'a mut Setup<'b>,
}

impl WithGame for Open<'_, '_> {
    type Output = Box<dyn AnyTab>;

    fn with<S: Screen>(self) -> Box<dyn AnyTab> {
        let play = S::Play::new(self.setup);
        let screen = S::new(self.ctx, &play);
        let pending = Pending { events: Vec::new(), questions: VecDeque::new() };
        Box::new(OpenTab { play, screen, pending })
    }
}

struct OpenTab<S: Screen> {
    play: S::Play,
    screen: S,
    pending: Pending<CommandOf<S>, EventOf<S>>,
}

impl<S: Screen> OpenTab<S> {
    fn handle(&mut self, command: CommandOf<S>, now: Instant, services: &mut Services) {
        self.play.handle(command, &services.context(now, false));
        self.carry_out_effects(services);
    }

    fn carry_out_effects(&mut self, services: &mut Services) {
        for effect in self.play.effects().drain(..) {
            services.carry_out(effect, &mut self.pending);
        }
    }
}

impl<S: Screen> AnyTab for OpenTab<S> {
    fn show(
        &mut self,
        ui: &mut Ui,
        layout: &Layout,
        input: &Input,
        clock: &Clock,
        services: &mut Services,
    ) {
        let canvas = Canvas::new(ui, layout.canvas, clock, S::canvas_name());
        for command in self.screen.read_input(ui, &canvas, input, &self.play) {
            self.handle(command, clock.now, services);
        }
        self.play.frame(&services.context(clock.now, input.is_covered));
        self.carry_out_effects(services);
        for event in self.pending.events.drain(..) {
            self.screen.animate(&canvas, event, &self.play);
        }
        self.screen.paint(&canvas, input, &self.play);

        let frame = FrameInfo {
            layout,
            input,
            scores: services.saves.scores(),
            replays: services.saves.replays().index(),
            speed: services.settings().speed,
        };
        let mut commands = Vec::new();
        layout.arrange(ui, |ui, part| {
            commands.extend(self.screen.fill(ui, part, &frame, &self.play))
        });
        for command in commands {
            self.handle(command, clock.now, services);
            // The canvas has been painted without this command.
            ui.ctx().request_repaint();
        }
        if let Some(due) = self.play.next_frame().filter(|&due| due > clock.now) {
            ui.ctx().request_repaint_after(due - clock.now);
        }
    }

    fn show_question(&mut self, ctx: &Context, services: &mut Services) {
        let mut oldest = self.pending.questions.pop_front();
        let command = dialog::ask(ctx, &mut oldest);
        if let Some(unanswered) = oldest {
            self.pending.questions.push_front(unanswered);
        }
        if let Some(command) = command {
            self.handle(command, services.now(), services);
        }
    }

    fn renew_screen(&mut self, ctx: &Context) {
        self.screen = S::new(ctx, &self.play);
    }

    fn next_frame(&self) -> Option<Instant> {
        self.play.next_frame()
    }

    fn notify(&mut self, event: WindowEvent, services: &mut Services) {
        if matches!(event, WindowEvent::Close) {
            self.pending.questions.clear();
        }
        event.deliver(&mut self.play, &services.context(services.now(), false));
        self.carry_out_effects(services);
    }

    fn help(&self, ui: &mut Ui, keyboard: &Keyboard) {
        self.screen.help(ui, keyboard);
    }

    fn focus(&self) -> Focus {
        self.play.focus()
    }

    fn has_question(&self) -> bool {
        !self.pending.questions.is_empty()
    }

    fn secret_of_seat(&self) -> Option<&Secret> {
        self.play.secret_of_seat()
    }

    fn needs(&self) -> Needs {
        self.screen.needs(&self.play)
    }

    fn holds_pointer(&self) -> bool {
        S::HOLDS_POINTER && self.needs().is_in_play
    }

    fn has_unsaved_game(&self) -> bool {
        self.play.has_unsaved_game()
    }

    fn is_unfinished(&self) -> bool {
        self.play.is_unfinished()
    }

    fn is_busy(&self) -> bool {
        self.play.is_busy()
    }
}
