//! The kinds of node that a level makes under its own.

use std::rc::Rc;
use std::sync::Arc;

use glam::{Vec2, ivec2};
use playfield_levels::{Content, Entity, Layer, Level, TileLayer};
use playfield_schema::{NodeId, Props, Text, Value};
use playfield_world::{Canvas, Category, Declaration, Kind, Result, World};

use super::draw::{Scroll, Stage, scrolled};
use super::draw_tiles::DrawnTiles;
use super::{LevelState, values};

/// One level of an LDtkLevel, which makes it. It draws the background, and holds the layers.
#[derive(Props, Clone, Debug)]
pub struct MapLevel;

impl MapLevel {
    /// What the file says about the level that a node stands for.
    pub fn level(world: &World, node: NodeId) -> Option<&Level> {
        world.node::<Self>(node)?.1.as_ref().map(|(stage, at)| stage.level(*at))
    }
}

impl Kind for MapLevel {
    type State = Option<(Rc<Stage>, (usize, usize))>;

    fn declare(kind: &mut Declaration<'_, Self>) {
        kind.category(Category::Levels);
        kind.read_only("id", "What references call it: its LDtk iid.", |_, state| {
            state.as_ref().map(|(stage, at)| stage.level(*at).id.clone())
        });
        kind.read_only("size", "Its width and height.", |_, state| {
            state.as_ref().map_or(Vec2::ZERO, |(stage, at)| stage.level(*at).bounds.size())
        });
        kind.world_method("fields", [], "Its custom fields.", |world, node, ()| {
            Ok(described(world, node, Self::level(world, node).map(|level| &level.fields), values::fields))
        })
        .gives("{ [string]: any }");
        kind.world_method(
            "neighbours",
            [],
            "The levels that touch it, each as its id and a direction: `n`, `ne`, `e` and so on, `<` or `>` for a lower or higher depth, or `o` for an overlap.",
            |world, node, ()| {
                let all = Self::level(world, node).into_iter().flat_map(|level| &level.neighbours);
                Ok(all
                    .map(|near| {
                        Value::map([
                            ("level", near.level.clone().into()),
                            ("direction", near.direction.clone().into()),
                        ])
                    })
                    .collect::<Value>())
            },
        )
        .gives("{ { level: string, direction: string } }");
    }

    fn draw(&self, state: &Self::State, canvas: &mut Canvas<'_>) {
        if let Some((stage, at)) = state {
            stage.draw_background(stage.level(*at), canvas);
        }
    }
}

/// One layer or group of an LDtkLevel or a TiledMap, which makes it.
#[derive(Props, Clone, Debug)]
pub struct MapLayer;

/// What a [`MapLayer`] shows.
pub struct LayerView {
    pub(super) stage: Rc<Stage>,
    pub(super) layer: Layer,
    pub(super) scroll: Option<Scroll>,
    pub(super) drawn: DrawnTiles,
}

impl MapLayer {
    /// What the file says about the layer that a node stands for.
    pub fn layer(world: &World, node: NodeId) -> Option<&Layer> {
        world.node::<Self>(node)?.1.as_ref().map(|view| &view.layer)
    }

    /// Has a node draw other content, made of tiles that its file has. Collision does not follow.
    #[doc(hidden)]
    pub fn sketch(world: &mut World, node: NodeId, content: Content) -> Result<()> {
        if let Some(view) = world.node_mut::<Self>(node)?.state {
            view.layer.content = content;
        }
        Ok(())
    }

    /// The cells and tiles of the layer that a node stands for.
    pub fn tiles(world: &World, node: NodeId) -> Result<&TileLayer> {
        match Self::layer(world, node).map(|layer| &layer.content) {
            Some(Content::Tiles(tiles)) => Ok(tiles),
            _ => Err("the layer has no cells: it is not a tile or IntGrid layer".into()),
        }
    }
}

impl Kind for MapLayer {
    type State = Option<Box<LayerView>>;

