//! Walks every screen and dialog in each layout, and presses every control that is enabled.
//!
//! It knows no screen by name. It begins at each game's tab, and presses whatever it finds, so a
//! new screen is walked as soon as a control leads to it.

mod scenes;
mod sight;

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::time::Duration;

use arcade::language::Language;
use arcade::ui::WINDOW;
use egui::accesskit::Role;
use egui::{Vec2, vec2};
use scenes::{Scene, Visit};
use sight::{Control, Name};

use crate::window::SOUNDS;

/// The buttons of an ending come a moment after its sound.
const ENDING: Duration = Duration::from_millis(750);

#[derive(Clone, Copy)]
pub struct Layout {
    size: Vec2,
    is_full_screen: bool,
    language: Language,
}

impl Layout {
    /// An English text, as this walk's window has it.
    fn said(self, english: &str) -> &str {
        crate::languages::catalogue(self.language).text(None, english)
    }

    /// Browse opens the system's own dialog. The languages would make every control a new one.
    fn leaves_alone(self, label: &str) -> bool {
        label == self.said("Browse…") || Language::all().any(|language| language.name == label)
    }
}

/// A control that has been seen, and the presses that led to it.
struct Task {
    name: Name,
    scene: Scene,
    way: Vec<Name>,
}

struct Walk {
    layout: Layout,
    seen: BTreeSet<Name>,
    tasks: VecDeque<Task>,
    /// The controls that their way did not lead to again. They wait until they are met anew.
    lost: BTreeSet<Name>,
    pressed: BTreeSet<Name>,
    /// For each dialog, its buttons that only close it.
    closers: BTreeMap<String, BTreeSet<String>>,
    faults: BTreeSet<String>,
}

impl Walk {
    /// ```text
    /// note the controls of each scene
    /// while one is left: take one that is on the screen, or else the oldest and go its way again
    ///     press it, check what that did, and note the controls that are new
    /// ```
    fn run(&mut self) {
        for scene in Scene::all() {
            let mut visit = scene.open(self.layout);
            self.look(&visit);
            while let Some(task) = self.next_task(&mut visit) {
                self.press(&mut visit, &task.name);
                self.look(&visit);
            }
        }
    }

    /// Brings the control of the next task onto the screen.
    fn next_task(&mut self, visit: &mut Visit) -> Option<Task> {
        let find = |visit: &Visit, tasks: &VecDeque<Task>| {
            let controls = visit.controls();
            tasks.iter().position(|task| controls.iter().any(|it| it.name == task.name))
        };
        if let Some(index) = find(visit, &self.tasks) {
            return self.tasks.remove(index);
        }
        loop {
            let task = self.tasks.pop_front()?;
            // Mostly it is in a menu that has just closed.
            let is_reached = task.way.last().is_some_and(|last| visit.go(last))
                && visit.find(&task.name).is_some();
            if is_reached {
                return Some(task);
            }
            *visit = task.scene.open(self.layout);
            if task.way.iter().all(|step| visit.go(step)) && visit.find(&task.name).is_some() {
                return Some(task);
            }
            // The engine or a friend has taken the game another way.
            self.lost.insert(task.name);
        }
    }

    fn look(&mut self, visit: &Visit) {
        let controls = visit.controls();
        self.faults.extend(visit.cut_texts());
        if self.layout.language.code == "ru" {
            self.faults.extend(visit.mixed_languages());
        }
        self.faults.extend(sight::overlaps(&controls));
        for Control { name, .. } in controls {
            if self.layout.leaves_alone(&name.label) {
                continue;
            }
            if self.seen.insert(name.clone()) || self.lost.remove(&name) {
                self.tasks.push_back(Task { name, scene: visit.scene, way: visit.way.clone() });
            }
        }
    }

    fn press(&mut self, visit: &mut Visit, name: &Name) {
        // A list that grows under the first swipes may need a second try.
        let press = visit.press(name).or_else(|| visit.press(name));
        let Some(Press { control, before, has_gone_through, after }) = press else {
            // The engine's answer may have taken the control away meanwhile.
            if visit.find(name).is_some() {
                self.faults.insert(format!("{name} cannot be brought into view"));
            }
            return;
        };
        self.pressed.insert(name.clone());
        if has_gone_through && control.is_over_canvas {
            self.faults.insert(format!("{name} acts on what lies under it"));
        }
        let has_acted = match control.role {
            Role::TextInput | Role::MultilineTextInput => {
                visit.window.harness.ctx.text_edit_focused()
            }
            // Its knob may have been where it was pressed.
            Role::Slider => after != before || visit.has_two_ends(&control),
            _ => after != before,
        };
        if !has_acted && !control.is_chosen && !visit.gets_late_answer(&before) {
            self.faults.insert(format!("{name} does nothing"));
        }
        // One button of a dialog may leave all as it was before the dialog came.
        let only_closes = !control.is_chosen && visit.calm.as_ref() == Some(&after);
        if let Some(dialog) = name.dialog.clone().filter(|_| only_closes) {
            let closers = self.closers.entry(dialog).or_default();
            closers.insert(name.label.clone());
            if closers.len() > 1 {
                self.faults.insert(format!("{closers:?} all do nothing, in {name}"));
            }
        }
    }
}

