//! Imported projects, checked and played.

use std::fs;
use std::path::PathBuf;

use playfield::document::Diagnostic;
use playfield::import::NewProject;
use playfield::prelude::*;

use crate::support::Run;

/// A project on disk, in which `check` finds nothing.
pub struct Imported {
    pub folder: tempfile::TempDir,
    pub losses: Vec<String>,
}

impl Imported {
    #[track_caller]
    pub fn new(project: NewProject) -> Self {
        let folder = tempfile::tempdir().unwrap();
        project.write_to(folder.path()).unwrap();
        let problems =
            playfield::check(Location::on_disk(folder.path()).unwrap(), playfield::nodes::registry());
        assert_eq!(problems.iter().map(Diagnostic::to_string).collect::<Vec<_>>(), [""; 0]);
        Self { folder, losses: project.losses().into() }
    }

    pub fn path(&self, inside: &str) -> PathBuf {
        self.folder.path().join(inside)
    }

    pub fn read(&self, inside: &str) -> String {
        fs::read_to_string(self.path(inside)).unwrap()
    }

    #[track_caller]
    pub fn play(self, recording: &str, steps: u64) -> Played {
        let run = Run::open(self.folder.path().to_str().unwrap(), recording);
        let mut played = Played { run, _project: self };
        played.go(steps);
        played
    }
}

pub struct Played {
    pub run: Run,
    _project: Imported,
}

impl Played {
    /// Takes more steps, and expects no problems.
    #[track_caller]
    pub fn go(&mut self, steps: u64) -> &mut Self {
        assert_eq!(self.run.step(steps).problems(), [""; 0]);
        self
    }

    #[track_caller]
    pub fn at(&self, node: &str) -> Vec2 {
        self.run.position(node)
    }

    #[track_caller]
    pub fn number(&self, node: &str, property: &str) -> f32 {
        self.run.get(node, property).parse().unwrap()
    }

    pub fn has(&self, node: &str) -> bool {
        self.run.game.world().find(node).is_some()
    }

    /// Where the top-level nodes of a name are, oldest first.
    pub fn all(&self, name: &str) -> Vec<Vec2> {
        let world = self.run.game.world();
        let named = world.tree.children(world.scene().root).filter(|&node| world.tree.path(node) == name);
        named.map(|node| world.tree.world_position(node)).collect()
    }
}

#[track_caller]
pub fn assert_near(found: Vec2, x: f32, y: f32) {
    assert!(found.abs_diff_eq(vec2(x, y), 0.51), "{found} is not near [{x}, {y}]");
}
