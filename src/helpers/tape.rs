//! The inputs of a real-time game, one for each step, in little room.

use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

use crate::helpers::zipped;
use crate::language::tr;
use crate::physics::{Steer, steps};

/// A place is kept to this many parts of a pixel.
const PARTS: f32 = 4.0;
/// A tape is written in chunks, so that only the last has to be compressed again as it grows.
const RUNS_A_CHUNK: usize = 4096;
/// The bytes of a run before compression: its length, two buttons and two places.
const RUN_BYTES: usize = 10;

/// What one player asks for in one step, whichever the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Packed {
    /// Three bits for the kind of steering, and one for each of two buttons.
    flags: u8,
    place: i16,
}

impl Packed {
    const BUTTON: u8 = 8;
    const SECOND_BUTTON: u8 = 16;

    pub fn new(steer: Steer, button: bool) -> Self {
        let (kind, place) = match steer {
            Steer::Still => (0, 0.0),
            Steer::Back => (1, 0.0),
            Steer::Forward => (2, 0.0),
            Steer::Toward(place) => (3, place),
            Steer::To(place) => (4, place),
        };
        let flags = if button { kind | Self::BUTTON } else { kind };
        Self { flags, place: (place * PARTS).round() as i16 }
    }

    pub fn steer(self) -> Steer {
        let place = f32::from(self.place) / PARTS;
        match self.flags % Self::BUTTON {
            1 => Steer::Back,
            2 => Steer::Forward,
            3 => Steer::Toward(place),
            4 => Steer::To(place),
            _ => Steer::Still,
        }
    }

    pub fn with_second_button(self, is_down: bool) -> Self {
        Self { flags: self.flags | if is_down { Self::SECOND_BUTTON } else { 0 }, ..self }
    }

    pub fn second_button(self) -> bool {
        self.flags & Self::SECOND_BUTTON != 0
    }

    /// Two players who only go back and forward need no place, so the second takes its room.
    pub fn of_two([first, second]: [Steer; 2], button: bool) -> Self {
        Self { place: Self::new(second, false).flags.into(), ..Self::new(first, button) }
    }

    pub fn two_steers(self) -> [Steer; 2] {
        [self.flags, self.place as u8].map(|flags| match (Self { flags, place: 0 }).steer() {
            Steer::Toward(_) | Steer::To(_) => Steer::Still,
            plain => plain,
        })
    }

    pub fn button(self) -> bool {
        self.flags & Self::BUTTON != 0
    }
}

/// The input of one step.
pub type Step = [Packed; 2];

/// One input, held from the end of the run before it up to step `end`.
#[derive(Clone, Copy, Debug, Default)]
struct Run {
    end: u32,
    input: Step,
}

#[derive(Clone, Debug, Default)]
struct Chunk {
    /// The step at which its first run begins.
    start: u32,
    runs: Vec<Run>,
    code: OnceLock<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum TapeError {
    #[error("{}", tr!("its inputs cannot be read"))]
    Unreadable,
    #[error("{}", tr!("it is longer than {most} hours", most = Tape::MOST_HOURS))]
    TooLong,
}

/// Copies share their chunks, and so are cheap.
#[derive(Clone, Debug, Default)]
pub struct Tape(Vec<Arc<Chunk>>);

impl Tape {
    pub const MOST_HOURS: u32 = 4;
    pub const MOST_STEPS: u32 = steps(3600.0) * Self::MOST_HOURS;

    pub fn steps(&self) -> u32 {
        self.0.last().map_or(0, |chunk| chunk.end())
    }

    pub fn push(&mut self, input: Step) {
        let start = self.steps();
        if self.0.last().is_none_or(|chunk| chunk.runs.len() >= RUNS_A_CHUNK) {
            self.0.push(Arc::new(Chunk { start, ..Chunk::default() }));
        }
        let Some(chunk) = self.0.last_mut().map(Arc::make_mut) else { return };
        chunk.code.take();
        match chunk.runs.last_mut() {
            Some(run) if run.input == input => run.end += 1,
            _ => chunk.runs.push(Run { end: start + 1, input }),
        }
    }

    /// The inputs from this step on.
    pub fn inputs_from(&self, step: u32) -> impl Iterator<Item = Step> {
        let first = self.0.partition_point(|chunk| chunk.end() <= step);
        let runs = self.0[first..].iter().flat_map(move |chunk| {
            &chunk.runs[chunk.runs.partition_point(|run| run.end <= step)..]
        });
        let mut start = step;
        runs.flat_map(move |run| {
            let length = run.end - std::mem::replace(&mut start, run.end);
            std::iter::repeat_n(run.input, length as usize)
        })
    }

    /// Its first `steps` steps, if it has as many.
    pub fn beginning(&self, steps: u32) -> Option<Self> {
        let whole_chunks = self.0.iter().take_while(|chunk| chunk.end() <= steps);
        let mut beginning = Self(whole_chunks.cloned().collect());
        let kept = beginning.steps();
        for input in self.inputs_from(kept).take((steps - kept) as usize) {
            beginning.push(input);
        }
        (beginning.steps() == steps).then_some(beginning)
    }

    /// A word for each chunk.
    pub fn write(&self) -> Vec<&str> {
        self.0.iter().map(|chunk| chunk.code.get_or_init(|| chunk.encode()).as_str()).collect()
    }

