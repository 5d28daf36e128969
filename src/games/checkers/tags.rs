//! The facts about a game that PDN writes above its moves, such as `[Black "Ada"]`.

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

    /// Drops all but the tags that say how the game is set up.
    pub fn keep_only_setup(&mut self) {
        self.0.retain(|(name, _)| matches!(name.as_str(), "FEN" | "SetUp" | "Captures"));
    }

    /// The result, unless the game is unfinished.
    pub fn result(&self) -> Option<&str> {
        self.get("Result").filter(|result| *result != "*")
    }

    /// Who played, where, and how it ended. Each part is cut to a length that a line can show.
    pub fn title(&self) -> String {
        let players = match (self.get("Black"), self.get("White")) {
            (Some(black), Some(white)) => Some(format!("{black:.60} – {white:.60}")),
            (Some(player), None) | (None, Some(player)) => Some(format!("{player:.60}")),
            (None, None) => None,
        };
        let event = self.get("Event").map(|event| format!("{event:.100}"));
        let result = self.result().map(|result| format!("{result:.20}"));
        let parts: Vec<String> = [players, event, result].into_iter().flatten().collect();
        parts.join(" · ")
    }
}
