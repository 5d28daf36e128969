//! The panel of a lesson, a drill, or a game whose moves are guessed.

use egui::{Button, Key, RichText, ScrollArea, Ui, vec2};

use crate::games::checkers::course;
use crate::language::tr;
use crate::play::checkers::{CheckersPlay, Command, Exercise, Switch};
use crate::ui::input::Input;
use crate::ui::paint::theme;
use crate::ui::widgets::{layout, panel};
use crate::words;

pub fn keys(input: &Input, exercise: &dyn Exercise) -> Option<Command> {
    (input.canvas_key(Key::Enter) && exercise.card().onward.is_some()).then_some(Command::GoOn)
}

pub fn heading(ui: &mut Ui, exercise: &dyn Exercise) {
    let card = exercise.card();
    panel::task_heading(
        ui,
        RichText::new(card.title).color(theme::palette(ui).accent),
        &card.detail,
    );
}

/// The way on once there is one, and the way out.
pub fn buttons(ui: &mut Ui, exercise: &dyn Exercise) -> Option<Command> {
    let onward = exercise.card().onward;
    let (label, is_enabled, leave) = match exercise.lesson() {
        Some(index) => (tr!("Start again"), exercise.board().has_moves(), Switch::Lesson(index)),
        None => (tr!("Stop"), true, Switch::Back),
    };
    let go_on = onward.map_or(Button::new(tr!("Next")), |label| panel::primary(ui, label));
    let [left, go_on] =
        panel::buttons(ui, [(Button::new(label), is_enabled), (go_on, onward.is_some())]);
    if go_on.on_hover_text(tr!("Enter")).clicked() {
        return Some(Command::GoOn);
    }
    left.clicked().then_some(Command::Switch(leave))
}

/// The lessons for the rules on the board, with those that are done lit.
pub fn lessons(ui: &mut Ui, play: &CheckersPlay, current: usize) -> Option<Command> {
    let height = layout::rest_height(ui);
    let list =
        ScrollArea::vertical().id_salt("lessons").max_height(height).min_scrolled_height(height);
    let mut chosen = None;
    let list = list.auto_shrink([false, true]).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (index, lesson) in course::lessons(play.rules()).into_iter().enumerate() {
            let title = format!(
                "{}. {}",
                index + 1,
                words::resource(lesson.tags.get("Event").unwrap_or_default())
            );
            let state = if play.common.problems.has_solved(&lesson.start()) {
                tr!("a lesson" => "Done")
            } else {
                ""
            };
            let state = RichText::new(state).small().color(theme::palette(ui).gold);
            let button = Button::selectable(index == current, title).right_text(state).wrap();
            if ui.add(button.min_size(vec2(ui.available_width(), 0.0))).clicked() {
                chosen = Some(Command::Switch(Switch::Lesson(index)));
            }
        }
    });
    layout::pass_swipe_on(ui, &list);
    chosen
}
