//! What the pointer and the keys do on the editor's grid.

use egui::{Event, Key, PointerButton};
use strum::VariantArray;

use super::{GRID, palette};
use crate::games::breakout::drawing::Tool;
use crate::games::breakout::wall::Cell;
use crate::helpers::action::Action;
use crate::play::breakout::editor::{Command, Editor};
use crate::ui::input::Input;
use crate::ui::paint::{Canvas, point};

const ARROWS: [(Action, isize, isize); 4] =
    [(Action::Left, -1, 0), (Action::Right, 1, 0), (Action::Up, 0, -1), (Action::Down, 0, 1)];
const TOOL_KEYS: [Key; 6] = [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6];

/// A stroke that leaves the grid goes on along its edge.
pub fn read_pointer(canvas: &Canvas, cursor: &mut Option<Cell>) -> Vec<Command> {
    let mut commands = Vec::new();
    for event in canvas.ctx().input(|input| input.events.clone()) {
        let (Event::PointerMoved(at) | Event::PointerButton { pos: at, .. }) = event else {
            continue;
        };
        let cell = Cell::nearest(canvas.to_field(at));
        let is_inside = GRID.contains(point(canvas.to_field(at)));
        *cursor = is_inside.then_some(cell);
        match event {
            Event::PointerButton { pressed: false, .. } => commands.push(Command::Release),
            Event::PointerButton { .. } if !is_inside => {}
            Event::PointerButton { button: PointerButton::Primary, .. } => {
                commands.push(Command::Press(cell))
            }
            Event::PointerButton { .. } => commands.push(Command::PressEraser(cell)),
            _ => commands.push(Command::DragTo(cell)),
        }
    }
    commands
}

pub fn read_keys(input: &Input, editor: &Editor, cursor: &mut Option<Cell>) -> Vec<Command> {
    let mut commands = Vec::from_iter(choice(input, editor));
    let arrow = ARROWS.into_iter().find(|&(action, ..)| input.keyboard.struck(action));
    let is_fired = input.action(Action::Fire);
    let Some(cell) = cursor else {
        // The first key only shows the cursor.
        if arrow.is_some() || is_fired {
            *cursor = Cell::new(6, 4);
        }
        return commands;
    };
    if let Some((_, right, down)) = arrow {
        *cell = cell.shifted(right, down).unwrap_or(*cell);
        commands.push(Command::DragTo(*cell));
    }
    let has_two_ends = matches!(editor.tool, Tool::Line | Tool::Rectangle | Tool::Move);
    let is_dragged = arrow.is_some()
        && editor.tool == Tool::Pencil
        && input.keyboard.held_actions().contains(&Action::Fire);
    if is_fired && editor.stroke.is_some() {
        commands.push(Command::Release);
    } else if is_fired && has_two_ends {
        commands.push(Command::Press(*cell));
    } else if is_fired || is_dragged {
        commands.extend([Command::Press(*cell), Command::Release]);
    } else if input.plain_key(Key::Delete) || input.plain_key(Key::Backspace) {
        commands.extend([Command::PressEraser(*cell), Command::Release]);
    }
    commands
}

/// The keys that choose a tool, a paint or a level.
fn choice(input: &Input, editor: &Editor) -> Option<Command> {
    let neighbour = |step: isize| {
        let paints = editor.paint.palette();
        let index = paints.iter().position(|&paint| paint == editor.paint).unwrap_or(0);
        paints[(index as isize + step).rem_euclid(paints.len() as isize) as usize]
    };
    Some(match input.keyboard.first_pressed()? {
        Key::Comma => Command::SetPaint(neighbour(-1)),
        Key::Period => Command::SetPaint(neighbour(1)),
        Key::B => Command::SetPaint(palette::other_layer(editor.paint)),
        Key::M => Command::SetMirror(!editor.is_mirrored),
        Key::PageUp => Command::Show(editor.shown.saturating_sub(1)),
        Key::PageDown => Command::Show(editor.shown + 1),
        Key::Escape => Command::CancelStroke,
        key => Command::SetTool(Tool::VARIANTS[TOOL_KEYS.iter().position(|&it| it == key)?]),
    })
}
