//! The cursor, picking and dragging, for any board.

use egui::{Event, Key, PointerButton, Rect, Ui, Vec2};

use super::state::Input;
use crate::helpers::action::Action;
use crate::physics::Vector;
use crate::play::Pick;
use crate::ui::paint::{Canvas, point};

/// A press that moves less than this is a click, and the piece stays put.
const DRAG: f32 = 6.0;
pub const CURSOR_ACTIONS: [Action; 4] = [Action::Left, Action::Right, Action::Up, Action::Down];
/// All that the keys do on a board.
pub const ACTIONS: [Action; 6] =
    [Action::Left, Action::Right, Action::Up, Action::Down, Action::Hint, Action::Fire];
const ARROWS: [(Action, Vector); 4] = [
    (Action::Left, Vector::new(-1.0, 0.0)),
    (Action::Right, Vector::new(1.0, 0.0)),
    (Action::Up, Vector::new(0.0, -1.0)),
    (Action::Down, Vector::new(0.0, 1.0)),
];

/// A board as it is shown now. Points are in the field's coordinates.
pub trait Board {
    /// A square or a hole.
    type Place: Copy + PartialEq;

    fn places(&self) -> Vec<Self::Place>;
    fn centre(&self, place: Self::Place) -> Vector;
    /// The distance between neighbours.
    fn pitch(&self) -> f32;
    fn place_at(&self, point: Vector) -> Option<Self::Place>;
    /// Where the cursor goes from `place`; `arrow` has a length of 1.
    fn neighbour(&self, place: Self::Place, arrow: Vector) -> Option<Self::Place>;
    /// Where the cursor first appears.
    fn first_cursor(&self) -> Option<Self::Place>;
    /// Where the piece stands that has been picked up.
    fn selected(&self) -> Option<Self::Place>;
    /// A place and what is on it, for screen readers.
    fn describe(&self, place: Self::Place) -> String;
}

/// A press that has not been released yet.
#[derive(Clone, Copy)]
struct Grip<P> {
    place: P,
    point: Vector,
    /// Such a piece is picked on release, so that pressing it can also begin a drag.
    was_selected: bool,
}

pub struct BoardInput<P> {
    /// Shown once the keyboard has been used.
    pub cursor: Option<P>,
    grip: Option<Grip<P>>,
    /// Where a dragged piece was let go in this frame.
    pub drop_point: Option<Vector>,
}

impl<P> Default for BoardInput<P> {
    fn default() -> Self {
        Self { cursor: None, grip: None, drop_point: None }
    }
}

impl<P: Copy + PartialEq> BoardInput<P> {
    /// What the player did in this frame, by screen reader, pointer or keys.
    pub fn read(
        &mut self,
        ui: &Ui,
        canvas: &Canvas,
        input: &Input,
        board: &impl Board<Place = P>,
    ) -> Vec<Pick<P>> {
        let mut picks = self.read_pointers(ui, canvas, input, board);
        if input.canvas_has_keyboard() {
            picks.extend(self.read_keys(input, board));
        }
        picks
    }

    /// The picks of the pointer alone, where the arrow keys have another use.
    pub fn read_without_cursor(
        &mut self,
        ui: &Ui,
        canvas: &Canvas,
        input: &Input,
        board: &impl Board<Place = P>,
    ) -> Vec<Pick<P>> {
        self.cursor = None;
        let mut picks = self.read_pointers(ui, canvas, input, board);
        picks.extend(input.canvas_key(Key::Escape).then_some(Pick::Cancel));
        picks
    }

    /// By screen reader, mouse or finger.
    fn read_pointers(
        &mut self,
        ui: &Ui,
        canvas: &Canvas,
        input: &Input,
        board: &impl Board<Place = P>,
    ) -> Vec<Pick<P>> {
        self.drop_point = None;
        let mut picks = Vec::new();
        for (index, place) in board.places().into_iter().enumerate() {
            let label = || board.describe(place);
            let rect =
                Rect::from_center_size(point(board.centre(place)), Vec2::splat(board.pitch()));
            if canvas.describe_part(ui, index, rect, label) {
                picks.push(Pick::Place(place));
            }
        }
        if !input.is_covered {
            picks.extend(self.read_pointer(ui, canvas, board));
        }
        picks
    }

    /// Where the selected piece is being dragged to.
    pub fn dragged_to(&self, canvas: &Canvas, board: &impl Board<Place = P>) -> Option<Vector> {
        let grip = self.grip.filter(|grip| board.selected() == Some(grip.place))?;
        canvas.pointer().filter(|&pointer| (pointer - grip.point).length() > DRAG)
    }

    /// `advice`, followed by what is under the keyboard's cursor.
    pub fn with_cursor_text(&self, advice: String, board: &impl Board<Place = P>) -> String {
        match self.cursor {
            Some(place) => format!("{advice} {}.", board.describe(place)),
            None => advice,
        }
    }

    fn read_pointer(
        &mut self,
        ui: &Ui,
        canvas: &Canvas,
        board: &impl Board<Place = P>,
    ) -> Vec<Pick<P>> {
        let mut picks = Vec::new();
        for event in ui.input(|input| input.events.clone()) {
            let Event::PointerButton { pos, button: PointerButton::Primary, pressed, .. } = event
            else {
                continue;
            };
            if !pressed {
                picks.extend(self.release(canvas.to_field(pos), board));
            } else if canvas.was_pressed() && canvas.response.rect.contains(pos) {
                picks.extend(self.press(canvas.to_field(pos), board));
            }
        }
        picks
    }

    fn press(&mut self, point: Vector, board: &impl Board<Place = P>) -> Option<Pick<P>> {
        let place = board.place_at(point)?;
        let was_selected = board.selected() == Some(place);
        self.cursor = None;
        self.grip = Some(Grip { place, point, was_selected });
        if was_selected { None } else { Some(Pick::Place(place)) }
    }

    fn release(&mut self, point: Vector, board: &impl Board<Place = P>) -> Option<Pick<P>> {
        let grip = self.grip.take()?;
        let place = board.place_at(point)?;
        if place == grip.place {
            return grip.was_selected.then_some(Pick::Place(place));
        }
        if (point - grip.point).length() <= DRAG {
            return None;
        }
        self.drop_point = Some(point);
        Some(Pick::Drop { from: grip.place, to: place })
    }

    fn read_keys(&mut self, input: &Input, board: &impl Board<Place = P>) -> Option<Pick<P>> {
        if input.keyboard.pressed(Key::Escape) {
            return Some(Pick::Cancel);
        }
        let arrow = ARROWS.into_iter().find(|(action, _)| input.keyboard.struck(*action));
        let is_picking = input.keyboard.pressed(Key::Enter) || input.action(Action::Fire);
        let Some(cursor) = self.cursor else {
            // The first key only shows the cursor.
            if arrow.is_some() || is_picking {
                self.cursor = board.selected().or_else(|| board.first_cursor());
            }
            return None;
        };
        if let Some((_, arrow)) = arrow {
            self.cursor = Some(board.neighbour(cursor, arrow).unwrap_or(cursor));
        }
        is_picking.then_some(Pick::Place(cursor))
    }
}
