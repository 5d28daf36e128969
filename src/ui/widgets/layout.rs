//! Where the parts of the window are: in the ordinary window, in full screen, and on a phone.
//!
//! A screen only fills its [`Part`]s. They are arranged in one of three ways: at fixed places
//! around the canvas, in a column beside or under it, or not at all while a game fills the screen.

use egui::scroll_area::ScrollAreaOutput;
use egui::scroll_area::{DragScroll, ScrollSource};
use egui::style::ScrollAnimation;
use egui::{Align, Frame, Rect, ScrollArea, Ui, UiBuilder, Vec2, pos2, vec2};
use egui::{Context, Id};

use crate::physics::{HEIGHT, WIDTH};
use crate::platform;
use crate::ui::paint::{FIELD, Viewport, theme};

const MARGIN: f32 = 14.0;
const GAP: f32 = 10.0;
const STRIP: f32 = 52.0;
const TOOLS: f32 = 30.0;
const PANEL: f32 = 308.0;
const PADDING: f32 = 12.0;
/// The least that a column needs: beside a board in full screen, and beside or under a phone's canvas.
const WIDE_COLUMN: f32 = 420.0;
const NARROW_COLUMN: f32 = 304.0;
/// A board game's tools keep their size on screens up to this one, and grow on larger ones.
const SMALL_SCREEN: Vec2 = vec2(1280.0, 720.0);

const TO_TOP: &str = "the column is to show its top";

/// The size of the ordinary window in points.
pub const WINDOW: Vec2 = vec2(WIDTH + PANEL + 3.0 * MARGIN, STRIP + HEIGHT + GAP + TOOLS + MARGIN);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Device {
    Window,
    FullScreen,
    /// A small or a touch screen.
    Phone,
}

/// What a game asks of the layout.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Needs {
    /// The part of the field that a board takes. The rest is cut away where room is short.
    pub board: Option<Rect>,
    /// Whether a real-time game is running, and wants all the room.
    pub is_in_play: bool,
}

/// What a screen fills.
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    /// Buttons on the canvas, and dialogs. It is always shown.
    Overlay,
    /// What belongs right beside or under a board.
    Sheet,
    Tools,
    Panel,
}

#[derive(Clone, Copy)]
enum Arrangement {
    Fixed { tools: Rect, panel: Rect },
    Column(Rect),
    CanvasOnly,
}

#[derive(Clone, Copy)]
pub struct Layout {
    pub area: Rect,
    pub canvas: Viewport,
    /// The tabs, unless the game has the whole screen.
    pub strip: Option<Rect>,
    pub board: Option<Rect>,
    arrangement: Arrangement,
}

impl Needs {
    /// Whether the board can be as tall as a screen, with room left beside it.
    fn has_tall_board(self) -> bool {
        self.board.is_some_and(|board| board.width() < FIELD.width())
    }
}

impl Device {
    /// The device for an area of this many unzoomed points.
    pub fn of(area: Vec2, is_full_screen: bool, is_touched: bool) -> Self {
        // Shrunk any further, the window's text would be under 14 points.
        if is_touched || (area / WINDOW).min_elem() < 0.96 {
            Self::Phone
        } else if is_full_screen {
            Self::FullScreen
        } else {
            Self::Window
        }
    }

    /// How many times their own size the widgets are, in an area of this many unzoomed points.
    pub fn zoom(self, area: Vec2, needs: Needs) -> f32 {
        match self {
            Self::FullScreen if needs.has_tall_board() => (area / SMALL_SCREEN).min_elem().max(1.0),
            Self::Window | Self::FullScreen => (area / WINDOW).min_elem(),
            Self::Phone => (area.min_elem() / 600.0).max(1.0),
        }
    }
}

impl Layout {
    pub fn new(area: Rect, device: Device, needs: Needs) -> Self {
        let is_upright = area.height() > area.width();
        let view = needs.board.unwrap_or(FIELD);
        let (canvas, strip, arrangement) = match device {
            Device::Window => fixed(area),
            Device::Phone if is_upright => upright(area, view),
            _ if needs.is_in_play => (fitted(FIELD, area), None, Arrangement::CanvasOnly),
            Device::FullScreen if !needs.has_tall_board() => fixed(area),
            Device::FullScreen => sideways(area, view, WIDE_COLUMN),
            Device::Phone => sideways(area, view, NARROW_COLUMN),
        };
        Self { area, canvas, strip, board: needs.board, arrangement }
    }

    pub fn is_column(&self) -> bool {
        matches!(self.arrangement, Arrangement::Column(_))
    }

