//! The lower part of the panel: the list of moves, or what has been solved without help.

use egui::{Align2, Button, FontId, RichText, ScrollArea, Sense, Stroke, Ui, vec2};

use super::view;
use crate::games::pegs::{Board, Hole, PegsMode, Solved, Starts};
use crate::language::tr;
use crate::play::pegs::{Command, PegsPlay};
use crate::ui::paint::theme;
use crate::ui::widgets::layout;
use crate::words;

#[derive(Clone, Copy, PartialEq)]
pub enum Page {
    Solved,
    Moves,
}

pub fn show(ui: &mut Ui, page: &mut Page, play: &PegsPlay) -> Option<Command> {
    let solved = &play.state().solved;
    let tally = match play.mode {
        PegsMode::Board(board) if board.starts == Starts::All => Some(tr!(
            "{number} of {count}",
            number = solved.anywhere.len(),
            count = board.holes().len()
        )),
        PegsMode::Board(_) => Some(tr!("{n} start" | "{n} starts" % solved.anywhere.len())),
        PegsMode::Figures | PegsMode::Course => Some(tr!(
            "{number} of {count}",
            number = solved.problems.len(),
            count = play.mode.problems().len()
        )),
        PegsMode::Random | PegsMode::Own | PegsMode::Daily => None,
    };
    let made = play.game().moves_made();
    let count = match play.best.moves {
        Some(best) => tr!("{n} move, best {best}" | "{n} moves, best {best}" % made, best),
        None => tr!("{n} move" | "{n} moves" % made),
    };
    ui.horizontal(|ui| match tally {
        Some(tally) => {
            for (it, title) in [(Page::Solved, tr!("Solved {tally}", tally)), (Page::Moves, count)]
            {
                if ui
                    .add(Button::new(title).selected(*page == it).frame_when_inactive(true))
                    .clicked()
                {
                    *page = it;
                }
            }
        }
        None => _ = ui.label(count),
    });
    match (play.mode, *page) {
        (PegsMode::Board(board), Page::Solved) => {
            solved_starts(ui, board, solved);
            None
        }
        (PegsMode::Figures | PegsMode::Course, Page::Solved) => problems(ui, play),
        _ => moves(ui, play),
    }
}

/// Each move is a button that goes there.
fn moves(ui: &mut Ui, play: &PegsPlay) -> Option<Command> {
    let game = play.game();
    let mut chosen = None;
    scrolling(ui, "moves", |ui| {
        for (number, run) in (1..).zip(game.moves()) {
            let is_current = number == game.moves_made();
            let label = RichText::new(format!("{number}. {run}")).size(14.0);
            let label = if number > game.moves_made() { label.weak() } else { label };
            if ui.selectable_label(is_current, label).clicked() {
                chosen = Some(Command::GoTo(run.step));
            }
        }
    });
    legend(ui, tr!("One peg's run of jumps is one move."));
    chosen
}

fn problems(ui: &mut Ui, play: &PegsPlay) -> Option<Command> {
    let palette = theme::palette(ui);
    let mut chosen = None;
    scrolling(ui, "problems", |ui| {
        for (number, problem) in (1..).zip(play.mode.problems()) {
            let moves = play.state().solved.problems.get(problem.title);
            let (fill, ink, state) = match moves {
                Some(&moves) if moves <= problem.fewest_moves => {
                    (palette.gold, palette.deep, tr!("solved in the fewest moves"))
                }
                Some(_) => (palette.accent, palette.deep, tr!("solved")),
                None => (palette.window, palette.muted, tr!("not solved")),
            };
            let is_figure = play.mode == PegsMode::Figures;
            let label =
                if is_figure { words::resource(problem.title).into() } else { number.to_string() };
            let is_shown = play.state().puzzle.problem == Some(problem);
            let ring = if is_shown { Stroke::new(2.0, palette.text) } else { Stroke::NONE };
            let side = ui.spacing().interact_size.y.max(26.0);
            let size = vec2(if is_figure { 88.0 } else { side + 6.0 }, side);
            let button = Button::new(RichText::new(label).size(14.0).color(ink));
            let button = ui.add(button.fill(fill).stroke(ring).min_size(size));
            let name = format!("{}, {state}", words::resource(problem.title));
            if button.on_hover_text(&name).accessible_name(name).clicked() {
                chosen = Some(Command::ShowProblem(problem));
            }
        }
    });
    legend(ui, tr!("Blue: solved unaided. Gold: fewest moves."));
    chosen
}

/// A small board, with the solved starts filled in.
fn solved_starts(ui: &mut Ui, board: &Board, solved: &Solved) {
    let palette = theme::palette(ui);
    let (rect, map) = ui.allocate_exact_size(vec2(ui.available_width(), room(ui)), Sense::hover());
    let numbers = solved.anywhere.iter().map(Hole::to_string).collect::<Vec<_>>().join(", ");
    map.widget_info(|| {
        egui::WidgetInfo::labeled(egui::Role::Image, true, tr!("Solved starts: {numbers}", numbers))
    });
    let (places, pitch) = view::arrange(board, rect.expand(2.0));
    let smallest = if theme::is_for_fingers(ui) { 14.0 } else { 11.5 };
    let font = FontId::proportional((pitch * 0.45).max(smallest).round());
    for (hole, at) in board.holes().zip(places) {
        let (fill, ink) = if solved.anywhere.contains(&hole) {
            (palette.accent, palette.deep)
        } else {
            (palette.window, palette.muted)
        };
        let ring = if solved.at_home.contains(&hole) {
            Stroke::new(2.5, palette.gold)
        } else {
            Stroke::NONE
        };
        ui.painter().circle(at, pitch * 0.42, fill, ring);
        if pitch > 1.6 * font.size {
            ui.painter().text(at, Align2::CENTER_CENTER, hole, font.clone(), ink);
        }
    }
    legend(ui, tr!("Filled: won unaided. Ringed: ended there."));
}

/// The height that leaves a line for the legend.
fn room(ui: &Ui) -> f32 {
    layout::rest_height(ui) - 20.0
}

/// Buttons in rows.
fn scrolling(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
    let area = ScrollArea::vertical().id_salt(name).max_height(room(ui)).auto_shrink(false);
    let list = area.min_scrolled_height(room(ui)).show(ui, |ui| {
        ui.spacing_mut().item_spacing = vec2(3.0, 3.0);
        ui.spacing_mut().button_padding = vec2(5.0, 2.0);
        ui.horizontal_wrapped(contents);
    });
    layout::pass_swipe_on(ui, &list);
}

fn legend(ui: &mut Ui, text: &str) {
    ui.vertical_centered(|ui| ui.label(RichText::new(text).small().weak()));
}
