//! Does what a page says, in a temporary folder.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use playfield::document::write_atomically;
use playfield::references::References;
use playfield::schema::Text;
use playfield::world::{Library, Registry};
use playfield::{FileType, Location, TestRun, nodes};

use super::page::{Example, Page, files_under};
use crate::support::{RED, Run, playfield, png};

const EMPTY_SCENE: &str = "<scene formatVersion=\"14\">\n</scene>\n";
const IN_PROJECT: [&str; 6] = ["achievement", "action", "asset", "bus", "global", "players"];

pub struct Reader {
    pub top: tempfile::TempDir,
    /// The game's folder, in `top`.
    pub game: String,
    /// The files that the page has written, and that no command has named.
    pub unused: BTreeSet<String>,
    scripts: BTreeSet<String>,
    /// The latest scene that the page has shown.
    scene: Option<String>,
    is_changed: bool,
}

impl Reader {
    pub fn follow(page: &Page) {
        let mut reader = Self {
            top: tempfile::tempdir().unwrap(),
            game: "my-game".into(),
            unused: BTreeSet::new(),
            scripts: BTreeSet::new(),
            scene: None,
            is_changed: false,
        };
        let runs = |example: &&Example| example.language != "rust" && !example.is_marked("not run");
        let examples: Vec<_> = page.examples.iter().filter(runs).collect();
        let makes_game = |code: &str| code.contains("playfield new") || code.starts_with("<project");
        if !examples.iter().any(|example| makes_game(&example.code)) {
            playfield(&reader.top, &["new", "my-game", "--template", "platformer"]);
            fs::remove_dir_all(reader.path("tests")).unwrap();
        }
        let extras = Path::new("tests/manual").join(Path::new(&page.path).file_stem().unwrap());
        for file in files_under(&extras) {
            write_atomically(&reader.path(&file), &fs::read(extras.join(file)).unwrap()).unwrap();
        }
        for section in examples.chunk_by(|a, b| a.section == b.section) {
            section.iter().for_each(|example| reader.take(example));
            if std::mem::take(&mut reader.is_changed) {
                reader.check_and_start(&section[0].place);
            }
        }
        if let Ok(tests) = fs::read(extras.with_extension("luau")) {
            write_atomically(&reader.path("tests/page.luau"), &tests).unwrap();
        }
        reader.play_tests(&page.path);
        reader.expect_files_used(&page.path);
    }

    pub fn path(&self, file: impl AsRef<Path>) -> PathBuf {
        self.top.path().join(&self.game).join(file)
    }

    fn location(&self) -> Location {
        Location::on_disk(self.path("")).unwrap()
    }

    fn take(&mut self, example: &Example) {
        let Example { code, place, section, .. } = example;
        let element = code.trim_start_matches('<').split([' ', '>']).next().unwrap();
        let returned = code.lines().last().and_then(|line| line.strip_prefix("return "));
        let test_file = format!("tests/line_{}.luau", place.rsplit(':').next().unwrap());
        match (&*example.language, example.file()) {
            ("sh", _) => self.run_commands(example),
            ("console", _) => self.repeat_transcript(example),
            ("xml", file) if IN_PROJECT.contains(&element) => {
                self.add_to(file.unwrap_or("project.xml"), code)
            }
            ("xml", Some(file)) if element == "node" => self.add_to(file, code),
            ("lua", Some(file)) if example.lead.contains("lines after") => {
                let mut text = fs::read_to_string(self.path(file)).unwrap();
                let line = text.find(example.quoted().nth(1).unwrap()).expect(place);
                text.insert_str(line + text[line..].find('\n').unwrap() + 1, code);
                self.write(file, &text);
            }
            (_, Some(file)) => self.write(file, code),
            ("xml", None) if element == "project" => self.write("project.xml", code),
            ("xml", None) if element == "node" || element == "scene" => {
                let file = format!("examples/{section}.scene.xml");
                if self.scene.replace(file.clone()).as_ref() != Some(&file) {
                    self.write(&file, if element == "scene" { code } else { EMPTY_SCENE });
                    self.write_test(&test_file, place, "");
                }
                if element == "node" {
                    self.add_to(&file, code);
                }
            }
            ("lua", None) if let Some(name) = returned => self.write(&format!("scripts/{name}.luau"), code),
            ("lua", None) if code.starts_with("test(") => self.write(&test_file, code),
            ("lua", None) => self.write_test(&test_file, place, code),
            _ => panic!("{place}: nothing runs this block; see tests/engine/manual/mod.rs"),
        }
    }

