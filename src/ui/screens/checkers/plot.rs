//! A review in the panel: who stood better, move by move, with the mistakes marked.

use egui::{
    Align2, Button, Grid, ProgressBar, Rect, RichText, Role, Sense, Stroke, TextStyle, Ui,
    WidgetInfo, pos2, vec2,
};

use super::scene::tints;
use crate::games::checkers::Game;
use crate::games::checkers::review::{DECISIVE, Review, Severity};
use crate::language::{Words, tr};
use crate::play::checkers::{BoardCommand, Command, Switch};
use crate::ui::paint::theme;
use crate::words::by_colour;

/// `is_column` says that the `controls` stand elsewhere, right under the reasons.
pub fn show(
    ui: &mut Ui,
    height: f32,
    review: &Review,
    game: &Game,
    is_column: bool,
) -> Option<Command> {
    let plotted = plot(ui, height, review, game).map(|ply| Command::Board(BoardCommand::GoTo(ply)));
    if review.wanted().is_none() {
        counts(ui, review, game);
    }
    if is_column { plotted } else { controls(ui, review, game).or(plotted) }
}

/// How far it has come, and at its end the ways on.
pub fn controls(ui: &mut Ui, review: &Review, game: &Game) -> Option<Command> {
    if review.wanted().is_some() {
        progress(ui, review);
        return None;
    }
    buttons(ui, review, game)
}

/// Gives the ply that the player wants to see.
fn plot(ui: &mut Ui, height: f32, review: &Review, game: &Game) -> Option<usize> {
    let size = vec2(ui.available_width(), height);
    // A finger's swipe scrolls the column that the plot lies in.
    let is_touched = ui.input(|input| input.has_touch_screen());
    let sense = if is_touched { Sense::CLICK } else { Sense::CLICK | Sense::DRAG };
    let (rect, response) = ui.allocate_exact_size(size, sense);
    response.widget_info(|| {
        WidgetInfo::labeled(Role::Image, true, tr!("Who stood better, move by move"))
    });
    paint(ui, rect, review, game);
    let bar_width = rect.width() / game.plies().len() as f32;
    response.interact_pointer_pos().map(|at| ((at.x - rect.left()) / bar_width) as usize)
}

fn progress(ui: &mut Ui, review: &Review) {
    let bar = ProgressBar::new(review.progress())
        .desired_height(ui.spacing().interact_size.y)
        .corner_radius(2);
    ui.add(
        bar.text(tr!(
            "Reviewing: {percent}%",
            percent = (review.progress() * 100.0).round() as u32
        )),
    );
}

/// Each side's slips, mistakes and blunders.
fn counts(ui: &mut Ui, review: &Review, game: &Game) {
    let sides = game.rules().sides();
    let small = |text: String| RichText::new(text).size(13.0);
    let grid = Grid::new("faults").min_row_height(15.0).min_col_width(36.0).spacing([10.0, 0.0]);
    grid.show(ui, |ui| {
        ui.label("");
        for colour in sides {
            ui.label(small(colour.words()).weak());
        }
        ui.end_row();
        for (severity, title) in [
            (Severity::Slip, tr!("Slips")),
            (Severity::Mistake, tr!("Mistakes")),
            (Severity::Blunder, tr!("Blunders")),
        ] {
            ui.label(small(title.into()).weak());
            for colour in sides {
                let count = review.count(colour, severity);
                ui.label(small(count.to_string())).accessible_name(by_colour(
                    colour,
                    tr!("{title} of Black: {count}", title, count),
                    tr!("{title} of White: {count}", title, count),
                ));
            }
            ui.end_row();
        }
    });
}

fn buttons(ui: &mut Ui, review: &Review, game: &Game) -> Option<Command> {
    let remarks = review.remarks();
    // The position before a fault is where the better move can be shown.
    let next = remarks.iter().find(|remark| remark.ply > game.ply() + 1).or(remarks.first());
    let choices = [
        (
            tr!("Next mistake"),
            next.filter(|it| it.ply != game.ply() + 1)
                .map(|it| Command::Board(BoardCommand::GoTo(it.ply - 1))),
        ),
        (
            tr!("Try it again"),
            review
                .remark_near(game.ply())
                .or(next)
                .map(|it| Command::Switch(Switch::Retry(it.ply))),
        ),
        (
            tr!("Deeper"),
            (!review.is_deeper()).then_some(Command::Board(BoardCommand::ReviewDeeper)),
        ),
    ];
    let mut chosen = None;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().button_padding.x = 5.0;
        for (label, command) in choices {
            let button = Button::new(RichText::new(label).size(13.5));
            if ui.add_enabled(command.is_some(), button).clicked() {
                chosen = command;
            }
        }
    });
    chosen
}

fn paint(ui: &Ui, rect: Rect, review: &Review, game: &Game) {
    let painter = ui.painter();
    let palette = theme::palette(ui);
    let font = TextStyle::Small.resolve(ui.style());
    let bar_width = rect.width() / game.plies().len() as f32;
    let x = |ply: usize| rect.left() + bar_width * (ply as f32 + 0.5);
    let middle = rect.center().y;
    let [first, second] = game.rules().sides();
    painter.rect_filled(rect, 0, palette.line);
    for ply in 0..game.plies().len() {
        let Some(lead) = review.lead(ply) else { continue };
        // The root gives more room to small leads, where games are decided.
        let share = (lead.abs() as f32 / DECISIVE as f32).sqrt().copysign(lead as f32);
        let top = middle - (rect.height() / 2.0 - 2.0) * share;
        let bar = Rect::from_two_pos(
            pos2(x(ply) - bar_width / 2.0, middle),
            pos2(x(ply) + bar_width / 2.0, top),
        );
        let (body, _) = tints(if lead > 0 { first } else { second });
        painter.rect_filled(bar, 0, body);
    }
    painter.hline(rect.x_range(), middle, Stroke::new(1.0, palette.muted));
    painter.vline(x(game.ply()), rect.y_range(), Stroke::new(2.0, palette.accent));
    for (corner, colour) in [(Align2::LEFT_TOP, first), (Align2::LEFT_BOTTOM, second)] {
        let label = painter.layout_no_wrap(
            by_colour(colour, tr!("Black is better"), tr!("White is better")).into(),
            font.clone(),
            palette.text,
        );
        let place = corner.align_size_within_rect(label.size(), rect.shrink(3.0));
        painter.rect_filled(place.expand2(vec2(2.0, 0.0)), 0, palette.line);
        painter.galley(place.min, label, palette.text);
    }
    for ply in review.mistakes() {
        let centre = pos2(x(ply), middle);
        painter.circle_filled(centre, 7.0, palette.gold);
        painter.text(centre, Align2::CENTER_CENTER, "?", font.clone(), palette.deep);
    }
}