struct Press {
    control: Control,
    before: sight::State,
    /// Whether the board changed, or the control went away, while the button was still down.
    has_gone_through: bool,
    after: sight::State,
}

impl Visit {
    /// Tells whether the control was there to be pressed.
    fn go(&mut self, name: &Name) -> bool {
        self.press(name).is_some()
    }

    /// A server answers only when its disk has, and a busy disk takes its time.
    fn gets_late_answer(&mut self, before: &sight::State) -> bool {
        const MOST_MOMENTS: usize = 400;
        if !self.is_online() {
            return false;
        }
        (0..MOST_MOMENTS).any(|_| {
            self.listen();
            self.state() != *before
        })
    }

    /// Whether a click on one end of a slider does something else than a click on the other.
    fn has_two_ends(&mut self, slider: &Control) -> bool {
        let rail = slider.rect.shrink(2.0);
        let [left, right] = [rail.left_center(), rail.right_center()].map(|end| {
            self.window.click_at(end);
            self.state()
        });
        left != right
    }

    fn press(&mut self, name: &Name) -> Option<Press> {
        self.find(name)?;
        self.fill_in_dialog(name);
        let pos = self.window.reach(|window| Some(sight::find(window, name)?.rect))?;
        self.window.harness.ctx.all_styles_mut(|it| it.interaction.tooltip_delay = f32::INFINITY);
        self.window.hover(pos);
        let control = self.find(name).filter(|control| self.is_under_pointer(control))?;
        self.window.clipboard.clear();
        let before = self.state();
        if name.dialog.is_none() && !control.is_in_menu {
            self.calm = Some(before.clone());
        }
        let sounds = SOUNDS.get();
        let board = self.board();
        self.window.button(pos, true);
        self.window.step();
        let has_gone_through = self.board() != board || self.find(name).is_none();
        self.window.button(pos, false);
        self.window.step();
        self.settle();
        if SOUNDS.get() > sounds {
            self.window.wait(ENDING);
        }
        self.way.push(name.clone());
        Some(Press { control, before, has_gone_through, after: self.state() })
    }
}

fn walk(size: Vec2, is_full_screen: bool, language: &str) {
    let layout = Layout { size, is_full_screen, language: language.parse().unwrap() };
    let mut walk = Walk {
        layout,
        seen: BTreeSet::new(),
        tasks: VecDeque::new(),
        lost: BTreeSet::new(),
        pressed: BTreeSet::new(),
        closers: BTreeMap::new(),
        faults: BTreeSet::new(),
    };
    walk.run();
    let missed: Vec<String> = walk.seen.difference(&walk.pressed).map(Name::to_string).collect();
    println!(
        "{} controls were pressed, and these were not met again: {missed:#?}",
        walk.pressed.len()
    );
    assert!(walk.faults.is_empty(), "{:#?}", walk.faults);
    assert!(50 * missed.len() < walk.pressed.len());
    // The walk must have come this far from the tabs.
    for label in ["Play again", "Next game", "Discard", "Not saved", "Race its ghost", "Resign now"]
    {
        assert!(
            walk.pressed
                .iter()
                .any(|name| name.label == sight::without_numbers(Some(layout.said(label).into()))),
            "{label} was never pressed"
        );
    }
}

#[test]
fn in_the_window() {
    walk(WINDOW, false, "en");
}

#[test]
fn in_full_screen() {
    walk(vec2(1366.0, 768.0), true, "en");
}

#[test]
fn on_a_phone_that_is_sideways() {
    walk(vec2(750.0, 340.0), false, "en");
}

#[test]
fn on_a_phone_that_is_upright() {
    walk(vec2(390.0, 664.0), false, "en");
}

#[test]
fn on_a_small_phone() {
    walk(vec2(360.0, 640.0), false, "en");
}

#[test]
fn in_german_in_the_window() {
    walk(WINDOW, false, "de");
}

#[test]
fn in_russian_on_a_small_phone() {
    walk(vec2(360.0, 640.0), false, "ru");
}

#[test]
#[ignore = "it is for a translator: WALK=fr cargo test walk::in_the_language -- --ignored"]
fn in_the_language_that_is_named_in_the_window() {
    walk(WINDOW, false, &std::env::var("WALK").unwrap());
}

#[test]
#[ignore = "it is for a translator: WALK=fr cargo test walk::in_the_language -- --ignored"]
fn in_the_language_that_is_named_on_a_small_phone() {
    walk(vec2(360.0, 640.0), false, &std::env::var("WALK").unwrap());
}

#[test]
#[ignore = "it is for a translator: WALK=fr cargo test walk::in_the_language -- --ignored"]
fn in_the_language_that_is_named_in_full_screen() {
    walk(vec2(1366.0, 768.0), true, &std::env::var("WALK").unwrap());
}
