//! The trainer's panel: the set, the task, what came of the last move, and the solution.

use egui::{Button, Frame, Key, RichText, ScrollArea, Ui};

use super::files::Files;
use crate::games::checkers::engine::{Goal, Judgement, NoProblem};
use crate::games::checkers::{GameTree, ProblemSet};
use crate::language::{Words, tr};
use crate::play::checkers::{
    CheckersPlay, Command, Common, Mode, ProblemCommand, ProblemMode, Switch,
};
use crate::ui::input::Input;
use crate::ui::paint::theme;
use crate::ui::widgets::{layout, panel};
use crate::words;
use crate::words::outline::{Phrase, outline};

pub fn keys(input: &Input, play: &CheckersPlay) -> Option<Command> {
    let is_solved = matches!(&play.mode, Mode::Problem(attempt) if attempt.is_solved());
    if play.parked.is_some() {
        let is_done = is_solved && input.canvas_key(Key::Enter);
        let again = input.plain_key(Key::R).then_some(Command::Problems(ProblemCommand::TryAgain));
        return again.or(is_done.then_some(Command::Switch(Switch::Back)));
    }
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
        (Some(reason), _) => tr!("This entry is no problem: {reason}.", reason),
        (None, ProblemSet::Mistakes) => {
            tr!("Review a game that you have played, and its mistakes come back here.").into()
        }
        (None, _) => tr!("Open a PDN file of problems.").into(),
    }
}

/// What there is to say of the solver's last move, if anything.
pub fn remark(attempt: &ProblemMode, common: &Common) -> Option<String> {
    let ProblemMode { problem, board, .. } = attempt;

    let has_ended = board.line().outcome().is_some();
    let is_first_move = board.line().ply() <= 2;
    Some(match attempt.judgement? {
        Judgement::Sound => return None,
        Judgement::Solved if attempt.day.is_none() && common.problems.is_given_away(problem) => {
            tr!("Solved, with help. It counts when you solve it alone on another visit.").into()
        }
        Judgement::Solved => tr!("Solved!").into(),
        Judgement::Doubtful(_) => tr!("The engine has a better move. Undo, or play on.").into(),
        Judgement::Repeated => {
            tr!("That is the move that you played in the game. Try again.").into()
        }
        Judgement::Wrong if has_ended => {
            tr!("The game is over, and the goal is missed. Try again.").into()
        }
        Judgement::Wrong if matches!(problem.goal, Goal::Improve(_)) => {
            tr!("Wrong: that move is proven to be worse than the best. Undo, or try again.").into()
        }
        Judgement::Wrong if problem.goal == Goal::Win => {
            tr!("Wrong: after this move it is proven that there is no win. Undo, or try again.")
                .into()
        }
        Judgement::Wrong => {
            tr!("Wrong: after this move it is proven that the game is lost. Undo, or try again.")
                .into()
        }
        Judgement::OutOfReach if is_first_move => tr!(
            "Even the engine’s best move is proven to miss the goal. The problem may be misprinted."
        )
        .into(),
        Judgement::OutOfReach => tr!("The goal is out of reach by now. Undo, or try again.").into(),
    })
}

/// The task, and under it the problem's number and name.
pub fn heading(ui: &mut Ui, attempt: Option<&ProblemMode>, play: &CheckersPlay) {
    let common = &play.common;
    let count = common.problem_set().map_or(0, |set| set.count());
    let palette = theme::palette(ui);
    let task = match attempt {
        Some(attempt) if attempt.is_solved() => {
            RichText::new(tr!("You have solved it!")).color(palette.gold)
        }
        Some(attempt) => RichText::new(attempt.problem.words()).color(palette.accent),
        None if count == 0 => return,
        None => RichText::default(),
    };
    let name = attempt.and_then(|attempt| attempt.board.game.tree().tags.get("Event"));
    let place = tr!("{number} of {count}", number = common.preferences.problem + 1, count);
    let detail = match name {
        _ if let Some(day) = attempt.and_then(|it| it.day) => tr!("The problem of {day}", day),
        _ if play.parked.is_some() => tr!("From the game under review").into(),
        Some(name) => format!("{place} · {:.100}", words::resource(name)),
        None => place,
    };
    panel::task_heading(ui, task, &detail);
}

