use std::sync::LazyLock;

use proptest::prelude::*;

use super::material::{CHOOSE, PieceGroup, pairs};
use super::*;
use crate::games::checkers::Colour;
use crate::games::checkers::tables::endings::ExactResult;
use crate::games::checkers::tables::endings::tests::FORCED;

fn solve(materials: impl IntoIterator<Item = Material>, mut tables: Tables) -> Tables {
    for material in materials {
        tables.insert(Table::solve(material, &tables, |_| true).unwrap());
    }
    tables
}

fn named(name: &str) -> Material {
    Material::up_to(Rules::English, 6)
        .into_iter()
        .find(|material| material.to_string() == name)
        .unwrap()
}

/// All of four pieces, and the two of five that Payne's Draw needs.
pub static SMALL: LazyLock<Tables> = LazyLock::new(|| {
    let five = ["3k0m-2k0m", "2k1m-2k0m"].map(named);
    solve(Material::up_to(Rules::English, 4).into_iter().chain(five), Tables::default())
});

#[test]
fn the_values_agree_with_their_successors_and_the_counts_with_chinooks() {
    // Chinook's counts include the positions in which one side has no piece.
    let one_sided = |pieces: usize| {
        let ways = |men: usize| CHOOSE[men][28] * CHOOSE[pieces - men][32 - men];
        2 * (0..=pieces).map(ways).sum::<usize>() as u64
    };
    for (pieces, published) in [(2, 6_972), (3, 261_224), (4, 7_092_774)] {
        let verification = Material::up_to(Rules::English, pieces)
            .into_iter()
            .filter(|material| material.pieces() == pieces)
            .fold(Verification::default(), |sum, material| sum + SMALL.verify(material));
        assert_eq!(
            verification,
            Verification { positions: published - one_sided(pieces as usize), wrong: 0 }
        );
    }
}

#[test]
fn the_values_are_those_of_the_endings_that_count_plies() {
    for material in Material::up_to(Rules::English, 4) {
        let [black_men, white_men] = material.men().map(PieceGroup::placements);
        let [black_kings, white_kings] = material.kings().map(PieceGroup::placements);
        let all = pairs(&black_men, &white_men)
            .flat_map(|men| pairs(&black_kings, &white_kings).map(move |kings| (men, kings)));
        for (men, kings) in all.step_by(7) {
            for position in
                Colour::BOTH.into_iter().filter_map(|turn| material.set_up(men, kings, turn))
            {
                let value = match FORCED.probe(&position).unwrap() {
                    ExactResult::Win(_) => Value::Win,
                    ExactResult::Loss(_) => Value::Loss,
                    ExactResult::Draw => Value::Draw,
                };
                assert_eq!(SMALL.probe(&position), Some(value), "{position}");
                assert_eq!(SMALL.probe(&position.turned_round()), Some(value), "{position}");
            }
        }
    }
}

#[test]
fn paynes_draw_is_drawn_and_a_missing_table_tells_nothing() {
    let probe = |fen: &str| SMALL.probe(&fen.parse().unwrap());
    assert_eq!(probe("W:WK22,K26:B13,K14,K15"), Some(Value::Draw));
    assert_eq!(probe("B:WK32,K28:BK2,K3,K4"), Some(Value::Win));
    assert_eq!(probe("B:W29,30:B1,2,3"), None);
    assert_eq!(SMALL.probe(&Position::START), None);
}

#[test]
fn verifying_notices_a_wrong_table() {
    let material = named("2k0m-1k0m");
    let all_drawn = std::iter::repeat_n(Some(Value::Draw), material.stored_size());
    let mut tables = solve(Material::up_to(Rules::English, 2), Tables::default());
    tables.insert(Table {
        material,
        runs: RunLengths::encode(all_drawn, material.stored_size()).unwrap(),
    });
    assert!(tables.verify(material).wrong > 0);
}

#[test]
fn a_table_is_not_solved_without_those_it_needs_or_when_told_to_stop() {
    assert!(Table::solve(named("2k0m-1k0m"), &Tables::default(), |_| true).is_none());
    assert!(Table::solve(named("1k0m-1k0m"), &Tables::default(), |_| false).is_none());
}

#[test]
fn a_file_that_is_cut_changed_or_foreign_is_refused() {
    let material = named("1k0m-0k1m");
    let bytes = SMALL.table(material).unwrap().to_bytes();
    assert_eq!(Table::from_bytes(material, &bytes).unwrap().to_bytes(), bytes);
    for at in 0..bytes.len() {
        assert_eq!(Table::from_bytes(material, &bytes[..at]).err(), Some(TableError::Damaged));
        let mut changed = bytes.clone();
        changed[at] ^= 1;
        assert!(Table::from_bytes(material, &changed).is_err(), "byte {at}");
    }
    assert_eq!(Table::from_bytes(named("1k0m-1k0m"), &bytes).err(), Some(TableError::Foreign));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn runs_give_back_every_value_that_was_wanted(
        runs in prop::collection::vec((0..4_usize, prop_oneof![1..4_usize, 1..900_usize]), 1..200),
    ) {
        let values: Vec<_> = runs
            .into_iter()
            .flat_map(|(kind, length)| std::iter::repeat_n(Value::ALL.get(kind).copied(), length))
            .collect();
        let encoded = RunLengths::encode(values.iter().copied(), values.len()).unwrap();
        for (index, value) in values.into_iter().enumerate() {
            prop_assert!(value.is_none_or(|value| encoded.get(index) == value));
        }
    }
}

#[test]
fn the_built_in_tables_are_whole_and_are_what_the_solver_makes() {
    let built_in = Tables::built_in();
    for material in Material::up_to(Rules::English, BUILT_IN_PIECES) {
        let table = built_in.table(material).unwrap();
        if let Some(solved) = SMALL.table(material) {
            assert!(table.to_bytes() == solved.to_bytes(), "{material}");
        }
    }
    let bundle = built_in.to_bundle();
    assert_eq!(Tables::from_bundle(&bundle[..bundle.len() - 1]).err(), Some(TableError::Damaged));
}
