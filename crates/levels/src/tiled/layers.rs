//! Tile, object, image and group layers.

use std::sync::Arc;

use glam::{BVec2, IVec2, Vec2, ivec2};
use playfield_document::{Code, Diagnostic};
use playfield_schema::Color;
use rustc_hash::{FxHashMap, FxHashSet};

use super::tilesets::Pictures;
use super::{Map, data, properties};
use crate::input::{Item, to_alpha};
use crate::limits::{MAX_LAYER_CELLS, MAX_NESTING};
use crate::model::Cell;
use crate::{Area, Blend, Content, Entity, Layer, Parallax, Patch, Tile, TileLayer};

/// What the groups round a layer add up to.
#[derive(Clone, Copy)]
pub(super) struct Inherited {
    offset: Vec2,
    parallax: Vec2,
    depth: usize,
}

impl Default for Inherited {
    fn default() -> Self {
        Self { offset: Vec2::ZERO, parallax: Vec2::ONE, depth: 0 }
    }
}

/// A tile layer under way.
struct Painting {
    layer: TileLayer,
    /// What each global id came to.
    cells: FxHashMap<u32, Cell>,
    /// The tilesets that something has been said about, with `None` for ids that have none.
    noted: FxHashSet<Option<usize>>,
}

pub(super) fn too_deep(what: &str) -> Diagnostic {
    Diagnostic::new(Code::Limit, format!("{what} nest deeper than the limit of {MAX_NESTING}"))
}

