//! What scripts can ask of a TileMap. To them a tile is a number, and a cell a column and a row.

use std::rc::Rc;

use glam::{Vec2, ivec2};
use playfield_aseprite::Tile;
use playfield_schema::{NodeId, Text, Value};
use playfield_world::{Declaration, Result, World};

use super::choose::names_in;
use super::painted::{from_number, to_number};
use super::{PaintedTiles, TileCollision, TileLayer, TileMap};

pub(super) fn declare(kind: &mut Declaration<'_, TileMap>) {
    declare_at_points(kind);
    declare_of_cells(kind);
    declare_of_tiles(kind);
    kind.method("layerNames", [], "The names of its layers, bottom first.", |map, ()| {
        Ok(map.state.layers.iter().map(|layer| Value::from(layer.name())).collect::<Value>())
    })
    .gives("{ string }");
    kind.world_method(
        "addLayer",
        ["name", "columns", "rows", "tileset"],
        "Adds an empty layer over the others, or in place of one of that name. `tileset` counts from 0.",
        add_layer,
    );
    kind.world_method(
        "terrains",
        ["layer"],
        "The names of a layer's terrains.",
        |world, map, (layer,): (Text,)| {
            Ok(TileMap::layer(world, map, &layer)?.tileset().terrains().map(Value::from).collect::<Value>())
        },
    )
    .gives("{ string }");
}

fn add_layer(
    world: &mut World,
    map: NodeId,
    (layer, columns, rows, tileset): (Text, u32, u32, Option<u32>),
) -> Result<()> {
    let put = |world: &mut World, new: PaintedTiles| {
        world.edit::<TileMap>(map, |map| {
            if !map.layers.is_empty() && !names_in(&map.layers).any(|name| name == new.layer) {
                map.layers = format!("{},{}", map.layers, new.layer).into();
            }
            match map.painted.iter_mut().find(|old| old.layer == new.layer) {
                Some(old) => *old = new,
                None => map.painted.push(new),
            }
        })
    };
    let empty = PaintedTiles { layer, tileset: tileset.unwrap_or(0), ..PaintedTiles::default() };
    // A layer whose size stayed the same would keep its tiles.
    put(world, empty.clone())?;
    put(world, PaintedTiles { columns, rows, ..empty })
}

fn declare_at_points(kind: &mut Declaration<'_, TileMap>) {
    kind.world_method(
        "cellAt",
        ["layer", "point"],
        "The column and row under a point of the world, as a vector; nil off the grid.",
        |world, map, (layer, point): (Text, Vec2)| {
            Ok(TileMap::cell_at(world, map, &layer, point)?.map(|cell| cell.as_vec2()))
        },
    );
    kind.world_method(
        "layerAt",
        ["point"],
        "The name of the topmost layer with a tile under a point of the world, or nil.",
        |world, map, (point,): (Vec2,)| {
            Ok(TileMap::top_at(world, map, point)?.map(|(layer, _)| Text::from(layer.name())))
        },
    );
    kind.world_method(
        "tileAt",
        ["layer", "point"],
        "The tile under a point of the world, or 0. With nil for the layer, the topmost tile there.",
        |world, map, (layer, point): (Option<Text>, Vec2)| {
            Ok(under(world, map, layer, point)?.map_or(0, |(_, tile)| to_number(tile)))
        },
    );
    kind.world_method(
        "propertyAt",
        ["layer", "point", "name"],
        "A property of the tile that `tileAt` gives, or nil.",
        |world, map, (layer, point, name): (Option<Text>, Vec2, Text)| {
            let found = under(world, map, layer, point)?;
            Ok(found
                .and_then(|(layer, tile)| layer.tileset().property(tile, &name).cloned())
                .unwrap_or_default())
        },
    )
    .gives("any");
}

