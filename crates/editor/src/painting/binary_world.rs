//! Painting on a binary world, and placing its spawners. Cells are the world's tiles, across its levels.

use std::cell::RefCell;
use std::collections::BTreeSet;

use glam::{IVec2, UVec2, Vec2, ivec2};
use playfield_aseprite::Tile;
use playfield_levels::binary::{BinaryWorld, Facing, Layout, SOLID, Spawner, TILE_SIZE};
use playfield_nodes::editing::Block;
use playfield_nodes::{EntityRule, LevelState, MapLayer, MapLevel, Tileset, WorldMap};
use playfield_schema::{NodeId, Text};
use playfield_world::{World, plain_path};
use rustc_hash::FxHashMap;

use super::art::{Sheet, SheetId};
use super::entities::{Choice, Crowd};
use super::grid::Grid;
use super::stamp::upright;
use super::target::Paintable;
use crate::model::{Change, Content, Outcome, Stage, Workspace, refusal};

const SPIKES: [(Facing, IVec2); 4] = [
    (Facing::Up, IVec2::NEG_Y),
    (Facing::Right, IVec2::X),
    (Facing::Down, IVec2::Y),
    (Facing::Left, IVec2::NEG_X),
];
/// What the tiles from 1 on are called.
pub const TILE_NAMES: [&str; 5] = ["Wall", "Spikes up", "Spikes right", "Spikes down", "Spikes left"];
const NO_LEVEL: &str = "Outside every level";
const LISTED: &str = "Convert the world first, in the Paint panel";

pub struct WorldFile {
    node: NodeId,
    path: String,
    tileset: Text,
    bytes: Vec<u8>,
    pub world: BinaryWorld,
    pub rules: Vec<EntityRule>,
    /// The world as the stage shows it, once a stroke has begun.
    sketched: RefCell<Option<BinaryWorld>>,
    /// The index and the cells of each level that is shown, back to front.
    shown: Vec<(usize, Block)>,
    /// The cell at the node's origin.
    first_cell: IVec2,
    /// What sort of thing each cell of those levels holds.
    pub things: FxHashMap<IVec2, Text>,
}

impl WorldFile {
    pub fn of(workspace: &Workspace, node: NodeId) -> Option<Self> {
        let (props, state) = workspace.world().node::<WorldMap>(node)?;
        let path = plain_path(&props.world)?;
        let bytes = workspace.files().content(&path).ok()?.to_bytes()?;
        let world = BinaryWorld::parse(&bytes).ok()?;
        let all = state.file()?;
        let only = if props.level.is_empty() { None } else { all.find(&props.level).ok().map(|(_, at)| at) };
        let levels =
            || world.levels.iter().enumerate().filter(|(at, _)| props.level.is_empty() || only == Some(*at));
        let things = levels().flat_map(|(_, level)| world.things(level));
        Some(Self {
            things: things.map(|it| ((it.position / TILE_SIZE).floor().as_ivec2(), it.class)).collect(),
            shown: levels()
                .map(|(at, it)| (at, Block { min: it.corner, max: it.corner + it.size.as_ivec2() }))
                .collect(),
            first_cell: only.and_then(|at| world.levels.get(at)).map_or(IVec2::ZERO, |level| level.corner),
            tileset: props.tileset.clone(),
            rules: props.entities.clone(),
            sketched: RefCell::default(),
            node,
            path,
            bytes,
            world,
        })
    }

    /// Whether it keeps spikes and things in pixels, so that only its walls can be edited.
    pub fn has_lists(&self) -> bool {
        self.world.layout == Layout::Lists
    }

    /// Rewrites it in the layout that has spike tiles and spawners.
    pub fn convert(&self) -> Outcome {
        Ok(self.put(self.world.to_bytes()?))
    }

    fn put(&self, bytes: Vec<u8>) -> Change {
        Change::default().put(&self.path, Content::Bytes(bytes.into()))
    }

    fn level_at(&self, cell: IVec2) -> Option<usize> {
        self.shown.iter().rfind(|(_, block)| block.contains(cell)).map(|(level, _)| *level)
    }

    /// Gives the levels that it has changed.
    fn lay(&self, world: &mut BinaryWorld, tiles: &[(IVec2, Tile)]) -> BTreeSet<usize> {
        let lay = |&(cell, tile): &(IVec2, Tile)| {
            let at = self.level_at(cell)?;
            let level = &mut world.levels[at];
            let index = level.index_of(cell - level.corner)?;
            level.tiles[index] = tile.index as u8;
            Some(at)
        };
        tiles.iter().filter_map(lay).collect()
    }
}

/// The tile that looks like a flipped one: a spike that is turned is another spike.
fn unflipped(tile: Tile) -> Tile {
    let spike = SPIKES.iter().find(|(facing, _)| u32::from(facing.tile()) == tile.index);
    let turned = spike.and_then(|&(_, way)| {
        let way = if tile.flip_diagonal { ivec2(way.y, way.x) } else { way };
        let way = way * (1 - 2 * ivec2(tile.flip_x.into(), tile.flip_y.into()));
        SPIKES.iter().find(|(_, other)| *other == way)
    });
    upright(turned.map_or(tile.index, |(facing, _)| facing.tile().into()))
}

