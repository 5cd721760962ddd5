use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use playfield::{Stream, TestRun};

use crate::{exit_code, print};

#[derive(clap::Args)]
pub struct Arguments {
    /// A project's folder, or one file under its tests/
    #[arg(default_value = ".")]
    project: PathBuf,
    /// Run only the tests that have this text in their name or their file's
    #[arg(long, value_name = "TEXT")]
    filter: Option<String>,
    /// Accept the screenshots that are new or differ
    #[arg(long)]
    update: bool,
    /// Fail a test for a warning too
    #[arg(long)]
    deny_warnings: bool,
    /// Seed the tests that have no seed of their own
    #[arg(long, value_name = "N", default_value = "0", allow_negative_numbers = true, value_parser = crate::run::seed)]
    seed: u64,
    /// Write the results as JUnit XML too
    #[arg(long, value_name = "OUT.xml", value_parser = results_file)]
    junit: Option<PathBuf>,
}

/// A game's own files are XML too, and must not be written over.
fn results_file(typed: &str) -> Result<PathBuf, String> {
    let is_games = typed.to_lowercase().ends_with(".xml") && playfield::FileType::of_name(typed).is_some();
    if is_games {
        return Err("that is the name of a game's file; give another, such as results.xml".into());
    }
    crate::output_ending_in(&["xml"])(typed)
}

pub fn run(arguments: Arguments) -> ExitCode {
    let Arguments { project, filter, update, deny_warnings, seed, junit } = arguments;
    let run = TestRun { filter: filter.unwrap_or_default(), update, deny_warnings, seed, junit };
    let passed = run.run(&project, &|_| {}, &mut |stream, text| match stream {
        Stream::Results => print(text),
        Stream::Diagnostics => _ = writeln!(std::io::stderr(), "{text}"),
    });
    exit_code(!passed)
}
