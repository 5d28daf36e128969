//! The study room: its keys, and its panel with the game's tree.

pub mod analysis;
mod dialogs;
pub mod explorer;
pub mod placing;
mod tree_layout;
mod tree_view;

use dialogs::Dialogs;
use egui::text::LayoutJob;
use egui::{Button, Event, Key, Popup, RichText, TextStyle, Ui};
use strum::VariantArray;
use tree_view::TreeView;

use super::move_field::{MoveField, key_label};
use crate::games::checkers::{Mark, NodeId, Notation, Rules};
use crate::helpers::action::Action;
use crate::language::{Words, tr};
use crate::platform::IS_BROWSER;
use crate::play::checkers::{
    BoardCommand, BoardMode, CheckersPlay, Command, CurrentGame, FileCommand, GuestCommand,
    StudyCommand, StudyMode, Switch,
};
use crate::play::shown_title;
use crate::ui::input::Input;
use crate::ui::paint::theme;
use crate::ui::widgets::{layout, panel};
use crate::words;

const TITLE_ROWS: usize = 4;

#[derive(Default)]
pub struct StudyView {
    pub tree: TreeView,
    pub dialogs: Dialogs,
}

impl StudyView {
    /// The arrows walk the tree here, so a keyboard makes its moves by typing them.
    pub fn keys(&mut self, ui: &Ui, input: &Input, game: &CurrentGame) -> Vec<Command> {
        if !input.canvas_has_keyboard() {
            return Vec::new();
        }
        if input.plain_key(Key::C) {
            self.dialogs.edit_comment(game);
            // The letter itself is no part of the comment.
            ui.input_mut(|input| input.events.retain(|event| !matches!(event, Event::Text(_))));
        }
        let struck = |action| input.keyboard.struck(action);
        let keys = [
            (struck(Action::Left), Command::Board(BoardCommand::Undo)),
            (struck(Action::Right), Command::Board(BoardCommand::Redo)),
            (struck(Action::Up), Command::Study(StudyCommand::Choose(-1))),
            (struck(Action::Down), Command::Study(StudyCommand::Choose(1))),
            (input.canvas_key(Key::Delete), Command::Study(StudyCommand::AskToDelete)),
            (input.plain_key(Key::L), Command::Study(StudyCommand::ToggleAnalysis)),
            (input.plain_key(Key::P), Command::Files(FileCommand::StepGame(-1))),
            (input.plain_key(Key::N), Command::Files(FileCommand::StepGame(1))),
        ];
        keys.into_iter().filter_map(|(is_pressed, command)| is_pressed.then_some(command)).collect()
    }

    pub fn show_tree(&mut self, ui: &mut Ui, height: f32, game: &CurrentGame) -> Option<Command> {
        self.tree.show(ui, height, game).map(|node| Command::Study(StudyCommand::GoTo(node)))
    }

    pub fn buttons(
        &mut self,
        ui: &mut Ui,
        play: &CheckersPlay,
        study: &StudyMode,
        move_field: &mut MoveField,
    ) -> Option<Command> {
        let game = &study.board.game;
        let review = Button::new(tr!("Review")).selected(study.board.review.is_some());
        let gap = std::mem::replace(&mut ui.spacing_mut().item_spacing.x, 4.0);
        let padding = std::mem::replace(&mut ui.spacing_mut().button_padding.x, 2.0);
        let [for_move, for_game, practise, review] = panel::buttons(
            ui,
            [
                (Button::new(tr!("Move…")), true),
                (Button::new(tr!("Game…")), true),
                (Button::new(tr!("Practise…")), true),
                (review, study.can_review()),
            ],
        );
        ui.spacing_mut().item_spacing.x = gap;
        ui.spacing_mut().button_padding.x = padding;
        if practise.clicked() {
            self.dialogs.choose_practice(play);
        }
        let mut command = review.clicked().then_some(Command::Board(BoardCommand::ToggleReview));
        Popup::menu(&for_move).show(|ui| {
            command = self.move_menu(ui, game, move_field).map(Command::Study);
        });
        Popup::menu(&for_game).show(|ui| command = self.game_menu(ui, play, game));
        command
    }

    fn move_menu(
        &mut self,
        ui: &mut Ui,
        game: &CurrentGame,
        move_field: &mut MoveField,
    ) -> Option<StudyCommand> {
        let node = game.node();
        let is_move = node != NodeId::ROOT;
        let is_variation = game.tree().branch_ply(node).is_some();
        let mut command = ui.add_enabled_ui(is_move, |ui| marks(ui, game.tree().mark(node))).inner;
        let rules = game.line().rules();
        if entry(ui, true, tr!("Comment…"), &key_label("C", rules)) {
            self.dialogs.edit_comment(game);
        }
        let tree = game.tree();
        let struck_out =
            tree.path(tree.line_end(node)).into_iter().find(|&it| tree.position(it).is_none());
        if let Some(next) = struck_out.filter(|_| entry(ui, true, tr!("Correct the next move"), ""))
        {
            command = Some(StudyCommand::Correct(next));
        }
        for (is_enabled, label, key, chosen) in [
            (
                tree.move_to(node).is_some(),
                tr!("Correct this move"),
                "",
                StudyCommand::Correct(node),
            ),
            (is_variation, tr!("Promote the variation"), "", StudyCommand::Promote),
            (is_variation, tr!("Make it the main line"), "", StudyCommand::MakeMainLine),
            (is_move, tr!("Delete from here"), tr!("Del"), StudyCommand::AskToDelete),
        ] {
            if entry(ui, is_enabled, label, key) {
                command = Some(chosen);
            }
        }
        let first_keys =
            if rules.notation() == Notation::Letters { tr!("a to h") } else { tr!("1 to 9") };
        if entry(ui, true, tr!("Type a move…"), first_keys) {
            move_field.open(String::new());
        }
        command
    }

