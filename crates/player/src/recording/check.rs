//! Telling when a run is no longer the one that was recorded.

use playfield_document::{Code, Diagnostic};

use super::hash::{LETTERS_PER_STEP, PARTS, VERSION};
use super::{Line, Recording, checksum};
use crate::Game;

const MOST_FILES_NAMED: usize = 5;

/// A `hash` line.
#[derive(Clone, Debug)]
pub(super) struct Check {
    pub version: u32,
    pub state: u64,
    pub trail: String,
}

impl Check {
    /// The letters of the step that is this many before the line's own.
    fn letters(&self, earlier: u64) -> Option<&[u8]> {
        self.trail.as_bytes().rchunks(LETTERS_PER_STEP).nth(earlier.try_into().ok()?)
    }
}

impl Recording {
    /// Compares the step that a game has just taken with the recording's hashes. The first step that
    /// differs becomes one of the game's problems.
    pub fn verify(&self, game: &mut Game) {
        let Some(step) = game.world().steps.checked_sub(1).filter(|_| !game.has_diverged) else { return };
        let next = self.checks.partition_point(|check| check.step < step);
        let Some(entry) = self.checks.get(next) else { return };
        let (check, letters) = (&entry.what, entry.what.letters(entry.step - step));
        let problem = if check.version != VERSION {
            let message =
                format!("this Playfield knows no hash {}, so the run is not checked", check.version);
            Diagnostic::new(Code::BadValue, message)
        } else if entry.step == step || letters.is_some() {
            let state = game.state();
            let own = state.letters();
            if letters.is_none_or(|letters| letters == own)
                && (entry.step != step || state.whole() == check.state)
            {
                return;
            }
            let parts = PARTS.iter().zip(own.iter().zip(letters.unwrap_or_default()));
            let parts: Vec<_> =
                parts.filter(|(_, (own, recorded))| own != recorded).map(|(part, _)| *part).collect();
            let what = if parts.is_empty() { String::new() } else { format!(", in {}", parts.join(" and ")) };
            let is_exact = letters.is_some() && (step == 0 || self.covers(step - 1));
            let when = if is_exact {
                "first differs from the recording at"
            } else {
                "differs from the recording by"
            };
            Diagnostic::new(Code::Diverged, format!("the run {when} step {step}{what}"))
                .help(self.cause(game, step))
        } else {
            return;
        };
        game.has_diverged = true;
        game.world_mut().report.add(self.place(entry, problem));
    }

    /// How many steps a run must take for every hash to be compared.
    pub(crate) fn checked_steps(&self) -> u64 {
        self.checks.last().map_or(0, |last| last.step.saturating_add(1))
    }

    fn covers(&self, step: u64) -> bool {
        let next = self.checks.get(self.checks.partition_point(|check| check.step < step));
        next.is_some_and(|entry| entry.what.letters(entry.step - step).is_some())
    }

    fn cause(&self, game: &Game, step: u64) -> String {
        let folder = &mut game.world_mut().assets.folder;
        let mut changed = Vec::new();
        for fact in self.facts.iter().filter(|fact| fact.step <= step) {
            if let Line::File(path, recorded) = &fact.what
                && !folder.read(path).is_ok_and(|bytes| checksum(&bytes) == *recorded)
            {
                changed.push(path.as_str());
            }
        }
        let more = changed.len().saturating_sub(MOST_FILES_NAMED);
        let more = if more > 0 { format!(" and {more} more") } else { String::new() };
        changed.truncate(MOST_FILES_NAMED);
        let cause = match changed.join(", ") {
            files if files.is_empty() => "none of the files that it lists has changed, so look at the flags, the engine and the recording".into(),
            files => format!("{files}{more} changed since it was made"),
        };
        let file = self.source.file();
        format!("{cause}; to accept the new run, give `playfield run` --input {file} --record {file}")
    }
}
