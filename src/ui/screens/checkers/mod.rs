//! The Checkers screen.

mod advice;
mod arrows;
mod board;
mod colours;
mod diagram;
mod exercise;
mod files;
mod game_panel;
mod gl;
mod help_page;
mod library;
mod match_me;
mod match_panel;
mod meshes;
mod move_field;
mod online;
mod parts;
mod plate;
mod plot;
mod problem_list;
mod problems;
mod records;
mod room_terms;
mod rule_topics;
mod scene;
mod share;
mod sheet;
mod study;

use board::{BoardView, ShownBoard};
pub use diagram::small_board;
use egui::{Color32, Context, Key, Ui};
use files::Files;
use move_field::MoveField;
pub use online::CheckersRoomScreen;
use problem_list::ProblemList;
use sheet::Sheet;
use study::StudyView;

use super::screen::{FrameInfo, Screen};
use crate::games::checkers::{Captures, GameTree, ModeChoice, Position, Rules};
use crate::helpers::Tab;
use crate::helpers::action::Action;
use crate::language::{Words, tr};
use crate::platform::Source;
use crate::play::checkers::{
    Board, BoardCommand, CheckersPlay, Command, CurrentGame, Event, GameCommand, GameMode,
    GuestCommand, Mode, Switch,
};
use crate::play::{Ending, FormCommand};
use crate::ui::input::{self, Input, Keyboard};
use crate::ui::paint::finale::{Card, Finale};
use crate::ui::paint::{Canvas, scenery, theme, title};
use crate::ui::widgets::file_dialog::FileDialog;
use crate::ui::widgets::layout::{self, Needs, Part};
use crate::ui::widgets::panel;
use crate::words::by_colour;

/// The landscape changes whenever this many pieces have been taken.
const PIECES_A_PLACE: u32 = 5;

pub struct CheckersScreen {
    /// What the board shows while there is no game, or a position is being set up.
    stand_in: Board,
    board: BoardView,
    sheet: Sheet,
    study: StudyView,
    problems: ProblemList,
    move_field: MoveField,
    files: Files,
    guest_chooser: FileDialog,
    finale: Finale,
    /// The rules that the player last played by, other than those on the board.
    rules_before: Option<Rules>,
    /// Those on the board.
    rules: Rules,
    /// The player has put the ending aside, to see the last position.
    is_ending_hidden: bool,
}

fn stand_in(play: &CheckersPlay) -> Board {
    match play.mode {
        Mode::Placing(placing) => idle_board(*placing.setup.board()),
        _ => idle_board(Position::start(play.rules())),
    }
}

/// A board that only shows `position`.
fn idle_board(position: Position) -> Board {
    // Where captures are optional, no piece is framed for having to take.
    Board::new(CurrentGame::opened(GameTree::new(position, Captures::Optional)))
}

fn shown_board<'a>(stand_in: &'a Board, play: &'a CheckersPlay) -> ShownBoard<'a> {
    ShownBoard::of(play.board().unwrap_or(stand_in), play.near())
}

/// What the large button on the board says and does.
fn play_button(play: &CheckersPlay) -> (&'static str, Command) {
    let play_now = match play.common.preferences.mode {
        ModeChoice::MatchMe => Command::MatchMe(FormCommand::PlayNow),
        _ => Command::Form(FormCommand::PlayNow),
    };
    match play.game_mode() {
        Some(game) if game.first_games_result().is_some() => {
            (tr!("Next game"), Command::Switch(Switch::SecondGame))
        }
        Some(_) => (tr!("Play again"), play_now),
        None => (tr!("Play"), play_now),
    }
}

fn motto(rules: Rules) -> String {
    match rules {
        Rules::English => tr!("Jump, take, and crown your kings").into(),
        _ => tr!("{rules}: Help has the rules", rules = rules.words()),
    }
}

impl Screen for CheckersScreen {
    type Play = CheckersPlay;

    const ACCENT: Color32 = theme::rgb(0xff9db0);
    const ACTIONS: &[Action] = &input::board::ACTIONS;

