//! Things that stand on cells, one to each: instances of components, or a binary world's spawners.

use std::rc::Rc;

use glam::{Affine2, IVec2, Vec2, vec2};
use playfield_levels::Orientation;
use playfield_nodes::MapLayer;
use playfield_schema::{NodeId, Text};
use playfield_world::Node2D;
use rustc_hash::FxHashMap;

use super::collision::Collision;
use super::grid::Grid;
use super::target::{Paintable, Target, first_map};
use crate::model::{Home, NodeKey, Outcome, Row, Stage, Workspace, stem_of};
use crate::tree;
use crate::viewport::grid_of;

/// What stands on some cells. It lasts until the stage is built again.
pub trait Crowd {
    fn grid(&self, stage: &Stage) -> Grid;
    /// The name of what is on a cell.
    fn occupant(&self, cell: IVec2) -> Option<&str>;
    /// Why nothing could stand on a cell, were it free.
    fn obstacle(&self, stage: &Stage, cell: IVec2) -> Option<&'static str>;
    fn place(&self, workspace: &Workspace, choice: &Choice, cells: &[IVec2]) -> Outcome;
    fn remove(&self, workspace: &Workspace, cells: &[IVec2]) -> Outcome;

    /// Why a cell takes nothing more.
    fn refusal(&self, stage: &Stage, cell: IVec2) -> Option<String> {
        let taken = self.occupant(cell).map(|name| format!("{name} is here"));
        taken.or_else(|| self.obstacle(stage, cell).map(String::from))
    }
}

/// What is to be placed.
#[derive(Clone)]
pub struct Choice {
    /// A component's path, or a spawner's type.
    pub sort: Text,
    pub anchor: Anchor,
}

/// Where in its cell an instance has its origin.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Anchor {
    #[default]
    Middle,
    Bottom,
    Corner,
}

impl Anchor {
    /// The one that puts a picture in its cell, given the box that it takes round its origin.
    pub fn for_picture(area: playfield_render::Rect) -> Self {
        match -area.min / area.size() {
            origin if origin.y > 0.8 => Self::Bottom,
            origin if origin.max_element() < 0.2 => Self::Corner,
            _ => Self::Middle,
        }
    }

    pub fn within_cell(self) -> Vec2 {
        match self {
            Self::Middle => vec2(0.5, 0.5),
            Self::Bottom => vec2(0.5, 1.0),
            Self::Corner => Vec2::ZERO,
        }
    }
}

/// The cell of something at a place on the grid. What stands on the line under a cell is in that cell.
fn cell_of(place: Vec2) -> IVec2 {
    const SLACK: f32 = 0.01;
    let is_on_line = (place - place.round()).abs().cmplt(Vec2::splat(SLACK));
    (place + SLACK).floor().as_ivec2() - IVec2::Y * i32::from(is_on_line.y && !is_on_line.x)
}

/// The instances that the current file has placed.
pub struct Instances {
    grid: Grid,
    collision: Rc<Collision>,
    by_cell: FxHashMap<IVec2, Vec<(NodeKey, Text)>>,
}

impl Instances {
    /// `map` is what the tools for tiles have, if anything.
    pub fn of(workspace: &Workspace, map: Option<&dyn Paintable>, collision: Rc<Collision>) -> Self {
        let (stage, tree) = (workspace.stage(), &workspace.world().tree);
        let (map_node, grid) = scene_grid(workspace, map);
        let mut by_cell = FxHashMap::<_, Vec<_>>::default();
        let holds_map =
            |row: &Row| map_node.is_some_and(|map| tree.lineage(map).any(|above| above == row.node));
        let is_on_screen = |row: &Row| stage.world().scene().is_screen_layer(tree.drawn_layer(row.node));
        for (row, _) in instances(workspace).filter(|(row, _)| !holds_map(row) && !is_on_screen(row)) {
            let cell = cell_of(grid.place_of(stage.shown_transform(row.node).translation));
            by_cell.entry(cell).or_default().push((row.key, tree.common(row.node).name.clone()));
        }
        Self { grid, collision, by_cell }
    }
}

