//! Painting tiles and placing entities. Maps here have cells of 16 pixels.

mod entities;
mod layers;
mod selecting;
mod terrains;
mod tools;
mod worlds;

use egui::{Key, Modifiers, PointerButton, Pos2};
use playfield_aseprite::{Aseprite, Cel, Frame, Layer, LayerKind, Tile, TileGrid, Tileset, UserData};
use playfield_document::Document;
use playfield_nodes::PaintedTiles;

use crate::support::*;

const ART: &str = "art/cave.aseprite";
const COLORS: [[u8; 4]; 4] =
    [[200, 70, 70, 255], [70, 170, 90, 255], [70, 110, 220, 255], [220, 200, 80, 255]];

type Cell = (i32, i32);

/// Rows of digits, separated by spaces. A dot is an empty cell.
fn grid(rows: &str) -> TileGrid {
    let tile = |cell: char| Tile { index: cell.to_digit(36).unwrap_or(0), ..Tile::default() };
    let tiles = Vec::from_iter(rows.chars().filter(|&cell| cell != ' ').map(tile));
    let height = rows.split(' ').count() as u32;
    TileGrid { width: tiles.len() as u32 / height, height, tiles }
}

/// A file of 6 x 4 cells with these layers. Tile 1 is solid, 2 one-way, 3 water and 4 plain.
fn art(layers: &[(&str, &str)]) -> Aseprite {
    // A white corner shows which way up a tile is.
    let pixel = |at: usize| match (at / 256, at % 16 < 8 && at % 256 < 64) {
        (0, _) => [0; 4],
        (_, true) => [255; 4],
        (tile, false) => COLORS[tile - 1],
    };
    let notes = ["", "solid", "collision=one-way", "area=Water"];
    let tileset = Tileset {
        tile_width: 16,
        tile_height: 16,
        tile_count: 5,
        pixels: (0..5 * 256).flat_map(pixel).collect(),
        tile_user_data: notes.map(|text| UserData { text: text.into(), ..UserData::default() }).into(),
        ..Tileset::default()
    };
    let mut file =
        Aseprite { tilesets: vec![tileset], frames: vec![Frame::default()], ..Aseprite::new(96, 64) };
    for (index, (name, rows)) in layers.iter().enumerate() {
        file.layers.push(Layer { kind: LayerKind::Tilemap { tileset: 0 }, ..Layer::new(*name) });
        file.frames[0].cels.push(Cel::new(index, grid(rows)));
    }
    file
}

fn map_node(attributes: &str, inside: &str) -> String {
    format!("<node kind=\"TileMap\" name=\"Cave\" tilemap=\"{ART}\"{attributes}>\n  {inside}\n</node>")
}

fn project(nodes: &str, layers: &[(&str, &str)]) -> Project {
    Project::with_scene(nodes).with(ART, art(layers).to_bytes().unwrap())
}

/// An editor with the brush in hand, on a map whose file has one layer, `Ground`.
fn painting(ground: &str) -> Session {
    let mut editor = project(&map_node("", "<!-- mind the gap -->"), &[("Ground", ground)]).edit();
    editor.key(Key::B);
    editor
}

/// A painted layer as the scene has it.
struct Painted {
    corner: Cell,
    columns: usize,
    tiles: Vec<Tile>,
}

impl Painted {
    fn of(scene: &str, layer: &str) -> Self {
        let document = Document::parse(SCENE, scene).unwrap();
        let tiles =
            document.root().descendants().find(|it| it.name() == "tiles" && it.get("layer") == Some(layer));
        let tiles = tiles.unwrap_or_else(|| panic!("no layer {layer} in {scene}"));
        let number = |name| tiles.get(name).map_or(0, |text| text.parse::<i32>().unwrap());
        let all = PaintedTiles::decode(tiles.get("data").unwrap_or_default()).unwrap();
        assert_eq!(all.len() as i32, number("columns") * number("rows"));
        Self { corner: (number("x"), number("y")), columns: number("columns") as usize, tiles: all }
    }

    /// As [`grid`] takes them.
    fn rows(&self) -> String {
        let letter = |tile: &Tile| char::from_digit(tile.index, 36).filter(|_| tile.index > 0).unwrap_or('.');
        Vec::from_iter(self.tiles.chunks(self.columns).map(|row| String::from_iter(row.iter().map(letter))))
            .join(" ")
    }
}

impl Session {
    fn place_of_cell(&self, (column, row): Cell) -> Pos2 {
        self.place_in_scene(column as f32 * 16.0 + 8.0, row as f32 * 16.0 + 8.0)
    }

    fn stroke_with(&mut self, button: PointerButton, modifiers: Modifiers, cells: &[Cell]) {
        self.drag_along(
            &Vec::from_iter(cells.iter().map(|&cell| self.place_of_cell(cell))),
            button,
            modifiers,
        );
    }

    fn stroke(&mut self, cells: &[Cell]) {
        self.stroke_with(PointerButton::Primary, Modifiers::NONE, cells);
    }

    fn right_stroke(&mut self, cells: &[Cell]) {
        self.stroke_with(PointerButton::Secondary, Modifiers::NONE, cells);
    }

    fn hover_cell(&mut self, cell: Cell) {
        self.ui.hover_at(self.place_of_cell(cell));
        self.settle();
    }

    /// Presses on one cell and moves to another, without letting go.
    fn begin_stroke(&mut self, from: Cell, to: Cell) {
        self.hover_cell(from);
        self.ui.drag_at(self.place_of_cell(from));
        self.hover_cell(to);
    }

    fn painted(&mut self, layer: &str) -> Painted {
        Painted::of(&self.saved(SCENE), layer)
    }
}
