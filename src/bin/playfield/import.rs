use std::path::{Path, PathBuf};
use std::process::ExitCode;

use playfield::Location;
use playfield::document::{Diagnostic, Report};
use playfield::import::{Format, NewProject, import_file};
use playfield::world::PROJECT_FILE;

use crate::{Outcome, print, print_problems};

#[derive(clap::Args)]
pub struct Arguments {
    /// A Grafixator map, a Symmetry scene or a binary world
    file: PathBuf,
    /// The new project's folder, which must be empty or not there yet
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
}

pub fn run(Arguments { file, output }: &Arguments) -> Outcome {
    let project = import_aloud(file)?;
    project.write_to(output)?;

    print(format_args!("Imported {}. Play it with: playfield run {}", file.display(), output.display()));
    if project.losses().is_empty() {
        print("Everything was carried over.");
    } else {
        print("Not carried over:");
        project.losses().iter().for_each(|loss| print(format_args!("  - {loss}")));
    }
    Ok(ExitCode::SUCCESS)
}

/// Imports a file, and prints its lesser mistakes.
fn import_aloud(file: &Path) -> Result<NewProject, Diagnostic> {
    let mut report = Report::default();
    let project = import_file(file, &mut report);
    print_problems(&report);
    project
}

/// Whether a file can be played only as the project that it imports to.
pub fn needs_import(path: &Path) -> bool {
    Format::of_file(path).is_some_and(|format| format != Format::BinaryWorld)
}

/// A file to play or draw. One that needs an import gets it, in memory.
pub fn locate(path: &Path) -> Result<Location, Diagnostic> {
    if needs_import(path) {
        Location::new(import_aloud(path)?.into_files(), PROJECT_FILE)
    } else {
        Location::on_disk(path)
    }
}
