//! The rules in words, for F1. What differs from the rules that were last played comes first, with diagrams.

use egui::{Label, RichText, Ui};
use strum::VariantArray;

use super::diagram::{self, Placed};
use crate::games::checkers::Colour::{Black, White};
use crate::games::checkers::Rank::{King, Man};
use crate::games::checkers::{Crowning, MenCapture, Notation, Rules};
use crate::helpers::text::capitalised;
use crate::language::tr;
use crate::ui::widgets::help;
use crate::words;
use crate::words::by_colour;

#[derive(Clone, Copy, VariantArray)]
enum Topic {
    Board,
    FirstMove,
    Men,
    StraightCaptures,
    Kings,
    Crowning,
    Precedence,
    KingRun,
    Draws,
}

impl Topic {
    /// Nothing where the rules have nothing to say.
    fn sentence(self, rules: Rules) -> Option<String> {
        let book = rules.book();
        Some(match self {
            Self::Board if book.is_mirrored => tr!("The board is {size} by {size}, with a dark corner at each player’s right, and {men} men a side.", size = rules.size(), men = rules.army()),
            Self::Board => tr!("The board is {size} by {size}, with a dark corner at each player’s left, and {men} men a side.", size = rules.size(), men = rules.army()),
            Self::FirstMove => {
                let squares = match book.notation {
                    Notation::Letters => tr!("The squares have letters, as in chess."),
                    Notation::Numbers => by_colour(book.numbered_from, tr!("The squares are numbered from Black’s side."), tr!("The squares are numbered from White’s side.")),
                };
                format!("{} {squares}", by_colour(book.first_mover, tr!("Black moves first."), tr!("White moves first.")))
            }
            Self::Men => {
                let sentence = match book.men_capture {
                    MenCapture::Forward => tr!("A man steps diagonally forward, and takes a rival piece by jumping it: forward only."),
                    MenCapture::ForwardAndOnlyMen => tr!("A man steps diagonally forward, and takes a rival piece by jumping it: forward only, and never a king."),
                    MenCapture::ForwardAndBackward => tr!("A man steps diagonally forward, and takes a rival piece by jumping it: forward or backward."),
                };
                sentence.into()
            }
            Self::StraightCaptures if book.has_straight_captures => {
                tr!("Men and kings capture along rows and columns too.").into()
            }
            Self::StraightCaptures => return None,
            Self::Kings if book.kings_fly => {
                tr!("A king flies: it goes any distance both ways, takes from afar, and lands anywhere behind.").into()
            }
            Self::Kings => tr!("A king goes both ways, one square at a time.").into(),
            Self::Crowning => crowning(rules).into(),
            Self::Precedence => precedence(rules),
            Self::KingRun => tr!("While its side has a man, one king may make only {count} plain moves in a row.", count = book.longest_king_run?),
            Self::Draws => draws(rules),
        })
    }

    /// A position in which White's legal moves show it. None has no pieces.
    fn pieces(self, rules: Rules) -> &'static [Placed] {
        let book = rules.book();
        match self {
            Self::Men if book.men_capture == MenCapture::ForwardAndOnlyMen => {
                &[(3, 4, White, Man), (4, 3, Black, Man), (2, 3, Black, King), (2, 5, Black, Man)]
            }
            Self::Men => &[(3, 4, White, Man), (4, 3, Black, Man), (2, 5, Black, Man)],
            Self::StraightCaptures => &[(3, 6, White, Man), (3, 4, Black, Man), (5, 6, Black, Man)],
            Self::Kings => &[(1, 6, White, King), (4, 3, Black, Man)],
            Self::Crowning if book.crowning == Crowning::AtOnce => {
                &[(1, 2, White, Man), (2, 1, Black, Man), (6, 3, Black, Man)]
            }
            Self::Crowning => &[(1, 2, White, Man), (2, 1, Black, Man), (4, 1, Black, Man)],
            Self::Precedence => &[
                (0, 7, White, Man),
                (1, 6, Black, Man),
                (1, 4, Black, Man),
                (5, 2, White, King),
                (6, 1, Black, Man),
            ],
            Self::Board | Self::FirstMove | Self::KingRun | Self::Draws => &[],
        }
    }
}

fn crowning(rules: Rules) -> &'static str {
    match (rules.book().crowning, rules.book().men_capture) {
        (Crowning::AtOnce, _) => {
            tr!("A man that reaches the far row is a king at once, and captures on as one.")
        }
        (_, MenCapture::ForwardAndBackward) => {
            tr!(
                "A man becomes a king only if its move ends on the far row. If it can capture on, it must."
            )
        }
        _ => tr!("A man that reaches the far row becomes a king, which ends the move."),
    }
}

