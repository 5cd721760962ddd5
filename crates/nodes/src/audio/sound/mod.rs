//! Sound files. Loading one only measures it; it is decoded when something listens.

mod decoder;
mod packets;

use std::sync::{Arc, OnceLock};

use playfield_document::{Code, Diagnostic, Report};
use playfield_world::{Asset, Assets};

use decoder::Decoder;
use packets::Packets;

const MAX_RATE: u32 = 768_000;
const MAX_HOURS: u64 = 6;
/// The most frames that are decoded once and kept: about eleven seconds. Longer sounds stream.
const MAX_KEPT_FRAMES: u64 = 1 << 19;
/// Music streams unless it is this short, when opening it again for each loop would cost more.
const MAX_KEPT_MUSIC_FRAMES: u64 = 1 << 15;
/// Encoders' counts of their own frames can be out by a packet.
const LENGTH_SLACK: u64 = 1152;

/// A WAV, Ogg Vorbis, MP3 or FLAC file. Clones share it, between threads too.
#[derive(Clone)]
pub struct Sound(Arc<Content>);

struct Content {
    bytes: Arc<[u8]>,
    format: &'static str,
    rate: u32,
    channels: usize,
    frames: u64,
    kept: OnceLock<Arc<[[f32; 2]]>>,
}

impl Sound {
    /// `WAV`, `Ogg`, `MP3` or `FLAC`.
    pub fn format(&self) -> &'static str {
        self.0.format
    }

    /// Its frames in a second.
    pub fn sample_rate(&self) -> u32 {
        self.0.rate
    }

    /// The samples in each of the file's frames.
    pub fn channels(&self) -> usize {
        self.0.channels
    }

    /// The frames that it really holds, whatever its header says.
    pub fn frames(&self) -> u64 {
        self.0.frames
    }

    pub(super) fn is_same(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    /// Its length in seconds.
    pub fn duration(&self) -> f64 {
        self.0.frames as f64 / f64::from(self.0.rate)
    }

    /// Its frames from `first` on, as stereo. A short sound is decoded once for all who ask,
    /// unless it `is_music`.
    pub fn samples(&self, first: u64, is_music: bool) -> Samples {
        let Content { bytes, frames, kept, .. } = &*self.0;
        if *frames > if is_music { MAX_KEPT_MUSIC_FRAMES } else { MAX_KEPT_FRAMES } {
            return Samples(Source::Streamed(Decoder::open(bytes, first).map(Box::new)));
        }
        let kept = kept.get_or_init(|| Decoder::open(bytes, 0).into_iter().flatten().collect());
        Samples(Source::Kept { frames: kept.clone(), next: first.min(*frames) as usize })
    }
}

impl Asset for Sound {
    fn load(path: &str, assets: &mut Assets, report: &mut Report) -> Result<Self, Diagnostic> {
        let unusable = |code, cause: &str| Diagnostic::new(code, format!("cannot use {path:?}: {cause}"));
        let unreadable = |cause: String| {
            unusable(Code::InvalidFile, &cause).help("export it again as WAV (PCM), Ogg Vorbis, MP3 or FLAC")
        };
        let mut bytes = assets.folder.read(path)?;
        let lacks_end = packets::mend_wav_sizes(&mut bytes);
        let bytes: Arc<[u8]> = bytes.into();
        let mut packets = Packets::open(&bytes).map_err(unreadable)?;
        let (format, rate, channels) = (packets.format, packets.rate(), packets.channels());
        if !(1..=MAX_RATE).contains(&rate) {
            let cause = format!("its sample rate is {rate} Hz, and the limit is 1 to {MAX_RATE}");
            return Err(unusable(Code::Limit, &cause));
        }
        packets.codec().map_err(unreadable)?;

        let frames: u64 = packets.by_ref().map(|(_, frames)| frames).sum();
        if frames == 0 {
            return Err(unreadable("there is no sound in it".into()));
        } else if frames > MAX_HOURS * 3600 * u64::from(rate) {
            return Err(unusable(Code::Limit, &format!("it is longer than the limit of {MAX_HOURS} hours")));
        }
        let sound = Self(Arc::new(Content { bytes, format, rate, channels, frames, kept: OnceLock::new() }));
        if lacks_end || packets.broke_off || packets.claimed_frames() > frames + LENGTH_SLACK {
            let seconds = sound.duration();
            let message =
                format!("{path:?} is cut off or damaged; playing the {seconds:.2} s that can be read");
            let problem = Diagnostic::new(Code::InvalidFile, message).help("copy or export the file again");
            report.add(problem.in_file(assets.folder.shown_name(path)));
        }
        Ok(sound)
    }
}

/// A [`Sound`]'s frames, each a left and a right sample.
pub struct Samples(Source);

enum Source {
    Kept { frames: Arc<[[f32; 2]]>, next: usize },
    Streamed(Option<Box<Decoder>>),
}

impl Samples {
    /// Goes back to the first frame.
    pub fn rewind(&mut self) {
        match &mut self.0 {
            Source::Kept { next, .. } => *next = 0,
            Source::Streamed(decoder) => decoder.iter_mut().for_each(|decoder| decoder.rewind()),
        }
    }
}

impl Iterator for Samples {
    type Item = [f32; 2];

    #[inline]
    fn next(&mut self) -> Option<[f32; 2]> {
        match &mut self.0 {
            Source::Kept { frames, next } => frames.get(*next).copied().inspect(|_| *next += 1),
            Source::Streamed(decoder) => decoder.as_mut()?.next(),
        }
    }
}
