//! Recording a run, repeating it, and going back in it.

mod divergence;
mod order;
mod recordings;
mod rewind;
mod scripts;
mod window;

use std::path::Path;

use crate::scripts::scripted;
use crate::support::{Output, Project, playfield};

/// The hero walks while `right` is held, and rolls a die in each step.
const WALKER: &str = "function S:update()
    self.roll = math.random(1e6)
    if input.pressed('right') then self.node.x += 2 end
end";

fn game_of(code: &str) -> Project {
    scripted(code).settings(r#"name="Probe""#, r#"<action name="right"><key key="D"/></action>"#)
}

/// Runs a folder's game without a window.
fn headless(folder: impl AsRef<Path>, flags: &str) -> Output {
    playfield(folder, &["run", ".", "--headless"].into_iter().chain(flags.split(' ')).collect::<Vec<_>>())
}

/// What it printed.
#[track_caller]
fn succeed(folder: impl AsRef<Path>, flags: &str) -> String {
    let output = headless(folder, flags);
    assert_eq!((output.status, &*output.stderr), (0, ""));
    output.stdout
}

fn read(folder: impl AsRef<Path>, file: &str) -> String {
    std::fs::read_to_string(folder.as_ref().join(file)).unwrap()
}

/// A recording's lines of one kind.
fn lines_of<'a>(verb: &str, recording: &'a str) -> Vec<&'a str> {
    recording.lines().filter(|line| line.split(' ').nth(1) == Some(verb)).collect()
}
