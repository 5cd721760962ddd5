//! The `playfield` command.

mod check;
mod demo;
#[cfg(feature = "editor")]
mod edit;
mod extract;
mod import;
mod inspect;
mod merge;
mod mv;
mod render;
mod run;
mod set;
mod test;
mod types;
mod upgrade;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use playfield::document::{Code, Diagnostic, Report};

/// A 2D game engine in which a game is a folder of plain files.
#[derive(Parser)]
#[command(version, after_help = "Exit status: 0 fine, 1 errors in the input or in a script, 2 wrong usage.")]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Play the built-in sample game
    Demo(run::Flags),
    /// Play a project, or one scene, component or art file
    Run {
        /// A project's folder or project.xml, or one file
        path: PathBuf,
        #[command(flatten)]
        flags: run::Flags,
    },
    /// Open the editor
    #[cfg(feature = "editor")]
    Edit {
        /// A project's folder, or one of its files; else the project that you are in, or a choice of projects
        project: Option<PathBuf>,
    },
    /// Report every problem of a project or a file
    Check(check::Arguments),
    /// Run a game's own tests, with no window
    Test(test::Arguments),
    /// Make a picture of an Aseprite file, a scene or a project
    Render(render::Arguments),
    /// Print a file's content as JSON
    Inspect {
        /// Any file that Playfield reads
        file: PathBuf,
    },
    /// Turn a Grafixator map, a Symmetry scene or a binary world into a project
    Import(import::Arguments),
    /// Change a node's attributes, and no other byte
    Set(set::Arguments),
    /// Save a branch of a tree as a component, and leave an instance in its place
    Extract(extract::Arguments),
    /// Give a project Luau types, an XML schema and the settings that text editors need for them
    Types {
        /// The project's folder or project.xml
        #[arg(default_value = ".")]
        project: PathBuf,
    },
    /// Move or rename a project's file or folder, and rewrite each reference to it
    Mv(mv::Arguments),
    /// Merge two versions of a file by node; usable as a Git merge driver
    Merge(merge::Arguments),
    /// Rewrite old files in the current format
    Upgrade {
        /// A folder, or one file
        path: PathBuf,
    },
}

/// How a command ended. The report of a failure is still to be printed.
type Outcome = Result<ExitCode, Report>;

fn main() -> ExitCode {
    let outcome = match Cli::parse().command {
        Command::Demo(flags) => demo::run(flags),
        Command::Run { path, flags } => run::run(&path, &flags),
        #[cfg(feature = "editor")]
        Command::Edit { project } => edit::run(project),
        Command::Check(arguments) => Ok(check::run(&arguments)),
        Command::Test(arguments) => Ok(test::run(arguments)),
        Command::Render(arguments) => render::run(&arguments),
        Command::Inspect { file } => inspect::run(&file),
        Command::Import(arguments) => import::run(&arguments),
        Command::Set(arguments) => set::run(&arguments),
        Command::Extract(arguments) => extract::run(&arguments),
        Command::Types { project } => types::run(&project),
        Command::Mv(arguments) => mv::run(&arguments),
        Command::Merge(arguments) => merge::run(&arguments),
        Command::Upgrade { path } => upgrade::run(&path),
    };
    outcome.unwrap_or_else(|report| {
        _ = writeln!(std::io::stderr(), "{report}");
        ExitCode::FAILURE
    })
}

fn exit_code(failed: bool) -> ExitCode {
    if failed { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}

/// Prints a result, or ends the program if it cannot. A reader that has gone, as `head` does, is no error.
fn print(line: impl std::fmt::Display) {
    if let Some(error) = writeln!(std::io::stdout(), "{line}")
        .err()
        .filter(|error| error.kind() != std::io::ErrorKind::BrokenPipe)
    {
        eprintln!(
            "{}",
            Diagnostic::new(Code::WriteFailed, format!("cannot write to standard output: {error}"))
        );
        std::process::exit(1);
    }
}

fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

fn print_problems(report: &Report) {
    report.problems().iter().for_each(|problem| _ = writeln!(std::io::stderr(), "{problem}"));
}

/// Parses the path of a file to write. Another ending would mislabel it, or be one of the game's own files.
fn output_ending_in(endings: &'static [&str]) -> impl Fn(&str) -> Result<PathBuf, String> + Clone {
    move |typed| match Path::new(typed).extension() {
        Some(ending) if !endings.iter().any(|known| ending.eq_ignore_ascii_case(known)) => {
            Err(format!("its name must end in .{}", endings.join(" or .")))
        }
        _ => Ok(typed.into()),
    }
}

/// Ends the program for flags that do not go together.
fn wrong_usage(message: &str) -> ! {
    Cli::command().error(clap::error::ErrorKind::ArgumentConflict, message).exit()
}

/// A text file's bytes, or just too many of them for it to be decoded.
fn read_text_file(path: &Path) -> Result<Vec<u8>, Diagnostic> {
    use std::io::Read;
    let mut bytes = Vec::new();
    let read = std::fs::File::open(path)
        .and_then(|file| file.take(playfield::document::MAX_TEXT_BYTES as u64 + 1).read_to_end(&mut bytes));
    read.map(|_| bytes).map_err(|error| {
        Diagnostic::new(Code::FileNotFound, format!("cannot open it: {error}"))
            .in_file(path.display().to_string())
    })
}
