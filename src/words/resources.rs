//! The titles and lessons that stand in the games' data, and not in the source.

use strum::VariantArray;

use crate::games::adventure::journey::{self, GardenDesigner};
use crate::games::breakout::{self, LevelSet};
use crate::games::checkers::{NodeId, Rules, course, pdn, problem};
use crate::games::pegs::{self, Board, Problem};
use crate::language::Catalogue;

/// Their context in a catalogue.
pub const RESOURCE: &str = "title or lesson";

/// Translates a text that came with Arcade. Any other stays as it is.
pub fn resource(text: &str) -> &str {
    Catalogue::in_use().text(Some(RESOURCE), text)
}

/// Every text that [`resource`] translates, after what it belongs to.
pub fn resource_texts() -> Vec<(&'static str, String)> {
    let mut texts = Vec::new();
    let mut add = |owner, text: &str| texts.push((owner, text.to_owned()));
    let gardens = journey::gardens().iter().map(|plan| (&*plan.title, &*plan.lesson));
    for (title, lesson) in gardens.chain(GardenDesigner::titles_and_lessons()) {
        add("a garden", title);
        add("a garden", lesson);
    }
    let levels = LevelSet::built_in();
    let titles = (0..levels.count()).filter_map(|index| Some(levels.level(index)?.title()));
    for title in titles.chain(breakout::wall_titles()) {
        add("a level of Breakout", title);
    }
    let puzzles = Problem::figures().iter().chain(Problem::course()).map(|it| it.title);
    for title in Board::all().iter().map(|it| it.title).chain(puzzles).chain(pegs::board_titles()) {
        add("a board of Pegs", title);
    }
    add("a board of Pegs", Board::DRAWN);
    for lesson in Rules::VARIANTS.iter().flat_map(|&rules| course::lessons(rules)) {
        let owner = "a lesson of Checkers";
        add(owner, lesson.tags.get("Event").unwrap_or_default());
        for node in lesson.subtree(NodeId::ROOT) {
            add(owner, &lesson.comment(node));
        }
        add(owner, lesson.tags.get("Moral").unwrap_or_default());
    }
    for entry in pdn::games(problem::ENGLISH).flatten() {
        add("a kind of checkers problem", entry.tree.tags.get("Event").unwrap_or_default());
    }
    texts.retain(|(_, text)| !text.is_empty());
    texts
}
