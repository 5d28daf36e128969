//! Match me: games against the level that a player's rating chooses.

use super::{CheckersPlay, Command, Common, CurrentGame};
use crate::games::checkers::rating::Rating;
use crate::games::checkers::{Captures, Colour, Computer};
use crate::play::{FormCommand, Seat};
use crate::scores::Name;

impl Common {
    /// Who is to be matched, once a name has been typed.
    pub fn matched_person(&self) -> Option<Name> {
        self.match_me.entries().first()?.seat().ok()?.person().cloned()
    }

    /// That person's rating after each of their games by the chosen rules, with the game's date.
    pub fn ratings(&self) -> Vec<(&str, Rating)> {
        let person = self.matched_person();
        person.map_or(Vec::new(), |it| self.collections.own.ratings(&it, self.preferences.rules))
    }

    pub fn rating(&self) -> Rating {
        self.ratings().last().map(|&(_, rating)| rating).unwrap_or_default()
    }
}

impl CheckersPlay {
    /// The player moves first in every other game.
    pub(super) fn match_me(&mut self, command: FormCommand) {
        let common = &mut self.common;
        let seats = common.match_me.handle(command, Command::MatchMe, &mut common.effects);
        let Some([person]) = seats.as_deref() else { return };
        let rules = common.preferences.rules;
        let rating = common.rating();
        let computer = Computer::Own(rating.match_level());
        let computers = Colour::BOTH
            .map(|colour| (rules.order_of(colour) != rating.games % 2).then_some(computer));
        let names = computers.map(|computer| {
            computer.map_or(person.to_string(), |it| Seat::Computer(it).to_string())
        });
        self.offer_to_play(CurrentGame::started(names, computers, rules, Captures::Forced));
    }
}
