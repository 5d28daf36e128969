/// What a player does on a board, whose places are of type `P`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pick<P> {
    /// Chooses this place: a piece to move, or where it is to go.
    Place(P),
    /// Drags the selected piece. If it cannot go there, nothing happens.
    Drop { from: P, to: P },
    /// Lets go of the selected piece.
    Cancel,
}
