//! Turns picked squares into a move. It holds the selection, which is no part of the game.

use crate::games::checkers::pdn::Fault;
use crate::games::checkers::{Game, Move, Objection, Square};
use crate::play::Pick;

#[derive(Default)]
pub struct Picker {
    /// The selected piece's square, then the hops that are settled.
    route: Vec<Square>,
    /// Squares further on that have been picked: the move must land there, or take what is there.
    wanted: Vec<Square>,
    /// The rule that forbids what was last tried.
    objection: Option<Objection>,
}

/// Whether `mv` lands on `square`, or takes the piece on it.
fn touches(mv: Move, square: Square) -> bool {
    mv.route().skip(1).chain(mv.victims()).any(|touched| touched == square)
}

impl Picker {
    pub fn route(&self) -> &[Square] {
        &self.route
    }

    pub fn clear(&mut self) {
        *self = Self::default();
    }

    pub fn objection(&self) -> Option<Objection> {
        self.objection
    }

    /// Takes note if a typed move was refused because a capture is due.
    pub fn note_fault(&mut self, fault: &Fault) {
        if let Fault::Illegal(_, objection, _) = fault {
            self.objection = objection.filter(|objection| objection.demands_capture());
        }
    }

    /// The capture that is due in place of what was last tried. The selected piece's comes first.
    pub fn due_capture(&self, game: &Game) -> Option<Move> {
        self.objection.filter(|objection| objection.demands_capture())?;
        self.candidates(game).into_iter().chain(game.moves()).find(|mv| mv.is_capture())
    }

    /// The routes of the legal moves that fit what has been picked.
    pub fn candidates(&self, game: &Game) -> Vec<Move> {
        if self.route.is_empty() {
            return Vec::new();
        }
        let fits = |mv: &Move| {
            mv.route().take(self.route.len()).eq(self.route.iter().copied())
                && self.wanted.iter().all(|&square| touches(*mv, square))
        };
        game.routes().into_iter().filter(fits).collect()
    }

    /// Where a click does something: each next hop and each destination. Where moves share their
    /// destination, also the first square that each has to itself.
    pub fn markers(&self, game: &Game) -> Vec<Square> {
        let candidates = self.candidates(game);
        let mut markers = Vec::new();
        for &mv in &candidates {
            markers.extend(mv.route().nth(self.route.len()));
            markers.extend(Some(mv.to()).filter(|end| !self.wanted.contains(end)));
            let others = || candidates.iter().filter(|&&other| other != mv);
            if others().any(|other| other.to() == mv.to()) {
                let is_its_own = |&square: &Square| others().all(|&other| !touches(other, square));
                markers.extend(mv.route().skip(self.route.len()).find(is_its_own));
            }
        }
        markers.sort();
        markers.dedup();
        markers
    }

    /// Gives the move that `pick` completes, and how many of its hops the player has seen.
    pub fn take(&mut self, game: &Game, pick: Pick<Square>) -> Option<(Move, usize)> {
        match pick {
            Pick::Cancel => {
                self.clear();
                None
            }
            Pick::Place(square) => {
                let hops_picked = self.route.len().saturating_sub(1);
                Some((self.pick(game, square)?, hops_picked))
            }
            Pick::Drop { from, .. } if self.route.last() != Some(&from) => None,
            Pick::Drop { to, .. } if !self.markers(game).contains(&to) => {
                self.refuse(game, to);
                None
            }
            Pick::Drop { to, .. } => {
                let mv = self.pick(game, to)?;
                Some((mv, mv.route().position(|passed| passed == to).unwrap_or(0)))
            }
        }
    }

