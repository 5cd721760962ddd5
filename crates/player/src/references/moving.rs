//! Works out what moving a file changes.

use std::path::Path;

use playfield_document::{Code, Diagnostic, Report, Source};
use playfield_script::{is_test_file, resolve_module};
use playfield_world::{
    Assets, DiskFiles, Found, MemoryFiles, PROJECT_FILE, Registry, World, pascal_case, snake_case,
};

use super::disk::{Rewrite, Route};
use super::spelling::path_like;
use super::{Form, Quoting, Reference, References, endings, paths, warnings};
use crate::testing::screenshot_name;
use crate::{FileType, Location};

/// A reference that a move rewrites.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Change {
    /// What diagnostics will call its file, after the move.
    pub file: String,
    /// Its line, from 1.
    pub line: usize,
    /// What it says now.
    pub before: String,
    /// What it will say.
    pub after: String,
}

/// The move of a file or folder, worked out and not yet made.
pub struct Move {
    /// The references that it rewrites, by file.
    pub changes: Vec<Change>,
    /// What may lead to the old place, and cannot be rewritten.
    pub warnings: Vec<Diagnostic>,
    route: Route,
    rewrites: Vec<Rewrite>,
}

impl Move {
    /// Plans a move within the nearest project above `old`. If `new` is a folder, `old` goes into it.
    pub fn plan(old: &Path, new: &Path, registry: Registry) -> Result<Self, Report> {
        let route = Route::new(old, new)?;
        let graph = References::of(Location::new(DiskFiles::new(&route.top), PROJECT_FILE)?, registry);
        let moved =
            graph.files.iter().fold(MemoryFiles::default(), |all, file| all.with(&route.after(file), ""));
        let future = World::new(graph.registry.clone(), Assets::new(moved), Report::default(), 0);
        let plan = Self { changes: Vec::new(), warnings: Vec::new(), route, rewrites: Vec::new() };
        let mut planner = Planner { graph: &graph, future, plan, refusals: Report::default() };
        graph.references.chunk_by(|a, b| a.file == b.file).for_each(|all| planner.rewrite(all));
        planner.look_at_unreadable_files();
        endings::refusal(&graph, &planner.plan.route).into_iter().for_each(|why| planner.refusals.add(why));
        planner.plan.warnings.extend(warnings::of_tests(&graph, &planner.plan.route));
        if !planner.plan.changes.is_empty() {
            planner.plan.warnings.extend(warnings::of_recordings(&graph, &planner.plan.route));
        }
        planner.plan.warnings.extend(warnings::of_patterns(&graph, &planner.plan.route));
        if planner.refusals.has_errors() { Err(planner.refusals) } else { Ok(planner.plan) }
    }

    /// What moves, from the project's folder.
    pub fn from(&self) -> &str {
        &self.route.from
    }

    /// Where it goes, from the project's folder.
    pub fn to(&self) -> &str {
        &self.route.to
    }

    /// Each file that it rewrites, by its path before the move, with its new bytes.
    #[doc(hidden)]
    pub fn rewritten(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.rewrites.iter().map(|rewrite| (rewrite.file.as_str(), &rewrite.after[..]))
    }

    /// Makes the move. If any part fails, or a file has changed since the plan, nothing changes.
    pub fn apply(&self) -> Result<(), Diagnostic> {
        self.route.travel(&self.rewrites)
    }
}

struct Planner<'g> {
    graph: &'g References,
    /// The project's files under their new names, all empty, for asking the loader what a name will mean.
    future: World,
    plan: Move,
    refusals: Report,
}

