//! Which of a project's files names which, where, and how it spells it.
//!
//! ```
//! use playfield_player::Location;
//! use playfield_player::references::References;
//! use playfield_world::MemoryFiles;
//!
//! let files = MemoryFiles::default()
//!     .with("project.xml", r#"<project icon="art\icon.png"/>"#)
//!     .with("art/icon.png", "")
//!     .with("art/old.png", "");
//! let project = Location::new(files, "project.xml").unwrap();
//! let references = References::of(project, playfield_nodes::registry());
//!
//! assert_eq!(references.to("art/icon.png").next().unwrap().spelling, r"art\icon.png");
//! assert_eq!(references.unused_files(), ["art/old.png"]);
//! ```

mod broken;
mod disk;
mod documents;
mod endings;
mod levels;
mod moving;
mod paths;
mod scan;
mod scripts;
mod spelling;
mod texts;
mod usage;
mod warnings;

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use playfield_document::{Diagnostic, Report, Source, Span};
use playfield_schema::Text;
use playfield_world::{Registry, World};

pub(crate) use broken::report_broken;
pub use moving::{Change, Move};

use crate::Location;
use paths::Pattern;
use spelling::Quoting;

/// A place where one file names another. Paths start at the project's folder.
#[derive(Clone, Debug)]
pub struct Reference {
    /// The file that it is in.
    pub file: Text,
    /// Where it is in that file's decoded text, without quotes or an ending such as `#sheet`.
    pub span: Span,
    /// The path or name there, with escapes resolved.
    pub spelling: Text,
    /// The file that it leads to. One outside the project starts with `../`.
    pub target: Text,
    /// Whether that file is missing.
    pub is_broken: bool,
    form: Form,
    quoting: Quoting,
    need: Need,
}

/// How a spelling leads to its file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Form {
    /// From the project's folder.
    Path,
    /// From the folder of this file.
    Beside(Text),
    /// As `require` does.
    Module,
    /// By a script's name.
    Script,
    /// By a script's name, which saves will hold.
    Global,
    /// By a script's name, if that is a global's.
    MaybeSaved,
    /// By a screenshot's name.
    Screenshot,
    /// By a script's name, where a registered kind's would come first.
    Kind,
}

/// What becomes of a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Need {
    /// The engine opens the file.
    Loaded,
    /// Scripts are given the path.
    Given,
    /// Nothing says that the text is a path, so it is one only if the file is there.
    Guessed,
    /// Only a tool opens the file, such as a level's editor.
    Tool,
}

/// Every reference among a project's files.
pub struct References {
    files: BTreeSet<String>,
    /// By file, and in order within each.
    references: Vec<Reference>,
    /// What files lead to without spelling it out.
    patterns: Vec<Pattern>,
    sources: BTreeMap<Text, Source>,
    /// The files that do not parse, so that their references are unknown.
    unreadable: BTreeMap<Text, Diagnostic>,
    registry: Rc<Registry>,
}

impl References {
    /// Reads every file of a project that can name another. No script runs.
    pub fn of(project: Location, registry: Registry) -> Self {
        scan::scan(&mut World::new(Rc::new(registry), project.assets, Report::default(), 0), None)
    }

    /// All of them, by file.
    pub fn all(&self) -> &[Reference] {
        &self.references
    }

    /// Those in a file, in order.
    pub fn within(&self, file: &str) -> &[Reference] {
        let rest = &self.references[self.references.partition_point(|own| own.file.as_str() < file)..];
        &rest[..rest.partition_point(|own| own.file == file)]
    }

    /// Those that lead to a file, or into a folder.
    pub fn to(&self, path: &str) -> impl Iterator<Item = &Reference> {
        self.references.iter().filter(move |reference| paths::rest_under(&reference.target, path).is_some())
    }

    /// The line and column of one of them, from 1.
    pub fn position_of(&self, reference: &Reference) -> (usize, usize) {
        self.sources.get(&reference.file).map_or((1, 1), |source| source.position_of(reference.span.start))
    }

    fn place(&self, file: &str, span: &Span, problem: Diagnostic) -> Diagnostic {
        match self.sources.get(file) {
            Some(source) => problem.at(source, span.clone()),
            None => problem.in_file(file),
        }
    }
}
