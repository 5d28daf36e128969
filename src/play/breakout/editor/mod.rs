//! The level editor: a set of levels with undo, the tools, and the computer's assessment.

mod files;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::path::PathBuf;
use std::sync::Arc;

use super::assessment::{self, Assessment};
use super::{BreakoutPlay, Event};
use crate::games::breakout::brick::Brick;
use crate::games::breakout::drawing::{self, Paint, Stroke, Tool};
use crate::games::breakout::wall::Cell;
use crate::games::breakout::{Level, LevelSet, share};
use crate::helpers::history::History;
use crate::platform::{self, Job, Source, Waker};
use crate::play::save_slot::SaveSlot;
use crate::play::{Context, Effect, Effects, Setup};
use crate::store::Draft;

pub enum Command {
    SetTool(Tool),
    SetPaint(Paint),
    SetMirror(bool),
    /// Begins a stroke with the paint that is chosen, or with its eraser.
    Press(Cell),
    PressEraser(Cell),
    DragTo(Cell),
    Release,
    CancelStroke,
    Undo,
    Redo,
    Show(usize),
    AddEmpty,
    /// Adds this level after the one that is shown.
    Add(Box<Level>),
    /// Moves the level that is shown to this index.
    MoveTo(usize),
    Delete,
    Flip,
    Rename {
        author: String,
        title: String,
    },
    Share,
    New,
    Open(Source),
    /// Puts this in place of all that the editor has, without asking.
    Replace(Draft),
    Save,
    OfferOtherDraft,
    SwitchDraft,
}

/// What undo goes back to.
#[derive(Clone)]
struct Step {
    levels: Arc<LevelSet>,
    /// The index of the level that this step changed.
    level: usize,
}

pub struct Editor {
    pub tool: Tool,
    pub paint: Paint,
    pub is_mirrored: bool,
    pub stroke: Option<Stroke>,
    pub assessment: Assessment,
    /// The index of the level that is being drawn.
    pub shown: usize,
    /// The file that the levels came from, or were last saved to.
    pub file: Option<PathBuf>,
    pub slot: SaveSlot<Draft>,
    history: History<Step>,
    /// The levels as that file has them.
    filed: Option<Arc<LevelSet>>,
    /// A file that the editor has just written itself is saved again without a question.
    has_written_file: bool,
    /// The level that the assessment is about.
    judged: Option<Level>,
    judging: Option<Job<Assessment>>,
    reading: Option<Job<files::Opened>>,
    wake: Waker,
    effects: Effects<BreakoutPlay>,
}

impl Editor {
    pub(super) fn new(setup: &mut Setup) -> Self {
        let slot = SaveSlot::<Draft>::new(setup.load());
        let draft = slot.saved().cloned().unwrap_or_else(|| files::blank(None));
        let mut editor = Self {
            tool: Tool::Pencil,
            paint: Paint::Brick(Brick::all().next()),
            is_mirrored: false,
            stroke: None,
            assessment: Assessment::NothingToBreak,
            shown: 0,
            file: None,
            slot,
            history: History::new(Step { levels: draft.levels.clone(), level: 0 }),
            filed: None,
            has_written_file: false,
            judged: None,
            judging: None,
            reading: None,
            wake: setup.wake.clone(),
            effects: Vec::new(),
        };
        editor.lay_out(draft);
        editor
    }

    pub fn levels(&self) -> &Arc<LevelSet> {
        &self.history.current().levels
    }

    pub fn level(&self) -> &Level {
        &self.levels().0[self.shown]
    }

