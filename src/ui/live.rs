//! What all real-time screens do in a frame: pause or resume, hand over input, take a snapshot.

use std::collections::BTreeMap;

use egui::{Button, Event, Key, Pos2, RichText, Sense, TouchId, TouchPhase, Ui};

use super::canvas::{self, Canvas};
use super::{Shell, layout, panel};
use crate::field::{Action, FrameInput, Motion, RealTime, Snapshot};
use crate::physics::{Steer, Vector};
use crate::store::Percent;

#[derive(Default)]
pub struct Live {
    /// Whether any of this game was played below full speed.
    pub was_slowed: bool,
    /// Whether this frame has found a game.
    has_game: bool,
    is_paused: bool,
    /// The Pause button has been pressed, which is as good as Esc.
    is_toggled: bool,
    /// The game has just been started, and runs once the canvas has the keyboard.
    is_starting: bool,
    fingers: BTreeMap<TouchId, Pos2>,
}

impl Live {
    pub fn start<G: RealTime>(&mut self, shell: &mut Shell, game: G) {
        shell.field.with(|field| field.put(game));
        shell.focus(canvas::id());
        (self.is_starting, self.was_slowed) = (true, false);
    }

    /// Makes a game that was just restored wait, paused, for its player.
    pub fn hold(&mut self, was_slowed: bool) {
        (self.is_starting, self.was_slowed) = (false, was_slowed);
    }

    /// What `enter` says of entering the result, unless the game was slowed.
    pub fn enter(&self, enter: impl FnOnce() -> String) -> String {
        if self.was_slowed { "A slowed game does not enter the table.".into() } else { enter() }
    }

    /// Gives nothing if there is no game. `mouse` is for a paddle that follows the pointer.
    pub fn frame<G: RealTime>(
        &mut self,
        shell: &Shell,
        canvas: &Canvas,
        mouse: Steer,
    ) -> Option<Snapshot<G>> {
        let mut hands = FrameInput {
            mouse,
            held: shell.keyboard.held_actions(),
            pressed: shell.keyboard.pressed_actions(),
            touches: self.touches(shell, canvas),
        };
        if canvas.was_pressed() {
            hands.pressed.push(Action::Fire);
        }
        let (has_keyboard, escape) = (
            canvas.has_keyboard(shell),
            shell.keyboard.pressed(Key::Escape) | std::mem::take(&mut self.is_toggled),
        );
        let is_starting = std::mem::take(&mut self.is_starting);
        let wants_on = self.is_paused && (escape || hands.pressed.contains(&Action::Fire));
        let snapshot = shell.field.with(|field| {
            if has_keyboard && (is_starting || wants_on) {
                field.resume::<G>(shell.now);
                // The press that resumes does not also serve.
                hands.pressed.retain(|&action| is_starting || action != Action::Fire);
            } else if !has_keyboard || escape {
                field.pause();
            }
            field.exchange::<G>(shell.now, &hands)
        });
        self.has_game = snapshot.is_some();
        let snapshot = snapshot?;
        self.is_paused = snapshot.motion == Motion::Paused;
        if snapshot.motion == Motion::Moving {
            self.was_slowed |= shell.settings().speed < Percent::FULL;
            shell.animate();
        }
        Some(snapshot)
    }

    /// The strip under the canvas: the news and, during a game, Pause for mouse and finger.
    pub fn footer(&mut self, ui: &mut Ui, shell: &Shell, news: &str) {
        let has_game = std::mem::take(&mut self.has_game);
        layout::row(ui, shell.layout.footer, |ui| {
            layout::at_right(ui, |ui| {
                let button =
                    Button::new(if self.is_paused { "Go on" } else { "Pause" }).sense(Sense::CLICK);
                if has_game && ui.add(button).on_hover_text("Esc").clicked() {
                    self.is_toggled = true;
                    ui.memory_mut(|memory| memory.request_focus(canvas::id()));
                }
                if has_game && (self.was_slowed || shell.settings().speed < Percent::FULL) {
                    ui.label(
                        RichText::new("Slowed: won’t enter the table")
                            .small()
                            .color(shell.palette.gold),
                    );
                }
                panel::news(
                    ui,
                    &format!("{}{news}", if has_game && self.is_paused { "Paused. " } else { "" }),
                );
            })
        });
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub fn paint_pause(shell: &Shell, canvas: &Canvas) {
        let how = if canvas.has_keyboard(shell)
            || shell.is_touched()
            || !shell.ctx.input(|input| input.focused)
        {
            format!("{} to go on", shell.fire(", Esc or a click"))
        } else {
            "Esc or a click to go on".into()
        };
        canvas.banner("Paused", &[&how]);
    }

    /// Every finger that went down on the canvas, or else the mouse while its button is held.
    fn touches(&mut self, shell: &Shell, canvas: &Canvas) -> Vec<Vector> {
        shell.ctx.input(|input| {
            for event in &input.events {
                match *event {
                    Event::Touch { id, phase: TouchPhase::Start, pos, .. }
                        if canvas.response.rect.contains(pos) =>
                    {
                        self.fingers.insert(id, pos);
                    }
                    Event::Touch { id, phase: TouchPhase::Move, pos, .. } => {
                        self.fingers.entry(id).and_modify(|at| *at = pos);
                    }
                    _ => {}
                }
                if let Event::Touch { id, phase: TouchPhase::End | TouchPhase::Cancel, .. } = event
                {
                    self.fingers.remove(id);
                }
            }
            if !input.any_touches() {
                self.fingers.clear();
            }
        });
        let is_held = self.fingers.is_empty() && canvas.response.is_pointer_button_down_on();
        let mouse = canvas.response.interact_pointer_pos().filter(|_| is_held);
        self.fingers.values().copied().chain(mouse).map(|point| canvas.to_field(point)).collect()
    }
}
