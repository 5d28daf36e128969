use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use strum::VariantArray;

use crate::games::checkers::setup::Setup;
use crate::games::checkers::tests::{game_by, position};
use crate::games::checkers::*;

/// A move as the plain generator sees it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct PlainMove {
    route: Vec<Square>,
    victims: Vec<Square>,
    ends_as_king: bool,
}

/// The rules of movement, square by square, with no bit and no short cut.
struct PlainGenerator(Position);

const DIAGONALS: [(i8, i8); 4] = [(-1, -1), (1, -1), (-1, 1), (1, 1)];
const STRAIGHTS: [(i8, i8); 4] = [(-2, 0), (2, 0), (0, -2), (0, 2)];

impl PlainGenerator {
    fn ray(&self, from: Square, (right, down): (i8, i8)) -> impl Iterator<Item = Square> {
        let next = move |square: &Square| {
            let (column, row) = square.place();
            Square::at(
                self.0.rules(),
                column.checked_add_signed(right)?,
                row.checked_add_signed(down)?,
            )
        };
        std::iter::successors(Some(from), next).skip(1)
    }

    fn is_forward(&self, (_, down): (i8, i8)) -> bool {
        down == if self.0.turn() == Colour::Black { 1 } else { -1 }
    }

    fn is_far(&self, square: Square) -> bool {
        let far = if self.0.turn() == Colour::Black { self.0.rules().size() - 1 } else { 0 };
        square.place().1 == far
    }

    fn is_king(&self, square: Square) -> bool {
        self.0.piece(square).is_some_and(|piece| piece.rank == Rank::King)
    }

    fn reach(&self, is_king: bool) -> usize {
        if is_king && self.0.rules().book().kings_fly { usize::MAX } else { 1 }
    }

    fn steps(&self, from: Square) -> Vec<PlainMove> {
        let is_king = self.is_king(from);
        let ways = DIAGONALS.into_iter().filter(|&way| is_king || self.is_forward(way));
        let free = |way| self.ray(from, way).take_while(|&to| self.0.piece(to).is_none());
        let targets = ways.flat_map(|way| free(way).take(self.reach(is_king)));
        let step = |to| PlainMove {
            route: vec![from, to],
            victims: vec![],
            ends_as_king: is_king || self.is_far(to),
        };
        targets.map(step).collect()
    }

    /// The whole captures that go on from `so_far` by one hop or more.
    fn captures(&self, so_far: &PlainMove) -> Vec<PlainMove> {
        let book = self.0.rules().book();
        let is_king = so_far.ends_as_king;
        let is_empty =
            |square: &Square| *square == so_far.route[0] || self.0.piece(*square).is_none();
        let straights = STRAIGHTS.into_iter().filter(|_| book.has_straight_captures);
        let mut found = Vec::new();
        for way in DIAGONALS.into_iter().chain(straights) {
            let ray: Vec<Square> = self.ray(*so_far.route.last().unwrap(), way).collect();
            let Some(at) = ray.iter().position(|square| !is_empty(square)) else { continue };
            let victim = ray[at];
            let is_allowed = is_king
                || match book.men_capture {
                    MenCapture::Forward => self.is_forward(way),
                    MenCapture::ForwardAndOnlyMen => self.is_forward(way) && !self.is_king(victim),
                    MenCapture::ForwardAndBackward => true,
                };
            let is_rival = self.0.piece(victim).unwrap().colour != self.0.turn();
            if !is_allowed
                || !is_rival
                || at >= self.reach(is_king)
                || so_far.victims.contains(&victim)
            {
                continue;
            }
            let landings = ray[at + 1..].iter().take_while(|square| is_empty(square));
            let hop = |&to: &Square| PlainMove {
                route: [&so_far.route[..], &[to]].concat(),
                victims: [&so_far.victims[..], &[victim]].concat(),
                ends_as_king: is_king || (book.crowning == Crowning::AtOnce && self.is_far(to)),
            };
            let hops: Vec<PlainMove> = landings.take(self.reach(is_king)).map(hop).collect();
            let longer: Vec<PlainMove> = hops.iter().flat_map(|hop| self.captures(hop)).collect();
            let finish = |hop: PlainMove| PlainMove {
                ends_as_king: hop.ends_as_king || self.is_far(*hop.route.last().unwrap()),
                ..hop
            };
            found.extend(if longer.is_empty() {
                hops.into_iter().map(finish).collect()
            } else {
                longer
            });
        }
        found
    }