    fn write(&mut self, file: &str, text: &str) {
        write_atomically(&self.path(file), text.as_bytes()).unwrap();
        for named in text.split('"').filter(|named| named.contains('/') && !self.path(named).exists()) {
            if let Some(content) = stand_in(named) {
                write_atomically(&self.path(named), &content).unwrap();
            }
        }
        if file.starts_with("scripts/") {
            self.scripts.insert(file.into());
        }
        self.unused.insert(file.into());
        self.is_changed = true;
    }

    /// Puts elements at the end of a file's root.
    fn add_to(&mut self, file: &str, elements: &str) {
        let mut text = fs::read_to_string(self.path(file)).unwrap();
        text.insert_str(text.rfind("</").unwrap(), elements);
        self.write(file, &text);
    }

    /// A test that runs some statements in the latest scene, then plays on and draws.
    fn write_test(&mut self, file: &str, name: &str, statements: &str) {
        let scene = self.scene.as_ref().map_or("nil".into(), |scene| format!("{scene:?}"));
        let body = format!("{statements}\nwait(1)\nplay.pixel(vector.zero)");
        self.write(file, &format!("test({name:?}, {{ scene = {scene} }}, function()\n{body}\nend)\n"));
    }

    fn check_and_start(&self, place: &str) {
        let problems = playfield::check(self.location(), nodes::registry());
        let shown: String = problems.iter().map(|problem| format!("\n{problem}")).collect();
        assert!(problems.is_empty(), "{place}:{shown}");
        let mut run = Run::start(self.location(), playfield::Options::default());
        assert_eq!(run.step(5).problems(), [""; 0], "{place}");
    }

    /// Plays all the game's tests, with each function of the page's scripts made to say that it was called.
    fn play_tests(&self, page: &str) {
        let uncalled = Rc::new(RefCell::new(BTreeSet::new()));
        for script in &self.scripts {
            let mut text = String::new();
            for line in fs::read_to_string(self.path(script)).unwrap().lines() {
                text += &format!("{line}\n");
                if line.trim_start_matches("local ").starts_with("function ") {
                    text += &format!("manual.called({line:?}); ");
                    uncalled.borrow_mut().insert(line.to_owned());
                }
            }
            fs::write(self.path(script), text).unwrap();
        }
        let register = |registry: &mut Registry| {
            let (mut manual, uncalled) = (Library::new("manual"), uncalled.clone());
            manual.function("called", ["line"], "", move |_, (line,): (Text,)| {
                Ok(uncalled.borrow_mut().remove(line.as_str()))
            });
            registry.library(manual);
        };
        if self.is_played() {
            let (run, mut shown) = (TestRun { deny_warnings: true, ..TestRun::default() }, String::new());
            let passed = run.run(&self.path(""), &register, &mut |_, text| shown += &format!("\n{text}"));
            assert!(passed, "{page}:{shown}");
        }
        if let Some(function) = uncalled.take().first() {
            panic!("{page}: nothing calls {function}; add a test to the page's file in tests/manual");
        }
    }

    /// Whether the page has written anything, and there are tests to play it.
    fn is_played(&self) -> bool {
        !self.unused.is_empty() && !files_under(self.path("tests")).is_empty()
    }

    fn expect_files_used(&self, page: &str) {
        if !self.unused.is_empty() {
            let references = References::of(self.location(), nodes::registry());
            let unreached = references.unused_files();
            for file in &self.unused {
                let is_used = FileType::of_name(file).is_some() && !unreached.contains(&&**file);
                assert!(is_used, "{page}: nothing uses {file}");
            }
        }
    }
}

fn stand_in(path: &str) -> Option<Vec<u8>> {
    let sample = |path| fs::read(Path::new("games/gallery").join(path)).ok();
    match path.split_once('.')?.1 {
        "png" => Some(png(256, 64, |_, _| RED)),
        "aseprite" => sample("art/fox.aseprite"),
        "ogg" => sample("sounds/chime.ogg"),
        "ttf" | "otf" => sample("fonts/lantern.ttf"),
        "scene.xml" => Some(EMPTY_SCENE.into()),
        _ => None,
    }
}
