//! A level file that is open in a tab by itself.

use playfield_document::{Diagnostic, Document, Report};
use playfield_nodes::LevelAsset;
use playfield_player::FileType;
use playfield_world::Assets;

use super::{Usage, name_of, scene_of_one_node};

/// Whether a file's name is that of an LDtk project, a Tiled map or a binary world.
pub fn is_level_file(path: &str) -> bool {
    FileType::of_name(path) == Some(FileType::Level) || path.to_lowercase().ends_with(".dat")
}

/// A scene that shows all of it. It is in no file, so none of its nodes can be changed.
pub(super) fn scene_for(path: &str, assets: &mut Assets) -> Result<Document, Diagnostic> {
    let usage = Usage::of_level(assets.load::<LevelAsset>(path, &mut Report::default())?.file.format);
    let whole = match usage {
        Usage::WORLD_MAP => Some(("cameraZones", "false")),
        Usage::LDTK_LEVEL => Some(("allLevels", "true")),
        _ => None,
    };
    let shared = [("name", name_of(path)), ("parallax", "false"), ("markEntities", "true")];
    scene_of_one_node(usage.attributes(path).into_iter().chain(whole).chain(shared))
}
