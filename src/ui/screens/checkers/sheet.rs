//! The score sheet beside the board: the two players, the moves, Hint and Review.

use egui::{Align, Button, Frame, Key, Label, RichText, ScrollArea, Sense, Ui, vec2};

use super::board::ShownBoard;
use super::move_field::key_label;
use super::plate::Plate;
use crate::games::checkers::review::Review;
use crate::games::checkers::{Colour, Game, WrittenMove};
use crate::helpers::action::Action;
use crate::language::{Words, tr};
use crate::play::checkers::{Board, BoardCommand, CheckersPlay, Command, Mode, Switch};
use crate::ui::input::Input;
use crate::ui::paint::theme;
use crate::ui::widgets::{layout, panel};

const ROW: f32 = 22.0;

#[derive(Default)]
pub struct Sheet {
    /// The ply that the list last scrolled to.
    followed: usize,
    /// Whether the moves are only to be read, and lead nowhere.
    is_fixed: bool,
}

impl Sheet {
    /// The moves and, in a variation, the way back from it: together `height` high.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        height: f32,
        board: &Board,
        can_step: bool,
    ) -> Option<BoardCommand> {
        self.is_fixed = !can_step;
        let is_in_variation = board.game.is_in_variation();
        let height = if is_in_variation { height - button_row(ui) } else { height };
        let clicked = self.list(ui, height, board).map(BoardCommand::GoTo);
        let goes_back = is_in_variation && panel::wide_button(ui, tr!("Back to the main line"));
        clicked.or(goes_back.then_some(BoardCommand::MainLine))
    }

    /// The moves, in a dark box. Gives the ply that was clicked.
    pub fn list(&mut self, ui: &mut Ui, height: f32, board: &Board) -> Option<usize> {
        let well = Frame::new().fill(theme::palette(ui).deep.gamma_multiply(0.7));
        layout::boxed(ui, well, height, |ui| self.moves(ui, board))
    }
    fn moves(&mut self, ui: &mut Ui, board: &Board) -> Option<usize> {
        let game = board.line();
        let plies = game.plies();
        if plies.len() == 1 {
            let text = RichText::new(tr!("The moves will be listed here.")).small().weak();
            ui.centered_and_justified(|ui| ui.label(text));
            return None;
        }
        // A game that the second mover begins has a gap in its first row.
        let gap = game.rules().order_of(plies[0].position.turn());
        let row_height = if theme::is_for_fingers(ui) { theme::FINGER } else { ROW };
        let spacing = ui.spacing_mut();
        spacing.item_spacing = vec2(2.0, 0.0);
        spacing.interact_size.y = row_height;
        spacing.button_padding = vec2(4.0, 0.0);
        let mut list = ScrollArea::vertical().id_salt("moves").auto_shrink(false);
        if self.followed != game.ply() {
            self.followed = game.ply();
            let row_top = ((game.ply() + gap) / 2) as f32 * row_height;
            list = list.vertical_scroll_offset((row_top - ui.max_rect().height() / 2.0).max(0.0));
        }
        let mut clicked = None;
        let list =
            list.show_rows(ui, row_height, (plies.len() - 1 + gap).div_ceil(2), |ui, rows| {
                for row in rows {
                    ui.with_layout(egui::Layout::left_to_right(Align::Min), |ui| {
                        let number = RichText::new(format!("{}.", row + 1)).small().weak();
                        ui.add_sized([30.0, row_height], Label::new(number));
                        for ply in [2 * row + 1 - gap, 2 * row + 2 - gap] {
                            if move_button(ui, game, ply, board.review.as_ref(), self.is_fixed) {
                                clicked = Some(ply);
                            }
                        }
                    });
                }
            });
        layout::pass_swipe_on(ui, &list);
        clicked
    }
}

/// The height that a row of buttons takes, with its gap.
pub fn button_row(ui: &Ui) -> f32 {
    layout::row_height(ui).max(32.0) + ui.spacing().item_spacing.y
}

