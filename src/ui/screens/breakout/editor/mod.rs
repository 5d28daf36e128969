//! The level editor's screen.

mod controls;
mod grid;
mod input;
mod palette;

use egui::{Key, Pos2, Rect, Ui, pos2};

use crate::games::breakout::wall::{CELL, Cell, ROWS};
use crate::helpers::action::Action;
use crate::language::tr;
use crate::physics::WIDTH;
use crate::play::breakout::Command;
use crate::play::breakout::editor::{self, Editor};
use crate::ui::input::{COMMAND, Input, Keyboard, board};
use crate::ui::paint::Canvas;
use crate::ui::widgets::file_dialog::FileDialog;
use crate::ui::widgets::help;
use crate::ui::widgets::layout::Part;

/// The part of the field that bricks can be in.
pub const GRID: Rect = Rect::from_min_max(Pos2::ZERO, pos2(WIDTH, CELL.y * ROWS as f32));

pub struct EditorView {
    /// The cell that the keys or the pointer last went to.
    cursor: Option<Cell>,
    /// The text of a shared level, while its dialog is open.
    pub shared: Option<String>,
    opener: FileDialog,
    /// The title and the author as they are being typed. The level has them trimmed.
    typed: [String; 2],
}

impl Default for EditorView {
    fn default() -> Self {
        Self {
            cursor: None,
            shared: None,
            opener: FileDialog::new(tr!("Open a level set to edit")),
            typed: Default::default(),
        }
    }
}

impl EditorView {
    pub fn read_input(
        &mut self,
        ui: &Ui,
        canvas: &Canvas,
        input: &Input,
        editor: &Editor,
    ) -> Vec<Command> {
        if let Some(cursor) = self.cursor {
            canvas.describe(ui, || grid::describe(editor.level(), cursor));
        }
        if input.canvas_key(Key::Enter) && editor.level().has_targets() {
            return vec![Command::TryDraft];
        }
        let mut commands = Vec::new();
        if !input.is_covered {
            commands.extend(input::read_pointer(canvas, &mut self.cursor));
        }
        if input.canvas_has_keyboard() {
            commands.extend(input::read_keys(input, editor, &mut self.cursor));
        }
        commands.into_iter().map(Command::Edit).collect()
    }

    pub fn paint(&self, canvas: &Canvas, editor: &Editor) {
        grid::draw(canvas, editor, self.cursor);
    }

    pub fn fill(
        &mut self,
        ui: &mut Ui,
        part: Part,
        input: &Input,
        editor: &Editor,
    ) -> Vec<Command> {
        let edits: Vec<editor::Command> = match part {
            Part::Overlay => self.dialogs(ui.ctx()),
            Part::Sheet => {
                palette::show(ui, editor.paint).map(editor::Command::SetPaint).into_iter().collect()
            }
            Part::Tools => controls::tools(ui, input, editor),
            Part::Panel => return self.panel(ui, input, editor),
        };
        edits.into_iter().map(Command::Edit).collect()
    }
}

pub fn help(ui: &mut Ui, keyboard: &Keyboard) {
    let cursor = help::labels(keyboard, &board::CURSOR_ACTIONS);
    let pair = |first: char, second: char| format!("{COMMAND}+{first}, {COMMAND}+{second}");
    let keys = [
        (tr!("Click, tap or drag"), tr!("Use the tool; the right button erases")),
        (&cursor, tr!("Move the cursor")),
        (
            keyboard.label(Action::Fire),
            tr!("Use the tool; again to end a line, a rectangle or a move"),
        ),
        (tr!("key" => "Delete"), tr!("Erase")),
        (tr!("1 to 6, M"), tr!("Choose a tool; mirror")),
        (tr!("Comma, full stop, B"), tr!("The paint before, the next; bricks or bonuses")),
        (tr!("Page Up, Page Down"), tr!("The level before, the next")),
        (tr!("Enter, Esc"), tr!("Try the level, and come back")),
        (&pair('Z', 'Y'), tr!("Undo, redo")),
        (&pair('O', 'S'), tr!("Open, save")),
    ];
    help::keys(ui, tr!("The editor"), &keys);
    ui.label(tr!("A bonus with no brick is shown faintly. It falls only if a brick grows there."));
}
