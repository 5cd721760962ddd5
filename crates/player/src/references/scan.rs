//! Goes through a project's files, and records what each names.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use playfield_document::{Diagnostic, Source, Span};
use playfield_schema::Text;
use playfield_world::{Found, ImagePath, PROJECT_FILE, World};

use super::documents::Declarations;
use super::paths::{self, Cause, Pattern};
use super::{Form, Need, Quoting, Reference, References};
use crate::FileType;

pub(super) const RECORDING: &str = ".input";
/// Longer text is not a path.
const LONGEST_PATH: usize = 4096;

/// Some text in the file that is being read.
pub(super) struct Spot<'a> {
    pub span: Span,
    /// What it says, with escapes resolved.
    pub text: &'a str,
    pub quoting: Quoting,
}

pub(super) struct Scanner<'w> {
    pub world: &'w mut World,
    pub graph: References,
    /// The file that is being read, and its text.
    pub file: Text,
    pub source: &'w Source,
    /// The LDtk project of each level file.
    pub owners: BTreeMap<Text, Text>,
}

/// The references in every file, or in `only` one.
pub(super) fn scan(world: &mut World, only: Option<&str>) -> References {
    let files = own_files(world.assets.folder.files_under(""));
    let mut waiting: Vec<Text> = match only {
        Some(file) => Vec::from_iter(is_worth_reading(file).then(|| file.into())),
        None => files.iter().filter(|file| can_refer(file)).map(Text::from).collect(),
    };
    // An LDtk level file is read after its project, from whose folder its paths start.
    waiting.sort_by_key(|file| has_ending(file, &[".ldtkl"]));
    let mut seen: BTreeSet<Text> = waiting.iter().cloned().collect();
    let mut waiting = VecDeque::from(waiting);

    let (registry, mut owners) = (world.registry().clone(), BTreeMap::new());
    let declarations = Declarations::of(&registry);
    let (references, patterns, sources, unreadable) = Default::default();
    let mut graph =
        References { files, references, patterns, sources, unreadable, registry: registry.clone() };
    while let Some(file) = waiting.pop_front() {
        let is_binary = FileType::of_name(&file) == Some(FileType::Aseprite) || has_ending(&file, &[".dat"]);
        let folder = &mut world.assets.folder;
        let blank = Source::new(folder.shown_name(&file), "");
        let source = if is_binary { Ok(blank.clone()) } else { folder.read_text(&file) };
        let (source, mut outcome) =
            source.map_or_else(|problem| (blank, Err(problem)), |source| (source, Ok(())));
        let (first, patterns) = (graph.references.len(), graph.patterns.len());
        let mut scanner = Scanner { world, graph, file: file.clone(), source: &source, owners };
        outcome = outcome.and_then(|()| scanner.read(&declarations));
        (graph, owners) = (scanner.graph, scanner.owners);

        // A file of a game's own type, or in a hidden folder, is read once something leads to it.
        let found =
            graph.references[first..].iter().filter(|found| !found.is_broken && found.need != Need::Tool);
        let found = found.map(|found| &found.target).filter(|_| only.is_none());
        waiting.extend(
            found
                .filter(|target| seen.insert((*target).clone()))
                .filter(|target| is_worth_reading(target))
                .cloned(),
        );
        if outcome.is_err() || graph.references.len() > first || graph.patterns.len() > patterns {
            graph
                .unreadable
                .extend(outcome.err().map(|problem| (file.clone(), problem.in_file(source.file()))));
            graph.sources.insert(file, source);
        }
    }
    // A script's `.kind == "Door"` may be about a table of its own, unless some node is of that kind.
    let is_in_script = |reference: &Reference| FileType::of_name(&reference.file) == Some(FileType::Script);
    let kinds = graph.references.iter().filter(|own| own.form == Form::Kind && !is_in_script(own));
    let kinds: BTreeSet<_> = kinds.map(|own| own.spelling.clone()).collect();
    graph.references.retain(|own| own.form != Form::Kind || kinds.contains(&own.spelling));
    let globals = graph.references.iter().filter(|own| own.form == Form::Global);
    let globals: BTreeSet<_> = globals.map(|own| own.spelling.clone()).collect();
    graph.references.retain(|own| own.form != Form::MaybeSaved || globals.contains(&own.spelling));
    graph.references.sort_by(|a, b| (&a.file, a.span.start).cmp(&(&b.file, b.span.start)));
    graph
}

/// Leaves out the projects inside this one, and LDtk's backups, whose paths start elsewhere.
fn own_files(all: Vec<String>) -> BTreeSet<String> {
    let inner = all.iter().filter(|file| paths::name_of(file) == PROJECT_FILE && *file != PROJECT_FILE);
    let inner: Vec<_> = inner.map(|file| paths::folder_of(file)).collect();
    let is_backup =
        |file: &str| has_ending(file, &[".ldtk", ".ldtkl"]) && file.split('/').any(|part| part == "backups");
    let is_own =
        |file: &&String| !is_backup(file) && !inner.iter().any(|top| paths::rest_under(file, top).is_some());
    all.iter().filter(is_own).cloned().collect()
}

