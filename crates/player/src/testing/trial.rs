//! One test, in a game of its own.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::time::Instant;

use glam::Vec2;
use playfield_document::{Code, Diagnostic, Report};
use playfield_render::Picture;
use playfield_script::{Request, Screenshot, Test};
use playfield_world::{MemoryStore, PROJECT_FILE, STEP_SECONDS};

use super::listing::Start;
use super::screenshots::Screenshots;
use super::{Outcome, Suite};
use crate::{Game, Recording, Storage};

/// How long a test may play for, beyond its recording, unless it says otherwise.
const DEFAULT_TIMEOUT_SECONDS: f64 = 60.0;
/// Drawing takes no step, so the timeout would never end a loop of it.
const MAX_PICTURES: u32 = 100;
/// How much of what a test prints is kept.
const MAX_PRINTED_LINES: usize = 200;
const MAX_LINE_BYTES: usize = 2000;

/// The last lines that scripts have printed, and how many came before them.
#[derive(Default)]
struct Printed(VecDeque<String>, u64);

impl Printed {
    fn add(&mut self, line: &str) {
        if self.0.len() == MAX_PRINTED_LINES {
            self.0.pop_front();
            self.1 += 1;
        }
        self.0.push_back(line[..line.floor_char_boundary(MAX_LINE_BYTES)].into());
    }

    fn lines(self) -> Vec<String> {
        let gap = (self.1 > 0).then(|| format!("({} earlier lines are left out)", self.1));
        gap.into_iter().chain(self.0).collect()
    }
}

impl Suite<'_> {
    /// `lister` is the game that listed the test.
    pub fn play(&mut self, lister: &Game, file: &str, test: &Test) -> Outcome {
        let mut outcome = Outcome { file: file.into(), name: test.name.clone(), ..Outcome::default() };
        if test.skip.is_some() {
            return Outcome { skipped: test.skip.clone(), ..outcome };
        }
        let (started, printed) = (Instant::now(), Rc::default());
        let played =
            lister.start_of(test).and_then(|start| self.play_runs(test, start, &printed, &mut outcome));
        played.unwrap_or_else(|report| outcome.add(report.problems().into(), self.run.deny_warnings));
        match self.screenshots.end_test(!outcome.has_failed()) {
            Ok(accepted) => outcome.accepted = accepted,
            Err(problem) => outcome.failures.push(problem),
        }
        Outcome { printed: printed.take().lines(), time: started.elapsed(), ..outcome }
    }

    /// Each of a test's functions has a new game, with the saves that the one before has left.
    fn play_runs(
        &mut self,
        test: &Test,
        Start { file, mut recording }: Start,
        printed: &Rc<RefCell<Printed>>,
        outcome: &mut Outcome,
    ) -> Result<(), Report> {
        let mut storage = Storage::Memory;
        for run in 1..=test.runs {
            let (mut options, printed) = (self.options(), printed.clone());
            options.printer = Box::new(move |line| printed.borrow_mut().add(line));
            options.storage = storage;
            recording.iter().for_each(|recording| recording.prepare(&mut options));
            options.scene = test.scene.clone().or(options.scene).filter(|_| file.is_none());
            options.locale = test.locale.clone().or(options.locale);
            options.seed = test.seed.unwrap_or(options.seed);
            let game = Game::new(self.location(file.as_deref().unwrap_or(PROJECT_FILE))?, options)?;
            let (recording, screenshots) = (recording.take(), &mut self.screenshots);
            let mut trial = Trial { game, test, recording, screenshots, pictures: 0, mismatches: Vec::new() };
            trial.play(&outcome.file, run);
            outcome.steps = trial.game.world().steps;
            outcome.add([trial.game.problems(), trial.mismatches].concat(), self.run.deny_warnings);
            if outcome.has_failed() {
                break;
            }
            let (saves, empty) = (&mut trial.game.world_mut().saves, MemoryStore::default());
            storage = Storage::Custom(std::mem::replace(&mut saves.store, Box::new(empty)));
        }
        Ok(())
    }
}

/// One run of a test's game.
struct Trial<'a> {
    game: Game,
    test: &'a Test,
    recording: Option<Recording>,
    screenshots: &'a mut Screenshots,
    /// How many have been drawn.
    pictures: u32,
    /// A test goes on after these, so that one run shows every picture that has changed.
    mismatches: Vec<Diagnostic>,
}

