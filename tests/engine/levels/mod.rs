//! LDtkLevel and TiledMap nodes, and level files by themselves.

mod collision;
mod commands;
mod entities;
mod ldtk;
mod mistakes;
mod reloading;
mod tiled;
mod tiled_objects;
mod views;

use playfield::prelude::*;
use playfield::render::Picture;
use serde_json::{Value as Json, json};

use crate::support::{BLUE, GREEN, Project, RED, Run, png};

/// Four tiles of 8 x 8: red, green, blue, and one whose quarters are red, green, blue and white.
fn tile_pixel(x: u32, y: u32) -> Color {
    [RED, GREEN, BLUE, Color::WHITE][if x < 24 { x / 8 } else { x % 8 / 4 + y / 4 * 2 } as usize]
}

/// A black 64 x 64 game with `maps/tiles.png`.
fn project(nodes: &str) -> Project {
    Project::new(nodes)
        .settings(r##"background="#000000""##, "")
        .file("maps/tiles.png", png(32, 8, tile_pixel))
}

/// The top left of a picture as letters, one for each square of `step` pixels, with spaces between rows.
fn letters(picture: &Picture, step: u32, columns: u32, rows: u32) -> String {
    let letter = |x: u32, y: u32| match picture.pixel(x * step + step / 2, y * step + step / 2) {
        RED => 'R',
        GREEN => 'G',
        BLUE => 'B',
        Color::WHITE => 'W',
        Color::BLACK | Color::CLEAR => '.',
        _ => '?',
    };
    (0..rows).map(|y| (0..columns).map(|x| letter(x, y)).collect()).collect::<Vec<String>>().join(" ")
}

impl Run {
    fn letters(&mut self, step: u32, columns: u32, rows: u32) -> String {
        letters(&self.picture(), step, columns, rows)
    }
}

const TILESET: &str = r#"<tileset firstgid="1" name="Colours" tilewidth="8" tileheight="8"><image source="tiles.png"/></tileset>"#;

/// A map of 4 x 4 cells of 8 pixels, unless `attributes` says otherwise. `inside` starts on line 2.
fn tmx(attributes: &str, inside: &str) -> String {
    let defaults = [
        ("orientation", "orthogonal"),
        ("width", "4"),
        ("height", "4"),
        ("tilewidth", "8"),
        ("tileheight", "8"),
    ];
    let unsaid = defaults.iter().filter(|(name, _)| !format!(" {attributes}").contains(&format!(" {name}=")));
    let unsaid: String = unsaid.map(|(name, value)| format!(" {name}=\"{value}\"")).collect();
    format!("<map {attributes}{unsaid}>\n{inside}\n</map>")
}

/// A tile layer of these rows, which are separated by spaces.
fn csv(attributes: &str, rows: &str) -> String {
    let (height, width) = (rows.split(' ').count(), rows.split(' ').next().unwrap().split(',').count());
    let cells = rows.replace(' ', ",");
    format!(
        r#"<layer {attributes} width="{width}" height="{height}"><data encoding="csv">{cells}</data></layer>"#
    )
}

/// A game whose node `Map` shows `maps/cave.tmx`.
fn tiled_game(attributes: &str, inside: &str) -> Project {
    project(r#"<node kind="TiledMap" name="Map" map="maps/cave.tmx"/>"#)
        .file("maps/cave.tmx", tmx(attributes, inside))
}

/// `base`, with the members of `changes` added or replaced.
fn with(mut base: Json, changes: Json) -> Json {
    base.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    base
}

/// An LDtk project with the tileset 1.
fn ldtk(levels: Json) -> Json {
    let tileset = json!({ "uid": 1, "identifier": "Colours", "relPath": "tiles.png", "tileGridSize": 8 });
    json!({ "jsonVersion": "1.5.3", "worldLayout": "Free", "defs": { "tilesets": [tileset] }, "levels": levels })
}

/// A level of 32 x 32 pixels, with its layers front first.
fn level(name: &str, layers: Json) -> Json {
    json!({ "identifier": name, "iid": format!("{name}-id"), "pxWid": 32, "pxHei": 32, "layerInstances": layers })
}

fn layer(name: &str, ty: &str, more: Json) -> Json {
    with(json!({ "__identifier": name, "__type": ty, "__gridSize": 8, "layerDefUid": 10 }), more)
}

/// A layer of tiles, each as its x, y, number and flip bits.
fn tiles(name: &str, placed: &[[i32; 4]]) -> Json {
    let tile = |&[x, y, number, flip]: &[i32; 4]| json!({ "px": [x, y], "src": [number * 8, 0], "t": number, "f": flip });
    layer(
        name,
        "Tiles",
        json!({ "__tilesetDefUid": 1, "gridTiles": placed.iter().map(tile).collect::<Json>() }),
    )
}

/// An IntGrid layer from rows of digits.
fn int_grid(name: &str, rows: &str) -> Json {
    let (values, height): (Vec<_>, _) =
        (rows.chars().filter_map(|cell| cell.to_digit(10)).collect(), rows.split(' ').count());
    layer(name, "IntGrid", json!({ "__cWid": values.len() / height, "__cHei": height, "intGridCsv": values }))
}

fn entity(class: &str, id: &str, x: i32, y: i32) -> Json {
    json!({ "__identifier": class, "iid": id, "px": [x, y], "__pivot": [0, 0], "width": 8, "height": 8, "defUid": 20 })
}

fn things(entities: Json) -> Json {
    layer("Things", "Entities", json!({ "entityInstances": entities }))
}

/// A game whose node `Map` shows `maps/world.ldtk`.
fn ldtk_game(attributes: &str, children: &str, file: &Json) -> Project {
    project(&format!(
        r#"<node kind="LDtkLevel" name="Map" ldtk="maps/world.ldtk" {attributes}>{children}</node>"#
    ))
    .file("maps/world.ldtk", format!("{file:#}"))
}

/// A project of the one level `Cave`.
fn cave(layers: Json) -> Json {
    ldtk(json!([level("Cave", layers)]))
}