    fn canvas_name() -> &'static str {
        tr!("Checkers board")
    }

    fn new(_: &Context, play: &CheckersPlay) -> Self {
        Self {
            stand_in: stand_in(play),
            board: BoardView::default(),
            sheet: Sheet::default(),
            study: StudyView::default(),
            problems: ProblemList::default(),
            move_field: MoveField::default(),
            files: Files::default(),
            guest_chooser: FileDialog::for_program(tr!("Choose an engine that speaks Hub")),
            finale: Finale::default(),
            rules_before: None,
            rules: play.rules(),
            is_ending_hidden: false,
        }
    }

    fn needs(&self, _: &CheckersPlay) -> Needs {
        Needs { board: Some(board::AREA), is_in_play: false }
    }

    fn read_input(
        &mut self,
        ui: &Ui,
        canvas: &Canvas,
        input: &Input,
        play: &CheckersPlay,
    ) -> Vec<Command> {
        let mut commands: Vec<_> =
            files::clipboard(ui, input).into_iter().map(Command::Files).collect();
        if play.is_under_way() && input.shortcut(Key::E) {
            commands.push(Command::Game(GameCommand::AskHowToEnd));
        }
        let offers_game = self.has_play_button(play) || self.button_beside_board(play).is_some();
        if offers_game && input.canvas_key(Key::Enter) {
            return vec![play_button(play).1];
        }
        self.is_ending_hidden |=
            self.finale.is_ready && (canvas.was_pressed() || input.canvas_key(Key::Escape));
        if play.board().is_some() && self.move_field.listen(ui, input, play.rules()) {
            return commands;
        }
        let shown = shown_board(&self.stand_in, play);
        match &play.mode {
            Mode::Problem(_) | Mode::NoProblem(_) => commands.extend(problems::keys(input, play)),
            Mode::Exercise(shown) => commands.extend(exercise::keys(input, shown.as_ref())),
            Mode::Lobby | Mode::Game(_) | Mode::Study(_) | Mode::Placing(_) => {}
        }
        let picks = match &play.mode {
            Mode::Lobby | Mode::NoProblem(_) => return commands,
            Mode::Study(study) => {
                commands.extend(self.study.keys(ui, input, &study.board.game));
                self.board.input.read_without_cursor(ui, canvas, input, &shown)
            }
            Mode::Game(_) | Mode::Placing(_) | Mode::Exercise(_) | Mode::Problem(_) => {
                self.board.input.read(ui, canvas, input, &shown)
            }
        };
        let mut for_board: Vec<_> = picks.into_iter().map(BoardCommand::Pick).collect();
        if let Some(board) = play.board() {
            for_board.extend(sheet::ply_by_key(input, board.line()).map(BoardCommand::GoTo));
            for_board.extend(input.action(Action::Hint).then_some(BoardCommand::Hint));
        }
        commands.extend(for_board.into_iter().map(Command::Board));
        commands
    }

    fn animate(&mut self, canvas: &Canvas, event: Event, play: &CheckersPlay) {
        match event {
            Event::Began => layout::scroll_to_top(canvas.ctx()),
            Event::PositionChanged => {
                self.board.flight = None;
                self.is_ending_hidden = false;
                self.study.tree.forget();
            }
            Event::Moved { before, mv, hops_shown } => {
                self.board.show_move(canvas.clock, before, mv, hops_shown, play.near());
            }
            Event::Mistyped(text) => self.move_field.open(text),
            Event::GuestWanted => self.guest_chooser.open(),
            Event::LoadingBegan => self.files.close(),
            Event::LibraryChanged => self.files.refresh_library(play),
            Event::LibraryOpened => self.files.show_new_library(play),
        }
    }

    fn paint(&mut self, canvas: &Canvas, _: &Input, play: &CheckersPlay) {
        self.stand_in = stand_in(play);
        self.rules = play.rules();
        self.rules_before = play.common.preferences.played_before(self.rules);
        let shown = shown_board(&self.stand_in, play);
        scenery::draw(canvas, (shown.game.position().piece_count() / PIECES_A_PLACE) as usize);
        let canvas = &canvas.part(board::AREA);
        self.board.draw(canvas, &shown, play.board().and_then(Board::suggestion));
        if play.shows_numbers() {
            board::numbers(canvas, &shown);
        }
        match &play.mode {
            Mode::Game(game) => return self.paint_ending(canvas, game),
            Mode::Study(study) if !self.board.is_moving(canvas.clock) => {
                arrows::draw(canvas, study, play.near())
            }
            Mode::Lobby if !self.board.has_failed() => {
                title::draw(canvas, &Tab::Checkers.words(), &motto(play.rules()))
            }
            _ => {}
        }
        self.finale.draw(canvas, None);
    }

    fn fill(
        &mut self,
        ui: &mut Ui,
        part: Part,
        frame: &FrameInfo,
        play: &CheckersPlay,
    ) -> Vec<Command> {
        match part {
            Part::Overlay => self.overlay(ui, frame, play),
            Part::Sheet if frame.layout.is_column() => self.under_board(ui, frame.input, play),
            Part::Sheet => self.beside_board(ui, frame.input, play),
            Part::Tools => self.tools(ui, frame.input, play),
            Part::Panel => self.panel(ui, frame, play),
        }
    }

    fn help(&self, ui: &mut Ui, keyboard: &Keyboard) {
        rule_topics::show(ui, self.rules, self.rules_before);
        help_page::show(ui, keyboard, self.rules);
    }
}

