//! Where an executable ends, by its own headers. An exported game's pack starts there.

use std::fmt;
use std::io::{self, Cursor, Read, Seek, SeekFrom};
use std::ops::Range;

/// The kinds of executable that players are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum System {
    /// 64-bit ELF.
    Linux,
    /// 64-bit PE.
    Windows,
    /// Mach-O, for one processor or several. Its signature must be last, so nothing is appended to it.
    MacOs,
}

impl fmt::Display for System {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Linux => "Linux",
            Self::Windows => "Windows",
            Self::MacOs => "macOS",
        })
    }
}

/// In an ELF header: where the table of sections is; and its length, and which section has their names.
const ELF_SECTION_FIELDS: [Range<usize>; 2] = [0x28..0x30, 0x3c..0x40];
/// From a PE header: where the symbols are and how many; the checksum; and where a signature is.
const PE_STALE_FIELDS: [Range<usize>; 3] = [12..20, 88..92, 168..176];
const PE_SUBSYSTEM: usize = 92;
const PE_WITHOUT_CONSOLE: u8 = 2;

/// What an executable's headers say.
pub struct Program {
    /// Which system runs it.
    pub system: System,
    /// The bytes that are loaded. After them come symbols, a signature or a pack.
    pub(super) length: u64,
    /// It has no table of sections, so what follows it can only be a pack.
    pub(super) is_bare: bool,
    header: usize,
}

impl Program {
    /// `None` for any other type of file.
    pub fn read(file: &mut (impl Read + Seek)) -> Option<Self> {
        let program = |system, length| Self { system, length, is_bare: false, header: 0 };
        let whole = file.seek(SeekFrom::End(0)).ok()?;
        let mut number = |at, size| number_at(file, at, size).ok();
        let found = match number(0, 8)?.to_le_bytes() {
            [0x7f, b'E', b'L', b'F', 2, 1, ..] => {
                let (table, entry, count) = (number(0x20, 8)?.min(whole), number(0x36, 2)?, number(0x38, 2)?);
                let mut length = (table + entry * count).max(0x40);
                for segment in (0..count).map(|index| table + entry * index) {
                    length = length.max(number(segment + 8, 8)?.checked_add(number(segment + 32, 8)?)?);
                }
                Self { is_bare: number(0x28, 8)? == 0, ..program(System::Linux, length) }
            }
            [b'M', b'Z', ..] => {
                let header = number(0x3c, 4)?;
                (number(header, 4)? == 0x4550 && number(header + 24, 2)? == 0x20b).then_some(())?;
                let (table, count) = (header + 24 + number(header + 20, 2)?, number(header + 6, 2)?);
                let mut length = header + PE_STALE_FIELDS[2].end as u64;
                for section in (0..count).map(|index| table + 40 * index) {
                    length = length.max(number(section + 20, 4)? + number(section + 16, 4)?);
                }
                Self { header: header as usize, ..program(System::Windows, length) }
            }
            [0xcf, 0xfa, 0xed, 0xfe, ..] | [0xca, 0xfe, 0xba, 0xbe, ..] => program(System::MacOs, whole),
            _ => return None,
        };
        (found.length <= whole).then_some(found)
    }

    /// Makes an executable fit to hand out: without symbols or an earlier pack, and on Windows without a
    /// console window. `None`, with no change, for any other type of file.
    pub fn trim(bytes: &mut Vec<u8>) -> Option<System> {
        let Self { system, length, header, .. } = Self::read(&mut Cursor::new(&bytes))?;
        bytes.truncate(length as usize);
        let header = &mut bytes[header..];
        match system {
            System::Linux => ELF_SECTION_FIELDS.into_iter().for_each(|field| header[field].fill(0)),
            System::Windows => {
                PE_STALE_FIELDS.into_iter().for_each(|field| header[field].fill(0));
                header[PE_SUBSYSTEM] = PE_WITHOUT_CONSOLE;
            }
            System::MacOs => {}
        }
        Some(system)
    }
}

fn number_at(file: &mut (impl Read + Seek), at: u64, size: usize) -> io::Result<u64> {
    let mut bytes = [0; 8];
    file.seek(SeekFrom::Start(at))?;
    file.read_exact(&mut bytes[..size]).map(|()| u64::from_le_bytes(bytes))
}
