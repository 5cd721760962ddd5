use std::path::{Path, PathBuf};
use std::process::ExitCode;

use playfield::world::PROJECT_FILE;
use playfield_editor::Host;

use crate::{Outcome, new};

pub fn run(project: Option<PathBuf>) -> Outcome {
    let host = Host {
        registry: playfield::nodes::registry,
        player: std::env::current_exe().unwrap_or_else(|_| "playfield".into()),
        templates: new::TEMPLATES,
        create_project: new::create,
        home: Host::usual_home(),
        uses_trash: true,
    };
    let here = || Path::new(PROJECT_FILE).is_file().then(|| ".".into());
    playfield_editor::run(host, project.or_else(here).as_deref())?;
    Ok(ExitCode::SUCCESS)
}
