//! Plays the game's mix on a sound device, from a thread that the game never waits for.

use std::io::Write;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::time::{Duration, Instant};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{BufferSize, ErrorKind, FromSample, SampleFormat, SizedSample, Stream, StreamConfig};
use kira::backend::cpal::cpal;
use playfield_document::{Code, Diagnostic, did_you_mean};
use playfield_nodes::audio::Mix;
use playfield_world::{Project, World};

use crate::sound::{LOWEST_RATE, Mixer, asked_rate};

/// The steps that can wait while a device opens. More are dropped, which the next mix makes good.
const MAX_WAITING_STEPS: usize = 120;
/// A device that takes longer to open starts where the game is now, rather than where it was.
const MAX_LAG: Duration = Duration::from_millis(200);
/// How often a device that is not there is looked for.
const RETRY: Duration = Duration::from_secs(1);
/// About a fiftieth of a second: prompt, yet safe on a busy machine.
const BUFFER_FRAMES: u32 = 1024;
/// Long enough for the last fade to leave a device's buffers.
const LAST_FADE: Duration = Duration::from_millis(80);

pub(crate) struct Device {
    mixes: SyncSender<Mix>,
    /// Mixes that have been played, to fill again.
    spent: Receiver<Mix>,
}

/// What the game would like, where it says.
struct Wishes {
    name: Option<String>,
    rate: Option<u32>,
    channels: Option<u16>,
}

impl Device {
    /// Starts looking for the device with this name, or the default one.
    pub fn open(name: Option<String>, project: &Project) -> Option<Self> {
        let channels = (project.audio_channels > 0).then_some(project.audio_channels.into());
        let wishes = Wishes { name, rate: asked_rate(project), channels };
        let ((mixes, waiting), (give_back, spent)) =
            (sync_channel(MAX_WAITING_STEPS), sync_channel(MAX_WAITING_STEPS));
        std::thread::Builder::new()
            .name("sound".into())
            .spawn(move || serve(&wishes, waiting, &give_back))
            .ok()?;
        Some(Self { mixes, spent })
    }

    pub fn follow(&self, world: &World) {
        let mut mix = self.spent.try_recv().unwrap_or_default();
        mix.listen(world);
        _ = self.mixes.try_send(mix);
    }

    pub fn hush(&self) {
        _ = self.mixes.try_send(Mix::default());
    }

    /// Gives the sound a moment to fade, though not a device that has hung.
    pub fn close(self) {
        drop(self.mixes);
        while self.spent.recv_timeout(LAST_FADE * 3).is_ok() {}
    }
}

fn serve(wishes: &Wishes, waiting: Receiver<Mix>, give_back: &SyncSender<Mix>) {
    let (mut output, mut next_try) = (None::<Output>, Instant::now());
    // Having no device is ordinary, but whoever named one wants to know why it is silent.
    let mut to_explain = wishes.name.as_ref();
    for mix in &waiting {
        output.take_if(|output| output.is_lost.load(Ordering::Relaxed));
        // A hush has no buses, and needs no mixer of its own.
        let is_hush = mix.buses().is_empty();
        if output.take_if(|output| !is_hush && !output.mixer.fits(&mix)).is_some() {
            next_try = Instant::now();
        }
        if output.is_none() && Instant::now() >= next_try && !is_hush {
            let (began, opened) = (Instant::now(), Output::open(wishes, &mix));
            if let (Err(why), Some(name)) = (&opened, to_explain.take()) {
                _ = writeln!(
                    std::io::stderr(),
                    "note: cannot open {name:?} ({why}); playing on without sound"
                );
            }
            (output, next_try) = (opened.ok(), Instant::now() + RETRY);
            if began.elapsed() > MAX_LAG {
                waiting.try_iter().for_each(drop);
                continue;
            }
        }
        output.iter_mut().for_each(|output| output.mixer.follow(&mix));
        _ = give_back.try_send(mix);
    }
    if let Some(output) = &mut output {
        output.mixer.hush();
        std::thread::sleep(LAST_FADE);
    }
}

/// A device that is playing. One that comes back gets a new mixer, which starts where the game is.
struct Output {
    _stream: Stream,
    mixer: Mixer,
    is_lost: Arc<AtomicBool>,
}

