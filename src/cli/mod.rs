//! What the `playfield` command and `playfield-player` share.

mod exported;
pub mod run;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

pub use exported::{complain, play_exported};

use crate::document::{Code, Diagnostic, Report};

/// How a command ended. The report of a failure is still to be printed.
pub type Outcome = Result<ExitCode, Report>;

/// Prints the report of a failure.
pub fn conclude(outcome: Outcome) -> ExitCode {
    outcome.unwrap_or_else(|report| {
        _ = writeln!(std::io::stderr(), "{report}");
        ExitCode::FAILURE
    })
}

pub fn exit_code(failed: bool) -> ExitCode {
    if failed { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}

/// Parses the path of a file to write. Another ending would mislabel it, or be one of the game's own files.
pub fn output_ending_in(endings: &'static [&str]) -> impl Fn(&str) -> Result<PathBuf, String> + Clone {
    move |typed| match Path::new(typed).extension() {
        Some(ending) if !endings.iter().any(|known| ending.eq_ignore_ascii_case(known)) => {
            Err(format!("its name must end in .{}", endings.join(" or .")))
        }
        _ => Ok(typed.into()),
    }
}

/// A text file's bytes, or just too many of them for it to be decoded.
pub fn read_text_file(path: &Path) -> Result<Vec<u8>, Diagnostic> {
    use std::io::Read;
    let mut bytes = Vec::new();
    let read = std::fs::File::open(path)
        .and_then(|file| file.take(crate::document::MAX_TEXT_BYTES as u64 + 1).read_to_end(&mut bytes));
    read.map(|_| bytes).map_err(|error| {
        Diagnostic::new(Code::FileNotFound, format!("cannot open it: {error}"))
            .in_file(path.display().to_string())
    })
}
