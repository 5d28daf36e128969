/// Tells one game from every other, whichever window it is open in.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct GameId(String);

impl GameId {
    pub fn numbered(number: u64) -> Self {
        Self(format!("{number:016x}"))
    }
}

impl std::fmt::Display for GameId {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}
