//! The study room's dialogs: a comment, the tags, whom to play on against, a ballot, and practice.

use egui::{ComboBox, Context, Grid, Key, KeyboardShortcut, Modifiers, TextEdit, Ui};

use crate::games::checkers::engine::{Ballot, Level};
use crate::games::checkers::pdn::LONGEST_COMMENT;
use crate::games::checkers::{Colour, Computer, OWN_TAGS, Rules};
use crate::helpers::text::capitalised;
use crate::language::{Words, tr};
use crate::play::checkers::{
    Board, CheckersPlay, Command, CurrentGame, DrillSource, MOST_DRILLED, StudyCommand, Switch,
};
use crate::ui::screens::checkers::match_panel::ballot_label;
use crate::ui::widgets::dialog::{self, Answer, Dialog};
use crate::ui::widgets::panel;
use crate::words::by_colour;

/// These are offered after the players, even where the game lacks them.
const USUAL_TAGS: [&str; 5] = ["Event", "Site", "Date", "Round", "Result"];
const LONGEST_TAG: usize = 250;
/// A file may have any number of tags. The others stay as they are.
const MOST_TAGS: usize = 40;

#[derive(Default)]
pub enum Dialogs {
    #[default]
    Closed,
    Comment(String),
    Tags(Vec<(String, String)>, Rules),
    Opponent,
    Ballot,
    /// For this side.
    Practice(Colour),
}

impl Dialogs {
    pub fn edit_comment(&mut self, game: &CurrentGame) {
        *self = Self::Comment(game.tree().comment(game.node()));
    }

    pub fn edit_tags(&mut self, game: &CurrentGame) {
        let tags = &game.tree().tags;
        let rules = game.line().rules();
        let mut names: Vec<&str> =
            rules.sides().map(Into::into).into_iter().chain(USUAL_TAGS).collect();
        for (name, _) in
            tags.editable().filter(|(name, _)| !name.starts_with(OWN_TAGS)).take(MOST_TAGS)
        {
            if !names.iter().any(|known| known.eq_ignore_ascii_case(name)) {
                names.push(name);
            }
        }
        let row = |name: &str| (name.into(), tags.get(name).unwrap_or_default().into());
        *self = Self::Tags(names.into_iter().map(row).collect(), rules);
    }

    pub fn choose_opponent(&mut self) {
        *self = Self::Opponent;
    }

    pub fn choose_practice(&mut self, play: &CheckersPlay) {
        *self = Self::Practice(play.near());
    }

    pub fn show(&mut self, ctx: &Context, play: &CheckersPlay) -> Option<Command> {
        let mut switch = None;
        let answer = match self {
            Self::Closed => None,
            Self::Comment(text) => comment(ctx, text),
            Self::Tags(rows, rules) => tags(ctx, rows, *rules),
            Self::Opponent => opponent(ctx),
            Self::Ballot => Dialog::plain(tr!("Begin from a ballot"), 400.0, tr!("Cancel"))
                .show(ctx, |ui| switch = ballots(ui)),
            Self::Practice(side) => Dialog::plain(tr!("Practise"), 440.0, tr!("Cancel"))
                .show(ctx, |ui| switch = practice(ui, side, play)),
        };
        if let Some(switch) = switch {
            *self = Self::Closed;
            return Some(Command::Switch(switch));
        }
        let answer = answer?;
        match (std::mem::take(self), answer) {
            (Self::Comment(text), Answer::Choice(_)) => {
                Some(Command::Study(StudyCommand::SetComment(text)))
            }
            (Self::Tags(rows, _), Answer::Choice(_)) => {
                Some(Command::Study(StudyCommand::SetTags(rows)))
            }
            (Self::Opponent, Answer::Choice(index)) => Some(Command::Switch(Switch::PlayOn(
                Level::NAMED.get(index).copied().map(Computer::Own),
            ))),
            _ => None,
        }
    }
}

/// A form whose Enter saves it.
fn form(ctx: &Context, title: &str, contents: impl FnOnce(&mut Ui)) -> Option<Answer> {
    // Shift and Enter begin a new line.
    let is_entered = ctx.text_edit_focused()
        && !ctx.input(|input| input.modifiers.shift)
        && ctx.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter));
    let answer = Dialog { title, width: 480.0, choices: &[tr!("Save")], cancel: tr!("Cancel") }
        .show(ctx, contents);
    answer.or(is_entered.then_some(Answer::Choice(0)))
}

