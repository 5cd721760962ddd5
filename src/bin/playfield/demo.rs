use playfield::document::{Code, Source};
use playfield::world::{MemoryFiles, PROJECT_FILE};
use playfield::{Location, Recording};

use crate::{Outcome, print, run};

/// Each file's path and content, from `build.rs`.
static GAME: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/demo_files.rs"));
const RECORDING: &str = include_str!("../../../games/foxfire/demo.input");
const PICTURE: &str = "demo.png";

pub fn run(mut flags: run::Flags) -> Outcome {
    flags.no_tools = true;
    if !flags.headless {
        match run::play(location()?, &flags, None) {
            Err(report) if report.problems().iter().all(|problem| problem.code() == Code::NoDisplay) => {}
            outcome => return outcome,
        }
        print("There is no display, so the game plays its recorded run without a window.");
        flags.headless = true;
        flags.screenshot.get_or_insert(PICTURE.into());
    }
    let outcome =
        run::play(location()?, &flags, Some(Recording::parse(Source::new("demo.input", RECORDING))?))?;
    if let Some(picture) = flags.screenshot.filter(|picture| picture.exists()) {
        print(format_args!("Its last frame is in {}.", picture.display()));
    }
    Ok(outcome)
}

fn location() -> Result<Location, playfield::document::Diagnostic> {
    let files = GAME.iter().fold(MemoryFiles::default(), |files, (path, content)| files.with(path, content));
    Location::new(files, PROJECT_FILE)
}
