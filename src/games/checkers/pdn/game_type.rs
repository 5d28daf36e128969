//! Which rules a game's tags name: its GameType, and the Variant that some sites add.

use strum::VariantArray;

use super::Fault;
use crate::games::checkers::{Notation, Rules, Tags};

/// Portuguese draughts has a number of its own, and the Spanish rules.
const PORTUGUESE: &str = "28";
/// The games that Arcade does not play, by their numbers. The last three are lidraughts' own.
const OTHERS: [(&str, &str); 8] = [
    ("0", "Chess"),
    ("27", "Canadian draughts"),
    ("30", "Turkish draughts"),
    ("31", "Thai draughts"),
    ("41", "Spantsiretti draughts"),
    ("96", "Breakthrough draughts"),
    ("97", "Frysk"),
    ("98", "Antidraughts"),
];

/// In a Variant tag, each says that the aim is to lose.
const LOSING: [&str; 4] = ["giveaway", "suicide", "losing", "poddavki"];

/// The parts of the GameType: number, first mover, width, height, notation, and whether mirrored.
fn parts(tags: &Tags) -> Vec<&str> {
    tags.get("GameType").map_or(Vec::new(), |value| value.split(',').map(str::trim).collect())
}

fn numbered(number: &str) -> Option<Rules> {
    let is_numbered = |rules: &Rules| number.parse() == Ok(rules.book().game_type);
    let rules = Rules::VARIANTS.iter().copied().find(is_numbered);
    rules.or((number == PORTUGUESE).then_some(Rules::Spanish))
}

/// Nothing if the Variant tag names no game that is known.
fn by_variant(tags: &Tags) -> Option<Result<Rules, Fault>> {
    let variant = tags.get("Variant")?.to_lowercase();
    let has_word =
        |word: &str| variant.split(|letter: char| !letter.is_alphabetic()).any(|it| it == word);
    let is_named = |name: &str| name.to_lowercase().split(' ').next().is_some_and(has_word);
    if LOSING.into_iter().any(has_word) {
        return Some(Err(Fault::Variant("Giveaway draughts".into())));
    }
    if let Some((_, name)) = OTHERS.into_iter().find(|(_, name)| is_named(name)) {
        return Some(Err(Fault::Variant(name.into())));
    }
    let names = Rules::VARIANTS.iter().map(|&rules| (rules.name(), rules));
    let mut names = names.chain([("Portuguese", Rules::Spanish), ("American", Rules::English)]);
    names.find(|(name, _)| is_named(name)).map(|(_, rules)| Ok(rules))
}

/// The rules that the tags name, if they name any. Sites give the numbers that Arcade does not play
/// to games of their own choice, so there a name counts before a number. So does one that refuses.
pub fn named_rules(tags: &Tags) -> Option<Result<Rules, Fault>> {
    let parts = parts(tags);
    let has_known_number = parts.first().copied().and_then(numbered).is_some();
    if let Some(named) = by_variant(tags).filter(|named| named.is_err() || !has_known_number) {
        return Some(named);
    }
    let number = *parts.first()?;
    let refusal = |name: &str| Fault::Variant(format!("{name} (GameType {:.24})", parts.join(",")));
    let Some(rules) = numbered(number) else {
        let known = OTHERS.into_iter().find(|(known, _)| *known == number);
        return Some(Err(refusal(known.map_or("another game", |(_, name)| name))));
    };
    let has_its_board = parts.iter().skip(2).take(2).all(|side| side.parse() == Ok(rules.size()));
    Some(match parts[..] {
        ["23", _, _, _, _, "1"] => Err(refusal("Jamaican draughts")),
        _ if has_its_board => Ok(rules),
        _ => Err(refusal("a game on another board")),
    })
}

/// Whether the GameType gives the first mover the other colour, as much of the world does in Pool.
pub fn swaps_colours(tags: &Tags, rules: Rules) -> bool {
    let second_mover = format!("{:.1}", rules.first_mover().other());
    rules == Rules::Pool && parts(tags).get(1) == Some(&second_mover.as_str())
}

/// The GameType of a game by `rules` as Arcade writes it. What was `written` stays if it is true of that.
pub fn standard(written: &str, rules: Rules) -> String {
    let book = rules.book();
    let notation = match book.notation {
        Notation::Letters => "A0",
        Notation::Numbers if book.numbered_from == book.first_mover => "N1",
        Notation::Numbers => "N2",
    };
    let size = rules.size();
    let mirrored = u8::from(book.is_mirrored);
    let details = format!(",{:.1},{size},{size},{notation},{mirrored}", book.first_mover);
    let number = written.split(',').next().unwrap_or_default().trim();
    match numbered(number) {
        Some(named) if named == rules && written == format!("{number}{details}") => written.into(),
        Some(named) if named == rules => number.into(),
        _ => book.game_type.to_string(),
    }
}
