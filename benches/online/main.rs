//! Online play, all on loopback: matches over a bad line, a server under load, and its database.
//! `cargo bench --bench online -- matches`, `-- load` or `-- database` runs one of them.

mod database;
mod load;
mod matches;
mod proxy;

use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::path::Path;
use std::process::{Child, Command, Stdio};

/// `arcade serve`, in a process of its own. It has one thread.
struct Server {
    child: Child,
    address: SocketAddr,
}

impl Server {
    fn start(data: &Path) -> Self {
        let mut child = Command::new(env!("CARGO_BIN_EXE_arcade"))
            .args(["serve", "--port", "0", "--per-address", "1000", "--data"])
            .arg(data)
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut line = String::new();
        BufReader::new(child.stderr.take().unwrap()).read_line(&mut line).unwrap();
        let address = line.split_once("http://").unwrap().1.trim().parse().unwrap();
        Self { child, address }
    }

    fn peak_memory(&self) -> String {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id())).unwrap();
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap().trim().into()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn runtime() -> tokio::runtime::Runtime {
    tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap()
}

fn main() {
    let only = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    type Benchmark = fn(&Path);
    let benchmarks: [(&str, Benchmark); 3] =
        [("load", load::run), ("database", database::run), ("matches", matches::run)];
    for (name, run) in benchmarks {
        if only.as_ref().is_none_or(|only| only == name) {
            // On the disk, which a folder for temporary files may not be.
            run(tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap().path());
        }
    }
}
