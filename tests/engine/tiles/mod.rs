//! TileMap nodes.

mod collision;
mod drawing;
mod mistakes;
mod reloading;
mod scripting;
mod terrains;

use playfield::aseprite::{
    Aseprite, Cel, Frame, Layer, LayerKind, Property, Tile, TileGrid, Tileset, UserData,
};
use playfield::nodes::PaintedTiles;
use playfield::prelude::*;

use crate::support::{BLUE, GREEN, Project, RED, image};

const YELLOW: Color = Color::hex(0xffff00);
const BLACK: Color = Color::BLACK;

fn tile(index: u32) -> Tile {
    Tile { index, ..Tile::default() }
}

/// Rows of digits, separated by spaces. A dot is an empty cell.
fn grid(rows: &str) -> TileGrid {
    let tiles: Vec<_> =
        rows.chars().filter(|&cell| cell != ' ').map(|cell| tile(cell.to_digit(10).unwrap_or(0))).collect();
    let height = rows.split(' ').count() as u32;
    TileGrid { width: tiles.len() as u32 / height, height, tiles }
}

fn notes<const N: usize>(properties: [(&str, Property); N]) -> UserData {
    UserData {
        properties: properties.map(|(name, value)| (name.to_owned(), value)).into(),
        ..UserData::default()
    }
}

fn text(text: &str) -> Property {
    Property::String(text.into())
}

/// `paint` is given a tile's index and a place in it.
fn tileset([width, height]: [u32; 2], count: u32, paint: impl Fn(u32, u32, u32) -> Color) -> Tileset {
    let pixel = |x, y| if y < height { Color::CLEAR } else { paint(y / height, x, y % height) };
    let pixels = image(width, height * count, pixel).pixels;
    Tileset {
        name: "Tiles".into(),
        tile_width: width,
        tile_height: height,
        tile_count: count,
        pixels,
        ..Tileset::default()
    }
}

/// A 64 x 64 file with one frame and these layers. Its tiles are 8 x 8: 1 is red and solid, 2 green and
/// one-way, 3 blue and in the area `Water`, and 4 yellow.
fn map(layers: &[(&str, &str)]) -> Aseprite {
    let mut tiles = tileset([8, 8], 5, |index, _, _| [RED, GREEN, BLUE, YELLOW][index as usize - 1]);
    tiles.tile_user_data = vec![
        UserData::default(),
        notes([("collision", text("solid"))]),
        notes([("collision", text("one-way"))]),
        notes([("area", text("Water")), ("damage", Property::Int(2))]),
    ];
    let mut file =
        Aseprite { tilesets: vec![tiles], frames: vec![Frame::default()], ..Aseprite::new(64, 64) };
    for (index, (name, rows)) in layers.iter().enumerate() {
        file.layers.push(Layer { kind: LayerKind::Tilemap { tileset: 0 }, ..Layer::new(*name) });
        file.frames[0].cels.push(Cel::new(index, grid(rows)));
    }
    file
}

/// A `<tiles>` element.
fn painted(layer: &str, attributes: &str, rows: &str) -> String {
    let TileGrid { width, height, tiles } = grid(rows);
    let data = PaintedTiles::encode(tiles);
    format!(r#"<tiles layer="{layer}" columns="{width}" rows="{height}" data="{data}" {attributes}/>"#)
}

/// A black project with `file` as `map.aseprite`.
fn project_with(file: &Aseprite, nodes: &str) -> Project {
    Project::new(nodes)
        .settings(r##"background="#000000""##, "")
        .file("map.aseprite", file.to_bytes().unwrap())
}

fn map_node(attributes: &str, inside: &str) -> String {
    format!(r#"<node kind="TileMap" name="Map" tilemap="map.aseprite" {attributes}>{inside}</node>"#)
}

/// A project whose one node, `Map`, shows `file`.
fn project(file: &Aseprite, attributes: &str, inside: &str) -> Project {
    project_with(file, &map_node(attributes, inside))
}

/// The same, with code that runs once with the node as `map`.
fn scripted(file: &Aseprite, attributes: &str, code: &str) -> Project {
    project(file, attributes, r#"<script name="Test"/>"#)
        .script("Test", &format!("function S:ready() local map = self.node {code} end"))
}
