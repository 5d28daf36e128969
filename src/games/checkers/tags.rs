//! The facts about a game that PDN writes above its moves, such as `[Black "Ada"]`.

use super::tables::Value;
use super::{Colour, Rules};

/// The tags that say how a game is set up.
const SETUP: [&str; 5] = ["FEN", "SetUp", "Captures", "GameType", "Variant"];

/// Names and values, in the order of the file. Names are compared in any letter case.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tags(pub(super) Vec<(String, String)>);

impl Tags {
    /// The first value of a tag that is not blank.
    pub fn get(&self, name: &str) -> Option<&str> {
        let named = self.0.iter().filter(|(tag, _)| tag.eq_ignore_ascii_case(name));
        named.map(|(_, value)| value.trim()).find(|value| !matches!(*value, "" | "?"))
    }

    pub fn set(&mut self, name: &str, value: &str) {
        match self.0.iter_mut().find(|(tag, _)| tag.eq_ignore_ascii_case(name)) {
            Some((_, old)) => *old = value.into(),
            None => self.0.push((name.into(), value.into())),
        }
    }

    /// The tags that a person may change: all but those of the setup.
    pub fn editable(&self) -> impl Iterator<Item = (&str, &str)> {
        let all = self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()));
        all.filter(|(name, _)| Self::can_edit(name))
    }

    fn can_edit(name: &str) -> bool {
        name.starts_with(|first: char| first.is_ascii_alphabetic())
            && name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_')
            && !SETUP.iter().any(|setup| setup.eq_ignore_ascii_case(name))
    }

    /// Sets a tag to what a person has typed, or removes it if that is blank. Tells whether the tag
    /// may be changed.
    pub fn edit(&mut self, name: &str, typed: &str) -> bool {
        if !Self::can_edit(name) {
            return false;
        }
        let value = typed.split_whitespace().collect::<Vec<_>>().join(" ");
        if value.is_empty() {
            self.0.retain(|(tag, _)| !tag.eq_ignore_ascii_case(name));
        } else {
            self.set(name, &value);
        }
        true
    }

    /// The result, unless the game is unfinished.
    pub fn result(&self) -> Option<&str> {
        self.get("Result").filter(|result| *result != "*")
    }

    /// How the game ended for one side. The first number belongs to the side that begins a game.
    pub fn result_for(&self, colour: Colour, rules: Rules) -> Option<Value> {
        let result = result_value(self.result()?)?;
        Some(if colour == rules.first_mover() { result } else { result.opposite() })
    }

    /// Who played, where, when, and how it ended. Each part is cut to a length that a line can show.
    pub fn title(&self, rules: Rules) -> String {
        let [first, second] = rules.sides().map(|colour| self.get(&colour.to_string()));
        let players = match (first, second) {
            (Some(first), Some(second)) => Some(format!("{first:.60} – {second:.60}")),
            (Some(player), None) | (None, Some(player)) => Some(format!("{player:.60}")),
            (None, None) => None,
        };
        let event = self.get("Event").map(|event| format!("{event:.100}"));
        let result = self.result().map(|result| format!("{result:.20}"));
        let date = self.get("Date").filter(|date| !date.starts_with('?'));
        let date = date.map(|date| format!("{:.20}", date.trim_end_matches(['?', '.', '-', '/'])));
        let parts: Vec<String> = [players, event, date, result].into_iter().flatten().collect();
        parts.join(" · ")
    }
}

/// What a result says of the first mover, whether a win counts one point or two.
pub(super) fn result_value(result: &str) -> Option<Value> {
    match result {
        "1-0" | "2-0" => Some(Value::Win),
        "0-1" | "0-2" => Some(Value::Loss),
        "1/2-1/2" | "1-1" => Some(Value::Draw),
        _ => None,
    }
}

/// How the names of the tags begin that Arcade keeps for itself.
pub const OWN_TAGS: &str = "Arcade";

/// The tag that tells a game played here from every other.
pub const ID_TAG: &str = "ArcadeGame";
