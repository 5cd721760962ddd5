use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use playfield::document::Report;
use playfield::import::grafixator;
use playfield::world::{Assets, DiskFiles};

use crate::{Outcome, print};

#[derive(clap::Args)]
pub struct Arguments {
    /// A Grafixator map, a Symmetry scene or a binary world
    file: PathBuf,
    /// The new project's folder, which must be empty or not there yet
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
}

pub fn run(Arguments { file, output }: &Arguments) -> Outcome {
    let mut report = Report::default();
    let mut assets = Assets::new(DiskFiles::new(file.parent().unwrap_or(Path::new(""))));
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let project = grafixator::import(&name, &mut assets, &mut report)?;
    report.problems().iter().for_each(|problem| _ = writeln!(std::io::stderr(), "{problem}"));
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
