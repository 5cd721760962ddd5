//! From Luau's errors to diagnostics.

use mlua::Lua;
use playfield_document::{Code, Diagnostic};
use playfield_world::{ScriptId, Stage};

use crate::budget;
use crate::host::Host;

const TRACEBACK: &str = "\nstack traceback:";

/// A line of a script file.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Place<'a> {
    path: &'a str,
    line: usize,
}

/// Takes apart `scripts/Hero.luau:12: the rest`.
fn split_place(text: &str) -> Option<(Place<'_>, &str)> {
    let (path, rest) = text.split_at(text.find(".luau:")? + ".luau".len());
    let digits = rest[1..].split(|c: char| !c.is_ascii_digit()).next()?;
    Some((
        Place { path, line: digits.parse().ok()? },
        rest[1 + digits.len()..].trim_start_matches(':').trim_start(),
    ))
}

fn text_of(error: &mlua::Error) -> String {
    match error {
        mlua::Error::RuntimeError(text) | mlua::Error::SyntaxError { message: text, .. } => text.clone(),
        mlua::Error::MemoryError(_) => "not enough memory".into(),
        mlua::Error::CallbackError { cause, traceback } => format!("{}\n{traceback}", text_of(cause)),
        other => other.to_string(),
    }
}

impl Host {
    /// Reports a script's error, naming its node, and stops it.
    pub fn fail(&self, script: ScriptId, error: &mlua::Error) {
        let text = text_of(error);
        if self.is_test(script) {
            let problem = self.diagnose_test(&text);
            return self.world_mut().stop_script(script, problem);
        }
        if budget::MESSAGE.to_str().is_ok_and(|message| text.contains(message)) {
            self.note_endless_loop(script);
        }
        if !self.reported.borrow_mut().insert(self.diagnose(&text, "")) {
            return self.world_mut().scripts.set_stage(script, Stage::Stopped);
        }
        let owner = format!(" ({})", self.world().describe_script(script));
        let problem = self.diagnose(&text, &owner);
        self.world_mut().stop_script(script, problem);
    }

    /// The error of a file's top-level code, or of its syntax.
    pub fn diagnose_file(&self, path: &str, error: &mlua::Error) -> Diagnostic {
        let problem = self.diagnose(&text_of(error), "");
        problem.in_file(self.world().assets.folder.shown_name(path))
    }

    /// An error's message, and the lines of scripts that led to it, innermost first.
    fn take_apart<'a>(&self, text: &'a str) -> (&'a str, Vec<Place<'a>>) {
        let (head, traceback) = text.split_once(TRACEBACK).unwrap_or((text, ""));
        let modules = self.modules.borrow();
        let known = |(place, _): &(Place<'_>, &str)| modules.source(place.path).is_some();
        let stated = split_place(head).filter(known);
        let callers = traceback.lines().filter_map(|line| split_place(line.trim_start()).filter(known));
        let places = stated.into_iter().chain(callers).map(|(place, _)| place).collect();

        let message = match stated.map_or(head, |(_, message)| message) {
            "not enough memory" => "scripts hold more memory than the limit of 512 MiB",
            message => &message[..message.floor_char_boundary(2000)],
        };
        (message, places)
    }

    fn diagnose(&self, text: &str, ending: &str) -> Diagnostic {
        let (message, places) = self.take_apart(text);
        let problem = Diagnostic::new(Code::ScriptError, format!("{message}{ending}"));
        let Some(&first) = places.first() else { return problem };
        self.place_with_caller(first, places.iter().find(|caller| caller.path != first.path), problem)
    }

    /// The error that ended a test. It is the game's if it came from a script that the test called.
    fn diagnose_test(&self, text: &str) -> Diagnostic {
        let (message, places) = self.take_apart(text);
        let is_games = places.first().is_some_and(|place| !crate::is_test_file(place.path));
        let code = if is_games { Code::ScriptError } else { Code::TestFailed };
        self.place_in_outermost(&places, Diagnostic::new(code, message))
    }

    /// Places a test's problem by a traceback.
    pub fn place_in_calls(&self, traceback: &str, problem: Diagnostic) -> Diagnostic {
        self.place_in_outermost(&self.take_apart(&format!("{TRACEBACK}\n{traceback}")).1, problem)
    }

    /// Tests share helpers, so the caller that matters is the test's own function.
    fn place_in_outermost(&self, places: &[Place<'_>], problem: Diagnostic) -> Diagnostic {
        let Some(&first) = places.first().filter(|_| !problem.is_placed()) else { return problem };
        self.place_with_caller(first, places.last().filter(|caller| **caller != first), problem)
    }

    fn place_with_caller(
        &self,
        place: Place<'_>,
        caller: Option<&Place<'_>>,
        problem: Diagnostic,
    ) -> Diagnostic {
        let problem = self.place_at(place, problem);
        let Some(Place { path, line }) = caller else { return problem };
        let fix = problem.fix().map_or_else(String::new, |fix| format!("{fix}; "));
        problem.help(format!("{fix}it was called from {path}:{line}"))
    }

    fn place_at(&self, place: Place<'_>, problem: Diagnostic) -> Diagnostic {
        match self.modules.borrow().source(place.path) {
            Some(source) => problem.at(source, source.line_text_span(place.line)),
            None => problem,
        }
    }

    /// Places the problems that the running script has just caused at the line it is on.
    pub fn place_problems(&self, lua: &Lua) {
        if !self.world().report.has_unplaced() {
            return;
        }
        let frames = (1..).map_while(|level| {
            lua.inspect_stack(level, |frame| {
                (frame.source().short_src.map(String::from), frame.current_line())
            })
        });
        let mut lines = frames.filter_map(|(path, line)| path.zip(line));
        if let Some((path, line)) = lines.find(|(path, _)| self.modules.borrow().source(path).is_some()) {
            self.world_mut().report.place_rest(|problem| self.place_at(Place { path: &path, line }, problem));
        }
    }
}
