//! Writing a recording as the game is played.

use std::fmt::{Display, Write as _};
use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use playfield_document::{Code, Diagnostic, MAX_TEXT_BYTES};

use super::hash::{LETTERS_PER_STEP, VERSION};
use super::{FORMAT, Line};
use crate::Game;

const STEPS_PER_HASH: u64 = 60;

/// The file is a whole recording at every moment, so a crash loses nothing: after the lines that are
/// settled come the `hash` of the second so far and the `end`, which each step writes again.
pub(crate) struct Recorder {
    path: PathBuf,
    file: File,
    settled: Mark,
    /// How much was settled before each step that added to it.
    marks: Vec<(u64, Mark)>,
    /// The letters of every step so far.
    trail: String,
    open_hash: String,
}

#[derive(Clone, Copy, Default)]
struct Mark {
    bytes: u64,
    /// How many of the journal's findings are among them.
    findings: usize,
}

impl Recorder {
    /// Starts a file with the lines that say how the run began.
    pub fn create(path: &Path, start: &[Line]) -> Result<Self, Diagnostic> {
        let made = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| File::create(path));
        let file = made.map_err(|error| cannot_write(path, error))?;
        let (settled, marks, trail, open_hash) = Default::default();
        let mut recorder = Self { path: path.into(), file, settled, marks, trail, open_hash };
        let mut text =
            String::from("# A Playfield recording. Repeat it with: playfield run GAME --input FILE\n");
        text += &lines(0, [&Line::Format(FORMAT)].into_iter().chain(start));
        recorder.write(&text, 0).map(|()| recorder)
    }

    /// Adds the input of the step that a game is about to take, which may be the one that it crashes in.
    pub fn begin_step(&mut self, game: &Game) -> Result<(), Diagnostic> {
        let world = game.world();
        let events = world.input.pushed().iter().cloned().map(Line::Event);
        self.add(world.steps, lines(world.steps, events), world.steps + 1)
    }

    /// Adds the state that a step has left. `findings` are all of the run's.
    pub fn end_step(&mut self, game: &Game, findings: &[Line]) -> Result<(), Diagnostic> {
        let (state, step) = (game.state(), game.world().steps - 1);
        self.trail.extend(state.letters().map(char::from));
        let mut text = lines(step, &findings[self.settled.findings..]);
        self.open_hash = self.hash_line(step, state.whole());
        if (step + 1).is_multiple_of(STEPS_PER_HASH) {
            text += &std::mem::take(&mut self.open_hash);
        }
        self.add(step, text, step + 1).map(|()| self.settled.findings = findings.len())
    }

    /// Notes something for whoever reads the file.
    pub fn comment(&mut self, step: u64, words: &str) -> Result<(), Diagnostic> {
        self.add(step, format!("# {step}: {}\n", words.replace(char::is_control, " ")), step)
    }

    /// Drops everything from the step that a game takes next.
    pub fn cut_back_to(&mut self, game: &Game) -> Result<(), Diagnostic> {
        let steps = game.world().steps;
        let kept = self.marks.partition_point(|(step, _)| *step < steps);
        self.settled = self.marks.get(kept).map_or(self.settled, |(_, mark)| *mark);
        self.marks.truncate(kept);
        self.trail.truncate(steps as usize * LETTERS_PER_STEP);
        let is_open = !steps.is_multiple_of(STEPS_PER_HASH);
        self.open_hash = if is_open { self.hash_line(steps - 1, game.state_hash()) } else { String::new() };
        self.file.set_len(self.settled.bytes).map_err(|error| cannot_write(&self.path, error))?;
        self.write("", steps)
    }

    fn hash_line(&self, step: u64, state: u64) -> String {
        let first = (step - step % STEPS_PER_HASH) as usize;
        lines(
            step,
            [Line::Hash { version: VERSION, state, trail: self.trail[first * LETTERS_PER_STEP..].into() }],
        )
    }

    fn add(&mut self, step: u64, text: String, end: u64) -> Result<(), Diagnostic> {
        if !text.is_empty() && self.marks.last().is_none_or(|(last, _)| *last < step) {
            self.marks.push((step, self.settled));
        }
        self.write(&text, end)
    }

    fn write(&mut self, text: &str, end: u64) -> Result<(), Diagnostic> {
        let all = format!("{text}{}{end} {}\n", self.open_hash, Line::End);
        if self.settled.bytes + all.len() as u64 > MAX_TEXT_BYTES as u64 {
            let message =
                format!("the recording has reached the limit of {} MiB, and ends here", MAX_TEXT_BYTES >> 20);
            return Err(Diagnostic::new(Code::Limit, message).in_file(self.path.display().to_string()));
        }
        let written = self
            .file
            .seek(SeekFrom::Start(self.settled.bytes))
            .and_then(|_| self.file.write_all(all.as_bytes()));
        self.settled.bytes += text.len() as u64;
        written.map_err(|error| cannot_write(&self.path, error))
    }
}

fn lines(step: u64, lines: impl IntoIterator<Item: Display>) -> String {
    lines.into_iter().fold(String::new(), |mut text, line| {
        _ = writeln!(text, "{step} {line}");
        text
    })
}

fn cannot_write(path: &Path, error: io::Error) -> Diagnostic {
    Diagnostic::new(Code::WriteFailed, format!("cannot write the recording: {error}"))
        .in_file(path.display().to_string())
}
