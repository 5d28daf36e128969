//! The dialog that chooses a level set.

use egui::{Align2, Button, Context, Key, Rect, ScrollArea, TextEdit, TextStyle, Ui, vec2};

use super::bricks;
use crate::helpers::text::counted;
use crate::platform::IS_BROWSER;
use crate::play::breakout::{BreakoutPlay, Command, Listing};
use crate::ui::input::clipboard;
use crate::ui::paint::theme;
use crate::ui::widgets::file_dialog::FileDialog;
use crate::ui::widgets::{dialog, layout, panel};

const ROW: f32 = 46.0;
const PICTURE: egui::Vec2 = vec2(84.0, 36.0);

pub struct SetChooser {
    dialog: FileDialog,
    query: String,
}

impl Default for SetChooser {
    fn default() -> Self {
        Self { dialog: FileDialog::new("Choose a level set"), query: String::new() }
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
        let file = self.dialog.show(ctx, |ui| {
            listed = search(ui, &mut self.query, play);
            pastes = ui.button("Paste a shared level").clicked();
            if pastes {
                clipboard::request_paste(ui);
            }
        });
        self.dialog.is_open &= listed.is_none() && !pastes;
        match listed {
            Some(listing) => Some(Command::ChooseSet(listing.set.clone())),
            None => file.map(Command::OpenSet),
        }
    }
}

/// The search field and the sets that fit it. Those that begin so come first, and Enter takes
/// the first of all.
fn search<'a>(ui: &mut Ui, query: &mut String, play: &'a BreakoutPlay) -> Option<&'a Listing> {
    let mut is_entered = false;
    if !IS_BROWSER {
        let field =
            TextEdit::singleline(query).hint_text("Search by name or author").char_limit(100);
        let field = ui.add(panel::text_field(ui, field, f32::INFINITY)).accessible_name("Search");
        dialog::start_in(&field);
        is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    }
    let mut fitting: Vec<&Listing> = play.installed.iter().filter(|it| it.fits(query)).collect();
    fitting.sort_by_key(|it| !it.name.to_lowercase().starts_with(&query.trim().to_lowercase()));
    let mut chosen = fitting.first().copied().filter(|_| is_entered);
    let room = dialog::room(ui) - 4.0 * (layout::row_height(ui) + 5.0);
    let height = room.min(play.installed.len() as f32 * (ROW + 6.0)).max(ROW);
    let list =
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).auto_shrink(false);
    list.show_rows(ui, ROW, fitting.len(), |ui, rows| {
        for &listing in &fitting[rows] {
            if row(ui, listing, play) {
                chosen = Some(listing);
            }
        }
    });
    chosen
}

/// Tells whether it was pressed.
fn row(ui: &mut Ui, listing: &Listing, play: &BreakoutPlay) -> bool {
    let palette = theme::palette(ui);
    let journey = play.journeys.of(listing.set.id.as_ref());
    let mut heading = format!("{}, {}", listing.name, counted(listing.set.levels.count(), "level"));
    if !listing.author.is_empty() && listing.set.id.is_some() {
        heading += &format!(", by {:.40}", listing.author);
    }
    let progress = match journey.records.len() {
        0 => "None cleared yet".into(),
        cleared => format!("{cleared} cleared, {}", counted(journey.stars(), "star")),
    };
    let button = ui.add_sized(
        [ui.available_width(), ROW],
        Button::new("").selected(listing.set.id == play.set.id),
    );
    if button.gained_focus() {
        button.scroll_to_me(None);
    }
    let picture = Rect::from_min_size(button.rect.min + vec2(5.0, 5.0), PICTURE);
    let painter = ui.painter().with_clip_rect(button.rect.shrink(3.0));
    painter.add(bricks::thumbnail(&listing.picture, picture));
    let middle = picture.right_center() + vec2(10.0, 0.0);
    painter.text(
        middle,
        Align2::LEFT_BOTTOM,
        &heading,
        TextStyle::Body.resolve(ui.style()),
        palette.text,
    );
    painter.text(
        middle,
        Align2::LEFT_TOP,
        &progress,
        TextStyle::Small.resolve(ui.style()),
        palette.muted,
    );
    button.accessible_name(format!("{heading}. {progress}")).clicked()
}
