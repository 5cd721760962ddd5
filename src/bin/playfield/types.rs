//! `playfield types`.

use std::path::Path;
use std::process::ExitCode;

use playfield::document::{Code, Diagnostic};
use playfield::world::PROJECT_FILE;

use crate::{Outcome, print};

pub fn run(path: &Path) -> Outcome {
    let folder = path.parent().filter(|_| path.ends_with(PROJECT_FILE)).unwrap_or(path);
    if !folder.join(PROJECT_FILE).is_file() {
        let problem = Diagnostic::new(Code::FileNotFound, format!("there is no {PROJECT_FILE} here"));
        return Err(problem.in_file(path.display().to_string()).help("give the project's folder").into());
    }
    let news = playfield::set_up_text_editors(folder, &playfield::nodes::registry())?;
    print(if news.is_empty() { "everything is up to date".into() } else { news.join("\n") });
    Ok(ExitCode::SUCCESS)
}
