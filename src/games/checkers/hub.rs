//! The lines, positions and moves of version 2 of the Hub protocol, which draughts programs speak.

use std::fmt;

use strum::VariantArray;

use super::setup::Setup;
use super::{Captures, Colour, Game, Move, Piece, Position, Rank, Rules, Square};

const PIECES: [(char, Piece); 4] = [
    ('w', Piece { colour: Colour::White, rank: Rank::Man }),
    ('W', Piece { colour: Colour::White, rank: Rank::King }),
    ('b', Piece { colour: Colour::Black, rank: Rank::Man }),
    ('B', Piece { colour: Colour::Black, rank: Rank::King }),
];

/// One line: a command, and arguments such as `depth=3`, `pv="32-28 17-22"` or `infinite`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Message {
    pub command: String,
    /// The value of a flag is empty.
    arguments: Vec<(String, String)>,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum HubError {
    #[error("a position is W or B, and then one of w, W, b, B and e for each of the {0} squares")]
    Position(usize),
    #[error("{0:.40} is not a legal move")]
    Move(String),
}

impl Message {
    pub fn new(command: &str) -> Self {
        Self { command: command.into(), arguments: Vec::new() }
    }

    pub fn with(mut self, name: &str, value: impl fmt::Display) -> Self {
        self.arguments.push((name.into(), value.to_string()));
        self
    }

    /// Any line is a message, since what is not understood is to be ignored.
    pub fn read(line: &str) -> Self {
        let (command, mut rest) = split_word(line, char::is_whitespace);
        let mut message = Self::new(command);
        while !rest.is_empty() {
            let (name, after_name) =
                split_word(rest, |letter| letter.is_whitespace() || letter == '=');
            let (value, after_value) =
                after_name.strip_prefix('=').map_or(("", after_name), split_value);
            message.arguments.push((name.into(), value.into()));
            rest = after_value;
        }
        message
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        let (_, value) = self.arguments.iter().find(|(known, _)| known == name)?;
        Some(value)
    }

    pub fn number<T: std::str::FromStr>(&self, name: &str) -> Option<T> {
        self.get(name)?.parse().ok()
    }

    /// The `pos` message that leads to the current position of `game`.
    pub fn of_game(game: &Game) -> Self {
        // Only a Frisian king's run reaches back past the last capture or move of a man.
        let has_runs = game.rules().book().longest_king_run.is_some();
        let past = match game.captures() {
            // Other programs know no house rule, and would refuse a move that left a capture.
            Captures::Optional => &game.plies()[game.ply()..=game.ply()],
            Captures::Forced if has_runs => game.unbroken_past(),
            Captures::Forced => game.reversible_past(),
        };
        let message = Self::new("pos").with("pos", write_position(&past[0].position));
        let moves: Vec<Move> = past[1..].iter().filter_map(|ply| ply.mv).collect();
        if moves.is_empty() { message } else { message.with("moves", write_moves(&moves)) }
    }

    /// The game that a `pos` message gives.
    pub fn game(&self, rules: Rules) -> Result<Game, HubError> {
        let start = match self.get("pos") {
            None if self.get("start").is_some() => Position::start(rules),
            text => read_position(rules, text.unwrap_or_default())?,
        };
        let mut game = Game::new(start, Captures::Forced);
        for word in self.get("moves").unwrap_or_default().split_whitespace() {
            game.push(read_move(game.position(), word)?);
        }
        Ok(game)
    }
}

/// The first word of `text`, and what follows it, each without spaces around.
fn split_word(text: &str, ends_word: fn(char) -> bool) -> (&str, &str) {
    let text = text.trim();
    let (word, rest) = text.split_at(text.find(ends_word).unwrap_or(text.len()));
    (word, rest.trim_start())
}

fn split_value(text: &str) -> (&str, &str) {
    match text.trim_start().strip_prefix('"') {
        Some(quoted) => {
            let (value, rest) = quoted.split_once('"').unwrap_or((quoted, ""));
            (value, rest.trim_start())
        }
        None => split_word(text, char::is_whitespace),
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.command)?;
        for (name, value) in &self.arguments {
            // The protocol has no way to write a quote inside a value.
            let value = value.replace('"', "'");
            if value.is_empty() || value.contains([' ', '=']) {
                write!(f, " {name}=\"{value}\"")?;
            } else {
                write!(f, " {name}={value}")?;
            }
        }
        Ok(())
    }
}

/// The value of the parameter `variant`.
pub fn variant_name(rules: Rules) -> String {
    if rules == Rules::International { "normal".into() } else { rules.to_string() }
}

