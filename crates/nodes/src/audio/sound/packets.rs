//! A sound file's packets and their true lengths, without decoding them.

use std::io::Cursor;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use symphonia::core::codecs::audio::{AudioCodecParameters, AudioDecoder};
use symphonia::core::errors::Error;
use symphonia::core::formats::probe::Hint;
use symphonia::core::formats::{FormatReader, TrackType};
use symphonia::core::io::MediaSourceStream;
use symphonia::core::packet::Packet;
use symphonia::core::units::Duration;

const MP3: &str = "MP3";

/// Each packet, with the number of frames that are heard of it.
pub(super) struct Packets {
    reader: Box<dyn FormatReader>,
    parameters: AudioCodecParameters,
    track: u32,
    /// The length in the header, unless that is only a guess.
    claimed: Option<u64>,
    pub format: &'static str,
    /// They ended at something that cannot be read.
    pub broke_off: bool,
}

impl Packets {
    /// The error finishes the sentence "cannot use the file: ...".
    pub fn open(bytes: &Arc<[u8]>) -> Result<Self, String> {
        if bytes.is_empty() {
            return Err("the file is empty".into());
        }
        let source = MediaSourceStream::new(Box::new(Cursor::new(bytes.clone())), Default::default());
        let probe = symphonia::default::get_probe();
        let reader =
            guarded(|| probe.probe(&Hint::default(), source, Default::default(), Default::default()))
                .map_err(explain)?;
        let track = reader.default_track(TrackType::Audio).ok_or(UNKNOWN_CODEC)?;
        let parameters =
            track.codec_params.as_ref().and_then(|all| all.audio()).ok_or(UNKNOWN_CODEC)?.clone();
        let format = match reader.format_info().short_name {
            "wave" => "WAV",
            "ogg" => "Ogg",
            "flac" => "FLAC",
            _ => MP3,
        };
        // An MP3 says how long it is only in the tag that also gives its encoder's delay.
        let claimed = track.num_frames.filter(|_| format != MP3 || track.delay.is_some());
        Ok(Self { track: track.id, reader, parameters, claimed, format, broke_off: false })
    }

    pub fn rate(&self) -> u32 {
        self.parameters.sample_rate.unwrap_or(0)
    }

    pub fn channels(&self) -> usize {
        self.parameters.channels.as_ref().map_or(0, |channels| channels.count())
    }

    pub fn claimed_frames(&self) -> u64 {
        self.claimed.unwrap_or(0)
    }

    /// What decodes them.
    pub fn codec(&self) -> Result<Box<dyn AudioDecoder>, String> {
        guarded(|| symphonia::default::get_codecs().make_audio_decoder(&self.parameters, &Default::default()))
            .map_err(explain)
    }

    /// symphonia counts an MP3 packet's trimmed frames in its length, and trims at a guessed end.
    fn measure_mp3(&self, packet: &mut Packet) -> u64 {
        if self.claimed.is_none() {
            packet.trim_end = Duration::ZERO;
        }
        let whole: u64 = if self.rate() < 32_000 { 576 } else { 1152 };
        whole.saturating_sub(packet.trim_start.get()).saturating_sub(packet.trim_end.get())
    }
}

impl Iterator for Packets {
    type Item = (Packet, u64);

    fn next(&mut self) -> Option<(Packet, u64)> {
        while !self.broke_off {
            match guarded(|| self.reader.next_packet()).transpose()? {
                Ok(packet) if packet.track_id != self.track => {}
                Ok(mut packet) => {
                    let frames =
                        if self.format == MP3 { self.measure_mp3(&mut packet) } else { packet.dur.get() };
                    return Some((packet, frames));
                }
                Err(_) => self.broke_off = true,
            }
        }
        None
    }
}

/// symphonia can overflow on an impossible header, which must not take the game with it.
pub(super) fn guarded<T>(work: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or(Err(Error::DecodeError("impossible values")))
}

const UNKNOWN_CODEC: &str = "its sound is encoded in a way that Playfield does not read";

fn explain(error: Error) -> String {
    match error {
        Error::Unsupported(what) if what.contains("probe") => "it is not a WAV, Ogg, MP3 or FLAC file".into(),
        Error::Unsupported(_) => UNKNOWN_CODEC.into(),
        Error::IoError(_) => "the file is cut off".into(),
        other => format!("the file is damaged ({other})"),
    }
}

/// Makes a WAV file's sizes agree with the bytes that are there, and says whether some were missing.
/// Programs that write to a pipe leave the sizes unknown, which is no fault.
pub(super) fn mend_wav_sizes(bytes: &mut [u8]) -> bool {
    /// What such programs write is this or more, and no file that can be loaded is so large.
    const UNKNOWN: usize = 0x7fff_0000;
    if !bytes.starts_with(b"RIFF") || bytes.len() < 12 {
        return false;
    }
    bytes[4..8].fill(0xff);
    let mut at = 12_usize;
    while let Some(([name @ .., a, b, c, d], rest)) =
        bytes.get_mut(at..).and_then(<[u8]>::split_first_chunk_mut::<8>)
    {
        let size = u32::from_le_bytes([*a, *b, *c, *d]) as usize;
        if name == b"data" {
            if size == 0 || size > rest.len() {
                [*a, *b, *c, *d] = (rest.len() as u32).to_le_bytes();
            }
            return size > rest.len() && size < UNKNOWN;
        }
        at = at.saturating_add(size).saturating_add(8 + size % 2);
    }
    false
}
