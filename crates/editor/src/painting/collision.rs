//! What bodies would meet on the stage, where physics never runs.

use std::rc::Rc;

use egui::{Color32, Mesh, Pos2, Rect, Shape, Stroke};
use glam::{Affine2, IVec2, Vec2, ivec2};
use playfield_levels::Area;
use playfield_nodes::editing::{Block, fixed_shapes};
use playfield_nodes::{TileCollision, TileLayer, TileMap};
use playfield_schema::NodeId;

use super::grid::Grid;
use crate::memo::Memo;
use crate::model::Stage;
use crate::viewport::Surface;

/// Where cells are smaller than this in the window, one stands for several.
const MIN_SHOWN_SIDE: f32 = 4.0;

/// The colours of `physicsDebug`.
pub fn color_of(collision: &TileCollision) -> Option<Color32> {
    match collision {
        TileCollision::Solid => Some(Color32::from_rgb(0x5c, 0xff, 0x8a)),
        TileCollision::OneWay => Some(Color32::from_rgb(0xff, 0xe4, 0x5c)),
        TileCollision::Area(_) => Some(Color32::from_rgb(0xb7, 0x8c, 0xff)),
        _ => None,
    }
}

/// It lasts until the stage is built again.
pub struct Collision {
    layers: Vec<(NodeId, Rc<TileLayer>)>,
    /// Convex, in the world, each with the box round it.
    shapes: Vec<(Area, Vec<Vec2>, TileCollision)>,
}

/// A drawing of the collision, kept while the stage and the view stay as they are.
#[derive(Default)]
pub struct Overlay(Memo<(u64, Affine2, Rect), Vec<Shape>>);

impl Collision {
    pub fn of(stage: &Stage) -> Self {
        let maps = stage.world().tables.get::<TileMap>().into_iter().flat_map(|table| table.iter());
        let layers = maps.filter(|(_, props, _)| props.tile_collision).flat_map(|(map, ..)| {
            TileMap::layers(stage.world(), map)
                .unwrap_or_default()
                .iter()
                .map(move |layer| (map, layer.clone()))
        });
        let mut shapes = Vec::new();
        fixed_shapes(stage.world(), |body, mut rim, collision| {
            let to_shown = stage.layer_transform(body);
            rim.iter_mut().for_each(|point| *point = to_shown.transform_point2(*point));
            shapes.push((Area::around(rim.iter().copied()), rim, collision));
        });
        Self { layers: layers.collect(), shapes }
    }

    fn grids(&self, stage: &Stage) -> impl Iterator<Item = (Grid, &TileLayer)> {
        let grids = self.layers.iter().map(|(map, layer)| {
            let size = layer.tileset().tile_size().as_vec2();
            (Grid::new(stage.shown_transform(*map), layer.origin(), size), &**layer)
        });
        grids.filter(|(grid, _)| grid.is_usable())
    }

    /// Whether a point of the world is in a solid tile or a static body.
    pub fn is_solid(&self, stage: &Stage, point: Vec2) -> bool {
        let in_tile = self.grids(stage).any(|(grid, layer)| {
            *layer.tileset().collision(layer.written_tile(grid.place_of(point).floor().as_ivec2()))
                == TileCollision::Solid
        });
        in_tile
            || self.shapes.iter().any(|(bounds, rim, collision)| {
                let is_near = point.cmpge(bounds.min).all() && point.cmple(bounds.max).all();
                is_near && *collision == TileCollision::Solid && surrounds(rim, point)
            })
    }

    fn drawing(&self, stage: &Stage, surface: &Surface) -> Vec<Shape> {
        let mut mesh = Mesh::default();
        self.grids(stage)
            .for_each(|(grid, layer)| add_tiles(&mut mesh, grid.seen_on(surface), layer, surface));
        let rect = surface.response.rect;
        let seen = Area::around([rect.min, rect.max].map(|corner| surface.to_world(corner)));
        let shapes = self
            .shapes
            .iter()
            .filter(|(it, ..)| it.min.cmple(seen.max).all() && it.max.cmpge(seen.min).all());
        let outlines = shapes.filter_map(|(_, rim, collision)| {
            let (color, points) = (color_of(collision)?, rim.iter().map(|&point| surface.to_screen(point)));
            Some(match Vec::from_iter(points) {
                ends if ends.len() < 3 => Shape::line(ends, Stroke::new(2.0, color)),
                rim => Shape::convex_polygon(rim, color.gamma_multiply(0.3), Stroke::new(1.0, color)),
            })
        });
        [Shape::mesh(mesh)].into_iter().chain(outlines).collect()
    }
}

impl Overlay {
    pub fn show(&mut self, collision: &Collision, stage: &Stage, surface: &Surface) {
        let now = (stage.revision(), surface.transform, surface.response.rect);
        let shapes = self.0.get(now, || collision.drawing(stage, surface));
        surface.painter.extend(shapes.iter().cloned());
    }
}

fn surrounds(rim: &[Vec2], point: Vec2) -> bool {
    let sides =
        || rim.iter().zip(rim.iter().cycle().skip(1)).map(|(from, to)| (to - from).perp_dot(point - from));
    sides().all(|side| side > 0.0) || sides().all(|side| side < 0.0)
}

/// Each run of like cells in a row is one quad. A one-way tile has a bar along its top too.
fn add_tiles(mesh: &mut Mesh, grid: Grid, layer: &TileLayer, surface: &Surface) {
    let stride = (MIN_SHOWN_SIDE / grid.side()).ceil().clamp(1.0, 4096.0) as usize;
    let seen = layer.bounds().intersect(grid.cells_in(surface.response.rect));
    let collision_at = |cell| layer.tileset().collision(layer.tile(cell).unwrap_or_default());
    for y in (seen.min.y..seen.max.y).step_by(stride) {
        let row =
            Vec::from_iter((seen.min.x..seen.max.x).step_by(stride).map(|x| (x, collision_at(ivec2(x, y)))));
        for run in row.chunk_by(|one, next| one.1 == next.1) {
            let ((first, collision), (last, _)) = (run[0], run[run.len() - 1]);
            let Some(color) = color_of(collision) else { continue };
            let corners @ [a, b, c, d] = grid
                .corners(Block { min: ivec2(first, y), max: ivec2(last, y) + IVec2::splat(stride as i32) });
            if *collision == TileCollision::OneWay {
                add_quad(mesh, [a, b, b.lerp(c, 0.2), a.lerp(d, 0.2)], color.gamma_multiply(0.8));
            }
            add_quad(mesh, corners, color.gamma_multiply(0.3));
        }
    }
}

fn add_quad(mesh: &mut Mesh, corners: [Pos2; 4], color: Color32) {
    let first = mesh.vertices.len() as u32;
    corners.into_iter().for_each(|corner| mesh.colored_vertex(corner, color));
    mesh.indices.extend([0, 1, 2, 0, 2, 3].map(|corner| first + corner));
}