/// Each instance that has an element here, with its component.
fn instances(workspace: &Workspace) -> impl Iterator<Item = (&Row, &Text)> {
    let own = workspace.outline().rows().iter().skip(1).filter(|row| matches!(row.home, Home::Own(_)));
    own.filter_map(|row| Some((row, workspace.world().tree.component(row.node)?)))
}

/// The cells of the chosen map, else of the scene's first map or level with its node, else of the project's grid.
fn scene_grid(workspace: &Workspace, chosen: Option<&dyn Paintable>) -> (Option<NodeId>, Grid) {
    let (stage, world) = (workspace.stage(), workspace.world());
    let of_first_map = || {
        let row = first_map(workspace)?;
        Some((Some(row.node), Target::grid_of(workspace, row)?))
    };
    let of_level = || {
        world.tables.get::<MapLayer>()?.iter().find_map(|(node, ..)| {
            let grid = MapLayer::tiles(world, node).ok()?.grid;
            let upright = Grid::new(stage.shown_transform(node), Vec2::ZERO, grid.cell);
            (grid.orientation == Orientation::Orthogonal).then_some((Some(node), upright))
        })
    };
    let of_map = chosen.map(|map| (None, map.grid(stage))).or_else(of_first_map).or_else(of_level);
    let of_project = || (None, Grid::new(Affine2::IDENTITY, Vec2::ZERO, grid_of(workspace).size));
    of_map.filter(|(_, grid)| grid.is_usable()).unwrap_or_else(of_project)
}

/// The selected node, if it only groups others and the file can put more in it.
pub fn selected_group(workspace: &Workspace) -> Option<NodeKey> {
    let &[key] = workspace.selection() else { return None };
    let (row, world) = (workspace.outline().get(key)?, workspace.world());
    let is_plain = world.node::<Node2D>(row.node).is_some() && world.tree.component(row.node).is_none();
    (is_plain && matches!(row.home, Home::Own(_))).then_some(key)
}

/// The selected group; else where the last instance of the component is; else the top.
fn parent_for(workspace: &Workspace, component: &str) -> NodeKey {
    let beside_kin = || instances(workspace).filter(|(_, own)| *own == component).last()?.0.parent;
    selected_group(workspace).or_else(beside_kin).unwrap_or(NodeKey::TOP)
}

/// Changes leave the selection as it is, so that the tools keep their map.
impl Crowd for Instances {
    fn grid(&self, _: &Stage) -> Grid {
        self.grid
    }

    fn occupant(&self, cell: IVec2) -> Option<&str> {
        Some(&self.by_cell.get(&cell)?.last()?.1)
    }

    fn obstacle(&self, stage: &Stage, cell: IVec2) -> Option<&'static str> {
        self.collision.is_solid(stage, self.grid.point(cell.as_vec2() + 0.5)).then_some("In a wall")
    }

    fn place(&self, workspace: &Workspace, choice: &Choice, cells: &[IVec2]) -> Outcome {
        let component = workspace.document_at(&choice.sort).ok();
        let own_name = component.as_ref().and_then(|document| document.root().get("name"));
        let name = own_name.filter(|name| !name.is_empty()).unwrap_or(stem_of(&choice.sort));
        let xml = tree::instance_of(workspace, &choice.sort, name);
        let places = Vec::from_iter(
            cells.iter().map(|cell| Some(self.grid.point(cell.as_vec2() + choice.anchor.within_cell()))),
        );
        let added = tree::add_node_at_each(workspace, parent_for(workspace, &choice.sort), &xml, &places)?;
        Ok(added.select(workspace.selection().to_vec()))
    }

    fn remove(&self, workspace: &Workspace, cells: &[IVec2]) -> Outcome {
        let keys = Vec::from_iter(cells.iter().filter_map(|cell| Some(self.by_cell.get(cell)?.last()?.0)));
        Ok(tree::delete(workspace, &keys)?.select(workspace.selection().to_vec()))
    }
}
