use crate::sandbox::{Sandbox, sample};

#[test]
fn scores_prints_each_table_best_first_and_writes_nothing() {
    let sandbox = Sandbox::new();
    assert_eq!((sandbox.run("scores").out.as_str(), sandbox.files()), ("No scores yet.\n", 0));
    sandbox.write(
        "club.json",
        r#"{"tables":{"pong":[{"name":"Bo","score":2},{"name":"Ada","score":7}]}}"#,
    );
    assert_eq!(
        sandbox.run("--scores club.json scores").out,
        "pong\n   1.        7  Ada\n   2.        2  Bo\n"
    );
    assert_eq!(
        sandbox.run("scores --json --scores club.json --seed 3").out,
        "{\"version\":1,\"tables\":{\"pong\":[{\"name\":\"Ada\",\"score\":7},{\"name\":\"Bo\",\"score\":2}]}}\n"
    );
    assert_eq!(sandbox.files(), 1);
}

#[test]
fn scores_of_a_damaged_file_prints_what_it_can_and_fails() {
    let sandbox = Sandbox::new();
    sandbox.write("scores.json", &sample("scores-v1.json")[..120]);
    let run = sandbox.run("scores");
    assert!(
        run.status == 1 && run.out.contains("Ada") && run.err.contains("scores.json, line 6"),
        "{}",
        run.err
    );
    assert_eq!(sandbox.files(), 1);
}

#[test]
fn a_wrong_call_has_status_2() {
    for arguments in ["tennis", "--seed x", "scores --yaml"] {
        assert_eq!(Sandbox::new().run(arguments).status, 2, "{arguments}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn without_flag_or_variable_the_scores_are_in_the_data_folder() {
    let sandbox = Sandbox::new();
    sandbox.write("data/arcade/highscores.json", sample("scores-v1.json"));
    let output = sandbox.command("scores").env_remove("ARCADE_SCORES").output().unwrap();
    assert!(String::from_utf8(output.stdout).unwrap().contains("Mary Ann"));
}

#[cfg(target_os = "linux")]
#[test]
fn without_a_display_the_window_fails_in_one_line() {
    let run = Sandbox::new().run("");
    assert!(
        run.status == 1 && run.err.lines().count() == 1 && run.err.contains("no display"),
        "{}",
        run.err
    );
}