impl Output {
    fn open(wishes: &Wishes, mix: &Mix) -> Result<Self, cpal::Error> {
        keep_alsa_quiet();
        let device = match &wishes.name {
            Some(name) => find(name),
            None => cpal::default_host().default_output_device(),
        };
        let device = device.ok_or(ErrorKind::DeviceNotAvailable)?;
        let own = device.default_output_config()?;
        let wished = StreamConfig {
            channels: wishes.channels.unwrap_or(own.channels()),
            sample_rate: wishes.rate.unwrap_or(own.sample_rate()),
            buffer_size: BufferSize::Default,
        };
        let start = match own.sample_format() {
            SampleFormat::I16 => Self::start::<i16>,
            SampleFormat::I24 => Self::start::<cpal::I24>,
            SampleFormat::I32 => Self::start::<i32>,
            SampleFormat::U8 => Self::start::<u8>,
            SampleFormat::U16 => Self::start::<u16>,
            SampleFormat::F64 => Self::start::<f64>,
            _ => Self::start::<f32>,
        };
        let attempt = |config: StreamConfig| {
            let prompt = StreamConfig { buffer_size: BufferSize::Fixed(BUFFER_FRAMES), ..config };
            start(&device, prompt, mix).or_else(|_| start(&device, config, mix))
        };
        attempt(wished).or_else(|_| attempt(own.config()))
    }

    fn start<T>(device: &cpal::Device, config: StreamConfig, mix: &Mix) -> Result<Self, cpal::Error>
    where
        T: SizedSample + FromSample<f32>,
    {
        let is_usable = config.sample_rate >= LOWEST_RATE && config.channels > 0;
        let made = is_usable.then(|| Mixer::new(mix, config.sample_rate)).flatten();
        let (mixer, mut renderer) = made.ok_or(ErrorKind::UnsupportedConfig)?;
        let mut block = vec![0.0; BUFFER_FRAMES as usize * usize::from(config.channels)];
        let mut is_first = true;
        let fill = move |out: &mut [T], _: &cpal::OutputCallbackInfo| {
            if std::mem::take(&mut is_first) {
                keep_alsa_quiet();
            }
            renderer.on_start_processing();
            for out in out.chunks_mut(block.len()) {
                let block = &mut block[..out.len()];
                renderer.process(block, config.channels);
                // Full scale is one past the largest whole sample, and would wrap round in 24 bits.
                out.iter_mut()
                    .zip(block)
                    .for_each(|(out, sample)| *out = T::from_sample(sample.min(0.999_999)));
            }
        };
        let is_lost = Arc::new(AtomicBool::new(false));
        let flag = is_lost.clone();
        let on_error = move |error: cpal::Error| {
            if !matches!(error.kind(), ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied)
            {
                flag.store(true, Ordering::Relaxed);
            }
        };
        let stream = device.build_output_stream(config, fill, on_error, None)?;
        stream.play()?;
        Ok(Self { _stream: stream, mixer, is_lost })
    }
}

/// Each device, with its id and the name that people see.
fn devices() -> impl Iterator<Item = (cpal::Device, [String; 2])> {
    cpal::default_host().output_devices().into_iter().flatten().map(|device| {
        let id = device.id().map(|id| id.id().to_owned()).unwrap_or_default();
        let name = device.description().map(|description| description.name().to_owned()).unwrap_or_default();
        (device, [id, name])
    })
}

fn find(name: &str) -> Option<cpal::Device> {
    let is_named = |names: &[String; 2]| names.iter().any(|known| known.eq_ignore_ascii_case(name));
    devices().find(|(_, names)| is_named(names)).map(|(device, _)| device)
}

/// Checks that there is a device with this name, without opening it.
pub(crate) fn expect_device(name: &str) -> Result<(), Diagnostic> {
    keep_alsa_quiet();
    find(name).map(drop).ok_or_else(|| {
        let known: Vec<_> = devices().map(|(_, names)| names).collect();
        let hint = did_you_mean(name, known.iter().flatten());
        let list: String = known.iter().map(|[id, name]| format!("\n    {id}  ({name})")).collect();
        let help = if known.is_empty() {
            "this machine has none".into()
        } else {
            format!("give one of these:{list}")
        };
        Diagnostic::new(Code::NoSoundDevice, format!("there is no sound device {name:?}{hint}")).help(help)
    })
}

/// ALSA writes to standard error about every card that it fails to find. This sends what it says on this
/// thread to a buffer instead, and each call empties that.
fn keep_alsa_quiet() {
    #[cfg(target_os = "linux")]
    let _ = alsa::Output::local_error_handler();
}
