//! The rules of the games that name none. Many real files have no GameType.

use super::reader::{Reader, SizeLimits};
use super::{Fault, ParsedGame, build};
use crate::games::checkers::Rules;

/// The rules are judged by this much text, which is some five hundred games.
const SAMPLE_BYTES: usize = 256 << 10;

/// Of rules that fit equally well, the earlier are taken.
const LIKELIEST_FIRST: [Rules; 9] = [
    Rules::English,
    Rules::International,
    Rules::Italian,
    Rules::Russian,
    Rules::Brazilian,
    Rules::Spanish,
    Rules::Pool,
    Rules::Czech,
    Rules::Frisian,
];

/// The rules for a file's games that name none.
#[derive(Clone, Debug, PartialEq)]
pub enum UntaggedRules {
    /// Somebody has said which they are.
    Told(Rules),
    /// Most of the games are legal by these, and by no others as many; or these are the English.
    Inferred(Rules),
    /// The first are taken, but the others fit just as well.
    Guessed(Rules, Vec<Rules>),
}

/// How well some rules fit the sample. The more the better, in the order of the fields.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    legal_games: usize,
    /// These two tell rules apart only while no game is legal.
    games_set_up: usize,
    plies: usize,
}

impl UntaggedRules {
    pub fn rules(&self) -> Rules {
        match *self {
            Self::Told(rules) | Self::Inferred(rules) | Self::Guessed(rules, _) => rules,
        }
    }

    /// From the games at `offset` and after it.
    ///
    /// ```text
    /// for each set of rules: replay the sample, unless it soon fails more often than the best so far
    /// take those that fit best; if the English are among them, take those alone
    /// ```
    pub(super) fn infer(text: &str, offset: usize) -> Self {
        let (english, mut fewest_faults) = fit(text, offset, Rules::English, usize::MAX);
        if fewest_faults == 0 {
            return Self::Inferred(Rules::English);
        }
        // A game that begins as an English one, and goes wrong by all rules, is an English one.
        let begins_as_english = english.plies >= 2;
        let beats_english = |fit: Fit| fit > english && (fit.legal_games > 0 || !begins_as_english);
        let mut best = english;
        let mut fitting = Vec::new();
        for rules in LIKELIEST_FIRST.into_iter().skip(1) {
            let (fit, faults) = fit(text, offset, rules, fewest_faults);
            if fit < best || !beats_english(fit) {
                continue;
            }
            if fit > best {
                fitting.clear();
            }
            fitting.push(rules);
            best = fit;
            fewest_faults = faults;
        }
        match fitting[..] {
            [] => Self::Inferred(Rules::English),
            [rules] => Self::Inferred(rules),
            [rules, ..] => Self::Guessed(rules, fitting.split_off(1)),
        }
    }
}

/// How `rules` fit, and how many games have a fault. It stops once those are more than `most_faults`.
fn fit(text: &str, start: usize, rules: Rules, most_faults: usize) -> (Fit, usize) {
    let untagged = UntaggedRules::Inferred(rules);
    let mut fit = Fit::default();
    let mut faults = 0;
    let mut offset = start;
    while offset - start < SAMPLE_BYTES && faults <= most_faults {
        let Ok(Some(raw)) = Reader::new(text, offset, SizeLimits::Enforced, rules).game() else {
            break;
        };
        let ParsedGame { span, names_rules, fault, plies, .. } = build::game(raw, &untagged);
        offset = span.end;
        if !names_rules {
            // A move that may be two legal ones says nothing against the rules.
            let is_legal = matches!(fault, None | Some(Fault::Ambiguous(..)));
            faults += usize::from(!is_legal);
            fit.legal_games += usize::from(is_legal);
            fit.games_set_up += usize::from(!fault.as_ref().is_some_and(Fault::prevents_setup));
            fit.plies += plies;
        }
    }
    if fit.legal_games > 0 {
        fit = Fit { legal_games: fit.legal_games, ..Fit::default() };
    }
    (fit, faults)
}
