//! Layer instances of all four types.

use std::sync::Arc;

use glam::{IVec2, Vec2, uvec2};
use playfield_document::{Code, Diagnostic};
use playfield_schema::Color;
use rustc_hash::FxHashMap;

use super::Project;
use super::definitions::LayerDefinition;
use crate::input::{Item, parse_wholes, to_alpha};
use crate::model::Cell;
use crate::{
    Area, Blend, Content, Fields, Fill, Flip, Grid, IntGrid, Layer, Parallax, Placed, Tile, TileLayer,
};

impl Project<'_> {
    /// `None` if it cannot be used at all, which is reported.
    pub(super) fn layer(&mut self, item: Item<'_>, level_size: Vec2) -> Option<Layer> {
        let name = item.name("__identifier");
        let item = item.about("layer", &name);
        item.ok("", self.reading.parts.spend(1))?;
        let definition = item.count("layerDefUid").and_then(|uid| self.definitions.layers.get(&uid));
        let definition = definition.cloned().unwrap_or_default();
        let Some(cell) = item.number("__gridSize").filter(|size| *size >= 1.0) else {
            let problem =
                Diagnostic::new(Code::InvalidFile, "__gridSize must be at least 1; the layer is left out");
            item.report("__gridSize", problem);
            return None;
        };
        let content = if item.name("__type") == "Entities" {
            let entities =
                item.array("entityInstances").map(|entity| self.entity(entity, cell).map(Arc::new));
            Content::Entities(item.ok("entityInstances", entities.collect()).unwrap_or_default())
        } else {
            let mut layer = TileLayer::new(Grid::orthogonal(Vec2::splat(cell)));
            item.ok("__tilesetDefUid", self.fill_tile_layer(&mut layer, &item, &definition));
            Content::Tiles(Arc::new(layer))
        };
        Some(Layer {
            name,
            visible: item.flag("visible").unwrap_or(true),
            offset: item.pair(["__pxTotalOffsetX", "__pxTotalOffsetY"], 0.0),
            tint: Color { a: to_alpha(item.number("__opacity").unwrap_or(1.0)), ..Color::WHITE },
            blend: Blend::Normal,
            parallax: parallax(&definition, level_size),
            fields: Fields::default(),
            content,
        })
    }

    fn fill_tile_layer(
        &mut self,
        layer: &mut TileLayer,
        item: &Item<'_>,
        definition: &LayerDefinition,
    ) -> Result<(), Diagnostic> {
        if item.name("__type") == "IntGrid" {
            self.reading.parts.spend(definition.values.len())?;
            layer.values = Some(int_grid(item, definition));
        }
        let mut tiles = item.array("gridTiles").chain(item.array("autoLayerTiles")).peekable();
        if tiles.peek().is_none() {
            return self.paint_values(layer, definition);
        }
        let uid = item.count("__tilesetDefUid").or_else(|| item.count("overrideTilesetUid"));
        let tileset = self.definitions.tileset(uid)?;
        let (size, cell) = (tileset.tile_size, layer.grid.cell);
        let to_foot = definition.tile_pivot * (cell - size) + size.with_x(0.0);
        for placed in tiles {
            let (corner, bits) = (placed.point("px"), placed.count("f").unwrap_or(0));
            let source = Area::new(placed.point("src"), size);
            let tile = tileset.tile(source, placed.count("t"), item, &mut self.reading)?;
            let placed = Placed {
                tile,
                flip: Flip::NONE.with(Flip::X, bits & 1 != 0).with(Flip::Y, bits & 2 != 0),
                alpha: to_alpha(placed.number("a").unwrap_or(1.0)),
                cell: layer.grid.cell_at(corner + cell / 2.0),
                foot: corner + to_foot,
            };
            layer.add_loose(placed, &self.reading.tiles[tile.index()]);
        }
        Ok(())
    }

    /// Shows an IntGrid that has no tiles in its values' colours.
    fn paint_values(
        &mut self,
        layer: &mut TileLayer,
        definition: &LayerDefinition,
    ) -> Result<(), Diagnostic> {
        let Some(grid) = &layer.values else { return Ok(()) };
        let (mut swatches, size) = (FxHashMap::from_iter([(0, Cell::default())]), layer.grid.cell);
        for (values, y) in grid.values.chunks(grid.size.x.max(1) as usize).zip(0..) {
            let mut swatch = |value: &u32| {
                if let Some(known) = swatches.get(value) {
                    return Ok(*known);
                }
                let fill = Fill::Color(definition.value_colors.get(value).copied().unwrap_or(Color::CLEAR));
                let tile = self.reading.add_tile(Tile { fill, size, number: *value, ..Tile::default() })?;
                Ok(*swatches.entry(*value).or_insert(Cell::new(tile, Flip::NONE)))
            };
            let row: Vec<_> = values.iter().map(&mut swatch).collect::<Result<_, Diagnostic>>()?;
            let before = layer.cells.kept();
            layer.cells.set_row(IVec2::new(0, y), &row);
            self.reading.cells_kept.spend(layer.cells.kept() - before)?;
        }
        Ok(())
    }
}

fn int_grid(item: &Item<'_>, definition: &LayerDefinition) -> IntGrid {
    let side = |name| item.count(name).unwrap_or(0);
    let (columns, rows) = (side("__cWid"), side("__cHei"));
    let wanted = columns as usize * rows as usize;
    let damaged = |message: String| item.report("intGridCsv", Diagnostic::new(Code::InvalidFile, message));
    let mut values = match parse_wholes(item.json("intGridCsv").unwrap_or_default().trim_matches(['[', ']']))
    {
        Ok(values) => {
            if values.len() != wanted {
                damaged(format!(
                    "it has {} values, but {columns} x {rows} cells need {wanted}",
                    values.len()
                ));
            }
            values
        }
        Err(word) => {
            damaged(format!("{word:?} is not an IntGrid value; the grid is empty"));
            Vec::new()
        }
    };
    values.truncate(wanted);
    // The size is cut to the values that are there, so that no file asks for work without paying in bytes.
    let columns = columns.min(values.len() as u32);
    let size = uvec2(columns, (values.len() as u32).div_ceil(columns.max(1)));
    IntGrid { size, defined: definition.values.clone(), names: definition.value_names.clone(), values }
}

fn parallax(definition: &LayerDefinition, level_size: Vec2) -> Option<Parallax> {
    let follow = definition.parallax;
    (follow != Vec2::ZERO).then(|| match definition.parallax_scales {
        true => Parallax { follow, origin: Vec2::ZERO, scale: (1.0 - follow.x).max(0.01) },
        false => Parallax { follow, origin: level_size / 2.0, scale: 1.0 },
    })
}
