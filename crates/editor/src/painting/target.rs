//! What the tools work on.

use std::rc::Rc;

use glam::IVec2;
use playfield_aseprite::Tile;
use playfield_nodes::editing::Block;
use playfield_nodes::{TileMap, Tileset, WorldMap};
use playfield_schema::{NodeId, Text};
use playfield_world::World;

use super::art::{Sheet, SheetId};
use super::binary_world::WorldFile;
use super::grid::Grid;
use super::tile_map::{Layer, Map};
use crate::model::{Home, NodeKey, Outcome, Row, Stage, Workspace};

/// Cells that hold tiles: a layer of a tile map, or a binary world. It lasts until the stage is built again.
pub trait Paintable {
    fn grid(&self, stage: &Stage) -> Grid;
    /// The cells that it has now.
    fn blocks(&self) -> Vec<Block>;
    /// Whether it takes tiles outside those too.
    fn grows(&self) -> bool;
    /// What its file has in a cell.
    fn tile(&self, cell: IVec2) -> Tile;
    /// What a cell holds once a tile is painted there, or why it cannot be.
    fn takes(&self, cell: IVec2, tile: Tile) -> Result<Tile, &'static str>;
    /// Where its terrains come from, if it can have any.
    fn tileset(&self) -> Option<&Tileset>;
    fn sheet_id(&self) -> SheetId;
    fn sheet(&self, world: &World) -> Option<Sheet>;
    /// Shows tiles on the stage.
    fn sketch(&self, world: &mut World, tiles: &[(IVec2, Tile)]);
    fn write(&self, workspace: &Workspace, tiles: &[(IVec2, Tile)]) -> Outcome;
}

#[derive(Clone, Default)]
pub enum Target {
    #[default]
    None,
    /// With the layer that is chosen, unless it has none.
    Map(Rc<Map>, Option<Rc<Layer>>),
    World(Rc<WorldFile>),
    /// A map that names no file that can be used.
    Fileless(NodeKey, Source),
    /// A tile map that is painted in this component's file.
    InComponent(Text),
}

/// The sort of file that a map needs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Tileset,
    World,
}

impl Target {
    /// `layer` names the one to choose. The topmost stands in for one that is not there.
    pub fn of(workspace: &Workspace, row: &Row, layer: &str) -> Self {
        let world = workspace.world();
        if world.node::<WorldMap>(row.node).is_some() {
            let file = WorldFile::of(workspace, row.node);
            return file.map_or(Self::Fileless(row.key, Source::World), |file| Self::World(file.into()));
        }
        if let Some(component) = world.tree.lineage(row.node).find_map(|above| world.tree.component(above))
            && (!matches!(row.home, Home::Own(_)) || world.tree.component(row.node).is_some())
        {
            return Self::InComponent(component.clone());
        }
        let Some(map) = Map::of(workspace, row) else { return Self::Fileless(row.key, Source::Tileset) };
        let chosen = map.layers.iter().find(|it| it.name() == layer).or(map.layers.first()).cloned();
        Self::Map(map.into(), chosen)
    }

    /// The cells of a map, whether or not it can be painted here.
    pub fn grid_of(workspace: &Workspace, row: &Row) -> Option<Grid> {
        let of_tile_map = || Some(Map::of(workspace, row)?.layers.last()?.grid(workspace.stage()));
        of_tile_map().or_else(|| Some(WorldFile::of(workspace, row.node)?.grid(workspace.stage())))
    }

    pub fn paintable(&self) -> Option<Rc<dyn Paintable>> {
        match self {
            Self::Map(_, Some(layer)) => Some(layer.clone()),
            Self::World(file) => Some(file.clone()),
            _ => None,
        }
    }
}

fn is_map(world: &World, node: NodeId) -> bool {
    world.node::<TileMap>(node).is_some() || world.node::<WorldMap>(node).is_some()
}

/// The map that is the whole selection or has made it, or the world that is open by itself.
pub fn chosen_map(workspace: &Workspace) -> Option<&Row> {
    let &[selected] = workspace.selection() else {
        return first_map(workspace).filter(|_| !workspace.has_nodes());
    };
    let lineage = || workspace.outline().lineage(selected);
    let made = lineage().take_while(|row| row.home == Home::Generated).count();
    lineage().take(made + 1).find(|row| is_map(workspace.world(), row.node))
}

/// The stage's first TileMap, or else its first WorldMap.
pub fn first_map(workspace: &Workspace) -> Option<&Row> {
    let tables = &workspace.world().tables;
    let tile_maps = tables.get::<TileMap>().into_iter().flat_map(|table| table.iter().map(|(node, ..)| node));
    let worlds = tables.get::<WorldMap>().into_iter().flat_map(|table| table.iter().map(|(node, ..)| node));
    tile_maps.chain(worlds).find_map(|node| workspace.outline().of_node(node))
}