    /// What each federation compares captures by.
    fn rank(&self, capture: &PlainMove) -> Vec<usize> {
        let kinds = capture.victims.iter().map(|&victim| usize::from(self.is_king(victim)));
        let pieces = capture.victims.len();
        let kings: usize = kinds.clone().sum();
        let by_king = usize::from(self.is_king(capture.route[0]));
        match self.0.rules() {
            Rules::English | Rules::Russian | Rules::Pool => vec![],
            Rules::International | Rules::Brazilian => vec![pieces],
            Rules::Czech => vec![by_king],
            Rules::Spanish => vec![pieces, kings],
            Rules::Italian => [pieces, by_king, kings].into_iter().chain(kinds).collect(),
            Rules::Frisian => vec![pieces + kings, usize::MAX - kings, by_king],
        }
    }

    fn routes(&self) -> Vec<PlainMove> {
        let is_own =
            |&square: &Square| self.0.piece(square).is_some_and(|it| it.colour == self.0.turn());
        let pieces: Vec<Square> = Square::all(self.0.rules()).filter(is_own).collect();
        let begin = |&from: &Square| PlainMove {
            route: vec![from],
            victims: vec![],
            ends_as_king: self.is_king(from),
        };
        let mut moves: Vec<_> =
            pieces.iter().flat_map(|from| self.captures(&begin(from))).collect();
        let best = moves.iter().map(|capture| self.rank(capture)).max();
        moves.retain(|capture| Some(self.rank(capture)) == best);
        if moves.is_empty() {
            moves = pieces.iter().flat_map(|&from| self.steps(from)).collect();
        }
        moves.sort();
        moves
    }
}

