//! The panel of a game or a match: the form, and under it a review, or the wins.

use egui::{Button, Checkbox, RichText, Ui};

use super::{match_me, match_panel, plot, records};
use crate::games::checkers::{Captures, ModeChoice};
use crate::language::tr;
use crate::play::FormCommand;
use crate::play::checkers::{
    self, CheckersPlay, Command, FileCommand, GameCommand, GameMode, Switch,
};
use crate::ui::paint::theme;
use crate::ui::screens::screen::FrameInfo;
use crate::ui::widgets::panel::{self, Contest, StartOrEnd};
use crate::ui::widgets::score_table::{self, ScoreTable};
use crate::ui::widgets::seat_form;
use crate::words;

const PLOT: f32 = 76.0;

pub fn form(ui: &mut Ui, play: &CheckersPlay, commands: &mut Vec<Command>) {
    let is_under_way = play.is_under_way();
    let game = play.game_mode();
    let is_between_games = game.and_then(GameMode::first_games_result).is_some();
    // A review needs the room, and the next game has its button beside the board.
    if game.is_some_and(|game| game.board.review.is_some()) {
        return;
    }
    if play.common.preferences.mode == ModeChoice::MatchMe && !is_under_way && !is_between_games {
        return commands.extend(match_me::form(ui, &play.common));
    }
    let edits =
        seat_form::show(ui, &play.common.form, !is_under_way, &[theme::palette(ui).text; 2]);
    commands.extend(edits.into_iter().map(Command::Form));
    let is_match = play.common.preferences.mode == ModeChoice::Match;
    if let Some(game) = game.filter(|_| is_under_way || is_between_games)
        && let Some(in_match) = game.in_match()
    {
        match_panel::standing(ui, game, in_match);
    } else if let Some(opening) = named_opening(play) {
        panel::label_of_width(ui, ui.available_width(), RichText::new(opening).small());
    } else if !is_match || is_under_way {
        commands.extend(house_rule(ui, play));
    } else {
        commands.extend(match_panel::terms(ui, play));
    }
    if is_between_games {
        let second = (panel::primary(ui, tr!("Second game")), true);
        let [second, leave] =
            panel::buttons(ui, [second, (Button::new(tr!("Leave the match")), true)]);
        commands.extend(second.clicked().then_some(Command::Switch(Switch::SecondGame)));
        commands.extend(leave.clicked().then_some(Command::Switch(Switch::Abandon)));
        return;
    }
    let contest = if is_match && !is_under_way { Contest::Match } else { Contest::Game };
    match panel::start_and_end(ui, is_under_way, contest) {
        Some(StartOrEnd::Start) => commands.push(Command::Form(FormCommand::Start)),
        Some(StartOrEnd::End) => commands.push(Command::Game(GameCommand::AskHowToEnd)),
        None => {}
    }
}

/// That of a game under way. It takes the place of the house rule, unless that is in force.
fn named_opening(play: &CheckersPlay) -> Option<String> {
    let line = play.board().filter(|_| play.is_under_way())?.line();
    words::opening(line).filter(|_| line.captures() == Captures::Forced)
}

fn house_rule(ui: &mut Ui, play: &CheckersPlay) -> Option<Command> {
    let mut is_optional = play.common.captures == Captures::Optional;
    let house_rule = Checkbox::new(&mut is_optional, tr!("House rule: capturing is optional"));
    let is_changed = ui.add_enabled(!play.is_under_way(), house_rule).changed();
    let captures = if is_optional { Captures::Optional } else { Captures::Forced };
    is_changed.then_some(Command::SetCaptures(captures))
}

pub fn lower_panel(
    ui: &mut Ui,
    frame: &FrameInfo,
    play: &CheckersPlay,
    commands: &mut Vec<Command>,
) {
    if panel::other_game(ui, play.has_other_game()) {
        commands.push(Command::Switch(Switch::OfferOtherGame));
    }
    let game = play.game_mode();
    if game.is_some_and(|game| !game.is_under_way()) {
        let buttons =
            [tr!("Study this game"), tr!("My games…")].map(|label| (Button::new(label), true));
        let [study, own_games] = panel::buttons(ui, buttons);
        commands.extend(study.clicked().then_some(Command::Switch(Switch::StudyBoard)));
        commands.extend(own_games.clicked().then_some(Command::Files(FileCommand::OpenOwnGames)));
    }
    if let Some(board) = play.board()
        && let Some(review) = &board.review
    {
        return commands.extend(plot::show(
            ui,
            PLOT,
            review,
            board.line(),
            frame.layout.is_column(),
        ));
    }
    if play.common.preferences.mode == ModeChoice::MatchMe {
        return match_me::standing(ui, &play.common, frame.layout.is_column());
    }
    let shows_terms = play.common.preferences.mode == ModeChoice::Match && !play.is_under_way();
    if shows_terms && game.is_none() {
        records::table(ui, play);
    } else {
        records::line(ui, play);
    }
    // The terms of a match leave no room for the wins.
    if !shows_terms
        || game.and_then(GameMode::first_games_result).is_some()
        || frame.layout.is_column()
    {
        wins(ui, frame, play, commands);
    }
}

fn wins(ui: &mut Ui, frame: &FrameInfo, play: &CheckersPlay, commands: &mut Vec<Command>) {
    let highlight = match play.game_mode().and_then(|game| game.last_winner.as_ref()) {
        Some((opponent, name)) if *opponent == play.common.shown_table => Some(name),
        _ => None,
    };
    let table = &checkers::table(play.rules(), play.common.shown_table);
    let scores = ScoreTable {
        heading: tr!("Wins"),
        table,
        scores: frame.scores,
        replays: frame.replays,
        highlight,
    };
    let command = scores.show(ui, |ui| {
        commands.extend(
            score_table::opponent_menu(ui, play.common.shown_table).map(Command::ShowTable),
        );
    });
    commands.extend(command.map(Command::Table));
}
