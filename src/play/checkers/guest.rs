//! The other engine that a player can name, to play against or to analyse with.

use std::path::PathBuf;
use std::time::Duration;

use super::{BoardMode, CheckersPlay, Command, Common, Event, Mode, Purpose};
use crate::games::checkers::Game;
use crate::language::tr;
use crate::play::{Effect, Question};

pub enum GuestCommand {
    /// Opens the dialog in which its program is chosen.
    AskWhich,
    Name(PathBuf),
    AnalyseWithOwn,
    /// After a failure.
    TryAgain,
}

impl Common {
    /// The name of the other engine's file.
    pub fn guest_name(&self) -> Option<String> {
        Some(self.preferences.guest.as_ref()?.file_stem()?.to_string_lossy().into())
    }

    pub(super) fn ask_guest(&mut self, game: &Game, purpose: Purpose, time: Option<Duration>) {
        match self.preferences.guest.clone().filter(|_| !crate::platform::IS_BROWSER) {
            Some(program) => self.engine.ask_guest(program, game, purpose, time),
            None => self.note_guests_fault(purpose, tr!("has not been chosen on this machine")),
        }
    }

    /// The board stays as it is. An analysis goes back to Arcade's own engine.
    pub(super) fn note_guests_fault(&mut self, purpose: Purpose, fault: &str) {
        let title = tr!("The other engine failed");
        let name = self
            .guest_name()
            .map_or(tr!("the other engine" => "It").into(), |name| format!("{name:.40}"));
        if purpose == Purpose::Analysis {
            self.prefer(|preferences| preferences.analyses_with_guest = false);
            let text = tr!(
                "{name} {fault}.\n\nArcade’s own engine goes on with the analysis.",
                name,
                fault
            );
            return self.effects.push(Effect::report(title, text));
        }
        self.engine.has_failed = true;
        let mut question = Question::new(
            title,
            tr!("{name} {fault}.\n\nThe game stays as it is.", name, fault),
            tr!("Close"),
        );
        if !crate::platform::IS_BROWSER {
            question = question
                .choice(tr!("Try again"), Command::Guest(GuestCommand::TryAgain))
                .choice(tr!("Choose another…"), Command::Guest(GuestCommand::AskWhich));
        }
        self.effects.push(Effect::Ask(question));
    }
}

impl CheckersPlay {
    pub(super) fn handle_guest(&mut self, command: GuestCommand) {
        let common = &mut self.common;
        let is_named = matches!(command, GuestCommand::Name(_));
        match command {
            GuestCommand::AskWhich => {
                return common.effects.push(Effect::Animate(Event::GuestWanted));
            }
            // Any command wakes an engine that has failed.
            GuestCommand::TryAgain => return,
            GuestCommand::Name(path) => {
                match std::path::absolute(&path).ok().filter(|it| it.is_file()) {
                    Some(program) => {
                        common.engine.dismiss_guest();
                        common.prefer(|preferences| preferences.guest = Some(program));
                    }
                    None => {
                        let text = tr!("There is no file called {path}.", path = path.display());
                        return common.effects.push(Effect::report(tr!("That is no engine"), text));
                    }
                }
            }
            GuestCommand::AnalyseWithOwn => {}
        }
        if let Mode::Study(study) = &mut self.mode {
            common.prefer(|preferences| {
                preferences.analyses = true;
                preferences.analyses_with_guest = is_named;
            });
            <dyn BoardMode>::forget_position(study, common);
        }
    }
}
