//! The panel of Match me: one name, its rating, and how that has gone.

use egui::{Align2, Pos2, Rect, Role, Sense, Stroke, TextStyle, Ui, WidgetInfo, pos2, remap, vec2};
use strum::VariantArray;

use crate::games::checkers::engine::Level;
use crate::games::checkers::rating::Rating;
use crate::helpers::text::capitalised;
use crate::language::{Words, tr};
use crate::play::FormCommand;
use crate::play::checkers::{Command, Common};
use crate::ui::paint::theme;
use crate::ui::widgets::panel::Contest;
use crate::ui::widgets::{panel, seat_form};

/// The plot's height in a column, and the least that it is worth drawing at.
const PLOT_IN_COLUMN: f32 = 150.0;
const LEAST_PLOT: f32 = 48.0;
/// The plot reaches this many points beyond the ratings in it.
const MARGIN: f32 = 200.0;
/// The names of the levels have this much of its width.
const NAMES: f32 = 58.0;
/// It shows this many of the latest games.
const MOST_GAMES: usize = 200;

pub fn form(ui: &mut Ui, common: &Common) -> Vec<Command> {
    let mut commands = seat_form::show(ui, &common.match_me, true, &[theme::palette(ui).text]);
    commands.extend(panel::start_and_end(ui, false, Contest::Game).map(|_| FormCommand::Start));
    commands.into_iter().map(Command::MatchMe).collect()
}

pub fn standing(ui: &mut Ui, common: &Common, is_column: bool) {
    let rating = common.rating();
    let level = rating.match_level();
    let text = match rating.games {
        0 => tr!("No rating yet. Next: {level}.", level),
        games => {
            tr!(
                "Rated {points} after {n} game. Next: {level}."
                    | "Rated {points} after {n} games. Next: {level}." % games,
                points = format!("{:.0}", rating.points),
                level
            )
        }
    };
    ui.label(text);
    let height = if is_column { PLOT_IN_COLUMN } else { ui.available_height() };
    if height >= LEAST_PLOT {
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
        response.widget_info(|| {
            WidgetInfo::labeled(Role::Image, true, tr!("The rating, game by game"))
        });
        plot(ui, rect, &common.ratings());
    }
}

/// The rating from left to right, over a line for each level.
fn plot(ui: &Ui, rect: Rect, ratings: &[(&str, Rating)]) {
    let painter = ui.painter();
    let palette = theme::palette(ui);
    let font = TextStyle::Small.resolve(ui.style());
    let row = font.size + 4.0;
    let (before, ratings) = ratings.split_at(ratings.len().saturating_sub(MOST_GAMES));
    let start = before.last().map(|&(_, rating)| rating).unwrap_or_default();
    let points: Vec<f32> =
        [start].into_iter().chain(ratings.iter().map(|it| it.1)).map(|it| it.points).collect();
    let lowest = points.iter().copied().fold(f32::MAX, f32::min) - MARGIN;
    let highest = points.iter().copied().fold(f32::MIN, f32::max) + MARGIN;
    let area = rect.shrink2(vec2(6.0, row));
    let y = |points: f32| remap(points, lowest..=highest, area.bottom()..=area.top());
    painter.rect_filled(rect, 0, palette.line);

    let has_room_for_all = y(Level::Beginner.rating()) - y(Level::Rung2.rating()) >= row;
    let levels: &[Level] = if has_room_for_all { Level::VARIANTS } else { &Level::NAMED };
    for level in levels.iter().filter(|level| (lowest..=highest).contains(&level.rating())) {
        let height = y(level.rating());
        painter.hline(area.x_range(), height, Stroke::new(1.0, palette.muted.gamma_multiply(0.5)));
        let name = capitalised(&level.words());
        painter.text(
            pos2(area.left(), height),
            Align2::LEFT_BOTTOM,
            name,
            font.clone(),
            palette.muted,
        );
    }
    let x = |game: usize| {
        area.right()
            - (area.width() - NAMES) * (ratings.len() - game) as f32 / ratings.len().max(1) as f32
    };
    let line: Vec<Pos2> =
        points.iter().enumerate().map(|(game, &points)| pos2(x(game), y(points))).collect();
    if let Some(&now) = line.last() {
        painter.circle_filled(now, 3.0, palette.accent);
    }
    painter.line(line, Stroke::new(2.0, palette.accent));
    for (game, corner) in
        [(ratings.first(), Align2::LEFT_BOTTOM), (ratings.last(), Align2::RIGHT_BOTTOM)]
    {
        if let Some((date, _)) = game {
            let at = corner.pos_in_rect(&rect.shrink2(vec2(6.0, 1.0)));
            painter.text(
                at,
                corner,
                crate::helpers::date_in_words(date),
                font.clone(),
                palette.muted,
            );
        }
    }
}
