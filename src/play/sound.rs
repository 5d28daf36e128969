/// The sounds that a game can ask for. The window synthesises them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::EnumIter)]
pub enum Sound {
    Hit,
    Wall,
    Launch,
    Point,
    Brick,
    Blast,
    Bonus,
    Hex,
    Move,
    Capture,
    Crown,
    PickUp,
    Loss,
    Win,
}
