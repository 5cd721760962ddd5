use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use glam::{IVec2, Vec2, ivec2, vec2};
use playfield_document::{Code, Diagnostic};
use playfield_render::Rect;
use playfield_schema::{Color, Layers, NodeId, Props};
use playfield_world::{Category, Declaration, Gizmos, Kind, NodeMut, Result, World};

use super::Points;
use super::map::{Layout, Map};
use super::traffic::Traffic;
use crate::physics::{self, geometry::corners};

const MAX_CELLS: f64 = (2048 * 2048) as f64;
const MAX_SIDE: f64 = 16_384.0;
const BORDER: Color = Color::hex(0x5cd0ff);
const BLOCKED: Color = Color::rgba(255, 92, 92, 160);

/// Where agents can go: a grid over an area, blocked by static bodies and tile walls.
#[derive(Props, Clone, Debug)]
pub struct NavRegion {
    /// Its size in the world. Its place is its top left, and its angle and scale do not count.
    #[prop(attrs = ["width", "height"], default = vec2(32.0, 32.0), min = 0.0)]
    pub size: Vec2,
    /// The side of each cell.
    #[prop(default = 16.0, min = 1.0)]
    pub cell_size: f32,
    /// A cell whose middle is this near to a wall, or nearer, is blocked.
    #[prop(default = 8.0, min = 0.0)]
    pub agent_radius: f32,
    /// The search takes diagonal steps too. Either way, the path is then straightened at any angle.
    #[prop(default = true)]
    pub diagonal: bool,
    /// The layers whose static bodies are walls.
    #[prop(default = Layers::ALL)]
    pub collision_mask: Layers,
}

/// What a [`NavRegion`] knows of its ground. It is worked out when first needed.
#[derive(Default)]
pub struct RegionState {
    /// Shared with the agents that are crossing it.
    pub(super) map: Rc<RefCell<Map>>,
    /// How many regions joined its scene before it.
    rank: Option<u64>,
}

impl NavRegion {
    /// The points to go through between two points of the world, without the first; `None` if there is no way.
    pub fn find_path(world: &mut World, region: NodeId, from: Vec2, to: Vec2) -> Result<Option<Vec<Vec2>>> {
        let map = Self::current_map(world, region)?;
        let (map, mut path) = (&mut *map.borrow_mut(), VecDeque::new());
        Ok(map.ends(from, to).map(|ends| map.path(ends, &mut path)).map(|_| path.into()))
    }

    /// Whether [`NavRegion::find_path`] would find a way. It takes no search.
    pub fn is_reachable(world: &mut World, region: NodeId, from: Vec2, to: Vec2) -> Result<bool> {
        Ok(Self::current_map(world, region)?.borrow_mut().ends(from, to).is_some())
    }

    /// Whether a straight line in the world lies wholly over open cells.
    pub fn is_clear(world: &mut World, region: NodeId, from: Vec2, to: Vec2) -> Result<bool> {
        Ok(Self::current_map(world, region)?.borrow().grid.is_clear(from, to))
    }

    /// Blocks or opens the cell at a point of the world whatever the walls are; `None` has it follow
    /// them again. False outside the grid.
    pub fn set_blocked(
        world: &mut World,
        region: NodeId,
        point: Vec2,
        blocked: Option<bool>,
    ) -> Result<bool> {
        let map = Self::current_map(world, region)?;
        let map = &mut *map.borrow_mut();
        let cell = map.grid.cell_at(point);
        Ok(cell
            .map(|cell| map.force(world.scene_of(region), cell, blocked.map(|blocked| !blocked)))
            .is_some())
    }

    /// Forgets what [`NavRegion::set_blocked`] did.
    pub fn rebuild(world: &mut World, region: NodeId) -> Result<()> {
        let mut map = world.node_mut::<Self>(region)?.state.map.borrow_mut();
        (map.layout, map.marks) = Default::default();
        Ok(())
    }

    /// A region's map, once it has caught up with the region and the walls.
    pub(super) fn current_map(world: &mut World, region: NodeId) -> Result<Rc<RefCell<Map>>> {
        let NodeMut { props, state, context } = world.node_mut::<Self>(region)?;
        let (layout, diagonal) = (props.layout(context.tree.world_position(region)), props.diagonal);
        let shared = state.map.clone();
        Self::follow_walls(world, region);
        let mut map = shared.borrow_mut();
        if map.layout != Some(layout) {
            *map = Map::build(layout, std::mem::take(&mut map.marks), world.scene_of(region));
        }
        map.diagonal = diagonal;
        drop(map);
        Ok(shared)
    }

    /// Has every region of a node's scene look again where walls have changed.
    pub(super) fn follow_walls(world: &mut World, node: NodeId) {
        for area in physics::take_wall_changes(world, node) {
            for (_, _, state) in Self::beside(world, node) {
                state.map.borrow_mut().survey(world.scene_of(node), area);
            }
        }
    }

