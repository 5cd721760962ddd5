use glam::{Affine2, Vec2};
use playfield_render::Rect;
use playfield_schema::{Color, NodeId};

use crate::{Category, Kind, KindInfo, Shape, Sketch, Space, Tree, World};

/// Where a node shows what cannot be seen of it, in thin lines. Places are in the node's own space.
pub struct Gizmos<'a> {
    sketch: &'a mut Sketch,
    tree: &'a Tree,
    node: NodeId,
    to_world: Affine2,
    /// From the world to the game's pixels.
    view: Affine2,
    game_size: Vec2,
}

impl Gizmos<'_> {
    /// From the node's space to the world's.
    pub fn to_world(&self) -> Affine2 {
        self.to_world
    }

    /// From another node's space to this node's; `None` if it is gone.
    pub fn transform_from(&self, other: NodeId) -> Option<Affine2> {
        self.tree.is_alive(other).then(|| self.tree.transform_between(other, self.node))
    }

    /// Whether any of a box may be in view.
    pub fn shows(&self, area: Rect) -> bool {
        let Affine2 { matrix2, translation } = self.view * self.to_world;
        let (middle, reach) = (matrix2 * area.center() + translation, matrix2.abs() * area.size() / 2.0);
        // Frames between two steps see a little more.
        (middle - self.game_size / 2.0).abs().cmple(reach + self.game_size * 0.6).all()
    }

    /// Draws a straight line.
    pub fn line(&mut self, from: Vec2, to: Vec2, color: Color) {
        self.sketch.add(Space::Node(self.node), Shape::Line { from, to, width: 1.0 }, color);
    }

    /// Draws a line through some points and back to the first.
    pub fn ring(&mut self, points: &[Vec2], color: Color) {
        let sides = if points.len() > 2 { points.len() } else { 1 };
        points
            .iter()
            .zip(points.iter().cycle().skip(1))
            .take(sides)
            .for_each(|(from, to)| self.line(*from, *to, color));
    }
}

impl World {
    /// Adds the gizmos of the current scene's nodes of one category to the debug drawing.
    pub fn sketch_gizmos(&mut self, category: Category) {
        self.sketch_gizmos_where(self.scene().root, |kind| kind.category() == category);
    }

    /// Adds the gizmos of the current scene's nodes of one kind to the debug drawing.
    pub fn sketch_gizmos_of<K: Kind>(&mut self) {
        self.sketch_gizmos_where(self.scene().root, |kind| kind.name() == K::schema().name);
    }

    /// Adds the gizmos of a living node, and of those under it, to the debug drawing.
    pub fn sketch_gizmos_under(&mut self, top: NodeId) {
        self.sketch_gizmos_where(top, |_| true);
    }

    /// Adds one living node's gizmo to the debug drawing, for a view from the world to a target of some size.
    #[doc(hidden)]
    pub fn sketch_gizmo(&mut self, node: NodeId, view: Affine2, game_size: Vec2) {
        let (record, to_world) = (self.tree.record(node), self.tree.world_transform(node));
        let mut gizmos =
            Gizmos { sketch: &mut self.sketch, tree: &self.tree, node, to_world, view, game_size };
        self.tables.of(record.kind).gizmo(record.row, &mut gizmos);
    }

    fn sketch_gizmos_where(&mut self, top: NodeId, is_wanted: impl Fn(&KindInfo) -> bool) {
        let (view, game_size) = (self.scene().view(), self.assets.project.size().as_vec2());
        let shows = |&node: &NodeId| {
            let kind = self.kind_of(node);
            // A hidden wall still stops bodies, but a hidden light or button does nothing.
            let acts =
                || !matches!(kind.category(), Category::Graphics | Category::Ui) || self.tree.is_shown(node);
            is_wanted(kind) && acts()
        };
        for node in Vec::from_iter(self.tree.subtree(top).filter(shows)) {
            let on_screen = self.scene().is_screen_layer(self.tree.drawn_layer(node));
            self.sketch_gizmo(node, if on_screen { Affine2::IDENTITY } else { view }, game_size);
        }
    }
}
