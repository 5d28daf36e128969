//! FEN, a position in one line: `B:W21-32:B1-12`.

use std::fmt;
use std::str::FromStr;

use super::moves::MOST_HOPS;
use super::{Colour, Notation, Position, Rules, Square};

/// Why a text is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FenError {
    /// It does not begin with the side to move.
    Turn,
    /// The side to move stands in it twice.
    DoubledTurn,
    /// A list of pieces has no colour, or a colour has two lists.
    List,
    /// This is neither a square nor a range of squares.
    Entry(String),
    /// This square belongs to a larger board than that of these rules.
    LargerBoard(u8, Rules),
    /// Its squares have letters, and these rules number them.
    Letters(Rules),
    /// This side has more pieces than a move could list as taken.
    TooMany(Colour),
    /// This square is listed twice.
    Occupied(Square),
    /// This side has no list of pieces, not even an empty one.
    Missing(Colour),
    /// The quotes around it are never closed, so its last squares may be missing.
    Unclosed,
}

fn colour(letter: &str) -> Option<Colour> {
    match letter {
        // American books call the darker side Red.
        "B" | "R" => Some(Colour::Black),
        "W" => Some(Colour::White),
        _ => None,
    }
}

/// Reads a position of English checkers.
impl FromStr for Position {
    type Err = FenError;

    fn from_str(text: &str) -> Result<Self, FenError> {
        Self::from_fen(Rules::English, text)
    }
}

impl Position {
    /// Takes numbers, or letters where the rules write them; and ranges, spaces, either letter case
    /// and a final dot. A man on its far row is crowned. If `?` stands for the side to move, that is
    /// the one that begins a game.
    ///
    /// # Errors
    /// If it is no FEN, or does not fit the board of `rules`.
    pub fn from_fen(rules: Rules, text: &str) -> Result<Self, FenError> {
        Self::from_fen_in(rules.notation(), rules, text)
    }

    /// Numbers are read in either `notation`.
    pub(super) fn from_fen_in(
        notation: Notation,
        rules: Rules,
        text: &str,
    ) -> Result<Self, FenError> {
        let text = text.to_ascii_uppercase().replace(char::is_whitespace, "");
        let (turn, lists) = text.trim_matches(['"', '.']).split_once(':').ok_or(FenError::Turn)?;
        let turn =
            if turn == "?" { rules.first_mover() } else { colour(turn).ok_or(FenError::Turn)? };
        let mut position = Self { turn, ..Self::empty_board(rules) };
        // Some collections write an empty board without its two colours.
        if lists == ":" {
            return Ok(position);
        }
        let is_list = |list: &&str| !list.is_empty() && !is_move_counter(list);
        let lists: Vec<&str> = lists.split(':').filter(is_list).collect();
        if let [first, _, _] = lists[..]
            && colour(first).is_some()
        {
            return Err(FenError::DoubledTurn);
        }
        let mut listed = Vec::new();
        for list in lists {
            let side = list.get(..1).and_then(colour).ok_or(FenError::List)?;
            if listed.contains(&side) {
                return Err(FenError::List);
            }
            listed.push(side);
            for entry in list[1..].split(',').filter(|entry| !entry.is_empty()) {
                position.place(side, entry, notation)?;
            }
            // The small board has no room for so long a capture.
            if rules.size() > 8 && position.count(side) as usize > MOST_HOPS {
                return Err(FenError::TooMany(side));
            }
        }
        match Colour::BOTH.into_iter().find(|side| !listed.contains(side)) {
            Some(side) => Err(FenError::Missing(side)),
            None => Ok(position),
        }
    }

    /// Puts the pieces of one entry on the board, such as `K5` or `1-12`.
    fn place(&mut self, side: Colour, entry: &str, notation: Notation) -> Result<(), FenError> {
        for square in squares_of(self.rules, entry, notation)? {
            if self.piece(square).is_some() {
                return Err(FenError::Occupied(square));
            }
            if side == self.turn {
                self.own |= square.bit();
            } else {
                self.rival |= square.bit();
            }
            if entry.starts_with('K') || square.bit() & self.far_row(side) != 0 {
                self.kings |= square.bit();
            }
        }
        Ok(())
    }
}

/// Some programs add these, such as H0 and F1.
fn is_move_counter(list: &str) -> bool {
    list.strip_prefix(['H', 'F']).is_some_and(|count| count.parse::<u32>().is_ok())
}

/// The squares of an entry such as `K5`, `C3` or `1-12`.
fn squares_of(rules: Rules, entry: &str, notation: Notation) -> Result<Vec<Square>, FenError> {
    let malformed = || FenError::Entry(entry.chars().take(12).collect());
    let square = |text: &str| {
        let name = text.strip_prefix('K').unwrap_or(text);
        match (name.as_bytes(), name.parse()) {
            ([b'A'..=b'H', b'1'..=b'8'], _) if notation == Notation::Numbers => {
                Err(FenError::Letters(rules))
            }
            (&[file @ b'A'..=b'H', rank @ b'1'..=b'8'], _) if rules.size() == 8 => {
                Square::lettered(rules, file - b'A', rank - b'1').ok_or_else(malformed)
            }
            (_, Ok(number @ 1..)) => {
                Square::new(rules, number).ok_or(FenError::LargerBoard(number, rules))
            }
            _ => Err(malformed()),
        }
    };
    let (first, last) = entry.split_once('-').unwrap_or((entry, entry));
    let numbers = square(first)?.number()..=square(last)?.number();
    if numbers.is_empty() {
        return Err(malformed());
    }
    Ok(numbers.filter_map(|number| Square::new(rules, number)).collect())
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.1}", self.turn)?;
        for side in [Colour::White, Colour::Black] {
            let entry = |square: Square| {
                format!("{}{square}", if self.kings & square.bit() == 0 { "" } else { "K" })
            };
            let squares = Square::all(self.rules).filter(|it| self.pieces(side) & it.bit() != 0);
            write!(f, ":{side:.1}{}", squares.map(entry).collect::<Vec<_>>().join(","))?;
        }
        Ok(())
    }
}
