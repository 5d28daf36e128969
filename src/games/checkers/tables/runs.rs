//! A long row of values, kept as runs of one byte each, in which any value is quick to find.

use super::Value;

/// A byte is one of three values, for one of this many lengths.
const KINDS: usize = 85;
/// Every length up to this one has a byte. Longer ones grow by a fifth each.
const EXACT: usize = 40;
/// A search adds up the lengths of at most this many runs.
const BLOCK: usize = 64;

/// The length of the run that each byte stands for.
const LENGTHS: [u32; 256] = {
    let mut lengths = [0; 256];
    let mut code = 0;
    while code < 3 * KINDS {
        let kind = code % KINDS;
        lengths[code] = if kind < EXACT { kind as u32 + 1 } else { lengths[code - 1] * 6 / 5 };
        code += 1;
    }
    lengths
};

pub struct RunLengths {
    codes: Vec<u8>,
    /// Where in the row each block of runs begins.
    starts: Vec<u32>,
}

impl RunLengths {
    /// A value of `None` will never be asked for, so it may join either of its neighbours.
    ///
    /// ```text
    /// at each change of value: until the last wanted place of the old value is covered,
    ///     add the longest run that stops short of the new value
    /// ```
    pub fn encode(values: impl Iterator<Item = Option<Value>>, size: usize) -> Option<Self> {
        let mut codes = Vec::new();
        let mut covered = 0;
        let mut cover = |value: Value, wanted: usize, limit: usize| {
            while covered < wanted {
                let fits = |&length: &u32| length as usize <= limit - covered;
                let kind = LENGTHS[..KINDS].partition_point(fits) - 1;
                codes.push((value as usize * KINDS + kind) as u8);
                covered += LENGTHS[kind] as usize;
            }
        };
        let mut current = Value::Draw;
        let mut wanted = 0;
        for (index, value) in values.enumerate() {
            let Some(value) = value else { continue };
            if value != current {
                cover(current, wanted, index);
                current = value;
            }
            wanted = index + 1;
        }
        cover(current, size, size);
        Self::from_codes(codes, size)
    }

    /// Nothing unless the runs have `size` values in all.
    pub fn from_codes(codes: Vec<u8>, size: usize) -> Option<Self> {
        let mut starts = Vec::with_capacity(codes.len().div_ceil(BLOCK));
        let mut total: u32 = 0;
        for block in codes.chunks(BLOCK) {
            starts.push(total);
            total =
                total.checked_add(block.iter().map(|&code| LENGTHS[usize::from(code)]).sum())?;
        }
        (total as usize == size).then_some(Self { codes, starts })
    }

    pub fn codes(&self) -> &[u8] {
        &self.codes
    }

    pub fn get(&self, index: usize) -> Value {
        let index = index as u32;
        let block = self.starts.partition_point(|&start| start <= index) - 1;
        let mut end = self.starts[block];
        let reaches_index = |&&code: &&u8| {
            end += LENGTHS[usize::from(code)];
            end > index
        };
        let code = self.codes[block * BLOCK..].iter().find(reaches_index);
        code.map_or(Value::Draw, |&code| Value::ALL[usize::from(code) / KINDS])
    }
}
