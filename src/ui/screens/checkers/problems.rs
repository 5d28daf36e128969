//! The trainer's panel: the set, the task, what came of the last move, and the list of problems.

use egui::{Button, Key, Label, RichText, ScrollArea, Sense, Ui, vec2};

use super::files::Files;
use crate::games::checkers::ProblemSet;
use crate::games::checkers::engine::{Goal, Judgement, NoProblem};
use crate::play::checkers::{CheckersPlay, Command, Common, Mode, ProblemCommand, ProblemMode};
use crate::ui::input::Input;
use crate::ui::paint::theme;
use crate::ui::widgets::{layout, panel};

const CELL: f32 = 38.0;

#[derive(Default)]
pub struct ProblemsView {
    /// The set and the problem that the list last scrolled to.
    followed: Option<(ProblemSet, usize)>,
}

pub fn keys(input: &Input, play: &CheckersPlay) -> Option<Command> {
    let is_solved = matches!(&play.mode, Mode::Problem(attempt) if attempt.is_solved());
    let before = play.common.preferences.problem.checked_sub(1).filter(|_| input.plain_key(Key::P));
    let command = if input.plain_key(Key::N) || (is_solved && input.canvas_key(Key::Enter)) {
        ProblemCommand::Next
    } else if input.plain_key(Key::R) {
        ProblemCommand::TryAgain
    } else {
        ProblemCommand::Choose(before?)
    };
    Some(Command::Problems(command))
}

/// Why there is nothing to solve.
pub fn lack(reason: Option<&NoProblem>, common: &Common) -> String {
    match (reason, common.preferences.problem_set) {
        (Some(reason), _) => format!("This entry is no problem: {reason}."),
        (None, ProblemSet::Mistakes) => {
            "Review a game that you have played, and its mistakes come back here.".into()
        }
        (None, _) => "Open a PDN file of problems.".into(),
    }
}

/// What there is to say of the solver's last move, if anything.
pub fn remark(attempt: &ProblemMode, common: &Common) -> Option<String> {
    let ProblemMode { problem, board, .. } = attempt;
    let missed = if problem.goal == Goal::Win { "there is no win" } else { "the game is lost" };
    let has_ended = board.line().outcome().is_some();
    let is_first_move = board.line().ply() <= 2;
    Some(match attempt.judgement? {
        Judgement::Sound => return None,
        Judgement::Solved if common.problems.is_given_away(problem) => {
            "Solved, with help. It counts when you solve it alone on another visit.".into()
        }
        Judgement::Solved => "Solved!".into(),
        Judgement::Doubtful(_) => "The engine has a better move. Undo, or play on.".into(),
        Judgement::Repeated => "That is the move that you played in the game. Try again.".into(),
        Judgement::Wrong if has_ended => {
            "The game is over, and the goal is missed. Try again.".into()
        }
        Judgement::Wrong if matches!(problem.goal, Goal::Improve(_)) => {
            "Wrong: that move is proven to be worse than the best. Undo, or try again.".into()
        }
        Judgement::Wrong => {
            format!("Wrong: after this move it is proven that {missed}. Undo, or try again.")
        }
        Judgement::OutOfReach if is_first_move => {
            "Even the engine’s best move is proven to miss the goal. The problem may be misprinted."
                .into()
        }
        Judgement::OutOfReach => "The goal is out of reach by now. Undo, or try again.".into(),
    })
}

/// The task, and under it the problem's number and name.
pub fn heading(ui: &mut Ui, attempt: Option<&ProblemMode>, common: &Common) {
    let Some(count) = common.problem_set().map(|set| set.count()).filter(|&count| count > 0) else {
        return;
    };
    let palette = theme::palette(ui);
    let task = match attempt {
        Some(attempt) if attempt.is_solved() => {
            RichText::new("You have solved it!").color(palette.gold)
        }
        Some(attempt) => RichText::new(attempt.problem.task()).color(palette.accent),
        None => RichText::default(),
    };
    let name = attempt.and_then(|attempt| attempt.board.game.tree().tags.get("Event"));
    let place = format!("{} of {count}", common.preferences.problem + 1);
    let detail = name.map_or(place.clone(), |name| format!("{place} · {name:.100}"));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.add(Label::new(task.size(18.0)).truncate());
        ui.add(Label::new(RichText::new(detail).small().weak()).truncate());
    });
}

