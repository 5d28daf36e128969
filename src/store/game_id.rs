/// Tells one game from every other, whichever window it is open in.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct GameId(String);

impl GameId {
    pub fn fresh() -> Self {
        Self(format!("{:016x}", crate::platform::entropy()))
    }
}
