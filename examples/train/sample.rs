//! A labelled position, and its form in a file.

use arcade::games::checkers::engine::Inputs;

#[derive(Clone, Copy)]
pub struct Sample {
    pub inputs: Inputs,
    /// From -1, lost, to 1, won.
    pub value: f32,
}

/// Turns the network's output into a value.
pub fn squash(score: f32) -> f32 {
    libm::tanhf(score / 2.0)
}

impl Sample {
    pub fn to_bytes(self) -> impl Iterator<Item = u8> {
        let words = [self.inputs.men, self.inputs.kings].into_iter().flat_map(u128::to_le_bytes);
        words.chain(self.value.to_le_bytes())
    }

    pub fn from_bytes(bytes: &[u8; 36]) -> Self {
        let [words @ .., a, b, c, d] = bytes;
        let word = |index: usize| u128::from_le_bytes(words.as_chunks().0[index]);
        Self {
            inputs: Inputs { men: word(0), kings: word(1) },
            value: f32::from_le_bytes([*a, *b, *c, *d]),
        }
    }
}
