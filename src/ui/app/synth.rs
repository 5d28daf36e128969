//! Turns a sound's notes into samples.

use std::f32::consts::TAU;

use libm::{expf, powf, sinf};
use rand::{RngExt, SeedableRng};

use crate::games::GameRng;
use crate::platform::audio::RATE;
use crate::play::{Instrument, Sound};

/// So that several at once do not clip.
const LOUDEST: f32 = 0.3;
/// A note fades in over this many seconds, which avoids a click.
const ATTACK: f32 = 0.002;

/// One sine of an instrument: its frequency as a multiple of the note's, its strength, and how
/// much faster than the note it dies away.
type Partial = (f32, f32, f32);

fn partials(instrument: Instrument) -> &'static [Partial] {
    match instrument {
        Instrument::Pulse => {
            &[(1.0, 0.85, 0.0), (3.0, 0.28, 0.0), (5.0, 0.17, 0.0), (7.0, 0.1, 0.0)]
        }
        Instrument::Glass => &[(1.0, 0.62, 2.0), (2.76, 0.28, 5.0), (5.4, 0.12, 9.0)],
        Instrument::Wood => &[(1.0, 0.6, 5.0), (1.58, 0.36, 9.0), (3.9, 0.3, 20.0)],
        Instrument::Marimba => &[(1.0, 0.8, 2.5), (4.0, 0.24, 12.0)],
        Instrument::Harp => &[(1.0, 0.55, 1.5), (2.0, 0.3, 3.5), (3.0, 0.16, 6.0)],
        Instrument::Noise => &[(0.125, 0.55, 2.0)],
    }
}

/// Mono samples. `volume` is from 0 to 1, and is squared because hearing is not linear.
pub fn samples(sound: Sound, volume: f32) -> Vec<f32> {
    let count = |milliseconds: u16| usize::from(milliseconds) * RATE as usize / 1000;
    let gap = count(sound.gap_milliseconds);
    let ring = count(sound.ring_milliseconds);
    let mut samples = vec![0.0; gap * sound.notes.len().saturating_sub(1) + ring];
    for (index, &pitch) in sound.notes.iter().enumerate() {
        let hertz = 440.0 * powf(2.0, (f32::from(pitch + sound.transposed) - 69.0) / 12.0);
        let note = &mut samples[index * gap..][..ring];
        for &partial in partials(sound.instrument) {
            add_sine(note, hertz, partial);
        }
        if sound.instrument == Instrument::Noise {
            add_noise(note, hertz);
        }
    }
    // Notes that ring together are brought down to the loudness of one.
    let peak = samples.iter().fold(1.0_f32, |peak, sample| peak.max(sample.abs()));
    for sample in &mut samples {
        *sample *= LOUDEST * volume * volume / peak;
    }
    samples
}

/// How loud sample `index` of a note is: it comes in at once, and fades to nothing.
fn envelope(index: usize, length: usize) -> f32 {
    (index as f32 / (ATTACK * RATE as f32)).min(1.0) * (1.0 - index as f32 / length as f32)
}

/// Each sample follows from the two before it, which is far quicker than a sine for each.
fn add_sine(note: &mut [f32], hertz: f32, (multiple, strength, decay): Partial) {
    let turn = TAU * hertz * multiple / RATE as f32;
    let twice_cosine = 2.0 * libm::cos(turn.into());
    let fade = expf(-decay / note.len() as f32);
    let mut wave = [f64::from(-sinf(turn)), 0.0];
    let mut strength = strength;
    let length = note.len();
    for (index, sample) in note.iter_mut().enumerate() {
        *sample += wave[1] as f32 * strength * envelope(index, length);
        wave = [wave[1], twice_cosine * wave[1] - wave[0]];
        strength *= fade;
    }
}

/// White noise with all above `hertz` filtered away.
fn add_noise(note: &mut [f32], hertz: f32) {
    let mut rng = GameRng::seed_from_u64(0);
    let smoothing = TAU * hertz / RATE as f32;
    let mut level = 0.0;
    let length = note.len();
    for (index, sample) in note.iter_mut().enumerate() {
        level += (rng.random_range(-1.0..1.0) - level) * smoothing;
        *sample += level * 3.0 * envelope(index, length).powi(2);
    }
}

#[cfg(test)]
mod tests {
    use strum::IntoEnumIterator;

    use super::*;

    #[test]
    fn every_instrument_is_audible_never_too_loud_and_free_of_clicks() {
        for instrument in Instrument::iter() {
            for notes in [&[60][..], &[48, 72, 76, 79, 96]] {
                let samples = samples(instrument.plays(notes, 40, 300), 1.0);
                let peak = samples.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
                assert!((0.15..0.31).contains(&peak), "{instrument:?}: {peak}");
                assert!(
                    samples[0] == 0.0 && samples[samples.len() - 1].abs() < 0.001,
                    "{instrument:?}"
                );
            }
        }
    }

    #[test]
    fn a_note_has_its_pitch_and_five_steps_up_the_scale_double_it() {
        let hertz = |sound| {
            let samples = samples(sound, 1.0);
            samples.windows(2).filter(|pair| pair[0] <= 0.0 && pair[1] > 0.0).count()
        };
        let second = Instrument::Pulse.plays(&[69], 0, 1000);
        assert_eq!([hertz(second), hertz(second.climbed(5))], [440, 880]);
    }
}
