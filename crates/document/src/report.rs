use std::collections::HashSet;
use std::fmt;

use crate::{Code, Diagnostic};

/// Past this many problems, more of them would help nobody.
const MAX_PROBLEMS: usize = 10_000;

/// The problems found so far, each once, in the order they were found.
#[derive(Clone, Debug, Default)]
pub struct Report {
    problems: Vec<Diagnostic>,
    seen: HashSet<Diagnostic>,
    shown: usize,
    /// Found by code that does not know who asked for the work.
    unplaced: Vec<Diagnostic>,
    additions: usize,
}

impl From<Diagnostic> for Report {
    fn from(problem: Diagnostic) -> Self {
        Self { seen: HashSet::from([problem.clone()]), problems: vec![problem], ..Self::default() }
    }
}

/// Each problem, one after another.
impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let problems: Vec<_> =
            self.problems.iter().chain(&self.unplaced).map(Diagnostic::to_string).collect();
        f.write_str(&problems.join("\n"))
    }
}

impl std::error::Error for Report {}

impl Extend<Diagnostic> for Report {
    fn extend<I: IntoIterator<Item = Diagnostic>>(&mut self, problems: I) {
        problems.into_iter().for_each(|problem| self.add(problem));
    }
}

impl Report {
    /// Adds a problem, unless the very same one is already here. One without a place waits for
    /// [`Report::place_rest`].
    pub fn add(&mut self, problem: Diagnostic) {
        self.additions += 1;
        if !problem.is_placed() {
            return self.unplaced.push(problem);
        }
        if self.is_full() || !self.seen.insert(problem.clone()) {
            return;
        }
        let file = problem.file().to_owned();
        self.problems.push(problem);
        if self.is_full() {
            let message = format!("there are {MAX_PROBLEMS} problems or more; the rest are not listed");
            self.problems.push(Diagnostic::new(Code::Limit, message).in_file(file));
        }
    }

    /// Adds a problem that takes some work to describe, unless no more are wanted.
    pub fn add_with(&mut self, problem: impl FnOnce() -> Diagnostic) {
        if !self.is_full() {
            self.add(problem());
        }
    }

    /// Whether some problems still wait for a place.
    #[inline]
    pub fn has_unplaced(&self) -> bool {
        !self.unplaced.is_empty()
    }

    /// Gives a place to the problems that were added without one.
    pub fn place_rest(&mut self, place: impl Fn(Diagnostic) -> Diagnostic) {
        for problem in self.take_unplaced() {
            self.add(place(problem));
        }
    }

    /// The problems that wait for a place, for the caller to place and add again.
    pub fn take_unplaced(&mut self) -> Vec<Diagnostic> {
        std::mem::take(&mut self.unplaced)
    }

    /// The value, or `None` with the problem added.
    pub fn ok<T>(&mut self, result: Result<T, Diagnostic>) -> Option<T> {
        result.map_err(|problem| self.add(problem)).ok()
    }

    /// Whether it has as many problems as it will list.
    pub fn is_full(&self) -> bool {
        self.problems.len() >= MAX_PROBLEMS
    }

    /// Every problem that has a place.
    pub fn problems(&self) -> &[Diagnostic] {
        &self.problems
    }

    /// The problems added since this was last called.
    pub fn take_new(&mut self) -> &[Diagnostic] {
        let first = std::mem::replace(&mut self.shown, self.problems.len());
        &self.problems[first..]
    }

    /// A count that grows with each problem that is added, repeats included.
    #[doc(hidden)]
    pub fn additions(&self) -> usize {
        self.additions
    }

    /// Leaves out of [`Report::take_new`] the problems that an earlier report has given already.
    #[doc(hidden)]
    pub fn succeed(&mut self, earlier: &Self) {
        let shown: HashSet<_> = earlier.problems[..earlier.shown].iter().collect();
        self.problems.sort_by_cached_key(|problem| !shown.contains(problem));
        self.shown = self.problems.partition_point(|problem| shown.contains(problem));
    }

    /// Whether any problem is an error.
    pub fn has_errors(&self) -> bool {
        self.problems.iter().chain(&self.unplaced).any(Diagnostic::is_error)
    }
}
