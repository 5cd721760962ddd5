//! From a [`BinaryWorld`] to the model that every level format shares.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::{IVec2, Vec2, ivec2, vec2};
use playfield_document::{Code, Diagnostic};
use playfield_schema::{Color, Text};

use super::{BinaryLevel, BinaryWorld, Facing, SOLID, TILE_SIZE, Thing};
use crate::limits::{MAX_CELLS_KEPT, MAX_PARTS, MAX_TILES};
use crate::model::Cell;
use crate::{
    Area, Blend, Collider, Collision, Content, Entity, FieldValue, Fields, Fill, Flip, Format, Grid, Image,
    Layer, Level, LevelFile, LevelWorld, Placed, Shape, Tile, TileId, TileLayer,
};

const CELL: Vec2 = Vec2::splat(TILE_SIZE);
const SPAWNER_COLOR: Color = Color::hex(0xffa100);
/// The picture's tiles are those of the values 1 to 5, then a solid one with nothing solid above it.
const GROUND_TOP: TileId = TileId(5);

impl BinaryWorld {
    /// The world as levels with a `Tiles` and a `Spawners` layer. The file has no art, so its one
    /// image has no path: it stands for a row of six tiles, which are a wall, spikes that point up,
    /// right, down and left, and the top of the ground. The problem has no place.
    pub fn to_level_file(&self) -> Result<LevelFile, Diagnostic> {
        let wall = |column| tile(column, Area::new(Vec2::ZERO, CELL), CELL, Collision::Solid);
        let spikes = Facing::ALL.map(|facing| spike(facing, facing.within_tile().size()));
        let tiles = [wall(0)].into_iter().chain(spikes).chain([wall(GROUND_TOP.0)]).collect();
        let mut converter = Converter { tiles, sized_spikes: BTreeMap::new(), cells: 0, loose: 0 };
        let mut levels = Vec::new();
        for (index, level) in self.levels.iter().enumerate() {
            let things = self.things(level).enumerate();
            let entities = things.map(|(number, thing)| entity(format!("{index}-{number}"), thing, level));
            let bounds = Area::new(Vec2::ZERO, level.size.as_vec2() * TILE_SIZE);
            levels.push(Level {
                name: format!("Level{}", level.id).into(),
                id: level.id.to_string().into(),
                position: level.origin(),
                bounds,
                frame: bounds,
                layers: vec![
                    layer("Tiles", Content::Tiles(Arc::new(converter.tile_layer(level)?))),
                    layer("Spawners", Content::Entities(entities.collect())),
                ],
                ..Level::default()
            });
        }
        Ok(LevelFile {
            format: Format::Binary,
            worlds: vec![LevelWorld { levels, ..LevelWorld::default() }],
            tiles: converter.tiles,
            images: vec![Image { path: Text::default(), clear_color: None }],
        })
    }
}

struct Converter {
    tiles: Vec<Tile>,
    /// The tiles made for listed spikes, by facing and the bits of their size.
    sized_spikes: BTreeMap<(Facing, [u32; 2]), TileId>,
    cells: usize,
    loose: usize,
}

impl Converter {
    fn tile_layer(&mut self, level: &BinaryLevel) -> Result<TileLayer, Diagnostic> {
        let mut layer = TileLayer::new(Grid::orthogonal(CELL));
        layer.make_room(&self.tiles[0], Vec2::ZERO, Flip::NONE);
        for y in (0..level.size.y as i32).take_while(|_| level.size.x > 0) {
            let cell = |x| match level.tile(ivec2(x, y)) {
                SOLID if y > 0 && level.tile(ivec2(x, y - 1)) != SOLID => Cell::new(GROUND_TOP, Flip::NONE),
                value @ 1..=5 => Cell::new(TileId(u32::from(value) - 1), Flip::NONE),
                _ => Cell::default(),
            };
            layer.cells.set_row(ivec2(0, y), &Vec::from_iter((0..level.size.x as i32).map(cell)));
            within(self.cells + layer.cells.kept(), MAX_CELLS_KEPT, "cells")?;
        }
        self.cells += layer.cells.kept();
        level
            .lists
            .spikes
            .iter()
            .try_for_each(|&(facing, area)| self.add_spikes(facing, area, &mut layer))?;
        Ok(layer)
    }

    /// Fills a box with a row of spikes, each about a tile broad.
    fn add_spikes(&mut self, facing: Facing, area: Area, layer: &mut TileLayer) -> Result<(), Diagnostic> {
        if area.size().min_element() <= 0.0 {
            return Ok(());
        }
        let along = if matches!(facing, Facing::Up | Facing::Down) { Vec2::X } else { Vec2::Y };
        let count = (area.size().dot(along) / TILE_SIZE).round().max(1.0);
        let size = area.size() / (along * count).max(Vec2::ONE);
        let next = TileId(self.tiles.len() as u32);
        let tile = *self.sized_spikes.entry((facing, size.to_array().map(f32::to_bits))).or_insert(next);
        if tile == next {
            self.tiles.push(Tile { offset: Vec2::ZERO, ..spike(facing, size) });
        }
        self.loose += count as usize;
        within(self.loose, MAX_PARTS, "spikes")?;
        within(self.tiles.len(), MAX_TILES, "sizes of spike")?;
        for index in 0..count as u32 {
            let corner = area.min + along * size * index as f32;
            let cell: IVec2 = ((corner + size / 2.0) / TILE_SIZE).floor().as_ivec2();
            let placed =
                Placed { tile, flip: Flip::NONE, alpha: u8::MAX, cell, foot: corner + size.with_x(0.0) };
            layer.add_loose(placed, &self.tiles[tile.index()]);
        }
        Ok(())
    }
}

fn within(count: usize, limit: usize, what: &str) -> Result<(), Diagnostic> {
    let problem =
        || Diagnostic::new(Code::Limit, format!("the world has more than the limit of {limit} {what}"));
    if count > limit { Err(problem()) } else { Ok(()) }
}

/// The `part` of one of the picture's tiles, where that part is in a cell. All of it collides.
fn tile(column: u32, part: Area, size: Vec2, collision: Collision) -> Tile {
    Tile {
        fill: Fill::Image(0, part.moved(vec2(column as f32 * TILE_SIZE, 0.0))),
        size,
        offset: vec2(part.min.x, part.max.y - TILE_SIZE),
        number: if column == GROUND_TOP.0 { SOLID.into() } else { column + 1 },
        class: if collision == Collision::Solid { "Solid" } else { "Spike" }.into(),
        colliders: vec![Collider::new(collision, Shape::Rectangle, Area::new(Vec2::ZERO, size), size)],
        ..Tile::default()
    }
}

fn spike(facing: Facing, size: Vec2) -> Tile {
    tile(u32::from(facing.tile()) - 1, facing.within_tile(), size, Collision::Area("Spikes".into()))
}

fn entity(id: String, thing: Thing, level: &BinaryLevel) -> Arc<Entity> {
    Arc::new(Entity {
        id: id.into(),
        class: thing.class,
        position: thing.position - level.origin(),
        bounds: thing.bounds,
        visible: true,
        color: Some(SPAWNER_COLOR),
        fields: thing.id.map(|id| ("id".into(), FieldValue::plain(id))).into_iter().collect(),
        ..Entity::default()
    })
}

fn layer(name: &str, content: Content) -> Layer {
    Layer {
        name: name.into(),
        visible: true,
        offset: Vec2::ZERO,
        tint: Color::WHITE,
        blend: Blend::Normal,
        parallax: None,
        fields: Fields::default(),
        content,
    }
}
