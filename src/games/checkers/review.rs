//! Who stood better after each move, and which moves threw the game away.

use super::knowledge::{ENDINGS_AHEAD, Knowledge};
use super::network::Network;
use super::reason::{Reason, Variation};
use super::score::{CERTAIN, PROVEN, WIN};
use super::search::{Engine, Line, Task};
use super::{Colour, Game, GameTree, Mark, Move, NodeId, Note, NotePlace, Outcome};

/// A lead of this many points is as good as won, and the plot shows no more.
pub const DECISIVE: i32 = 250;
/// A lead of this many points is likely to win.
const WINNING: i32 = 60;
/// A move must give up this much to be called a mistake.
const MISTAKE: i32 = 45;
/// A mistake that gives up this much is a blunder.
const BLUNDER: i32 = 120;
/// A move that gives up this much is a slip, if the game was still open and stays as it stood.
const SLIP: i32 = 30;
/// A deeper review searches this many times as long.
const DEEPER: u32 = 8;

/// How many plies of a better line are shown.
const BETTER_PLIES: usize = 6;

/// The nodes of a first look at a position. A search pauses each time that it has used as many.
const QUICK_NODES: u64 = 150_000;
const TABLE_BITS: u32 = 20;

/// How hard a position is looked at.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Effort(u32);

impl Effort {
    pub const QUICK: Self = Self(1);
    /// To confirm a suspected mistake.
    pub const DEEP: Self = Self(30);

