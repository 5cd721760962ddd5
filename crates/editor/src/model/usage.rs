//! Which kind of node shows or plays each type of file.

use playfield_aseprite::{Aseprite, LayerKind};
use playfield_levels::Format;
use playfield_levels::binary::is_binary_world;
use playfield_player::FileType;
use playfield_world::INSTANCE_KIND;

use super::Workspace;

/// A kind, and its attribute that takes a file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Usage {
    pub kind: &'static str,
    pub attribute: &'static str,
}

impl Usage {
    pub const SPRITE: Self = Self::new("Sprite", "texture");
    pub const ANIMATED_SPRITE: Self = Self::new("AnimatedSprite", "animations");
    pub const TILE_MAP: Self = Self::new("TileMap", "tilemap");
    pub const LDTK_LEVEL: Self = Self::new("LDtkLevel", "ldtk");
    pub const TILED_MAP: Self = Self::new("TiledMap", "map");
    pub const WORLD_MAP: Self = Self::new("WorldMap", "world");
    pub const DIALOGUE_BOX: Self = Self::new("DialogueBox", "dialogue");
    pub const MAPS: [Self; 4] = [Self::TILE_MAP, Self::LDTK_LEVEL, Self::TILED_MAP, Self::WORLD_MAP];

    const fn new(kind: &'static str, attribute: &'static str) -> Self {
        Self { kind, attribute }
    }

    /// The best for a file, which is read if its name leaves a doubt.
    pub fn of(workspace: &Workspace, path: &str) -> Option<Self> {
        match FileType::of_name(path) {
            Some(FileType::Aseprite) => {
                Some(workspace.load::<Aseprite>(path).map_or(Self::SPRITE, |file| Self::of_aseprite(&file)))
            }
            Some(_) => Self::by_name(path),
            None => Self::by_content(workspace, path),
        }
    }

    /// One that will do for any file of such a name.
    pub fn by_name(path: &str) -> Option<Self> {
        let lower_case = path.to_lowercase();
        Some(match FileType::of_name(path)? {
            FileType::Image | FileType::Aseprite | FileType::Atlas => Self::SPRITE,
            FileType::Animations => Self::ANIMATED_SPRITE,
            FileType::Component => Self::new(INSTANCE_KIND, "component"),
            FileType::Level if lower_case.ends_with(".ldtk") => Self::LDTK_LEVEL,
            FileType::Level => Self::TILED_MAP,
            FileType::Sound if lower_case.contains("music") => Self::new("MusicPlayer", "sound"),
            FileType::Sound => Self::new("AudioPlayer", "sound"),
            FileType::Dialogue | FileType::Yarn => Self::DIALOGUE_BOX,
            FileType::Font => Self::new("Label", "font"),
            FileType::Shader => Self::new("ScreenEffect", "shader"),
            _ => return None,
        })
    }

    pub fn of_level(format: Format) -> Self {
        match format {
            Format::Binary => Self::WORLD_MAP,
            Format::Tiled => Self::TILED_MAP,
            _ => Self::LDTK_LEVEL,
        }
    }

    fn of_aseprite(file: &Aseprite) -> Self {
        if file.layers.iter().any(|layer| matches!(layer.kind, LayerKind::Tilemap { .. })) {
            Self::TILE_MAP
        } else if file.frames.len() > 1 || !file.tags.is_empty() {
            Self::ANIMATED_SPRITE
        } else {
            Self::SPRITE
        }
    }

    /// A binary world may have any name, and both level editors can save as plain `.json`.
    fn by_content(workspace: &Workspace, path: &str) -> Option<Self> {
        let bytes = workspace.files().content(path).ok()?.to_bytes()?;
        if is_binary_world(&bytes) {
            return Some(Self::WORLD_MAP);
        }
        let text = path.to_lowercase().ends_with(".json").then(|| String::from_utf8_lossy(&bytes))?;
        let signs = [("\"jsonVersion\"", Self::LDTK_LEVEL), ("\"orientation\"", Self::TILED_MAP)];
        signs.into_iter().find(|(key, _)| text.contains(key)).map(|(_, usage)| usage)
    }

    /// Those of a `<node>` that uses a file.
    pub fn attributes(self, path: &str) -> [(&str, &str); 2] {
        [("kind", self.kind), (self.attribute, path)]
    }
}
