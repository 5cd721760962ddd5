use glam::{Vec2, vec2};
use playfield_schema::{Color, NodeId, Props, Value};
use playfield_world::{Category, Declaration, Gizmos, Kind, World};

const BONE_COLOR: Color = Color::hex(0xf4f1ff);

/// The root of a character's bones.
#[derive(Props, Clone, Debug)]
pub struct Skeleton2D;

impl Kind for Skeleton2D {
    type State = ();

    fn declare(kind: &mut Declaration<'_, Self>) {
        kind.category(Category::Animation);
        kind.world_method("bones", [], "Every Bone2D under it, parents first.", |world, node, ()| {
            let bones = world.tree.subtree(node).filter(|&under| Bone2D::tip(world, under).is_some());
            Ok(bones.map(Value::Node).collect::<Value>())
        })
        .gives("{ Bone2D }");
    }

    fn gizmo(&self, (): &(), gizmos: &mut Gizmos<'_>) {
        [Vec2::X, Vec2::Y].into_iter().for_each(|axis| gizmos.line(-4.0 * axis, 4.0 * axis, BONE_COLOR));
    }
}

/// A bone, which points along its own x axis and is not drawn. What is under it moves with it.
#[derive(Props, Clone, Debug)]
pub struct Bone2D {
    /// Pixels from its place to its tip.
    #[prop(default = 32.0, min = 0.0)]
    pub bone_length: f32,
}

impl Kind for Bone2D {
    type State = ();

    fn declare(kind: &mut Declaration<'_, Self>) {
        kind.category(Category::Animation);
        kind.read_from_world("tipPosition", "Where its tip is in the world.", |world, node| {
            world.tree.world_transform(node).transform_point2(Self::tip(world, node).unwrap_or_default())
        });
    }

    fn gizmo(&self, (): &(), gizmos: &mut Gizmos<'_>) {
        let outline = [Vec2::ZERO, vec2(0.15, -0.1), Vec2::X, vec2(0.15, 0.1)];
        gizmos.ring(&outline.map(|point| point * self.bone_length), BONE_COLOR);
    }
}

impl Bone2D {
    /// A bone's tip in its own space; `None` for any other node.
    pub fn tip(world: &World, bone: NodeId) -> Option<Vec2> {
        world.node::<Self>(bone).map(|(bone, ())| Vec2::X * bone.bone_length)
    }
}