    /// How many quick searches it is worth.
    pub fn factor(self) -> u32 {
        self.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Severity {
    Slip,
    Mistake,
    Blunder,
}

/// What the review has against one move.
#[derive(Clone, Debug)]
pub struct Remark {
    pub ply: usize,
    pub mover: Colour,
    pub played: Move,
    pub better: Move,
    pub severity: Severity,
    pub reason: Reason,
}

/// A search that knows no clock and nothing of earlier searches, and so finds the same line on
/// every machine.
pub struct CountedSearch {
    engine: Engine,
    slices_left: u32,
}

impl CountedSearch {
    /// It is `factor` times as long as a quick one.
    pub fn new(game: &Game, factor: u32, network: &Network<i16>, knowledge: &Knowledge) -> Self {
        let mut task = Task::default();
        if game.position().piece_count() <= ENDINGS_AHEAD {
            task.knowledge = knowledge.clone();
        }
        let mut engine = Engine::new(network, TABLE_BITS);
        engine.begin(game, task);
        Self { engine, slices_left: factor }
    }

    /// Searches a little, and tells whether the search is over.
    pub fn advance(&mut self) -> bool {
        let slice_end = self.engine.analysis().nodes + QUICK_NODES;
        while !self.engine.is_done() && self.engine.analysis().nodes < slice_end {
            self.engine.deepen(&mut |nodes| nodes >= slice_end);
        }
        self.slices_left = self.slices_left.saturating_sub(1);
        self.slices_left == 0 || self.engine.is_done()
    }

    /// None if there is no move.
    pub fn best_line(&self) -> Option<Line> {
        self.engine.lines().pop()
    }

    /// Searches to the end, and gives the best line.
    pub fn finish(mut self) -> Option<Line> {
        while !self.advance() {}
        self.best_line()
    }
}

/// What the review has found out about one position.
struct Finding {
    /// For the side to move.
    score: i32,
    /// The best play from here.
    line: Vec<Move>,
    /// What the search expected, even where the game's own moves have turned out better.
    expected: Vec<Move>,
    /// How many points the move that was played here gave up.
    loss: i32,
    /// Whether the move that was played here threw the game away.
    is_mistake: bool,
    /// Whether a deeper search could not change the score.
    is_settled: bool,
}

impl Finding {
    /// The score for the side that has just moved. A certain result is one ply further from there.
    fn score_of_last_move(&self) -> i32 {
        if self.score.abs() > CERTAIN { self.score.signum() - self.score } else { -self.score }
    }
}

/// Which search a position waits for.
enum Awaited {
    FirstLook,
    /// The first look has found this line much better than the move that was played.
    DeepAfterMove(Line),
    DeepBeforeMove,
}

/// It is filled in from the last position backward, so that each finding has hindsight.
pub struct Review {
    /// At the position to search next.
    game: Game,
    /// From the last position back.
    findings: Vec<Finding>,
    awaited: Awaited,
    is_deeper: bool,
    /// In the order of the game. They come when all the positions are done.
    remarks: Vec<Remark>,
}

impl Review {
    pub fn new(game: &Game) -> Self {
        let (findings, remarks) = Default::default();
        let mut review = Self {
            game: game.clone(),
            findings,
            awaited: Awaited::FirstLook,
            is_deeper: false,
            remarks,
        };
        review.game.go_to(usize::MAX);
        // Where the rules have ended the game, there is nothing to search.
        let score = match game.result() {
            Some(Outcome::NoPieces(_) | Outcome::NoMove(_)) => -WIN,
            Some(Outcome::Repetition(_) | Outcome::QuietMoves(_) | Outcome::Endgame(_)) => 0,
            Some(Outcome::Resigned(_) | Outcome::Agreed | Outcome::OutOfTime(_)) | None => {
                return review;
            }
        };
        let (line, expected) = Default::default();
        review.push(Finding {
            score,
            line,
            expected,
            loss: 0,
            is_mistake: false,
            is_settled: true,
        });
        review
    }

    /// A review of the same game that searches longer.
    pub fn deeper(&self) -> Self {
        Self { is_deeper: true, ..Self::new(&self.game) }
    }

    pub fn is_deeper(&self) -> bool {
        self.is_deeper
    }

    /// The game at the position to search next, and how hard; none when all are done.
    pub fn wanted(&self) -> Option<(&Game, Effort)> {
        let Effort(usual) =
            if let Awaited::FirstLook = self.awaited { Effort::QUICK } else { Effort::DEEP };
        let effort = Effort(if self.is_deeper { DEEPER * usual } else { usual });
        (self.findings.len() < self.game.plies().len()).then_some((&self.game, effort))
    }

    /// Whether a move that scores `played` in place of `best` turns a win into less, or a draw into
    /// a loss.
    pub fn throws_away(best: i32, played: i32) -> bool {
        let [best, played] = [best, played].map(|score| score.clamp(-DECISIVE, DECISIVE));
        let prospect = |score: i32| (score / WINNING).signum();
        best - played >= MISTAKE && prospect(played) < prospect(best)
    }

    /// How much is done, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.findings.len() as f32 / self.game.plies().len() as f32
    }

    /// Takes the best line from the wanted position.
    ///
    /// ```text
    /// a first look that has nothing against the played move is enough
    /// otherwise search deeply the position after that move
    /// if the move still looks bad, search deeply the position before it: that has the last word
    /// ```
    pub fn record(&mut self, best: Line) {
        match std::mem::replace(&mut self.awaited, Awaited::FirstLook) {
            Awaited::FirstLook => self.weigh(best),
            Awaited::DeepAfterMove(suspicion) => {
                if let Some(after) = self.findings.last_mut() {
                    after.score = best.score;
                    after.expected = best.moves;
                    after.is_settled = true;
                }
                self.game.go_to(self.game.ply() - 1);
                self.weigh(suspicion);
            }
            Awaited::DeepBeforeMove => {
                let finding = self.assess(&best);
                self.push(Finding { is_settled: true, ..finding });
            }
        }
    }

    /// Accepts a first look, or asks for the deep search that it needs.
    fn weigh(&mut self, best: Line) {
        let finding = self.assess(&best);
        if !finding.is_mistake {
            self.push(finding);
        } else if self.findings.last().is_some_and(|after| after.is_settled) {
            self.awaited = Awaited::DeepBeforeMove;
        } else {
            self.game.go_to(self.game.ply() + 1);
            self.awaited = Awaited::DeepAfterMove(best);
        }
    }

    /// The position after the played move has been assessed already, with more hindsight. That
    /// score stands if the move is the search's choice, or has turned out at least as well.
    fn assess(&self, best: &Line) -> Finding {
        let after = self.findings.last().map(Finding::score_of_last_move);
        let (score, line, is_mistake) = match self.game.next_move().zip(after) {
            Some((mv, score)) if best.moves.first() == Some(&mv) || score >= best.score => {
                (score, vec![mv], false)
            }
            Some((_, score)) => {
                (best.score, best.moves.clone(), Self::throws_away(best.score, score))
            }
            None => (best.score, best.moves.clone(), false),
        };
        let clamped = |score: i32| score.clamp(-DECISIVE, DECISIVE);
        let loss = after.map_or(0, |after| clamped(score) - clamped(after));
        Finding {
            score,
            line,
            expected: best.moves.clone(),
            loss,
            is_mistake,
            is_settled: score >= PROVEN,
        }
    }

    fn push(&mut self, finding: Finding) {
        self.findings.push(finding);
        self.game.go_to(self.game.ply().saturating_sub(1));
        if self.wanted().is_none() {
            self.remarks =
                (1..self.game.plies().len()).filter_map(|ply| self.remark_on(ply)).collect();
        }
    }

    /// The reason is looked for in the play that the search expected, and in that of the game.
    fn remark_on(&self, ply: usize) -> Option<Remark> {
        let (before, after) = self.finding(ply - 1).zip(self.finding(ply))?;
        let severity = match before.loss {
            BLUNDER.. if before.is_mistake => Severity::Blunder,
            _ if before.is_mistake => Severity::Mistake,
            SLIP.. if before.score.abs() < 2 * WINNING => Severity::Slip,
            _ => return None,
        };
        let plies = self.game.plies();
        let start = plies[ply - 1].position;
        let played = plies[ply].mv?;
        let better = Variation::new(start, before.line.iter().copied());
        let expected =
            Variation::new(start, [played].into_iter().chain(after.expected.iter().copied()));
        // The game's own moves show something only for as long as none of them is a fault too.
        let is_sound = |&later: &usize| {
            later == ply || self.finding(later - 1).is_some_and(|it| it.loss < SLIP)
        };
        let actual = Variation::new(
            start,
            (ply..plies.len()).take_while(is_sound).map_while(|it| plies[it].mv),
        );
        let reason = Reason::against(&better, &[expected, actual], before.score >= PROVEN)?;
        Some(Remark {
            ply,
            mover: start.turn,
            played,
            better: *before.line.first()?,
            severity,
            reason,
        })
    }

    pub fn remarks(&self) -> &[Remark] {
        &self.remarks
    }

    /// That on the move which follows this many plies, or else on the last of them.
    pub fn remark_near(&self, ply: usize) -> Option<&Remark> {
        self.remarks.iter().rfind(|remark| (ply..=ply + 1).contains(&remark.ply))
    }

    pub fn count(&self, mover: Colour, severity: Severity) -> usize {
        self.remarks.iter().filter(|it| (it.mover, it.severity) == (mover, severity)).count()
    }

    fn finding(&self, ply: usize) -> Option<&Finding> {
        let from_the_end = (self.game.plies().len() - 1).checked_sub(ply)?;
        self.findings.get(from_the_end)
    }

    /// The score after `ply` plies, for the side that begins a game.
    pub fn score(&self, ply: usize) -> Option<i32> {
        let score = self.finding(ply)?.score;
        Some(self.game.plies()[ply].position.for_first_mover(score))
    }

    /// That score after `ply` plies, but at most [`DECISIVE`] either way.
    pub fn lead(&self, ply: usize) -> Option<i32> {
        Some(self.score(ply)?.clamp(-DECISIVE, DECISIVE))
    }

    /// If move `ply` turned a win into less, or a draw into a loss: the better move.
    pub fn better_than(&self, ply: usize) -> Option<Move> {
        let before = self.finding(ply.checked_sub(1)?)?;
        before.line.first().copied().filter(|_| before.is_mistake)
    }

    /// The plies that have a better move.
    pub fn mistakes(&self) -> impl Iterator<Item = usize> {
        (1..self.game.plies().len()).filter(|&ply| self.better_than(ply).is_some())
    }

    /// Marks each mistake on the reviewed line, which ends at `end`, says why, and adds the better line.
    pub fn annotate(&self, tree: &mut GameTree, end: NodeId, word: fn(&Reason) -> String) {
        for (ply, pair) in (1..).zip(tree.path(end).windows(2)) {
            let Some(better) = self.better_than(ply) else { continue };
            let [before, mistake] = [pair[0], pair[1]];
            if tree.mark(mistake).is_none() {
                tree.set_mark(mistake, Some(Mark::Mistake));
            }
            let remark = self.remarks.iter().find(|remark| remark.ply == ply);
            // A mistake that has its better line has been explained before.
            if let (Some(remark), None) = (remark, tree.child_for(before, better)) {
                tree.add_note(mistake, NotePlace::AfterMove, Note::Comment(word(&remark.reason)));
                let mut node = tree.add_move(before, better);
                tree.set_comment(node, "was better");
                let line = self.finding(ply - 1).map_or(&[][..], |before| &before.line);
                let line =
                    Variation::new(self.game.plies()[ply - 1].position, line.iter().copied());
                for &mv in line.cut(BETTER_PLIES).iter().skip(1) {
                    node = tree.add_move(node, mv);
                }
            }
        }
    }
}
