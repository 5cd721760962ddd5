//! Which files a game uses, and which nothing does.

use std::collections::BTreeSet;

use playfield_schema::Type;
use playfield_world::{ImagePath, PROJECT_FILE};

use super::paths::Cause;
use super::scan::{LEVEL_PARTS, has_ending};
use super::{Need, References, paths};
use crate::FileType;

const TESTS: &str = "tests/";
/// The endings of files that people work on, and of what they export from them.
const SOURCES: [(&[&str], &[&str]); 3] = [
    (&[".aseprite", ".ase"], &[".png", ".gif", ".jpg", ".jpeg", ".bmp"]),
    (&[".wav", ".flac"], &[".ogg", ".oga", ".mp3"]),
    (&[".tmx", ".tsx"], &[".tmj", ".tsj", ".json"]),
];

impl References {
    /// What the game needs to run: `project.xml`, all that it leads to, and every file that fits a
    /// path which one of those scripts builds.
    pub fn used_files(&self) -> BTreeSet<&str> {
        self.reached([PROJECT_FILE], |need| need != Need::Tool)
    }

    /// What an exported game holds: the files that it uses, outside `tests/`.
    #[doc(hidden)]
    pub fn exported_files(&self) -> BTreeSet<&str> {
        let mut files = self.used_files();
        // Nothing names these, but their places say which Yarn files share their nodes.
        files.extend(self.files.iter().map(String::as_str).filter(|file| file.ends_with(".yarnproject")));
        files.retain(|file| !file.starts_with(TESTS));
        files
    }

    /// The files of Playfield's types that neither the game, its tests nor a level's editor uses.
    /// The source of a used export, such as `hero.aseprite` for `hero.png`, is not among them.
    /// While a used file does not parse, none can be said to be unused.
    pub fn unused_files(&self) -> Vec<&str> {
        let files = self.files.iter().map(String::as_str);
        let used = self
            .reached(files.clone().filter(|file| file.starts_with(TESTS)).chain([PROJECT_FILE]), |_| true);
        if self.unreadable.keys().any(|file| used.contains(file.as_str())) {
            return Vec::new();
        }
        let stems = |endings: &[&str]| -> BTreeSet<_> {
            used.iter().filter(|file| has_ending(file, endings)).map(|file| paths::stem_of(file)).collect()
        };
        let sources = SOURCES.map(|(masters, exports)| (masters, stems(exports)));
        let is_source = |file: &str| {
            sources
                .iter()
                .any(|(masters, stems)| has_ending(file, masters) && stems.contains(paths::stem_of(file)))
        };
        let is_ours = |file: &str| {
            (FileType::of_name(file).is_some() || has_ending(file, &LEVEL_PARTS))
                && !file.ends_with(".d.luau")
        };
        files.filter(|file| !used.contains(file) && is_ours(file) && !is_source(file)).collect()
    }

    fn reached<'a>(
        &'a self,
        roots: impl IntoIterator<Item = &'a str>,
        follows: impl Fn(Need) -> bool,
    ) -> BTreeSet<&'a str> {
        let props = self.registry.kinds().iter().flat_map(|kind| &kind.schema().props);
        let defaults =
            props.filter(|prop| matches!(prop.ty, Type::Asset(_))).filter_map(|prop| prop.default.as_text());
        let defaults = defaults.filter_map(|path| self.files.get(ImagePath::parse(path).file));
        let mut waiting: Vec<_> = roots.into_iter().chain(defaults.map(String::as_str)).collect();
        let (mut reached, mut expanded) = (BTreeSet::new(), BTreeSet::new());
        while let Some(file) = waiting.pop() {
            if !reached.insert(file) {
                continue;
            }
            for reference in self.within(file).iter().filter(|own| !own.is_broken && follows(own.need)) {
                let start = format!("{}/", reference.target);
                let inside = self.files.range(start.clone()..).take_while(|other| other.starts_with(&start));
                let before = waiting.len();
                waiting.extend(inside.map(String::as_str));
                if waiting.len() == before && !reference.target.is_empty() {
                    waiting.push(&reference.target);
                }
            }
            let patterns = self.patterns.iter().filter(|own| own.file == file && own.cause != Cause::Save);
            for pattern in patterns.filter(|own| expanded.insert(&own.pieces)) {
                waiting.extend(self.files.iter().map(String::as_str).filter(|other| pattern.matches(other)));
            }
        }
        reached
    }
}
