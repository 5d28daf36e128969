//! The sound effects, each a few notes that are synthesised when it plays.

use crate::platform::audio::RATE;
use crate::play::Sound;

/// So that several at once do not clip.
const LOUDEST: f32 = 0.3;
/// A note fades in over this long, which avoids a click.
const ATTACK: f32 = 0.003;

/// Seconds, and the pitch in hertz at the start and at the end.
type Note = (f32, f32, f32);

/// How bright it is, from 0 (a pure tone) to 1 (nearly a square wave), and its notes.
fn score(sound: Sound) -> (f32, &'static [Note]) {
    match sound {
        Sound::Hit => (0.7, &[(0.07, 466.0, 466.0)]),
        Sound::Wall => (0.3, &[(0.05, 247.0, 233.0)]),
        Sound::Launch => (0.3, &[(0.08, 330.0, 660.0)]),
        Sound::Point => (0.6, &[(0.08, 587.0, 587.0), (0.2, 880.0, 880.0)]),
        Sound::Brick => (0.5, &[(0.06, 988.0, 784.0)]),
        Sound::Blast => (1.0, &[(0.22, 150.0, 45.0)]),
        Sound::Bonus => {
            (0.4, &[(0.05, 659.0, 659.0), (0.05, 831.0, 831.0), (0.12, 1109.0, 1109.0)])
        }
        Sound::Hex => (0.8, &[(0.09, 415.0, 349.0), (0.16, 311.0, 208.0)]),
        Sound::Move => (0.1, &[(0.06, 340.0, 220.0)]),
        Sound::Capture => (0.4, &[(0.05, 440.0, 294.0), (0.1, 294.0, 165.0)]),
        Sound::Crown => {
            (0.4, &[(0.08, 587.0, 587.0), (0.08, 740.0, 740.0), (0.24, 1175.0, 1175.0)])
        }
        Sound::PickUp => (0.1, &[(0.05, 880.0, 988.0), (0.12, 1319.0, 1319.0)]),
        Sound::Loss => (0.6, &[(0.14, 349.0, 330.0), (0.14, 294.0, 277.0), (0.3, 220.0, 165.0)]),
        Sound::Win => (
            0.5,
            &[
                (0.11, 440.0, 440.0),
                (0.11, 587.0, 587.0),
                (0.11, 740.0, 740.0),
                (0.11, 659.0, 659.0),
                (0.4, 880.0, 880.0),
            ],
        ),
    }
}

/// Mono samples. `volume` is from 0 to 1, and is squared because hearing is not linear.
pub fn samples(sound: Sound, volume: f32) -> Vec<f32> {
    let (brightness, notes) = score(sound);
    let rate = RATE as f32;
    let note = |&(seconds, from, to): &Note| {
        (0..(seconds * rate) as u32).map(move |index| {
            let (time, part) = (index as f32 / rate, index as f32 / rate / seconds);
            let phase = std::f32::consts::TAU * time * (from + (to - from) * part / 2.0);
            let sine = libm::sinf(phase);
            let wave = sine + brightness * overtones(sine);
            wave * (time / ATTACK).min(1.0) * (1.0 - part) * volume * volume * LOUDEST
        })
    };
    notes.iter().flat_map(note).collect()
}

/// sin 3x / 3 + sin 5x / 5, as a polynomial in sin x, which is quicker than two more sines.
fn overtones(sine: f32) -> f32 {
    let square = sine * sine;
    sine * (2.0 - 16.0 / 3.0 * square + 16.0 / 5.0 * square * square)
}

#[cfg(test)]
mod tests {
    use strum::IntoEnumIterator;

    use super::*;

    #[test]
    fn every_sound_is_short_audible_and_free_of_clicks() {
        for sound in Sound::iter() {
            let samples = samples(sound, 1.0);
            let peak = samples.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
            assert!((0.15..0.35).contains(&peak) && samples.len() < RATE as usize, "{sound:?}");
            assert!(samples[0] == 0.0 && samples[samples.len() - 1].abs() < 0.001, "{sound:?}");
        }
    }

    #[test]
    fn the_overtones_are_the_third_and_the_fifth() {
        for x in (0..63).map(|tenths| tenths as f32 / 10.0) {
            let expected = libm::sinf(3.0 * x) / 3.0 + libm::sinf(5.0 * x) / 5.0;
            assert!((overtones(libm::sinf(x)) - expected).abs() < 1e-5, "{x}");
        }
    }

    #[test]
    fn a_note_has_its_pitch() {
        let rises = samples(Sound::Hit, 1.0)
            .windows(2)
            .filter(|pair| pair[0] <= 0.0 && pair[1] > 0.0)
            .count();
        assert_eq!(rises, (466.0_f32 * 0.07).ceil() as usize);
    }
}
