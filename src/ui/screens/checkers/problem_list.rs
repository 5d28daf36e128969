//! The problems of a set as small boards, each with its grade and its theme.

use egui::text::LayoutJob;
use egui::{Align, Button, FontId, Rect, RichText, ScrollArea, Sense, Ui, Vec2, vec2};

use super::small_board;
use crate::games::checkers::ProblemSet;
use crate::language::tr;
use crate::play::checkers::{Command, Common, ProblemCommand};
use crate::ui::paint::theme;
use crate::ui::widgets::layout;

const CARD: Vec2 = vec2(88.0, 114.0);
const BOARD: f32 = 76.0;

#[derive(Default)]
pub struct ProblemList {
    /// The set and the problem that the list last scrolled to.
    followed: Option<(ProblemSet, usize)>,
}

impl ProblemList {
    pub fn show(&mut self, ui: &mut Ui, common: &Common) -> Option<Command> {
        let set = common.problem_set().filter(|set| set.count() > 0)?;
        let count = set.count();
        let solved = (0..count).filter(|&index| common.is_solved(index)).count();
        let rating = common.problems.rating(*set.rules().first()?).points;
        ui.label(
            RichText::new(tr!(
                "{solved} of {count} solved · your rating is {rating}",
                solved,
                count,
                rating = format!("{rating:.0}")
            ))
            .small()
            .weak(),
        );
        ui.spacing_mut().item_spacing = Vec2::splat(2.0);
        let columns = (((ui.available_width() - 10.0) / (CARD.x + 2.0)) as usize).max(1);
        let height = layout::rest_height(ui);
        let mut list = ScrollArea::vertical()
            .id_salt("problems")
            .max_height(height)
            .min_scrolled_height(height);
        let current = (common.preferences.problem_set, common.preferences.problem);
        if self.followed.replace(current) != Some(current) {
            list = list.vertical_scroll_offset((current.1 / columns) as f32 * (CARD.y + 2.0));
        }
        let mut chosen = None;
        let list = list.auto_shrink([false, true]).show_rows(
            ui,
            CARD.y,
            count.div_ceil(columns),
            |ui, rows| {
                for row in rows {
                    ui.horizontal(|ui| {
                        for index in row * columns..count.min((row + 1) * columns) {
                            if card(ui, index, common) {
                                chosen = Some(Command::Problems(ProblemCommand::Choose(index)));
                            }
                        }
                    });
                }
            },
        );
        layout::pass_swipe_on(ui, &list);
        chosen
    }
}

/// Tells whether it was clicked. N and P choose by keyboard, so Tab need not visit them all.
fn card(ui: &mut Ui, index: usize, common: &Common) -> bool {
    let palette = theme::palette(ui);
    let is_solved = common.is_solved(index);
    let mut button =
        Button::new("").sense(Sense::CLICK).selected(index == common.preferences.problem);
    if is_solved {
        button = button.stroke((2.0, palette.gold));
    }
    let button = ui.add_sized(CARD, button);
    let board = Rect::from_min_size(
        button.rect.min + vec2((CARD.x - BOARD) / 2.0, 4.0),
        Vec2::splat(BOARD),
    );
    let (problem, grade) = common.problem_at(index).unzip();
    if let Some(problem) = problem {
        small_board(ui, board, &problem.start, problem.solver);
    }
    let number = index + 1;
    let words = match grade.flatten() {
        Some(grade) => tr!(
            "{number} · Grade {stars}\n{theme}",
            number,
            stars = grade.stars,
            theme = grade.theme
        ),
        None => number.to_string(),
    };
    let ink = if is_solved { palette.gold } else { palette.text };
    let mut caption =
        LayoutJob::simple(words.clone(), FontId::proportional(12.0), ink, f32::INFINITY);
    caption.halign = Align::Center;
    ui.painter().galley(
        board.center_bottom() + vec2(0.0, 2.0),
        ui.painter().layout_job(caption),
        ink,
    );
    let name = if is_solved {
        tr!("Problem {words}, solved", words)
    } else {
        tr!("Problem {words}", words)
    };
    button.accessible_name(name.replace('\n', ", ")).clicked()
}
