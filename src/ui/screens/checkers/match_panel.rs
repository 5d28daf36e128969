//! A match in the panel: its terms before it begins, and how it stands afterwards.

use std::time::Duration;

use egui::{Label, RichText, TextStyle, Ui};

use crate::games::checkers::engine::Ballot;
use crate::games::checkers::terms::{MatchGame, Opening, THINKING_TIMES, Terms};
use crate::games::checkers::{Colour, Rules, TimeControl};
use crate::language::{Words, tr};
use crate::play::checkers::{CheckersPlay, Command, GameMode};
use crate::ui::paint::theme;
use crate::ui::widgets::{fit, panel};

pub fn ballot_label(ballot: &Ballot) -> String {
    let name = ballot.name.map_or(String::new(), |name| format!(", {name}"));
    format!("{}: {ballot}{name}", ballot.number)
}

/// The entries of a menu of ballots.
pub fn opening_entries() -> Vec<(Opening, String)> {
    let mut openings = vec![
        (Opening::Drawn, tr!("Draw one by lot").into()),
        (Opening::Free, tr!("None: a free opening").into()),
    ];
    openings.extend(Ballot::deck().iter().map(|it| (Opening::Ballot(it.number), ballot_label(it))));
    openings
}

/// So many half points, of a pair of games.
pub fn points(halves: u8) -> &'static str {
    ["0", "½", "1", "1½", "2"][usize::from(halves)]
}

pub fn terms(ui: &mut Ui, play: &CheckersPlay) -> Option<Command> {
    let old = play.common.preferences.terms;
    let mut clocks = vec![(None, tr!("clock" => "None").into())];
    clocks.extend(TimeControl::USUAL.map(|control| (Some(control), control.to_string())));
    let times = THINKING_TIMES.map(|time| {
        (
            time,
            tr!(
                "Computer thinks up to {seconds} s",
                seconds = crate::language::decimal(Duration::from(time).as_secs_f32())
            ),
        )
    });
    let has_computer = play.common.form.opponent().is_some();
    let ballot = match play.rules() {
        Rules::English => {
            panel::menu(ui, tr!("Ballot"), tr!("Ballot"), true, old.opening, &opening_entries())
        }
        _ => None,
    };
    let new = Terms {
        opening: ballot.unwrap_or(old.opening),
        clock: panel::menu(ui, tr!("Clock"), tr!("Clock"), true, old.clock, &clocks)
            .unwrap_or(old.clock),
        thinking: panel::menu(
            ui,
            tr!("Time"),
            tr!("Thinking time"),
            has_computer,
            old.thinking,
            &times,
        )
        .unwrap_or(old.thinking),
    };
    (new != old).then_some(Command::SetTerms(new))
}

/// Such as "Ada 1½, Bo ½", once a game of the match has ended.
pub fn score(game: &GameMode) -> Option<String> {
    let halves = game.match_score().filter(|&halves| halves != [0; 2])?;
    let side = |colour: Colour| {
        format!("{} {}", game.board.game.shown_name(colour), points(halves[colour as usize]))
    };
    Some(game.board.line().rules().sides().map(side).join(", "))
}

/// The ballot, which game of the pair this is, and the score.
pub fn standing(ui: &mut Ui, game: &GameMode, in_match: MatchGame) {
    let number = if in_match.first_game.is_none() { 1 } else { 2 };
    let opening = game.board.game.ballot().map_or(tr!("A free opening").into(), Ballot::words);
    let score = score(game).map_or(String::new(), |score| format!(" · {score}"));
    fit::label(
        ui,
        RichText::new(opening).color(theme::palette(ui).accent),
        fit::size_of(ui, TextStyle::Body),
    );
    ui.add(
        Label::new(RichText::new(tr!("Game {number} of 2", number) + &score).small()).truncate(),
    );
}
