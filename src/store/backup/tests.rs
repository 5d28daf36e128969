use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use super::*;
use crate::scores::TableName;
use crate::store::ScoreFile;

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples");

fn machine() -> (TempDir, Places) {
    let folder = tempfile::tempdir().unwrap();
    let (data, config) = (folder.path().into(), folder.path().into());
    let places = Places {
        player: Default::default(),
        scores: folder.path().join("club.json"),
        data,
        config,
        tables: None,
    };
    (folder, places)
}

fn import(text: &str, places: &Places) -> Result<Vec<Damage>, BackupError> {
    let (backup, damage) = Backup::read(&Source::Pasted(text.into()))?;
    Ok([damage, backup.add_to(places)?].concat())
}

fn backup_of(files: &[(&str, Value)]) -> String {
    let files: BTreeMap<_, _> = files.iter().map(|(name, it)| (name, it.to_string())).collect();
    json!({ "format": FORMAT, "version": 1, "files": files }).to_string()
}

fn stored_json(places: &Places, name: &str) -> Value {
    serde_json::from_slice(&fs::read(places.data.join(name)).unwrap()).unwrap()
}

#[test]
fn version_1_arrives_whole_on_a_new_machine_and_a_second_import_changes_nothing() {
    let sample = fs::read_to_string(format!("{SAMPLES}/backup-v1.json")).unwrap();
    let (_folder, places) = machine();
    assert_eq!(import(&sample, &places).unwrap(), []);
    let exported = Backup::write(&places, &Unsaved::default()).unwrap();
    let [before, after] =
        [&sample, &exported].map(|text| serde_json::from_str::<Backup>(text).unwrap().files);
    assert_eq!(Vec::from_iter(before.keys()), Vec::from_iter(after.keys()));
    // The list of replays names the score file.
    for (name, text) in before.iter().filter(|(name, _)| *name != "replays.json") {
        assert_eq!(*text, after[name], "{name}");
    }
    import(&sample, &places).unwrap();
    assert_eq!(Backup::write(&places, &Unsaved::default()).unwrap(), exported);
}

#[test]
fn an_import_keeps_the_better_of_both_and_the_players_own_choices() {
    let files = |ada, name: &str, beaten, volume| {
        let rows = json!([{ "name": "Ada", "score": ada }, { "name": name, "score": 1 }]);
        backup_of(&[
            ("highscores.json", json!({ "tables": { "pong": rows } })),
            ("pong.json", json!({ "ladder": { "Ada": beaten } })),
            ("settings.json", json!({ "volume": volume, "muted": volume == 20 })),
        ])
    };
    let (_folder, places) = machine();
    import(&files(9, "Bo", 2, 80), &places).unwrap();
    import(&files(4, "Cy", 5, 20), &places).unwrap();
    let scores = ScoreFile(places.scores.clone()).load().unwrap();
    let rows = scores.scores().rows(&TableName::new("pong")).iter();
    let rows: Vec<_> = rows.map(|row| format!("{} {}", row.name(), row.points())).collect();
    assert_eq!(rows, ["Ada 9", "Bo 1", "Cy 1"]);
    assert_eq!(stored_json(&places, "pong.json")["ladder"]["Ada"], 5);
    let settings = stored_json(&places, "settings.json");
    assert_eq!((&settings["volume"], &settings["muted"]), (&json!(80), &json!(true)));
}

#[test]
fn two_level_sets_of_one_name_keep_their_own_tables() {
    let (_folder, places) = machine();
    for (checksum, name) in [("0000000a", "Ada"), ("0000000b", "Bo")] {
        let tables = json!({ "breakout-Maze": [{ "name": name, "score": 7 }] });
        let file = json!({ "tables": tables, "sets": { checksum: "breakout-Maze" } });
        import(&backup_of(&[("highscores.json", file)]), &places).unwrap();
    }
    let tables = &stored_json(&places, "club.json")["tables"];
    assert_eq!(tables["breakout-Maze"], json!([{ "name": "Ada", "score": 7 }]));
    assert_eq!(tables["breakout-Maze-0000000b"], json!([{ "name": "Bo", "score": 7 }]));
}

