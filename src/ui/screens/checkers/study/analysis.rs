//! The engine's view of the study board: a bar, its best lines, and the book's moves.

use egui::{Align2, Button, Checkbox, Color32, FontId, Rect, RichText, Sense, Stroke, Ui, vec2};

use crate::games::checkers::engine::{CERTAIN, Line, Value, WIN, book_moves};
use crate::games::checkers::review::DECISIVE;
use crate::games::checkers::{Game, Position, WrittenMove};
use crate::language::tr;
use crate::play::checkers::{Command, Common, LINES, StudyCommand, StudyMode};
use crate::ui::paint::theme;
use crate::ui::screens::checkers::scene::tints;
use crate::ui::widgets::layout;
use crate::words::by_colour;

const TEXT: f32 = 13.0;
const BAR: f32 = 18.0;
/// Each side keeps this much of the bar however badly it stands, so that the bar never looks empty.
const LEAST_SHARE: f32 = 0.06;

/// What a line is worth, in words or in men. A number is the lead of the side that begins a game.
pub fn worth(line: &Line, start: &Position) -> String {
    let turn = start.turn();
    let winner = if line.score > 0 { turn } else { turn.other() };
    match line.proven() {
        Some(Value::Draw) => tr!("Drawn").into(),
        Some(_) if line.score.abs() > CERTAIN => {
            let moves = (WIN - line.score.abs() + 1) / 2;
            by_colour(
                winner,
                tr!("Black wins in {moves}", moves),
                tr!("White wins in {moves}", moves),
            )
        }
        Some(_) => by_colour(winner, tr!("Black wins"), tr!("White wins")).into(),
        None => in_men(line.score, start),
    }
}

/// A score for the side to move, as the lead of the side that begins a game.
fn in_men(score: i32, position: &Position) -> String {
    crate::language::decimal(format!("{:+.2}", f64::from(position.for_first_mover(score)) / 100.0))
}

pub fn show(ui: &mut Ui, study: &StudyMode, common: &Common) -> Option<Command> {
    let game = study.board.line();
    let mut command = heading(ui, study, common).then_some(StudyCommand::ToggleAnalysis);
    if common.preferences.analyses {
        let lines = study.analysis.as_ref().map_or(&[][..], |report| &report.lines);
        bar(ui, lines.first(), game.position());
        // The rows keep their places while the engine has yet to fill them.
        for index in 0..LINES {
            if let Some(line) = line_button(ui, lines.get(index), game.position()) {
                command = line.moves.first().copied().map(StudyCommand::Play);
            }
        }

        if study.analysis.as_ref().is_some_and(|report| report.lacks_tables) {
            let offer = ui.button(RichText::new(tr!("Get six-piece endings…")).size(TEXT));
            if offer.on_hover_text(tr!("They would tell the result here")).clicked() {
                return Some(Command::ShowTables);
            }
        }
    }
    book(ui, game).or(command).map(Command::Study)
}

/// Tells whether the analysis was switched.
fn heading(ui: &mut Ui, study: &StudyMode, common: &Common) -> bool {
    let mut is_on = common.preferences.analyses;
    let guest = common.guest_name().filter(|_| common.preferences.analyses_with_guest);
    let title =
        guest.map_or(tr!("Analysis").into(), |name| tr!("By {name}", name = format!("{name:.8}")));
    let row = ui.horizontal(|ui| {
        let switch = ui.add(Checkbox::new(&mut is_on, title));
        let state = match &study.analysis {
            Some(report) if report.is_final => tr!("finished").into(),
            Some(report) => tr!("depth {depth}", depth = report.analysis.depth),
            None => String::new(),
        };
        layout::at_right(ui, |ui| ui.label(RichText::new(state).small().weak()));
        let first = study.board.line().rules().first_mover();
        switch
            .on_hover_text(by_colour(
                first,
                tr!("L. A score is Black’s lead, in men."),
                tr!("L. A score is White’s lead, in men."),
            ))
            .changed()
    });
    row.inner
}