impl CheckersScreen {
    fn has_play_button(&self, play: &CheckersPlay) -> bool {
        match play.mode {
            Mode::Lobby => true,
            Mode::Game(_) => self.finale.is_ready,
            _ => false,
        }
    }

    /// Only a win is celebrated over the board. Whoever has not won wants to see the position.
    fn celebrates(&self, board: &Board) -> bool {
        board.game.ending() == Some(Ending::Won) && !self.is_ending_hidden && board.review.is_none()
    }

    /// The way to the next game, after an ending that has no button on the board.
    fn button_beside_board(&self, play: &CheckersPlay) -> Option<(&'static str, Command)> {
        let board = &play.game_mode()?.board;
        (board.game.ending().is_some() && !self.celebrates(board)).then(|| play_button(play))
    }

    fn overlay(&mut self, ui: &mut Ui, frame: &FrameInfo, play: &CheckersPlay) -> Vec<Command> {
        let mut commands: Vec<_> =
            self.files.dialogs(ui.ctx(), play).into_iter().map(Command::Files).collect();
        match play.mode {
            Mode::Study(_) => commands.extend(self.study.dialogs.show(ui.ctx(), play)),
            _ => self.study.dialogs = Default::default(),
        }
        commands
            .extend(self.choose_guest(ui.ctx(), play).map(GuestCommand::Name).map(Command::Guest));
        let typed = self.move_field.show(ui, frame, play.rules());
        commands.extend(typed.map(BoardCommand::Type).map(Command::Board));
        if self.has_play_button(play) {
            let (label, command) = play_button(play);
            let key = play.board().map(|_| Key::Enter);
            let is_pressed = panel::canvas_button(ui, frame.layout, frame.input, label, key);
            commands.extend(is_pressed.then_some(command));
        }
        commands
    }

    /// Gives the program of another engine, once one is chosen.
    fn choose_guest(&mut self, ctx: &Context, play: &CheckersPlay) -> Option<std::path::PathBuf> {
        let mut is_kept = false;
        let chosen = self.guest_chooser.show(ctx, |ui| {
            ui.label(tr!("Arcade will run this program, so choose only one that you trust."));
            if let Some(name) = play.common.guest_name() {
                is_kept =
                    panel::wide_button(ui, &tr!("Use {name} again", name = format!("{name:.30}")));
            }
        });
        self.guest_chooser.is_open &= !is_kept;
        match chosen {
            Some(Source::Path(program)) => Some(program),
            _ => play.common.preferences.guest.clone().filter(|_| is_kept),
        }
    }

    fn paint_ending(&mut self, canvas: &Canvas, mode: &GameMode) {
        let game = &mode.board.game;
        let is_shown = self.celebrates(&mode.board) && !self.board.is_moving(canvas.clock);
        let won = game.line().outcome().and_then(|outcome| Some((outcome, outcome.winner()?)));
        let Some((outcome, winner)) = won.filter(|_| is_shown) else {
            return self.finale.draw(canvas, None);
        };
        let headline = by_colour(winner, tr!("Black wins!"), tr!("White wins!"));
        let result = advice::verdict(game, outcome);
        let standing = match_panel::score(mode).map(|score| tr!("The match: {score}", score));
        let review_tip =
            mode.board.has_moves().then_some(tr!("Review shows where the game turned."));
        self.finale.draw(
            canvas,
            Some(Card {
                ending: Ending::Won,
                headline,
                result: &result,
                detail: standing.as_deref().or(review_tip).unwrap_or_default(),
                stars: None,
            }),
        );
    }
}
