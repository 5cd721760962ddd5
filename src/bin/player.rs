//! `playfield-player`: the engine alone, which `playfield export` joins to a game's files.

use std::process::ExitCode;

use playfield::cli::{complain, play_exported};
use playfield::document::{Code, Diagnostic};

fn main() -> ExitCode {
    play_exported().unwrap_or_else(|| {
        let problem = Diagnostic::new(Code::FileNotFound, "this player holds no game")
            .in_file(std::env::current_exe().unwrap_or_default().display().to_string())
            .help("`playfield export` makes games from it, and `playfield run` plays a project");
        complain(problem.into())
    })
}
