//! What a test's options name, found before the test is played. `check` looks for it too.

use playfield_document::{Code, Diagnostic, Report};
use playfield_schema::Text;
use playfield_script::Test;

use crate::{FileType, Game, Recording};

/// No recording is played that is longer than a day.
const MAX_RECORDING_STEPS: u64 = 24 * 60 * 60 * 60;

/// What a test starts from.
#[derive(Default)]
pub(super) struct Start {
    /// A file to play instead of one of the project's scenes.
    pub file: Option<Text>,
    pub recording: Option<Recording>,
}

impl Game {
    /// Reports a test file that does not load, and each option that names what the project lacks.
    pub(crate) fn check_tests(&self, path: &str) -> Result<(), Diagnostic> {
        for test in self.luau.tests_in(path)? {
            if let Err(report) = self.start_of(&test) {
                report.problems().iter().for_each(|problem| self.world_mut().report.add(problem.clone()));
            }
        }
        Ok(())
    }

    /// `self` is the game that listed the test.
    pub(super) fn start_of(&self, test: &Test) -> Result<Start, Report> {
        let place = |problem| self.luau.place_in_test(test, problem);
        let mut start = Start::default();
        if let Some(scene) = &test.scene {
            start.file = self.file_of_scene(scene).map_err(place)?;
        }
        if let Some(locale) = &test.locale {
            let known = self.world().assets.languages.expect_locale(locale);
            known.map_err(|problem| place(Diagnostic::new(Code::NotInFile, problem.message())))?;
        }
        if let Some(path) = &test.recording {
            let source = self.world_mut().assets.folder.read_text(path);
            let recording = Recording::parse(source.map_err(place)?)?;
            if recording.steps() > MAX_RECORDING_STEPS {
                let message =
                    format!("the recording is longer than the limit of {MAX_RECORDING_STEPS} steps, a day");
                return Err(place(Diagnostic::new(Code::Limit, message)).into());
            }
            start.recording = Some(recording);
        }
        Ok(start)
    }

    /// `None` for one of the project's scenes. The problem has no place.
    fn file_of_scene(&self, scene: &str) -> Result<Option<Text>, Diagnostic> {
        let assets = &mut self.world_mut().assets;
        match assets.project.scene(scene) {
            Ok(_) => Ok(None),
            Err(_) if FileType::of_name(scene).is_some_and(FileType::is_xml) => {
                assets.folder.locate(scene).map(Some)
            }
            Err(problem) => Err(Diagnostic::new(Code::NotInFile, problem.message())),
        }
    }
}