fn declare_of_cells(kind: &mut Declaration<'_, TileMap>) {
    kind.world_method(
        "cellCenter",
        ["layer", "column", "row"],
        "The middle of a cell, in the world.",
        |world, map, (layer, column, row): (Text, i32, i32)| {
            let center = TileMap::layer(world, map, &layer)?.cell_center(ivec2(column, row));
            Ok(world.tree.world_transform(map).transform_point2(center))
        },
    );
    kind.world_method(
        "getTile",
        ["layer", "column", "row"],
        "The tile in a cell: 0 if it is empty, nil off the grid.",
        |world, map, (layer, column, row): (Text, i32, i32)| {
            Ok(TileMap::layer(world, map, &layer)?.tile(ivec2(column, row)).map(to_number))
        },
    );
    kind.world_method(
        "setTile",
        ["layer", "column", "row", "tile"],
        "Changes a cell in every frame; 0 empties it. Collision follows at the next step. False off the grid.",
        |world, map, (layer, column, row, tile): (Text, i32, i32, f64)| TileMap::layer(world, map, &layer)?.set_tile(ivec2(column, row), read_tile(tile)?),
    );
    kind.world_method(
        "setTerrain",
        ["layer", "column", "row", "terrain"],
        "Paints a terrain on a cell, or erases it for nil, and fits its neighbours to it. False off the grid.",
        |world, map, (layer, column, row, terrain): (Text, i32, i32, Option<Text>)| {
            TileMap::layer(world, map, &layer)?.set_terrain(ivec2(column, row), terrain.as_deref().filter(|name| !name.is_empty()))
        },
    );
}

fn declare_of_tiles(kind: &mut Declaration<'_, TileMap>) {
    kind.world_method(
        "propertyOf",
        ["layer", "tile", "name"],
        "A tile's own property, else its tileset's, else nil.",
        |world, map, (layer, tile, name): (Text, f64, Text)| {
            Ok(TileMap::layer(world, map, &layer)?
                .tileset()
                .property(read_tile(tile)?, &name)
                .cloned()
                .unwrap_or_default())
        },
    )
    .gives("any");
    kind.world_method(
        "collisionOf",
        ["layer", "tile"],
        "What a tile is to bodies.",
        |world, map, (layer, tile): (Text, f64)| {
            Ok(TileMap::layer(world, map, &layer)?.tileset().collision(read_tile(tile)?).name())
        },
    )
    .gives("\"solid\" | \"one-way\" | \"area\" | \"none\"");
    kind.world_method(
        "areaOf",
        ["layer", "tile"],
        "The name of the Area that a tile is part of, or nil.",
        |world, map, (layer, tile): (Text, f64)| {
            Ok(match TileMap::layer(world, map, &layer)?.tileset().collision(read_tile(tile)?) {
                TileCollision::Area(name) => Some(name.clone()),
                _ => None,
            })
        },
    );
    kind.world_method(
        "terrainTile",
        ["layer", "terrain", "mask"],
        "The tile of a terrain that best fits the neighbours of a mask; nil if the layer has no such terrain.",
        |world, map, (layer, terrain, mask): (Text, Text, u8)| {
            Ok(TileMap::layer(world, map, &layer)?.tileset().terrain_tile(&terrain, mask).map(to_number))
        },
    );
    kind.world_method(
        "terrainOf",
        ["layer", "tile"],
        "The terrain that a tile belongs to, or nil.",
        |world, map, (layer, tile): (Text, f64)| {
            Ok(TileMap::layer(world, map, &layer)?.tileset().terrain_of(read_tile(tile)?).map(Text::from))
        },
    );
}

fn under(
    world: &World,
    map: NodeId,
    layer: Option<Text>,
    point: Vec2,
) -> Result<Option<(Rc<TileLayer>, Tile)>> {
    let found = match layer.filter(|name| !name.is_empty()) {
        Some(name) => {
            Some(TileMap::layer(world, map, &name)?).zip(TileMap::cell_at(world, map, &name, point)?)
        }
        None => TileMap::top_at(world, map, point)?,
    };
    Ok(found.and_then(|(layer, cell)| layer.tile(cell).map(|tile| (layer, tile))))
}

fn read_tile(number: f64) -> Result<Tile> {
    if f64::from(number as u32) == number {
        Ok(from_number(number as u32))
    } else {
        Err(format!("a tile is a whole number of 32 bits, not {number}").into())
    }
}
