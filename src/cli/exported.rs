//! The life of an exported game.

use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser};

use super::{conclude, run};
use crate::Location;
use crate::document::Report;

/// The flags of `run` that change nothing here.
const IDLE_FLAGS: [&str; 3] = ["watch", "no_watch", "no_tools"];

/// Plays the game. It is made with Playfield.
#[derive(Parser)]
struct Arguments {
    #[command(flatten)]
    flags: run::Flags,
}

/// Plays the game that has been exported into this program, if there is one.
pub fn play_exported() -> Option<ExitCode> {
    let outcome = Location::exported().transpose()?.map_err(Report::from).and_then(|location| {
        let hide = |command: clap::Command, flag| command.mut_arg(flag, |flag| flag.hide(true));
        let matches = IDLE_FLAGS.into_iter().fold(Arguments::command(), hide).get_matches();
        let Arguments { mut flags } =
            Arguments::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
        flags.no_tools = true;
        run::play(location, &flags, None)
    });
    Some(outcome.unwrap_or_else(complain))
}

/// Says why a game cannot start. One that was started by a click has no terminal, so it gets a dialog.
pub fn complain(report: Report) -> ExitCode {
    #[cfg(any(windows, target_os = "macos"))]
    if std::env::args_os().len() == 1 && !std::io::IsTerminal::is_terminal(&std::io::stderr()) {
        rfd::MessageDialog::new()
            .set_level(rfd::MessageLevel::Error)
            .set_title("The game cannot start")
            .set_description(report.to_string())
            .show();
    }
    conclude(Err(report))
}
