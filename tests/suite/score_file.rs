use std::fs;
use std::sync::Arc;

use arcade::scores::{Change, HighScoreError, Score, TableName};
use arcade::store::SaveStore;

use crate::sandbox::{Sandbox, sample};

const SAMPLE_ROWS: &str = "Ada 11, Ольга 9, José 7, 李雷 5, प्रिया 4";

const CUT: &str = r#"{"version":1,"tab"#;

fn record(name: &str, points: u32) -> Change {
    Change::Record(TableName::new("pong"), Score::new(name.parse().unwrap(), points))
}

fn holding(bytes: impl AsRef<[u8]>) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("scores.json", bytes);
    sandbox
}

#[test]
fn version_1_opens_whole_however_an_editor_saved_it() {
    let text = sample("scores-v1.json");
    let utf16 = format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [
        text.clone().into_bytes(),
        format!("\u{FEFF}{text}").into(),
        text.replace('\n', "\r\n").into(),
        utf16,
    ] {
        let sandbox = holding(bytes);
        assert_eq!(sandbox.score_file().load().unwrap().damage, None);
        assert_eq!(
            (sandbox.table("pong"), sandbox.table("pong-hard")),
            (SAMPLE_ROWS.into(), "Mary Ann 3".into())
        );
    }
}

#[test]
fn a_missing_or_empty_file_is_an_empty_table() {
    for sandbox in [Sandbox::new(), holding(""), holding(" \n"), holding("{}")] {
        let loaded = sandbox.score_file().load().unwrap();
        assert!(loaded.scores().tables.is_empty() && loaded.damage.is_none());
    }
}

#[test]
fn rows_out_of_order_and_names_or_tables_written_twice_are_merged() {
    let sandbox = holding(
        r#"{"tables":{"pong":[{"name":"bo","score":1},{"score":9.0,"name":"Ada"}],"pong":[{"name":"Bo","score":4}]}}"#,
    );
    assert_eq!(sandbox.table("pong"), "Ada 9, Bo 4");
}

#[test]
fn a_damaged_file_names_its_line_keeps_its_good_rows_and_is_copied_aside() {
    for (old, new, line, cause) in [
        ("\"score\": 9", "\"score\": -9", 6, "the score -9 is not a whole number"),
        ("\"score\": 9", "\"score\": 9.5", 6, "the score 9.5 is not a whole number"),
        ("\"score\": 9", "\"points\": 9", 6, "the row needs"),
        ("Ольга", "R<2", 6, "the name contains “<”"),
        ("Ольга\"", "Ольга", 6, "expected `,` or `}`"),
        ("\"score\": 9 }", "\"score\": }", 6, "expected value"),
    ] {
        let text = sample("scores-v1.json").replace(old, new);
        let sandbox = holding(&text);
        let damage = sandbox.score_file().save(&[record("Zed", 1)]).unwrap().damage.unwrap();
        assert!(
            damage.flaws[0].line == line && damage.flaws[0].cause.starts_with(cause),
            "{damage}"
        );
        assert_eq!(fs::read_to_string(damage.copy.unwrap()).unwrap(), text);
        assert_eq!(sandbox.table("pong"), "Ada 11, José 7, 李雷 5, प्रिया 4, Zed 1");
        assert_eq!(sandbox.table("pong-hard"), "Mary Ann 3");
    }
}

#[test]
fn a_file_cut_anywhere_keeps_every_whole_row() {
    let text = sample("scores-v1.json");
    let sandbox = Sandbox::new();
    for end in 1..text.trim_end().len() {
        sandbox.write("scores.json", &text.as_bytes()[..end]);
        let loaded = sandbox.score_file().load().unwrap();
        let rows: usize = loaded.scores().tables.values().map(|table| table.rows().len()).sum();
        let whole = text.as_bytes()[..end]
            .windows(3)
            .filter(|w| w[0].is_ascii_digit() && &w[1..] == b" }")
            .count();
        assert!(loaded.damage.is_some() && rows == whole, "cut at {end}");
    }
}

#[test]
fn a_second_damaged_file_does_not_replace_the_first_copy() {
    let sandbox = Sandbox::new();
    for text in [CUT, &CUT[..9]] {
        sandbox.write("scores.json", text);
        sandbox.score_file().save(&[]).unwrap();
    }
    assert_eq!([1, 2].map(|n| sandbox.read(&format!("scores.json.damaged-{n}"))), [CUT, &CUT[..9]]);
}

#[test]
fn unknown_tables_and_keys_survive_a_save() {
    let sandbox = holding(
        r#"{"version":1,"club":[1],"tables":{"golf":{"par":3},"darts":[{"name":"R2","score":-1}],
            "pong":[{"name":"Ada","score":2,"on":"Monday"}]}}"#,
    );
    assert_eq!(sandbox.score_file().save(&[record("Ada", 3)]).unwrap().damage, None);
    let expected = serde_json::json!({"version":1,"club":[1],"tables":{"golf":{"par":3},
        "darts":[{"name":"R2","score":-1}],"pong":[{"name":"Ada","score":3,"on":"Monday"}]}});
    assert_eq!(sandbox.read("scores.json").parse::<serde_json::Value>().unwrap(), expected);
}

