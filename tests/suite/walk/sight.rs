//! What the walk sees of a window: its controls, its texts, and whether anything has changed.

use std::fmt;
use std::path::Path;

use arcade::games::adventure::Adventure;
use egui::accesskit::{Role, Toggled};
use egui::epaint::{ClippedShape, Shape, TextShape};
use egui::{Id, Rect};
use egui_kittest::kittest::{By, NodeT, Queryable};

use super::scenes::Visit;
use crate::pointer::bounds;
use crate::window::Window;

const ROLES: [Role; 6] = [
    Role::Button,
    Role::ComboBox,
    Role::CheckBox,
    Role::TextInput,
    Role::MultilineTextInput,
    Role::Slider,
];

/// What makes a control the same one on another screen. Its words are without their numbers, so
/// one row of a list stands for all.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Name {
    /// What the canvas is called, for a control in no dialog.
    screen: String,
    pub dialog: Option<String>,
    pub label: String,
    role: Role,
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "“{}” of {}", self.label, self.dialog.as_ref().unwrap_or(&self.screen))
    }
}

pub struct Control {
    pub name: Name,
    pub id: Id,
    pub role: Role,
    pub rect: Rect,
    /// The part of it that is in view.
    seen: Rect,
    /// Whether it shows the choice that holds already, and so has nothing to do.
    pub is_chosen: bool,
    pub text: String,
    pub is_in_menu: bool,
    pub is_over_canvas: bool,
}

/// All that a press can change.
#[derive(Clone, PartialEq)]
pub struct State {
    widgets: Vec<String>,
    files: Vec<Vec<u8>>,
    clipboard: String,
    requests: usize,
    /// Where the things in Adventure are, which no widget tells.
    garden: Option<String>,
}

pub fn without_numbers(words: Option<String>) -> String {
    let words = words.unwrap_or_default();
    if words.split_once(". ").is_some_and(|(first, _)| first.parse::<u32>().is_ok()) {
        return "a numbered row".into();
    }
    // A key in brackets is only named while there is a keyboard.
    let is_lasting = |word: &&str| !word.contains(|it: char| it.is_ascii_digit() || it == '(');
    Vec::from_iter(words.split_whitespace().filter(is_lasting)).join(" ")
}

/// The enabled controls of the topmost menu or dialog, or else of the window.
fn controls(window: &Window) -> Vec<Control> {
    let ctx = &window.harness.ctx;
    let canvas = window.harness.get_by_role(Role::Canvas);
    let screen = canvas.accesskit_node().label().unwrap_or_default();
    let modal = ctx.memory(|memory| memory.top_modal_layer());
    let is_control =
        |it: &egui_kittest::kittest::AccessKitNode| ROLES.contains(&it.role()) && !it.is_disabled();
    let nodes = window.harness.query_all(By::new().predicate(is_control));
    let all: Vec<_> =
        nodes.filter_map(|node| Some((window.widget_at(bounds(&node))?, node))).collect();
    let has_controls = |layer: &_| all.iter().any(|(widget, _)| widget.layer_id == *layer);
    let top = ctx.memory(|memory| memory.layer_ids().filter(has_controls).last());
    let mut controls = Vec::new();
    for (widget, node) in all.iter().filter(|(widget, _)| Some(widget.layer_id) == top) {
        let node = node.accesskit_node();
        let parents = std::iter::successors(node.parent(), |it| it.parent());
        let title = parents.filter_map(|it| it.label()).find(|title| title != "Arcade");
        let dialog = (top == modal).then(|| without_numbers(title));
        controls.push(Control {
            name: Name {
                screen: if dialog.is_some() { String::new() } else { screen.clone() },
                dialog,
                label: without_numbers(node.label()),
                role: node.role(),
            },
            id: widget.id,
            role: node.role(),
            rect: widget.rect,
            seen: widget.interact_rect,
            is_chosen: node.role() == Role::Button && node.toggled() == Some(Toggled::True),
            text: node.value().unwrap_or_default(),
            is_in_menu: ctx.any_popup_open(),
            is_over_canvas: widget.rect.intersects(bounds(&canvas).shrink(1.0)),
        });
    }
    controls
}

pub fn find(window: &Window, name: &Name) -> Option<Control> {
    controls(window).into_iter().find(|control| control.name == *name)
}

pub fn overlaps(controls: &[Control]) -> Vec<String> {
    let mut faults = Vec::new();
    for (index, first) in controls.iter().enumerate() {
        for second in &controls[index + 1..] {
            if first.seen.intersect(second.seen).size().min_elem() > 2.0 {
                faults.push(format!("{} lies over {}", second.name, first.name));
            }
        }
    }
    faults
}

fn texts_in<'a>(shape: &'a Shape, found: &mut Vec<&'a TextShape>) {
    match shape {
        Shape::Text(text) => found.push(text),
        Shape::Vec(shapes) => shapes.iter().for_each(|shape| texts_in(shape, found)),
        _ => {}
    }
}