pub fn buttons(
    ui: &mut Ui,
    attempt: Option<&ProblemMode>,
    common: &Common,
) -> Option<ProblemCommand> {
    let is_solved = attempt.is_some_and(ProblemMode::is_solved);
    let next = if is_solved { panel::primary(ui, "Next") } else { Button::new("Next") };
    let has_next = common.problem_set().is_some_and(|set| set.count() > 0);
    let is_begun = attempt.is_some_and(|attempt| attempt.board.has_moves());
    let [again, next] =
        panel::buttons(ui, [(Button::new("Try again"), is_begun), (next, has_next)]);
    if again.on_hover_text("R").clicked() {
        return Some(ProblemCommand::TryAgain);
    }
    next.on_hover_text("N: the next that is not solved").clicked().then_some(ProblemCommand::Next)
}

pub fn set_menu(ui: &mut Ui, common: &Common, files: &mut Files) -> Option<Command> {
    let mistakes = format!("My mistakes ({})", common.problems.mistake_count());
    let mut sets = vec![
        (Some(ProblemSet::Arcade), "Arcade’s problems".into()),
        (Some(ProblemSet::Mistakes), mistakes),
    ];
    sets.extend(common.collections.name().map(|name| (Some(ProblemSet::Collection), name)));
    sets.push((None, "Open a file…".into()));
    let current = Some(common.preferences.problem_set);
    let chosen = panel::menu(ui, "Set", "Set of problems", true, current, &sets)?;
    if chosen.is_none() {
        files.ask_to_open();
    }
    chosen.map(|set| Command::Problems(ProblemCommand::ChooseSet(set)))
}

impl ProblemsView {
    /// Every problem's number, with the solved ones lit.
    pub fn list(&mut self, ui: &mut Ui, common: &Common) -> Option<Command> {
        let count = common.problem_set().map(|set| set.count()).filter(|&count| count > 0)?;
        let solved = (0..count).filter(|&index| common.is_solved(index)).count();
        ui.label(RichText::new(format!("{solved} of {count} solved")).small().weak());
        let cell = if theme::is_for_fingers(ui) {
            vec2(theme::FINGER, theme::FINGER)
        } else {
            vec2(CELL, 24.0)
        };
        let spacing = ui.spacing_mut();
        spacing.item_spacing = vec2(1.0, 1.0);
        spacing.button_padding = vec2(0.0, 0.0);
        spacing.interact_size = cell;
        let columns = (((ui.available_width() - 10.0) / (cell.x + 1.0)) as usize).max(1);
        let height = layout::rest_height(ui);
        let mut list = ScrollArea::vertical()
            .id_salt("problems")
            .max_height(height)
            .min_scrolled_height(height);
        let current = common.preferences.problem;
        if self.followed.replace((common.preferences.problem_set, current))
            != Some((common.preferences.problem_set, current))
        {
            let top = (current / columns) as f32 * (cell.y + 1.0);
            list = list.vertical_scroll_offset((top - height / 2.0).max(0.0));
        }
        let mut chosen = None;
        let list = list.auto_shrink([false, true]).show_rows(
            ui,
            cell.y,
            count.div_ceil(columns),
            |ui, rows| {
                for row in rows {
                    ui.horizontal(|ui| {
                        for index in row * columns..count.min((row + 1) * columns) {
                            if number(ui, index, common) {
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
fn number(ui: &mut Ui, index: usize, common: &Common) -> bool {
    let palette = theme::palette(ui);
    let text = RichText::new((index + 1).to_string()).small();
    let (button, state) = if common.is_solved(index) {
        (Button::new(text.color(palette.deep)).fill(palette.gold), ", solved")
    } else {
        (Button::new(text), "")
    };
    let is_current = index == common.preferences.problem;
    let button = if is_current { button.stroke((2.0, palette.accent)) } else { button };
    let button = ui.add_sized(ui.spacing().interact_size, button.sense(Sense::CLICK));
    button.accessible_name(format!("Problem {}{state}", index + 1)).clicked()
}
