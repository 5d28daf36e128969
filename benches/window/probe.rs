//! Watches a program from outside: its frames through the X server, the rest through `/proc`.

use std::fs;
use std::path::Path;
use std::process::{Child, Command};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::damage::{self, ConnectionExt as _};
use x11rb::protocol::xproto::{self, AtomEnum, ConnectionExt as _, ImageFormat};
use x11rb::protocol::xtest::ConnectionExt as _;
use x11rb::rust_connection::RustConnection;

const POLL: Duration = Duration::from_micros(500);

pub struct Probe {
    x: RustConnection,
    window: u32,
    child: Child,
    _folder: tempfile::TempDir,
    pub first_frame: Duration,
}

/// What a program did over some time.
pub struct Usage {
    pub frames: u32,
    pub seconds: f64,
    /// Without the software rasteriser's threads.
    pub cpu: Duration,
    pub wake_ups: u64,
}

impl Probe {
    pub fn start(program: &Path, arguments: &[&str], scores: &str) -> Result<Self> {
        let (x, screen) = x11rb::connect(None)?;
        x.damage_query_version(1, 1)?.reply()?;
        let root = x.setup().roots[screen].root;
        let clients = x.intern_atom(false, b"_NET_CLIENT_LIST")?.reply()?.atom;
        let client = || -> Result<Option<u32>> {
            let list = x.get_property(false, root, clients, AtomEnum::WINDOW, 0, 1)?.reply()?;
            Ok(list.value32().and_then(|mut windows| windows.next()))
        };
        while client()?.is_some() {
            std::thread::sleep(POLL);
        }
        let folder = tempfile::tempdir()?;
        let score_file = folder.path().join("scores.json");
        fs::write(&score_file, scores)?;
        let mut command = Command::new(program);
        command.args(arguments).env("ARCADE_SCORES", score_file);
        command.env("XDG_DATA_HOME", folder.path()).env("XDG_CONFIG_HOME", folder.path());
        let start = Instant::now();
        let child =
            command.spawn().with_context(|| format!("cannot start {}", program.display()))?;
        // eframe shows its window once the first frame has been painted.
        let window = loop {
            if let Some(window) = client()? {
                break window;
            }
            ensure!(start.elapsed().as_secs() < 20, "{} opened no window", program.display());
            std::thread::sleep(POLL);
        };
        let first_frame = start.elapsed();
        x.damage_create(x.generate_id()?, window, damage::ReportLevel::RAW_RECTANGLES)?.check()?;
        Ok(Self { x, window, child, _folder: folder, first_frame })
    }

    /// Anonymous memory, in MB: what this process costs beyond the files that it maps.
    pub fn private_memory(&self) -> Result<f64> {
        Ok(field(&fs::read_to_string(format!("/proc/{}/status", self.child.id()))?, "RssAnon:")?
            as f64
            / 1000.0)
    }

    pub fn key(&self, code: u8, down: bool) -> Result<()> {
        let kind = if down { xproto::KEY_PRESS_EVENT } else { xproto::KEY_RELEASE_EVENT };
        Ok(self.x.xtest_fake_input(kind, code, 0, 0, 0, 0, 0)?.check()?)
    }

    pub fn tap(&self, codes: &[u8]) -> Result<()> {
        for &code in codes {
            self.key(code, true)?;
            self.key(code, false)?;
            std::thread::sleep(Duration::from_millis(60));
        }
        Ok(())
    }

    pub fn watch(&self, meanwhile: fn(&Self) -> Result<()>) -> Result<Usage> {
        self.frames()?;
        let (start, (cpu, wake_ups)) = (Instant::now(), self.effort()?);
        meanwhile(self)?;
        let (after, frames) = (self.effort()?, self.frames()?);
        let seconds = start.elapsed().as_secs_f64();
        Ok(Usage {
            frames,
            seconds,
            cpu: after.0.saturating_sub(cpu),
            wake_ups: after.1.saturating_sub(wake_ups),
        })
    }

    /// The CPU time of the window's thread so far.
    pub fn window_cpu(&self) -> Result<Duration> {
        let schedule = fs::read_to_string(format!("/proc/{}/schedstat", self.child.id()))?;
        Ok(Duration::from_nanos(field(&schedule, "")?))
    }

    /// Presses a key, and gives the time until the pixels in column `x` change.
    pub fn time_until_seen(&self, code: u8, x: i16) -> Result<Duration> {
        let column = || -> Result<Vec<u8>> {
            Ok(self
                .x
                .get_image(ImageFormat::Z_PIXMAP, self.window, x, 60, 1, 380, !0)?
                .reply()?
                .data)
        };
        let (before, start) = (column()?, Instant::now());
        self.key(code, true)?;
        while column()? == before {
            ensure!(start.elapsed().as_secs() < 2, "the key changed nothing");
            std::thread::sleep(POLL);
        }
        let time = start.elapsed();
        self.key(code, false)?;
        Ok(time)
    }

    /// How many frames have reached the screen since the last call.
    fn frames(&self) -> Result<u32> {
        self.x.get_input_focus()?.reply()?;
        let mut frames = 0;
        while let Some(event) = self.x.poll_for_event()? {
            frames += u32::from(matches!(event, Event::DamageNotify(part) if part.area.y == 0));
        }
        Ok(frames)
    }

    fn effort(&self) -> Result<(Duration, u64)> {
        let (mut nanoseconds, mut wake_ups) = (0, 0);
        for thread in fs::read_dir(format!("/proc/{}/task", self.child.id()))? {
            let thread = thread?.path();
            let read = |name| fs::read_to_string(thread.join(name));
            let (Ok(name), Ok(schedule), Ok(status)) =
                (read("comm"), read("schedstat"), read("status"))
            else {
                continue;
            };
            wake_ups += field(&status, "voluntary_ctxt_switches:")?;
            if !name.starts_with("llvmpipe") {
                nanoseconds += field(&schedule, "")?;
            }
        }
        Ok((Duration::from_nanos(nanoseconds), wake_ups))
    }
}

impl Drop for Probe {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// The number after `name` at the start of a line.
fn field(text: &str, name: &str) -> Result<u64> {
    let value = text.lines().find_map(|line| line.strip_prefix(name)?.split_whitespace().next());
    Ok(value.with_context(|| format!("no {name} in /proc"))?.parse()?)
}