fn crowded_position() -> impl Strategy<Value = Position> {
    let piece = (1..=50_u8, select(&Colour::BOTH[..]), prop::bool::weighted(0.3));
    let pieces = prop::collection::vec(piece, 2..30);
    (select(Rules::VARIANTS), select(&Colour::BOTH[..]), pieces).prop_map(
        |(rules, turn, pieces)| {
            let mut setup = Setup::empty(rules);
            setup.set_turn(turn);
            for (number, colour, is_king) in pieces {
                let Some(square) = Square::new(rules, number) else { continue };
                let is_crowned = is_king || square.bit() & setup.board().far_row(colour) != 0;
                setup.place(
                    square,
                    Some(Piece { colour, rank: if is_crowned { Rank::King } else { Rank::Man } }),
                );
            }
            *setup.board()
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 6000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_fast_generators_give_the_routes_of_a_plain_one(position in crowded_position()) {
        let mut fast = Vec::new();
        position.each_route(Captures::Forced, |mv| {
            let ends_as_king = position.after(mv).piece(mv.to()).unwrap().rank == Rank::King;
            fast.push(PlainMove { route: mv.route().collect(), victims: mv.victims().collect(), ends_as_king });
        });
        fast.sort();
        prop_assert_eq!(fast, PlainGenerator(position).routes(), "{} {}", position.rules(), position);
    }

    #[test]
    fn every_way_to_ask_for_the_moves_agrees(position in crowded_position()) {
        let moves = position.moves(Captures::Forced);
        prop_assert_eq!(position.count_moves() as usize, moves.len());
        prop_assert_eq!(position.can_capture(), moves.iter().any(|mv| mv.is_capture()));
        let optional = position.moves(Captures::Optional);
        prop_assert_eq!(position.is_blocked(), optional.iter().all(|mv| mv.is_capture()));
        let mut by_rulebook = Vec::new();
        super::general::each_move(&position, Captures::Optional, |mv| by_rulebook.push(mv));
        prop_assert!(by_rulebook.len() == optional.len() && by_rulebook.iter().all(|mv| optional.contains(mv)));
    }

    #[test]
    fn a_position_and_each_of_its_moves_are_read_as_they_are_written(position in crowded_position()) {
        prop_assert_eq!(Position::from_fen(position.rules(), &position.to_string()), Ok(position));
        let game = Game::new(position, Captures::Optional);
        for mv in position.moves(Captures::Optional) {
            let short = WrittenMove::standard(mv, &position).to_string();
            prop_assert_eq!(pdn::one_move(&short, &game), Ok(mv), "{}", position);
            prop_assert_eq!(pdn::one_move(&mv.to_string(), &game), Ok(mv), "{}", position);
        }
    }
}

#[test]
fn every_set_of_rules_gives_the_published_counts() {
    for line in include_str!("../../../../tests/samples/rule-counts.tsv").lines().skip(1) {
        let [name, fen, counts] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let rules = *Rules::VARIANTS.iter().find(|rules| rules.to_string() == name).unwrap();
        let start = position(rules, fen);
        let counts = counts.split(' ').map(|count| count.parse::<u64>().unwrap());
        for (depth, count) in (1..).zip(counts.take_while(|&count| count < 5_000_000)) {
            assert_eq!(perft(&start, depth), count, "{name} {fen}, depth {depth}");
        }
    }
}

fn moves(game: &Game) -> String {
    game.moves().iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_taken_piece_stays_until_the_move_ends_and_is_not_jumped_twice() {
    // Having taken one, the king would turn and take the other, if the first had left the board.
    let game = game_by(Rules::Russian, "W:WKc3:Bb2,d4", "");
    assert_eq!(moves(&game), "c3:a1 c3:e5 c3:f6 c3:g7 c3:h8");
}

#[test]
fn a_man_that_passes_the_far_row_is_crowned_by_the_russian_rules_alone() {
    let after = |rules| {
        let game = game_by(rules, "W:W9:B6,7", "");
        game.position().after(game.moves()[0]).to_string()
    };
    assert_eq!([Rules::Russian, Rules::Pool].map(after), ["B:WKf6:B", "B:W11:B"]);
}

#[test]
fn a_frisian_king_rests_after_three_moves_unless_it_has_no_man() {
    let run = "47-42 5-10 42-48 10-15 48-43 15-20";
    let can_move_king = |fen, moves: &str| {
        let game = game_by(Rules::Frisian, fen, moves);
        game.moves().iter().any(|mv| game.position().kings & mv.from().bit() != 0)
    };

    assert!(!can_move_king("W:WK47,50:B5", run));
    assert!(can_move_king("W:WK47,50:B5", &format!("{run} 50-45 20-25")));
    assert!(can_move_king("W:WK47:B5", run));
}

#[test]
fn a_refused_move_is_told_its_rule() {
    use Criterion::*;
    use Objection::*;
    use Rules::*;
    for (rules, fen, from, to, objection) in [
        (English, "B:W14:B9,12", 12, 16, MustCapture),
        (English, "B:W14,23:B9", 9, 18, MustGoOn),
        (English, "B:W14:B18", 18, 9, ManCapturesBack),
        (English, "B:W32:B18", 18, 14, ManGoesBack),
        (English, "B:W32:B9", 9, 18, ManGoesFar),
        (English, "B:W32:BK9", 9, 18, KingGoesFar),
        (English, "B:W32:B9", 9, 10, NotDiagonal),
        (English, "B:W32:B9,14", 9, 14, Occupied),
        (English, "B:W32:B9,14", 9, 18, InTheWay),
        (International, "W:W32,45:B28,18,40", 45, 34, Precedence(MostPieces)),
        (Czech, "W:W22,K32:B17,27", 22, 13, Precedence(ByKing)),
        (Spanish, "B:W18,K19:B22", 22, 13, Precedence(MostKings)),
        (Italian, "W:W22:BK18", 22, 13, ManCapturesKing),
        (Frisian, "W:W28:B22,K23", 28, 17, Precedence(HighestValue)),
    ] {
        let [from, to] = [from, to].map(|number| Square::new(rules, number).unwrap());
        let found = position(rules, fen).objection(Captures::Forced, from, to);
        assert_eq!(found, Some(objection), "{rules} {fen}");
    }
}
