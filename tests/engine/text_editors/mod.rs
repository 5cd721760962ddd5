//! Luau definitions, the XML schema and the reference pages, and putting them in a project.

mod definitions;
mod schema;
mod setting_up;

use std::fs;
use std::path::{Path, PathBuf};

use playfield::nodes;

fn generated(name: &str) -> String {
    let files = playfield_help::files(&nodes::registry());
    files.into_iter().find(|(other, _)| other == name).unwrap().1
}

#[test]
fn the_committed_copies_are_current() {
    let place = |name: &str| Path::new(if name.ends_with(".md") { "docs" } else { "types" }).join(name);
    let files: Vec<_> = playfield_help::files(&nodes::registry())
        .into_iter()
        .map(|(name, text)| (place(&name), text))
        .collect();
    let committed = ["types", "docs/nodes"]
        .into_iter()
        .flat_map(fs::read_dir)
        .flatten()
        .map(|entry| entry.unwrap().path());
    let left_over: Vec<PathBuf> =
        committed.filter(|path| files.iter().all(|(other, _)| other != path)).collect();
    assert!(left_over.is_empty(), "nothing generates {left_over:?}; delete them");

    let stale = files.iter().filter(|(path, text)| !fs::read_to_string(path).is_ok_and(|old| old == *text));
    if std::env::var_os("PLAYFIELD_REFRESH").is_some() {
        stale
            .clone()
            .for_each(|(path, text)| playfield::document::write_atomically(path, text.as_bytes()).unwrap());
    }
    let stale: Vec<_> = stale.map(|(path, _)| path).collect();
    assert!(
        stale.is_empty(),
        "{stale:?} differ from the declarations. Refresh them with\n  \
         PLAYFIELD_REFRESH=1 cargo test --workspace --test engine text_editors\n\
         What the registry does not declare is written in crates/help/src/playfield.d.luau.in."
    );
}
