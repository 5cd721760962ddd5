//! The pack that came with the program that is running.

use std::fs::File;
use std::io::{BufReader, Read, Seek, SeekFrom};
use std::path::Path;

use playfield_document::Diagnostic;
use playfield_world::PROJECT_FILE;

use super::{MAGIC, Pack, Program, System};
use crate::Location;

/// Is in every program that looks for a pack, so that `export` can tell a player of its own release.
pub static PLAYER_MARK: &str = concat!("<Playfield player ", env!("CARGO_PKG_VERSION"), ">");
/// Where the pack is in a macOS bundle's `Contents`.
pub const BUNDLED_PACK: &str = "Resources/game.pack";

impl Location {
    /// The game that `playfield export` has put into this program; `None` if it has put none there.
    /// A program that calls this can be given to `export` as its `--player`.
    pub fn exported() -> Result<Option<Self>, Diagnostic> {
        std::hint::black_box(PLAYER_MARK);
        let Ok(program) = std::env::current_exe() else { return Ok(None) };
        let Some(source) = find_pack(&program) else { return Ok(None) };
        let pack = Pack::open(source).map_err(|problem| problem.in_file(program.display().to_string()))?;
        Self::new(pack, PROJECT_FILE).map(Some)
    }
}

/// A file that stands at the start of a program's pack.
fn find_pack(path: &Path) -> Option<BufReader<File>> {
    let mut file = BufReader::new(File::open(path).ok()?);
    let program = Program::read(&mut file)?;
    if program.system == System::MacOs {
        let contents = path.canonicalize().ok()?.parent()?.parent()?.join(BUNDLED_PACK);
        return File::open(contents).ok().map(BufReader::new);
    }
    let mut start = Vec::new();
    file.seek(SeekFrom::Start(program.length)).ok()?;
    file.by_ref().take(MAGIC.len() as u64).read_to_end(&mut start).ok()?;
    file.seek(SeekFrom::Start(program.length)).ok()?;
    (start == MAGIC || program.is_bare && !start.is_empty()).then_some(file)
}
