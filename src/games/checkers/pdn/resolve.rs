//! Turns written moves into legal ones.

use super::tokens::{Kind, Tokens};
use super::{Fault, header};
use crate::games::checkers::written::WrittenMove;
use crate::games::checkers::{Captures, Game, Move, Position};

/// More readings than this of a run of short captures are not followed.
const MOST_READINGS: usize = 64;

/// The legal moves behind a line, and what stopped it if anything did.
pub struct Resolved {
    pub moves: Vec<Move>,
    pub fault: Option<Fault>,
}

/// One way to understand the moves so far.
#[derive(Clone)]
struct Reading {
    position: Position,
    moves: Vec<Move>,
}

impl Reading {
    fn play(&mut self, mv: Move) {
        self.position = self.position.after(mv);
        self.moves.push(mv);
    }
}

/// The move that `word` names in the current position of `game`.
pub fn one_move(word: &str, game: &Game) -> Result<Move, Fault> {
    let kinds: Vec<Kind> = Tokens { text: word, offset: 0 }.map(|token| token.kind).collect();
    let [Kind::Move(written)] = kinds[..] else {
        return Err(Fault::NotAMove(word.into(), game.rules()));
    };
    let resolved = line(*game.position(), game.captures(), &[written]);
    match resolved.fault {
        Some(fault) => Err(fault),
        None => Ok(resolved.moves[0]),
    }
}

/// Makes the moves that a person has typed, with or without their numbers and a result. At a fault
/// the moves before it have been made, and the error has the text from there on.
pub fn push_moves<'a>(text: &'a str, game: &mut Game) -> Result<(), (Fault, &'a str)> {
    let is_gap = |letter: char| letter.is_whitespace() || matches!(letter, ',' | ';' | '…');
    let mut rest = text;
    for word in text.split_inclusive(is_gap) {
        // A move's number ends in a dot, and may touch the move.
        let written = word.trim_end_matches(is_gap).rsplit('.').next().unwrap_or_default();
        if header::standard_result(written).is_none() {
            let mv = one_move(written.trim_end_matches(['!', '?']), game);
            game.push(mv.map_err(|fault| (fault, rest))?);
        }
        rest = &rest[word.len()..];
    }
    Ok(())
}

/// ```text
/// keep every reading of the line so far; there is nearly always one
/// for each written move, extend each reading by each legal move that fits
///     readings that reach the same position are one; those that nothing fits are dropped
///     if none is left, the move is illegal
/// if several are left at the end, the move at which they part is ambiguous
/// ```
pub fn line(start: Position, captures: Captures, line: &[WrittenMove]) -> Resolved {
    let mut readings = vec![Reading { position: start, moves: Vec::with_capacity(line.len()) }];
    let mut meanings = Vec::new();
    for written in line {
        if let [reading] = &mut readings[..] {
            written.meanings(&reading.position, captures, &mut meanings);
            if let [mv] = meanings[..] {
                reading.play(mv);
                continue;
            }
        }
        let extended = extend(&mut readings, written, captures);
        if extended.is_empty() {
            let Reading { position, moves } = readings.swap_remove(0);
            let objection = written.objection(&position, captures);
            let fault = Fault::Illegal(*written, objection, position.moves(captures));
            return Resolved { moves, fault: Some(fault) };
        }
        readings = extended;
    }
    let mut moves = readings.swap_remove(0).moves;
    let parting = |other: &Reading| moves.iter().zip(&other.moves).position(|(a, b)| a != b);
    let Some(fork) = readings.iter().filter_map(parting).min() else {
        return Resolved { moves, fault: None };
    };
    moves.truncate(fork);
    let position = moves.iter().fold(start, |position, &mv| position.after(mv));
    line[fork].meanings(&position, captures, &mut meanings);
    Resolved { moves, fault: Some(Fault::Ambiguous(line[fork], meanings)) }
}

/// The readings that go on by `written`. Those that do are emptied, to spare copying their moves.
fn extend(readings: &mut [Reading], written: &WrittenMove, captures: Captures) -> Vec<Reading> {
    let mut extended: Vec<Reading> = Vec::new();
    let mut meanings = Vec::new();
    for reading in readings {
        written.meanings(&reading.position, captures, &mut meanings);
        while let Some(mv) = meanings.pop() {
            let position = reading.position.after(mv);
            let is_known = extended.iter().any(|other| other.position == position);
            if is_known || extended.len() == MOST_READINGS {
                continue;
            }
            let mut moves = if meanings.is_empty() {
                std::mem::take(&mut reading.moves)
            } else {
                reading.moves.clone()
            };
            moves.push(mv);
            extended.push(Reading { position, moves });
        }
    }
    extended
}
