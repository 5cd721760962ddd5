use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io::{self, Cursor, Read, Seek, SeekFrom};

use flate2::CrcReader;
use flate2::read::DeflateDecoder;
use playfield_document::{Code, Diagnostic};
use playfield_world::{Entry, Files, MAX_FILE_BYTES, MemoryFiles, plain_path};

use super::{MAGIC, MAX_FILES, MAX_PACK_BYTES, MAX_PATH_BYTES, VERSION};

/// No deflate stream unpacks to more than this many times its size.
const BEST_DEFLATE_RATIO: u64 = 1032;

/// A pack that has been checked. Each file is unpacked when it is read.
pub struct Pack<R = Cursor<Vec<u8>>> {
    source: RefCell<R>,
    places: BTreeMap<String, Place>,
    /// The same paths with no content, to list folders from.
    outline: MemoryFiles,
}

struct Place {
    start: u64,
    stored: u64,
    size: u64,
}

impl Pack {
    /// A pack that is in memory. The problem has no place.
    pub fn from_bytes(bytes: Vec<u8>) -> Result<Self, Diagnostic> {
        Self::open(Cursor::new(bytes))
    }
}

impl<R: Read + Seek> Pack<R> {
    /// The pack that starts where `source` stands. The problem has no place.
    pub fn open(mut source: R) -> Result<Self, Diagnostic> {
        let version = read_version(&mut source).map_err(damaged)?;
        if version != VERSION {
            let message =
                format!("the game's pack is in version {version}, and this player reads version {VERSION}");
            let help = "export it with a player from the same release of Playfield";
            return Err(Diagnostic::new(Code::UnsupportedVersion, message).help(help));
        }
        let end = verify(&mut source).map_err(damaged)?;
        let places = read_places(&mut source, end).map_err(damaged)?;
        let outline = places.keys().fold(MemoryFiles::default(), |outline, path| outline.with(path, ""));
        Ok(Self { source: source.into(), places, outline })
    }
}

impl<R: Read + Seek> Files for Pack<R> {
    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        let place = self.places.get(path).ok_or(io::ErrorKind::NotFound)?;
        let source = &mut *self.source.borrow_mut();
        source.seek(SeekFrom::Start(place.start))?;
        let (mut stored, mut content) = (source.take(place.stored), vec![0; place.size as usize]);
        let outcome = if place.stored == place.size {
            stored.read_exact(&mut content)
        } else {
            DeflateDecoder::new(stored).read_exact(&mut content)
        };
        outcome.map(|()| content).map_err(|error| io::Error::other(damaged(error).message()))
    }

    fn list(&self, folder: &str) -> Vec<Entry> {
        self.outline.list(folder)
    }
}

fn damaged(cause: io::Error) -> Diagnostic {
    let is_cut_short = cause.kind() == io::ErrorKind::UnexpectedEof;
    let cause = if is_cut_short { "it is cut short".into() } else { cause.to_string() };
    Diagnostic::new(Code::InvalidFile, format!("the game's pack is damaged: {cause}"))
        .help("download or copy the game again")
}

fn require(holds: bool, otherwise: &str) -> io::Result<()> {
    if holds { Ok(()) } else { Err(io::Error::other(otherwise)) }
}

fn next<const N: usize>(source: &mut impl Read) -> io::Result<[u8; N]> {
    let mut bytes = [0; N];
    source.read_exact(&mut bytes).map(|()| bytes)
}

fn read_version(source: &mut impl Read) -> io::Result<u32> {
    require(next(source)? == MAGIC, "it does not start as a pack does")?;
    next(source).map(u32::from_le_bytes)
}

/// Compares all that follows the header with its checksum, and comes back. Gives where the pack ends.
fn verify(source: &mut (impl Read + Seek)) -> io::Result<u64> {
    let (checksum, length) = (u32::from_le_bytes(next(source)?), u64::from_le_bytes(next(source)?));
    require(length <= MAX_PACK_BYTES, "it claims to be larger than a pack can be")?;
    let start = source.stream_position()?;
    let mut body = CrcReader::new(source.by_ref().take(length));
    if io::copy(&mut body, &mut io::sink())? < length {
        return Err(io::ErrorKind::UnexpectedEof.into());
    }
    require(body.crc().sum() == checksum, "its content does not match its checksum")?;
    source.seek(SeekFrom::Start(start))?;
    Ok(start + length)
}

fn read_places(source: &mut (impl Read + Seek), end: u64) -> io::Result<BTreeMap<String, Place>> {
    let (mut places, mut at) = (BTreeMap::new(), source.stream_position()?);
    while at < end {
        let mut length = || next(source).map(|bytes| u64::from(u32::from_le_bytes(bytes)));
        let (path_length, size, stored) = (length()?, length()?, length()?);
        let start = source.stream_position()? + path_length;
        require(places.len() < MAX_FILES, "it has more files than a pack can")?;
        require(path_length <= MAX_PATH_BYTES as u64, "a path is longer than one can be")?;
        require(size <= MAX_FILE_BYTES.min(stored * BEST_DEFLATE_RATIO), "a file is larger than it can be")?;
        require(start + stored <= end, "a file runs past its end")?;

        let mut path = String::new();
        source.by_ref().take(path_length).read_to_string(&mut path)?;
        require(
            !path.is_empty() && plain_path(&path).is_some_and(|plain| plain == path),
            "a path is not plain",
        )?;
        require(places.insert(path, Place { start, stored, size }).is_none(), "it has a file twice")?;
        at = source.seek(SeekFrom::Start(start + stored))?;
    }
    Ok(places)
}
