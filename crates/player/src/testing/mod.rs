//! `playfield test`: finds a project's tests, plays each in a game of its own, and says how they went.

mod difference;
mod junit;
mod listing;
mod output;
mod screenshots;
mod trial;

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use playfield_document::{Code, Diagnostic, Report, write_atomically};
use playfield_script::{Test, is_test_file};
use playfield_world::{DiskFiles, PROJECT_FILE, Registry};

use crate::{FileType, Game, Location, Options};
use output::Output;
pub use output::Stream;
use screenshots::Screenshots;
pub(crate) use screenshots::{screenshot_file, screenshot_name};

/// Runs a project's `tests/*.luau` as `playfield test` does, and panics unless they pass. It is for
/// a game with Rust scripts or kinds, which `register` adds to each test's game.
///
/// The variable `PLAYFIELD_FILTER` picks tests by name, and `PLAYFIELD_UPDATE=1` accepts screenshots.
#[track_caller]
pub fn run_tests(project: impl AsRef<Path>, register: impl Fn(&mut Registry)) {
    let variable = |name| std::env::var(name).unwrap_or_default();
    let (filter, update) = (variable("PLAYFIELD_FILTER"), variable("PLAYFIELD_UPDATE") == "1");
    let run = TestRun { filter, update, ..TestRun::default() };
    // `cargo test` keeps what these macros print, and shows it if the test fails.
    let passed = run.run(project.as_ref(), &register, &mut |_, text| println!("{text}"));
    assert!(passed, "the tests of {} did not pass", project.as_ref().display());
}

/// The flags of `playfield test`.
#[derive(Default)]
pub struct TestRun {
    /// Run only the tests whose file or name has this text, in any letter case.
    pub filter: String,
    /// Accept the screenshots that are new or differ.
    pub update: bool,
    /// Fail a test for a warning too.
    pub deny_warnings: bool,
    /// The seed of the tests that have none of their own.
    pub seed: u64,
    /// Write the results to this file.
    pub junit: Option<PathBuf>,
}

/// A project whose tests are being run.
struct Suite<'a> {
    run: &'a TestRun,
    /// The project's folder, as the person wrote it.
    top: PathBuf,
    register: &'a dyn Fn(&mut Registry),
    screenshots: Screenshots,
}

/// How one test went. A file that cannot be loaded has one too.
#[derive(Default)]
struct Outcome {
    /// From the project's folder.
    file: String,
    name: String,
    skipped: Option<String>,
    /// Why it failed; empty if it did not.
    failures: Vec<Diagnostic>,
    warnings: Vec<Diagnostic>,
    printed: Vec<String>,
    /// The screenshots that it has written as accepted.
    accepted: Vec<PathBuf>,
    /// How many steps its game took.
    steps: u64,
    time: Duration,
}

impl Outcome {
    fn failure(file: &str, name: &str, problems: &[Diagnostic]) -> Self {
        Self { file: file.into(), name: name.into(), failures: problems.into(), ..Self::default() }
    }

    fn add(&mut self, problems: Vec<Diagnostic>, deny_warnings: bool) {
        for problem in problems {
            let list =
                if problem.is_error() || deny_warnings { &mut self.failures } else { &mut self.warnings };
            list.push(problem);
        }
    }

    fn has_failed(&self) -> bool {
        !self.failures.is_empty()
    }
}

impl TestRun {
    /// Runs the tests of a project, or of one of its test files, and says whether all is well.
    pub fn run(
        &self,
        path: &Path,
        register: &dyn Fn(&mut Registry),
        show: &mut dyn FnMut(Stream, &str),
    ) -> bool {
        let (started, mut output) = (Instant::now(), Output::new(show));
        let outcomes = match self.play_all(path, register, &mut output) {
            Ok(outcomes) => {
                output.conclude(&outcomes, started.elapsed());
                outcomes
            }
            Err(report) => {
                output.problems(report.problems());
                vec![Outcome::failure("tests", "(finding the tests)", report.problems())]
            }
        };
        let written = self.junit.as_ref().map(|file| write_atomically(file, junit::of(&outcomes).as_bytes()));
        let unwritten = written.and_then(Result::err);
        output.problems(unwritten.as_slice());
        unwritten.is_none() && !outcomes.iter().any(Outcome::has_failed)
    }

    fn play_all(
        &self,
        path: &Path,
        register: &dyn Fn(&mut Registry),
        output: &mut Output<'_>,
    ) -> Result<Vec<Outcome>, Report> {
        let mut location = Location::on_disk(path)?;
        let files = test_files(&mut location)?;
        let top = if path.is_dir() { path.into() } else { PathBuf::from(location.shown_name_of("")) };
        let top = top.strip_prefix(".").unwrap_or(&top).to_owned();
        let mut suite = Suite { run: self, screenshots: Screenshots::new(&top, self.update), top, register };
        let (mut outcomes, mut passed_over) = (Vec::new(), 0);
        let mut keep = |outcome| {
            output.progress(&outcome);
            outcomes.push(outcome);
        };
        for file in &files {
            let lister = suite.idle_game()?;
            match lister.luau.tests_in(file) {
                Ok(tests) => {
                    let (picked, others): (Vec<_>, _) = tests.iter().partition(|test| self.picks(file, test));
                    picked.into_iter().for_each(|test| keep(suite.play(&lister, file, test)));
                    passed_over += others.len();
                }
                Err(problem) => keep(Outcome::failure(file, "(loading the file)", &[problem])),
            }
        }
        if outcomes.is_empty() {
            return Err(self.no_tests(passed_over).in_file(location.shown_name()).into());
        }
        Ok(outcomes)
    }

    fn picks(&self, file: &str, test: &Test) -> bool {
        format!("{file}: {}", test.name).to_lowercase().contains(&self.filter.to_lowercase())
    }

    fn no_tests(&self, passed_over: usize) -> Diagnostic {
        if passed_over > 0 {
            let message =
                format!("no test has {:?} in its name or its file's, out of {passed_over}", self.filter);
            return Diagnostic::new(Code::NoTests, message);
        }
        let help = r#"in a .luau file under tests/, write test("what it promises", function() ... end)"#;
        Diagnostic::new(Code::NoTests, "there are no tests").help(help)
    }
}

fn test_files(location: &mut Location) -> Result<Vec<String>, Diagnostic> {
    if location.file_type == FileType::Project {
        let mut files = location.assets.folder.files_under("tests");
        files.retain(|file| is_test_file(file));
        files.sort();
        Ok(files)
    } else if is_test_file(&location.path) {
        Ok(vec![location.path.clone()])
    } else {
        let problem = Diagnostic::new(Code::NoTests, "this is neither a project nor one of its test files");
        Err(problem
            .in_file(location.shown_name())
            .help("give a project's folder, or a .luau file under its tests/"))
    }
}

impl Suite<'_> {
    fn location(&self, path: &str) -> Result<Location, Diagnostic> {
        Location::new(DiskFiles::new(&self.top), path)
    }

    fn options(&self) -> Options {
        let mut options = Options { printer: Box::new(|_| {}), seed: self.run.seed, ..Options::default() };
        (self.register)(&mut options.registry);
        options
    }

    /// A game in which nothing has started, to list a file's tests in. What is wrong with the project
    /// is left for each test's own game to report.
    fn idle_game(&self) -> Result<Game, Diagnostic> {
        let mut location = self.location(PROJECT_FILE)?;
        location.read_project(&mut Report::default())?;
        Game::without_scene(location, self.options(), Report::default())
    }
}
