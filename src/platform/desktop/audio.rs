//! Sound output. The device is opened at the first sound, on a thread of its own, and is closed
//! again after some silence, so that a quiet game costs nothing.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};
use std::time::Duration;

pub const RATE: u32 = 48_000;
/// Longer than any sound, and than the gaps in a rally.
const SILENCE: Duration = Duration::from_secs(3);

/// The samples that are still to be played. A new sound is added onto them.
#[derive(Clone, Default)]
struct Mixer(Arc<Mutex<VecDeque<f32>>>);

impl Mixer {
    fn add(&self, sound: &[f32]) {
        let mut queue = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let length = queue.len().max(sound.len());
        queue.resize(length, 0.0);
        queue.iter_mut().zip(sound).for_each(|(mixed, sample)| *mixed += sample);
    }

    fn fill(&self, output: &mut [f32], channels: usize) {
        let mut queue = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        output
            .chunks_mut(channels)
            .for_each(|frame| frame.fill(queue.pop_front().unwrap_or(0.0).clamp(-1.0, 1.0)));
    }
}

/// Plays mono samples, and returns at once. Without a device it does nothing.
pub fn play(samples: &[f32]) {
    static SOUNDS: LazyLock<Sender<Vec<f32>>> = LazyLock::new(|| {
        let (sender, receiver) = mpsc::channel();
        let _ = std::thread::Builder::new().name("sound".into()).spawn(move || serve(&receiver));
        sender
    });
    let _ = SOUNDS.send(samples.to_vec());
}

fn serve(sounds: &Receiver<Vec<f32>>) {
    for first in sounds {
        let mixer = Mixer::default();
        mixer.add(&first);
        let _device = open(mixer.clone());
        while let Ok(sound) = sounds.recv_timeout(SILENCE) {
            mixer.add(&sound);
        }
    }
}

/// miniaudio finds PulseAudio, PipeWire or ALSA at run time, so building needs no headers.
#[cfg(target_os = "linux")]
fn open(mixer: Mixer) -> Option<impl Sized> {
    use maudio::audio::sample_rate::SampleRate;
    use maudio::backend::Backend;
    use maudio::context::ContextBuilder;

    use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

    // Without a card, trying ALSA would only fill the terminal with its complaints.
    let alsa = std::path::Path::new("/dev/snd").exists().then_some(Backend::Alsa);
    let mut context = ContextBuilder::new();
    context.preferred_backends([Backend::PulseAudio].into_iter().chain(alsa));
    let mut builder = DeviceBuilder::playback().f32();
    builder.sample_rate(SampleRate::Sr48000).playback_channels(1).context(&context.build().ok()?);
    let mut device = builder.with_callback(move |_, output| mixer.fill(output, 1)).ok()?;
    device.device_start().ok().map(|()| device)
}

/// Elsewhere cpal needs no C compiler at all.
#[cfg(not(target_os = "linux"))]
fn open(mixer: Mixer) -> Option<impl Sized> {
    use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

    let config = cpal::StreamConfig {
        channels: 2,
        sample_rate: RATE,
        buffer_size: cpal::BufferSize::Default,
    };
    let fill = move |output: &mut [f32], _: &_| mixer.fill(output, 2);
    let stream = cpal::default_host()
        .default_output_device()?
        .build_output_stream(&config, fill, drop, None)
        .ok()?;
    stream.play().ok().map(|()| stream)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sounds_that_overlap_are_added_and_clipped_and_then_silence_follows() {
        let (mixer, mut output) = (Mixer::default(), [9.0; 6]);
        mixer.add(&[0.75]);
        mixer.add(&[0.75, 0.25]);
        mixer.fill(&mut output, 2);
        assert_eq!(output, [1.0, 1.0, 0.25, 0.25, 0.0, 0.0]);
    }
}
