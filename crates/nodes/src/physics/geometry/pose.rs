use glam::{Affine2, Mat2, Vec2};
use playfield_render::Rect;
use playfield_schema::NodeId;
use playfield_world::{Transform, Tree};

use super::{bounds_of, corners};

/// A place and an angle, with no scale.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub position: Vec2,
    /// Where its x axis points.
    pub facing: Vec2,
}

impl Pose {
    pub const ORIGIN: Self = Self { position: Vec2::ZERO, facing: Vec2::X };

    /// A node's pose in the world, and the stretching and mirroring that a pose cannot hold.
    pub fn of_node(tree: &Tree, node: NodeId) -> (Self, Mat2) {
        let Affine2 { matrix2, translation } = tree.world_transform(node);
        let turned =
            Transform { rotation: turn_of(tree, node).0, ..Transform::default() }.to_affine().matrix2;
        (Self { position: translation, facing: turned.x_axis }, turned.transpose() * matrix2)
    }

    /// Puts a node at this place, and at this angle too if it `turns`.
    pub fn give_to(self, tree: &mut Tree, node: NodeId, turns: bool) {
        tree.set_world_position(node, self.position);
        if let Some(parent) = tree.parent(node).filter(|_| turns) {
            let (inherited, sense) = turn_of(tree, parent);
            tree.transform_mut(node).rotation = (self.facing.to_angle().to_degrees() - inherited) * sense;
        }
    }

    pub fn to_world(self, point: Vec2) -> Vec2 {
        self.facing.rotate(point) + self.position
    }

    /// Another pose, as it is seen from this one.
    pub fn sees(self, other: Self) -> Self {
        let back = self.facing.with_y(-self.facing.y);
        Self { position: back.rotate(other.position - self.position), facing: back.rotate(other.facing) }
    }

    /// The same pose, measured from `origin`. Small numbers are exact where large ones are not.
    pub fn relative_to(self, origin: Vec2) -> Self {
        Self { position: self.position - origin, ..self }
    }

    /// The box in the world round a box of its own space.
    pub fn bounds(self, local: Rect) -> Rect {
        bounds_of(corners(local).map(|corner| self.to_world(corner)))
    }

    /// How far a point of the world goes when it is carried from this pose to `next`.
    pub fn carries(self, point: Vec2, next: Self) -> Vec2 {
        let arm = point - self.position;
        let swing = if self.facing == next.facing { arm } else { self.sees(next).facing.rotate(arm) };
        next.position - self.position + (swing - arm)
    }
}

/// A node's angle in the world in degrees, and -1 if angles under it run the other way round.
fn turn_of(tree: &Tree, node: NodeId) -> (f32, f32) {
    tree.lineage(node).map(|node| tree.transform(node)).fold((0.0, 1.0), |(inner, sense), above| {
        let mirror = (above.scale.x * above.scale.y).signum();
        (above.rotation + mirror * inner, sense * mirror)
    })
}
