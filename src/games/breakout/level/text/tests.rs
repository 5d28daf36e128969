use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

use super::super::BUILT_IN;
use super::*;
use crate::games::breakout::share;

/// Three keywords, the author, the title and two grids.
const LINES_PER_LEVEL: usize = 5 + 2 * ROWS;

#[test]
fn our_levels_are_twenty_and_are_written_as_they_are_read() {
    assert_eq!(LevelSet::built_in().count(), 20);
    assert_eq!(LevelSet::built_in().to_string(), BUILT_IN);
}

#[test]
fn a_set_may_be_typed_loosely() {
    for text in [
        format!("Version: 1.00\n{BUILT_IN}\n\n\u{1A}"),
        BUILT_IN.replace('\n', "  \r\n"),
        BUILT_IN
            .replace("Level:", "\n\nLEVEL:")
            .replace("Bonus:", "\nbonus:")
            .replace("Bricks:", " bricks: "),
        BUILT_IN.replace('.', " "),
        BUILT_IN.replace(".\n", ".%\n"),
        BUILT_IN.trim_end().into(),
        BUILT_IN.replace("Level:", "Level: 1"),
        format!("{BUILT_IN}\nThanks for playing!\n"),
    ] {
        assert_eq!(text.parse(), Ok(LevelSet::built_in()));
    }
}

#[test]
fn a_fault_is_reported_with_its_line_and_cause() {
    for (line, replacement, message) in [
        (46, Some("......"), "line 46: this row has 6 cells, and needs 14"),
        (46, Some("..Z..........."), "line 46: 'Z' in column 3 is unknown under “Bricks:”"),
        (70, Some("E............."), "line 70: 'E' in column 1 is unknown under “Bonus:”"),
        (46, None, "line 63: a row is missing: “Bricks:” needs 18 rows, and has 17"),
        (820, None, "line 819: a row is missing: “Bonus:” needs 18 rows, and has 17"),
        (42, Some("Levle:"), "line 42: expected “Level:”, but found \"Levle:\""),
    ] {
        let mut lines: Vec<&str> = BUILT_IN.lines().collect();
        lines.splice(line - 1..line, replacement);
        assert_eq!(lines.join("\n").parse::<LevelSet>().unwrap_err().to_string(), message);
    }
    assert_eq!(
        "".parse::<LevelSet>().unwrap_err().to_string(),
        "line 1: this is no level set, which has the lines “Level:”, “Bricks:” and “Bonus:”"
    );
}

fn any_tile() -> impl Strategy<Value = Tile> {
    let brick = option::of(select(Vec::from_iter(Brick::all())));
    let bonus = option::of(select(Vec::from_iter(Bonus::all())));
    (brick, bonus).prop_map(|(brick, bonus)| Tile { brick, bonus })
}

/// An author or a title: no space at either end, and no colon, so that it is never a keyword.
fn any_caption() -> impl Strategy<Value = String> {
    "[a-zA-Z0-9é李#. ]{0,12}".prop_map(|text| text.trim().to_owned())
}

fn any_level() -> impl Strategy<Value = Level> {
    (any_caption(), any_caption(), vec(any_tile(), COLUMNS * ROWS)).prop_map(
        |(author, title, tiles)| {
            let mut level = Level::new(&author, &title);
            for (cell, tile) in Cell::all().zip(tiles) {
                level[cell] = tile;
            }
            level
        },
    )
}

fn any_set() -> impl Strategy<Value = LevelSet> {
    vec(any_level().prop_map(Arc::new), 1..=3).prop_map(LevelSet)
}

/// The liberties that a person or another editor may take with the format.
#[derive(Debug)]
struct Spelling {
    header: &'static str,
    before_keyword: &'static str,
    keyword_case: fn(&str) -> String,
    empty_cell: &'static str,
    after_row: &'static str,
    line_end: &'static str,
    footer: &'static str,
}

