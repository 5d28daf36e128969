//! The dialog that chooses a level set.

use egui::FontId;
use egui::text::{LayoutJob, TextWrapping};
use std::cmp::Reverse;

use egui::{Align2, Button, Context, Key, Rect, ScrollArea, TextEdit, TextStyle, Ui, vec2};

use super::bricks;
use crate::language::tr;
use crate::play::breakout::{BreakoutPlay, Command, Listing};
use crate::ui::input::clipboard;
use crate::ui::paint::theme;
use crate::ui::widgets::file_dialog::FileDialog;
use crate::ui::widgets::fit;
use crate::ui::widgets::{dialog, layout, panel};

const ROW: f32 = 46.0;
/// The least width of a column of sets.
const NARROWEST: f32 = 380.0;
const ORDER_MENU: f32 = 130.0;
const PICTURE: egui::Vec2 = vec2(84.0, 36.0);

pub struct SetChooser {
    dialog: FileDialog,
    query: String,
    order: Order,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Order {
    /// Arcade's own, and then those that were opened last.
    #[default]
    Usual,
    Name,
    Author,
    Levels,
    Stars,
}

impl Default for SetChooser {
    fn default() -> Self {
        Self {
            dialog: FileDialog::new(tr!("Choose a level set")).wide(),
            query: String::new(),
            order: Order::default(),
        }
    }
}

impl SetChooser {
    pub fn open(&mut self) -> Command {
        self.dialog.open();
        self.query.clear();
        Command::ListSets
    }

    /// Shows the dialog while it is open.
    pub fn show(&mut self, ctx: &Context, play: &BreakoutPlay) -> Option<Command> {
        let mut listed = None;
        let mut pastes = false;
        let mut shuffles = false;
        let file = self.dialog.show(ctx, |ui| {
            listed = search(ui, &mut self.query, &mut self.order, play);
            ui.horizontal_wrapped(|ui| {
                shuffles = ui
                    .button(tr!("Shuffle"))
                    .on_hover_text(tr!("Twenty levels from all these sets"))
                    .clicked();
                pastes = ui.button(tr!("Paste a shared level")).clicked();
            });
            if pastes {
                clipboard::request_paste(ui);
            }
        });
        self.dialog.is_open &= listed.is_none() && !pastes && !shuffles;
        match listed {
            _ if shuffles => Some(Command::Shuffle),
            Some(listing) => Some(Command::ChooseSet(listing.set.clone())),
            None => file.map(Command::OpenSet),
        }
    }
}

/// The search field and the sets that fit it. Those that begin so come first, and Enter takes
/// the first of all.
fn search<'a>(
    ui: &mut Ui,
    query: &mut String,
    order: &mut Order,
    play: &'a BreakoutPlay,
) -> Option<&'a Listing> {
    let is_entered =
        play.installed.len() > 1 && ui.horizontal(|ui| search_row(ui, query, order)).inner;
    let mut fitting: Vec<&Listing> = play.installed.iter().filter(|it| it.fits(query)).collect();
    match order {
        Order::Usual => {}
        Order::Name => fitting.sort_by_cached_key(|it| it.name.to_lowercase()),
        Order::Author => {
            fitting.sort_by_cached_key(|it| (it.author.is_empty(), it.author.to_lowercase()))
        }
        Order::Levels => fitting.sort_by_key(|it| Reverse(it.set.levels.count())),
        Order::Stars => {
            fitting.sort_by_key(|it| Reverse(play.journeys.of(it.set.id.as_ref()).stars()))
        }
    }
    fitting.sort_by_key(|it| !it.name.to_lowercase().starts_with(&query.trim().to_lowercase()));
    let mut chosen = fitting.first().copied().filter(|_| is_entered);
    let room = dialog::room(ui) - 3.6 * (layout::row_height(ui) + 5.0);
    let height = room.min(play.installed.len() as f32 * (ROW + 6.0)).max(ROW);
    let list =
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).auto_shrink(false);
    let across =
        if ui.available_width() > 2.0 * NARROWEST && play.installed.len() > 1 { 2 } else { 1 };
    list.show_rows(ui, ROW, fitting.len().div_ceil(across), |ui, rows| {
        for listings in fitting.chunks(across).skip(rows.start).take(rows.len()) {
            ui.columns(across, |columns| {
                for (ui, &listing) in columns.iter_mut().zip(listings) {
                    if row(ui, listing, play) {
                        chosen = Some(listing);
                    }
                }
            });
        }
    });
    chosen
}

/// Tells whether Enter was pressed in the search.
fn search_row(ui: &mut Ui, query: &mut String, order: &mut Order) -> bool {
    let field = TextEdit::singleline(query).hint_text(tr!("Name or author")).char_limit(100);
    let width = ui.available_width() - ORDER_MENU - 24.0;
    let field = ui.add(panel::text_field(ui, field, width)).accessible_name(tr!("Search"));
    dialog::start_in_search(ui, &field);
    let orders = [
        (Order::Usual, tr!("Last opened")),
        (Order::Name, tr!("By name")),
        (Order::Author, tr!("By author")),
        (Order::Levels, tr!("Most levels")),
        (Order::Stars, tr!("Most stars")),
    ];
    let orders = orders.map(|(order, label)| (order, label.into()));
    *order = panel::bare_menu(ui, tr!("Order"), ORDER_MENU, *order, &orders).unwrap_or(*order);
    field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))
}

/// Tells whether it was pressed.
fn row(ui: &mut Ui, listing: &Listing, play: &BreakoutPlay) -> bool {
    let palette = theme::palette(ui);
    let journey = play.journeys.of(listing.set.id.as_ref());
    let mut heading = format!(
        "{}, {}",
        listing.name,
        tr!("{n} level" | "{n} levels" % listing.set.levels.count())
    );
    if !listing.author.is_empty() && listing.set.id.is_some() {
        heading = tr!(
            "{title}, by {author}",
            title = heading,
            author = format!("{:.40}", listing.author)
        );
    }
    let progress = match journey.shown_records().count() {
        0 => tr!("None cleared yet").into(),
        cleared => tr!(
            "{cleared} cleared, {n} star" | "{cleared} cleared, {n} stars" % journey.stars(),
            cleared
        ),
    };
    let button = ui.add_sized(
        [ui.available_width(), ROW],
        Button::new("").selected(listing.set.id == play.set.id),
    );
    if button.gained_focus() {
        button.scroll_to_me(None);
    }
    let picture = Rect::from_min_size(button.rect.min + vec2(5.0, 5.0), PICTURE);
    ui.painter().add(bricks::thumbnail(&listing.picture, picture));
    let middle = picture.right_center() + vec2(10.0, 0.0);
    let room = button.rect.right() - middle.x - 5.0;
    for (text, style, align, ink) in [
        (&heading, TextStyle::Body, Align2::LEFT_BOTTOM, palette.text),
        (&progress, TextStyle::Small, Align2::LEFT_TOP, palette.muted),
    ] {
        let font = FontId::proportional(fit::size(ui, text, fit::size_of(ui, style), room));
        let mut job = LayoutJob::simple_singleline(text.clone(), font, ink);
        job.wrap = TextWrapping::truncate_at_width(room);
        let line = ui.painter().layout_job(job);
        ui.painter().galley(align.anchor_size(middle, line.size()).min, line, ink);
    }
    button.accessible_name(format!("{heading}. {progress}")).clicked()
}
