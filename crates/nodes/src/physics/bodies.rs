//! What every body has, and the two kinds that have little else.

use playfield_schema::{Layers, NodeId, Props, Text, Value};
use playfield_world::{Category, Declaration, Gizmos, Kind, NodeMut, World};

use super::pieces::Chunks;
use super::simulation::{Member, Simulation};
use super::solver::Role;
use super::{CharacterMover, DynamicBody, PhysicsMaterial, debug, within};

/// Declares a kind of body: the props that all of them have, then its own.
macro_rules! body_props {
    ($(#[$meta:meta])* pub struct $name:ident { $($own:tt)* }) => {
        $(#[$meta])*
        #[derive(Props, Clone, Debug)]
        pub struct $name {
            /// The layers that it is on.
            #[prop(default = Layers::FIRST)]
            pub collision_layer: Layers,
            /// The layers that it meets. Two bodies meet only if each one's mask has a layer of the other.
            #[prop(default = Layers::ALL)]
            pub collision_mask: Layers,
            /// How much its surface grips: 0 is ice.
            #[prop(default = 0.6, min = 0.0, max = 1000.0)]
            pub friction: f32,
            /// How much it bounces, from 0 to 1.
            #[prop(min = 0.0, max = 1.0)]
            pub restitution: f32,
            /// Kilograms for each square metre.
            #[prop(default = 1.0, min = 0.0, max = 1e6)]
            pub density: f32,
            /// A `.material.xml` file, which replaces its friction, restitution and density.
            #[prop(asset = File)]
            pub material: Text,
            $($own)*
        }
    };
}

pub(super) use body_props;

/// What the props of [`body_props`] come to.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Surface {
    pub layers: Layers,
    pub mask: Layers,
    pub material: PhysicsMaterial,
}

impl Surface {
    pub fn of(world: &mut World, body: NodeId) -> Self {
        macro_rules! read {
            ($($kind:ty),*) => {
                None$(.or_else(|| {
                    let (props, _) = world.node::<$kind>(body)?;
                    let material = PhysicsMaterial {
                        friction: within(props.friction, 0.0, 1000.0),
                        restitution: within(props.restitution, 0.0, 1.0),
                        density: within(props.density, 0.0, 1e6),
                    };
                    let own = Self { layers: props.collision_layer, mask: props.collision_mask, material };
                    Some((own, props.material.clone()))
                }))*
            };
        }
        let (own, path) = read!(DynamicBody, StaticBody, Area, CharacterMover).unwrap_or_default();
        // A file that cannot be used was reported when it was named.
        let file = (!path.is_empty()).then(|| world.assets.load(&path, &mut world.report).ok()).flatten();
        Self { material: file.map_or(own.material, |material| *material), ..own }
    }
}

pub(super) fn declare<K: Kind>(kind: &mut Declaration<'_, K>, role: Role) {
    kind.category(Category::Physics);
    kind.family("PhysicsBody");
    Simulation::enlist(kind, Member::Body(role));
    kind.instances_may_set(&[
        "collisionLayer",
        "collisionMask",
        "friction",
        "restitution",
        "density",
        "material",
    ]);
    kind.event(
        "onCollisionEnter",
        "It has met another body or, for an Area, one has entered it. Carries the collision.",
    )
    .carries("Collision");
    kind.event(
        "onCollisionExit",
        "It has parted from another body or, for an Area, one has left it. Carries the collision.",
    )
    .carries("Collision");
    kind.event("onAreaEnter", "It has entered an Area. Carries the collision.").carries("Collision");
    kind.event("onAreaExit", "It has left an Area. Carries the collision.").carries("Collision");
    kind.world_method(
        "touching",
        [],
        "The bodies that it touches, the Areas that it is in and, for an Area, the bodies in it.",
        |world, node, ()| Ok(touching(world, node).into_iter().map(Value::Node).collect::<Value>()),
    )
    .gives("{ Node }");
}

pub(super) fn prepare<K: Kind>(body: &mut NodeMut<'_, K>, material: fn(&K) -> &Text) {
    let path = material(body.props);
    if !path.is_empty() {
        body.context.load::<PhysicsMaterial>("material", path);
    }
    Simulation::note_change(body);
}

/// The bodies that a body touches, the Areas that it is in and, for an Area, the bodies in it.
/// Those that it met first come first.
pub fn touching(world: &World, body: NodeId) -> Vec<NodeId> {
    let simulation = world.tree.is_alive(body).then(|| Simulation::of(world, body)).flatten();
    simulation.map_or_else(Vec::new, |simulation| simulation.borrow().touches.touching(body).collect())
}

body_props! {
    /// A body that nothing pushes: a wall, a floor, or a platform that a script moves.
    pub struct StaticBody {}
}

impl Kind for StaticBody {
    type State = Chunks;

    fn declare(kind: &mut Declaration<'_, Self>) {
        declare(kind, Role::Static);
    }

    fn prepare(body: &mut NodeMut<'_, Self>) {
        prepare(body, |props| &props.material);
    }

    fn gizmo(&self, chunks: &Chunks, gizmos: &mut Gizmos<'_>) {
        chunks.near(gizmos).into_iter().for_each(|solids| debug::outline(gizmos, solids, Role::Static));
    }
}

body_props! {
    /// A region that blocks nothing, and reports the bodies that enter and leave it.
    pub struct Area {}
}

impl Kind for Area {
    type State = Chunks;

    fn declare(kind: &mut Declaration<'_, Self>) {
        declare(kind, Role::Area);
    }

    fn prepare(body: &mut NodeMut<'_, Self>) {
        prepare(body, |props| &props.material);
    }

    fn gizmo(&self, chunks: &Chunks, gizmos: &mut Gizmos<'_>) {
        chunks.near(gizmos).into_iter().for_each(|solids| debug::outline(gizmos, solids, Role::Area));
    }
}
