//! The tile layers, as Tiled maps that can still be edited.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::rc::Rc;

use glam::{UVec2, uvec2};
use image::GenericImage;
use playfield_document::Diagnostic;
use playfield_levels::grafixator::TileLayer;

use super::Importer;
use super::art::Found;
use super::bodies::with_surface;
use crate::names::stem;
use crate::xml::Xml;

const TILESET: &str = "tiles.tsx";

/// How the tile sheet is cut.
pub(super) struct Sheet {
    image: Option<Rc<Found>>,
    /// A tile with its padding.
    cell: UVec2,
    padding: u32,
    columns: u32,
}

impl Sheet {
    /// The top left of a tile, inside its padding.
    pub fn corner(&self, number: u32) -> UVec2 {
        self.place(number) * self.cell + self.padding
    }

    fn place(&self, number: u32) -> UVec2 {
        uvec2((number - 1) % self.columns, (number - 1) / self.columns)
    }
}

impl Importer<'_> {
    pub(super) fn sheet(&mut self) -> Sheet {
        let map = self.map;
        let is_used = map.layers.iter().flat_map(|layer| &layer.tiles).any(|tile| *tile != 0);
        let image = is_used.then(|| self.image(&map.sheet.image)).flatten();
        let cell = map.tile_size + map.padding * 2;
        let width = image.as_ref().map_or(map.sheet.size.x, |image| image.size().x);
        Sheet { image, cell, padding: map.padding, columns: (width / cell.x).max(1) }
    }

    /// The layers up to the solid one, which go behind the sprites, and those after it, which go in front.
    pub(super) fn tile_maps(&mut self, sheet: &Sheet) -> Result<Vec<Xml>, Diagnostic> {
        let map = self.map;
        let all = map.layers.iter().flat_map(|layer| &layer.tiles).copied();
        let mut used = BTreeSet::new();
        used.extend(all.filter(|&tile| self.stays(tile)));
        let Some(&last) = used.last() else { return Ok(Vec::new()) };
        let columns = self.add_tileset(sheet, &used, last)?;

        let behind = map.layers.iter().rposition(TileLayer::is_solid).map_or(map.layers.len(), |at| at + 1);
        let (back, front) = map.layers.split_at(behind);
        let mut nodes = Vec::new();
        for (name, layers, draw_layer) in [("Tiles", back, 0), ("Foreground", front, 1)] {
            if !layers.is_empty() {
                let path = format!("maps/{}.tmx", name.to_lowercase());
                let file = self.tiled_map(layers, sheet, columns);
                self.project.add_xml(&path, &file);
                let node = Xml::node("TiledMap", name).with("map", path).unless("layer", draw_layer, 0);
                nodes.push(with_surface(node, map.friction, map.restitution));
            }
        }
        Ok(nodes)
    }

    /// Whether a cell keeps this tile. One with properties becomes a sprite.
    fn stays(&self, tile: u32) -> bool {
        tile != 0 && !self.map.tiles.contains_key(&tile)
    }

    /// Gives the columns that Tiled finds, which may be one more than fit with all their padding.
    fn add_tileset(&mut self, sheet: &Sheet, used: &BTreeSet<u32>, last: u32) -> Result<u32, Diagnostic> {
        let (map, image) = (self.map, sheet.image.as_deref());
        let is_missing = |&tile: &u32| !image.is_some_and(|own| own.holds(sheet.corner(tile), map.tile_size));
        let missing: Vec<_> = used.iter().copied().filter(is_missing).collect();
        let (path, size) = match image {
            Some(image) if missing.is_empty() => (self.copy_image(image), image.size()),
            _ => {
                // In the sheet's own layout, so that the real image can replace the file.
                let size = image.map_or(uvec2(map.sheet.size.x, 0), Found::size);
                let size = size.max(uvec2(1, sheet.place(last).y + 1) * sheet.cell);
                let mut canvas = self.art.canvas(size)?;
                if let Some(image) = image {
                    _ = canvas.pixels().copy_from(&image.pixels, 0, 0);
                    let (first, name) = (missing[0], &map.sheet.image);
                    self.project.lose(format_args!(
                        "Tiles from {first} on are outside {name:?}, so they are placeholders."
                    ));
                }
                missing.iter().for_each(|&tile| canvas.draw_box(sheet.corner(tile), map.tile_size, tile));
                let path = self.project.free_path("art", stem(&map.sheet.image), ".png");
                self.project.add(&path, canvas.to_png());
                (path, size)
            }
        };
        let count = (size + sheet.padding) / sheet.cell;
        let picture = Xml::new("image")
            .with("source", format_args!("../{path}"))
            .with("width", size.x)
            .with("height", size.y);
        let tileset = self
            .tiled_root("tileset")
            .with("name", "Tiles")
            .with("spacing", sheet.padding * 2)
            .with("margin", sheet.padding)
            .with("tilecount", count.element_product())
            .with("columns", count.x)
            .child(picture);
        self.project.add_xml(&format!("maps/{TILESET}"), &tileset);
        Ok(count.x)
    }

    fn tiled_root(&self, tag: &'static str) -> Xml {
        let size = self.map.tile_size;
        Xml::new(tag).with("version", "1.10").with("tilewidth", size.x).with("tileheight", size.y)
    }

    fn tiled_map(&self, layers: &[TileLayer], sheet: &Sheet, columns: u32) -> Xml {
        let cells = self.map.cells;
        let sized = |element: Xml| element.with("width", cells.x).with("height", cells.y);
        let layer = |(id, layer): (u32, &TileLayer)| {
            let mut rows = String::new();
            for (index, &tile) in layer.tiles.iter().enumerate() {
                let gid =
                    self.stays(tile).then(|| sheet.place(tile)).map_or(0, |at| at.y * columns + at.x + 1);
                let line_break = if index.is_multiple_of(cells.x as usize) { "\n" } else { "" };
                _ = write!(rows, "{line_break}{gid},");
            }
            rows.pop();
            let solid = Xml::new("property").with("name", "solid").with("type", "bool").with("value", true);
            sized(Xml::new("layer").with("id", id).with("name", &layer.name))
                .children(layer.is_solid().then(|| Xml::new("properties").child(solid)))
                .child(Xml::new("data").with("encoding", "csv").text(rows + "\n"))
        };
        sized(self.tiled_root("map"))
            .with("orientation", "orthogonal")
            .with("renderorder", "right-down")
            .with("nextlayerid", layers.len() + 1)
            .child(Xml::new("tileset").with("firstgid", 1).with("source", TILESET))
            .children((1..).zip(layers).map(layer))
    }
}
