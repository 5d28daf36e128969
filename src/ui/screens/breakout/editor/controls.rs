//! The editor's tools, its panel and its dialogs.

use egui::{Button, Context, Key, Label, RichText, TextEdit, Ui};
use strum::VariantArray;

use super::EditorView;
use crate::games::breakout::drawing::{self, Tool};
use crate::games::breakout::reach::{self, Barrier};
use crate::helpers::text::minutes_and_seconds;
use crate::language::{Words, tr};
use crate::platform::IS_BROWSER;
use crate::play::breakout::editor::{Command, Editor};
use crate::play::breakout::{self, Assessment};
use crate::ui::input::Input;
use crate::ui::paint::canvas;
use crate::ui::widgets::dialog::Dialog;
use crate::ui::widgets::panel::{self, UndoOrRedo};

const LONGEST_CAPTION: usize = 100;

pub fn tools(ui: &mut Ui, input: &Input, editor: &Editor) -> Vec<Command> {
    let mut commands = Vec::new();
    ui.spacing_mut().item_spacing.x = 4.0;
    for (key, &tool) in (1..).zip(Tool::VARIANTS) {
        let button = ui.selectable_label(tool == editor.tool, tool.words());
        if button.on_hover_text(format!("{} ({key})", purpose(tool))).clicked() {
            commands.push(Command::SetTool(tool));
        }
    }
    let mut is_mirrored = editor.is_mirrored;
    if ui
        .checkbox(&mut is_mirrored, tr!("Mirror"))
        .on_hover_text(tr!("Paints both halves at once (M)"))
        .changed()
    {
        commands.push(Command::SetMirror(is_mirrored));
    }
    let (step, last) = editor.steps();
    commands.extend(panel::undo_and_redo(ui, input, step, last).map(|way| match way {
        UndoOrRedo::Undo => Command::Undo,
        UndoOrRedo::Redo => Command::Redo,
    }));
    commands
}

fn purpose(tool: Tool) -> &'static str {
    match tool {
        Tool::Pencil => tr!("Paints where you go"),
        Tool::Line | Tool::Rectangle => tr!("Drag from one end to the other"),
        Tool::Fill => tr!("Paints a whole patch"),
        Tool::Pick => tr!("Takes the paint from a cell"),
        Tool::Move => tr!("Drags a group of bricks, or from an empty cell all of them"),
    }
}

impl EditorView {
    pub(super) fn panel(
        &mut self,
        ui: &mut Ui,
        input: &Input,
        editor: &Editor,
    ) -> Vec<breakout::Command> {
        let mut commands = Vec::new();
        let mut edits = Vec::new();
        panel::advice(ui, &assessment(editor));
        let label = if input.is_touch() { tr!("Try it") } else { tr!("Try it (Enter)") };
        let [trial, share] = panel::buttons(
            ui,
            [
                (panel::primary(ui, label), editor.level().has_targets()),
                (Button::new(tr!("Share…")), editor.level().has_targets()),
            ],
        );
        commands.extend(trial.clicked().then_some(breakout::Command::TryDraft));
        edits.extend(share.clicked().then_some(Command::Share));
        edits.extend(self.captions(ui, editor));
        edits.extend(levels(ui, editor));
        edits.extend(self.files(ui, input, editor));
        if panel::wide_button(ui, tr!("Leave the editor")) {
            commands.push(breakout::Command::ComeBack);
        }
        commands.extend(edits.into_iter().map(breakout::Command::Edit));
        commands
    }

    fn captions(&mut self, ui: &mut Ui, editor: &Editor) -> Option<Command> {
        let level = editor.level();
        let mut is_changed = false;
        for (typed, (label, kept)) in self
            .typed
            .iter_mut()
            .zip([(tr!("Title"), level.title()), (tr!("Author"), level.author())])
        {
            if typed.trim() != kept {
                *typed = kept.into();
            }
            panel::titled(ui, label, |ui| {
                let field = TextEdit::singleline(typed).char_limit(LONGEST_CAPTION);
                let field = ui
                    .add(panel::text_field(ui, field, ui.available_width()))
                    .accessible_name(label);
                is_changed |= field.changed();
                if field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
                    ui.memory_mut(|memory| memory.request_focus(canvas::id()));
                }
            });
        }
        let [title, author] = self.typed.clone();
        is_changed.then_some(Command::Rename { author, title })
    }

    fn files(&mut self, ui: &mut Ui, input: &Input, editor: &Editor) -> Option<Command> {
        let [new, open, save] = panel::buttons(
            ui,
            [tr!("New set"), tr!("Open…"), tr!("Save…")].map(|label| (Button::new(label), true)),
        );
        if open.clicked() || input.shortcut(Key::O) {
            self.opener.open();
        }
        let mut command = new.clicked().then_some(Command::New);
        if save.clicked() || input.shortcut(Key::S) {
            command = Some(Command::Save);
        }
        if !editor.slot.has_other() {
            ui.add(Label::new(RichText::new(file_state(editor)).small().weak()).wrap());
        } else if panel::wide_button(ui, tr!("Other unsaved work…")) {
            command = Some(Command::OfferOtherDraft);
        }
        command
    }

    pub(super) fn dialogs(&mut self, ctx: &Context) -> Vec<Command> {
        if let Some(text) = &self.shared
            && show_shared(ctx, text)
        {
            self.shared = None;
        }
        self.opener.show(ctx, |_| ()).map(Command::Open).into_iter().collect()
    }
}

