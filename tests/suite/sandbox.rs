//! Gives each test its own folders, so that none touches the checkout's or the user's files.

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use arcade::store::{Places, ScoreFile};

pub struct Sandbox(tempfile::TempDir);

pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

pub fn sample(name: &str) -> String {
    fs::read_to_string(format!("{}/tests/samples/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

impl Sandbox {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn places(&self) -> Places {
        Places {
            player: Default::default(),
            scores: self.path("scores.json"),
            data: self.path("data/arcade"),
            config: self.path("config/arcade"),
            tables: Some(arcade::store::TableFolder(self.path("tables"))),
        }
    }

    pub fn score_file(&self) -> ScoreFile {
        ScoreFile(self.places().scores)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    /// Puts each file of a backup in its place.
    pub fn unpack(&self, backup: &str) {
        let backup: serde_json::Value = backup.parse().unwrap();
        for (name, text) in backup["files"].as_object().unwrap() {
            let path = match name.as_str() {
                "highscores.json" => "scores.json".into(),
                "settings.json" | "checkers-preferences.json" => format!("config/arcade/{name}"),
                _ if name.ends_with(".replay") => format!("data/arcade/replays/{name}"),
                _ => format!("data/arcade/{name}"),
            };
            self.write(&path, text.as_str().unwrap());
        }
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn files(&self) -> usize {
        fs::read_dir(self.0.path()).unwrap().count()
    }

    /// A table in the score file, as `Ada 7, Bo 3`.
    pub fn table(&self, name: &str) -> String {
        let file = self.score_file().load().unwrap();
        let table = file.scores().tables.iter().find(|(table, _)| table.as_str() == name);
        let rows = table.into_iter().flat_map(|(_, table)| table.rows());
        rows.map(|row| format!("{} {}", row.name(), row.points())).collect::<Vec<_>>().join(", ")
    }

    /// The program, with no display and with all its folders in here.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_arcade"));
        command.args(arguments.split_whitespace()).current_dir(self.0.path());
        command.env("ARCADE_SCORES", self.places().scores).env("HOME", self.0.path());
        command.env("XDG_DATA_HOME", self.path("data")).env("XDG_CONFIG_HOME", self.path("config"));
        command.env("ARCADE_TABLES", self.path("tables"));
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
        command
    }

    pub fn run(&self, arguments: &str) -> Run {
        self.pipe(arguments, "")
    }

    pub fn pipe(&self, arguments: &str, input: impl AsRef<[u8]>) -> Run {
        let mut command = self.command(arguments);
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        child.stdin.take().unwrap().write_all(input.as_ref()).unwrap();
        let output = child.wait_with_output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Run { status: output.status.code().unwrap(), out, err }
    }
}
