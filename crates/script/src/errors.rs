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

    fn diagnose(&self, text: &str, ending: &str) -> Diagnostic {
        let (head, traceback) = text.split_once(TRACEBACK).unwrap_or((text, ""));
        let modules = self.modules.borrow();
        let known = |(place, _): &(Place<'_>, &str)| modules.source(place.path).is_some();
        let stated = split_place(head).filter(known);
        let callers = traceback.lines().filter_map(|line| split_place(line.trim_start()).filter(known));
        let mut places = stated.into_iter().chain(callers).map(|(place, _)| place);

        let message = match stated.map_or(head, |(_, message)| message) {
            "not enough memory" => "scripts hold more memory than the limit of 512 MiB",
            message => &message[..message.floor_char_boundary(2000)],
        };
        let problem = Diagnostic::new(Code::ScriptError, format!("{message}{ending}"));
        let Some(first) = places.next() else { return problem };
        let problem = self.place_at(first, problem);
        match places.find(|caller| caller.path != first.path) {
            Some(Place { path, line }) => problem.help(format!("it was called from {path}:{line}")),
            None => problem,
        }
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
