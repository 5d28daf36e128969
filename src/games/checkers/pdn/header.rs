//! What a game's tags say about its variant and its start, and their standard spelling.

use super::tokens::DASHES;
use super::{Fault, resolve};
use crate::games::checkers::{Captures, FenError, Position, Tags, WrittenMove};
use crate::helpers::text;

pub const LETTER_VARIANTS: &str = "Russian draughts or another game whose squares have letters";

const ENGLISH: &str = "21";
/// The other games, by their GameType numbers.
const VARIANTS: [(&str, &str); 13] = [
    ("0", "chess"),
    ("20", "International draughts"),
    ("22", "Italian draughts"),
    ("23", "Pool checkers"),
    ("24", "Spanish draughts"),
    ("25", "Russian draughts"),
    ("26", "Brazilian draughts"),
    ("27", "Canadian draughts"),
    ("28", "Portuguese draughts"),
    ("29", "Czech draughts"),
    ("30", "Turkish draughts"),
    ("31", "Thai draughts"),
    ("40", "Frisian draughts"),
];
/// Names that are written this way whatever letter case a file gives them.
const STANDARD_NAMES: &str = "Event Site Date Round White Black Result ResultFormat FEN SetUp \
    GameType Annotator PlyCount Time TimeControl Termination Opening Variant Captures";

pub fn add_tag(tags: &mut Tags, name: &str, value: &str) {
    let standard = STANDARD_NAMES.split(' ').find(|known| known.eq_ignore_ascii_case(name));
    let name = standard.map_or_else(|| text::capitalised(name), str::to_owned);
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

fn game_type(tags: &Tags) -> Option<&str> {
    tags.get("GameType")?.split(',').next().map(str::trim)
}

/// Whether the tags say outright that this is English checkers.
pub fn says_english(tags: &Tags) -> bool {
    let variant = tags.get("Variant").unwrap_or_default().to_lowercase();
    match game_type(tags) {
        Some(number) => number == ENGLISH,
        None => variant.contains("english") || variant == "american",
    }
}

pub fn rule(tags: &Tags) -> Captures {
    match tags.get("Captures") {
        Some(value) if value.eq_ignore_ascii_case("optional") => Captures::Optional,
        _ => Captures::Forced,
    }
}

/// The position of a FEN. If that has `?` for the side to move, the `next` move tells whose turn it is.
pub fn position(fen: &str, next: Option<WrittenMove>) -> Result<Position, FenError> {
    let position: Position = fen.parse()?;
    let can_move =
        |position| resolve::line(position, Captures::Optional, next.as_slice()).fault.is_none();
    let is_whites_turn =
        fen.trim_start().starts_with('?') && !can_move(position) && can_move(position.passed());
    Ok(if is_whites_turn { position.passed() } else { position })
}

/// The first position, unless the tags name another variant.
pub fn start(tags: &Tags, first_move: Option<WrittenMove>) -> Result<Position, Fault> {
    if let Some(number) = game_type(tags).filter(|number| *number != ENGLISH) {
        let known = VARIANTS.iter().find(|(known, _)| *known == number);
        let name = known.map_or("another variant", |(_, name)| name);
        return Err(Fault::Variant(format!("{name} (GameType {number:.12})")));
    }
    if let Some(variant) = tags.get("Variant").map(str::to_lowercase) {
        let is_named = |name: &&str| {
            name.split(' ').next().is_some_and(|word| variant.contains(&word.to_lowercase()))
        };
        if let Some(name) = VARIANTS.iter().map(|(_, name)| *name).find(is_named) {
            return Err(Fault::Variant(name.into()));
        }
    }
    match tags.get("FEN") {
        Some(fen) => Ok(position(fen, first_move)?),
        None => Ok(Position::START),
    }
}

/// Gives the tags of an English game the values that PDN 3.0 allows.
pub fn standardise(tags: &mut Tags, start: Option<Position>) {
    // Some sites call the players P1 and P2, in the order in which they move.
    for (alias, colour) in [("P1", "Black"), ("P2", "White")] {
        if tags.get(colour).is_none()
            && let Some((name, _)) = tags.0.iter_mut().find(|(name, _)| name == alias)
        {
            *name = colour.into();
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
            // Moves are written with numbers, whatever notation they were read in.
            "GameType" if value != "21,B,8,8,N1,0" => *value = ENGLISH.into(),
            "Result" if !has_own_results => match standard_result(value) {
                Some(result) => *value = result.into(),
                None => *name = "ResultText".into(),
            },
            _ => {}
        }
    }
}
