//! The results, for a person or a CI log to read.

use std::collections::HashSet;
use std::time::Duration;

use playfield_document::Diagnostic;

use super::Outcome;

/// Where a piece of the output belongs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stream {
    /// Standard output.
    Results,
    /// Standard error.
    Diagnostics,
}

pub(super) struct Output<'a> {
    show: &'a mut dyn FnMut(Stream, &str),
    /// The file whose name was shown last.
    file: String,
}

impl<'a> Output<'a> {
    pub fn new(show: &'a mut dyn FnMut(Stream, &str)) -> Self {
        Self { show, file: String::new() }
    }

    fn line(&mut self, text: impl AsRef<str>) {
        (self.show)(Stream::Results, text.as_ref());
    }

    pub fn problems(&mut self, problems: &[Diagnostic]) {
        problems.iter().for_each(|problem| (self.show)(Stream::Diagnostics, &problem.to_string()));
    }

    /// A line for a test that has just ended.
    pub fn progress(&mut self, outcome: &Outcome) {
        if self.file != outcome.file {
            self.file.clone_from(&outcome.file);
            self.line(&outcome.file);
        }
        let name = &outcome.name;
        self.line(match &outcome.skipped {
            Some(why) => format!("  skip  {name} ({why})"),
            None if outcome.has_failed() => format!("  FAIL  {name}"),
            None => format!("  ok    {name}"),
        });
        outcome.accepted.iter().for_each(|path| self.line(format!("        accepted {}", path.display())));
    }

    /// The warnings, each once; then each failure in full; then the counts.
    pub fn conclude(&mut self, outcomes: &[Outcome], time: Duration) {
        let mut seen = HashSet::new();
        let warnings = outcomes.iter().flat_map(|outcome| &outcome.warnings);
        let warnings: Vec<_> = warnings.filter(|warning| seen.insert(*warning)).cloned().collect();
        if !warnings.is_empty() {
            self.line("");
            self.problems(&warnings);
        }
        let failed: Vec<_> = outcomes.iter().filter(|outcome| outcome.has_failed()).collect();
        failed.iter().for_each(|outcome| self.failure(outcome));

        let skipped = outcomes.iter().filter(|outcome| outcome.skipped.is_some()).count();
        let passed = outcomes.len() - failed.len() - skipped;
        let skipped = if skipped > 0 { format!(", {skipped} skipped") } else { String::new() };
        self.line(format!(
            "\n{passed} passed, {} failed{skipped} in {:.1} s.",
            failed.len(),
            time.as_secs_f64()
        ));
    }

    fn failure(&mut self, Outcome { file, name, steps, failures, printed, .. }: &Outcome) {
        let when = if *steps > 0 { format!(" (game.step is {steps})") } else { String::new() };
        self.line(format!("\nFAIL {file}: {name}{when}"));
        self.problems(failures);
        if !printed.is_empty() {
            self.line("  printed:");
        }
        // Behind a mark, no printed line can pass for a result, or for a command to a CI service.
        printed
            .iter()
            .flat_map(|text| text.split(['\n', '\r']))
            .for_each(|line| self.line(format!("  > {line}")));
    }
}
