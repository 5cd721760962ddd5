//! From IntGrid values, tiles and objects to a few bodies with few shapes.

use std::collections::BTreeMap;

use glam::{Affine2, IVec2, UVec2, Vec2};
use playfield_document::{Code, Diagnostic, Report};
use playfield_levels::{Area, Collider, Collision, Entity, Level, LevelFile, Orientation, Shape, TileLayer};
use playfield_render::Rect;
use playfield_schema::Text;

use super::plan::IntGridRule;
use crate::physics::{Outline, Piece};
use crate::tiles::merge_cells;

/// The most shapes that a level may have, with each corner of a polygon counted as one.
const MAX_SHAPES: usize = 1_000_000;
/// Whole cells merge within blocks of this many a side, since a map may be vast and mostly empty.
const BLOCK: IVec2 = IVec2::splat(64);

/// The shapes of one level, in its own space.
pub(super) struct Shapes<'a> {
    file: &'a LevelFile,
    solid: Vec<Piece>,
    areas: BTreeMap<Text, Vec<Piece>>,
    count: usize,
}

/// The cells that are covered whole, each as 1 more than an index into `collisions`.
#[derive(Default)]
struct WholeCells {
    collisions: Vec<Collision>,
    blocks: BTreeMap<[i32; 2], Vec<u8>>,
}

impl WholeCells {
    /// False if the cell is taken, or there are too many sorts of collision to tell apart.
    fn insert(&mut self, cell: IVec2, collision: &Collision) -> bool {
        let known = self.collisions.iter().position(|known| known == collision);
        let Ok(mark) = u8::try_from(known.unwrap_or(self.collisions.len()) + 1) else { return false };
        self.collisions.extend(known.is_none().then(|| collision.clone()));
        let block = self.blocks.entry(cell.div_euclid(BLOCK).into());
        let (block, inside) =
            (block.or_insert_with(|| vec![0; BLOCK.element_product() as usize]), cell.rem_euclid(BLOCK));
        let slot = &mut block[(inside.y * BLOCK.x + inside.x) as usize];
        if *slot == 0 {
            *slot = mark;
        }
        *slot == mark
    }
}

impl<'a> Shapes<'a> {
    pub fn new(file: &'a LevelFile) -> Self {
        Self { file, solid: Vec::new(), areas: BTreeMap::new(), count: 0 }
    }

    pub fn add_int_grid(&mut self, layer: &TileLayer, offset: Vec2, rule: &IntGridRule) {
        #[derive(Clone, Copy, PartialEq)]
        enum Role {
            OneWay,
            Area(u32),
            Solid,
        }
        let Some(grid) = &layer.values else { return };
        let role = |cell: UVec2| match grid.get(cell.as_ivec2()) {
            0 => None,
            value if rule.one_way.contains(&(value as f32)) => Some(Role::OneWay),
            value if rule.areas.contains(&(value as f32)) => Some(Role::Area(value)),
            value => (rule.solid.is_empty() || rule.solid.contains(&(value as f32))).then_some(Role::Solid),
        };
        for (role, corner, size) in merge_cells(grid.size, role) {
            let collision = match role {
                Role::OneWay => Collision::OneWay,
                Role::Solid => Collision::Solid,
                Role::Area(value) => Collision::Area(
                    grid.names.get(&value).cloned().unwrap_or_else(|| format!("Area{value}").into()),
                ),
            };
            self.add_cells(&collision, corner.as_ivec2(), size, layer.grid.cell, offset);
        }
    }

    /// Adds the tiles' `own` shapes if asked to, and has each tile without any fill its cell with `rest`.
    pub fn add_tiles(&mut self, layer: &TileLayer, offset: Vec2, own: bool, rest: Option<&Collision>) {
        let (file, grid) = (self.file, layer.grid);
        if rest.is_none() && !(own && layer.has_colliders()) {
            return;
        }
        let (mut whole, outline) = (WholeCells::default(), Shape::Polygon(grid.outline().into()));
        let is_square = grid.orientation == Orientation::Orthogonal;
        layer.visit_all(|placed| {
            let tile = file.tile(placed.tile);
            let colliders = if own { &tile.colliders[..] } else { &[] };
            for Collider { collision, shape, bounds, placement, .. } in colliders {
                let to_layer = tile.placement(placed.foot, placed.flip) * *placement;
                let is_cell = || {
                    is_upright(to_layer) && is_same(bounds.transformed(to_layer), grid.cell_box(placed.cell))
                };
                if !(is_square
                    && *shape == Shape::Rectangle
                    && is_cell()
                    && whole.insert(placed.cell, collision))
                {
                    self.add_shape(collision, shape, *bounds, Affine2::from_translation(offset) * to_layer);
                }
            }
            if let Some(rest) =
                rest.filter(|rest| colliders.is_empty() && !(is_square && whole.insert(placed.cell, rest)))
            {
                self.add_shape(
                    rest,
                    &outline,
                    Area::default(),
                    Affine2::from_translation(offset + placed.foot),
                );
            }
        });
        for (block, marks) in whole.blocks {
            let mark = |cell: UVec2| marks[(cell.y * BLOCK.x as u32 + cell.x) as usize].checked_sub(1);
            for (index, corner, size) in merge_cells(BLOCK.as_uvec2(), mark) {
                let corner = IVec2::from(block) * BLOCK + corner.as_ivec2();
                self.add_cells(&whole.collisions[usize::from(index)], corner, size, grid.cell, offset);
            }
        }
    }

