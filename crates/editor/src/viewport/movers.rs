//! Moving, turning and scaling the selected nodes together, whatever their parents do to them.

use glam::{Affine2, Mat2, Vec2};
use playfield_schema::NodeId;
use playfield_world::Transform;

use super::snap::{Snap, text_of_point, tidy};
use super::surface::box_round;
use crate::model::{Home, NodeKey, Row, Setting, Stage};

/// Settings, and the readout that goes with them.
pub type Plan = (Vec<Setting>, String);

/// A node as it was when a gesture began.
struct Mover {
    key: NodeKey,
    start: Transform,
    /// From its own space, its parent's and its layer's, to the world as the viewport shows it.
    shown: Affine2,
    from_parent: Mat2,
    layer: Affine2,
}

/// At least one node. The first leads: it lands on the grid, and the others keep their distance.
pub struct Movers {
    all: Vec<Mover>,
    /// What they turn and grow about.
    pub pivot: Vec2,
    /// The directions that they are scaled in: a single node's own, or else the world's.
    pub axes: Mat2,
}

/// From the space of a node's parent to the world as the viewport shows it.
pub fn from_parent(stage: &Stage, node: NodeId) -> Mat2 {
    let tree = &stage.world().tree;
    let parent = tree.parent(node).map_or(Mat2::IDENTITY, |parent| tree.world_transform(parent).matrix2);
    stage.layer_transform(node).matrix2 * parent
}

pub fn placed(node: NodeKey, position: Vec2) -> [Setting; 2] {
    [Setting::new(node, "x", tidy(position.x)), Setting::new(node, "y", tidy(position.y))]
}

impl Mover {
    fn of(stage: &Stage, &Row { key, node, home, .. }: &Row) -> Option<Self> {
        if home == Home::Generated {
            return None;
        }
        let (from_parent, shown) = (from_parent(stage, node), stage.shown_transform(node));
        let is_movable = shown.is_finite() && from_parent.inverse().is_finite();
        let (start, layer) = (*stage.world().tree.transform(node), stage.layer_transform(node));
        is_movable.then_some(Self { key, start, shown, from_parent, layer })
    }

    fn position_after(&self, by: Vec2) -> Vec2 {
        self.start.position + self.from_parent.inverse() * by
    }

    /// The settings that carry its place along with a change of the world about a pivot.
    fn carried(&self, change: Mat2, pivot: Vec2) -> [Setting; 2] {
        let arm = self.shown.translation - pivot;
        placed(self.key, self.position_after(change * arm - arm))
    }

    /// -1 if its parent mirrors it, so that it turns the other way.
    fn handedness(&self) -> f32 {
        self.from_parent.determinant().signum()
    }

    /// Its rotation once it has turned by some degrees in the world. A stretched parent bends angles.
    fn rotation_after(&self, degrees: f32) -> f32 {
        let plain = self.start.rotation + degrees * self.handedness();
        let along = self.from_parent * Vec2::from_angle(self.start.rotation.to_radians());
        let wanted = self.from_parent.inverse() * Vec2::from_angle(degrees.to_radians()).rotate(along);
        let bend = Vec2::from_angle(plain.to_radians()).angle_to(wanted).to_degrees();
        plain + (bend * 10.0).round() / 10.0
    }
}

impl Movers {
    /// Those of some nodes that can be moved, without any that lie under another.
    pub fn of(stage: &Stage, nodes: &[NodeKey]) -> Option<Self> {
        let all = Vec::from_iter(
            stage.outline().outermost(nodes).into_iter().filter_map(|it| Mover::of(stage, it)),
        );
        let pivot = box_round(all.iter().map(|mover| mover.shown.translation))?.center();
        let axes = match &all[..] {
            [only] => {
                let own = only.from_parent * Mat2::from_angle(only.start.rotation.to_radians());
                Mat2::from_cols(own.x_axis.normalize_or(Vec2::X), own.y_axis.normalize_or(Vec2::Y))
            }
            _ => Mat2::IDENTITY,
        };
        Some(Self { all, pivot, axes })
    }

    /// For a drag of so far in the world, which is held to one of its axes if `axis` is given.
    pub fn dragged(&self, by: Vec2, axis: Option<Vec2>, snap: Snap) -> Plan {
        let lead = &self.all[0];
        let to_layer = lead.layer.inverse();
        let start = to_layer.transform_point2(lead.shown.translation);
        self.shifted(snap.dragged(start, to_layer.transform_vector2(by), axis) - start)
    }

    /// Moves them by some pixels of the leader's layer.
    pub fn shifted(&self, by: Vec2) -> Plan {
        let lead = &self.all[0];
        let in_world = lead.layer.transform_vector2(by);
        let settings = self.all.iter().flat_map(|mover| placed(mover.key, mover.position_after(in_world)));
        let (place, way) = (text_of_point(lead.position_after(in_world), ", "), text_of_point(by, ", "));
        (settings.collect(), format!("{place}   (moved {way})"))
    }

    pub fn turned(&self, degrees: f32, snap: Snap) -> Plan {
        let lead = &self.all[0];
        let start = if self.all.len() == 1 { lead.start.rotation * lead.handedness() } else { 0.0 };
        let degrees = snap.degrees(start + degrees) - start;
        let turn = Mat2::from_angle(degrees.to_radians());
        let settings = self.all.iter().flat_map(|mover| {
            let rotation = Setting::new(mover.key, "rotation", tidy(mover.rotation_after(degrees)));
            mover.carried(turn, self.pivot).into_iter().chain([rotation])
        });
        let shown = if self.all.len() == 1 { lead.rotation_after(degrees) } else { degrees };
        (settings.collect(), format!("{}°", tidy(shown)))
    }

    /// `factor` is along [`Movers::axes`].
    pub fn scaled(&self, factor: Vec2, snap: Snap) -> Plan {
        let start = if let [only] = &self.all[..] { only.start.scale } else { Vec2::ONE };
        // One axis is snapped, so that an even change stays even.
        let axis = usize::from(factor.x == 1.0);
        let snapped =
            if start[axis] == 0.0 { 1.0 } else { snap.scale(start[axis] * factor[axis]) / start[axis] };
        let factor = factor.map(|part| if part == 1.0 { 1.0 } else { snapped });
        let stretch = self.axes * Mat2::from_diagonal(factor) * self.axes.inverse();
        let settings = self.all.iter().flat_map(|mover| {
            let own = mover.from_parent * Mat2::from_angle(mover.start.rotation.to_radians());
            let growth =
                |way: Vec2| ((stretch * way).length() / way.length()).copysign((stretch * way).dot(way));
            let scale = mover.start.scale * Vec2::new(growth(own.x_axis), growth(own.y_axis));
            let sides = [("scaleX", scale.x), ("scaleY", scale.y)];
            let sides = sides.map(|(name, side)| Setting::new(mover.key, name, tidy(side)));
            mover.carried(stretch, self.pivot).into_iter().chain(sides)
        });
        (settings.collect(), text_of_point(start * factor, " × "))
    }
}
