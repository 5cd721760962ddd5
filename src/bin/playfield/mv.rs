use std::path::PathBuf;
use std::process::ExitCode;

use playfield::nodes;
use playfield::references::{Change, Move};

use crate::{Outcome, count, print};

#[derive(clap::Args)]
pub struct Arguments {
    /// A file or folder of a project
    old: PathBuf,
    /// Its new path, or a folder to put it in
    new: PathBuf,
    /// Say what would change, and change nothing
    #[arg(long)]
    dry_run: bool,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let plan = Move::plan(&arguments.old, &arguments.new, nodes::registry())?;
    if !arguments.dry_run {
        plan.apply()?;
    }
    for Change { file, line, before, after, .. } in &plan.changes {
        print(format_args!("{file}:{line}: {before} -> {after}"));
    }
    plan.warnings.iter().for_each(|warning| eprintln!("{warning}"));
    let (moved, rewrote) = if arguments.dry_run { ("Would move", "rewrite") } else { ("Moved", "rewrote") };
    let files = plan.changes.chunk_by(|a, b| a.file == b.file).count();
    let (from, to) = (plan.from(), plan.to());
    print(match plan.changes.len() {
        0 => format!("{moved} {from} to {to}, with no references to rewrite."),
        all => format!(
            "{moved} {from} to {to}, and {rewrote} {} in {}.",
            count(all, "reference"),
            count(files, "file")
        ),
    });
    Ok(ExitCode::SUCCESS)
}