#[test]
fn newer_oversized_and_odd_files_are_refused_and_left_alone() {
    let (folder, large) = (Sandbox::new(), Sandbox::new());
    fs::create_dir(folder.path("scores.json")).unwrap();
    fs::File::create(large.path("scores.json")).unwrap().set_len((16 << 20) + 1).unwrap();
    for (sandbox, why) in [
        (holding(r#"{"version":2,"tables":7}"#), "newer Arcade"),
        (holding(r#"{"version": 2, "tabl"#), "newer Arcade"),
        (holding("{A note} [Event \"x\"] 1. 11-15 *"), "not a score file"),
        (holding(r#"{"version":1,"volume":20}"#), "not a score file"),
        (holding("Dear Ada,"), "not a score file"),
        (large, "larger than 16 MiB"),
        (folder, "not an ordinary file"),
    ] {
        let (file, before) = (sandbox.score_file(), fs::read(sandbox.path("scores.json")).ok());
        assert!(
            matches!(file.load(), Err(HighScoreError::Load { cause, .. }) if cause.contains(why))
        );
        assert!(
            matches!(file.save(&[record("Ada", 1)]), Err(HighScoreError::Save { cause, .. }) if cause.contains(why))
        );
        assert!(before == fs::read(sandbox.path("scores.json")).ok() && sandbox.files() == 1);
    }
}

#[test]
fn windows_that_save_at_once_keep_each_others_results() {
    let sandbox = Sandbox::new();
    std::thread::scope(|scope| {
        for window in 'a'..='d' {
            let file = sandbox.score_file();
            scope.spawn(move || {
                for letter in 'a'..='j' {
                    let result = [record(&format!("{window}{letter}"), 1)];
                    // On a slow disk the wait for the lock runs out, and a window tries again.
                    let mut tries = (0..20).map(|_| file.save(&result));
                    let outcome = tries.find(|outcome| {
                        !matches!(outcome, Err(HighScoreError::Save { cause, .. }) if cause.contains("locked"))
                    });
                    outcome.expect("the lock was never free").unwrap();
                }
            });
        }
    });
    assert_eq!(sandbox.table("pong").split(", ").count(), 40);
}

#[test]
fn a_row_removed_in_one_window_is_not_brought_back_by_another() {
    let sandbox = Sandbox::new();
    let [mut first, mut second] =
        [(); 2].map(|()| SaveStore::open(sandbox.places(), Arc::new(|| ())));
    first.change_scores(record("Ada", 5));
    assert_eq!(first.flush(), []);
    second.change_scores(Change::Remove(TableName::new("pong"), "ada".parse().unwrap()));
    assert_eq!(second.flush(), []);
    first.change_scores(record("Bo", 2));
    assert_eq!(first.flush(), []);
    assert_eq!(sandbox.table("pong"), "Bo 2");
}

#[cfg(unix)]
#[test]
fn a_save_goes_through_a_link_and_keeps_the_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let sandbox = Sandbox::new();
    symlink("real/scores.json", sandbox.path("scores.json")).unwrap();
    sandbox.score_file().save(&[record("Ada", 1)]).unwrap();
    let real = sandbox.path("real/scores.json");
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    sandbox.score_file().save(&[record("Bo", 2)]).unwrap();
    assert!(sandbox.path("scores.json").is_symlink());
    assert_eq!(real.metadata().unwrap().permissions().mode() & 0o777, 0o640);
    assert_eq!(sandbox.table("pong"), "Bo 2, Ada 1");
}

#[test]
fn a_score_typed_in_quotes_is_read() {
    let sandbox = holding(r#"{"tables":{"pong":[{"name":"Ada","score":"7"}]}}"#);
    assert_eq!(
        (sandbox.score_file().load().unwrap().damage, sandbox.table("pong")),
        (None, "Ada 7".into())
    );
}

#[test]
fn whatever_is_written_can_be_read() {
    // With indents this would be over 16 MiB; without them there is room for one more row.
    let file = |padding: usize| {
        format!(r#"{{"tables":{{}},"a":[{}0],"b":"{}"}}"#, "0,".repeat(9999), "x".repeat(padding))
    };
    let room = (16 << 20) - file(0).len();
    let sandbox = holding(file(room - 60));
    sandbox.score_file().save(&[record("Ada", 1)]).unwrap();
    let refused = sandbox.score_file().save(&[record("Bo", 2)]).unwrap_err();
    assert!(refused.to_string().contains("would grow past 16 MiB"), "{refused}");
    assert_eq!(sandbox.table("pong"), "Ada 1");
}