impl Map<'_> {
    /// The layers directly in a map or a group.
    pub(super) fn layers(&mut self, parent: &Item<'_>, outer: Inherited) -> Vec<Layer> {
        let listed = parent.list(&["layer", "objectgroup", "imagelayer", "group"], "layers");
        listed.filter_map(|item| self.layer(item, outer)).collect()
    }

    fn layer(&mut self, item: Item<'_>, outer: Inherited) -> Option<Layer> {
        let name = item.name("name");
        let item = item.about("layer", &name);
        item.ok("", self.reading.parts.spend(1))?;
        let sort = item.element().map_or_else(|| item.name("type"), |element| element.name().into());
        let mut offset = item.pair(["offsetx", "offsety"], 0.0);
        if sort == "imagelayer" && !item.has("offsetx") {
            // Before Tiled 0.15, this is where an image layer kept its offset.
            offset += item.pair(["x", "y"], 0.0);
        }
        let parallax = outer.parallax * item.pair(["parallaxx", "parallaxy"], 1.0);
        let total = Inherited { offset: outer.offset + offset, parallax, depth: outer.depth + 1 };
        if sort != "group" {
            self.extent.add_layer(total.offset);
        }
        let content = match &*sort {
            "layer" | "tilelayer" => Content::Tiles(Arc::new(self.tile_layer(&item))),
            "objectgroup" => Content::Entities(self.object_layer(&item)),
            "imagelayer" => Content::Picture(self.image_layer(&item)),
            "group" if outer.depth == MAX_NESTING => item.ok("", Err(too_deep("groups")))?,
            "group" => Content::Group(self.layers(&item, total)),
            other => {
                item.warn("type", format_args!("there is no type of layer {other:?}; it is left out"));
                return None;
            }
        };
        let opacity = Color { a: to_alpha(item.number("opacity").unwrap_or(1.0)), ..Color::WHITE };
        let blends = [("normal", Blend::Normal), ("add", Blend::Add), ("multiply", Blend::Multiply)];
        let follow = 1.0 - parallax;
        Some(Layer {
            name,
            visible: item.flag("visible").unwrap_or(true),
            offset,
            tint: item.color("tintcolor").unwrap_or(Color::WHITE).times(opacity),
            blend: item.choice("mode", &blends).unwrap_or_default(),
            parallax: (follow != Vec2::ZERO).then_some(Parallax {
                follow,
                origin: self.parallax_origin,
                scale: 1.0,
            }),
            fields: properties::read(&item, self.path),
            content,
        })
    }

    fn object_layer(&mut self, item: &Item<'_>) -> Vec<Arc<Entity>> {
        let color = item.color("color");
        let entities =
            item.list(&["object"], "objects").map(|object| self.entity(object, color).map(Arc::new));
        let mut entities: Vec<_> = item.ok("objects", entities.collect()).unwrap_or_default();
        if item.choice("draworder", &[("topdown", true), ("index", false)]).unwrap_or(true) {
            entities.sort_by(|a, b| a.position.y.total_cmp(&b.position.y));
        }
        entities
    }

    fn image_layer(&mut self, item: &Item<'_>) -> Option<Patch> {
        let picture = self.picture(item, self.path)?;
        let (fill, size) = self.part_of(&picture, Area::default(), item);
        let tile = item.ok("", self.reading.add_tile(Tile { fill, size, ..Tile::default() }))?;
        let repeats = BVec2::from(["repeatx", "repeaty"].map(|name| item.flag(name).unwrap_or(false)));
        let place = Area::new(Vec2::ZERO, size);
        let min = Vec2::select(repeats, Area::EVERYWHERE.min, place.min);
        let window = Area { min, max: Vec2::select(repeats, Area::EVERYWHERE.max, place.max) };
        Some(Patch { window, ..Patch::once(tile, place) })
    }

    fn tile_layer(&mut self, item: &Item<'_>) -> TileLayer {
        let mut painting = Painting {
            layer: TileLayer::new(self.grid),
            cells: FxHashMap::from_iter([(0, Cell::default())]),
            noted: FxHashSet::default(),
        };
        // XML keeps in <data> what JSON keeps in the layer.
        let format = item.element().and_then(|_| item.child("data")).unwrap_or_else(|| item.clone());
        let mut chunks = format.list(&["chunk"], "chunks").peekable();
        let outcome = if chunks.peek().is_some() || self.extent.is_infinite() && !item.has("data") {
            chunks.try_for_each(|chunk| self.paint(&mut painting, &chunk, &chunk, &format))
        } else {
            self.paint(&mut painting, item, &format, &format)
        };
        item.ok("", outcome);
        drop(chunks);
        painting.layer
    }

    /// Puts the cells that `holder` has into the block that `block` describes. Only a limit stops it.
    fn paint(
        &mut self,
        painting: &mut Painting,
        block: &Item<'_>,
        holder: &Item<'_>,
        format: &Item<'_>,
    ) -> Result<(), Diagnostic> {
        let corner = block.pair(["x", "y"], 0.0).as_ivec2();
        let side = |name, of_map| block.count(name).unwrap_or(of_map) as usize;
        let (columns, rows) = (side("width", self.extent.size().x), side("height", self.extent.size().y));
        let wanted = columns.saturating_mul(rows);
        if wanted > MAX_LAYER_CELLS {
            let message = format!("{columns} x {rows} cells are more than the limit of {MAX_LAYER_CELLS}");
            return Err(Diagnostic::new(Code::Limit, message));
        }
        self.reading.cells_read.spend(wanted)?;
        let damaged = |message: String| holder.report("data", Diagnostic::new(Code::InvalidFile, message));
        let gids = match data::decode(holder, format, wanted) {
            Ok(gids) => gids,
            Err(why) => {
                damaged(format!("{why}; its cells are left empty"));
                return Ok(());
            }
        };
        if gids.len() != wanted {
            let found = if gids.len() > wanted { "more".into() } else { format!("only {}", gids.len()) };
            damaged(format!("its size of {columns} x {rows} needs {wanted} cells, but it has {found}"));
        }
        let mut row = Vec::new();
        for (gids, y) in gids.chunks(columns.max(1)).take(rows.min(wanted)).zip(corner.y..) {
            row.clear();
            for &gid in gids {
                let known = painting.cells.get(&gid).copied();
                row.push(known.map_or_else(|| self.cell(painting, gid, holder), Ok)?);
            }
            self.paint_row(&mut painting.layer, ivec2(corner.x, y), &row)?;
        }
        Ok(())
    }

    fn paint_row(&mut self, layer: &mut TileLayer, start: IVec2, row: &[Cell]) -> Result<(), Diagnostic> {
        // In pieces, so that one long row cannot take much memory before it is counted.
        for (piece, x) in row.chunks(4096).zip((start.x..).step_by(4096)) {
            let before = layer.cells.kept();
            layer.cells.set_row(start.with_x(x), piece);
            self.reading.cells_kept.spend(layer.cells.kept() - before)?;
        }
        let is_used = |cell: &Cell| cell.content().is_some();
        for index in [row.iter().position(is_used), row.iter().rposition(is_used)].into_iter().flatten() {
            self.extent.add_cell(start + ivec2(index as i32, 0));
        }
        Ok(())
    }

    /// What a global id comes to, the first time a layer has it.
    fn cell(&mut self, painting: &mut Painting, gid: u32, user: &Item<'_>) -> Result<Cell, Diagnostic> {
        self.reading.parts.spend(1)?;
        let (key, number) = (self.numbering.find(gid), gid & 0x0fff_ffff);
        let cell = match key.map(|key| self.tile(key, user)).transpose()?.flatten().zip(key) {
            Some((id, (index, _))) => {
                let (flip, tileset, tiles) = (self.flip(gid), &self.tilesets[index], &self.reading.tiles);
                if matches!(tileset.pictures, Pictures::Missing) && painting.noted.insert(Some(index)) {
                    let name = &tileset.name;
                    user.warn(
                        "data",
                        format_args!("the tileset {name:?} cannot be used; its tiles are placeholders"),
                    );
                }
                painting.layer.make_room(&tiles[id.index()], Vec2::ZERO, flip);
                Cell::new(id, flip)
            }
            None => {
                if number != 0 && painting.noted.insert(None) {
                    user.warn(
                        "data",
                        format_args!("no tileset has the tile {number}; such cells are left empty"),
                    );
                }
                Cell::default()
            }
        };
        painting.cells.insert(gid, cell);
        Ok(cell)
    }
}