    /// Puts one row of widgets on a card over the foot of the board.
    pub fn over_board<R>(&self, ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui) -> R) -> R {
        let board = self.canvas.transform() * self.board.unwrap_or(FIELD);
        let place =
            Rect::from_center_size(board.center_bottom() - vec2(0.0, 34.0), vec2(width, 44.0));
        let card = Frame::new().fill(theme::palette(ui).card).inner_margin(6.0);
        card.show(&mut ui.new_child(UiBuilder::new().max_rect(place)), contents).inner
    }

    /// Calls `fill` for each part that is shown, with the room for it.
    pub fn arrange(&self, ui: &mut Ui, mut fill: impl FnMut(&mut Ui, Part)) {
        within(ui, Part::Overlay, self.area, |ui| fill(ui, Part::Overlay));
        match self.arrangement {
            Arrangement::CanvasOnly => {}
            Arrangement::Fixed { tools, panel } => {
                if let Some(board) = self.board {
                    let is_wide = board.width() == FIELD.width();
                    let rest = if is_wide {
                        FIELD.with_min_y(board.bottom())
                    } else {
                        FIELD.with_min_x(board.right())
                    };
                    within(ui, Part::Sheet, (self.canvas.transform() * rest).shrink(8.0), |ui| {
                        fill(ui, Part::Sheet)
                    });
                }
                within(ui, Part::Tools, tools, |ui| {
                    row(ui, tools, |ui| super::fit::row(ui, |ui| fill(ui, Part::Tools)))
                });
                ui.painter().rect_filled(panel, theme::CORNER, theme::palette(ui).card);
                within(ui, Part::Panel, panel.shrink(PADDING), |ui| fill(ui, Part::Panel));
            }
            Arrangement::Column(column) => {
                ui.painter().rect_filled(column, theme::CORNER, theme::palette(ui).card);
                within(ui, Part::Panel, column.shrink(8.0), |ui| {
                    let mut list = scroll_area(ui).auto_shrink(false);
                    if ui.data_mut(|data| data.remove_temp::<()>(Id::unique(TO_TOP))).is_some() {
                        list = list.vertical_scroll_offset(0.0);
                    }
                    list.show(ui, |ui| {
                        fill(ui, Part::Sheet);
                        ui.horizontal_wrapped(|ui| fill(ui, Part::Tools));
                        fill(ui, Part::Panel);
                    });
                });
            }
        }
    }
}

type Placement = (Viewport, Option<Rect>, Arrangement);

/// The ordinary window, in the middle of `area`.
fn fixed(area: Rect) -> Placement {
    let all = Rect::from_min_size((area.center() - WINDOW / 2.0).max(area.min).floor(), WINDOW);
    let inside = all.shrink(MARGIN).with_min_y(all.top() + STRIP);
    let canvas = Rect::from_min_size(inside.min, FIELD.size());
    let tools = Rect::from_min_size(canvas.left_bottom() + vec2(0.0, GAP), vec2(WIDTH, TOOLS));
    let panel = inside.with_min_x(inside.right() - PANEL);
    let strip = inside.with_min_y(all.top()).with_max_y(inside.top() - 4.0);
    (Viewport { rect: canvas, view: FIELD }, Some(strip), Arrangement::Fixed { tools, panel })
}

/// The tabs, then the canvas at the full width if that leaves room, then the column.
fn upright(area: Rect, view: Rect) -> Placement {
    let top = area.top() + STRIP + 6.0;
    let height =
        (area.width() / view.aspect_ratio()).min(area.bottom() - top - NARROW_COLUMN / 2.0);
    let canvas = fitted(view, area.with_min_y(top).with_max_y(top + height.max(1.0)));
    let strip = area.with_max_y(area.top() + STRIP).shrink2(vec2(8.0, 0.0));
    (canvas, Some(strip), Arrangement::Column(area.with_min_y(canvas.rect.bottom() + 6.0)))
}

/// The canvas at the full height if that leaves room, and beside it the tabs over the column.
fn sideways(area: Rect, view: Rect, least_column: f32) -> Placement {
    let width = (area.height() * view.aspect_ratio()).min(area.width() - least_column);
    let canvas = fitted(view, area.with_max_x(area.left() + width.max(1.0)));
    let side = area.with_min_x(canvas.rect.right() + 6.0);
    let strip = side.with_max_y(side.top() + STRIP).shrink2(vec2(8.0, 0.0));
    (canvas, Some(strip), Arrangement::Column(side.with_min_y(strip.bottom())))
}

/// `view` as large as fits in `room`, in its middle.
fn fitted(view: Rect, room: Rect) -> Viewport {
    let size = view.size() * (room.size() / view.size()).min_elem().max(0.001);
    let corner = room.center() - size / 2.0;
    Viewport { rect: Rect::from_min_size(pos2(corner.x.round(), corner.y.round()), size), view }
}