    fn game_menu(
        &mut self,
        ui: &mut Ui,
        play: &CheckersPlay,
        game: &CurrentGame,
    ) -> Option<Command> {
        if entry(ui, true, tr!("Names and other tags…"), "") {
            self.dialogs.edit_tags(game);
        }
        if entry(ui, !game.line().moves().is_empty(), tr!("Play on from here…"), "") {
            self.dialogs.choose_opponent();
        }
        if play.rules() == Rules::English && entry(ui, true, tr!("Begin from a ballot…"), "") {
            self.dialogs = Dialogs::Ballot;
        }
        let mut entries = vec![
            (tr!("Set up a position").into(), Command::Switch(Switch::BeginPlacing)),
            (tr!("New game").into(), Command::Switch(Switch::NewStudy(None))),
        ];
        if play.filed().is_some() {
            entries.push((tr!("Save as…").into(), Command::Files(FileCommand::Export)));
        }
        if !play.common.collections.own.has(game.tree()) {
            entries
                .push((tr!("Add to My games").into(), Command::Files(FileCommand::AddToOwnGames)));
        }
        if let Some(name) =
            play.common.collections.name().filter(|_| !play.common.collections.is_own_open())
        {
            entries
                .push((tr!("Add to {name}", name), Command::Files(FileCommand::AddToCollection)));
        }
        if play.common.preferences.analyses_with_guest {
            entries.push((
                tr!("Analyse with Arcade").into(),
                Command::Guest(GuestCommand::AnalyseWithOwn),
            ));
        } else if !IS_BROWSER {
            entries.push((
                tr!("Analyse with another engine…").into(),
                Command::Guest(GuestCommand::AskWhich),
            ));
        }
        if play.has_other_game() {
            entries.push((
                tr!("Another window’s study…").into(),
                Command::Switch(Switch::OfferOtherGame),
            ));
        }
        let mut command = None;
        for (label, chosen) in entries {
            if entry(ui, true, &label, "") {
                command = Some(chosen);
            }
        }
        command
    }
}

/// Whose game it is, and its opening as far as the position on the board.
pub fn heading(ui: &mut Ui, game: &CurrentGame) {
    let palette = theme::palette(ui);
    let title = shown_title(game.tree());
    if !title.is_empty() {
        let font = TextStyle::Small.resolve(ui.style());
        let mut job = LayoutJob::simple(title, font, palette.accent, ui.available_width());
        job.wrap.max_rows = TITLE_ROWS;
        ui.label(ui.painter().layout_job(job));
    }
    if let Some(opening) = words::opening(game.line()) {
        ui.label(RichText::new(opening).small());
    }
}

/// An entry of a menu, with the key that does the same. Tells whether it was chosen.
fn entry(ui: &mut Ui, is_enabled: bool, label: &str, key: &str) -> bool {
    let key = if theme::is_for_fingers(ui) { "" } else { key };
    let button = ui.add_enabled(is_enabled, Button::new(label).shortcut_text(key));
    let is_chosen = button.accessible_name(label).clicked();
    if is_chosen {
        ui.close();
    }
    is_chosen
}

/// Choosing the mark that the move has takes it away.
fn marks(ui: &mut Ui, current: Option<Mark>) -> Option<StudyCommand> {
    let mut command = None;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for &mark in Mark::VARIANTS {
            let is_set = current == Some(mark);
            let button = Button::selectable(is_set, mark.to_string());
            let side = layout::row_height(ui);
            let name = mark.words();
            if ui
                .add_sized([side + 4.0, side], button)
                .accessible_name(&name)
                .on_hover_text(name)
                .clicked()
            {
                command = Some(StudyCommand::SetMark((!is_set).then_some(mark)));
                ui.close();
            }
        }
    });
    command
}

/// Steps for fingers, which have no arrow keys.
pub fn steps(ui: &mut Ui, game: &CurrentGame) -> Option<BoardCommand> {
    let can_go_back = game.line().ply() > 0;
    let can_go_on = game.next_node().is_some();
    let [start, back, on, end] = panel::buttons(
        ui,
        [
            (tr!("step" => "Start"), can_go_back),
            (tr!("step" => "Back"), can_go_back),
            (tr!("step" => "Forward"), can_go_on),
            (tr!("step" => "End"), can_go_on),
        ]
        .map(|(label, is_enabled)| (Button::new(label), is_enabled)),
    );
    let steps = [
        (start, BoardCommand::GoTo(0)),
        (back, BoardCommand::Undo),
        (on, BoardCommand::Redo),
        (end, BoardCommand::GoTo(usize::MAX)),
    ];
    steps.into_iter().find_map(|(button, command)| button.clicked().then_some(command))
}
