//! Writes a run's sound as a 16-bit stereo WAV file.

use std::fmt::Display;
use std::fs::File;
use std::io::{BufWriter, Seek};
use std::path::{Path, PathBuf};

use hound::{SampleFormat, WavSpec, WavWriter};
use playfield_document::{Code, Diagnostic, copy_atomically};

/// The format counts its bytes in 32 bits.
const MAX_SAMPLES: usize = (u32::MAX / 2 - 1024) as usize;

/// The samples wait in a nameless file, so a run that is cut short leaves nothing behind.
pub(super) struct WavFile {
    path: PathBuf,
    scratch: File,
    writer: WavWriter<BufWriter<File>>,
    failure: Option<hound::Error>,
    is_full: bool,
}

impl WavFile {
    pub fn create(path: &Path, sample_rate: u32) -> Result<Self, Diagnostic> {
        let format =
            WavSpec { channels: 2, sample_rate, bits_per_sample: 16, sample_format: SampleFormat::Int };
        let create = || -> hound::Result<Self> {
            let scratch = tempfile::tempfile()?;
            let writer = WavWriter::new(BufWriter::new(scratch.try_clone()?), format)?;
            Ok(Self { path: path.into(), scratch, writer, failure: None, is_full: false })
        };
        create().map_err(|error| failed(path, error))
    }

    pub fn write(&mut self, samples: &[f32]) {
        self.is_full |= self.writer.len() as usize + samples.len() > MAX_SAMPLES;
        if self.failure.is_none() && !self.is_full {
            let mut writer = self.writer.get_i16_writer(samples.len() as u32);
            // The scale that 16-bit files are read with, so that one played as it is comes out the same.
            samples.iter().for_each(|sample| writer.write_sample((sample * 32_768.0).round() as i16));
            self.failure = writer.flush().err();
        }
    }

    pub fn finish(self) -> Result<(), Diagnostic> {
        let Self { path, mut scratch, writer, failure, is_full } = self;
        failure.map_or_else(|| writer.finalize(), Err).map_err(|error| failed(&path, error))?;
        scratch.rewind().map_err(|error| failed(&path, error))?;
        copy_atomically(&path, scratch)?;
        if is_full {
            let message = "a WAV file holds at most 4 GiB, so it ends before the run does";
            return Err(Diagnostic::new(Code::Limit, message).in_file(path.display().to_string()));
        }
        Ok(())
    }
}

fn failed(path: &Path, error: impl Display) -> Diagnostic {
    Diagnostic::new(Code::WriteFailed, format!("cannot keep the run's sound: {error}"))
        .in_file(path.display().to_string())
}