fn contents(folder: &Path, files: &mut Vec<Vec<u8>>) {
    for entry in folder.read_dir().into_iter().flatten().flatten() {
        contents(&entry.path(), files);
        files.extend(std::fs::read(entry.path()).ok().filter(|bytes| !bytes.is_empty()));
    }
}

impl Visit {
    pub fn controls(&self) -> Vec<Control> {
        controls(&self.window)
    }

    pub fn find(&self, name: &Name) -> Option<Control> {
        find(&self.window, name)
    }

    /// What the squares or holes on the canvas hold. They are the buttons that are no widgets.
    pub fn board(&self) -> Vec<String> {
        let buttons = self.window.harness.query_all_by_role(Role::Button);
        let places = buttons.filter(|node| self.window.widget_at(bounds(node)).is_none());
        places.filter_map(|node| node.accesskit_node().label()).collect()
    }

    pub fn is_under_pointer(&self, control: &Control) -> bool {
        let hit = self.window.harness.ctx.viewport(|it| [it.hits.click, it.hits.drag]);
        hit.into_iter().flatten().any(|widget| widget.id == control.id)
    }

    pub fn state(&self) -> State {
        let describe = |node: egui_kittest::Node| {
            let rect = bounds(&node);
            let it = node.accesskit_node();
            format!(
                "{:?}",
                (it.label(), it.value(), it.numeric_value(), it.toggled(), it.is_disabled(), rect)
            )
        };
        let mut files = Vec::new();
        contents(&self.sandbox.path(""), &mut files);
        files.sort();
        State {
            widgets: self.window.harness.query_all(By::new()).map(describe).collect(),
            files,
            clipboard: self.window.clipboard.clone(),
            requests: self.window.requests.len(),
            garden: self
                .window
                .field
                .with(|field| field.game::<Adventure>().map(|game| format!("{:?}", game.world()))),
        }
    }

    /// For a window in Russian: English that it shows, and Russian that it has stored.
    pub fn mixed_languages(&self) -> Vec<String> {
        const ENGLISH: [&str; 9] = ["the", "of", "to", "is", "and", "with", "you", "move", "moves"];
        let mut texts = Vec::new();
        for shape in &self.window.harness.output().shapes {
            texts_in(&shape.shape, &mut texts);
        }
        let mut shown: Vec<String> = texts.iter().map(|text| text.galley.text().into()).collect();
        shown.extend(self.controls().into_iter().map(|control| control.name.label));
        let mut files = Vec::new();
        contents(&self.sandbox.path(""), &mut files);
        let stored: String = files.iter().filter_map(|bytes| str::from_utf8(bytes).ok()).collect();
        let is_quoted = |text: &str| {
            stored.contains(text)
                || arcade::helpers::licences::notices().any(|it| it.unwrapped().contains(text))
        };
        let is_english = |text: &&String| {
            text.split(|it: char| !it.is_alphabetic()).any(|word| ENGLISH.contains(&word))
                && !is_quoted(text)
        };
        let english =
            shown.iter().filter(is_english).map(|text| format!("“{text:.80}” is English"));
        let is_russian =
            |line: &&str| line.replace("Ольга", "").contains(|it| ('А'..='я').contains(&it));
        let russian = stored.lines().filter(is_russian);
        english.chain(russian.map(|line| format!("“{line:.200}” is stored"))).collect()
    }

    /// The texts that end in an ellipsis for want of room, or reach past where they can be seen.
    /// What scrolls may reach past its top and its bottom, and what is typed past its field.
    pub fn cut_texts(&self) -> Vec<String> {
        let harness = &self.window.harness;
        let screen = harness.ctx.content_rect();
        let canvas = bounds(&harness.get_by_role(Role::Canvas));
        let fields = harness.query_all_by_role(Role::TextInput);
        let typed: Vec<String> = fields.filter_map(|field| field.value()).collect();
        let mut faults = Vec::new();
        for ClippedShape { clip_rect, shape, .. } in &harness.output().shapes {
            let mut texts = Vec::new();
            texts_in(shape, &mut texts);
            let room = clip_rect.intersect(screen).expand(1.0);
            let scrolls = !clip_rect.contains_rect(screen) && !canvas.contains_rect(*clip_rect);
            for text in texts {
                let rect = text.visual_bounding_rect();
                let is_too_wide = rect.left() < room.left() || rect.right() > room.right();
                let is_cut = if scrolls { is_too_wide } else { !room.contains_rect(rect) };
                let words = text.galley.text();
                if rect.is_positive()
                    && (is_cut || text.galley.elided)
                    && !typed.iter().any(|it| it == words)
                {
                    let how = if is_cut { "cut off" } else { "shortened" };
                    faults.push(format!("“{words}” is {how}"));
                }
            }
        }
        faults
    }
}
