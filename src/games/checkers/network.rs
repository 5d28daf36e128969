//! The weights of the small network that judges a position, and what it is shown of one.
//!
//! ```text
//! an input for own or rival, man or king, on each square; always seen from the side to move
//!   -> 384 sums, clipped to 0..1  -> 192 products of two  -> 16, rectified  -> 1
//! ```
//! The last two layers come in three sets, chosen by the number of pieces. Each set of rules has
//! weights of its own, learned from the engine's games.

use super::grid::cells;
use super::score::MAN;
use super::{Colour, Position, Rules};

/// One for each bit of four words. Those that are no square of the board are never on.
pub const INPUTS: usize = 256;
pub const SUMS: usize = 2 * WIDE;
pub const WIDE: usize = 192;
pub const NARROW: usize = 16;
pub const PHASES: usize = 3;
/// The network's output of 1 in points.
pub const UNIT: f32 = 80.0;
/// A weight of 1 in the file, and an activation of 1 in the first layer.
pub(super) const ONE: i16 = 512;
const SHORT_KING: i32 = 130;
const FLYING_KING: i32 = 250;

#[derive(Clone)]
pub struct Network<T> {
    pub rules: Rules,
    /// A row for each input, and a last one of biases.
    pub first: Vec<[T; SUMS]>,
    /// For each phase, a row for each narrow unit.
    pub second: Vec<[T; WIDE]>,
    /// For each phase, the narrow units' biases and then their weights in the output.
    pub last: Vec<[T; NARROW]>,
}

/// The rows of the first layer that a file has, in its order: own men by their squares, own kings,
/// rival men, rival kings, and the biases.
fn stored_rows(rules: Rules) -> impl Iterator<Item = usize> {
    let squares =
        move |first| cells(rules.book().grid.all).map(move |cell| first + usize::from(cell.0));
    [0, 128, 64, 192].into_iter().flat_map(squares).chain([INPUTS])
}

impl<T: Copy + Default> Network<T> {
    /// `next` gives the weights in the order of the file.
    pub fn from_fn(rules: Rules, mut next: impl FnMut() -> T) -> Self {
        let mut first = vec![[T::default(); SUMS]; INPUTS + 1];
        for row in stored_rows(rules) {
            first[row] = std::array::from_fn(|_| next());
        }
        let second = (0..PHASES * NARROW).map(|_| std::array::from_fn(|_| next())).collect();
        let last = (0..PHASES * 2).map(|_| std::array::from_fn(|_| next())).collect();
        Self { rules, first, second, last }
    }

    pub fn layers(&mut self) -> [&mut [T]; 3] {
        [
            self.first.as_flattened_mut(),
            self.second.as_flattened_mut(),
            self.last.as_flattened_mut(),
        ]
    }

    /// In the order of the file.
    fn weights(&self) -> impl Iterator<Item = T> {
        let first = stored_rows(self.rules).flat_map(|row| self.first[row]);
        first.chain(self.second.as_flattened().iter().chain(self.last.as_flattened()).copied())
    }
}

impl Network<f32> {
    /// Little-endian 16-bit integers.
    pub fn to_bytes(&self) -> Vec<u8> {
        let rounded = |weight: f32| (weight * f32::from(ONE)).round() as i16;
        self.weights().flat_map(|weight| rounded(weight).to_le_bytes()).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("it has {found} bytes, and the weights of {rules} have {expected}", rules = .rules.name())]
pub struct WrongSize {
    rules: Rules,
    found: usize,
    expected: usize,
}

impl Network<i16> {
    /// One that counts material alone.
    pub fn blank(rules: Rules) -> Self {
        Self::from_fn(rules, || 0)
    }

    /// The weights that come with Arcade. A browser has only the English ones, and fetches the others.
    pub fn learned(rules: Rules) -> Self {
        Self::from_bytes(rules, built_in(rules)).unwrap_or_else(|_| Self::blank(rules))
    }

