//! The lessons: for English checkers a course from the first move, and for the other rules what differs.
//!
//! Each is a game of PDN. The student has the side to move, and may play any move that the tree has.
//! The comment before a move asks for it, and the tag `Moral` closes the lesson. `Claim` says what a
//! test is to confirm.

use std::sync::LazyLock;

use super::{GameTree, Rules, pdn};

static LESSONS: LazyLock<Vec<GameTree>> = LazyLock::new(|| {
    pdn::games(include_str!("../../../resources/checkers-lessons.pdn"))
        .flatten()
        .map(|it| it.tree)
        .collect()
});

pub fn lessons(rules: Rules) -> Vec<&'static GameTree> {
    LESSONS.iter().filter(|lesson| lesson.rules() == rules).collect()
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::games::checkers::NodeId;
    use crate::games::checkers::engine::{CountedSearch, Knowledge, Network, Tables, Value};
    use crate::games::checkers::tables::endings::tests::FORCED;

    #[test]
    fn every_lesson_can_be_played_and_the_engine_confirms_its_claim() {
        let knowledge = Knowledge { endings: Some(FORCED.clone()), tables: Tables::built_in() };
        let network = Network::learned(Rules::English);
        for lesson in Rules::VARIANTS.iter().flat_map(|&rules| lessons(rules)) {
            let title = format!("{}: {}", lesson.rules(), lesson.title());
            let student = lesson.start().turn();
            let claim = lesson.tags.get("Claim").unwrap();
            assert!(
                lesson.tags.get("Moral").is_some() && ["forced", "gains", "wins"].contains(&claim),
                "{title}"
            );
            for node in lesson.subtree(NodeId::ROOT) {
                let is_students = lesson.position(node).expect(&title).turn() == student;
                let game = lesson.line(node);
                let offered = lesson.children(node).count();
                let is_asked = is_students && offered > 0 && lesson.branch_ply(node).is_none();
                assert!(
                    !is_asked || !lesson.comment(node).is_empty(),
                    "{title}, ply {}",
                    game.ply()
                );
                match claim {
                    "forced" if is_asked => assert_eq!(offered, game.moves().len(), "{title}"),
                    "gains" if !is_students && offered > 0 => {
                        assert_eq!(game.moves().len(), 1, "{title}")
                    }
                    "wins" if !is_students && game.outcome().is_none() => {
                        let defence =
                            CountedSearch::new(&game, 1, &network, &knowledge).finish().unwrap();
                        assert_eq!(
                            defence.proven(),
                            Some(Value::Loss),
                            "{title}, ply {}",
                            game.ply()
                        );
                    }
                    _ => {}
                }
            }
            let lead = |node| {
                lesson
                    .position(node)
                    .map(|it| it.count(student) as i32 - it.count(student.other()) as i32)
            };
            assert!(
                claim != "gains" || lead(lesson.main_line_end()) > lead(NodeId::ROOT),
                "{title}"
            );
        }
        assert!(Rules::VARIANTS.iter().all(|&rules| lessons(rules).len() >= 2));
    }
}
