//! Saving files while a game runs.

mod assets;
mod components;
mod holding;
mod mistakes;
mod project;
mod scenes;
mod scripts;
mod state;
mod watching;

use std::fs::{self, File};
use std::ops::{Deref, DerefMut};
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use playfield::Watcher;
use playfield::prelude::*;

use crate::support::{Project, Run};

const TICK: Duration = Duration::from_millis(10);

/// A game on disk that is watched by the test's own clock.
pub struct Live {
    run: Run,
    watcher: Watcher,
    folder: tempfile::TempDir,
    now: Duration,
    saves: u64,
    /// The files of each reload so far.
    reloads: Vec<Vec<String>>,
}

impl Project {
    /// Starts it on disk, and takes a step.
    pub fn live(&self) -> Live {
        self.live_with(Options::default())
    }

    pub fn live_with(&self, mut options: Options) -> Live {
        let folder = self.on_disk();
        let mut location = Location::on_disk(folder.path()).unwrap();
        let watcher = Watcher::new(&mut location);
        options.reloadable = true;
        let mut run = Run::start(location, options);
        run.step(1);
        Live { run, watcher, folder, now: Duration::ZERO, saves: 0, reloads: Vec::new() }
    }
}

impl Live {
    fn place(&self, path: &str) -> PathBuf {
        self.folder.path().join(path)
    }

    /// Gives a file and its folders a later time than any before, as a person's pace would.
    fn touch(&mut self, path: &str) {
        self.saves += 1;
        let time = SystemTime::now() + Duration::from_secs(self.saves);
        for place in self.place(path).ancestors().take_while(|place| place.starts_with(self.folder.path())) {
            _ = File::open(place).and_then(|file| file.set_modified(time));
        }
    }

    /// Writes a file, and lets no time pass.
    pub fn write(&mut self, path: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.place(path).parent().unwrap()).unwrap();
        fs::write(self.place(path), content).unwrap();
        self.touch(path);
    }

    pub fn delete(&mut self, path: &str) {
        fs::remove_file(self.place(path)).unwrap();
        self.touch(path);
    }

    /// Lets time pass for the watcher, and none for the game.
    pub fn wait(&mut self, milliseconds: u64) -> &mut Self {
        for _ in 0..milliseconds / TICK.as_millis() as u64 {
            self.now += TICK;
            let saved = self.watcher.poll(self.now);
            if !saved.is_empty() && self.run.game.reload(&saved) {
                self.reloads.push(saved);
            }
        }
        self
    }

    /// Writes a file, and waits for less than a quarter of a second.
    pub fn save(&mut self, path: &str, content: impl AsRef<[u8]>) -> &mut Self {
        self.write(path, content);
        self.wait(150)
    }

    /// Saves a file with a text in it replaced.
    #[track_caller]
    pub fn edit(&mut self, path: &str, from: &str, to: &str) -> &mut Self {
        let text = fs::read_to_string(self.place(path)).unwrap();
        assert!(text.contains(from), "{path} has no {from}");
        self.save(path, text.replacen(from, to, 1))
    }

    #[track_caller]
    pub fn edit_scene(&mut self, from: &str, to: &str) -> &mut Self {
        self.edit("scenes/Main.scene.xml", from, to)
    }

    #[track_caller]
    pub fn edit_script(&mut self, name: &str, from: &str, to: &str) -> &mut Self {
        self.edit(&format!("scripts/{name}.luau"), from, to)
    }

    /// Changes a property, as play would.
    #[track_caller]
    pub fn set(&mut self, node: &str, property: &str, value: impl Into<Value>) {
        let node = self.node(node);
        self.game.world_mut().set(node, property, value).unwrap();
    }

    /// Removes a node, as play would.
    #[track_caller]
    pub fn remove(&mut self, node: &str) {
        let node = self.node(node);
        self.game.world_mut().remove(node).unwrap();
        self.step(1);
    }

    /// What scripts print in the next step.
    pub fn next_printed(&mut self) -> Vec<String> {
        let before = self.printed().len();
        self.step(1).printed().split_off(before)
    }

    #[track_caller]
    pub fn assert_sound(&self) {
        assert_eq!(self.problems(), [""; 0]);
    }
}

impl Deref for Live {
    type Target = Run;

    fn deref(&self) -> &Run {
        &self.run
    }
}

impl DerefMut for Live {
    fn deref_mut(&mut self) -> &mut Run {
        &mut self.run
    }
}

/// A game whose Sprite `Hero` shows `red.png` at its top left.
fn hero() -> Project {
    Project::new(r#"<node kind="Sprite" name="Hero" x="4" y="4" texture="red.png"/>"#)
}

/// A game whose node `Hero` has the script `Hero`.
fn scripted(code: &str) -> Project {
    Project::new(r#"<node name="Hero"><script name="Hero"/></node>"#).script("Hero", code)
}

fn square(color: Color) -> Vec<u8> {
    crate::support::png(8, 8, |_, _| color)
}
