//! Binary worlds, usually `data/world.dat`: levels of 16-pixel tiles, with spikes and spawners.

mod convert;
mod read;
mod write;

use glam::{IVec2, UVec2, Vec2};
use playfield_schema::Text;

use crate::Area;

/// The side of a tile, in pixels.
pub const TILE_SIZE: f32 = 16.0;
/// How far a spike reaches from the side that it stands on.
const SPIKE_DEPTH: f32 = 12.0;

const FILE_MAGIC: [u8; 4] = *b"PVGW";
const TABLE_MAGIC: [u8; 4] = [0xbe, 0xef, 0xbe, 0xef];
const LEVEL_MAGIC: [u8; 4] = [0xca, 0xfe, 0xba, 0xbe];
const SPAWNERS_MAGIC: [u8; 4] = [0xc0, 0xde, 0xbe, 0xef];

/// The tile that stops bodies. 0 is empty, and the four after it are spikes.
pub const SOLID: u8 = 1;
/// What [`Lists::enemies`] are numbered from.
const ENEMY_NAMES: [&str; 5] = ["walker", "jumper", "charger", "orb", "sky_boss"];

/// Whether a file starts as a binary world does.
pub fn is_binary_world(bytes: &[u8]) -> bool {
    bytes.starts_with(&FILE_MAGIC)
}

/// All that a binary world file holds.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct BinaryWorld {
    /// How the file was laid out. It is always written as [`Layout::Spawners`].
    pub layout: Layout,
    /// Major, minor and patch.
    pub version: [u32; 3],
    /// The names that spawners refer to.
    pub entities: Vec<Text>,
    /// The levels, in the file's order.
    pub levels: Vec<BinaryLevel>,
    /// A count that the format reserves. It is 0 in every known file.
    pub tileset_count: u32,
    /// What follows the levels in a file that counts some tilesets, kept as it is.
    pub tileset_bytes: Vec<u8>,
}

/// The ways in which files are laid out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Layout {
    /// Levels have no place.
    Unplaced,
    /// Levels have a place, and only solid tiles.
    Placed,
    /// A table of entities comes first, and levels have spike tiles and spawners.
    #[default]
    Spawners,
    /// Each level is followed by [`Lists`].
    Lists,
}

/// One level.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct BinaryLevel {
    /// Its number.
    pub id: u32,
    /// Its top left, in the world's tiles.
    pub corner: IVec2,
    /// Its columns and rows.
    pub size: UVec2,
    /// Row by row: 0, [`SOLID`] or a [`Facing::tile`]. Other values are kept, and are empty.
    pub tiles: Vec<u8>,
    /// `None` if the level has no section for them.
    pub spawners: Option<Vec<Spawner>>,
    /// What [`Layout::Lists`] has instead of spawners and spike tiles.
    pub lists: Lists,
}

/// Where an entity starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spawner {
    /// An index into [`BinaryWorld::entities`].
    pub entity: u32,
    /// In the world's tiles.
    pub cell: IVec2,
}

/// A level's things in [`Layout::Lists`], in pixels.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Lists {
    /// Each one's kind, and its place in the world.
    pub enemies: Vec<(u8, Vec2)>,
    /// Each one's box in the level.
    pub spikes: Vec<(Facing, Area)>,
    /// Each one's box in the level.
    pub falling_logs: Vec<Area>,
    /// Each one's id, and its place in the world.
    pub checkpoints: Vec<(u32, Vec2)>,
    /// Each one's kind, and its middle in the world.
    pub power_ups: Vec<(u8, Vec2)>,
}

/// Where a spike points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs)]
pub enum Facing {
    Up,
    Right,
    Down,
    Left,
}

impl Facing {
    const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The value of its tile.
    pub fn tile(self) -> u8 {
        SOLID + 1 + self as u8
    }

    /// The part of its tile that hurts.
    pub fn within_tile(self) -> Area {
        let (gap, whole) = (TILE_SIZE - SPIKE_DEPTH, Area::new(Vec2::ZERO, Vec2::splat(TILE_SIZE)));
        match self {
            Self::Up => Area { min: Vec2::new(0.0, gap), ..whole },
            Self::Right => Area { max: Vec2::new(SPIKE_DEPTH, TILE_SIZE), ..whole },
            Self::Down => Area { max: Vec2::new(TILE_SIZE, SPIKE_DEPTH), ..whole },
            Self::Left => Area { min: Vec2::new(gap, 0.0), ..whole },
        }
    }
}

/// Something that a level places, whichever layout says so.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Thing {
    /// What sort of thing it is.
    pub class: Text,
    /// Its origin in the world, in pixels.
    pub position: Vec2,
    /// Its box, measured from there.
    pub bounds: Area,
    /// A checkpoint's id.
    pub id: Option<u32>,
}

impl BinaryLevel {
    /// Its top left in the world, in pixels.
    pub fn origin(&self) -> Vec2 {
        self.corner.as_vec2() * TILE_SIZE
    }

    /// The tile at a column and row; 0 outside.
    pub fn tile(&self, cell: IVec2) -> u8 {
        self.index_of(cell).and_then(|index| self.tiles.get(index)).copied().unwrap_or(0)
    }

    /// Where a cell is among its tiles.
    #[doc(hidden)]
    pub fn index_of(&self, cell: IVec2) -> Option<usize> {
        let is_inside = cell.cmpge(IVec2::ZERO).all() && cell.as_uvec2().cmplt(self.size).all();
        is_inside.then(|| cell.y as usize * self.size.x as usize + cell.x as usize)
    }

    /// What its lists place, other than spikes.
    fn listed_things(&self) -> impl Iterator<Item = Thing> {
        let Lists { enemies, falling_logs, checkpoints, power_ups, .. } = &self.lists;
        let named = |names: &[&str], other: &str, kind: u8| {
            names.get(usize::from(kind)).map_or_else(|| format!("{other}_{kind}").into(), Text::new)
        };
        let enemies =
            enemies.iter().map(move |&(kind, at)| Thing::in_tile(named(&ENEMY_NAMES, "enemy", kind), at));
        let logs = falling_logs.iter().map(|log| Thing {
            bounds: log.moved(-log.min),
            ..Thing::in_tile("falling_log".into(), self.origin() + log.min)
        });
        let checkpoints = checkpoints
            .iter()
            .map(|&(id, at)| Thing { id: Some(id), ..Thing::in_tile("checkpoint".into(), at) });
        let power_ups = power_ups.iter().map(move |&(kind, middle)| {
            Thing::in_tile(named(&["dash"], "power_up", kind), middle - TILE_SIZE / 2.0)
        });
        enemies.chain(logs).chain(checkpoints).chain(power_ups)
    }
}

impl Thing {
    fn in_tile(class: Text, position: Vec2) -> Self {
        Self { class, position, bounds: Area::new(Vec2::ZERO, Vec2::splat(TILE_SIZE)), id: None }
    }
}

impl BinaryWorld {
    /// What one of its levels places: spawners, then whatever its lists hold.
    pub fn things(&self, level: &BinaryLevel) -> impl Iterator<Item = Thing> {
        let spawned = level.spawners.iter().flatten().filter_map(|spawner| {
            let class = self.entities.get(spawner.entity as usize)?;
            Some(Thing::in_tile(class.clone(), spawner.cell.as_vec2() * TILE_SIZE))
        });
        spawned.chain(level.listed_things())
    }
}
