//! Where a walk begins: what is stored, and whether a friend is there.

use std::time::Duration;

use arcade::helpers::Tab;
use egui::accesskit::Role;
use egui_kittest::kittest::Queryable;
use strum::IntoEnumIterator;

use super::Layout;
use super::sight::{Name, State};
use crate::online;
use crate::sandbox::{Sandbox, sample};
use crate::time;
use crate::window::Window;

#[derive(Clone, Copy)]
pub enum Scene {
    NewPlayer(Tab),
    /// Every stored file has something in it.
    OldHand(Tab),
    /// There are two players.
    Household,
    /// A file of games is open, and the study board has work that is in no file.
    Study,
    /// The first game of a match has just been won.
    BetweenGames,
    /// A game with a blunder has been reviewed on the study board.
    Reviewed,
    FailedSave,
    /// A file fits several rules, and none of them is the English.
    OtherRules,
    /// A replay that can be raced is open.
    Replay,
    Room(Tab),
    /// A move is being tried in a slow game.
    SlowGame,
}

/// A window that is being walked through.
pub struct Visit {
    pub scene: Scene,
    layout: Layout,
    pub window: Window,
    pub sandbox: Sandbox,
    /// What has been pressed since it opened.
    pub way: Vec<Name>,
    /// How things stood before the last press outside any dialog or menu.
    pub calm: Option<State>,
    friend: Option<(Window, Sandbox)>,
}

impl Scene {
    pub fn all() -> Vec<Self> {
        let mut scenes: Vec<Self> = Tab::iter().map(Self::NewPlayer).collect();
        scenes.extend(Tab::iter().map(Self::OldHand));
        scenes.extend([
            Self::Household,
            Self::BetweenGames,
            Self::Study,
            Self::Reviewed,
            Self::FailedSave,
            Self::OtherRules,
            Self::Replay,
            Self::Room(Tab::Pong),
            Self::Room(Tab::Checkers),
            Self::SlowGame,
        ]);
        scenes
    }

    pub fn open(self, layout: Layout) -> Visit {
        match self {
            Self::Room(Tab::Pong) => time::run(),
            _ => time::stop(),
        }
        let sandbox = Sandbox::new();
        let (tab, file) = self.store(&sandbox);
        let mut window = Window::open_in(layout.language, &sandbox, tab, file, layout.size);
        window.viewport().fullscreen = Some(layout.is_full_screen);
        window.settle();
        let mut friend = None;
        match self {
            Self::FailedSave => {
                std::fs::create_dir_all(sandbox.path("config/arcade/settings.json")).unwrap();
                window.shortcut(egui::Key::M);
            }
            Self::Reviewed => {
                window.click(layout.said("Review"));
                window.wait_for(layout.said("Blunders"));
            }
            Self::BetweenGames => {
                window.shortcut(egui::Key::E);
                window.click(layout.said("White resigns"));
                window.wait_for(layout.said("Next game"));
            }
            Self::Room(tab) => {
                let sandbox = Sandbox::new();
                let host = online::host(&sandbox, tab);
                window.paste(&host.clipboard);
                window.wait_for(layout.said("Take the seat"));
                window.harness.get_by_role(Role::TextInput).focus();
                window.type_text("Bo");
                friend = Some((host, sandbox));
            }
            Self::SlowGame => {
                let sandbox = Sandbox::new();
                let host = online::host_with(
                    &sandbox,
                    Tab::Checkers,
                    &[("Clock", "No clock"), ("Your colour", "White, who moves second")],
                );
                window.paste(&host.clipboard);
                window.wait_for(layout.said("Take the seat"));
                window.harness.get_by_role(Role::TextInput).focus();
                window.type_text("Bo");
                window.click(layout.said("Take the seat"));
                window.wait_for(layout.said("Black to move: pick a piece."));
                let square = |number: u8| {
                    layout
                        .said("Square {square}, {piece}")
                        .replace("{square}", &number.to_string())
                        .replace("{piece}", "")
                };
                window.drag(&square(11), &square(15));
                friend = Some((host, sandbox));
            }
            Self::NewPlayer(_)
            | Self::OldHand(_)
            | Self::Household
            | Self::Study
            | Self::OtherRules
            | Self::Replay => {}
        }
        Visit { scene: self, layout, window, sandbox, way: Vec::new(), calm: None, friend }
    }