fn bar(ui: &mut Ui, best: Option<&Line>, position: &Position) {
    let [first, second] = position.rules().sides();
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), BAR), Sense::hover());
    let lead = best
        .map_or(0, |line| position.for_first_mover(line.score))
        .clamp(-DECISIVE, DECISIVE) as f32;
    // The root gives more room to small leads, where games are decided.
    let share = 0.5 + (lead.abs() / DECISIVE as f32).sqrt().copysign(lead) * (0.5 - LEAST_SHARE);
    let (left, right) = rect.split_left_right_at_fraction(ui.ctx().animate_value_with_time(
        response.id,
        share,
        3.0 * ui.style().animation_time,
    ));
    let painter = ui.painter();
    let palette = theme::palette(ui);
    painter.rect_filled(left, 0, tints(first).0);
    painter.rect_filled(right, 0, tints(second).0);
    painter.rect_stroke(rect, 0, Stroke::new(1.0, palette.muted), egui::StrokeKind::Outside);
    painter.vline(
        rect.center().x,
        rect.bottom() - 3.0..=rect.bottom() + 3.0,
        Stroke::new(2.0, palette.accent),
    );
    if let Some(best) = best {
        // The words stand at the leader's end, in the other side's colour.
        let (corner, other) =
            if lead >= 0.0 { (Align2::LEFT_CENTER, second) } else { (Align2::RIGHT_CENTER, first) };
        let place = corner.pos_in_rect(&rect.shrink2(vec2(4.0, 0.0)));
        painter.text(
            place,
            corner,
            worth(best, position),
            FontId::proportional(TEXT),
            tints(other).0,
        );
    }
    response.on_hover_text(tr!("The more of it is black, the better Black stands"));
}

/// Gives the line if it was clicked.
fn line_button<'a>(ui: &mut Ui, line: Option<&'a Line>, start: &Position) -> Option<&'a Line> {
    let height = if theme::is_for_fingers(ui) { theme::FINGER } else { 2.0 * TEXT + 8.0 };
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
    let line = line?;
    let worth = worth(line, start);
    let mut position = *start;
    let mut moves = Vec::new();
    for &mv in &line.moves {
        moves.push(WrittenMove::standard(mv, &position).to_string());
        position = position.after(mv);
    }
    let name = format!("{worth} {}", moves.join(" "));
    let button = ui.place(rect, Button::selectable(false, "").sense(Sense::CLICK));
    let palette = theme::palette(ui);
    let words = moves.into_iter().map(|mv| (mv, palette.text));
    paint_two_rows(
        ui,
        rect.shrink2(vec2(3.0, 0.0)),
        [(worth, palette.accent)].into_iter().chain(words),
    );
    button.accessible_name(name).clicked().then_some(line)
}

/// As many whole words as fit. A label would break a move at its hyphen.
fn paint_two_rows(ui: &Ui, rect: Rect, words: impl Iterator<Item = (String, Color32)>) {
    let row_height = TEXT + 3.0;
    let mut at = rect.left_center() - vec2(0.0, row_height);
    for (word, colour) in words {
        let galley = ui.painter().layout_no_wrap(word, FontId::proportional(TEXT), colour);
        let width = galley.size().x;
        if at.x + width > rect.right() {
            if at.y >= rect.center().y {
                return;
            }
            at = rect.left_center();
        }
        ui.painter().galley(at, galley, colour);
        at.x += width + TEXT / 3.0;
    }
}

fn book(ui: &mut Ui, game: &Game) -> Option<StudyCommand> {
    let mut command = None;
    let moves = book_moves(game);
    if !moves.is_empty() {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(2.0, 2.0);
            ui.spacing_mut().button_padding = vec2(3.0, 0.0);
            ui.label(RichText::new(tr!("Book")).size(TEXT).weak());
            for book_move in moves {
                let value = in_men(book_move.score, game.position());
                let text = RichText::new(format!("{} {value}", book_move.mv)).size(TEXT);
                let button = ui.add(
                    Button::new(text).sense(Sense::CLICK).wrap_mode(egui::TextWrapMode::Extend),
                );
                if button
                    .accessible_name(tr!("Book move {mv}, {value}", mv = book_move.mv, value))
                    .clicked()
                {
                    command = Some(StudyCommand::Play(book_move.mv));
                }
            }
        });
    }
    command
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lines_worth_is_told_in_words_where_it_is_known() {
        for (score, value, text) in [
            (25, None, "-0.25"),
            (0, None, "+0.00"),
            (0, Some(Value::Draw), "Drawn"),
            (WIN - 5, None, "White wins in 3"),
            (4 - WIN, None, "Black wins in 2"),
            (-14_000, Some(Value::Loss), "Black wins"),
        ] {
            let line = Line { moves: Vec::new(), score, value };
            assert_eq!(worth(&line, &"W:W32:B1".parse().unwrap()), text);
        }
    }
}