/// Tells whether it was clicked.
fn move_button(
    ui: &mut Ui,
    game: &Game,
    ply: usize,
    review: Option<&Review>,
    is_fixed: bool,
) -> bool {
    let Some(mv) = game.plies().get(ply).and_then(|ply| ply.mv) else {
        ui.add_space(68.0);
        return false;
    };
    let written = WrittenMove::standard(mv, &game.plies()[ply - 1].position);
    let text = match review.and_then(|review| review.better_than(ply)) {
        Some(_) => RichText::new(format!("{written}?")).color(theme::palette(ui).gold),
        None => RichText::new(written.to_string()),
    };
    if is_fixed {
        ui.add_sized([66.0, ui.spacing().interact_size.y], Label::new(text).truncate());
        return false;
    }
    // The keys step through the list, so Tab need not visit every move.
    let button = Button::selectable(ply == game.ply(), text).truncate().sense(Sense::CLICK);
    ui.add_sized([66.0, ui.spacing().interact_size.y], button).clicked()
}

/// The near player's plate, and the far one's.
pub fn plates(play: &CheckersPlay, shown: &ShownBoard) -> [Plate; 2] {
    let position = shown.game.position();
    let is_going_on = play.board().is_some() && shown.game.outcome().is_none();
    let clocks = play.game_mode().and_then(|game| game.clocks);
    let name = |colour: Colour| match (play.board(), play.common.seat_of(colour).seat()) {
        (Some(board), _) => board.game.shown_name(colour),
        (None, Ok(seat)) => seat.words(),
        (None, Err(_)) => colour.words(),
    };
    [shown.near, shown.near.other()].map(|colour| Plate {
        colour,
        name: name(colour),
        is_to_move: is_going_on && position.turn() == colour,
        pieces: position.count(colour),
        time_left: clocks.map(|clocks| clocks.left(colour, play.common.now)),
    })
}

/// The ply that Page Up, Page Down, Home or End asks for.
pub fn ply_by_key(input: &Input, line: &Game) -> Option<usize> {
    let plies = [
        (Key::PageUp, line.ply().saturating_sub(1)),
        (Key::PageDown, line.ply() + 1),
        (Key::Home, 0),
        (Key::End, usize::MAX),
    ];
    plies.into_iter().find(|&(key, _)| input.plain_key(key)).map(|(_, ply)| ply)
}

/// Hint or, after a game, the button `again`; and Review or, in a problem or an exercise, Study.
pub fn help_buttons(
    ui: &mut Ui,
    input: &Input,
    play: &CheckersPlay,
    again: Option<(&str, Command)>,
) -> Option<Command> {
    let mode = play.mode.with_board()?;
    let is_problem = matches!(play.mode, Mode::Problem(_) | Mode::Exercise(_));
    let second = if is_problem {
        (Button::new(tr!("Study")), true)
    } else {
        (Button::new(tr!("Review")).selected(mode.board().review.is_some()), mode.can_review())
    };
    let hint = Command::Board(BoardCommand::Hint);
    let (first, key, command) = match again {
        Some((label, command)) => ((panel::primary(ui, label), true), tr!("Enter").into(), command),
        None => {
            let key = key_label(input.keyboard.label(Action::Hint), play.rules());
            ((Button::new(tr!("Hint")), mode.can_hint()), key, hint)
        }
    };
    let [first, second] = panel::buttons(ui, [first, second]);
    if first.on_hover_text(key).clicked() {
        return Some(command);
    }
    if is_problem {
        let study = second.on_hover_text(tr!("Copy this to the study board"));
        return study.clicked().then_some(Command::Switch(Switch::StudyBoard));
    }
    let review = second.on_disabled_hover_text(tr!("For a finished game"));
    review.clicked().then_some(Command::Board(BoardCommand::ToggleReview))
}