fn comment(ctx: &Context, text: &mut String) -> Option<Answer> {
    form(ctx, tr!("Comment"), |ui| {
        let field = TextEdit::multiline(text).desired_rows(5).desired_width(f32::INFINITY);
        let new_line = KeyboardShortcut::new(Modifiers::SHIFT, Key::Enter);
        let field = ui.add(field.return_key(new_line).char_limit(LONGEST_COMMENT / 4));
        dialog::start_in(&field.accessible_name(tr!("Text of the comment")));
    })
}

fn tags(ctx: &Context, rows: &mut [(String, String)], rules: Rules) -> Option<Answer> {
    form(ctx, tr!("Names and other tags"), |ui| {
        Grid::new("tags").num_columns(2).show(ui, |ui| {
            for (name, value) in rows {
                ui.label(format!("{:.16}", tag_title(name)));
                if name == "Result" {
                    result_menu(ui, value, rules);
                } else {
                    let hint = if name == "Date" { tr!("Such as 1985.07.14") } else { "" };
                    let field = TextEdit::singleline(value).char_limit(LONGEST_TAG).hint_text(hint);
                    let field = ui.add(panel::text_field(ui, field, f32::INFINITY));
                    dialog::start_in(
                        &field.accessible_name(tr!("{name} tag", name = tag_title(name))),
                    );
                }
                ui.end_row();
            }
        });
    })
}

/// The tag keeps its English name in the file.
fn tag_title(tag: &str) -> &str {
    match tag {
        "Event" => tr!("Event"),
        "Site" => tr!("Site"),
        "Date" => tr!("Date"),
        "Round" => tr!("Round"),
        "Result" => tr!("Result"),
        "Black" => tr!("Black"),
        "White" => tr!("White"),
        "Opening" => tr!("Opening"),
        other => other,
    }
}

fn result_menu(ui: &mut Ui, result: &mut String, rules: Rules) {
    let [loss, draw, win] = rules.book().results;
    let [first, second] =
        rules.sides().map(|colour| by_colour(colour, tr!("Black won"), tr!("White won")));
    let results =
        [("*", tr!("result" => "None")), (win, first), (loss, second), (draw, tr!("Drawn"))];
    let known = results.iter().find(|(written, _)| written == result);
    let menu = ComboBox::from_id_salt("result").selected_text(known.unwrap_or(&results[0]).1);
    let menu = menu.show_ui(ui, |ui| {
        for (written, label) in results {
            panel::choice(ui, result, written.into(), label);
        }
    });
    panel::name_menu(&menu.response, tr!("Result tag"));
}

fn opponent(ctx: &Context) -> Option<Answer> {
    let levels: Vec<_> = Level::NAMED.iter().map(|level| capitalised(&level.words())).collect();
    let choices: Vec<&str> = levels.iter().map(String::as_str).chain([tr!("A person")]).collect();
    let dialog = Dialog {
        title: tr!("Play on from here"),
        width: 580.0,
        choices: &choices,
        cancel: tr!("Cancel"),
    };
    dialog.show_text(ctx, tr!("You take the side that is to move. Who takes the other?"))
}

fn ballots(ui: &mut Ui) -> Option<Switch> {
    let entries: Vec<_> =
        Ballot::deck().iter().map(|it| (Some(it.number), ballot_label(it))).collect();
    let entries = [vec![(None, tr!("Choose one").into())], entries].concat();
    panel::menu(ui, tr!("Ballot"), tr!("Ballot"), true, None, &entries)?.map(Switch::StudyBallot)
}

fn practice(ui: &mut Ui, side: &mut Colour, play: &CheckersPlay) -> Option<Switch> {
    let sides = play.rules().sides().map(|colour| (colour, colour.words()));
    *side = panel::menu(ui, tr!("Side"), tr!("Your side"), true, *side, &sides).unwrap_or(*side);
    let has_moves = play.board().is_some_and(Board::has_moves);
    let games = play.common.collections.found_count().min(MOST_DRILLED);
    let mut chosen = None;
    let mut offer = |ui: &mut Ui, is_enabled, label: &str, switch| {
        if ui.add_enabled_ui(is_enabled, |ui| panel::wide_button(ui, label)).inner {
            chosen = Some(switch);
        }
    };
    ui.label(tr!(
        "In a drill you play your moves from memory. What you get wrong comes back sooner."
    ));
    offer(ui, has_moves, tr!("Drill this study"), Switch::Drill(DrillSource::Study, *side));
    if games > 0 {
        let label =
            tr!("Drill {n} game of the collection" | "Drill {n} games of the collection" % games);
        offer(ui, true, &label, Switch::Drill(DrillSource::Collection, *side));
    }
    ui.label(tr!("Or go through this game from here, and have the engine score each guess."));
    offer(ui, has_moves, tr!("Guess the move"), Switch::Guess(*side));
    chosen
}