pub(super) fn has_ending(file: &str, endings: &[&str]) -> bool {
    let name = file.to_lowercase();
    endings.iter().any(|ending| name.ends_with(ending))
}

/// The files that levels are made of, and that are not played by themselves.
pub(super) const LEVEL_PARTS: [&str; 5] = [".ldtkl", ".tsx", ".tsj", ".tx", ".tj"];

fn is_worth_reading(named_file: &str) -> bool {
    can_refer(named_file) || has_ending(named_file, &[".xml"])
}

fn can_refer(file: &str) -> bool {
    match FileType::of_name(file) {
        Some(FileType::Image | FileType::Sound | FileType::Shader) => false,
        Some(FileType::Font) => has_ending(file, &[".fnt"]),
        Some(_) => true,
        None => has_ending(file, &LEVEL_PARTS) || has_ending(file, &[".json", ".world", ".dat", RECORDING]),
    }
}

impl Scanner<'_> {
    fn read(&mut self, declarations: &Declarations<'_>) -> Result<(), Diagnostic> {
        match FileType::of_name(&self.file) {
            Some(FileType::Script) => self.read_script(declarations),
            Some(FileType::Data) => self.read_data(),
            Some(FileType::Yarn) => self.read_yarn(),
            Some(FileType::Translations) => self.read_table(),
            Some(FileType::Aseprite) => self.read_aseprite(),
            Some(FileType::Font) => self.read_bitmap_font()?,
            _ if has_ending(&self.file, &[".dat"]) => self.read_binary_world(),
            _ if has_ending(&self.file, &[RECORDING]) => self.read_recording(),
            _ if has_ending(&self.file, &[".xml"]) => self.read_document(declarations)?,
            _ => self.read_level()?,
        }
        Ok(())
    }

    /// Whether there is such a file, or a folder with files in it.
    pub fn exists(&mut self, path: &str) -> bool {
        let is_unlisted = || path.split('/').any(|part| part.starts_with('.') || part == "backups");
        self.graph.files.contains(path) || is_unlisted() && self.world.assets.folder.locate(path).is_ok()
    }

    pub fn is_folder(&self, path: &str) -> bool {
        let start = format!("{path}/");
        self.graph.files.range(start.clone()..).next().is_some_and(|file| file.starts_with(&start))
    }

    /// Records a path from the project's folder, and says whether it did.
    pub fn add_path(&mut self, spot: Spot<'_>, need: Need) -> bool {
        let written = &self.source.text()[spot.span.clone()];
        let span = spot.span.start..spot.span.start + ImagePath::parse(written.trim_end()).file.len();
        let spot = Spot { span, text: ImagePath::parse(spot.text.trim_end()).file, ..spot };
        self.add_path_from(Form::Path, spot, need)
    }

    pub fn add_path_from(&mut self, form: Form, spot: Spot<'_>, need: Need) -> bool {
        let text = spot.text.trim();
        if text.is_empty()
            || text.len() > LONGEST_PATH
            || need == Need::Guessed && !text.contains(['.', '/', '\\'])
        {
            return false;
        }
        let folder = if let Form::Beside(file) = &form { paths::folder_of(file) } else { "" };
        let Some(target) = paths::follow(folder, text) else { return false };
        let may_be_folder = matches!(need, Need::Given | Need::Tool);
        let is_broken =
            !(self.exists(&target) || may_be_folder && (target.is_empty() || self.is_folder(&target)));
        let is_reference = !is_broken || need != Need::Guessed;
        if is_reference {
            self.add(form, spot, need, target.into(), is_broken);
        }
        is_reference
    }

    /// Records a name, if it is a script file's.
    pub fn add_script_name(&mut self, form: Form, spot: Spot<'_>) {
        let name = spot.text.trim();
        if self.world.has_script(name)
            && let Ok(Found::Luau(target)) = self.world.find_script(name)
        {
            self.add(form, spot, Need::Loaded, target, false);
        }
    }

    pub fn add(&mut self, form: Form, spot: Spot<'_>, need: Need, target: Text, is_broken: bool) {
        let written = &self.source.text()[spot.span.clone()];
        let start = spot.span.end - written.trim_start().len();
        let (file, span) = (self.file.clone(), start..start + written.trim().len());
        let (spelling, quoting) = (spot.text.trim().into(), spot.quoting);
        self.graph.references.push(Reference {
            file,
            span,
            spelling,
            target,
            is_broken,
            form,
            quoting,
            need,
        });
    }

    /// Records a pattern if some file fits it, and says whether it did.
    pub fn add_pattern(&mut self, span: Span, pieces: Vec<String>, cause: Cause) -> bool {
        let start = pieces.first().cloned().unwrap_or_default();
        let pattern = Pattern { file: self.file.clone(), span, pieces, cause };
        let mut near = self.graph.files.range(start.clone()..).take_while(|file| file.starts_with(&start));
        let is_fitted = near.any(|file| pattern.matches(file));
        self.graph.patterns.extend(is_fitted.then_some(pattern));
        is_fitted
    }
}
