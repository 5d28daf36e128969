//! The lines of some games as one side is to know them, and which of them to ask next.

use std::collections::HashMap;

use super::{Colour, Game, GameTree, Mark, Move, NodeId, Position};

/// The positions in which one side has to find a move, each with the moves that are right.
pub struct Repertoire {
    pub side: Colour,
    games: Vec<GameTree>,
    answers: HashMap<Position, Vec<Move>>,
    /// Each position once, in the order of the games, with where its first answer stands.
    questions: Vec<(Position, usize, NodeId)>,
}

impl Repertoire {
    /// A move that is marked as bad is no answer, and nothing after it is asked. Nor is anything
    /// after a draw that nobody claimed.
    pub fn new(games: Vec<GameTree>, side: Colour) -> Self {
        let games: Vec<_> = games.iter().map(GameTree::without_declarations).collect();
        let mut answers: HashMap<Position, Vec<Move>> = HashMap::new();
        let mut questions = Vec::new();
        for (index, tree) in games.iter().enumerate() {
            let mut unvisited = vec![NodeId::ROOT];
            while let Some(node) = unvisited.pop() {
                let Some(position) = tree.position(node).map(|it| it.diagram()) else { continue };
                if tree.line(node).outcome().is_some() {
                    continue;
                }
                let children: Vec<NodeId> = sound_children(tree, node, side).collect();
                unvisited.extend(children.iter().rev());
                if position.turn != side || position.moves(tree.captures()).len() < 2 {
                    continue;
                }
                for (child, mv) in
                    children.into_iter().filter_map(|it| Some((it, tree.move_to(it)?)))
                {
                    let known = answers.entry(position).or_default();
                    if known.is_empty() {
                        questions.push((position, index, child));
                    }
                    known.push(mv);
                }
            }
        }
        Self { side, games, answers, questions }
    }

    pub fn positions(&self) -> impl Iterator<Item = Position> {
        self.questions.iter().map(|&(position, ..)| position)
    }

    /// None if nothing is asked in this position.
    pub fn answers(&self, position: &Position) -> Option<&[Move]> {
        self.answers.get(&position.diagram()).map(Vec::as_slice)
    }

    /// A line through `position` that goes on as long as there is something to ask in it, and the
    /// title of its game. It stands one move before that position.
    pub fn line_through(
        &self,
        position: Position,
        is_wanted: impl Fn(&Position) -> bool,
    ) -> Option<(Game, String)> {
        let &(_, index, answer) = self.questions.iter().find(|(asked, ..)| *asked == position)?;
        let tree = &self.games[index];
        let onward = std::iter::successors(Some(answer), |&node| {
            sound_children(tree, node, self.side).next()
        });
        let answers_wanted = |&node: &NodeId| {
            let before = tree.parent(node).and_then(|parent| tree.position(parent));
            before.is_some_and(|it| self.answers(&it).is_some() && is_wanted(&it.diagram()))
        };
        let mut game = tree.line(onward.filter(answers_wanted).last().unwrap_or(answer));
        game.go_to(tree.path(answer).len().saturating_sub(3));
        Some((game, tree.title()))
    }
}

fn sound_children(tree: &GameTree, node: NodeId, side: Colour) -> impl Iterator<Item = NodeId> {
    let is_own_turn = tree.position(node).is_some_and(|position| position.turn == side);
    let is_bad =
        move |child| is_own_turn && matches!(tree.mark(child), Some(Mark::Mistake | Mark::Blunder));
    tree.children(node).filter(move |&child| tree.position(child).is_some() && !is_bad(child))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::checkers::pdn::saved_game;

    #[test]
    fn nothing_is_asked_after_a_draw_that_nobody_claimed() {
        let game =
            format!("[FEN \"B:WK32:BK1\"] {} 1-5 32-28 5-9", "1-6 32-27 6-1 27-32 ".repeat(2));
        let repertoire = Repertoire::new(vec![saved_game(&game).unwrap().tree], Colour::Black);
        assert_eq!(repertoire.positions().count(), 2);
    }

    #[test]
    fn each_choice_of_one_side_is_asked_once_and_a_bad_move_is_no_answer() {
        let games = [
            "11-15 23-19 (22-18 15x22 25x18 8-11) 9-14? (8-11 22-17 4-8) 22-17 5-9",
            "11-15 23-19 9-13",
        ];
        let repertoire =
            Repertoire::new(games.map(|it| saved_game(it).unwrap().tree).into(), Colour::Black);
        let written =
            |moves: &[Move]| moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ");
        let asked: Vec<_> =
            repertoire.positions().map(|it| written(repertoire.answers(&it).unwrap())).collect();
        assert_eq!(asked, ["11-15 11-15", "8-11 9-13", "4-8", "8-11"]);
        let (line, _) =
            repertoire.line_through(repertoire.positions().nth(1).unwrap(), |_| true).unwrap();
        assert_eq!(
            (written(&line.line().collect::<Vec<_>>()), line.ply()),
            ("11-15 23-19 8-11 22-17 4-8".into(), 1)
        );
    }
}
