//! The viewer's panel: what is shown, its speed, its file, and the replays that are kept.

use egui::{Button, Label, RichText, ScrollArea, Ui};

use super::ReplayScreen;
use super::painter::ReplayPainter;
use crate::helpers::text::minutes_and_seconds;
use crate::physics::STEPS_PER_SECOND;
use crate::play::replay::viewer::{Command, Showing, Speed, Viewer};
use crate::ui::paint::theme;
use crate::ui::screens::FrameInfo;
use crate::ui::widgets::{layout, panel};

impl<P: ReplayPainter> ReplayScreen<P> {
    pub(super) fn panel(
        &mut self,
        ui: &mut Ui,
        frame: &FrameInfo,
        viewer: &Viewer<P::Game>,
    ) -> Vec<Command> {
        let mut commands = Vec::new();
        if let Some(showing) = &viewer.showing {
            heading(ui, showing);
            let speeds = Speed::ALL.map(|speed| (speed, speed.to_string()));
            commands.extend(
                panel::menu(ui, "Speed", "Speed", true, viewer.speed, &speeds)
                    .map(Command::SetSpeed),
            );
            if showing.timeline.can_be_raced {
                let [race] = panel::buttons(ui, [(panel::primary(ui, "Race its ghost"), true)]);
                commands.extend(race.clicked().then_some(Command::Race));
            }
        }
        commands.extend(self.buttons(ui, viewer));
        commands.extend(list(ui, frame, viewer.showing.as_ref()));
        commands
    }

    fn buttons(&mut self, ui: &mut Ui, viewer: &Viewer<P::Game>) -> Option<Command> {
        let buttons = [("Open…", true), ("Save…", viewer.showing.is_some()), ("Back", true)];
        let [open, save, back] =
            panel::buttons(ui, buttons.map(|(label, is_enabled)| (Button::new(label), is_enabled)));
        if open.clicked() {
            self.open_dialog.open();
        }
        if save.clicked() {
            return Some(Command::Save);
        }
        back.on_hover_text("Esc").clicked().then_some(Command::Leave)
    }
}

fn heading<G>(ui: &mut Ui, showing: &Showing<G>) {
    let replay = &showing.timeline.replay;
    let title = RichText::new(&showing.title).size(16.0).color(theme::palette(ui).accent);
    panel::announce(&ui.add(Label::new(title).wrap()), &showing.title);
    let slowed = if replay.slowed { ", slowed down" } else { "" };
    ui.add(
        Label::new(RichText::new(format!("Played on {}{slowed}", replay.date)).small().weak())
            .truncate(),
    );
}

fn list<G>(ui: &mut Ui, frame: &FrameInfo, showing: Option<&Showing<G>>) -> Option<Command> {
    ui.add_space(4.0);
    ui.label(RichText::new("Your games").size(16.0));
    if let Some(cause) = &frame.replays.failure {
        let text = RichText::new(format!("The last one was not kept: {cause}."));
        ui.label(text.small().color(theme::palette(ui).gold));
    } else if frame.replays.finished().next().is_none() {
        ui.weak("Each game of Pong, Breakout and Adventure that you finish comes here.");
    }
    let mut chosen = None;
    let height = layout::rest_height(ui);
    let list =
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            for listing in frame.replays.finished() {
                let is_shown = showing.is_some_and(|it| it.kept == Some(listing.id));
                let length = minutes_and_seconds(listing.steps / STEPS_PER_SECOND);
                let button = Button::selectable(is_shown, RichText::new(&listing.title).size(14.0))
                    .right_text(RichText::new(length).small().weak())
                    .min_size(egui::vec2(ui.available_width(), 0.0));
                let button = ui.add(button.truncate());
                if button.on_hover_text(format!("{}\n{}", listing.title, listing.date)).clicked() {
                    chosen = Some(Command::OpenKept(listing.id));
                }
            }
        });
    layout::pass_swipe_on(ui, &list);
    chosen
}