impl Paintable for WorldFile {
    fn grid(&self, stage: &Stage) -> Grid {
        Grid::new(
            stage.shown_transform(self.node),
            -self.first_cell.as_vec2() * TILE_SIZE,
            Vec2::splat(TILE_SIZE),
        )
    }

    fn blocks(&self) -> Vec<Block> {
        self.shown.iter().map(|(_, block)| *block).collect()
    }

    fn grows(&self) -> bool {
        false
    }

    fn tile(&self, cell: IVec2) -> Tile {
        let level = self.level_at(cell).map(|at| &self.world.levels[at]);
        upright(level.map_or(0, |level| level.tile(cell - level.corner).into()))
    }

    fn takes(&self, cell: IVec2, tile: Tile) -> Result<Tile, &'static str> {
        self.level_at(cell).ok_or(NO_LEVEL)?;
        if tile.index == u32::from(SOLID) && self.things.contains_key(&cell) {
            Err("A spawner is here")
        } else if tile.index > u32::from(SOLID) && self.has_lists() {
            Err(LISTED)
        } else {
            Ok(unflipped(tile))
        }
    }

    fn tileset(&self) -> Option<&Tileset> {
        None
    }

    fn sheet_id(&self) -> SheetId {
        (self.tileset.clone(), None)
    }

    fn sheet(&self, world: &World) -> Option<Sheet> {
        Some(Sheet {
            texture: LevelState::of(world, self.node)?.first_texture()?.clone(),
            tile_size: UVec2::splat(TILE_SIZE as u32),
            first_pictured: 1,
            last: TILE_NAMES.len() as u32,
            arrangement: None,
        })
    }

    fn sketch(&self, world: &mut World, tiles: &[(IVec2, Tile)]) {
        let mut sketched = self.sketched.borrow_mut();
        let sketched = sketched.get_or_insert_with(|| self.world.clone());
        let changed = self.lay(sketched, tiles);
        let Ok(file) = sketched.to_level_file() else { return };
        let level_nodes =
            world.tree.children(self.node).filter(|&node| MapLevel::level(world, node).is_some());
        for (node, (at, _)) in Vec::from_iter(level_nodes.zip(&self.shown)) {
            let tiles_node = world.tree.children(node).next();
            if let Some(tiles_node) = tiles_node.filter(|_| changed.contains(at)) {
                _ = MapLayer::sketch(world, tiles_node, file.worlds[0].levels[*at].layers[0].content.clone());
            }
        }
    }

    /// The file keeps its layout for as long as that can hold its tiles.
    fn write(&self, _: &Workspace, tiles: &[(IVec2, Tile)]) -> Outcome {
        let mut world = self.world.clone();
        self.lay(&mut world, tiles);
        let are_walls = tiles.iter().all(|(_, tile)| tile.index <= u32::from(SOLID));
        let kept = are_walls.then(|| world.with_tiles_in(&self.bytes)).flatten();
        Ok(self.put(kept.map_or_else(|| world.to_bytes(), Ok)?))
    }
}

impl Crowd for WorldFile {
    fn grid(&self, stage: &Stage) -> Grid {
        Paintable::grid(self, stage)
    }

    fn occupant(&self, cell: IVec2) -> Option<&str> {
        self.things.get(&cell).map(Text::as_str)
    }

    fn obstacle(&self, _: &Stage, cell: IVec2) -> Option<&'static str> {
        match self.level_at(cell) {
            None => Some(NO_LEVEL),
            Some(_) if self.has_lists() => Some(LISTED),
            Some(_) => (self.tile(cell).index == u32::from(SOLID)).then_some("In a wall"),
        }
    }

    fn place(&self, _: &Workspace, choice: &Choice, cells: &[IVec2]) -> Outcome {
        let mut world = self.world.clone();
        let entity = world.entities.iter().position(|name| *name == choice.sort).unwrap_or_else(|| {
            world.entities.push(choice.sort.clone());
            world.entities.len() - 1
        });
        for (cell, level) in cells.iter().filter_map(|&cell| Some((cell, self.level_at(cell)?))) {
            world.levels[level]
                .spawners
                .get_or_insert_default()
                .push(Spawner { entity: entity as u32, cell });
        }
        Ok(self.put(world.to_bytes()?))
    }

    fn remove(&self, _: &Workspace, cells: &[IVec2]) -> Outcome {
        if self.has_lists() {
            return Err(refusal("this world keeps its things in lists").help("convert it in the Paint panel"));
        }
        let mut world = self.world.clone();
        for &(level, _) in &self.shown {
            // The format has no section for a level without spawners.
            world.levels[level].spawners.take_if(|spawners| {
                let had_any = !spawners.is_empty();
                spawners.retain(|spawner| !cells.contains(&spawner.cell));
                had_any && spawners.is_empty()
            });
        }
        Ok(self.put(world.to_bytes()?))
    }
}
