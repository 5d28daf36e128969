//! Properties of reading and writing, on generated games.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::tests::{read, tidy};
use crate::games::checkers::{Captures, GameTree, Move, NodeId, Note, NotePlace, Position};

/// Plays legal moves, now and then from an earlier position, and adds comments.
fn tree(most_moves: usize) -> impl Strategy<Value = GameTree> {
    let start = select(vec!["B:W21-32:B1-12", "W:WK10,K14,21,22:B5,K18,K19,K27"]);
    let captures = select(vec![Captures::Forced, Captures::Optional]);
    let comment = prop::option::weighted(0.2, "[a-zé0-9][a-zé0-9 .;(*\\[-]{0,12}[a-z.)]");
    let step = (any::<Index>(), prop::option::weighted(0.1, any::<Index>()), comment);
    (start, captures, prop::collection::vec(step, 1..most_moves)).prop_map(
        |(start, captures, steps)| {
            let mut tree = GameTree::new(start.parse().unwrap(), captures);
            tree.tags.set("Event", "Test");
            let mut nodes = vec![NodeId::ROOT];
            for (choice, earlier, comment) in steps {
                let node = *earlier.map_or(nodes.last().unwrap(), |index| index.get(&nodes));
                let moves = tree.position(node).unwrap().moves(captures);
                if !moves.is_empty() {
                    let child = tree.add_move(node, *choice.get(&moves));
                    nodes.push(child);
                    if let Some(text) = comment {
                        tree.add_note(child, NotePlace::AfterMove, Note::Comment(text));
                    }
                }
            }
            tree
        },
    )
}

/// A written game with a few stray characters in it.
fn damaged_text() -> impl Strategy<Value = String> {
    let stray = select("[]\"\\\n {}()x*$!.,;%/é½…7-".chars().collect::<Vec<_>>());
    (tree(12), prop::collection::vec((any::<Index>(), stray), 1..4)).prop_map(|(tree, strays)| {
        let mut characters: Vec<char> = tree.to_string().chars().collect();
        for (place, stray) in strays {
            characters.insert(place.index(characters.len()), stray);
        }
        characters.into_iter().collect()
    })
}

/// Every position and comment under `node`, with brackets that show the tree's shape.
fn outline(tree: &GameTree, node: NodeId) -> String {
    let notes: Vec<_> = tree.notes(node, NotePlace::AfterMove).collect();
    let children: String = tree.children(node).map(|child| outline(tree, child)).collect();
    format!("({:?} {notes:?} {children})", tree.position(node))
}

fn main_line(tree: &GameTree) -> Vec<Move> {
    tree.line(tree.main_line_end()).line().collect()
}

/// The moves with every square, each after its number and followed by `between`.
fn spelled(tree: &GameTree, dash: &str, between: &str) -> String {
    let mut text = format!("[FEN \"{}\"]\n", tree.start());
    if tree.captures() == Captures::Optional {
        text += "[captures \"Optional\"]\n";
    }
    for (index, pair) in main_line(tree).chunks(2).enumerate() {
        let moves: Vec<_> = pair.iter().map(|mv| mv.to_string().replace('-', dash)).collect();
        text += &format!("{}. {}{between}", index + 1, moves.join(" "));
    }
    text
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_tree_written_and_read_again_is_the_same_tree(tree in tree(90)) {
        let text = tree.to_string();
        let games = read(&text);
        prop_assert_eq!((games.len(), &games[0].fault), (1, &None));
        prop_assert_eq!(outline(&games[0].tree, NodeId::ROOT), outline(&tree, NodeId::ROOT));
        prop_assert_eq!(tidy(&text), text);
    }

    #[test]
    fn a_game_reads_the_same_however_it_is_typed(
        tree in tree(90),
        title in select(vec!["", "Saved 12-03-2024\n", "Games 1-10\n\n", "{About it}\n"]),
        dash in select(vec!["-", " - ", "—", "–", "x"]),
        between in select(vec![" ", "\n", "; ", ", ", " As in 1946. ", " {9-14} ", " ; so\n"]),
    ) {
        let games = read(&format!("{title}{}", spelled(&tree, dash, between)));
        prop_assert_eq!((games.len(), &games[0].fault), (1, &None));
        prop_assert_eq!(main_line(&games[0].tree), main_line(&tree));
    }

    #[test]
    fn a_game_with_a_letter_for_a_digit_is_never_called_legal(tree in tree(90), place: Index) {
        let mut text = spelled(&tree, "-", " ");
        let moves_start = text.rfind(']').unwrap();
        let separators: Vec<_> = text[moves_start..].match_indices(['-', 'x']).collect();
        let digit = moves_start + place.get(&separators).0 - 1;
        text.replace_range(digit..=digit, "l");
        prop_assert!(read(&text)[0].fault.is_some(), "{}", text);
    }

    #[test]
    fn tidy_keeps_a_damaged_games_verdict_and_settles_at_once(text in damaged_text()) {
        // A stray brace among the tags can make all the moves one comment.
        prop_assume!(super::games(&text).all(|game| game.is_ok()));
        let once = tidy(&text);
        let is_legal = |text| read(text).iter().all(|game| game.fault.is_none());
        prop_assert_eq!(is_legal(&once), is_legal(&text));
        prop_assert_eq!(tidy(&once), once);
    }

    #[test]
    fn a_position_written_and_read_again_is_the_same(tree in tree(90)) {
        let position = tree.position(tree.main_line_end()).unwrap();
        prop_assert_eq!(position.to_string().parse::<Position>(), Ok(position));
    }
}