    fn declare(kind: &mut Declaration<'_, Self>) {
        kind.category(Category::Levels);
        kind.world_method("fields", [], "Its custom properties.", |world, node, ()| {
            Ok(described(world, node, Self::layer(world, node).map(|layer| &layer.fields), values::fields))
        })
        .gives("{ [string]: any }");
        kind.world_method(
            "cellAt",
            ["point"],
            "The column and row at a point of the world.",
            |world, node, (point,): (Vec2,)| {
                let grid = Self::tiles(world, node)?.grid;
                Ok(grid.cell_at(world.tree.world_transform(node).inverse().transform_point2(point)).as_vec2())
            },
        );
        kind.world_method(
            "cellCenter",
            ["column", "row"],
            "The middle of a cell, in the world.",
            |world, node, (column, row): (i32, i32)| {
                let center = Self::tiles(world, node)?.grid.center(ivec2(column, row));
                Ok(world.tree.world_transform(node).transform_point2(center))
            },
        );
        kind.world_method(
            "value",
            ["column", "row"],
            "A cell's IntGrid value; 0 if it has none.",
            |world, node, (column, row): (i32, i32)| {
                Ok(Self::tiles(world, node)?
                    .values
                    .as_ref()
                    .map_or(0, |values| values.get(ivec2(column, row))))
            },
        );
        kind.world_method(
            "tile",
            ["column", "row"],
            "What the file says about a cell's front tile, or nil.",
            |world, node, (column, row): (i32, i32)| {
                let placed = Self::tiles(world, node)?.tile_at(ivec2(column, row));
                let view = world.node::<Self>(node).and_then(|(_, view)| view.as_ref());
                let tile = placed.zip(view).map(|(placed, view)| view.stage.asset.file.tile(placed.tile));
                Ok(described(world, node, tile, values::tile))
            },
        )
        .gives("LevelTile?");
    }

    fn draw(&self, view: &Self::State, canvas: &mut Canvas<'_>) {
        let Some(LayerView { stage, layer, scroll, drawn }) = view.as_deref() else { return };
        match (&layer.content, scrolled(*scroll, canvas)) {
            (Content::Tiles(tiles), Some(seen)) => drawn.draw(stage, tiles, seen, canvas),
            (Content::Picture(Some(patch)), Some(seen)) => stage.draw_patch(patch, seen, canvas),
            _ => {}
        }
    }
}

/// An entity or object that has no component: it shows its tile or text, and has no collision.
#[derive(Props, Clone, Debug)]
pub struct MapEntity;

/// What a [`MapEntity`] shows.
pub struct EntityView {
    pub(super) stage: Rc<Stage>,
    pub(super) entity: Arc<Entity>,
    pub(super) scroll: Option<Scroll>,
}

impl Kind for MapEntity {
    type State = Option<EntityView>;

    fn declare(kind: &mut Declaration<'_, Self>) {
        kind.category(Category::Levels);
        kind.read_only("id", "What references call it.", |_, view| {
            view.as_ref().map_or_else(Text::default, |view| view.entity.id.clone())
        });
        kind.read_only("topLeft", "The corner of its box, in its own space.", |_, view| {
            view.as_ref().map_or(Vec2::ZERO, |view| view.entity.bounds.min)
        });
        kind.read_only("size", "The size of its box.", |_, view| {
            view.as_ref().map_or(Vec2::ZERO, |view| view.entity.bounds.size())
        });
        kind.world_method("fields", [], "Its custom fields.", |world, node, ()| {
            let view = world.node::<Self>(node).and_then(|(_, view)| view.as_ref());
            Ok(described(world, node, view.map(|view| &view.entity.fields), values::fields))
        })
        .gives("{ [string]: any }");
    }

    fn draw(&self, view: &Self::State, canvas: &mut Canvas<'_>) {
        if let Some(EntityView { stage, entity, scroll }) = view {
            stage.draw_entity(entity, *scroll, canvas);
        }
    }
}

/// Describes something with its references followed in the level above `node`, if it is still in one.
fn described<T>(
    world: &World,
    node: NodeId,
    thing: Option<&T>,
    describe: fn(&T, &LevelState) -> Value,
) -> Value {
    let nowhere = LevelState::default();
    thing.map_or(Value::Nil, |thing| describe(thing, LevelState::around(world, node).unwrap_or(&nowhere)))
}
