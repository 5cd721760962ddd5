use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use playfield::document::{Code, Diagnostic, Report, empty_tag};
use playfield::references::References;
use playfield::{FileType, Location, nodes};
use serde_json::{Value as Json, json};

use crate::import::needs_import;
use crate::{count, exit_code, print};

#[derive(clap::Args)]
pub struct Arguments {
    /// Projects' folders, or single files
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Print the problems as a JSON list, on standard output
    #[arg(long)]
    json: bool,
    /// Fail for warnings too
    #[arg(long)]
    deny_warnings: bool,
    /// Also warn of a project's files that nothing uses
    #[arg(long)]
    unused: bool,
}

pub fn run(arguments: &Arguments) -> ExitCode {
    let mut report = Report::default();
    for path in &arguments.paths {
        if needs_import(path) {
            let imported = playfield::import::import_file(path, &mut report);
            report.ok(imported);
            continue;
        }
        let found =
            report.ok(Location::on_disk(path)).map(|location| playfield::check(location, nodes::registry()));
        found.into_iter().flatten().for_each(|problem| report.add(problem));
        if arguments.unused
            && let Ok(location) = Location::on_disk(path)
            && location.file_type() == FileType::Project
        {
            unused_files(location).into_iter().for_each(|problem| report.add(problem));
        }
    }
    let problems = report.problems();
    let errors = problems.iter().filter(|problem| problem.is_error()).count();
    if arguments.json {
        print(format_args!("{:#}", problems.iter().map(to_json).collect::<Json>()));
    } else if problems.is_empty() {
        print("No problems found.");
    } else {
        _ = writeln!(std::io::stderr(), "{report}");
        print(format_args!(
            "Found {} and {}.",
            count(errors, "error"),
            count(problems.len() - errors, "warning")
        ));
    }
    exit_code(errors > 0 || arguments.deny_warnings && !problems.is_empty())
}

fn unused_files(project: Location) -> Vec<Diagnostic> {
    let top = project.shown_name_of("");
    let unused = |file: &str| {
        Diagnostic::new(Code::UnusedFile, "nothing in the game or its tests leads to this file")
            .in_file(format!("{top}{file}"))
            .help(format!(
                "delete it, or keep it with {} in project.xml",
                empty_tag("asset", [("path", file)])
            ))
    };
    References::of(project, nodes::registry()).unused_files().into_iter().map(unused).collect()
}

fn to_json(problem: &Diagnostic) -> Json {
    json!({
        "file": problem.file(),
        "line": problem.line(),
        "column": problem.column(),
        "severity": problem.code().severity().to_string(),
        "code": problem.code().name(),
        "message": problem.message(),
        "help": problem.fix(),
    })
}
