//! Turns written moves into legal ones.

use super::tokens::{Token, Tokens};
use super::{HOUSE_RULE, Item, Record, Written};
use crate::games::checkers::{Captures, FenError, Game, Move, Position};

/// More readings than this of a run of short captures are not followed.
const MOST_READINGS: usize = 64;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Fault {
    #[error("this is {0}, not English checkers")]
    Variant(String),
    #[error("the FEN tag is wrong: {0}")]
    Fen(#[from] FenError),
    #[error("{0} is not legal; {moves}", moves = listed("the legal moves are", .1))]
    Illegal(Written, Vec<Move>),
    #[error("{0} is ambiguous, and no later move settles it; {routes}", routes = listed("it could be", .1))]
    Ambiguous(Written, Vec<Move>),
    #[error("{0}")]
    Unreadable(&'static str),
}

fn listed(lead: &str, moves: &[Move]) -> String {
    let moves: Vec<String> = moves.iter().map(Move::to_string).collect();
    if moves.is_empty() {
        "there is no legal move".into()
    } else {
        format!("{lead} {}", moves.join(", "))
    }
}

/// A record's main line, as far as it is legal.
pub struct Replay {
    /// None if the game cannot be set up at all.
    pub start: Option<Position>,
    pub rule: Captures,
    pub moves: Vec<Move>,
    /// What is wrong with the ply after the last of `moves`.
    pub fault: Option<Fault>,
}

impl Replay {
    /// The game, at its last move.
    pub fn game(&self) -> Option<Game> {
        let mut game = Game::new(self.start?, self.rule);
        self.moves.iter().for_each(|&mv| game.push(mv));
        Some(game)
    }
}

impl Record {
    pub fn replay(&self) -> Replay {
        let is_optional =
            self.tag(HOUSE_RULE.0).is_some_and(|value| value.eq_ignore_ascii_case(HOUSE_RULE.1));
        let rule = if is_optional { Captures::Optional } else { Captures::Forced };
        let refused = |fault| Replay { start: None, rule, moves: Vec::new(), fault: Some(fault) };
        let start = match self.start() {
            Ok(start) => start,
            Err(fault) => return refused(fault),
        };
        let (moves, fault) = resolve(start, rule, &self.items);
        // One square over 32 late in a game is a slip of the pen; a game that cannot even begin is not ours.
        let is_large = |written: &Written| written.numbers().iter().any(|&number| number > 32);
        if fault.is_some() && moves.len() < 2 && written_moves(&self.items).any(is_large) {
            return refused(Fault::Variant(
                "International draughts or another game with squares over 32".into(),
            ));
        }
        let flaw = self.flaw.filter(|&(after, _)| after <= moves.len());
        match flaw {
            Some((after, flaw)) => Replay {
                start: Some(start),
                rule,
                moves: moves[..after].to_vec(),
                fault: Some(Fault::Unreadable(flaw)),
            },
            None => Replay { start: Some(start), rule, moves, fault },
        }
    }

    fn start(&self) -> Result<Position, Fault> {
        let kind =
            self.tag("GameType").and_then(|value| value.split(',').next()).map_or("21", str::trim);
        let name = match kind {
            "21" => return Ok(self.tag("FEN").map_or(Ok(Position::START), str::parse)?),
            "0" => "chess",
            "20" => "International draughts",
            "22" => "Italian draughts",
            "23" => "Pool checkers",
            "24" => "Spanish draughts",
            "25" => "Russian draughts",
            "26" => "Brazilian draughts",
            "27" => "Canadian draughts",
            "28" => "Portuguese draughts",
            "29" => "Czech draughts",
            "30" => "Turkish draughts",
            "31" => "Thai draughts",
            "40" => "Frisian draughts",
            _ => "another variant",
        };
        Err(Fault::Variant(format!("{name} (GameType {kind:.12})")))
    }
}

/// The move that `word` names in the current position of `game`.
pub fn one_move(word: &str, game: &Game) -> Result<Move, Fault> {
    let mut tokens = Tokens { text: word, at: 0, after_gap: false };
    let (Some(Token::Move(written)), None) = (tokens.next(), tokens.next()) else {
        return Err(Fault::Unreadable("expected a move such as 11-15 or 9x18x27"));
    };
    let (moves, fault) = resolve(*game.position(), game.rule(), &[Item::Move(written)]);
    fault.map_or_else(|| Ok(moves[0]), Err)
}

fn written_moves(items: &[Item]) -> impl Iterator<Item = &Written> {
    items
        .iter()
        .filter_map(|item| if let Item::Move(written) = item { Some(written) } else { None })
}

impl Written {
    /// Whether `mv` has these ends, and passes the squares between in order.
    fn fits(&self, mv: Move) -> bool {
        let [first, between @ .., last] = self.numbers() else { return false };
        let passes = || {
            let mut route = mv.route().skip(1).take(mv.victims().count().saturating_sub(1));
            between.iter().all(|&number| route.any(|square| square.number() == number))
        };
        (mv.from().number(), mv.to().number()) == (*first, *last)
            && (between.is_empty() || passes())
    }

    /// The legal moves that this may mean.
    fn meanings(&self, position: &Position, rule: Captures, found: &mut Vec<Move>) {
        found.clear();
        position.each_move(rule, |mv| found.extend(self.fits(mv).then_some(mv)));
        if found.len() > 1
            && let Some(&exact) = found.iter().find(|mv| mv.route().count() == self.length)
        {
            *found = vec![exact];
        }
    }
}

/// The legal moves behind a line, and what stopped it if anything did.
///
/// ```text
/// keep every reading of the line so far; there is nearly always one
/// for each written move, extend each reading by each legal move that fits
///     readings that reach the same position are one; those that nothing fits are dropped
///     if none is left, the move is illegal
/// if several are left at the end, the move at which they part is ambiguous
/// ```
pub(super) fn resolve(
    start: Position,
    rule: Captures,
    items: &[Item],
) -> (Vec<Move>, Option<Fault>) {
    let mut readings = vec![(start, Vec::with_capacity(items.len()))];
    let mut found = Vec::new();
    for written in written_moves(items) {
        if let [(position, moves)] = &mut readings[..] {
            written.meanings(position, rule, &mut found);
            if let [mv] = found[..] {
                *position = position.after(mv);
                moves.push(mv);
                continue;
            }
        }
        let (mut next, first) = (Vec::<(Position, Vec<Move>)>::new(), readings[0].0);
        for (position, moves) in &mut readings {
            written.meanings(position, rule, &mut found);
            for (index, &mv) in found.iter().enumerate() {
                if next.len() < MOST_READINGS
                    && next.iter().all(|(seen, _)| *seen != position.after(mv))
                {
                    let mut moves = if index + 1 == found.len() {
                        std::mem::take(moves)
                    } else {
                        moves.clone()
                    };
                    moves.push(mv);
                    next.push((position.after(mv), moves));
                }
            }
        }
        if next.is_empty() {
            return (readings.swap_remove(0).1, Some(Fault::Illegal(*written, first.moves(rule))));
        }
        readings = next;
    }
    let mut moves = readings.swap_remove(0).1;
    let fork = readings
        .iter()
        .filter_map(|(_, other)| moves.iter().zip(other).position(|(a, b)| a != b))
        .min();
    let fault = fork.and_then(|fork| {
        moves.truncate(fork);
        let written = *written_moves(items).nth(fork)?;
        written.meanings(
            &moves.iter().fold(start, |position, &mv| position.after(mv)),
            rule,
            &mut found,
        );
        Some(Fault::Ambiguous(written, found))
    });
    (moves, fault)
}
