//! Saved games: what they hold, how old and damaged ones load, and where they are kept.

mod files;
mod values;

use playfield::prelude::*;
use playfield::world::{MemoryStore, Store};

use crate::support::*;

/// A game whose one global, `G`, has this code.
fn with_global(code: &str) -> Project {
    Project::new("").settings(r#"name="Rocks""#, r#"<global script="G"/>"#).script("G", code)
}

fn on_ready(body: &str) -> Project {
    with_global(&format!("function S:ready() {body} end"))
}

/// Takes a step of a game that keeps its saves in `store`.
pub fn play_on(store: &MemoryStore, project: &Project) -> Run {
    let mut options = Options::default();
    options.storage = Storage::Custom(Box::new(store.clone()));
    let mut run = project.start_with(options);
    run.step(1);
    run
}

pub fn holding(file: &str, content: impl AsRef<[u8]>) -> MemoryStore {
    let mut store = MemoryStore::default();
    store.write(file, content.as_ref()).unwrap();
    store
}

pub fn text_of(store: &MemoryStore, file: &str) -> String {
    String::from_utf8(store.read(file).unwrap().unwrap()).unwrap()
}

fn without_spaces(store: &MemoryStore) -> String {
    text_of(store, "save.json").split_whitespace().collect()
}
