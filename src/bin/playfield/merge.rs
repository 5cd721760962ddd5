use std::path::{Path, PathBuf};

use playfield::document::{Code, Diagnostic, Source, write_atomically};

use crate::{Outcome, exit_code, read_text_file};

#[derive(clap::Args)]
#[command(after_help = "To have Git use it:
  git config merge.playfield.driver \"playfield merge %O %A %B --name %P\"
  echo \"*.xml merge=playfield\" >> .gitattributes")]
pub struct Arguments {
    /// The version that both sides started from; an empty file if there was none
    base: PathBuf,
    /// One side, which the result replaces
    ours: PathBuf,
    /// The other side
    theirs: PathBuf,
    /// What messages call the file, since Git gives temporary ones
    #[arg(long, value_name = "PATH")]
    name: Option<String>,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let read = |path: &Path, ending: &str| {
        let name = arguments.name.as_ref().map(|name| format!("{name}{ending}"));
        let source =
            Source::decode(name.unwrap_or_else(|| path.display().to_string()), read_text_file(path)?)?;
        if source.text().contains('\0') {
            let problem =
                Diagnostic::new(Code::InvalidFile, "this is not a text file, so it cannot be merged");
            return Err(problem.in_file(source.file()).help("nothing was changed; choose one side's file"));
        }
        Ok(source)
    };
    let (base, ours) = (read(&arguments.base, " (base)")?, read(&arguments.ours, "")?);
    let merged = playfield::merge::merge(&base, &ours, &read(&arguments.theirs, " (theirs)")?);
    if merged.bytes != ours.to_bytes() {
        write_atomically(&arguments.ours, &merged.bytes)?;
    }
    merged.problems.iter().for_each(|problem| eprintln!("{problem}"));
    Ok(exit_code(!merged.problems.is_empty()))
}