fn precedence(rules: Rules) -> String {
    let criteria: Vec<String> = rules.book().precedence.iter().map(ToString::to_string).collect();
    let choice = if criteria.is_empty() {
        tr!("any capture may be chosen").into()
    } else {
        criteria
            .into_iter()
            .reduce(|rule, next| tr!("{rule}; if that is equal, {next}", rule, next))
            .unwrap_or_default()
    };
    format!(
        "{} {}.",
        tr!("If you can take, you must, and go on while you can."),
        capitalised(&choice)
    )
}

fn draws(rules: Rules) -> String {
    let book = rules.book();
    let mut draws = vec![
        tr!("one position {n} time" | "one position {n} times" % book.repetitions),
        tr!("{n} move each with no capture and no man moved"
            | "{n} moves each with no capture and no man moved" % book.quiet_moves),
    ];
    draws.extend(book.endgame_limits.iter().map(ToString::to_string));
    tr!(
        "A side with no piece or no move loses. These are draws: {draws}.",
        draws = draws.join(tr!("between the items of a list" => "; "))
    )
}

/// `before` are the other rules that the player last played by, if there are any.
pub fn show(ui: &mut Ui, rules: Rules, before: Option<Rules>) {
    let differs =
        |topic: &Topic| before.is_some_and(|it| topic.sentence(it) != topic.sentence(rules));
    let (different, same): (Vec<Topic>, Vec<Topic>) =
        Topic::VARIANTS.iter().copied().partition(differs);
    if let Some(before) = before {
        help::heading(
            ui,
            &tr!("How {rules} differs from {other}", rules, other = words::rules_name(before)),
        );
        for topic in different {
            difference(ui, topic, rules, before);
        }
        help::heading(ui, tr!("The same in both"));
    }
    let sentences: Vec<String> = same.iter().filter_map(|topic| topic.sentence(rules)).collect();
    ui.label(sentences.join(" "));
}

fn difference(ui: &mut Ui, topic: Topic, rules: Rules, before: Rules) {
    let now = topic.sentence(rules);
    let pieces = topic.pieces(rules);
    ui.horizontal_top(|ui| {
        if !pieces.is_empty() && now.is_some() {
            diagram::show(ui, rules, pieces);
        }
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            if let Some(now) = now {
                ui.add(Label::new(now).wrap());
            }
            if let Some(then) = topic.sentence(before) {
                let rules_then = words::rules_name(before);
                let text = match topic.sentence(rules) {
                    None => tr!("Only in {rules}: {rule}", rules = rules_then, rule = then),
                    Some(_) => tr!("In {rules}: {rule}", rules = rules_then, rule = then),
                };
                ui.add(Label::new(RichText::new(text).small().weak()).wrap());
            }
        });
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::checkers::Captures;

    fn shown(topic: Topic, rules: Rules) -> String {
        let moves = diagram::position(rules, topic.pieces(rules)).moves(Captures::Forced);
        let victims: Vec<String> =
            moves.iter().map(|mv| mv.victims().count().to_string()).collect();
        victims.join(" ")
    }

    #[test]
    fn each_diagram_shows_what_its_sentence_says() {
        for (topic, rules, victims) in [
            (Topic::Men, Rules::English, "1"),
            (Topic::Men, Rules::Italian, "1"),
            (Topic::Men, Rules::Frisian, "1 1"),
            (Topic::StraightCaptures, Rules::Frisian, "1 1"),
            (Topic::Kings, Rules::English, "0 0 0 0"),
            (Topic::Kings, Rules::Spanish, "1 1 1"),
            (Topic::Crowning, Rules::Russian, "2"),
            (Topic::Crowning, Rules::Pool, "2"),
            (Topic::Crowning, Rules::Czech, "1"),
            (Topic::Precedence, Rules::Russian, "1 2"),
            (Topic::Precedence, Rules::Czech, "1"),
            (Topic::Precedence, Rules::International, "2"),
            (Topic::Precedence, Rules::Frisian, "2"),
        ] {
            assert_eq!(shown(topic, rules), victims, "{:?}", topic.sentence(rules));
        }
    }

    #[test]
    fn any_two_sets_of_rules_differ_in_words() {
        for (index, &one) in Rules::VARIANTS.iter().enumerate() {
            for &other in &Rules::VARIANTS[..index] {
                assert!(Topic::VARIANTS.iter().any(|it| it.sentence(one) != it.sentence(other)));
            }
        }
    }
}
