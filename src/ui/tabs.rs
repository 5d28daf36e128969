//! The strip at the top of the window, and which screen stands behind each tab.

use egui::{Align2, Button, Key, RichText, Sense, Ui, vec2};

use super::{Screen, Shell, adventure, block_letters, breakout, checkers, layout, pegs, pong};
use crate::Tab;

pub enum Click {
    Tab(Tab),
    Help,
    Settings,
}

impl Tab {
    pub(super) const ALL: [Self; 5] =
        [Self::Pong, Self::Breakout, Self::Checkers, Self::Pegs, Self::Adventure];

    pub(super) fn title(self) -> &'static str {
        match self {
            Self::Pong => "Pong",
            Self::Checkers => "Checkers",
            Self::Pegs => "Pegs",
            Self::Adventure => "Adventure",
            Self::Breakout => "Breakout",
        }
    }
}

pub fn screen(tab: Tab, shell: &mut Shell) -> Box<dyn Screen> {
    match tab {
        Tab::Pong => Box::new(pong::PongScreen::new(shell)),
        Tab::Breakout => Box::new(breakout::BreakoutScreen::new(shell)),
        Tab::Checkers => Box::new(checkers::CheckersScreen::new(shell)),
        Tab::Pegs => Box::new(pegs::PegsScreen::new(shell)),
        Tab::Adventure => Box::new(adventure::AdventureScreen::new(shell)),
    }
}

pub fn strip(ui: &mut Ui, shell: &Shell, open: Tab) -> Option<Click> {
    let palette = shell.palette;
    let mut click = None;
    layout::row(ui, shell.layout.tabs, |ui| {
        // An upright page has no room for the logo.
        if shell.layout.tabs.width() > shell.layout.canvas.width() {
            let (logo, _) = ui.allocate_exact_size(vec2(118.0, 21.0), Sense::hover());
            ui.painter().add(block_letters::text(
                "ARCADE",
                logo.left_center(),
                Align2::LEFT_CENTER,
                3.0,
                palette.accent,
            ));
        }
        for (tab, key) in
            Tab::ALL.into_iter().zip([Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5])
        {
            let button = Button::selectable(tab == open, RichText::new(tab.title()).size(16.0));
            let response = ui.add(button.min_size(vec2(0.0, 30.0)));
            if response.on_hover_text(format!("{}+{}", super::help::COMMAND, key.name())).clicked()
                || shell.shortcut(key)
            {
                click = Some(Click::Tab(tab));
            }
        }
        layout::at_right(ui, |ui| {
            for (label, key, what) in
                [("Help", Key::F1, Click::Help), ("Settings", Key::F2, Click::Settings)]
            {
                let label = if shell.layout.tabs.width() > shell.layout.canvas.width() {
                    format!("{label} ({})", key.name())
                } else {
                    label.into()
                };
                if ui.button(label).clicked()
                    || (shell.keyboard.pressed(key) && !shell.is_covered())
                {
                    click = Some(what);
                }
            }
            if shell.settings().muted {
                ui.weak("Muted");
            }
        });
    });
    click
}
