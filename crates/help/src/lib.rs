//! Help for people who write games in a text editor, made from what kinds and libraries declare:
//! Luau type definitions, an XML schema, and reference pages for nodes, scripts and XML files.

mod catalog;
mod luau;
mod reference;
mod settings;
mod wording;
mod xsd;

use std::path::Path;

use playfield_document::{Diagnostic, write_atomically};
use playfield_world::Registry;

use catalog::Catalog;

/// Where a project keeps the files. It is hidden, so that nothing takes them for the game's own.
const FOLDER: &str = ".playfield";
const DEFINITIONS: &str = "playfield.d.luau";
const DOCUMENTATION: &str = "playfield.docs.json";
const SCHEMA: &str = "playfield.xsd";

/// Each file's path in a project's `.playfield` folder, and its text.
#[doc(hidden)]
pub fn files(registry: &Registry) -> Vec<(String, String)> {
    let catalog = Catalog::of(registry);
    let definitions = luau::definitions(&catalog);
    let outline = luau::outline(&definitions);
    let mut files = reference::pages(&catalog, &outline);
    files.push((DOCUMENTATION.into(), luau::documentation(&outline)));
    files.push((SCHEMA.into(), xsd::schema(&catalog)));
    files.push((DEFINITIONS.into(), definitions));
    files
}

/// Writes Luau type definitions, an XML schema and reference pages for a registry's kinds and
/// libraries into a project's `.playfield` folder, and adds what VS Code's settings lack to use them.
///
/// It gives a line for each thing that it did, and for each setting of the project's own that it kept
/// in place of one that it needs.
pub fn set_up_text_editors(
    project: impl AsRef<Path>,
    registry: &Registry,
) -> Result<Vec<String>, Diagnostic> {
    let (project, mut news) = (project.as_ref(), Vec::new());
    for (name, text) in files(registry) {
        let path = project.join(FOLDER).join(&name);
        if !std::fs::read(&path).is_ok_and(|old| old == text.as_bytes()) {
            write_atomically(&path, text.as_bytes())?;
            news.push(format!("wrote {FOLDER}/{name}"));
        }
    }
    settings::complete(project, &mut news)?;
    Ok(news)
}
