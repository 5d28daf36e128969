//! How good a position is under rules that have no network: material, and a few plain terms.

use super::grid::cells;
use super::{Colour, Position};

const MAN: i32 = 100;
const SHORT_KING: i32 = 130;
const FLYING_KING: i32 = 300;
/// For a man that guards the row on which the rival's men are crowned.
const BACK_ROW: i32 = 7;
/// For each column between a piece and the nearer side of the board.
const CENTRE: i32 = 2;
/// For a man on the brink of the far row, when the board is nearly empty.
const ADVANCE: i32 = 30;
const LONG_DIAGONAL: i32 = 15;
/// Fewer pieces than this seldom catch a flying king.
const KING_CATCHERS: u32 = 4;

/// The lead of the side to move in men and kings, in points.
pub(super) fn material(position: &Position) -> i32 {
    let king = if position.rules.book().kings_fly { FLYING_KING } else { SHORT_KING };
    let worth = |colour| {
        let army = position.army(colour);
        MAN * army.men() as i32 + king * army.kings as i32
    };
    worth(position.turn) - worth(position.turn.other())
}

/// In points, for the side to move.
///
/// ```text
/// material, of which a lead counts more as the board empties, so that the leader trades
/// plus the placing of one's pieces, less the rival's
/// a small part of that if the leader has too few pieces to catch the rival's king
/// ```
pub(super) fn judge(position: &Position) -> i32 {
    let book = position.rules.book();
    let at_start = 2 * position.rules.army() as i32;
    let taken_percent = (100 - 100 * position.piece_count() as i32 / at_start).max(0);
    let lead = material(position);
    let [own, rival] =
        [position.turn, position.turn.other()].map(|side| placing(position, side, taken_percent));
    let score = lead + lead * taken_percent / 400 + own - rival;
    let leader = if score > 0 { position.turn } else { position.turn.other() };
    // Captures along rows and columns catch a king much sooner.
    let is_drawish = book.kings_fly
        && !book.has_straight_captures
        && position.army(leader.other()).kings > 0
        && position.count(leader) < KING_CATCHERS;
    if is_drawish { score / 8 } else { score }
}

fn placing(position: &Position, side: Colour, taken_percent: i32) -> i32 {
    let grid = position.grid();
    let pieces = position.pieces(side);
    let men = pieces & !position.kings;
    let kings_fly = position.rules.book().kings_fly;
    let mut score = 0;
    for cell in cells(if kings_fly { men } else { pieces }) {
        let (column, _) = grid.place(cell);
        score += CENTRE * i32::from(column.min(grid.size - 1 - column));
    }
    let advance: i32 = cells(men).map(|man| i32::from(grid.advance(man, side)).pow(2)).sum();
    score += ADVANCE * advance * taken_percent / (100 * i32::from(grid.size - 2).pow(2));
    if position.army(side.other()).men() > 0 {
        score += BACK_ROW * (men & position.far_row(side.other())).count_ones() as i32;
    }
    if kings_fly && pieces & position.kings & grid.long_diagonal != 0 {
        score += LONG_DIAGONAL;
    }
    score
}
