//! Sound output. The device is opened at the first sound, on a thread of its own, and is closed
//! again after some silence, so that a quiet game costs nothing.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

pub const RATE: u32 = 48_000;
/// Longer than any sound, and than the gaps in a rally.
const SILENCE: Duration = Duration::from_secs(3);
/// A device that has asked for no samples for this long has lost its sound server.
const STALL: Duration = Duration::from_millis(2500);

#[derive(Clone)]
struct Mixer(Arc<Mutex<Queue>>);

struct Queue {
    /// The samples that are still to be played. A new sound is added onto them.
    samples: VecDeque<f32>,
    last_fill: Instant,
}

impl Mixer {
    fn new() -> Self {
        Self(Arc::new(Mutex::new(Queue { samples: VecDeque::new(), last_fill: Instant::now() })))
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn add(&self, sound: &[f32]) {
        let samples = &mut self.queue().samples;
        samples.resize(samples.len().max(sound.len()), 0.0);
        for (mixed, sample) in samples.iter_mut().zip(sound) {
            *mixed += sample;
        }
    }

    fn fill(&self, output: &mut [f32], channels: usize) {
        let mut queue = self.queue();
        queue.last_fill = Instant::now();
        for frame in output.chunks_mut(channels) {
            frame.fill(queue.samples.pop_front().unwrap_or(0.0).clamp(-1.0, 1.0));
        }
    }

    fn has_stalled(&self) -> bool {
        self.queue().last_fill.elapsed() > STALL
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

/// ```text
/// wait for a sound, and open the device
/// mix in each further sound, until there has been silence or the device has stalled
/// close the device; a sound that found it stalled opens it afresh
/// ```
fn serve(sounds: &Receiver<Vec<f32>>) {
    let mut unplayed = None;
    while let Some(first) = unplayed.take().or_else(|| sounds.recv().ok()) {
        let mixer = Mixer::new();
        mixer.add(&first);
        let _device = open(mixer.clone());
        while let Ok(sound) = sounds.recv_timeout(SILENCE) {
            if mixer.has_stalled() {
                unplayed = Some(sound);
                break;
            }
            mixer.add(&sound);
        }
    }
}

/// Dropping miniaudio's device waits for its thread, which sleeps for ever once the sound server
/// has gone. Stopping the device first wakes that thread.
#[cfg(target_os = "linux")]
struct StoppedOnDrop(maudio::device::Device<f32>);

#[cfg(target_os = "linux")]
impl Drop for StoppedOnDrop {
    fn drop(&mut self) {
        let _ = self.0.device_stop();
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
    device.device_start().ok().map(|()| StoppedOnDrop(device))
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
        let (mixer, mut output) = (Mixer::new(), [9.0; 6]);
        mixer.add(&[0.75]);
        mixer.add(&[0.75, 0.25]);
        mixer.fill(&mut output, 2);
        assert_eq!(output, [1.0, 1.0, 0.25, 0.25, 0.0, 0.0]);
    }
}
