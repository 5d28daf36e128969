//! Runs a game's type with no window, on a clock of its own and with files in a scratch folder.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use super::{
    Context, Effect, ExportEvent, Exporter, Focus, Order, Play, Question, SeatEntry, SeatTitle,
    Setup, WindowEvent,
};
use crate::field::{Field, FrameInput, SharedField};
use crate::helpers::Percent;
use crate::helpers::action::Action;
use crate::platform::{Instant, Waker};
use crate::scores::TableName;
use crate::store::{Places, SaveStore};

const FRAME: Duration = Duration::from_micros(16_667);

pub struct Player<G: Play> {
    pub play: G,
    pub speed: Percent,
    pub focus: Option<Focus>,
    pub question: Option<Question<G::Command>>,
    pub notices: Vec<String>,
    pub saves: SaveStore,
    pub exporter: Exporter,
    now: Instant,
    folder: Rc<tempfile::TempDir>,
}

pub fn entry<L>(title: SeatTitle, name: &str, computer: Option<L>) -> SeatEntry<L> {
    SeatEntry { title, name: name.into(), computer }
}

pub fn press(action: Action) -> FrameInput {
    FrameInput { pressed: vec![action], ..FrameInput::default() }
}

fn context(now: Instant, saves: &SaveStore, speed: Percent) -> Context<'_> {
    Context {
        now,
        saves,
        scores: saves.scores(),
        replays: saves.replays(),
        speed,
        reduced_motion: false,
        names: &[],
        server: "",
        is_covered: false,
    }
}

impl<G: Play> Player<G> {
    pub fn new() -> Self {
        Self::in_folder(Rc::new(tempfile::tempdir().unwrap()))
    }

    /// Another window on the same files.
    pub fn another(&self) -> Self {
        Self::in_folder(self.folder.clone())
    }

    fn in_folder(folder: Rc<tempfile::TempDir>) -> Self {
        let now = Instant::now();
        let wake: Waker = Arc::new(|| ());
        let mut saves = SaveStore::open(Places::within(folder.path()), wake.clone());
        assert_eq!(saves.flush(), []);
        let mut setup = Setup {
            field: &SharedField::new(Field::new(now)),
            wake: &wake,
            seed: 1,
            now,
            start_server: None,
            last_players: &BTreeMap::new(),
            saves: &saves,
            replays: saves.replays(),
            errors: Vec::new(),
        };
        let play = G::new(&mut setup);
        assert_eq!(setup.errors, []);
        Self {
            play,
            speed: Percent::FULL,
            focus: None,
            question: None,
            notices: vec![],
            saves,
            exporter: Exporter::new(wake),
            now,
            folder,
        }
    }

    pub fn send(&mut self, command: G::Command) {
        let context = context(self.now, &self.saves, self.speed);
        self.play.handle(command, &context);
        self.carry_out_effects();
    }

    pub fn notify(&mut self, event: WindowEvent) {
        let context = context(self.now, &self.saves, self.speed);
        event.deliver(&mut self.play, &context);
        self.carry_out_effects();
    }

    /// Lets one frame pass, and then any background job end.
    pub fn frame(&mut self) {
        self.now += FRAME;
        self.poll();
        while self.play.is_busy() {
            std::thread::yield_now();
            self.poll();
        }
    }

    /// A frame in which no time passes.
    pub fn poll(&mut self) {
        self.play.frame(&context(self.now, &self.saves, self.speed));
        self.carry_out_effects();
    }

    pub fn wait(&mut self, time: Duration) {
        self.now += time;
        self.frame();
    }

    /// A file in the scratch folder.
    pub fn path(&self, name: &str) -> std::path::PathBuf {
        self.folder.path().join(name)
    }

    pub fn frames_until(&mut self, mut is_done: impl FnMut(&mut Self) -> bool) {
        for _ in 0..1_000_000 {
            if is_done(self) {
                return;
            }
            self.frame();
        }
        panic!("it never came to that");
    }

    pub fn answer(&mut self, label: &str) {
        let choices = self.question.take().expect("a question").choices;
        self.send(choices.into_iter().find(|choice| choice.label == label).expect(label).command);
    }

    /// Answers the question where a file is to go, or what is to become of the one that is there.
    pub fn export(&mut self, order: Order) {
        self.exporter.question = None;
        self.exporter.obey(order);
        self.finish_export();
    }

    fn finish_export(&mut self) {
        while self.exporter.is_writing() {
            match self.exporter.poll() {
                Some(ExportEvent::Written(export, path)) => {
                    self.notify(WindowEvent::Exported(export, path));
                }
                Some(ExportEvent::Failed(notice)) => self.notices.push(notice.text),
                None => std::thread::yield_now(),
            }
        }
    }

    /// A table as `Ada 7, Bo 3`.
    pub fn table(&self, name: &str) -> String {
        let rows = self.saves.scores().rows(&TableName::new(name)).iter();
        rows.map(|row| format!("{} {}", row.name(), row.points())).collect::<Vec<_>>().join(", ")
    }

    fn carry_out_effects(&mut self) {
        for effect in std::mem::take(self.play.effects()) {
            match effect {
                Effect::Score(change) => self.saves.change_scores(change),
                Effect::Save(request) => self.saves.save(request),
                Effect::Focus(focus) => self.focus = Some(focus),
                Effect::Ask(question) => self.question = Some(question),
                Effect::Report(notice) => self.notices.push(notice.text),
                Effect::KeepReplay(keep) => self.saves.keep_replay(*keep),
                Effect::Export(export) => self.exporter.begin(*export),
                Effect::Remember(..)
                | Effect::Go(_)
                | Effect::Room(_)
                | Effect::OfferNames(_)
                | Effect::Sound(_)
                | Effect::Animate(_)
                | Effect::Copy(_) => {}
            }
        }
        assert_eq!(self.saves.flush(), []);
        assert_eq!(self.saves.replays().index().failure, None);
        self.finish_export();
    }
}