prop_compose! {
    fn any_spelling()(
        header in select(&["", "\n", "Version: 1.00\n", "VERSION 2\n\n"]),
        before_keyword in select(&["", "  ", "\n", " \n\n\t"]),
        keyword_case in select(vec![str::to_owned, str::to_lowercase, str::to_uppercase]),
        empty_cell in select(&[".", " "]),
        after_row in select(&["", "  ", "% a remark"]),
        line_end in select(&["\n", "\r\n", " \n"]),
        footer in select(&["", "\n\n", "\u{1A}"]),
    ) -> Spelling {
        Spelling { header, before_keyword, keyword_case, empty_cell, after_row, line_end, footer }
    }
}

impl Spelling {
    fn write(&self, set: &LevelSet) -> String {
        let mut text = self.header.to_owned();
        for (index, line) in set.to_string().lines().enumerate() {
            let is_caption = matches!(index % LINES_PER_LEVEL, 1 | 2);
            if is_caption {
                text += line;
            } else if KEYWORDS.contains(&line) {
                text += self.before_keyword;
                text += &(self.keyword_case)(line);
            } else {
                text += &line.replace('.', self.empty_cell);
                text += self.after_row;
            }
            text += self.line_end;
        }
        text + self.footer
    }
}

proptest! {
    #![proptest_config(Config {
        cases: 64,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn a_written_set_is_read_back_the_same(set in any_set()) {
        prop_assert_eq!(set.to_string().parse(), Ok(set));
    }

    #[test]
    fn any_author_and_title_survive_the_round_trip(
        level in any_level(),
        captions in vec("(Level:|Bricks:|Bonus:|Version|[. \n\r\t\u{1A}é]){0,3}", 2),
    ) {
        let mut set = LevelSet::from(level.renamed(&captions[0], &captions[1]));
        set.push(level.renamed(&captions[1], &captions[0]));
        prop_assert_eq!(set.to_string().parse(), Ok(set));
    }

    #[test]
    fn a_shared_level_is_read_back_the_same_and_a_damaged_one_is_never_another(
        level in any_level(),
        place in any::<Index>(),
    ) {
        let text = share::write(&level);
        let (first, second) = text.split_at(20 + place.index(text.len() - 20));
        let mail = format!("Try https://example.org/#breakout/{first}\r\n{second}\nBye!");
        prop_assert_eq!(share::read(&mail), Some(Ok(level.clone())));
        for damaged in [first.to_owned(), format!("{first}Q{}", &second[1..])] {
            let read = share::read(&damaged);
            prop_assert!(read == Some(Err(share::ShareError::Damaged)) || read == Some(Ok(level.clone())));
        }
    }

    #[test]
    fn a_loose_spelling_is_read_as_the_same_set(set in any_set(), spelling in any_spelling()) {
        prop_assert_eq!(spelling.write(&set).parse(), Ok(set));
    }

    #[test]
    fn a_corrupted_cell_is_refused_with_its_line(
        set in any_set(),
        level in any::<Index>(),
        keyword in select(&["Bricks:", "Bonus:"]),
        row in 0..ROWS,
        column in 0..COLUMNS,
        symbol in select(&['Z', '9', '%', '\t', '\0', 'é', '李']),
    ) {
        let mut lines: Vec<String> = set.to_string().lines().map(String::from).collect();
        let level_start = level.index(set.count()) * LINES_PER_LEVEL;
        let keyword_offset = lines[level_start..].iter().position(|line| line == keyword).unwrap();
        let index = level_start + keyword_offset + 1 + row;
        lines[index].replace_range(column..=column, &symbol.to_string());

        let cause = LevelFault::Symbol(symbol, column + 1, keyword);
        let expected = LevelError { line: index + 1, cause };
        prop_assert_eq!(lines.join("\n").parse::<LevelSet>(), Err(expected));
    }

    #[test]
    fn a_changed_byte_never_drops_a_level_in_silence(
        set in any_set(),
        changes in vec(any::<(Index, u8)>(), 8),
    ) {
        for (place, byte) in changes {
            let mut bytes = set.to_string().into_bytes();
            *place.get_mut(&mut bytes) = byte;
            let text = crate::helpers::text::decode(&bytes);
            match text.parse::<LevelSet>() {
                Ok(read) => prop_assert_eq!(read.count(), set.count()),
                Err(error) => prop_assert!((1..=text.lines().count()).contains(&error.line())),
            }
        }
    }
}
