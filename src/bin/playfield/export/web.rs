//! A game for browsers.

use playfield::document::{Code, Diagnostic};

use super::Arguments;
use crate::Outcome;

pub fn export(arguments: &Arguments) -> Outcome {
    let problem = Diagnostic::new(Code::FileNotFound, "this build has no player for the web");
    Err(problem.in_file(arguments.project.display().to_string()).into())
}
