//! Painting on a TileMap, whose layers are kept in the scene as `<tiles>`.

use std::rc::Rc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use glam::{IVec2, ivec2, uvec2};
use playfield_aseprite::{Aseprite, CelContent, LayerKind, MAX_SIDE, Tile, TileGrid};
use playfield_document::{Diagnostic, Edit, Element, MAX_TEXT_BYTES, empty_tag};
use playfield_nodes::editing::Block;
use playfield_nodes::{PaintedTiles, TileLayer, TileMap, Tileset};
use playfield_schema::{NodeId, Text};
use playfield_world::World;
use rustc_hash::FxHashSet;

use super::art::{Sheet, SheetId};
use super::grid::{Grid, cell_count, only};
use super::stamp::Stamp;
use super::target::Paintable;
use crate::model::{NodeKey, Outcome, Row, Stage, Workspace, refusal};

/// With more changed cells than this, encoding the whole layer again is quicker than patching its data.
const MAX_PATCHED: usize = 1 << 14;

pub struct Map {
    pub key: NodeKey,
    pub file: Rc<Aseprite>,
    /// Bottom first.
    pub layers: Vec<Rc<Layer>>,
}

pub struct Layer {
    map: NodeKey,
    node: NodeId,
    path: Text,
    file: Rc<Aseprite>,
    tiles: Rc<TileLayer>,
    /// Its number among the file's tilesets.
    pub tileset: usize,
    /// It is one of the Aseprite file's, which gives it its name and its place among the others.
    pub is_files: bool,
    /// The scene holds its tiles.
    pub is_painted: bool,
}

impl Map {
    /// `None` if it has no file with a tileset.
    pub fn of(workspace: &Workspace, row: &Row) -> Option<Self> {
        let (props, _) = workspace.world().node::<TileMap>(row.node)?;
        let file = workspace.load::<Aseprite>(&props.tilemap).ok().filter(|it| !it.tilesets.is_empty())?;
        let layer_of = |tiles: &Rc<TileLayer>| {
            let drawn = file.layers.iter().find_map(|layer| match layer.kind {
                LayerKind::Tilemap { tileset } if layer.name == tiles.name() => Some(tileset),
                _ => None,
            });
            let painted = props.painted.iter().find(|painted| painted.layer == tiles.name());
            Rc::new(Layer {
                map: row.key,
                node: row.node,
                path: props.tilemap.clone(),
                file: file.clone(),
                tiles: tiles.clone(),
                tileset: drawn.or(painted.map(|it| it.tileset as usize)).unwrap_or_default(),
                is_files: drawn.is_some(),
                is_painted: painted.is_some(),
            })
        };
        // Only the first layer of a name can be painted.
        let mut names = FxHashSet::default();
        let all = TileMap::layers(workspace.world(), row.node).ok()?;
        let layers = all.iter().filter(|layer| names.insert(layer.name())).map(layer_of).collect();
        Some(Self { key: row.key, file, layers })
    }
}

pub fn element_of(workspace: &Workspace, map: NodeKey) -> Result<Element<'_>, Diagnostic> {
    workspace.element(map).ok_or_else(|| refusal("the map is not in this file"))
}

impl Layer {
    pub fn name(&self) -> &str {
        self.tiles.name()
    }

    /// Its `<tiles>` in its map's element.
    pub fn element<'a>(&self, map: Element<'a>) -> Option<Element<'a>> {
        map.children_named("tiles").find(|tiles| tiles.get("layer").unwrap_or_default() == self.name())
    }

    /// The attributes that put a grid over some of its cells.
    pub fn placing(&self, block: Block) -> [(&'static str, String); 4] {
        let size = self.tiles.tileset().tile_size().as_i64vec2();
        let corner = self.tiles.origin().as_i64vec2() + block.min.as_i64vec2() * size;
        let [columns, rows] = block.size().as_i64vec2().to_array();
        [("x", corner.x), ("y", corner.y), ("columns", columns), ("rows", rows)]
            .map(|(name, it)| (name, it.to_string()))
    }

    pub fn bounds(&self) -> Block {
        self.tiles.bounds()
    }

    /// A tileset has no arrangement, but a layer that shows most of its tiles about once is the artist's.
    fn arrangement(&self) -> Option<Stamp> {
        let is_its_own = |layer: usize| matches!(self.file.layers[layer].kind, LayerKind::Tilemap { tileset } if tileset == self.tileset);
        let count = self.tiles.tileset().tile_count() as usize;
        let shows_tiles_once = |grid: &&TileGrid| {
            let used = Vec::from_iter(grid.tiles.iter().map(|tile| tile.index).filter(|&index| index > 0));
            let different = FxHashSet::from_iter(&used).len();
            different * 2 >= count && used.len() * 2 <= different * 3 && grid.tiles.len() <= different * 8
        };
        let cels = self.file.frames.first()?.cels.iter().filter(|cel| is_its_own(cel.layer));
        let grids =
            cels.filter_map(|cel| if let CelContent::Tiles(it) = &cel.content { Some(&**it) } else { None });
        let grid = grids.filter(|grid| grid.tiles.len() <= count * 8).find(shows_tiles_once)?;
        let block = Block { min: IVec2::ZERO, max: uvec2(grid.width, grid.height).as_ivec2() };
        let tile_at = |cell: IVec2| grid.tiles.get((cell.y * block.max.x + cell.x) as usize).copied();
        Some(Stamp::cut(block, |cell| tile_at(cell).unwrap_or_default()))
    }
}