impl Planner<'_> {
    /// Takes all the references of one file.
    fn rewrite(&mut self, references: &[Reference]) {
        let (graph, file) = (self.graph, &references[0].file);
        let (source, shown) = (&graph.sources[file], self.plan.route.shown(&self.plan.route.after(file)));
        let (mut text, mut copied) = (String::new(), 0);
        for reference in references {
            let (span, place) =
                (reference.span.clone(), |problem| graph.place(file, &reference.span, problem));
            let spelling = match (self.respell(reference), reference.quoting) {
                (Ok(None), _) => continue,
                (_, Quoting::Fixed(help)) => {
                    let message = format!(
                        "{:?} will no longer lead to {}",
                        reference.spelling,
                        self.plan.route.after(&reference.target)
                    );
                    self.plan.warnings.push(place(Diagnostic::new(Code::NotRewritten, message).help(help)));
                    continue;
                }
                (Ok(Some(spelling)), _) => spelling,
                (Err(problem), _) => {
                    self.refusals.add(place(problem));
                    continue;
                }
            };
            let sample = Source::decode("", source.with_text(spelling.clone()).to_bytes());
            let is_storable = spelling.is_ascii() || sample.is_ok_and(|sample| sample.text() == spelling);
            let Some(written) = reference.quoting.write(&spelling, &source.text()[span.clone()], is_storable)
            else {
                let problem =
                    Diagnostic::new(Code::CannotMove, format!("{spelling:?} cannot be written here"));
                self.refusals.add(place(problem.help("choose a name of plain letters, digits and _")));
                continue;
            };
            if reference.form == Form::Global {
                self.plan.warnings.push(place(warnings::of_renamed_global(&reference.spelling, &spelling)));
            }
            text.extend([&source.text()[copied..span.start], &written]);
            copied = span.end;
            let (line, before) = (source.line_of(span.start), reference.spelling.to_string());
            self.plan.changes.push(Change { file: shown.clone(), line, before, after: spelling });
        }
        if copied > 0 {
            let after = source.with_text(text + &source.text()[copied..]).to_bytes();
            self.plan.rewrites.push(Rewrite { file: file.to_string(), before: source.to_bytes(), after });
        }
    }

    /// What a reference must say after the move; `None` if that is what it says now.
    fn respell(&mut self, reference: &Reference) -> Result<Option<String>, Diagnostic> {
        let (route, old) = (&self.plan.route, reference.spelling.as_str());
        let (file, target) = (route.after(&reference.file), route.after(&reference.target));
        let start = match &reference.form {
            Form::Path => String::new(),
            Form::Beside(start) => route.after(start),
            Form::Module
                if file == reference.file
                    && target == reference.target
                    && !target.ends_with("/init.luau") =>
            {
                return Ok(None);
            }
            Form::Module => return self.respell_module(reference, &file, &target),
            Form::Script | Form::Global | Form::MaybeSaved | Form::Kind => {
                return self.respell_script(reference, &target);
            }
            Form::Screenshot if target == reference.target || !is_test_file(&file) => return Ok(None),
            Form::Screenshot => {
                let problem =
                    Diagnostic::new(Code::CannotMove, format!("{target} could not be found by name")).help(
                        "a screenshot stays under tests/screenshots/, with a plain name that ends in .png",
                    );
                return screenshot_name(&target).map(|name| Some(name.into())).ok_or(problem);
            }
        };
        let folder = paths::folder_of(&start);
        let is_right = paths::follow(folder, old).is_some_and(|found| found == target);
        Ok((!is_right).then(|| path_like(old, &paths::relative(folder, &target))))
    }

    fn respell_module(
        &mut self,
        reference: &Reference,
        file: &str,
        target: &str,
    ) -> Result<Option<String>, Diagnostic> {
        let old = reference.spelling.as_str();
        let way = paths::relative(paths::folder_of(file), target);
        let way = if way.starts_with("../") { way } else { format!("./{way}") };
        let bare = way.strip_suffix(".luau").filter(|_| !old.ends_with(".luau")).unwrap_or(&way);
        let folder =
            bare.strip_suffix("/init").filter(|folder| !folder.ends_with('.') && !old.ends_with("init"));
        let [folder, bare] =
            [folder.unwrap_or(bare), bare].map(|way| path_like(old, way.trim_start_matches("./")));
        let [folder, bare] =
            [folder, bare].map(|way| if way.starts_with('.') { way } else { format!("./{way}") });
        let is_listed = self.graph.files.contains(reference.target.as_str());
        let mut leads_there =
            |way: &str| resolve_module(file, way, &mut self.future.assets).is_ok_and(|found| found == target);
        let found = if is_listed {
            [old, &folder, &bare].into_iter().find(|way| leads_there(way))
        } else {
            Some(bare.as_str())
        };
        let problem = || {
            Diagnostic::new(Code::CannotMove, format!("require could not reach {target}"))
                .help("keep the ending .luau")
        };
        Ok(Some(found.ok_or_else(problem)?).filter(|way| *way != old).map(String::from))
    }

    fn respell_script(&mut self, reference: &Reference, target: &str) -> Result<Option<String>, Diagnostic> {
        let old = reference.spelling.as_str();
        let [old_stem, stem] =
            [&reference.target, target].map(|file| paths::name_of(file).trim_end_matches(".luau"));
        let pascal = pascal_case(stem);
        let name = if old != old_stem && snake_case(&pascal) == stem { &pascal } else { stem };
        for name in [old, name] {
            let is_kind = name == "Component" || self.graph.registry.expect_kind(name).is_ok();
            let is_hidden = reference.form == Form::Kind && is_kind;
            if !is_hidden
                && self.future.has_script(name)
                && self.future.find_script(name).is_ok_and(|found| found == Found::Luau(target.into()))
            {
                return Ok((name != old).then(|| name.into()));
            }
        }
        Err(if target.starts_with("scripts/") && target.ends_with(".luau") {
            Diagnostic::new(
                Code::CannotMove,
                format!("the name {name} would mean another script or kind than {target}"),
            )
            .help("choose a name that nothing else has")
        } else {
            Diagnostic::new(Code::CannotMove, format!("{target} could not be found by name"))
                .help("a script that is used by name stays under scripts/, and ends in .luau")
        })
    }

    /// A file that does not parse stops the move if it may hold a reference that would change.
    fn look_at_unreadable_files(&mut self) {
        let route = &self.plan.route;
        let name = paths::stem_of(&route.from).to_lowercase().replace('_', "");
        for (file, problem) in &self.graph.unreadable {
            let is_relative =
                FileType::of_name(file).is_none_or(|known| matches!(known, FileType::Level | FileType::Font));
            let may_refer = self.graph.sources[file].text().to_lowercase().replace('_', "").contains(&name);
            let is_ours = !file.ends_with(".json") || self.graph.to(file).next().is_some();
            if is_ours
                && (may_refer
                    || is_relative && paths::folder_of(&route.after(file)) != paths::folder_of(file))
            {
                self.refusals.add(
                    problem
                        .clone()
                        .help("mend it first, so that its references can be rewritten; nothing was moved"),
                );
            }
        }
    }
}