    /// Adds the `own` shapes of an object's tile if asked to. If it has none, its outline does `rest`.
    pub fn add_object(&mut self, object: &Entity, to_level: Affine2, own: bool, rest: Option<&Collision>) {
        let shown = object.art.first().map(|patch| (patch, &self.file.tile(patch.tile).colliders));
        let is_off = Collision::asked_by(&object.fields) == Some(None);
        match (shown.filter(|(_, colliders)| own && !is_off && !colliders.is_empty()), rest) {
            (Some((patch, colliders)), _) => {
                for Collider { collision, shape, bounds, placement, .. } in colliders {
                    self.add_shape(
                        collision,
                        shape,
                        *bounds,
                        to_level * patch.flip.within(patch.place) * *placement,
                    );
                }
            }
            (None, Some(rest)) if self.count <= MAX_SHAPES => match object.shape.flaw() {
                None => self.add_shape(rest, &object.shape, object.bounds, to_level),
                // The reader has reported it. It still counts, since finding a flaw takes work.
                Some(_) => self.count += object.shape.points(object.bounds).len(),
            },
            (None, _) => {}
        }
    }

    fn add_cells(&mut self, collision: &Collision, corner: IVec2, count: UVec2, cell: Vec2, offset: Vec2) {
        self.add(
            collision,
            Outline::Rect(Rect::new(offset + corner.as_vec2() * cell, count.as_vec2() * cell)),
            1,
        );
    }

    /// A shape with no size is passed over: the reader has spoken of those that are mistakes.
    fn add_shape(&mut self, collision: &Collision, shape: &Shape, bounds: Area, to_level: Affine2) {
        if self.count > MAX_SHAPES {
            return;
        }
        let Area { min, max } = bounds.transformed(to_level);
        let points =
            || shape.points(bounds).into_iter().map(|point| to_level.transform_point2(point)).collect();
        let [across, down] =
            [Vec2::X, Vec2::Y].map(|axis| to_level.transform_vector2(bounds.size() * axis).length());
        let (outline, cost) = match shape {
            Shape::Polygon(corners) => (Outline::Polygon(points()), corners.len()),
            Shape::Path(corners) if corners.len() > 1 => (Outline::Path(points()), corners.len()),
            Shape::Path(_) | Shape::Point => return,
            _ if across.min(down) <= 0.0 => return,
            Shape::Rectangle if is_upright(to_level) => (Outline::Rect(Rect { min, max }), 1),
            Shape::Ellipse | Shape::Capsule if (across - down).abs() < 0.01 => {
                (Outline::Circle { center: (min + max) / 2.0, radius: across / 2.0 }, 1)
            }
            _ => (Outline::Polygon(points()), 4),
        };
        self.add(collision, outline, cost);
    }

    fn add(&mut self, collision: &Collision, outline: Outline, cost: usize) {
        self.count += cost;
        let pieces = match collision {
            _ if self.count > MAX_SHAPES => return,
            Collision::Area(name) => self.areas.entry(name.clone()).or_default(),
            Collision::Solid | Collision::OneWay => &mut self.solid,
        };
        pieces.push(Piece { outline, one_way: *collision == Collision::OneWay });
    }

    /// What is solid, and each area by its name.
    pub fn into_pieces(self, level: &Level, report: &mut Report) -> (Vec<Piece>, Vec<(Text, Vec<Piece>)>) {
        if self.count > MAX_SHAPES {
            let message =
                format!("level {:?} has more than the limit of {MAX_SHAPES} collision shapes", level.name);
            report.add(Diagnostic::new(Code::Limit, message + "; the rest are left out"));
        }
        (self.solid, self.areas.into_iter().collect())
    }
}

/// Whether it keeps rectangles upright, though it may mirror them or give them quarter turns.
fn is_upright(transform: Affine2) -> bool {
    let (across, down) = (transform.matrix2.x_axis.abs(), transform.matrix2.y_axis.abs());
    across.min_element() + down.min_element() < 1e-5
}

fn is_same(a: Area, b: Area) -> bool {
    a.min.abs_diff_eq(b.min, 0.01) && a.max.abs_diff_eq(b.max, 0.01)
}
