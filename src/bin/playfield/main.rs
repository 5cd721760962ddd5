//! The `playfield` command.

mod check;
mod demo;
#[cfg(feature = "editor")]
mod edit;
mod examples;
mod export;
mod extract;
mod import;
mod inspect;
mod merge;
mod mv;
mod new;
mod render;
mod set;
mod test;
mod types;
mod upgrade;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use playfield::cli::{Outcome, conclude, exit_code, output_ending_in, play_exported, read_text_file, run};
use playfield::document::{Code, Diagnostic, Report};

/// A build outside the repository misses `.cargo/config.toml`, and no manifest can set this for a dependency.
const LONG_VERSION: &str = match option_env!("LUAU_CXXFLAGS") {
    Some(_) => env!("CARGO_PKG_VERSION"),
    None => concat!(
        env!("CARGO_PKG_VERSION"),
        "\nIt was built without LUAU_CXXFLAGS=\"-DNDEBUG -ffp-contract=off\", so its scripts are slower."
    ),
};

const CLOSING_HELP: &str = "\
Examples:
  playfield new my-game --template platformer
  playfield run my-game
  playfield export my-game -o dist

Each command's --help has more.
Exit status: 0 fine, 1 errors in the input or in a script, 2 wrong usage.";

/// A 2D game engine in which a game is a folder of plain files.
#[derive(Parser)]
#[command(version, long_version = LONG_VERSION, after_help = CLOSING_HELP)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Play Foxfire, the built-in game
    Demo(run::Flags),
    /// Make a project that runs, from a template
    New(new::Arguments),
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
    /// Make a game to hand out, for a desktop or the web
    Export(export::Arguments),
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
    /// Print a script that has a shell complete commands and flags
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

fn main() -> ExitCode {
    // With no `playfield-player` at hand, `export` makes games from this program.
    play_exported().unwrap_or_else(|| {
        let matches = Cli::command().mut_subcommands(examples::add_to).get_matches();
        conclude(obey(Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit()).command))
    })
}

fn obey(command: Command) -> Outcome {
    match command {
        Command::Demo(flags) => demo::run(flags),
        #[cfg(feature = "editor")]
        Command::Edit { project } => edit::run(project),
        Command::New(arguments) => new::run(&arguments),
        Command::Run { path, flags } => run::play(import::locate(&path)?, &flags, None),
        Command::Check(arguments) => Ok(check::run(&arguments)),
        Command::Test(arguments) => Ok(test::run(arguments)),
        Command::Export(arguments) => export::run(&arguments),
        Command::Render(arguments) => render::run(&arguments),
        Command::Inspect { file } => inspect::run(&file),
        Command::Import(arguments) => import::run(&arguments),
        Command::Set(arguments) => set::run(&arguments),
        Command::Extract(arguments) => extract::run(&arguments),
        Command::Types { project } => types::run(&project),
        Command::Mv(arguments) => mv::run(&arguments),
        Command::Merge(arguments) => merge::run(&arguments),
        Command::Upgrade { path } => upgrade::run(&path),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "playfield", &mut script);
            print(String::from_utf8_lossy(&script).trim_end());
            Ok(ExitCode::SUCCESS)
        }
    }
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

/// Ends the program for flags that do not go together.
fn wrong_usage(message: &str) -> ! {
    Cli::command().error(clap::error::ErrorKind::ArgumentConflict, message).exit()
}