impl Trial<'_> {
    fn play(&mut self, file: &str, run: usize) {
        if let Err(problem) =
            self.game.luau.start_test(file, &self.test.name, run).and_then(|()| self.follow_test())
        {
            let problem = self.game.luau.place_in_test(self.test, problem);
            self.game.world_mut().report.add(problem);
        }
        // Running out of memory leaves no traceback.
        let (luau, test) = (&self.game.luau, self.test);
        self.game.world_mut().report.place_rest(|problem| luau.place_in_test(test, problem));
        if !self.game.has_errors() {
            self.game.finish();
        }
    }

    /// Does what the test asks, until it ends or the game has an error.
    fn follow_test(&mut self) -> Result<(), Diagnostic> {
        while self.game.luau.is_test_running() && !self.game.has_errors() {
            let Some(request) = self.game.luau.take_test_request() else {
                self.take_steps(1)?;
                continue;
            };
            let answer = self.serve(request)?;
            if !self.game.has_errors() {
                self.game.luau.resume_test(answer);
            }
        }
        self.finish_recording()
    }

    fn serve(&mut self, request: Request) -> Result<Option<String>, Diagnostic> {
        match request {
            Request::Steps(count) => self.take_steps(count)?,
            Request::RestOfRecording if self.recording.is_none() => {
                let help = r#"give it one: test("...", { recording = "run.input" }, function() ... end)"#;
                return Err(failure("this test has no recording").help(help));
            }
            Request::RestOfRecording => self.finish_recording()?,
            Request::Screenshot(screenshot) => self.compare(&screenshot)?,
            Request::Pixel(place) => return self.pixel(place).map(Some),
        }
        Ok(None)
    }

    fn take_steps(&mut self, count: u64) -> Result<(), Diagnostic> {
        let seconds = self.test.timeout.unwrap_or(DEFAULT_TIMEOUT_SECONDS);
        // The step before the test's function starts is not the test's.
        let free = self.recording.as_ref().map_or(0, Recording::steps).max(1);
        let goal = self.game.world().steps.saturating_add(count);
        if goal > free + (seconds / STEP_SECONDS).round() as u64 {
            let beyond = if self.recording.is_some() { " after its recording" } else { "" };
            let problem =
                failure(format!("this wait outlasts the test's limit of {seconds} s of play{beyond}"));
            return Err(
                problem.help(format!("if it needs longer, give it {{ timeout = {} }}", seconds * 2.0))
            );
        }
        self.step_to(goal);
        if self.game.world().steps < goal && !self.game.has_errors() {
            return Err(failure("the game has quit, so this wait cannot end"));
        }
        Ok(())
    }

    fn finish_recording(&mut self) -> Result<(), Diagnostic> {
        self.step_to(self.recording.as_ref().map_or(0, Recording::steps));
        let checked = self.recording.as_ref().map_or(0, Recording::checked_steps);
        if self.game.world().steps < checked && !self.game.has_errors() {
            return Err(failure(format!(
                "the game has quit, and its recording goes on for {checked} steps in all"
            )));
        }
        Ok(())
    }

    fn step_to(&mut self, goal: u64) {
        while !self.game.is_over(Some(goal)) && !self.game.has_errors() {
            self.recording.iter().for_each(|recording| recording.feed(&mut self.game));
            self.game.step();
            self.recording.iter().for_each(|recording| recording.verify(&mut self.game));
        }
    }

    fn picture(&mut self) -> Result<Picture, Diagnostic> {
        self.pictures += 1;
        if self.pictures > MAX_PICTURES {
            let message =
                format!("the test takes more than the limit of {MAX_PICTURES} screenshots and pixels");
            return Err(Diagnostic::new(Code::Limit, message));
        }
        self.game.picture()
    }

    fn pixel(&mut self, place: Vec2) -> Result<String, Diagnostic> {
        let picture = self.picture()?;
        let (Vec2 { x, y }, Picture { width, height, .. }) = (place, &picture);
        if place.min_element() < 0.0 || x as u32 >= *width || y as u32 >= *height {
            return Err(failure(format!("({x}, {y}) is outside the game's {width} x {height} pixels")));
        }
        Ok(picture.pixel(x as u32, y as u32).to_string())
    }

    fn compare(&mut self, screenshot: &Screenshot) -> Result<(), Diagnostic> {
        let picture = self.picture()?;
        let mismatch = self.screenshots.compare(picture, screenshot)?;
        let mismatch = mismatch.map(|problem| self.game.luau.place_in_test(self.test, problem));
        self.mismatches.extend(mismatch.filter(|problem| !self.mismatches.contains(problem)));
        Ok(())
    }
}

pub(super) fn failure(message: impl Into<String>) -> Diagnostic {
    Diagnostic::new(Code::TestFailed, message)
}
