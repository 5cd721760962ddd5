//! Paths as a project keeps them: from its folder, with `/`.

use std::path::Path;

use crate::PROJECT_FILE;

/// The folder that a path is in; empty for the project's own.
pub fn folder_of(path: &str) -> &str {
    path.rsplit_once('/').map_or("", |(folder, _)| folder)
}

/// A path's last part. It may be as a file spells it, with `\`.
pub fn name_of(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// The path of something in a folder.
pub fn join(folder: &str, name: &str) -> String {
    if folder.is_empty() { name.into() } else { format!("{folder}/{name}") }
}

/// What follows `top` in a path that is `top` or inside it: nothing, or `/` and more.
pub fn rest_under<'a>(path: &'a str, top: &str) -> Option<&'a str> {
    path.strip_prefix(top).filter(|rest| rest.is_empty() || rest.starts_with('/'))
}

/// The parts of a node's path that lead anywhere.
pub fn steps_of(path: &str) -> impl Iterator<Item = &str> {
    path.split('/').filter(|part| !matches!(*part, "" | "."))
}

/// The nearest folder on disk, at a place or above it, that is a project's.
pub fn project_around(place: &Path) -> Option<&Path> {
    place.ancestors().find(|above| above.join(PROJECT_FILE).is_file())
}
