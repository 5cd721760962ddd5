//! Names for new files.

use playfield_world::Files;

use crate::model::{Workspace, folder_of, free_name, join, name_of};

/// A file's name before its first dot, and the rest.
pub(super) fn stem_and_ending(path: &str) -> (&str, &str) {
    let name = name_of(path);
    name.split_at(name.find('.').unwrap_or(name.len()))
}

/// Whether a file or folder has this path, in any letter case, since some systems do not tell them apart.
pub(super) fn is_taken(workspace: &Workspace, path: &str) -> bool {
    let neighbours = workspace.files().snapshot().list(folder_of(path));
    neighbours.iter().any(|entry| entry.name.to_lowercase() == name_of(path).to_lowercase())
}

/// The path itself if it is free, or else the first that is with a number after its stem.
pub(super) fn free_path(workspace: &Workspace, path: &str) -> String {
    let (stem, ending) = stem_and_ending(path);
    let path_of = |stem: &str| join(folder_of(path), &format!("{stem}{ending}"));
    path_of(&free_name(stem, |stem| is_taken(workspace, &path_of(stem))))
}
