//! What a game that is played here has besides its moves: players, an id and a date, and a match.

use std::time::Duration;

use super::CurrentGame;
use crate::games::checkers::engine::{Ballot, Level};
use crate::games::checkers::terms::{MatchGame, Milliseconds, Opening};
use crate::games::checkers::{
    Captures, Colour, Computer, GameTree, ID_TAG, NodeId, OWN_TAGS, Position, Rules,
};
use crate::play::game_titles::{GAME, MATCH, PLAYED_ON};
use crate::scores::{GameId, Name};
use crate::store::Origin;

impl CurrentGame {
    pub fn started(
        names: [String; 2],
        computers: [Option<Computer>; 2],
        rules: Rules,
        captures: Captures,
    ) -> Self {
        let mut game = Self::opened(GameTree::new(Position::start(rules), captures));
        game.saved.origin = Origin::Started(GameId::fresh());
        game.seat(GAME, names, computers);
        game
    }

    /// A game of a match, with its ballot played.
    pub fn of_match(
        names: [String; 2],
        computers: [Option<Computer>; 2],
        rules: Rules,
        in_match: MatchGame,
    ) -> Self {
        let mut game = Self::at(Position::start(rules));
        game.saved.origin = Origin::Started(GameId::fresh());
        game.saved.in_match = Some(in_match);
        let ballot = game.ballot();
        let moves = ballot.into_iter().flat_map(|ballot| ballot.game.line());
        let end = moves.fold(NodeId::ROOT, |node, mv| game.saved.tree.add_move(node, mv));
        game.follow(end, usize::MAX);
        game.seat(MATCH, names, computers);
        let tags = &mut game.saved.tree.tags;
        tags.set("Round", if in_match.first_game.is_none() { "1" } else { "2" });
        if let Some(clock) = in_match.terms.clock {
            tags.set("TimeControl", &clock.tag());
        }
        if let Some(ballot) = ballot {
            tags.set("Opening", &ballot.title());
        }
        game
    }

    /// The master defends against `solver`.
    pub(in crate::play::checkers) fn problem(tree: GameTree, solver: Colour) -> Self {
        let mut game = Self::opened(tree);
        game.saved.origin = Origin::Counted;
        game.saved.computers[solver.other() as usize] = Some(Computer::Own(Level::Master));
        game
    }

    /// A game of these players that goes on from the position on the board.
    pub(in crate::play::checkers) fn played_on(
        &self,
        names: [String; 2],
        computers: [Option<Computer>; 2],
    ) -> Self {
        let tags = GameTree::new(self.tree().start(), self.line.captures()).tags;
        let mut tree = GameTree::of_line(&self.line, tags);
        let here = tree.path(tree.main_line_end())[self.line.ply()];
        tree.cut_after(here);
        let title = self.tree().title();
        let from = if title.is_empty() { title } else { format!("; before: {title}") };
        tree.set_comment(here, &format!("Played on from here{from}"));
        let mut game = Self::opened(tree);
        game.saved.origin = Origin::PlayedOn;
        game.follow(here, usize::MAX);
        game.seat(PLAYED_ON, names, computers);
        game
    }

    /// Hands the game to its players, at the position on the board.
    fn seat(&mut self, event: &str, names: [String; 2], computers: [Option<Computer>; 2]) {
        let tags = &mut self.saved.tree.tags;
        tags.set("Event", event);
        for colour in self.line.rules().sides() {
            tags.set(colour.into(), &names[colour as usize]);
            if computers[colour as usize].is_none() {
                tags.set(&person_tag(colour), &(self.saved.ply + 1).to_string());
            }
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

    /// The ply from which a person chose this side's moves, if one did so here.
    pub fn first_ply_of_person(&self, colour: Colour) -> Option<usize> {
        self.tree().tags.get(&person_tag(colour))?.parse().ok()
    }

    /// The ballot that its match is played from.
    pub fn ballot(&self) -> Option<&'static Ballot> {
        let Opening::Ballot(number) = self.saved.in_match?.terms.opening else { return None };
        Ballot::numbered(number)
    }

    pub(in crate::play::checkers) fn set_clocks(&mut self, times: [Duration; 2]) {
        if let Some(in_match) = &mut self.saved.in_match {
            in_match.clocks = times.map(Milliseconds::from);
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

/// `ArcadeBlackFrom` or `ArcadeWhiteFrom`.
fn person_tag(colour: Colour) -> String {
    format!("{OWN_TAGS}{colour}From")
}
