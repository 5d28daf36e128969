//! The open collection from the study board: its games, and the moves that they go on with.

use egui::{Align2, Button, FontId, Label, Rect, RichText, Sense, Ui, vec2};

use crate::games::checkers::{Colour, Continuation, Position, WrittenMove};
use crate::language::tr;
use crate::play::checkers::{CheckersPlay, Command, FileCommand, StudyCommand, StudyMode};
use crate::ui::paint::theme;
use crate::ui::screens::checkers::files::Files;
use crate::ui::screens::checkers::library::Scope;
use crate::ui::screens::checkers::scene::tints;
use crate::ui::widgets::{layout, panel};

const TEXT: f32 = 13.0;
const ROW: f32 = 20.0;
/// Where in a row the count of games ends, and its results begin.
const COUNT_END: f32 = 88.0;

/// The game before, the list of all, and the next.
pub fn game_row(ui: &mut Ui, play: &CheckersPlay, files: &mut Files) -> Option<Command> {
    let (Some(library), Some(name)) =
        (&play.common.collections.open, play.common.collections.name())
    else {
        if panel::wide_button(ui, tr!("Open games…")) {
            files.ask_to_open();
        }
        return None;
    };
    let label = match play.common.preferences.game {
        _ if let Some((place, found)) =
            play.common.collections.place_among_found(play.common.preferences.game) =>
        {
            tr!("{number} of {found} found", number = place + 1, found)
        }
        Some(index) => {
            tr!("{number} of {count} in {name}", number = index + 1, count = library.count(), name)
        }
        None => tr!("{n} game in {name}" | "{n} games in {name}" % library.count(), name),
    };
    let side = layout::row_height(ui);
    let arrow = |ui: &mut Ui, step: isize, sign: &str, name: &str, key: &str| {
        let button = Button::new(RichText::new(sign).size(18.0)).min_size(vec2(side, side));
        let button = ui
            .add_enabled(
                play.common.collections.game_beside(play.common.preferences.game, step).is_some(),
                button,
            )
            .accessible_name(name);
        let is_clicked = button.on_hover_text(format!("{name} ({key})")).clicked();
        is_clicked.then_some(Command::Files(FileCommand::StepGame(step)))
    };
    let row = ui.horizontal(|ui| {
        let back = arrow(ui, -1, "‹", tr!("Previous game"), "P");
        let width = ui.available_width() - side - ui.spacing().item_spacing.x - 6.0;
        if ui.add_sized([width, side], Button::new(label).truncate()).clicked() {
            files.show_library(play, Scope::All);
        }
        back.or(arrow(ui, 1, "›", tr!("Next game"), "N"))
    });
    row.inner
}

/// What was played from `position`, and how it ended. It does not scroll by itself.
pub fn show(
    ui: &mut Ui,
    play: &CheckersPlay,
    study: &StudyMode,
    files: &mut Files,
) -> Option<Command> {
    let findings = &study.findings;
    let small = |text: &str| Label::new(RichText::new(text).size(TEXT).weak()).wrap();
    if play.common.collections.open.is_none() {
        ui.add(small(tr!("Open a file of games to see what was played from here.")));
        return None;
    }
    if findings.games.is_empty() {
        ui.add(small(tr!("No game in the collection has this position.")));
        return None;
    }
    let label = tr!("Reached in {n} game…" | "Reached in {n} games…" % findings.games.len());
    let button = Button::new(RichText::new(label).size(TEXT)).truncate();
    if ui.add_sized([ui.available_width(), ui.spacing().interact_size.y], button).clicked() {
        files.show_library(play, Scope::Board);
    }
    let mut command = None;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for continuation in &findings.continuations {
            if row(ui, continuation, study.board.line().position()) {
                command = Some(Command::Study(StudyCommand::Play(continuation.mv)));
            }
        }
    });
    command
}

/// Tells whether it was clicked.
fn row(
    ui: &mut Ui,
    &Continuation { mv, games, results }: &Continuation,
    position: &Position,
) -> bool {
    let height = if theme::is_for_fingers(ui) { theme::FINGER } else { ROW };
    ui.spacing_mut().interact_size.y = height;
    ui.spacing_mut().button_padding.y = 0.0;
    let button = Button::selectable(false, "").sense(Sense::CLICK);
    let button = ui.add_sized([ui.available_width(), height], button);
    let rect = button.rect.shrink2(vec2(3.0, 0.0));
    let palette = theme::palette(ui);
    let font = FontId::proportional(TEXT);
    let written = WrittenMove::standard(mv, position).to_string();
    let count_end = rect.left_center() + vec2(COUNT_END - 6.0, 0.0);
    ui.painter().text(
        rect.left_center(),
        Align2::LEFT_CENTER,
        &written,
        font.clone(),
        palette.text,
    );
    ui.painter().text(count_end, Align2::RIGHT_CENTER, games, font, palette.muted);
    let [lost, drawn, won] = results;
    let sides @ [first, second] = position.rules().sides();
    let [firsts, seconds] = if position.turn() == first { [won, lost] } else { [lost, won] };
    let bar = Rect::from_center_size(rect.center(), vec2(rect.width(), 14.0));
    results_bar(ui, bar.with_min_x(rect.left() + COUNT_END), sides, [firsts, drawn, seconds]);

    let name = tr!(
        "{written} in {n} game: {first} won {firsts}, {drawn} drawn, {second} won {seconds}"
            | "{written} in {n} games: {first} won {firsts}, {drawn} drawn, {second} won {seconds}"
                % games,
        written,
        first,
        firsts,
        drawn,
        second,
        seconds
    );
    button.accessible_name(&name).on_hover_text(name).clicked()
}

/// One side's wins, the draws and the other's wins, each with its count if there is room.
fn results_bar(ui: &Ui, bar: Rect, sides: [Colour; 2], counts: [u32; 3]) {
    let palette = theme::palette(ui);
    let total = counts.iter().sum::<u32>().max(1) as f32;
    let [first, second] = sides.map(|colour| {
        (tints(colour).0, if colour == Colour::Black { palette.text } else { palette.deep })
    });
    let colours = [first, (palette.button, palette.text), second];
    let mut rest = bar;
    for (count, (fill, ink)) in counts.into_iter().zip(colours) {
        let part = rest.with_max_x(rest.left() + bar.width() * count as f32 / total);
        rest.min.x = part.right();
        ui.painter().rect_filled(part, 0, fill);
        let number =
            ui.painter().layout_no_wrap(count.to_string(), FontId::proportional(11.0), ink);
        if number.size().x + 2.0 < part.width() {
            ui.painter().galley(part.center() - number.size() / 2.0, number, ink);
        }
    }
    ui.painter().rect_stroke(bar, 0, (1.0, palette.line), egui::StrokeKind::Outside);
}
