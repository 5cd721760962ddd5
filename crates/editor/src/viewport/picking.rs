//! Which nodes are under the pointer or in a box, and which of them a click means.

use egui::Pos2;
use glam::Vec2;
use playfield_nodes::Animator;
use playfield_render::Rect;
use rustc_hash::FxHashSet;

use super::ink::Line;
use super::sight::{MARKER_RADIUS, Sight};
use super::surface::{box_round, encloses, grown, vec};
use super::{View, guides, kinds};
use crate::model::{Home, NodeKey, Row, Workspace};

/// How many points a click may miss a drawn pixel by, and a gizmo's line.
const PIXEL_SLACK: f32 = 1.0;
const LINE_SLACK: f32 = 3.5;

pub fn distance_to([from, to]: Line, point: Vec2) -> f32 {
    let part = (point - from).dot(to - from) / from.distance_squared(to).max(f32::MIN_POSITIVE);
    point.distance(from.lerp(to, part.clamp(0.0, 1.0)))
}

/// The nodes at a place in the window, the likeliest first.
pub fn under(view: View<'_>, sight: &mut Sight, place: Pos2) -> Vec<NodeKey> {
    let View { surface, workspace, .. } = view;
    let (point, density, markers) =
        (surface.to_world(place), view.ui.pixels_per_point(), sight.markers(view));
    let pixel = Rect::new((vec(place) * density).floor(), Vec2::ONE);
    let area = grown(pixel, Vec2::splat((PIXEL_SLACK * density).round()));
    let drawn = sight.surveyor.drawn_in(workspace.world(), surface.to_pixels(), area);
    let drawn = drawn.into_iter().filter_map(|node| workspace.outline().of_node(node));

    let marked = markers.iter().rev().filter(|it| it.place.distance(point) * surface.zoom() <= MARKER_RADIUS);
    let gizmos = || sight.gizmos.all.iter().rev();
    let is_near = |line: Line| distance_to(line, point) * surface.zoom() <= LINE_SLACK;
    let touched = gizmos().filter(|gizmo| gizmo.lines.iter().any(|(line, _)| is_near(*line)));
    let entered = gizmos().filter(|gizmo| gizmo.is_solid && gizmo.surrounds(point));
    // An Animator's route runs through the very node that it moves, which must stay in reach.
    let outlines =
        touched.map(|gizmo| &gizmo.row).filter(|row| workspace.world().node::<Animator>(row.node).is_none());
    let on_top = marked.map(|marker| &marker.row).chain(outlines);
    let all = on_top.chain(drawn).chain(entered.map(|gizmo| &gizmo.row));
    without_repeats(all.map(|row| row.key))
}

/// The nodes that a box in the world selects: those of which all that it touches is inside it.
pub fn inside(view: View<'_>, sight: &mut Sight, area: Rect) -> Vec<NodeKey> {
    let View { surface, workspace, .. } = view;
    let (in_pixels, markers) = (area.transformed(surface.to_pixels()), sight.markers(view));
    let surveyed = grown(in_pixels, Vec2::splat(3.0));
    let drawn = sight.surveyor.extents(workspace.world(), surface.to_pixels(), surveyed, |_| true);
    let drawn = drawn.into_iter().filter_map(|(node, extent)| {
        Some((workspace.outline().of_node(node)?.key, encloses(grown(in_pixels, Vec2::ONE), extent)))
    });
    let marked = markers.iter().filter(|marker| area.contains(marker.place)).map(|marker| marker.row.key);
    let gizmos =
        sight.gizmos.all.iter().filter(|it| box_round(it.points()).is_some_and(|it| encloses(area, it)));
    let parts = drawn.chain(marked.chain(gizmos.map(|gizmo| gizmo.row.key)).map(|key| (key, true)));

    let (chooser, mut whole, mut cut) = (Chooser::new(workspace), FxHashSet::default(), FxHashSet::default());
    for (part, is_inside) in parts {
        if is_inside { &mut whole } else { &mut cut }.extend(chooser.choice(part));
    }
    let keys = workspace.outline().rows().iter().map(|row| row.key);
    keys.filter(|key| whole.contains(key) && !cut.contains(key)).collect()
}

pub fn without_repeats(keys: impl Iterator<Item = NodeKey>) -> Vec<NodeKey> {
    let mut seen = FxHashSet::default();
    keys.filter(|&key| seen.insert(key)).collect()
}

/// Goes from the node that was hit to the one that is meant. Instances and bodies are picked whole,
/// until something inside them is selected.
pub struct Chooser<'a> {
    workspace: &'a Workspace,
    selected: FxHashSet<NodeKey>,
    /// The nodes that have a selected one under them.
    entered: FxHashSet<NodeKey>,
}

impl<'a> Chooser<'a> {
    pub fn new(workspace: &'a Workspace) -> Self {
        let selected = workspace.selection().iter().copied().filter(|&key| key != NodeKey::TOP);
        let above = selected.clone().flat_map(|key| workspace.outline().lineage(key).skip(1));
        Self { workspace, entered: above.map(|row| row.key).collect(), selected: selected.collect() }
    }

    /// The wholes that a node is part of, outermost first, and then itself or the map that made it.
    pub fn levels(&self, hit: NodeKey) -> Vec<NodeKey> {
        let world = self.workspace.world();
        // A component's own root holds everything in its tab.
        let shallowest = if guides::is_scene(self.workspace) { 1 } else { 2 };
        let is_whole = |row: &&Row| {
            row.depth >= shallowest
                && (world.tree.component(row.node).is_some() || kinds::is_body(world, row.node))
        };
        let mut lineage = self.workspace.outline().lineage(hit).skip_while(|row| row.home == Home::Generated);
        let mut levels =
            Vec::from_iter(lineage.next().into_iter().chain(lineage.filter(is_whole)).map(|row| row.key));
        levels.reverse();
        levels
    }

    /// What a click selects.
    pub fn choice(&self, hit: NodeKey) -> Option<NodeKey> {
        let levels = self.levels(hit);
        levels.iter().find(|key| !self.entered.contains(key)).or(levels.last()).copied()
    }

    /// What a double click selects: one level further in than its first click did.
    pub fn deeper(&self, hit: NodeKey) -> Option<NodeKey> {
        let levels = self.levels(hit);
        let next =
            levels.iter().rposition(|key| self.selected.contains(key)).and_then(|at| levels.get(at + 1));
        next.copied().or_else(|| self.choice(hit))
    }

    pub fn is_selected(&self, node: NodeKey) -> bool {
        self.selected.contains(&node)
    }

    /// Whether a node moves with the selection.
    pub fn is_in_selection(&self, node: NodeKey) -> bool {
        self.workspace.outline().lineage(node).any(|row| self.selected.contains(&row.key))
    }
}
