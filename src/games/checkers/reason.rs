//! Why a move is good or bad, as far as a short line of play can show it on the board.

use super::network::material;
use super::score::{MAN, PROVEN};
use super::{Captures, Colour, Move, Position, WrittenMove};

/// A learner is shown no more plies than this, but for the rest of an exchange.
const LONGEST_SHOWN: usize = 9;

/// What a line of play achieves for one side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Point {
    /// It takes so many pieces, and gives so many for them.
    Shot {
        taken: u32,
        given: u32,
    },
    King,
    /// The other side is left with pieces, and no move.
    Block,
}

/// A point, and the moves that make it. The last of them leaves no capture pending.
#[derive(Clone, Debug, PartialEq)]
pub struct Proof {
    pub point: Point,
    pub moves: Vec<WrittenMove>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    /// These three speak against a move. The first has the play after it.
    Allows(Proof),
    Misses(Proof),
    LetsWinGo(Move),
    /// No short line shows why this other move is better.
    Deep(Move),
    /// These speak for a move.
    Achieves(Proof),
    OnlyMove,
    ProvenWin,
    ParriesThreat,
    Judgement,
}

/// A line of play, with each position of it. It goes on until no capture is pending.
pub struct Variation {
    moves: Vec<Move>,
    /// One more than the moves.
    positions: Vec<Position>,
}

impl Variation {
    pub fn new(start: Position, moves: impl IntoIterator<Item = Move>) -> Self {
        let mut variation = Self { moves: Vec::new(), positions: vec![start] };
        let mut moves = moves.into_iter().fuse();
        let mut position = start;
        while let Some(mv) = moves.next().or_else(|| largest_capture(&position)) {
            position = position.after(mv);
            variation.moves.push(mv);
            variation.positions.push(position);
        }
        variation
    }

    /// Its moves up to `plies`, and on to the end of any exchange.
    pub fn cut(&self, plies: usize) -> &[Move] {
        &self.moves[..self.calm_plies().find(|&calm| calm >= plies).unwrap_or(self.moves.len())]
    }

    /// After how many plies no capture is pending.
    fn calm_plies(&self) -> impl Iterator<Item = usize> {
        (1..self.positions.len()).filter(|&ply| !self.positions[ply].can_capture())
    }

    fn lead(&self, ply: usize, side: Colour) -> i32 {
        self.positions[ply].count(side) as i32 - self.positions[ply].count(side.other()) as i32
    }

    fn last_lead(&self, side: Colour) -> i32 {
        self.lead(self.moves.len(), side)
    }

    /// What it achieves for `side`, beyond where it starts and beyond what `other` would.
    ///
    /// ```text
    /// a lead in pieces that lasts to the line's end; else a rival with no move; else a new king
    /// each is shown up to the first calm position that has it
    /// ```
    pub fn proof(&self, side: Colour, other: Option<&Self>) -> Option<Proof> {
        let gain = self.shot(side, other).or_else(|| self.block(side));
        let (point, plies) = gain.or_else(|| self.new_king(side, other))?;
        let written = self
            .moves
            .iter()
            .zip(&self.positions)
            .map(|(&mv, from)| WrittenMove::standard(mv, from));
        Some(Proof { point, moves: written.take(plies).collect() })
    }

    /// The plies after which a line that is shown may end.
    fn places_to_stop(&self) -> impl Iterator<Item = usize> {
        let longest = self.cut(LONGEST_SHOWN).len();
        self.calm_plies().take_while(move |&ply| ply <= longest)
    }

    fn shot(&self, side: Colour, other: Option<&Self>) -> Option<(Point, usize)> {
        let usual_lead = other.map_or(i32::MIN, |it| it.last_lead(side)).max(self.lead(0, side));
        let is_ahead = |&ply: &usize| self.lead(ply, side).min(self.last_lead(side)) > usual_lead;
        let ply = self.places_to_stop().find(is_ahead)?;
        let lost = |colour| {
            self.positions[0].count(colour).saturating_sub(self.positions[ply].count(colour))
        };
        Some((Point::Shot { taken: lost(side.other()), given: lost(side) }, ply))
    }

    fn block(&self, side: Colour) -> Option<(Point, usize)> {
        let is_blocked =
            |&ply: &usize| self.positions[ply].turn != side && self.positions[ply].is_blocked();
        Some((Point::Block, self.places_to_stop().find(is_blocked)?))
    }

    fn new_king(&self, side: Colour, other: Option<&Self>) -> Option<(Point, usize)> {
        let kings = |ply: usize| self.positions[ply].army(side).kings;
        let last_kings = |line: &Self| line.positions[line.moves.len()].army(side).kings;
        let usual_kings = other.map_or(0, last_kings).max(kings(0));
        let has_more = |&ply: &usize| kings(ply).min(last_kings(self)) > usual_kings;
        Some((Point::King, self.places_to_stop().find(has_more)?))
    }
}

fn largest_capture(position: &Position) -> Option<Move> {
    let captures = position.moves(Captures::Forced).into_iter().filter(|mv| mv.is_capture());
    captures.max_by_key(|mv| mv.victims().count())
}