impl Paintable for Layer {
    fn grid(&self, stage: &Stage) -> Grid {
        Grid::new(
            stage.shown_transform(self.node),
            self.tiles.origin(),
            self.tiles.tileset().tile_size().as_vec2(),
        )
    }

    fn blocks(&self) -> Vec<Block> {
        Vec::from_iter(Some(self.bounds()).filter(|block| !block.is_empty()))
    }

    fn grows(&self) -> bool {
        true
    }

    fn tile(&self, cell: IVec2) -> Tile {
        self.tiles.written_tile(cell)
    }

    fn takes(&self, cell: IVec2, tile: Tile) -> Result<Tile, &'static str> {
        let bounds = self.bounds();
        if tile.index >= self.tiles.tileset().tile_count().max(1) {
            Err("Not in this tileset")
        } else if !bounds.is_empty() && bounds.union(only(cell)).size().max_element() > MAX_SIDE as i32 {
            Err("Too far from the rest of the layer")
        } else {
            Ok(tile)
        }
    }

    fn tileset(&self) -> Option<&Tileset> {
        Some(self.tiles.tileset())
    }

    fn sheet_id(&self) -> SheetId {
        (self.path.clone(), Some(self.tileset))
    }

    fn sheet(&self, _: &World) -> Option<Sheet> {
        let tileset = self.tiles.tileset();
        Some(Sheet {
            texture: tileset.texture().clone(),
            tile_size: tileset.tile_size(),
            first_pictured: 0,
            last: tileset.tile_count().saturating_sub(1),
            arrangement: self.arrangement(),
        })
    }

    fn sketch(&self, _: &mut World, tiles: &[(IVec2, Tile)]) {
        tiles.iter().for_each(|&(cell, tile)| self.tiles.sketch(cell, tile));
    }

    fn write(&self, workspace: &Workspace, tiles: &[(IVec2, Tile)]) -> Outcome {
        let map = element_of(workspace, self.map)?;
        let element = self.element(map);
        let reached = tiles.iter().map(|&(cell, _)| only(cell)).chain(self.blocks());
        let block = reached.reduce(Block::union).unwrap_or_default();
        let old_data = element.and_then(|element| element.get("data")).unwrap_or_default();
        expect_room(block, map.document().text().len().saturating_sub(old_data.len()))?;

        let numbered = tiles
            .iter()
            .map(|&(cell, tile)| (((cell - block.min).dot(ivec2(1, block.size().x))) as usize, tile));
        let is_patchable = block == self.bounds() && tiles.len() <= MAX_PATCHED && is_plain(old_data, block);
        let data = if is_patchable {
            patched(old_data, numbered)?
        } else {
            let mut all = Vec::from_iter(block.cells(1).map(|cell| self.tile(cell)));
            numbered.for_each(|(at, tile)| all[at] = tile);
            PaintedTiles::encode(all).into()
        };
        let placing = self.placing(block);
        let values = placing.iter().map(|(name, value)| (*name, value.as_str())).chain([("data", &*data)]);
        Ok(match element {
            Some(element) => {
                let needed = values.filter(|&(name, value)| value != "0" || element.get(name).is_some());
                Edit::from_iter(needed.map(|(name, value)| Edit::set_attribute(element, name, value)))
            }
            None => Edit::append_child(
                map,
                &empty_tag("tiles", [("layer", self.name())].into_iter().chain(values)),
            ),
        }
        .into())
    }
}

/// Whether some data has every cell of a block, and no spaces.
fn is_plain(data: &str, block: Block) -> bool {
    STANDARD.decode(data).is_ok_and(|bytes| bytes.len() as u64 == cell_count(block) * 4)
}

/// Plain data with some of its tiles replaced. Each three tiles have sixteen letters to themselves.
fn patched(data: &str, tiles: impl Iterator<Item = (usize, Tile)>) -> Result<String, Diagnostic> {
    let mut data = data.to_owned();
    for (at, tile) in tiles {
        let letters = at / 3 * 16..data.len().min(at / 3 * 16 + 16);
        let mut three = PaintedTiles::decode(&data[letters.clone()])?;
        three[at % 3] = tile;
        data.replace_range(letters, &PaintedTiles::encode(three));
    }
    Ok(data)
}

/// Whether the engine could read a layer of these cells from a file that has `other_bytes` too.
fn expect_room(block: Block, other_bytes: usize) -> Result<(), Diagnostic> {
    let IVec2 { x: columns, y: rows } = block.size();
    let limit = if columns.max(rows) > MAX_SIDE as i32 {
        format!("is past the limit of {MAX_SIDE} a side")
    } else if (cell_count(block) * 4).div_ceil(3) * 4 + other_bytes as u64 + 1024 > MAX_TEXT_BYTES as u64 {
        format!("would take the file past the limit of {} MiB", MAX_TEXT_BYTES >> 20)
    } else {
        return Ok(());
    };
    Err(refusal(format!("a layer of {columns} x {rows} cells {limit}"))
        .help("paint the far part on another layer"))
}