fn within(ui: &mut Ui, part: Part, rect: Rect, contents: impl FnOnce(&mut Ui)) {
    contents(&mut ui.new_child(UiBuilder::new().id_salt(part as u8).max_rect(rect)));
}

/// Lays widgets out from left to right in `rect`.
pub fn row<R>(ui: &mut Ui, rect: Rect, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let layout = egui::Layout::left_to_right(Align::Center);
    ui.scope_builder(UiBuilder::new().max_rect(rect).layout(layout), contents).inner
}

/// Lays widgets out from right to left in the rest of a row.
pub fn at_right<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    ui.with_layout(egui::Layout::right_to_left(Align::Center), contents).inner
}

/// Lays widgets out from left to right in what [`at_right`] has left of a row.
pub fn at_left<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    ui.with_layout(egui::Layout::left_to_right(Align::Center), contents).inner
}

/// A box of the full width and this height, which `frame` paints.
pub fn boxed<R>(ui: &mut Ui, frame: Frame, height: f32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
    let inside = rect - frame.total_margin();
    ui.painter().add(frame.corner_radius(theme::CORNER).paint(inside));
    contents(&mut ui.new_child(UiBuilder::new().max_rect(inside)))
}

/// The height of a row of widgets, which is greater for fingers.
pub fn row_height(ui: &Ui) -> f32 {
    ui.spacing().interact_size.y.max(28.0)
}

/// One that follows the very first swipe too. By itself, egui waits until it has seen a touch.
pub fn scroll_area(ui: &Ui) -> ScrollArea {
    let is_touched = platform::is_touch_screen() || ui.input(|input| input.has_touch_screen());
    let drag = if is_touched { DragScroll::Always } else { DragScroll::Never };
    ScrollArea::vertical().scroll_source(ScrollSource { drag, ..ScrollSource::default() })
}

/// Has a column show its beginning, which says what is going on.
pub fn scroll_to_top(ctx: &Context) {
    ctx.data_mut(|data| data.insert_temp(Id::unique(TO_TOP), ()));
    ctx.request_repaint();
}

/// Lets a swipe that `list` can follow no further move whatever the list lies in.
pub fn pass_swipe_on<R>(ui: &Ui, list: &ScrollAreaOutput<R>) {
    let is_swiped = ui.ctx().dragged_id() == Some(list.id.with("area"));
    let swipe = ui.input(|input| input.pointer.delta().y);
    let end = list.content_size.y - list.inner_rect.height();
    let offset = list.state.clamped_offset().y;
    if is_swiped && ((swipe > 0.0 && offset <= 0.0) || (swipe < 0.0 && offset >= end - 0.5)) {
        ui.scroll_with_delta_animation(vec2(0.0, swipe), ScrollAnimation::none());
    }
}

/// The height that is left for something that scrolls. In a column, which scrolls itself, there is
/// always room for a few rows.
pub fn rest_height(ui: &Ui) -> f32 {
    ui.available_height().max(if theme::is_for_fingers(ui) { 200.0 } else { 48.0 })
}

#[cfg(test)]
mod tests {
    use super::*;

    const BOARD: Option<Rect> = Some(Rect::from_min_max(pos2(0.0, 0.0), pos2(400.0, 400.0)));

    #[test]
    fn the_canvas_is_as_large_as_each_screen_and_game_allow() {
        for (area, is_full_screen, board, is_in_play, canvas) in [
            (WINDOW, false, BOARD, false, vec2(600.0, 400.0)),
            (WINDOW, false, None, true, vec2(600.0, 400.0)),
            (vec2(1366.0, 768.0), true, None, true, vec2(1152.0, 768.0)),
            (vec2(1366.0, 768.0), true, BOARD, false, vec2(768.0, 768.0)),
            (vec2(3840.0, 2160.0), true, BOARD, false, vec2(2160.0, 2160.0)),
            (vec2(390.0, 720.0), false, None, true, vec2(390.0, 260.0)),
            (vec2(390.0, 720.0), false, BOARD, false, vec2(390.0, 390.0)),
            (vec2(720.0, 390.0), false, None, true, vec2(585.0, 390.0)),
            (vec2(720.0, 390.0), false, BOARD, false, vec2(390.0, 390.0)),
        ] {
            let (device, needs) =
                (Device::of(area, is_full_screen, false), Needs { board, is_in_play });
            let zoom = device.zoom(area, needs);
            let layout =
                Layout::new(Rect::from_min_size(pos2(0.0, 0.0), area / zoom), device, needs);
            assert_eq!((layout.canvas.rect.size() * zoom).round(), canvas, "{area:?}");
        }
    }
}