#[test]
fn a_backup_that_cannot_be_taken_whole_changes_nothing_and_no_name_leads_elsewhere() {
    let (folder, places) = machine();
    let newer = backup_of(&[("pong.json", json!({})), ("pegs.json", json!({ "version": 2 }))]);
    let list = backup_of(&[("pong.json", json!({})), ("replays.json", json!({ "version": 2 }))]);
    let replay = json!({ "format": "arcade-replay", "version": 1, "rules": 2 });
    let replay = backup_of(&[("pong.json", json!({})), ("1.replay", replay)]);
    for (text, cause) in [
        (&newer[..], "pegs.json: it is of version 2"),
        (&newer[..40], "cut short"),
        (&list, "replays.json: it is of version 2"),
        (&replay, "1.replay: it was played by version 2"),
    ] {
        assert!(import(text, &places).unwrap_err().to_string().contains(cause));
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    }
    import(&backup_of(&[("sub/../other.json", json!({}))]), &places).unwrap();
    assert!(!places.data.join("other.json").exists());
}

#[test]
fn a_match_between_its_two_games_arrives_behind_the_players_own_game() {
    let game = |pdn: &str| json!({ "origin": "counted", "pdn": pdn });
    let mut between = game("11-15 1-0");
    between["endings"] = json!([["white-resigned", [0]]]);
    let terms = json!({ "opening": "free", "clock": null, "thinking": 1000 });
    between["match"] = json!({ "terms": terms, "clocks": [0, 0], "first_game": null });
    let (_folder, places) = machine();
    for file in [game("9-14"), between] {
        assert_eq!(import(&backup_of(&[("checkers.json", file)]), &places).unwrap(), []);
    }
    let stored = stored_json(&places, "checkers.json");
    assert!(stored["pdn"].as_str().unwrap().contains("9-14"));
    assert_eq!(stored["others"][0]["match"]["terms"], terms);
}

#[test]
fn a_key_that_a_later_version_has_added_to_a_saved_game_is_no_damage() {
    let study = json!({ "origin": "opened", "pdn": "9-14" });
    let file = json!({ "study": study, "mood": 1 });
    let files = [("checkers.json", file), ("breakout-set.json", json!({ "mood": 1 }))];
    assert_eq!(import(&backup_of(&files), &machine().1).unwrap(), []);
    let cut = backup_of(&[("checkers.json", json!({ "origin": "opened" }))]);
    assert_eq!(import(&cut, &machine().1).unwrap()[0].flaws[0].cause, "\"pdn\" is missing");
}

#[test]
fn a_backup_carries_everyone_and_players_meet_by_name() {
    let household = |names: [&str; 2], steps: u32| {
        let player =
            |id, name| json!({ "id": id, "name": name, "colour": "green", "picture": "cat" });
        let players =
            json!({ "players": [player(0, names[0]), player(1, names[1])], "ids_given": 2 });
        let journey = |name: &str| json!({ "gardens": { name: { "steps": steps } } });
        backup_of(&[
            ("players.json", players),
            ("adventure-journey.json", journey(names[0])),
            ("players/1/adventure-journey.json", journey(names[1])),
        ])
    };
    let (_here, here) = machine();
    import(&household(["Ada", "Bo"], 900), &here).unwrap();
    let (_there, there) = machine();
    import(&household(["Cy", "Ada"], 500), &there).unwrap();
    import(&Backup::write(&there, &Unsaved::default()).unwrap(), &here).unwrap();
    for (folder, name, steps) in
        [("", "Ada", 500), ("players/1/", "Bo", 900), ("players/2/", "Cy", 500)]
    {
        let journey = stored_json(&here, &format!("{folder}adventure-journey.json"));
        assert_eq!(journey["gardens"], json!({ name: { "steps": steps, "butterfly": false } }));
    }
}
