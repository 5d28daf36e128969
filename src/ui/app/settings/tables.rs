//! The part of Settings that builds the checkers tables of endings.

use std::time::Duration;

use egui::{Align, Button, Label, Layout, ProgressBar, RichText, Ui};

use crate::language::tr;
use crate::play::{BuildState, TableBuild};

const PROGRESS_EVERY: Duration = Duration::from_millis(500);

fn cost() -> &'static str {
    tr!("It takes about 3 minutes on two cores, 500 MB of memory and 90 MB on disk.")
}

pub fn show(ui: &mut Ui, build: &mut TableBuild) {
    let (label, detail) = match &build.state {
        BuildState::Unknown => (None, tr!("Looking for them…")),
        BuildState::Resting(1.0..) => {
            (None, tr!("They are built: play, hints and analysis use them."))
        }
        BuildState::Resting(0.0) => (Some(tr!("Build")), cost()),
        BuildState::Resting(_) => (Some(tr!("Go on")), cost()),
        BuildState::Building(progress) if progress.is_stopped() => (None, tr!("Stopping…")),
        BuildState::Building(_) => (
            Some(tr!("Stop")),
            tr!("You can play meanwhile. What is finished is kept if you stop."),
        ),
    };
    ui.horizontal(|ui| {
        ui.label(tr!("Checkers endings of six pieces"));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let is_clicked = label.is_some_and(|label| ui.add(Button::new(label)).clicked());
            match &build.state {
                BuildState::Building(_) if is_clicked => build.stop(),
                BuildState::Building(progress) => {
                    ui.add(bar(progress.share()));
                    ui.ctx().request_repaint_after(PROGRESS_EVERY);
                }
                BuildState::Resting(_) if is_clicked => build.start(),
                &BuildState::Resting(share) if share > 0.0 && share < 1.0 => {
                    ui.add(bar(share));
                }
                BuildState::Resting(_) | BuildState::Unknown => {}
            }
        });
    });
    ui.add(Label::new(RichText::new(detail).small().weak()));
}

fn bar(share: f32) -> ProgressBar {
    ProgressBar::new(share).show_percentage().corner_radius(2)
}