    pub fn read(codes: Vec<String>) -> Result<Self, TapeError> {
        let mut tape = Self::default();
        for code in codes {
            tape.0.push(Arc::new(Chunk::decode(tape.steps(), code)?));
        }
        Ok(tape)
    }
}

impl Chunk {
    fn end(&self) -> u32 {
        self.runs.last().map_or(self.start, |run| run.end)
    }

    /// ```text
    /// make ten bytes of each run, with each place as its change from the run before
    /// put all first bytes together, then all second bytes, and so on: they are then much alike
    /// compress
    /// ```
    fn encode(&self) -> String {
        let mut bytes = vec![0; self.runs.len() * RUN_BYTES];
        let mut before = Run { end: self.start, ..Run::default() };
        for (index, &run) in self.runs.iter().enumerate() {
            for (plane, byte) in run.to_bytes(before).into_iter().enumerate() {
                bytes[plane * self.runs.len() + index] = byte;
            }
            before = run;
        }
        zipped::write(&bytes)
    }

    fn decode(start: u32, code: String) -> Result<Self, TapeError> {
        let bytes = zipped::read(&code, RUNS_A_CHUNK * RUN_BYTES).ok_or(TapeError::Unreadable)?;
        if bytes.is_empty() || !bytes.len().is_multiple_of(RUN_BYTES) {
            return Err(TapeError::Unreadable);
        }
        let count = bytes.len() / RUN_BYTES;
        let mut runs = Vec::with_capacity(count);
        let mut before = Run { end: start, ..Run::default() };
        for index in 0..count {
            before =
                Run::from_bytes(std::array::from_fn(|plane| bytes[plane * count + index]), before)?;
            runs.push(before);
        }
        Ok(Self { start, runs, code: code.into() })
    }
}

impl Run {
    /// Its length in four bytes, and then three bytes for each player.
    fn to_bytes(self, before: Self) -> [u8; RUN_BYTES] {
        let mut bytes = [0; RUN_BYTES];
        bytes[..4].copy_from_slice(&(self.end - before.end).to_le_bytes());
        bytes[4..7].copy_from_slice(&self.input[0].to_bytes(before.input[0]));
        bytes[7..].copy_from_slice(&self.input[1].to_bytes(before.input[1]));
        bytes
    }

    fn from_bytes(bytes: [u8; RUN_BYTES], before: Self) -> Result<Self, TapeError> {
        let length = u32::from_le_bytes([bytes[0], bytes[1], bytes[2], bytes[3]]);
        let end = before.end.saturating_add(length);
        if length == 0 {
            return Err(TapeError::Unreadable);
        }
        if end > Tape::MOST_STEPS {
            return Err(TapeError::TooLong);
        }
        let first = Packed::from_bytes([bytes[4], bytes[5], bytes[6]], before.input[0]);
        let second = Packed::from_bytes([bytes[7], bytes[8], bytes[9]], before.input[1]);
        Ok(Self { end, input: [first, second] })
    }
}

impl Packed {
    /// Its flags, and then how far its place is from that of `before`.
    fn to_bytes(self, before: Self) -> [u8; 3] {
        let [low, high] = zigzag(self.place.wrapping_sub(before.place)).to_le_bytes();
        [self.flags, low, high]
    }

    fn from_bytes([flags, low, high]: [u8; 3], before: Self) -> Self {
        let change = unzigzag(u16::from_le_bytes([low, high]));
        Self { flags, place: before.place.wrapping_add(change) }
    }
}

/// Numbers 0, -1, 1, -2 and so on, so that a small change either way has a high byte of zero.
fn zigzag(number: i16) -> u16 {
    ((number << 1) ^ (number >> 15)).cast_unsigned()
}

fn unzigzag(number: u16) -> i16 {
    (number >> 1).cast_signed() ^ -(number & 1).cast_signed()
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn a_tape_gives_back_its_inputs_from_any_step_also_when_written_or_cut() {
        let mut rng = crate::games::GameRng::seed_from_u64(1);
        let mut inputs = Vec::new();
        for _ in 0..3 * RUNS_A_CHUNK {
            let input = [0; 2].map(|_| Packed { flags: rng.random(), place: rng.random() });
            inputs.extend(std::iter::repeat_n(input, rng.random_range(1..5)));
        }
        let mut tape = Tape::default();
        inputs.iter().for_each(|&input| tape.push(input));
        let read = Tape::read(tape.write().into_iter().map(String::from).collect()).unwrap();
        for step in (0..=inputs.len()).step_by(1777).chain([inputs.len()]) {
            assert!(read.inputs_from(step as u32).eq(inputs[step..].iter().copied()));
            let beginning = read.beginning(step as u32).unwrap();
            assert!(beginning.inputs_from(0).eq(inputs[..step].iter().copied()));
        }
        assert!(read.beginning(inputs.len() as u32 + 1).is_none());
    }

    #[test]
    fn a_tape_past_the_limit_is_refused() {
        let runs = vec![Run { end: Tape::MOST_STEPS / 2 + 1, ..Run::default() }];
        let code = Chunk { runs, ..Chunk::default() }.encode();
        assert_eq!(Tape::read(vec![code; 2]).err(), Some(TapeError::TooLong));
    }
}