pub fn rules_of_variant(name: &str) -> Option<Rules> {
    let is_named = |&rules: &Rules| name == variant_name(rules) || name == rules.to_string();
    Rules::VARIANTS.iter().copied().find(is_named)
}

fn write_position(position: &Position) -> String {
    let letter = |square| {
        let known = PIECES.iter().find(|(_, piece)| Some(*piece) == position.piece(square));
        known.map_or('e', |(letter, _)| *letter)
    };
    format!(
        "{:.1}{}",
        position.turn(),
        Square::all(position.rules()).map(letter).collect::<String>()
    )
}

fn read_position(rules: Rules, text: &str) -> Result<Position, HubError> {
    let count = Square::all(rules).count();
    let malformed = || HubError::Position(count);
    let mut setup = Setup::empty(rules);
    let letters = match text.split_at_checked(1) {
        Some((turn @ ("W" | "B"), letters)) if letters.len() == count => {
            setup.set_turn(if turn == "W" { Colour::White } else { Colour::Black });
            letters
        }
        _ => return Err(malformed()),
    };
    for (square, letter) in
        Square::all(rules).zip(letters.chars()).filter(|&(_, letter)| letter != 'e')
    {
        let (_, piece) =
            PIECES.into_iter().find(|&(known, _)| known == letter).ok_or_else(malformed)?;
        setup.place(square, Some(piece));
    }
    // As in a FEN, a man on its far row is a king, and an army that no move could list is refused.
    Position::from_fen(rules, &setup.board().to_string()).map_err(|_| malformed())
}

/// A capture is its start, its end, and then what it takes: `28x19x23`.
pub fn write_move(mv: Move) -> String {
    let squares = [mv.from(), mv.to()].into_iter().chain(mv.victims());
    let numbers: Vec<String> = squares.map(|square| square.number().to_string()).collect();
    numbers.join(if mv.is_capture() { "x" } else { "-" })
}

pub fn write_moves(moves: &[Move]) -> String {
    moves.iter().copied().map(write_move).collect::<Vec<_>>().join(" ")
}

/// The moves of a line of play, up to the first that is not legal.
pub fn read_legal_moves(start: Position, text: &str) -> Vec<Move> {
    let next = |position: &mut Position, word| {
        let mv = read_move(position, word).ok()?;
        *position = position.after(mv);
        Some(mv)
    };
    text.split_whitespace().scan(start, next).collect()
}

/// The victims may come in any order.
pub fn read_move(position: &Position, text: &str) -> Result<Move, HubError> {
    let in_order = |text: &str| {
        let mut numbers: Vec<u8> =
            text.split(['x', '-']).map(str::parse::<u8>).collect::<Result<_, _>>().ok()?;
        numbers.get_mut(2..)?.sort_unstable();
        Some(numbers)
    };
    let wanted = in_order(text);
    let mut moves = position.moves(Captures::Forced).into_iter();
    moves.find(|&mv| in_order(&write_move(mv)) == wanted).ok_or_else(|| HubError::Move(text.into()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::checkers::tests::game_by;

    #[test]
    fn a_line_is_read_with_its_flags_quotes_and_stray_spaces() {
        let message = Message::read("  go  think pv = \"32-28 17-22\" depth=3 empty=\"\" =\r\n");
        let values = ["think", "pv", "depth", "empty", "ponder"].map(|name| message.get(name));
        assert_eq!(values, [Some(""), Some("32-28 17-22"), Some("3"), Some(""), None]);
        let written = Message::new("error").with("message", "a \"b\"").to_string();
        assert_eq!(written, "error message=\"a 'b'\"");
    }

    #[test]
    fn a_game_is_sent_from_its_last_capture_and_arrives_at_the_same_position() {
        let game = game_by(Rules::International, "W:WK46,50:B37,K2", "46x32 2-7 32-27");
        let line = Message::of_game(&game).to_string();
        assert!(
            line.starts_with("pos pos=BeBeee") && line.ends_with("w moves=\"2-7 32-27\""),
            "{line}"
        );
        assert_eq!(
            Message::read(&line).game(Rules::International).unwrap().position(),
            game.position()
        );
        assert_eq!(Message::read(&line).game(Rules::Russian), Err(HubError::Position(32)));
    }

    #[test]
    fn a_capture_names_its_victims_in_any_order() {
        let position = *game_by(Rules::International, "W:W32:B28,18", "").position();
        let mv = read_move(&position, "32x12x18x28").unwrap();
        assert_eq!(write_move(mv), "32x12x28x18");
        assert!(
            ["32x12", "32x23x12", "", "x"].iter().all(|text| read_move(&position, text).is_err())
        );
    }
}