    /// Writes its files. Gives the tab to begin on, and any file to open there.
    fn store(self, sandbox: &Sandbox) -> (Tab, Option<&'static str>) {
        match self {
            Self::NewPlayer(tab) | Self::Room(tab) => (tab, None),
            Self::OldHand(tab) => {
                sandbox.unpack(&sample("backup-v1.json"));
                (tab, None)
            }
            Self::Household => {
                sandbox.unpack(&sample("backup-v1.json"));
                sandbox.write("data/arcade/players.json", sample("players-v1.json"));
                sandbox.write("data/arcade/daily.json", sample("daily-v1.json"));
                (Tab::Pong, None)
            }
            Self::Study => {
                sandbox
                    .write("data/arcade/checkers.json", sample("checkers-v1-match-and-study.json"));
                sandbox.write("club.pdn", sample("my-games-v1.pdn"));
                (Tab::Checkers, Some("club.pdn"))
            }
            Self::BetweenGames => {
                let first_game =
                    sample("checkers-v1-match-and-study.json").replace("\"loss\"", "null");
                sandbox.write("data/arcade/checkers.json", first_game);
                (Tab::Checkers, None)
            }
            Self::Reviewed => {
                sandbox.write("game.pdn", "[FEN \"B:W19,30:B1,11\"] 11-15 19x10 0-1");
                (Tab::Checkers, Some("game.pdn"))
            }
            Self::FailedSave | Self::SlowGame => (Tab::Pong, None),
            Self::OtherRules => {
                sandbox.write("club.pdn", "[Event \"a\"] c3-d4 b6-a5 * [Event \"b\"] g3-h4 *");
                (Tab::Checkers, Some("club.pdn"))
            }
            Self::Replay => {
                sandbox.write("garden.replay", sample("replays/garden-v1.replay"));
                (Tab::Adventure, Some("garden.replay"))
            }
        }
    }
}

impl Visit {
    /// In a room, an answer has to come from the server first.
    pub fn settle(&mut self) {
        const USUAL_MOMENTS: usize = 6;
        self.window.settle();
        if self.is_online() {
            (0..USUAL_MOMENTS).for_each(|_| self.listen());
            self.window.settle();
        }
    }

    pub fn is_online(&self) -> bool {
        self.friend.is_some()
            || self.window.shows(self.layout.said("Asking the server for the room…"))
    }

    /// Gives the server a moment. Except in Pong, only its answer changes anything meanwhile.
    pub fn listen(&mut self) {
        std::thread::sleep(Duration::from_millis(25));
        self.friend.iter_mut().for_each(|(friend, _)| friend.step());
        self.window.step();
    }

    /// Types into the empty fields of a dialog, so that its buttons have something to act on.
    /// A path that is offered without a folder is replaced, to keep every file in the sandbox.
    pub fn fill_in_dialog(&mut self, pressed: &Name) {
        let layout = self.layout;
        let needs_text = |control: &super::Control| {
            let is_field = matches!(control.role, Role::TextInput | Role::MultilineTextInput);
            let is_relative_path = control.name.label == layout.said("Path")
                && std::path::Path::new(&control.text).is_relative();
            is_field && (control.text.is_empty() || is_relative_path)
        };
        for field in self.controls().into_iter().filter(needs_text) {
            let known = ["Server", "Search", "Player", "Years", "Arrows", "Path"];
            let english = known.into_iter().find(|label| layout.said(label) == field.name.label);
            let text = match english.unwrap_or_default() {
                _ if pressed.dialog.is_none() => continue,
                // No walk leads to any host but its own.
                "Server" => continue,
                "Search" | "Player" | "Years" | "Arrows" => continue,
                "Path" => self.sandbox.path("typed").display().to_string(),
                _ => "a".into(),
            };
            self.window.harness.ctx.memory_mut(|memory| memory.request_focus(field.id));
            self.window.step();
            self.window.shortcut(egui::Key::A);
            self.window.harness.event(egui::Event::Text(text));
            self.window.settle();
        }
    }
}
