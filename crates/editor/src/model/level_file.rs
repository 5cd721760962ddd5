//! A level file that is open in a tab by itself.

use playfield_document::{Diagnostic, Document, Report};
use playfield_levels::Format;
use playfield_nodes::LevelAsset;
use playfield_player::FileType;
use playfield_world::Assets;

/// Whether a file's name is that of an LDtk project, a Tiled map or a binary world.
pub fn is_level_file(path: &str) -> bool {
    FileType::of_name(path) == Some(FileType::Level) || path.to_lowercase().ends_with(".dat")
}

/// A scene that shows all of it. It is in no file, so none of its nodes can be changed.
pub(super) fn scene_for(path: &str, assets: &mut Assets) -> Result<Document, Diagnostic> {
    let own: &[_] = match assets.load::<LevelAsset>(path, &mut Report::default())?.file.format {
        Format::Binary => &[("kind", "WorldMap"), ("world", path), ("cameraZones", "false")],
        Format::Tiled => &[("kind", "TiledMap"), ("map", path)],
        _ => &[("kind", "LDtkLevel"), ("ldtk", path), ("allLevels", "true")],
    };
    let name = super::name_of(path);
    let shared = [("name", name), ("parallax", "false"), ("markEntities", "true")];
    super::scene_of_one_node(own.iter().copied().chain(shared))
}
