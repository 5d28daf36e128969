//! The score sheet beside the board: the two players, the moves, Hint and Review.

use egui::{Align, Button, Key, Label, RichText, ScrollArea, Sense, Ui, UiBuilder, vec2};

use super::board::ShownBoard;
use super::plate::{self, Plate};
use crate::action::Action;
use crate::games::checkers::review::Review;
use crate::games::checkers::{Colour, Game, WrittenMove};
use crate::play::checkers::{CheckersPlay, Command, CurrentGame, StudyCommand};
use crate::store::CheckersMode;
use crate::ui::input::Input;
use crate::ui::paint::theme;
use crate::ui::widgets::{layout, panel};

const BUTTONS: f32 = 32.0;
const GAP: f32 = 6.0;
const ROW: f32 = 22.0;

#[derive(Default)]
pub struct Sheet {
    /// The ply that the list last scrolled to.
    followed: usize,
}

impl Sheet {
    /// Fills `ui` beside the board. Each player's plate lies at that player's end of it.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        input: &Input,
        play: &CheckersPlay,
        board: &ShownBoard,
        again: Option<(&str, Command)>,
    ) -> Vec<Command> {
        let mut ui = plate::beside_board(ui, plates(play, board));
        let between = ui.max_rect();
        let mut commands = Vec::new();
        if play.game.is_some() {
            commands = self.show_moves(&mut ui, between.height() - BUTTONS - GAP, play, board.game);
            commands.extend(help_buttons(&mut ui, input, play, again));
        }
        commands
    }

    /// The moves and, in a variation, the way back from it: together `height` high.
    pub fn show_moves(
        &mut self,
        ui: &mut Ui,
        height: f32,
        play: &CheckersPlay,
        line: &Game,
    ) -> Vec<Command> {
        let mut ui = well(ui, height);
        let mut list = ui.max_rect();
        let mut commands = Vec::new();
        if play.game.as_ref().is_some_and(CurrentGame::is_in_variation) {
            let row = list.with_min_y(list.bottom() - layout::row_height(&ui));
            list.max.y = row.top() - GAP;
            if layout::row(&mut ui, row, |ui| panel::wide_button(ui, "Back to the main line")) {
                commands.push(Command::MainLine);
            }
        }
        let mut list = ui.new_child(UiBuilder::new().max_rect(list));
        commands.extend(self.moves(&mut list, line, play.review.as_ref()).map(Command::GoTo));
        commands
    }

    /// The list of moves. Gives the ply that was clicked.
    pub fn moves(&mut self, ui: &mut Ui, game: &Game, review: Option<&Review>) -> Option<usize> {
        let plies = game.plies();
        if plies.len() == 1 {
            let text = RichText::new("The moves will be listed here.").small().weak();
            ui.place(ui.max_rect(), Label::new(text));
            return None;
        }
        // A game that White begins has a gap in its first row.
        let gap = usize::from(plies[0].position.turn() == Colour::White);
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
                            if move_button(ui, game, ply, review) {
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

/// The dark box that the moves are listed in.
pub fn well(ui: &mut Ui, height: f32) -> Ui {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
    ui.painter().rect_filled(rect, theme::CORNER, theme::palette(ui).deep.gamma_multiply(0.7));
    ui.new_child(UiBuilder::new().max_rect(rect))
}

/// Tells whether it was clicked.
fn move_button(ui: &mut Ui, game: &Game, ply: usize, review: Option<&Review>) -> bool {
    let Some(mv) = game.plies().get(ply).and_then(|ply| ply.mv) else {
        ui.add_space(68.0);
        return false;
    };
    let written = WrittenMove::standard(mv, &game.plies()[ply - 1].position);
    let text = match review.and_then(|review| review.better_than(ply)) {
        Some(_) => RichText::new(format!("{written}?")).color(theme::palette(ui).gold),
        None => RichText::new(written.to_string()),
    };
    // The keys step through the list, so Tab need not visit every move.
    let button = Button::selectable(ply == game.ply(), text).truncate().sense(Sense::CLICK);
    ui.add_sized([66.0, ui.spacing().interact_size.y], button).clicked()
}

/// The near player's plate, and the far one's.
pub fn plates(play: &CheckersPlay, board: &ShownBoard) -> [Plate; 2] {
    let line = board.game;
    [board.near, board.near.other()].map(|colour| Plate {
        colour,
        name: match &play.game {
            Some(game) => game.name(colour),
            None => play.form.entries()[colour as usize]
                .seat()
                .map_or(colour.to_string(), |it| it.to_string()),
        },
        is_to_move: play.game.is_some()
            && line.outcome().is_none()
            && line.position().turn() == colour,
        pieces: line.position().count(colour),
        time_left: play.time_left(colour),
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

/// Hint or, after a game, the button `again`; and Review or, in a problem, Study.
pub fn help_buttons(
    ui: &mut Ui,
    input: &Input,
    play: &CheckersPlay,
    again: Option<(&str, Command)>,
) -> Option<Command> {
    let is_problem = play.mode() == CheckersMode::Problems;
    let second = if is_problem {
        (Button::new("Study"), play.game.is_some())
    } else {
        (Button::new("Review").selected(play.review.is_some()), play.can_review())
    };
    let (first, key, command) = match again {
        Some((label, command)) => ((panel::primary(ui, label), true), "Enter", command),
        None => (
            (Button::new("Hint"), play.can_hint()),
            input.keyboard.label(Action::Hint),
            Command::Hint,
        ),
    };
    let [first, second] = panel::buttons(ui, [first, second]);
    if first.on_hover_text(key).clicked() {
        return Some(command);
    }
    if input.action(Action::Hint) {
        return Some(Command::Hint);
    }
    if is_problem {
        let study = second.on_hover_text("Copy this to the study board");
        return study.clicked().then_some(Command::Study(StudyCommand::TakeBoard));
    }
    second.on_disabled_hover_text("For a finished game").clicked().then_some(Command::ToggleReview)
}
