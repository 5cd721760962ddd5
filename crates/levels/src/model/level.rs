use glam::Vec2;
use playfield_document::{Code, Diagnostic, did_you_mean};
use playfield_schema::{Color, Text};

use super::{Area, Fields, Image, Layer, Patch, Tile, TileId};

/// The program whose file was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// An `.ldtk` project.
    Ldtk,
    /// A `.tmx` or `.tmj` map, which is one world of one level.
    Tiled,
    /// A [binary world](crate::binary).
    Binary,
}

/// Everything that a level file, and the files it names, hold for a game.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct LevelFile {
    /// Where it came from.
    pub format: Format,
    /// Its worlds, in the file's order.
    pub worlds: Vec<LevelWorld>,
    /// The tiles that are in use.
    pub tiles: Vec<Tile>,
    /// The pictures that those tiles are cut from.
    pub images: Vec<Image>,
}

impl LevelFile {
    /// One of its tiles.
    #[inline]
    pub fn tile(&self, tile: TileId) -> &Tile {
        &self.tiles[tile.index()]
    }

    /// The levels of every world.
    pub fn levels(&self) -> impl Iterator<Item = &Level> {
        self.worlds.iter().flat_map(|world| &world.levels)
    }

    /// The indices of the world and the level that have this name or id. Empty text means the first.
    pub fn find(&self, name_or_id: &str) -> Result<(usize, usize), Diagnostic> {
        let wanted = name_or_id.trim();
        let is_it = |level: &Level| wanted.is_empty() || level.name == wanted || level.id == wanted;
        let mut worlds = self.worlds.iter().enumerate();
        worlds.find_map(|(index, world)| Some((index, world.levels.iter().position(is_it)?))).ok_or_else(
            || {
                let hint = did_you_mean(wanted, self.levels().map(|level| &level.name));
                Diagnostic::new(Code::NotInFile, format!("the file has no level {wanted:?}{hint}"))
            },
        )
    }
}

/// Levels that lie in one space.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct LevelWorld {
    /// Its name.
    pub name: Text,
    /// What references call it.
    pub id: Text,
    /// Its levels, in the file's order.
    pub levels: Vec<Level>,
}

/// One level or map.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Level {
    /// Its name.
    pub name: Text,
    /// What references call it.
    pub id: Text,
    /// Where its origin is in its world.
    pub position: Vec2,
    /// Of levels that overlap, the one with the higher depth is in front.
    pub depth: i32,
    /// What its cells cover, in its own space.
    pub bounds: Area,
    /// What a picture of it covers. Tiled adds room for the layers' offsets.
    pub frame: Area,
    /// The colour that fills its bounds.
    pub background: Option<Color>,
    /// The picture over that colour.
    pub backdrop: Option<Patch>,
    /// Its custom fields.
    pub fields: Fields,
    /// The levels that touch it.
    pub neighbours: Vec<Neighbour>,
    /// Its layers, back to front.
    pub layers: Vec<Layer>,
}

/// A level beside, over or under another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Neighbour {
    /// Its id.
    pub level: Text,
    /// `n`, `ne`, `e` and so on; `<` or `>` for a lower or higher depth; `o` for an overlap.
    pub direction: Text,
}
