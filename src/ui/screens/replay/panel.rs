//! The viewer's panel: what is shown, its speed, its file, and the replays that are kept.

use egui::{Button, Label, RichText, ScrollArea, Ui};

use super::ReplayScreen;
use super::painter::ReplayPainter;
use crate::helpers::text::minutes_and_seconds;
use crate::language::{Words, tr};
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
                panel::menu(ui, tr!("Speed"), tr!("Speed"), true, viewer.speed, &speeds)
                    .map(Command::SetSpeed),
            );
            if showing.timeline.can_be_raced {
                let [race] =
                    panel::buttons(ui, [(panel::primary(ui, tr!("Race its ghost")), true)]);
                commands.extend(race.clicked().then_some(Command::Race));
            }
        }
        commands.extend(self.buttons(ui, viewer));
        commands.extend(list(ui, frame, viewer.showing.as_ref()));
        commands
    }

    fn buttons(&mut self, ui: &mut Ui, viewer: &Viewer<P::Game>) -> Option<Command> {
        let buttons =
            [(tr!("Open…"), true), (tr!("Save…"), viewer.showing.is_some()), (tr!("Back"), true)];
        let [open, save, back] =
            panel::buttons(ui, buttons.map(|(label, is_enabled)| (Button::new(label), is_enabled)));
        if open.clicked() {
            self.open_dialog.open();
        }
        if save.clicked() {
            return Some(Command::Save);
        }
        back.on_hover_text(tr!("Esc")).clicked().then_some(Command::Leave)
    }
}

fn heading<G>(ui: &mut Ui, showing: &Showing<G>) {
    let replay = &showing.timeline.replay;
    let title = RichText::new(&showing.title).size(16.0).color(theme::palette(ui).accent);
    panel::announce(&ui.add(Label::new(title).wrap()), &showing.title);
    let date = crate::helpers::date_in_words(&replay.date);
    let played = if replay.slowed {
        tr!("Played on {date}, slowed down", date)
    } else {
        tr!("Played on {date}", date)
    };
    ui.add(Label::new(RichText::new(played).small().weak()).wrap());
}

fn list<G>(ui: &mut Ui, frame: &FrameInfo, showing: Option<&Showing<G>>) -> Option<Command> {
    ui.add_space(4.0);
    ui.label(RichText::new(tr!("replays" => "Your games")).size(16.0));
    if let Some(cause) = &frame.replays.failure {
        let text = RichText::new(tr!("The last one was not kept: {cause}.", cause));
        ui.label(text.small().color(theme::palette(ui).gold));
    } else if frame.replays.finished().next().is_none() {
        ui.weak(tr!("Each game of Pong, Breakout and Adventure that you finish comes here."));
    }
    let mut chosen = None;
    let height = layout::rest_height(ui);
    let list =
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            for listing in frame.replays.finished() {
                let is_shown = showing.is_some_and(|it| it.kept == Some(listing.id));
                let length = minutes_and_seconds(listing.steps / STEPS_PER_SECOND);
                let title = listing.caption.as_ref().map_or(listing.title.clone(), Words::words);
                let button = Button::selectable(is_shown, RichText::new(&title).size(14.0))
                    .right_text(RichText::new(length).small().weak())
                    .min_size(egui::vec2(ui.available_width(), 0.0));
                let button = ui.add(button.truncate());
                if button
                    .on_hover_text(format!(
                        "{title}\n{}",
                        crate::helpers::date_in_words(&listing.date)
                    ))
                    .clicked()
                {
                    chosen = Some(Command::OpenKept(listing.id));
                }
            }
        });
    layout::pass_swipe_on(ui, &list);
    chosen
}
