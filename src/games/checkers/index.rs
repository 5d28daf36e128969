//! Finds the games of a collection that reach a position, by any order of moves.

use super::pdn::{self, Fault, ParsedGame};
use super::tables::Value;
use super::{Captures, Move, NodeId, Position};

/// A position's hash. With 64 bits, no two positions of a collection will share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PositionKey(u64);

impl From<&Position> for PositionKey {
    fn from(position: &Position) -> Self {
        Self(position.diagram().key(0))
    }
}

#[derive(Clone, Copy)]
struct IndexedGame {
    /// Where its keys end. They begin where those of the game before it end.
    end: u32,
    /// For the side that begins a game.
    result: Option<Value>,
}

/// The positions on the main lines of some games, which are numbered from 0.
#[derive(Default)]
pub struct PositionIndex {
    keys: Vec<PositionKey>,
    games: Vec<IndexedGame>,
}

/// A move, and how the games went in which it was played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Continuation {
    pub mv: Move,
    pub games: u32,
    /// How many of them the side that made it lost, drew and won. The others have no result.
    pub results: [u32; 3],
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Findings {
    /// The games that reach the position, each with the first ply at which it does.
    pub games: Vec<(u32, usize)>,
    /// The most played first.
    pub continuations: Vec<Continuation>,
}

impl PositionIndex {
    /// Of all the games in `text` that can be read.
    pub fn of(text: &str) -> Self {
        let mut index = Self::default();
        for game in pdn::games(text).flatten() {
            index.add(&game);
        }
        index
    }

    /// A game with a fault counts as far as it is legal.
    pub(crate) fn add(&mut self, game: &ParsedGame) {
        let tree = &game.tree;
        if !game.fault.as_ref().is_some_and(Fault::prevents_setup) {
            let nodes =
                std::iter::successors(Some(NodeId::ROOT), |&node| tree.children(node).next());
            let positions = nodes.map_while(|node| tree.position(node));
            self.keys.extend(positions.map(|position| PositionKey::from(&position)));
        }
        let result = tree.result_for(tree.rules().first_mover());
        self.games.push(IndexedGame { end: self.keys.len() as u32, result });
    }

    fn keys_of(&self, game: usize) -> &[PositionKey] {
        let start = self.games[..game].last().map_or(0, |before| before.end);
        &self.keys[start as usize..self.games[game].end as usize]
    }

    /// The first position of a game, if it has one.
    pub fn start_of(&self, game: usize) -> Option<PositionKey> {
        self.games.get(game)?;
        self.keys_of(game).first().copied()
    }

    /// ```text
    /// look through each game's keys for the position's
    /// the key after it tells which move was played: count the game's result for that move
    /// ```
    pub fn find(&self, position: &Position) -> Findings {
        let wanted = PositionKey::from(position);
        // The games may have been played under either rule.
        let unplayed = |mv| Continuation { mv, games: 0, results: [0; 3] };
        let mut continuations: Vec<_> =
            position.moves(Captures::Optional).into_iter().map(unplayed).collect();
        let next_keys: Vec<_> =
            continuations.iter().map(|it| PositionKey::from(&position.after(it.mv))).collect();
        let mut games = Vec::new();
        for (number, game) in self.games.iter().enumerate() {
            let keys = self.keys_of(number);
            let Some(ply) = keys.iter().position(|&key| key == wanted) else { continue };
            games.push((number as u32, ply));
            let Some(played) = next_keys.iter().position(|key| Some(key) == keys.get(ply + 1))
            else {
                continue;
            };
            continuations[played].games += 1;
            if let Some(result) = game.result {
                let is_first = position.turn == position.rules.first_mover();
                let own = if is_first { result } else { result.opposite() };
                continuations[played].results[own as usize] += 1;
            }
        }
        continuations.retain(|continuation| continuation.games > 0);
        continuations.sort_by_key(|continuation| std::cmp::Reverse(continuation.games));
        Findings { games, continuations }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::checkers::tests::game;

    #[test]
    fn games_are_found_by_any_order_of_moves_and_their_next_moves_are_scored() {
        let pdn = "11-15 23-19 9-14 22-17 1-0\n9-14 23-19 11-15 22-17 1/2-1/2\n\
                   [GameType \"20\"] 32-28 *\n11-15 23-19 8-11 (9-14) 0-1\n9-14 23-19 11-15 27-23 *";
        let index = PositionIndex::of(pdn);
        let found = index.find(game("B:W21-32:B1-12", "11-15 23-19 9-14").position());
        assert_eq!(found.games, [(0, 3), (1, 3), (4, 3)]);
        let scored = found.continuations.iter().map(|it| (it.mv.to_string(), it.games, it.results));
        assert!(scored.eq([("22-17".into(), 2, [1, 1, 0]), ("27-23".into(), 1, [0; 3])]));
        assert_eq!(index.find(&Position::START).games.len(), 4);
    }
}
