use glam::{Vec2, vec2};
use playfield_schema::{Layers, NodeId, Props};
use playfield_world::{Category, Declaration, Gizmos, Kind, Result, World};

use super::geometry::Convex;
use super::simulation::{Member, Simulation};
use super::{Hit, debug, queries};

/// Reports the first body in its way, after each step: a line of sight, or a check for the ground.
#[derive(Props, Clone, Debug)]
pub struct RayCast {
    /// The ray's end, in its own space.
    #[prop(attrs = ["targetX", "targetY"], default = vec2(0.0, 50.0))]
    pub target: Vec2,
    /// The layers that it hits.
    #[prop(default = Layers::ALL)]
    pub collision_mask: Layers,
    /// It is cast after each step. While it is not, it keeps its last result.
    #[prop(default = true)]
    pub enabled: bool,
    /// It passes through the nearest body above it.
    #[prop(default = true)]
    pub exclude_parent: bool,
}

impl RayCast {
    /// Casts it now, enabled or not, for when it has been moved or aimed since the last step.
    pub fn cast(world: &mut World, node: NodeId) -> Result<Option<Hit>> {
        world.node_mut::<Self>(node)?;
        Ok(Simulation::with(world, node, |simulation, world| Self::look(simulation, world, node)).flatten())
    }

    pub(super) fn update(simulation: &Simulation, world: &mut World, node: NodeId) {
        if world.node::<Self>(node).is_some_and(|(ray, _)| ray.enabled) {
            Self::look(simulation, world, node);
        }
    }

    /// Lets go of a body that is leaving, while listeners can still see it.
    pub(super) fn lose(world: &mut World, node: NodeId, body: NodeId) {
        if let Ok(mut ray) = world.node_mut::<Self>(node)
            && ray.state.take_if(|hit| hit.body == body).is_some()
        {
            ray.context.emit("onHitExit", body);
        }
    }

    fn look(simulation: &Simulation, world: &mut World, node: NodeId) -> Option<Hit> {
        let ((ray, _), in_world) = (world.node::<Self>(node)?, world.tree.world_transform(node));
        let excluded = simulation.body_above(world, node).filter(|_| ray.exclude_parent);
        let ends = [in_world.translation, in_world.transform_point2(ray.target)];
        let hit = queries::trace(simulation, ends, ray.collision_mask, excluded);

        let mut ray = world.node_mut::<Self>(node).ok()?;
        let [lost, found] = [std::mem::replace(ray.state, hit), hit].map(|hit| hit.map(|hit| hit.body));
        for (event, body) in [("onHitExit", lost), ("onHitEnter", found)] {
            if body.is_some() && lost != found {
                ray.context.emit(event, body);
            }
        }
        hit
    }
}

impl Kind for RayCast {
    type State = Option<Hit>;

    fn declare(kind: &mut Declaration<'_, Self>) {
        kind.category(Category::Physics);
        Simulation::enlist(kind, Member::Ray);
        kind.event("onHitEnter", "It hits a body that it did not hit before. Carries that body.")
            .carries("Node");
        kind.event("onHitExit", "It no longer hits a body. Carries that body.").carries("Node");
        kind.read_only("colliding", "It hits something.", |_, hit| hit.is_some());
        kind.read_only("point", "Where it hits, in the world.", |_, hit| {
            hit.map_or(Vec2::ZERO, |hit| hit.point)
        });
        kind.read_only("normal", "The direction out of what it hits.", |_, hit| {
            hit.map_or(Vec2::ZERO, |hit| hit.normal)
        });
        kind.read_only("collider", "The body that it hits, or nil.", |_, hit| hit.map(|hit| hit.body));
        kind.read_only("colliderShape", "The CollisionShape that it hits, or nil.", |_, hit| {
            hit.and_then(|hit| hit.shape)
        });
        kind.world_method(
            "cast",
            [],
            "Casts it now, enabled or not, and says whether it hits.",
            |world, node, ()| Ok(Self::cast(world, node)?.is_some()),
        );
    }

    fn gizmo(&self, hit: &Option<Hit>, gizmos: &mut Gizmos<'_>) {
        match hit {
            _ if !self.enabled => {}
            Some(hit) => {
                let end = self.target * hit.fraction;
                gizmos.line(Vec2::ZERO, end, debug::HIT);
                gizmos.ring(&Convex::circle(end, 2.0).rim(), debug::HIT);
            }
            None => gizmos.line(Vec2::ZERO, self.target, debug::RAY),
        }
    }
}