pub fn buttons(ui: &mut Ui, attempt: Option<&ProblemMode>, play: &CheckersPlay) -> Option<Command> {
    let is_solved = attempt.is_some_and(ProblemMode::is_solved);
    let onward =
        |ui: &Ui, label| if is_solved { panel::primary(ui, label) } else { Button::new(label) };
    let again =
        (Button::new(tr!("Try again")), attempt.is_some_and(|attempt| attempt.board.has_moves()));
    let try_again = Command::Problems(ProblemCommand::TryAgain);
    if play.parked.is_some() {
        let label = if attempt.is_some_and(|it| it.day.is_some()) {
            tr!("Back to Today")
        } else {
            tr!("Back to the review")
        };
        let [again, back] = panel::buttons(ui, [again, (onward(ui, label), true)]);
        return again
            .clicked()
            .then_some(try_again)
            .or(back.clicked().then_some(Command::Switch(Switch::Back)));
    }
    let solution = (Button::new(tr!("Solution")), attempt.is_some_and(ProblemMode::hides_solution));
    let has_next = play.common.problem_set().is_some_and(|set| set.count() > 0);
    let [again, solution, next] =
        panel::buttons(ui, [again, solution, (onward(ui, tr!("Next")), has_next)]);
    let choices = [
        (again.on_hover_text("R"), try_again),
        (
            solution.on_hover_text(tr!("The problem then does not count")),
            Command::Problems(ProblemCommand::ShowSolution),
        ),
        (next.on_hover_text("N"), Command::Problems(ProblemCommand::Next)),
    ];
    choices.into_iter().find_map(|(button, command)| button.clicked().then_some(command))
}

/// The moves and the comments that the problem's file has.
pub fn solution(ui: &mut Ui, height: f32, entry: &GameTree) {
    let well = Frame::new().fill(theme::palette(ui).deep.gamma_multiply(0.85)).inner_margin(6.0);
    layout::boxed(ui, well, height, |ui| {
        ScrollArea::vertical().id_salt("solution").auto_shrink(false).show(ui, |ui| {
            ui.label(RichText::new(tr!("Solution")).color(theme::palette(ui).gold));
            for paragraph in outline(entry) {
                let words = paragraph.phrases.into_iter().map(|phrase| match phrase {
                    // A label would break a move at its hyphen.
                    Phrase::Move(_, text) => text.replace('-', "−"),
                    Phrase::Words(text) => text,
                });
                let text = RichText::new(words.collect::<Vec<_>>().join(" ")).size(14.0);
                ui.label(if paragraph.depth > 0 { text.weak() } else { text });
            }
        });
    });
}

pub fn set_menu(ui: &mut Ui, common: &Common, files: &mut Files) -> Option<Command> {
    let mistakes = tr!("My mistakes ({count})", count = common.problems.mistake_count());
    let mut sets = vec![
        (Some(ProblemSet::Arcade), tr!("Arcade’s problems").into()),
        (Some(ProblemSet::International), tr!("International problems").into()),
        (Some(ProblemSet::Russian), tr!("Russian problems").into()),
        (Some(ProblemSet::Mistakes), mistakes),
    ];
    sets.extend(common.collections.name().map(|name| (Some(ProblemSet::Collection), name)));
    let file = common.collections.problems.as_ref();
    sets.extend(
        file.map(|file| (Some(ProblemSet::File), format!("{:.40}", file.source().words()))),
    );
    sets.push((None, tr!("Open a file…").into()));
    let current = Some(common.preferences.problem_set);
    let chosen = panel::menu(ui, tr!("Set"), tr!("Set of problems"), true, current, &sets)?;
    if chosen.is_none() {
        files.ask_to_open();
    }
    chosen.map(|set| Command::Problems(ProblemCommand::ChooseSet(set)))
}
