//! What a game that is played here has besides its moves: players, an id and a date, and a match.

use std::time::Duration;

use super::CurrentGame;
use crate::games::checkers::engine::{Ballot, Level};
use crate::games::checkers::{Captures, Colour, GameTree, NodeId, Position};
use crate::play::checkers::collection::{PLAYED_ON, PLAYED_ON_FROM_HERE};
use crate::scores::Name;
use crate::store::ID_TAG;
use crate::store::{GameId, Leg, Opening, Origin};

impl CurrentGame {
    pub fn started(names: [String; 2], computers: [Option<Level>; 2], rule: Captures) -> Self {
        let mut game = Self::opened(GameTree::new(Position::START, rule));
        game.saved.origin = Origin::Started(GameId::fresh());
        game.seat("Arcade game", names, computers);
        game
    }

    /// The master defends against `solver`.
    pub(in crate::play::checkers) fn problem(tree: GameTree, solver: Colour) -> Self {
        let mut game = Self::opened(tree);
        game.saved.origin = Origin::Counted;
        game.saved.computers[solver.other() as usize] = Some(Level::Master);
        game
    }

    /// A game of these players that goes on from the position on the board.
    pub(in crate::play::checkers) fn played_on(
        &self,
        names: [String; 2],
        computers: [Option<Level>; 2],
    ) -> Self {
        let tags = GameTree::new(self.tree().start(), self.line.rule()).tags;
        let mut tree = GameTree::of_line(&self.line, tags);
        let here = tree.path(tree.main_line_end())[self.line.ply()];
        tree.cut_after(here);
        let title = self.tree().tags.title();
        let from = if title.is_empty() { title } else { format!("; before: {title}") };
        tree.set_comment(here, &format!("{PLAYED_ON_FROM_HERE}{from}"));
        let mut game = Self::opened(tree);
        game.saved.origin = Origin::PlayedOn;
        game.seat(PLAYED_ON, names, computers);
        game.follow(here, usize::MAX);
        game
    }

    fn seat(&mut self, event: &str, names: [String; 2], computers: [Option<Level>; 2]) {
        let tags = &mut self.saved.tree.tags;
        tags.set("Event", event);
        for (colour, name) in Colour::BOTH.into_iter().zip(names) {
            tags.set(&colour.to_string(), &name);
        }
        tags.set("Result", "*");
        self.saved.computers = computers;
        self.stamp();
    }

    /// Gives it the id that the player's own collection knows it by and, if it was played here,
    /// today's date.
    pub(in crate::play::checkers) fn stamp(&mut self) {
        let is_played_here = !self.is_opened();
        let tags = &mut self.saved.tree.tags;
        if is_played_here && tags.get("Date").is_none() {
            tags.set("Date", &crate::platform::today());
        }
        if tags.get(ID_TAG).is_none() {
            tags.set(ID_TAG, &GameId::fresh().to_string());
        }
    }

    /// A game that an earlier release began has no id yet.
    pub(super) fn stamp_if_unfinished(&mut self) {
        if !self.is_opened() && self.tree().tags.result().is_none() {
            self.stamp();
        }
    }

    /// Makes a game that has just been started one of a match, and plays its ballot.
    pub(in crate::play::checkers) fn begin_leg(&mut self, leg: Leg) {
        self.saved.leg = Some(leg);
        self.saved.tree.tags.set("Event", "Arcade match");
        self.saved.tree.tags.set("Round", if leg.first_game.is_none() { "1" } else { "2" });
        if let Some(clock) = leg.terms.clock {
            self.saved.tree.tags.set("TimeControl", &clock.tag());
        }
        let Some(ballot) = self.ballot() else { return };
        let tree = &mut self.saved.tree;
        tree.tags.set("Opening", &ballot.title());
        let end = ballot.game.line().fold(NodeId::ROOT, |node, mv| tree.add_move(node, mv));
        self.follow(end, usize::MAX);
    }

    /// The ballot that its match is played from.
    pub fn ballot(&self) -> Option<&'static Ballot> {
        let Opening::Ballot(number) = self.saved.leg?.terms.opening else { return None };
        Ballot::numbered(number)
    }

    pub(in crate::play::checkers) fn set_clock(&mut self, colour: Colour, left: Duration) {
        if let Some(leg) = &mut self.saved.leg {
            leg.clocks[colour as usize] = left.into();
        }
    }

    /// Gives the game's id the first time that a person has won it, and that person.
    pub(in crate::play::checkers) fn take_win(&mut self) -> Option<(GameId, Name)> {
        let Origin::Started(id) = self.saved.origin.clone() else { return None };
        let winner = self.line.outcome()?.winner()?;
        if self.computer(winner).is_some() {
            return None;
        }
        self.saved.origin = Origin::Counted;
        Some((id, self.name(winner).parse().ok()?))
    }
}