    /// Gives a move as soon as only one is left that fits.
    ///
    /// ```text
    /// all that fit this square are one move:  that is the move
    /// they are several:  remember the square, and go as far as their routes agree
    /// none fits:  select the piece on it unless a multi-jump has begun, or else say why not
    /// ```
    fn pick(&mut self, game: &Game, square: Square) -> Option<Move> {
        self.objection = None;
        let position = game.position();
        let is_own = position.piece(square).is_some_and(|piece| piece.colour == position.turn());
        match &self.fitting(game, square)[..] {
            [first, others @ ..] if others.iter().all(|mv| mv == first) => return Some(*first),
            [first, others @ ..] => {
                let is_shared = |&(index, step): &(usize, Square)| {
                    others.iter().all(|mv| mv.route().nth(index) == Some(step))
                };
                let shared = first.route().enumerate().take_while(is_shared);
                self.route = shared.map(|(_, step)| step).collect();
                self.wanted.extend(Some(square).filter(|square| !self.route.contains(square)));
            }
            [] if is_own && self.route.len() < 2 && game.outcome().is_none() => {
                let objection = position.objection_to_piece(game.captures(), square);
                *self = Self { route: vec![square], wanted: Vec::new(), objection };
            }
            [] => self.refuse(game, square),
        }
        None
    }

    /// The candidates whose next hop or end is `square`, or else those that touch it. Picking it a
    /// second time, or picking the selected piece again, means the next hop alone.
    fn fitting(&self, game: &Game, square: Square) -> Vec<Move> {
        let candidates = self.candidates(game);
        let those = |fits: &dyn Fn(Move) -> bool| {
            let fitting: Vec<Move> = candidates.iter().copied().filter(|&mv| fits(mv)).collect();
            (!fitting.is_empty()).then_some(fitting)
        };
        let is_next_hop = |mv: Move| mv.route().nth(self.route.len()) == Some(square);
        if self.route == [square] || self.wanted.contains(&square) {
            return those(&is_next_hop).unwrap_or_default();
        }
        // A square that they all touch tells nothing, and so must not make a move.
        let tells_apart = candidates.iter().any(|&mv| !touches(mv, square));
        those(&|mv| is_next_hop(mv) || mv.to() == square)
            .or_else(|| those(&|mv| tells_apart && touches(mv, square)))
            .unwrap_or_default()
    }

