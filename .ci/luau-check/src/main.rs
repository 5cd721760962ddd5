//! Usage: `luau-check DEFINITIONS SCRIPT...`. Fails on any type error or lint.

use std::error::Error;
use std::fs::read_to_string;
use std::process::ExitCode;

use luau_analyze::Checker;

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let mut paths = std::env::args().skip(1);
    let mut checker = Checker::new()?;
    checker.add_definitions(&read_to_string(paths.next().ok_or("no definitions were given")?)?)?;
    let mut problems = 0;
    for path in paths {
        for found in checker.check(&read_to_string(&path)?)?.diagnostics {
            // This checker sees one file at a time; `playfield check` follows each require.
            if !found.message.starts_with("Unknown require") {
                eprintln!("{path}:{}:{}: {}", found.line + 1, found.col + 1, found.message);
                problems += 1;
            }
        }
    }
    Ok(if problems == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