impl Reason {
    /// Against the first move of each of `sequels`, where `better` could have been played.
    ///
    /// ```text
    /// a shot or a block that it allows; else one that it misses
    /// else a proven win that it lets go
    /// else a king that it allows; else one that it misses
    /// ```
    pub fn against(
        better: &Variation,
        sequels: &[Variation],
        loses_proven_win: bool,
    ) -> Option<Self> {
        let mover = better.positions[0].turn;
        let best = *better.moves.first()?;
        let allowed = sequels.iter().filter_map(|sequel| sequel.proof(mover.other(), Some(better)));
        let allowed = allowed.min_by_key(|proof| proof.point == Point::King).map(|mut proof| {
            proof.moves.remove(0);
            proof
        });
        let missed = better.proof(mover, sequels.first());
        let is_more_than_king = |proof: &Proof| proof.point != Point::King;
        Some(match (allowed.filter(|proof| !proof.moves.is_empty()), missed) {
            (Some(proof), _) if is_more_than_king(&proof) => Self::Allows(proof),
            (_, Some(proof)) if is_more_than_king(&proof) => Self::Misses(proof),
            _ if loses_proven_win => Self::LetsWinGo(best),
            (Some(proof), _) => Self::Allows(proof),
            (None, Some(proof)) => Self::Misses(proof),
            (None, None) => Self::Deep(best),
        })
    }

    /// For the first of `moves`, which scores so much.
    pub fn in_favour(position: Position, captures: Captures, moves: &[Move], score: i32) -> Self {
        let variation = Variation::new(position, moves.iter().copied());
        let is_safe_after = variation.positions.get(1).is_some_and(|after| !after.can_capture());
        // A piece that the line wins may be lost again after its end, which only the score shows.
        let is_borne_out = |proof: &Proof| match proof.point {
            Point::Shot { .. } if proof.moves.len() > 1 => score >= material(&position) + MAN / 2,
            Point::Shot { .. } | Point::King | Point::Block => true,
        };
        match variation.proof(position.turn, None).filter(is_borne_out) {
            Some(proof) if proof.point != Point::King => Self::Achieves(proof),
            _ if position.moves(captures).len() == 1 => Self::OnlyMove,
            _ if score >= PROVEN => Self::ProvenWin,
            _ if position.passed().can_capture() && is_safe_after => Self::ParriesThreat,
            Some(proof) => Self::Achieves(proof),
            None => Self::Judgement,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::checkers::tests::game;

    fn variation(fen: &str, moves: &str) -> Variation {
        Variation::new(fen.parse().unwrap(), game(fen, moves).line())
    }

    #[test]
    fn a_won_ending_that_is_let_go_is_named_where_no_line_shows_more() {
        let [better, played] = ["1-6", "1-5"].map(|moves| variation("B:WK32:BK1,K2", moves));
        assert!(matches!(Reason::against(&better, &[played], true), Some(Reason::LetsWinGo(_))));
    }

    #[test]
    fn a_bad_move_is_explained_by_what_a_line_shows_and_no_line_ends_in_an_exchange() {
        let before_shot = "W:W21,27,28,29,30:B4,5,9,13,14";
        for (fen, played, better, sentence) in [
            (before_shot, "27-23 14-17", "28-24", "This allows a two-for-one: 14-17, 21x14, 9x27."),
            (
                "B:W21,23,28,29,30:B4,5,9,13,14",
                "4-8",
                "14-17",
                "This misses a two-for-one: 14-17, 21x14, 9x27.",
            ),
            ("B:W19,30:B1,11", "11-15", "1-5", "This loses a piece: 19x10."),
            (
                "B:W10,30:B1,3,12",
                "1-5 10-6 12-16 6-1",
                "12-16",
                "This lets a king through: 10-6, 12-16, 6-1.",
            ),
            ("B:W27,K32:B24", "24-28 27-23", "24x31", "This leaves you without a move: 27-23."),
            (
                "B:W21-32:B1-12",
                "9-13 22-18",
                "11-15",
                "The engine finds 11-15 better, but no short line shows why.",
            ),
        ] {
            let house_rule = |moves| {
                let mut game =
                    crate::games::checkers::Game::new(fen.parse().unwrap(), Captures::Optional);
                crate::games::checkers::pdn::push_moves(moves, &mut game).unwrap();
                Variation::new(fen.parse().unwrap(), game.line())
            };
            assert_eq!(
                Reason::against(&house_rule(better), &[house_rule(played)], false)
                    .unwrap()
                    .to_string(),
                sentence
            );
        }
    }

    #[test]
    fn a_hint_claims_a_shot_only_if_the_score_bears_it_out() {
        let fen = "B:W21,23,28,29,30:B4,5,9,13,14";
        let line = Vec::from_iter(game(fen, "14-17").line());
        let reason =
            |score| Reason::in_favour(fen.parse().unwrap(), Captures::Forced, &line, score);
        assert_eq!(reason(110).to_string(), "It makes a two-for-one: 14-17, 21x14, 9x27.");
        assert_eq!(reason(8), Reason::Judgement);
    }

    #[test]
    fn an_even_exchange_or_a_piece_that_is_won_back_proves_nothing() {
        assert_eq!(
            variation("B:W21-32:B1-12", "11-15 22-18 15x22").proof(Colour::Black, None),
            None
        );
        assert_eq!(variation("B:W21-32:B1-12", "11-15 22-18 15x22 25x18 8-11").cut(2).len(), 4);
    }
}