    /// The level as it would be if the stroke ended here.
    pub fn preview(&self) -> Cow<'_, Level> {
        match &self.stroke {
            Some(stroke) => Cow::Owned(stroke.applied_to(self.level())),
            None => Cow::Borrowed(self.level()),
        }
    }

    /// How many steps have been made, and how many with those that redo would bring back.
    pub fn steps(&self) -> (usize, usize) {
        (self.history.cursor(), self.history.all().len() - 1)
    }

    /// Whether it has work that no file holds.
    pub fn is_changed(&self) -> bool {
        self.filed.as_ref() != Some(self.levels())
    }

    pub fn is_blank(&self) -> bool {
        *self.levels() == files::blank(None).levels
    }

    pub(super) fn is_busy(&self) -> bool {
        self.judging.is_some() || self.reading.is_some()
    }

    pub(super) fn handle(&mut self, command: Command, context: &Context) -> Effects<BreakoutPlay> {
        // Whatever else is asked for ends a stroke that is under way.
        let stroke = self.stroke.take();
        match command {
            Command::SetTool(tool) => self.tool = tool,
            Command::SetPaint(paint) => self.set_paint(paint),
            Command::SetMirror(is_mirrored) => self.is_mirrored = is_mirrored,
            Command::Press(cell) => self.press(cell, self.paint),
            Command::PressEraser(cell) => self.press(cell, self.paint.eraser()),
            Command::DragTo(cell) => self.stroke = stroke.map(|stroke| stroke.dragged_to(cell)),
            Command::Release => stroke.into_iter().for_each(|stroke| self.finish(&stroke)),
            Command::CancelStroke => {}
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::Show(index) => self.show(index),
            Command::AddEmpty => self.add_empty(context),
            Command::Add(level) => self.add(*level),
            Command::MoveTo(index) => self.move_to(index),
            Command::Delete => self.delete(),
            Command::Flip => self.replace_level(drawing::flipped(self.level())),
            Command::Rename { author, title } => {
                self.replace_level(self.level().renamed(&author, &title))
            }
            Command::Share => self.share(),
            Command::New => self.ask_to_replace(files::blank(None)),
            Command::Open(source) => self.open(source),
            Command::Replace(draft) => self.lay_out(draft),
            Command::Save => self.save(),
            Command::OfferOtherDraft => self.offer_other(),
            Command::SwitchDraft => {
                self.slot.switch().into_iter().for_each(|draft| self.lay_out(draft))
            }
        }
        self.poll()
    }

    /// Collects what the background has done, keeps the work, and has a changed level tried.
    pub(super) fn poll(&mut self) -> Effects<BreakoutPlay> {
        self.collect_files();
        self.keep();
        let level = self.level().renamed("", "");
        if self.judged.as_ref() != Some(&level) {
            self.judging = level.has_targets().then(|| assessment::find(&self.wake, &level));
            self.assessment =
                if level.has_targets() { Assessment::Trying } else { Assessment::NothingToBreak };
            self.judged = Some(level);
        }
        if let Some(assessment) = Job::finish(&mut self.judging) {
            self.assessment = assessment.unwrap_or(Assessment::NotCleared);
        }
        std::mem::take(&mut self.effects)
    }

    fn keep(&mut self) {
        let draft = Draft {
            levels: self.levels().clone(),
            shown: self.shown,
            file: self.file.clone(),
            is_changed: self.is_changed(),
        };
        let is_kept = match self.slot.saved() {
            Some(kept) => *kept == draft,
            None => !draft.is_changed && draft.file.is_none(),
        };
        if !is_kept {
            self.effects.push(Effect::save(self.slot.replace(Some(draft))));
        }
    }

    fn lay_out(&mut self, Draft { levels, shown, file, is_changed }: Draft) {
        self.filed = (!is_changed).then(|| levels.clone());
        self.history = History::new(Step { levels, level: shown });
        self.file = file;
        self.has_written_file = false;
        self.show(shown);
    }

    /// Having a paint in hand, the player wants to paint.
    fn set_paint(&mut self, paint: Paint) {
        self.paint = paint;
        if matches!(self.tool, Tool::Pick | Tool::Move) {
            self.tool = Tool::Pencil;
        }
    }

    fn press(&mut self, start: Cell, paint: Paint) {
        self.stroke = Some(Stroke {
            tool: self.tool,
            paint,
            is_mirrored: self.is_mirrored,
            start,
            path: Vec::new(),
        });
    }

    fn finish(&mut self, stroke: &Stroke) {
        if stroke.tool == Tool::Pick {
            self.set_paint(self.paint.picked_from(self.level()[stroke.end()]));
        }
        self.replace_level(stroke.applied_to(self.level()));
    }

    fn show(&mut self, index: usize) {
        self.shown = index.min(self.levels().count() - 1);
    }

    fn undo(&mut self) {
        let undone = self.history.current().level;
        self.history.go_to(self.history.cursor().saturating_sub(1));
        self.show(undone);
    }

    fn redo(&mut self) {
        self.history.go_to(self.history.cursor() + 1);
        self.show(self.history.current().level);
    }

    /// Makes one step of `change`, and shows the level at `level`. A set is never left empty.
    fn change(&mut self, level: usize, change: impl FnOnce(&mut Vec<Arc<Level>>)) {
        let mut levels = LevelSet::clone(self.levels());
        change(&mut levels.0);
        if levels.0.is_empty() {
            levels.push(Level::new("", ""));
        }
        if levels != **self.levels() {
            self.history.push(Step { levels: Arc::new(levels), level });
        }
        self.show(level);
    }

    fn replace_level(&mut self, level: Level) {
        let index = self.shown;
        self.change(index, |levels| levels[index] = Arc::new(level));
    }

    /// It is by the author of the level before, or else by whoever plays.
    fn add_empty(&mut self, context: &Context) {
        let player = context.names.first().map_or("", |name| name.as_str());
        let author = Some(self.level().author()).filter(|author| !author.is_empty());
        let level = Arc::new(Level::new(author.unwrap_or(player), ""));
        let index = self.shown + 1;
        self.change(index, |levels| levels.insert(index, level));
    }

    /// It takes the place of an empty page that is all there is.
    fn add(&mut self, level: Level) {
        if self.is_blank() && level != *self.level() {
            return self.replace_level(level);
        }
        let index = self.shown + 1;
        self.change(index, |levels| levels.insert(index, Arc::new(level)));
    }

    fn move_to(&mut self, index: usize) {
        let from = self.shown;
        let to = index.min(self.levels().count() - 1);
        self.change(to, |levels| {
            let level = levels.remove(from);
            levels.insert(to, level);
        });
    }

    fn delete(&mut self) {
        let index = self.shown;
        self.change(index, |levels| drop(levels.remove(index)));
    }

    fn share(&mut self) {
        let word = share::write(self.level());
        let text =
            platform::page_address().map_or(word.clone(), |page| format!("{page}#breakout/{word}"));
        self.effects.extend([Effect::Copy(text.clone()), Effect::Animate(Event::Shared(text))]);
    }
}
