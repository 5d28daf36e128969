//! A sound as a few notes for an instrument. Each game has its own, and the window synthesises them.
//!
//! Pong has a pulse wave, Breakout glass, Checkers wood, Pegs a marimba and Adventure a harp. A
//! sound can climb a pentatonic scale with a run.

/// The steps of a pentatonic scale in semitones. Any run of them sounds well together.
const SCALE: [u8; 11] = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24];

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter)]
pub enum Instrument {
    /// The square wave of an old console.
    Pulse,
    Glass,
    /// A piece that is put down on a board.
    Wood,
    Marimba,
    Harp,
    /// A rumble, as low as its note.
    Noise,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sound {
    pub instrument: Instrument,
    /// Pitches as MIDI numbers, where 69 is 440 Hz.
    pub notes: &'static [u8],
    /// From the start of one note to the next, and how long each rings.
    pub gap_milliseconds: u16,
    pub ring_milliseconds: u16,
    /// How many semitones higher than written it is played.
    pub transposed: u8,
}

impl Instrument {
    pub const fn plays(
        self,
        notes: &'static [u8],
        gap_milliseconds: u16,
        ring_milliseconds: u16,
    ) -> Sound {
        Sound { instrument: self, notes, gap_milliseconds, ring_milliseconds, transposed: 0 }
    }
}

impl Sound {
    /// This sound, so many steps up the scale, so that it climbs with a run.
    pub fn climbed(self, steps: u32) -> Self {
        Self { transposed: SCALE[(steps as usize).min(SCALE.len() - 1)], ..self }
    }
}