    fn refuse(&mut self, game: &Game, to: Square) {
        if let Some(&from) = self.route.first().filter(|_| !self.route.contains(&to)) {
            self.objection = game.position().objection(game.captures(), from, to);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::checkers::{Captures, Position, Rules};

    /// The move that the picks make, or else the route so far and the markers.
    fn picking(fen: &str, picks: &[u8]) -> String {
        picking_by(Rules::English, fen, picks)
    }

    fn picking_by(rules: Rules, fen: &str, picks: &[u8]) -> String {
        let game = Game::new(Position::from_fen(rules, fen).unwrap(), Captures::Forced);
        let mut picker = Picker::default();
        let mv = picks
            .iter()
            .find_map(|&number| picker.pick(&game, Square::new(rules, number).unwrap()));
        let numbers =
            |squares: &[Square]| squares.iter().map(|square| square.number()).collect::<Vec<_>>();
        mv.map_or_else(
            || format!("{:?} {:?}", numbers(picker.route()), numbers(&picker.markers(&game))),
            |mv| mv.to_string(),
        )
    }

    #[test]
    fn a_piece_is_selected_and_changed_and_any_other_click_does_nothing() {
        for (picks, result) in [
            (&[9][..], "[9] [13, 14]"),
            (&[9, 10], "[10] [14, 15]"),
            (&[9, 18, 22], "[9] [13, 14]"),
            (&[22], "[] []"),
            (&[9, 14], "9-14"),
        ] {
            assert_eq!(picking("B:W21-32:B1-12", picks), result);
        }
    }

    #[test]
    fn routes_that_differ_are_chosen_hop_by_hop_and_must_be_finished() {
        let fork = "B:W6,14,15:B1,4";
        assert_eq!(picking(fork, &[1, 10]), "[1, 10] [17, 19]");
        assert_eq!(picking(fork, &[1, 10, 4]), "[1, 10] [17, 19]");
        assert_eq!([picking(fork, &[1, 10, 19]), picking(fork, &[1, 19])], ["1x10x19"; 2]);
        assert_eq!(picking("B:W14,15,22,23:B10", &[10, 26]), "[10] [17, 19]");
        assert_eq!(picking("B:W14,15,22,23:BK10", &[10, 19]), "10x19x26x17x10");
    }

    #[test]
    fn a_long_kings_capture_needs_only_the_clicks_that_tell_it_from_the_others() {
        let picking = |fen, picks: &[u8]| picking_by(Rules::International, fen, picks);
        // Three routes take the same two men, and are one move.
        assert_eq!(picking("W:WK46:B37,14", &[46, 5]), "46x32x5");
        assert_eq!(picking("W:WK46:B37,14", &[46, 23]), "[46, 23] [5, 10]");
    }

    #[test]
    fn a_square_that_is_one_moves_next_hop_and_anothers_end_chooses_neither() {
        let picking = |picks: &[u8]| picking_by(Rules::Russian, "W:WKh6:Bg5,g3,b2,e5,b4", picks);
        let [h6, c1] = [12, 30];
        assert!(picking(&[h6, c1]).starts_with("[12] "), "{}", picking(&[h6, c1]));
        assert!(!picking(&[h6, c1, c1]).starts_with("[12] "));
    }

    #[test]
    fn every_capture_can_be_picked_and_one_square_of_its_own_is_enough() {
        use rand::seq::SliceRandom;
        let mut rng = <crate::games::GameRng as rand::SeedableRng>::seed_from_u64(1);
        let mut numbers: Vec<String> = (5..=28).map(|number| number.to_string()).collect();
        let mut twins = 0;
        for _ in 0..300 {
            numbers.shuffle(&mut rng);
            let fen = format!("W:WK{}:B{}", numbers[0], numbers[1..8].join(","));
            let game =
                Game::new(Position::from_fen(Rules::Russian, &fen).unwrap(), Captures::Forced);
            let picked = |squares: &[Square]| {
                let mut picker = Picker::default();
                squares.iter().find_map(|&square| picker.pick(&game, square))
            };
            for mv in game.moves().into_iter().filter(|mv| mv.is_capture()) {
                let others: Vec<Move> = game.routes().into_iter().filter(|&it| it != mv).collect();
                twins += others.iter().filter(|other| other.to() == mv.to()).count();
                // A hop that is also where another move ends is picked a second time.
                let mut picker = Picker::default();
                let by_hops = mv.route().enumerate().find_map(|(hop, square)| {
                    let is_settled = |picker: &Picker| picker.route().len() > hop;
                    (0..2)
                        .find_map(|_| (!is_settled(&picker)).then(|| picker.pick(&game, square))?)
                });
                assert_eq!(by_hops, Some(mv), "{fen}");
                for square in mv.route().skip(1).chain(mv.victims()).filter(|&it| it != mv.from()) {
                    if !others.is_empty() && others.iter().all(|&other| !touches(other, square)) {
                        assert_eq!(picked(&[mv.from(), square]), Some(mv), "{fen} {square}");
                    }
                }
            }
        }
        assert!(twins > 20);
    }

    #[test]
    fn a_refused_pick_names_its_rule_and_the_capture_that_is_due() {
        let rules = Rules::International;
        let game = Game::new(
            Position::from_fen(rules, "W:W32,45,46:B28,18,40").unwrap(),
            Captures::Forced,
        );
        let mut picker = Picker::default();
        for (number, rule) in [(45, "the most pieces must be taken"), (46, "captures are forced")] {
            picker.pick(&game, Square::new(rules, number).unwrap());
            assert_eq!(picker.objection().unwrap().to_string(), rule);
            assert_eq!(picker.due_capture(&game).unwrap().to_string(), "32x23x12");
        }
        picker.pick(&game, Square::new(rules, 32).unwrap());
        assert_eq!(picker.due_capture(&game), None);
    }
}
