//! What a game's tags say about its start, and their standard spelling.

use super::tokens::DASHES;
use super::{game_type, resolve};
use crate::games::checkers::tags::result_value;
use crate::games::checkers::{Captures, FenError, Notation, Position, Rules, Tags, WrittenMove};
use crate::helpers::text;

/// Names that are written this way whatever letter case a file gives them.
const STANDARD_NAMES: &str = "Event Site Date Round White Black Result ResultFormat FEN SetUp \
    GameType Annotator PlyCount Time TimeControl Termination Opening Variant Captures";
/// What Italian files call the tags.
const TRANSLATED_NAMES: [(&str, &str); 6] = [
    ("Bianco", "White"),
    ("Nero", "Black"),
    ("Risultato", "Result"),
    ("Dati", "Event"),
    ("Anno", "Date"),
    ("Apertura", "Opening"),
];

/// The standard's name for a tag, if it has one.
pub fn standard_name(name: &str) -> Option<&'static str> {
    let standard = STANDARD_NAMES.split(' ').map(|standard| (standard, standard));
    let mut known = standard.chain(TRANSLATED_NAMES);
    known.find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, standard)| standard)
}

pub fn add_tag(tags: &mut Tags, name: &str, value: &str) {
    let name = standard_name(name).map_or_else(|| text::capitalised(name), str::to_owned);
    tags.0.push((name, value.replace("\\\"", "\"")));
}

/// The form that English checkers gives a result.
pub fn standard_result(result: &str) -> Option<&'static str> {
    match result.replace(' ', "").replace(DASHES, "-").to_lowercase().as_str() {
        "1-0" | "2-0" => Some("1-0"),
        "0-1" | "0-2" => Some("0-1"),
        "1/2-1/2" | "½-½" | "1/2" | "1-1" | "draw" | "drawn" => Some("1/2-1/2"),
        "0-0" => Some("0-0"),
        "*" | "" | "?" => Some("*"),
        _ => None,
    }
}

pub fn captures(tags: &Tags) -> Captures {
    match tags.get("Captures") {
        Some(value) if value.eq_ignore_ascii_case("optional") => Captures::Optional,
        _ => Captures::Forced,
    }
}

/// The position of a FEN in a game with these tags. If the FEN has `?` for the side to move, the
/// `next` move tells whose turn it is.
pub fn position(
    tags: &Tags,
    rules: Rules,
    fen: &str,
    next: Option<WrittenMove>,
) -> Result<Position, FenError> {
    // Letters tell against rules that have numbers, unless the game itself names those rules.
    let is_named = game_type::named_rules(tags).is_some();
    let notation = if is_named { Notation::Letters } else { rules.notation() };
    let position = if game_type::swaps_colours(tags, rules) {
        Position::from_fen_in(notation, rules, &with_colours_swapped(fen))?
    } else {
        Position::from_fen_in(notation, rules, fen)?
    };
    let can_move =
        |position| resolve::line(position, Captures::Optional, next.as_slice()).fault.is_none();
    let is_others_turn =
        fen.trim_start().starts_with('?') && !can_move(position) && can_move(position.passed());
    Ok(if is_others_turn { position.passed() } else { position })
}

fn with_colours_swapped(fen: &str) -> String {
    let swapped = |part: &str| match part.trim_start().split_at_checked(1) {
        Some(("W" | "w", rest)) => format!("B{rest}"),
        Some(("B" | "b", rest)) => format!("W{rest}"),
        _ => part.into(),
    };
    fen.split(':').map(swapped).collect::<Vec<_>>().join(":")
}

/// Gives the tags of a game the values that PDN 3.0 allows.
pub fn standardise(tags: &mut Tags, rules: Rules, start: Option<Position>) {
    if game_type::swaps_colours(tags, rules) {
        for (name, _) in &mut tags.0 {
            if let Some(rest) = name.strip_prefix("White") {
                *name = format!("Black{rest}");
            } else if let Some(rest) = name.strip_prefix("Black") {
                *name = format!("White{rest}");
            }
        }
    }
    // Some sites call the players P1 and P2, in the order in which they move.
    for (alias, colour) in ["P1", "P2"].into_iter().zip(rules.sides().map(|it| it.to_string())) {
        if tags.get(&colour).is_none()
            && let Some((name, _)) = tags.0.iter_mut().find(|(name, _)| name == alias)
        {
            *name = colour;
        }
    }
    let has_own_results = tags.get("ResultFormat").is_some();
    for (name, value) in &mut tags.0 {
        match name.as_str() {
            "FEN" => {
                if let Some(position) = start {
                    *value = position.to_string();
                }
            }
            "GameType" => *value = game_type::standard(value, rules),
            "Result" if !has_own_results => match standard_result(value) {
                Some(result) => {
                    let of_rules = result_value(result).map(|it| rules.book().results[it as usize]);
                    *value = of_rules.unwrap_or(result).into();
                }
                None => *name = "ResultText".into(),
            },
            _ => {}
        }
    }
}
