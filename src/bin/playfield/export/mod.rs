//! `playfield export`: checks a project, packs what it uses, and joins that to a player.

mod desktop;
mod output;
mod packed;
mod serve;
mod web;

use std::path::PathBuf;

use playfield::document::{Code, Diagnostic, Report};
use playfield::pack::System;
use playfield::world::PROJECT_FILE;
use playfield::{FileType, Location, nodes};

use crate::{Outcome, count, print, print_problems};
use packed::Packed;

/// The licences of what is in a player. `.ci/notices` writes it.
const NOTICES: &str = include_str!("../../../../notices/player.txt");
const NOTICES_FILE: &str = "THIRD-PARTY-NOTICES.txt";

#[derive(clap::Args)]
pub struct Arguments {
    /// The project's folder or project.xml
    #[arg(default_value = ".")]
    project: PathBuf,
    /// Where the game is to run
    #[arg(long, value_enum, ignore_case = true, default_value_t = Target::HOST)]
    target: Target,
    /// The folder to write to. Files of an earlier export are replaced, and others stay
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// A player that was built for the target [default: the one beside this program]
    #[arg(long, value_name = "PATH")]
    player: Option<PathBuf>,
    /// Print the path of each file that goes into the game
    #[arg(long)]
    list: bool,
    /// Do not run check, which knows nothing of a game's Rust scripts and kinds
    #[arg(long)]
    no_check: bool,
    /// Then serve a web game to this machine's browsers [default port: 8060, or any that is free]
    #[arg(long, value_name = "PORT", require_equals = true)]
    serve: Option<Option<u16>>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Target {
    Linux,
    Windows,
    Macos,
    Web,
}

impl Target {
    const HOST: Self = if cfg!(windows) {
        Self::Windows
    } else if cfg!(target_os = "macos") {
        Self::Macos
    } else {
        Self::Linux
    };
}

pub fn run(arguments: &Arguments) -> Outcome {
    if arguments.serve.is_some() && arguments.target != Target::Web {
        crate::wrong_usage("--serve is for --target web");
    }
    match arguments.target {
        Target::Linux => desktop::export(arguments, System::Linux),
        Target::Windows => desktop::export(arguments, System::Windows),
        Target::Macos => desktop::export(arguments, System::MacOs),
        Target::Web => web::export(arguments),
    }
}

/// Checks the project and packs it. Each target first finds its player, since this can take a while.
fn prepare(arguments: &Arguments) -> Result<Packed, Report> {
    let open = || open_project(arguments);
    if !arguments.no_check {
        let (location, mut report) = (open()?, Report::default());
        report.extend(output::while_busy("Checking", || playfield::check(location, nodes::registry())));
        if report.has_errors() {
            print("Nothing was exported, since the project has errors.");
            return Err(report);
        }
        print_problems(&report);
    }
    let game = Packed::of(open)?;
    if !arguments.no_check {
        output::while_busy("Checking the pack", || game.check())?;
    }
    if arguments.list {
        game.paths.iter().for_each(print);
    }
    print(format_args!("Packed {} into {}.", count(game.paths.len(), "file"), output::size(game.pack.len())));
    if let Some(first) = game.left_out.first() {
        let files = count(game.left_out.len(), "file");
        print(format_args!("Left out {files} that nothing leads to, such as {first}; see check --unused."));
    }
    Ok(game)
}

fn open_project(arguments: &Arguments) -> Result<Location, Diagnostic> {
    let location = Location::on_disk(&arguments.project)?;
    if location.file_type() == FileType::Project
        && location.shown_name() == location.shown_name_of(PROJECT_FILE)
    {
        return Ok(location);
    }
    let problem = Diagnostic::new(Code::InvalidFile, "only a whole project can be exported");
    Err(problem.in_file(location.shown_name()).help(format!("give the folder that has its {PROJECT_FILE}")))
}
