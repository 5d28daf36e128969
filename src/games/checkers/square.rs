//! A square as players know it: where it lies, and what it is called.

use std::fmt;

use super::grid::{Bits, Cell};
use super::{Colour, Notation, Rules};

/// A dark square of the board that some rules are played on. It shows as those rules write it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    pub(super) cell: Cell,
    pub(super) rules: Rules,
}

impl Square {
    /// The square with this number, counted from 1.
    pub fn new(rules: Rules, number: u8) -> Option<Self> {
        let book = rules.book();
        if !(1..=book.grid.count()).contains(&number) {
            return None;
        }
        let from_top_left = renumbered(rules, number) - 1;
        let row = 2 * from_top_left / book.grid.size;
        let column = 2 * from_top_left % book.grid.size;
        Self::at(rules, column, row).or_else(|| Self::at(rules, column + 1, row))
    }

    /// The square in this file and rank, counted from 0. The first mover has a1 at the near left.
    pub(super) fn lettered(rules: Rules, file: u8, rank: u8) -> Option<Self> {
        let last = rules.size() - 1;
        match rules.first_mover() {
            Colour::White => Self::at(rules, file, last.checked_sub(rank)?),
            Colour::Black => Self::at(rules, last.checked_sub(file)?, rank),
        }
    }

    /// The square whose [`Square::place`] this is, if it is dark.
    pub(crate) fn at(rules: Rules, column: u8, row: u8) -> Option<Self> {
        let book = rules.book();
        let column =
            if book.is_mirrored { (rules.size() - 1).checked_sub(column)? } else { column };
        Some(Self { cell: book.grid.cell(column, row)?, rules })
    }

    /// All the squares, in the order of their numbers.
    pub(crate) fn all(rules: Rules) -> impl Iterator<Item = Self> {
        (1..).map_while(move |number| Self::new(rules, number))
    }

    pub fn rules(self) -> Rules {
        self.rules
    }

    /// Its number, from 1. Rules that write letters have numbers too.
    pub fn number(self) -> u8 {
        let (column, row) = self.place();
        renumbered(self.rules, (row * self.rules.size() + column) / 2 + 1)
    }

    /// Its file and its rank, from 0.
    pub(super) fn letters(self) -> (u8, u8) {
        let (column, row) = self.place();
        let last = self.rules.size() - 1;
        match self.rules.first_mover() {
            Colour::White => (column, last - row),
            Colour::Black => (last - column, row),
        }
    }

    /// Its column and row from the top left, counted from 0, as White sees the board.
    pub(crate) fn place(self) -> (u8, u8) {
        let book = self.rules.book();
        let (column, row) = book.grid.place(self.cell);
        (if book.is_mirrored { book.grid.size - 1 - column } else { column }, row)
    }

    pub(super) fn bit(self) -> Bits {
        self.cell.bit()
    }
}

/// Turns a count from Black's back row into the number of a square, and back.
fn renumbered(rules: Rules, number: u8) -> u8 {
    match rules.book().numbered_from {
        Colour::Black => number,
        Colour::White => rules.book().grid.count() + 1 - number,
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.rules.notation() {
            Notation::Numbers => self.number().fmt(f),
            Notation::Letters => {
                let (file, rank) = self.letters();
                write!(f, "{}{}", char::from(b'a' + file), rank + 1)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    #[test]
    fn each_board_has_its_own_dark_corner_and_its_own_first_square() {
        for (rules, first_square, corner_column, corner_name) in [
            (Rules::English, (1, 0), 0, "29"),
            (Rules::International, (1, 0), 0, "46"),
            (Rules::Russian, (1, 0), 0, "a1"),
            (Rules::Italian, (0, 0), 7, "32"),
            (Rules::Spanish, (7, 7), 7, "1"),
        ] {
            assert_eq!(Square::new(rules, 1).unwrap().place(), first_square, "{rules}");
            let corner = Square::at(rules, corner_column, rules.size() - 1).unwrap();
            assert_eq!(corner.to_string(), corner_name);
        }
    }

    #[test]
    fn a_squares_number_and_its_letters_lead_back_to_it() {
        for &rules in Rules::VARIANTS {
            assert_eq!(Square::all(rules).count(), usize::from(rules.size()).pow(2) / 2);
            for (number, square) in (1..).zip(Square::all(rules)) {
                let (file, rank) = square.letters();
                assert_eq!(square.number(), number);
                assert_eq!(Square::lettered(rules, file, rank), Some(square));
            }
        }
    }
}