/// Tells whether it was closed.
fn show_shared(ctx: &Context, mut text: &str) -> bool {
    let how = if IS_BROWSER {
        tr!("This link is on the clipboard. Whoever opens it plays your level.")
    } else {
        tr!("This text is on the clipboard. Whoever pastes it into Breakout plays your level.")
    };
    crate::platform::announce(how);
    let answer = Dialog::plain(tr!("Share this level"), 480.0, tr!("Close")).show(ctx, |ui| {
        ui.label(how);
        ui.add(TextEdit::multiline(&mut text).desired_width(f32::INFINITY))
            .accessible_name(tr!("Shared level"));
    });
    answer.is_some()
}

fn levels(ui: &mut Ui, editor: &Editor) -> Option<Command> {
    let index = editor.shown;
    let is_first = index == 0;
    let is_last = index + 1 == editor.levels().count();
    let place = tr!("{number} of {count}", number = index + 1, count = editor.levels().count());
    let [before, _, next] = panel::buttons(
        ui,
        [
            (Button::new(tr!("Previous")), !is_first),
            (Button::new(place).frame(false).sense(egui::Sense::hover()), true),
            (Button::new(tr!("level" => "Next")), !is_last),
        ],
    );
    let [add, copy, delete] = panel::buttons(
        ui,
        [tr!("Add level"), tr!("Copy level"), tr!("Delete")]
            .map(|label| (Button::new(label), true)),
    );
    let [earlier, later, flip] = panel::buttons(
        ui,
        [
            (Button::new(tr!("Put earlier")), !is_first),
            (Button::new(tr!("Put later")), !is_last),
            (
                Button::new(tr!("a level, left to right" => "Flip")),
                drawing::flipped(editor.level()) != *editor.level(),
            ),
        ],
    );
    let buttons = [
        (before, Command::Show(index.saturating_sub(1))),
        (next, Command::Show(index + 1)),
        (add, Command::AddEmpty),
        (copy, Command::Add(Box::new(editor.level().clone()))),
        (delete.on_hover_text(tr!("Undo brings it back")), Command::Delete),
        (earlier, Command::MoveTo(index.saturating_sub(1))),
        (later, Command::MoveTo(index + 1)),
        (flip.on_hover_text(tr!("Left becomes right")), Command::Flip),
    ];
    buttons.into_iter().find(|(button, _)| button.clicked()).map(|(_, command)| command)
}

fn file_state(editor: &Editor) -> String {
    let name = editor.file.as_ref().and_then(|path| path.file_name());
    match name.map(|name| name.display()) {
        Some(name) if editor.is_changed() => {
            tr!("Kept as you go. Not saved to “{name}” yet.", name)
        }
        Some(name) if editor.is_blank() => tr!("A new file, to be saved as “{name}”.", name),
        Some(name) => tr!("No unsaved changes to “{name}”.", name),
        None => tr!("Kept as you go. Not saved to a file yet.").into(),
    }
}

fn assessment(editor: &Editor) -> String {
    let opinion = match editor.assessment {
        Assessment::NothingToBreak => {
            return tr!("Draw some bricks. The computer will try your level as you go.").into();
        }
        Assessment::Trying => tr!("The computer is trying it…").into(),
        Assessment::Cleared(seconds) => tr!(
            "It can be cleared, in about {time}.",
            time = minutes_and_seconds(seconds.max(1).next_multiple_of(5))
        ),
        Assessment::NotCleared => tr!("The computer could not clear it.").into(),
    };
    let shut_in = reach::shut_in(editor.level());
    let behind_stone = shut_in.iter().filter(|(_, barrier)| *barrier == Barrier::Stone).count();
    match (behind_stone, shut_in.len()) {
        (0, 0) => opinion,
        (0, count) => tr!(
            "{opinion} Bolts mark {n} brick that only energy reaches. A stuck player is lent some."
                | "{opinion} Bolts mark {n} bricks that only energy reaches. A stuck player is lent some."
                    % count,
            opinion
        ),
        (count, _) => {
            tr!(
                "{opinion} Crosses mark {n} brick that no ball can reach."
                    | "{opinion} Crosses mark {n} bricks that no ball can reach." % count,
                opinion
            )
        }
    }
}
