use std::io::Write;

use flate2::write::DeflateEncoder;
use flate2::{Compression, Crc};
use playfield_document::{Code, Diagnostic};
use playfield_world::MAX_FILE_BYTES;

use super::{HEADER_BYTES, MAGIC, MAX_FILES, MAX_PACK_BYTES, MAX_PATH_BYTES, VERSION};

/// A pack under way. The same files in the same order give the same bytes.
pub struct PackWriter {
    bytes: Vec<u8>,
    files: usize,
}

impl Default for PackWriter {
    fn default() -> Self {
        Self { bytes: vec![0; HEADER_BYTES], files: 0 }
    }
}

impl PackWriter {
    /// Adds a file at a plain path. The problem has no place.
    pub fn add(&mut self, path: &str, content: &[u8]) -> Result<(), Diagnostic> {
        let past =
            |limit: String| Err(Diagnostic::new(Code::Limit, format!("an exported game may have {limit}")));
        if self.files == MAX_FILES {
            return past(format!("{MAX_FILES} files"));
        } else if path.len() > MAX_PATH_BYTES {
            return past(format!("paths of {MAX_PATH_BYTES} bytes"));
        } else if content.len() as u64 > MAX_FILE_BYTES {
            return past(format!("files of {} MiB", MAX_FILE_BYTES >> 20));
        }
        let deflated = deflate(content).filter(|deflated| deflated.len() < content.len());
        let stored = deflated.as_deref().unwrap_or(content);
        let lengths = [path.len(), content.len(), stored.len()].map(|length| (length as u32).to_le_bytes());
        let parts = [lengths.as_flattened(), path.as_bytes(), stored];
        if parts.iter().fold(self.bytes.len() as u64, |sum, part| sum + part.len() as u64) > MAX_PACK_BYTES {
            return past(format!("{} GiB of files", MAX_PACK_BYTES >> 30));
        }
        parts.iter().for_each(|part| self.bytes.extend_from_slice(part));
        self.files += 1;
        Ok(())
    }

    /// The whole pack.
    pub fn finish(mut self) -> Vec<u8> {
        let (header, body) = self.bytes.split_at_mut(HEADER_BYTES);
        let mut crc = Crc::new();
        crc.update(body);
        let (checksum, length) = (crc.sum().to_le_bytes(), (body.len() as u64).to_le_bytes());
        header.copy_from_slice(&[&MAGIC[..], &VERSION.to_le_bytes(), &checksum, &length].concat());
        self.bytes
    }
}

fn deflate(content: &[u8]) -> Option<Vec<u8>> {
    let mut encoder = DeflateEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(content).and_then(|()| encoder.finish()).ok()
}