    /// The regions of a node's scene.
    pub(super) fn beside(world: &World, node: NodeId) -> impl Iterator<Item = (NodeId, &Self, &RegionState)> {
        let (root, regions) = (world.tree.root_of(node), world.tables.get::<Self>());
        regions
            .into_iter()
            .flat_map(|table| table.iter())
            .filter(move |(region, ..)| world.tree.root_of(*region) == root)
    }

    /// The first region of a node's scene that the node is in.
    pub(super) fn around(world: &World, node: NodeId) -> Option<NodeId> {
        let place = world.tree.world_position(node);
        let holders = Self::beside(world, node).filter(|(region, props, _)| {
            props.layout(world.tree.world_position(*region)).area().contains(place)
        });
        holders.min_by_key(|(_, _, state)| state.rank.unwrap_or(u64::MAX)).map(|(region, ..)| region)
    }

    /// Cells are made larger until there are few enough.
    fn layout(&self, origin: Vec2) -> Layout {
        let count =
            |cell_size: f32| self.size.to_array().map(|side| f64::from((side / cell_size).ceil().max(1.0)));
        let mut cell_size = self.cell_size.max(1.0);
        while matches!(count(cell_size), [x, y] if x * y > MAX_CELLS || x.max(y) > MAX_SIDE) {
            cell_size *= 2.0;
        }
        let size = IVec2::from_array(count(cell_size).map(|count| count as i32));
        Layout {
            origin,
            cell_size,
            size,
            agent_radius: self.agent_radius.max(0.0),
            layers: self.collision_mask,
        }
    }
}

impl Kind for NavRegion {
    type State = RegionState;

    fn declare(kind: &mut Declaration<'_, Self>) {
        kind.category(Category::Navigation);
        kind.on_join(|world, node| {
            let rank = Traffic::of(world, node).borrow_mut().rank_region();
            world.node_mut::<Self>(node).into_iter().for_each(|region| region.state.rank = Some(rank));
        });
        kind.world_method(
            "findPath",
            ["from", "to"],
            "The points to go through, without the first; nil if there is no way.",
            |world, node, (from, to)| Ok(Self::find_path(world, node, from, to)?.map(Points)),
        );
        kind.world_method(
            "isReachable",
            ["from", "to"],
            "Whether `findPath` would find a way. It takes no search.",
            |world, node, (from, to)| Self::is_reachable(world, node, from, to),
        );
        kind.world_method(
            "isClear",
            ["from", "to"],
            "Whether a straight line lies wholly over open cells.",
            |world, node, (from, to)| Self::is_clear(world, node, from, to),
        );
        kind.world_method(
            "isBlocked",
            ["point"],
            "Whether a point is on a blocked cell, or outside the grid.",
            |world, node, (point,)| Ok(!Self::is_clear(world, node, point, point)?),
        );
        kind.world_method(
            "setBlocked",
            ["point", "blocked"],
            "Blocks or opens the cell at a point whatever the walls are; nil has it follow them again. False outside the grid.",
            |world, node, (point, blocked)| Self::set_blocked(world, node, point, blocked),
        );
        kind.world_method("rebuild", [], "Forgets what `setBlocked` did.", |world, node, ()| {
            Self::rebuild(world, node)
        });
    }

    fn prepare(region: &mut NodeMut<'_, Self>) {
        let used = region.props.layout(Vec2::ZERO).cell_size;
        if used > region.props.cell_size {
            let message = format!(
                "a NavRegion is limited to {MAX_CELLS} cells, and {MAX_SIDE} a side; using a cellSize of {used}"
            );
            let problem =
                Diagnostic::new(Code::Limit, message).help("make the cells larger, or the region smaller");
            region.context.report_at("cellSize", problem);
        }
    }

    fn gizmo(&self, state: &RegionState, gizmos: &mut Gizmos<'_>) {
        let (back, grid) = (gizmos.to_world().inverse(), &state.map.borrow().grid);
        let area = self.layout(gizmos.to_world().translation).area();
        gizmos.ring(&corners(area).map(|corner| back.transform_point2(corner)), BORDER);
        // A line through each row's blocked cells.
        for (y, row) in (0..).zip(grid.open.chunks(grid.size.x.max(1) as usize)) {
            let mut x = 0;
            for alike in row.chunk_by(|a, b| a == b) {
                let [from, to] = [x, x + alike.len() as i32].map(|x| {
                    back.transform_point2(grid.center(ivec2(x, y)) - Vec2::X * grid.cell_size / 2.0)
                });
                if !alike[0] && gizmos.shows(Rect::between(from, to)) {
                    gizmos.line(from, to, BLOCKED);
                }
                x += alike.len() as i32;
            }
        }
    }
}
