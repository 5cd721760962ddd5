use include_dir::{Dir, include_dir};
use playfield::document::{Code, Source};
use playfield::world::{MemoryFiles, PROJECT_FILE};
use playfield::{Location, Recording};

use crate::{Outcome, print, run};

static GAME: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/games/star-skiff");
const RECORDING: &str = include_str!("../../../games/star-skiff/demo.input");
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
    Location::new(add_files(MemoryFiles::default(), &GAME), PROJECT_FILE)
}

fn add_files(files: MemoryFiles, folder: &Dir<'_>) -> MemoryFiles {
    let files =
        folder.files().fold(files, |files, file| files.with(&file.path().to_string_lossy(), file.contents()));
    folder.dirs().fold(files, add_files)
}