    /// No bytes at all are a network that counts material alone.
    pub fn from_bytes(rules: Rules, bytes: &[u8]) -> Result<Self, WrongSize> {
        let mut weights = bytes.as_chunks().0.iter().copied().map(i16::from_le_bytes);
        let network = Self::from_fn(rules, || weights.next().unwrap_or(0));
        let expected = 2 * network.weights().count();
        if bytes.is_empty() || bytes.len() == expected {
            Ok(network)
        } else {
            Err(WrongSize { rules, found: bytes.len(), expected })
        }
    }

    pub fn is_blank(&self) -> bool {
        self.last.as_flattened().iter().all(|&weight| weight == 0)
    }

    /// These weights as the trainer holds them.
    pub fn to_floats(&self) -> Network<f32> {
        let mut weights = self.weights();
        Network::from_fn(self.rules, || f32::from(weights.next().unwrap_or(0)) / f32::from(ONE))
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn built_in(rules: Rules) -> &'static [u8] {
    match rules {
        Rules::English => include_bytes!("../../../resources/weights/english.weights"),
        Rules::International => include_bytes!("../../../resources/weights/international.weights"),
        Rules::Brazilian => include_bytes!("../../../resources/weights/brazilian.weights"),
        Rules::Russian => include_bytes!("../../../resources/weights/russian.weights"),
        Rules::Pool => include_bytes!("../../../resources/weights/pool.weights"),
        Rules::Czech => include_bytes!("../../../resources/weights/czech.weights"),
        Rules::Spanish => include_bytes!("../../../resources/weights/spanish.weights"),
        Rules::Italian => include_bytes!("../../../resources/weights/italian.weights"),
        Rules::Frisian => include_bytes!("../../../resources/weights/frisian.weights"),
    }
}

#[cfg(target_arch = "wasm32")]
fn built_in(rules: Rules) -> &'static [u8] {
    match rules {
        Rules::English => include_bytes!("../../../resources/weights/english.weights"),
        _ => &[],
    }
}

/// A bit for each input that is on. In each word the mover's pieces have the lower half.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Inputs {
    pub men: u128,
    pub kings: u128,
}

impl Inputs {
    #[inline(always)]
    pub fn of(position: &Position) -> Self {
        let mut sets = [position.own, position.rival, position.kings];
        if position.turn == Colour::White {
            for set in &mut sets {
                *set = position.grid().turned_round(*set);
            }
        }
        let [own, rival, kings] = sets;
        let both = |kind: u64| u128::from(own & kind) | u128::from(rival & kind) << 64;
        Self { men: both(!kings), kings: both(kings) }
    }

    /// Visits the numbers of those that are on.
    #[inline(always)]
    pub fn for_each(self, mut visit: impl FnMut(usize)) {
        for (first, mut bits) in [(0, self.men), (128, self.kings)] {
            while bits != 0 {
                visit(first + bits.trailing_zeros() as usize);
                bits &= bits - 1;
            }
        }
    }

    #[inline(always)]
    pub(super) fn without(self, other: Self) -> Self {
        Self { men: self.men & !other.men, kings: self.kings & !other.kings }
    }

    /// Which of the three sets of last layers judges it.
    #[inline(always)]
    pub fn phase(self, rules: Rules) -> usize {
        // Twelve for each piece, against an army: the count that the small board would have.
        let scaled = 12 * (self.men | self.kings).count_ones();
        usize::from(scaled > 9 * rules.army()) + usize::from(scaled > 16 * rules.army())
    }

    /// The lead of the side to move, in points.
    #[inline(always)]
    pub fn material(self, rules: Rules) -> i32 {
        let lead = |bits: u128| {
            (bits as u64).count_ones() as i32 - ((bits >> 64) as u64).count_ones() as i32
        };
        let king = if rules.book().kings_fly { FLYING_KING } else { SHORT_KING };
        MAN * lead(self.men) + king * lead(self.kings)
    }
}

/// The lead of the side to move in men and kings, in points.
pub(super) fn material(position: &Position) -> i32 {
    Inputs::of(position).material(position.rules)
}
